// The types of unary and binary operators: "Logical Expressions", "Arithmetic Expressions",
// "Comparison Expressions" and "Bit Expressions". Both operands are converted to one scalar type,
// except that a shift's count is always u32.

#include <inttypes.h>

#include "resolver/builtin/fold.h"
#include "resolver/habits.h"

// The operand shapes that an operator takes, beyond two scalars or two like vectors.
enum { WITH_SCALAR = 1 << 0, TWO_MATRICES = 1 << 1, LINEAR_ALGEBRA = 1 << 2 };

static const struct {
  uint8_t accepts, shapes;
} operators[OP_COUNT] = {
    [OP_NEGATE] = {ANY_SIGNED},
    [OP_NOT] = {ONLY_BOOL},
    [OP_COMPLEMENT] = {ANY_INTEGER},
    [OP_ADD] = {ANY_NUMBER, WITH_SCALAR | TWO_MATRICES},
    [OP_SUBTRACT] = {ANY_NUMBER, WITH_SCALAR | TWO_MATRICES},
    [OP_MULTIPLY] = {ANY_NUMBER, WITH_SCALAR | LINEAR_ALGEBRA},
    [OP_DIVIDE] = {ANY_NUMBER, WITH_SCALAR},
    [OP_REMAINDER] = {ANY_NUMBER, WITH_SCALAR},
    [OP_AND] = {ANY_INTEGER | ONLY_BOOL},
    [OP_OR] = {ANY_INTEGER | ONLY_BOOL},
    [OP_XOR] = {ANY_INTEGER},
    [OP_SHIFT_LEFT] = {ANY_INTEGER},
    [OP_SHIFT_RIGHT] = {ANY_INTEGER},
    [OP_EQUAL] = {ANY_SCALAR},
    [OP_NOT_EQUAL] = {ANY_SCALAR},
    [OP_LESS] = {ANY_NUMBER},
    [OP_LESS_EQUAL] = {ANY_NUMBER},
    [OP_GREATER] = {ANY_NUMBER},
    [OP_GREATER_EQUAL] = {ANY_NUMBER},
};

void resolve_unary_operator(Resolver *r, ExprId id) {
  const Expr *expr = ast_expr(r->ast, id);
  const ExprInfo *operand = info_of(r, expr->operand);
  const Type *type = type_of(r, expr->operand);
  if (!type_is_scalar_or_vector(type) || !scalar_is_in(type->scalar, operators[expr->op].accepts)) {
    diag_error(r->context, expr->span, "'%s' cannot be applied to '%s'", operator_text(expr->op),
               type_name(r, operand->type));
    if (expr->op == OP_NOT && type->width) diag_help(r->context, "compare it with zero instead");
    return;
  }
  ExprInfo result = {.type = operand->type, .category = IS_VALUE, .phase = operand->phase};
  if (known_value(r, expr->operand).index) {
    Fold f = {r, expr->span, type->scalar, operator_text(expr->op)};
    Value value = value_get(r->values, operand->value);
    Scalar scalars[4];
    for (uint32_t i = 0; i < value.count; i++)
      scalars[i] = fold_unary(&f, expr->op, value.scalars[i]);
    result.value = fold_result(&f, result.type, scalars);
    if (f.has_failed) return;
  }
  *info_of(r, id) = result;
}

// --- Binary operators ----------------------------------------------------------------------------

// "Arithmetic Expressions": a product in which a matrix takes part.
static TypeId product_type(ScalarKind scalar, const Type *left, const Type *right) {
  if (right->kind == TYPE_SCALAR) return matrix_type(scalar, left->columns, left->width);
  if (left->kind == TYPE_SCALAR) return matrix_type(scalar, right->columns, right->width);
  if (left->count != right->width) return NO_TYPE;
  if (left->kind == TYPE_VECTOR) return vector_type(scalar, right->columns);
  if (right->kind == TYPE_VECTOR) return vector_type(scalar, left->width);
  return matrix_type(scalar, right->columns, left->width);
}

// NO_TYPE if the shapes don't go together.
static TypeId binary_type(Operator op, ScalarKind scalar, const Type *left, const Type *right) {
  uint32_t shapes = operators[op].shapes;
  if (!left->width || !right->width) return NO_TYPE;
  if (left->columns || right->columns) {
    if (shapes & LINEAR_ALGEBRA) return product_type(scalar, left, right);
    bool is_alike = left->columns == right->columns && left->width == right->width;
    return shapes & TWO_MATRICES && is_alike ? matrix_type(scalar, left->columns, left->width)
                                             : NO_TYPE;
  }
  bool splats_scalar = shapes & WITH_SCALAR && MIN(left->width, right->width) == 1;
  if (left->width != right->width && !splats_scalar) return NO_TYPE;
  return vector_type(operator_is_comparison(op) ? SCALAR_BOOL : scalar,
                     MAX(left->width, right->width));
}

static void report_operands(Resolver *r, Operator op, ExprId left, ExprId right, Span span) {
  const Type *a = type_of(r, left), *b = type_of(r, right);
  diag_error(r->context, span, "'%s' cannot be applied to '%s' and '%s'", operator_text(op),
             type_name(r, info_of(r, left)->type), type_name(r, info_of(r, right)->type));
  if (explain_operands(r, op, left, right) || !a->width || !b->width || b->columns) return;
  if (operator_is_shift(op)) {
    if (scalar_is_integer(a->scalar))
      suggest_conversion(r, right, vector_type(SCALAR_U32, a->width));
  } else if (scalar_join(a->scalar, b->scalar) == SCALAR_KIND_COUNT) {
    // Converting the integer loses less.
    bool converts_left =
        scalar_is_float(b->scalar) && b->scalar > a->scalar; // By number.h's order.
    if (converts_left)
      suggest_conversion(r, left, vector_type(scalar_concrete(b->scalar), a->width));
    else
      suggest_conversion(r, right, vector_type(scalar_concrete(a->scalar), b->width));
  } else if (b->kind == TYPE_SCALAR && a->kind == TYPE_VECTOR) {
    suggest_conversion(r, right, info_of(r, left)->type);
  }
}

// "Arithmetic Expressions" and "Bit Expressions". One constant operand is enough for these errors.
static bool check_right_operand(Resolver *r, Operator op, ScalarKind scalar, ExprId right) {
  bool divides = operator_is_division(op) && scalar_is_integer(scalar);
  bool shifts_32_bits = operator_is_shift(op) && scalar != SCALAR_ABSTRACT_INT;
  if (!divides && !shifts_32_bits) return true;
  Value value = value_get(r->values, known_value(r, right));
  for (uint32_t i = 0; i < value.count; i++) {
    int64_t operand = value.scalars[i].i;
    if (divides ? operand != 0 : operand < 32) continue;
    if (divides)
      diag_error(r->context, span_of(r, right), "this divides by zero");
    else
      diag_error(r->context, span_of(r, right), "cannot shift 32 bits by %" PRId64, operand);
    return false;
  }
  return true;
}

static ValueId fold_operator(Fold *f, Operator op, ExprId left, ExprId right, TypeId type) {
  Resolver *r = f->r;
  const Type *a = type_of(r, left), *b = type_of(r, right);
  Value x = value_get(r->values, info_of(r, left)->value);
  Value y = value_get(r->values, info_of(r, right)->value);
  Scalar scalars[MAX_SCALARS];
  bool has_matrix = a->columns || b->columns;
  bool has_scalar = x.count == 1 || y.count == 1;
  if (op == OP_MULTIPLY && has_matrix && !has_scalar) {
    // A vector is one row on the left, and one column on the right.
    uint32_t rows = a->columns ? a->width : 1;
    uint32_t columns = MAX(b->columns, 1U);
    for (uint32_t i = 0; i < rows * columns; i++) {
      const Scalar *row = x.scalars + i % rows;
      const Scalar *column = y.scalars + i / rows * b->width;
      scalars[i] = fold_dot(f, row, rows, column, b->width);
    }
  } else {
    for (uint32_t i = 0; i < MAX(x.count, y.count); i++)
      scalars[i] = fold_binary(f, op, value_component(x, i), value_component(y, i));
  }
  return fold_result(f, type, scalars);
}

static bool convert_scalars(Resolver *r, ExprId id, const Type *type, ScalarKind scalar) {
  return type->scalar == scalar ||
         convert_expr(r, id, type_with_scalar(r->types, info_of(r, id)->type, scalar));
}

OUT_OF_LINE static void resolve_any_operands(Resolver *r, Operator op, ExprId left, ExprId right,
                                             Span span, ExprInfo *result) {
  const Type *a = type_of(r, left), *b = type_of(r, right);
  Phase phase = MAX(info_of(r, left)->phase, info_of(r, right)->phase);
  ScalarKind scalar = a->scalar == b->scalar || operator_is_shift(op)
                          ? a->scalar
                          : scalar_join(a->scalar, b->scalar);
  scalar = choose_scalar(scalar, operators[op].accepts, phase);
  if (operator_is_shift(op) && scalar_conversion_rank(b->scalar, SCALAR_U32) < 0)
    scalar = SCALAR_KIND_COUNT;
  TypeId type = scalar == SCALAR_KIND_COUNT ? NO_TYPE : binary_type(op, scalar, a, b);
  if (!type.index) {
    report_operands(r, op, left, right, span);
    return;
  }
  if (!convert_scalars(r, left, a, scalar) ||
      !convert_scalars(r, right, b, operator_is_shift(op) ? SCALAR_U32 : scalar) ||
      !check_right_operand(r, op, scalar, right))
    return;

  ValueId value = NO_VALUE;
  if (phase == PHASE_CONST && is_evaluating(r)) {
    value = fold_operator(&(Fold){r, span, scalar, operator_text(op)}, op, left, right, type);
    if (!value.index) return;
  }
  *result = (ExprInfo){.type = type, .value = value, .category = IS_VALUE, .phase = (uint8_t)phase};
}

// Most operators combine two like scalars or vectors at run time, and have nothing to check.
static bool is_plain_arithmetic(const Resolver *r, Operator op, ExprId left, ExprId right) {
  const ExprInfo *a = info_of(r, left), *b = info_of(r, right);
  const Type *type = type_of(r, left);
  return same_type(a->type, b->type) && MAX(a->phase, b->phase) == PHASE_RUNTIME &&
         (ADDITIVE_OPERATORS | 1 << OP_MULTIPLY) >> op & 1 && type_is_scalar_or_vector(type) &&
         scalar_is_in(type->scalar, CONCRETE_NUMBER);
}

void resolve_binary_operator(Resolver *r, Operator op, ExprId left, ExprId right, Span span,
                             ExprInfo *result) {
  if (is_plain_arithmetic(r, op, left, right))
    *result = (ExprInfo){info_of(r, left)->type, .category = IS_VALUE, .phase = PHASE_RUNTIME};
  else
    resolve_any_operands(r, op, left, right, span, result);
}
