// The guarantee that any pointer, texture or sampler can be an argument. Most languages can pass
// little more than a whole local variable, so a function is copied for each way in which it gets
// the rest. What is fixed about an argument goes in the copy's key, and what varies in parameters:
//
//                               key                                     parameters
//   a handle                    variable, has index, is non-uniform     its index
//   a place that can be passed  space                                   the place
//   part of a local or private  space, type, path                       the variable, the indices
//   part of any other variable  variable, path                          the indices
//   an untyped place            variable, has offset, is unaligned      its offset, its view's end
//
// A path is its length, and then for each step a member's index or AN_ELEMENT.

#include "lower/functions.h"
#include "lower/memory.h"

enum { AN_ELEMENT = UINT16_MAX };

// --- Values --------------------------------------------------------------------------------------

static bool is_passed_by_pointer(const Lowering *l, TypeId type) {
  return has_workaround(l, UMBER_WORKAROUND_PASS_MATRIX_BY_POINTER) &&
         module_type(l->module, type)->flags & TYPE_HAS_MATRIX;
}

void pass_value(Lowering *l, TypeId type, IrValue value) {
  push_operand(l, is_passed_by_pointer(l, type) ? local_place(l, type, value).at : value);
}

// The first call shows what kind of thing each parameter is.
Arguments declare_parameters(Lowering *l, const Instance *instance) {
  Arguments arguments = {instance->key.first, {l->ir.instructions.count}};
  uint32_t count = ir_at(&l->ir, instance->first_call)->operand_count;
  for (uint32_t i = 0; i < count; i++) {
    IrValue argument = ir_operand(&l->ir, instance->first_call, i);
    if (ir_flags(&l->ir, argument) & IR_IS_PLACE)
      emit(l, IR_POINTER, type_id_of(l, argument), ir_space_of(&l->ir, argument), NULL, 0);
    else
      emit(l, IR_PARAMETER, type_id_of(l, argument), 0, NULL, 0);
  }
  return arguments;
}

uint32_t receive_key(const Lowering *l, Arguments *arguments) {
  return l->instances.keys.items[arguments->key++];
}

static IrValue receive(Lowering *l, Arguments *arguments, umber_string name) {
  IrValue parameter = {arguments->parameter.index++};
  name_value(l, parameter, name);
  return parameter;
}

Operand receive_value(Lowering *l, Arguments *arguments, TypeId type, umber_string name) {
  IrValue parameter = receive(l, arguments, name);
  if (!is_passed_by_pointer(l, type)) return value_operand(parameter);
  return place_operand((Place){type, parameter, .space = IR_SPACE_FUNCTION});
}

// --- Handles -------------------------------------------------------------------------------------

void pass_handle(Lowering *l, Handle handle) {
  push_key(l, handle.variable.index);
  push_key(l, handle.index.index != 0);
  push_key(l, handle.is_non_uniform);
  if (handle.index.index) push_operand(l, handle.index);
}

Handle receive_handle(Lowering *l, Arguments *arguments) {
  Handle handle = {.variable = {receive_key(l, arguments)}};
  if (receive_key(l, arguments)) handle.index = receive(l, arguments, umber_str("index"));
  handle.is_non_uniform = receive_key(l, arguments);
  return handle;
}

// --- Places --------------------------------------------------------------------------------------

// Gives the path's length. The recursion is as deep as a type nests.
static uint32_t pass_path(Lowering *l, IrValue place) {
  IrInstruction step = *ir_at(&l->ir, place);
  if (!(ir_ops[step.op].flags & IR_IS_STEP)) return 0;
  uint32_t length = pass_path(l, ir_operand(&l->ir, place, 0)) + 1;
  push_key(l, step.op == IR_MEMBER ? step.literal : AN_ELEMENT);
  if (step.op == IR_ELEMENT) push_operand(l, emit_unsigned(l, ir_operand(&l->ir, place, 1)));
  return length;
}

static IrValue receive_path(Lowering *l, Arguments *arguments, IrValue place) {
  for (uint32_t length = receive_key(l, arguments); length > 0; length--) {
    uint32_t member = receive_key(l, arguments);
    if (member == AN_ELEMENT)
      place = emit_element(l, place, receive(l, arguments, umber_str("index")));
    else
      place = emit(l, IR_MEMBER, type_of(l, place)->members[member].type, member, &place, 1);
  }
  return place;
}

static void pass_untyped(Lowering *l, const Place *place) {
  bool has_offset = place->offset.index || place->fixed_offset;
  push_key(l, has_offset);
  push_key(l, place->is_offset_unaligned || place->fixed_offset % 16);
  if (has_offset) push_operand(l, byte_offset(l, place));
  if (is_in_buffer_type(l, place)) push_operand(l, view_end(l, place));
}

static void receive_untyped(Lowering *l, Arguments *arguments, Place *place) {
  if (receive_key(l, arguments)) place->offset = receive(l, arguments, umber_str("offset"));
  place->is_offset_unaligned = receive_key(l, arguments);
  if (is_in_buffer_type(l, place)) place->end = receive(l, arguments, umber_str("end"));
}

void pass_place(Lowering *l, const Place *place) {
  bool is_passed_whole = !is_untyped(place) && l->target->memory.pointer_spaces >> place->space & 1;
  DeclId root = is_passed_whole ? NO_DECL : place->root;
  push_key(l, root.index);
  if (is_untyped(place)) {
    pass_untyped(l, place);
    return;
  }
  IrValue base = is_passed_whole ? place->at : ir_root(&l->ir, place->at);
  if (!root.index) {
    push_key(l, place->space);
    push_key(l, type_id_of(l, base).index);
    push_operand(l, base);
  }
  uint32_t length_at = l->instances.keys.count;
  push_key(l, 0);
  if (is_passed_whole) return;
  uint32_t length = pass_path(l, place->at);
  l->instances.keys.items[length_at] = length;
}

Place receive_place(Lowering *l, Arguments *arguments, TypeId type, bool is_written,
                    umber_string name) {
  DeclId root = {receive_key(l, arguments)};
  Place place = root.index ? variable_place(l, root) : (Place){0};
  place.type = type;
  if (is_untyped(&place)) {
    receive_untyped(l, arguments, &place);
    return place;
  }
  if (!root.index) {
    place.space = (uint8_t)receive_key(l, arguments);
    receive_key(l, arguments); // The type, which the parameter has already.
    place.at = receive(l, arguments, name);
    if (is_written) l->ir.instructions.items[place.at.index].literal |= IR_POINTER_WRITES;
  }
  place.at = receive_path(l, arguments, place.at);
  return place;
}
