// The whole chain, on a generated shader under a generated pipeline. Most pipelines are valid by
// construction, and then nothing but a limit may reject them.

#include <stdlib.h>

#include "checks.h"
#include "generator.h"
#include "output.h"

// A description, and what it points to.
typedef struct {
  umber_pipeline_desc desc;
  Stages stages; // Those that the shader must have. Any other would only cost time.
  bool may_be_rejected;
  umber_constant constants[2];
  umber_vertex_attribute attributes[3];
  umber_vertex_buffer buffers[3];
  umber_table_place offsets, lengths;
  umber_vertex_pulling pulling;
  umber_texel_buffers texels;
  umber_clamp_frag_depth clamp;
  umber_binding_move moves[BINDING_COUNT];
  umber_binding_mark mark;
  umber_bindings bindings;
} Pipeline;

// Each user of the immediate block has an offset of its own, past the shader's 16 bytes.
enum { VERTEX_OFFSETS_AT = 16, DEPTH_RANGE_AT = 32, TEXEL_COUNTS_AT = 40 };

static uint32_t choose_offset(Dice *dice, uint32_t own) {
  return rarely(dice) ? UMBER_IN_HOST_VALUES : own;
}

static umber_table_place choose_table(Dice *dice, umber_binding_point uniform, uint32_t offset) {
  umber_table_place place = {uniform, flip(dice)};
  place.immediate_offset = choose_offset(dice, offset);
  return place;
}

// The first from a random one on whose name has `kind` in it or, if that is null, lacks "int".
static umber_vertex_format choose_format(Dice *dice, const char *kind) {
  for (uint32_t i = roll(dice, UMBER_VERTEX_FORMAT_SNORM10_10_10_2);; i++) {
    umber_vertex_format format = 1 + i % UMBER_VERTEX_FORMAT_SNORM10_10_10_2;
    const char *name = umber_vertex_format_name(format).data;
    if (kind ? strstr(name, kind) != NULL : !strstr(name, "int")) return format;
  }
}

// The attributes are shared between the first slot and the last. The middle one is null.
static void choose_pulling(Dice *dice, Pipeline *p) {
  static const char *const kinds[] = {NULL, "sint", "uint"};
  for (uint32_t i = 0; i < 3; i++) {
    p->attributes[i].format = choose_format(dice, kinds[i]);
    p->attributes[i].offset = roll(dice, 20);
    p->attributes[i].shader_location = i;
    p->buffers[i].array_stride = 4 * roll(dice, 8);
    p->buffers[i].step_mode = flip(dice);
  }
  p->buffers[0].attributes = p->attributes;
  p->buffers[0].attribute_count = roll(dice, 4);
  p->buffers[2].attributes = p->attributes + p->buffers[0].attribute_count;
  p->buffers[2].attribute_count = 3 - p->buffers[0].attribute_count;
  p->offsets = choose_table(dice, (umber_binding_point){1, 9}, VERTEX_OFFSETS_AT);
  p->pulling = (umber_vertex_pulling){1, p->buffers, 3, flip(dice) ? &p->offsets : NULL};
  p->desc.vertex_pulling = &p->pulling;
}

// What is only read may always become writable. Any other change may be an error.
static void choose_access(Dice *dice, Pipeline *p) {
  if (flip(dice)) p->moves[READ_ONLY_BUFFER_BINDING].access = UMBER_ACCESS_READ_WRITE;
  if (flip(dice)) p->moves[READ_ONLY_TEXTURE_BINDING].access = UMBER_ACCESS_READ_WRITE;
  if (!rarely(dice)) return;
  static const umber_access modes[] = {UMBER_ACCESS_READ, UMBER_ACCESS_WRITE,
                                       UMBER_ACCESS_READ_WRITE};
  umber_binding_move *move = &ROLL_FOR(dice, p->moves);
  move->access = ROLL_FOR(dice, modes);
  p->may_be_rejected = true;
}

// Every binding has a move, which leaves it in place unless it is one of the two that swap.
static void choose_bindings(Dice *dice, Pipeline *p) {
  static const umber_string partners[] = {{"vs", 2}, {"fs", 2}};
  for (uint32_t i = 0; i < BINDING_COUNT; i++) p->moves[i] = (umber_binding_move){{0, i}, {0, i}};
  uint32_t a = roll(dice, 4), b = 4 + roll(dice, BINDING_COUNT - 4);
  p->moves[a].to.binding = b;
  p->moves[b].to.binding = a;
  choose_access(dice, p);

  p->mark = (umber_binding_mark){{0, a}, true, true, true};
  p->bindings =
      (umber_bindings){&p->mark, flip(dice), p->moves, BINDING_COUNT, .compact_with = partners};
  p->bindings.compact = flip(dice);
  p->bindings.single_set = flip(dice);
  p->bindings.arrays = flip(dice);
  p->bindings.compact_with_count = rarely(dice) ? 2 : roll(dice, 2);
  if (p->bindings.compact_with_count > 0) p->stages |= STAGE_VERTEX;
  if (p->bindings.compact_with_count > 1) p->stages |= STAGE_FRAGMENT;
  p->desc.bindings = &p->bindings;
}

static void choose_pipeline(Dice *dice, Pipeline *p) {
  static const struct EntryPoint {
    const char *name;
    Stages stages;
  } entry_points[] = {{"fs", STAGE_FRAGMENT}, {"cs", STAGE_COMPUTE}, {"vs", STAGE_VERTEX}};
  static const struct EntryPoint all = {"", ALL_STAGES};
  umber_pipeline_desc *desc = &p->desc;
  p->may_be_rejected = !choose_output(dice, desc);
  struct EntryPoint entry_point = rarely(dice) ? all : ROLL_FOR(dice, entry_points);
  desc->entry_point = umber_str(entry_point.name);
  p->stages = entry_point.stages;
  if (p->stages == STAGE_VERTEX) choose_pulling(dice, p);
  if (flip(dice)) choose_bindings(dice, p);

  p->constants[0] = (umber_constant){umber_str("scale"), 1 + roll(dice, 9)};
  p->constants[1] = (umber_constant){umber_str("on"), flip(dice)};
  desc->constants = p->constants;
  desc->constant_count = roll(dice, 3);

  p->lengths = choose_table(dice, (umber_binding_point){2, 0}, TEXEL_COUNTS_AT);
  p->texels.mode = roll(dice, 3);
  p->texels.lengths = flip(dice) ? &p->lengths : NULL;
  desc->texel_buffers = &p->texels;

  p->clamp.immediate_offset = choose_offset(dice, DEPTH_RANGE_AT);
  desc->clamp_frag_depth = flip(dice) ? &p->clamp : NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Dice dice = {data, data + size};
  Pipeline pipeline = {0};
  choose_pipeline(&dice, &pipeline);
  char *text = generate_shader(&dice, pipeline.stages);
  umber_module *module = open_module(umber_str(text), true);
  if (module) check_pipeline(module, umber_str(text), pipeline.desc, !pipeline.may_be_rejected);
  umber_module_destroy(module);
  free(text);
  return 0;
}
