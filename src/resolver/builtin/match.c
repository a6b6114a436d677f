// "Overload Resolution": tries one row of the table on a call. It infers T and N, and from them the
// type of each parameter, to which the argument must then convert. Nothing here reports an error.

#include "resolver/builtin/patterns.h"

Phase latest_phase(const Resolver *r, ExprList args) {
  uint8_t phase = PHASE_CONST;
  for (uint32_t i = 0; i < args.count; i++) phase = MAX(phase, info_of(r, args.items[i])->phase);
  return phase;
}

static TypeId index_type(ScalarKind given, uint32_t width) {
  return vector_type(given == SCALAR_U32 ? SCALAR_U32 : SCALAR_I32, width);
}

// --- Texture functions ---------------------------------------------------------------------------

static bool has_role(const Overload *overload, Role role) {
  return memchr(overload->params, (int)role, sizeof overload->params);
}

bool takes_texture(const Overload *overload, Builtin builtin, const Type *texture) {
  if (texture->kind != TYPE_TEXTURE) return false;
  if (!(overload->accepts & TEXTURE_BIT(texture->texture, texture->dim))) return false;
  if (overload->accepts & NEEDS_F32 && texture->scalar != SCALAR_F32) return false;
  // Vulkan has no sparse image of one dimension.
  if (builtin.flags & BUILTIN_SPARSE &&
      (texture->dim == DIM_1D || texture->texture == TEXTURE_EXTERNAL))
    return false;
  if (builtin.flags & BUILTIN_READS) return texture->access != ACCESS_WRITE;
  return !(builtin.flags & BUILTIN_WRITES) || texture->access != ACCESS_READ;
}

// "Texture Built-in Functions".
TypeId role_type(const Overload *overload, Role role, const Type *texture, ScalarKind given) {
  uint32_t width = dim_coordinate_count(texture->dim);
  switch (role) {
  case ROLE_SAMPLER:
    return (TypeId){has_role(overload, ROLE_DEPTH_REF) ? COMPARISON_SAMPLER_TYPE : SAMPLER_TYPE};
  case ROLE_COORDS:
    return has_role(overload, ROLE_SAMPLER) ? vector_type(SCALAR_F32, width)
                                            : index_type(given, width);
  case ROLE_LEVEL:
    return has_role(overload, ROLE_SAMPLER) && !type_is_depth_texture(texture)
               ? F32_TYPE
               : index_type(given, 1);
  case ROLE_BIAS:
  case ROLE_DEPTH_REF: return F32_TYPE;
  case ROLE_DDX:
  case ROLE_DDY: return vector_type(SCALAR_F32, width);
  case ROLE_OFFSET: return vector_type(SCALAR_I32, width);
  case ROLE_VALUE: return vector_type(texture->scalar, 4);
  default: return index_type(given, 1);
  }
}

static void choose_role_types(const Resolver *r, Builtin builtin, ExprList args, Match *match) {
  const Overload *overload = match->overload;
  uint32_t texture_at = overload->params[0] == ROLE_TEXTURE ? 0 : 1; // textureGather's is second.
  match->first = type_of(r, args.items[texture_at]);
  match->scalar = match->first->scalar;
  if (!takes_texture(overload, builtin, match->first)) return;
  for (uint32_t i = 0; i < args.count; i++)
    match->wanted[i] = i == texture_at ? info_of(r, args.items[i])->type
                                       : role_type(overload, overload->params[i], match->first,
                                                   type_of(r, args.items[i])->scalar);
}

// --- Other functions -----------------------------------------------------------------------------

static void infer_scalar_and_width(const Resolver *r, ExprList args, Phase phase, Match *match) {
  const Overload *overload = match->overload;
  ScalarKind joined = SCALAR_KIND_COUNT;
  for (uint32_t i = 0; i < args.count; i++) {
    const Type *type = type_of(r, args.items[i]);
    Shape shape = pattern_shape(overload->params[i]);
    Element element = overload->params[i] & ELEMENT_MASK;
    if (shape == PTR_ATOMIC && type->kind == TYPE_POINTER)
      type = module_type(r->module, type->element);
    if ((shape == VEC_N || shape == ANY_N) && match->width <= 1) match->width = type->width;
    if (element != OF_T) continue;
    ScalarKind both =
        joined == SCALAR_KIND_COUNT ? type->scalar : scalar_join(joined, type->scalar);
    if (both != SCALAR_KIND_COUNT) joined = both;
  }
  match->scalar = choose_scalar(joined, overload->accepts, phase);
}

static ScalarKind element_kind(const Match *match, uint32_t pattern, ScalarKind given) {
  switch (pattern & ELEMENT_MASK) {
  case OF_T: return match->scalar;
  case OF_BOOL: return SCALAR_BOOL;
  case OF_U32: return SCALAR_U32;
  case OF_F32: return SCALAR_F32;
  case OF_INDEX: return given == SCALAR_U32 ? SCALAR_U32 : SCALAR_I32;
  case OF_EXPONENT:
    // "ldexp" says that a concrete exponent makes the result concrete, but the CTS keeps it
    // abstract.
    return scalar_is_abstract(match->scalar) && scalar_is_abstract(given) ? SCALAR_ABSTRACT_INT
                                                                          : SCALAR_I32;
  default: return SCALAR_I32;
  }
}

static TypeId numeric_type(const Match *match, uint32_t pattern, const Type *given) {
  Shape shape = pattern_shape(pattern);
  ScalarKind scalar = element_kind(match, pattern, given->scalar);
  if (scalar == SCALAR_KIND_COUNT) return NO_TYPE;
  switch (shape) {
  case SCALAR: return scalar_type(scalar);
  case VEC2: return vector_type(scalar, 2);
  case VEC3: return vector_type(scalar, 3);
  case VEC4: return vector_type(scalar, 4);
  case VEC_N: return match->width >= 2 ? vector_type(scalar, match->width) : NO_TYPE;
  case ANY_N: return match->width >= 1 ? vector_type(scalar, match->width) : NO_TYPE;
  default: break;
  }
  if (!given->columns || (shape == SQUARE && given->columns != given->width)) return NO_TYPE;
  return matrix_type(scalar, given->columns, given->width);
}

static bool is_wanted_pointer(const Resolver *r, Shape shape, const Type *pointer) {
  if (pointer->kind != TYPE_POINTER) return false;
  const Type *pointee = module_type(r->module, pointer->element);
  switch (shape) {
  case PTR_ATOMIC: return pointee->kind == TYPE_ATOMIC && !same_type(pointee->element, VEC2U_TYPE);
  case PTR_VEC2U_ATOMIC:
    return pointee->kind == TYPE_ATOMIC && same_type(pointee->element, VEC2U_TYPE);
  case PTR_BUFFER: return pointee->kind == TYPE_BUFFER;
  case PTR_RUNTIME_ARRAY:
    return pointee->kind == TYPE_ARRAY && pointee->flags & TYPE_HAS_RUNTIME_SIZE;
  default:
    return pointer->space == SPACE_WORKGROUP &&
           (pointee->kind == TYPE_ATOMIC || pointee->flags & TYPE_IS_CONSTRUCTIBLE);
  }
}

static void choose_pattern_types(const Resolver *r, ExprList args, Phase phase, Match *match) {
  infer_scalar_and_width(r, args, phase, match);
  match->first = type_of(r, args.count ? args.items[0] : NO_EXPR);
  for (uint32_t i = 0; i < args.count; i++) {
    uint32_t pattern = match->overload->params[i];
    const Type *given = type_of(r, args.items[i]);
    if (!shape_is_pointer(pattern_shape(pattern)))
      match->wanted[i] = numeric_type(match, pattern, given);
    else if (is_wanted_pointer(r, pattern_shape(pattern), given))
      match->wanted[i] = info_of(r, args.items[i])->type;
  }
}

bool match_overload(Resolver *r, Builtin builtin, ExprList args, Phase phase, Match *match) {
  if (builtin.flags & BUILTIN_TEXTURE)
    choose_role_types(r, builtin, args, match);
  else
    choose_pattern_types(r, args, phase, match);
  for (; match->fitting < args.count; match->fitting++) {
    TypeId given = info_of(r, args.items[match->fitting])->type,
           wanted = match->wanted[match->fitting];
    if (!same_type(given, wanted) && type_conversion_rank(r->types, given, wanted) < 0)
      return false;
  }
  return true;
}

TypeId match_result(Resolver *r, ExprId call, const Match *match) {
  const Type *first = match->first;
  switch (match->overload->result) {
  case NOTHING: return VOID_TYPE;
  case TRANSPOSED: return matrix_type(match->scalar, first->width, first->columns);
  case FREXP_RESULT: return result_type(r->types, RESULT_FREXP, match->wanted[0]);
  case MODF_RESULT: return result_type(r->types, RESULT_MODF, match->wanted[0]);
  case EXCHANGE_RESULT: return result_type(r->types, RESULT_COMPARE_EXCHANGE, match->wanted[1]);
  case TEXEL: return vector_type(first->scalar, type_is_depth_texture(first) ? 1 : 4);
  case EXTENT: return vector_type(SCALAR_U32, dim_size_count(first->dim));
  case VIEW:
    return pointer_type(r->types, first->space,
                        info_of(r, ast_expr(r->ast, call)->apply.callee)->type, first->access);
  case POINTEE: {
    const Type *pointee = module_type(r->module, first->element);
    return pointee->kind == TYPE_ATOMIC ? pointee->element : first->element;
  }
  default: return numeric_type(match, match->overload->result, first);
  }
}
