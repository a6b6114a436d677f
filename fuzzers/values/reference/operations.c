// Operations on vectors and matrices, in terms of those on scalars.

#include "reference/machine.h"

// A row or a column of a matrix, or a vector.
typedef struct {
  const uint32_t *first;
  uint32_t step;
} Line;

static uint32_t dot(Scalar scalar, Line a, Line b, uint32_t count, Needs *needs) {
  uint32_t sum = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t factors[4] = {a.first[i * a.step], b.first[i * b.step]};
    uint32_t terms[4] = {sum, apply_to_scalars(OP_MULTIPLY, scalar, scalar, factors, needs)};
    sum = apply_to_scalars(OP_ADD, scalar, scalar, terms, needs);
  }
  return sum;
}

// A vector is one row on the left, and one column on the right.
static Value multiply(const Type *left, const Type *right, const Value *operands, Needs *needs) {
  uint32_t inner = left->count;
  uint32_t rows = left->scalar_count / inner, columns = right->scalar_count / inner;
  Value product = {0};
  for (uint32_t column = 0; column < columns; column++) {
    for (uint32_t row = 0; row < rows; row++) {
      Line a = {&operands[0].words[row], rows}, b = {&operands[1].words[column * inner], 1};
      product.words[column * rows + row] = dot(left->scalar, a, b, inner, needs);
    }
  }
  return product;
}

static Value transpose(const Type *type, const Value *matrix) {
  uint32_t columns = type->count, rows = type->element->count;
  Value result = {0};
  for (uint32_t i = 0; i < columns * rows; i++)
    result.words[i % rows * columns + i / rows] = matrix->words[i];
  return result;
}

static uint32_t count_true(const Value *vector, uint32_t width) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < width; i++) count += vector->words[i];
  return count;
}

static uint32_t pack_bytes(Op op, const Value *vector, Needs *needs) {
  uint32_t packed = 0;
  for (uint32_t i = 0; i < 4; i++) {
    uint32_t byte = vector->words[i];
    if (op == OP_PACK_I8)
      byte = apply_to_scalars(OP_CLAMP, I32, I32, (uint32_t[4]){byte, (uint32_t)-128, 127}, needs);
    packed |= (byte & 0xFF) << 8 * i;
  }
  return packed;
}

static Value unpack_bytes(Scalar scalar, uint32_t packed, Needs *needs) {
  Value vector = {0};
  for (uint32_t i = 0; i < 4; i++) {
    uint32_t operands[4] = {packed, 8 * i, 8};
    vector.words[i] = apply_to_scalars(OP_EXTRACT_BITS, scalar, scalar, operands, needs);
  }
  return vector;
}

Value apply(Op op, const Type *result, const Type *const *types, const Value *operands,
            uint32_t count, Needs *needs) {
  switch (op) {
  case OP_DOT:
  case OP_MATRIX_PRODUCT: return multiply(types[0], types[1], operands, needs);
  case OP_TRANSPOSE: return transpose(types[0], operands);
  case OP_ALL: return (Value){{count_true(operands, types[0]->count) == types[0]->count}};
  case OP_ANY: return (Value){{count_true(operands, types[0]->count) > 0}};
  case OP_PACK_I8:
  case OP_PACK_U8: return (Value){{pack_bytes(op, operands, needs)}};
  case OP_UNPACK_I8:
  case OP_UNPACK_U8: return unpack_bytes(result->scalar, operands->words[0], needs);
  default: break;
  }
  // The rest work on each component. A scalar operand goes with them all.
  Value value = {0};
  for (uint32_t i = 0; i < result->scalar_count; i++) {
    uint32_t scalars[4] = {0};
    for (uint32_t k = 0; k < count; k++)
      scalars[k] = operands[k].words[types[k]->kind == TYPE_SCALAR ? 0 : i];
    value.words[i] = apply_to_scalars(op, types[0]->scalar, result->scalar, scalars, needs);
  }
  return value;
}
