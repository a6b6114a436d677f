// Proves that a `for` or a `while` ends, and finds the range of its counter.
//
// The counter is a local integer `var` that the condition compares with a limit. It is written in
// just one place in the whole function: a statement that adds a constant to it, and that each
// iteration runs once, after the condition has held. So until it wraps, it only moves one way.
// USE_WRITTEN_TWICE tells of a second write, also one through a pointer or in a callee. The range
// holds only up to the update, where statement.c calls forget_counter_range.

#include "lower/expression.h"
#include "lower/functions.h"
#include "resolver/builtin/overloads.h"

static const LoopProof NO_PROOF = {0};

typedef struct {
  DeclId decl;
  IntRange whole; // Of its type.
  IntRange first; // Of its initializer.
  bool is_fresh;  // The loop's own header declares it.
  int64_t step;
} Counter;

// --- The counter ---------------------------------------------------------------------------------

static bool names(const Lowering *l, ExprId id, DeclId decl) {
  const Expr *expr = ast_expr(l->ast, id);
  return expr->kind == EXPR_IDENT && expr->ident.decl.index == decl.index;
}

// How far `i++`, `i += c` or `i = i + c`, or the same with `-`, moves it. 0 for any other
// statement.
static int64_t step_of(const Lowering *l, const Stmt *update, DeclId counter) {
  if (update->kind != STMT_ASSIGN && update->kind != STMT_INCREMENT) return 0;
  if (!names(l, update->assign.target, counter)) return 0;
  Operator op = update->op;
  ExprId amount = update->assign.value;
  const Expr *sum = ast_expr(l->ast, amount);
  if (op == OP_NONE && sum->kind == EXPR_BINARY && names(l, sum->binary.left, counter)) {
    op = sum->op;
    amount = sum->binary.right;
  }
  if (op != OP_ADD && op != OP_SUBTRACT) return 0;
  if (amount.index && !is_constant_expr(l, amount)) return 0;
  int64_t size = amount.index ? expr_scalar(l->module, amount).i : 1;
  return op == OP_ADD ? size : -size;
}

// The update is a `for`'s own, or stands directly in the body, where no `continue` can skip it.
static int64_t find_step(const Lowering *l, const Stmt *loop, DeclId counter) {
  int64_t step = step_of(l, ast_stmt(l->ast, loop->loop.continuing), counter);
  StmtId id = ast_stmt(l->ast, loop->loop.body)->first;
  for (; !step && id.index && !(behavior_of(l, id) & BEHAVIOR_CONTINUE);
       id = ast_stmt(l->ast, id)->next)
    step = step_of(l, ast_stmt(l->ast, id), counter);
  return step;
}

// Its step is 0 if the expression is no counter.
static Counter find_counter(const Lowering *l, const Stmt *loop, ExprId name) {
  const ExprInfo *info = expr_info(l->module, name);
  const Type *type = module_type(l->module, info->type);
  if (ast_expr(l->ast, name)->kind != EXPR_IDENT || info->space != SPACE_FUNCTION ||
      !type_is_integer_scalar(type) || decl_info(l->module, info->root)->uses & USE_WRITTEN_TWICE)
    return (Counter){0};
  const Stmt *init = ast_stmt(l->ast, loop->loop.init);
  return (Counter){.decl = info->root,
                   .whole = whole_range(type->scalar),
                   .first = range_of(l, local_of(l, info->root)->first_value),
                   .is_fresh = init->kind == STMT_DECL && init->decl.index == info->root.index,
                   .step = find_step(l, loop, info->root)};
}

// --- Comparisons ---------------------------------------------------------------------------------

// A body that never runs has an empty range, which proves nothing here.
static LoopProof ends_within(const Counter *counter, IntRange body) {
  return (LoopProof){true, counter->decl, body.low <= body.high ? body : counter->whole};
}

// A counter that moves towards its limit gets there, even if the limit changes, unless it wraps.
static LoopProof prove_ordered(const Counter *counter, Operator op, IntRange limit) {
  if (op == OP_LESS || op == OP_LESS_EQUAL) {
    IntRange body = {counter->first.low, limit.high - (op == OP_LESS)};
    bool ends = counter->step > 0 && body.high + counter->step <= counter->whole.high;
    return ends ? ends_within(counter, body) : NO_PROOF;
  }
  IntRange body = {limit.low + (op == OP_GREATER), counter->first.high};
  bool ends = counter->step < 0 && body.low + counter->step >= counter->whole.low;
  return ends ? ends_within(counter, body) : NO_PROOF;
}

// Whether a load gives the same in each iteration.
static bool is_unchanging_memory(const Lowering *l, const ExprInfo *info) {
  if (info->space == SPACE_UNIFORM || info->space == SPACE_IMMEDIATE) return true;
  return info->space == SPACE_FUNCTION && ast_decl(l->ast, info->root)->kind == DECL_VAR &&
         !(decl_info(l->module, info->root)->uses & USE_WRITE);
}

// Names and accesses of what never changes, arrayLength, and the operators that are never
// undefined.
static bool is_invariant_node(const Lowering *l, ExprId id) {
  const ExprInfo *info = expr_info(l->module, id);
  const Expr *expr = ast_expr(l->ast, id);
  if (info->phase != PHASE_RUNTIME) return true;
  if (info->flags & INFO_LOADED && !is_unchanging_memory(l, info)) return false;
  // An index with no check may reach memory that does change.
  if (expr->kind == EXPR_INDEX && !l->target->guarantees.checks_bounds) return false;
  if (expr->kind == EXPR_CALL)
    return call_kind(l->module, id) == CALL_BUILTIN && call_name(l->module, id) == WORD_arrayLength;
  if (expr->kind != EXPR_BINARY) return true;
  return type_is_integer_scalar(module_type(l->module, info->type)) &&
         (expr->op == OP_ADD || expr->op == OP_SUBTRACT || expr->op == OP_MULTIPLY ||
          expr->op == OP_AND);
}

static bool is_invariant(const Lowering *l, ExprId root) {
  FOR_IDS(ExprId, id, ast_subtree(l->ast, root))
    if (!is_invariant_node(l, id)) return false;
  return true;
}

// An odd step visits every 32-bit number, so it meets a limit that stays still, if only by
// wrapping.
static LoopProof prove_unequal(const Counter *counter, IntRange limit) {
  if (counter->step % 2 == 0) return NO_PROOF;
  // A step of 1 from the near side stops at the limit. It must be on that side each time that the
  // loop starts, so either the counter starts afresh or the limit is always the same.
  if (counter->is_fresh || limit.low == limit.high) {
    if (counter->step == 1 && counter->first.high <= limit.low)
      return prove_ordered(counter, OP_LESS, limit);
    if (counter->step == -1 && counter->first.low >= limit.high)
      return prove_ordered(counter, OP_GREATER, limit);
  }
  return ends_within(counter, counter->whole);
}

static LoopProof prove_comparison(Lowering *l, const Stmt *loop, ExprId name, Operator op,
                                  ExprId limit, IrValue limit_value) {
  Counter counter = find_counter(l, loop, name);
  if (!counter.step) return NO_PROOF;
  IntRange range = range_of(l, limit_value);
  if (op != OP_NOT_EQUAL) return prove_ordered(&counter, op, range);
  return is_invariant(l, limit) ? prove_unequal(&counter, range) : NO_PROOF;
}

static LoopProof prove_test(Lowering *l, const Stmt *loop, ExprId id) {
  // The operator that says the same with its operands swapped.
  static const uint8_t mirrored[OP_COUNT] = {[OP_LESS] = OP_GREATER,
                                             [OP_LESS_EQUAL] = OP_GREATER_EQUAL,
                                             [OP_GREATER] = OP_LESS,
                                             [OP_GREATER_EQUAL] = OP_LESS_EQUAL,
                                             [OP_NOT_EQUAL] = OP_NOT_EQUAL};
  const Expr *test = ast_expr(l->ast, id);
  const ExprInfo *info = expr_info(l->module, id);
  if (info->phase != PHASE_RUNTIME || info->flags & INFO_UNEVALUATED) return NO_PROOF;
  if (test->kind != EXPR_BINARY || !mirrored[test->op]) return NO_PROOF;
  ExprId left = test->binary.left, right = test->binary.right;
  LoopProof proof = prove_comparison(l, loop, left, test->op, right, operand_value(l, right));
  if (proof.ends) return proof;
  return prove_comparison(l, loop, right, mirrored[test->op], left, left_value(l, id));
}

// In `a && b && c`, any one of the tests ends the loop.
LoopProof prove_loop_ends(Lowering *l, const Stmt *loop) {
  enum { MOST_TESTS = 4 }; // Each may look through the body.
  ExprId rest = loop->loop.condition;
  for (uint32_t i = 0; i < MOST_TESTS; i++) {
    const Expr *expr = ast_expr(l->ast, rest);
    if (expr->kind != EXPR_BINARY || expr->op != OP_LOGICAL_AND) return prove_test(l, loop, rest);
    LoopProof proof = prove_test(l, loop, expr->binary.right);
    if (proof.ends) return proof;
    rest = expr->binary.left;
  }
  return NO_PROOF;
}
