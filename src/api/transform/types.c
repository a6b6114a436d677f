// The types and constant values of nodes.

#include "api/transform/handles.h"

// --- Types ---------------------------------------------------------------------------------------

static uint64_t count_scalars(const umber_transform *t, const Type *type) {
  if (type->kind == TYPE_SCALAR) return 1;
  if (type->kind != TYPE_STRUCT) return type->count * t->types[type->element.index].scalar_count;
  uint64_t count = 0;
  for (uint32_t i = 0; i < type->count; i++)
    count += t->types[type->members[i].type.index].scalar_count;
  return count;
}

static umber_wgsl_type show(umber_transform *t, TypeId id) {
  static const umber_wgsl_type_kind kinds[] = {
      [TYPE_SCALAR] = UMBER_WGSL_SCALAR,
      [TYPE_VECTOR] = UMBER_WGSL_VECTOR,
      [TYPE_MATRIX] = UMBER_WGSL_MATRIX,
      [TYPE_ATOMIC] = UMBER_WGSL_ATOMIC,
      [TYPE_ARRAY] = UMBER_WGSL_ARRAY,
      [TYPE_STRUCT] = UMBER_WGSL_STRUCT,
      [TYPE_BUFFER] = UMBER_WGSL_BUFFER,
      [TYPE_POINTER] = UMBER_WGSL_POINTER,
      [TYPE_SAMPLER] = UMBER_WGSL_SAMPLER,
      [TYPE_TEXTURE] = UMBER_WGSL_TEXTURE,
      [TYPE_BINDING_ARRAY] = UMBER_WGSL_BINDING_ARRAY,
  };
  static const umber_scalar scalars[] = {
      [SCALAR_BOOL] = UMBER_SCALAR_BOOL, [SCALAR_ABSTRACT_INT] = UMBER_SCALAR_I32,
      [SCALAR_I32] = UMBER_SCALAR_I32,   [SCALAR_U32] = UMBER_SCALAR_U32,
      [SCALAR_F32] = UMBER_SCALAR_F32,   [SCALAR_ABSTRACT_FLOAT] = UMBER_SCALAR_F32,
      [SCALAR_F16] = UMBER_SCALAR_F16,
  };
  const Module *module = t->plan.module;
  const Type *type = module_type(module, id);
  umber_wgsl_type shown = {kinds[type->kind], umber_str(show_type(&t->context, &module->types, id)),
                           .is_abstract = type->flags & TYPE_IS_ABSTRACT};
  if (type_is_made_of_scalars(type) || type->kind == TYPE_ATOMIC)
    shown.scalar = scalars[type->scalar];
  if (type->kind != TYPE_SCALAR) shown.count = type->count;
  if (type->kind == TYPE_STRUCT)
    shown.declaration = node_of_decl(&t->plan.tree, type->decl);
  else if (type->kind != TYPE_SCALAR && type->element.index)
    shown.element = &t->types[type->element.index].shown;
  if (!type_is_pointer_or_handle(type) && !shown.is_abstract) {
    shown.size = type->size;
    shown.alignment = type->align;
  }
  return shown;
}

// A type comes after those that it is made of.
void index_types(umber_transform *t) {
  const Types *types = &t->plan.module->types;
  t->types = NEW(&t->context.kept, ShownType, types_end(types));
  for (TypeId id = {FIRST_VECTOR_TYPE}; id.index < types_end(types); id.index++)
    t->types[id.index] = (ShownType){show(t, id), count_scalars(t, type_get(types, id))};
}

const umber_wgsl_type *umber_node_type(const umber_node *node) {
  if (!node) return NULL;
  const umber_transform *t = transform_of(node);
  TypeId type = NO_TYPE;
  if (node->id.array == IN_DECLS) type = t->plan.module->decls[node->id.index].type;
  if (node->id.array == IN_EXPRS) type = t->plan.module->exprs[node->id.index].type;
  return type.index >= FIRST_VECTOR_TYPE ? &t->types[type.index].shown : NULL;
}

// --- Values --------------------------------------------------------------------------------------

typedef struct {
  bool exists, is_float;
  Scalar value;
} Number;

// The part of an array or a struct that holds a scalar. `index` then counts from that part's start.
static uint32_t part_holding(const umber_transform *t, const Type *type, uint64_t *index) {
  if (type->kind == TYPE_ARRAY) {
    uint64_t each = t->types[type->element.index].scalar_count;
    uint32_t element = (uint32_t)(*index / each);
    *index %= each;
    return element;
  }
  uint32_t member = 0;
  for (; *index >= t->types[type_part(type, member).index].scalar_count; member++)
    *index -= t->types[type_part(type, member).index].scalar_count;
  return member;
}

static Number find_number(const Node *node, uint64_t index) {
  if (!node) return (Number){0};
  const umber_transform *t = transform_of(node);
  const Module *module = t->plan.module;
  ValueId id = NO_VALUE;
  if (node->kind == UMBER_NODE_CONST) id = module->decls[node->id.index].value;
  if (node->id.array == IN_EXPRS) id = module->exprs[node->id.index].value;
  if (!id.index) return (Number){0};

  Value value = value_get(&module->values, id);
  if (index >= t->types[value.type.index].scalar_count) return (Number){0};
  const Type *type = module_type(module, value.type);
  while (type_is_array_or_struct(type)) {
    uint32_t part = part_holding(t, type, &index);
    if (value.count) value = value_get(&module->values, value.parts[part]); // Or it is all zero.
    type = module_type(module, type_part(type, part));
  }
  return (Number){true, scalar_is_float(type->scalar),
                  value.count ? value.scalars[index] : (Scalar){0}};
}

bool umber_node_integer(const umber_node *node, size_t index, int64_t *value) {
  Number number = find_number(node, index);
  if (!number.exists || number.is_float) return false;
  if (value) *value = number.value.i;
  return true;
}

bool umber_node_number(const umber_node *node, size_t index, double *value) {
  Number number = find_number(node, index);
  if (number.exists && value) *value = number.is_float ? number.value.f : (double)number.value.i;
  return number.exists;
}
