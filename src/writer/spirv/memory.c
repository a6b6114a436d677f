// Loads and stores. In a buffer, an array or a struct is moved one part at a time: its type there
// differs from a value's, and a store must leave its padding alone.

#include "writer/spirv/core.h"

static bool has_layout(const Place *place) {
  return place->space >= SPACE_UNIFORM || place->is_raw;
}

static bool is_worth_a_loop(const Type *type) {
  enum { MOST_UNROLLED = 8, LARGEST_UNROLLED = 256 };
  return type->kind == TYPE_ARRAY && type->count > 1 &&
         (type->count > MOST_UNROLLED || type->size > LARGEST_UNROLLED);
}

static void store_whole(Writer *w, const Place *place, Id value);

static void copy_elements(Writer *w, const Place *to, const Place *from, uint32_t count) {
  CountedLoop loop = begin_counted_loop(w, constant_u32(w, 0));
  Place source = place_element(w, from, loop.index), target = place_element(w, to, loop.index);
  store_whole(w, &target, load_place(w, &source));
  end_counted_loop(w, loop, 1, count);
}

// --- Loads ---------------------------------------------------------------------------------------

static Id load_parts(Writer *w, const Place *place, const Type *type) {
  type_id(w, place->type); // Rejects a huge type before its parts are written.
  if (is_worth_a_loop(type)) {
    Place copy = declare_local_variable(w, place->type, 0);
    copy_elements(w, &copy, place, type->count);
    return load_place(w, &copy);
  }
  uint32_t base = w->core->scratch.count;
  for (uint32_t i = 0; i < type->count; i++) {
    Place part = place_part(w, place, i);
    push_id(w, load_place(w, &part));
  }
  return emit_pushed(w, SpvOpCompositeConstruct, place->type, base);
}

static Id load_view(Writer *w, const Place *view, const Type *type) {
  Place whole = *view;
  whole.swizzle_count = 0;
  Id vector = load_place(w, &whole);
  uint32_t operands[6] = {vector, vector};
  for (uint32_t i = 0; i < view->swizzle_count; i++) operands[2 + i] = view->swizzle >> 2 * i & 3;
  return emit_value(w, SpvOpVectorShuffle, vector_type(type->scalar, view->swizzle_count), operands,
                    2 + view->swizzle_count);
}

Id load_place(Writer *w, const Place *place) {
  const Type *type = module_type(w->module, place->type);
  if (place->swizzle_count) return load_view(w, place, type);
  if (place->is_raw)
    return type->kind <= TYPE_VECTOR ? load_raw(w, place) : load_parts(w, place, type);
  if (type->kind >= TYPE_ARRAY && has_layout(place)) return load_parts(w, place, type);
  return EMIT(w, SpvOpLoad, place->type, place_pointer(w, place));
}

// --- Stores --------------------------------------------------------------------------------------

static void store_parts(Writer *w, const Place *place, const Type *type, Id value) {
  if (is_worth_a_loop(type)) {
    Place copy = spill(w, place->type, value);
    copy_elements(w, place, &copy, type->count);
    return;
  }
  for (uint32_t i = 0; i < (place->swizzle_count ? place->swizzle_count : type->count); i++) {
    Place part = place_part(w, place, i);
    store_whole(w, &part, EMIT(w, SpvOpCompositeExtract, part.type, value, i));
  }
}

static void store_whole(Writer *w, const Place *place, Id value) {
  const Type *type = module_type(w->module, place->type);
  bool is_split =
      type->kind >= TYPE_ARRAY || type->flags & TYPE_HAS_PADDING || (place->is_raw && type->count);
  if (place->swizzle_count || (is_split && has_layout(place)))
    store_parts(w, place, type, value);
  else if (place->is_raw)
    store_raw(w, place, value);
  else
    EMIT_VOID(w, SpvOpStore, place_pointer(w, place), value);
}

void store_place(Writer *w, const Place *place, Id value) {
  Selection alive = place->space == SPACE_STORAGE ? begin_visible_write(w) : (Selection){0};
  store_whole(w, place, value);
  end_if(w, alive);
}
