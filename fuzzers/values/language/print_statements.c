#include "language/printer.h"

static void indent(Printer *printer) { put(printer, "%*s", 2 * printer->depth, ""); }

static void print_after(Printer *printer, const char *text, const Expr *expr) {
  if (!expr) return;
  put(printer, "%s", text);
  print_expr(printer, expr);
}

static void open_brace(Printer *printer) {
  put(printer, " {\n");
  printer->depth++;
}

static void close_brace(Printer *printer) {
  printer->depth--;
  indent(printer);
  put(printer, "}");
}

static void print_block(Printer *printer, const Stmt *first) {
  open_brace(printer);
  print_statements(printer, first);
  close_brace(printer);
}

// A statement that has no block, without its semicolon.
static void print_simple(Printer *printer, const Stmt *stmt) {
  switch (stmt->kind) {
  case STMT_DECLARE:
    put(printer, stmt->symbol->kind == SYMBOL_VARIABLE ? "var %s" : "let %s", stmt->symbol->name);
    if (!stmt->value) put(printer, ": %s", stmt->symbol->type->name);
    print_after(printer, " = ", stmt->value);
    break;
  case STMT_ASSIGN:
    print_expr(printer, stmt->target);
    put(printer, " %s", op_spelling(stmt->op));
    print_after(printer, "= ", stmt->value);
    break;
  case STMT_INCREMENT:
    print_expr(printer, stmt->target);
    put(printer, stmt->op == OP_ADD ? "++" : "--");
    break;
  case STMT_EVALUATE: print_after(printer, stmt->value->type ? "_ = " : "", stmt->value); break;
  case STMT_NOTE:
    printer->is_noted[stmt->value->type->id] = true;
    put(printer, "note%u", stmt->value->type->id);
    print_after(printer, "(", stmt->value);
    put(printer, ")");
    break;
  case STMT_BREAK: put(printer, "break"); break;
  case STMT_CONTINUE: put(printer, "continue"); break;
  default:
    put(printer, "return");
    print_after(printer, " ", stmt->value);
    break;
  }
}

static void print_if(Printer *printer, const Stmt *stmt) {
  print_after(printer, "if ", stmt->value);
  print_block(printer, stmt->body);
  const Stmt *otherwise = stmt->otherwise;
  if (!otherwise) return;
  put(printer, " else");
  if (otherwise->kind == STMT_IF && !otherwise->next && !otherwise->is_removed) {
    put(printer, " ");
    print_if(printer, otherwise);
  } else {
    print_block(printer, otherwise);
  }
}

static void print_case(Printer *printer, const Stmt *stmt) {
  for (uint32_t i = 0; i < stmt->selector_count; i++)
    print_after(printer, i ? ", " : "case ", stmt->selectors[i]);
  if (stmt->is_default) put(printer, stmt->selector_count ? ", default" : "default");
  print_block(printer, stmt->body);
}

static void print_for(Printer *printer, const Stmt *stmt) {
  put(printer, "for (");
  if (stmt->init) print_simple(printer, stmt->init);
  print_after(printer, "; ", stmt->value);
  put(printer, "; ");
  print_simple(printer, stmt->continuing);
  put(printer, ")");
  print_block(printer, stmt->body);
}

static void print_loop(Printer *printer, const Stmt *stmt) {
  put(printer, "loop");
  open_brace(printer);
  print_statements(printer, stmt->body);
  indent(printer);
  put(printer, "continuing");
  open_brace(printer);
  print_statements(printer, stmt->continuing);
  if (stmt->value) {
    indent(printer);
    print_after(printer, "break if ", stmt->value);
    put(printer, ";\n");
  }
  close_brace(printer);
  put(printer, "\n");
  close_brace(printer);
}

static void print_statement(Printer *printer, const Stmt *stmt) {
  switch (stmt->kind) {
  case STMT_IF: print_if(printer, stmt); break;
  case STMT_CASE: print_case(printer, stmt); break;
  case STMT_FOR: print_for(printer, stmt); break;
  case STMT_LOOP: print_loop(printer, stmt); break;
  case STMT_SWITCH:
  case STMT_WHILE:
    print_after(printer, stmt->kind == STMT_SWITCH ? "switch " : "while ", stmt->value);
    print_block(printer, stmt->body);
    break;
  default:
    print_simple(printer, stmt);
    put(printer, ";");
    break;
  }
}

void print_statements(Printer *printer, const Stmt *first) {
  for (const Stmt *stmt = first; stmt; stmt = stmt->next) {
    if (stmt->is_removed) continue;
    indent(printer);
    print_statement(printer, stmt);
    put(printer, "\n");
  }
}
