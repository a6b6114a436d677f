// "Inter-stage Input and Output Interface": builtin values, locations and interpolation. Some rules
// hold for a value wherever it is, even in a struct that nothing uses. The rest depend on the stage
// and the direction, and are checked for each entry point.

#include "resolver/check/internal.h"

enum { MAX_CLIP_DISTANCES = 8 };

typedef struct {
  Word name;
  uint8_t inputs, outputs; // Sets of stages.
  uint8_t scalar, width;   // Of its type. A width of 0 means an array.
  umber_features needs[2];
} BuiltinValue;

#define FRAGMENT_OR_COMPUTE (STAGE_FRAGMENT | STAGE_COMPUTE)

// clang-format off
static const BuiltinValue builtin_values[] = {
    // name                        input of             output of       type
    {WORD_vertex_index,            STAGE_VERTEX,        0,              SCALAR_U32,  1, {0}},
    {WORD_instance_index,          STAGE_VERTEX,        0,              SCALAR_U32,  1, {0}},
    {WORD_clip_distances,          0,                   STAGE_VERTEX,   SCALAR_F32,  0, {UMBER_FEATURE_CLIP_DISTANCES}},
    {WORD_position,                STAGE_FRAGMENT,      STAGE_VERTEX,   SCALAR_F32,  4, {0}},
    {WORD_front_facing,            STAGE_FRAGMENT,      0,              SCALAR_BOOL, 1, {0}},
    {WORD_frag_depth,              0,                   STAGE_FRAGMENT, SCALAR_F32,  1, {0}},
    {WORD_primitive_index,         STAGE_FRAGMENT,      0,              SCALAR_U32,  1, {UMBER_FEATURE_PRIMITIVE_INDEX}},
    {WORD_sample_index,            STAGE_FRAGMENT,      0,              SCALAR_U32,  1, {0}},
    {WORD_sample_mask,             STAGE_FRAGMENT,      STAGE_FRAGMENT, SCALAR_U32,  1, {0}},
    {WORD_local_invocation_id,     STAGE_COMPUTE,       0,              SCALAR_U32,  3, {0}},
    {WORD_local_invocation_index,  STAGE_COMPUTE,       0,              SCALAR_U32,  1, {0}},
    {WORD_global_invocation_id,    STAGE_COMPUTE,       0,              SCALAR_U32,  3, {0}},
    {WORD_global_invocation_index, STAGE_COMPUTE,       0,              SCALAR_U32,  1, {UMBER_FEATURE_LINEAR_INDEXING}},
    {WORD_workgroup_id,            STAGE_COMPUTE,       0,              SCALAR_U32,  3, {0}},
    {WORD_workgroup_index,         STAGE_COMPUTE,       0,              SCALAR_U32,  1, {UMBER_FEATURE_LINEAR_INDEXING}},
    {WORD_num_workgroups,          STAGE_COMPUTE,       0,              SCALAR_U32,  3, {0}},
    {WORD_subgroup_invocation_id,  FRAGMENT_OR_COMPUTE, 0,              SCALAR_U32,  1, {UMBER_FEATURE_SUBGROUPS}},
    {WORD_subgroup_id,             STAGE_COMPUTE,       0,              SCALAR_U32,  1, {UMBER_FEATURE_SUBGROUPS, UMBER_FEATURE_SUBGROUP_ID}},
    {WORD_num_subgroups,           STAGE_COMPUTE,       0,              SCALAR_U32,  1, {UMBER_FEATURE_SUBGROUPS, UMBER_FEATURE_SUBGROUP_ID}},
    {WORD_subgroup_size,           FRAGMENT_OR_COMPUTE, 0,              SCALAR_U32,  1, {UMBER_FEATURE_SUBGROUPS}},
};
// clang-format on

// Its row. The parser lets no other name through.
static uint32_t builtin_number(Word name) {
  uint32_t number = 0;
  while (builtin_values[number].name != name) number++;
  return number;
}

StageValue stage_value_of(const Resolver *r, DeclId id) {
  const Decl *decl = ast_decl(r->ast, id);
  const DeclInfo *info = decl_info(r->module, id);
  return (StageValue){decl->attrs, info->attrs, info->type, decl->span};
}

// --- Each value alone ----------------------------------------------------------------------------

// "Built-in Inputs and Outputs": its type and its features.
static bool check_builtin_value(Resolver *r, const StageValue *value) {
  const char *name = show_word(value->attrs->builtin);
  const BuiltinValue *row = &builtin_values[builtin_number(value->attrs->builtin)];
  for (uint32_t i = 0; i < COUNT_OF(row->needs); i++)
    if (row->needs[i] & ~r->module->available)
      require_feature(r, row->needs[i], attr_span(r, value->list, WORD_builtin),
                      arena_format(&r->context->scratch, "'@builtin(%s)'", name));

  const Type *type = module_type(r->module, value->type);
  const char *wanted = "'array<f32, N>', with N at most 8";
  if (row->width) {
    TypeId exact = vector_type(row->scalar, row->width);
    if (same_type(value->type, exact)) return true;
    wanted = arena_format(&r->context->scratch, "'%s'", type_name(r, exact));
  } else if (type->kind == TYPE_ARRAY && same_type(type->element, F32_TYPE) && type->count >= 1 &&
             type->count <= MAX_CLIP_DISTANCES) {
    return true;
  }
  diag_error(r->context, value->span, "'@builtin(%s)' must have type %s, but this is '%s'", name,
             wanted, type_name(r, value->type));
  return false;
}

// "User-defined Inputs and Outputs".
static bool check_numeric_type(Resolver *r, const StageValue *value, Word attribute) {
  const Type *type = module_type(r->module, value->type);
  if (type_is_scalar_or_vector(type) && type->scalar != SCALAR_BOOL) return true;
  diag_error(r->context, value->span, "'@%s' needs a numeric scalar or vector, but this is '%s'",
             show_word(attribute), type_name(r, value->type));
  if (type->kind == TYPE_MATRIX && attribute == WORD_location)
    diag_help(r->context, "give each column a location of its own");
  if (type->kind == TYPE_STRUCT)
    diag_help(r->context, "put '@%s' on the struct's members", show_word(attribute));
  return false;
}

static bool report_attribute(Resolver *r, const StageValue *value, Word attribute,
                             const char *problem) {
  diag_error(r->context, attr_span(r, value->list, attribute), "'@%s' %s", show_word(attribute),
             problem);
  return false;
}

// "`location`", "`interpolate`", "`blend_src`" and "`invariant`": which attributes go together.
bool check_stage_value(Resolver *r, const StageValue *value) {
  uint32_t has = value->attrs->has;
  if (has & HAS_ERROR) return false;
  if ((has & HAS_BUILTIN) && (has & HAS_LOCATION))
    return report_attribute(r, value, WORD_location, "cannot be used with '@builtin'");
  if ((has & HAS_COLOR) && (has & (HAS_BUILTIN | HAS_LOCATION)))
    return report_attribute(r, value, WORD_color, "cannot be used with '@builtin' or '@location'");
  if ((has & HAS_INTERPOLATE) && !(has & HAS_LOCATION))
    return report_attribute(r, value, WORD_interpolate, "needs a '@location'");
  if ((has & HAS_BLEND_SRC) && !(has & HAS_LOCATION))
    return report_attribute(r, value, WORD_blend_src, "needs a '@location'");
  if ((has & HAS_INVARIANT) && value->attrs->builtin != WORD_position)
    return report_attribute(r, value, WORD_invariant, "is only for '@builtin(position)'");
  if (has & HAS_BUILTIN) return check_builtin_value(r, value);
  if (has & HAS_COLOR) return check_numeric_type(r, value, WORD_color);
  return !(has & HAS_LOCATION) || check_numeric_type(r, value, WORD_location);
}

// "Input-output Locations".
void claim_location(Resolver *r, Locations *locations, DeclId decl) {
  const Attributes *attrs = decl_info(r->module, decl)->attrs;
  if (!(attrs->has & (HAS_LOCATION | HAS_COLOR))) return;
  Word attribute = attrs->has & HAS_COLOR ? WORD_color : WORD_location;
  uint32_t number = attribute == WORD_color ? attrs->color : attrs->location;
  bool is_low = attribute == WORD_location && number < COUNT_OF(locations->low_locations);
  uint32_t *owner =
      is_low ? &locations->low_locations[number].index
             : map_at(&r->context->scratch, &locations->others, key_pair(attribute, number));
  DeclId other = {*owner};
  *owner = decl.index;
  if (!other.index) return;

  const Decl *first = ast_decl(r->ast, other), *second = ast_decl(r->ast, decl);
  // Two members of one struct have their error at the struct, and not again at each entry point.
  bool is_struct_at_fault =
      second->kind == DECL_MEMBER && first->global == second->global && other.index != decl.index;
  bool is_at_struct = second->global == ast_decl(r->ast, r->global)->global;
  if (is_struct_at_fault && !is_at_struct) return;
  diag_error(r->context, second->span, "'%s' and '%s' both have '@%s(%u)'", decl_name(r, other),
             decl_name(r, decl), show_word(attribute), number);
  diag_note(r->context, first->span, "'%s' is declared here", decl_name(r, other));
}

// --- An entry point's inputs, or its outputs -----------------------------------------------------

typedef struct {
  DeclId entry;
  Stage stage;
  bool is_input;
  uint32_t builtins_seen;
  Span builtin_spans[COUNT_OF(builtin_values)];
  Locations locations;
} InputsOrOutputs;

static const char *show_direction(const InputsOrOutputs *io) {
  return io->is_input ? "input" : "output";
}

// A member's error is far from the entry point that causes it.
static void note_entry_point(Resolver *r, const InputsOrOutputs *io, DeclId decl) {
  if (ast_decl(r->ast, decl)->kind != DECL_MEMBER) return;
  diag_note(r->context, ast_decl(r->ast, io->entry)->span, "it is an %s of the entry point '%s'",
            show_direction(io), decl_name(r, io->entry));
}

// "Built-in Inputs and Outputs": its stage and its direction.
static bool add_builtin(Resolver *r, InputsOrOutputs *io, const StageValue *value) {
  uint32_t number = builtin_number(value->attrs->builtin);
  const BuiltinValue *row = &builtin_values[number];
  const char *name = show_word(value->attrs->builtin);
  Span span = attr_span(r, value->list, WORD_builtin);
  uint32_t allowed_stages = io->is_input ? row->inputs : row->outputs;
  if (!(allowed_stages & io->stage)) {
    diag_error(r->context, span, "'@builtin(%s)' is not an %s of the %s stage", name,
               show_direction(io), show_stage(io->stage));
    return false;
  }
  if (io->builtins_seen & (1u << number)) {
    diag_error(r->context, span, "'@builtin(%s)' appears twice among the %ss", name,
               show_direction(io));
    diag_note(r->context, io->builtin_spans[number], "the first is here");
    return false;
  }
  io->builtins_seen |= 1u << number;
  io->builtin_spans[number] = span;
  return true;
}

// "User-defined Inputs and Outputs" and "Interpolation".
static bool check_user_value(Resolver *r, const InputsOrOutputs *io, const StageValue *value) {
  bool is_interpolated = io->stage == (io->is_input ? STAGE_FRAGMENT : STAGE_VERTEX);
  bool is_blended = io->stage == STAGE_FRAGMENT && !io->is_input;
  if (io->stage == STAGE_COMPUTE)
    return report_attribute(r, value, WORD_location, "cannot be used in the compute stage");
  if ((value->attrs->has & HAS_BLEND_SRC) && !is_blended)
    return report_attribute(r, value, WORD_blend_src, "is only for outputs of the fragment stage");
  if (is_interpolated && scalar_is_integer(module_type(r->module, value->type)->scalar) &&
      value->attrs->interpolation != WORD_flat) {
    diag_error(r->context, value->span, "an integer %s %s cannot be interpolated",
               show_stage(io->stage), show_direction(io));
    diag_help(r->context, "write '@interpolate(flat)'");
    return false;
  }
  return true;
}

// Framebuffer fetch: the value is what the color attachment holds.
static bool check_color(Resolver *r, const InputsOrOutputs *io, const StageValue *value) {
  if (io->stage == STAGE_FRAGMENT && io->is_input) return true;
  return report_attribute(r, value, WORD_color, "is only for inputs of the fragment stage");
}

// "Input-output Locations".
static bool report_missing_attribute(Resolver *r, const InputsOrOutputs *io,
                                     const StageValue *value) {
  if (module_type(r->module, value->type)->kind == TYPE_STRUCT)
    diag_error(r->context, value->span, "structs cannot nest in the %ss of an entry point",
               show_direction(io));
  else
    diag_error(r->context, value->span, "an %s of the %s stage needs %s'@builtin'",
               show_direction(io), show_stage(io->stage),
               io->stage == STAGE_COMPUTE ? "" : "'@location' or ");
  return false;
}

static bool check_in_stage(Resolver *r, InputsOrOutputs *io, const StageValue *value) {
  uint32_t has = value->attrs->has;
  if (has & HAS_BUILTIN) return add_builtin(r, io, value);
  if (has & HAS_LOCATION) return check_user_value(r, io, value);
  if (has & HAS_COLOR) return check_color(r, io, value);
  return report_missing_attribute(r, io, value);
}

// `decl` is none for a return type.
static bool add_value(Resolver *r, InputsOrOutputs *io, const StageValue *value, DeclId decl) {
  bool is_valid = check_in_stage(r, io, value);
  if (!is_valid)
    note_entry_point(r, io, decl);
  else if (io->is_input) // The outputs are one value, or one struct that has been checked.
    claim_location(r, &io->locations, decl);
  return is_valid;
}

static bool add_value_or_members(Resolver *r, InputsOrOutputs *io, const StageValue *value,
                                 DeclId decl) {
  const Type *type = module_type(r->module, value->type);
  if (type->kind == TYPE_INVALID || !check_stage_value(r, value)) return false;
  if (type->kind != TYPE_STRUCT) return add_value(r, io, value, decl);
  FOR_IDS(DeclId, id, ast_children(r->ast, type->decl)) {
    StageValue member = stage_value_of(r, id);
    if (!add_value(r, io, &member, id)) return false;
  }
  // Any number of entry points can share one large struct.
  context_spend(r->context, type->count, value->span);
  return true;
}

// "Restrictions on Functions" and "Entry Point Declaration".
static void check_outputs(Resolver *r, DeclId entry, Stage stage) {
  const Decl *decl = ast_decl(r->ast, entry);
  InputsOrOutputs io = {.entry = entry, .stage = stage};
  if (decl->type.index) {
    if (stage == STAGE_COMPUTE) {
      diag_error(r->context, span_of(r, decl->type), "a compute entry point cannot return a value");
      return;
    }
    StageValue result = {decl->return_attrs, global_info(r->module, entry)->function->return_attrs,
                         decl_info(r->module, entry)->type, span_of(r, decl->type)};
    if (!add_value_or_members(r, &io, &result, NO_DECL)) return;
  }
  if (stage == STAGE_VERTEX && !(io.builtins_seen & (1u << builtin_number(WORD_position))))
    diag_error(r->context, type_span(r, entry),
               "the vertex entry point '%s' must return a '@builtin(position)'",
               decl_name(r, entry));
}

void check_stage_interface(Resolver *r, DeclId entry) {
  Stage stage = decl_info(r->module, entry)->attrs->stage;
  InputsOrOutputs io = {.entry = entry, .stage = stage, .is_input = true};
  FOR_IDS(DeclId, id, ast_children(r->ast, entry)) {
    StageValue parameter = stage_value_of(r, id);
    add_value_or_members(r, &io, &parameter, id);
  }
  map_release(&r->context->scratch, &io.locations.others);
  check_outputs(r, entry, stage);
}
