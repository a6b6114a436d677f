// The IR's type for each of the module's, made when it is first needed.

#include "lower/emit.h"

IrTypeId add_type(Lowering *l, const IrType *type) {
  const IrType *copy = arena_copy(l->arena, type, sizeof *type);
  ARRAY_PUSH(l->arena, &l->ir.types, copy);
  return (IrTypeId){ir_types_end(&l->ir) - 1};
}

void check_type_size(Lowering *l, uint32_t size) {
  if (size > l->context->limits[UMBER_LIMIT_TYPE_SIZE])
    context_exceed(l->context, UMBER_LIMIT_TYPE_SIZE, l->emitter.span);
}

IrTypeId array_of(Lowering *l, IrTypeId element, uint32_t count) {
  uint32_t *known = map_at(l->arena, &l->types.arrays, key_pair(element.index, count));
  if (*known) return (IrTypeId){*known};
  const IrType *part = ir_type(&l->ir, element);
  uint32_t stride = (uint32_t)round_up(part->size, part->align);
  IrTypeId id =
      add_type(l, &(IrType){IR_TYPE_ARRAY, .element = element, .count = count,
                            .size = stride * MAX(count, 1), .align = part->align, .stride = stride,
                            .has_f16 = part->has_f16, .has_atomic = part->has_atomic,
                            .has_matrix = part->has_matrix, .depth = (uint16_t)(part->depth + 1),
                            .is_runtime_sized = count == 0});
  *known = id.index;
  return id;
}

static const IrMember *lower_members(Lowering *l, const Type *type) {
  IrMember *members = arena_array(l->arena, type->count, sizeof *members);
  for (uint32_t i = 0; i < type->count; i++) {
    const Member *member = &type->members[i];
    members[i] = (IrMember){name_text(l->context->names, member->name),
                            lower_stored_type(l, member->type), member->offset};
  }
  return members;
}

static IrTypeId lower_new_type(Lowering *l, const Type *type) {
  if (type->kind == TYPE_ARRAY)
    return array_of(l, lower_stored_type(l, type->element), type->count);
  IrType lowered = {.size = type->size,
                    .align = type->align,
                    .has_f16 = type->flags & TYPE_HAS_F16,
                    .has_atomic = type->flags & TYPE_HAS_ATOMIC,
                    .has_matrix = type->flags & TYPE_HAS_MATRIX,
                    .is_runtime_sized = type->flags & TYPE_HAS_RUNTIME_SIZE};
  if (type->kind == TYPE_ATOMIC) {
    lowered.kind = IR_TYPE_ATOMIC;
    lowered.scalar = type->scalar;
    lowered.element = lower_stored_type(l, type->element);
  } else {
    lowered.kind = IR_TYPE_STRUCT;
    lowered.count = type->count;
    lowered.depth = type->depth;
    lowered.name = name_text(l->context->names, type->name);
    lowered.members = lower_members(l, type);
  }
  return add_type(l, &lowered);
}

IrTypeId lower_stored_type(Lowering *l, TypeId id) {
  if (id.index < IR_FIXED_TYPE_COUNT) return (IrTypeId){id.index};
  IrTypeId lowered = {map_get(&l->types.lowered, id.index)};
  if (lowered.index) return lowered;
  lowered = lower_new_type(l, module_type(l->module, id));
  map_set(l->arena, &l->types.lowered, id.index, lowered.index);
  return lowered;
}
