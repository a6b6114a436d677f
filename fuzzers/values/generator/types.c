// Chooses types. They are small, since a driver's compile time grows with each scalar it moves.

#include "generator/generator.h"

enum { MAX_PALETTE_SCALARS = 16 };

Scalar choose_integer_scalar(Generator *g) { return one_in(g->random, 2) ? I32 : U32; }

static Scalar choose_float_scalar(Generator *g) {
  return g->program->has_f16 && one_in(g->random, 2) ? F16 : F32;
}

static const Type *choose_basic_type(Generator *g) {
  uint32_t width = one_in(g->random, 2) ? 1 : between(g->random, 2, 4);
  switch (below(g->random, 10)) {
  case 0: return vector_type(g->types, BOOL, width);
  case 1:
  case 2: return vector_type(g->types, choose_float_scalar(g), width);
  case 3:
  case 4: {
    uint32_t columns = between(g->random, 2, 4);
    uint32_t rows = one_in(g->random, 2) ? 2 : between(g->random, 3, 4);
    return matrix_type(g->types, choose_float_scalar(g), columns, rows);
  }
  default: return vector_type(g->types, choose_integer_scalar(g), width);
  }
}

const Type *choose_type(Generator *g) {
  if (one_in(g->random, 4)) return scalar_type(g->types, choose_integer_scalar(g));
  return g->palette[below(g->random, g->palette_count)];
}

static Member choose_layout(Generator *g, const Type *type) {
  Member member = {.type = type};
  if (one_in(g->random, 5)) member.align = type->align << below(g->random, 3);
  if (one_in(g->random, 5) && !type->is_runtime_sized)
    member.size = type->size + type->align * below(g->random, 3);
  return member;
}

static const Type *choose_struct(Generator *g, const Type *const *types, uint32_t count) {
  Member members[MAX_MEMBERS];
  for (uint32_t i = 0; i < count; i++) members[i] = choose_layout(g, types[i]);
  return struct_type(g->types, members, count);
}

static const Type *choose_part(Generator *g, uint32_t max_scalars) {
  const Type *type = choose_type(g);
  return type->scalar_count <= max_scalars ? type : scalar_type(g->types, U32);
}

static const Type *choose_composite(Generator *g) {
  if (one_in(g->random, 2)) {
    uint32_t count = between(g->random, 1, 8);
    return array_type(g->types, choose_part(g, MAX_PALETTE_SCALARS / count), count);
  }
  const Type *types[MAX_MEMBERS];
  uint32_t count = between(g->random, 1, MAX_MEMBERS), room = MAX_PALETTE_SCALARS - count;
  for (uint32_t i = 0; i < count; i++) {
    types[i] = choose_part(g, room + 1);
    room -= types[i]->scalar_count - 1;
  }
  return choose_struct(g, types, count);
}

void choose_palette(Generator *g) {
  const Type *integer = scalar_type(g->types, choose_integer_scalar(g));
  g->palette[g->palette_count++] = array_type(g->types, integer, between(g->random, 2, 8));
  for (int i = 0; i < 7; i++) {
    const Type *type = i < 3 ? choose_basic_type(g) : choose_composite(g);
    g->palette[g->palette_count++] = type;
  }
}

static const Type *choose_member_type(Generator *g, Space space) {
  bool has_atomics = space == SPACE_STORAGE ||
                     (space == SPACE_WORKGROUP && !(g->avoided & NEEDS_WORKGROUP_ZEROED));
  if (has_atomics && one_in(g->random, 6)) {
    const Type *atomic = atomic_type(g->types, choose_integer_scalar(g));
    return one_in(g->random, 2) ? atomic : array_type(g->types, atomic, between(g->random, 2, 4));
  }
  const Type *type = choose_type(g);
  return type->has_bool && is_buffer_space(space) ? g->palette[0] : type;
}

// Members of a struct are sure to be neighbours, so a stray access meets something.
const Type *choose_variable_type(Generator *g, Space space) {
  const Type *types[MAX_MEMBERS] = {one_in(g->random, 3) ? g->palette[0]
                                                         : choose_member_type(g, space)};
  if (one_in(g->random, is_composite(types[0]) ? 2 : 8)) return types[0];
  uint32_t count = is_buffer_space(space) ? between(g->random, 2, MAX_MEMBERS) : 2;
  for (uint32_t i = 1; i < count; i++) types[i] = choose_member_type(g, space);
  return choose_struct(g, types, count);
}

const Type *choose_runtime_sized_type(Generator *g, uint32_t *buffer_size) {
  const Type *element = choose_member_type(g, SPACE_STORAGE);
  Type *array = runtime_array_type(g->types, element);
  const Type *whole = array;
  uint32_t offset = 0;
  if (one_in(g->random, 2)) {
    whole = choose_struct(g, (const Type *[]){choose_member_type(g, SPACE_STORAGE), array}, 2);
    offset = whole->members[1].offset;
  }
  // The buffer may end in the middle of an element.
  uint32_t size = offset + array->stride * between(g->random, 1, 7);
  if (one_in(g->random, 2)) size += below(g->random, array->stride);
  *buffer_size = round_up(4, size > whole->size ? size : whole->size);
  array->count = (*buffer_size - offset) / array->stride;
  return whole;
}
