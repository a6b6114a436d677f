// The guarantee that a buffer has WGSL's "Memory Layout". Where the target cannot declare a type
// with that layout, the variable is untyped: it is declared as plain words or bytes, and untyped.c
// works out the offsets.

#include "lower/memory.h"

// --- The cost of moving a value part by part -----------------------------------------------------

bool is_worth_a_loop(const Type *type) {
  enum { MOST_UNROLLED = 8, LARGEST_UNROLLED = 256 };
  return type->kind == TYPE_ARRAY && type->count > 1 &&
         (type->count > MOST_UNROLLED || type->size > LARGEST_UNROLLED);
}

static uint64_t count_parts(Lowering *l, const Type *type) {
  if (type->kind == TYPE_ARRAY)
    return (uint64_t)unrolled_part_count(l, type->element) *
           (is_worth_a_loop(type) ? 1 : MAX(type->count, 1));
  uint64_t count = 0;
  for (uint32_t i = 0; i < type->count; i++) count += unrolled_part_count(l, type->members[i].type);
  return count;
}

uint32_t unrolled_part_count(Lowering *l, TypeId id) {
  const Type *type = module_type(l->module, id);
  if (type->kind != TYPE_ARRAY && type->kind != TYPE_STRUCT) return 1;
  uint32_t count = map_get(&l->layouts.part_counts, id.index);
  if (count) return count;
  uint64_t with_itself = count_parts(l, type) + 1;
  count = (uint32_t)MIN(with_itself, UINT32_MAX);
  map_set(l->arena, &l->layouts.part_counts, id.index, count);
  return count;
}

bool has_too_many_parts(Lowering *l, TypeId id) {
  // Real shaders stay well below the first, or are wide and flat, which the second allows for.
  enum { ALWAYS_FINE = 1024, PARTS_PER_MEMBER = 8 };
  const Type *type = module_type(l->module, id);
  while (type->kind == TYPE_ARRAY) type = module_type(l->module, type->element);
  if (type->kind != TYPE_STRUCT) return false;
  return unrolled_part_count(l, id) > ALWAYS_FINE + PARTS_PER_MEMBER * type->count;
}

// --- std140 --------------------------------------------------------------------------------------

static bool fits_std140(Lowering *l, TypeId id);

// There, every matrix column, array element and struct starts on 16 bytes, and has them to itself.
static bool members_fit_std140(Lowering *l, const Type *type) {
  for (uint32_t i = 0; i < type->count; i++) {
    const Member *member = &type->members[i];
    const Type *part = module_type(l->module, member->type);
    if (type_is_scalar_or_vector(part)) continue;
    if (member->offset % 16 || !fits_std140(l, member->type)) return false;
    bool is_last = i + 1 == type->count;
    if (!is_last && member[1].offset - member->offset < round_up(part->size, 16)) return false;
  }
  return true;
}

static bool fits_std140(Lowering *l, TypeId id) {
  enum { FITS = 1, DOES_NOT_FIT };
  const Type *type = module_type(l->module, id);
  if (type_is_scalar_or_vector(type)) return true;
  if (type->kind != TYPE_STRUCT) return type->stride % 16 == 0 && fits_std140(l, type->element);
  uint32_t verdict = map_get(&l->layouts.std140_fits, id.index);
  if (!verdict) {
    verdict = members_fit_std140(l, type) ? FITS : DOES_NOT_FIT;
    map_set(l->arena, &l->layouts.std140_fits, id.index, verdict);
  }
  return verdict == FITS;
}

// --- The form of a variable ----------------------------------------------------------------------

static TargetMemoryForm wanted_form(const Lowering *l, AddressSpace space) {
  switch (space) {
  case SPACE_STORAGE: return l->target->memory.storage;
  case SPACE_UNIFORM: return l->target->memory.uniform;
  case SPACE_IMMEDIATE: return l->target->memory.immediate;
  default: return TARGET_TYPED;
  }
}

static bool can_be_typed(Lowering *l, DeclId variable, TargetMemoryForm wanted) {
  const DeclInfo *info = decl_info(l->module, variable);
  const Type *type = module_type(l->module, info->type);
  if (type->kind == TYPE_BUFFER || host_bytes_in(l, variable)) return false;
  if (info->space == SPACE_PRIVATE || info->space == SPACE_WORKGROUP) return true;
  // One function for each type can copy an untyped value, since it takes an offset. Atomics keep
  // their types, which tell the signed operations from the unsigned.
  if (has_too_many_parts(l, info->type) && !(type->flags & TYPE_HAS_ATOMIC)) return false;
  if (wanted == TARGET_TYPED_IF_32_BIT) return !(type->flags & TYPE_HAS_F16);
  return wanted == TARGET_TYPED || fits_std140(l, info->type);
}

TargetMemoryForm choose_memory_form(Lowering *l, DeclId variable) {
  const DeclInfo *info = decl_info(l->module, variable);
  TargetMemoryForm wanted = wanted_form(l, info->space);
  if (wanted == TARGET_WORDS || wanted == TARGET_ROWS || wanted == TARGET_BYTES) return wanted;
  bool is_uniform = info->space == SPACE_UNIFORM;
  if (!can_be_typed(l, variable, wanted)) return is_uniform ? TARGET_ROWS : TARGET_WORDS;
  if (is_uniform && l->target->memory.needs_feature_beyond_std140 && !fits_std140(l, info->type))
    l->ir.needs |= IR_NEEDS_ANY_UNIFORM_LAYOUT;
  return TARGET_TYPED;
}

IrTypeId untyped_variable_type(Lowering *l, TargetMemoryForm form, uint32_t size) {
  if (form == TARGET_BYTES)
    return add_type(l, &(IrType){IR_TYPE_BYTES, .size = size, .is_runtime_sized = size == 0});
  uint32_t width = form == TARGET_ROWS ? 4 : 1, stride = 4 * width;
  return array_of(l, ir_vector_type(SCALAR_U32, width),
                  (uint32_t)(round_up(size, stride) / stride));
}
