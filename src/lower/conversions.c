// Conversions, with the guarantee that a float saturates when it becomes an integer: see "Floating
// Point Conversion". Other languages leave one that is out of range undefined.

#include "lower/arithmetic.h"

// The limits are the integer's, where the float's type holds them exactly, or else the nearest
// inside.
static IrValue clamp_for_integer(Lowering *l, IrValue value, ScalarKind integer) {
  double low = integer == SCALAR_I32 ? -2147483648.0 : 0;
  double high = integer == SCALAR_I32 ? 2147483520.0 : 4294967040.0;
  double largest = float_max(type_of(l, value)->scalar);
  IrTypeId type = type_id_of(l, value);
  return emit_clamp(l, value, constant_float(l, type, MAX(low, -largest)),
                    constant_float(l, type, MIN(high, largest)));
}

static IrValue convert_columns(Lowering *l, IrTypeId type, IrValue matrix) {
  const IrType *to = ir_type(&l->ir, type);
  IrValue columns[4];
  for (uint32_t i = 0; i < to->columns; i++)
    columns[i] = emit_unary(l, IR_CONVERT, to->element, emit_extract(l, matrix, i));
  return emit(l, IR_CONSTRUCT, type, 0, columns, to->columns);
}

IrValue lower_conversion(Lowering *l, IrTypeId type, IrValue value) {
  const IrType *from = type_of(l, value), *to = ir_type(&l->ir, type);
  if (from == to) return value;
  if (to->columns) return convert_columns(l, type, value);
  if (to->scalar == SCALAR_BOOL)
    return emit_compare(l, IR_NOT_EQUAL, value, constant_zero(l, type_id_of(l, value)));
  if (!scalar_is_integer(to->scalar)) return emit_unary(l, IR_CONVERT, type, value);
  if (scalar_is_integer(from->scalar)) return emit_bitcast(l, type, value);
  if (scalar_is_float(from->scalar) && l->target->guarantees.guards_conversions)
    value = clamp_for_integer(l, value, to->scalar);
  return emit_unary(l, IR_CONVERT, type, value);
}
