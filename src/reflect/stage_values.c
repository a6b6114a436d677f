// An entry point's inputs and outputs. A struct gives one for each of its members.

#include "reflect/reflector.h"

// The inputs, or the outputs.
typedef struct {
  bool are_inputs;
  bool are_interpolated; // They pass from the vertex stage to the fragment stage.
  ARRAY(const umber_stage_value *) values;
  umber_uses uses;
} StageValues;

static umber_uses builtin_uses(Word builtin, bool is_input) {
  switch (builtin) {
  case WORD_sample_index: return UMBER_USES_SAMPLE_INDEX;
  case WORD_sample_mask:
    return is_input ? UMBER_USES_SAMPLE_MASK_INPUT : UMBER_USES_SAMPLE_MASK_OUTPUT;
  case WORD_frag_depth: return UMBER_USES_FRAG_DEPTH;
  case WORD_subgroup_size:
  case WORD_subgroup_invocation_id:
  case WORD_subgroup_id:
  case WORD_num_subgroups: return UMBER_USES_SUBGROUPS;
  default: return 0;
  }
}

// "Interpolation" gives the defaults.
static void add_interpolation(StageValues *list, const Attributes *attrs,
                              umber_stage_value *value) {
  Word type = attrs->interpolation ? attrs->interpolation : WORD_perspective;
  Word usual_sampling = type == WORD_flat ? WORD_first : WORD_center;
  Word sampling = attrs->sampling ? attrs->sampling : usual_sampling;
  value->interpolation = word_text(type);
  value->sampling = word_text(sampling);
  if (type == WORD_linear) list->uses |= UMBER_USES_LINEAR_INTERPOLATION;
  if (sampling == WORD_sample) list->uses |= UMBER_USES_SAMPLE_INTERPOLATION;
  if (sampling == WORD_first) list->uses |= UMBER_USES_FLAT_FIRST_INTERPOLATION;
}

// `decl` is none for a return value.
static void add_value(Reflector *r, StageValues *list, DeclId decl, TypeId id,
                      const Attributes *attrs) {
  const Type *type = module_type(r->module, id);
  if (type->kind == TYPE_STRUCT) {
    // Any number of entry points may share one struct.
    context_spend(r->context, type->count, NO_SPAN);
    for (uint32_t i = 0; i < type->count; i++) {
      const Member *member = &type->members[i];
      add_value(r, list, member->decl, member->type, decl_info(r->module, member->decl)->attrs);
    }
    return;
  }

  umber_stage_value *value = NEW(r->kept, umber_stage_value, 1);
  *value = (umber_stage_value){.name = reflect_name(r, r->module, decl),
                               .builtin = word_text(attrs->builtin),
                               .location = attrs->location,
                               .has_blend_src = attrs->has & HAS_BLEND_SRC,
                               .blend_src = attrs->blend_src,
                               .interpolation = word_text(WORD_NONE),
                               .sampling = word_text(WORD_NONE),
                               .is_invariant = attrs->has & HAS_INVARIANT,
                               .has_color = attrs->has & HAS_COLOR,
                               .color = attrs->color,
                               .depth_mode = word_text(attrs->depth_mode)};
  value->type = reflect_type(r, id);
  if (list->are_interpolated && attrs->has & HAS_LOCATION) add_interpolation(list, attrs, value);
  list->uses |= builtin_uses(attrs->builtin, list->are_inputs);
  ARRAY_PUSH(r->kept, &list->values, value);
}

void reflect_stage_values(Reflector *r, const Usage *usage, umber_entry_point *entry) {
  const Module *module = r->module;
  StageValues inputs = {.are_inputs = true, .are_interpolated = usage->stage == STAGE_FRAGMENT};
  FOR_IDS(DeclId, id, ast_children(&module->ast, usage->entry))
    add_value(r, &inputs, id, decl_info(module, id)->type, decl_info(module, id)->attrs);

  StageValues outputs = {.are_interpolated = usage->stage == STAGE_VERTEX};
  TypeId result = decl_info(module, usage->entry)->type;
  const Attributes *result_attrs = global_info(module, usage->entry)->function->return_attrs;
  if (!same_type(result, VOID_TYPE)) add_value(r, &outputs, NO_DECL, result, result_attrs);

  entry->inputs = inputs.values.items;
  entry->input_count = inputs.values.count;
  entry->outputs = outputs.values.items;
  entry->output_count = outputs.values.count;
  entry->uses |= inputs.uses | outputs.uses;
}
