// Chooses operations that give an integer or a vector of integers.

#include "generator/generator.h"

Op choose_integer_operator(Generator *g) {
  static const Op operators[] = {OP_ADD, OP_SUBTRACT, OP_MULTIPLY, OP_DIVIDE,     OP_REMAINDER,
                                 OP_AND, OP_OR,       OP_XOR,      OP_SHIFT_LEFT, OP_SHIFT_RIGHT};
  return PICK(g->random, operators);
}

static const Expr *choose_guarded_scalar(Generator *g, bool is_shift, Scalar scalar, int depth) {
  if (!one_in(g->random, 5))
    return is_shift ? choose_shift_count(g, depth) : choose_divisor(g, scalar, depth);
  uint32_t word = is_shift ? below(g->random, 32) : choose_word(g, scalar);
  bool is_refused =
      !is_shift && (!word || (word == UINT32_MAX && g->avoided & NEEDS_INTEGER_GUARDS));
  return disguise(g, number(g, scalar_type(g->types, scalar), is_refused ? 7 : word));
}

const Expr *choose_right_operand(Generator *g, Op op, const Type *type, int depth) {
  bool is_shift = op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT;
  bool divides = op == OP_DIVIDE || op == OP_REMAINDER;
  if (!is_shift && !divides) {
    bool takes_scalar = op == OP_ADD || op == OP_SUBTRACT || op == OP_MULTIPLY;
    if (takes_scalar && one_in(g->random, 4)) type = scalar_type(g->types, type->scalar);
    return choose_operand(g, type, depth);
  }
  if (is_shift) type = with_scalar(g, type, U32);
  const Expr *first = choose_guarded_scalar(g, is_shift, type->scalar, depth);
  if (type->kind == TYPE_SCALAR || (divides && one_in(g->random, 3))) return first;
  if (one_in(g->random, 2)) return splat(g, type, first);
  Expr *vector = new_expr(g, EXPR_CONSTRUCT, type);
  add_argument(vector, first);
  while (vector->arg_count < type->count)
    add_argument(vector, choose_guarded_scalar(g, is_shift, type->scalar, 0));
  return vector;
}

const Expr *choose_atomic(Generator *g, const Type *result, int depth) {
  static const Op operations[] = {OP_ATOMIC_LOAD, OP_ATOMIC_EXCHANGE, OP_ATOMIC_ADD,
                                  OP_ATOMIC_MIN,  OP_ATOMIC_SUBTRACT, OP_ATOMIC_MAX,
                                  OP_ATOMIC_AND,  OP_ATOMIC_OR,       OP_ATOMIC_XOR};
  const Expr *place = choose_place(g, (Wanted){WANT_ATOMIC, result}, depth);
  if (!place) return NULL;
  Op op = !result && one_in(g->random, 5) ? OP_ATOMIC_STORE : PICK(g->random, operations);
  const Type *integer = place->type->element;
  const Expr *operands[4] = {address(g, place)};
  if (op != OP_ATOMIC_LOAD) operands[1] = choose_operand(g, integer, depth);
  return operation(g, op, op == OP_ATOMIC_STORE ? NULL : integer, operands);
}

static const Expr *choose_bit_field(Generator *g, const Type *type, int depth) {
  Op op = one_in(g->random, 2) ? OP_EXTRACT_BITS : OP_INSERT_BITS;
  const Expr *operands[4] = {choose_value(g, type, depth)};
  uint32_t count = 1;
  if (op == OP_INSERT_BITS) operands[count++] = choose_operand(g, type, depth);
  for (int i = 0; i < 2; i++)
    operands[count++] = one_in(g->random, 2) ? choose_bounded(g, U32, 1) : choose_shift_count(g, 0);
  return operation(g, op, type, operands);
}

static const Expr *choose_builtin(Generator *g, const Type *type, int depth) {
  static const Op unary_ops[] = {OP_COMPLEMENT,     OP_ABS,           OP_COUNT_ONES,
                                 OP_REVERSE_BITS,   OP_LEADING_ZEROS, OP_TRAILING_ZEROS,
                                 OP_FIRST_TRAILING, OP_FIRST_LEADING};
  const Expr *operands[4] = {choose_value(g, type, depth)};
  switch (below(g->random, 6)) {
  case 0:
    operands[1] = choose_operand(g, type, depth);
    return operation(g, one_in(g->random, 2) ? OP_MIN : OP_MAX, type, operands);
  case 1:
    operands[1] = choose_value(g, type, depth);
    operands[2] = choose_operand(g, type, depth);
    return operation(g, OP_CLAMP, type, operands);
  case 2:
    if (type->scalar == U32) return unary(g, OP_COMPLEMENT, operands[0]);
    return unary(g, one_in(g->random, 3) ? OP_SIGN : OP_NEGATE, operands[0]);
  default: return unary(g, PICK(g->random, unary_ops), operands[0]);
  }
}

static const Expr *choose_conversion(Generator *g, const Type *type, int depth) {
  Scalar other = type->scalar == I32 ? U32 : I32;
  Scalar sources[] = {other, other, BOOL, F32, F32, g->program->has_f16 ? F16 : F32};
  Scalar from = PICK(g->random, sources);
  const Expr *operand = choose_value(g, with_scalar(g, type, from), depth);
  if (is_float(from)) return float_to_integer(g, type->scalar, operand);
  if (from == other && one_in(g->random, 2)) return bitcast(g, type->scalar, operand);
  return convert(g, type->scalar, operand);
}

static const Expr *apply_to_new(Generator *g, Op op, const Type *result, const Type *operand_type,
                                uint32_t count, int depth) {
  const Expr *operands[4] = {0};
  for (uint32_t i = 0; i < count; i++) operands[i] = choose_value(g, operand_type, depth);
  return operation(g, op, result, operands);
}

// What gives only one width. Null if the choice does not fit.
static const Expr *choose_special(Generator *g, const Type *type, int depth) {
  bool is_signed = type->scalar == I32;
  const Type *u32 = scalar_type(g->types, U32);
  if (type->count == 4)
    return apply_to_new(g, is_signed ? OP_UNPACK_I8 : OP_UNPACK_U8, type, u32, 1, depth);
  if (type->kind != TYPE_SCALAR) return NULL;
  switch (below(g->random, 7)) {
  case 0: {
    const Type *vector = vector_type(g->types, type->scalar, between(g->random, 2, 4));
    return apply_to_new(g, OP_DOT, type, vector, 2, depth);
  }
  case 1: return apply_to_new(g, is_signed ? OP_DOT_I8 : OP_DOT_U8, type, u32, 2, depth);
  case 2: {
    const Type *bytes = vector_type(g->types, type->scalar, 4);
    const Expr *packed = apply_to_new(g, is_signed ? OP_PACK_I8 : OP_PACK_U8, u32, bytes, 1, depth);
    return convert(g, type->scalar, packed);
  }
  case 3: {
    const Expr *array = choose_place(g, (Wanted){WANT_RUNTIME_ARRAY}, 0);
    if (!array) return NULL;
    const Expr *length = operation(g, OP_ARRAY_LENGTH, u32, (const Expr *[4]){address(g, array)});
    return convert(g, type->scalar, length);
  }
  case 4: return choose_bounded(g, type->scalar, depth);
  default: return choose_atomic(g, type, depth);
  }
}

const Expr *choose_integer(Generator *g, const Type *type, int depth) {
  const Expr *special = one_in(g->random, 4) ? choose_special(g, type, depth) : NULL;
  if (special) return special;
  switch (below(g->random, 10)) {
  case 0: return choose_bit_field(g, type, depth);
  case 1:
  case 2: return choose_builtin(g, type, depth);
  case 3:
  case 4: return choose_conversion(g, type, depth);
  default: {
    Op op = choose_integer_operator(g);
    const Expr *left = choose_value(g, type, depth);
    return binary(g, op, left, choose_right_operand(g, op, type, depth));
  }
  }
}
