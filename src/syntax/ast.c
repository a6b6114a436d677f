// Operators' spellings and precedence, and the few ways to add to a tree that are not a plain push.

#include "syntax/ast.h"

const char *operator_text(Operator op) {
  static const char texts[OP_COUNT][3] = {
      [OP_NEGATE] = "-",       [OP_NOT] = "!",         [OP_COMPLEMENT] = "~",
      [OP_ADDRESS_OF] = "&",   [OP_DEREFERENCE] = "*", [OP_ADD] = "+",
      [OP_SUBTRACT] = "-",     [OP_MULTIPLY] = "*",    [OP_DIVIDE] = "/",
      [OP_REMAINDER] = "%",    [OP_AND] = "&",         [OP_OR] = "|",
      [OP_XOR] = "^",          [OP_SHIFT_LEFT] = "<<", [OP_SHIFT_RIGHT] = ">>",
      [OP_EQUAL] = "==",       [OP_NOT_EQUAL] = "!=",  [OP_LESS] = "<",
      [OP_LESS_EQUAL] = "<=",  [OP_GREATER] = ">",     [OP_GREATER_EQUAL] = ">=",
      [OP_LOGICAL_AND] = "&&", [OP_LOGICAL_OR] = "||",
  };
  return texts[op];
}

// "Operator Precedence and Associativity": the inner operator must bind tighter.
bool operator_allows_right(Operator outer, Operator inner) {
  enum {
    ARITHMETIC = MULTIPLICATIVE_OPERATORS | ADDITIVE_OPERATORS | SHIFT_OPERATORS,
  };
  static const uint32_t tighter[OP_COUNT] = {
      [OP_ADD] = MULTIPLICATIVE_OPERATORS,
      [OP_SUBTRACT] = MULTIPLICATIVE_OPERATORS,
      [OP_EQUAL] = ARITHMETIC,
      [OP_NOT_EQUAL] = ARITHMETIC,
      [OP_LESS] = ARITHMETIC,
      [OP_LESS_EQUAL] = ARITHMETIC,
      [OP_GREATER] = ARITHMETIC,
      [OP_GREATER_EQUAL] = ARITHMETIC,
      [OP_LOGICAL_AND] = ARITHMETIC | RELATIONAL_OPERATORS,
      [OP_LOGICAL_OR] = ARITHMETIC | RELATIONAL_OPERATORS,
  };
  return tighter[outer] >> inner & 1;
}

// On the left, the two may also associate.
bool operator_allows_left(Operator outer, Operator inner) {
  if (outer == inner) return !operator_is_shift(outer) && !operator_is_comparison(outer);
  uint32_t both = 1U << outer | 1U << inner;
  bool are_multiplicative = !(both & ~MULTIPLICATIVE_OPERATORS);
  bool are_additive = !(both & ~ADDITIVE_OPERATORS);
  return are_multiplicative || are_additive || operator_allows_right(outer, inner);
}

static const uint16_t severity_words[] = {[SEVERITY_ERROR] = WORD_error,
                                          [SEVERITY_WARNING] = WORD_warning,
                                          [SEVERITY_INFO] = WORD_info,
                                          [SEVERITY_OFF] = WORD_off};

Word severity_word(Severity severity) { return severity_words[severity]; }

Severity severity_named(Word word) {
  for (uint32_t severity = 0; severity < COUNT_OF(severity_words); severity++)
    if (severity_words[severity] == word) return (Severity)severity;
  return SEVERITY_ERROR;
}

void ast_init(Ast *ast, Arena *arena, uint32_t expected_exprs) {
  *ast = (Ast){.arena = arena};
  ARRAY_RESERVE(arena, &ast->exprs, expected_exprs + 1);
  ARRAY_RESERVE(arena, &ast->lists, expected_exprs / 3 + 1);
  ARRAY_RESERVE(arena, &ast->stmts, expected_exprs / 6 + 1);
  ARRAY_RESERVE(arena, &ast->decls, expected_exprs / 8 + 1);
  ARRAY_PUSH(arena, &ast->exprs, (Expr){0});
  ARRAY_PUSH(arena, &ast->lists, NO_EXPR);
  ARRAY_PUSH(arena, &ast->stmts, (Stmt){0});
  ARRAY_PUSH(arena, &ast->decls, (Decl){0});
  ARRAY_PUSH(arena, &ast->attrs, (Attr){0});
}

void ast_trim(Ast *ast) {
  ARRAY_TRIM(ast->arena, &ast->exprs);
  ARRAY_TRIM(ast->arena, &ast->lists);
  ARRAY_TRIM(ast->arena, &ast->stmts);
  ARRAY_TRIM(ast->arena, &ast->decls);
}

ListId ast_add_list(Ast *ast, const ExprId *items, uint32_t count) {
  if (count == 0) return NO_LIST;
  ARRAY_RESERVE(ast->arena, &ast->lists, count + 1);
  ListId id = {ast->lists.count};
  ExprId *slots = &ast->lists.items[id.index];
  slots[0].index = count;
  for (uint32_t i = 0; i < count; i++) slots[i + 1] = items[i];
  ast->lists.count += count + 1;
  return id;
}

const Attr *ast_find_attr(const Ast *ast, AttrId list, Word kind) {
  for (AttrId id = list; id.index; id = ast_attr(ast, id)->next)
    if (ast_attr(ast, id)->kind == kind) return ast_attr(ast, id);
  return NULL;
}
