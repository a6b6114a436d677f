// Scalars and vectors in a variable that is declared as words, as rows of four words, or as bytes.
// layout.c says which variables are.

#include "lower/memory.h"

enum { BYTES_PER_WORD = 4, BYTES_PER_ROW = 16 };

IrValue byte_offset(Lowering *l, const Place *place) {
  if (!place->offset.index) return constant_u32(l, place->fixed_offset);
  if (!place->fixed_offset) return place->offset;
  return emit_with_int(l, IR_ADD, place->offset, place->fixed_offset);
}

IrValue variable_byte_length(Lowering *l, const Place *place) {
  const Type *type = decl_type(l->module, place->root);
  if (!(type->flags & TYPE_HAS_RUNTIME_SIZE)) return constant_u32(l, type->size);
  IrValue supplied = load_host_value(l, UMBER_HOST_BUFFER_SIZE, place->root);
  if (supplied.index) return supplied;
  if (place->form == TARGET_BYTES) return emit_unary(l, IR_BYTE_LENGTH, IR_U32, place->at);
  IrValue word_count = emit_unary(l, IR_ARRAY_LENGTH, IR_U32, place->at);
  return emit_with_int(l, IR_MULTIPLY, word_count, BYTES_PER_WORD);
}

// --- Finding a word ------------------------------------------------------------------------------

static IrValue divided(Lowering *l, IrValue offset, uint32_t unit) {
  if (ir_op(&l->ir, offset) == IR_CONSTANT)
    return constant_u32(l, ir_at(&l->ir, offset)->literal / unit);
  return emit_with_int(l, IR_DIVIDE, offset, unit);
}

// `offset / unit % count`, where the count is a power of two.
static IrValue offset_field(Lowering *l, IrValue offset, uint32_t unit, uint32_t count) {
  IrValue units = divided(l, offset, unit);
  if (ir_op(&l->ir, units) == IR_CONSTANT)
    return constant_u32(l, ir_at(&l->ir, units)->literal % count);
  return emit_with_int(l, IR_AND, units, count - 1);
}

// Whether the place is always at the same byte of a row.
static bool is_fixed_in_row(const Lowering *l, const Place *place) {
  return !place->is_offset_unaligned && !is_in_buffer_type(l, place);
}

// The binding may end inside the last row, and the rest of that row must not be read.
static bool is_row_bound_whole(const Lowering *l, const Place *place) {
  uint32_t size = decl_type(l->module, place->root)->size;
  if (size % BYTES_PER_ROW == 0) return true;
  return !place->offset.index && place->fixed_offset < size - size % BYTES_PER_ROW;
}

static IrValue row_place(Lowering *l, const Place *place, IrValue offset) {
  return emit_element(l, place->at, divided(l, offset, BYTES_PER_ROW));
}

// For the parts of an offset that are less than a row.
static IrValue offset_in_row(Lowering *l, const Place *place, IrValue offset) {
  return is_fixed_in_row(l, place) ? constant_u32(l, place->fixed_offset % BYTES_PER_ROW) : offset;
}

static IrValue word_place(Lowering *l, const Place *place, IrValue offset) {
  if (place->form == TARGET_WORDS)
    return emit_element(l, place->at, divided(l, offset, BYTES_PER_WORD));
  IrValue row = row_place(l, place, offset);
  return emit_element(l, row, offset_field(l, offset_in_row(l, place, offset), BYTES_PER_WORD, 4));
}

// 0 or 1: which half of its word an f16 is.
static IrValue half_index(Lowering *l, const Place *place, IrValue offset) {
  return offset_field(l, offset_in_row(l, place, offset), 2, 2);
}

static IrValue at_byte(Lowering *l, const Place *place, IrValue offset) {
  return emit(l, IR_AT_BYTE, lower_type(l, place->type), 0, OPERANDS(place->at, offset));
}

// Whether a vector moves in one access. One in a `buffer` has each scalar checked.
static bool moves_whole(const Lowering *l, const Place *place) {
  if (is_in_buffer_type(l, place)) return false;
  if (place->form == TARGET_BYTES) return true;
  return place->form == TARGET_ROWS && place_type(l, place)->scalar != SCALAR_F16 &&
         is_fixed_in_row(l, place) && is_row_bound_whole(l, place);
}

// --- Loads ---------------------------------------------------------------------------------------

static IrValue load_word(Lowering *l, const Place *place, IrValue offset) {
  IrValue word = word_place(l, place, offset);
  bool wants_row = place->form == TARGET_ROWS && l->target->memory.loads_uniform_vectors_whole;
  return wants_row && is_row_bound_whole(l, place) ? load_through_vector(l, word)
                                                   : emit_load(l, word);
}

static IrValue load_scalar(Lowering *l, const Place *place) {
  IrValue offset = checked_byte_offset(l, place);
  if (place->form == TARGET_BYTES) return emit_load(l, at_byte(l, place, offset));
  IrTypeId type = lower_type(l, place->type);
  IrValue word = load_word(l, place, offset);
  if (place_type(l, place)->scalar != SCALAR_F16) return emit_bitcast(l, type, word);

  IrValue halves = emit_bitcast(l, ir_vector_type(SCALAR_F16, 2), word);
  IrValue half = half_index(l, place, offset);
  if (ir_op(&l->ir, half) == IR_CONSTANT)
    return emit_extract(l, halves, ir_at(&l->ir, half)->literal);
  return emit(l, IR_COMPONENT, type, 0, OPERANDS(halves, half));
}

static IrValue load_whole_vector(Lowering *l, const Place *place) {
  IrValue offset = byte_offset(l, place);
  if (place->form == TARGET_BYTES) return emit_load(l, at_byte(l, place, offset));
  uint32_t width = place_type(l, place)->width,
           first = place->fixed_offset % BYTES_PER_ROW / BYTES_PER_WORD;
  uint32_t components = 0;
  for (uint32_t i = 0; i < width; i++) components |= (first + i) << 2 * i;
  IrValue row = emit_load(l, row_place(l, place, offset));
  return emit_bitcast(l, lower_type(l, place->type), emit_swizzle(l, row, width, components));
}

IrValue load_untyped(Lowering *l, const Place *place) {
  if (place_type(l, place)->kind == TYPE_SCALAR) return load_scalar(l, place);
  return moves_whole(l, place) ? load_whole_vector(l, place) : load_parts(l, place);
}

// --- Stores. No variable of rows can be written. -------------------------------------------------

// Another invocation may be writing the other half of the word.
static void store_half(Lowering *l, const Place *place, IrValue offset, IrValue value) {
  IrValue zero = constant_zero(l, type_id_of(l, value));
  IrValue halves = emit(l, IR_CONSTRUCT, ir_vector_type(SCALAR_F16, 2), 0, OPERANDS(value, zero));
  IrValue shift = emit_with_int(l, IR_MULTIPLY, half_index(l, place, offset), 16);
  IrValue bits = emit_binary(l, IR_SHIFT_LEFT, emit_bitcast(l, IR_U32, halves), shift);
  IrValue other_half = emit_binary(l, IR_SHIFT_RIGHT, constant_u32(l, 0xFFFF0000), shift);
  IrValue word = word_place(l, place, offset);
  emit(l, IR_ATOMIC_AND, IR_U32, 0, OPERANDS(word, other_half));
  emit(l, IR_ATOMIC_OR, IR_U32, 0, OPERANDS(word, bits));
  add_resource_uses(l, place->root, USE_READ); // The atomics read it, though the shader may not.
}

void store_untyped(Lowering *l, const Place *place, IrValue value) {
  const Type *type = place_type(l, place);
  if (type->kind == TYPE_VECTOR && !moves_whole(l, place)) {
    store_parts(l, place, value);
    return;
  }
  IrValue offset = checked_byte_offset(l, place);
  if (place->form == TARGET_BYTES) {
    emit_store(l, at_byte(l, place, offset), value);
  } else if (type->scalar == SCALAR_F16) {
    store_half(l, place, offset, value);
  } else {
    IrValue word = word_place(l, place, offset);
    emit_store(l, word, emit_bitcast(l, IR_U32, value));
  }
}
