// Chooses operations on floats whose results are exact. Arithmetic takes only small operands.

#include "generator/generator.h"

// A multiple of one half from -8 to 8, so that even a sum of four products fits an f16.
const Expr *choose_small_float(Generator *g, const Type *type, int depth) {
  if (type->kind == TYPE_MATRIX) {
    Expr *matrix = new_expr(g, EXPR_CONSTRUCT, type);
    while (matrix->arg_count < type->count)
      add_argument(matrix, choose_small_float(g, type->element, 0));
    return matrix;
  }
  if (depth > 0 && one_in(g->random, 2))
    return unary(g, OP_TRUNC, clamp(g, choose_value(g, type, depth - 1), -8, 8));
  const Expr *integer = choose_value(g, with_scalar(g, type, I32), 0);
  const Expr *whole = convert(g, type->scalar, with_number(g, OP_REMAINDER, integer, 9));
  return one_in(g->random, 3) ? with_number(g, OP_MULTIPLY, whole, 0.5) : whole;
}

const Expr *float_to_integer(Generator *g, Scalar to, const Expr *operand) {
  return convert(g, to, g->avoided & NEEDS_CONVERSION_GUARDS ? clamp(g, operand, 0, 99) : operand);
}

static const Expr *choose_float_conversion(Generator *g, const Type *type, int depth) {
  if (type->scalar == F16)
    return convert(g, F16, choose_small_float(g, with_scalar(g, type, F32), depth));
  if (g->program->has_f16 && one_in(g->random, 3))
    return convert(g, F32, choose_value(g, with_scalar(g, type, F16), depth));
  const Expr *integer = choose_value(g, with_scalar(g, type, choose_integer_scalar(g)), depth);
  switch (below(g->random, 3)) {
  case 0: return convert(g, F32, with_number(g, OP_SHIFT_RIGHT, integer, 8));
  case 1: return convert(g, F32, with_number(g, OP_AND, integer, 0xFFFFFF00));
  default:
    // Any sign and fraction, with an exponent that puts it between 2 and 4.
    integer = with_number(g, OP_AND, integer, 0x807FFFFF);
    return bitcast(g, F32, with_number(g, OP_OR, integer, 0x40000000));
  }
}

static const Expr *multiply(Generator *g, Op op, const Type *result, const Type *left,
                            const Type *right, int depth) {
  const Expr *operands[4] = {choose_small_float(g, left, depth)};
  operands[1] = choose_small_float(g, right, depth);
  return operation(g, op, result, operands);
}

static const Expr *choose_product(Generator *g, const Type *type, int depth) {
  uint32_t inner = between(g->random, 2, 3);
  const Type *vector = vector_type(g->types, type->scalar, inner);
  if (type->kind == TYPE_SCALAR) return multiply(g, OP_DOT, type, vector, vector, depth);
  if (one_in(g->random, 2)) {
    const Type *matrix = matrix_type(g->types, type->scalar, inner, type->count);
    return multiply(g, OP_MATRIX_PRODUCT, type, matrix, vector, depth);
  }
  const Type *matrix = matrix_type(g->types, type->scalar, type->count, inner);
  return multiply(g, OP_MATRIX_PRODUCT, type, vector, matrix, depth);
}

const Expr *choose_float(Generator *g, const Type *type, int depth) {
  static const Op unary_ops[] = {OP_NEGATE, OP_ABS, OP_SIGN, OP_FLOOR, OP_CEIL, OP_TRUNC, OP_ROUND};
  static const Op arithmetic[] = {OP_ADD, OP_SUBTRACT, OP_MULTIPLY};
  switch (below(g->random, 8)) {
  case 0: return choose_product(g, type, depth);
  case 1: return multiply(g, PICK(g->random, arithmetic), type, type, type, depth);
  case 2:
  case 3: {
    Op op = PICK(g->random, unary_ops);
    return unary(g, op, choose_value(g, type, depth));
  }
  case 4: {
    Op op = one_in(g->random, 2) ? OP_MIN : OP_MAX;
    const Expr *left = choose_value(g, type, depth);
    return binary(g, op, left, choose_operand(g, type, depth));
  }
  default: return choose_float_conversion(g, type, depth);
  }
}

const Expr *choose_matrix(Generator *g, const Type *type, int depth) {
  Scalar scalar = type->scalar;
  uint32_t columns = type->count, rows = type->element->count;
  switch (below(g->random, 6)) {
  case 0: return multiply(g, one_in(g->random, 2) ? OP_ADD : OP_SUBTRACT, type, type, type, depth);
  case 1: return multiply(g, OP_MULTIPLY, type, scalar_type(g->types, scalar), type, depth);
  case 2: {
    const Type *left = matrix_type(g->types, scalar, 2, rows);
    const Type *right = matrix_type(g->types, scalar, columns, 2);
    return multiply(g, OP_MATRIX_PRODUCT, type, left, right, depth);
  }
  default: {
    const Expr *flipped = choose_value(g, matrix_type(g->types, scalar, rows, columns), depth);
    return operation(g, OP_TRANSPOSE, type, (const Expr *[4]){flipped});
  }
  }
}
