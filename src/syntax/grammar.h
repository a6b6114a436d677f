// The parser's state, and what its files offer each other. Functions are named for grammar rules.
//
// After a syntax error the parser is stopped: it sees only TOKEN_END, so every rule returns in
// silence, until the statement or declaration around it recovers.

#ifndef UMBER_SYNTAX_GRAMMAR_H
#define UMBER_SYNTAX_GRAMMAR_H

#include "syntax/lexer.h"
#include "syntax/wesl.h"

// A binding that a local shadows, to bring back at the end of its scope.
typedef struct {
  NameId name;
  DeclId decl;
} Shadowed;

typedef struct {
  uint32_t first_decl, first_shadowed;
} Scope;

// What a name is declared as.
typedef struct {
  DeclId visible; // A local, or in plain WGSL also a module-scope declaration that came before.
  DeclId global;
} Bindings;

typedef struct {
  Context *context;
  Ast *ast;
  Lexer lexer;
  Token *token, *batch_end;
  uint32_t previous_end; // Of the token before.

  Token *stopped_at; // The token of the error. Null unless it is stopped.
  Token end_token;
  bool has_syntax_error;

  uint32_t statement_depth, expression_depth;
  ARRAY(ExprId) list_items; // Of the lists that are open.
  ARRAY(Bindings) bindings; // For each name.
  ARRAY(Shadowed) shadowed;
  Scope scope;
  bool has_early_uses; // An identifier may have come before its module-scope declaration.
  Map reported_names;  // The names that have been reported as reserved.

  WeslParser *wesl; // Null for plain WGSL.
  bool is_removed;  // A condition removes what is being read.
} Parser;

// --- tokens.c ------------------------------------------------------------------------------------

OUT_OF_LINE void next_batch(Parser *p);

// Only from a token that cannot end a batch.
static inline void advance_in_batch(Parser *p) { p->previous_end = p->token++->span.end; }

static inline void advance(Parser *p) {
  if (p->token->kind == TOKEN_END) return;
  advance_in_batch(p);
  if (p->token == p->batch_end) next_batch(p);
}

static inline bool at(const Parser *p, TokenKind kind) { return p->token->kind == kind; }
static inline bool at_word(const Parser *p, Word word) { return p->token->name.index == word; }

static IN_LINE bool accept(Parser *p, TokenKind kind) {
  if (!at(p, kind)) return false;
  if (can_end_batch(kind))
    advance(p);
  else
    advance_in_batch(p);
  return true;
}

static inline bool accept_word(Parser *p, Word word) {
  if (!at_word(p, word)) return false;
  advance_in_batch(p);
  return true;
}

// From there to the end of the last token that was read.
static inline Span span_from(const Parser *p, uint32_t start) {
  return (Span){start, p->previous_end};
}

// These report an error and stop the parser, unless it is stopped already. They return whether they
// did, for adding a help. `what` is such as "a name".
FOR_ERRORS bool expected(Parser *p, const char *what);
FOR_ERRORS bool syntax_error(Parser *p, Span span, const char *message);

FOR_ERRORS void expected_token(Parser *p, TokenKind kind);

static inline void expect(Parser *p, TokenKind kind) {
  if (!accept(p, kind)) expected_token(p, kind);
}

void expect_equals(Parser *p);

// For a message.
const char *token_text(const Parser *p, const Token *token);

FOR_ERRORS void report_name(Parser *p, const Token *name);

// Reports a reserved word, or a name that starts with two underscores.
static inline void check_name(Parser *p, const Token *name) {
  if (name_is_reserved(name->name) || memcmp(lexer_text(&p->lexer, name->span.start), "__", 2) == 0)
    report_name(p, name);
}

// Reads an identifier. After an error, its name is NO_NAME.
static IN_LINE Token expect_name(Parser *p, const char *what) {
  const Token *name = p->token;
  if (name->kind != TOKEN_IDENT) {
    expected(p, what);
    return (Token){.span = name->span};
  }
  check_name(p, name);
  advance_in_batch(p);
  return *name;
}

// A stopped parser skips to the end of what it was reading. A `for` header holds semicolons.
void recover_statement(Parser *p, bool is_in_header);
void recover_declaration(Parser *p, bool is_in_braces);

FOR_ERRORS void report_c_declaration(Parser *p);

// For `float x` and the like: reports the error if the parser is at two names in a row.
static inline bool reject_c_declaration(Parser *p) {
  if (!at(p, TOKEN_IDENT) || p->token[1].kind != TOKEN_IDENT) return false;
  report_c_declaration(p);
  return true;
}

// --- habits.c ------------------------------------------------------------------------------------

// The help for WESL's syntax in plain WGSL.
extern const char how_to_get_wesl[];

// Adds a help to the error that the parser is not at `what`, if it knows the mistake.
void explain_unexpected(Parser *p, const char *what);

// For `uniform`, `match` and the like: reports the error if the parser is at such a word.
bool reject_foreign_keyword(Parser *p);

// These always report one: for two names that start a parameter or a member, and for a token that
// can start no statement.
void reject_type_before_name(Parser *p);
void reject_statement_start(Parser *p);

// --- scopes.c ------------------------------------------------------------------------------------

// Returns the outer scope, for close_scope.
Scope open_scope(Parser *p, uint32_t first_decl);
void close_scope(Parser *p, Scope outer);

// Brings a declaration into the innermost scope, or into the module's.
void declare(Parser *p, DeclId id);

// Binds the identifiers that came before their declarations, once the whole module is read.
void bind_globals(Parser *p);

// Takes the declarations from this one on out of the module's scope, for the next WESL file.
void forget_globals(Parser *p, uint32_t first_decl);

// --- parse_condition.c ---------------------------------------------------------------------------

// What the sibling before was, for `@elif` and `@else`.
typedef enum {
  CHAIN_NONE,
  CHAIN_OPEN,    // It had `@if` or `@elif`, and no condition has held.
  CHAIN_DECIDED, // One has.
} Chain;

static inline bool names_condition(NameId name) {
  return name.index == WORD_if || name.index == WORD_elif || name.index == WORD_else;
}

void apply_conditions(Parser *p, Chain *chain, void (*parse_node)(Parser *));

// Call it once before each of a list of siblings, and before the list's end. It skips those that
// WESL's conditions remove, each with `parse_node`, and takes the condition off the next.
static inline void skip_removed(Parser *p, Chain *chain, void (*parse_node)(Parser *)) {
  if (p->wesl) apply_conditions(p, chain, parse_node);
}

// --- The rules -----------------------------------------------------------------------------------

ExprId parse_expression(Parser *p);
ExprId parse_unary_expression(Parser *p);
ExprId parse_type(Parser *p);

// Reads the rest of a WESL path, whose first segment is this identifier.
void parse_inline_path(Parser *p, ExprId id);

AttrId parse_attribute_list(Parser *p); // The parser is at an `@`.

static inline AttrId parse_attributes(Parser *p) {
  return at(p, TOKEN_AT) ? parse_attribute_list(p) : NO_ATTR;
}

bool at_directive(const Parser *p);
void parse_directive(Parser *p);

// Its scope is the one that is open.
StmtId parse_function_body(Parser *p);

// A var, let, const, override or const_assert, without the semicolon.
DeclId parse_variable_or_value(Parser *p, AttrId attrs, bool is_global);

// A module-scope declaration. Its ranges begin before its attributes are read.
Global begin_global_ranges(const Parser *p);
void parse_global(Parser *p, Global global, AttrId attrs);

#endif
