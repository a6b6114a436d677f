// Interns constants. A value never changes, and its parts are values too, so equal parts are stored
// once and a constant that doubles at each level stays small.

#include "resolver/values.h"

void values_init(Values *values, Arena *arena, uint32_t expected) {
  *values = (Values){.arena = arena};
  ARRAY_RESERVE(arena, &values->all, expected + 1);
  ARRAY_PUSH(arena, &values->all, (Value){0});
  interner_reserve(arena, &values->interner, expected);
}

static bool holds_scalars(TypeId type) { return type.index < FIXED_TYPE_COUNT; }

static uint32_t scalar_count(TypeId id) {
  const Type *type = &fixed_types[id.index];
  return type->width * MAX(type->columns, 1U);
}

// `size` is that of all the scalars or parts.
static IN_LINE ValueId add_value(Values *values, Value value, size_t size, uint32_t hash) {
  void *copy = arena_alloc(values->arena, size);
  value.scalars = size ? memcpy(copy, value.scalars, size) : copy;
  ARRAY_PUSH(values->arena, &values->all, value);
  interner_add(values->arena, &values->interner, hash, values->all.count - 1);
  return (ValueId){values->all.count - 1};
}

static ValueId intern(Values *values, Value value, size_t size, uint32_t hash) {
  Probe probe = interner_probe(hash);
  for (uint32_t index; (index = interner_next(&values->interner, &probe));) {
    const Value *found = &values->all.items[index];
    if (!same_type(found->type, value.type) || found->count != value.count) continue;
    if (size == 0 || memcmp(found->scalars, value.scalars, size) == 0) return (ValueId){index};
  }
  return add_value(values, value, size, hash);
}

OUT_OF_LINE static ValueId add_scalar(Values *values, TypeId type, Scalar scalar, uint32_t hash) {
  return add_value(values, (Value){type, 1, .scalars = &scalar}, sizeof scalar, hash);
}

// Most values are scalars, and these need no loop and no call to be found.
ValueId value_of_scalar(Values *values, ScalarKind kind, Scalar scalar) {
  TypeId type = scalar_type(kind);
  uint32_t hash = hash_finish(hash_mix(key_pair(kind, 0), (uint64_t)scalar.i));
  Probe probe = interner_probe(hash);
  for (uint32_t index; (index = interner_next(&values->interner, &probe));) {
    const Value *found = &values->all.items[index];
    if (same_type(found->type, type) && found->scalars->i == scalar.i) return (ValueId){index};
  }
  return add_scalar(values, type, scalar, hash);
}

ValueId value_of_scalars(Values *values, TypeId type, const Scalar *scalars) {
  if (fixed_types[type.index].kind == TYPE_SCALAR)
    return value_of_scalar(values, fixed_types[type.index].scalar, scalars[0]);
  Value value = {type, scalar_count(type), .scalars = scalars};
  uint64_t hash = hash_mix(0, type.index);
  for (uint32_t i = 0; i < value.count; i++) hash = hash_mix(hash, (uint64_t)scalars[i].i);
  return intern(values, value, value.count * sizeof(Scalar), hash_finish(hash));
}

ValueId value_of_parts(Values *values, TypeId type, const ValueId *parts, uint32_t count) {
  uint32_t zeros = 0;
  while (zeros < count && value_is_zero(values, parts[zeros])) zeros++;
  Value value = {type, zeros == count ? 0 : count, .parts = parts};
  uint64_t hash = hash_mix(0, type.index);
  for (uint32_t i = 0; i < value.count; i++) hash = hash_mix(hash, parts[i].index);
  return intern(values, value, value.count * sizeof(ValueId), hash_finish(hash));
}

ValueId value_zero(Values *values, TypeId type) {
  static const Scalar zeros[MAX_SCALARS];
  if (holds_scalars(type)) return value_of_scalars(values, type, zeros);
  return value_of_parts(values, type, NULL, 0);
}

bool value_is_zero(const Values *values, ValueId id) {
  Value value = value_get(values, id);
  if (!holds_scalars(value.type)) return value.count == 0;
  for (uint32_t i = 0; i < value.count; i++)
    if (value.scalars[i].i) return false;
  return true;
}

ValueId value_part(Values *values, const Types *types, ValueId id, uint32_t index) {
  Value value = value_get(values, id);
  TypeId part = type_part(type_get(types, value.type), index);
  if (holds_scalars(value.type))
    return value_of_scalars(values, part, value.scalars + index * scalar_count(part));
  return value.count ? value.parts[index] : value_zero(values, part);
}
