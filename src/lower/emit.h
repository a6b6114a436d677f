// Adds types, constants and instructions to the IR. Nothing here guards or checks anything.
//
// C evaluates a call's arguments in any order, and the output must not depend on the compiler. So
// at most one argument of a call may emit an instruction. Constants and types don't count.

#ifndef UMBER_LOWER_EMIT_H
#define UMBER_LOWER_EMIT_H

#include "lower/lowering.h"

// --- types.c -------------------------------------------------------------------------------------

_Static_assert((int)IR_FIRST_VECTOR_TYPE == (int)FIRST_VECTOR_TYPE &&
                   (int)IR_FIRST_MATRIX_TYPE == (int)FIRST_MATRIX_TYPE &&
                   (int)IR_FIXED_TYPE_COUNT == (int)SAMPLER_TYPE,
               "scalars, vectors and matrices have the same ids in a module and in the IR");

// For what is in a buffer, which may be of any size. Not for handles, pointers or `buffer`.
IrTypeId lower_stored_type(Lowering *l, TypeId id);
void check_type_size(Lowering *l, uint32_t size);

// For a value, or a variable outside a buffer. The type-size limit applies.
static inline IrTypeId lower_type(Lowering *l, TypeId id) {
  if (id.index < IR_FIXED_TYPE_COUNT) return (IrTypeId){id.index};
  check_type_size(l, module_type(l->module, id)->size);
  return lower_stored_type(l, id);
}

IrTypeId add_type(Lowering *l, const IrType *type);
IrTypeId array_of(Lowering *l, IrTypeId element, uint32_t count); // 0 for a run-time count.

static inline IrTypeId type_id_of(const Lowering *l, IrValue value) {
  return ir_at(&l->ir, value)->type;
}
static inline const IrType *type_of(const Lowering *l, IrValue value) {
  return ir_type_of(&l->ir, value);
}

// The type that is as wide as the value, and has another scalar.
static inline IrTypeId with_scalar(const Lowering *l, IrValue value, ScalarKind scalar) {
  return ir_vector_type(scalar, type_of(l, value)->width);
}

// --- constants.c ---------------------------------------------------------------------------------

IrValue lower_constant(Lowering *l, ValueId id);
IrValue constant_zero(Lowering *l, IrTypeId type);
IrValue constant_u32(Lowering *l, uint32_t value);

// A scalar, or a vector with every component the same. Bools take the first.
IrValue constant_int(Lowering *l, IrTypeId type, int64_t value);
IrValue constant_float(Lowering *l, IrTypeId type, double value);

// A vector of integers.
IrValue constant_ints(Lowering *l, IrTypeId type, const uint32_t *components);

// --- emit.c: values ------------------------------------------------------------------------------

// Two arguments: an array of these values, and its length.
#define OPERANDS(...)                                                                              \
  (const IrValue[]){__VA_ARGS__},                                                                  \
      (uint32_t)(sizeof((const IrValue[]){__VA_ARGS__}) / sizeof(IrValue))

void grow_instructions(Lowering *l, uint32_t operand_count);

// `operands` must not point into the IR.
static inline IrValue emit(Lowering *l, IrOp op, IrTypeId type, uint32_t literal,
                           const IrValue *operands, uint32_t count) {
  Ir *ir = &l->ir;
  if (ir->instructions.count == ir->instructions.capacity ||
      ir->operands.capacity - ir->operands.count < count)
    grow_instructions(l, count);
  uint32_t first = ir->operands.count;
  for (uint32_t i = 0; i < count; i++) ir->operands.items[first + i] = operands[i];
  ir->operands.count += count;
  ir->instructions.items[ir->instructions.count] =
      (IrInstruction){(uint8_t)op, 0, (uint16_t)count, type, first, literal, l->emitter.span};
  return (IrValue){ir->instructions.count++};
}

IrValue emit_unary(Lowering *l, IrOp op, IrTypeId type, IrValue operand);
IrValue emit_binary(Lowering *l, IrOp op, IrValue left, IrValue right); // Of the left's type.
IrValue emit_compare(Lowering *l, IrOp op, IrValue left, IrValue right);
IrValue emit_select(Lowering *l, IrValue condition, IrValue accept, IrValue reject);

// The right operand is a constant of the left's type.
IrValue emit_with_int(Lowering *l, IrOp op, IrValue left, int64_t right);
IrValue emit_with_float(Lowering *l, IrOp op, IrValue left, double right);

IrValue emit_extract(Lowering *l, IrValue composite, uint32_t index);
IrValue emit_swizzle(Lowering *l, IrValue vector, uint32_t count, uint32_t components);
IrValue emit_leading(Lowering *l, IrValue vector, uint32_t count); // `.x`, `.xy` or `.xyz`
IrValue emit_swap_red_and_blue(Lowering *l, IrValue color);

// These give the value itself if it has that type already.
IrValue emit_splat(Lowering *l, IrValue value, uint32_t width);
IrValue emit_bitcast(Lowering *l, IrTypeId type, IrValue value);
IrValue emit_unsigned(Lowering *l, IrValue integer); // Its bits as a u32, or a vector of them.

// A list of operands of any length is built on a stack:
//
//   uint32_t base = stack_height(l);
//   for (...) push_operand(l, part);
//   IrValue whole = emit_pushed(l, IR_CONSTRUCT, type, 0, base);
static inline uint32_t stack_height(const Lowering *l) { return l->emitter.stack.count; }
static inline void push_operand(Lowering *l, IrValue value) {
  ARRAY_PUSH(l->arena, &l->emitter.stack, value);
}
const IrValue *pop_operands(Lowering *l, uint32_t base); // They hold until the next is pushed.
IrValue emit_pushed(Lowering *l, IrOp op, IrTypeId type, uint32_t literal, uint32_t base);

// Does nothing unless the target keeps names, nor for a constant or a value that has one.
void name_value(Lowering *l, IrValue value, umber_string name);

// --- emit.c: places and control flow -------------------------------------------------------------

IrValue emit_variable(Lowering *l, IrTypeId type, IrValue initializer, const char *name);
IrValue emit_element(Lowering *l, IrValue place, IrValue index);
IrValue emit_load(Lowering *l, IrValue place);
void emit_store(Lowering *l, IrValue place, IrValue value);

// One that has no result. It may be a marker, and its operand may be none.
void emit_statement(Lowering *l, IrOp op, IrValue operand);

// Any marker: see ops.def.
IrValue emit_marker(Lowering *l, IrOp op, IrTypeId type, const IrValue *operands, uint32_t count);

// Ends an IF or UNLESS, and gives `inside` if it ran. `outside` is from before it.
IrValue emit_yield(Lowering *l, IrValue inside, IrValue outside);

// Whether the region has ended in a BREAK, CONTINUE, RETURN or KILL.
bool has_left_region(const Lowering *l);

// for (i = first; i < end; i += step). The first gives the counter's variable.
IrValue begin_counted_loop(Lowering *l, IrValue first, uint32_t end);
void end_counted_loop(Lowering *l, IrValue counter, uint32_t step);

// Its instructions are those that are emitted between these two.
void begin_function(Lowering *l, uint32_t function);
void end_function(Lowering *l, uint32_t function);

#endif
