// "Constructor Built-in Functions", conversions included. Each function returns the type that is
// made, having converted the arguments, or else NO_TYPE after an error.

#include "resolver/builtin/fold.h"
#include "resolver/habits.h"

typedef struct {
  ExprList args;
  Span span;
  ExprId callee;
} Construction;

static const char *target_name(const Resolver *r, const Construction *c) {
  const ExprInfo *callee = info_of(r, c->callee);
  if (callee->category == IS_TYPE) return type_name(r, callee->type);
  return word_text(ast_expr(r->ast, c->callee)->ident.name.index).data;
}

static TypeId report_arguments(Resolver *r, const Construction *c) {
  diag_error(r->context, c->span, "cannot make '%s' from %s", target_name(r, c),
             show_argument_types(r, c->args));
  return NO_TYPE;
}

// --- Scalars, vectors and matrices ---------------------------------------------------------------

// Whether the arguments have the shapes of a splat, or of all the components or columns.
static bool fills_shape(const Resolver *r, ExprList args, const Type *shape) {
  uint32_t total = 0;
  FOR_EACH(const ExprId, arg, &args) {
    const Type *type = type_of(r, *arg);
    if (!type_is_scalar_or_vector(type)) return false;
    uint32_t matrix_part_width = args.count == shape->columns ? shape->width : 1;
    if (shape->columns && type->width != matrix_part_width) return false;
    total += type->width;
  }
  bool is_splat = total == 1 && !shape->columns;
  return is_splat || total == shape->width * MAX(shape->columns, 1U);
}

static TypeId report_shape(Resolver *r, const Construction *c, const Type *shape) {
  report_arguments(r, c);
  if (shape->kind == TYPE_VECTOR)
    diag_note(r->context, NO_SPAN, "it takes one scalar, or %u components in all", shape->width);
  if (shape->kind == TYPE_MATRIX)
    diag_note(r->context, NO_SPAN, "it takes %u columns of %u components, or %u scalars",
              shape->columns, shape->width, shape->columns * shape->width);
  explain_construction(r, shape, c->args);
  return NO_TYPE;
}

static bool is_conversion(const Resolver *r, ExprList args, const Type *shape) {
  const Type *from = type_of(r, args.items[0]);
  return args.count == 1 && from->width == shape->width && from->columns == shape->columns;
}

// "Value Constructor Built-in Functions".
static TypeId make_numeric(Resolver *r, const Construction *c, TypeId id) {
  const Type *type = module_type(r->module, id);
  if (is_conversion(r, c->args, type)) return id;
  if (!fills_shape(r, c->args, type)) return report_shape(r, c, type);
  FOR_EACH(const ExprId, arg, &c->args) {
    TypeId wanted = vector_type(type->scalar, type_of(r, *arg)->width);
    if (scalar_conversion_rank(type_of(r, *arg)->scalar, type->scalar) < 0) {
      report_arguments(r, c);
      diag_note(r->context, span_of(r, *arg), "argument %u should be '%s'",
                (uint32_t)(arg - c->args.items) + 1, type_name(r, wanted));
      suggest_conversion(r, *arg, wanted);
      return NO_TYPE;
    }
    if (!convert_expr(r, *arg, wanted)) return NO_TYPE;
  }
  return id;
}

// The scalar to which the most arguments convert, from the first on.
static ScalarKind common_scalar(const Resolver *r, ExprList args) {
  ScalarKind scalar = args.count ? type_of(r, args.items[0])->scalar : SCALAR_ABSTRACT_INT;
  FOR_EACH(const ExprId, arg, &args) {
    ScalarKind joined = scalar_join(scalar, type_of(r, *arg)->scalar);
    if (joined != SCALAR_KIND_COUNT) scalar = joined;
  }
  return scalar;
}

// For `vec3(...)` and the like, whose scalar type comes from the arguments.
static TypeId infer_numeric(Resolver *r, const Construction *c, NumericShape shape) {
  ScalarKind scalar = common_scalar(r, c->args);
  if (!shape.columns) {
    TypeId type = numeric_shape_type(shape, scalar);
    return c->args.count ? make_numeric(r, c, type) : type;
  }
  scalar = choose_scalar(scalar, ANY_FLOAT, PHASE_CONST);
  if (scalar == SCALAR_KIND_COUNT || c->args.count == 0) return report_arguments(r, c);
  return make_numeric(r, c, numeric_shape_type(shape, scalar));
}

static ValueId fold_numeric(Resolver *r, const Construction *c, TypeId id) {
  const Type *type = module_type(r->module, id);
  if (is_conversion(r, c->args, type))
    return convert_value(r, info_of(r, c->args.items[0])->value, id, c->span);
  Scalar scalars[MAX_SCALARS];
  uint32_t count = 0;
  FOR_EACH(const ExprId, arg, &c->args) {
    Value value = value_get(r->values, info_of(r, *arg)->value);
    for (uint32_t i = 0; i < value.count; i++) scalars[count++] = value.scalars[i];
  }
  for (; count < type->width; count++) scalars[count] = scalars[0];
  return value_of_scalars(r->values, id, scalars);
}

// --- Arrays and structs --------------------------------------------------------------------------

// "Value Constructor Built-in Functions": an argument for each element or member.
static TypeId make_aggregate(Resolver *r, const Construction *c, TypeId id) {
  const Type *type = module_type(r->module, id);
  if (c->args.count != type->count) {
    diag_error(r->context, c->span, "'%s' takes %u argument%s or none, but is given %u",
               type_name(r, id), type->count, plural(type->count), c->args.count);
    return NO_TYPE;
  }
  for (uint32_t i = 0; i < type->count; i++) {
    if (expect_type(r, c->args.items[i], type_part(type, i),
                    type->members ? "this member" : "an element"))
      continue;
    if (type->members)
      diag_note(r->context, ast_decl(r->ast, type->members[i].decl)->span,
                "the member is declared here");
    return NO_TYPE;
  }
  return id;
}

static TypeId infer_array(Resolver *r, const Construction *c) {
  if (c->args.count == 0) return report_arguments(r, c);
  ExprId widest = c->args.items[0]; // The one to whose type all the others convert, if any is.
  FOR_EACH(const ExprId, arg, &c->args)
    if (expr_conversion_rank(r, widest, info_of(r, *arg)->type) > 0) widest = *arg;
  TypeId element = info_of(r, widest)->type;
  TypeId type = checked_array_type(r, element, (Count){.constant = c->args.count}, c->span);
  return type.index ? make_aggregate(r, c, type) : NO_TYPE;
}

static ValueId fold_aggregate(Resolver *r, const Construction *c, TypeId type) {
  Arena *scratch = &r->context->scratch;
  ValueId *parts = arena_array(scratch, c->args.count, sizeof *parts);
  for (uint32_t i = 0; i < c->args.count; i++) parts[i] = info_of(r, c->args.items[i])->value;
  ValueId value = value_of_parts(r->values, type, parts, c->args.count);
  arena_release(scratch, parts, c->args.count * sizeof *parts);
  return value;
}

// --- Any type ------------------------------------------------------------------------------------

// With no argument, "Zero Value Built-in Functions".
static TypeId make_type(Resolver *r, const Construction *c) {
  const ExprInfo *callee = info_of(r, c->callee);
  if (callee->category == IS_GENERATOR) {
    Word name = ast_expr(r->ast, c->callee)->ident.name.index;
    NumericShape shape = numeric_shape_named(name);
    if (shape.width) return infer_numeric(r, c, shape);
    if (name == WORD_array) return infer_array(r, c);
  }
  const Type *type = module_type(r->module, callee->type);
  if (!(type->flags & TYPE_IS_CONSTRUCTIBLE)) {
    diag_error(r->context, c->span, "'%s' has no constructor", target_name(r, c));
    return NO_TYPE;
  }
  if (c->args.count == 0) return callee->type;
  return type->width ? make_numeric(r, c, callee->type) : make_aggregate(r, c, callee->type);
}

static ValueId fold_construction(Resolver *r, const Construction *c, TypeId type) {
  if (c->args.count == 0) return value_zero(r->values, type);
  return module_type(r->module, type)->width ? fold_numeric(r, c, type)
                                             : fold_aggregate(r, c, type);
}

void resolve_constructor(Resolver *r, ExprId call) {
  const Expr *expr = ast_expr(r->ast, call);
  Construction c = {
      .args = ast_args(r->ast, call), .span = expr->span, .callee = expr->apply.callee};
  if (c.args.count > MAX_CONSTRUCTOR_ARGUMENTS)
    context_exceed_fixed(r->context, "constructor argument", MAX_CONSTRUCTOR_ARGUMENTS, c.span);
  TypeId type = make_type(r, &c);
  if (!type.index) return;
  Phase phase = latest_phase(r, c.args);
  ValueId value = {0};
  if (phase == PHASE_CONST && is_evaluating(r)) {
    value = fold_construction(r, &c, type);
    if (!value.index) return;
  }
  *info_of(r, call) = (ExprInfo){type, value, .category = IS_VALUE, .phase = (uint8_t)phase};
}
