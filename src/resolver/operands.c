// "Type Checking": what an operator, a call or a statement demands of an expression that is already
// resolved: a category, a type or a phase. These functions also record what the demand does to it,
// such as a load or a conversion.

#include "resolver/builtin/builtin.h"
#include "resolver/habits.h"

static const char *leaf_name(const Resolver *r, ExprId id) {
  return show_name(r->context, ast_expr(r->ast, ast_expr(r->ast, id)->first)->ident.name);
}

static void report_category(Resolver *r, ExprId id, const char *wanted) {
  static const char *const names[] = {
      [IS_VALUE] = "a value",       [IS_REFERENCE] = "a variable",   [IS_SWIZZLE_VIEW] = "a value",
      [IS_TYPE] = "a type",         [IS_ENUMERANT] = "an enumerant", [IS_GENERATOR] = "a type",
      [IS_FUNCTION] = "a function",
  };
  ExprInfo *info = info_of(r, id);
  const Expr *expr = ast_expr(r->ast, id);
  if (info->category == IS_INVALID) return;
  if (expr->kind == EXPR_IDENT)
    diag_error(r->context, expr->span, "expected %s, but '%s' is %s", wanted, leaf_name(r, id),
               names[info->category]);
  else
    diag_error(r->context, expr->span, "expected %s, but this is %s", wanted,
               names[info->category]);
  if (expr->kind == EXPR_IDENT && expr->ident.decl.index)
    diag_note(r->context, ast_decl(r->ast, expr->ident.decl)->span, "it is declared here");
  info->category = IS_INVALID;
}

// --- Categories ----------------------------------------------------------------------------------

FOR_ERRORS static void report_not_a_value(Resolver *r, ExprId id) {
  ExprInfo *info = info_of(r, id);
  if (category_is_memory_view(info->category)) {
    report_unloadable(r, id);
  } else if (info->category == IS_VALUE) {
    diag_error(r->context, span_of(r, id), "'%s' returns no value", leaf_name(r, id));
  } else {
    bool is_callable = category_is_callable(info->category);
    report_category(r, id, "a value");
    if (is_callable) diag_help(r->context, "to call it, add '(...)'");
  }
  info->category = IS_INVALID;
}

// The load rule of "Use Cases for References and Pointers".
bool load_as_value(Resolver *r, ExprId id) {
  ExprInfo *info = info_of(r, id);
  if (category_is_memory_view(info->category) && type_of(r, id)->flags & TYPE_IS_CONSTRUCTIBLE) {
    info->flags |= INFO_LOADED;
    record_use(r, id, USE_READ);
    return true;
  }
  report_not_a_value(r, id);
  return false;
}

TypeId use_as_type(Resolver *r, ExprId id) {
  const ExprInfo *info = info_of(r, id);
  if (info->category == IS_TYPE) return info->type;
  if (info->category != IS_GENERATOR) {
    report_category(r, id, "a type");
    return NO_TYPE;
  }
  Word name = ast_expr(r->ast, id)->ident.name.index;
  if (name == WORD_buffer) {
    require_feature(r, UMBER_FEATURE_BUFFER_VIEW, span_of(r, id), "the type 'buffer'");
    return buffer_type(r->types, (Count){0});
  }
  diag_error(r->context, span_of(r, id), "the type '%s' needs template arguments",
             leaf_name(r, id));
  if (numeric_shape_named(name).width)
    diag_help(r->context, "write '%s<f32>' or '%sf'", leaf_name(r, id), leaf_name(r, id));
  return NO_TYPE;
}

// "Enumeration Expressions". `is_right_kind` says whether its name is `what`, such as "an access
// mode".
static bool expect_enumerant(Resolver *r, ExprId id, bool is_right_kind, const char *what) {
  if (info_of(r, id)->category != IS_ENUMERANT) {
    report_category(r, id, what);
    return false;
  }
  if (!is_right_kind)
    diag_error(r->context, span_of(r, id), "'%s' is not %s", leaf_name(r, id), what);
  return is_right_kind;
}

// WORD_NONE if it is something else.
static Word enumerant_of(const Resolver *r, ExprId id) {
  if (info_of(r, id)->category != IS_ENUMERANT) return WORD_NONE;
  return ast_expr(r->ast, id)->ident.name.index;
}

Word use_as_texel_format(Resolver *r, ExprId id) {
  Word word = enumerant_of(r, id);
  return expect_enumerant(r, id, name_is_texel_format(word_name(word)), "a texel format")
             ? word
             : WORD_NONE;
}

AddressSpace use_as_space(Resolver *r, ExprId id) {
  AddressSpace space = space_named(enumerant_of(r, id));
  expect_enumerant(r, id, space != SPACE_NONE, "an address space");
  return space;
}

Access use_as_access(Resolver *r, ExprId id) {
  Access access = access_named(enumerant_of(r, id));
  expect_enumerant(r, id, access != ACCESS_NONE, "an access mode");
  return access;
}

// --- Targets of assignments ----------------------------------------------------------------------

// Null unless it declares a value that never changes.
static const char *show_immutable_kind(DeclKind kind) {
  switch (kind) {
  case DECL_LET: return "a 'let'";
  case DECL_CONST: return "a 'const'";
  case DECL_OVERRIDE: return "an 'override'";
  case DECL_PARAM: return "a parameter";
  default: return NULL;
  }
}

static void explain_immutable(Resolver *r, ExprId id) {
  const Expr *leaf = ast_expr(r->ast, ast_expr(r->ast, id)->first);
  if (type_of(r, id)->kind == TYPE_POINTER) {
    diag_help(r->context, "to write through the pointer, put '*' before it");
  } else if (leaf->kind == EXPR_IDENT && leaf->ident.decl.index) {
    const Decl *decl = ast_decl(r->ast, leaf->ident.decl);
    const char *kind = show_immutable_kind(decl->kind);
    if (!kind) return;
    diag_note(r->context, decl->span, "'%s' is %s, so it never changes", leaf_name(r, id), kind);
    diag_help(r->context,
              decl->kind == DECL_PARAM ? "copy it to a 'var'" : "declare it with 'var'");
  }
}

static bool has_distinct_components(const Resolver *r, ExprId view) {
  Swizzle whole = compose_swizzles(r->module, view);
  uint32_t seen = 0;
  for (uint32_t i = 0; i < whole.count; i++) {
    if (seen & 1U << whole.components[i]) return false;
    seen |= 1U << whole.components[i];
  }
  return true;
}

// The proposal "Swizzle Assignment".
static bool check_view_target(Resolver *r, ExprId id) {
  if (info_of(r, id)->flags & INFO_LOADED) {
    require_feature(r, UMBER_FEATURE_SWIZZLE_ASSIGNMENT, span_of(r, id), "assigning to a swizzle");
    return false;
  }
  if (has_distinct_components(r, id)) return true;
  diag_error(r->context, span_of(r, id), "cannot assign to a swizzle that repeats a component");
  return false;
}

// "Simple Assignment".
bool use_as_target(Resolver *r, ExprId id, const char *action) {
  const ExprInfo *info = info_of(r, id);
  Span span = span_of(r, id);
  if (!category_is_memory_view(info->category)) {
    if (!use_as_value(r, id)) return false;
    diag_error(r->context, span, "cannot %s a value of type '%s'", action,
               type_name(r, info->type));
    explain_immutable(r, id);
  } else if (!(info->access & ACCESS_WRITE)) {
    diag_error(r->context, span, "cannot %s read-only '%s' memory", action,
               show_space(info->space));
    diag_note(r->context, ast_decl(r->ast, info->root)->span, "'%s' is declared here",
              decl_name(r, info->root));
    if (info->space == SPACE_STORAGE) diag_help(r->context, "give it the access mode 'read_write'");
  } else if (!(type_of(r, id)->flags & TYPE_IS_CONSTRUCTIBLE)) {
    diag_error(r->context, span, "cannot %s memory of type '%s'", action, type_name(r, info->type));
    if (type_of(r, id)->kind == TYPE_ATOMIC)
      diag_help(r->context, "use 'atomicStore' or another atomic function");
  } else {
    record_use(r, id, USE_WRITE);
    return info->category == IS_REFERENCE || check_view_target(r, id);
  }
  return false;
}

// --- Types and phases ----------------------------------------------------------------------------

int expr_conversion_rank(Resolver *r, ExprId id, TypeId to) {
  TypeId from = info_of(r, id)->type;
  if (same_type(from, to)) return 0;
  context_spend(r->context, type_of(r, id)->depth / SCANNED_PER_STEP, span_of(r, id));
  return type_conversion_rank(r->types, from, to);
}

// "Conversion Rank": an automatic conversion.
bool convert_abstract_expr(Resolver *r, ExprId id, TypeId type) {
  ExprInfo *info = info_of(r, id);
  ValueId value = known_value(r, id);
  info->type = type;
  info->flags |= INFO_CONVERTED;
  info->value = value.index ? convert_value(r, value, type, span_of(r, id)) : NO_VALUE;
  if (info->value.index || !value.index) return true;
  info->category = IS_INVALID;
  return false;
}

bool make_concrete(Resolver *r, ExprId id) {
  return convert_expr(r, id, type_concrete(r->types, info_of(r, id)->type));
}

// Whether `to(value)` is a conversion or a splat.
static bool has_constructor_from(const Type *to, const Type *from) {
  if (!type_is_made_of_scalars(from) || to->flags & TYPE_IS_ABSTRACT) return false;
  bool has_same_shape = from->width == to->width && from->columns == to->columns;
  bool is_splat = from->kind == TYPE_SCALAR && to->kind == TYPE_VECTOR;
  return has_same_shape || (is_splat && scalar_conversion_rank(from->scalar, to->scalar) >= 0);
}

void suggest_conversion(Resolver *r, ExprId id, TypeId wanted) {
  const Type *from = type_of(r, id), *to = module_type(r->module, wanted);
  const ExprInfo *info = info_of(r, id);
  if (to->kind == TYPE_POINTER && module_type(r->module, to->element)->count_expr.index) {
    diag_note(r->context, NO_SPAN,
              "two counts are the same only if both are the name of one override");
  } else if (to->kind == TYPE_POINTER && same_type(to->element, info->type) && info->root.index) {
    diag_help(r->context, "take its address with '&'");
  } else if (from->kind == TYPE_POINTER && same_type(from->element, wanted)) {
    diag_help(r->context, "read through the pointer with '*'");
  } else if (has_constructor_from(to, from)) {
    bool is_name = ast_expr(r->ast, id)->kind == EXPR_IDENT;
    diag_help(r->context, "convert it: '%s(%s)'", type_name(r, wanted),
              is_name ? leaf_name(r, id) : "...");
  } else {
    explain_vector_shape(r, id, to);
  }
}

bool expect_type(Resolver *r, ExprId id, TypeId type, const char *what) {
  TypeId given = info_of(r, id)->type;
  if (same_type(given, type)) return true;
  if (expr_conversion_rank(r, id, type) >= 0) return convert_expr(r, id, type);
  if (!type.index) return false;
  diag_error(r->context, span_of(r, id), "%s must be '%s', but this is '%s'", what,
             type_name(r, type), type_name(r, given));
  suggest_conversion(r, id, type);
  return false;
}

static void note_late_operand(Resolver *r, ExprId root, Phase latest) {
  Range nodes = ast_subtree(r->ast, root);
  FOR_IDS(ExprId, id, nodes) {
    if (info_of(r, id)->phase <= latest) continue;
    const char *when =
        info_of(r, id)->phase == PHASE_OVERRIDE ? "the pipeline is made" : "run time";
    diag_note(r->context, id.index == root.index ? NO_SPAN : span_of(r, id),
              "'%s' has no value until %s", leaf_name(r, id), when);
    return;
  }
}

// "Early Evaluation Expressions".
bool expect_phase(Resolver *r, ExprId id, Phase latest, const char *what) {
  if (info_of(r, id)->phase <= latest) return true;
  diag_error(r->context, span_of(r, id), "%s must be %s", what,
             latest == PHASE_CONST ? "a const-expression"
                                   : "a const-expression or an override-expression");
  note_late_operand(r, id, latest);
  return false;
}
