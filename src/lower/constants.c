// Constants, each added once. Floats are told apart by their bits, so -0 is not 0.

#include "lower/emit.h"

static IrValue intern(Lowering *l, IrOp op, IrTypeId type, uint32_t bits) {
  uint32_t *known = map_at(l->arena, &l->constants.by_bits, key_pair(type.index, bits));
  if (!*known) *known = emit(l, op, type, bits, NULL, 0).index;
  return (IrValue){*known};
}

static uint32_t scalar_bits(Scalar value, ScalarKind kind) {
  if (kind == SCALAR_F32) return f32_to_bits(value.f);
  return kind == SCALAR_F16 ? f16_to_bits(value.f) : (uint32_t)value.i;
}

IrValue constant_int(Lowering *l, IrTypeId type, int64_t value) {
  return intern(l, IR_CONSTANT, type, (uint32_t)value);
}

IrValue constant_float(Lowering *l, IrTypeId type, double value) {
  ScalarKind kind = ir_type(&l->ir, type)->scalar;
  return intern(l, IR_CONSTANT, type, scalar_bits((Scalar){.f = round_float(value, kind)}, kind));
}

IrValue constant_u32(Lowering *l, uint32_t value) {
  if (value >= COUNT_OF(l->constants.small_numbers)) return constant_int(l, IR_U32, value);
  IrValue *known = &l->constants.small_numbers[value];
  if (!known->index) *known = constant_int(l, IR_U32, value);
  return *known;
}

IrValue constant_zero(Lowering *l, IrTypeId type) {
  return intern(l, ir_is_scalar_or_vector(ir_type(&l->ir, type)) ? IR_CONSTANT : IR_ZERO, type, 0);
}

IrValue constant_ints(Lowering *l, IrTypeId type, const uint32_t *components) {
  const IrType *vector = ir_type(&l->ir, type);
  IrValue parts[4];
  for (uint32_t i = 0; i < vector->width; i++)
    parts[i] = constant_int(l, vector->element, components[i]);
  return emit(l, IR_COMPOSITE, type, 0, parts, vector->width);
}

// A scalar, a vector or a matrix.
static IrValue lower_numbers(Lowering *l, IrTypeId id, const Scalar *scalars) {
  const IrType *type = ir_type(&l->ir, id);
  uint32_t same = 1;
  while (same < type->width && scalars[same].i == scalars[0].i) same++;
  if (same == type->width && !type->columns)
    return intern(l, IR_CONSTANT, id, scalar_bits(scalars[0], type->scalar));

  uint32_t scalars_per_part = type->columns ? type->width : 1;
  IrValue parts[4];
  for (uint32_t i = 0; i < type->count; i++)
    parts[i] = lower_numbers(l, type->element, scalars + i * scalars_per_part);
  return emit(l, IR_COMPOSITE, id, 0, parts, type->count);
}

static IrValue lower_composite(Lowering *l, ValueId id, Value value) {
  IrTypeId type = lower_type(l, value.type);
  if (value_is_zero(&l->module->values, id)) return constant_zero(l, type);
  if (ir_is_fixed_type(type)) return lower_numbers(l, type, value.scalars);
  uint32_t base = stack_height(l);
  for (uint32_t i = 0; i < value.count; i++) push_operand(l, lower_constant(l, value.parts[i]));
  return emit_pushed(l, IR_COMPOSITE, type, 0, base);
}

OUT_OF_LINE static IrValue find_or_add_constant(Lowering *l, ValueId id) {
  Value value = value_get(&l->module->values, id);
  const Type *type = module_type(l->module, value.type);
  if (type->kind == TYPE_SCALAR)
    return intern(l, IR_CONSTANT, lower_type(l, value.type),
                  scalar_bits(value.scalars[0], type->scalar));
  IrValue constant = {map_get(&l->constants.by_value, id.index)};
  if (constant.index) return constant;
  constant = lower_composite(l, id, value);
  map_set(l->arena, &l->constants.by_value, id.index, constant.index);
  return constant;
}

IrValue lower_constant(Lowering *l, ValueId id) {
  RecentConstant *recent = &l->constants.recent[id.index % COUNT_OF(l->constants.recent)];
  if (recent->id.index != id.index) *recent = (RecentConstant){id, find_or_add_constant(l, id)};
  return recent->value;
}
