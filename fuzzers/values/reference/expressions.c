// "Program Order Within an Invocation": operands are evaluated from left to right.

#include "reference/machine.h"

// Which part of its base a member or index expression selects.
static uint32_t select_part(Machine *machine, const Expr *expr) {
  if (expr->kind == EXPR_MEMBER) return expr->parts[0];
  const Type *base = expr->args[0]->type;
  uint32_t index = evaluate(machine, expr->args[1]).words[0];
  if (index < base->count) return index;
  machine->needs |= base->is_runtime_sized ? NEEDS_RUNTIME_ARRAY_CLAMP : NEEDS_INDEX_CLAMP;
  return base->count - 1;
}

Address locate(Machine *machine, const Expr *reference) {
  if (reference->kind == EXPR_NAME) return machine->slots[reference->symbol->id].address;
  Address address = locate(machine, reference->args[0]);
  address.offset += part_offset(reference->args[0]->type, select_part(machine, reference));
  return address;
}

Slot evaluate_slot(Machine *machine, const Expr *expr) {
  if (expr->kind == EXPR_ADDRESS) return (Slot){.address = locate(machine, expr->args[0])};
  return (Slot){.value = evaluate(machine, expr)};
}

static Value extract_part(Machine *machine, const Expr *expr) {
  Value whole = evaluate(machine, expr->args[0]), part = {0};
  uint32_t index = select_part(machine, expr), first = 0;
  for (uint32_t i = 0; i < index; i++) first += part_type(expr->args[0]->type, i)->scalar_count;
  memcpy(part.words, &whole.words[first], expr->type->scalar_count * sizeof(uint32_t));
  return part;
}

static Value swizzle(Machine *machine, const Expr *expr) {
  Value vector = evaluate(machine, expr->args[0]), result = {0};
  for (uint32_t i = 0; i < expr->type->count; i++) result.words[i] = vector.words[expr->parts[i]];
  return result;
}

static Value construct(Machine *machine, const Expr *expr) {
  Value result = {0};
  uint32_t filled = 0;
  for (uint32_t i = 0; i < expr->arg_count; i++) {
    Value part = evaluate(machine, expr->args[i]);
    uint32_t count = expr->args[i]->type->scalar_count;
    memcpy(&result.words[filled], part.words, count * sizeof(uint32_t));
    filled += count;
  }
  while (filled < expr->type->scalar_count) result.words[filled++] = result.words[0];
  return result;
}

static Value call(Machine *machine, const Expr *expr) {
  // An argument may call the same function, so none is bound until all are known.
  Slot arguments[MAX_PARAMETERS];
  for (uint32_t i = 0; i < expr->arg_count; i++)
    arguments[i] = evaluate_slot(machine, expr->args[i]);
  for (uint32_t i = 0; i < expr->arg_count; i++)
    machine->slots[expr->function->parameters[i]->id] = arguments[i];
  execute(machine, expr->function->body);
  return machine->returned;
}

static Value apply_to_pointer(Machine *machine, const Expr *expr) {
  // How each atomic combines the old value with its operand. The others store the operand.
  static const Op combinations[] = {
      [OP_ATOMIC_ADD] = OP_ADD, [OP_ATOMIC_SUBTRACT] = OP_SUBTRACT, [OP_ATOMIC_MIN] = OP_MIN,
      [OP_ATOMIC_MAX] = OP_MAX, [OP_ATOMIC_AND] = OP_AND,           [OP_ATOMIC_OR] = OP_OR,
      [OP_ATOMIC_XOR] = OP_XOR};
  const Type *type = expr->args[0]->type;
  Address address = evaluate_slot(machine, expr->args[0]).address;
  if (expr->op == OP_ARRAY_LENGTH) return (Value){{type->count}};
  if (expr->op == OP_ATOMIC_LOAD) return load(machine, address, type);

  Value stored = evaluate(machine, expr->args[1]);
  Value old = load(machine, address, type);
  Op op = combinations[expr->op];
  uint32_t operands[4] = {old.words[0], stored.words[0]};
  if (op)
    stored.words[0] = apply_to_scalars(op, type->scalar, type->scalar, operands, &machine->needs);
  store(address, type, &stored);
  return old;
}

static Value operate(Machine *machine, const Expr *expr) {
  if (expr->args[0]->kind == EXPR_ADDRESS) return apply_to_pointer(machine, expr);
  if (expr->op == OP_AND_THEN || expr->op == OP_OR_ELSE) {
    Value left = evaluate(machine, expr->args[0]);
    bool is_decided = left.words[0] == (expr->op == OP_OR_ELSE);
    return is_decided ? left : evaluate(machine, expr->args[1]);
  }
  Value operands[4];
  const Type *types[4];
  for (uint32_t i = 0; i < expr->arg_count; i++) {
    operands[i] = evaluate(machine, expr->args[i]);
    types[i] = expr->args[i]->type;
  }
  return apply(expr->op, expr->type, types, operands, expr->arg_count, &machine->needs);
}

Value evaluate(Machine *machine, const Expr *expr) {
  if (is_reference(expr)) return load(machine, locate(machine, expr), expr->type);
  switch (expr->kind) {
  case EXPR_NAME: return machine->slots[expr->symbol->id].value;
  case EXPR_MEMBER:
  case EXPR_INDEX: return extract_part(machine, expr);
  case EXPR_SWIZZLE: return swizzle(machine, expr);
  case EXPR_CONSTRUCT: return construct(machine, expr);
  case EXPR_OPERATION: return operate(machine, expr);
  case EXPR_CALL: return call(machine, expr);
  default: return expr->value;
  }
}
