// SPIR-V types. An array or struct in a buffer has a twin with an explicit layout. No value ever
// has such a type, because buffers are read and written one part at a time.

#include "writer/spirv/core.h"

static Id add_type(Writer *w, SpvOp op, const uint32_t *operands, uint32_t count) {
  uint32_t *words = add_instruction(w, &w->globals, op, count + 1);
  words[0] = new_id(w);
  for (uint32_t i = 0; i < count; i++) words[i + 1] = operands[i];
  return words[0];
}

// The interner holds where each type's instruction is among the globals, + 1.
Id intern_type(Writer *w, SpvOp op, const uint32_t *operands, uint32_t count) {
  uint64_t mixed = op;
  for (uint32_t i = 0; i < count; i++) mixed = hash_mix(mixed, operands[i]);
  uint32_t hash = hash_finish(mixed), head = (count + 2) << SpvWordCountShift | op;
  Probe probe = interner_probe(hash);
  for (uint32_t at; (at = interner_next(&w->core->types, &probe));) {
    const uint32_t *found = w->globals.items + at - 1;
    if (found[0] == head &&
        (count == 0 || memcmp(found + 2, operands, count * sizeof *operands) == 0))
      return found[1];
  }
  interner_add(w->arena, &w->core->types, hash, w->globals.count + 1);
  return add_type(w, op, operands, count);
}

static Id add_struct(Writer *w, const Type *type, Id (*member_type)(Writer *, TypeId)) {
  Id *members = arena_array(w->arena, type->count, sizeof *members);
  for (uint32_t i = 0; i < type->count; i++) members[i] = member_type(w, type->members[i].type);
  Id id = add_type(w, SpvOpTypeStruct, members, type->count);
  name_id(w, id, type->name);
  for (uint32_t i = 0; i < type->count; i++) name_member(w, id, i, type->members[i].name);
  return id;
}

// --- The types of values -------------------------------------------------------------------------

static Id add_scalar(Writer *w, ScalarKind kind) {
  if (kind == SCALAR_BOOL) return add_type(w, SpvOpTypeBool, NULL, 0);
  if (scalar_is_integer(kind)) return add_type(w, SpvOpTypeInt, WORDS(32, kind == SCALAR_I32));
  if (kind == SCALAR_F16) need_capability(w, SpvCapabilityFloat16);
  return add_type(w, SpvOpTypeFloat, WORDS(kind == SCALAR_F16 ? 16 : 32));
}

static void check_size(Writer *w, uint32_t size) {
  if (size > w->context->limits[UMBER_LIMIT_TYPE_SIZE])
    context_exceed(w->context, UMBER_LIMIT_TYPE_SIZE, w->span);
}

static Id add_plain(Writer *w, const Type *type) {
  check_size(w, type->size);
  switch (type->kind) {
  case TYPE_VOID: return add_type(w, SpvOpTypeVoid, NULL, 0);
  case TYPE_SCALAR: return add_scalar(w, type->scalar);
  case TYPE_VECTOR:
    return add_type(w, SpvOpTypeVector, WORDS(type_id(w, type->element), type->count));
  case TYPE_MATRIX:
    return add_type(w, SpvOpTypeMatrix, WORDS(type_id(w, type->element), type->count));
  case TYPE_ATOMIC: return type_id(w, type->element);
  case TYPE_ARRAY:
    return intern_type(w, SpvOpTypeArray,
                       WORDS(type_id(w, type->element), constant_u32(w, type->count)));
  default: return add_struct(w, type, type_id);
  }
}

Id declare_type(Writer *w, TypeId type) {
  if (type.index < FIXED_TYPE_COUNT)
    return w->fixed_types[type.index] = add_plain(w, &fixed_types[type.index]);
  Id id = recall(w, KNOWN_TYPE, type.index);
  return id ? id : remember(w, KNOWN_TYPE, type.index, add_plain(w, module_type(w->module, type)));
}

SpvStorageClass storage_class(AddressSpace space) {
  static const uint8_t classes[] = {
      [SPACE_FUNCTION] = SpvStorageClassFunction,
      [SPACE_PRIVATE] = SpvStorageClassPrivate,
      [SPACE_WORKGROUP] = SpvStorageClassWorkgroup,
      [SPACE_UNIFORM] = SpvStorageClassUniform,
      [SPACE_STORAGE] = SpvStorageClassStorageBuffer,
      [SPACE_IMMEDIATE] = SpvStorageClassPushConstant,
  };
  return classes[space];
}

Id pointer_type_id(Writer *w, SpvStorageClass storage, Id pointee) {
  return intern_type(w, SpvOpTypePointer, WORDS(storage, pointee));
}

Id pointer_to(Writer *w, AddressSpace space, TypeId type) {
  if (type.index >= FIXED_TYPE_COUNT)
    return pointer_type_id(w, storage_class(space), type_id(w, type));
  Id *known = &w->core->pointers[space - SPACE_FUNCTION][type.index];
  if (!*known) *known = pointer_type_id(w, storage_class(space), type_id(w, type));
  return *known;
}

// --- Explicit layouts ----------------------------------------------------------------------------

#define DECORATE_MEMBER(w, ...)                                                                    \
  put_words(w, &(w)->decorations, SpvOpMemberDecorate, WORDS(__VA_ARGS__))

static void place_member(Writer *w, Id parent, uint32_t member, uint32_t offset, const Type *type) {
  DECORATE_MEMBER(w, parent, member, SpvDecorationOffset, offset);
  while (type->kind == TYPE_ARRAY) type = module_type(w->module, type->element);
  if (type->kind != TYPE_MATRIX) return;
  DECORATE_MEMBER(w, parent, member, SpvDecorationColMajor);
  DECORATE_MEMBER(w, parent, member, SpvDecorationMatrixStride, type->stride);
}

static Id add_strided_array(Writer *w, Id element, uint32_t count, uint32_t stride) {
  Id id = count ? add_type(w, SpvOpTypeArray, WORDS(element, constant_u32(w, count)))
                : add_type(w, SpvOpTypeRuntimeArray, WORDS(element));
  DECORATE(w, id, SpvDecorationArrayStride, stride);
  return id;
}

static Id laid_out_type(Writer *w, TypeId id);

static Id add_laid_out(Writer *w, const Type *type) {
  if (type->kind == TYPE_ARRAY)
    return add_strided_array(w, laid_out_type(w, type->element), type->count, type->stride);
  Id id = add_struct(w, type, laid_out_type);
  for (uint32_t i = 0; i < type->count; i++)
    place_member(w, id, i, type->members[i].offset, module_type(w->module, type->members[i].type));
  return id;
}

static Id laid_out_type(Writer *w, TypeId id) {
  const Type *type = module_type(w->module, id);
  if (type->kind < TYPE_ARRAY) return type_id(w, id);
  Id known = recall(w, KNOWN_LAID_OUT_TYPE, id.index);
  return known ? known : remember(w, KNOWN_LAID_OUT_TYPE, id.index, add_laid_out(w, type));
}

static Id wrap(Writer *w, Id member, const Type *type) {
  Id id = add_type(w, SpvOpTypeStruct, WORDS(member));
  place_member(w, id, 0, 0, type);
  return id;
}

// A struct that is a block cannot also be nested, so it gets a twin of its own.
Id block_type(Writer *w, TypeId id) {
  Id block = recall(w, KNOWN_BLOCK_TYPE, id.index);
  if (block) return block;
  const Type *type = module_type(w->module, id);
  block = type->kind == TYPE_STRUCT ? add_laid_out(w, type) : wrap(w, laid_out_type(w, id), type);
  DECORATE(w, block, SpvDecorationBlock);
  return remember(w, KNOWN_BLOCK_TYPE, id.index, block);
}

Id raw_block_type(Writer *w, AddressSpace space, uint32_t size) {
  uint32_t width = space == SPACE_UNIFORM ? 4 : 1, stride = 4 * width;
  uint32_t count = (uint32_t)(round_up(size, stride) / stride);
  Id element = type_id(w, vector_type(SCALAR_U32, width));
  if (space == SPACE_WORKGROUP) {
    check_size(w, size);
    return intern_type(w, SpvOpTypeArray, WORDS(element, constant_u32(w, count)));
  }
  Id block = wrap(w, add_strided_array(w, element, count, stride), &fixed_types[U32_TYPE.index]);
  DECORATE(w, block, SpvDecorationBlock);
  return block;
}

// There, every matrix column, array element and struct starts on 16 bytes, and has them to itself.
static bool members_fit(Writer *w, const Type *type) {
  for (uint32_t i = 0; i < type->count; i++) {
    const Member *member = &type->members[i];
    const Type *part = module_type(w->module, member->type);
    if (part->kind < TYPE_MATRIX) continue;
    if (member->offset % 16 || !fits_uniform_layout(w, member->type)) return false;
    if (i + 1 < type->count && member[1].offset - member->offset < round_up(part->size, 16))
      return false;
  }
  return true;
}

bool fits_uniform_layout(Writer *w, TypeId id) {
  enum { FITS = 1, DOES_NOT_FIT };
  const Type *type = module_type(w->module, id);
  if (type->kind < TYPE_MATRIX) return true;
  if (type->kind != TYPE_STRUCT)
    return type->stride % 16 == 0 && fits_uniform_layout(w, type->element);
  uint32_t known = recall(w, KNOWN_UNIFORM_FIT, id.index);
  if (!known)
    known = remember(w, KNOWN_UNIFORM_FIT, id.index, members_fit(w, type) ? FITS : DOES_NOT_FIT);
  return known == FITS;
}
