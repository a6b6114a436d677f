// "Attributes": evaluates a list, and checks what can be told from the list alone. Each rule is in
// the specification's section for its attribute. After an error the list has HAS_ERROR, and later
// checks leave it alone.

#include <inttypes.h>

#include "resolver/check/internal.h"

const Attributes no_attributes = {0};

#define ON(target) (1u << ON_##target)
#define ON_STAGE_VALUE (ON(MEMBER) | ON(PARAMETER) | ON(RETURN_TYPE))

enum { MAX_OVERRIDE_ID = 65535 };

typedef struct {
  Word name;
  uint32_t targets;
  const char *places;
  uint32_t has; // Its bit in Attributes.has.
  // Of one that takes a constant: where that goes, and its range.
  uint32_t field, least, greatest;
} AttributeRow;

#define INTEGER(member, least, greatest) offsetof(Attributes, member), least, greatest
#define NO_INTEGER 0, 0, 0

static const char on_resources[] = "resource variables";
static const char on_members[] = "struct members";
static const char on_functions[] = "functions";
static const char on_stage_values[] =
    "struct members, and the parameters and return types of entry points";

// clang-format off
static const AttributeRow rows[] = {
    {WORD_location,       ON_STAGE_VALUE, on_stage_values, HAS_LOCATION,       INTEGER(location, 0, UINT32_MAX)},
    {WORD_group,          ON(VARIABLE),   on_resources,    HAS_GROUP,          INTEGER(point.group, 0, UINT32_MAX)},
    {WORD_binding,        ON(VARIABLE),   on_resources,    HAS_BINDING,        INTEGER(point.binding, 0, UINT32_MAX)},
    {WORD_builtin,        ON_STAGE_VALUE, on_stage_values, HAS_BUILTIN,        NO_INTEGER},
    {WORD_interpolate,    ON_STAGE_VALUE, on_stage_values, HAS_INTERPOLATE,    NO_INTEGER},
    {WORD_invariant,      ON_STAGE_VALUE, on_stage_values, HAS_INVARIANT,      NO_INTEGER},
    {WORD_color,          ON_STAGE_VALUE, on_stage_values, HAS_COLOR,          INTEGER(color, 0, UINT32_MAX)},
    {WORD_vertex,         ON(FUNCTION),   on_functions,    0,                  NO_INTEGER},
    {WORD_fragment,       ON(FUNCTION),   on_functions,    0,                  NO_INTEGER},
    {WORD_compute,        ON(FUNCTION),   on_functions,    0,                  NO_INTEGER},
    {WORD_workgroup_size, ON(FUNCTION),   on_functions,    HAS_WORKGROUP_SIZE, NO_INTEGER},
    {WORD_subgroup_size,  ON(FUNCTION),   on_functions,    HAS_SUBGROUP_SIZE,  NO_INTEGER},
    {WORD_must_use,       ON(FUNCTION),   on_functions,    HAS_MUST_USE,       NO_INTEGER},
    {WORD_size,           ON(MEMBER),     on_members,      HAS_SIZE,           INTEGER(size, 1, UINT32_MAX)},
    {WORD_align,          ON(MEMBER),     on_members,      HAS_ALIGN,          INTEGER(align, 1, UINT32_MAX)},
    {WORD_blend_src,      ON(MEMBER),     on_members,      HAS_BLEND_SRC,      INTEGER(blend_src, 0, 1)},
    {WORD_id,             ON(OVERRIDE),   "overrides",     HAS_ID,             INTEGER(id, 0, MAX_OVERRIDE_ID)},
    {WORD_diagnostic,     ON(FUNCTION) | ON(STATEMENT), "functions, blocks and control flow statements", 0, NO_INTEGER},
    {WORD_const,          0,              "builtin functions", 0,              NO_INTEGER},
};
// clang-format on

static const char *const target_names[] = {
    [ON_VARIABLE] = "a variable",       [ON_OVERRIDE] = "an override",
    [ON_MEMBER] = "a struct member",    [ON_PARAMETER] = "a parameter",
    [ON_RETURN_TYPE] = "a return type", [ON_FUNCTION] = "a function",
    [ON_STATEMENT] = "a statement",
};

// The parser lets no other name through, and `const` is the last row.
static const AttributeRow *row_of(Word name) {
  const AttributeRow *row = rows;
  while (row->name != name && row->name != WORD_const) row++;
  return row;
}

// --- Arguments -----------------------------------------------------------------------------------

// The argument may stay abstract.
static bool resolve_integer(Resolver *r, const Attr *attr, ExprId arg, Phase latest) {
  if (!resolve_value(r, arg)) return false;
  if (!type_is_integer_scalar(type_of(r, arg))) {
    diag_error(r->context, span_of(r, arg), "'@%s' takes an 'i32' or a 'u32', but this is '%s'",
               show_word(attr->kind), type_name(r, info_of(r, arg)->type));
    return false;
  }
  if (info_of(r, arg)->phase <= latest) return true;
  const char *what =
      arena_format(&r->context->scratch, "an argument of '@%s'", show_word(attr->kind));
  return expect_phase(r, arg, latest, what);
}

// Leaves `*result` alone if the value depends on an override.
static bool read_integer(Resolver *r, const Attr *attr, ExprId arg, uint32_t least,
                         uint32_t greatest, uint32_t *result) {
  if (info_of(r, arg)->phase != PHASE_CONST) return true;
  int64_t value = expr_scalar(r->module, arg).i;
  if (value >= least && value <= greatest) {
    *result = (uint32_t)value;
    return true;
  }
  diag_error(r->context, span_of(r, arg), "'@%s' must be at %s %u, but this is %" PRId64,
             show_word(attr->kind), value < least ? "least" : "most",
             value < least ? least : greatest, value);
  return false;
}

// "`align`" and "`subgroup_size`".
static bool check_power_of_two(Resolver *r, const Attr *attr, uint32_t value) {
  if ((value & (value - 1)) == 0) return true;
  diag_error(r->context, span_of(r, attr->args[0]), "'@%s' must be a power of 2, but this is %u",
             show_word(attr->kind), value);
  return false;
}

static bool resolve_constant(Resolver *r, const Attr *attr, const AttributeRow *row,
                             Attributes *attrs) {
  ExprId arg = attr->args[0];
  uint32_t *field = (uint32_t *)((char *)attrs + row->field);
  return resolve_integer(r, attr, arg, PHASE_CONST) && make_concrete(r, arg) &&
         read_integer(r, attr, arg, row->least, row->greatest, field);
}

static bool resolve_subgroup_size(Resolver *r, const Attr *attr, Attributes *attrs) {
  ExprId arg = attr->args[0];
  require_feature(r, UMBER_FEATURE_SUBGROUP_SIZE_CONTROL, attr->span, "'@subgroup_size'");
  return resolve_integer(r, attr, arg, PHASE_OVERRIDE) && make_concrete(r, arg) &&
         read_integer(r, attr, arg, 1, UINT32_MAX, &attrs->subgroup_size) &&
         check_power_of_two(r, attr, attrs->subgroup_size);
}

// "`workgroup_size`".
static bool resolve_workgroup_size(Resolver *r, const Attr *attr, Attributes *attrs) {
  ExprId typed = NO_EXPR; // The first that is not abstract.
  for (uint32_t i = 0; i < 3 && attr->args[i].index; i++) {
    ExprId arg = attr->args[i];
    if (!resolve_integer(r, attr, arg, PHASE_OVERRIDE)) return false;
    if (type_of(r, arg)->scalar == SCALAR_ABSTRACT_INT) continue;
    if (!typed.index) typed = arg;
    if (!same_type(info_of(r, arg)->type, info_of(r, typed)->type)) {
      diag_error(r->context, span_of(r, arg), "'@workgroup_size' cannot mix 'i32' and 'u32'");
      diag_note(r->context, span_of(r, typed), "this is '%s'",
                type_name(r, info_of(r, typed)->type));
      return false;
    }
  }

  TypeId type = typed.index ? info_of(r, typed)->type : I32_TYPE;
  for (uint32_t i = 0; i < 3; i++) {
    ExprId arg = attr->args[i];
    uint32_t *size = &attrs->workgroup_size[i];
    if (!arg.index)
      *size = 1;
    else if (!convert_expr(r, arg, type) || !read_integer(r, attr, arg, 1, UINT32_MAX, size))
      return false;
  }
  return true;
}

// "`builtin`".
static bool resolve_builtin_value(Resolver *r, const Attr *attr, Attributes *attrs) {
  attrs->builtin = attr->builtin.value;
  attrs->depth_mode = attr->builtin.depth_mode;
  if (attrs->builtin == WORD_NONE) return false; // The parser did not know it.
  if (attrs->depth_mode == WORD_NONE) return true;
  if (attrs->builtin == WORD_frag_depth)
    return require_feature(r, UMBER_FEATURE_FRAGMENT_DEPTH, attr->span, "a depth mode");
  diag_error(r->context, attr->span, "only 'frag_depth' takes a depth mode");
  return false;
}

// "Interpolation".
static bool resolve_interpolation(Resolver *r, const Attr *attr, Attributes *attrs) {
  attrs->interpolation = attr->interpolate.type;
  attrs->sampling = attr->interpolate.sampling;
  if (attrs->interpolation == WORD_NONE) return false; // The parser did not know it.
  bool is_flat = attrs->interpolation == WORD_flat;
  bool picks_a_vertex = attrs->sampling == WORD_first || attrs->sampling == WORD_either;
  if (attrs->sampling == WORD_NONE || is_flat == picks_a_vertex) return true;
  diag_error(r->context, attr->span, "'%s' interpolation cannot have '%s' sampling",
             show_word(attrs->interpolation), show_word(attrs->sampling));
  diag_help(r->context, "use %s",
            is_flat ? "'first' or 'either'" : "'center', 'centroid' or 'sample'");
  return false;
}

// "Shader Stage Attributes".
static bool set_stage(Resolver *r, const Attr *attr, Stage stage, Attributes *attrs) {
  if (attrs->stage == STAGE_NONE) {
    attrs->stage = stage;
    return true;
  }
  diag_error(r->context, attr->span, "a function cannot be both '@%s' and '@%s'",
             show_stage(attrs->stage), show_stage(stage));
  return false;
}

static bool evaluate(Resolver *r, const Attr *attr, const AttributeRow *row, Attributes *attrs) {
  switch (attr->kind) {
  case WORD_vertex: return set_stage(r, attr, STAGE_VERTEX, attrs);
  case WORD_fragment: return set_stage(r, attr, STAGE_FRAGMENT, attrs);
  case WORD_compute: return set_stage(r, attr, STAGE_COMPUTE, attrs);
  case WORD_builtin: return resolve_builtin_value(r, attr, attrs);
  case WORD_interpolate: return resolve_interpolation(r, attr, attrs);
  case WORD_workgroup_size: return resolve_workgroup_size(r, attr, attrs);
  case WORD_subgroup_size: return resolve_subgroup_size(r, attr, attrs);
  case WORD_align:
    return resolve_constant(r, attr, row, attrs) && check_power_of_two(r, attr, attrs->align);
  case WORD_color:
    require_feature(r, UMBER_FEATURE_FRAMEBUFFER_FETCH, attr->span, "'@color'");
    return resolve_constant(r, attr, row, attrs);
  case WORD_blend_src:
    require_feature(r, UMBER_FEATURE_DUAL_SOURCE_BLENDING, attr->span, "'@blend_src'");
    return resolve_constant(r, attr, row, attrs);
  default: return row->greatest == 0 || resolve_constant(r, attr, row, attrs);
  }
}

// --- Lists ---------------------------------------------------------------------------------------

static void report_misplaced(Resolver *r, const Attr *attr, AttributeTarget target) {
  diag_error(r->context, attr->span, "'@%s' cannot be applied to %s", show_word(attr->kind),
             target_names[target]);
  diag_note(r->context, NO_SPAN, "it is for %s", row_of(attr->kind)->places);
}

static void report_repeated(Resolver *r, const Attr *attr, AttrId list) {
  diag_error(r->context, attr->span, "'@%s' is given twice", show_word(attr->kind));
  diag_note(r->context, attr_span(r, list, attr->kind), "the first is here");
}

const Attributes *resolve_attributes(Resolver *r, AttrId list, AttributeTarget target) {
  if (!list.index) return &no_attributes;
  Attributes *attrs = NEW(r->ast->arena, Attributes, 1);
  FilterSet filters = {0};
  uint32_t rows_seen = 0;
  for (AttrId id = list; id.index; id = ast_attr(r->ast, id)->next) {
    const Attr *attr = ast_attr(r->ast, id);
    const AttributeRow *row = row_of(attr->kind);
    uint32_t row_bit = 1u << (row - rows);
    uint32_t has = HAS_ERROR;
    if (!(row->targets & (1u << target))) {
      report_misplaced(r, attr, target);
    } else if (attr->kind == WORD_diagnostic) {
      check_filter(r, &filters, id);
      has = 0;
    } else if (rows_seen & row_bit) {
      report_repeated(r, attr, list);
    } else if (evaluate(r, attr, row, attrs)) {
      has = row->has;
    }
    attrs->has |= has;
    rows_seen |= row_bit;
  }
  return attrs;
}
