// Loops, with the guarantee that each one ends. Drivers assume that it does, and may drop bounds
// checks if it does not. So unless that is proved, a loop counts its iterations in 64 bits.

#include "lower/expression.h"
#include "lower/functions.h"

// --- Counting iterations -------------------------------------------------------------------------

static IrValue declare_iteration_count(Lowering *l) {
  IrTypeId pair = ir_vector_type(SCALAR_U32, 2);
  return emit_variable(l, pair, constant_zero(l, pair), "iterations");
}

static void count_iteration(Lowering *l, IrValue count) {
  IrValue full = constant_u32(l, UINT32_MAX), one = constant_u32(l, 1);
  IrValue old = emit_load(l, count);
  emit_statement(l, IR_WHILE, emit_compare(l, IR_NOT_EQUAL, emit_extract(l, old, 1), full));
  IrValue carries = emit_compare(l, IR_EQUAL, emit_extract(l, old, 0), full);
  IrValue carry = emit_unary(l, IR_CONVERT, IR_U32, carries);
  IrValue step = emit(l, IR_CONSTRUCT, type_id_of(l, old), 0, OPERANDS(one, carry));
  emit_store(l, count, emit_binary(l, IR_ADD, old, step));
}

// --- The loop ------------------------------------------------------------------------------------

// Gives the variable that it declares, if it does.
static IrValue lower_initializer(Lowering *l, StmtId id) {
  if (!id.index) return NO_IR_VALUE;
  lower_statement(l, id);
  const Stmt *init = ast_stmt(l->ast, id);
  if (init->kind != STMT_DECL || ast_decl(l->ast, init->decl)->kind != DECL_VAR) return NO_IR_VALUE;
  return local_of(l, init->decl)->operand.place.at;
}

static LoopProof lower_condition(Lowering *l, const Stmt *loop) {
  if (!loop->loop.condition.index) return (LoopProof){0};
  emit_statement(l, IR_WHILE, lower_value(l, loop->loop.condition));
  return prove_loop_ends(l, loop);
}

void lower_loop(Lowering *l, const Stmt *stmt) {
  bool repeats = behavior_of(l, stmt->loop.body) & (BEHAVIOR_NEXT | BEHAVIOR_CONTINUE);
  bool may_need_count = repeats && l->target->guarantees.bounds_loops;
  // If a proof turns up, nothing uses this variable, and no writer declares it.
  IrValue count = may_need_count ? declare_iteration_count(l) : NO_IR_VALUE;
  IrValue declared = lower_initializer(l, stmt->loop.init);
  l->emitter.span = stmt->span;
  emit_statement(l, IR_LOOP, declared);
  l->function.breakable_depth++;

  LoopProof proof = lower_condition(l, stmt);
  if (may_need_count && !proof.ends) count_iteration(l, count);
  if (proof.ends) local_of(l, proof.counter)->range = add_known_range(l, proof.range);
  lower_statement(l, stmt->loop.body);

  emit_statement(l, IR_CONTINUING, NO_IR_VALUE);
  if (repeats && stmt->loop.continuing.index) lower_statement(l, stmt->loop.continuing);
  emit_statement(l, IR_END_LOOP, l->function.break_if);
  l->function.break_if = NO_IR_VALUE;
  l->function.breakable_depth--;
  if (proof.ends) local_of(l, proof.counter)->range = NO_INDEX;
}
