// Prints expressions with only the parentheses that they need. A stack of pieces stands in for
// recursion, so each node pushes its pieces from the last to the first.

#include "writer/wgsl/printer.h"

// --- Text ----------------------------------------------------------------------------------------

static bool is_word_char(char c) {
  bool is_letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  bool is_non_ascii = c & 0x80;
  return is_letter || is_non_ascii || c == '_' || (c >= '0' && c <= '9');
}

// Whether the end of one token and the start of the next would read as something else.
static bool would_join(char last, char next) {
  if (is_word_char(last)) return is_word_char(next);
  return (last == next && (last == '-' || last == '&')) || (last == '/' && next == '*');
}

void put_string(Printer *p, umber_string text) {
  Text *out = &p->out;
  if (out->chars.count + text.length > p->context->limits[UMBER_LIMIT_OUTPUT_SIZE])
    context_exceed(p->context, UMBER_LIMIT_OUTPUT_SIZE, NO_SPAN);
  bool starts_token = true;
  for (size_t i = 0; i < text.length; i++) {
    char c = text.data[i];
    bool is_dropped = p->is_minified && (c == ' ' || c == '\n');
    if (!is_dropped && starts_token && out->chars.count && would_join(ARRAY_LAST(&out->chars), c))
      text_add_char(out, ' ');
    if (!is_dropped) text_add_char(out, c);
    starts_token = is_dropped;
  }
}

void refuse_nesting(Printer *p, const char *what, uint32_t limit, Span span) {
  diag_error(p->context, span, "the %s nesting limit of %u is exceeded in the WGSL to be written",
             what, limit);
  diag_note(p->context, NO_SPAN, "transforms and printing can add brackets to those of the source");
  diag_help(p->context, "split this into smaller parts");
  context_unwind(p->context, UMBER_REJECTED);
}

// --- Accidental template lists -------------------------------------------------------------------
//
// "Template Lists": after a name, `<` starts a template list if `>` comes before `&&`, `||` or a
// closing bracket.

// OP_NONE unless it is a binary expression.
static Operator binary_op(const Printer *p, ExprId id) {
  return ast_expr(p->ast, id)->kind == EXPR_BINARY ? ast_expr(p->ast, id)->op : OP_NONE;
}

static bool right_needs_parentheses(const Printer *p, const Expr *expr) {
  Operator inner = binary_op(p, expr->binary.right);
  return inner && !operator_allows_right(expr->op, inner);
}

static bool ends_with_name(const Printer *p, ExprId id) {
  for (;;) {
    const Expr *expr = ast_expr(p->ast, id);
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
  const Expr *expr = ast_expr(p->ast, id);
  if (operator_short_circuits(binary_op(p, id))) expr = ast_expr(p->ast, expr->binary.right);
  return opens_list(p, expr);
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

// --- Nodes ---------------------------------------------------------------------------------------

static void push_text(Printer *p, const char *text) {
  ARRAY_PUSH(p->arena, &p->pieces, (Piece){NO_EXPR, umber_str(text)});
}

static void push_expr(Printer *p, ExprId id, bool in_parentheses) {
  if (in_parentheses) push_text(p, ")");
  ARRAY_PUSH(p->arena, &p->pieces, (Piece){id, .depth = p->depth + in_parentheses});
  if (in_parentheses) push_text(p, "(");
}

// For an argument, an index or a unary operator's operand, which is one level deeper.
static void push_nested(Printer *p, ExprId id, bool in_parentheses) {
  p->depth++;
  push_expr(p, id, in_parentheses);
  p->depth--;
}

static void push_application(Printer *p, const Expr *expr) {
  bool is_template = expr->kind == EXPR_TEMPLATE, has_closer = false;
  ExprList args = ast_list(p->ast, expr->apply.args);
  push_text(p, is_template ? ">" : ")");
  for (uint32_t i = args.count; i-- > 0;) {
    ExprId arg = args.items[i];
    bool is_wrapped =
        is_template ? binary_op(p, arg) == OP_SHIFT_RIGHT : has_closer && leaves_list_open(p, arg);
    if (!is_wrapped) has_closer = closes_list(p, arg, has_closer);
    push_nested(p, arg, is_wrapped);
    if (i) push_text(p, ", ");
  }
  push_text(p, is_template ? "<" : "(");
  push_expr(p, expr->apply.callee, false);
}

static void push_binary(Printer *p, const Expr *expr) {
  Operator left = binary_op(p, expr->binary.left);
  bool looks_like_list = binary_op(p, expr->binary.right) == OP_SHIFT_RIGHT && opens_list(p, expr);
  push_expr(p, expr->binary.right, looks_like_list || right_needs_parentheses(p, expr));
  push_text(p, " ");
  push_text(p, operator_text(expr->op));
  push_text(p, " ");
  push_expr(p, expr->binary.left, left && !operator_allows_left(expr->op, left));
}

static void push_base(Printer *p, ExprId base) {
  ExprKind kind = ast_expr(p->ast, base)->kind;
  push_expr(p, base, kind == EXPR_UNARY || kind == EXPR_BINARY);
}

static umber_string member_text(const Printer *p, ExprId id, const Expr *expr) {
  const Type *base = expr_type(p->module, expr->member.base);
  if (base->kind == TYPE_POINTER) base = module_type(p->module, base->element);
  if (base->kind != TYPE_STRUCT || base->result)
    return name_text(p->context->names, expr->member.name);
  return spell_decl(p, base->members[expr_info(p->module, id)->detail].decl);
}

static void print_node(Printer *p, ExprId id) {
  const Expr *expr = ast_expr(p->ast, id);
  if (p->depth > MAX_EXPRESSION_DEPTH)
    refuse_nesting(p, "expression", MAX_EXPRESSION_DEPTH, expr->span);
  switch ((ExprKind)expr->kind) {
  case EXPR_LITERAL: print_literal(p, expr->literal, expr->op); break;
  case EXPR_IDENT: put_string(p, spell_reference(p, expr)); break;
  case EXPR_TEMPLATE:
  case EXPR_CALL: push_application(p, expr); break;
  case EXPR_BINARY: push_binary(p, expr); break;
  case EXPR_UNARY:
    put(p, operator_text(expr->op));
    push_nested(p, expr->operand, binary_op(p, expr->operand));
    break;
  case EXPR_INDEX:
    push_text(p, "]");
    push_nested(p, expr->subscript.index, false);
    push_text(p, "[");
    push_base(p, expr->subscript.base);
    break;
  case EXPR_MEMBER:
    ARRAY_PUSH(p->arena, &p->pieces, (Piece){NO_EXPR, member_text(p, id, expr)});
    push_text(p, ".");
    push_base(p, expr->member.base);
    break;
  }
}

static void print_tree(Printer *p, ExprId root, uint32_t depth) {
  p->depth = depth;
  push_expr(p, root, false);
  while (p->pieces.count) {
    Piece piece = ARRAY_POP(&p->pieces);
    p->depth = piece.depth;
    if (piece.expr.index)
      print_node(p, piece.expr);
    else
      put_string(p, piece.text);
  }
}

void print_expr(Printer *p, ExprId root) { print_tree(p, root, 1); }

void print_outermost(Printer *p, ExprId root) { print_tree(p, root, 0); }
