// Chooses an expression of a given type, among the forms that all types share and those for bool.

#include "generator/generator.h"

const Expr *choose_operand(Generator *g, const Type *type, int depth) {
  if (one_in(g->random, 4)) return disguise(g, choose_literal(g, type));
  return choose_value(g, type, depth);
}

// --- Calls ---------------------------------------------------------------------------------------

bool can_call(const Generator *g, const Function *function) {
  return !(function->globals_used & g->hidden_globals);
}

// "Alias Analysis": memory that may be written reaches a function in only one way.
const Expr *choose_call(Generator *g, const Function *function, int depth) {
  Expr *call = new_expr(g, EXPR_CALL, function->result);
  call->function = function;
  Wanted wanted = {WANT_TYPE, .is_addressable = true};
  for (uint32_t i = 0; i < function->parameter_count; i++) {
    const Symbol *parameter = function->parameters[i];
    if (parameter->kind == SYMBOL_VALUE) {
      add_argument(call, choose_operand(g, parameter->type, depth));
      continue;
    }
    wanted.type = parameter->type;
    wanted.space = &parameter->space;
    wanted.is_writable = parameter->is_writable;
    wanted.excluded_globals = parameter->is_writable ? function->globals_used : 0;
    const Expr *place = choose_place(g, wanted, depth);
    if (!place) return NULL;
    if (parameter->is_writable) wanted.excluded_roots[i] = place->symbol->root;
    add_argument(call, address(g, place));
  }
  g->function->globals_used |= function->globals_used;
  g->function->cost += function->cost;
  return call;
}

// A call of any function that gives an integer will do for an integer or a bool. Its side effects
// then show the order of evaluation.
static const Expr *choose_call_for(Generator *g, const Type *type, int depth) {
  if (!g->program->function_count) return NULL;
  const Function *function = &g->program->functions[below(g->random, g->program->function_count)];
  const Type *result = function->result;
  if (!result || !can_call(g, function) || g->function->cost + function->cost > g->budget)
    return NULL;
  if (result == type) return choose_call(g, function, depth);
  if (result->kind != TYPE_SCALAR || !is_integer(result->scalar)) return NULL;
  if (type->kind != TYPE_SCALAR || is_float(type->scalar)) return NULL;
  const Expr *call = choose_call(g, function, depth);
  if (!call) return NULL;
  return convert(g, type->scalar, type->scalar == BOOL ? with_number(g, OP_AND, call, 1) : call);
}

// --- Composites ----------------------------------------------------------------------------------

static const Expr *choose_constructor(Generator *g, const Type *type, int depth) {
  if (type->kind == TYPE_VECTOR && one_in(g->random, 4))
    return splat(g, type, choose_value(g, type->element, depth));
  Expr *expr = new_expr(g, EXPR_CONSTRUCT, type);
  uint32_t at_run_time = below(g->random, type->count);
  for (uint32_t i = 0; i < type->count; i++) {
    const Type *part = part_type(type, i);
    bool is_literal = i != at_run_time && !one_in(g->random, 3);
    bool takes_two = type->kind == TYPE_VECTOR && i + 1 < type->count && one_in(g->random, 6);
    if (takes_two && depth > 0) {
      part = vector_type(g->types, type->scalar, 2);
      is_literal = false;
      i++;
    }
    add_argument(expr, is_literal ? choose_literal(g, part) : choose_value(g, part, depth));
  }
  return expr;
}

static const Expr *choose_swizzle(Generator *g, const Type *type, int depth) {
  const Type *source = vector_type(g->types, type->scalar, between(g->random, 2, 4));
  Expr *expr = new_expr(g, EXPR_SWIZZLE, type);
  add_argument(expr, choose_value(g, source, depth));
  for (uint32_t i = 0; i < type->count; i++) expr->parts[i] = below(g->random, source->count);
  return expr;
}

// An element of something that need not be in memory. Null if no type has such elements.
static const Expr *choose_element(Generator *g, const Type *type, int depth) {
  const Type *whole = NULL;
  uint32_t seen = 0;
  for (uint32_t i = 0; i < g->types->count; i++) {
    const Type *other = g->types->all[i];
    bool fits = other->is_value && other->element == type && other->count <= MAX_ARGUMENTS;
    if (fits && one_in(g->random, ++seen)) whole = other;
  }
  if (!whole) return NULL;
  const Expr *base = choose_operand(g, whole, depth);
  // Whether `v.xy[f()]` reads v before or after the call depends on a language feature.
  if (base->kind == EXPR_SWIZZLE) return member(g, base, 0);
  return element(g, base, choose_index(g, whole, depth));
}

static const Expr *choose_select(Generator *g, const Type *type, int depth) {
  const Expr *operands[4] = {choose_operand(g, type, depth)};
  operands[1] = choose_operand(g, type, depth);
  const Type *condition =
      one_in(g->random, 2) ? with_scalar(g, type, BOOL) : scalar_type(g->types, BOOL);
  operands[2] = choose_value(g, condition, depth);
  return operation(g, OP_SELECT, type, operands);
}

// --- Conditions ----------------------------------------------------------------------------------

static const Expr *choose_comparison(Generator *g, const Type *type, int depth) {
  static const Op comparisons[] = {OP_EQUAL,   OP_NOT_EQUAL,  OP_LESS,          OP_LESS,
                                   OP_GREATER, OP_LESS_EQUAL, OP_GREATER_EQUAL, OP_GREATER};
  Op op = PICK(g->random, comparisons);
  Scalar scalar = one_in(g->random, 6) ? F32 : choose_integer_scalar(g);
  const Type *operand = with_scalar(g, type, scalar);
  if (type->kind == TYPE_SCALAR && scalar != F32 && one_in(g->random, 2)) {
    const Expr *bounded = choose_bounded(g, scalar, depth);
    return compare(g, op, bounded, number(g, operand, between(g->random, 1, 3)));
  }
  const Expr *left = choose_value(g, operand, depth);
  return compare(g, op, left, choose_operand(g, operand, depth));
}

static const Expr *choose_bool(Generator *g, const Type *type, int depth) {
  static const Op eager[] = {OP_AND, OP_OR, OP_EQUAL, OP_NOT_EQUAL};
  static const Op lazy[] = {OP_AND_THEN, OP_OR_ELSE};
  uint32_t form = below(g->random, 10);
  if (form == 0) return unary(g, OP_NOT, choose_value(g, type, depth));
  if (form == 1 && type->kind == TYPE_SCALAR) {
    const Type *vector = vector_type(g->types, BOOL, between(g->random, 2, 4));
    const Expr *operands[4] = {choose_value(g, vector, depth)};
    return operation(g, one_in(g->random, 2) ? OP_ALL : OP_ANY, type, operands);
  }
  if (form > 5) return choose_comparison(g, type, depth);
  Op op = type->kind == TYPE_SCALAR && form > 2 ? PICK(g->random, lazy) : PICK(g->random, eager);
  const Expr *left = choose_operand(g, type, depth);
  const Expr *right = one_in(g->random, 2) ? choose_call_for(g, type, depth) : NULL;
  return binary(g, op, left, right ? right : choose_value(g, type, depth));
}

const Expr *choose_condition(Generator *g, int depth) {
  const Type *type = scalar_type(g->types, BOOL);
  return depth > 0 ? choose_bool(g, type, depth - 1) : choose_comparison(g, type, 0);
}

// --- Any type ------------------------------------------------------------------------------------

static const Expr *choose_leaf(Generator *g, const Type *type, int depth) {
  bool is_integer_scalar = type->kind == TYPE_SCALAR && is_integer(type->scalar);
  if (is_integer_scalar && one_in(g->random, 3)) return choose_noise(g, type->scalar);
  const Expr *place = choose_place(g, (Wanted){WANT_TYPE, type}, depth);
  if (place) return place;
  if (is_integer_scalar) return choose_noise(g, type->scalar);
  if (type->kind != TYPE_SCALAR) return choose_constructor(g, type, 0);
  if (is_float(type->scalar)) return choose_small_float(g, type, 0);
  return convert(g, BOOL, with_number(g, OP_AND, choose_noise(g, U32), 1));
}

// Null if the choice does not fit.
static const Expr *choose_shared_form(Generator *g, const Type *type, int depth) {
  switch (below(g->random, 12)) {
  case 0:
  case 1: return choose_call_for(g, type, depth);
  case 2: return choose_element(g, type, depth);
  case 3: return is_scalar_or_vector(type) ? choose_select(g, type, depth) : NULL;
  case 4: return type->kind == TYPE_VECTOR ? choose_swizzle(g, type, depth) : NULL;
  case 5: return is_composite(type) ? choose_constructor(g, type, depth) : NULL;
  default: return NULL;
  }
}

const Expr *choose_value(Generator *g, const Type *type, int depth) {
  if (depth <= 0 || one_in(g->random, 3)) return choose_leaf(g, type, depth);
  const Expr *shared = choose_shared_form(g, type, depth - 1);
  if (shared) return shared;
  if (type->kind == TYPE_MATRIX && one_in(g->random, 2)) return choose_matrix(g, type, depth - 1);
  if (!is_scalar_or_vector(type)) return choose_leaf(g, type, depth);
  if (type->scalar == BOOL) return choose_bool(g, type, depth - 1);
  if (is_float(type->scalar)) return choose_float(g, type, depth - 1);
  return choose_integer(g, type, depth - 1);
}
