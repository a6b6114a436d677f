#include "reference/machine.h"

// lavapipe ends all of a shader's loops after 65,535 iterations, some of which it adds itself.
enum { MAX_ITERATIONS = 8000 };

static bool holds(Machine *machine, const Expr *condition) {
  return evaluate(machine, condition).words[0];
}

static void declare(Machine *machine, const Stmt *stmt) {
  const Symbol *symbol = stmt->symbol;
  Slot initial = stmt->value ? evaluate_slot(machine, stmt->value) : (Slot){0};
  Slot *slot = &machine->slots[symbol->id];
  if (symbol->kind != SYMBOL_VARIABLE) {
    *slot = initial;
    return;
  }
  if (!slot->address.memory) slot->address.memory = new_memory(machine->pool, symbol->type->size);
  store(slot->address, symbol->type, &initial.value);
}

// "Compound Assignment": the left side is evaluated once, and read before the right is evaluated.
static void assign(Machine *machine, const Stmt *stmt) {
  const Type *types[] = {stmt->target->type, stmt->value->type};
  Address address = locate(machine, stmt->target);
  Value operands[2] = {0};
  if (stmt->op) operands[0] = load(machine, address, types[0]);
  operands[1] = evaluate(machine, stmt->value);
  if (stmt->op) operands[1] = apply(stmt->op, types[0], types, operands, 2, &machine->needs);
  store(address, types[0], &operands[1]);
}

static void note(Machine *machine, const Type *type, const uint32_t *words) {
  if (type->kind == TYPE_SCALAR) {
    bool is_float_zero = is_float(type->scalar) && word_to_float(*words) == 0;
    machine->digest = machine->digest * DIGEST_FACTOR + (is_float_zero ? 0 : *words);
    machine->digest ^= machine->digest >> 15;
  }
  for (uint32_t i = 0; i < type->count; i++) {
    note(machine, part_type(type, i), words);
    words += part_type(type, i)->scalar_count;
  }
}

static const Stmt *find_case(const Stmt *first, uint32_t selector) {
  const Stmt *fallback = NULL;
  for (const Stmt *clause = first; clause; clause = clause->next) {
    if (clause->is_removed) continue;
    if (clause->is_default) fallback = clause;
    for (uint32_t i = 0; i < clause->selector_count; i++) {
      if (clause->selectors[i]->value.words[0] == selector) return clause;
    }
  }
  return fallback;
}

static Flow execute_switch(Machine *machine, const Stmt *stmt) {
  uint32_t selector = evaluate(machine, stmt->value).words[0];
  Flow flow = execute(machine, find_case(stmt->body, selector)->body);
  return flow == FLOW_BREAK ? FLOW_NEXT : flow;
}

static Flow execute_loop(Machine *machine, const Stmt *stmt) {
  const Expr *condition = stmt->kind == STMT_LOOP ? NULL : stmt->value;
  const Expr *break_if = stmt->kind == STMT_LOOP ? stmt->value : NULL;
  execute(machine, stmt->init);
  while (++machine->iterations < MAX_ITERATIONS) {
    if (condition && !holds(machine, condition)) return FLOW_NEXT;
    Flow flow = execute(machine, stmt->body);
    if (flow == FLOW_BREAK) return FLOW_NEXT;
    if (flow == FLOW_RETURN) return FLOW_RETURN;
    execute(machine, stmt->continuing);
    if (break_if && holds(machine, break_if)) return FLOW_NEXT;
  }
  machine->needs |= NEEDS_MORE_ITERATIONS;
  return FLOW_NEXT;
}

static Flow execute_one(Machine *machine, const Stmt *stmt) {
  switch (stmt->kind) {
  case STMT_DECLARE: declare(machine, stmt); break;
  case STMT_ASSIGN:
  case STMT_INCREMENT: assign(machine, stmt); break;
  case STMT_EVALUATE: evaluate(machine, stmt->value); break;
  case STMT_NOTE: {
    Value value = evaluate(machine, stmt->value);
    note(machine, stmt->value->type, value.words);
    break;
  }
  case STMT_IF: return execute(machine, holds(machine, stmt->value) ? stmt->body : stmt->otherwise);
  case STMT_SWITCH: return execute_switch(machine, stmt);
  case STMT_CASE: break;
  case STMT_FOR:
  case STMT_WHILE:
  case STMT_LOOP: return execute_loop(machine, stmt);
  case STMT_BREAK: return FLOW_BREAK;
  case STMT_CONTINUE: return FLOW_CONTINUE;
  case STMT_RETURN:
    if (stmt->value) machine->returned = evaluate(machine, stmt->value);
    return FLOW_RETURN;
  }
  return FLOW_NEXT;
}

Flow execute(Machine *machine, const Stmt *first) {
  for (const Stmt *stmt = first; stmt; stmt = stmt->next) {
    Flow flow = stmt->is_removed ? FLOW_NEXT : execute_one(machine, stmt);
    if (flow != FLOW_NEXT) return flow;
  }
  return FLOW_NEXT;
}
