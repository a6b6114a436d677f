// Operations on one component. Integers are worked in 64 bits and floats as doubles, where nothing
// overflows, and are then cut down.

#include <math.h>

#include "reference/reference.h"

static int64_t word_to_integer(Scalar scalar, uint32_t word) {
  return scalar == I32 ? (int64_t)(int32_t)word : (int64_t)word;
}

// Exact for every type.
static double word_to_number(Scalar scalar, uint32_t word) {
  return is_float(scalar) ? (double)word_to_float(word) : (double)word_to_integer(scalar, word);
}

// WGSL leaves the direction of rounding open, and may flush subnormals.
static uint32_t exact_float(Scalar scalar, double number, Needs *needs) {
  int exponent;
  double digits = ldexp(frexp(number, &exponent), scalar == F16 ? 11 : 24);
  bool is_normal =
      scalar == F16 ? exponent >= -13 && exponent <= 16 : exponent >= -125 && exponent <= 128;
  if (digits == trunc(digits) && is_normal && isfinite(number)) return float_to_word((float)number);
  *needs |= NEEDS_ROUNDING;
  return 0;
}

// "Floating Point Conversion": the nearest integer in range that the float's type can hold too.
static uint32_t float_to_integer(Scalar to, double number, Needs *needs) {
  double low = to == I32 ? -2147483648.0 : 0;
  double high = to == I32 ? 2147483520.0 : 4294967040.0;
  if (number < low || number > high) *needs |= NEEDS_CONVERSION_GUARDS;
  return (uint32_t)(int64_t)fmin(fmax(number, low), high);
}

static uint32_t convert(Scalar from, Scalar to, uint32_t word, Needs *needs) {
  double number = word_to_number(from, word);
  if (to == BOOL) return number != 0;
  if (is_float(to)) return exact_float(to, number, needs);
  return is_float(from) ? float_to_integer(to, number, needs) : word;
}

static double apply_to_floats(Op op, double a, double b) {
  switch (op) {
  case OP_ADD: return a + b;
  case OP_SUBTRACT: return a - b;
  case OP_MULTIPLY: return a * b;
  case OP_NEGATE: return -a;
  case OP_ABS: return fabs(a);
  case OP_SIGN: return (a > 0) - (a < 0);
  case OP_FLOOR: return floor(a);
  case OP_CEIL: return ceil(a);
  case OP_TRUNC: return trunc(a);
  case OP_ROUND: return nearbyint(a);
  default: return NAN;
  }
}

// "Arithmetic Expressions": where the quotient does not exist, it is as if the divisor were 1.
static int64_t safe_divisor(int64_t dividend, int64_t divisor, Needs *needs) {
  if (divisor != 0 && !(dividend == INT32_MIN && divisor == -1)) return divisor;
  *needs |= NEEDS_INTEGER_GUARDS;
  return 1;
}

static uint32_t shift_count(uint32_t count, Needs *needs) {
  if (count >= 32) *needs |= NEEDS_INTEGER_GUARDS;
  return count % 32;
}

static uint32_t bit(uint32_t word, uint32_t index) { return word >> index & 1; }

// Bits `offset` and up, at most `count` of them, moved to the bottom.
static uint32_t extract_bits(Scalar scalar, uint32_t word, uint32_t offset, uint32_t count) {
  uint32_t result = 0, last = 0;
  for (uint32_t i = 0; i < 32; i++) {
    bool is_inside = i < count && offset < 32 - i;
    if (is_inside) last = bit(word, offset + i);
    if (is_inside || scalar == I32) result |= last << i;
  }
  return result;
}

static uint32_t insert_bits(uint32_t word, uint32_t bits, uint32_t offset, uint32_t count) {
  for (uint32_t i = offset; i < 32 && i - offset < count; i++)
    word = (word & ~(1u << i)) | bit(bits, i - offset) << i;
  return word;
}

static uint32_t reverse_bits(uint32_t word) {
  uint32_t result = 0;
  for (uint32_t i = 0; i < 32; i++) result |= bit(word, i) << (31 - i);
  return result;
}

static uint32_t count_ones(uint32_t word) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < 32; i++) count += bit(word, i);
  return count;
}

static uint32_t trailing_zeros(uint32_t word) {
  uint32_t count = 0;
  while (count < 32 && !bit(word, count)) count++;
  return count;
}

static uint32_t leading_zeros(uint32_t word) { return trailing_zeros(reverse_bits(word)); }

static uint32_t dot_bytes(Scalar scalar, uint32_t a, uint32_t b) {
  uint32_t sum = 0;
  for (uint32_t i = 0; i < 32; i += 8)
    sum += extract_bits(scalar, a, i, 8) * extract_bits(scalar, b, i, 8);
  return sum;
}

static uint32_t apply_to_integers(Op op, Scalar scalar, const uint32_t operands[4], Needs *needs) {
  uint32_t a = operands[0], b = operands[1];
  int64_t left = word_to_integer(scalar, a), right = word_to_integer(scalar, b);
  switch (op) {
  case OP_ADD: return a + b;
  case OP_SUBTRACT: return a - b;
  case OP_MULTIPLY: return a * b;
  case OP_DIVIDE: return (uint32_t)(left / safe_divisor(left, right, needs));
  case OP_REMAINDER: return (uint32_t)(left % safe_divisor(left, right, needs));
  case OP_AND: return a & b;
  case OP_OR: return a | b;
  case OP_XOR: return a ^ b;
  case OP_SHIFT_LEFT: return a << shift_count(b, needs);
  case OP_SHIFT_RIGHT: return (uint32_t)((uint64_t)left >> shift_count(b, needs));
  case OP_NEGATE: return 0 - a;
  case OP_NOT: return !a;
  case OP_COMPLEMENT: return ~a;
  case OP_ABS: return left < 0 ? 0 - a : a;
  case OP_SIGN: return (uint32_t)((left > 0) - (left < 0));
  case OP_COUNT_ONES: return count_ones(a);
  case OP_REVERSE_BITS: return reverse_bits(a);
  case OP_LEADING_ZEROS: return leading_zeros(a);
  case OP_TRAILING_ZEROS: return trailing_zeros(a);
  case OP_FIRST_LEADING: return 31 - leading_zeros(left < 0 ? ~a : a);
  case OP_FIRST_TRAILING: return a ? trailing_zeros(a) : UINT32_MAX;
  case OP_EXTRACT_BITS: return extract_bits(scalar, a, b, operands[2]);
  case OP_INSERT_BITS: return insert_bits(a, b, operands[2], operands[3]);
  case OP_DOT_I8: return dot_bytes(I32, a, b);
  case OP_DOT_U8: return dot_bytes(U32, a, b);
  default: return 0;
  }
}

uint32_t apply_to_scalars(Op op, Scalar from, Scalar to, const uint32_t operands[4], Needs *needs) {
  double a = word_to_number(from, operands[0]), b = word_to_number(from, operands[1]);
  switch (op) {
  case OP_CONVERT: return convert(from, to, operands[0], needs);
  case OP_BITCAST: return operands[0];
  case OP_EQUAL: return a == b;
  case OP_NOT_EQUAL: return a != b;
  case OP_LESS: return a < b;
  case OP_LESS_EQUAL: return a <= b;
  case OP_GREATER: return a > b;
  case OP_GREATER_EQUAL: return a >= b;
  case OP_SELECT: return operands[operands[2] != 0];
  case OP_MIN: return operands[b < a];
  case OP_MAX: return operands[b > a];
  case OP_CLAMP:
    return fmax(a, b) > word_to_number(from, operands[2]) ? operands[2] : operands[b > a];
  default:
    if (is_float(from)) return exact_float(from, apply_to_floats(op, a, b), needs);
    return apply_to_integers(op, from, operands, needs);
  }
}
