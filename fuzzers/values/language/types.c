#include "language/types.h"

#include <assert.h>
#include <string.h>

static const char *const scalar_names[] = {
    [BOOL] = "bool", [I32] = "i32", [U32] = "u32", [F32] = "f32", [F16] = "f16"};

static Type *add_type(Types *types, Type type, char *name) {
  assert(types->count < MAX_TYPES);
  Type *added = pool_array(types->pool, 1, sizeof *added);
  *added = type;
  added->id = types->count;
  added->name = pool_adopt(types->pool, name);
  types->all[types->count++] = added;
  return added;
}

static const Type *intern(Types *types, Type type, char *name) {
  for (uint32_t i = 0; i < types->count; i++) {
    if (strcmp(types->all[i]->name, name) != 0) continue;
    pool_adopt(types->pool, name);
    return types->all[i];
  }
  return add_type(types, type, name);
}

static Type sequence(TypeKind kind, const Type *element, uint32_t count) {
  uint32_t stride = round_up(element->align, element->size);
  uint32_t scalar_count = count * element->scalar_count;
  return (Type){.kind = kind,
                .scalar = element->scalar,
                .element = element,
                .count = count,
                .size = count * stride,
                .align = element->align,
                .stride = stride,
                .scalar_count = scalar_count,
                .is_value = element->is_value && scalar_count <= MAX_SCALARS,
                .has_bool = element->has_bool};
}

const Type *scalar_type(Types *types, Scalar scalar) {
  uint32_t size = scalar == F16 ? 2 : 4;
  Type type = {.kind = TYPE_SCALAR,
               .scalar = scalar,
               .size = size,
               .align = size,
               .scalar_count = 1,
               .is_value = true,
               .has_bool = scalar == BOOL};
  return intern(types, type, new_text("%s", scalar_names[scalar]));
}

const Type *vector_type(Types *types, Scalar scalar, uint32_t width) {
  const Type *component = scalar_type(types, scalar);
  if (width == 1) return component;
  Type type = sequence(TYPE_VECTOR, component, width);
  type.align = component->size * (width == 2 ? 2 : 4);
  return intern(types, type, new_text("vec%u<%s>", width, component->name));
}

const Type *matrix_type(Types *types, Scalar scalar, uint32_t columns, uint32_t rows) {
  Type type = sequence(TYPE_MATRIX, vector_type(types, scalar, rows), columns);
  return intern(types, type, new_text("mat%ux%u<%s>", columns, rows, scalar_names[scalar]));
}

const Type *atomic_type(Types *types, Scalar scalar) {
  Type type = sequence(TYPE_ATOMIC, scalar_type(types, scalar), 1);
  type.is_value = false;
  return intern(types, type, new_text("atomic<%s>", scalar_names[scalar]));
}

const Type *array_type(Types *types, const Type *element, uint32_t count) {
  Type type = sequence(TYPE_ARRAY, element, count);
  return intern(types, type, new_text("array<%s, %u>", element->name, count));
}

Type *runtime_array_type(Types *types, const Type *element) {
  Type type = sequence(TYPE_ARRAY, element, 1);
  type.is_value = false;
  type.is_runtime_sized = true;
  return add_type(types, type, new_text("array<%s>", element->name));
}

const Type *override_array_type(Types *types, const Type *element, uint32_t count,
                                const char *override) {
  Type type = sequence(TYPE_ARRAY, element, count);
  type.is_value = false;
  return add_type(types, type, new_text("array<%s, %s>", element->name, override));
}

const Type *struct_type(Types *types, const Member *members, uint32_t count) {
  Type type = {.kind = TYPE_STRUCT, .count = count, .is_value = true};
  uint32_t end = 0;
  for (uint32_t i = 0; i < count; i++) {
    Member member = members[i];
    uint32_t align = member.align ? member.align : member.type->align;
    member.offset = round_up(align, end);
    end = member.offset + (member.size ? member.size : member.type->size);
    type.members[i] = member;
    if (type.align < align) type.align = align;
    type.scalar_count += member.type->scalar_count;
    type.is_value &= member.type->is_value;
    type.has_bool |= member.type->has_bool;
  }
  type.size = round_up(type.align, end);
  type.is_value &= type.scalar_count <= MAX_SCALARS;
  return add_type(types, type, new_text("S%u", types->count));
}

const Type *part_type(const Type *type, uint32_t index) {
  return type->kind == TYPE_STRUCT ? type->members[index].type : type->element;
}

uint32_t part_offset(const Type *type, uint32_t index) {
  return type->kind == TYPE_STRUCT ? type->members[index].offset : index * type->stride;
}
