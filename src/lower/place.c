// Steps from a place to a part of it that is known to be in range. bounds.c makes sure of that.

#include "lower/memory.h"

Place place_part(Lowering *l, const Place *place, uint32_t index) {
  const Type *type = place_type(l, place);
  Place part = *place;
  if (part.swizzle_count) index = ir_swizzle_component(part.swizzle, index);
  part.swizzle_count = 0;
  part.type = type_part(type, index);

  bool is_member = type->kind == TYPE_STRUCT;
  if (is_untyped(place))
    part.fixed_offset += is_member ? type->members[index].offset : index * type->stride;
  else if (is_member)
    part.at = emit(l, IR_MEMBER, type_of(l, place->at)->members[index].type, index, &place->at, 1);
  else
    part.at = emit_element(l, place->at, constant_u32(l, index));
  return part;
}

// Which component of the vector a swizzle view has at a run-time index.
static IrValue viewed_component(Lowering *l, const Place *view, IrValue index) {
  IrValue position = emit_with_int(l, IR_MULTIPLY, emit_unsigned(l, index), 2);
  IrValue shifted = emit_binary(l, IR_SHIFT_RIGHT, constant_u32(l, view->swizzle), position);
  return emit_with_int(l, IR_AND, shifted, 3);
}

// Vulkan lets only a uniform index reach into an array of push constants, which the words of an
// untyped immediate block are. It never changes, so a copy will do.
static Place copy_if_immediate_words(Lowering *l, const Place *place) {
  if (place->space != IR_SPACE_IMMEDIATE || place->form != TARGET_WORDS) return *place;
  return local_place(l, place->type, load_place(l, place));
}

Place place_element(Lowering *l, const Place *place, IrValue index) {
  const Type *type = place_type(l, place);
  Place whole = *place;
  if (whole.swizzle_count) index = viewed_component(l, place, index);
  whole.swizzle_count = 0;
  Place part = copy_if_immediate_words(l, &whole);
  part.type = type->element;
  if (!is_untyped(&part)) {
    part.at = emit_element(l, part.at, index);
    return part;
  }
  IrValue bytes = emit_with_int(l, IR_MULTIPLY, emit_unsigned(l, index), type->stride);
  part.offset = part.offset.index ? emit_binary(l, IR_ADD, part.offset, bytes) : bytes;
  part.is_offset_unaligned |= type->stride % 16 != 0;
  return part;
}

Place place_swizzle(Lowering *l, const Place *place, const ExprInfo *swizzle) {
  uint32_t count = module_type(l->module, swizzle->type)->width;
  if (count == 1) return place_part(l, place, swizzle_component(swizzle, 0));
  Place view = *place;
  view.swizzle_count = (uint8_t)count;
  view.swizzle = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t component = swizzle_component(swizzle, i);
    if (place->swizzle_count) component = ir_swizzle_component(place->swizzle, component);
    view.swizzle |= (uint8_t)(component << 2 * i);
  }
  return view;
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
