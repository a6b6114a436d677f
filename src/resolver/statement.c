// "Control Flow" and "Statements Behavior Analysis". Each function returns a set of BEHAVIOR_ bits:
// the ways in which control can leave its statement. Code that can't be reached is checked like any
// other.

#include "resolver/statement.h"

#include <inttypes.h>

#include "resolver/check/check.h"

typedef struct {
  StmtId first_continue;
  DeclId declared_by_then; // The last local before that `continue`.
} Loop;

// What the statements around this one allow.
typedef struct {
  Loop *loop;
  bool can_break, can_continue, can_return;
} Surroundings;

typedef struct {
  Resolver *r;
  TypeId return_type;
  Surroundings around;
  DeclId last_local;
  ARRAY(StmtId) arms; // Of the `if` chains that are open.
} Body;

static uint32_t resolve_stmt(Body *b, StmtId id);

static uint32_t set_behavior(Body *b, StmtId id, uint32_t behavior) {
  b->r->module->behaviors[id.index] = (uint8_t)behavior;
  return behavior;
}

static void resolve_condition(Resolver *r, ExprId condition) {
  if (resolve_value(r, condition)) expect_type(r, condition, BOOL_TYPE, "a condition");
}

// "Compound Statement".
static uint32_t resolve_block(Body *b, const Stmt *block) {
  uint32_t behavior = BEHAVIOR_NEXT;
  for (StmtId id = block->first; id.index; id = ast_stmt(b->r->ast, id)->next) {
    uint32_t next = resolve_stmt(b, id);
    if (behavior & BEHAVIOR_NEXT) behavior = (behavior & ~BEHAVIOR_NEXT) | next;
  }
  return behavior;
}

// "If Statement". Each arm gets the behaviour of the chain from there on.
static uint32_t resolve_if(Body *b, StmtId id) {
  Resolver *r = b->r;
  uint32_t base = b->arms.count;
  for (; id.index && ast_stmt(r->ast, id)->kind == STMT_IF;
       id = ast_stmt(r->ast, id)->branch.otherwise) {
    resolve_condition(r, ast_stmt(r->ast, id)->branch.condition);
    resolve_stmt(b, ast_stmt(r->ast, id)->branch.then);
    ARRAY_PUSH(&r->context->scratch, &b->arms, id);
  }
  uint32_t behavior = id.index ? resolve_stmt(b, id) : BEHAVIOR_NEXT;
  while (b->arms.count > base) {
    StmtId arm = ARRAY_POP(&b->arms);
    behavior |= r->module->behaviors[ast_stmt(r->ast, arm)->branch.then.index];
    set_behavior(b, arm, behavior);
  }
  return behavior;
}

// --- switch --------------------------------------------------------------------------------------

typedef ARRAY(ExprId) Selectors;

static bool resolve_selector(Resolver *r, ExprId id, ScalarKind *common) {
  if (!resolve_value(r, id)) return false;
  const Type *type = type_of(r, id);
  if (!type_is_integer_scalar(type)) {
    diag_error(r->context, span_of(r, id), "a selector must be 'i32' or 'u32', but this is '%s'",
               type_name(r, info_of(r, id)->type));
    return false;
  }
  if (*common == SCALAR_ABSTRACT_INT) *common = type->scalar;
  return true;
}

// "Switch Statement": all have one type, and no two have one value. `selectors` are those of the
// cases that are valid so far.
static void check_selectors(Resolver *r, ExprId subject, const Selectors *selectors, TypeId type) {
  if (subject.index) convert_expr(r, subject, type);
  if (selectors->count > MAX_CASE_SELECTORS)
    context_exceed_fixed(r->context, "case selector", MAX_CASE_SELECTORS,
                         span_of(r, ARRAY_LAST(selectors)));
  Map seen = {0};
  FOR_EACH(const ExprId, id, selectors) {
    if (!expect_type(r, *id, type, "a case selector")) continue;
    uint32_t *earlier = map_at(&r->context->scratch, &seen, info_of(r, *id)->value.index);
    if (*earlier) {
      diag_error(r->context, span_of(r, *id), "the case %" PRId64 " appears twice",
                 expr_scalar(r->module, *id).i);
      diag_note(r->context, span_of(r, (ExprId){*earlier}), "the first is here");
    }
    *earlier = id->index;
  }
}

// "Switch Statement": there is exactly one `default`.
static void resolve_selectors(Resolver *r, const Stmt *stmt) {
  ScalarKind common = SCALAR_ABSTRACT_INT;
  bool has_subject = resolve_selector(r, stmt->select.selector, &common);
  Selectors valid = {0};
  uint32_t defaults = 0;
  for (StmtId id = ast_stmt(r->ast, stmt->select.body)->first; id.index;
       id = ast_stmt(r->ast, id)->next) {
    ExprList selectors = ast_list(r->ast, ast_stmt(r->ast, id)->clause.selectors);
    FOR_EACH(const ExprId, selector, &selectors) {
      if (!selector->index && ++defaults == 2)
        diag_error(r->context, ast_stmt(r->ast, id)->span,
                   "a 'switch' can have only one 'default'");
      if (selector->index && resolve_selector(r, *selector, &common) &&
          expect_phase(r, *selector, PHASE_CONST, "a case selector"))
        ARRAY_PUSH(&r->context->scratch, &valid, *selector);
    }
  }
  if (defaults == 0) {
    diag_error(r->context, stmt->span, "a 'switch' needs a 'default'");
    diag_help(r->context, "add 'default: {}'");
  }
  check_selectors(r, has_subject ? stmt->select.selector : NO_EXPR, &valid,
                  scalar_type(scalar_concrete(common)));
}

static uint32_t resolve_switch(Body *b, const Stmt *stmt) {
  Resolver *r = b->r;
  const Stmt *body = ast_stmt(r->ast, stmt->select.body);
  resolve_selectors(r, stmt);
  resolve_attributes(r, body->attrs, ON_STATEMENT);

  Surroundings outer = b->around;
  b->around.can_break = true;
  uint32_t behavior = body->first.index ? 0 : BEHAVIOR_NEXT;
  for (StmtId id = body->first; id.index; id = ast_stmt(r->ast, id)->next)
    behavior |= resolve_stmt(b, ast_stmt(r->ast, id)->clause.body);
  b->around = outer;
  return behavior & BEHAVIOR_BREAK ? (behavior & ~BEHAVIOR_BREAK) | BEHAVIOR_NEXT : behavior;
}

// --- Loops ---------------------------------------------------------------------------------------

// "Continue Statement": it must not skip a declaration that `continuing` uses. `exprs` are those of
// the `continuing` block.
static void check_skipped_locals(Body *b, const Loop *loop, DeclId last_in_body, Range exprs) {
  Resolver *r = b->r;
  if (!loop->first_continue.index || loop->declared_by_then.index == last_in_body.index) return;
  // `continuing` blocks nest, so an expression can be looked at many times.
  context_spend(r->context, range_count(exprs) / SCANNED_PER_STEP,
                ast_stmt(r->ast, loop->first_continue)->span);
  FOR_IDS(ExprId, id, exprs) {
    const Expr *expr = ast_expr(r->ast, id);
    if (expr->kind != EXPR_IDENT) continue;
    DeclId decl = expr->ident.decl; // Locals are numbered in source order.
    bool is_skipped = decl.index > loop->declared_by_then.index && decl.index <= last_in_body.index;
    if (!is_skipped) continue;
    diag_error(r->context, ast_stmt(r->ast, loop->first_continue)->span,
               "this 'continue' skips the declaration of '%s'", decl_name(r, decl));
    diag_note(r->context, expr->span, "the 'continuing' block uses it here");
    return;
  }
}

// "Continuing Statement".
static uint32_t resolve_continuing(Body *b, StmtId id, const Loop *loop) {
  if (!id.index) return BEHAVIOR_NEXT;
  DeclId last_in_body = b->last_local;
  uint32_t first_expr = b->r->last_expr.index + 1;
  b->around = (Surroundings){.loop = b->around.loop};
  uint32_t behavior = resolve_stmt(b, id);
  check_skipped_locals(b, loop, last_in_body, (Range){first_expr, b->r->last_expr.index + 1});
  return behavior;
}

// "Loop Statement", "For Statement" and "While Statement".
static uint32_t resolve_loop(Body *b, const Stmt *stmt) {
  if (stmt->loop.init.index) resolve_stmt(b, stmt->loop.init);
  if (stmt->loop.condition.index) resolve_condition(b->r, stmt->loop.condition);

  Loop loop = {0};
  Surroundings outer = b->around;
  b->around = (Surroundings){
      .loop = &loop, .can_break = true, .can_continue = true, .can_return = outer.can_return};
  uint32_t behavior = resolve_stmt(b, stmt->loop.body);
  uint32_t continuing = resolve_continuing(b, stmt->loop.continuing, &loop);
  b->around = outer;

  if (stmt->loop.condition.index) behavior |= BEHAVIOR_BREAK;
  if (behavior != BEHAVIOR_RETURN) behavior |= continuing;
  behavior = (behavior & BEHAVIOR_RETURN) | (behavior & BEHAVIOR_BREAK ? BEHAVIOR_NEXT : 0);
  if (behavior) return behavior;
  diag_error(b->r->context, stmt->span, "this loop never ends");
  diag_help(b->r->context, "give it a 'break', a 'break if' or a 'return'");
  return BEHAVIOR_RETURN;
}

// --- Jumps ---------------------------------------------------------------------------------------

// "Break Statement", "Continue Statement" and "Continuing Statement".
static uint32_t report_jump(Body *b, const Stmt *stmt, const char *keyword, const char *place) {
  if (b->around.loop)
    diag_error(b->r->context, stmt->span, "'%s' cannot leave a 'continuing' block", keyword);
  else
    diag_error(b->r->context, stmt->span, "'%s' must be inside %s", keyword, place);
  if (b->around.loop && stmt->kind == STMT_BREAK)
    diag_help(b->r->context, "end the block with 'break if'");
  return BEHAVIOR_NEXT | (b->around.loop ? BEHAVIOR_BREAK : 0);
}

static uint32_t resolve_continue(Body *b, StmtId id) {
  if (!b->around.can_continue) return report_jump(b, ast_stmt(b->r->ast, id), "continue", "a loop");
  if (!b->around.loop->first_continue.index) *b->around.loop = (Loop){id, b->last_local};
  return BEHAVIOR_CONTINUE;
}

// "Return Statement".
static uint32_t resolve_return(Body *b, const Stmt *stmt) {
  Resolver *r = b->r;
  bool is_void = same_type(b->return_type, VOID_TYPE);
  if (!b->around.can_return) return report_jump(b, stmt, "return", "a function");
  if (!stmt->expr.index) {
    if (!is_void && b->return_type.index)
      diag_error(r->context, stmt->span, "this 'return' needs a value of type '%s'",
                 type_name(r, b->return_type));
  } else if (!resolve_value(r, stmt->expr)) {
    return BEHAVIOR_RETURN;
  } else if (is_void) {
    diag_error(r->context, span_of(r, stmt->expr), "'%s' has no return type",
               decl_name(r, r->global));
    diag_help(r->context, "write '-> %s' after its parameters",
              type_name(r, type_concrete(r->types, info_of(r, stmt->expr)->type)));
  } else {
    expect_type(r, stmt->expr, b->return_type, "the returned value");
  }
  return BEHAVIOR_RETURN;
}

// --- Statements ----------------------------------------------------------------------------------

static uint32_t resolve_kind(Body *b, StmtId id, const Stmt *stmt) {
  Resolver *r = b->r;
  switch ((StmtKind)stmt->kind) {
  case STMT_BLOCK: return resolve_block(b, stmt);
  case STMT_IF: return resolve_if(b, id);
  case STMT_SWITCH: return resolve_switch(b, stmt);
  case STMT_LOOP:
  case STMT_FOR:
  case STMT_WHILE: return resolve_loop(b, stmt);
  case STMT_RETURN: return resolve_return(b, stmt);
  case STMT_CONTINUE: return resolve_continue(b, id);
  case STMT_BREAK:
    return b->around.can_break ? BEHAVIOR_BREAK
                               : report_jump(b, stmt, "break", "a loop or a 'switch'");
  case STMT_BREAK_IF: resolve_condition(r, stmt->expr); return BEHAVIOR_BREAK | BEHAVIOR_NEXT;
  case STMT_ASSIGN: resolve_assignment(r, stmt); break;
  case STMT_INCREMENT: resolve_increment(r, stmt); break;
  case STMT_CALL: resolve_call_statement(r, stmt); break;
  case STMT_DECL:
    resolve_decl(r, stmt->decl);
    b->last_local = stmt->decl;
    break;
  case STMT_DISCARD:
    record_stages(r, STAGE_FRAGMENT, WORD_discard, stmt->span);
    r->function->discards = true;
    break;
  case STMT_CASE: break; // Resolved with its switch.
  }
  return BEHAVIOR_NEXT;
}

static uint32_t resolve_stmt(Body *b, StmtId id) {
  const Stmt *stmt = ast_stmt(b->r->ast, id);
  if (stmt->attrs.index) resolve_attributes(b->r, stmt->attrs, ON_STATEMENT);
  return set_behavior(b, id, resolve_kind(b, id, stmt));
}

void resolve_body(Resolver *r, DeclId function) {
  const Decl *decl = ast_decl(r->ast, function);
  Body body = {.r = r,
               .return_type = decl_info(r->module, function)->type,
               .around.can_return = true,
               .last_local = function};
  // "Statements Behavior Analysis": a function that has a return type must not reach its end.
  bool can_reach_end = resolve_stmt(&body, decl->body) & BEHAVIOR_NEXT;
  if (!can_reach_end || !decl->type.index) return;
  uint32_t end = ast_stmt(r->ast, decl->body)->span.end;
  diag_error(r->context, (Span){end - 1, end}, "'%s' can reach its end without returning a value",
             decl_name(r, function));
  diag_note(r->context, span_of(r, decl->type), "its return type is here");
}
