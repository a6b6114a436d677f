// What the files of the printer share.

#pragma once

#include "language/program.h"

typedef struct {
  FILE *out;
  int depth;
  bool is_noted[MAX_TYPES]; // The types that need a function to note them.
} Printer;

void put(Printer *printer, const char *format, ...) PRINTF_LIKE(2, 3);

const char *op_spelling(Op op);
void print_expr(Printer *printer, const Expr *expr);

// A list of statements, each on its own lines.
void print_statements(Printer *printer, const Stmt *first);
