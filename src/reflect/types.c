// Names and types, as the public structs have them.

#include "reflect/reflector.h"

umber_string reflect_name(Reflector *r, const Module *module, DeclId decl) {
  NameId name = ast_decl(&module->ast, decl)->name;
  MaybeIndex known = map_get_index(&r->name_indices, name.index);
  if (has_index(known)) return r->names.items[index_of(known)];

  Arena *scratch = &r->context->scratch;
  umber_string copy = arena_string(r->kept, name_text(r->context->names, name));
  map_set_index(scratch, &r->name_indices, name.index, r->names.count);
  ARRAY_PUSH(scratch, &r->names, copy);
  return copy;
}

const umber_place *reflect_place(Reflector *r, const Module *module, DeclId id) {
  const Decl *decl = ast_decl(&module->ast, id);
  if (!r->locator || decl->is_generated) return NULL;
  SourcePlace found = locate(r->locator, decl->span);
  if (found.range.line == 0) return NULL;
  umber_string name = r->context->sources.files.items[found.file].name;
  if (!r->file_names[found.file]) r->file_names[found.file] = arena_string(r->kept, name).data;
  umber_place place = {
      {r->file_names[found.file], name.length}, found.range.line, found.range.column};
  return arena_copy(r->kept, &place, sizeof place);
}

umber_scalar reflect_scalar(ScalarKind kind) {
  static const umber_scalar scalars[SCALAR_KIND_COUNT] = {
      [SCALAR_BOOL] = UMBER_SCALAR_BOOL,
      [SCALAR_I32] = UMBER_SCALAR_I32,
      [SCALAR_U32] = UMBER_SCALAR_U32,
      [SCALAR_F32] = UMBER_SCALAR_F32,
      [SCALAR_F16] = UMBER_SCALAR_F16,
      [SCALAR_ABSTRACT_INT] = UMBER_SCALAR_I32,
      [SCALAR_ABSTRACT_FLOAT] = UMBER_SCALAR_F32,
  };
  return scalars[kind];
}

// Only the kinds that hold data are reflected.
static const struct {
  umber_type_kind kind;
  bool has_scalar;
} kinds[] = {
    [TYPE_SCALAR] = {UMBER_TYPE_SCALAR, true},  [TYPE_VECTOR] = {UMBER_TYPE_VECTOR, true},
    [TYPE_MATRIX] = {UMBER_TYPE_MATRIX, true},  [TYPE_ATOMIC] = {UMBER_TYPE_ATOMIC, true},
    [TYPE_ARRAY] = {UMBER_TYPE_ARRAY, false},   [TYPE_STRUCT] = {UMBER_TYPE_STRUCT, false},
    [TYPE_BUFFER] = {UMBER_TYPE_BUFFER, false},
};

static void reflect_members(Reflector *r, const Type *type, umber_type *result) {
  const umber_member **members = NEW(r->kept, const umber_member *, type->count);
  for (uint32_t i = 0; i < type->count; i++) {
    const Member *from = &type->members[i];
    umber_member *member = NEW(r->kept, umber_member, 1);
    *member = (umber_member){.offset = from->offset, .size = from->size, .alignment = from->align};
    member->name = reflect_name(r, r->module, from->decl);
    member->type = reflect_type(r, from->type);
    members[i] = member;
  }
  result->members = members;
  result->member_count = type->count;
}

const umber_type *reflect_type(Reflector *r, TypeId id) {
  MaybeIndex known = map_get_index(&r->type_indices, id.index);
  if (has_index(known)) return r->types.items[index_of(known)];

  const Type *type = module_type(r->module, id);
  umber_type *result = NEW(r->kept, umber_type, 1);
  *result = (umber_type){.kind = kinds[type->kind].kind,
                         .size = type->size,
                         .alignment = type->align,
                         .is_runtime_sized = type->flags & TYPE_HAS_RUNTIME_SIZE,
                         .is_host_shareable = type->flags & TYPE_IS_HOST_SHAREABLE};
  if (kinds[type->kind].has_scalar) result->scalar = reflect_scalar(type->scalar);
  if (type->kind == TYPE_STRUCT) {
    result->name = reflect_name(r, r->module, type->decl);
    reflect_members(r, type, result);
  } else {
    result->name = arena_string(r->kept, umber_str(show_type(r->context, &r->module->types, id)));
  }
  if (type->stride) {
    result->element = reflect_type(r, type->element);
    result->count = type->count;
    result->stride = type->stride;
  }
  map_set_index(&r->context->scratch, &r->type_indices, id.index, r->types.count);
  ARRAY_PUSH(r->kept, &r->types, result);
  return result;
}

// As far as the mask has bits: the first 64 words.
static uint64_t words_from(Reflector *r, const umber_type *type, uint64_t offset) {
  enum { END = 64 * 4 };
  context_spend(r->context, 1, NO_SPAN);
  uint64_t words = 0;
  if (type->kind == UMBER_TYPE_STRUCT) {
    for (size_t i = 0; i < type->member_count && offset + type->members[i]->offset < END; i++)
      words |= words_from(r, type->members[i]->type, offset + type->members[i]->offset);
  } else if (type->element) {
    for (uint32_t i = 0; i < type->count && offset < END; i++, offset += type->stride)
      words |= words_from(r, type->element, offset);
  } else {
    words = UINT64_C(1) << offset / 4;
  }
  return words;
}

uint64_t words_with_data(Reflector *r, const umber_type *type) { return words_from(r, type, 0); }
