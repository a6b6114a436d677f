// Writes an expression in one loop over its nodes. A constant is declared only when something needs
// its id, so the nodes inside it cost nothing.

#include "writer/spirv/builtins.h"
#include "writer/spirv/core.h"

static Operand *slot(const Writer *w, ExprId expr) {
  return &w->core->operands.items[expr.index - w->core->first_expr];
}

static ValueId constant_of(const Writer *w, ExprId expr) {
  return expr_info(w->module, expr)->value;
}

Id operand_value(Writer *w, ExprId expr) {
  if (constant_of(w, expr).index) return constant_id(w, constant_of(w, expr));
  Operand *operand = slot(w, expr);
  if (operand->kind == OPERAND_PLACE) *operand = value_operand(load_place(w, &operand->place));
  return operand->id;
}

Bounds operand_bounds(Writer *w, ExprId expr) {
  if (constant_of(w, expr).index) return constant_bounds(w, constant_of(w, expr));
  return slot(w, expr)->kind == OPERAND_VALUE ? slot(w, expr)->bounds : ANY_BOUNDS;
}

Handle operand_handle(Writer *w, ExprId expr) { return slot(w, expr)->handle; }
const Place *operand_place(Writer *w, ExprId expr) { return &slot(w, expr)->place; }

Operand operand_of(Writer *w, ExprId expr) {
  if (expr_type(w->module, expr)->kind >= TYPE_POINTER) return *slot(w, expr);
  return (Operand){.id = operand_value(w, expr), .bounds = operand_bounds(w, expr)};
}

Side side_of(Writer *w, ExprId expr) {
  return (Side){operand_value(w, expr), operand_bounds(w, expr), expr_info(w->module, expr)->type};
}

// --- Names and accesses --------------------------------------------------------------------------

static Operand emit_name(Writer *w, DeclId decl, const ExprInfo *info) {
  if (!ast_decl(w->ast, decl)->is_global) return local_of(w, decl)->operand;
  if (info->space == SPACE_HANDLE) return (Operand){OPERAND_HANDLE, .handle = {decl}};
  return place_operand(variable_place(w, decl));
}

static bool is_place(const Writer *w, ExprId expr) {
  return !constant_of(w, expr).index && slot(w, expr)->kind == OPERAND_PLACE;
}

static Operand emit_index(Writer *w, ExprId id, const Expr *expr, TypeId type) {
  ExprId base = expr->subscript.base, index = expr->subscript.index;
  const Type *composite = expr_type(w->module, base);
  if (composite->kind == TYPE_BINDING_ARRAY)
    return (Operand){OPERAND_HANDLE, .handle = index_binding_array(w, operand_handle(w, base), id)};
  if (is_place(w, base)) return place_operand(index_place(w, operand_place(w, base), index));

  Operand result = {.bounds = operand_bounds(w, base)};
  if (constant_of(w, index).index) {
    result.id = EMIT(w, SpvOpCompositeExtract, type, operand_value(w, base),
                     (uint32_t)expr_scalar(w->module, index).i);
  } else if (composite->kind == TYPE_VECTOR) {
    result.id = EMIT(w, SpvOpVectorExtractDynamic, type, operand_value(w, base),
                     checked_index(w, index, composite->count));
  } else {
    Place copy = constant_of(w, base).index
                     ? constant_place(w, constant_of(w, base))
                     : spill(w, expr_info(w->module, base)->type, operand_value(w, base));
    return place_operand(index_place(w, &copy, index));
  }
  return result;
}

static Operand emit_member(Writer *w, ExprId base, const ExprInfo *info) {
  if (is_place(w, base)) {
    const Place *place = operand_place(w, base);
    bool is_struct = module_type(w->module, place->type)->kind == TYPE_STRUCT;
    return place_operand(is_struct ? place_part(w, place, info->detail)
                                   : swizzle_place(w, place, info));
  }
  Operand result = {.id = operand_value(w, base), .bounds = operand_bounds(w, base)};
  uint32_t width = module_type(w->module, info->type)->width;
  if (expr_type(w->module, base)->kind == TYPE_STRUCT || width == 1) {
    result.id = EMIT(w, SpvOpCompositeExtract, info->type, result.id, info->detail);
    return result;
  }
  uint32_t operands[6] = {result.id, result.id};
  for (uint32_t i = 0; i < width; i++) operands[2 + i] = swizzle_component(info, i);
  result.id = emit_value(w, SpvOpVectorShuffle, info->type, operands, 2 + width);
  return result;
}

// --- Calls and operators -------------------------------------------------------------------------

static Operand emit_call(Writer *w, ExprId call) {
  CallKind kind = call_kind(w->module, call);
  if (kind == CALL_CONSTRUCTOR) return emit_constructor(w, call);
  if (kind == CALL_USER) return value_operand(emit_user_call(w, call));
  const ExprId *args = ast_args(w->ast, call).items;
  switch (call_name(w->module, call)) {
  case WORD_bitcast: return emit_bitcast(w, call);
  case WORD_arrayLength: return value_operand(place_array_length(w, operand_place(w, args[0])));
  case WORD_bufferLength: return value_operand(raw_length(w, operand_place(w, args[0])));
  case WORD_bufferView:
  case WORD_bufferArrayView: return place_operand(emit_buffer_view(w, call));
  default: return (Operand){.id = emit_builtin_call(w, call), .bounds = builtin_bounds(w, call)};
  }
}

static void begin_right_operand(Writer *w, ExprId left, const Expr *expr) {
  Selection selection = begin_branch(w, operand_value(w, left), expr->flags & EXPR_LEFT_OF_AND);
  ARRAY_PUSH(w->arena, &w->core->selections, selection);
}

static Id end_right_operand(Writer *w, ExprId left, ExprId right) {
  if (constant_of(w, left).index)
    return operand_value(w, expr_info(w->module, right)->flags & INFO_UNEVALUATED ? left : right);
  Id inside = operand_value(w, right);
  return end_if_value(w, ARRAY_POP(&w->core->selections), BOOL_TYPE, inside,
                      operand_value(w, left));
}

static Operand emit_operator(Writer *w, const Expr *expr, TypeId type) {
  if (expr->op >= OP_LOGICAL_AND)
    return value_operand(end_right_operand(w, expr->binary.left, expr->binary.right));
  Side left = side_of(w, expr->binary.left);
  return emit_binary(w, expr->op, type, left, side_of(w, expr->binary.right));
}

// --- Trees ---------------------------------------------------------------------------------------

static Operand emit_node(Writer *w, ExprId id, const Expr *expr, const ExprInfo *info) {
  switch (expr->kind) {
  case EXPR_IDENT: return emit_name(w, expr->ident.decl, info);
  case EXPR_CALL: return emit_call(w, id);
  case EXPR_INDEX: return emit_index(w, id, expr, info->type);
  case EXPR_MEMBER: return emit_member(w, expr->member.base, info);
  case EXPR_BINARY: return emit_operator(w, expr, info->type);
  default:
    return expr->op >= OP_ADDRESS_OF ? *slot(w, expr->operand)
                                     : emit_unary(w, expr->op, expr->operand);
  }
}

static Bounds loaded_bounds(const Writer *w, const Expr *expr, const ExprInfo *info) {
  bool is_local = expr->kind == EXPR_IDENT && info->space == SPACE_FUNCTION;
  return is_local ? local_of(w, expr->ident.decl)->bounds : ANY_BOUNDS;
}

void emit_expr(Writer *w, ExprId root) {
  Core *core = w->core;
  if (expr_info(w->module, root)->phase != PHASE_RUNTIME) return;
  Range nodes = ast_subtree(w->ast, root);
  ARRAY_RESERVE(w->arena, &core->operands, range_count(nodes));
  core->first_expr = nodes.first;
  FOR_IDS(ExprId, id, nodes) {
    const ExprInfo *info = expr_info(w->module, id);
    if (info->phase != PHASE_RUNTIME || info->flags & INFO_UNEVALUATED) continue;
    const Expr *expr = ast_expr(w->ast, id);
    Operand *operand = slot(w, id);
    *operand = emit_node(w, id, expr, info);
    if (info->flags & INFO_LOADED)
      *operand =
          (Operand){.id = load_place(w, &operand->place), .bounds = loaded_bounds(w, expr, info)};
    if (expr->flags & (EXPR_LEFT_OF_AND | EXPR_LEFT_OF_OR)) begin_right_operand(w, id, expr);
  }
}

Id emit_value_of(Writer *w, ExprId root) {
  emit_expr(w, root);
  return operand_value(w, root);
}
