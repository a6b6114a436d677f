// Declares the variables of an entry point's inputs and outputs.

#include "lower/memory.h"
#include "lower/stages.h"

static const Word builtin_words[IR_BUILTIN_COUNT] = {
    [IR_BUILTIN_VERTEX_INDEX] = WORD_vertex_index,
    [IR_BUILTIN_INSTANCE_INDEX] = WORD_instance_index,
    [IR_BUILTIN_POSITION] = WORD_position,
    [IR_BUILTIN_CLIP_DISTANCES] = WORD_clip_distances,
    [IR_BUILTIN_FRONT_FACING] = WORD_front_facing,
    [IR_BUILTIN_PRIMITIVE_INDEX] = WORD_primitive_index,
    [IR_BUILTIN_SAMPLE_INDEX] = WORD_sample_index,
    [IR_BUILTIN_SAMPLE_MASK] = WORD_sample_mask,
    [IR_BUILTIN_FRAG_DEPTH] = WORD_frag_depth,
    [IR_BUILTIN_LOCAL_INVOCATION_ID] = WORD_local_invocation_id,
    [IR_BUILTIN_LOCAL_INVOCATION_INDEX] = WORD_local_invocation_index,
    [IR_BUILTIN_GLOBAL_INVOCATION_ID] = WORD_global_invocation_id,
    [IR_BUILTIN_WORKGROUP_ID] = WORD_workgroup_id,
    [IR_BUILTIN_NUM_WORKGROUPS] = WORD_num_workgroups,
    [IR_BUILTIN_SUBGROUP_SIZE] = WORD_subgroup_size,
    [IR_BUILTIN_SUBGROUP_INVOCATION_ID] = WORD_subgroup_invocation_id,
    [IR_BUILTIN_SUBGROUP_ID] = WORD_subgroup_id,
    [IR_BUILTIN_NUM_SUBGROUPS] = WORD_num_subgroups,
};

IrBuiltin builtin_of_word(Word word) {
  for (uint32_t i = 0; i < IR_BUILTIN_COUNT; i++)
    if (builtin_words[i] == word) return (IrBuiltin)i;
  return IR_BUILTIN_NONE;
}

IrValue declare_builtin(Lowering *l, IrSpace space, IrTypeId type, IrInterface interface) {
  Word word = builtin_words[interface.builtin];
  umber_string name = word ? word_text(word) : umber_str("point_size");
  return add_variable(
      l, (IrVariable){name, .type = type, .space = (uint8_t)space, .interface = interface});
}

IrValue declare_location(Lowering *l, IrSpace space, IrTypeId type, const Attributes *attrs,
                         umber_string name) {
  const IrType *given = ir_type(&l->ir, type);
  if (given->has_f16 && !l->target->stages.passes_f16)
    type = ir_vector_type(SCALAR_F32, given->width);

  bool is_color = attrs->has & HAS_COLOR;
  IrInterface interface = {.is_color = is_color,
                           .has_blend_src = attrs->has & HAS_BLEND_SRC,
                           .blend_src = (uint8_t)attrs->blend_src,
                           .location = is_color ? attrs->color : attrs->location};
  // One struct may serve several stages, but only what passes between two is interpolated.
  if (l->entry.usage->stage == (space == IR_SPACE_INPUT ? STAGE_FRAGMENT : STAGE_VERTEX)) {
    interface.interpolation = (uint16_t)attrs->interpolation;
    interface.sampling = (uint16_t)attrs->sampling;
  }
  return add_variable(
      l, (IrVariable){name, .type = type, .space = (uint8_t)space, .interface = interface});
}

bool has_location(const Lowering *l, const umber_locations *locations, uint32_t location) {
  context_spend(l->context, locations->count, l->emitter.span);
  for (size_t i = 0; i < locations->count; i++)
    if (locations->items[i] == location) return true;
  return false;
}

uint32_t invocation_count(const Attributes *entry) {
  const uint32_t *size = entry->workgroup_size;
  uint64_t area = MIN((uint64_t)size[0] * size[1], INT32_MAX);
  return (uint32_t)MIN(area * size[2], INT32_MAX);
}
