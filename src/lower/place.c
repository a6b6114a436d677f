// Steps from a place to a part of it that is known to be in range. bounds.c makes sure of that.

#include "lower/memory.h"

void enter_part(Lowering *l, Place *place, uint32_t index) {
  const Type *type = place_type(l, place);
  if (place->swizzle_count) index = ir_swizzle_component(place->swizzle, index);
  place->swizzle_count = 0;
  place->type = type_part(type, index);

  bool is_member = type->kind == TYPE_STRUCT;
  if (is_untyped(place))
    place->fixed_offset += is_member ? type->members[index].offset : index * type->stride;
  else if (is_member)
    place->at =
        emit(l, IR_MEMBER, type_of(l, place->at)->members[index].type, index, &place->at, 1);
  else
    place->at = emit_element(l, place->at, constant_u32(l, index));
}

// Which component of the vector a swizzle view has at a run-time index.
static IrValue viewed_component(Lowering *l, const Place *view, IrValue index) {
  IrValue position = emit_with_int(l, IR_MULTIPLY, emit_unsigned(l, index), 2);
  IrValue shifted = emit_binary(l, IR_SHIFT_RIGHT, constant_u32(l, view->swizzle), position);
  return emit_with_int(l, IR_AND, shifted, 3);
}

// Vulkan lets only a uniform index reach into an array of push constants, which the words of an
// untyped immediate block are. It never changes, so a copy will do.
static void copy_if_immediate_words(Lowering *l, Place *place) {
  if (place->space == IR_SPACE_IMMEDIATE && place->form == TARGET_WORDS)
    *place = local_place(l, place->type, load_place(l, place));
}

void enter_element(Lowering *l, Place *place, IrValue index) {
  const Type *type = place_type(l, place);
  if (place->swizzle_count) index = viewed_component(l, place, index);
  place->swizzle_count = 0;
  copy_if_immediate_words(l, place);
  place->type = type->element;
  if (!is_untyped(place)) {
    place->at = emit_element(l, place->at, index);
    return;
  }
  IrValue bytes = emit_with_int(l, IR_MULTIPLY, emit_unsigned(l, index), type->stride);
  place->offset = place->offset.index ? emit_binary(l, IR_ADD, place->offset, bytes) : bytes;
  place->is_offset_unaligned |= type->stride % 16 != 0;
}

void enter_swizzle(Lowering *l, Place *place, const ExprInfo *swizzle) {
  uint32_t count = module_type(l->module, swizzle->type)->width;
  if (count == 1) {
    enter_part(l, place, swizzle_component(swizzle, 0));
    return;
  }
  uint32_t components = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t component = swizzle_component(swizzle, i);
    if (place->swizzle_count) component = ir_swizzle_component(place->swizzle, component);
    components |= component << 2 * i;
  }
  place->swizzle_count = (uint8_t)count;
  place->swizzle = (uint8_t)components;
}

Place place_part(Lowering *l, const Place *whole, uint32_t index) {
  Place part = *whole;
  enter_part(l, &part, index);
  return part;
}

Place place_element(Lowering *l, const Place *whole, IrValue index) {
  Place element = *whole;
  enter_element(l, &element, index);
  return element;
}

// A runtime-sized array is its variable, or the last member of it.
static uint32_t runtime_array_offset(const Lowering *l, DeclId variable) {
  const Type *type = decl_type(l->module, variable);
  return type->kind == TYPE_STRUCT ? type->members[type->count - 1].offset : 0;
}

IrValue place_array_length(Lowering *l, const Place *place) {
  uint32_t stride = place_type(l, place)->stride;
  if (is_untyped(place)) return emit_with_int(l, IR_DIVIDE, bytes_to_view_end(l, place), stride);
  IrValue bytes = load_host_value(l, UMBER_HOST_BUFFER_SIZE, place->root);
  if (!bytes.index) return emit_unary(l, IR_ARRAY_LENGTH, IR_U32, place->at);
  uint32_t offset = runtime_array_offset(l, place->root);
  if (offset) bytes = emit_with_int(l, IR_SUBTRACT, bytes, offset);
  return emit_with_int(l, IR_DIVIDE, bytes, stride);
}
