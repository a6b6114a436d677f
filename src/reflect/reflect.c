// Types, inputs, outputs, overrides and entry points.

#include "reflect/reflector.h"

umber_string reflect_name(Reflector *r, const Module *module, DeclId decl) {
  return arena_string(r->kept, name_text(r->context->names, ast_decl(&module->ast, decl)->name));
}

// --- Types ---------------------------------------------------------------------------------------

static umber_scalar public_scalar(ScalarKind kind) {
  static const uint8_t scalars[SCALAR_KIND_COUNT] = {[SCALAR_BOOL] = UMBER_SCALAR_BOOL,
                                                     [SCALAR_I32] = UMBER_SCALAR_I32,
                                                     [SCALAR_U32] = UMBER_SCALAR_U32,
                                                     [SCALAR_F32] = UMBER_SCALAR_F32,
                                                     [SCALAR_F16] = UMBER_SCALAR_F16};
  return scalars[kind];
}

static void reflect_members(Reflector *r, const Type *type, umber_type *result) {
  const umber_member **members = NEW(r->kept, const umber_member *, type->count);
  for (uint32_t i = 0; i < type->count; i++) {
    const Member *from = &type->members[i];
    umber_member member = {reflect_name(r, r->module, from->decl), NULL, from->offset, from->size,
                           from->align};
    member.type = reflect_type(r, from->type);
    members[i] = arena_copy(r->kept, &member, sizeof member);
  }
  result->name = reflect_name(r, r->module, type->decl);
  result->members = members;
  result->member_count = type->count;
}

const umber_type *reflect_type(Reflector *r, TypeId id) {
  uint32_t known = map_get(&r->type_indices, id.index);
  if (known) return r->types.items[known - 1];
  const Type *type = module_type(r->module, id);
  umber_type *result = NEW(r->kept, umber_type, 1);
  *result = (umber_type){.kind = (umber_type_kind)(type->kind - TYPE_SCALAR),
                         .scalar = type->kind <= TYPE_ATOMIC ? public_scalar(type->scalar)
                                                             : UMBER_SCALAR_NONE,
                         .size = type->size,
                         .alignment = type->align,
                         .is_runtime_sized = type->flags & TYPE_HAS_RUNTIME_SIZE,
                         .is_host_shareable = type->flags & TYPE_IS_HOST_SHAREABLE};
  if (type->kind == TYPE_STRUCT)
    reflect_members(r, type, result);
  else
    result->name = arena_string(r->kept, umber_str(show_type(r->context, &r->module->types, id)));
  if (type->stride) {
    result->element = reflect_type(r, type->element);
    result->count = type->count;
    result->stride = type->stride;
  }
  ARRAY_PUSH(r->kept, &r->types, result);
  map_set(&r->context->scratch, &r->type_indices, id.index, r->types.count);
  return result;
}

static void reflect_structs(Reflector *r, const DeclArray *decls) {
  FOR_EACH(const DeclId, decl, decls)
    if (ast_decl(&r->module->ast, *decl)->kind == DECL_STRUCT)
      reflect_type(r, decl_info(r->module, *decl)->type);
}

// --- Inputs and outputs --------------------------------------------------------------------------

typedef ARRAY(const umber_stage_value *) StageValues;

static void add_value(Reflector *r, StageValues *values, DeclId decl, TypeId id,
                      const Attributes *attrs, bool is_interpolated) {
  const Type *type = module_type(r->module, id);
  if (type->kind == TYPE_STRUCT) {
    for (const Member *member = type->members; member != type->members + type->count; member++)
      add_value(r, values, member->decl, member->type, decl_info(r->module, member->decl)->attrs,
                is_interpolated);
    return;
  }
  umber_stage_value *value = NEW(r->kept, umber_stage_value, 1);
  *value = (umber_stage_value){reflect_name(r, r->module, decl),
                               NULL,
                               word_text(attrs->builtin),
                               attrs->location,
                               attrs->has & HAS_BLEND_SRC,
                               attrs->blend_src,
                               word_text(WORD_NONE),
                               word_text(WORD_NONE),
                               attrs->has & HAS_INVARIANT};
  value->type = reflect_type(r, id);
  if (is_interpolated && !attrs->builtin) {
    Word usual_sampling = attrs->interpolation == WORD_flat ? WORD_first : WORD_center;
    value->interpolation =
        word_text(attrs->interpolation ? attrs->interpolation : WORD_perspective);
    value->sampling = word_text(attrs->sampling ? attrs->sampling : usual_sampling);
  }
  ARRAY_PUSH(r->kept, values, value);
}

static void reflect_interface(Reflector *r, const Usage *usage, umber_entry_point *entry) {
  StageValues inputs = {0}, outputs = {0};
  FOR_IDS(DeclId, id, ast_children(&r->module->ast, usage->entry))
    add_value(r, &inputs, id, decl_info(r->module, id)->type, decl_info(r->module, id)->attrs,
              usage->stage == STAGE_FRAGMENT);
  TypeId result = decl_info(r->module, usage->entry)->type;
  if (!same_type(result, VOID_TYPE))
    add_value(r, &outputs, NO_DECL, result,
              global_info(r->module, usage->entry)->function->return_attrs,
              usage->stage == STAGE_VERTEX);
  entry->inputs = inputs.items;
  entry->input_count = inputs.count;
  entry->outputs = outputs.items;
  entry->output_count = outputs.count;
}

// --- Overrides -----------------------------------------------------------------------------------

static const umber_override *reflect_override(Reflector *r, DeclId decl) {
  const Module *source = r->shader->source;
  const Attributes *attrs = decl_info(source, decl)->attrs;
  ExprId init = ast_decl(&source->ast, decl)->init;
  ScalarKind kind = decl_type(source, decl)->scalar;
  umber_override override = {
      reflect_name(r, source, decl), attrs->has & HAS_ID, attrs->id,
      public_scalar(kind),           !init.index,         expr_info(source, init)->value.index};
  if (override.has_default_value)
    override.default_value =
        scalar_is_float(kind) ? expr_scalar(source, init).f : (double)expr_scalar(source, init).i;
  return arena_copy(r->kept, &override, sizeof override);
}

static const umber_override *const *reflect_overrides(Reflector *r, const DeclArray *decls,
                                                      size_t *count) {
  ARRAY(const umber_override *) overrides = {0};
  FOR_EACH(const DeclId, decl, decls) {
    if (ast_decl(&r->shader->source->ast, *decl)->kind != DECL_OVERRIDE) continue;
    const umber_override *override = reflect_override(r, *decl);
    ARRAY_PUSH(r->kept, &overrides, override);
  }
  *count = overrides.count;
  return overrides.items;
}

// --- Entry points --------------------------------------------------------------------------------

// The host need not supply the padding after the words that a transform added.
static uint32_t immediate_size(const Module *module, const Type *type) {
  if (type->kind != TYPE_STRUCT || !ast_decl(&module->ast, type->decl)->is_generated)
    return (uint32_t)round_up(type->size, 4);
  return type->members[type->count - 1].offset + type->members[type->count - 1].size;
}

static void reflect_memory(Reflector *r, const Usage *usage, umber_entry_point *entry) {
  entry->has_workgroup_storage_size = usage->stage == STAGE_COMPUTE;
  FOR_EACH(const DeclId, decl, &usage->reached) {
    const DeclInfo *info = decl_info(r->module, *decl);
    const Type *type = module_type(r->module, info->type);
    if (info->space == SPACE_WORKGROUP) {
      entry->workgroup_storage_size += round_up(type->size, 16);
      if (type->flags & TYPE_HAS_OVERRIDE_SIZE) entry->has_workgroup_storage_size = false;
    } else if (info->space == SPACE_IMMEDIATE) {
      entry->immediate_type = reflect_type(r, info->type);
      entry->immediate_size = immediate_size(r->module, type);
    }
  }
  if (!entry->has_workgroup_storage_size) entry->workgroup_storage_size = 0;
}

static umber_entry_point *reflect_entry_point(Reflector *r, const Usage *usage, DeclId in_source) {
  const Attributes *attrs = decl_info(r->module, usage->entry)->attrs;
  umber_entry_point *entry = NEW(r->kept, umber_entry_point, 1);
  entry->name = reflect_name(r, r->module, usage->entry);
  entry->stage = (umber_stage)usage->stage;
  memcpy(entry->workgroup_size, attrs->workgroup_size, sizeof entry->workgroup_size);
  entry->has_subgroup_size = attrs->has & HAS_SUBGROUP_SIZE;
  entry->subgroup_size = attrs->subgroup_size;
  if (r->shader->sdl3) entry->sdl3 = arena_copy(r->kept, r->shader->sdl3, sizeof *entry->sdl3);
  reflect_memory(r, usage, entry);
  reflect_bindings(r, usage, entry);
  reflect_interface(r, usage, entry);
  reflect_structs(r, &usage->reached);
  if (r->shader->source->overrides.count)
    entry->overrides = reflect_overrides(
        r, &find_usage(r->context, r->shader->source, in_source)->reached, &entry->override_count);
  return entry;
}

umber_reflection *reflect_shader(Context *context, const Shader *shader, bool is_as_written,
                                 umber_entry_point ***entry_points) {
  Reflector r = {context, &context->kept, shader, shader->module};
  umber_entry_point **entries = *entry_points =
      NEW(r.kept, umber_entry_point *, shader->entries.count);
  if (is_as_written) reflect_structs(&r, &r.module->order);
  for (uint32_t i = 0; i < shader->entries.count; i++)
    entries[i] = reflect_entry_point(&r, shader->entries.items[i], shader->source_entries.items[i]);

  umber_reflection *reflection = NEW(r.kept, umber_reflection, 1);
  reflection->entry_points = (const umber_entry_point *const *)entries;
  reflection->entry_point_count = shader->entries.count;
  reflection->overrides =
      reflect_overrides(&r, &shader->source->overrides, &reflection->override_count);
  reflection->types = r.types.items;
  reflection->type_count = r.types.count;
  return reflection;
}
