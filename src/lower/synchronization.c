// "Atomic Built-in Functions" and "Synchronization Built-in Functions".

#include "lower/builtins.h"
#include "lower/expression.h"
#include "lower/memory.h"

// --- Atomics -------------------------------------------------------------------------------------

// Gives the old value, if the operation has a result. `operands` start with the IR's place.
static IrValue emit_atomic(Lowering *l, IrOp op, IrSpace space, const IrValue *operands,
                           uint32_t count) {
  if (op == IR_ATOMIC_STORE && space == IR_SPACE_WORKGROUP &&
      has_workaround(l, UMBER_WORKAROUND_WORKGROUP_STORE_AS_EXCHANGE))
    op = IR_ATOMIC_EXCHANGE;
  bool has_result = op != IR_ATOMIC_STORE && op != IR_ATOMIC_STORE_MIN && op != IR_ATOMIC_STORE_MAX;
  IrTypeId result = has_result ? type_of(l, operands[0])->element : IR_VOID;
  if (space != IR_SPACE_STORAGE || op == IR_ATOMIC_LOAD)
    return emit(l, op, result, 0, operands, count);

  begin_visible_write(l);
  IrValue old = emit(l, op, result, 0, operands, count);
  // A discarded invocation's exchange appears to succeed, so that a loop that retries it ends.
  if (has_result) return end_visible_update(l, old, operands[1]);
  end_visible_write(l);
  return NO_IR_VALUE;
}

IrValue lower_atomic(Lowering *l, const BuiltinCall *call) {
  const Place *place = operand_place(l, call->exprs.items[0]);
  IrValue operands[] = {atomic_place(l, place), call->args[1], call->args[2]};
  IrValue old = emit_atomic(l, call->op, place->space, operands, call->exprs.count);
  if (call->op != IR_ATOMIC_COMPARE_EXCHANGE) return old;
  IrValue exchanged = emit_compare(l, IR_EQUAL, old, call->args[1]);
  return emit(l, IR_CONSTRUCT, call->result, 0, OPERANDS(old, exchanged));
}

// --- Barriers ------------------------------------------------------------------------------------

void emit_barrier(Lowering *l, IrBarrier barrier) {
  l->variables.barriers |= 1U << barrier;
  emit(l, IR_BARRIER, IR_VOID, barrier, NULL, 0);
}

IrValue lower_barrier(Lowering *l, const BuiltinCall *call) {
  emit_barrier(l, (IrBarrier)call->literal);
  return NO_IR_VALUE;
}

IrValue lower_uniform_load(Lowering *l, const BuiltinCall *call) {
  const Place *place = operand_place(l, call->exprs.items[0]);
  emit_barrier(l, IR_BARRIER_WORKGROUP);
  IrValue value = place_type(l, place)->kind == TYPE_ATOMIC
                      ? emit_unary(l, IR_ATOMIC_LOAD, call->result, place->at)
                      : load_place(l, place);
  emit_barrier(l, IR_BARRIER_WORKGROUP);
  return value;
}
