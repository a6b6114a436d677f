// The statements that only hold expressions: assignments, increments and calls. A target is
// resolved before its value, in the order in which they run.

#include "resolver/builtin/builtin.h"
#include "resolver/statement.h"

// "Compound Assignment".
static void resolve_compound(Resolver *r, const Stmt *stmt) {
  ExprId target = stmt->assign.target;
  ExprInfo result = {0};
  record_use(r, target, USE_READ);
  resolve_binary_operator(r, stmt->op, target, stmt->assign.value, stmt->span, &result);
  if (result.category == IS_INVALID || same_type(result.type, info_of(r, target)->type)) return;
  diag_error(r->context, stmt->span, "'%s' gives '%s' here, which cannot be assigned to '%s'",
             operator_text(stmt->op), type_name(r, result.type),
             type_name(r, info_of(r, target)->type));
}

// "Assignment Statement".
void resolve_assignment(Resolver *r, const Stmt *stmt) {
  ExprId target = stmt->assign.target, value = stmt->assign.value;
  if (!target.index) {
    resolve_value(r, value); // "Phony Assignment" takes an abstract value as it is.
    return;
  }
  resolve_tree(r, target);
  bool is_valid = use_as_target(r, target, "assign to");
  if (!resolve_value(r, value) || !is_valid) return;
  if (stmt->op)
    resolve_compound(r, stmt);
  else
    expect_type(r, value, info_of(r, target)->type, "the assigned value");
}

// "Increment and Decrement Statements".
void resolve_increment(Resolver *r, const Stmt *stmt) {
  ExprId target = stmt->assign.target;
  resolve_tree(r, target);
  if (!use_as_target(r, target, stmt->op == OP_ADD ? "increment" : "decrement")) return;
  record_use(r, target, USE_READ);
  if (type_is_integer_scalar(type_of(r, target))) return;
  const char *sign = operator_text(stmt->op);
  diag_error(r->context, stmt->span, "'%s%s' needs an 'i32' or a 'u32', but this is '%s'", sign,
             sign, type_name(r, info_of(r, target)->type));
  diag_help(r->context, "write '%s= 1'", sign);
}

static bool must_be_used(const Resolver *r, ExprId call) {
  switch (call_kind(r->module, call)) {
  case CALL_USER:
    return decl_info(r->module, ast_callee(r->ast, call)->ident.decl)->attrs->has & HAS_MUST_USE;
  case CALL_BUILTIN: return builtin_must_be_used(r, call);
  default: return true;
  }
}

// "Function Call Statement".
void resolve_call_statement(Resolver *r, const Stmt *stmt) {
  resolve_tree(r, stmt->expr);
  if (info_of(r, stmt->expr)->category == IS_INVALID || !must_be_used(r, stmt->expr)) return;
  diag_error(r->context, span_of(r, stmt->expr), "the result of '%s' must be used",
             show_name(r->context, ast_callee(r->ast, stmt->expr)->ident.name));
  diag_help(r->context, "to throw it away, write '_ = ' before the call");
}
