// "Composite Value Decomposition Expressions": `base[index]` and `base.member`. A part of a value
// is a value, and a part of memory is a reference with the same root, address space and access
// mode. Each select_ function fills in the result where it lies, and after an error may leave it
// half done.

#include <inttypes.h>

#include "base/suggest.h"
#include "resolver/resolver.h"

// A reference to a part of what a reference, a view or a pointer denotes. It has no type yet.
static ExprInfo reference_into(const ExprInfo *whole) {
  return (ExprInfo){.root = whole->root,
                    .category = IS_REFERENCE,
                    .phase = PHASE_RUNTIME,
                    .space = whole->space,
                    .access = whole->access};
}

// Fills in all of the result but its type and value. Returns the composite's type, or NO_TYPE.
static IN_LINE TypeId begin_access(Resolver *r, ExprId base, ExprInfo *result) {
  const ExprInfo *info = info_of(r, base);
  if (info_is_memory(info)) {
    *result = reference_into(info);
    return info->type;
  }
  if (!use_as_value(r, base)) return NO_TYPE;
  const Type *type = type_of(r, base);
  *result = (ExprInfo){.category = IS_VALUE, .phase = info->phase};
  if (type->kind == TYPE_BINDING_ARRAY) result->root = info->root;
  if (type->kind != TYPE_POINTER) return info->type;

  require_feature(r, UMBER_FEATURE_POINTER_COMPOSITE_ACCESS, span_of(r, base),
                  "an access through a pointer with no '*'");
  *result = reference_into(info);
  return type->element;
}

// --- Indexing ------------------------------------------------------------------------------------

// "Out-of-Bounds Access": a constant index must be in range.
static bool check_index(Resolver *r, ExprId index, TypeId composite) {
  if (!type_is_integer_scalar(type_of(r, index))) {
    diag_error(r->context, span_of(r, index), "an index must be 'i32' or 'u32', but this is '%s'",
               type_name(r, info_of(r, index)->type));
    if (type_of(r, index)->kind == TYPE_SCALAR) suggest_conversion(r, index, U32_TYPE);
    return false;
  }
  if (!make_concrete(r, index)) return false;
  if (!known_value(r, index).index) return true;
  int64_t value = expr_scalar(r->module, index).i;
  uint32_t count = module_type(r->module, composite)->count;
  if (value >= 0 && (count == 0 || value < count)) return true;
  diag_error(r->context, span_of(r, index), "the index %" PRId64 " is out of range for '%s'", value,
             type_name(r, composite));
  return false;
}

static void record_run_time_index(Resolver *r, ExprId base, TypeKind kind) {
  const Expr *leaf = ast_expr(r->ast, ast_expr(r->ast, base)->first);
  if ((kind == TYPE_ARRAY || kind == TYPE_MATRIX) && leaf->kind == EXPR_IDENT)
    r->module->decls[leaf->ident.decl.index].uses |= USE_INDEXED;
}

// "Array Access Expression", "Matrix Access Expression" and "Vector Single Component Selection".
static bool select_element(Resolver *r, ExprId base, ExprId index, ExprInfo *result) {
  TypeId composite = begin_access(r, base, result);
  if (!use_as_value(r, index) || !composite.index) return false;

  TypeKind kind = module_type(r->module, composite)->kind;
  if (kind != TYPE_ARRAY && kind != TYPE_VECTOR && kind != TYPE_MATRIX &&
      kind != TYPE_BINDING_ARRAY) {
    diag_error(r->context, span_of(r, base), "'%s' cannot be indexed", type_name(r, composite));
    if (kind == TYPE_TEXTURE) diag_help(r->context, "use 'textureLoad' or 'textureStore'");
    return false;
  }
  if (!check_index(r, index, composite)) return false;
  result->phase = MAX(result->phase, info_of(r, index)->phase);
  if (result->category == IS_VALUE && result->phase != PHASE_CONST) {
    if (!make_concrete(r, base)) return false;
    composite = info_of(r, base)->type;
    if (info_of(r, index)->phase != PHASE_CONST) record_run_time_index(r, base, kind);
  }
  result->type = module_type(r->module, composite)->element;
  if (result->phase == PHASE_CONST && is_evaluating(r))
    result->value = value_part(r->values, r->types, info_of(r, base)->value,
                               (uint32_t)expr_scalar(r->module, index).i);
  if (kind == TYPE_BINDING_ARRAY)
    r->module->needs_uniformity = r->function->indexes_binding_array = true;
  return true;
}

void resolve_index(Resolver *r, ExprId id) {
  const Expr *expr = ast_expr(r->ast, id);
  if (!select_element(r, expr->subscript.base, expr->subscript.index, info_of(r, id)))
    *info_of(r, id) = (ExprInfo){.category = IS_INVALID};
}

// --- Members and swizzles ------------------------------------------------------------------------

static Span member_span(const Resolver *r, const Expr *expr) {
  size_t length = name_text(r->context->names, expr->member.name).length;
  Span span = expr->span;
  if (length < span.end - span.start) span.start = span.end - (uint32_t)length;
  return span;
}

static void report_no_member(Resolver *r, const Expr *expr, TypeId composite) {
  diag_error(r->context, member_span(r, expr), "'%s' has no member '%s'", type_name(r, composite),
             show_name(r->context, expr->member.name));
}

// "Structure Access Expression".
static bool select_member(Resolver *r, const Expr *expr, TypeId composite, ExprInfo *result) {
  const Type *type = module_type(r->module, composite);
  int32_t index = type_find_member(r->types, composite, expr->member.name);
  if (index < 0) {
    report_no_member(r, expr, composite);
    Suggestion suggestion = suggest_for(name_text(r->context->names, expr->member.name));
    for (uint32_t i = 0; i < type->count; i++)
      suggest_offer(&suggestion, name_text(r->context->names, type->members[i].name));
    if (!suggest_report(r->context, &suggestion) && type->decl.index)
      diag_note(r->context, ast_decl(r->ast, type->decl)->span, "the struct is declared here");
    return false;
  }
  result->type = type->members[index].type;
  result->detail = (uint16_t)index;
  ValueId whole = known_value(r, expr->member.base);
  if (whole.index) result->value = value_part(r->values, r->types, whole, (uint32_t)index);
  return true;
}

// "Swizzle Names". Returns null, or else the fault.
static const char *read_swizzle(umber_string letters, uint32_t width, uint16_t *packed) {
  enum { COMPONENT_MASK = 3, XYZW = 4, RGBA = 8 }; // A letter's code is its component and its set.
  static const uint8_t codes[128] = {
      ['x'] = XYZW | 0, ['y'] = XYZW | 1, ['z'] = XYZW | 2, ['w'] = XYZW | 3,
      ['r'] = RGBA | 0, ['g'] = RGBA | 1, ['b'] = RGBA | 2, ['a'] = RGBA | 3};
  uint32_t sets = 0, highest = 0;
  for (size_t i = 0; i < letters.length; i++) {
    uint32_t code = letters.data[i] & 0x80 ? 0 : codes[(uint8_t)letters.data[i]];
    if (!code) return "a vector's components are 'x', 'y', 'z' and 'w', or 'r', 'g', 'b' and 'a'";
    if (i == 4) return "a swizzle has at most four letters";
    uint32_t component = code & COMPONENT_MASK;
    sets |= code & (XYZW | RGBA);
    highest = MAX(highest, component);
    *packed |= (uint16_t)(component << 2 * i);
  }
  if (sets == (XYZW | RGBA)) return "a swizzle cannot mix 'xyzw' with 'rgba'";
  return highest < width ? NULL : "the vector has too few components for that";
}

// "Vector Access Expression".
static bool select_components(Resolver *r, const Expr *expr, TypeId vector, ExprInfo *result) {
  const Type *type = module_type(r->module, vector);
  umber_string letters = name_text(r->context->names, expr->member.name);
  const char *fault = read_swizzle(letters, type->width, &result->detail);
  if (fault) {
    report_no_member(r, expr, vector);
    diag_note(r->context, NO_SPAN, "%s", fault);
    return false;
  }
  result->type = vector_type(type->scalar, (uint32_t)letters.length);
  if (result->category == IS_REFERENCE && letters.length > 1) result->category = IS_SWIZZLE_VIEW;

  ValueId whole = known_value(r, expr->member.base);
  if (!whole.index) return true;
  Scalar picked[4];
  for (uint32_t i = 0; i < letters.length; i++)
    picked[i] = value_get(r->values, whole).scalars[swizzle_component(result, i)];
  result->value = value_of_scalars(r->values, result->type, picked);
  return true;
}

static bool select_part(Resolver *r, const Expr *expr, ExprInfo *result) {
  TypeId composite = begin_access(r, expr->member.base, result);
  TypeKind kind = module_type(r->module, composite)->kind;
  if (kind == TYPE_STRUCT) return select_member(r, expr, composite, result);
  if (kind == TYPE_VECTOR) return select_components(r, expr, composite, result);
  if (kind == TYPE_INVALID) return false;
  report_no_member(r, expr, composite);
  if (kind == TYPE_ARRAY && expr->member.name.index == WORD_length)
    diag_help(r->context, "for a runtime-sized array, call 'arrayLength(&...)'");
  if (kind == TYPE_SCALAR) diag_help(r->context, "to repeat a scalar, write 'vec3(...)'");
  return false;
}

void resolve_member(Resolver *r, ExprId id) {
  ExprInfo *info = info_of(r, id);
  if (!select_part(r, ast_expr(r->ast, id), info)) *info = (ExprInfo){.category = IS_INVALID};
  if (info->category != IS_SWIZZLE_VIEW) return;
  bool can_assign =
      info->access == ACCESS_READ_WRITE && r->module->available & UMBER_FEATURE_SWIZZLE_ASSIGNMENT;
  if (!can_assign) use_as_value(r, id);
}

Swizzle compose_swizzles(const Module *module, ExprId view) {
  Swizzle whole = {view, expr_type(module, view)->width, {0, 1, 2, 3}};
  do {
    for (uint32_t i = 0; i < whole.count; i++)
      whole.components[i] =
          (uint8_t)swizzle_component(expr_info(module, whole.vector), whole.components[i]);
    whole.vector = ast_expr(&module->ast, whole.vector)->member.base;
  } while (expr_info(module, whole.vector)->category == IS_SWIZZLE_VIEW);
  return whole;
}
