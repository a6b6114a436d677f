// An entry point's outputs, as the target and the pipeline want them.

#include "lower/arithmetic.h"
#include "lower/stages.h"

// WebGPU's clip space has y up, and z from 0 to w.
static IrValue to_clip_space(Lowering *l, IrValue position) {
  const TargetStages *stages = &l->target->stages;
  if (!stages->flips_y && !stages->has_symmetric_depth) return position;
  IrValue xyzw[4];
  for (uint32_t i = 0; i < 4; i++) xyzw[i] = emit_extract(l, position, i);
  if (stages->flips_y) xyzw[1] = lower_unary(l, OP_NEGATE, xyzw[1]);
  if (stages->has_symmetric_depth)
    xyzw[2] = emit_binary(l, IR_SUBTRACT, emit_with_float(l, IR_MULTIPLY, xyzw[2], 2), xyzw[3]);
  return emit(l, IR_CONSTRUCT, type_id_of(l, position), 0, xyzw, 4);
}

static void store_builtin(Lowering *l, IrInterface interface, IrValue value) {
  l->entry.builtins_written |= 1U << interface.builtin;
  emit_store(l, declare_builtin(l, IR_SPACE_OUTPUT, type_id_of(l, value), interface), value);
}

static void store_own_builtin(Lowering *l, const Attributes *attrs, IrValue value) {
  const uint32_t *fixed_mask = l->target->stages.sample_mask;
  if (attrs->builtin == WORD_position) value = to_clip_space(l, value);
  if (attrs->builtin == WORD_sample_mask && fixed_mask)
    value = emit_with_int(l, IR_AND, value, *fixed_mask);
  IrInterface interface = {.builtin = (uint8_t)builtin_of_word(attrs->builtin),
                           .is_invariant = attrs->has & HAS_INVARIANT,
                           .depth_mode = (uint16_t)attrs->depth_mode};
  store_builtin(l, interface, value);
}

static void store_output(Lowering *l, const Attributes *attrs, umber_string name, IrValue value) {
  const umber_locations *wanted = l->target->stages.fragment_inputs;
  if (attrs->builtin) {
    store_own_builtin(l, attrs, value);
  } else if (l->entry.usage->stage != STAGE_VERTEX || !wanted ||
             has_location(l, wanted, attrs->location)) {
    IrValue place = declare_location(l, IR_SPACE_OUTPUT, type_id_of(l, value), attrs, name);
    emit_store(l, place, lower_conversion(l, type_id_of(l, place), value));
  }
}

static void store_result(Lowering *l, IrValue result) {
  DeclId entry = l->entry.usage->entry;
  const Type *type = decl_type(l->module, entry);
  if (type->kind == TYPE_VOID) return;
  if (type->kind != TYPE_STRUCT) {
    store_output(l, global_info(l->module, entry)->function->return_attrs, umber_str("result"),
                 result);
    return;
  }
  context_spend(l->context, (uint64_t)type->count * STEPS_PER_STAGE_VALUE, l->emitter.span);
  for (uint32_t i = 0; i < type->count; i++) {
    DeclId member = type->members[i].decl;
    l->emitter.span = ast_decl(l->ast, member)->span;
    store_output(l, decl_info(l->module, member)->attrs, decl_name(l, member),
                 emit_extract(l, result, i));
  }
}

void store_outputs(Lowering *l, IrValue result) {
  const TargetStages *stages = &l->target->stages;
  Stage stage = l->entry.usage->stage;
  store_result(l, result);
  if (stage == STAGE_VERTEX && stages->writes_point_size)
    store_builtin(l, (IrInterface){IR_BUILTIN_POINT_SIZE}, constant_float(l, IR_F32, 1));
  bool has_own_mask = l->entry.builtins_written >> IR_BUILTIN_SAMPLE_MASK & 1;
  if (stage == STAGE_FRAGMENT && stages->sample_mask && !has_own_mask)
    store_builtin(l, (IrInterface){IR_BUILTIN_SAMPLE_MASK}, constant_u32(l, *stages->sample_mask));
}
