// Predeclared names, and the types that template lists make of them.

#include <inttypes.h>

#include "base/texel_formats.h"
#include "resolver/builtin/overloads.h"
#include "resolver/check/check.h"

static TypeId predeclared_type(Resolver *r, Word word) {
  static const uint8_t scalars[] = {SCALAR_I32, SCALAR_U32, SCALAR_F32, SCALAR_F16};
  if (word == WORD_bool) return BOOL_TYPE;
  if (word <= WORD_f16) return scalar_type(scalars[word - WORD_i32]);
  if (word <= WORD_vec4h)
    return vector_type(scalars[(word - WORD_vec2i) / 3], 2 + (word - WORD_vec2i) % 3);
  if (word <= WORD_mat4x4h) {
    uint32_t n = word - WORD_mat2x2f;
    return matrix_type(n < 9 ? SCALAR_F32 : SCALAR_F16, 2 + n % 9 / 3, 2 + n % 3);
  }
  if (word <= WORD_sampler_comparison) return (TypeId){SAMPLER_TYPE + (word - WORD_sampler)};
  Type texture = texture_named(word);
  return texture_type(r->types, texture.texture, texture.dim, SCALAR_F32);
}

void resolve_predeclared(Resolver *r, ExprId ident) {
  NameId name = ast_expr(r->ast, ident)->ident.name;
  ExprInfo *info = info_of(r, ident);
  if (!name_between(name, FIRST_PREDECLARED, LAST_PREDECLARED)) {
    report_unknown_name(r, ident);
  } else if (name.index <= LAST_TYPE) {
    info->category = IS_TYPE;
    info->type = predeclared_type(r, name.index);
    if (type_of(r, ident)->flags & TYPE_HAS_F16)
      require_feature(r, UMBER_FEATURE_F16, span_of(r, ident), "the type 'f16'");
  } else if (name.index <= LAST_GENERATOR) {
    info->category = IS_GENERATOR;
  } else {
    info->category = name.index <= LAST_ENUMERANT ? IS_ENUMERANT : IS_FUNCTION;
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
  diag_error(r->context, t->span, "'%s' takes %s%u template argument%s, but has %u",
             word_text(t->name).data,
             least == most     ? ""
             : wanted == least ? "at least "
                               : "at most ",
             wanted, plural(wanted), t->args.count);
  return false;
}

// For a template whose one argument is a scalar from a set. SCALAR_KIND_COUNT after an error.
static ScalarKind scalar_argument(Resolver *r, const Template *t, uint32_t set, const char *names) {
  TypeId id = expect_arguments(r, t, 1, 1) ? use_as_type(r, t->args.items[0]) : NO_TYPE;
  const Type *type = module_type(r->module, id);
  if (type->kind == TYPE_SCALAR && set >> type->scalar & 1) return type->scalar;
  if (id.index)
    diag_error(r->context, span_of(r, t->args.items[0]), "'%s' holds %s, not '%s'",
               word_text(t->name).data, names, type_name(r, id));
  return SCALAR_KIND_COUNT;
}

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

static TypeId make_vector(Resolver *r, const Template *t) {
  ScalarKind scalar = scalar_argument(r, t, ANY_SCALAR, "scalars");
  return scalar == SCALAR_KIND_COUNT ? NO_TYPE : vector_type(scalar, 2 + t->name - WORD_vec2);
}

static TypeId make_matrix(Resolver *r, const Template *t) {
  ScalarKind scalar = scalar_argument(r, t, ANY_FLOAT, "'f32' or 'f16'");
  uint32_t n = t->name - WORD_mat2x2;
  return scalar == SCALAR_KIND_COUNT ? NO_TYPE : matrix_type(scalar, 2 + n / 3, 2 + n % 3);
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

TypeId checked_array_type(Resolver *r, TypeId element, Count count, Span span) {
  const Type *part = module_type(r->module, element);
  if (part->kind > TYPE_STRUCT || part->flags & (TYPE_HAS_RUNTIME_SIZE | TYPE_HAS_OVERRIDE_SIZE)) {
    diag_error(r->context, span, "an array cannot hold '%s'", type_name(r, element));
    if (type_is_handle(part)) diag_help(r->context, "use 'binding_array'");
    if (part->kind <= TYPE_STRUCT)
      diag_note(r->context, NO_SPAN, "an element needs a constant size");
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

static TypeId make_binding_array(Resolver *r, const Template *t) {
  Count count = {0};
  TypeId element = element_and_count(r, t, &count);
  const Type *part = module_type(r->module, element);
  if (!element.index) return NO_TYPE;
  if (part->kind != TYPE_SAMPLER &&
      (part->kind != TYPE_TEXTURE || part->texture == TEXTURE_EXTERNAL)) {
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

static TypeId make_sampled_texture(Resolver *r, const Template *t) {
  ScalarKind scalar = scalar_argument(r, t, ANY_32_BITS, "'f32', 'i32' or 'u32'");
  Type shape = texture_named(t->name);
  return scalar == SCALAR_KIND_COUNT ? NO_TYPE
                                     : texture_type(r->types, shape.texture, shape.dim, scalar);
}

static TypeId make_storage_texture(Resolver *r, const Template *t) {
  if (!expect_arguments(r, t, 2, 2)) return NO_TYPE;
  Word format =
      use_as_enumerant(r, t->args.items[0], FIRST_TEXEL_FORMAT, LAST_ENUMERANT, "a texel format");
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
  if (t->name <= WORD_vec4) return make_vector(r, t);
  if (t->name <= WORD_mat4x4) return make_matrix(r, t);
  if (t->name >= WORD_texture_storage_1d) return make_storage_texture(r, t);
  switch (t->name) {
  case WORD_array: return make_array(r, t);
  case WORD_atomic: return make_atomic(r, t);
  case WORD_ptr: return make_pointer(r, t);
  case WORD_buffer: return make_buffer(r, t);
  case WORD_binding_array: return make_binding_array(r, t);
  default: return make_sampled_texture(r, t);
  }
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
