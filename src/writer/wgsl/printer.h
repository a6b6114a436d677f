// What the files of the WGSL writer share.

#ifndef UMBER_WRITER_WGSL_PRINTER_H
#define UMBER_WRITER_WGSL_PRINTER_H

#include "resolver/module.h"

typedef struct {
  NameId name;
  // While it is in scope: what the name meant before, and its own place in Printer.in_scope.
  DeclId shadows;
  uint32_t position;
} Spelling;

// An expression that is still to be printed, or else some text.
typedef struct {
  ExprId expr;
  umber_string text;
  uint32_t depth; // Of the expression, as the parser will count it.
} Piece;

typedef struct {
  Context *context;
  Arena *arena; // Scratch.
  const Module *module;
  const Ast *ast;
  bool is_minified;
  Text out;
  Text literal; // Reused for each one.
  uint32_t indent;
  ARRAY(Piece) pieces;
  uint32_t depth; // Of the expression that is being taken apart into pieces.

  Names *names;        // A layer for the new spellings, so that they change no later printing.
  Spelling *spellings; // For each declaration.
  Map visible;         // From a name, to the declaration that it means here.
  Map next_suffix;     // From a name.
  DeclArray in_scope;
  uint32_t scope_start; // Where the innermost scope begins in that.
  bool has_respelled;
} Printer;

// --- spelling.c ----------------------------------------------------------------------------------
//
// A declaration keeps its name unless that would capture a reference to something else. These are
// called as the text is printed. If they change any spelling, it is printed again.

typedef struct {
  uint32_t start;
} PrintScope;

void declare_globals(Printer *p);
PrintScope enter_scope(Printer *p);
void leave_scope(Printer *p, PrintScope outer);
void bring_into_scope(Printer *p, DeclId id);
umber_string spell_reference(Printer *p, const Expr *ident);

static inline umber_string spell_decl(const Printer *p, DeclId decl) {
  return name_text(p->names, p->spellings[decl.index].name);
}

// --- expression.c --------------------------------------------------------------------------------

// When minifying, these leave out the blanks that are not needed.
void put_string(Printer *p, umber_string text);
static inline void put(Printer *p, const char *text) { put_string(p, umber_str(text)); }

void print_expr(Printer *p, ExprId root);

// For a declaration's type, an assignment's target and a call statement. The parser does not count
// these as a level of nesting, as it does a whole expression.
void print_outermost(Printer *p, ExprId root);

// Text that nests too deeply could not be read back, so that is an error. `what` is "expression" or
// "statement".
_Noreturn void refuse_nesting(Printer *p, const char *what, uint32_t limit, Span span);

// --- literal.c -----------------------------------------------------------------------------------

void print_literal(Printer *p, Scalar value, ScalarKind kind);

#endif
