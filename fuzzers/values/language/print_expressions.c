// Every operator gets parentheses, so precedence plays no part.

#include "language/printer.h"

typedef enum { FORM_INFIX, FORM_PREFIX, FORM_BUILTIN } Form;

static const struct {
  const char *spelling;
  Form form;
} operations[] = {
    [OP_NONE] = {"", FORM_INFIX},
#define INFIX(name, spelling) [OP_##name] = {spelling, FORM_INFIX},
#define PREFIX(name, spelling) [OP_##name] = {spelling, FORM_PREFIX},
#define BUILTIN(name, spelling) [OP_##name] = {spelling, FORM_BUILTIN},
#include "language/operations.def"
};

const char *op_spelling(Op op) { return operations[op].spelling; }

static void print_scalar(Printer *printer, Scalar scalar, uint32_t word) {
  switch (scalar) {
  case BOOL: put(printer, word ? "true" : "false"); break;
  case I32: put(printer, word == 0x80000000 ? "i32(%d)" : "%di", (int32_t)word); break;
  case U32: put(printer, word > 0xFFFF ? "%#xu" : "%uu", word); break;
  case F32: put(printer, "%.10gf", word_to_float(word)); break;
  case F16: put(printer, "%.10gh", word_to_float(word)); break;
  }
}

static void print_literal(Printer *printer, const Type *type, const uint32_t *words) {
  if (type->kind == TYPE_SCALAR) {
    print_scalar(printer, type->scalar, *words);
    return;
  }
  put(printer, "%s(", type->name);
  for (uint32_t i = 0; i < type->count; i++) {
    if (i) put(printer, ", ");
    print_literal(printer, part_type(type, i), words);
    words += part_type(type, i)->scalar_count;
  }
  put(printer, ")");
}

static void print_arguments(Printer *printer, const Expr *expr) {
  put(printer, "(");
  for (uint32_t i = 0; i < expr->arg_count; i++) {
    if (i) put(printer, ", ");
    print_expr(printer, expr->args[i]);
  }
  put(printer, ")");
}

static void print_operation(Printer *printer, const Expr *expr) {
  const char *spelling = op_spelling(expr->op);
  Form form = operations[expr->op].form;
  if (form == FORM_BUILTIN) {
    put(printer, "%s", expr->op == OP_CONVERT ? expr->type->name : spelling);
    if (expr->op == OP_BITCAST) put(printer, "<%s>", expr->type->name);
    print_arguments(printer, expr);
    return;
  }
  put(printer, "(");
  if (form == FORM_INFIX) print_expr(printer, expr->args[0]);
  put(printer, form == FORM_INFIX ? " %s " : "%s", spelling);
  print_expr(printer, expr->args[expr->arg_count - 1]);
  put(printer, ")");
}

static bool is_pointer_name(const Expr *expr) {
  return expr->kind == EXPR_NAME && expr->symbol->kind == SYMBOL_POINTER;
}

// `p.x` means `(*p).x`. Half of the pointers use each spelling.
static void print_base(Printer *printer, const Expr *base) {
  if (is_pointer_name(base) && base->symbol->id % 2) {
    put(printer, "%s", base->symbol->name);
  } else {
    print_expr(printer, base);
  }
}

static void print_parts(Printer *printer, const Expr *expr) {
  print_base(printer, expr->args[0]);
  if (expr->args[0]->type->kind == TYPE_STRUCT) {
    put(printer, ".m%u", expr->parts[0]);
    return;
  }
  put(printer, ".");
  for (uint32_t i = 0; i < expr->type->scalar_count; i++)
    put(printer, "%c", "xyzw"[expr->parts[i]]);
}

void print_expr(Printer *printer, const Expr *expr) {
  switch (expr->kind) {
  case EXPR_LITERAL: print_literal(printer, expr->type, expr->value.words); break;
  case EXPR_NAME: put(printer, is_pointer_name(expr) ? "(*%s)" : "%s", expr->symbol->name); break;
  case EXPR_MEMBER:
  case EXPR_SWIZZLE: print_parts(printer, expr); break;
  case EXPR_INDEX:
    print_base(printer, expr->args[0]);
    put(printer, "[");
    print_expr(printer, expr->args[1]);
    put(printer, "]");
    break;
  case EXPR_ADDRESS:
    put(printer, "&");
    print_expr(printer, expr->args[0]);
    break;
  case EXPR_CONSTRUCT:
  case EXPR_CALL:
    put(printer, "%s", expr->kind == EXPR_CALL ? expr->function->name : expr->type->name);
    print_arguments(printer, expr);
    break;
  case EXPR_OPERATION: print_operation(printer, expr); break;
  }
}
