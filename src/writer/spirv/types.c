// SPIR-V types. An array or struct in a buffer has a twin with an explicit layout. No value ever
// has such a type, because the IR reads and writes buffers one part at a time.

#include "writer/spirv/writer.h"

static Id add_type(Writer *w, SpvOp op, const uint32_t *operands, uint32_t count) {
  uint32_t *words = add_instruction(w, &w->sections.globals, op, count + 1);
  words[0] = new_id(w);
  for (uint32_t i = 0; i < count; i++) words[i + 1] = operands[i];
  return words[0];
}

// The interner holds where each type's result id is among the globals, which is never at 0.
Id intern_type(Writer *w, SpvOp op, const uint32_t *operands, uint32_t count) {
  uint64_t mixed = op;
  for (uint32_t i = 0; i < count; i++) mixed = hash_mix(mixed, operands[i]);
  uint32_t hash = hash_finish(mixed), head = (count + 2) << SpvWordCountShift | op;
  Probe probe = interner_probe(hash);
  for (uint32_t at; (at = interner_next(&w->types.by_words, &probe));) {
    const uint32_t *result = w->sections.globals.items + at;
    if (result[-1] == head &&
        (count == 0 || memcmp(result + 1, operands, count * sizeof *operands) == 0))
      return *result;
  }
  uint32_t result_at = w->sections.globals.count + 1;
  interner_add(w->arena, &w->types.by_words, hash, result_at);
  return add_type(w, op, operands, count);
}

static Id add_struct(Writer *w, const IrType *type, Id (*member_type)(Writer *, IrTypeId)) {
  Id *members = arena_array(w->arena, type->count, sizeof *members);
  for (uint32_t i = 0; i < type->count; i++) members[i] = member_type(w, type->members[i].type);
  Id id = add_type(w, SpvOpTypeStruct, members, type->count);
  name_id(w, id, type->name);
  for (uint32_t i = 0; i < type->count; i++) name_member(w, id, i, type->members[i].name);
  return id;
}

// --- Types with no layout ------------------------------------------------------------------------

static Id add_scalar(Writer *w, ScalarKind kind) {
  if (kind == SCALAR_BOOL) return add_type(w, SpvOpTypeBool, NULL, 0);
  if (scalar_is_integer(kind)) return add_type(w, SpvOpTypeInt, WORDS(32, kind == SCALAR_I32));
  if (kind == SCALAR_F16) need_capability(w, SpvCapabilityFloat16);
  return add_type(w, SpvOpTypeFloat, WORDS(kind == SCALAR_F16 ? 16 : 32));
}

static Id atomic_type(Writer *w, IrTypeId element) {
  if (ir_type(w->ir, element)->kind == IR_TYPE_SCALAR) return type_id(w, element);
  need_capability(w, SpvCapabilityInt64);
  return intern_type(w, SpvOpTypeInt, WORDS(64, 0));
}

static Id array_type(Writer *w, const IrType *type) {
  Id element = type_id(w, type->element);
  if (type->count) return intern_type(w, SpvOpTypeArray, WORDS(element, u32_id(w, type->count)));
  need_capability(w, SpvCapabilityRuntimeDescriptorArray); // Any other has a layout.
  return intern_type(w, SpvOpTypeRuntimeArray, WORDS(element));
}

static Id add_plain(Writer *w, const IrType *type) {
  switch ((IrTypeKind)type->kind) {
  case IR_TYPE_SCALAR: return add_scalar(w, type->scalar);
  case IR_TYPE_VECTOR:
    return add_type(w, SpvOpTypeVector, WORDS(type_id(w, type->element), type->count));
  case IR_TYPE_MATRIX:
    return add_type(w, SpvOpTypeMatrix, WORDS(type_id(w, type->element), type->count));
  case IR_TYPE_ATOMIC: return atomic_type(w, type->element);
  case IR_TYPE_ARRAY:
  case IR_TYPE_BINDING_ARRAY: return array_type(w, type);
  case IR_TYPE_STRUCT: return add_struct(w, type, type_id);
  case IR_TYPE_SAMPLER: return intern_type(w, SpvOpTypeSampler, (const uint32_t[]){0}, 0);
  case IR_TYPE_TEXTURE:
    if (!type->handle.has_sampler) return image_type(w, type);
    return intern_type(w, SpvOpTypeSampledImage, WORDS(image_type(w, type)));
  default: return add_type(w, SpvOpTypeVoid, NULL, 0);
  }
}

Id declare_type(Writer *w, IrTypeId type) {
  Id id = add_plain(w, ir_type(w->ir, type));
  return w->types.plain[type.index] = id;
}

// --- Pointers ------------------------------------------------------------------------------------

// Before SPIR-V 1.3, a storage buffer is a uniform whose struct is a BufferBlock.
static bool is_buffer_block(const Writer *w, IrSpace space) {
  return space == IR_SPACE_STORAGE && w->version < UMBER_SPIRV_VERSION_1_3;
}

SpvStorageClass storage_class(const Writer *w, IrSpace space) {
  static const uint8_t classes[IR_SPACE_COUNT] = {
      [IR_SPACE_FUNCTION] = SpvStorageClassFunction,
      [IR_SPACE_PRIVATE] = SpvStorageClassPrivate,
      [IR_SPACE_WORKGROUP] = SpvStorageClassWorkgroup,
      [IR_SPACE_UNIFORM] = SpvStorageClassUniform,
      [IR_SPACE_STORAGE] = SpvStorageClassStorageBuffer,
      [IR_SPACE_IMMEDIATE] = SpvStorageClassPushConstant,
      [IR_SPACE_HANDLE] = SpvStorageClassUniformConstant,
      [IR_SPACE_INPUT] = SpvStorageClassInput,
      [IR_SPACE_OUTPUT] = SpvStorageClassOutput,
  };
  return is_buffer_block(w, space) ? SpvStorageClassUniform : classes[space];
}

Id pointer_type_id(Writer *w, IrSpace space, Id pointee) {
  return intern_type(w, SpvOpTypePointer, WORDS(storage_class(w, space), pointee));
}

Id pointer_to(Writer *w, IrSpace space, IrTypeId type) {
  if (!ir_is_fixed_type(type)) return pointer_type_id(w, space, type_id(w, type));
  Id *known = &w->types.pointers[space][type.index];
  if (!*known) *known = pointer_type_id(w, space, type_id(w, type));
  return *known;
}

// --- Explicit layouts ----------------------------------------------------------------------------

#define DECORATE_MEMBER(w, ...)                                                                    \
  put_words(w, &(w)->sections.decorations, SpvOpMemberDecorate, WORDS(__VA_ARGS__))

static void place_member(Writer *w, Id parent, uint32_t member, uint32_t offset, IrTypeId id) {
  DECORATE_MEMBER(w, parent, member, SpvDecorationOffset, offset);
  const IrType *type = ir_type(w->ir, id);
  while (type->kind == IR_TYPE_ARRAY) type = ir_type(w->ir, type->element);
  if (type->kind != IR_TYPE_MATRIX) return;
  DECORATE_MEMBER(w, parent, member, SpvDecorationColMajor);
  DECORATE_MEMBER(w, parent, member, SpvDecorationMatrixStride, type->stride);
}

static Id laid_out_type(Writer *w, IrTypeId id);

static Id add_laid_out_array(Writer *w, const IrType *type) {
  Id element = laid_out_type(w, type->element);
  Id id = type->count ? add_type(w, SpvOpTypeArray, WORDS(element, u32_id(w, type->count)))
                      : add_type(w, SpvOpTypeRuntimeArray, WORDS(element));
  DECORATE(w, id, SpvDecorationArrayStride, type->stride);
  return id;
}

static Id add_laid_out_struct(Writer *w, const IrType *type) {
  Id id = add_struct(w, type, laid_out_type);
  for (uint32_t i = 0; i < type->count; i++)
    place_member(w, id, i, type->members[i].offset, type->members[i].type);
  return id;
}

static Id laid_out_type(Writer *w, IrTypeId id) {
  const IrType *type = ir_type(w->ir, id);
  if (!ir_is_array_or_struct(type)) return type_id(w, id);
  Id twin = map_get(&w->types.laid_out, id.index);
  if (twin) return twin;
  twin = type->kind == IR_TYPE_ARRAY ? add_laid_out_array(w, type) : add_laid_out_struct(w, type);
  map_set(w->arena, &w->types.laid_out, id.index, twin);
  return twin;
}

static Id add_wrapper(Writer *w, IrTypeId member) {
  Id id = add_type(w, SpvOpTypeStruct, WORDS(laid_out_type(w, member)));
  place_member(w, id, 0, 0, member);
  return id;
}

// A struct that is a block cannot also be nested, so it gets a twin of its own.
Id block_type(Writer *w, IrSpace space, IrTypeId id) {
  SpvDecoration kind = is_buffer_block(w, space) ? SpvDecorationBufferBlock : SpvDecorationBlock;
  Id block = map_get(&w->types.blocks, key_pair(kind, id.index));
  if (block) return block;
  const IrType *type = ir_type(w->ir, id);
  block = type->kind == IR_TYPE_STRUCT ? add_laid_out_struct(w, type) : add_wrapper(w, id);
  DECORATE(w, block, kind);
  map_set(w->arena, &w->types.blocks, key_pair(kind, id.index), block);
  return block;
}
