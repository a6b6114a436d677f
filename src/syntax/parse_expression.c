// "Expression Grammar Summary". A node is added after its operands, which keeps the tree in
// postorder. Chains of operators and of accesses are loops, so only nesting recurses.

#include "syntax/grammar.h"

// The node's span ends at the last token that was read. It is stored a field at a time: a
// processor stalls if it copies whole a struct that was just written in pieces.
static inline ExprId add_expr(Parser *p, Expr expr, ExprId leftmost, uint32_t start) {
  Ast *ast = p->ast;
  ARRAY_RESERVE(ast->arena, &ast->exprs, 1);
  ExprId id = {ast->exprs.count++};
  Expr *node = &ast->exprs.items[id.index];
  node->first = leftmost.index ? ast_expr(ast, leftmost)->first : id;
  node->span = span_from(p, start);
  node->binary.left = expr.binary.left; // These two cover the whole union.
  node->binary.right = expr.binary.right;
  node->kind = expr.kind;
  node->op = expr.op;
  node->flags = 0;
  return id;
}

static void enter_nesting(Parser *p) {
  if (++p->expression_depth > MAX_EXPRESSION_DEPTH)
    context_exceed_fixed(p->context, "expression nesting", MAX_EXPRESSION_DEPTH, p->token->span);
}

// --- Primary expressions -------------------------------------------------------------------------

// Reads from the opening token to the closing one.
static IN_LINE ListId parse_arguments(Parser *p, TokenKind closer) {
  uint32_t base = p->list_items.count;
  advance_in_batch(p);
  if (closer == TOKEN_TEMPLATE_END && at(p, closer)) expected(p, "a template argument");
  while (!at(p, closer)) {
    ExprId item = parse_expression(p);
    ARRAY_PUSH(&p->context->scratch, &p->list_items, item);
    if (!accept(p, TOKEN_COMMA)) break;
  }
  expect(p, closer);
  uint32_t count = p->list_items.count - base;
  p->list_items.count = base;
  return count ? ast_add_list(p->ast, p->list_items.items + base, count) : NO_LIST;
}

OUT_OF_LINE static ExprId parse_application(Parser *p, ExprKind kind, ExprId callee,
                                            uint32_t start) {
  ListId args = parse_arguments(p, kind == EXPR_CALL ? TOKEN_CLOSE_PAREN : TOKEN_TEMPLATE_END);
  return add_expr(p, (Expr){.kind = (uint8_t)kind, .apply = {callee, args}}, callee, start);
}

// What may follow a name: the rest of a WESL path, and a template list.
static ExprId parse_elaboration(Parser *p, ExprId id, uint32_t start) {
  if (at(p, TOKEN_PATH_SEPARATOR) && p->wesl) parse_inline_path(p, id);
  return at(p, TOKEN_TEMPLATE_START) ? parse_application(p, EXPR_TEMPLATE, id, start) : id;
}

OUT_OF_LINE static void note_undeclared_name(Parser *p) {
  p->has_early_uses = true;
  // In WESL a reserved word may be an import's name, or start a path.
  if (name_is_reserved(p->token->name) && !p->wesl) check_name(p, p->token);
}

static inline ExprId parse_template_elaborated_ident(Parser *p) {
  NameId name = p->token->name;
  uint32_t start = p->token->span.start;
  Expr ident = {.kind = EXPR_IDENT, .ident = {name, p->bindings.items[name.index].visible}};
  if (!ident.ident.decl.index && !name_is_predeclared(name)) note_undeclared_name(p);
  advance_in_batch(p);
  ExprId id = add_expr(p, ident, NO_EXPR, start);
  bool has_more = at(p, TOKEN_TEMPLATE_START) || at(p, TOKEN_PATH_SEPARATOR);
  return has_more ? parse_elaboration(p, id, start) : id;
}

ExprId parse_type(Parser *p) {
  if (at(p, TOKEN_IDENT)) return parse_template_elaborated_ident(p);
  expected(p, "a type");
  return NO_EXPR;
}

OUT_OF_LINE static ExprId parse_literal(Parser *p) {
  Span span = p->token->span;
  Expr literal = {.kind = EXPR_LITERAL, .op = SCALAR_BOOL, .literal.i = at_word(p, WORD_true)};
  if (at(p, TOKEN_NUMBER)) {
    uint32_t errors = p->context->diagnostics.error_count;
    Number number = read_number(p->context, lexer_text(&p->lexer, span.start), span);
    literal.op = (uint8_t)number.kind;
    literal.literal = number.value;
    p->has_syntax_error |= p->context->diagnostics.error_count > errors;
  }
  advance_in_batch(p);
  if (at(p, TOKEN_IDENT) && p->token->span.start == span.end &&
      syntax_error(p, p->token->span, "this number has an unknown suffix"))
    diag_help(p->context, "the suffixes are 'i' and 'u' for integers, and 'f' and 'h' for floats");
  return add_expr(p, literal, NO_EXPR, span.start);
}

static ExprId parse_primary_expression(Parser *p) {
  uint32_t start = p->token->span.start;
  if (at(p, TOKEN_IDENT)) {
    ExprId id = parse_template_elaborated_ident(p);
    return at(p, TOKEN_OPEN_PAREN) ? parse_application(p, EXPR_CALL, id, start) : id;
  }
  if (at(p, TOKEN_NUMBER) || at_word(p, WORD_true) || at_word(p, WORD_false))
    return parse_literal(p);
  if (accept(p, TOKEN_OPEN_PAREN)) {
    ExprId inner = parse_expression(p);
    expect(p, TOKEN_CLOSE_PAREN);
    return inner;
  }
  bool is_brace = at(p, TOKEN_OPEN_BRACE);
  if (expected(p, "an expression") && is_brace)
    diag_help(p->context, "values are made by calls, as in 'array(1, 2)' or 'Light(p, c)'");
  return NO_EXPR;
}

static ExprId parse_singular_expression(Parser *p) {
  uint32_t start = p->token->span.start;
  ExprId id = parse_primary_expression(p);
  for (;;) {
    if (accept(p, TOKEN_DOT)) {
      NameId name = expect_name(p, "a member's name").name;
      id = add_expr(p, (Expr){.kind = EXPR_MEMBER, .member = {id, name}}, id, start);
    } else if (accept(p, TOKEN_OPEN_BRACKET)) {
      ExprId index = parse_expression(p);
      expect(p, TOKEN_CLOSE_BRACKET);
      id = add_expr(p, (Expr){.kind = EXPR_INDEX, .subscript = {id, index}}, id, start);
    } else {
      return id;
    }
  }
}

// --- Operators -----------------------------------------------------------------------------------

// Where an operand follows, `--` is two minus signs.
static void advance_operator(Parser *p) {
  if (!at(p, TOKEN_STEP)) {
    advance_in_batch(p);
    return;
  }
  p->token->kind = TOKEN_OPERATOR;
  p->previous_end = ++p->token->span.start;
}

// The operator that the parser is at, or OP_NONE.
static inline Operator peek_operator(const Parser *p) {
  Operator op = p->token->op;
  if (op == OP_NONE || at(p, TOKEN_OPERATOR)) return op;
  return at(p, TOKEN_STEP) && op == OP_SUBTRACT ? OP_SUBTRACT : OP_NONE;
}

OUT_OF_LINE static ExprId parse_prefix_operator(Parser *p) {
  static const uint8_t as_unary[OP_COUNT] = {
      [OP_SUBTRACT] = OP_NEGATE,       [OP_NOT] = OP_NOT,
      [OP_COMPLEMENT] = OP_COMPLEMENT, [OP_AND] = OP_ADDRESS_OF,
      [OP_MULTIPLY] = OP_DEREFERENCE,
  };
  uint8_t op = as_unary[peek_operator(p)];
  if (op == OP_NONE) return parse_singular_expression(p);

  uint32_t start = p->token->span.start;
  enter_nesting(p);
  advance_operator(p);
  ExprId operand = parse_unary_expression(p);
  p->expression_depth--;
  return add_expr(p, (Expr){.kind = EXPR_UNARY, .op = op, .operand = operand}, operand, start);
}

ExprId parse_unary_expression(Parser *p) {
  return peek_operator(p) ? parse_prefix_operator(p) : parse_singular_expression(p);
}

// An operator that is waiting for the end of its right operand.
typedef struct {
  Operator op;
  ExprId left;
  uint32_t start;
} PendingOperator;

static ExprId add_binary(Parser *p, PendingOperator pending, ExprId right) {
  Expr *left = &p->ast->exprs.items[pending.left.index];
  if (pending.op == OP_LOGICAL_AND) left->flags |= EXPR_LEFT_OF_AND;
  if (pending.op == OP_LOGICAL_OR) left->flags |= EXPR_LEFT_OF_OR;
  Expr expr = {.kind = EXPR_BINARY, .op = (uint8_t)pending.op, .binary = {pending.left, right}};
  return add_expr(p, expr, pending.left, pending.start);
}

// "Operator Precedence and Associativity".
static void report_missing_parentheses(Parser *p, Operator first, Operator second) {
  const char *message = arena_format(&p->context->scratch, "'%s' after '%s' needs parentheses",
                                     operator_text(second), operator_text(first));
  if (syntax_error(p, p->token->span, message))
    diag_note(p->context, NO_SPAN, "WGSL does not say which of the two comes first");
}

// The binary operators after the first operand, which began at `start`.
OUT_OF_LINE static ExprId parse_operators(Parser *p, ExprId operand, uint32_t start) {
  // Each binds tighter than the one before: at most `||`, `<`, `+` and `*`.
  PendingOperator pending[4];
  for (uint32_t count = 0;;) {
    Operator op = peek_operator(p);
    if (operator_is_unary(op)) op = OP_NONE;
    // Finish each waiting operator that the next one does not bind tighter than.
    while (count && !(op && operator_allows_right(pending[count - 1].op, op))) {
      PendingOperator last = pending[--count];
      if (op && !operator_allows_left(op, last.op)) report_missing_parentheses(p, last.op, op);
      operand = add_binary(p, last, operand);
      start = last.start;
    }
    if (op == OP_NONE || p->stopped_at) return operand;
    pending[count++] = (PendingOperator){op, operand, start};
    advance_operator(p);
    start = p->token->span.start;
    operand = parse_unary_expression(p);
  }
}

ExprId parse_expression(Parser *p) {
  enter_nesting(p);
  uint32_t start = p->token->span.start;
  ExprId id = parse_unary_expression(p);
  if (peek_operator(p)) id = parse_operators(p, id, start);
  p->expression_depth--;
  return id;
}
