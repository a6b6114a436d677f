// Unary and binary operators, with the guards that make division and shifts total.

#include "writer/spirv/core.h"

#define OP(name) SpvOp##name

// clang-format off
static const struct {
  uint8_t for_float, for_i32, for_u32, for_bool;
} opcodes[OP_COUNT] = {
    [OP_NEGATE]        = {OP(FNegate),              OP(SNegate),              0,                     0},
    [OP_NOT]           = {0,                        0,                        0,                     OP(LogicalNot)},
    [OP_COMPLEMENT]    = {0,                        OP(Not),                  OP(Not),               0},
    [OP_ADD]           = {OP(FAdd),                 OP(IAdd),                 OP(IAdd),              0},
    [OP_SUBTRACT]      = {OP(FSub),                 OP(ISub),                 OP(ISub),              0},
    [OP_MULTIPLY]      = {OP(FMul),                 OP(IMul),                 OP(IMul),              0},
    [OP_DIVIDE]        = {OP(FDiv),                 OP(SDiv),                 OP(UDiv),              0},
    [OP_REMAINDER]     = {OP(FRem),                 OP(SRem),                 OP(UMod),              0},
    [OP_AND]           = {0,                        OP(BitwiseAnd),           OP(BitwiseAnd),        OP(LogicalAnd)},
    [OP_OR]            = {0,                        OP(BitwiseOr),            OP(BitwiseOr),         OP(LogicalOr)},
    [OP_XOR]           = {0,                        OP(BitwiseXor),           OP(BitwiseXor),        0},
    [OP_SHIFT_LEFT]    = {0,                        OP(ShiftLeftLogical),     OP(ShiftLeftLogical),  0},
    [OP_SHIFT_RIGHT]   = {0,                        OP(ShiftRightArithmetic), OP(ShiftRightLogical), 0},
    [OP_EQUAL]         = {OP(FOrdEqual),            OP(IEqual),               OP(IEqual),            OP(LogicalEqual)},
    [OP_NOT_EQUAL]     = {OP(FUnordNotEqual),       OP(INotEqual),            OP(INotEqual),         OP(LogicalNotEqual)},
    [OP_LESS]          = {OP(FOrdLessThan),         OP(SLessThan),            OP(ULessThan),         0},
    [OP_LESS_EQUAL]    = {OP(FOrdLessThanEqual),    OP(SLessThanEqual),       OP(ULessThanEqual),    0},
    [OP_GREATER]       = {OP(FOrdGreaterThan),      OP(SGreaterThan),         OP(UGreaterThan),      0},
    [OP_GREATER_EQUAL] = {OP(FOrdGreaterThanEqual), OP(SGreaterThanEqual),    OP(UGreaterThanEqual), 0},
};
// clang-format on

static SpvOp opcode(Operator op, ScalarKind kind) {
  if (scalar_is_float(kind)) return opcodes[op].for_float;
  if (kind == SCALAR_BOOL) return opcodes[op].for_bool;
  return kind == SCALAR_I32 ? opcodes[op].for_i32 : opcodes[op].for_u32;
}

Operand emit_unary(Writer *w, Operator op, ExprId operand) {
  return value_operand(EMIT(w, opcode(op, expr_type(w->module, operand)->scalar),
                            expr_info(w->module, operand)->type, operand_value(w, operand)));
}

// --- Integers ------------------------------------------------------------------------------------

// Dividing by 1 gives what WGSL asks of `x / 0`, `x % 0`, `INT_MIN / -1` and `INT_MIN % -1`.
static Id safe_divisor(Writer *w, TypeId type, Side left, Side right) {
  const Type *shape = &fixed_types[type.index];
  TypeId bools = vector_type(SCALAR_BOOL, shape->width);
  Id is_bad = right.bounds.low ? 0 : EMIT(w, SpvOpIEqual, bools, right.id, constant_zero(w, type));
  if (shape->scalar == SCALAR_I32 && right.bounds.high == UINT32_MAX &&
      !is_non_negative(left.bounds)) {
    Id overflows = EMIT(w, SpvOpLogicalAnd, bools,
                        EMIT(w, SpvOpIEqual, bools, left.id, constant_int(w, type, INT32_MIN)),
                        EMIT(w, SpvOpIEqual, bools, right.id, constant_int(w, type, -1)));
    is_bad = is_bad ? EMIT(w, SpvOpLogicalOr, bools, is_bad, overflows) : overflows;
  }
  return is_bad ? EMIT(w, SpvOpSelect, type, is_bad, constant_int(w, type, 1), right.id) : right.id;
}

static Id emit_division(Writer *w, Operator op, TypeId type, Side left, Side right) {
  ScalarKind scalar = fixed_types[type.index].scalar;
  Id divisor = w->desc->disable_integer_guards ? right.id : safe_divisor(w, type, left, right);
  if (op == OP_DIVIDE || scalar == SCALAR_U32 ||
      (is_non_negative(left.bounds) && is_non_negative(right.bounds)))
    return EMIT(w, opcode(op, scalar), type, left.id, divisor);
  // Vulkan leaves OpSRem undefined for negative operands.
  Id quotient = EMIT(w, SpvOpSDiv, type, left.id, divisor);
  return EMIT(w, SpvOpISub, type, left.id, EMIT(w, SpvOpIMul, type, quotient, divisor));
}

static Id emit_integer(Writer *w, Operator op, TypeId type, Side left, Side right) {
  if (op == OP_DIVIDE || op == OP_REMAINDER) return emit_division(w, op, type, left, right);
  if ((op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT) && right.bounds.high > 31 &&
      !w->desc->disable_integer_guards)
    right.id = EMIT(w, SpvOpBitwiseAnd, right.type, right.id, constant_int(w, right.type, 31));
  return EMIT(w, opcode(op, fixed_types[left.type.index].scalar), type, left.id, right.id);
}

// --- Floats --------------------------------------------------------------------------------------

static Id emit_product(Writer *w, TypeId type, Side left, Side right) {
  TypeKind a = fixed_types[left.type.index].kind, b = fixed_types[right.type.index].kind;
  if (a == TYPE_SCALAR) return emit_product(w, type, right, left);
  SpvOp op = b == TYPE_SCALAR ? SpvOpVectorTimesScalar : SpvOpVectorTimesMatrix;
  if (a == TYPE_MATRIX) op = b == TYPE_VECTOR ? SpvOpMatrixTimesVector : SpvOpMatrixTimesMatrix;
  if (a == TYPE_MATRIX && b == TYPE_SCALAR) op = SpvOpMatrixTimesScalar;
  return EMIT(w, op, type, left.id, right.id);
}

static Id emit_by_columns(Writer *w, SpvOp op, TypeId type, Id left, Id right) {
  const Type *matrix = &fixed_types[type.index];
  Id columns[4];
  for (uint32_t i = 0; i < matrix->columns; i++)
    columns[i] =
        EMIT(w, op, matrix->element, EMIT(w, SpvOpCompositeExtract, matrix->element, left, i),
             EMIT(w, SpvOpCompositeExtract, matrix->element, right, i));
  return emit_value(w, SpvOpCompositeConstruct, type, columns, matrix->columns);
}

Operand emit_binary(Writer *w, Operator op, TypeId result, Side left, Side right) {
  const Type *a = &fixed_types[left.type.index], *b = &fixed_types[right.type.index];
  if (op == OP_MULTIPLY && scalar_is_float(a->scalar) && (a->kind != b->kind || a->columns))
    return value_operand(emit_product(w, result, left, right));
  if (a->columns)
    return value_operand(emit_by_columns(w, opcode(op, a->scalar), result, left.id, right.id));

  if (a->width < b->width) left.id = emit_splat(w, a->scalar, b->width, left.id);
  if (b->width < a->width) right.id = emit_splat(w, b->scalar, a->width, right.id);
  if (!scalar_is_integer(a->scalar))
    return value_operand(EMIT(w, opcode(op, a->scalar), result, left.id, right.id));
  return (Operand){.id = emit_integer(w, op, result, left, right),
                   .bounds = binary_bounds(op, a->scalar, left.bounds, right.bounds)};
}
