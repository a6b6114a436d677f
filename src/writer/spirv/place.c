// Steps from a place to a part of it, with the bounds checks.

#include "writer/spirv/builtins.h"
#include "writer/spirv/core.h"

enum { MAX_CHAIN_LENGTH = 255 };

void add_link(Writer *w, Place *place, Id index, uint32_t member) {
  Core *core = w->core;
  uint16_t length = place->path ? core->links.items[place->path - 1].length : 0;
  ARRAY_PUSH(w->arena, &core->links,
             (Link){place->path, index, (uint16_t)member, (uint16_t)(length + 1)});
  place->path = core->links.count;
}

static bool is_wrapped(const Writer *w, const Place *place) {
  return place->space >= SPACE_UNIFORM &&
         module_type(w->module, place->base_type)->kind != TYPE_STRUCT;
}

Id place_pointer(Writer *w, const Place *place) {
  const Link *links = w->core->links.items;
  bool has_wrapper = is_wrapped(w, place);
  uint32_t length = (place->path ? links[place->path - 1].length : 0) + has_wrapper;
  if (length == 0) return place->base;
  if (length > MAX_CHAIN_LENGTH)
    context_exceed_fixed(w->context, "SPIR-V access chain", MAX_CHAIN_LENGTH, w->span);

  Id type = pointer_to(w, place->space, place->type), zero = has_wrapper ? constant_u32(w, 0) : 0;
  uint32_t *words = add_instruction(w, &w->code, SpvOpAccessChain, 3 + length);
  words[0] = type;
  words[1] = new_id(w);
  words[2] = place->base;
  words[3] = zero;
  for (uint32_t at = place->path; at; at = links[at - 1].previous)
    words[2 + length--] = links[at - 1].index;
  return words[1];
}

// --- Parts that are in range ---------------------------------------------------------------------

Place place_part(Writer *w, const Place *place, uint32_t index) {
  const Type *type = module_type(w->module, place->type);
  Place part = *place;
  if (part.swizzle_count) index = part.swizzle >> 2 * index & 3;
  part.swizzle_count = 0;
  part.type = type_part(type, index);
  if (!part.is_raw)
    add_link(w, &part, constant_u32(w, index), type->members ? index : NOT_A_MEMBER);
  else
    part.fixed_offset += type->members ? type->members[index].offset : index * type->stride;
  return part;
}

Place place_element(Writer *w, const Place *place, Id index) {
  const Type *type = module_type(w->module, place->type);
  Place part = *place;
  if (part.swizzle_count) {
    Id position = EMIT(w, SpvOpIAdd, U32_TYPE, index, index);
    index = EMIT(w, SpvOpBitFieldUExtract, U32_TYPE, constant_u32(w, part.swizzle), position,
                 constant_u32(w, 2));
  }
  part.swizzle_count = 0;
  part.type = type->element;
  if (!part.is_raw) {
    add_link(w, &part, index, NOT_A_MEMBER);
    return part;
  }
  Id bytes = EMIT(w, SpvOpIMul, U32_TYPE, index, constant_u32(w, type->stride));
  part.offset = part.offset ? EMIT(w, SpvOpIAdd, U32_TYPE, part.offset, bytes) : bytes;
  return part;
}

Place swizzle_place(Writer *w, const Place *place, const ExprInfo *swizzle) {
  uint32_t count = module_type(w->module, swizzle->type)->width;
  if (count == 1) return place_part(w, place, swizzle_component(swizzle, 0));
  Place view = *place;
  view.swizzle_count = (uint8_t)count;
  view.swizzle = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t component = swizzle_component(swizzle, i);
    if (place->swizzle_count) component = place->swizzle >> 2 * component & 3;
    view.swizzle |= (uint8_t)(component << 2 * i);
  }
  return view;
}

// --- Any index -----------------------------------------------------------------------------------

Id place_array_length(Writer *w, const Place *place) {
  if (place->is_raw) {
    Id bytes = raw_length(w, place);
    return EMIT(w, SpvOpUDiv, U32_TYPE, bytes,
                constant_u32(w, module_type(w->module, place->type)->stride));
  }
  uint32_t member = place->path ? w->core->links.items[place->path - 1].member : 0;
  return EMIT(w, SpvOpArrayLength, U32_TYPE, place->base, member);
}

// A negative index counts as a large one.
static Id clamp_index(Writer *w, ExprId index, Id last) {
  return EMIT_GLSL(w, GLSLstd450UMin, U32_TYPE, unsigned_operand(w, index), last);
}

Id checked_index(Writer *w, ExprId index, uint32_t count) {
  if (w->desc->disable_robustness || operand_bounds(w, index).high < count)
    return unsigned_operand(w, index);
  return clamp_index(w, index, constant_u32(w, count - 1));
}

// An index buffer can point anywhere, however far the shader is trusted.
static bool needs_array_check(Writer *w, const Place *place) {
  bool is_buffer = place->space == SPACE_STORAGE || place->space == SPACE_UNIFORM;
  if (w->desc->disable_robustness &&
      !(is_buffer && shader_note(w->shader, place->root).role == UMBER_ROLE_VERTEX_BUFFER))
    return false;
  return !is_buffer || !use_device_feature(w, UMBER_VK_ROBUST_BUFFER_ACCESS);
}

Place index_place(Writer *w, const Place *place, ExprId index) {
  const Type *type = module_type(w->module, place->type);
  uint32_t count = place->swizzle_count ? place->swizzle_count : type->count;
  Bounds bounds = operand_bounds(w, index);
  // A runtime-sized array has at least one element.
  if (bounds.low == bounds.high && bounds.high < MAX(count, 1))
    return place_part(w, place, bounds.low);
  if (bounds.high < count && !place->is_raw && !place->swizzle_count) {
    Place element = place_element(w, place, operand_value(w, index));
    ARRAY_LAST(&w->core->links).is_signed = expr_type(w->module, index)->scalar == SCALAR_I32;
    return element;
  }
  if (type->kind == TYPE_ARRAY && !needs_array_check(w, place))
    return place_element(w, place, unsigned_operand(w, index));
  if (count) return place_element(w, place, checked_index(w, index, count));
  Id last = EMIT(w, SpvOpISub, U32_TYPE, place_array_length(w, place), constant_u32(w, 1));
  return place_element(w, place, clamp_index(w, index, last));
}
