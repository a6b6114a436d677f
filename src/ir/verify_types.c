// The types that each operation of the IR takes and gives.

#include "ir/verify_types.h"

// One instruction, laid out for the rules below.
typedef struct {
  const Ir *ir;
  const IrInstruction *instruction;
  const IrValue *operands;
  uint32_t count;
  const IrType *result;
} Typed;

static const IrType *operand(const Typed *t, uint32_t i) {
  return ir_type_of(t->ir, t->operands[i]);
}
static bool is_place(const Typed *t, uint32_t i) {
  return ir_flags(t->ir, t->operands[i]) & IR_IS_PLACE;
}

static const IrType *vector(ScalarKind scalar, uint32_t width) {
  return width ? &ir_fixed_types[ir_vector_type(scalar, width).index] : NULL;
}

static const IrType *part(const Typed *t, const IrType *type, uint32_t index) {
  return index < type->count ? ir_type(t->ir, ir_part_type(type, index)) : NULL;
}

static const IrType *element(const Typed *t, const IrType *type) {
  return ir_type(t->ir, type->element);
}
static bool is_void(const IrType *type) { return type->kind == IR_TYPE_VOID; }
static bool is_u32(const IrType *type) { return type == vector(SCALAR_U32, 1); }

static bool operands_are(const Typed *t, uint32_t first, uint32_t end, const IrType *type) {
  for (uint32_t i = first; i < end; i++)
    if (operand(t, i) != type) return false;
  return true;
}

// --- Memory --------------------------------------------------------------------------------------

static bool can_move(const Typed *t, bool is_store) {
  const IrType *type = operand(t, 0);
  IrSpace space = ir_space_of(t->ir, t->operands[0]);
  if (is_store && space != IR_SPACE_STORAGE &&
      (ir_space_has_layout(space) || space == IR_SPACE_INPUT))
    return false;
  if (!ir_space_has_layout(space)) return space != IR_SPACE_HANDLE;
  if (type->kind == IR_TYPE_MATRIX) return !is_store || type->width != 3;
  return ir_is_scalar_or_vector(type);
}

static bool check_element(const Typed *t) {
  const IrType *whole = operand(t, 0), *index = operand(t, 1);
  bool is_indexable = whole->element.index && whole->kind != IR_TYPE_ATOMIC;
  if (!is_indexable || index->kind != IR_TYPE_SCALAR || !scalar_is_integer(index->scalar))
    return false;
  return t->result == element(t, whole);
}

static bool check_atomic(const Typed *t) {
  const IrType *held =
      operand(t, 0)->kind == IR_TYPE_ATOMIC ? element(t, operand(t, 0)) : operand(t, 0);
  IrOp op = t->instruction->op;
  bool is_wide = op == IR_ATOMIC_STORE_MIN || op == IR_ATOMIC_STORE_MAX;
  if (!scalar_is_integer(held->scalar) || held->width != (is_wide ? 2 : 1)) return false;
  return operands_are(t, 1, t->count, held) &&
         (is_wide || op == IR_ATOMIC_STORE ? is_void(t->result) : t->result == held);
}

static bool check_call(const Typed *t, const IrFunction *caller) {
  const IrFunction *callee = &t->ir->functions.items[t->instruction->literal];
  for (uint32_t i = 0; i < t->count; i++) {
    const IrInstruction *parameter = ir_at(t->ir, (IrValue){callee->first + i});
    if (parameter->op != (is_place(t, i) ? IR_POINTER : IR_PARAMETER)) return false;
    if (ir_type(t->ir, parameter->type) != operand(t, i)) return false;
    if (is_place(t, i) && ir_pointer_space(parameter) != ir_space_of(t->ir, t->operands[i]))
      return false;
  }
  bool has_more = ir_flags(t->ir, (IrValue){callee->first + t->count}) & IR_IS_PARAMETER;
  return !has_more && callee->rank < caller->rank && t->result == ir_type(t->ir, callee->result);
}

// --- Values --------------------------------------------------------------------------------------

static bool check_parts(const Typed *t) {
  uint32_t filled = 0;
  for (uint32_t i = 0; i < t->count; i++) {
    const IrType *given = operand(t, i);
    bool is_shorter_vector = t->result->kind == IR_TYPE_VECTOR && given->kind == IR_TYPE_VECTOR &&
                             given->scalar == t->result->scalar;
    if (!is_shorter_vector && given != part(t, t->result, filled)) return false;
    filled += is_shorter_vector ? given->width : 1;
  }
  return filled == t->result->count;
}

static bool check_swizzle(const Typed *t) {
  for (uint32_t i = 0; i < t->result->width; i++)
    if (ir_swizzle_component(t->instruction->literal, i) >= operand(t, 0)->width) return false;
  return t->result->kind == IR_TYPE_VECTOR &&
         t->result->element.index == operand(t, 0)->element.index;
}

// A vector is a row on the left, and a column on the right.
static bool check_product(const Typed *t) {
  const IrType *left = operand(t, 0), *right = operand(t, 1);
  uint32_t inner = left->columns ? left->columns : left->width;
  uint32_t rows = left->columns ? left->width : right->columns;
  uint32_t columns = left->columns ? right->columns : 0;
  return inner == right->width && right->scalar == left->scalar &&
         t->result->scalar == left->scalar && t->result->width == rows &&
         t->result->columns == columns;
}

static bool check_texture(const Typed *t) {
  const IrType *texture = operand(t, IR_TEXTURE);
  IrOp op = t->instruction->op;
  bool samples =
      op == IR_SAMPLE || op == IR_SAMPLE_LEVEL || op == IR_SAMPLE_GRAD || op == IR_GATHER;
  bool has_sampler = t->operands[IR_SAMPLER].index;
  if (texture->kind != IR_TYPE_TEXTURE || has_sampler != (samples && !texture->handle.has_sampler))
    return false;
  if (has_sampler && operand(t, IR_SAMPLER)->kind != IR_TYPE_SAMPLER) return false;
  ScalarKind number = samples ? SCALAR_F32 : SCALAR_U32;
  if (t->operands[IR_COORDS].index && operand(t, IR_COORDS)->scalar != number) return false;
  if (t->operands[IR_LEVEL].index && operand(t, IR_LEVEL) != vector(number, 1)) return false;
  if (t->operands[IR_LAYER].index && !is_u32(operand(t, IR_LAYER))) return false;
  if (t->operands[IR_OFFSET].index && !ir_is_constant(t->ir, t->operands[IR_OFFSET])) return false;
  if (op == IR_TEXEL_STORE)
    return operand(t, IR_TEXEL) == vector(texture->scalar, 4) && is_void(t->result);
  if (op != IR_TEXEL_LOAD && op != IR_TEXTURE_SIZE) return !is_void(t->result);
  return (t->operands[IR_LEVEL].index != 0) == ir_has_levels(&texture->handle) &&
         !is_void(t->result);
}

static bool check_special_value(const Typed *t, const IrType *first) {
  const IrType *result = t->result;
  switch (t->instruction->op) {
  case IR_SPLAT: return result->kind == IR_TYPE_VECTOR && first == element(t, result);
  case IR_EXTRACT: return result == part(t, first, t->instruction->literal);
  case IR_COMPONENT:
    return first->kind == IR_TYPE_VECTOR && is_u32(operand(t, 1)) && result == element(t, first);
  case IR_SWIZZLE: return check_swizzle(t);
  case IR_CONVERT:
    return result == vector(result->scalar, first->width) && result->scalar != first->scalar &&
           result->scalar != SCALAR_BOOL &&
           !(scalar_is_integer(first->scalar) && scalar_is_integer(result->scalar));
  case IR_BITCAST:
    return ir_is_scalar_or_vector(result) && result != first && result->size == first->size;
  case IR_SELECT:
    return ir_is_scalar_or_vector(result) && operands_are(t, 1, 3, result) &&
           (first->width == 1 || first->width == result->width);
  case IR_SCALE:
    return result == first && first->width > 1 && operand(t, 1) == vector(first->scalar, 1);
  case IR_MATRIX_PRODUCT: return check_product(t);
  case IR_FREXP:
  case IR_MODF:
    return result->kind == IR_TYPE_STRUCT && result->count == 2 && part(t, result, 0) == first;
  case IR_LDEXP: return result == first && operand(t, 1) == vector(SCALAR_I32, first->width);
  case IR_REFRACT:
    return operands_are(t, 0, 2, result) && operand(t, 2) == vector(first->scalar, 1);
  case IR_TRANSPOSE: return result->columns == first->width && result->width == first->columns;
  case IR_EXTRACT_BITS:
  case IR_INSERT_BITS:
    return operands_are(t, 0, t->count - 2, result) &&
           operands_are(t, t->count - 2, t->count, vector(SCALAR_U32, 1));
  case IR_PACKED_DOT:
    return operands_are(t, 0, 2, vector(SCALAR_U32, 1)) && result->kind == IR_TYPE_SCALAR;
  case IR_PACK_SNORM:
  case IR_PACK_UNORM:
  case IR_PACK_HALF: return is_u32(result) && first->width % 2 == 0;
  case IR_UNPACK_SNORM:
  case IR_UNPACK_UNORM:
  case IR_UNPACK_HALF:
    return is_u32(first) && result->scalar == SCALAR_F32 && result->width % 2 == 0;
  case IR_IS_RESIDENT: return result == vector(SCALAR_BOOL, 1);
  case IR_SUBGROUP_BALLOT: return result == vector(SCALAR_U32, 4);
  default: return false;
  }
}

static bool check_special(const Typed *t, const IrFunction *function) {
  const IrType *result = t->result, *first = t->count ? operand(t, 0) : NULL;
  switch (t->instruction->op) {
  case IR_CONSTANT: return ir_is_scalar_or_vector(result);
  case IR_ZERO:
  case IR_PARAMETER:
  case IR_POINTER: return !is_void(result);
  case IR_GLOBAL:
    return result == ir_type(t->ir, t->ir->variables.items[t->instruction->literal].type);
  case IR_COMPOSITE:
  case IR_CONSTRUCT: return check_parts(t);
  case IR_VARIABLE: return t->count <= 1 && operands_are(t, 0, t->count, result);
  case IR_MEMBER:
    return first->kind == IR_TYPE_STRUCT && result == part(t, first, t->instruction->literal);
  case IR_ELEMENT: return check_element(t);
  case IR_AT_BYTE: return first->kind == IR_TYPE_BYTES && is_u32(operand(t, 1));
  case IR_LOAD: return result == first && can_move(t, false);
  case IR_STORE: return operand(t, 1) == first && can_move(t, true);
  case IR_ARRAY_LENGTH:
    return first->kind == IR_TYPE_ARRAY && first->is_runtime_sized && is_u32(result);
  case IR_BYTE_LENGTH: return first->kind == IR_TYPE_BYTES && is_u32(result);
  case IR_CALL: return check_call(t, function);
  case IR_RETURN:
    return first ? first == ir_type(t->ir, function->result)
                 : ir_same_type(function->result, IR_VOID);
  case IR_SWITCH: return first->kind == IR_TYPE_SCALAR;
  case IR_END_LOOP: return !first || first == vector(SCALAR_BOOL, 1);
  case IR_SUBGROUP_ELECT: return result == vector(SCALAR_BOOL, 1);
  default:
    return ir_ops[t->instruction->op].flags & IR_ACTS ? is_void(result)
                                                      : check_special_value(t, first);
  }
}

// --- All operations ------------------------------------------------------------------------------

// A call's arguments may be either, and check_call compares them.
static bool takes_place(IrOp op, uint32_t i) {
  if (ir_ops[op].rule == IR_RULE_TEXTURE) return i == IR_TEXTURE || i == IR_SAMPLER;
  bool accesses = op == IR_LOAD || op == IR_STORE || op == IR_ARRAY_LENGTH ||
                  op == IR_BYTE_LENGTH || op == IR_LOOP;
  return i == 0 && (accesses || ir_ops[op].rule == IR_RULE_ATOMIC || ir_ops[op].flags & IR_IS_STEP);
}

bool ir_has_right_types(const Ir *ir, const IrFunction *function,
                        const IrInstruction *instruction) {
  Typed t = {ir, instruction, ir_operands(ir, instruction), instruction->operand_count,
             ir_type(ir, instruction->type)};
  const IrOpInfo *info = &ir_ops[instruction->op];
  for (uint32_t i = 0; i < t.count && instruction->op != IR_CALL; i++)
    if (t.operands[i].index && is_place(&t, i) != takes_place(instruction->op, i)) return false;
  if (t.count && !(info->scalars >> operand(&t, 0)->scalar & 1)) return false;
  if (info->rule == IR_RULE_SPECIAL) return check_special(&t, function);

  const IrType *first = operand(&t, 0);
  switch ((IrRule)info->rule) {
  case IR_RULE_SAME: return ir_is_scalar_or_vector(first) && operands_are(&t, 0, t.count, t.result);
  case IR_RULE_COMPARE:
    return operand(&t, 1) == first && t.result == vector(SCALAR_BOOL, first->width);
  case IR_RULE_REDUCE:
    return operands_are(&t, 0, t.count, first) && t.result == vector(first->scalar, 1);
  case IR_RULE_SHIFT:
    return t.result == first && operand(&t, 1) == vector(SCALAR_U32, first->width);
  case IR_RULE_LANE: return t.result == first && is_u32(operand(&t, 1));
  case IR_RULE_CONDITION: return first == vector(SCALAR_BOOL, 1) && is_void(t.result);
  case IR_RULE_ATOMIC: return check_atomic(&t);
  default: return check_texture(&t);
  }
}
