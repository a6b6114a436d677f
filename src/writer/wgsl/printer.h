// What the files of the WGSL writer share.

#ifndef UMBER_WRITER_WGSL_PRINTER_H
#define UMBER_WRITER_WGSL_PRINTER_H

#include "resolver/module.h"
#include "writer/wgsl/layout.h"

typedef struct {
  NameId name;
  // While it is in scope: what the name meant before, and its own place in Printer.in_scope.
  DeclId shadows;
  uint32_t position;
} Spelling;

typedef enum {
  PIECE_EXPR,
  PIECE_CHAIN,  // A binary expression that continues the group that is open.
  PIECE_TEXT,   // Punctuation, which may match its token.
  PIECE_MEMBER, // The name after the dot.
  PIECE_BREAK,
  PIECE_OPEN,
  PIECE_CLOSE,
} PieceKind;

// A part of an expression that is still to be printed.
typedef struct {
  PieceKind kind;
  uint32_t value; // The expression, the token, the Break or the GroupKind.
  uint32_t depth; // Of the expression, as the parser will count it.
  const char *text;
} Piece;

// The node that prints a segment's comments.
typedef struct {
  const void *node;
  uint32_t rank;
} SegmentOwner;

// How far the printing has come in a segment.
typedef struct {
  Range tokens, comments; // Those that are not passed yet.
  uint32_t token;         // The one that is expected next, or 0.
  uint32_t closer;
  Span name; // Of the declaration, which the new code in it has borrowed.
} Place;

typedef struct {
  Context *context;
  Arena *arena; // Scratch.
  const Module *module;
  const Ast *ast;
  bool is_minified, keeps_comments;
  Layout layout;
  Text literal; // Reused for each one.
  uint32_t indent;

  SourceIndex source;
  SegmentOwner *owners; // For each segment.
  Range *unread;        // For each file, the segments whose free comments are still to come.
  Place place;

  ARRAY(Piece) pieces;
  uint32_t depth; // Of the expression that is being taken apart into pieces.
  // For each expression, the author's pairs. Null if they are not kept.
  uint16_t *parentheses;
  bool is_too_deep; // With those, so it must be printed again without.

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

// --- owners.c ------------------------------------------------------------------------------------

void find_owners(Printer *p);

// --- follow.c ------------------------------------------------------------------------------------

// `node` is the directive, declaration or statement that is printed until end_segment. That returns
// the segment for put_closing_brace.
void begin_segment(Printer *p, const void *node, Span span);
uint32_t end_segment(Printer *p);
void put_closing_brace(Printer *p, uint32_t closer, bool is_empty);

// `next` is the first token of the source's next parameter. This moves it past the parameter whose
// name is the token `name`. Any before that one were removed, and their comments are dropped.
uint32_t pass_parameters(Printer *p, uint32_t next, uint32_t name);

void start_files(Printer *p);
// All those of the segment's file that come before it, and are not printed yet.
void put_free_comments(Printer *p, uint32_t last_segment);
void put_last_comments(Printer *p, uint32_t previous); // After the segment of the last global.

// Prints text in place of a token of the source, or of none.
void put_token(Printer *p, umber_string text, uint32_t token);

// These stand for the token that is expected next, if it has their text. `put` takes any number of
// tokens, with the spaces around them.
void put_string(Printer *p, umber_string text);
void put(Printer *p, const char *text);

bool is_next_token(const Printer *p, umber_string text);
void skip_token(Printer *p, const char *text); // If it is the next.

// --- wgsl.c --------------------------------------------------------------------------------------

// The first word of a `break`, `continue`, `return` or `discard`, or else null.
const char *jump_keyword(StmtKind kind);

// --- expression.c --------------------------------------------------------------------------------

void find_parentheses(Printer *p);

// Where an expression stands.
typedef enum {
  AS_OPERAND,
  AS_VALUE, // It is the rest of the group that is open.
  // The parser does not count these two as a level of nesting.
  AS_TARGET,
  AS_TYPE_OR_CALL, // It cannot have parentheses.
} Position;

void print_expr(Printer *p, ExprId root, Position position);

// Text that nests too deeply could not be read back, so that is an error. `what` is "expression" or
// "statement".
_Noreturn void refuse_nesting(Printer *p, const char *what, uint32_t limit, Span span);

// --- literal.c -----------------------------------------------------------------------------------

void print_literal(Printer *p, const Expr *literal, uint32_t token);

#endif
