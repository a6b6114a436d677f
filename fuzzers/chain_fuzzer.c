// The whole chain, on a generated shader under a generated pipeline. Both are valid, so nothing but
// a limit may reject them.

#include <stdlib.h>

#include "generator.h"

typedef struct {
  umber_pipeline_desc desc;
  umber_constant constants[2];
  umber_vertex_attribute attributes[3];
  umber_vertex_buffer buffers[3];
  umber_table_place offsets, lengths;
  umber_vertex_pulling pulling;
  umber_texel_buffers texels;
  umber_clamp_frag_depth clamp;
  umber_binding_move moves[2];
  umber_binding_mark mark;
  umber_bindings bindings;
} Pipeline;

static bool flip(Dice *dice) { return roll(dice, 2); }

// The first from a random one on whose name has, or lacks, "int".
static umber_vertex_format pick_format(Dice *dice, const char *kind) {
  for (uint32_t i = roll(dice, UMBER_VERTEX_FORMAT_SNORM10_10_10_2);; i++) {
    umber_vertex_format format = 1 + i % UMBER_VERTEX_FORMAT_SNORM10_10_10_2;
    const char *name = umber_vertex_format_name(format).data;
    if (kind ? strstr(name, kind) != NULL : !strstr(name, "int")) return format;
  }
}

static void choose_pulling(Dice *dice, Pipeline *p) {
  static const char *const kinds[] = {NULL, "sint", "uint"};
  for (uint32_t i = 0; i < 3; i++) {
    p->attributes[i].format = pick_format(dice, kinds[i]);
    p->attributes[i].offset = roll(dice, 20);
    p->attributes[i].shader_location = i;
    p->buffers[i].array_stride = 4 * roll(dice, 8);
    p->buffers[i].step_mode = flip(dice);
  }
  p->buffers[0].attributes = p->attributes;
  p->buffers[0].attribute_count = roll(dice, 4);
  p->buffers[2].attributes = p->attributes + p->buffers[0].attribute_count;
  p->buffers[2].attribute_count = 3 - p->buffers[0].attribute_count;
  p->offsets = (umber_table_place){{1, 9}, flip(dice), 16};
  p->pulling = (umber_vertex_pulling){1, p->buffers, 3, flip(dice) ? &p->offsets : NULL};
  p->desc.vertex_pulling = &p->pulling;
}

static void choose_bindings(Dice *dice, Pipeline *p) {
  static const umber_string partners[] = {{"vs", 2}, {"fs", 2}};
  umber_binding_point a = {0, roll(dice, 4)}, b = {0, 4 + roll(dice, 6)};
  p->moves[0] = (umber_binding_move){a, b};
  p->moves[1] = (umber_binding_move){b, a};
  p->mark = (umber_binding_mark){a, true, true, true};
  p->bindings = (umber_bindings){&p->mark, flip(dice), p->moves, 2, .compact_with = partners};
  p->bindings.compact = flip(dice);
  p->bindings.single_set = flip(dice);
  p->bindings.arrays = flip(dice);
  p->bindings.compact_with_count = roll(dice, 3);
  p->desc.bindings = &p->bindings;
}

static void choose_pipeline(Dice *dice, Pipeline *p) {
  static const char *const entries[] = {"fs", "cs", "vs", ""};
  umber_pipeline_desc *desc = &p->desc;
  desc->entry_point = umber_str(entries[roll(dice, 4)]);
  if (desc->entry_point.data[0] == 'v') choose_pulling(dice, p);
  if (flip(dice)) choose_bindings(dice, p);
  p->constants[0] = (umber_constant){umber_str("scale"), 1 + roll(dice, 9)};
  p->constants[1] = (umber_constant){umber_str("on"), flip(dice)};
  desc->constants = p->constants;
  desc->constant_count = roll(dice, 3);
  p->lengths = (umber_table_place){{2, 0}, flip(dice), 40};
  p->texels.mode = roll(dice, 3);
  p->texels.lengths = flip(dice) ? &p->lengths : NULL;
  desc->texel_buffers = &p->texels;
  p->clamp.immediate_offset = flip(dice) ? 32 : 48;
  desc->clamp_frag_depth = flip(dice) ? &p->clamp : NULL;
  desc->output = roll(dice, 3) == 2 ? UMBER_OUTPUT_WGSL : UMBER_OUTPUT_SPIRV;
  desc->spirv_version = UMBER_SPIRV_VERSION_1_3 + 0x100 * roll(dice, 4);
  desc->device = roll(dice, 128);
  bool *switches[] = {&desc->rename_all,           &desc->minify,
                      &desc->keep_steps,           &desc->emit_debug_names,
                      &desc->embed_binding_table,  &desc->disable_robustness,
                      &desc->disable_loop_bounding};
  for (size_t i = 0; i < sizeof switches / sizeof *switches; i++) *switches[i] = roll(dice, 4) == 1;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Dice dice = {data, data + size};
  Pipeline pipeline = {0};
  choose_pipeline(&dice, &pipeline);
  char *text = generate_shader(&dice);
  umber_module *module = open_module(umber_str(text), true);
  if (module) check_pipeline(module, umber_str(text), pipeline.desc, true);
  umber_module_destroy(module);
  free(text);
  return 0;
}
