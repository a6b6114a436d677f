// The guarantee that an integer operator has WGSL's result for every operand: see "Arithmetic
// Expressions" and "Bit Expressions". Other languages leave overflow, division by zero and wide
// shifts undefined, and a driver may then drop the bounds checks near them.

#include "lower/arithmetic.h"
#include "lower/range.h"

static bool is_signed(const Lowering *l, IrValue value) {
  return type_of(l, value)->scalar == SCALAR_I32;
}

// --- Overflow ------------------------------------------------------------------------------------

// Signed arithmetic is done as unsigned, which wraps everywhere, unless it cannot overflow.
static IrValue emit_wrapping(Lowering *l, IrOp op, IrValue left, IrValue right) {
  if (!is_signed(l, left) || l->target->wraps_signed_integers)
    return emit_binary(l, op, left, right);
  IntRange exact = exact_range(op, range_of(l, left), range_of(l, right));
  if (range_is_within(exact, INT32_MIN, INT32_MAX)) return emit_binary(l, op, left, right);

  IrValue left_bits = emit_unsigned(l, left);
  IrValue right_bits = emit_unsigned(l, right);
  return emit_bitcast(l, type_id_of(l, left), emit_binary(l, op, left_bits, right_bits));
}

static bool may_be_lowest(const Lowering *l, IrValue value) {
  return range_holds(range_of(l, value), INT32_MIN);
}

IrValue lower_integer_negation(Lowering *l, IrValue value) {
  IrTypeId type = type_id_of(l, value);
  if (l->target->wraps_signed_integers || !may_be_lowest(l, value))
    return emit_unary(l, IR_NEGATE, type, value);
  return emit_wrapping(l, IR_SUBTRACT, constant_zero(l, type), value);
}

// "abs": the lowest i32 gives itself.
IrValue lower_integer_abs(Lowering *l, IrValue value) {
  if (!is_signed(l, value)) return value;
  return emit_max(l, value, lower_integer_negation(l, value));
}

// --- Division ------------------------------------------------------------------------------------

static IrValue equals(Lowering *l, IrValue value, int64_t number) {
  return emit_compare(l, IR_EQUAL, value, constant_int(l, type_id_of(l, value), number));
}

// Dividing by 1 gives what WGSL asks of `x / 0`, `x % 0`, `INT_MIN / -1` and `INT_MIN % -1`.
// Each test is left out if the operands' ranges exclude its case.
static IrValue safe_divisor(Lowering *l, IrValue dividend, IrValue divisor) {
  IntRange range = range_of(l, divisor);
  IrValue one = constant_int(l, type_id_of(l, divisor), 1);
  if (range.low >= 0) return range.low == 0 ? emit_max(l, divisor, one) : divisor;

  IrValue is_bad = range_holds(range, 0) ? equals(l, divisor, 0) : NO_IR_VALUE;
  if (range_holds(range, -1) && may_be_lowest(l, dividend)) {
    IrValue is_lowest = equals(l, dividend, INT32_MIN);
    IrValue overflows = emit_binary(l, IR_AND, is_lowest, equals(l, divisor, -1));
    is_bad = is_bad.index ? emit_binary(l, IR_OR, is_bad, overflows) : overflows;
  }
  return is_bad.index ? emit_select(l, is_bad, one, divisor) : divisor;
}

static bool may_be_negative(const Lowering *l, IrValue value) {
  return is_signed(l, value) && range_of(l, value).low < 0;
}

static IrValue emit_division(Lowering *l, IrOp op, IrValue dividend, IrValue divisor) {
  if (l->target->guarantees.guards_integers) divisor = safe_divisor(l, dividend, divisor);
  if (op == IR_DIVIDE || !(may_be_negative(l, dividend) || may_be_negative(l, divisor)))
    return emit_binary(l, op, dividend, divisor);

  // Vulkan and GLSL leave the remainder of a negative operand undefined.
  IrValue quotient = emit_binary(l, IR_DIVIDE, dividend, divisor);
  return emit_wrapping(l, IR_SUBTRACT, dividend, emit_wrapping(l, IR_MULTIPLY, quotient, divisor));
}

// --- Shifts --------------------------------------------------------------------------------------

// WGSL takes the count modulo 32, which changes no count that is proved to be less.
static IrValue safe_shift_count(Lowering *l, IrValue count) {
  if (!l->target->guarantees.guards_integers || range_of(l, count).high < 32) return count;
  return emit_with_int(l, IR_AND, count, 31);
}

IrValue lower_integer_operator(Lowering *l, IrOp op, IrValue left, IrValue right) {
  switch (op) {
  case IR_ADD:
  case IR_SUBTRACT:
  case IR_MULTIPLY: return emit_wrapping(l, op, left, right);
  case IR_DIVIDE:
  case IR_REMAINDER: return emit_division(l, op, left, right);
  case IR_SHIFT_LEFT: return emit_wrapping(l, op, left, safe_shift_count(l, right));
  case IR_SHIFT_RIGHT: return emit_binary(l, op, left, safe_shift_count(l, right));
  default: return emit_binary(l, op, left, right);
  }
}
