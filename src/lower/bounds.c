// The guarantee that an access stays inside its variable. "Out-of-Bounds Access" allows any element
// of the same array, so an index is read as a u32 and clamped to the last. A negative one then
// counts as a large one.

#include "lower/arithmetic.h"
#include "lower/memory.h"
#include "lower/range.h"

IrValue clamp_below(Lowering *l, IrValue index, IrValue count) {
  return emit_min(l, index, emit_with_int(l, IR_SUBTRACT, count, 1));
}

static bool is_constant(const Lowering *l, IrValue index) {
  return ir_op(&l->ir, index) == IR_CONSTANT;
}

static IrValue clamp_to(Lowering *l, IrValue index, uint32_t last) {
  if (is_constant(l, index)) return constant_u32(l, MIN(ir_at(&l->ir, index)->literal, last));
  return emit_min(l, emit_unsigned(l, index), constant_u32(l, last));
}

IrValue checked_index(Lowering *l, IrValue index, uint32_t count) {
  bool is_proved_in_range = range_is_within(range_of(l, index), 0, count - 1);
  bool is_wanted = l->target->guarantees.checks_bounds || is_constant(l, index);
  return is_wanted && !is_proved_in_range ? clamp_to(l, index, count - 1) : emit_unsigned(l, index);
}

// An index buffer can point anywhere, however far the shader is trusted.
static bool is_always_checked(const Lowering *l, const Place *place) {
  return place->root.index && shader_note(l->shader, place->root).is_always_checked;
}

static bool is_checked(const Lowering *l, const Place *place) {
  return l->target->guarantees.checks_bounds || is_always_checked(l, place);
}

static IrValue checked_runtime_index(Lowering *l, const Place *place, IrValue index) {
  // Here the end of the array is the end of the binding, which is all that a device can check. An
  // array of a declared length is never left to it: an index past that is undefined behaviour.
  if (l->target->memory.device_checks_runtime_arrays && !is_untyped(place)) {
    l->ir.needs |= IR_NEEDS_CHECKED_ARRAYS;
    return index;
  }
  index = emit_unsigned(l, index);
  IrValue length = place_array_length(l, place);
  // WebGPU binds at least one element of the shader's own buffers, but not of a vertex buffer.
  if (is_always_checked(l, place)) length = emit_max(l, length, constant_u32(l, 1));
  return clamp_below(l, index, length);
}

void enter_checked_element(Lowering *l, Place *place, IrValue index) {
  uint32_t count = place->swizzle_count ? place->swizzle_count : place_type(l, place)->count;
  // A `let` can make a constant that is out of range. No language compiles that, trusted or not.
  if (count && is_constant(l, index)) index = clamp_to(l, index, count - 1);
  uint32_t last_for_sure = MAX(count, 1) - 1; // A runtime-sized array has at least one element.
  IntRange range = range_of(l, index);
  bool is_proved_in_range = range_is_within(range, 0, last_for_sure);
  if (is_proved_in_range && range.low == range.high) {
    enter_part(l, place, (uint32_t)range.low);
    return;
  }

  if (!is_proved_in_range && is_checked(l, place))
    index = count ? clamp_to(l, index, count - 1) : checked_runtime_index(l, place, index);
  enter_element(l, place, index);
}

// A view may point anywhere, and "bufferView" then allows any part of the same variable to be used.
// That also covers a view too short for one element, whose index clamp_below cannot hold. Every
// other untyped place was reached by checked indices. The place is a scalar, and the binding holds
// one.
IrValue checked_byte_offset(Lowering *l, const Place *place) {
  IrValue offset = byte_offset(l, place);
  if (!is_in_buffer_type(l, place) || !l->target->guarantees.checks_bounds) return offset;
  uint32_t size = place_type(l, place)->size, declared = decl_type(l->module, place->root)->count;
  if (!declared)
    return emit_min(l, offset, emit_with_int(l, IR_SUBTRACT, variable_byte_length(l, place), size));

  uint32_t last = (uint32_t)round_up(declared, size) - size;
  bool is_proved_inside = range_of(l, offset).high <= last;
  return is_proved_inside ? offset : clamp_to(l, offset, last);
}
