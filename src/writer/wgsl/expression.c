// Prints expressions with the author's parentheses, and any more that they need. A stack of pieces
// stands in for recursion, so each node pushes its pieces from the last to the first.

#include "writer/wgsl/printer.h"

void refuse_nesting(Printer *p, const char *what, uint32_t limit, Span span) {
  diag_error(p->context, span, "the %s nesting limit of %u is exceeded in the WGSL to be written",
             what, limit);
  diag_note(p->context, NO_SPAN, "transforms and printing can add brackets to those of the source");
  diag_help(p->context, "split this into smaller parts");
  context_unwind(p->context, UMBER_REJECTED);
}

// --- The author's parentheses --------------------------------------------------------------------

// Whether an operand stands where the author put it. The nodes of new code all have one span.
static bool is_written_inside(const Printer *p, ExprId operand, const Expr *parent) {
  Span inner = ast_expr(p->ast, operand)->span, outer = parent->span;
  return inner.start >= outer.start && inner.end <= outer.end && !same_span(inner, outer);
}

static void keep_parentheses(Printer *p, ExprId id) {
  p->parentheses[id.index] = (uint16_t)count_parentheses(&p->source, ast_expr(p->ast, id)->span);
}

void find_parentheses(Printer *p) {
  p->parentheses = NEW(p->arena, uint16_t, p->ast->exprs.count);
  for (uint32_t i = 1; i < p->ast->exprs.count; i++) {
    const Expr *expr = &p->ast->exprs.items[i];
    bool has_callee = expr->kind == EXPR_CALL || expr->kind == EXPR_TEMPLATE;
    uint32_t first = has_callee ? expr->apply.callee.index + 1 : expr->first.index;
    // Each operand ends just before the next one starts.
    for (ExprId id = {i - 1}; id.index >= first; id.index = ast_expr(p->ast, id)->first.index - 1)
      if (is_written_inside(p, id, expr)) keep_parentheses(p, id);
  }
}

static uint32_t written_pairs(const Printer *p, ExprId id) {
  return p->parentheses ? p->parentheses[id.index] : 0;
}

// --- Accidental template lists -------------------------------------------------------------------
//
// "Template Lists": after a name, `<` starts a template list if `>` comes before `&&`, `||` or a
// closing bracket.

// OP_NONE unless it is a binary expression that the author left bare.
static Operator binary_op(const Printer *p, ExprId id) {
  const Expr *expr = ast_expr(p->ast, id);
  return expr->kind == EXPR_BINARY && !written_pairs(p, id) ? expr->op : OP_NONE;
}

static bool right_needs_parentheses(const Printer *p, const Expr *expr) {
  Operator inner = binary_op(p, expr->binary.right);
  return inner && !operator_allows_right(expr->op, inner);
}

static bool ends_with_name(const Printer *p, ExprId id) {
  for (;;) {
    const Expr *expr = ast_expr(p->ast, id);
    if (written_pairs(p, id)) return false;
    if (expr->kind == EXPR_BINARY && !right_needs_parentheses(p, expr))
      id = expr->binary.right;
    else if (expr->kind == EXPR_UNARY && !binary_op(p, expr->operand))
      id = expr->operand;
    else
      return expr->kind == EXPR_IDENT || expr->kind == EXPR_MEMBER;
  }
}

static bool opens_list(const Printer *p, const Expr *expr) {
  if (expr->kind != EXPR_BINARY || expr->op != OP_LESS) return false;
  Operator left = binary_op(p, expr->binary.left);
  return (!left || operator_allows_left(OP_LESS, left)) && ends_with_name(p, expr->binary.left);
}

static bool leaves_list_open(const Printer *p, ExprId id) {
  if (operator_short_circuits(binary_op(p, id))) id = ast_expr(p->ast, id)->binary.right;
  return binary_op(p, id) && opens_list(p, ast_expr(p->ast, id));
}

// `follows` says whether the later arguments would close a list.
static bool closes_list(const Printer *p, ExprId id, bool follows) {
  // && and || end a list that is open, so only what comes before the first of them counts.
  Operator outer = binary_op(p, id);
  while (operator_short_circuits(outer) && binary_op(p, id) == outer) {
    id = ast_expr(p->ast, id)->binary.left;
    follows = false;
  }
  Operator op = binary_op(p, id);
  const Expr *expr = ast_expr(p->ast, id);
  if (follows || op == OP_GREATER || op == OP_GREATER_EQUAL || op == OP_SHIFT_RIGHT) return true;
  if (!operator_is_comparison(op)) return false;
  return binary_op(p, expr->binary.left) == OP_SHIFT_RIGHT ||
         (binary_op(p, expr->binary.right) == OP_SHIFT_RIGHT && !opens_list(p, expr));
}

// --- Pieces --------------------------------------------------------------------------------------

static void push(Printer *p, PieceKind kind, uint32_t value) {
  ARRAY_PUSH(p->arena, &p->pieces, (Piece){kind, value, p->depth});
}

static void push_text(Printer *p, const char *text, uint32_t token) {
  ARRAY_PUSH(p->arena, &p->pieces, (Piece){PIECE_TEXT, token, .text = text});
}

static void push_spaced_break(Printer *p, Break kind) {
  push(p, PIECE_BREAK, kind);
  push_text(p, " ", 0);
}

static void push_operand(Printer *p, ExprId id, PieceKind kind, bool needs_parentheses) {
  Span span = ast_expr(p->ast, id)->span;
  uint32_t written = written_pairs(p, id), pairs = MAX(written, (uint32_t)needs_parentheses);
  for (uint32_t i = pairs; i > 0; i--)
    push_text(p, ")", written ? last_token(&p->source, span) + i : 0);
  Piece operand = {pairs ? PIECE_EXPR : kind, id.index, p->depth + pairs};
  ARRAY_PUSH(p->arena, &p->pieces, operand);
  for (uint32_t i = 1; i <= pairs; i++)
    push_text(p, "(", written ? first_token(&p->source, span) - i : 0);
}

// For an argument, an index or a unary operator's operand, which is one level deeper.
static void push_nested(Printer *p, ExprId id, bool needs_parentheses) {
  p->depth++;
  push_operand(p, id, PIECE_EXPR, needs_parentheses);
  p->depth--;
}

// The token after an expression and its parentheses, or 0.
static uint32_t token_after(const Printer *p, ExprId id) {
  uint32_t last = last_token(&p->source, ast_expr(p->ast, id)->span);
  return last ? last + written_pairs(p, id) + 1 : 0;
}

// --- Nodes ---------------------------------------------------------------------------------------

// A name or a literal, maybe with a unary operator.
static const Expr *as_leaf(const Printer *p, ExprId id) {
  const Expr *expr = ast_expr(p->ast, id);
  if (expr->kind == EXPR_UNARY) expr = ast_expr(p->ast, expr->operand);
  return expr->kind == EXPR_IDENT || expr->kind == EXPR_LITERAL ? expr : NULL;
}

// Whether the brackets around these stay on their lines. A call inside them breaks in their stead.
static bool hugs_brackets(const Printer *p, ExprList items) {
  if (items.count != 1) return items.count == 0;
  ExprId only = items.items[0];
  if (ast_expr(p->ast, only)->kind == EXPR_CALL) return ast_args(p->ast, only).count > 1;
  return as_leaf(p, only);
}

static bool are_numbers(const Printer *p, ExprList items) {
  FOR_EACH(const ExprId, item, &items) {
    const Expr *leaf = as_leaf(p, *item);
    if (!leaf || leaf->kind != EXPR_LITERAL) return false;
  }
  return true;
}

// What follows the callee of a call or of a template list, or the base of a subscript.
static void push_brackets(Printer *p, const Expr *expr, ExprId before, ExprList items) {
  static const char brackets[][2][2] = {
      [EXPR_TEMPLATE] = {"<", ">"}, [EXPR_CALL] = {"(", ")"}, [EXPR_INDEX] = {"[", "]"}};
  bool is_template = expr->kind == EXPR_TEMPLATE, has_closer = false;
  bool is_written = is_written_inside(p, before, expr);
  bool is_list = !is_template && !hugs_brackets(p, items);
  if (is_list) push(p, PIECE_CLOSE, 0);
  push_text(p, brackets[expr->kind][1], is_written ? last_token(&p->source, expr->span) : 0);
  if (is_list) push(p, PIECE_BREAK, BREAK_CLOSER);
  for (uint32_t i = items.count; i-- > 0;) {
    ExprId item = items.items[i];
    bool is_wrapped = is_template ? binary_op(p, item) == OP_SHIFT_RIGHT
                                  : has_closer && leaves_list_open(p, item);
    if (!is_wrapped) has_closer = closes_list(p, item, has_closer);
    push_nested(p, item, is_wrapped);
    if (i == 0) break;
    push_spaced_break(p, is_list ? BREAK_ITEM : BREAK_RARELY);
    push_text(p, ",", is_written ? token_after(p, items.items[i - 1]) : 0);
  }
  if (is_list) push(p, PIECE_BREAK, BREAK_OPENER);
  push_text(p, brackets[expr->kind][0], is_written ? token_after(p, before) : 0);
  if (!is_list) return;
  GroupKind kind = are_numbers(p, items) ? GROUP_NUMBERS : GROUP_LIST;
  push(p, PIECE_OPEN, expr->kind == EXPR_INDEX ? GROUP_INDEX : kind);
}

static void push_binary(Printer *p, const Expr *expr) {
  ExprId left = expr->binary.left, right = expr->binary.right;
  bool looks_like_list = binary_op(p, right) == OP_SHIFT_RIGHT && opens_list(p, expr);
  push_operand(p, right, PIECE_EXPR, looks_like_list || right_needs_parentheses(p, expr));
  push_spaced_break(p, BREAK_FILL);
  push_text(p, operator_text(expr->op),
            is_written_inside(p, left, expr) ? token_after(p, left) : 0);
  push_spaced_break(p, BREAK_IF_WRITTEN);
  Operator inner = binary_op(p, left);
  bool binds_alike = inner && operator_allows_left(inner, expr->op);
  push_operand(p, left, binds_alike ? PIECE_CHAIN : PIECE_EXPR,
               inner && !operator_allows_left(expr->op, inner));
}

static void push_base(Printer *p, ExprId base) {
  ExprKind kind = ast_expr(p->ast, base)->kind;
  push_operand(p, base, PIECE_EXPR, kind == EXPR_UNARY || kind == EXPR_BINARY);
}

static umber_string member_text(const Printer *p, ExprId id, const Expr *expr) {
  const Type *base = expr_type(p->module, expr->member.base);
  if (base->kind == TYPE_POINTER) base = module_type(p->module, base->element);
  if (base->kind != TYPE_STRUCT || base->result)
    return name_text(p->context->names, expr->member.name);
  return spell_decl(p, base->members[expr_info(p->module, id)->detail].decl);
}

static void push_member(Printer *p, ExprId id, const Expr *expr) {
  bool is_written = is_written_inside(p, expr->member.base, expr);
  push(p, PIECE_MEMBER, id.index);
  push_text(p, ".", is_written ? token_after(p, expr->member.base) : 0);
  push(p, PIECE_BREAK, BREAK_RARELY);
  push_base(p, expr->member.base);
}

static void print_member_name(Printer *p, ExprId id) {
  const Expr *expr = ast_expr(p->ast, id);
  bool is_written = is_written_inside(p, expr->member.base, expr);
  put_token(p, member_text(p, id, expr), is_written ? last_token(&p->source, expr->span) : 0);
}

static void print_node(Printer *p, ExprId id, bool continues_group) {
  const Expr *expr = ast_expr(p->ast, id);
  if (p->depth > MAX_EXPRESSION_DEPTH) {
    if (!p->parentheses) refuse_nesting(p, "expression", MAX_EXPRESSION_DEPTH, expr->span);
    p->is_too_deep = true;
  }
  uint32_t token = same_span(expr->span, p->place.name) ? 0 : first_token(&p->source, expr->span);
  switch ((ExprKind)expr->kind) {
  case EXPR_LITERAL: print_literal(p, expr, token); break;
  case EXPR_IDENT: put_token(p, spell_reference(p, expr), token); break;
  case EXPR_TEMPLATE:
  case EXPR_CALL:
    push_brackets(p, expr, expr->apply.callee, ast_args(p->ast, id));
    push(p, PIECE_EXPR, expr->apply.callee.index);
    break;
  case EXPR_BINARY:
    if (!continues_group) {
      layout_open(&p->layout, GROUP_CONTINUED);
      push(p, PIECE_CLOSE, 0);
    }
    push_binary(p, expr);
    break;
  case EXPR_UNARY:
    put_token(p, umber_str(operator_text(expr->op)), token);
    push_nested(p, expr->operand, binary_op(p, expr->operand));
    break;
  case EXPR_INDEX:
    push_brackets(p, expr, expr->subscript.base, (ExprList){&expr->subscript.index, 1});
    push_base(p, expr->subscript.base);
    break;
  case EXPR_MEMBER: push_member(p, id, expr); break;
  }
}

static void print_piece(Printer *p, Piece piece) {
  switch (piece.kind) {
  case PIECE_EXPR:
  case PIECE_CHAIN:
    p->depth = piece.depth;
    print_node(p, (ExprId){piece.value}, piece.kind == PIECE_CHAIN);
    break;
  case PIECE_TEXT:
    p->place.token = piece.value;
    if (piece.text[0] == ')' || piece.text[0] == ']') layout_closer(&p->layout);
    put(p, piece.text);
    break;
  case PIECE_MEMBER: print_member_name(p, (ExprId){piece.value}); break;
  case PIECE_BREAK: layout_break(&p->layout, piece.value); break;
  case PIECE_OPEN: layout_open(&p->layout, piece.value); break;
  case PIECE_CLOSE: layout_close(&p->layout); break;
  }
}

void print_expr(Printer *p, ExprId root, Position position) {
  if (p->parentheses && position != AS_TYPE_OR_CALL) keep_parentheses(p, root);
  p->depth = position == AS_OPERAND || position == AS_VALUE;
  push_operand(p, root, position == AS_VALUE ? PIECE_CHAIN : PIECE_EXPR, false);
  while (p->pieces.count) print_piece(p, ARRAY_POP(&p->pieces));
  p->place.token = token_after(p, root);
}
