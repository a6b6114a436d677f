// Chooses a path from a variable, pointer, let or parameter to one of its parts.

#include "generator/generator.h"

static bool matches(const Type *type, const Wanted *wanted) {
  switch (wanted->kind) {
  case WANT_TYPE: return type == wanted->type;
  case WANT_VALUE: return type->is_value;
  case WANT_ATOMIC:
    return type->kind == TYPE_ATOMIC && (!wanted->type || type->element == wanted->type);
  default: return type->is_runtime_sized;
  }
}

static bool has_match(const Type *type, const Wanted *wanted);

static bool has_match_inside(const Type *type, const Wanted *wanted) {
  if (!is_composite(type)) return false;
  if (type->kind == TYPE_VECTOR && wanted->is_addressable) return false;
  uint32_t count = type->kind == TYPE_STRUCT ? type->count : 1;
  for (uint32_t i = 0; i < count; i++) {
    if (has_match(part_type(type, i), wanted)) return true;
  }
  return false;
}

static bool has_match(const Type *type, const Wanted *wanted) {
  return matches(type, wanted) || has_match_inside(type, wanted);
}

static bool can_start(const Generator *g, const Symbol *symbol, const Wanted *wanted) {
  if (wanted->is_writable && !symbol->is_writable) return false;
  if (wanted->is_addressable && symbol->kind == SYMBOL_VALUE) return false;
  if (wanted->space && symbol->space != *wanted->space) return false;
  if (symbol->root->global_bit & (g->hidden_globals | wanted->excluded_globals)) return false;
  for (int i = 0; i < MAX_PARAMETERS; i++) {
    if (symbol->root == wanted->excluded_roots[i]) return false;
  }
  return has_match(symbol->type, wanted);
}

static const Expr *choose_step(Generator *g, const Expr *base, const Wanted *wanted, int depth) {
  const Type *type = base->type;
  uint32_t part = below(g->random, type->count);
  if (type->kind == TYPE_STRUCT) {
    while (!has_match(part_type(type, part), wanted)) part = (part + 1) % type->count;
    return member(g, base, part);
  }
  if (depth > 0 && !one_in(g->random, 4)) return element(g, base, choose_index(g, type, depth - 1));
  if (type->kind == TYPE_VECTOR && one_in(g->random, 2)) return member(g, base, part);

  // A constant index may be past the end of a run-time array, and of nothing else.
  if (type->is_runtime_sized && !(g->avoided & NEEDS_RUNTIME_ARRAY_CLAMP)) part++;
  const Type *index_type = scalar_type(g->types, choose_integer_scalar(g));
  return element(g, base, disguise(g, number(g, index_type, part)));
}

const Expr *choose_place(Generator *g, Wanted wanted, int depth) {
  const Symbol *start = NULL;
  uint32_t seen = 0;
  for (uint32_t i = 0; i < g->scope.visible_count; i++) {
    if (can_start(g, g->visible[i], &wanted) && one_in(g->random, ++seen)) start = g->visible[i];
  }
  if (!start) return NULL;

  const Expr *place = name(g, start);
  while (has_match_inside(place->type, &wanted)) {
    if (matches(place->type, &wanted) && one_in(g->random, 4)) break;
    place = choose_step(g, place, &wanted, depth);
  }
  bool is_shared = start->space == SPACE_WORKGROUP || is_buffer_space(start->space);
  if (is_shared && place->type->is_value) g->function->cost += 2 * place->type->scalar_count;
  return place;
}
