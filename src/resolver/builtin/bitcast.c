// "Bit Reinterpretation Built-in Functions": `bitcast<T>(e)`, for any two concrete numeric scalars
// or vectors of one size. Its overloads depend on T, so it has no rows in the table.

#include "resolver/builtin/fold.h"

static bool is_castable(const Type *type) {
  return type_is_scalar_or_vector(type) && type->scalar != SCALAR_BOOL;
}

// What the argument is, or converts to, that has the result's size. NO_TYPE if nothing has.
static TypeId source_type(const Type *from, const Type *to) {
  if (!is_castable(from) || !is_castable(to)) return NO_TYPE;
  if (from->scalar == SCALAR_ABSTRACT_INT && to->scalar == SCALAR_U32 && from->width == to->width)
    return vector_type(SCALAR_U32, from->width);
  uint32_t set = 0;
  if (to->size == 4U * from->width) set = ANY_32_BITS;
  if (to->size == 2U * from->width) set = 1 << SCALAR_F16;
  ScalarKind scalar = choose_scalar(from->scalar, set, PHASE_RUNTIME);
  return scalar == SCALAR_KIND_COUNT ? NO_TYPE : vector_type(scalar, from->width);
}

static ValueId fold_bitcast(Resolver *r, ExprId call, ExprId arg, TypeId type) {
  ScalarKind from = type_of(r, arg)->scalar;
  Value value = value_get(r->values, info_of(r, arg)->value);
  uint32_t words[4] = {0};
  for (uint32_t i = 0; i < value.count; i++) {
    Scalar scalar = value.scalars[i];
    if (from == SCALAR_F16)
      words[i / 2] |= (uint32_t)f16_to_bits(scalar.f) << i % 2 * 16;
    else
      words[i] = from == SCALAR_F32 ? f32_to_bits(scalar.f) : (uint32_t)scalar.i;
  }

  const Type *to = module_type(r->module, type);
  Fold f = {r, span_of(r, call), to->scalar, "bitcast"};
  Scalar scalars[4];
  for (uint32_t i = 0; i < to->width; i++) {
    if (to->scalar == SCALAR_F16)
      scalars[i].f = fold_round(&f, f16_from_bits((uint16_t)(words[i / 2] >> i % 2 * 16)));
    else if (to->scalar == SCALAR_F32)
      scalars[i].f = fold_round(&f, f32_from_bits(words[i]));
    else
      scalars[i] = wrap_integer(to->scalar, words[i]);
  }
  return fold_result(&f, type, scalars);
}

void resolve_bitcast(Resolver *r, ExprId call) {
  TypeId type = info_of(r, ast_expr(r->ast, call)->apply.callee)->type;
  ExprList args = ast_args(r->ast, call);
  TypeId source = args.count == 1
                      ? source_type(type_of(r, args.items[0]), module_type(r->module, type))
                      : NO_TYPE;
  if (!source.index) {
    diag_error(r->context, span_of(r, call), "no overload of 'bitcast<%s>' takes %s",
               type_name(r, type), show_argument_types(r, args));
    diag_note(r->context, NO_SPAN,
              "both types must be numeric scalars or vectors, of the same size");
    return;
  }
  ExprId arg = args.items[0];
  bool is_abstract_int = type_of(r, arg)->scalar == SCALAR_ABSTRACT_INT;
  if (!convert_expr(r, arg, source)) {
    if (is_abstract_int && type_of(r, arg)->scalar == SCALAR_U32)
      diag_help(r->context, "with no suffix it is taken as 'u32'; give a negative number the "
                            "suffix 'i', as in 'bitcast<u32>(-1i)'");
    return;
  }
  ExprInfo result = {.type = type, .category = IS_VALUE, .phase = info_of(r, arg)->phase};
  if (known_value(r, arg).index) {
    result.value = fold_bitcast(r, call, arg, type);
    if (!result.value.index) return;
  }
  *info_of(r, call) = result;
}
