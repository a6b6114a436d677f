// "Type Expressions": predeclared names, and the types that template lists make of them. Each make_
// function checks the rules of one type-generator, and returns NO_TYPE after an error.

#include <inttypes.h>

#include "base/texel_formats.h"
#include "resolver/builtin/overloads.h"
#include "resolver/check/check.h"

// "Predeclared Types and Type-Generators Summary".
static TypeId predeclared_type(Resolver *r, Word word) {
  NumericShape shape = numeric_shape_named(word);
  if (shape.width) return numeric_shape_type(shape, shape.scalar);
  if (word == WORD_sampler) return (TypeId){SAMPLER_TYPE};
  if (word == WORD_sampler_comparison) return (TypeId){COMPARISON_SAMPLER_TYPE};
  Type texture = texture_named(word);
  return texture_type(r->types, texture.texture, texture.dim, SCALAR_F32);
}

void resolve_predeclared(Resolver *r, ExprId ident) {
  NameId name = ast_expr(r->ast, ident)->ident.name;
  ExprInfo *info = info_of(r, ident);
  if (name_is_type(name)) {
    info->category = IS_TYPE;
    info->type = predeclared_type(r, name.index);
    if (type_of(r, ident)->flags & TYPE_HAS_F16)
      require_feature(r, UMBER_FEATURE_F16, span_of(r, ident), "the type 'f16'");
  } else if (name_is_builtin(name)) {
    info->category = IS_FUNCTION;
  } else if (name_is_generator(name)) {
    info->category = IS_GENERATOR;
  } else if (name_is_enumerant(name)) {
    info->category = IS_ENUMERANT;
  } else {
    report_unknown_name(r, ident);
  }
}

// --- Template arguments --------------------------------------------------------------------------

typedef struct {
  Word name;
  ExprList args;
  Span span;
} Template;

static bool expect_arguments(Resolver *r, const Template *t, uint32_t least, uint32_t most) {
  if (t->args.count >= least && t->args.count <= most) return true;
  uint32_t wanted = t->args.count < least ? least : most;
  const char *bound = wanted == least ? "at least " : "at most ";
  diag_error(r->context, t->span, "'%s' takes %s%u template argument%s, but has %u",
             word_text(t->name).data, least == most ? "" : bound, wanted, plural(wanted),
             t->args.count);
  return false;
}

// For a template whose one argument is a scalar from a set. SCALAR_KIND_COUNT after an error.
static ScalarKind scalar_argument(Resolver *r, const Template *t, uint32_t set, const char *names) {
  TypeId id = expect_arguments(r, t, 1, 1) ? use_as_type(r, t->args.items[0]) : NO_TYPE;
  const Type *type = module_type(r->module, id);
  if (type->kind == TYPE_SCALAR && scalar_is_in(type->scalar, set)) return type->scalar;
  if (id.index)
    diag_error(r->context, span_of(r, t->args.items[0]), "'%s' holds %s, not '%s'",
               word_text(t->name).data, names, type_name(r, id));
  return SCALAR_KIND_COUNT;
}

// "Array Types": an element count.
static bool count_argument(Resolver *r, ExprId arg, Count *count) {
  if (!use_as_value(r, arg)) return false;
  if (!type_is_integer_scalar(type_of(r, arg))) {
    diag_error(r->context, span_of(r, arg), "a count must be 'i32' or 'u32', but this is '%s'",
               type_name(r, info_of(r, arg)->type));
    return false;
  }
  if (!expect_phase(r, arg, PHASE_OVERRIDE, "a count") || !make_concrete(r, arg)) return false;
  if (info_of(r, arg)->phase == PHASE_OVERRIDE) {
    const Expr *expr = ast_expr(r->ast, arg);
    *count = (Count){0, arg, expr->kind == EXPR_IDENT ? expr->ident.decl : NO_DECL};
    return true;
  }
  int64_t value = expr_scalar(r->module, arg).i;
  *count = (Count){.constant = (uint32_t)value};
  if (value <= 0)
    diag_error(r->context, span_of(r, arg), "a count must be at least 1, but this is %" PRId64,
               value);
  return value > 0;
}

// --- Generators ----------------------------------------------------------------------------------

// "Vector Types" and "Matrix Types".
static TypeId make_vector_or_matrix(Resolver *r, const Template *t, NumericShape shape) {
  ScalarKind scalar = shape.columns ? scalar_argument(r, t, ANY_FLOAT, "'f32' or 'f16'")
                                    : scalar_argument(r, t, ANY_SCALAR, "scalars");
  return scalar == SCALAR_KIND_COUNT ? NO_TYPE : numeric_shape_type(shape, scalar);
}

// "Atomic Types", and the proposal "64 Bit atomics".
static TypeId make_atomic(Resolver *r, const Template *t) {
  TypeId element = expect_arguments(r, t, 1, 1) ? use_as_type(r, t->args.items[0]) : NO_TYPE;
  if (!element.index) return NO_TYPE;
  if (same_type(element, VEC2U_TYPE)) {
    require_feature(r, UMBER_FEATURE_ATOMIC_VEC2U_MIN_MAX, t->span, "the type 'atomic<vec2u>'");
  } else if (!same_type(element, I32_TYPE) && !same_type(element, U32_TYPE)) {
    bool allows_vec2u = r->module->available & UMBER_FEATURE_ATOMIC_VEC2U_MIN_MAX;
    diag_error(r->context, span_of(r, t->args.items[0]), "'atomic' holds %s, not '%s'",
               allows_vec2u ? "'i32', 'u32' or 'vec2u'" : "'i32' or 'u32'", type_name(r, element));
    return NO_TYPE;
  }
  return atomic_type(r->types, element);
}

// "Array Types" and "Limits".
TypeId checked_array_type(Resolver *r, TypeId element, Count count, Span span) {
  const Type *part = module_type(r->module, element);
  bool has_constant_size = !(part->flags & (TYPE_HAS_RUNTIME_SIZE | TYPE_HAS_OVERRIDE_SIZE));
  if (!type_is_plain(part) || !has_constant_size) {
    diag_error(r->context, span, "an array cannot hold '%s'", type_name(r, element));
    if (type_is_handle(part)) diag_help(r->context, "use 'binding_array'");
    if (type_is_plain(part)) diag_note(r->context, NO_SPAN, "an element needs a constant size");
    return NO_TYPE;
  }
  if (part->depth >= MAX_TYPE_DEPTH)
    context_exceed_fixed(r->context, "type nesting", MAX_TYPE_DEPTH, span);
  if (round_up(part->size, part->align) * MAX(count.constant, 1) > UINT32_MAX) {
    diag_error(r->context, span, "this array is past the limit of 4 GiB for a type");
    return NO_TYPE;
  }
  return array_type(r->types, element, count);
}

// The element and the count of an array or a binding array.
static TypeId element_and_count(Resolver *r, const Template *t, Count *count) {
  if (!expect_arguments(r, t, 1, 2)) return NO_TYPE;
  TypeId element = use_as_type(r, t->args.items[0]);
  return t->args.count == 1 || count_argument(r, t->args.items[1], count) ? element : NO_TYPE;
}

static TypeId make_array(Resolver *r, const Template *t) {
  Count count = {0};
  TypeId element = element_and_count(r, t, &count);
  return element.index ? checked_array_type(r, element, count, t->span) : NO_TYPE;
}

// The proposal "Sized Binding Arrays".
static TypeId make_binding_array(Resolver *r, const Template *t) {
  Count count = {0};
  TypeId element = element_and_count(r, t, &count);
  const Type *part = module_type(r->module, element);
  if (!element.index) return NO_TYPE;
  bool is_allowed_texture = part->kind == TYPE_TEXTURE && !is_external_texture(part);
  if (part->kind != TYPE_SAMPLER && !is_allowed_texture) {
    diag_error(r->context, t->span, "a binding array cannot hold '%s'", type_name(r, element));
    diag_note(r->context, NO_SPAN,
              "it holds samplers, texel buffers, or textures that are not external");
    return NO_TYPE;
  }
  if (t->args.count == 1)
    require_feature(r, UMBER_FEATURE_UNSIZED_BINDING_ARRAY, t->span,
                    "a binding array with no count");
  else
    require_feature(r, UMBER_FEATURE_SIZED_BINDING_ARRAY, t->span, "the type 'binding_array'");
  return binding_array_type(r->types, element, count);
}

// "Buffer Types".
static TypeId make_buffer(Resolver *r, const Template *t) {
  Count count;
  require_feature(r, UMBER_FEATURE_BUFFER_VIEW, t->span, "the type 'buffer'");
  if (!expect_arguments(r, t, 1, 1) || !count_argument(r, t->args.items[0], &count)) return NO_TYPE;
  uint32_t unit = r->module->available & UMBER_FEATURE_F16 ? 2 : 4;
  if (count.constant % unit == 0) return buffer_type(r->types, count);
  diag_error(r->context, t->span, "a buffer's size must be a multiple of %u, but this is %u", unit,
             count.constant);
  return NO_TYPE;
}

// "Reference and Pointer Types".
static TypeId make_pointer(Resolver *r, const Template *t) {
  if (!expect_arguments(r, t, 2, 3)) return NO_TYPE;
  AddressSpace space = use_as_space(r, t->args.items[0]);
  TypeId element = use_as_type(r, t->args.items[1]);
  Access access = t->args.count == 3 ? use_as_access(r, t->args.items[2]) : default_access(space);
  if (!space || !element.index || !access) return NO_TYPE;
  if (t->args.count == 3 && space != SPACE_STORAGE) {
    diag_error(r->context, span_of(r, t->args.items[2]),
               "only a 'storage' pointer can have its access mode written");
    return NO_TYPE;
  }
  if (!check_store_type(r, space, element, access, t->span)) return NO_TYPE;
  return pointer_type(r->types, space, element, access);
}

// "Sampled Texture Types" and "Multisampled Texture Types".
static TypeId make_sampled_texture(Resolver *r, const Template *t) {
  ScalarKind scalar = scalar_argument(r, t, ANY_32_BITS, "'f32', 'i32' or 'u32'");
  Type shape = texture_named(t->name);
  return scalar == SCALAR_KIND_COUNT ? NO_TYPE
                                     : texture_type(r->types, shape.texture, shape.dim, scalar);
}

// "Storage Texture Types", and the proposal "Texel Buffers".
static TypeId make_storage_texture(Resolver *r, const Template *t) {
  if (!expect_arguments(r, t, 2, 2)) return NO_TYPE;
  Word format = use_as_texel_format(r, t->args.items[0]);
  Access access = use_as_access(r, t->args.items[1]);
  if (!format || !access) return NO_TYPE;
  if (texel_format(format)->flags & FORMAT_TIER1)
    require_feature(r, UMBER_FEATURE_TEXTURE_FORMATS_TIER1, t->span, "this texel format");
  if (t->name == WORD_texel_buffer) {
    require_feature(r, UMBER_FEATURE_TEXEL_BUFFERS, t->span, "the type 'texel_buffer'");
    if (access == ACCESS_WRITE) {
      diag_error(r->context, span_of(r, t->args.items[1]), "a texel buffer cannot be write-only");
      return NO_TYPE;
    }
  } else if (access != ACCESS_WRITE) {
    require_feature(r, UMBER_FEATURE_READONLY_AND_READWRITE_STORAGE_TEXTURES, t->span,
                    "a storage texture that can be read");
  }
  Type shape = texture_named(t->name);
  return storage_texture_type(r->types, shape.texture, shape.dim, format, access);
}

static TypeId generate_type(Resolver *r, const Template *t) {
  NumericShape shape = numeric_shape_named(t->name);
  if (shape.width) return make_vector_or_matrix(r, t, shape);
  switch (t->name) {
  case WORD_array: return make_array(r, t);
  case WORD_atomic: return make_atomic(r, t);
  case WORD_ptr: return make_pointer(r, t);
  case WORD_buffer: return make_buffer(r, t);
  case WORD_binding_array: return make_binding_array(r, t);
  default: break;
  }
  TextureKind kind = texture_named(t->name).texture;
  bool has_format = kind == TEXTURE_STORAGE || kind == TEXTURE_TEXEL_BUFFER;
  return has_format ? make_storage_texture(r, t) : make_sampled_texture(r, t);
}

void resolve_template(Resolver *r, ExprId id) {
  const Expr *expr = ast_expr(r->ast, id), *ident = ast_expr(r->ast, expr->apply.callee);
  Template t = {ident->ident.name.index, ast_args(r->ast, id), expr->span};
  Category category = info_of(r, expr->apply.callee)->category;
  ExprInfo *info = info_of(r, id);
  if (category == IS_GENERATOR) {
    info->type = generate_type(r, &t);
    if (info->type.index) info->category = IS_TYPE;
  } else if (category == IS_FUNCTION && !ident->ident.decl.index &&
             builtin_named(t.name).flags & BUILTIN_TEMPLATE) {
    if (expect_arguments(r, &t, 1, 1)) info->type = use_as_type(r, t.args.items[0]);
    if (info->type.index) info->category = IS_FUNCTION;
  } else if (category != IS_INVALID) {
    diag_error(r->context, t.span, "'%s' takes no template arguments",
               show_name(r->context, ident->ident.name));
    if (category == IS_VALUE || category == IS_REFERENCE)
      diag_help(r->context, "if the '<' is a comparison, put that in parentheses");
  }
}
