// Chooses integers with small ranges, in the ways that a compiler which tracks ranges can follow.
// Some only seem small: they wrap, turn negative or pass through a float.

#include "generator/generator.h"

const Expr *choose_noise(Generator *g, Scalar scalar) {
  uint32_t component = below(g->random, 4);
  Expr *word = member(g, name(g, g->noise), component);
  word->guess = g->noise_values[component];
  return convert(g, scalar, word);
}

static const Expr *choose_small_number(Generator *g, Scalar scalar, uint32_t low, uint32_t high) {
  return disguise(g, number(g, scalar_type(g->types, scalar), between(g->random, low, high)));
}

const Expr *choose_unbounded(Generator *g, Scalar scalar, int depth) {
  if (depth > 0 && one_in(g->random, 6))
    return choose_value(g, scalar_type(g->types, scalar), depth - 1);
  return choose_noise(g, scalar);
}

// A let, a loop's counter or an invocation's number. Null if there is none.
static const Expr *choose_bounded_name(Generator *g) {
  const Symbol *chosen = g->scope.counter;
  if (!chosen || one_in(g->random, 4)) {
    uint32_t seen = 0;
    for (uint32_t i = 0; i < g->scope.visible_count; i++) {
      if (g->visible[i]->is_bounded && one_in(g->random, ++seen)) chosen = g->visible[i];
    }
  }
  if (!chosen) return NULL;
  const Expr *named = name(g, chosen);
  return chosen->type->kind == TYPE_VECTOR ? member(g, named, below(g->random, 2)) : named;
}

static const Expr *choose_bounded_leaf(Generator *g, Scalar scalar, int depth) {
  const Expr *named = one_in(g->random, g->scope.counter ? 5 : 2) ? NULL : choose_bounded_name(g);
  if (named) return convert(g, scalar, named);

  const Expr *any = choose_unbounded(g, scalar, depth);
  switch (below(g->random, 9)) {
  case 0:
  case 1: return binary(g, OP_AND, any, choose_small_number(g, scalar, 1, 7));
  case 2:
  case 3: return binary(g, OP_REMAINDER, any, choose_small_number(g, scalar, 2, 8));
  case 4: return binary(g, OP_SHIFT_RIGHT, any, choose_small_number(g, U32, 29, 31));
  case 5: return binary(g, OP_MIN, any, choose_small_number(g, scalar, 1, 7));
  case 6: {
    double low = (double)below(g->random, 3) - (scalar == I32);
    return clamp(g, any, low, low + between(g->random, 1, 5));
  }
  case 7: return with_number(g, OP_DIVIDE, any, 0x10000000u * between(g->random, 2, 7));
  default: return convert(g, scalar, compare(g, OP_LESS, any, choose_noise(g, scalar)));
  }
}

// Near zero, or where an addition or a multiplication wraps.
static const Expr *choose_constant(Generator *g, Scalar scalar) {
  static const uint32_t far[] = {0x40000000, 0x7FFFFFFD, 0x7FFFFFFF, 0x80000000,
                                 0xFFFFFFF8, 0xFFFFFFFD, 0xFFFFFFFE, 0xFFFFFFFF};
  if (!one_in(g->random, 4)) return choose_small_number(g, scalar, 1, 5);
  return disguise(g, number(g, scalar_type(g->types, scalar), PICK(g->random, far)));
}

static const Expr *combine(Generator *g, const Expr *left, int depth) {
  static const Op operators[] = {OP_ADD,       OP_ADD, OP_SUBTRACT,   OP_SUBTRACT,   OP_MULTIPLY,
                                 OP_DIVIDE,    OP_AND, OP_OR,         OP_XOR,        OP_MIN,
                                 OP_REMAINDER, OP_MAX, OP_SHIFT_LEFT, OP_SHIFT_RIGHT};
  Scalar scalar = left->type->scalar;
  Op op = PICK(g->random, operators);
  if (op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT) {
    if (one_in(g->random, 3)) return binary(g, op, left, choose_shift_count(g, depth));
    uint32_t least = one_in(g->random, 4) ? 29 : 0;
    return binary(g, op, left, choose_small_number(g, U32, least, least + 2));
  }
  bool divides = op == OP_DIVIDE || op == OP_REMAINDER;
  if (divides && g->avoided & NEEDS_INTEGER_GUARDS)
    return binary(g, op, left, choose_divisor(g, scalar, depth));
  const Expr *right =
      one_in(g->random, 2) ? choose_bounded(g, scalar, depth) : choose_constant(g, scalar);
  return one_in(g->random, 3) ? binary(g, op, right, left) : binary(g, op, left, right);
}

// A float's range says nothing of its bits, nor of the integer that comes back from it.
static const Expr *through_float(Generator *g, Scalar to, const Expr *integer) {
  const Expr *real = convert(g, F32, with_number(g, OP_REMAINDER, integer, 64));
  switch (below(g->random, 4)) {
  case 0: return float_to_integer(g, to, real);
  case 1: return float_to_integer(g, to, with_number(g, OP_MULTIPLY, real, 1.5));
  default: return bitcast(g, to, real);
  }
}

// The components of a vector have different ranges.
static const Expr *through_vector(Generator *g, const Expr *first, int depth) {
  Scalar scalar = first->type->scalar;
  Expr *pair = new_expr(g, EXPR_CONSTRUCT, vector_type(g->types, scalar, 2));
  add_argument(pair, first);
  add_argument(pair, choose_bounded(g, scalar, depth));
  Value addends = {{below(g->random, 4)}};
  addends.words[1] = below(g->random, 4);
  const Expr *sum = binary(g, OP_ADD, pair, literal(g, pair->type, addends));
  return member(g, sum, one_in(g->random, 3));
}

const Expr *choose_bounded(Generator *g, Scalar scalar, int depth) {
  static const Op unary_ops[] = {OP_COMPLEMENT,    OP_ABS,           OP_COUNT_ONES,
                                 OP_FIRST_LEADING, OP_LEADING_ZEROS, OP_FIRST_TRAILING};
  if (depth <= 0 || one_in(g->random, 4)) return choose_bounded_leaf(g, scalar, depth);
  Scalar other = scalar == I32 ? U32 : I32;
  uint32_t form = below(g->random, 20);
  const Expr *inner = choose_bounded(g, form < 3 ? other : scalar, depth - 1);
  const Expr *operands[4] = {inner};
  switch (form) {
  case 0: return convert(g, scalar, inner);
  case 1: return bitcast(g, scalar, inner);
  case 2:
  case 3:
  case 9: return through_float(g, scalar, inner);
  case 4: return through_vector(g, inner, depth - 1);
  case 5: return unary(g, scalar == I32 ? OP_NEGATE : OP_COMPLEMENT, inner);
  case 6: return unary(g, PICK(g->random, unary_ops), inner);
  case 7:
    operands[1] = choose_bounded(g, scalar, depth - 1);
    operands[2] = choose_bounded(g, scalar, depth - 1);
    return operation(g, OP_CLAMP, inner->type, operands);
  case 8:
    operands[1] = choose_constant(g, scalar);
    operands[2] = choose_condition(g, 0);
    return operation(g, OP_SELECT, inner->type, operands);
  default: return combine(g, inner, depth - 1);
  }
}
