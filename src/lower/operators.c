// Unary and binary operators. WGSL mixes scalars, vectors and matrices, and the IR mostly doesn't.

#include "lower/arithmetic.h"
#include "lower/workarounds.h"

static const uint8_t ir_operators[OP_COUNT] = {
    [OP_NEGATE] = IR_NEGATE,
    [OP_NOT] = IR_NOT,
    [OP_COMPLEMENT] = IR_COMPLEMENT,
    [OP_ADD] = IR_ADD,
    [OP_SUBTRACT] = IR_SUBTRACT,
    [OP_MULTIPLY] = IR_MULTIPLY,
    [OP_DIVIDE] = IR_DIVIDE,
    [OP_REMAINDER] = IR_REMAINDER,
    [OP_AND] = IR_AND,
    [OP_OR] = IR_OR,
    [OP_XOR] = IR_XOR,
    [OP_SHIFT_LEFT] = IR_SHIFT_LEFT,
    [OP_SHIFT_RIGHT] = IR_SHIFT_RIGHT,
    [OP_EQUAL] = IR_EQUAL,
    [OP_NOT_EQUAL] = IR_NOT_EQUAL,
    [OP_LESS] = IR_LESS,
    [OP_LESS_EQUAL] = IR_LESS_EQUAL,
    [OP_GREATER] = IR_GREATER,
    [OP_GREATER_EQUAL] = IR_GREATER_EQUAL,
};

// --- Helpers that guards use too -----------------------------------------------------------------

static IrValue emit_extreme(Lowering *l, IrOp op, const IrValue *operands, uint32_t count) {
  if (has_workaround(l, UMBER_WORKAROUND_SCALARIZE_MIN_MAX_CLAMP))
    return emit_by_component(l, op, operands, count);
  return emit(l, op, type_id_of(l, operands[0]), 0, operands, count);
}

IrValue emit_min(Lowering *l, IrValue a, IrValue b) {
  return emit_extreme(l, IR_MIN, OPERANDS(a, b));
}
IrValue emit_max(Lowering *l, IrValue a, IrValue b) {
  return emit_extreme(l, IR_MAX, OPERANDS(a, b));
}

IrValue emit_clamp(Lowering *l, IrValue value, IrValue low, IrValue high) {
  return emit_extreme(l, IR_CLAMP, OPERANDS(value, low, high));
}

// IR_NEGATE or IR_ABS.
static IrValue change_float_sign(Lowering *l, IrOp op, IrValue value) {
  if (has_workaround(l, UMBER_WORKAROUND_FLOAT_SIGN_BY_BITS)) return change_sign_bit(l, op, value);
  return emit_unary(l, op, type_id_of(l, value), value);
}

IrValue emit_abs(Lowering *l, IrValue value) {
  if (scalar_is_integer(type_of(l, value)->scalar)) return lower_integer_abs(l, value);
  return change_float_sign(l, IR_ABS, value);
}

// --- Operators -----------------------------------------------------------------------------------

IrValue lower_unary(Lowering *l, Operator op, IrValue operand) {
  if (op != OP_NEGATE) return emit_unary(l, ir_operators[op], type_id_of(l, operand), operand);
  if (scalar_is_integer(type_of(l, operand)->scalar)) return lower_integer_negation(l, operand);
  return change_float_sign(l, IR_NEGATE, operand);
}

// Of floats that are not two scalars or two vectors.
static IrValue lower_product(Lowering *l, IrTypeId result, IrValue left, IrValue right) {
  if (type_of(l, left)->kind == IR_TYPE_SCALAR) return emit_binary(l, IR_SCALE, right, left);
  if (type_of(l, right)->kind == IR_TYPE_SCALAR) return emit_binary(l, IR_SCALE, left, right);
  return emit(l, IR_MATRIX_PRODUCT, result, 0, OPERANDS(left, right));
}

static IrValue lower_by_column(Lowering *l, IrOp op, IrValue left, IrValue right) {
  uint32_t count = type_of(l, left)->columns;
  IrValue columns[4];
  for (uint32_t i = 0; i < count; i++) {
    IrValue left_column = emit_extract(l, left, i);
    columns[i] = emit_binary(l, op, left_column, emit_extract(l, right, i));
  }
  return emit(l, IR_CONSTRUCT, type_id_of(l, left), 0, columns, count);
}

// "Arithmetic Expressions" defines it so.
static IrValue expand_float_remainder(Lowering *l, IrValue left, IrValue right) {
  IrValue quotient = emit_binary(l, IR_DIVIDE, left, right);
  IrValue whole = emit_unary(l, IR_TRUNC, type_id_of(l, left), quotient);
  return emit_binary(l, IR_SUBTRACT, left, emit_binary(l, IR_MULTIPLY, right, whole));
}

IrValue lower_binary(Lowering *l, Operator op, IrTypeId result, IrValue left, IrValue right) {
  IrOp ir_op = ir_operators[op];
  const IrType *a = type_of(l, left), *b = type_of(l, right);
  bool is_float = scalar_is_float(a->scalar);
  if (op == OP_MULTIPLY && is_float && (a->kind != b->kind || a->columns))
    return lower_product(l, result, left, right);
  if (a->columns) return lower_by_column(l, ir_op, left, right);

  if (a->width < b->width) left = emit_splat(l, left, b->width);
  if (b->width < a->width) right = emit_splat(l, right, a->width);
  if (ir_ops[ir_op].rule == IR_RULE_COMPARE) return emit_compare(l, ir_op, left, right);
  if (scalar_is_integer(a->scalar)) return lower_integer_operator(l, ir_op, left, right);
  if (op == OP_REMAINDER && target_lacks(l, TARGET_LACKS_FLOAT_REMAINDER))
    return expand_float_remainder(l, left, right);
  return emit_binary(l, ir_op, left, right);
}
