// Builds a reflection: its entry points, with their overrides, memory and host values. It reads
// only the resolved module, so no limit of a writer applies.

#include "reflect/reflector.h"

static DeclKind kind_of(const Module *module, DeclId decl) {
  return ast_decl(&module->ast, decl)->kind;
}

static void reflect_structs(Reflector *r, const DeclArray *decls) {
  FOR_EACH(const DeclId, decl, decls)
    if (kind_of(r->module, *decl) == DECL_STRUCT)
      reflect_type(r, decl_info(r->module, *decl)->type);
}

// --- Overrides, as the user's module has them ----------------------------------------------------

static const umber_override *describe_override(Reflector *r, DeclId decl) {
  const Module *source = r->shader->source;
  const Attributes *attrs = decl_info(source, decl)->attrs;
  ExprId init = ast_decl(&source->ast, decl)->init;
  ScalarKind kind = decl_type(source, decl)->scalar;
  umber_override override = {.name = reflect_name(r, source, decl),
                             .has_id = attrs->has & HAS_ID,
                             .id = attrs->id,
                             .type = reflect_scalar(kind),
                             .is_required = !init.index,
                             .has_default_value = expr_info(source, init)->value.index};
  override.place = reflect_place(r, source, decl);
  if (override.has_default_value) {
    Scalar value = expr_scalar(source, init);
    override.default_value = scalar_is_float(kind) ? value.f : (double)value.i;
  }
  return arena_copy(r->kept, &override, sizeof override);
}

static void reflect_all_overrides(Reflector *r) {
  FOR_EACH(const DeclId, decl, &r->shader->source->overrides) {
    if (ast_decl(&r->shader->source->ast, *decl)->is_hidden) continue;
    const umber_override *override = describe_override(r, *decl);
    map_set_index(&r->context->scratch, &r->override_indices, decl->index, r->overrides.count);
    ARRAY_PUSH(r->kept, &r->overrides, override);
  }
}

static void list_used_overrides(Reflector *r, DeclId in_source, umber_entry_point *entry) {
  if (r->overrides.count == 0) return;
  const Usage *usage = find_usage(r->context, r->shader->source, in_source);
  ARRAY(const umber_override *) used = {0};
  FOR_EACH(const DeclId, decl, &usage->reached) {
    MaybeIndex found = map_get_index(&r->override_indices, decl->index);
    if (has_index(found)) ARRAY_PUSH(r->kept, &used, r->overrides.items[index_of(found)]);
  }
  entry->overrides = used.items;
  entry->override_count = used.count;
}

// --- Workgroup and immediate memory --------------------------------------------------------------

// The host need not supply the padding after the words that a transform added.
static uint32_t immediate_size(const Module *module, const Type *type) {
  if (type->kind != TYPE_STRUCT || !ast_decl(&module->ast, type->decl)->is_generated)
    return (uint32_t)round_up(type->size, 4);
  const Member *last = &type->members[type->count - 1];
  return last->offset + last->size;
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
      entry->immediate_words = words_with_data(r, entry->immediate_type);
    }
  }
  if (!entry->has_workgroup_storage_size) entry->workgroup_storage_size = 0;
}

// --- Host values ---------------------------------------------------------------------------------

static const umber_host_value *describe_host_value(Reflector *r, const HostValue *from) {
  umber_host_value value = {.kind = from->kind,
                            .offset = from->offset,
                            .size = from->size,
                            .is_immediate = from->is_immediate,
                            .resource_name = reflect_name(r, r->module, from->resource)};
  if (!from->is_immediate) value.uniform = from->uniform;
  if (from->resource.index) {
    ResourceNote note = shader_note(r->shader, from->resource);
    value.resource_original = note.original;
    value.has_slot = note.has_slot;
    value.slot = note.slot;
  }
  return arena_copy(r->kept, &value, sizeof value);
}

static void reflect_host_values(Reflector *r, const Usage *usage, umber_entry_point *entry) {
  ARRAY(const umber_host_value *) values = {0};
  context_spend(r->context, r->shader->host_values.count, NO_SPAN);
  FOR_EACH(const HostValue, from, &r->shader->host_values) {
    if (!entry_reads_host_value(r->shader, usage, from)) continue;
    const umber_host_value *value = describe_host_value(r, from);
    ARRAY_PUSH(r->kept, &values, value);
    // A value that only the writer reads may lie past the end of the block's type.
    if (value->is_immediate)
      entry->immediate_size = MAX(entry->immediate_size, value->offset + value->size);
  }
  entry->host_values = values.items;
  entry->host_value_count = values.count;
  entry->has_immediate_slot = entry->immediate_size && r->target != UMBER_TARGET_SPIRV;
  if (entry->has_immediate_slot) entry->immediate_slot = r->shader->immediates;
}

// --- What Vulkan asks of the host ----------------------------------------------------------------

// Unless the size may vary, the SubgroupSize built-in of SPIR-V before 1.6 need not be the real
// one. Vulkan forbids that flag together with a required size.
static umber_vulkan_stage_flags stage_flags(const umber_entry_point *entry) {
  if (entry->has_subgroup_size) return UMBER_VK_STAGE_REQUIRE_FULL_SUBGROUPS;
  return entry->uses & UMBER_USES_SUBGROUPS ? UMBER_VK_STAGE_ALLOW_VARYING_SUBGROUP_SIZE : 0;
}

// As written, its SPIR-V depends on transforms that have not run.
static bool awaits_transforms(const Module *module, const Usage *usage) {
  FOR_EACH(const DeclId, decl, &usage->reached)
    if (is_external_texture(decl_type(module, *decl))) return true;
  return usage->has_overrides;
}

static void reflect_vulkan_needs(Reflector *r, const Usage *usage, const WriterFacts *written,
                                 umber_entry_point *entry) {
  entry->vulkan_stage_flags = stage_flags(entry);
  entry->has_vulkan_features = !awaits_transforms(r->module, usage);
  if (!entry->has_vulkan_features) return;
  entry->vulkan_features = written ? written->features : find_vulkan_features(r, usage, entry);
}

// --- Entry points --------------------------------------------------------------------------------

static umber_stage reflect_stage(Stage stage) {
  if (stage == STAGE_VERTEX) return UMBER_STAGE_VERTEX;
  return stage == STAGE_FRAGMENT ? UMBER_STAGE_FRAGMENT : UMBER_STAGE_COMPUTE;
}

static umber_string emitted_name(const WriterFacts *written, umber_string own_name) {
  if (!written) return word_text(WORD_NONE);
  return written->entry_name.length ? written->entry_name : own_name;
}

static umber_entry_point *reflect_entry_point(Reflector *r, const Usage *usage,
                                              const WriterFacts *written) {
  const Attributes *attrs = decl_info(r->module, usage->entry)->attrs;
  umber_entry_point *entry = NEW(r->kept, umber_entry_point, 1);
  entry->name = reflect_name(r, r->module, usage->entry);
  entry->emitted_name = emitted_name(written, entry->name);
  entry->least_version = written ? written->least_version : 0;
  entry->stage = reflect_stage(usage->stage);
  memcpy(entry->workgroup_size, attrs->workgroup_size, sizeof entry->workgroup_size);
  entry->has_subgroup_size = attrs->has & HAS_SUBGROUP_SIZE;
  entry->subgroup_size = attrs->subgroup_size;
  entry->uses = summarize_entry_point(&r->summaries, usage).uses;
  if (r->shader->sdl3) entry->sdl3 = arena_copy(r->kept, r->shader->sdl3, sizeof *entry->sdl3);

  reflect_memory(r, usage, entry);
  reflect_host_values(r, usage, entry);
  reflect_stage_values(r, usage, entry);
  reflect_bindings(r, usage, entry);
  reflect_structs(r, &usage->reached);
  if (r->target == UMBER_TARGET_SPIRV) reflect_vulkan_needs(r, usage, written, entry);
  return entry;
}

static void index_shader_lists(Reflector *r) {
  const Shader *shader = r->shader;
  Arena *scratch = &r->context->scratch;
  for (uint32_t i = 0; i < shader->combined.count; i++)
    map_set_index(scratch, &r->combined_indices, sampler_pair_key(shader->combined.items[i].pair),
                  i);
  for (uint32_t i = 0; i < shader->color_inputs.count; i++)
    map_set_index(scratch, &r->color_input_indices, shader->color_inputs.items[i].color, i);
}

const umber_reflection *reflect_shader(Context *context, const Shader *shader,
                                       const umber_pipeline_desc *desc,
                                       const WriterFacts *written) {
  Reflector r = {.context = context,
                 .kept = &context->kept,
                 .shader = shader,
                 .module = shader->module,
                 .desc = desc,
                 .target = target_of(desc),
                 .summaries = summaries_create(context, shader->module)};
  if (context->sources.is_wesl) {
    r.locator = locator_create(context);
    r.file_names = NEW(&context->scratch, const char *, context->sources.files.count);
  }
  index_shader_lists(&r);
  reflect_all_overrides(&r);
  if (desc->as_written) reflect_structs(&r, &r.module->order);

  const umber_entry_point **entries = NEW(r.kept, const umber_entry_point *, shader->entries.count);
  for (uint32_t i = 0; i < shader->entries.count; i++) {
    umber_entry_point *entry = reflect_entry_point(&r, shader->entries.items[i], written);
    list_used_overrides(&r, shader->source_entries.items[i], entry);
    entry->place = reflect_place(&r, shader->source, shader->source_entries.items[i]);
    entries[i] = entry;
  }

  umber_reflection reflection = {.entry_points = entries,
                                 .entry_point_count = shader->entries.count,
                                 .overrides = r.overrides.items,
                                 .override_count = r.overrides.count,
                                 .types = r.types.items,
                                 .type_count = r.types.count,
                                 .target = r.target};
  FOR_EACH(const Directive, directive, &shader->source->ast.directives)
    reflection.declared_features |= directive->feature;
  reflect_consts(&r, &reflection);
  return arena_copy(r.kept, &reflection, sizeof reflection);
}
