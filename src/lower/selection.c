// `if` and `switch`.

#include "lower/expression.h"
#include "lower/functions.h"

// --- if ------------------------------------------------------------------------------------------

static bool is_if(const Lowering *l, StmtId id) { return ast_stmt(l->ast, id)->kind == STMT_IF; }

static StmtId next_arm(const Lowering *l, StmtId id) {
  return ast_stmt(l->ast, id)->branch.otherwise;
}

// Leaves the region open, and gives the condition.
static IrValue begin_arm(Lowering *l, StmtId id) {
  const Stmt *stmt = ast_stmt(l->ast, id);
  l->emitter.span = stmt->span;
  IrValue condition = lower_value(l, stmt->branch.condition);
  emit_statement(l, IR_IF, condition);
  lower_statement(l, stmt->branch.then);
  return condition;
}

static void lower_nested_if(Lowering *l, StmtId id) {
  begin_arm(l, id);
  if (next_arm(l, id).index) {
    emit_statement(l, IR_ELSE, NO_IR_VALUE);
    lower_statement(l, next_arm(l, id));
  }
  emit_statement(l, IR_END_IF, NO_IR_VALUE);
}

// Each arm stands beside the others, and a bool says whether an earlier one was taken.
static void lower_flat_if(Lowering *l, StmtId id) {
  IrValue is_done = NO_IR_VALUE;
  for (; is_if(l, id); id = next_arm(l, id)) {
    if (is_done.index) emit_statement(l, IR_UNLESS, is_done);
    IrValue condition = begin_arm(l, id);
    emit_statement(l, IR_END_IF, NO_IR_VALUE);
    is_done = is_done.index ? emit_yield(l, condition, is_done) : condition;
  }
  if (!id.index) return;
  emit_statement(l, IR_UNLESS, is_done);
  lower_statement(l, id);
  emit_statement(l, IR_END_IF, NO_IR_VALUE);
}

// A chain of `else if` is not nesting in WGSL, but it is in every target, and they have limits.
void lower_if(Lowering *l, StmtId id) {
  enum { DEEPEST_CHAIN = 32 };
  uint32_t depth = l->emitter.open_markers.count;
  for (StmtId arm = id; is_if(l, arm) && depth <= DEEPEST_CHAIN; arm = next_arm(l, arm)) depth++;
  if (depth > DEEPEST_CHAIN && is_if(l, next_arm(l, id)))
    lower_flat_if(l, id);
  else
    lower_nested_if(l, id);
}

// --- switch --------------------------------------------------------------------------------------

static void begin_switch(Lowering *l, IrValue selector) {
  emit_statement(l, IR_SWITCH, selector);
  l->function.breakable_depth++;
}

void begin_breakable(Lowering *l) {
  begin_switch(l, constant_u32(l, 0));
  emit_marker(l, IR_CASE, IR_VOID, OPERANDS(NO_IR_VALUE));
}

void end_switch(Lowering *l) {
  emit_statement(l, IR_END_SWITCH, NO_IR_VALUE);
  l->function.breakable_depth--;
}

static void begin_case(Lowering *l, ExprList selectors) {
  uint32_t base = stack_height(l);
  FOR_EACH(const ExprId, selector, &selectors)
    push_operand(l, selector->index ? operand_value(l, *selector) : NO_IR_VALUE);
  emit_marker(l, IR_CASE, IR_VOID, pop_operands(l, base), selectors.count);
}

static bool has_default(ExprList selectors) {
  FOR_EACH(const ExprId, selector, &selectors)
    if (!selector->index) return true;
  return false;
}

static IrValue matches_any(Lowering *l, IrValue value, ExprList selectors) {
  IrValue any = NO_IR_VALUE;
  FOR_EACH(const ExprId, selector, &selectors) {
    IrValue is_equal = emit_compare(l, IR_EQUAL, value, operand_value(l, *selector));
    any = any.index ? emit_binary(l, IR_OR, any, is_equal) : is_equal;
  }
  return any;
}

// One `if` for each case, and the default last. A switch with no cases still gives `break` a
// target.
static void lower_cases_as_ifs(Lowering *l, IrValue selector, StmtId first) {
  StmtId default_body = NO_STMT;
  begin_breakable(l);
  for (StmtId id = first; id.index; id = ast_stmt(l->ast, id)->next) {
    const Stmt *clause = ast_stmt(l->ast, id);
    ExprList selectors = ast_list(l->ast, clause->clause.selectors);
    if (has_default(selectors)) {
      default_body = clause->clause.body;
      continue;
    }
    emit_statement(l, IR_IF, matches_any(l, selector, selectors));
    lower_statement(l, clause->clause.body);
    if (!has_left_region(l)) emit_statement(l, IR_BREAK, NO_IR_VALUE);
    emit_statement(l, IR_END_IF, NO_IR_VALUE);
  }
  lower_statement(l, default_body);
  end_switch(l);
}

void lower_switch(Lowering *l, const Stmt *stmt) {
  IrValue selector = lower_value(l, stmt->select.selector);
  StmtId first = ast_stmt(l->ast, stmt->select.body)->first;
  if (has_workaround(l, UMBER_WORKAROUND_SWITCH_AS_IF)) {
    lower_cases_as_ifs(l, selector, first);
    return;
  }
  begin_switch(l, selector);
  for (StmtId id = first; id.index; id = ast_stmt(l->ast, id)->next) {
    const Stmt *clause = ast_stmt(l->ast, id);
    begin_case(l, ast_list(l->ast, clause->clause.selectors));
    lower_statement(l, clause->clause.body);
  }
  end_switch(l);
}
