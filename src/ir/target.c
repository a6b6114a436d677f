#include "ir/target.h"

Target target_from_description(const umber_pipeline_desc *desc) {
  return (Target){
      .guarantees = {.checks_bounds = !desc->disable_robustness,
                     .zeroes_workgroup_memory = !desc->disable_workgroup_init,
                     .bounds_loops = !desc->disable_loop_bounding,
                     .guards_integers = !desc->disable_integer_guards,
                     .guards_conversions = !desc->disable_conversion_guards},
      .stages = {.flips_y = desc->flip_y,
                 .has_w_at_sample = desc->position_w_at_sample,
                 .writes_point_size = desc->emit_point_size,
                 .colors_are_multisampled = desc->color_inputs_are_multisampled,
                 .sample_mask = desc->sample_mask,
                 .fragment_inputs = desc->fragment_inputs},
      .workarounds = desc->workarounds,
  };
}
