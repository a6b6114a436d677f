// The table of operations, and the questions about an IR that are too long to inline.

#include "ir/ir.h"

enum {
  SCALARS_BOOL = 1 << SCALAR_BOOL,
  SCALARS_INTEGER = 1 << SCALAR_I32 | 1 << SCALAR_U32,
  SCALARS_FLOAT = 1 << SCALAR_F32 | 1 << SCALAR_F16,
  SCALARS_BITS = SCALARS_BOOL | SCALARS_INTEGER,
  SCALARS_NUMBER = SCALARS_INTEGER | SCALARS_FLOAT,
  SCALARS_ALL = UINT8_MAX,
  ANY = IR_ANY_OPERAND_COUNT,
};

const IrOpInfo ir_ops[IR_OP_COUNT] = {
#define OP(name, rule, scalars, operands, flags)                                                   \
  [IR_##name] = {flags, IR_RULE_##rule, SCALARS_##scalars, operands},
#include "ir/ops.def"
#undef OP
};

const char *ir_op_name(IrOp op) {
  static const char names[IR_OP_COUNT][sizeof "SUBGROUP_BROADCAST_FIRST"] = {
#define OP(name, rule, scalars, operands, flags) [IR_##name] = #name,
#include "ir/ops.def"
#undef OP
  };
  return names[op];
}

IrSpace ir_space_of(const Ir *ir, IrValue place) {
  const IrInstruction *root = ir_at(ir, ir_root(ir, place));
  if (root->op == IR_GLOBAL) return (IrSpace)ir->variables.items[root->literal].space;
  return root->op == IR_POINTER ? ir_pointer_space(root) : IR_SPACE_FUNCTION;
}

Scalar ir_constant_scalar(const Ir *ir, IrValue constant) {
  uint32_t bits = ir_at(ir, constant)->literal;
  switch (ir_type_of(ir, constant)->scalar) {
  case SCALAR_F32: return (Scalar){.f = f32_from_bits(bits)};
  case SCALAR_F16: return (Scalar){.f = f16_from_bits((uint16_t)bits)};
  case SCALAR_I32:
    return (Scalar){.i = bits > INT32_MAX ? (int64_t)bits - (INT64_C(1) << 32) : bits};
  default: return (Scalar){.i = bits};
  }
}

void ir_init(Ir *ir, Arena *arena) {
  enum { USUAL_ADDED_COUNT = 24 };
  ARRAY_RESERVE(arena, &ir->types, IR_FIXED_TYPE_COUNT + USUAL_ADDED_COUNT);
  for (uint32_t i = 0; i < IR_FIXED_TYPE_COUNT; i++) ir->types.items[i] = &ir_fixed_types[i];
  ir->types.count = IR_FIXED_TYPE_COUNT;
}

void ir_release(Context *context, const Ir *ir) {
  ARRAY_RELEASE(&context->scratch, &ir->instructions);
  ARRAY_RELEASE(&context->scratch, &ir->operands);
  ARRAY_RELEASE(&context->scratch, &ir->variables);
  ARRAY_RELEASE(&context->scratch, &ir->name_indices);
}
