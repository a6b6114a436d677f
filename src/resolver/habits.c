// Each help shows the WGSL for what the user most likely meant.

#include "resolver/habits.h"

#include "resolver/builtin/builtin.h"

const char *show_operand(const Resolver *r, ExprId id) {
  enum { LONGEST = 32 };
  const Expr *expr = ast_expr(r->ast, id);
  if (expr->kind == EXPR_IDENT) return show_name(r->context, expr->ident.name);
  // A clone's spans may be those of the code that it replaced.
  if (r->options.is_clone || expr->kind == EXPR_BINARY || expr->kind == EXPR_UNARY) return "...";
  umber_string text = sources_text(&r->context->sources, expr->span);
  bool is_short = text.length && text.length <= LONGEST && !memchr(text.data, '\n', text.length);
  return is_short ? show_string(r->context, text) : "...";
}

// The builtin function that takes a pointer, if this starts its first argument. Or WORD_NONE.
static Word pointer_taker_of(const Resolver *r, ExprId id) {
  ExprId before = {ast_expr(r->ast, id)->first.index - 1};
  const Expr *callee = ast_expr(r->ast, before);
  if (callee->kind != EXPR_IDENT || callee->ident.decl.index) return WORD_NONE;
  if (info_of(r, before)->category != IS_FUNCTION) return WORD_NONE;
  return builtin_takes_pointer(callee->ident.name.index) ? callee->ident.name.index : WORD_NONE;
}

void report_unloadable(Resolver *r, ExprId id) {
  const Type *type = type_of(r, id);
  const char *shown_type = type_name(r, info_of(r, id)->type);
  Word callee = pointer_taker_of(r, id);
  if (callee) {
    diag_error(r->context, span_of(r, id), "'%s' takes a pointer, but this is '%s'",
               word_text(callee).data, shown_type);
    diag_help(r->context, "take its address: '&%s'", show_operand(r, id));
    return;
  }
  diag_error(r->context, span_of(r, id), "'%s' cannot be used as a value", shown_type);
  if (type->kind != TYPE_ATOMIC)
    diag_help(r->context, "use a part of it, or take its address with '&'");
  else if (type->flags & TYPE_HAS_VEC2U_ATOMIC)
    diag_note(r->context, NO_SPAN, "only 'atomicStoreMin' and 'atomicStoreMax' work on it");
  else
    diag_help(r->context, "read it with 'atomicLoad(&...)'");
}

// Such as 'v.xyz' or 'vec4(v, 1)'.
static void explain_width(Resolver *r, ExprId id, uint32_t width) {
  uint32_t given = type_of(r, id)->width;
  const char *shown = show_operand(r, id);
  const char *added = width == given + 1 ? "1" : "0, 1";
  if (width < given)
    diag_help(r->context, "take its first components: '%s.%.*s'", shown, (int)width, "xyzw");
  else if (width == 4)
    diag_help(r->context, "extend it: 'vec4(%s, %s)' for a point, or end in 0 for a direction",
              shown, added);
  else
    diag_help(r->context, "extend it, as in 'vec%u(%s, %s)'", width, shown, added);
}

bool explain_vector_shape(Resolver *r, ExprId id, const Type *wanted) {
  const Type *given = type_of(r, id);
  if (given->kind != TYPE_VECTOR) return false;
  if (wanted->kind == TYPE_SCALAR && wanted->scalar == SCALAR_BOOL &&
      given->scalar == SCALAR_BOOL) {
    const char *shown = show_operand(r, id);
    diag_help(r->context, "it has an answer for each component; write 'all(%s)' or 'any(%s)'",
              shown, shown);
    return true;
  }
  if (wanted->kind != TYPE_VECTOR || wanted->width == given->width) return false;
  explain_width(r, id, wanted->width);
  return true;
}

// A vector needs a component for each column on a matrix's right, and for each row on its left.
static bool explain_product(Resolver *r, ExprId left, ExprId right) {
  const Type *a = type_of(r, left), *b = type_of(r, right);
  bool is_column = a->kind == TYPE_MATRIX && b->kind == TYPE_VECTOR && a->columns != b->width;
  bool is_row = a->kind == TYPE_VECTOR && b->kind == TYPE_MATRIX && a->width != b->width;
  if (!is_column && !is_row) return false;
  uint32_t width = is_column ? a->columns : b->width;
  diag_note(r->context, NO_SPAN, "the vector needs %u components, one for each %s", width,
            is_column ? "column" : "row");
  explain_width(r, is_column ? right : left, width);
  return true;
}

bool explain_operands(Resolver *r, Operator op, ExprId left, ExprId right) {
  const Type *a = type_of(r, left), *b = type_of(r, right);
  if (a->kind == TYPE_POINTER || b->kind == TYPE_POINTER) {
    diag_help(r->context, "read through the pointer: '*%s'",
              show_operand(r, a->kind == TYPE_POINTER ? left : right));
    return true;
  }
  if (op == OP_XOR && a->width && scalar_is_float(a->scalar)) {
    diag_help(r->context, "'^' is exclusive or; for a power, write 'pow(%s, %s)'",
              show_operand(r, left), show_operand(r, right));
    return true;
  }
  return op == OP_MULTIPLY && explain_product(r, left, right);
}

// `a ** b` is read as `a * (*b)`.
bool explain_dereference(Resolver *r, const Expr *dereference) {
  uint32_t start = dereference->span.start;
  umber_string stars = sources_text(&r->context->sources, (Span){start - 1, start + 1});
  if (!string_equal(stars, umber_str("**"))) return false;
  diag_help(r->context, "WGSL has no '**'; for a power, write 'pow(base, exponent)'");
  return true;
}

static bool holds_bools(const Resolver *r, ExprId id) {
  return type_is_scalar_or_vector(type_of(r, id)) && type_of(r, id)->scalar == SCALAR_BOOL;
}

bool explain_arguments(Resolver *r, Word builtin, ExprList args) {
  if (builtin == WORD_atan && args.count == 2) {
    diag_help(r->context, "write 'atan2(%s, %s)'", show_operand(r, args.items[0]),
              show_operand(r, args.items[1]));
    return true;
  }
  if (builtin == WORD_select && args.count == 3 && holds_bools(r, args.items[0]) &&
      !holds_bools(r, args.items[2])) {
    diag_help(r->context, "the condition comes last: 'select(if_false, if_true, condition)'");
    return true;
  }
  return false;
}

bool explain_construction(Resolver *r, const Type *wanted, ExprList args) {
  if (args.count != 1) return false;
  const Type *given = type_of(r, args.items[0]);
  if (wanted->kind != TYPE_MATRIX) return explain_vector_shape(r, args.items[0], wanted);
  if (given->kind == TYPE_SCALAR) {
    diag_help(r->context, "a scalar does not fill the diagonal; write out every column");
    return true;
  }
  if (given->kind != TYPE_MATRIX || given->columns < wanted->columns ||
      given->width < wanted->width)
    return false;
  const char *shown = show_operand(r, args.items[0]);
  int rows = (int)wanted->width;
  diag_help(r->context, "pass its columns: '%s[0].%.*s, %s[1].%.*s%s'", shown, rows, "xyzw", shown,
            rows, "xyzw", wanted->columns > 2 ? ", ..." : "");
  return true;
}
