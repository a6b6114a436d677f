// Aims at the proofs that let a compiler drop a guard.
//
// The guesses say which values a bounded integer really takes. So it can be moved until its
// greatest is the last that is safe, or the first that is not. A proof that is off by one, or that
// forgets a sign or a wrap, then shows.

#include "generator/generator.h"

// Guesses outside 0 to this are left where they fall.
enum { MAX_SMALL = 255 };

// Of the small guesses. With none, `low` is above `high`.
typedef struct {
  uint32_t low, high;
} Range;

static Range small_range(const Expr *expr) {
  Range range = {MAX_SMALL + 1, 0};
  for (int turn = 0; turn < TURNS; turn++) {
    uint32_t value = expr->guess.in_turn[turn];
    if (value > MAX_SMALL) continue;
    if (value < range.low) range.low = value;
    if (value > range.high) range.high = value;
  }
  return range;
}

static const Expr *move(Generator *g, const Expr *expr, uint32_t from, uint32_t to) {
  if (from == to) return expr;
  const Expr *distance = disguise(g, number(g, expr->type, from < to ? to - from : from - to));
  return binary(g, from < to ? OP_ADD : OP_SUBTRACT, expr, distance);
}

// An integer whose greatest small value is `limit` - 1 or `limit`.
static const Expr *choose_near_limit(Generator *g, Scalar scalar, uint32_t limit, int depth) {
  if (one_in(g->random, 8)) return choose_unbounded(g, scalar, depth);
  const Expr *expr = choose_bounded(g, scalar, depth);
  Range range = small_range(expr);
  if (range.low > range.high || one_in(g->random, 4)) return expr;
  uint32_t greatest = one_in(g->random, 3) ? limit - 1 : limit;
  if (range.high - range.low <= greatest) return move(g, expr, range.high, greatest);
  if (one_in(g->random, 2)) return with_number(g, OP_MIN, expr, greatest);
  return with_number(g, OP_REMAINDER, expr, greatest + 1);
}

const Expr *choose_index(Generator *g, const Type *indexed, int depth) {
  const Expr *index = choose_near_limit(g, choose_integer_scalar(g), indexed->count, depth);
  if (!(g->avoided & (indexed->is_runtime_sized ? NEEDS_RUNTIME_ARRAY_CLAMP : NEEDS_INDEX_CLAMP)))
    return index;
  return with_number(g, OP_REMAINDER, convert(g, U32, index), indexed->count);
}

const Expr *choose_shift_count(Generator *g, int depth) {
  const Expr *count = choose_near_limit(g, U32, 32, depth);
  return g->avoided & NEEDS_INTEGER_GUARDS ? with_number(g, OP_MIN, count, 31) : count;
}

const Expr *choose_divisor(Generator *g, Scalar scalar, int depth) {
  bool is_bounded = !one_in(g->random, 8);
  const Expr *expr = is_bounded ? choose_bounded(g, scalar, depth) : choose_noise(g, scalar);
  if (g->avoided & NEEDS_INTEGER_GUARDS) return with_number(g, OP_MAX, expr, 1);
  Range range = small_range(expr);
  if (!is_bounded || range.low > range.high || one_in(g->random, 4)) return expr;
  expr = move(g, expr, range.low, below(g->random, 2));
  // This has -1 at its edge, which the most negative dividend cannot take.
  return scalar == I32 && one_in(g->random, 4) ? unary(g, OP_COMPLEMENT, expr) : expr;
}

// A shift is the guard that costs a driver least to compile, so a program can hold many of these.
// A count of 32 shows a range that is believed too low, and a count of -1 one believed too high.
void probe_range(Generator *g, const Expr *integer, bool may_stray) {
  if (g->avoided & NEEDS_INTEGER_GUARDS) return;
  const Expr *count = convert(g, U32, integer);
  Range range = small_range(count);
  if (range.low > range.high) range.low = range.high = count->guess.in_turn[0];
  for (int turn = 0; turn < TURNS; turn++) may_stray |= count->guess.in_turn[turn] > MAX_SMALL;

  // What strays is caught with the rest just inside, where a compiler may believe it all safe.
  bool stays_inside = may_stray && !one_in(g->random, 4);
  if (one_in(g->random, stays_inside ? 2 : 3)) {
    count = move(g, count, range.low + !stays_inside, 0);
  } else {
    count = move(g, count, range.high, stays_inside ? 31 : 32);
  }
  note(g, binary(g, OP_SHIFT_RIGHT, number(g, count->type, 0x9E3779B9), count));
}
