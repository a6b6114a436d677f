// Declarations, and the "WGSL Module" as a whole. Each module-scope declaration is read to its end
// before the next, so its nodes are contiguous.

#include "syntax/parser.h"

#include "syntax/grammar.h"

static Decl *decl_at(const Parser *p, DeclId id) { return &p->ast->decls.items[id.index]; }

// The caller fills it in where it lies. No expression adds a declaration, so it does not move while
// its type or its initializer is read.
static Decl *begin_decl(Parser *p, DeclKind kind, AttrId attrs, bool is_global) {
  Ast *ast = p->ast;
  ARRAY_RESERVE(ast->arena, &ast->decls, 1);
  Decl *decl = &ast->decls.items[ast->decls.count++];
  *decl = (Decl){(uint8_t)kind, is_global, .global = ast->globals.count, .attrs = attrs};
  return decl;
}

static DeclId last_decl(const Parser *p) { return (DeclId){p->ast->decls.count - 1}; }

static void parse_name(Parser *p, Decl *decl) {
  Token name = expect_name(p, "a name");
  decl->name = name.name;
  decl->span = name.span;
}

// --- Variables and values ------------------------------------------------------------------------

static void parse_variable_template(Parser *p, Decl *decl) {
  if (!accept(p, TOKEN_TEMPLATE_START)) return;
  decl->space = parse_expression(p);
  if (accept(p, TOKEN_COMMA) && !at(p, TOKEN_TEMPLATE_END)) {
    decl->access = parse_expression(p);
    accept(p, TOKEN_COMMA);
  }
  expect(p, TOKEN_TEMPLATE_END);
}

static DeclId parse_const_assert(Parser *p, bool is_global) {
  Decl *decl = begin_decl(p, DECL_CONST_ASSERT, NO_ATTR, is_global);
  decl->span = p->token->span;
  advance(p);
  decl->init = parse_expression(p);
  return last_decl(p);
}

static DeclKind variable_or_value_kind(const Parser *p) {
  if (at_word(p, WORD_let)) return DECL_LET;
  if (at_word(p, WORD_const)) return DECL_CONST;
  return at_word(p, WORD_override) ? DECL_OVERRIDE : DECL_VAR;
}

// "Variable and Value Declaration Grammar Summary".
DeclId parse_variable_or_value(Parser *p, AttrId attrs, bool is_global) {
  if (at_word(p, WORD_const_assert)) return parse_const_assert(p, is_global);
  DeclKind kind = variable_or_value_kind(p);
  Decl *decl = begin_decl(p, kind, attrs, is_global);
  advance(p);
  if (kind == DECL_VAR) parse_variable_template(p, decl);
  reject_c_declaration(p);
  parse_name(p, decl);
  if (accept(p, TOKEN_COLON)) decl->type = parse_type(p);
  if (kind == DECL_LET || kind == DECL_CONST || at(p, TOKEN_ASSIGN)) {
    if (at(p, TOKEN_SEMICOLON) && expected(p, "'='"))
      diag_help(p->context,
                "give it its value here or, to assign one later, declare it with 'var'");
    expect_equals(p);
    decl->init = parse_expression(p);
  }
  declare(p, last_decl(p)); // Only now, so that `let k = k + 1` reads the outer one.
  return last_decl(p);
}

// --- Types and functions -------------------------------------------------------------------------

// Reads the keyword and the name.
static DeclId begin_global(Parser *p, DeclKind kind, AttrId attrs) {
  advance(p);
  parse_name(p, begin_decl(p, kind, attrs, true));
  declare(p, last_decl(p));
  return last_decl(p);
}

// A member or a parameter.
static void parse_child(Parser *p, DeclKind kind) {
  Decl *decl = begin_decl(p, kind, parse_attributes(p), false);
  if (at(p, TOKEN_IDENT) && p->token[1].kind == TOKEN_IDENT) reject_type_before_name(p);
  parse_name(p, decl);
  expect(p, TOKEN_COLON);
  decl->type = parse_type(p);
}

static void skip_member(Parser *p) {
  parse_child(p, DECL_MEMBER);
  if (!at(p, TOKEN_CLOSE_BRACE)) expect(p, TOKEN_COMMA);
}

static void skip_parameter(Parser *p) {
  parse_child(p, DECL_PARAM);
  if (!at(p, TOKEN_CLOSE_PAREN)) expect(p, TOKEN_COMMA);
}

// They are all the declarations since the parent.
static Scope declare_children(Parser *p, DeclId parent) {
  decl_at(p, parent)->child_count = p->ast->decls.count - parent.index - 1;
  Range children = ast_children(p->ast, parent);
  Scope outer = open_scope(p, children.first);
  FOR_IDS(DeclId, child, children) declare(p, child);
  return outer;
}

// "Structure Types".
static void parse_struct_decl(Parser *p) {
  DeclId id = begin_global(p, DECL_STRUCT, NO_ATTR);
  expect(p, TOKEN_OPEN_BRACE);
  if (p->stopped_at) return;
  bool has_semicolons = false;
  Chain chain = CHAIN_NONE;
  skip_removed(p, &chain, skip_member);
  do {
    parse_child(p, DECL_MEMBER);
    if (at(p, TOKEN_SEMICOLON) && !has_semicolons) {
      diag_error(p->context, p->token->span, "members are separated by ',', not by ';'");
      has_semicolons = true;
    }
    if (!accept(p, TOKEN_COMMA) && !accept(p, TOKEN_SEMICOLON)) break;
    skip_removed(p, &chain, skip_member);
  } while (!at(p, TOKEN_CLOSE_BRACE));
  if (!accept(p, TOKEN_CLOSE_BRACE)) expected(p, "',' or '}'");
  close_scope(p, declare_children(p, id));
  recover_declaration(p, true);
}

// "Declaring a User-defined Function".
static void parse_function_decl(Parser *p, AttrId attrs) {
  DeclId id = begin_global(p, DECL_FUNCTION, attrs);
  expect(p, TOKEN_OPEN_PAREN);
  Chain chain = CHAIN_NONE;
  do {
    skip_removed(p, &chain, skip_parameter);
    if (at(p, TOKEN_CLOSE_PAREN)) break;
    parse_child(p, DECL_PARAM);
  } while (accept(p, TOKEN_COMMA));
  if (!accept(p, TOKEN_CLOSE_PAREN)) expected(p, "',' or ')'");
  if (accept(p, TOKEN_ARROW)) {
    decl_at(p, id)->return_attrs = parse_attributes(p);
    decl_at(p, id)->type = parse_type(p);
  }
  Scope outer = declare_children(p, id);
  StmtId body = parse_function_body(p);
  decl_at(p, id)->body = body;
  close_scope(p, outer);
}

// "Type Aliases".
static void parse_type_alias_decl(Parser *p) {
  DeclId id = begin_global(p, DECL_ALIAS, NO_ATTR);
  expect_equals(p);
  decl_at(p, id)->type = parse_type(p);
  expect(p, TOKEN_SEMICOLON);
}

// --- The module ----------------------------------------------------------------------------------

static void parse_global_value(Parser *p, AttrId attrs) {
  if (at_word(p, WORD_let)) {
    diag_error(p->context, p->token->span, "'let' is only for use inside functions");
    diag_help(p->context, "at module scope, write 'const'");
    p->has_syntax_error = true;
  }
  parse_variable_or_value(p, attrs, true);
  expect(p, TOKEN_SEMICOLON);
}

static void parse_global_decl(Parser *p, AttrId attrs) {
  Word keyword = at(p, TOKEN_KEYWORD) ? p->token->name.index : WORD_NONE;
  switch (keyword) {
  case WORD_fn: parse_function_decl(p, attrs); return;
  case WORD_var:
  case WORD_let:
  case WORD_override: parse_global_value(p, attrs); return;
  case WORD_const:
  case WORD_const_assert: parse_global_value(p, attrs); break;
  case WORD_struct: parse_struct_decl(p); break;
  case WORD_alias: parse_type_alias_decl(p); break;
  default:
    if (!reject_foreign_keyword(p) && !reject_c_declaration(p)) expected(p, "a declaration");
    return;
  }
  if (!attrs.index) return;
  diag_error(p->context, ast_attr(p->ast, attrs)->span, "'%s' cannot have attributes",
             word_text(keyword).data);
  p->has_syntax_error = true;
}

Global begin_global_ranges(const Parser *p) {
  const Ast *ast = p->ast;
  return (Global){{ast->decls.count, 0}, {ast->exprs.count, 0}, {ast->stmts.count, 0}};
}

void parse_global(Parser *p, Global global, AttrId attrs) {
  Ast *ast = p->ast;
  parse_global_decl(p, attrs);
  ARRAY_PUSH(ast->arena, &ast->globals,
             (Global){{global.decls.first, ast->decls.count},
                      {global.exprs.first, ast->exprs.count},
                      {global.stmts.first, ast->stmts.count}});
}

// "Directives" come before all declarations.
static void parse_translation_unit(Parser *p) {
  bool is_past_directives = false;
  while (!at(p, TOKEN_END)) {
    if (at_directive(p)) {
      if (is_past_directives)
        diag_error(p->context, p->token->span, "a directive must come before all declarations");
      parse_directive(p);
    } else {
      is_past_directives = true;
      Global global = begin_global_ranges(p);
      if (!accept(p, TOKEN_SEMICOLON)) parse_global(p, global, parse_attributes(p));
    }
    recover_declaration(p, false);
  }
}

bool parse_module(Context *context, umber_string source, Arena *arena, Ast *ast) {
  enum { USUAL_BYTES_PER_EXPR = 6 };
  if (!check_encoding(context, source, 0)) return false;
  ast_init(ast, arena, (uint32_t)(source.length / USUAL_BYTES_PER_EXPR));
  Parser p = {.context = context, .ast = ast, .lexer = {context, source, source.data}};
  next_batch(&p);
  parse_translation_unit(&p);
  if (!p.has_syntax_error) bind_globals(&p);
  ARRAY_RELEASE(&context->scratch, &p.bindings);
  ARRAY_RELEASE(&context->scratch, &p.lexer.batch);
  return !p.has_syntax_error;
}
