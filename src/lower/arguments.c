// The guarantee that any pointer, texture or sampler can be an argument. Most languages can pass
// little more than a whole local variable, so a function is copied for each way in which it gets
// the rest. What is fixed about an argument goes in the copy's key, and what varies in parameters:
//
//                               key                                     parameters
//   a handle                    variable, has index, is non-uniform     its index
//   a place that can be passed  space, type                             the place
//   part of a local or private  space, type, path                       the variable, the indices
//   part of any other variable  variable, path                          the indices
//   an untyped place            variable, has offset, is unaligned      its offset, its view's end
// A path has a member's index or AN_ELEMENT for each step, and then END_OF_PATH.

#include "lower/functions.h"
#include "lower/memory.h"

enum { AN_ELEMENT = MAX_STRUCT_MEMBERS, END_OF_PATH };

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

// The recursion is as deep as a type nests.
static void pass_steps(Lowering *l, IrValue place) {
  IrInstruction step = *ir_at(&l->ir, place);
  if (!(ir_ops[step.op].flags & IR_IS_STEP)) return;
  pass_steps(l, ir_operand(&l->ir, place, 0));
  push_key(l, step.op == IR_MEMBER ? step.literal : AN_ELEMENT);
  if (step.op == IR_ELEMENT) push_operand(l, emit_unsigned(l, ir_operand(&l->ir, place, 1)));
}

static void pass_path(Lowering *l, IrValue place) {
  pass_steps(l, place);
  push_key(l, END_OF_PATH);
}

static void receive_path(Lowering *l, Arguments *arguments, Place *place) {
  for (uint32_t member; (member = receive_key(l, arguments)) != END_OF_PATH;) {
    IrValue whole = place->at;
    if (member == AN_ELEMENT)
      place->at = emit_element(l, whole, receive(l, arguments, umber_str("index")));
    else
      place->at = emit(l, IR_MEMBER, type_of(l, whole)->members[member].type, member, &whole, 1);
  }
}

static void pass_pointer(Lowering *l, IrValue pointer) {
  push_key(l, ir_space_of(&l->ir, pointer));
  push_key(l, type_id_of(l, pointer).index);
  push_operand(l, pointer);
}

static Place receive_pointer(Lowering *l, Arguments *arguments, bool is_written,
                             umber_string name) {
  Place place = {.space = (uint8_t)receive_key(l, arguments)};
  receive_key(l, arguments); // The type, which the parameter has already.
  place.at = receive(l, arguments, name);
  if (is_written) l->ir.instructions.items[place.at.index].literal |= IR_POINTER_WRITES;
  return place;
}

static void pass_offset(Lowering *l, const Place *place) {
  bool has_offset = place->offset.index || place->fixed_offset;
  push_key(l, has_offset);
  push_key(l, place->is_offset_unaligned || place->fixed_offset % 16);
  if (has_offset) push_operand(l, byte_offset(l, place));
  if (is_in_buffer_type(l, place)) push_operand(l, view_end(l, place));
}

static void receive_offset(Lowering *l, Arguments *arguments, Place *place) {
  if (receive_key(l, arguments)) place->offset = receive(l, arguments, umber_str("offset"));
  place->is_offset_unaligned = receive_key(l, arguments);
  if (is_in_buffer_type(l, place)) place->end = receive(l, arguments, umber_str("end"));
}

// The key starts with the variable, or with none if a pointer is passed.
void pass_place(Lowering *l, const Place *place) {
  if (is_untyped(place)) {
    push_key(l, place->root.index);
    pass_offset(l, place);
  } else if (l->target->memory.pointer_spaces >> place->space & 1) {
    push_key(l, NO_DECL.index);
    pass_pointer(l, place->at);
    push_key(l, END_OF_PATH);
  } else {
    push_key(l, place->root.index);
    if (!place->root.index) pass_pointer(l, ir_root(&l->ir, place->at));
    pass_path(l, place->at);
  }
}

Place receive_place(Lowering *l, Arguments *arguments, TypeId type, bool is_written,
                    umber_string name) {
  DeclId root = {receive_key(l, arguments)};
  Place place =
      root.index ? variable_place(l, root) : receive_pointer(l, arguments, is_written, name);
  place.type = type;
  if (is_untyped(&place))
    receive_offset(l, arguments, &place);
  else
    receive_path(l, arguments, &place);
  return place;
}
