#include "syntax/ast.h"

const char *operator_text(Operator op) {
  static const char texts[OP_COUNT][3] = {"",   "-",  "!", "~",  "&", "*",  "+",  "-",
                                          "*",  "/",  "%", "&",  "|", "^",  "<<", ">>",
                                          "==", "!=", "<", "<=", ">", ">=", "&&", "||"};
  return texts[op];
}

#define BIT(op) (1U << OP_##op)

enum {
  PRODUCTS = BIT(MULTIPLY) | BIT(DIVIDE) | BIT(REMAINDER),
  SUMS = BIT(ADD) | BIT(SUBTRACT),
  SHIFTS = BIT(SHIFT_LEFT) | BIT(SHIFT_RIGHT),
  COMPARISONS =
      BIT(EQUAL) | BIT(NOT_EQUAL) | BIT(LESS) | BIT(LESS_EQUAL) | BIT(GREATER) | BIT(GREATER_EQUAL),
  LOGICAL = BIT(LOGICAL_AND) | BIT(LOGICAL_OR),
};

bool operator_allows_right(Operator outer, Operator inner) {
  uint32_t bit = 1U << outer, tighter = 0;
  if (bit & (SUMS | COMPARISONS | LOGICAL)) tighter |= PRODUCTS;
  if (bit & (COMPARISONS | LOGICAL)) tighter |= SUMS | SHIFTS;
  if (bit & LOGICAL) tighter |= COMPARISONS;
  return tighter >> inner & 1;
}

bool operator_allows_left(Operator outer, Operator inner) {
  uint32_t both = 1U << outer | 1U << inner;
  if (outer == inner) return !(both & (SHIFTS | COMPARISONS));
  return !(both & ~PRODUCTS) || !(both & ~SUMS) || operator_allows_right(outer, inner);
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
