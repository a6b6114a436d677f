// Loads and stores, with the guarantee that a store leaves padding alone: see "Memory Locations".
// In a buffer, an array or a struct is moved one part at a time. A long array takes a loop, and a
// large struct a function, so that the code grows no faster than the source.

#include "lower/memory.h"

#include "lower/functions.h"

static bool has_layout(const Place *place) {
  return ir_space_has_layout(place->space) || is_untyped(place);
}

static bool is_worth_a_function(Lowering *l, TypeId type) {
  return unrolled_part_count(l, type) > MOST_INLINE_PARTS;
}

static void store_unguarded(Lowering *l, const Place *place, IrValue value);

static void copy_elements(Lowering *l, const Place *to, const Place *from) {
  IrValue counter = begin_counted_loop(l, constant_u32(l, 0), place_type(l, to)->count);
  Place target = place_element(l, to, emit_load(l, counter));
  Place source = place_element(l, from, emit_load(l, counter));
  store_unguarded(l, &target, load_place(l, &source));
  end_counted_loop(l, counter, 1);
}

// --- Loads ---------------------------------------------------------------------------------------

IrValue load_parts(Lowering *l, const Place *place) {
  const Type *type = place_type(l, place);
  IrTypeId result = lower_type(l, place->type); // Rejects a huge type before its parts are loaded.
  if (is_worth_a_loop(type)) {
    Place copy = local_place(l, place->type, NO_IR_VALUE);
    copy_elements(l, &copy, place);
    return emit_load(l, copy.at);
  }
  uint32_t base = stack_height(l);
  for (uint32_t i = 0; i < type->count; i++) {
    Place part = place_part(l, place, i);
    push_operand(l, load_place(l, &part));
  }
  return emit_pushed(l, IR_CONSTRUCT, result, 0, base);
}

static IrValue load_swizzle_view(Lowering *l, const Place *view) {
  Place vector = *view;
  vector.swizzle_count = 0;
  return emit_swizzle(l, load_place(l, &vector), view->swizzle_count, view->swizzle);
}

static bool is_vector_component(const Lowering *l, IrValue place) {
  return ir_op(&l->ir, place) == IR_ELEMENT &&
         type_of(l, ir_operand(&l->ir, place, 0))->kind == IR_TYPE_VECTOR;
}

IrValue load_through_vector(Lowering *l, IrValue component) {
  IrValue index = ir_operand(&l->ir, component, 1);
  IrValue vector = emit_load(l, ir_operand(&l->ir, component, 0));
  if (ir_op(&l->ir, index) == IR_CONSTANT)
    return emit_extract(l, vector, ir_at(&l->ir, index)->literal);
  index = emit_unsigned(l, index);
  return emit(l, IR_COMPONENT, type_id_of(l, component), 0, OPERANDS(vector, index));
}

IrValue load_place(Lowering *l, const Place *place) {
  if (place->swizzle_count) return load_swizzle_view(l, place);
  if (!has_layout(place)) return emit_load(l, place->at);

  const Type *type = place_type(l, place);
  if (type_is_array_or_struct(type))
    return is_worth_a_function(l, place->type) ? call_loader(l, place) : load_parts(l, place);
  if (is_untyped(place)) return type->columns ? load_parts(l, place) : load_untyped(l, place);
  if (place->space == IR_SPACE_UNIFORM && l->target->memory.loads_uniform_vectors_whole &&
      is_vector_component(l, place->at))
    return load_through_vector(l, place->at);
  return emit_load(l, place->at);
}

// --- Stores --------------------------------------------------------------------------------------

void store_parts(Lowering *l, const Place *place, IrValue value) {
  const Type *type = place_type(l, place);
  if (is_worth_a_loop(type)) {
    Place copy = local_place(l, place->type, value);
    copy_elements(l, place, &copy);
    return;
  }
  uint32_t count = place->swizzle_count ? place->swizzle_count : type->count;
  for (uint32_t i = 0; i < count; i++) {
    Place part = place_part(l, place, i);
    store_unguarded(l, &part, emit_extract(l, value, i));
  }
}

static bool is_stored_by_parts(const Place *place, const Type *type) {
  if (place->swizzle_count) return true;
  if (!has_layout(place)) return false;
  if (type->kind == TYPE_MATRIX) return is_untyped(place) || type->flags & TYPE_HAS_PADDING;
  return type_is_array_or_struct(type);
}

static void store_unguarded(Lowering *l, const Place *place, IrValue value) {
  if (!is_stored_by_parts(place, place_type(l, place))) {
    if (is_untyped(place))
      store_untyped(l, place, value);
    else
      emit_store(l, place->at, value);
  } else if (is_worth_a_function(l, place->type)) {
    call_storer(l, place, value);
  } else {
    store_parts(l, place, value);
  }
}

void store_place(Lowering *l, const Place *place, IrValue value) {
  bool is_visible = place->space == IR_SPACE_STORAGE;
  if (is_visible) begin_visible_write(l);
  store_unguarded(l, place, value);
  if (is_visible) end_visible_write(l);
}

IrValue atomic_place(Lowering *l, const Place *place) {
  if (!is_untyped(place)) return place->at;
  IrValue offset = byte_offset(l, place);
  return emit(l, IR_AT_BYTE, lower_type(l, place->type), 0, OPERANDS(place->at, offset));
}
