// The nodes are in postorder, which is WGSL's order of evaluation. A const-expression already has
// its value, so the nodes inside it cost nothing.

#include "lower/expression.h"

#include "lower/arithmetic.h"
#include "lower/builtins.h"
#include "lower/functions.h"
#include "lower/memory.h"
#include "lower/range.h"
#include "lower/textures.h"

// A node shares its slot with its leftmost operand, whose place it usually only refines.
static Operand *slot_of_node(const Lowering *l, const Expr *expr) {
  return &l->expression.operands.items[expr->first.index - l->expression.first_node];
}

static Operand *slot(const Lowering *l, ExprId expr) {
  return slot_of_node(l, ast_expr(l->ast, expr));
}

// No subtree starts at an operator, so the slot at its own index is free.
static Operand *spare_slot(const Lowering *l, ExprId id) {
  return &l->expression.operands.items[id.index - l->expression.first_node];
}

static void set_value(Operand *operand, IrValue value) {
  operand->kind = OPERAND_VALUE;
  operand->value = value;
}

IrValue operand_value(Lowering *l, ExprId expr) {
  ValueId constant = expr_info(l->module, expr)->value;
  if (constant.index) return lower_constant(l, constant);
  Operand *operand = slot(l, expr);
  // A place that is used as a value never changes, so it does not matter when it is loaded.
  if (operand->kind == OPERAND_PLACE) set_value(operand, load_place(l, &operand->place));
  return operand->value;
}

IrValue left_value(const Lowering *l, ExprId binary) { return spare_slot(l, binary)->value; }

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

// --- Names and accesses. `result` is the node's slot, which holds its base. ----------------------

static void lower_name(Lowering *l, DeclId decl, const ExprInfo *info, Operand *result) {
  if (!ast_decl(l->ast, decl)->is_global) {
    *result = local_of(l, decl)->operand;
  } else if (info->space == SPACE_HANDLE) {
    *result = handle_operand((Handle){decl});
  } else {
    result->kind = OPERAND_PLACE;
    result->place = variable_place(l, decl);
  }
}

static bool is_place(const Lowering *l, ExprId expr) {
  return !is_constant_expr(l, expr) && slot(l, expr)->kind == OPERAND_PLACE;
}

static IrValue index_vector(Lowering *l, IrValue vector, IrValue index) {
  const IrType *type = type_of(l, vector);
  IrValue component = checked_index(l, index, type->count);
  // Any component of these will do. DXC also writes invalid SPIR-V for such an index.
  if (ir_op(&l->ir, vector) == IR_SPLAT) return ir_operand(&l->ir, vector, 0);
  if (ir_op(&l->ir, vector) == IR_CONSTANT) return emit_extract(l, vector, 0);
  return emit(l, IR_COMPONENT, type->element, 0, OPERANDS(vector, component));
}

// Only a vector can be indexed at run time without being in memory.
static void index_value(Lowering *l, ExprId base, ExprId index, Operand *result) {
  const ExprInfo *info = expr_info(l->module, base);
  if (is_constant_expr(l, index)) {
    uint32_t part = (uint32_t)expr_scalar(l->module, index).i;
    set_value(result, emit_extract(l, operand_value(l, base), part));
  } else if (module_type(l->module, info->type)->kind == TYPE_VECTOR) {
    IrValue vector = operand_value(l, base);
    set_value(result, index_vector(l, vector, operand_value(l, index)));
  } else {
    *result = place_operand(info->value.index ? table_place(l, info->value)
                                              : local_place(l, info->type, operand_value(l, base)));
    enter_checked_element(l, &result->place, operand_value(l, index));
  }
}

static void lower_index(Lowering *l, ExprId id, const Expr *expr, Operand *result) {
  ExprId base = expr->subscript.base, index = expr->subscript.index;
  if (expr_type(l->module, base)->kind == TYPE_BINDING_ARRAY)
    result->handle = index_binding_array(l, result->handle, id);
  else if (is_place(l, base))
    enter_checked_element(l, &result->place, operand_value(l, index));
  else
    index_value(l, base, index, result);
}

static IrValue member_value(Lowering *l, ExprId base, const ExprInfo *info) {
  IrValue value = operand_value(l, base);
  if (expr_type(l->module, base)->kind == TYPE_STRUCT) return emit_extract(l, value, info->detail);
  return emit_swizzle(l, value, module_type(l->module, info->type)->width, info->detail);
}

static void lower_member(Lowering *l, ExprId base, const ExprInfo *info, Operand *result) {
  if (!is_place(l, base))
    set_value(result, member_value(l, base, info));
  else if (place_type(l, &result->place)->kind == TYPE_STRUCT)
    enter_part(l, &result->place, info->detail);
  else
    enter_swizzle(l, &result->place, info);
}

// --- Calls and operators -------------------------------------------------------------------------

static void lower_call(Lowering *l, ExprId call, const ExprInfo *info, Operand *result) {
  CallKind kind = call_kind(l->module, call);
  if (kind == CALL_CONSTRUCTOR)
    set_value(result, lower_constructor(l, call));
  else if (kind == CALL_USER)
    set_value(result, lower_user_call(l, call));
  else if (module_type(l->module, info->type)->kind == TYPE_POINTER) // Only a buffer's views.
    *result = place_operand(lower_buffer_view(l, call));
  else
    set_value(result, lower_builtin_call(l, call));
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

static IrValue lower_binary_node(Lowering *l, ExprId id, const Expr *expr, TypeId type) {
  if (expr->op == OP_LOGICAL_AND || expr->op == OP_LOGICAL_OR)
    return end_right_operand(l, expr->binary.left, expr->binary.right);
  IrValue left = operand_value(l, expr->binary.left);
  IrValue right = operand_value(l, expr->binary.right);
  spare_slot(l, id)->value = left;
  return lower_binary(l, expr->op, lower_type(l, type), left, right);
}

static void lower_unary_node(Lowering *l, const Expr *expr, Operand *result) {
  // A pointer and a reference are the same place.
  if (expr->op == OP_ADDRESS_OF || expr->op == OP_DEREFERENCE) return;
  set_value(result, lower_unary(l, expr->op, operand_value(l, expr->operand)));
}

// --- Trees ---------------------------------------------------------------------------------------

static void lower_node(Lowering *l, ExprId id, const Expr *expr, const ExprInfo *info,
                       Operand *result) {
  switch (expr->kind) {
  case EXPR_IDENT: lower_name(l, expr->ident.decl, info, result); break;
  case EXPR_CALL: lower_call(l, id, info, result); break;
  case EXPR_INDEX: lower_index(l, id, expr, result); break;
  case EXPR_MEMBER: lower_member(l, expr->member.base, info, result); break;
  case EXPR_BINARY: set_value(result, lower_binary_node(l, id, expr, info->type)); break;
  default: lower_unary_node(l, expr, result); break;
  }
}

// The specification's load rule.
static IrValue load_reference(Lowering *l, const Expr *expr, const Place *place) {
  if (expr->kind != EXPR_IDENT || place->space != IR_SPACE_FUNCTION) return load_place(l, place);
  IrValue value = emit_load(l, place->at);
  set_known_range(l, value, local_of(l, expr->ident.decl)->range);
  return value;
}

void lower_expression(Lowering *l, ExprId root) {
  if (expr_info(l->module, root)->phase != PHASE_RUNTIME) return;
  Range nodes = ast_subtree(l->ast, root);
  ARRAY_RESERVE(l->arena, &l->expression.operands, range_count(nodes));
  l->expression.first_node = nodes.first;
  Span statement = l->emitter.span;
  ExprId id = {nodes.first};
  const Expr *expr = ast_expr(l->ast, id);
  const ExprInfo *info = expr_info(l->module, id);
  for (; id.index < nodes.end; id.index++, expr++, info++) {
    if (info->phase != PHASE_RUNTIME || info->flags & INFO_UNEVALUATED) continue;
    l->emitter.span = expr->span;
    Operand *operand = slot_of_node(l, expr);
    lower_node(l, id, expr, info, operand);
    if (info->flags & INFO_LOADED) set_value(operand, load_reference(l, expr, &operand->place));
    if (expr->flags & (EXPR_LEFT_OF_AND | EXPR_LEFT_OF_OR)) begin_right_operand(l, id, expr);
  }
  l->emitter.span = statement;
}

IrValue lower_value(Lowering *l, ExprId root) {
  lower_expression(l, root);
  return operand_value(l, root);
}
