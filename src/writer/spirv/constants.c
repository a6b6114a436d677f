// Constants, each declared once. Floats are told apart by their bits, so -0 is not 0.

#include "writer/spirv/core.h"

static Id add_constant(Writer *w, SpvOp op, TypeId type, const uint32_t *operands, uint32_t count) {
  Id result_type = type_id(w, type);
  uint32_t *words = add_instruction(w, &w->globals, op, count + 2);
  words[0] = result_type;
  words[1] = new_id(w);
  for (uint32_t i = 0; i < count; i++) words[i + 2] = operands[i];
  return words[1];
}

// A scalar, or a vector with these bits in every component.
static Id constant_bits(Writer *w, TypeId id, uint32_t bits) {
  Id known = recall(w, id.index, bits);
  if (known) return known;
  const Type *type = &fixed_types[id.index];
  if (type->kind == TYPE_VECTOR && bits == 0) {
    known = add_constant(w, SpvOpConstantNull, id, NULL, 0);
  } else if (type->kind == TYPE_VECTOR) {
    Id part = constant_bits(w, type->element, bits);
    known =
        add_constant(w, SpvOpConstantComposite, id, (Id[]){part, part, part, part}, type->width);
  } else if (type->scalar == SCALAR_BOOL) {
    known = add_constant(w, bits ? SpvOpConstantTrue : SpvOpConstantFalse, id, NULL, 0);
  } else {
    known = add_constant(w, SpvOpConstant, id, &bits, 1);
  }
  return remember(w, id.index, bits, known);
}

static uint32_t scalar_bits(Scalar value, ScalarKind kind) {
  if (kind == SCALAR_F32) return f32_to_bits(value.f);
  return kind == SCALAR_F16 ? f16_to_bits(value.f) : (uint32_t)value.i;
}

Id constant_u32(Writer *w, uint32_t value) {
  if (value >= COUNT_OF(w->core->small_numbers)) return constant_bits(w, U32_TYPE, value);
  Id *known = &w->core->small_numbers[value];
  if (!*known) *known = constant_bits(w, U32_TYPE, value);
  return *known;
}

Id constant_int(Writer *w, TypeId type, int64_t value) {
  return constant_bits(w, type, (uint32_t)value);
}

Id constant_float(Writer *w, TypeId type, double value) {
  return constant_bits(w, type, scalar_bits((Scalar){.f = value}, fixed_types[type.index].scalar));
}

Id constant_zero(Writer *w, TypeId type) {
  if (type.index < FIRST_MATRIX_TYPE) return constant_bits(w, type, 0);
  Id known = recall(w, KNOWN_ZERO, type.index);
  return known ? known
               : remember(w, KNOWN_ZERO, type.index,
                          add_constant(w, SpvOpConstantNull, type, NULL, 0));
}

static Id add_numeric(Writer *w, TypeId id, const Scalar *scalars) {
  const Type *type = &fixed_types[id.index];
  uint32_t same = 1;
  while (same < type->width && scalars[same].i == scalars[0].i) same++;
  if (same == type->width && !type->columns)
    return constant_bits(w, id, scalar_bits(scalars[0], type->scalar));
  Id parts[4];
  for (uint32_t i = 0; i < type->count; i++)
    parts[i] = add_numeric(w, type->element, scalars + i * (type->columns ? type->width : 1));
  return add_constant(w, SpvOpConstantComposite, id, parts, type->count);
}

static Id add_aggregate(Writer *w, Value value) {
  if (value.count == 0) return constant_zero(w, value.type);
  Id *parts = arena_array(w->arena, value.count, sizeof *parts);
  for (uint32_t i = 0; i < value.count; i++) parts[i] = constant_id(w, value.parts[i]);
  Id id = add_constant(w, SpvOpConstantComposite, value.type, parts, value.count);
  arena_release(w->arena, parts, value.count * sizeof *parts);
  return id;
}

Id constant_id(Writer *w, ValueId id) {
  Value value = value_get(&w->module->values, id);
  const Type *type = module_type(w->module, value.type);
  if (type->kind == TYPE_SCALAR)
    return constant_bits(w, value.type, scalar_bits(value.scalars[0], type->scalar));
  Id known = recall(w, KNOWN_CONSTANT, id.index);
  if (known) return known;
  known = type->width ? add_numeric(w, value.type, value.scalars) : add_aggregate(w, value);
  return remember(w, KNOWN_CONSTANT, id.index, known);
}
