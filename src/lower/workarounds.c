#include "lower/workarounds.h"

#include "lower/arithmetic.h"

IrValue emit_by_component(Lowering *l, IrOp op, const IrValue *operands, uint32_t count) {
  IrTypeId type = type_id_of(l, operands[0]);
  const IrType *vector = ir_type(&l->ir, type);
  if (vector->kind == IR_TYPE_SCALAR) return emit(l, op, type, 0, operands, count);
  IrValue results[4];
  for (uint32_t i = 0; i < vector->width; i++) {
    IrValue components[3];
    for (uint32_t j = 0; j < count; j++) components[j] = emit_extract(l, operands[j], i);
    results[i] = emit(l, op, vector->element, 0, components, count);
  }
  return emit(l, IR_CONSTRUCT, type, 0, results, vector->width);
}

IrValue change_sign_bit(Lowering *l, IrOp op, IrValue value) {
  const uint32_t sign_bit = UINT32_C(1) << 31;
  IrTypeId wide = with_scalar(l, value, SCALAR_F32);
  IrValue bits = emit_unsigned(l, lower_conversion(l, wide, value));
  bits = op == IR_NEGATE ? emit_with_int(l, IR_XOR, bits, sign_bit)
                         : emit_with_int(l, IR_AND, bits, sign_bit - 1);
  IrTypeId type = type_id_of(l, value);
  return lower_conversion(l, type, emit_bitcast(l, wide, bits));
}

static bool is_zero(const Lowering *l, IrValue value) {
  return ir_op(&l->ir, value) == IR_CONSTANT && ir_at(&l->ir, value)->literal == 0;
}

void avoid_comparing_with_zero(Lowering *l, IrOp *op, IrValue *left, IrValue *right) {
  bool is_equality = *op == IR_EQUAL || *op == IR_NOT_EQUAL;
  if (!is_equality || type_of(l, *left)->scalar != SCALAR_U32) return;
  if (is_zero(l, *left))
    *left = *right;
  else if (!is_zero(l, *right))
    return;
  *right = constant_int(l, type_id_of(l, *left), 1);
  *op = *op == IR_EQUAL ? IR_LESS : IR_GREATER_EQUAL;
}

// --- Comparing by a gather -----------------------------------------------------------------------

static IrValue emit_floor(Lowering *l, IrValue value) {
  return emit_unary(l, IR_FLOOR, type_id_of(l, value), value);
}

// In texels, from the centre of the first.
static IrValue texel_position(Lowering *l, IrValue coords, IrValue size) {
  return emit_with_float(l, IR_SUBTRACT, emit_binary(l, IR_MULTIPLY, coords, size), 0.5);
}

IrValue bilinear_weights_2d(Lowering *l, IrValue *coords, IrValue size) {
  IrValue position = texel_position(l, *coords, size);
  IrValue first = emit_floor(l, position);
  *coords = emit_binary(l, IR_DIVIDE, emit_with_float(l, IR_ADD, first, 1), size);
  return emit_binary(l, IR_SUBTRACT, position, first);
}

// Vulkan's "Cube Map Face Selection": the place on the face, from -1 to 1.
static IrValue place_on_face(Lowering *l, IrValue direction) {
  IrTypeId pair = ir_vector_type(SCALAR_F32, 2);
  IrValue extent = emit_abs(l, direction);
  IrValue at[3], reach[3], scaled_by_axis[3][3];
  for (uint32_t axis = 0; axis < 3; axis++) {
    at[axis] = emit_extract(l, direction, axis);
    reach[axis] = emit_extract(l, extent, axis);
  }
  // For each major axis: which component gives s and t, and with what sign on the positive face.
  // One of the two changes sign on the negative face, so it is divided by the signed coordinate.
  static const struct {
    uint8_t component;
    int8_t sign;
    bool flips;
  } faces[3][2] = {{{2, -1, true}, {1, -1, false}},
                   {{0, 1, false}, {2, 1, true}},
                   {{0, 1, true}, {1, -1, false}}};
  IrValue on_face[3];
  for (uint32_t axis = 0; axis < 3; axis++) {
    for (uint32_t i = 0; i < 2; i++) {
      IrValue along =
          emit_with_float(l, IR_MULTIPLY, at[faces[axis][i].component], faces[axis][i].sign);
      scaled_by_axis[axis][i] =
          emit_binary(l, IR_DIVIDE, along, faces[axis][i].flips ? at[axis] : reach[axis]);
    }
    on_face[axis] = emit(l, IR_CONSTRUCT, pair, 0, scaled_by_axis[axis], 2);
  }
  IrValue y_beats_x = emit_compare(l, IR_GREATER_EQUAL, reach[1], reach[0]);
  IrValue x_or_y = emit_select(l, y_beats_x, on_face[1], on_face[0]);
  IrValue z_wins = emit_compare(l, IR_GREATER_EQUAL, reach[2], emit_max(l, reach[0], reach[1]));
  return emit_select(l, z_wins, on_face[2], x_or_y);
}

IrValue bilinear_weights_cube(Lowering *l, IrValue coords, IrValue size) {
  IrValue halved = emit_with_float(l, IR_MULTIPLY, place_on_face(l, coords), 0.5);
  IrValue position = texel_position(l, emit_with_float(l, IR_ADD, halved, 0.5), size);
  return emit_binary(l, IR_SUBTRACT, position, emit_floor(l, position));
}

// A gather gives (left, bottom), (right, bottom), (right, top) and (left, top).
IrValue filter_gathered(Lowering *l, IrValue texels, IrValue weights) {
  enum { WX = 3 | 0 << 2, ZY = 2 | 1 << 2, XX = 0 };
  IrValue left = emit_swizzle(l, texels, 2, WX);
  IrValue right = emit_swizzle(l, texels, 2, ZY);
  IrValue across = emit_swizzle(l, weights, 2, XX);
  IrValue rows = emit(l, IR_MIX, type_id_of(l, left), 0, OPERANDS(left, right, across));
  IrValue top = emit_extract(l, rows, 0);
  IrValue bottom = emit_extract(l, rows, 1);
  IrValue down = emit_extract(l, weights, 1);
  return emit(l, IR_MIX, IR_F32, 0, OPERANDS(top, bottom, down));
}
