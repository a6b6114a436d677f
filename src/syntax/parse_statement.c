// "Statements Grammar Summary". Each statement takes its slot before those inside it do, and is
// filled in after them.

#include "syntax/grammar.h"

typedef enum { BLOCK_PLAIN, BLOCK_LOOP, BLOCK_CONTINUING } BlockKind;

static StmtId parse_statement(Parser *p);
static StmtId parse_continuing(Parser *p);

static Stmt *stmt_at(const Parser *p, StmtId id) { return &p->ast->stmts.items[id.index]; }

// Its span starts as that of the token that the parser is at.
static StmtId begin_stmt(Parser *p, StmtKind kind, AttrId attrs) {
  Span span = p->token->span;
  ARRAY_PUSH(p->ast->arena, &p->ast->stmts,
             (Stmt){.kind = (uint8_t)kind, .attrs = attrs, .span = span});
  return (StmtId){p->ast->stmts.count - 1};
}

static StmtId end_stmt(Parser *p, StmtId id) {
  stmt_at(p, id)->span.end = p->previous_end;
  return id;
}

// The tree may move while the value is read.
#define SET(p, id, Type, field, value)                                                             \
  do {                                                                                             \
    Type part = (value);                                                                           \
    stmt_at(p, id)->field = part;                                                                  \
  } while (0)

// --- Blocks --------------------------------------------------------------------------------------

static StmtId open_block(Parser *p, AttrId attrs) {
  if (++p->statement_depth > MAX_STATEMENT_DEPTH)
    context_exceed_fixed(p->context, "statement nesting", MAX_STATEMENT_DEPTH, p->token->span);
  StmtId block = begin_stmt(p, STMT_BLOCK, attrs);
  if (at(p, TOKEN_ASSIGN)) expected_token(p, TOKEN_OPEN_BRACE);
  if (!accept(p, TOKEN_OPEN_BRACE) && expected(p, "'{'"))
    diag_note(p->context, NO_SPAN, "a body needs braces, even around one statement");
  return block;
}

static StmtId close_block(Parser *p, StmtId block) {
  if (!accept(p, TOKEN_CLOSE_BRACE) && expected(p, "'}'")) {
    uint32_t start = stmt_at(p, block)->span.start;
    diag_note(p->context, (Span){start, start + 1}, "the block starts here");
  }
  p->statement_depth--;
  return end_stmt(p, block);
}

static void append(Parser *p, StmtId block, StmtId *last, StmtId id) {
  if (last->index)
    stmt_at(p, *last)->next = id;
  else
    stmt_at(p, block)->first = id;
  *last = id;
}

static bool at_block_end(const Parser *p, BlockKind kind) {
  return at(p, TOKEN_CLOSE_BRACE) || at(p, TOKEN_END) || at_word(p, WORD_fn) ||
         (kind == BLOCK_LOOP && at_word(p, WORD_continuing));
}

// Whether recovery should look past semicolons. A `[` may be HLSL's `[unroll] for`.
static bool at_for_header(const Parser *p) {
  return at_word(p, WORD_for) || at(p, TOKEN_OPEN_BRACKET);
}

static void skip_statement(Parser *p) {
  bool is_for = at_for_header(p);
  if (accept_word(p, WORD_continuing))
    parse_continuing(p);
  else if (!accept(p, TOKEN_SEMICOLON))
    parse_statement(p);
  recover_statement(p, is_for);
}

// "Break-If Statement". The parser is at what follows it.
static void check_break_if(Parser *p, StmtId id, BlockKind around) {
  if (p->stopped_at || (around == BLOCK_CONTINUING && at(p, TOKEN_CLOSE_BRACE))) return;
  diag_error(p->context, stmt_at(p, id)->span, "'break if' must end a 'continuing' block");
  p->has_syntax_error = true;
}

// Returns the chain of conditions, which may go on after a `continuing`.
static Chain parse_statements(Parser *p, StmtId block, BlockKind kind) {
  StmtId last = NO_STMT;
  Chain chain = CHAIN_NONE;
  skip_removed(p, &chain, skip_statement);
  while (!at_block_end(p, kind)) {
    bool is_break_if = false;
    if (!accept(p, TOKEN_SEMICOLON)) {
      bool is_for = at_for_header(p);
      append(p, block, &last, parse_statement(p));
      if (p->stopped_at)
        recover_statement(p, is_for);
      else
        is_break_if = stmt_at(p, last)->kind == STMT_BREAK_IF;
    }
    skip_removed(p, &chain, skip_statement);
    if (is_break_if) check_break_if(p, last, kind);
  }
  return chain;
}

static StmtId parse_block(Parser *p, AttrId attrs, BlockKind kind) {
  Scope outer = open_scope(p, p->ast->decls.count);
  StmtId block = open_block(p, attrs);
  parse_statements(p, block, kind);
  close_scope(p, outer);
  return close_block(p, block);
}

static StmtId parse_compound_statement(Parser *p) {
  return parse_block(p, parse_attributes(p), BLOCK_PLAIN);
}

static StmtId parse_continuing(Parser *p) {
  return parse_block(p, parse_attributes(p), BLOCK_CONTINUING);
}

StmtId parse_function_body(Parser *p) {
  StmtId block = open_block(p, parse_attributes(p));
  parse_statements(p, block, BLOCK_PLAIN);
  return close_block(p, block);
}

// --- Simple statements, without their semicolons -------------------------------------------------

static void reject_lone_expression(Parser *p, ExprId id) {
  const Expr *expr = ast_expr(p->ast, id);
  if (expr->kind != EXPR_IDENT || expr->ident.name.index != WORD_elif)
    expected(p, "an assignment");
  else if (syntax_error(p, expr->span, "WGSL has no 'elif' here"))
    diag_help(p->context, "write 'else if'");
}

static StmtId parse_update_or_call(Parser *p) {
  StmtId id = begin_stmt(p, STMT_ASSIGN, NO_ATTR);
  if (accept(p, TOKEN_UNDERSCORE)) {
    expect_equals(p);
    SET(p, id, ExprId, assign.value, parse_expression(p));
    return end_stmt(p, id);
  }
  bool starts_with_name = at(p, TOKEN_IDENT);
  if (!starts_with_name && !at(p, TOKEN_OPEN_PAREN) && !at(p, TOKEN_OPERATOR))
    reject_statement_start(p);
  reject_c_declaration(p);

  ExprId target = parse_unary_expression(p);
  Stmt *stmt = stmt_at(p, id);
  stmt->op = p->token->op;
  stmt->assign.target = target;
  if (accept(p, TOKEN_ASSIGN)) {
    SET(p, id, ExprId, assign.value, parse_expression(p));
  } else if (accept(p, TOKEN_STEP)) {
    stmt->kind = STMT_INCREMENT;
  } else if (starts_with_name && ast_expr(p->ast, target)->kind == EXPR_CALL) {
    *stmt = (Stmt){.kind = STMT_CALL, .span = stmt->span, .expr = target};
  } else {
    reject_lone_expression(p, target);
  }
  return end_stmt(p, id);
}

static StmtId parse_declaration_statement(Parser *p) {
  StmtId id = begin_stmt(p, STMT_DECL, NO_ATTR);
  SET(p, id, DeclId, decl, parse_variable_or_value(p, NO_ATTR, false));
  return end_stmt(p, id);
}

// A `break`, `continue`, `discard` or `return`.
static StmtId parse_jump(Parser *p, StmtKind kind) {
  StmtId id = begin_stmt(p, kind, NO_ATTR);
  advance(p);
  bool has_operand = kind == STMT_RETURN && !at(p, TOKEN_SEMICOLON) && !at(p, TOKEN_CLOSE_BRACE);
  if (kind == STMT_BREAK && accept_word(p, WORD_if)) {
    stmt_at(p, id)->kind = STMT_BREAK_IF;
    has_operand = true;
  }
  if (has_operand) SET(p, id, ExprId, expr, parse_expression(p));
  return end_stmt(p, id);
}

static StmtId parse_simple_statement(Parser *p) {
  switch (p->token->name.index) {
  case WORD_var:
  case WORD_let:
  case WORD_const:
  case WORD_const_assert: return parse_declaration_statement(p);
  case WORD_return: return parse_jump(p, STMT_RETURN);
  case WORD_break: return parse_jump(p, STMT_BREAK);
  case WORD_continue: return parse_jump(p, STMT_CONTINUE);
  case WORD_discard: return parse_jump(p, STMT_DISCARD);
  default: return parse_update_or_call(p);
  }
}

// --- Control flow --------------------------------------------------------------------------------

static StmtId begin_control(Parser *p, StmtKind kind, AttrId attrs) {
  StmtId id = begin_stmt(p, kind, attrs);
  advance(p);
  return id;
}

static StmtId parse_if_statement(Parser *p, AttrId attrs) {
  StmtId first = begin_control(p, STMT_IF, attrs);
  for (StmtId arm = first;; arm = stmt_at(p, arm)->branch.otherwise) {
    SET(p, arm, ExprId, branch.condition, parse_expression(p));
    SET(p, arm, StmtId, branch.then, parse_compound_statement(p));
    if (!accept_word(p, WORD_else)) return first;
    if (!at_word(p, WORD_if)) {
      SET(p, arm, StmtId, branch.otherwise, parse_compound_statement(p));
      return first;
    }
    SET(p, arm, StmtId, branch.otherwise, begin_control(p, STMT_IF, NO_ATTR));
  }
}

static ListId parse_case_selectors(Parser *p) {
  uint32_t base = p->list_items.count;
  do {
    ExprId selector = accept_word(p, WORD_default) ? NO_EXPR : parse_expression(p);
    ARRAY_PUSH(&p->context->scratch, &p->list_items, selector);
  } while (accept(p, TOKEN_COMMA) && !at(p, TOKEN_COLON) && !at(p, TOKEN_OPEN_BRACE) &&
           !at(p, TOKEN_AT));
  uint32_t count = p->list_items.count - base;
  p->list_items.count = base;
  return ast_add_list(p->ast, p->list_items.items + base, count);
}

static StmtId parse_switch_clause(Parser *p) {
  StmtId id = begin_stmt(p, STMT_CASE, NO_ATTR);
  if (accept_word(p, WORD_default))
    SET(p, id, ListId, clause.selectors, ast_add_list(p->ast, &NO_EXPR, 1));
  else if (accept_word(p, WORD_case))
    SET(p, id, ListId, clause.selectors, parse_case_selectors(p));
  else
    expected(p, "'case' or 'default'");
  accept(p, TOKEN_COLON);
  SET(p, id, StmtId, clause.body, parse_compound_statement(p));
  return id;
}

static void skip_switch_clause(Parser *p) {
  parse_switch_clause(p);
  recover_statement(p, true);
}

static StmtId parse_switch_statement(Parser *p, AttrId attrs) {
  StmtId id = begin_control(p, STMT_SWITCH, attrs);
  SET(p, id, ExprId, select.selector, parse_expression(p));
  StmtId body = open_block(p, parse_attributes(p)), last = NO_STMT;
  Chain chain = CHAIN_NONE;
  for (;;) {
    skip_removed(p, &chain, skip_switch_clause);
    if (at_block_end(p, BLOCK_PLAIN)) break;
    append(p, body, &last, parse_switch_clause(p));
    if (p->stopped_at) recover_statement(p, true);
  }
  SET(p, id, StmtId, select.body, close_block(p, body));
  return id;
}

static StmtId parse_loop_statement(Parser *p, AttrId attrs) {
  StmtId id = begin_control(p, STMT_LOOP, attrs);
  Scope outer = open_scope(p, p->ast->decls.count);
  StmtId body = open_block(p, parse_attributes(p));
  Chain chain = parse_statements(p, body, BLOCK_LOOP);
  if (accept_word(p, WORD_continuing)) {
    SET(p, id, StmtId, loop.continuing, parse_continuing(p));
    skip_removed(p, &chain, skip_statement);
  }
  close_scope(p, outer);
  SET(p, id, StmtId, loop.body, close_block(p, body));
  return id;
}

static StmtId parse_for_init(Parser *p) {
  if (at_word(p, WORD_var) || at_word(p, WORD_let) || at_word(p, WORD_const))
    return parse_declaration_statement(p);
  return at(p, TOKEN_SEMICOLON) ? NO_STMT : parse_update_or_call(p);
}

static void skip_for_init(Parser *p) { parse_for_init(p); }
static void skip_for_update(Parser *p) { parse_update_or_call(p); }

static StmtId parse_for_statement(Parser *p, AttrId attrs) {
  StmtId id = begin_control(p, STMT_FOR, attrs);
  Scope outer = open_scope(p, p->ast->decls.count);
  if (!accept(p, TOKEN_OPEN_PAREN) && expected(p, "'('"))
    diag_help(p->context, "a 'for' is written 'for (var i = 0; i < count; i++)'");
  skip_removed(p, &(Chain){CHAIN_NONE}, skip_for_init);
  SET(p, id, StmtId, loop.init, parse_for_init(p));
  expect(p, TOKEN_SEMICOLON);
  if (!at(p, TOKEN_SEMICOLON)) SET(p, id, ExprId, loop.condition, parse_expression(p));
  expect(p, TOKEN_SEMICOLON);
  skip_removed(p, &(Chain){CHAIN_NONE}, skip_for_update);
  if (!at(p, TOKEN_CLOSE_PAREN)) SET(p, id, StmtId, loop.continuing, parse_update_or_call(p));
  expect(p, TOKEN_CLOSE_PAREN);
  SET(p, id, StmtId, loop.body, parse_compound_statement(p));
  close_scope(p, outer);
  return id;
}

static StmtId parse_while_statement(Parser *p, AttrId attrs) {
  StmtId id = begin_control(p, STMT_WHILE, attrs);
  SET(p, id, ExprId, loop.condition, parse_expression(p));
  SET(p, id, StmtId, loop.body, parse_compound_statement(p));
  return id;
}

static StmtId parse_statement(Parser *p) {
  AttrId attrs = parse_attributes(p);
  switch (p->token->name.index) {
  case WORD_if: return parse_if_statement(p, attrs);
  case WORD_switch: return parse_switch_statement(p, attrs);
  case WORD_loop: return parse_loop_statement(p, attrs);
  case WORD_for: return parse_for_statement(p, attrs);
  case WORD_while: return parse_while_statement(p, attrs);
  default: break;
  }
  if (at(p, TOKEN_OPEN_BRACE)) return parse_block(p, attrs, BLOCK_PLAIN);
  if (attrs.index)
    syntax_error(p, ast_attr(p->ast, attrs)->span, "this statement cannot have attributes");

  StmtId id = parse_simple_statement(p);
  expect(p, TOKEN_SEMICOLON);
  return id;
}
