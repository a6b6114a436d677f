// "Data Packing Built-in Functions", "Data Unpacking Built-in Functions" and the packed dot
// products. A word holds two or four equal fields, with the first component in the lowest bits.

#include "lower/arithmetic.h"
#include "lower/builtins.h"

static IrValue pack_fields(Lowering *l, IrValue integers) {
  uint32_t count = type_of(l, integers)->width, bits = 32 / count;
  IrValue fields = emit_with_int(l, IR_AND, emit_unsigned(l, integers), (1 << bits) - 1);
  IrValue offsets =
      constant_ints(l, type_id_of(l, fields), (uint32_t[]){0, bits, 2 * bits, 3 * bits});
  return emit_reduction(l, IR_OR, emit_binary(l, IR_SHIFT_LEFT, fields, offsets));
}

// Each field goes up to the top of the word and back down, which extends the sign of an i32.
static IrValue unpack_fields(Lowering *l, IrValue word, ScalarKind scalar, uint32_t count) {
  uint32_t bits = 32 / count, above[4] = {0};
  for (uint32_t i = 0; i < count; i++) above[i] = 32 - (i + 1) * bits;
  IrTypeId words = ir_vector_type(SCALAR_U32, count);
  IrValue copies = emit_splat(l, word, count);
  IrValue raised = emit_binary(l, IR_SHIFT_LEFT, copies, constant_ints(l, words, above));
  IrValue fields = emit_bitcast(l, ir_vector_type(scalar, count), raised);
  return emit_binary(l, IR_SHIFT_RIGHT, fields, constant_int(l, words, 32 - bits));
}

// --- Integers ------------------------------------------------------------------------------------

IrValue lower_pack_bytes(Lowering *l, const BuiltinCall *call) {
  IrValue bytes = call->args[0];
  IrTypeId type = type_id_of(l, bytes);
  bool is_signed = type_of(l, bytes)->scalar == SCALAR_I32;
  if (call->literal == PACK_CLAMPS)
    bytes = emit_clamp(l, bytes, constant_int(l, type, is_signed ? INT8_MIN : 0),
                       constant_int(l, type, is_signed ? INT8_MAX : UINT8_MAX));
  return pack_fields(l, bytes);
}

IrValue lower_unpack_bytes(Lowering *l, const BuiltinCall *call) {
  return unpack_fields(l, call->args[0], ir_type(&l->ir, call->result)->scalar, 4);
}

IrValue lower_packed_dot(Lowering *l, const BuiltinCall *call) {
  if (!target_lacks(l, TARGET_LACKS_PACKED_DOT)) return lower_plainly(l, call);
  ScalarKind scalar = ir_type(&l->ir, call->result)->scalar;
  IrValue left = unpack_fields(l, call->args[0], scalar, 4);
  return emit_integer_dot(l, left, unpack_fields(l, call->args[1], scalar, 4));
}

// --- Normalised floats ---------------------------------------------------------------------------

static bool expands_normalized(const Lowering *l, uint32_t count) {
  return target_lacks(l, TARGET_LACKS_NORMALIZED_PACKING) ||
         (count == 4 && has_workaround(l, UMBER_WORKAROUND_EXPAND_4X8_NORM));
}

// The field that stands for 1.
static double full_scale(uint32_t count, bool is_signed) {
  return (1U << (32 / count - is_signed)) - 1;
}

// WGSL rounds halves up, and other languages either way. So they are given whole steps.
IrValue lower_pack_normalized(Lowering *l, const BuiltinCall *call) {
  IrValue value = call->args[0];
  IrTypeId type = type_id_of(l, value);
  uint32_t count = type_of(l, value)->width;
  bool is_signed = call->op == IR_PACK_SNORM, expands = expands_normalized(l, count);
  double scale = full_scale(count, is_signed);
  if (expands)
    value = emit_clamp(l, value, constant_float(l, type, is_signed ? -1 : 0),
                       constant_float(l, type, 1));
  IrValue scaled = emit_with_float(l, IR_MULTIPLY, value, scale);
  IrValue steps = emit_unary(l, IR_FLOOR, type, emit_with_float(l, IR_ADD, scaled, 0.5));
  if (expands)
    return pack_fields(l, emit_unary(l, IR_CONVERT, ir_vector_type(SCALAR_I32, count), steps));
  return emit_unary(l, call->op, IR_U32, emit_with_float(l, IR_MULTIPLY, steps, 1 / scale));
}

IrValue lower_unpack_normalized(Lowering *l, const BuiltinCall *call) {
  uint32_t count = ir_type(&l->ir, call->result)->width;
  if (!expands_normalized(l, count)) return lower_plainly(l, call);
  bool is_signed = call->op == IR_UNPACK_SNORM;
  IrValue fields = unpack_fields(l, call->args[0], is_signed ? SCALAR_I32 : SCALAR_U32, count);
  IrValue steps = emit_unary(l, IR_CONVERT, call->result, fields);
  IrValue value = emit_with_float(l, IR_DIVIDE, steps, full_scale(count, is_signed));
  return is_signed ? emit_max(l, value, constant_float(l, call->result, -1)) : value;
}
