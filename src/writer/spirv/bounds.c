// What can be proved about integers, so that needless checks and loop counters are left out. Any
// other value has ANY_BOUNDS.

#include "resolver/builtin/overloads.h"
#include "writer/spirv/core.h"

Bounds constant_bounds(const Writer *w, ValueId id) {
  Value value = value_get(&w->module->values, id);
  const Type *type = module_type(w->module, value.type);
  if (!type->width || !scalar_is_integer(type->scalar)) return ANY_BOUNDS;
  Bounds bounds = {UINT32_MAX, 0};
  for (uint32_t i = 0; i < value.count; i++) {
    bounds.low = MIN(bounds.low, (uint32_t)value.scalars[i].i);
    bounds.high = MAX(bounds.high, (uint32_t)value.scalars[i].i);
  }
  return bounds;
}

// Nothing is known of a result that may wrap.
static Bounds between(uint64_t low, uint64_t high) {
  return high > UINT32_MAX ? ANY_BOUNDS : (Bounds){(uint32_t)low, (uint32_t)high};
}

static uint32_t fill_low_bits(uint32_t bits) {
  for (uint32_t shift = 1; shift < 32; shift *= 2) bits |= bits >> shift;
  return bits;
}

Bounds binary_bounds(Operator op, ScalarKind kind, Bounds a, Bounds b) {
  bool is_unsigned = kind == SCALAR_U32 || (is_non_negative(a) && is_non_negative(b));
  switch (op) {
  case OP_ADD: return between((uint64_t)a.low + b.low, (uint64_t)a.high + b.high);
  case OP_SUBTRACT: return a.low >= b.high ? between(a.low - b.high, a.high - b.low) : ANY_BOUNDS;
  case OP_MULTIPLY: return between((uint64_t)a.low * b.low, (uint64_t)a.high * b.high);
  case OP_DIVIDE: return is_unsigned ? between(0, a.high / MAX(b.low, 1)) : ANY_BOUNDS;
  case OP_REMAINDER: return is_unsigned ? between(0, MIN(a.high, b.high - 1)) : ANY_BOUNDS;
  case OP_AND: return between(0, MIN(a.high, b.high));
  case OP_OR:
  case OP_XOR: return between(0, fill_low_bits(a.high | b.high));
  case OP_SHIFT_LEFT:
    return b.high < 32 ? between((uint64_t)a.low << b.low, (uint64_t)a.high << b.high) : ANY_BOUNDS;
  case OP_SHIFT_RIGHT:
    return is_unsigned && b.high < 32 ? between(a.low >> b.high, a.high >> b.low) : ANY_BOUNDS;
  default: return ANY_BOUNDS;
  }
}

Bounds input_bounds(const Writer *w, DeclId parameter) {
  const uint32_t *size = decl_info(w->module, w->entry->entry)->attrs->workgroup_size;
  switch (decl_info(w->module, parameter)->attrs->builtin) {
  case WORD_local_invocation_id: return between(0, MAX(size[0], MAX(size[1], size[2])) - 1);
  case WORD_local_invocation_index: return between(0, invocation_count(w) - 1);
  default: return ANY_BOUNDS;
  }
}

// --- The same as numbers, with their signs -------------------------------------------------------

typedef struct {
  int64_t low, high;
} Interval;

static Interval whole_range(ScalarKind kind) {
  return kind == SCALAR_I32 ? (Interval){INT32_MIN, INT32_MAX} : (Interval){0, UINT32_MAX};
}

static Interval to_interval(Bounds bounds, ScalarKind kind) {
  const int64_t wrap = INT64_C(1) << 32;
  if (kind == SCALAR_U32 || is_non_negative(bounds)) return (Interval){bounds.low, bounds.high};
  return bounds.low > INT32_MAX ? (Interval){bounds.low - wrap, bounds.high - wrap}
                                : whole_range(kind);
}

static Bounds to_bounds(Interval interval) {
  if (interval.low < 0 || interval.low > interval.high) return ANY_BOUNDS;
  return between((uint64_t)interval.low, (uint64_t)interval.high);
}

static Interval interval_of(Writer *w, ExprId expr) {
  return to_interval(operand_bounds(w, expr), expr_type(w->module, expr)->scalar);
}

static Interval lesser(Interval a, Interval b) {
  return (Interval){MIN(a.low, b.low), MIN(a.high, b.high)};
}
static Interval greater(Interval a, Interval b) {
  return (Interval){MAX(a.low, b.low), MAX(a.high, b.high)};
}

Bounds builtin_bounds(Writer *w, ExprId call) {
  if (!scalar_is_integer(expr_type(w->module, call)->scalar)) return ANY_BOUNDS;
  const ExprId *args = ast_args(w->ast, call).items;
  switch (call_name(w->module, call)) {
  case WORD_min: return to_bounds(lesser(interval_of(w, args[0]), interval_of(w, args[1])));
  case WORD_max: return to_bounds(greater(interval_of(w, args[0]), interval_of(w, args[1])));
  case WORD_clamp:
    return to_bounds(
        lesser(greater(interval_of(w, args[0]), interval_of(w, args[1])), interval_of(w, args[2])));
  default: return ANY_BOUNDS;
  }
}

// --- Loops ---------------------------------------------------------------------------------------

// How far the update moves the counter, up or down. 0 if it is not of that kind.
static int64_t step_of(const Writer *w, const Stmt *update, DeclId counter) {
  if (update->kind != STMT_ASSIGN && update->kind != STMT_INCREMENT) return 0;
  const Expr *target = ast_expr(w->ast, update->assign.target);
  if (target->kind != EXPR_IDENT || target->ident.decl.index != counter.index) return 0;
  Operator op = update->op;
  ExprId amount = update->assign.value;
  const Expr *sum = ast_expr(w->ast, amount);
  if (op == OP_NONE && sum->kind == EXPR_BINARY) { // `i = i + 1`
    const Expr *left = ast_expr(w->ast, sum->binary.left);
    if (left->kind != EXPR_IDENT || left->ident.decl.index != counter.index) return 0;
    op = sum->op;
    amount = sum->binary.right;
  }
  if (amount.index && !expr_info(w->module, amount)->value.index) return 0;
  int64_t step = amount.index ? expr_scalar(w->module, amount).i : 1;
  return op == OP_ADD ? step : op == OP_SUBTRACT ? -step : 0;
}

// A counter that moves towards its limit gets there, even if the limit changes, unless it wraps.
LoopProof prove_loop(Writer *w, const Stmt *loop, Bounds start) {
  const LoopProof none = {0};
  const Expr *condition = ast_expr(w->ast, loop->loop.condition);
  if (condition->kind != EXPR_BINARY || condition->op < OP_LESS || condition->op > OP_GREATER_EQUAL)
    return none;
  const Expr *name = ast_expr(w->ast, condition->binary.left);
  const ExprInfo *info = expr_info(w->module, condition->binary.left);
  const Type *type = module_type(w->module, info->type);
  if (name->kind != EXPR_IDENT || info->space != SPACE_FUNCTION || !type_is_integer_scalar(type) ||
      decl_info(w->module, info->root)->uses & USE_REWRITTEN)
    return none;

  const Stmt *init = ast_stmt(w->ast, loop->loop.init);
  bool is_fresh = init->kind == STMT_DECL && init->decl.index == info->root.index;
  Interval range = whole_range(type->scalar),
           first = is_fresh ? to_interval(start, type->scalar) : range;
  Interval limit = interval_of(w, condition->binary.right);
  int64_t step = step_of(w, ast_stmt(w->ast, loop->loop.continuing), info->root);
  bool counts_up = condition->op <= OP_LESS_EQUAL;
  Interval body = counts_up ? (Interval){first.low, limit.high - (condition->op == OP_LESS)}
                            : (Interval){limit.low + (condition->op == OP_GREATER), first.high};
  bool ends = counts_up ? step > 0 && body.high + step <= range.high
                        : step < 0 && body.low + step >= range.low;
  return ends ? (LoopProof){true, info->root, to_bounds(body)} : none;
}
