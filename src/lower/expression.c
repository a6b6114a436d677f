// The nodes are in postorder, which is WGSL's order of evaluation. A const-expression already has
// its value, so the nodes inside it cost nothing.

#include "lower/expression.h"

#include "lower/arithmetic.h"
#include "lower/builtins.h"
#include "lower/functions.h"
#include "lower/memory.h"
#include "lower/range.h"
#include "lower/textures.h"

static Operand *slot(const Lowering *l, ExprId expr) {
  return &l->expression.operands.items[expr.index - l->expression.first_node];
}

IrValue operand_value(Lowering *l, ExprId expr) {
  ValueId constant = expr_info(l->module, expr)->value;
  if (constant.index) return lower_constant(l, constant);
  Operand *operand = slot(l, expr);
  // A place that is used as a value never changes, so it does not matter when it is loaded.
  if (operand->kind == OPERAND_PLACE) *operand = value_operand(load_place(l, &operand->place));
  return operand->value;
}

IrValue unsigned_operand(Lowering *l, ExprId expr) {
  return emit_unsigned(l, operand_value(l, expr));
}

Handle operand_handle(const Lowering *l, ExprId expr) { return slot(l, expr)->handle; }
const Place *operand_place(const Lowering *l, ExprId expr) { return &slot(l, expr)->place; }

Operand operand_of(Lowering *l, ExprId expr) {
  const Type *type = expr_type(l->module, expr);
  if (type->kind == TYPE_POINTER || type_is_handle(type)) return *slot(l, expr);
  return value_operand(operand_value(l, expr));
}

// --- Names and accesses --------------------------------------------------------------------------

static Operand lower_name(Lowering *l, DeclId decl, const ExprInfo *info) {
  if (!ast_decl(l->ast, decl)->is_global) return local_of(l, decl)->operand;
  if (info->space == SPACE_HANDLE) return handle_operand((Handle){decl});
  return place_operand(variable_place(l, decl));
}

static bool is_place(const Lowering *l, ExprId expr) {
  return !is_constant_expr(l, expr) && slot(l, expr)->kind == OPERAND_PLACE;
}

// Only a vector can be indexed at run time without being in memory.
static Operand index_value(Lowering *l, ExprId base, ExprId index) {
  const ExprInfo *info = expr_info(l->module, base);
  const Type *composite = module_type(l->module, info->type);
  if (is_constant_expr(l, index)) {
    uint32_t part = (uint32_t)expr_scalar(l->module, index).i;
    return value_operand(emit_extract(l, operand_value(l, base), part));
  }
  if (composite->kind == TYPE_VECTOR) {
    IrValue vector = operand_value(l, base);
    IrValue component = checked_index(l, operand_value(l, index), composite->count);
    IrTypeId scalar = type_of(l, vector)->element;
    return value_operand(emit(l, IR_COMPONENT, scalar, 0, OPERANDS(vector, component)));
  }
  Place copy = info->value.index ? table_place(l, info->value)
                                 : local_place(l, info->type, operand_value(l, base));
  return place_operand(index_place(l, &copy, operand_value(l, index)));
}

static Operand lower_index(Lowering *l, ExprId id, const Expr *expr) {
  ExprId base = expr->subscript.base, index = expr->subscript.index;
  if (expr_type(l->module, base)->kind == TYPE_BINDING_ARRAY)
    return handle_operand(index_binding_array(l, operand_handle(l, base), id));
  if (!is_place(l, base)) return index_value(l, base, index);
  return place_operand(index_place(l, operand_place(l, base), operand_value(l, index)));
}

static Operand lower_member(Lowering *l, ExprId base, const ExprInfo *info) {
  if (is_place(l, base)) {
    const Place *place = operand_place(l, base);
    bool is_struct = place_type(l, place)->kind == TYPE_STRUCT;
    return place_operand(is_struct ? place_part(l, place, info->detail)
                                   : place_swizzle(l, place, info));
  }
  IrValue value = operand_value(l, base);
  if (expr_type(l->module, base)->kind == TYPE_STRUCT)
    return value_operand(emit_extract(l, value, info->detail));
  uint32_t count = module_type(l->module, info->type)->width;
  return value_operand(emit_swizzle(l, value, count, info->detail));
}

// --- Calls and operators -------------------------------------------------------------------------

static Operand lower_call(Lowering *l, ExprId call) {
  switch (call_kind(l->module, call)) {
  case CALL_CONSTRUCTOR: return value_operand(lower_constructor(l, call));
  case CALL_USER: return value_operand(lower_user_call(l, call));
  default: return lower_builtin_call(l, call);
  }
}

// "Logical Expressions": the right operand of && or || is a region that the left one guards.
static void begin_right_operand(Lowering *l, ExprId left, const Expr *expr) {
  emit_statement(l, expr->flags & EXPR_LEFT_OF_AND ? IR_IF : IR_UNLESS, operand_value(l, left));
}

static IrValue end_right_operand(Lowering *l, ExprId left, ExprId right) {
  if (is_constant_expr(l, left))
    return operand_value(l, expr_info(l->module, right)->flags & INFO_UNEVALUATED ? left : right);
  IrValue inside = operand_value(l, right);
  return emit_yield(l, inside, operand_value(l, left));
}

static IrValue lower_binary_node(Lowering *l, const Expr *expr, TypeId type) {
  if (expr->op == OP_LOGICAL_AND || expr->op == OP_LOGICAL_OR)
    return end_right_operand(l, expr->binary.left, expr->binary.right);
  IrValue left = operand_value(l, expr->binary.left);
  IrValue right = operand_value(l, expr->binary.right);
  return lower_binary(l, expr->op, lower_type(l, type), left, right);
}

static Operand lower_unary_node(Lowering *l, const Expr *expr) {
  // A pointer and a reference are the same place.
  if (expr->op == OP_ADDRESS_OF || expr->op == OP_DEREFERENCE) return *slot(l, expr->operand);
  return value_operand(lower_unary(l, expr->op, operand_value(l, expr->operand)));
}

// --- Trees ---------------------------------------------------------------------------------------

static Operand lower_node(Lowering *l, ExprId id, const Expr *expr, const ExprInfo *info) {
  switch (expr->kind) {
  case EXPR_IDENT: return lower_name(l, expr->ident.decl, info);
  case EXPR_CALL: return lower_call(l, id);
  case EXPR_INDEX: return lower_index(l, id, expr);
  case EXPR_MEMBER: return lower_member(l, expr->member.base, info);
  case EXPR_BINARY: return value_operand(lower_binary_node(l, expr, info->type));
  default: return lower_unary_node(l, expr);
  }
}

// The specification's load rule.
static IrValue load_reference(Lowering *l, const Expr *expr, const Place *place) {
  IrValue value = load_place(l, place);
  if (expr->kind == EXPR_IDENT && place->space == IR_SPACE_FUNCTION)
    set_known_range(l, value, local_of(l, expr->ident.decl)->range);
  return value;
}

void lower_expression(Lowering *l, ExprId root) {
  if (expr_info(l->module, root)->phase != PHASE_RUNTIME) return;
  Range nodes = ast_subtree(l->ast, root);
  ARRAY_RESERVE(l->arena, &l->expression.operands, range_count(nodes));
  l->expression.first_node = nodes.first;
  Span statement = l->emitter.span;
  FOR_IDS(ExprId, id, nodes) {
    const ExprInfo *info = expr_info(l->module, id);
    if (info->phase != PHASE_RUNTIME || info->flags & INFO_UNEVALUATED) continue;
    const Expr *expr = ast_expr(l->ast, id);
    l->emitter.span = expr->span;
    Operand *operand = slot(l, id);
    *operand = lower_node(l, id, expr, info);
    if (info->flags & INFO_LOADED)
      *operand = value_operand(load_reference(l, expr, &operand->place));
    if (expr->flags & (EXPR_LEFT_OF_AND | EXPR_LEFT_OF_OR)) begin_right_operand(l, id, expr);
  }
  l->emitter.span = statement;
}

IrValue lower_value(Lowering *l, ExprId root) {
  lower_expression(l, root);
  return operand_value(l, root);
}
