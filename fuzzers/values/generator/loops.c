// Chooses loops that count, in every spelling. Their bodies use the counter at the edges of guards.
//
// Many are not what they seem: the counter wraps, steps over its limit, or is changed behind the
// header's back. Those get fuel, which ends them after a few iterations whatever happens.

#include "generator/generator.h"

enum { MAX_TRIPS = 6, MAX_LOOP_DEPTH = 2 };

typedef struct {
  Symbol *counter;
  const Expr *start, *limit;
  Op comparison; // As if the counter were on the left.
  Op direction;  // OP_ADD or OP_SUBTRACT.
  uint32_t step;
  bool is_disturbed;  // The body may change the counter.
  const Symbol *fuel; // Null if the loop is sure to end without.
} Count;

// --- The header ----------------------------------------------------------------------------------

static const Expr *choose_end(Generator *g, const Type *type, uint32_t value, bool *is_constant) {
  if (!one_in(g->random, 4)) return disguise(g, number(g, type, value));
  *is_constant = false;
  const Expr *bounded = choose_bounded(g, type->scalar, 1);
  if (one_in(g->random, 2)) return bounded;
  return with_number(g, OP_ADD, bounded, value);
}

// Guesses the counter's first value in some turns and its last in the others. Returns whether the
// loop ended within MAX_TRIPS in every turn.
static bool try_out(const Count *count, Guess *guess) {
  Scalar scalar = count->start->type->scalar;
  bool ends = true;
  for (int turn = 0; turn < TURNS; turn++) {
    uint32_t operands[4] = {count->start->guess.in_turn[turn], count->limit->guess.in_turn[turn]};
    guess->in_turn[turn] = operands[0];
    int trips = 0;
    while (trips < MAX_TRIPS &&
           apply_to_scalars(count->comparison, scalar, BOOL, operands, &(Needs){0})) {
      if (turn % 4) guess->in_turn[turn] = operands[0];
      operands[0] += count->direction == OP_ADD ? count->step : 0 - count->step;
      trips++;
    }
    ends &= trips < MAX_TRIPS;
  }
  return ends;
}

static Count choose_count(Generator *g) {
  static const Op upwards[] = {OP_LESS, OP_LESS, OP_LESS_EQUAL, OP_NOT_EQUAL};
  static const Op downwards[] = {OP_GREATER, OP_GREATER_EQUAL, OP_GREATER_EQUAL, OP_NOT_EQUAL};
  static const uint32_t lows[] = {0, 0, 0,          0,          0,          1,
                                  1, 2, 0xFFFFFFFF, 0xFFFFFFFC, 0x7FFFFFFC, 0x80000000};
  const Type *type = scalar_type(g->types, choose_integer_scalar(g));
  bool counts_up = !one_in(g->random, 3), is_constant = true;
  uint32_t low = PICK(g->random, lows);
  uint32_t high = low + between(g->random, 1, 4);

  Count count = {.comparison = counts_up ? PICK(g->random, upwards) : PICK(g->random, downwards)};
  bool runs_away = one_in(g->random, 16);
  count.direction = counts_up != runs_away ? OP_ADD : OP_SUBTRACT;
  count.step = one_in(g->random, 4) ? between(g->random, 2, 3) : 1;
  count.start = choose_end(g, type, counts_up ? low : high, &is_constant);
  count.limit = choose_end(g, type, counts_up ? high : low, &is_constant);
  count.is_disturbed = one_in(g->random, 3);

  count.counter = new_symbol(g, SYMBOL_VARIABLE, "n", type);
  count.counter->is_bounded = true;
  count.counter->is_writable = count.is_disturbed;
  bool ends = try_out(&count, &count.counter->guess);
  if (!ends || !is_constant || count.is_disturbed)
    count.fuel = declare(g, SYMBOL_VARIABLE, scalar_type(g->types, U32), NULL);
  return count;
}

// Whether the loop goes on or, with `is_negated`, whether it ends.
static const Expr *choose_test(Generator *g, const Count *count, bool is_negated) {
  static const struct {
    Op mirrored, negated;
  } comparisons[] = {
      [OP_EQUAL] = {OP_EQUAL, OP_NOT_EQUAL},      [OP_NOT_EQUAL] = {OP_NOT_EQUAL, OP_EQUAL},
      [OP_LESS] = {OP_GREATER, OP_GREATER_EQUAL}, [OP_LESS_EQUAL] = {OP_GREATER_EQUAL, OP_GREATER},
      [OP_GREATER] = {OP_LESS, OP_LESS_EQUAL},    [OP_GREATER_EQUAL] = {OP_LESS_EQUAL, OP_LESS},
  };
  Op op = is_negated ? comparisons[count->comparison].negated : count->comparison;
  const Expr *counter = name(g, count->counter);
  if (one_in(g->random, 4)) return compare(g, comparisons[op].mirrored, count->limit, counter);
  return compare(g, op, counter, count->limit);
}

static Stmt choose_update(Generator *g, const Count *count) {
  const Expr *counter = name(g, count->counter);
  const Expr *step = number(g, counter->type, count->step);
  if (one_in(g->random, 4))
    return (Stmt){STMT_ASSIGN, .target = counter,
                  .value = binary(g, count->direction, counter, step)};
  StmtKind kind = count->step == 1 && !one_in(g->random, 4) ? STMT_INCREMENT : STMT_ASSIGN;
  return (Stmt){kind, count->direction, .target = counter, .value = step};
}

// --- The body ------------------------------------------------------------------------------------

static void add_when(Generator *g, const Expr *condition, Stmt stmt) {
  append(g, (Stmt){STMT_IF, .value = condition, .body = new_stmt(g, stmt)});
}

static void add_fuel_check(Generator *g, const Symbol *symbol) {
  const Expr *fuel = name(g, symbol);
  append(g, (Stmt){STMT_INCREMENT, OP_ADD, .target = fuel, .value = number(g, fuel->type, 1)});
  add_when(g, compare(g, OP_GREATER, fuel, number(g, fuel->type, MAX_TRIPS)), (Stmt){STMT_BREAK});
}

static void probe_counter(Generator *g, const Count *count) {
  probe_range(g, name(g, count->counter), count->is_disturbed || one_in(g->random, 4));
}

// Changes the counter by its name or through a pointer.
static void disturb(Generator *g, const Count *count) {
  const Expr *target = name(g, count->counter);
  if (one_in(g->random, 2))
    target = name(g, declare(g, SYMBOL_POINTER, target->type, address(g, target)));
  Op op = one_in(g->random, 2) ? OP_ADD : OP_SUBTRACT;
  const Expr *amount = number(g, target->type, between(g->random, 1, 3));
  add_when(g, choose_condition(g, 0), (Stmt){STMT_ASSIGN, op, .target = target, .value = amount});
}

// What a loop's body has to do for its header.
typedef struct {
  bool tests, updates;
} Duties;

static Stmt *choose_body(Generator *g, const Count *count, Duties duties) {
  Scope outer = open_block(g);
  bool updates_first = duties.updates && one_in(g->random, 3);
  g->scope.loop_depth++;
  g->scope.counter = count->counter;
  g->scope.can_break = true;
  g->scope.can_continue = count->fuel || !duties.updates || updates_first;

  if (duties.tests) add_when(g, choose_test(g, count, true), (Stmt){STMT_BREAK});
  if (count->fuel) add_fuel_check(g, count->fuel);
  if (updates_first) append(g, choose_update(g, count));
  bool disturbs_first = one_in(g->random, 2);
  if (count->is_disturbed && disturbs_first) disturb(g, count);
  probe_counter(g, count);
  if (one_in(g->random, 2)) add_guarded_use(g);
  add_statements(g, below(g->random, 4));
  if (count->is_disturbed && !disturbs_first) disturb(g, count);
  probe_counter(g, count);
  note_variables(g, outer.visible_count);
  if (duties.updates && !updates_first) append(g, choose_update(g, count));
  return close_block(g, outer);
}

static Stmt *choose_continuing(Generator *g, const Count *count) {
  Scope outer = open_block(g);
  g->scope.loop_depth++;
  g->scope.counter = count->counter;
  g->scope.can_break = g->scope.can_continue = g->scope.can_return = false;
  add_statements(g, below(g->random, 2));
  append(g, choose_update(g, count));
  probe_counter(g, count);
  note_variables(g, outer.visible_count);
  return close_block(g, outer);
}

// --- The loop ------------------------------------------------------------------------------------

// Fills in a loop whose counter is declared.
static void choose_loop(Generator *g, Count *count, Stmt *loop) {
  switch (loop->kind) {
  case STMT_FOR:
    loop->value = choose_test(g, count, false);
    loop->continuing = new_stmt(g, choose_update(g, count));
    loop->body = choose_body(g, count, (Duties){0});
    break;
  case STMT_WHILE:
    loop->value = choose_test(g, count, false);
    loop->body = choose_body(g, count, (Duties){.updates = true});
    break;
  default:
    // With `break if`, the first iteration runs untested.
    if (one_in(g->random, 2)) {
      if (!count->fuel) count->fuel = declare(g, SYMBOL_VARIABLE, scalar_type(g->types, U32), NULL);
      loop->value = choose_test(g, count, true);
    }
    loop->body = choose_body(g, count, (Duties){.tests = !loop->value});
    loop->continuing = choose_continuing(g, count);
    break;
  }
}

void add_loop(Generator *g) {
  static const StmtKind kinds[] = {STMT_FOR, STMT_FOR, STMT_FOR, STMT_WHILE, STMT_WHILE, STMT_LOOP};
  if (g->scope.loop_depth == MAX_LOOP_DEPTH) return;
  Count count = choose_count(g);
  Stmt loop = {PICK(g->random, kinds)};
  Stmt declaration = {STMT_DECLARE, .symbol = count.counter, .value = count.start};
  uint32_t visible_count = g->scope.visible_count;
  if (loop.kind == STMT_FOR && !one_in(g->random, 4)) {
    loop.init = new_stmt(g, declaration);
  } else {
    append(g, declaration);
    if (count.is_disturbed && one_in(g->random, 2)) disturb(g, &count);
  }
  make_visible(g, count.counter);
  choose_loop(g, &count, &loop);
  append(g, loop);

  if (loop.init) {
    g->scope.visible_count = visible_count;
  } else {
    // Past the loop, the counter has left the range that it had inside.
    probe_range(g, name(g, count.counter), true);
  }
}
