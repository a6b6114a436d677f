// substitute-overrides: makes each override a constant of the same type. Resolving the clone then
// evaluates the override-expressions, and reports WGSL's pipeline-creation errors.

#include <math.h>

#include "base/suggest.h"
#include "transform/pieces.h"
#include "transform/transforms.h"

// --- The host's values ---------------------------------------------------------------------------

static umber_string override_key(Rewrite *r, DeclId override) {
  const Attributes *attrs = decl_info(r->module, override)->attrs;
  if (attrs->has & HAS_ID) return umber_str(arena_format(r->arena, "%u", attrs->id));
  return name_text(r->context->names, ast_decl(r->ast, override)->name);
}

static const char *override_name(Rewrite *r, DeclId override) {
  return show_name(r->context, ast_decl(r->ast, override)->name);
}

static bool equal_but_for_case(umber_string a, umber_string b) {
  if (a.length != b.length) return false;
  for (size_t i = 0; i < a.length; i++)
    if (to_lower_case(a.data[i]) != to_lower_case(b.data[i])) return false;
  return true;
}

static void report_wrong_case(Rewrite *r, umber_string key, DeclId override) {
  diag_error(r->context, ast_decl(r->ast, override)->span, "no override has the name or id '%s'",
             show_string(r->context, key));
  if (decl_info(r->module, override)->attrs->has & HAS_ID)
    diag_help(r->context, "'%s' has an '@id', so use the key '%s'", override_name(r, override),
              override_key(r, override).data);
  else
    diag_help(r->context, "did you mean '%s'?", override_name(r, override));
}

static void report_unknown_key(Rewrite *r, umber_string key) {
  NameId name = names_find(r->context->names, key);
  Suggestion suggestion = suggest_for(key);
  DeclId in_other_case = NO_DECL;
  context_spend(r->context, r->module->overrides.count * (1 + key.length / SCANNED_PER_STEP),
                NO_SPAN);
  FOR_EACH(const DeclId, override, &r->module->overrides) {
    const Decl *decl = ast_decl(r->ast, *override);
    if (decl->is_hidden) continue;
    if (decl->name.index == name.index) {
      diag_error(r->context, decl->span, "'%s' has an '@id', so its name cannot set it",
                 override_name(r, *override));
      diag_help(r->context, "use the key '%s'", override_key(r, *override).data);
      return;
    }
    if (equal_but_for_case(key, name_text(r->context->names, decl->name)))
      in_other_case = *override;
    if (!(decl_info(r->module, *override)->attrs->has & HAS_ID))
      suggest_offer(&suggestion, override_key(r, *override));
  }
  if (in_other_case.index) {
    report_wrong_case(r, key, in_other_case);
    return;
  }
  diag_error(r->context, NO_SPAN, "no override has the name or id '%s'",
             show_string(r->context, key));
  suggest_report(r->context, &suggestion);
}

// Keeps ids apart from the NameIds, which have 32 bits.
static uint64_t id_key(uint32_t id) { return key_pair(1, id); }

// A name, or an id in decimal with no leading zero, as one number. 0 if no override can have it.
static uint64_t key_number(Rewrite *r, umber_string key) {
  if (key.length == 0) return 0;
  if (key.data[0] < '0' || key.data[0] > '9') return names_find(r->context->names, key).index;
  if (key.length > 5 || (key.length > 1 && key.data[0] == '0')) return 0;
  uint32_t id = 0;
  for (size_t i = 0; i < key.length; i++) {
    if (key.data[i] < '0' || key.data[i] > '9') return 0;
    id = id * 10 + (uint32_t)(key.data[i] - '0');
  }
  return id_key(id);
}

// As WebIDL converts a double to a boolean, an [EnforceRange] integer or a float.
static bool convert(double value, ScalarKind kind, Scalar *result) {
  if (!isfinite(value)) return false;
  if (scalar_is_float(kind)) {
    result->f = round_float(value, kind);
    return isfinite(result->f);
  }
  if (kind == SCALAR_BOOL) {
    result->i = value != 0;
    return true;
  }
  double whole = trunc(value);
  bool fits = kind == SCALAR_I32 ? whole >= INT32_MIN && whole <= INT32_MAX
                                 : whole >= 0 && whole <= UINT32_MAX;
  if (fits) result->i = (int64_t)whole;
  return fits;
}

static void report_bad_value(Rewrite *r, DeclId override, double value) {
  Span span = ast_decl(r->ast, override)->span;
  if (!isfinite(value)) {
    diag_error(r->context, span, "the value for '%s' is not finite", override_name(r, override));
    return;
  }
  bool is_integer = trunc(value) == value && fabs(value) < 0x1p53;
  const char *shown =
      is_integer ? show_scalar(r->context, (Scalar){.i = (int64_t)value}, SCALAR_ABSTRACT_INT)
                 : show_scalar(r->context, (Scalar){.f = value}, SCALAR_ABSTRACT_FLOAT);
  diag_error(r->context, span, "the value %s for '%s' does not fit in '%s'", shown,
             override_name(r, override), scalar_name(decl_type(r->module, override)->scalar));
}

static uint64_t own_key_number(const Rewrite *r, DeclId override) {
  const Attributes *attrs = decl_info(r->module, override)->attrs;
  return attrs->has & HAS_ID ? id_key(attrs->id) : ast_decl(r->ast, override)->name.index;
}

// Returns a map from the key of each override with a value, to an index of `values`.
static Map read_constants(Rewrite *r, Scalar *values) {
  Map given = {0};
  if (r->desc->constant_count == 0) return given;
  Map overrides = {0};
  FOR_EACH(const DeclId, override, &r->module->overrides)
    if (!ast_decl(r->ast, *override)->is_hidden)
      map_set(r->arena, &overrides, own_key_number(r, *override), override->index);
  for (uint32_t i = 0; i < r->desc->constant_count; i++) {
    umber_constant constant = r->desc->constants[i];
    DeclId override = {map_get(&overrides, key_number(r, constant.key))};
    if (!override.index) {
      report_unknown_key(r, constant.key);
      diag_field(r->context, "constants[%u]", i);
      continue;
    }
    if (has_index(map_get_index(&given, own_key_number(r, override)))) {
      diag_error(r->context, ast_decl(r->ast, override)->span, "'%s' is given two values",
                 override_name(r, override));
      diag_field(r->context, "constants[%u]", i);
    } else if (!convert(constant.value, decl_type(r->module, override)->scalar, &values[i])) {
      report_bad_value(r, override, constant.value);
      diag_field(r->context, "constants[%u]", i);
    }
    map_set_index(r->arena, &given, own_key_number(r, override), i);
  }
  return given;
}

// --- Keeping types -------------------------------------------------------------------------------
//
// An override operand makes its abstract neighbours concrete, and a constant one does not:
// `select(1, 2, c)` would become abstract. So the conversion is spelled out where that can matter.

static void spell_conversion(Rewrite *r, ExprId id) {
  const ExprInfo *info = expr_info(r->module, id);
  const Type *type = expr_type(r->module, id);
  if (ast_expr(r->ast, id)->kind == EXPR_LITERAL && info->value.index)
    replace_expr(r, id, scalar_code(r, expr_scalar(r->module, id), type->scalar));
  else
    replace_expr(r, id, convert_code(r, info->type, expr_code(id)));
}

static bool has_conversion(const Rewrite *r, ExprId id) {
  TypeKind kind = expr_type(r->module, id)->kind;
  return kind == TYPE_SCALAR || kind == TYPE_VECTOR || kind == TYPE_MATRIX;
}

// This and the next two return whether an operand stays abstract: an array or struct has no
// conversion to spell.
static bool fix_operand_type(Rewrite *r, const Map *abstract, ExprId operand) {
  if (!(expr_info(r->module, operand)->flags & INFO_CONVERTED))
    return map_get(abstract, operand.index);
  if (!has_conversion(r, operand)) return true;
  spell_conversion(r, operand);
  return false;
}

static bool fix_argument_types(Rewrite *r, const Map *abstract, ExprId call) {
  // The arguments of a constructor take their type from it, or from each other.
  if (call_kind(r->module, call) == CALL_CONSTRUCTOR && has_conversion(r, call)) return false;
  if (expr_info(r->module, ast_expr(r->ast, call)->apply.callee)->category == IS_TYPE) return false;
  bool stays_abstract = false;
  ExprList args = ast_args(r->ast, call);
  FOR_EACH(const ExprId, arg, &args) stays_abstract |= fix_operand_type(r, abstract, *arg);
  return stays_abstract;
}

static bool fix_operand_types(Rewrite *r, const Map *abstract, ExprId id) {
  const Expr *expr = ast_expr(r->ast, id);
  switch (expr->kind) {
  case EXPR_CALL: return fix_argument_types(r, abstract, id);
  case EXPR_INDEX: return fix_operand_type(r, abstract, expr->subscript.base);
  case EXPR_MEMBER: return fix_operand_type(r, abstract, expr->member.base);
  case EXPR_BINARY:
    // The operands of any other operator take their type from each other.
    return (expr->op == OP_SHIFT_LEFT || expr->op == OP_SHIFT_RIGHT) &&
           fix_operand_type(r, abstract, expr->binary.left);
  default: return false;
  }
}

static void keep_types(Rewrite *r, DeclId global) {
  Map abstract = {0}; // The expressions that will stay abstract in the clone.
  FOR_IDS(ExprId, id, ast_global(r->ast, global)->exprs) {
    if (expr_info(r->module, id)->phase != PHASE_OVERRIDE) continue;
    if (!fix_operand_types(r, &abstract, id)) continue;
    if (has_conversion(r, id))
      spell_conversion(r, id);
    else
      map_set(r->arena, &abstract, id.index, true);
  }
}

// --- The transform -------------------------------------------------------------------------------

static bool names_override(const Rewrite *r, DeclId global) {
  const GlobalInfo *info = global_info(r->module, global);
  for (uint32_t i = 0; i < info->use_count; i++)
    if (ast_decl(r->ast, info->uses[i].decl)->kind == DECL_OVERRIDE) return true;
  return false;
}

static void make_constant(Rewrite *r, DeclId override, const Scalar *value) {
  const Decl *decl = ast_decl(r->ast, override);
  if (value) {
    Code literal = build_scalar(r, *value, decl_type(r->module, override)->scalar);
    add_globals(r, override, build_const(r, name_code(override), NO_CODE, literal));
  } else if (decl->init.index) {
    Code type = type_code(r, decl_info(r->module, override)->type);
    add_globals(r, override, build_const(r, name_code(override), type, expr_code(decl->init)));
  } else {
    diag_error(r->context, decl->span, "the override '%s' has no value",
               override_name(r, override));
    diag_help(r->context,
              "give it an initializer, or give the pipeline a constant with the key '%s'",
              show_string(r->context, override_key(r, override)));
  }
}

void substitute_overrides(Rewrite *r) {
  Scalar *values = NEW(r->arena, Scalar, r->desc->constant_count);
  // The host may set any of the user's overrides, even one that an earlier clone has dropped.
  Rewrite on_source = *r;
  on_source.module = r->shader->source;
  on_source.ast = &on_source.module->ast;
  Map given = read_constants(&on_source, values);
  if (r->module->overrides.count == 0 || context_has_errors(r->context)) return;

  DeclArray reached = reached_globals(r);
  FOR_EACH(const DeclId, global, &reached) {
    if (names_override(r, *global)) keep_types(r, *global);
    if (ast_decl(r->ast, *global)->kind != DECL_OVERRIDE) continue;
    MaybeIndex found = map_get_index(&given, own_key_number(r, *global));
    make_constant(r, *global, has_index(found) ? &values[index_of(found)] : NULL);
  }
}
