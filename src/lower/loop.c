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

void forget_counter_range(Local *local) { local->range = NO_INDEX; }

// Gives the condition of a `break if`, which can only be last.
static IrValue lower_continuing(Lowering *l, StmtId id) {
  if (!id.index) return NO_IR_VALUE;
  lower_statement(l, id);
  const Stmt *block = ast_stmt(l->ast, id);
  if (block->kind != STMT_BLOCK || !block->first.index) return NO_IR_VALUE;
  const Stmt *last = ast_stmt(l->ast, block->first);
  while (last->next.index) last = ast_stmt(l->ast, last->next);
  return last->kind == STMT_BREAK_IF ? lower_value(l, last->expr) : NO_IR_VALUE;
}

void lower_loop(Lowering *l, StmtId id) {
  const Stmt *stmt = ast_stmt(l->ast, id);
  // A body that cannot reach its end runs once, and needs no count. That holds only because no
  // statement is lowered with a way on that its behaviour lacks: see the end of this function.
  bool repeats = behavior_of(l, stmt->loop.body) & (BEHAVIOR_NEXT | BEHAVIOR_CONTINUE);
  bool may_need_count = repeats && l->target->guarantees.bounds_loops;
  // If a proof turns up, nothing uses this variable, and no writer declares it.
  IrValue count = may_need_count ? declare_iteration_count(l) : NO_IR_VALUE;
  IrValue declared = lower_initializer(l, stmt->loop.init);
  l->emitter.span = stmt->span;
  emit_statement(l, IR_LOOP, declared);
  l->function.breakable_depth++;

  LoopProof proof = lower_condition(l, stmt);
  bool is_counted = may_need_count && !proof.ends;
  if (is_counted) count_iteration(l, count);
  if (proof.ends) local_of(l, proof.counter)->range = add_known_range(l, proof.range);
  lower_statement(l, stmt->loop.body);

  emit_statement(l, IR_CONTINUING, NO_IR_VALUE);
  emit_statement(l, IR_END_LOOP,
                 repeats ? lower_continuing(l, stmt->loop.continuing) : NO_IR_VALUE);
  l->function.breakable_depth--;
  if (proof.ends) forget_counter_range(local_of(l, proof.counter));
  if (is_counted && !(behavior_of(l, id) & BEHAVIOR_NEXT)) leave_after_spent_loop(l);
}
