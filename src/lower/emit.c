#include "lower/emit.h"

#include "lower/workarounds.h"

void grow_instructions(Lowering *l, uint32_t operand_count) {
  ARRAY_RESERVE(l->arena, &l->ir.instructions, 1);
  ARRAY_RESERVE(l->arena, &l->ir.operands, operand_count);
}

// --- Values --------------------------------------------------------------------------------------

IrValue emit_unary(Lowering *l, IrOp op, IrTypeId type, IrValue operand) {
  return emit(l, op, type, 0, &operand, 1);
}

IrValue emit_binary(Lowering *l, IrOp op, IrValue left, IrValue right) {
  return emit(l, op, type_id_of(l, left), 0, OPERANDS(left, right));
}

IrValue emit_compare(Lowering *l, IrOp op, IrValue left, IrValue right) {
  if (has_workaround(l, UMBER_WORKAROUND_UNSIGNED_COMPARE_WITH_ONE))
    avoid_comparing_with_zero(l, &op, &left, &right);
  return emit(l, op, with_scalar(l, left, SCALAR_BOOL), 0, OPERANDS(left, right));
}

IrValue emit_select(Lowering *l, IrValue condition, IrValue accept, IrValue reject) {
  return emit(l, IR_SELECT, type_id_of(l, accept), 0, OPERANDS(condition, accept, reject));
}

IrValue emit_with_int(Lowering *l, IrOp op, IrValue left, int64_t right) {
  return emit_binary(l, op, left, constant_int(l, type_id_of(l, left), right));
}

IrValue emit_with_float(Lowering *l, IrOp op, IrValue left, double right) {
  return emit_binary(l, op, left, constant_float(l, type_id_of(l, left), right));
}

IrValue emit_extract(Lowering *l, IrValue composite, uint32_t index) {
  IrTypeId part = ir_part_type(type_of(l, composite), index);
  switch (ir_op(&l->ir, composite)) {
  case IR_CONSTANT: return constant_int(l, part, ir_at(&l->ir, composite)->literal);
  case IR_ZERO: return constant_zero(l, part);
  case IR_COMPOSITE: return ir_operand(&l->ir, composite, index);
  default: return emit(l, IR_EXTRACT, part, index, &composite, 1);
  }
}

enum { XYZW = 0 | 1 << 2 | 2 << 4 | 3 << 6, ZYXW = 2 | 1 << 2 | 0 << 4 | 3 << 6 };

IrValue emit_swizzle(Lowering *l, IrValue vector, uint32_t count, uint32_t components) {
  const IrType *type = type_of(l, vector);
  uint32_t used_bits = (1U << 2 * count) - 1;
  components &= used_bits;
  if (count == type->width && components == (XYZW & used_bits)) return vector;
  if (count == 1) return emit_extract(l, vector, components);
  return emit(l, IR_SWIZZLE, ir_vector_type(type->scalar, count), components, &vector, 1);
}

IrValue emit_leading(Lowering *l, IrValue vector, uint32_t count) {
  return emit_swizzle(l, vector, count, XYZW);
}

IrValue emit_swap_red_and_blue(Lowering *l, IrValue color) {
  return emit_swizzle(l, color, 4, ZYXW);
}

IrValue emit_splat(Lowering *l, IrValue value, uint32_t width) {
  const IrType *type = type_of(l, value);
  if (type->width == width) return value;
  IrTypeId vector = ir_vector_type(type->scalar, width);
  if (ir_op(&l->ir, value) == IR_CONSTANT)
    return constant_int(l, vector, ir_at(&l->ir, value)->literal);
  return emit_unary(l, IR_SPLAT, vector, value);
}

IrValue emit_bitcast(Lowering *l, IrTypeId type, IrValue value) {
  if (ir_same_type(type, type_id_of(l, value))) return value;
  bool is_between_integers = scalar_is_integer(type_of(l, value)->scalar) &&
                             scalar_is_integer(ir_type(&l->ir, type)->scalar);
  // Signed arithmetic is done as unsigned, which would otherwise leave casts back and forth.
  if (is_between_integers && ir_op(&l->ir, value) == IR_CONSTANT)
    return constant_int(l, type, ir_at(&l->ir, value)->literal);
  if (is_between_integers && ir_op(&l->ir, value) == IR_BITCAST && !ir_has_name(&l->ir, value)) {
    IrValue source = ir_operand(&l->ir, value, 0);
    if (ir_same_type(type, type_id_of(l, source))) return source;
  }
  return emit_unary(l, IR_BITCAST, type, value);
}

IrValue emit_unsigned(Lowering *l, IrValue integer) {
  return emit_bitcast(l, with_scalar(l, integer, SCALAR_U32), integer);
}

const IrValue *pop_operands(Lowering *l, uint32_t base) {
  IrValues *stack = &l->emitter.stack;
  bool is_empty = stack->count == base;
  stack->count = base;
  return is_empty ? NULL : stack->items + base;
}

IrValue emit_pushed(Lowering *l, IrOp op, IrTypeId type, uint32_t literal, uint32_t base) {
  uint32_t count = stack_height(l) - base;
  return emit(l, op, type, literal, pop_operands(l, base), count);
}

// As far as there is room for instructions, so that it is seldom needed.
static void extend_name_indices(Lowering *l) {
  Ir *ir = &l->ir;
  uint32_t added = ir->instructions.capacity - ir->name_indices.count;
  ARRAY_RESERVE(l->arena, &ir->name_indices, added);
  memset(ir->name_indices.items + ir->name_indices.count, 0, added * sizeof(MaybeIndex));
  ir->name_indices.count += added;
}

void name_value(Lowering *l, IrValue value, umber_string name) {
  Ir *ir = &l->ir;
  if (!l->target->keeps_names || name.length == 0 || ir_flags(ir, value) & IR_IS_MODULE_SCOPE ||
      ir_has_name(ir, value))
    return;
  if (value.index >= ir->name_indices.count) extend_name_indices(l);
  ir->name_indices.items[value.index] = some_index(ir->names.count);
  ARRAY_PUSH(l->arena, &ir->names, name);
}

// --- Places --------------------------------------------------------------------------------------

IrValue emit_variable(Lowering *l, IrTypeId type, IrValue initializer, const char *name) {
  IrValue variable = emit(l, IR_VARIABLE, type, 0, &initializer, initializer.index != 0);
  if (name) name_value(l, variable, umber_str(name));
  return variable;
}

IrValue emit_element(Lowering *l, IrValue place, IrValue index) {
  return emit(l, IR_ELEMENT, type_of(l, place)->element, 0, OPERANDS(place, index));
}

IrValue emit_load(Lowering *l, IrValue place) {
  return emit_unary(l, IR_LOAD, type_id_of(l, place), place);
}

void emit_store(Lowering *l, IrValue place, IrValue value) {
  emit(l, IR_STORE, IR_VOID, 0, OPERANDS(place, value));
}

// --- Control flow --------------------------------------------------------------------------------

IrValue emit_marker(Lowering *l, IrOp op, IrTypeId type, const IrValue *operands, uint32_t count) {
  IrValues *open = &l->emitter.open_markers;
  IrValue marker = emit(l, op, type, 0, operands, count);
  if (ir_ops[op].flags & IR_CLOSES)
    l->ir.instructions.items[ARRAY_POP(open).index].literal = marker.index;
  if (ir_ops[op].flags & IR_OPENS) ARRAY_PUSH(l->arena, open, marker);
  return marker;
}

void emit_statement(Lowering *l, IrOp op, IrValue operand) {
  emit_marker(l, op, IR_VOID, &operand, operand.index != 0);
}

IrValue emit_yield(Lowering *l, IrValue inside, IrValue outside) {
  return emit_marker(l, IR_YIELD, type_id_of(l, inside), OPERANDS(inside, outside));
}

bool has_left_region(const Lowering *l) {
  return ir_ops[ARRAY_LAST(&l->ir.instructions).op].flags & IR_LEAVES;
}

IrValue begin_counted_loop(Lowering *l, IrValue first, uint32_t end) {
  IrValue counter = emit_variable(l, IR_U32, first, "i");
  emit_statement(l, IR_LOOP, counter);
  emit_statement(l, IR_WHILE,
                 emit_compare(l, IR_LESS, emit_load(l, counter), constant_u32(l, end)));
  return counter;
}

void end_counted_loop(Lowering *l, IrValue counter, uint32_t step) {
  emit_statement(l, IR_CONTINUING, NO_IR_VALUE);
  emit_store(l, counter, emit_with_int(l, IR_ADD, emit_load(l, counter), step));
  emit_statement(l, IR_END_LOOP, NO_IR_VALUE);
}

// --- Functions -----------------------------------------------------------------------------------

void begin_function(Lowering *l, uint32_t function) {
  l->ir.functions.items[function].first = l->ir.instructions.count;
}

// From the last instruction back, so that what only unneeded instructions use is unneeded too.
static void count_uses(Ir *ir, const IrFunction *function) {
  IrInstruction *all = ir->instructions.items;
  const IrValue *operands = ir->operands.items;
  const IrInstruction *first = all + function->first;
  for (const IrInstruction *user = all + function->end; user-- != first;) {
    if (!ir_is_needed(user)) continue;
    uint32_t uses = ir_ops[user->op].flags & IR_IS_STEP ? user->use_count : 1;
    const IrValue *operand = operands + user->first_operand;
    for (const IrValue *end = operand + user->operand_count; operand != end; operand++) {
      uint8_t *count = &all[operand->index].use_count;
      *count = (uint8_t)MIN(*count + uses, UINT8_MAX);
    }
  }
}

void end_function(Lowering *l, uint32_t function) {
  l->ir.functions.items[function].end = l->ir.instructions.count;
  count_uses(&l->ir, &l->ir.functions.items[function]);
}
