// Makes and interns types, with the layout of "Alignment and Size", and says which convert to
// which. A declared struct is its own type, so it is never looked up. Nothing here reports an
// error: the caller checks first.

#include "resolver/types.h"

#include "base/texel_formats.h"

// --- Fixed types ---------------------------------------------------------------------------------

#define IS_ABSTRACT(s) ((s) == SCALAR_ABSTRACT_INT || (s) == SCALAR_ABSTRACT_FLOAT)
#define BYTES(s) ((s) == SCALAR_F16 ? 2 : 4)
#define ALIGN(s, n) (BYTES(s) * ((n) == 3 ? 4 : (n)))
#define FLAGS(s)                                                                                   \
  (TYPE_IS_CONSTRUCTIBLE | ((s) == SCALAR_F16 ? TYPE_HAS_F16 : 0) |                                \
   (IS_ABSTRACT(s)       ? TYPE_IS_ABSTRACT                                                        \
    : (s) == SCALAR_BOOL ? 0                                                                       \
                         : TYPE_IS_HOST_SHAREABLE))

// clang-format off
#define SCALAR(s) \
  {TYPE_SCALAR, s, 1, .flags = FLAGS(s), .size = BYTES(s), .align = BYTES(s)}
#define VECTOR(s, n) \
  {TYPE_VECTOR, s, n, .flags = FLAGS(s), .depth = 1, .element = {FIRST_VECTOR_TYPE + 4 * (s)}, \
   .count = (n), .size = BYTES(s) * (n), .align = ALIGN(s, n), .stride = BYTES(s)}
#define MATRIX(s, c, r) \
  {TYPE_MATRIX, s, r, c, .flags = FLAGS(s) | TYPE_HAS_MATRIX | ((r) == 3 ? TYPE_HAS_PADDING : 0), \
   .depth = 2, .element = {FIRST_VECTOR_TYPE + 4 * (s) + (r) - 1}, .count = (c), \
   .size = ALIGN(s, r) * (c), .align = ALIGN(s, r), .stride = ALIGN(s, r)}
#define VECTORS(s) SCALAR(s), VECTOR(s, 2), VECTOR(s, 3), VECTOR(s, 4)
#define COLUMNS(s, c) MATRIX(s, c, 2), MATRIX(s, c, 3), MATRIX(s, c, 4)
#define MATRICES(s) COLUMNS(s, 2), COLUMNS(s, 3), COLUMNS(s, 4)

const Type fixed_types[FIXED_TYPE_COUNT] = {
    {TYPE_INVALID, .align = 1}, {TYPE_VOID},
    VECTORS(SCALAR_BOOL), VECTORS(SCALAR_ABSTRACT_INT), VECTORS(SCALAR_I32), VECTORS(SCALAR_U32),
    VECTORS(SCALAR_ABSTRACT_FLOAT), VECTORS(SCALAR_F32), VECTORS(SCALAR_F16),
    MATRICES(SCALAR_ABSTRACT_FLOAT), MATRICES(SCALAR_F32), MATRICES(SCALAR_F16),
    {TYPE_SAMPLER}, {TYPE_SAMPLER},
};
// clang-format on

void types_init(Types *types, Arena *arena) {
  enum { USUAL_ADDED_COUNT = 24 };
  *types = (Types){.arena = arena};
  ARRAY_RESERVE(arena, &types->all, FIXED_TYPE_COUNT + USUAL_ADDED_COUNT);
  for (uint32_t i = 0; i < FIXED_TYPE_COUNT; i++) types->all.items[i] = &fixed_types[i];
  types->all.count = FIXED_TYPE_COUNT;
}

// --- Interning -----------------------------------------------------------------------------------

// The flags that a composite has only if all its parts do.
enum { FLAGS_OF_ALL = TYPE_IS_CONSTRUCTIBLE | TYPE_IS_HOST_SHAREABLE };

// What tells a type from any other. The rest follows from these.
typedef struct {
  uint64_t form, parts, source;
} Identity;

static inline Identity identity_of(const Type *t) {
  uint32_t shape = (uint32_t)(t->kind | t->scalar << 4 | t->space << 8 | t->access << 12 |
                              t->texture << 16 | t->dim << 20 | t->result << 24);
  return (Identity){key_pair(shape, t->format), key_pair(t->element.index, t->count),
                    key_pair(t->decl.index, t->decl.index ? 0 : t->count_expr.index)};
}

static TypeId add_type(Types *types, const Type *type) {
  const Type *copy = arena_copy(types->arena, type, sizeof *type);
  ARRAY_PUSH(types->arena, &types->all, copy);
  return (TypeId){types_end(types) - 1};
}

static TypeId intern(Types *types, Type type) {
  Identity wanted = identity_of(&type);
  uint64_t mixed = hash_mix(0, wanted.form);
  mixed = hash_mix(mixed, wanted.parts);
  uint32_t hash = hash_finish(hash_mix(mixed, wanted.source));
  Probe probe = interner_probe(hash);
  for (uint32_t index; (index = interner_next(&types->interner, &probe));) {
    Identity found = identity_of(type_get(types, (TypeId){index}));
    if (found.form == wanted.form && found.parts == wanted.parts && found.source == wanted.source)
      return (TypeId){index};
  }
  if (type.result) type.members = arena_copy(types->arena, type.members, 2 * sizeof(Member));
  TypeId id = add_type(types, &type);
  interner_add(types->arena, &types->interner, hash, id.index);
  return id;
}

// --- Making types --------------------------------------------------------------------------------

TypeId atomic_type(Types *types, TypeId element) {
  const Type *held = type_get(types, element);
  Type type = {
      TYPE_ATOMIC,        held->scalar,       .flags = TYPE_IS_HOST_SHAREABLE | TYPE_HAS_ATOMIC,
      .element = element, .size = held->size, .align = held->align};
  if (held->kind == TYPE_VECTOR) type.flags |= TYPE_HAS_VEC2U_ATOMIC;
  return intern(types, type);
}

static Type with_count(Type type, Count count) {
  type.count = count.constant;
  type.count_expr = count.override_expr;
  type.decl = count.override;
  if (count.constant) return type;
  // "Constructible Types" and "Host-shareable Types".
  bool is_override = count.override_expr.index != 0;
  uint32_t lost_flags = is_override ? FLAGS_OF_ALL : TYPE_IS_CONSTRUCTIBLE;
  type.flags &= (uint16_t)~lost_flags;
  type.flags |= is_override ? TYPE_HAS_OVERRIDE_SIZE : TYPE_HAS_RUNTIME_SIZE;
  return type;
}

TypeId array_type(Types *types, TypeId element, Count count) {
  const Type *part = type_get(types, element);
  uint32_t stride = (uint32_t)round_up(part->size, part->align);
  Type type = {TYPE_ARRAY,
               part->scalar,
               .flags = part->flags | TYPE_HAS_ARRAY | (stride > part->size ? TYPE_HAS_PADDING : 0),
               .depth = (uint16_t)(part->depth + 1),
               .element = element,
               .size = stride * MAX(count.constant, 1),
               .align = part->align,
               .stride = stride};
  return intern(types, with_count(type, count));
}

TypeId binding_array_type(Types *types, TypeId element, Count count) {
  return intern(types, with_count((Type){TYPE_BINDING_ARRAY, .element = element}, count));
}

TypeId buffer_type(Types *types, Count count) {
  Type type = {TYPE_BUFFER, .flags = TYPE_IS_HOST_SHAREABLE, .size = count.constant, .align = 1};
  return intern(types, with_count(type, count));
}

TypeId pointer_type(Types *types, AddressSpace space, TypeId element, Access access) {
  return intern(types, (Type){TYPE_POINTER, .space = (uint8_t)space, .access = (uint8_t)access,
                              .element = element});
}

TypeId texture_type(Types *types, TextureKind kind, Dimension dim, ScalarKind scalar) {
  return intern(
      types, (Type){TYPE_TEXTURE, (uint8_t)scalar, .texture = (uint8_t)kind, .dim = (uint8_t)dim});
}

TypeId storage_texture_type(Types *types, TextureKind kind, Dimension dim, Word format,
                            Access access) {
  return intern(types, (Type){TYPE_TEXTURE, (uint8_t)channel_scalar(texel_format(format)->channel),
                              .access = (uint8_t)access, .texture = (uint8_t)kind,
                              .dim = (uint8_t)dim, .format = (uint16_t)format});
}

// "Structure Member Layout". Returns false if the size does not fit in 32 bits.
static bool lay_out(const Types *types, Type *type, Member *members) {
  uint32_t of_all = FLAGS_OF_ALL, of_any = 0;
  uint64_t end = 0, filled = 0;
  for (Member *member = members; member != members + type->count; member++) {
    const Type *part = type_get(types, member->type);
    end = round_up(end, member->align);
    member->offset = (uint32_t)end;
    end += member->size;
    filled += part->size;
    of_all &= part->flags;
    of_any |= part->flags;
    type->align = MAX(type->align, member->align);
    type->depth = (uint16_t)MAX(type->depth, part->depth + 1);
  }
  end = round_up(end, type->align);
  type->members = members;
  type->size = (uint32_t)end;
  type->flags = (uint16_t)(of_all | (of_any & ~FLAGS_OF_ALL));
  if (filled < end) type->flags |= TYPE_HAS_PADDING;
  return end <= UINT32_MAX;
}

static Member result_member(Word name, TypeId type) {
  const Type *part = &fixed_types[type.index];
  return (Member){word_name(name), type, NO_DECL, 0, part->size, part->align};
}

TypeId result_type(Types *types, ResultKind kind, TypeId of) {
  const Type *part = type_get(types, of);
  Member members[2] = {result_member(WORD_fract, of), result_member(WORD_whole, of)};
  if (kind == RESULT_FREXP) {
    ScalarKind exponent = scalar_is_abstract(part->scalar) ? SCALAR_ABSTRACT_INT : SCALAR_I32;
    members[1] = result_member(WORD_exp, vector_type(exponent, part->width));
  } else if (kind == RESULT_COMPARE_EXCHANGE) {
    members[0] = result_member(WORD_old_value, of);
    members[1] = result_member(WORD_exchanged, BOOL_TYPE);
  } else if (kind == RESULT_SPARSE) {
    members[0] = result_member(WORD_code, I32_TYPE);
    members[1] = result_member(WORD_texel, of);
  }
  Type type = {TYPE_STRUCT, part->scalar, .result = (uint8_t)kind, .element = of, .count = 2};
  lay_out(types, &type, members);
  return intern(types, type);
}

enum { MOST_MEMBERS_SEARCHED = 16 };

TypeId struct_type(Types *types, DeclId decl, NameId name, Member *members, uint32_t count) {
  Type type = {TYPE_STRUCT, .count = count, .decl = decl, .name = name};
  if (!lay_out(types, &type, members)) return NO_TYPE;
  TypeId id = add_type(types, &type);
  for (uint32_t i = 0; count > MOST_MEMBERS_SEARCHED && i < count; i++)
    map_set_index(types->arena, &types->member_indices, key_pair(id.index, members[i].name.index),
                  i);
  return id;
}

int32_t type_find_member(const Types *types, TypeId id, NameId name) {
  const Type *type = type_get(types, id);
  if (type->count > MOST_MEMBERS_SEARCHED) {
    MaybeIndex found = map_get_index(&types->member_indices, key_pair(id.index, name.index));
    return has_index(found) ? (int32_t)index_of(found) : -1;
  }
  for (uint32_t i = 0; i < type->count; i++)
    if (type->members[i].name.index == name.index) return (int32_t)i;
  return -1;
}

// --- Conversions ---------------------------------------------------------------------------------

TypeId type_with_scalar(Types *types, TypeId id, ScalarKind scalar) {
  const Type *type = type_get(types, id);
  if (type->kind == TYPE_MATRIX) return matrix_type(scalar, type->columns, type->width);
  if (type_is_scalar_or_vector(type)) return vector_type(scalar, type->width);
  TypeId known = {map_get(&types->with_scalar, key_pair(id.index, scalar))};
  if (known.index) return known;
  TypeId element = type_with_scalar(types, type->element, scalar);
  if (type->kind == TYPE_STRUCT) return result_type(types, type->result, element);
  TypeId array = array_type(types, element, (Count){.constant = type->count});
  map_set(types->arena, &types->with_scalar, key_pair(id.index, scalar), array.index);
  return array;
}

TypeId type_concrete(Types *types, TypeId id) {
  const Type *type = type_get(types, id);
  if (!(type->flags & TYPE_IS_ABSTRACT)) return id;
  return type_with_scalar(types, id, scalar_concrete(type->scalar));
}

// "Conversion Rank". number.h pins the kinds in the order of their ranks from AbstractInt.
int scalar_conversion_rank(ScalarKind from, ScalarKind to) {
  if (from == to) return 0;
  if (!scalar_is_abstract(from) || to < from) return -1;
  return (int)(to - from) + (from == SCALAR_ABSTRACT_INT ? 2 : 0);
}

ScalarKind scalar_join(ScalarKind a, ScalarKind b) {
  return scalar_conversion_rank(MIN(a, b), MAX(a, b)) < 0 ? SCALAR_KIND_COUNT : MAX(a, b);
}

int type_conversion_rank(const Types *types, TypeId from, TypeId to) {
  while (!same_type(from, to)) {
    const Type *a = type_get(types, from), *b = type_get(types, to);
    if (!(a->flags & TYPE_IS_ABSTRACT) || a->kind != b->kind || a->count != b->count ||
        a->result != b->result)
      return -1;
    if (a->kind == TYPE_SCALAR) return scalar_conversion_rank(a->scalar, b->scalar);
    from = a->element;
    to = b->element;
  }
  return 0;
}

// "Restrictions on Functions".
bool buffer_pointer_converts(const Types *types, TypeId from, TypeId to) {
  const Type *a = type_get(types, from), *b = type_get(types, to);
  if (a->kind != TYPE_POINTER || b->kind != TYPE_POINTER) return false;
  if (a->space != b->space || a->access != b->access) return false;
  a = type_get(types, a->element);
  b = type_get(types, b->element);
  if (a->kind != TYPE_BUFFER || b->kind != TYPE_BUFFER) return false;
  return (b->flags & TYPE_HAS_RUNTIME_SIZE) || (b->count && b->count < a->count);
}
