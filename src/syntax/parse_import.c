// WESL's `import` statements, and the paths that they and identifiers hold.

#include "syntax/wesl_grammar.h"

// --- Paths ---------------------------------------------------------------------------------------

static bool is_relative_word(NameId name) {
  return name.index == WORD_package || name.index == WORD_super;
}

// WGSL's other reserved words are fine in a path, so a file may be named `common` or `filter`.
static bool is_wesl_keyword(NameId name) {
  return is_relative_word(name) || name.index == WORD_as || name.index == WORD_import ||
         name.index == WORD_public || name.index == WORD_self;
}

static void reject_wesl_keyword(Parser *p, Token name) {
  const char *message = arena_format(&p->context->scratch, "'%s' cannot be a name here",
                                     show_name(p->context, name.name));
  if (!syntax_error(p, name.span, message)) return;
  if (is_relative_word(name.name))
    diag_note(p->context, NO_SPAN, "only the start of a path can be 'package::' or 'super::'");
  else
    diag_note(p->context, NO_SPAN, "it is a keyword of WESL");
}

static Token expect_segment(Parser *p) {
  Token name = *p->token;
  if (name.kind != TOKEN_IDENT)
    expected(p, "a name");
  else if (!name_is_reserved(name.name))
    check_name(p, &name);
  advance(p);
  return name;
}

// The parser is just after the segment.
static PathId add_segment(Parser *p, PathId parent, Token name, bool may_be_relative) {
  WeslTree *tree = p->wesl->tree;
  Path before = tree->paths.items[parent.index];
  bool repeats_super = name.name.index == WORD_super && before.name.index == WORD_super;
  bool is_relative = may_be_relative && is_relative_word(name.name) &&
                     (!parent.index || repeats_super) && at(p, TOKEN_PATH_SEPARATOR);
  if (is_wesl_keyword(name.name) && !is_relative) reject_wesl_keyword(p, name);
  if (before.length == MAX_PATH_SEGMENTS)
    context_exceed_fixed(p->context, "path length", MAX_PATH_SEGMENTS, name.span);
  Path path = {name.name, name.span, parent, before.length + 1};
  ARRAY_PUSH(&p->context->scratch, &tree->paths, path);
  return (PathId){tree->paths.count - 1};
}

// "Inline Usage".
void parse_inline_path(Parser *p, ExprId id) {
  Expr *ident = &p->ast->exprs.items[id.index];
  Token name = {.name = ident->ident.name, .span = ident->span};
  PathId path = add_segment(p, NO_PATH, name, true);
  while (accept(p, TOKEN_PATH_SEPARATOR)) {
    name = expect_segment(p);
    path = add_segment(p, path, name, true);
  }
  ident->ident.name = name.name;
  ident->ident.decl = NO_DECL; // A local does not hide a module of the same name.
  ident->span.end = p->previous_end;
  ARRAY_PUSH(&p->context->scratch, &p->wesl->tree->inline_paths, (InlinePath){id, path});
}

// --- Imports -------------------------------------------------------------------------------------

static void parse_import_tree(Parser *p, Import import, bool is_in_collection);

static void parse_import_collection(Parser *p, Import common) {
  advance(p);
  do parse_import_tree(p, common, true);
  while (accept(p, TOKEN_COMMA) && !at(p, TOKEN_CLOSE_BRACE));
  if (!accept(p, TOKEN_CLOSE_BRACE)) expected(p, "',' or '}'");
}

static void parse_wildcard(Parser *p, Import import) {
  import.span = p->token->span;
  if (!import.path.index)
    syntax_error(p, import.span, "'*' must follow a module's path, as in 'package::lighting::*'");
  else if (import.is_public && syntax_error(p, import.span, "a 'public import' cannot have '*'"))
    diag_help(p->context, "name each item, as in '{a, b}'");
  advance(p);
  ARRAY_PUSH(&p->context->scratch, &p->wesl->tree->imports, import);
}

// `name` is the path's last segment, which `as` may replace.
static void parse_import_binding(Parser *p, Import import, Token name) {
  if (accept_word(p, WORD_as)) {
    name = expect_segment(p);
    if (is_wesl_keyword(name.name)) reject_wesl_keyword(p, name);
  }
  import.name = name.name;
  import.span = name.span;
  ARRAY_PUSH(&p->context->scratch, &p->wesl->tree->imports, import);
}

// "Import bindings": each leaf becomes an import of its own. `import.path` is what came before.
static void parse_import_tree(Parser *p, Import import, bool is_in_collection) {
  for (bool may_open = !is_in_collection;; may_open = true) {
    if (may_open && at(p, TOKEN_OPEN_BRACE)) {
      parse_import_collection(p, import);
      return;
    }
    if (at(p, TOKEN_OPERATOR) && p->token->op == OP_MULTIPLY) {
      parse_wildcard(p, import);
      return;
    }
    Token name = expect_segment(p);
    import.path = add_segment(p, import.path, name, !is_in_collection);
    if (!accept(p, TOKEN_PATH_SEPARATOR)) {
      parse_import_binding(p, import, name);
      return;
    }
  }
}

void parse_import_statement(Parser *p, Import common) {
  advance(p);
  if (at(p, TOKEN_INVALID) &&
      syntax_error(p, p->token->span, "an import names a module, not a file"))
    diag_help(p->context, "for 'pbr' in 'lighting.wesl', write 'import package::lighting::pbr;'");
  parse_import_tree(p, common, false);
  if (at(p, TOKEN_DOT) || at(p, TOKEN_OPERATOR))
    expected(p, "'::' or ';'");
  else
    expect(p, TOKEN_SEMICOLON);
}
