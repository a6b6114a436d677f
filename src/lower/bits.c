// The builtin functions that count bits, or move a field of them.

#include "lower/arithmetic.h"
#include "lower/builtins.h"
#include "lower/range.h"

// Both searches give all ones for 0, and both counts then come out as 32.
static IrValue find_bit(Lowering *l, IrOp op, IrValue value) {
  IrValue bits = emit_unsigned(l, value);
  return emit_unary(l, op, type_id_of(l, bits), bits);
}

IrValue lower_leading_zeros(Lowering *l, const BuiltinCall *call) {
  IrValue highest = find_bit(l, IR_FIRST_LEADING_BIT, call->args[0]);
  IrValue count = emit_binary(l, IR_SUBTRACT, constant_int(l, type_id_of(l, highest), 31), highest);
  return emit_bitcast(l, call->result, count);
}

IrValue lower_trailing_zeros(Lowering *l, const BuiltinCall *call) {
  IrValue lowest = find_bit(l, IR_FIRST_TRAILING_BIT, call->args[0]);
  return emit_bitcast(l, call->result,
                      emit_min(l, lowest, constant_int(l, type_id_of(l, lowest), 32)));
}

// --- Fields --------------------------------------------------------------------------------------

typedef struct {
  IrValue offset, count; // Their sum is at most 32.
} BitField;

// "extractBits" and "insertBits" cut the field off at the end of the word, where other languages
// leave it undefined. The ranges may show that it never gets there.
static BitField field_inside_word(Lowering *l, IrValue offset, IrValue count) {
  if (range_of(l, offset).high + range_of(l, count).high <= 32) return (BitField){offset, count};
  IrValue word_bits = constant_u32(l, 32);
  offset = emit_min(l, offset, word_bits);
  return (BitField){offset, emit_min(l, count, emit_binary(l, IR_SUBTRACT, word_bits, offset))};
}

// A field that starts at bit 32, or that is shifted by 32, is empty, so any count will do then.
static IrValue emit_shift(Lowering *l, IrOp op, IrValue value, IrValue count) {
  if (range_of(l, count).high > 31) count = emit_with_int(l, IR_AND, count, 31);
  return emit_binary(l, op, value, emit_splat(l, count, type_of(l, value)->width));
}

static IrValue unless_empty(Lowering *l, BitField field, IrValue result, IrValue if_empty) {
  if (range_of(l, field.count).low > 0) return result;
  return emit_select(l, emit_compare(l, IR_EQUAL, field.count, constant_u32(l, 0)), if_empty,
                     result);
}

static IrValue bits_to_spare(Lowering *l, IrValue used) {
  if (ir_op(&l->ir, used) == IR_CONSTANT) return constant_u32(l, 32 - ir_at(&l->ir, used)->literal);
  return emit_binary(l, IR_SUBTRACT, constant_u32(l, 32), used);
}

// Up to the top of the word and back down, which extends the sign of an i32.
static IrValue expand_extract(Lowering *l, IrValue value, BitField field) {
  IrTypeId type = type_id_of(l, value);
  IrValue spare = bits_to_spare(l, field.count);
  IrValue above = emit_binary(l, IR_SUBTRACT, spare, field.offset);
  IrValue bits = emit_unsigned(l, value);
  IrValue raised = emit_bitcast(l, type, emit_shift(l, IR_SHIFT_LEFT, bits, above));
  return unless_empty(l, field, emit_shift(l, IR_SHIFT_RIGHT, raised, spare),
                      constant_zero(l, type));
}

static IrValue expand_insert(Lowering *l, IrValue value, IrValue inserted, BitField field) {
  IrValue ones =
      emit_shift(l, IR_SHIFT_RIGHT, constant_u32(l, UINT32_MAX), bits_to_spare(l, field.count));
  IrValue mask =
      emit_splat(l, emit_shift(l, IR_SHIFT_LEFT, ones, field.offset), type_of(l, value)->width);
  IrValue moved = emit_shift(l, IR_SHIFT_LEFT, emit_unsigned(l, inserted), field.offset);
  IrValue old = emit_unsigned(l, value);
  IrValue changes = emit_binary(l, IR_AND, emit_binary(l, IR_XOR, old, moved), mask);
  IrValue result = emit_bitcast(l, type_id_of(l, value), emit_binary(l, IR_XOR, old, changes));
  return unless_empty(l, field, result, value);
}

IrValue lower_bit_field(Lowering *l, const BuiltinCall *call) {
  uint32_t offset_at = call->exprs.count - 2;
  BitField field = field_inside_word(l, call->args[offset_at], call->args[offset_at + 1]);
  if (target_lacks(l, TARGET_LACKS_BIT_FIELDS))
    return call->op == IR_EXTRACT_BITS ? expand_extract(l, call->args[0], field)
                                       : expand_insert(l, call->args[0], call->args[1], field);
  BuiltinCall safe = *call;
  safe.args[offset_at] = field.offset;
  safe.args[offset_at + 1] = field.count;
  return lower_plainly(l, &safe);
}
