// Reading tokens, and what to say and do when they are not the expected ones. After an error the
// parser skips to the end of the statement or declaration, so that one run reports several.

#include "base/unicode.h"
#include "syntax/grammar.h"

void next_batch(Parser *p) {
  lex_batch(&p->lexer);
  p->token = p->lexer.batch.items;
  p->batch_end = p->token + p->lexer.batch.count;

  const Names *names = p->context->names;
  uint32_t added = names_end(names) - p->bindings.count;
  uint32_t still_expected = p->bindings.count ? 0 : 2 * names->texts.capacity;
  ARRAY_RESERVE(&p->context->scratch, &p->bindings, added + still_expected);
  memset(p->bindings.items + p->bindings.count, 0, added * sizeof(Bindings));
  p->bindings.count += added;
}

// --- Errors --------------------------------------------------------------------------------------

const char *token_text(const Parser *p, const Token *token) {
  Span span = token->span;
  return show_string(p->context,
                     (umber_string){lexer_text(&p->lexer, span.start), span.end - span.start});
}

static void stop(Parser *p) {
  p->has_syntax_error = true;
  p->stopped_at = p->token;
  p->end_token = (Token){.kind = TOKEN_END, .span = p->token->span};
  p->token = &p->end_token;
}

bool syntax_error(Parser *p, Span span, const char *message) {
  if (p->stopped_at) return false;
  diag_error(p->context, span, "%s", message);
  stop(p);
  return true;
}

bool expected(Parser *p, const char *what) {
  if (p->stopped_at) return false;
  bool is_invalid = at(p, TOKEN_INVALID);
  Span span = p->token->span;
  if (is_invalid) {
    report_invalid_token(p->context, lexer_text(&p->lexer, span.start), span);
  } else if (at(p, TOKEN_END)) {
    // Everything that is still open would complain too.
    if (!p->has_syntax_error)
      diag_error(p->context, (Span){p->previous_end, p->previous_end},
                 "expected %s, but the shader ends here", what);
    is_invalid = p->has_syntax_error;
  } else {
    diag_error(p->context, span, "expected %s, but found %s'%s'", what,
               at(p, TOKEN_KEYWORD) ? "the keyword " : "", token_text(p, p->token));
    explain_unexpected(p, what);
  }
  stop(p);
  return !is_invalid;
}

static bool starts_a_line(const Parser *p) {
  for (uint32_t i = p->previous_end; i < p->token->span.start; i++)
    if (is_line_break((uint8_t)*lexer_text(&p->lexer, i) & 0x7F)) return true;
  return false;
}

void expected_token(Parser *p, TokenKind kind) {
  static const char spellings[][5] = {
      [TOKEN_ASSIGN] = "'='",      [TOKEN_TEMPLATE_END] = "'>'",  [TOKEN_OPEN_PAREN] = "'('",
      [TOKEN_CLOSE_PAREN] = "')'", [TOKEN_CLOSE_BRACKET] = "']'", [TOKEN_OPEN_BRACE] = "'{'",
      [TOKEN_CLOSE_BRACE] = "'}'", [TOKEN_COMMA] = "','",         [TOKEN_COLON] = "':'",
      [TOKEN_SEMICOLON] = "';'",
  };
  if (p->stopped_at) return;
  bool is_missing_semicolon = kind == TOKEN_SEMICOLON && !at(p, TOKEN_INVALID) &&
                              (starts_a_line(p) || at(p, TOKEN_CLOSE_BRACE));
  if (is_missing_semicolon) {
    diag_error(p->context, (Span){p->previous_end, p->previous_end}, "expected ';'");
    p->has_syntax_error = true;
    return;
  }
  bool is_assignment = at(p, TOKEN_ASSIGN) && p->token->op == OP_NONE;
  if (expected(p, spellings[kind]) && is_assignment)
    diag_help(p->context, "an assignment is a statement of its own; to compare, write '=='");
}

void expect_equals(Parser *p) {
  if (p->token->op != OP_NONE || !accept(p, TOKEN_ASSIGN)) expected(p, "'='");
}

// --- Names ---------------------------------------------------------------------------------------

static const struct {
  Word word;
  const char *help;
} reserved_word_helps[] = {
    {WORD_mod, "for a remainder, use '%'; GLSL's 'mod(x, y)' is 'x - y * floor(x / y)'"},
    {WORD_type, "to name a type, write 'alias'; for anything else, choose another name"},
    {WORD_typedef, "to name a type, write 'alias Name = type;'"},
    {WORD_static_assert, "write 'const_assert'"},
    {WORD_do, "write 'loop { ... continuing { break if ...; } }'"},
    {WORD_fallthrough, "list several selectors instead: 'case 1, 2: { ... }'"},
    {WORD_layout, "write '@group', '@binding' or '@location'"},
};

// "Identifiers" and "Reserved Words".
void report_name(Parser *p, const Token *name) {
  bool is_reserved = name_is_reserved(name->name);
  if (!map_add_key(&p->context->scratch, &p->reported_names, name->name.index)) return;

  if (!is_reserved) {
    diag_error(p->context, name->span, "a name cannot start with two underscores");
    return;
  }
  diag_error(p->context, name->span, "'%s' is a reserved word", token_text(p, name));
  const char *help = "choose another name";
  for (size_t i = 0; i < COUNT_OF(reserved_word_helps); i++)
    if (reserved_word_helps[i].word == name->name.index) help = reserved_word_helps[i].help;
  diag_help(p->context, "%s", help);
}

void report_c_declaration(Parser *p) {
  if (reject_foreign_keyword(p)) return;
  const Token *type = p->token, *name = type + 1;
  if (name_is_reserved(type->name)) {
    check_name(p, type);
    stop(p);
    return;
  }
  diag_error(p->context, (Span){type->span.start, name->span.end},
             "a declaration starts with a keyword, not with a type");
  if (name[1].kind == TOKEN_OPEN_PAREN)
    diag_help(p->context, "write 'fn %s(...)', with any result type after '->'",
              token_text(p, name));
  else
    diag_help(p->context, "write 'var %s: TYPE', or 'let %s = ...' if it never changes",
              token_text(p, name), token_text(p, name));
  stop(p);
}

// --- Recovery ------------------------------------------------------------------------------------

// Goes back to the token of the error, and returns whether there was one.
static bool restart(Parser *p) {
  if (!p->stopped_at) return false;
  p->token = p->stopped_at;
  p->stopped_at = NULL;
  return true;
}

// A preprocessor's directive ends with its line.
static bool skip_directive_line(Parser *p) {
  if (!at(p, TOKEN_INVALID) || *lexer_text(&p->lexer, p->token->span.start) != '#') return false;
  do advance(p);
  while (!at(p, TOKEN_END) && !starts_a_line(p));
  return true;
}

static bool at_function_or_struct(const Parser *p) {
  return (at_word(p, WORD_fn) || at_word(p, WORD_struct)) && p->token[1].kind == TOKEN_IDENT;
}

// Skips to just after a semicolon or a whole block, or to a brace that closes something else.
static void skip_construct(Parser *p, uint32_t depth, bool is_in_header) {
  if (depth == 0 && skip_directive_line(p)) return;
  while (!at(p, TOKEN_END) && !at_function_or_struct(p)) {
    TokenKind kind = p->token->kind;
    if (kind == TOKEN_CLOSE_BRACE && depth == 0) return;
    advance(p);
    if (kind == TOKEN_OPEN_BRACE) depth++;
    if (kind == TOKEN_CLOSE_BRACE && --depth == 0 && !at_word(p, WORD_else)) return;
    if (kind == TOKEN_SEMICOLON && depth == 0 && !is_in_header && !at_word(p, WORD_else)) return;
  }
}

void recover_statement(Parser *p, bool is_in_header) {
  if (!restart(p)) return;
  skip_construct(p, 0, is_in_header);
  if (at_function_or_struct(p)) stop(p); // A brace is missing, so leave the function.
}

void recover_declaration(Parser *p, bool is_in_braces) {
  if (!restart(p)) return;
  skip_construct(p, is_in_braces, false);
  accept(p, TOKEN_CLOSE_BRACE);
}
