// Access chains, loads, stores, atomics and barriers.

#include "writer/spirv/writer.h"

enum { MAX_CHAIN_LENGTH = 255 };

// --- Pointers ------------------------------------------------------------------------------------

// Whether the SPIR-V variable holds the IR's as its only part.
static bool is_wrapped(const Writer *w, const IrVariable *variable) {
  if (is_array_of_one(variable)) return true;
  return ir_space_has_layout(variable->space) &&
         ir_type(w->ir, variable->type)->kind != IR_TYPE_STRUCT;
}

static Id root_id(Writer *w, IrValue root) {
  if (lists_all_variables(w) && ir_op(w->ir, root) == IR_GLOBAL) add_reference(w, root);
  return w->ids[root.index];
}

Id pointer_id(Writer *w, IrValue place) {
  const Ir *ir = w->ir;
  if (ir_op(ir, place) == IR_VARIABLE) return w->ids[place.index];

  // The steps are found from the last to the first. There are no more than a type nests.
  uint32_t chain[MAX_TYPE_DEPTH + 2], *end = chain + COUNT_OF(chain), *first = end;
  IrValue root = place;
  for (; ir_flags(ir, root) & IR_IS_STEP; root = ir_operand(ir, root, 0)) {
    const IrInstruction *step = ir_at(ir, root);
    *--first =
        step->op == IR_MEMBER ? u32_id(w, step->literal) : id_of(w, ir_operands(ir, step)[1]);
  }
  const IrVariable *variable = ir_variable_of(ir, root);
  if (variable && is_wrapped(w, variable)) *--first = u32_id(w, 0);
  if (first == end) return root_id(w, root);
  if (end - first > MAX_CHAIN_LENGTH)
    context_exceed_fixed(w->context, "SPIR-V access chain", MAX_CHAIN_LENGTH, w->span);

  *--first = root_id(w, root);
  Id type = pointer_to(w, ir_space_of(ir, root), ir_at(ir, place)->type);
  return put_result(w, &w->sections.code, SpvOpAccessChain, type, first, (uint32_t)(end - first));
}

Id encode_array_length(Writer *w, const IrInstruction *instruction) {
  IrValue array = ir_operands(w->ir, instruction)[0];
  uint32_t member = ir_op(w->ir, array) == IR_MEMBER ? ir_at(w->ir, array)->literal : 0;
  Id type = type_id(w, IR_U32);
  return RESULT(w, SpvOpArrayLength, type, root_id(w, ir_root(w->ir, array)), member);
}

// --- Loads and stores ----------------------------------------------------------------------------

// In the Vulkan memory model, a barrier orders only the accesses that are marked as not private.
static uint32_t memory_operands(const Writer *w, IrValue place) {
  const IrVariable *variable = w->has_vulkan_model ? ir_variable_of(w->ir, place) : NULL;
  if (!variable) return SpvMemoryAccessMaskNone;
  bool may_change =
      variable->space == IR_SPACE_WORKGROUP ||
      (variable->space == IR_SPACE_STORAGE && (variable->is_written || variable->is_aliased));
  return (may_change ? SpvMemoryAccessNonPrivatePointerMask : 0) |
         (variable->is_volatile ? SpvMemoryAccessVolatileMask : 0);
}

Id encode_load(Writer *w, const IrInstruction *instruction) {
  IrValue place = ir_operands(w->ir, instruction)[0];
  uint32_t operands[] = {pointer_id(w, place), memory_operands(w, place)};
  return put_result(w, &w->sections.code, SpvOpLoad, type_id(w, instruction->type), operands,
                    operands[1] ? 2 : 1);
}

Id encode_store(Writer *w, const IrInstruction *instruction) {
  const IrValue *given = ir_operands(w->ir, instruction);
  uint32_t operands[] = {pointer_id(w, given[0]), id_of(w, given[1]), memory_operands(w, given[0])};
  put_words(w, &w->sections.code, SpvOpStore, operands, operands[2] ? 3 : 2);
  return 0;
}

// --- Atomics and barriers ------------------------------------------------------------------------

// "Memory Model" asks for the queue family, which the GLSL450 model has no scope for.
static SpvScope atomic_scope(const Writer *w, IrSpace space) {
  if (space == IR_SPACE_WORKGROUP) return SpvScopeWorkgroup;
  return w->has_vulkan_model ? SpvScopeQueueFamily : SpvScopeDevice;
}

Id encode_atomic(Writer *w, const IrInstruction *instruction, SpvOp op) {
  const IrValue *given = ir_operands(w->ir, instruction);
  const IrVariable *variable = ir_variable_of(w->ir, given[0]);
  bool is_volatile = w->has_vulkan_model && variable->is_volatile;
  Id pointer = pointer_id(w, given[0]), type = type_id(w, ir_at(w->ir, given[0])->type);
  Id scope = u32_id(w, atomic_scope(w, variable->space));
  Id relaxed = u32_id(w, is_volatile ? SpvMemorySemanticsVolatileMask : SpvMemorySemanticsMaskNone);
  if (instruction->op == IR_ATOMIC_LOAD) return RESULT(w, op, type, pointer, scope, relaxed);

  Id value = id_of(w, given[1]);
  switch (instruction->op) {
  case IR_ATOMIC_STORE: CODE(w, op, pointer, scope, relaxed, value); return 0;
  case IR_ATOMIC_COMPARE_EXCHANGE:
    return RESULT(w, op, type, pointer, scope, relaxed, relaxed, id_of(w, given[2]), value);
  case IR_ATOMIC_STORE_MIN:
  case IR_ATOMIC_STORE_MAX:
    need_capability(w, SpvCapabilityInt64Atomics);
    return RESULT(w, op, type, pointer, scope, relaxed, RESULT(w, SpvOpBitcast, type, value));
  default: return RESULT(w, op, type, pointer, scope, relaxed, value);
  }
}

Id encode_barrier(Writer *w, const IrInstruction *instruction) {
  static const uint16_t memory[] = {
      [IR_BARRIER_WORKGROUP] = SpvMemorySemanticsWorkgroupMemoryMask,
      [IR_BARRIER_STORAGE] = SpvMemorySemanticsUniformMemoryMask,
      [IR_BARRIER_TEXTURE] = SpvMemorySemanticsImageMemoryMask,
  };
  uint32_t semantics = SpvMemorySemanticsAcquireReleaseMask | memory[instruction->literal];
  if (w->has_vulkan_model)
    semantics |= SpvMemorySemanticsMakeAvailableMask | SpvMemorySemanticsMakeVisibleMask;
  Id scope = u32_id(w, SpvScopeWorkgroup);
  CODE(w, SpvOpControlBarrier, scope, scope, u32_id(w, semantics));
  return 0;
}
