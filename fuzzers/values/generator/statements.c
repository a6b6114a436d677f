// Chooses statements other than loops.

#include "generator/generator.h"

enum { DEPTH = 2, MAX_NESTING = 4 };

// --- Making results visible ----------------------------------------------------------------------

static void note_memory(Generator *g, const Expr *place) {
  const Type *type = place->type;
  if (type->is_value) {
    note(g, place);
  } else if (type->kind == TYPE_ATOMIC) {
    note(g, operation(g, OP_ATOMIC_LOAD, type->element, (const Expr *[4]){address(g, place)}));
  } else {
    for (uint32_t i = 0; i < type->count; i++) {
      const Expr *index = number(g, scalar_type(g->types, U32), i);
      note_memory(g, type->kind == TYPE_STRUCT ? member(g, place, i) : element(g, place, index));
    }
  }
}

void note_variables(Generator *g, uint32_t visible_count) {
  for (uint32_t i = visible_count; i < g->scope.visible_count; i++) {
    const Symbol *symbol = g->visible[i];
    if (symbol->kind == SYMBOL_VARIABLE && !is_buffer_space(symbol->space))
      note_memory(g, name(g, symbol));
  }
}

// --- Declarations --------------------------------------------------------------------------------

static void add_variable_of(Generator *g, const Type *type) {
  const Expr *value = NULL;
  if (!one_in(g->random, 3))
    value = one_in(g->random, 2) ? choose_literal(g, type) : choose_value(g, type, DEPTH);
  make_visible(g, declare(g, SYMBOL_VARIABLE, type, value));
}

static void add_variable(Generator *g) { add_variable_of(g, choose_type(g)); }

static void add_let(Generator *g) {
  const Type *type = choose_type(g);
  make_visible(g, declare(g, SYMBOL_VALUE, type, choose_operand(g, type, DEPTH)));
}

static void add_bounded_let(Generator *g) {
  const Expr *value = choose_bounded(g, choose_integer_scalar(g), DEPTH);
  // A variable's first range must not outlive an assignment.
  SymbolKind kind = one_in(g->random, 4) ? SYMBOL_VARIABLE : SYMBOL_VALUE;
  Symbol *symbol = declare(g, kind, value->type, value);
  symbol->is_bounded = true;
  make_visible(g, symbol);
}

static void add_pointer(Generator *g) {
  const Expr *place = choose_place(g, (Wanted){WANT_VALUE, .is_addressable = true}, DEPTH);
  if (!place) return;
  Symbol *pointer = declare(g, SYMBOL_POINTER, place->type, address(g, place));
  pointer->root = place->symbol->root;
  pointer->space = place->symbol->space;
  pointer->is_writable = place->symbol->is_writable;
  make_visible(g, pointer);
}

// --- Effects -------------------------------------------------------------------------------------

static void add_assignment(Generator *g) {
  const Expr *target = choose_place(g, (Wanted){WANT_VALUE, .is_writable = true}, DEPTH + 1);
  if (!target) return;
  const Type *type = target->type;
  Stmt stmt = {STMT_ASSIGN, .target = target};
  bool is_compound = is_scalar_or_vector(type) && type->scalar != BOOL && one_in(g->random, 2);
  if (!is_compound) {
    stmt.value =
        one_in(g->random, 16) ? new_expr(g, EXPR_CONSTRUCT, type) : choose_operand(g, type, DEPTH);
  } else if (is_float(type->scalar)) {
    // Only a factor of -1, 0 or 1 is exact whatever the target holds.
    stmt.op = OP_MULTIPLY;
    stmt.value = unary(g, OP_SIGN, choose_small_float(g, type, 1));
  } else if (type->kind == TYPE_SCALAR && one_in(g->random, 4)) {
    stmt.kind = STMT_INCREMENT;
    stmt.op = one_in(g->random, 2) ? OP_ADD : OP_SUBTRACT;
    stmt.value = number(g, type, 1);
  } else {
    stmt.op = choose_integer_operator(g);
    stmt.value = choose_right_operand(g, stmt.op, type, DEPTH);
  }
  append(g, stmt);
}

static void add_note(Generator *g) { note(g, choose_value(g, choose_type(g), DEPTH + 1)); }

// An index, a divisor or a shift count at its edge, whose result goes straight to the digest.
void add_guarded_use(Generator *g) {
  static const Op guarded[] = {OP_DIVIDE, OP_REMAINDER, OP_SHIFT_LEFT, OP_SHIFT_RIGHT};
  Scalar scalar = choose_integer_scalar(g);
  switch (below(g->random, 4)) {
  case 0: {
    Op op = PICK(g->random, guarded);
    const Expr *left = choose_noise(g, scalar);
    // Half of these are the most negative i32.
    if (one_in(g->random, 3)) left = with_number(g, OP_SHIFT_LEFT, left, 31);
    note(g, binary(g, op, left, choose_right_operand(g, op, left->type, DEPTH)));
    break;
  }
  case 1: {
    const Type *table = array_type(g->types, scalar_type(g->types, U32), between(g->random, 2, 8));
    Value distinct = {{11, 22, 33, 44, 55, 66, 77, 88}};
    const Expr *base = disguise(g, literal(g, table, distinct));
    note(g, element(g, base, choose_index(g, table, DEPTH)));
    break;
  }
  default: note(g, choose_place(g, (Wanted){WANT_VALUE}, DEPTH + 1)); break;
  }
}

// One in each address space that can be written, so that no program leaves one out.
void add_indexed_stores(Generator *g) {
  static const Space spaces[] = {SPACE_FUNCTION, SPACE_PRIVATE, SPACE_WORKGROUP, SPACE_STORAGE};
  const Type *vector = vector_type(g->types, U32, between(g->random, 2, 4));
  const Type *array = g->palette[0];
  add_variable_of(g, array);
  add_variable_of(g, vector);
  for (size_t i = 0; i <= COUNT_OF(spaces); i++) {
    bool is_array = i < COUNT_OF(spaces);
    Wanted wanted = {WANT_TYPE, is_array ? array : vector, .is_writable = true};
    if (is_array) wanted.space = &spaces[i];
    const Expr *whole = choose_place(g, wanted, 0);
    if (!whole) continue;
    const Expr *target = element(g, whole, choose_index(g, whole->type, 1));
    append(g, (Stmt){STMT_ASSIGN, .target = target, .value = choose_noise(g, whole->type->scalar)});
  }
}

void add_range_probe(Generator *g) {
  Scalar scalar = choose_integer_scalar(g);
  probe_range(g, choose_bounded(g, scalar, (int)between(g->random, 1, DEPTH)), false);
}

// Some results are dropped, which must not drop the effects.
static void add_evaluation(Generator *g, const Expr *expr) {
  if (!expr) return;
  if (expr->type && !one_in(g->random, 3)) {
    note(g, expr);
  } else {
    append(g, (Stmt){STMT_EVALUATE, .value = expr});
  }
}

static void add_atomic(Generator *g) { add_evaluation(g, choose_atomic(g, NULL, DEPTH)); }

void add_call(Generator *g, const Function *function) {
  for (uint32_t i = 0; i < function->parameter_count; i++) {
    const Symbol *parameter = function->parameters[i];
    if (parameter->kind == SYMBOL_POINTER && parameter->space == SPACE_FUNCTION)
      add_variable_of(g, parameter->type);
  }
  add_evaluation(g, choose_call(g, function, DEPTH));
}

static void add_any_call(Generator *g) {
  if (!g->program->function_count) return;
  const Function *function = &g->program->functions[below(g->random, g->program->function_count)];
  if (can_call(g, function) && g->function->cost + function->cost < g->budget)
    add_call(g, function);
}

// --- Control flow --------------------------------------------------------------------------------

static void add_jump(Generator *g) {
  const Type *result = g->function->result;
  if (g->scope.can_continue && one_in(g->random, 2)) {
    append(g, (Stmt){STMT_CONTINUE});
  } else if (g->scope.can_return && one_in(g->random, 2)) {
    append(g, (Stmt){STMT_RETURN, .value = result ? choose_operand(g, result, 1) : NULL});
  } else if (g->scope.can_break) {
    append(g, (Stmt){STMT_BREAK});
  }
}

static Stmt *choose_branch(Generator *g, bool is_case) {
  Scope outer = open_block(g);
  g->scope.can_break |= is_case;
  // Even an empty branch shows that it was taken.
  note(g, number(g, scalar_type(g->types, U32), g->function->cost));
  add_statements(g, below(g->random, 3));
  note_variables(g, outer.visible_count);
  if (one_in(g->random, 2)) add_jump(g);
  return close_block(g, outer);
}

static void add_if(Generator *g) {
  Stmt stmt = {STMT_IF, .value = choose_condition(g, (int)below(g->random, DEPTH + 1))};
  stmt.body = choose_branch(g, false);
  if (one_in(g->random, 4)) {
    Scope outer = open_block(g);
    add_if(g);
    stmt.otherwise = close_block(g, outer);
  } else if (one_in(g->random, 3)) {
    stmt.otherwise = choose_branch(g, false);
  }
  append(g, stmt);
}

static void add_switch(Generator *g) {
  const Expr *selector = choose_bounded(g, choose_integer_scalar(g), 1);
  uint32_t count = between(g->random, 1, 4), fallback = below(g->random, count);
  uint32_t next_value = below(g->random, 2) - one_in(g->random, 4);
  Scope outer = open_block(g);
  g->scope.depth--;
  for (uint32_t i = 0; i < count; i++) {
    Stmt clause = {STMT_CASE, .is_default = i == fallback};
    clause.selector_count = below(g->random, 2) + !clause.is_default;
    for (uint32_t k = 0; k < clause.selector_count; k++)
      clause.selectors[k] = number(g, selector->type, next_value++);
    clause.body = choose_branch(g, true);
    append(g, clause);
  }
  Stmt *cases = close_block(g, outer);
  append(g, (Stmt){STMT_SWITCH, .value = selector, .body = cases});
}

void add_statements(Generator *g, uint32_t count) {
  static const struct {
    void (*add)(Generator *g);
    uint32_t weight;
    bool nests;
  } kinds[] = {
      {add_variable, 5},    {add_let, 2},         {add_bounded_let, 4}, {add_pointer, 3},
      {add_assignment, 14}, {add_guarded_use, 9}, {add_range_probe, 5}, {add_note, 5},
      {add_atomic, 2},      {add_any_call, 3},    {add_if, 7, true},    {add_switch, 4, true},
      {add_loop, 14, true},
  };
  enum { MAX_WEIGHT = 14 };
  while (count && has_budget(g)) {
    uint32_t kind = below(g->random, COUNT_OF(kinds));
    if (below(g->random, MAX_WEIGHT) >= kinds[kind].weight) continue;
    if (kinds[kind].nests && g->scope.depth >= MAX_NESTING) continue;
    kinds[kind].add(g);
    count--;
  }
}
