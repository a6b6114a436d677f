// Operators and conversions with WGSL's result for every operand.

#ifndef UMBER_LOWER_ARITHMETIC_H
#define UMBER_LOWER_ARITHMETIC_H

#include "lower/emit.h"

// --- operators.c ---------------------------------------------------------------------------------

// Not for `&`, `*`, `&&` or `||`.
IrValue lower_unary(Lowering *l, Operator op, IrValue operand);
IrValue lower_binary(Lowering *l, Operator op, IrTypeId result, IrValue left, IrValue right);

IrValue emit_min(Lowering *l, IrValue a, IrValue b);
IrValue emit_max(Lowering *l, IrValue a, IrValue b);
IrValue emit_clamp(Lowering *l, IrValue value, IrValue low, IrValue high); // With low <= high.
IrValue emit_abs(Lowering *l, IrValue value);

// --- integers.c ----------------------------------------------------------------------------------

// Any operator on two integers of one width that gives an integer.
IrValue lower_integer_operator(Lowering *l, IrOp op, IrValue left, IrValue right);
IrValue lower_integer_negation(Lowering *l, IrValue value);
IrValue lower_integer_abs(Lowering *l, IrValue value);

// --- conversions.c -------------------------------------------------------------------------------

// Between scalars, vectors or matrices of one shape. It gives the value itself if it has the type.
IrValue lower_conversion(Lowering *l, IrTypeId type, IrValue value);

#endif
