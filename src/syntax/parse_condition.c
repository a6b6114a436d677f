// WESL's "Conditional Translation": `@if`, `@elif` and `@else`. A condition is taken out of the
// tokens before its node is read, so the other rules never see one. A node that it removes is read
// for its syntax, declares nothing, and is then dropped from the tree.

#include "base/suggest.h"
#include "syntax/wesl_grammar.h"

// --- Values --------------------------------------------------------------------------------------

void index_conditions(WeslParser *wesl) {
  Arena *scratch = &wesl->parser.context->scratch;
  wesl->condition_names = names_create(scratch, NULL, 0);
  for (uint32_t i = 0; i < wesl->condition_count; i++) {
    NameId name = names_intern(wesl->condition_names, wesl->conditions[i].name);
    map_set_index(scratch, &wesl->condition_indices, name.index, i);
  }
}

static void report_unset_condition(Parser *p, const Expr *ident) {
  WeslParser *wesl = p->wesl;
  p->has_syntax_error = true; // What the file declares is not known.
  if (!map_add_key(&p->context->scratch, &wesl->unset_conditions, ident->ident.name.index)) return;
  const char *shown = show_name(p->context, ident->ident.name);
  diag_error(p->context, ident->span, "the condition '%s' has no value", shown);
  Suggestion suggestion = suggest_for(name_text(p->context->names, ident->ident.name));
  for (size_t i = 0; i < wesl->condition_count; i++)
    suggest_offer(&suggestion, wesl->conditions[i].name);
  if (!suggest_report(p->context, &suggestion))
    diag_help(p->context, "set it when compiling, as '-D %s' and '-D %s=false' do", shown, shown);
}

static bool value_of_condition(Parser *p, const Expr *ident) {
  WeslParser *wesl = p->wesl;
  NameId name = names_find(wesl->condition_names, name_text(p->context->names, ident->ident.name));
  MaybeIndex found = map_get_index(&wesl->condition_indices, name.index);
  if (has_index(found)) return wesl->conditions[index_of(found)].value;
  report_unset_condition(p, ident);
  return false;
}

// "Translate-time expression".
static bool is_allowed_in_condition(const Expr *expr) {
  switch (expr->kind) {
  case EXPR_LITERAL: return expr->op == SCALAR_BOOL;
  case EXPR_IDENT: return true;
  case EXPR_UNARY: return expr->op == OP_NOT;
  case EXPR_BINARY: return operator_short_circuits(expr->op);
  default: return false;
  }
}

static void report_bad_condition(Parser *p, Span span) {
  diag_error(p->context, span, "a condition cannot hold this");
  diag_help(p->context, "use names, 'true' and 'false', with '!', '&&', '||' and parentheses");
  p->has_syntax_error = true;
}

static bool check_condition(Parser *p, ExprId root) {
  const WeslTree *tree = p->wesl->tree;
  Range nodes = ast_subtree(p->ast, root);
  ExprId last_path = tree->inline_paths.count ? ARRAY_LAST(&tree->inline_paths).ident : NO_EXPR;
  for (ExprId id = root; id.index >= nodes.first; id.index--) {
    if (is_allowed_in_condition(ast_expr(p->ast, id)) && id.index != last_path.index) continue;
    report_bad_condition(p, ast_expr(p->ast, id)->span);
    return false;
  }
  return true;
}

// Nothing short-circuits, so that a name with no value is an error in every variant.
static bool evaluate_condition(Parser *p, ExprId root) {
  WeslParser *wesl = p->wesl;
  FOR_IDS(ExprId, id, ast_subtree(p->ast, root)) {
    const Expr *expr = ast_expr(p->ast, id);
    bool value;
    if (expr->kind == EXPR_LITERAL) {
      value = expr->literal.i;
    } else if (expr->kind == EXPR_IDENT) {
      value = value_of_condition(p, expr);
    } else if (expr->kind == EXPR_UNARY) {
      value = !ARRAY_POP(&wesl->operands);
    } else {
      bool right = ARRAY_POP(&wesl->operands);
      bool left = ARRAY_POP(&wesl->operands);
      value = expr->op == OP_LOGICAL_AND ? left && right : left || right;
    }
    ARRAY_PUSH(&p->context->scratch, &wesl->operands, value);
  }
  return ARRAY_POP(&wesl->operands);
}

// --- Dropping nodes ------------------------------------------------------------------------------

// Gives each array the count that it had in an earlier copy of the tree.
static void truncate_tree(WeslTree *tree, const WeslTree *earlier) {
  tree->ast.exprs.count = earlier->ast.exprs.count;
  tree->ast.stmts.count = earlier->ast.stmts.count;
  tree->ast.decls.count = earlier->ast.decls.count;
  tree->ast.attrs.count = earlier->ast.attrs.count;
  tree->ast.lists.count = earlier->ast.lists.count;
  tree->ast.directives.count = earlier->ast.directives.count;
  tree->ast.globals.count = earlier->ast.globals.count;
  tree->globals.count = earlier->globals.count;
  tree->paths.count = earlier->paths.count;
  tree->imports.count = earlier->imports.count;
  tree->inline_paths.count = earlier->inline_paths.count;
}

static void drop_node(Parser *p, void (*parse_node)(Parser *)) {
  WeslParser *wesl = p->wesl;
  WeslTree tree = *wesl->tree;
  WeslFile file = wesl->file;
  bool was_removed = p->is_removed;
  p->is_removed = true;
  parse_node(p);
  p->is_removed = was_removed;
  wesl->file = file;
  record_local_names(p, tree.ast.decls.count);
  truncate_tree(wesl->tree, &tree);
}

// --- The attributes ------------------------------------------------------------------------------

// Returns the token after the arguments that start here, if any do. It stays inside the batch.
static Token *skip_attribute_arguments(Token *token) {
  if (token->kind != TOKEN_OPEN_PAREN) return token;
  for (uint32_t depth = 0;; token++) {
    TokenKind kind = token->kind;
    if (kind == TOKEN_END || kind == TOKEN_SEMICOLON || kind == TOKEN_OPEN_BRACE) return token;
    if (kind == TOKEN_OPEN_PAREN) depth++;
    if (kind == TOKEN_CLOSE_PAREN && --depth == 0) return token + 1;
  }
}

// The `@` of the first condition among the attributes that the parser is at, or null.
static Token *find_condition(const Parser *p) {
  Token *token = p->token;
  while (token->kind == TOKEN_AT && token[1].name.index) {
    if (names_condition(token[1].name)) return token;
    token = skip_attribute_arguments(token + 2);
  }
  return NULL;
}

static bool parse_condition_argument(Parser *p) {
  WeslTree tree = *p->wesl->tree;
  expect(p, TOKEN_OPEN_PAREN);
  ExprId root = parse_expression(p);
  accept(p, TOKEN_COMMA);
  expect(p, TOKEN_CLOSE_PAREN);
  bool value = !p->stopped_at && check_condition(p, root) && evaluate_condition(p, root);
  truncate_tree(p->wesl->tree, &tree);
  return value;
}

// "`@if` attribute family". Returns whether the node is kept.
static bool parse_condition(Parser *p, Chain *chain) {
  uint32_t start = p->token->span.start;
  advance(p);
  Word kind = p->token->name.index;
  advance(p);
  if (kind != WORD_if && *chain == CHAIN_NONE) {
    diag_error(p->context, span_from(p, start), "'@%s' has no '@if' before it",
               word_text(kind).data);
    diag_note(p->context, NO_SPAN, "it must come right after something with '@if' or '@elif'");
    p->has_syntax_error = true;
  }
  bool holds = kind == WORD_else || parse_condition_argument(p);
  bool is_decided = kind != WORD_if && *chain == CHAIN_DECIDED;
  if (kind == WORD_else)
    *chain = CHAIN_NONE;
  else
    *chain = is_decided || holds ? CHAIN_DECIDED : CHAIN_OPEN;
  if (at(p, TOKEN_CLOSE_BRACE) || at(p, TOKEN_CLOSE_PAREN) || at(p, TOKEN_END))
    expected(p, "something for the condition to apply to");
  return holds && !is_decided && !p->stopped_at;
}

// Reads the condition, and closes the gap by moving up the attributes that came before it.
static bool take_condition(Parser *p, Token *condition, Chain *chain) {
  Token *first = p->token;
  size_t count_before = (size_t)(condition - first);
  p->token = condition;
  bool is_kept = parse_condition(p, chain);
  if (p->stopped_at) return false;
  p->token -= count_before;
  memmove(p->token, first, count_before * sizeof *first);
  return is_kept;
}

void apply_conditions(Parser *p, Chain *chain, void (*parse_node)(Parser *)) {
  for (Token *condition; (condition = find_condition(p));) {
    if (take_condition(p, condition, chain)) return;
    drop_node(p, parse_node);
  }
  // An empty statement, such as the `;` that many put after a struct, does not end a chain.
  if (!at(p, TOKEN_SEMICOLON)) *chain = CHAIN_NONE;
}
