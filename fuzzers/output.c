#include "output.h"

#include "hash.h"

static uint64_t choose_bits(Dice *dice, uint64_t among) {
  uint64_t chosen = 0;
  for (int shift = 0; shift < 64 && among >> shift; shift += 8)
    chosen |= (uint64_t)roll(dice, 256) << shift;
  return chosen & among;
}

static umber_vulkan_features known_vulkan_features(void) {
  umber_vulkan_features known = 0;
  for (uint64_t bit = 1; umber_vulkan_feature_name(bit).length; bit <<= 1) known |= bit;
  return known;
}

static void choose_switches(Dice *dice, umber_pipeline_desc *desc) {
  bool *switches[] = {
      &desc->rename_all,
      &desc->minify,
      &desc->keep_steps,
      &desc->reflect,
      &desc->flip_y,
      &desc->emit_point_size,
      &desc->emit_debug_names,
      &desc->embed_binding_table,
      &desc->disable_robustness,
      &desc->disable_workgroup_init,
      &desc->disable_loop_bounding,
      &desc->disable_integer_guards,
      &desc->disable_conversion_guards,
      &desc->only_device_features,
      &desc->color_inputs_are_multisampled,
  };
  for (size_t i = 0; i < sizeof switches / sizeof *switches; i++) *switches[i] = rarely(dice);
}

static void choose_spirv_options(Dice *dice, umber_pipeline_desc *desc) {
  static const umber_spirv_version versions[] = {UMBER_SPIRV_VERSION_1_3, UMBER_SPIRV_VERSION_1_0,
                                                 UMBER_SPIRV_VERSION_1_1, UMBER_SPIRV_VERSION_1_2,
                                                 UMBER_SPIRV_VERSION_1_4, UMBER_SPIRV_VERSION_1_5,
                                                 UMBER_SPIRV_VERSION_1_6};
  desc->spirv_version = ROLL_FOR(dice, versions);
  desc->device = choose_bits(dice, known_vulkan_features());
  desc->workarounds = choose_bits(dice, umber_workarounds_named(umber_str("all")));
}

static void choose_text_options(Dice *dice, umber_pipeline_desc *desc) {
  static const uint32_t sample_mask = 5, location = 0;
  static const umber_locations fragment_inputs = {&location, 1};
  desc->glsl_desktop = flip(dice);
  if (rarely(dice)) desc->sample_mask = &sample_mask;
  if (rarely(dice)) desc->fragment_inputs = &fragment_inputs;
}

bool choose_output(Dice *dice, umber_pipeline_desc *desc) {
  static const umber_output outputs[] = {UMBER_OUTPUT_SPIRV, UMBER_OUTPUT_SPIRV, UMBER_OUTPUT_WGSL,
                                         UMBER_OUTPUT_IR,    UMBER_OUTPUT_IR,    UMBER_OUTPUT_MSL,
                                         UMBER_OUTPUT_HLSL,  UMBER_OUTPUT_GLSL};
  static const umber_target targets[] = {UMBER_TARGET_SPIRV, UMBER_TARGET_MSL, UMBER_TARGET_HLSL,
                                         UMBER_TARGET_GLSL};
  static const umber_host_values_place places[] = {
      {.uniform = {{3, 0}, 20}},
      {.is_immediate = true, .immediate_offset = 64},
  };
  desc->output = ROLL_FOR(dice, outputs);
  if (desc->output == UMBER_OUTPUT_IR) desc->target = ROLL_FOR(dice, targets);
  if (flip(dice)) desc->host_values = &ROLL_FOR(dice, places);
  choose_switches(dice, desc);
  choose_spirv_options(dice, desc);

  bool is_for_spirv = desc->output == UMBER_OUTPUT_SPIRV || desc->output == UMBER_OUTPUT_WGSL ||
                      (desc->output == UMBER_OUTPUT_IR && desc->target == UMBER_TARGET_SPIRV);
  if (!is_for_spirv) choose_text_options(dice, desc);
  return is_for_spirv && !desc->only_device_features;
}

void choose_output_by_hash(const uint8_t *data, size_t size, umber_pipeline_desc *desc) {
  uint8_t choices[48];
  uint64_t hash = hash_bytes(size, data, size);
  for (size_t i = 0; i < sizeof choices; i++)
    choices[i] = (uint8_t)(hash_bytes(hash, &i, sizeof i) >> 32);
  choose_output(&(Dice){choices, choices + sizeof choices}, desc);
}
