// Constants, each declared when it is first used.

#include "writer/spirv/writer.h"

static Id add_constant(Writer *w, SpvOp op, IrTypeId type, const uint32_t *operands,
                       uint32_t count) {
  return put_result(w, &w->sections.globals, op, type_id(w, type), operands, count);
}

static Id add_from_bits(Writer *w, IrTypeId id, uint32_t bits) {
  const IrType *type = ir_type(w->ir, id);
  if (type->kind == IR_TYPE_SCALAR && type->scalar == SCALAR_BOOL)
    return add_constant(w, bits ? SpvOpConstantTrue : SpvOpConstantFalse, id, NULL, 0);
  if (type->kind == IR_TYPE_SCALAR) return add_constant(w, SpvOpConstant, id, &bits, 1);
  if (bits == 0) return add_constant(w, SpvOpConstantNull, id, NULL, 0);
  Id part = constant_id(w, type->element, bits);
  return add_constant(w, SpvOpConstantComposite, id, (Id[]){part, part, part, part}, type->width);
}

// The writer has constants of its own, such as members' indices, which the IR may have too.
Id constant_id(Writer *w, IrTypeId type, uint32_t bits) {
  if (ir_same_type(type, IR_U32) && bits < COUNT_OF(w->constants.small_numbers)) {
    Id *known = &w->constants.small_numbers[bits];
    return *known ? *known : (*known = add_from_bits(w, type, bits));
  }
  Id id = map_get(&w->constants.by_bits, key_pair(type.index, bits));
  if (id) return id;
  id = add_from_bits(w, type, bits);
  map_set(w->arena, &w->constants.by_bits, key_pair(type.index, bits), id);
  return id;
}

Id u32_id(Writer *w, uint32_t value) { return constant_id(w, IR_U32, value); }

static Id add_composite(Writer *w, const IrInstruction *constant) {
  const IrValue *parts = ir_operands(w->ir, constant);
  for (uint32_t i = 0; i < constant->operand_count; i++) id_of(w, parts[i]);
  Id type = type_id(w, constant->type);
  uint32_t *words = add_instruction(w, &w->sections.globals, SpvOpConstantComposite,
                                    constant->operand_count + 2U);
  words[0] = type;
  words[1] = new_id(w);
  for (uint32_t i = 0; i < constant->operand_count; i++) words[i + 2] = w->ids[parts[i].index];
  return words[1];
}

Id declare_constant(Writer *w, IrValue value) {
  const IrInstruction *constant = ir_at(w->ir, value);
  Id *id = &w->ids[value.index];
  switch (constant->op) {
  case IR_CONSTANT: return *id = constant_id(w, constant->type, constant->literal);
  case IR_ZERO: return *id = add_constant(w, SpvOpConstantNull, constant->type, NULL, 0);
  default: return *id = add_composite(w, constant);
  }
}
