// The guarantee that invocations meet again after a call. SPIR-V promises that only where they all
// reach one merge block, so after an early return a later barrier, derivative or subgroup call may
// run split. Where the target needs it, a function that returns early becomes:
//
//   switch 0 { default { ... result = x; break; ... } }
//   return result;
//
// A `return` inside a loop or a switch also sets a flag, which breaks out of each in turn.

#include "lower/functions.h"

static bool returns_early(const Lowering *l, StmtId body) {
  for (StmtId id = ast_stmt(l->ast, body)->first; id.index; id = ast_stmt(l->ast, id)->next) {
    if (ast_stmt(l->ast, id)->kind == STMT_RETURN) return false;
    if (behavior_of(l, id) & BEHAVIOR_RETURN) return true;
  }
  return false;
}

void lower_return(Lowering *l, IrValue value) {
  if (!l->exit.leaves_by_break) {
    emit_statement(l, IR_RETURN, value);
    return;
  }
  if (value.index) emit_store(l, l->exit.result, value);
  if (l->function.breakable_depth > 1)
    emit_store(l, l->exit.has_returned, constant_int(l, IR_BOOL, true));
  emit_statement(l, IR_BREAK, NO_IR_VALUE);
}

void pass_on_return(Lowering *l, uint32_t behavior) {
  if (!l->exit.leaves_by_break || !(behavior & BEHAVIOR_RETURN)) return;
  bool may_go_on = behavior & BEHAVIOR_NEXT;
  if (may_go_on) emit_statement(l, IR_IF, emit_load(l, l->exit.has_returned));
  emit_statement(l, IR_BREAK, NO_IR_VALUE);
  if (may_go_on) emit_statement(l, IR_END_IF, NO_IR_VALUE);
}

// What a function gives if a loop that can only return has run out of iterations.
static IrValue zero_result(Lowering *l) {
  TypeId type = decl_info(l->module, l->function.decl)->type;
  return same_type(type, VOID_TYPE) ? NO_IR_VALUE : constant_zero(l, lower_type(l, type));
}

void leave_after_spent_loop(Lowering *l) {
  // With a single exit, pass_on_return leaves in either case.
  if (!l->exit.leaves_by_break) emit_statement(l, IR_RETURN, zero_result(l));
}

static void lower_with_single_exit(Lowering *l, StmtId body) {
  IrValue zero = zero_result(l);
  bool has_result = zero.index;
  l->exit.has_returned = emit_variable(l, IR_BOOL, constant_zero(l, IR_BOOL), "has_returned");
  if (has_result) l->exit.result = emit_variable(l, type_id_of(l, zero), zero, "result");
  begin_breakable(l);
  lower_statement(l, body);
  end_switch(l);
  emit_statement(l, IR_RETURN, has_result ? emit_load(l, l->exit.result) : NO_IR_VALUE);
}

void lower_body(Lowering *l) {
  StmtId body = ast_decl(l->ast, l->function.decl)->body;
  l->exit = (SingleExit){l->target->needs_single_exit && returns_early(l, body)};
  if (l->exit.leaves_by_break) {
    lower_with_single_exit(l, body);
    return;
  }
  uint32_t start = l->ir.instructions.count;
  lower_statement(l, body);
  bool has_returned = l->ir.instructions.count > start && has_left_region(l);
  if (!has_returned) emit_statement(l, IR_RETURN, zero_result(l));
}
