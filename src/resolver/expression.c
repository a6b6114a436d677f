// Resolves an expression in one loop, since operands come before their users. A node starts as
// IS_INVALID, and stays so if it or an operand has an error. A const-expression gets its value on
// the way.

#include "resolver/builtin/builtin.h"
#include "resolver/habits.h"

// "Literal Value Expressions".
static void resolve_literal(Resolver *r, const Expr *expr, ExprInfo *info) {
  if (expr->op == SCALAR_F16) require_feature(r, UMBER_FEATURE_F16, expr->span, "an 'f16' literal");
  info->category = IS_VALUE;
  info->type = scalar_type(expr->op);
  info->value = value_of_scalar(r->values, expr->op, expr->literal);
}

// "Variable Identifier Expression".
static void resolve_variable_name(Resolver *r, const Expr *expr, ExprInfo *info) {
  const DeclInfo *variable = decl_info(r->module, expr->ident.decl);
  if (!r->function) {
    diag_error(r->context, expr->span, "the variable '%s' can be used only inside a function",
               decl_name(r, expr->ident.decl));
    diag_note(r->context, ast_decl(r->ast, expr->ident.decl)->span, "it is declared here");
    return;
  }
  info->category = variable->space == SPACE_HANDLE ? IS_VALUE : IS_REFERENCE;
  info->phase = PHASE_RUNTIME;
  info->root = expr->ident.decl;
  info->space = variable->space;
  info->access = variable->access;
}

// "Identifier Expressions for Value Declarations" and "Formal Parameter Expression".
static void resolve_declared(Resolver *r, const Expr *expr, ExprInfo *info) {
  const DeclInfo *target = decl_info(r->module, expr->ident.decl);
  DeclKind kind = ast_decl(r->ast, expr->ident.decl)->kind;
  if (!target->type.index) return;
  info->type = target->type;
  switch (kind) {
  case DECL_VAR: resolve_variable_name(r, expr, info); break;
  case DECL_LET:
  case DECL_PARAM:
    info->category = IS_VALUE;
    info->phase = PHASE_RUNTIME;
    info->root = target->root;
    info->space = target->space;
    info->access = target->access;
    break;
  case DECL_CONST:
  case DECL_OVERRIDE:
    info->category = IS_VALUE;
    info->phase = kind == DECL_CONST ? PHASE_CONST : PHASE_OVERRIDE;
    info->value = target->value;
    break;
  default: info->category = kind == DECL_FUNCTION ? IS_FUNCTION : IS_TYPE; break;
  }
}

// --- Pointers ------------------------------------------------------------------------------------

static bool is_vector_component(const Resolver *r, ExprId id) {
  const Expr *expr = ast_expr(r->ast, id);
  if (expr->kind != EXPR_INDEX && expr->kind != EXPR_MEMBER) return false;
  const Type *base =
      type_of(r, expr->kind == EXPR_INDEX ? expr->subscript.base : expr->member.base);
  if (base->kind == TYPE_POINTER) base = module_type(r->module, base->element);
  return base->kind == TYPE_VECTOR;
}

// "Address-Of Expression".
static void resolve_address_of(Resolver *r, const Expr *expr, ExprInfo *info) {
  const ExprInfo *operand = info_of(r, expr->operand);
  if (operand->category == IS_INVALID) return;
  if (operand->category == IS_REFERENCE && !is_vector_component(r, expr->operand)) {
    *info = *operand;
    info->category = IS_VALUE;
    info->type = pointer_type(r->types, operand->space, operand->type, operand->access);
  } else if (category_is_memory_view(operand->category)) {
    diag_error(r->context, expr->span, "cannot take the address of a vector's components");
    diag_help(r->context, "point to the whole vector");
  } else if (use_as_value(r, expr->operand)) {
    bool is_handle = type_is_handle(type_of(r, expr->operand));
    diag_error(r->context, expr->span, "cannot take the address of a value of type '%s'",
               type_name(r, operand->type));
    diag_help(r->context, is_handle ? "textures and samplers are passed without '&'"
                                    : "only a 'var' has an address");
  }
}

// "Indirection Expression".
static void resolve_dereference(Resolver *r, const Expr *expr, ExprInfo *info) {
  if (!use_as_value(r, expr->operand)) return;
  const ExprInfo *operand = info_of(r, expr->operand);
  const Type *pointer = type_of(r, expr->operand);
  if (pointer->kind != TYPE_POINTER) {
    diag_error(r->context, expr->span, "'*' needs a pointer, but this is '%s'",
               type_name(r, operand->type));
    explain_dereference(r, expr);
    return;
  }
  *info = *operand;
  info->category = IS_REFERENCE;
  info->type = pointer->element;
}

static void resolve_unary(Resolver *r, ExprId id, const Expr *expr, ExprInfo *info) {
  if (expr->op == OP_ADDRESS_OF)
    resolve_address_of(r, expr, info);
  else if (expr->op == OP_DEREFERENCE)
    resolve_dereference(r, expr, info);
  else if (use_as_value(r, expr->operand))
    resolve_unary_operator(r, id);
}

// --- && and || -----------------------------------------------------------------------------------

static bool decides_result(const Resolver *r, ExprId left) {
  const ExprInfo *info = info_of(r, left);
  if (!info->value.index || !same_type(info->type, BOOL_TYPE)) return false;
  bool is_true = expr_scalar(r->module, left).i;
  return ast_expr(r->ast, left)->flags & EXPR_LEFT_OF_AND ? !is_true : is_true;
}

// "`const` Expressions": what a constant left operand makes needless is not evaluated. Template
// arguments are evaluated even there, since types depend on them.
static void skip_right_operand(Resolver *r, ExprId left) {
  ExprId user = {left.index + 1}; // The && or ||: the next node whose subtree holds `left`.
  while (ast_expr(r->ast, user)->first.index > left.index) user.index++;
  context_spend(r->context, (user.index - left.index) / SCANNED_PER_STEP, span_of(r, user));
  for (ExprId id = {user.index - 1}; id.index > left.index; id.index--) {
    if (ast_expr(r->ast, id)->kind == EXPR_TEMPLATE)
      id = ast_expr(r->ast, id)->first;
    else
      info_of(r, id)->flags = INFO_UNEVALUATED;
  }
}

// "Logical Expressions".
static void resolve_logical(Resolver *r, const Expr *expr, ExprInfo *info) {
  ExprId left = expr->binary.left, right = expr->binary.right;
  const char *what = expr->op == OP_LOGICAL_AND ? "an operand of '&&'" : "an operand of '||'";
  if (!expect_type(r, left, BOOL_TYPE, what) || !expect_type(r, right, BOOL_TYPE, what)) return;
  info->category = IS_VALUE;
  info->type = BOOL_TYPE;
  info->phase = MAX(info_of(r, left)->phase, info_of(r, right)->phase);
  if (info->phase == PHASE_CONST && is_evaluating(r))
    info->value = info_of(r, decides_result(r, left) ? left : right)->value;
}

static void resolve_binary(Resolver *r, const Expr *expr, ExprInfo *info) {
  bool is_left_valid = use_as_value(r, expr->binary.left);
  if (!use_as_value(r, expr->binary.right) || !is_left_valid) return;
  if (operator_short_circuits(expr->op))
    resolve_logical(r, expr, info);
  else
    resolve_binary_operator(r, expr->op, expr->binary.left, expr->binary.right, expr->span, info);
}

// --- Trees ---------------------------------------------------------------------------------------

static void resolve_node(Resolver *r, ExprId id, const Expr *expr, ExprInfo *info) {
  switch ((ExprKind)expr->kind) {
  case EXPR_LITERAL: resolve_literal(r, expr, info); break;
  case EXPR_IDENT:
    if (expr->ident.decl.index)
      resolve_declared(r, expr, info);
    else
      resolve_predeclared(r, id);
    break;
  case EXPR_TEMPLATE: resolve_template(r, id); break;
  case EXPR_CALL: resolve_call(r, id); break;
  case EXPR_INDEX: resolve_index(r, id); break;
  case EXPR_MEMBER: resolve_member(r, id); break;
  case EXPR_UNARY: resolve_unary(r, id, expr, info); break;
  case EXPR_BINARY: resolve_binary(r, expr, info); break;
  }
}

void resolve_tree(Resolver *r, ExprId root) {
  Range nodes = ast_subtree(r->ast, root);
  r->last_expr.index = MAX(r->last_expr.index, root.index);
  ExprId id = {nodes.first};
  const Expr *expr = ast_expr(r->ast, id);
  for (ExprInfo *info = info_of(r, id); id.index < nodes.end; id.index++, expr++, info++) {
    r->is_unevaluated = info->flags & INFO_UNEVALUATED;
    resolve_node(r, id, expr, info);
    if (r->is_unevaluated)
      info->flags |= INFO_UNEVALUATED;
    else if (expr->flags & (EXPR_LEFT_OF_AND | EXPR_LEFT_OF_OR) && decides_result(r, id))
      skip_right_operand(r, id);
  }
}

bool resolve_value(Resolver *r, ExprId root) {
  resolve_tree(r, root);
  return use_as_value(r, root);
}

TypeId resolve_type(Resolver *r, ExprId root) {
  resolve_tree(r, root);
  return use_as_type(r, root);
}
