// Builds nodes, and keeps their guesses and the function's cost up to date.

#include <assert.h>

#include "generator/generator.h"

// --- Symbols -------------------------------------------------------------------------------------

Symbol *new_symbol(Generator *g, SymbolKind kind, const char *prefix, const Type *type) {
  Pool *pool = &g->program->pool;
  Symbol *symbol = pool_array(pool, 1, sizeof *symbol);
  *symbol = (Symbol){.kind = kind, .id = g->program->symbol_count++, .type = type, .root = symbol};
  symbol->name = pool_adopt(pool, new_text("%s%u", prefix, symbol->id));
  symbol->is_writable = kind == SYMBOL_VARIABLE;
  for (int turn = 0; turn < TURNS; turn++) symbol->guess.in_turn[turn] = choose_word(g, U32);
  return symbol;
}

void make_visible(Generator *g, const Symbol *symbol) {
  assert(g->scope.visible_count < MAX_VISIBLE);
  g->visible[g->scope.visible_count++] = symbol;
}

// --- Expressions ---------------------------------------------------------------------------------

Expr *new_expr(Generator *g, ExprKind kind, const Type *type) {
  Expr *expr = pool_array(&g->program->pool, 1, sizeof *expr);
  expr->kind = kind;
  expr->type = type;
  if (kind != EXPR_LITERAL) g->function->cost++;
  return expr;
}

void add_argument(Expr *expr, const Expr *argument) {
  if (!expr->arg_count) expr->guess = argument->guess;
  expr->args[expr->arg_count++] = argument;
}

const Expr *literal(Generator *g, const Type *type, Value value) {
  Expr *expr = new_expr(g, EXPR_LITERAL, type);
  expr->value = value;
  for (int turn = 0; turn < TURNS; turn++) expr->guess.in_turn[turn] = value.words[0];
  return expr;
}

const Expr *number(Generator *g, const Type *type, double value) {
  Value words = {0};
  for (uint32_t i = 0; i < type->scalar_count; i++)
    words.words[i] =
        is_float(type->scalar) ? float_to_word((float)value) : (uint32_t)(int64_t)value;
  return literal(g, type, words);
}

const Expr *name(Generator *g, const Symbol *symbol) {
  Expr *expr = new_expr(g, EXPR_NAME, symbol->type);
  expr->symbol = symbol;
  expr->guess = symbol->guess;
  g->function->globals_used |= symbol->global_bit;
  return expr;
}

static Expr *extend_path(Generator *g, ExprKind kind, const Type *type, const Expr *base) {
  Expr *expr = new_expr(g, kind, type);
  expr->symbol = base->symbol;
  add_argument(expr, base);
  return expr;
}

Expr *member(Generator *g, const Expr *base, uint32_t part) {
  Expr *expr = extend_path(g, EXPR_MEMBER, part_type(base->type, part), base);
  expr->parts[0] = part;
  return expr;
}

const Expr *element(Generator *g, const Expr *base, const Expr *index) {
  Expr *expr = extend_path(g, EXPR_INDEX, base->type->element, base);
  add_argument(expr, index);
  return expr;
}

const Expr *address(Generator *g, const Expr *reference) {
  return extend_path(g, EXPR_ADDRESS, reference->type, reference);
}

const Expr *splat(Generator *g, const Type *type, const Expr *scalar) {
  if (type == scalar->type) return scalar;
  Expr *expr = new_expr(g, EXPR_CONSTRUCT, type);
  add_argument(expr, scalar);
  return expr;
}

const Expr *operation(Generator *g, Op op, const Type *result, const Expr *const operands[4]) {
  Expr *expr = new_expr(g, EXPR_OPERATION, result);
  expr->op = op;
  for (int i = 0; i < 4 && operands[i]; i++) add_argument(expr, operands[i]);
  for (int turn = 0; result && turn < TURNS; turn++) {
    uint32_t words[4] = {0};
    for (uint32_t i = 0; i < expr->arg_count; i++) words[i] = operands[i]->guess.in_turn[turn];
    expr->guess.in_turn[turn] =
        apply_to_scalars(op, operands[0]->type->scalar, result->scalar, words, &(Needs){0});
  }
  return expr;
}

const Expr *unary(Generator *g, Op op, const Expr *operand) {
  return operation(g, op, operand->type, (const Expr *[4]){operand});
}

const Expr *binary(Generator *g, Op op, const Expr *left, const Expr *right) {
  const Type *result = left->type->kind == TYPE_SCALAR ? right->type : left->type;
  if (op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT) result = left->type;
  return operation(g, op, result, (const Expr *[4]){left, right});
}

const Expr *with_number(Generator *g, Op op, const Expr *left, double right) {
  bool is_shift = op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT;
  const Type *type = is_shift ? with_scalar(g, left->type, U32) : left->type;
  return binary(g, op, left, number(g, type, right));
}

const Expr *clamp(Generator *g, const Expr *operand, double low, double high) {
  const Expr *operands[4] = {operand, number(g, operand->type, low)};
  operands[2] = number(g, operand->type, high);
  return operation(g, OP_CLAMP, operand->type, operands);
}

const Type *with_scalar(Generator *g, const Type *type, Scalar scalar) {
  return vector_type(g->types, scalar, type->scalar_count);
}

const Expr *compare(Generator *g, Op op, const Expr *left, const Expr *right) {
  return operation(g, op, with_scalar(g, left->type, BOOL), (const Expr *[4]){left, right});
}

const Expr *convert(Generator *g, Scalar to, const Expr *operand) {
  if (operand->type->scalar == to) return operand;
  return operation(g, OP_CONVERT, with_scalar(g, operand->type, to), (const Expr *[4]){operand});
}

const Expr *bitcast(Generator *g, Scalar to, const Expr *operand) {
  return operation(g, OP_BITCAST, with_scalar(g, operand->type, to), (const Expr *[4]){operand});
}

// --- Statements ----------------------------------------------------------------------------------

Stmt *new_stmt(Generator *g, Stmt stmt) {
  Stmt *made = pool_array(&g->program->pool, 1, sizeof *made);
  *made = stmt;
  return made;
}

Stmt *append(Generator *g, Stmt stmt) {
  Block *block = &g->scope.block;
  Stmt *made = new_stmt(g, stmt);
  *(block->last ? &block->last->next : &block->first) = made;
  block->last = made;
  return made;
}

Symbol *declare(Generator *g, SymbolKind kind, const Type *type, const Expr *value) {
  static const char *const prefixes[] = {
      [SYMBOL_VARIABLE] = "v", [SYMBOL_VALUE] = "k", [SYMBOL_POINTER] = "p"};
  Symbol *symbol = new_symbol(g, kind, prefixes[kind], type);
  if (value) symbol->guess = value->guess;
  append(g, (Stmt){STMT_DECLARE, .symbol = symbol, .value = value});
  return symbol;
}

void note(Generator *g, const Expr *value) {
  g->function->cost += 2 * value->type->scalar_count;
  append(g, (Stmt){STMT_NOTE, .value = value});
}

Scope open_block(Generator *g) {
  Scope outer = g->scope;
  g->scope.block = (Block){0};
  g->scope.depth++;
  return outer;
}

Stmt *close_block(Generator *g, Scope outer) {
  Stmt *first = g->scope.block.first;
  g->scope = outer;
  return first;
}
