// The table of transforms, and the loop that runs them.

#include "transform/chain.h"

#include "resolver/check/pipeline.h"
#include "transform/edits.h"
#include "transform/target.h"
#include "transform/transforms.h"

enum {
  // Later transforms need not see its edits, so they can share its clone.
  IS_INDEPENDENT = 1 << 0,
  // It also runs for a description that is `as_written`.
  RUNS_AS_WRITTEN = 1 << 1,
};

typedef struct {
  umber_transform_info info;
  void (*run)(Rewrite *r);
  uint32_t flags;
} Transform;

#define TRANSFORM(name, run, flags, summary)                                                       \
  { {STRING(name), STRING(summary)}, run, flags }

// clang-format off
static const Transform chain[] = {
  TRANSFORM("single-entry-point", single_entry_point, IS_INDEPENDENT,
            "Drops all that the entry point doesn't reach."),
  TRANSFORM("substitute-overrides", substitute_overrides, IS_INDEPENDENT,
            "Makes overrides constants, which raises pipeline-creation errors."),
  TRANSFORM("vertex-pulling", pull_vertices, 0,
            "Reads vertex attributes from storage buffers."),
  TRANSFORM("external-textures", expand_external_textures, 0,
            "Expands texture_external into planes and a parameter block."),
  TRANSFORM("texel-buffers", emulate_texel_buffers, 0,
            "Emulates texel buffers with storage buffers or 2D textures."),
  TRANSFORM("clamp-frag-depth", clamp_frag_depth, 0,
            "Clamps frag_depth to the viewport's depth range."),
  TRANSFORM("remap-bindings", remap_bindings, 0,
            "Moves, compacts or lays out descriptors, the added ones too."),
  TRANSFORM("rename", rename_identifiers, RUNS_AS_WRITTEN,
            "Replaces identifiers."),
};
// clang-format on

const umber_transform_info *chain_transform(size_t index) {
  return index < COUNT_OF(chain) ? &chain[index].info : NULL;
}

static bool run_transform(Rewrite *r, const Transform *transform) {
  const Edits *edits_before = r->edits;
  uint32_t count_before = edits_before->all.count;
  transform->run(r);
  edit_copy(r, NO_COPY);
  bool has_cloned = r->edits != edits_before;
  bool has_edited = r->edits->all.count > (has_cloned ? 0 : count_before);
  if (has_edited && !(transform->flags & IS_INDEPENDENT)) r->edits->affects_others = true;
  return !context_has_errors(r->context);
}

static Rewrite begin_chain(Context *context, const Module *module, const umber_pipeline_desc *desc,
                           Shader *shader) {
  *shader = (Shader){.module = module, .source = module};
  return (Rewrite){.context = context,
                   .arena = &context->scratch,
                   .desc = desc,
                   .shader = shader,
                   .module = module,
                   .ast = &module->ast,
                   .edits = edits_create(&context->scratch)};
}

static uint64_t node_count(const Module *module) {
  const Ast *ast = &module->ast;
  return (uint64_t)ast->exprs.count + ast->stmts.count + ast->decls.count + ast->directives.count;
}

// A bound on what the transforms visit in one run, other than what they charge themselves.
static uint64_t size_of_input(const Module *module, const umber_pipeline_desc *desc) {
  uint64_t size = node_count(module);
  size += desc->constant_count + desc->external_texture_count + desc->bindings->move_count;
  size += desc->index_move_count + desc->color_input_count;
  for (size_t i = 0; desc->vertex_pulling && i < desc->vertex_pulling->buffer_count; i++)
    size += 1 + desc->vertex_pulling->buffers[i].attribute_count;
  return size;
}

// Only the counts of binding arrays can depend on overrides, whose values may not be at hand for
// the partner. They matter where each element takes a number.
static bool partner_needs_override_values(const Module *module, const umber_pipeline_desc *desc) {
  if (desc->bindings->arrays == UMBER_ARRAY_COUNTING_WEBGPU) return true;
  if (!desc->texel_buffers || desc->texel_buffers->mode == UMBER_TEXEL_BUFFER_MODE_NATIVE)
    return false;
  FOR_EACH(const DeclId, decl, &module->order)
    if (decl_type(module, *decl)->flags & TYPE_HAS_OVERRIDE_SIZE &&
        is_texel_buffer(descriptor_of(module, *decl)))
      return true;
  return false;
}

bool run_chain_for_partner(const Rewrite *own, umber_string entry_point, Shader *shader) {
  umber_pipeline_desc desc = *own->desc;
  desc.entry_point = entry_point;
  desc.output = UMBER_OUTPUT_NONE;
  desc.keep_steps = false;
  Rewrite r = begin_chain(own->context, own->shader->source, &desc, shader);
  context_spend(r.context, size_of_input(r.module, &desc), NO_SPAN);
  bool needs_values = partner_needs_override_values(r.module, &desc);
  for (const Transform *transform = chain; transform->run != remap_bindings; transform++)
    if ((transform->run != substitute_overrides || needs_values) && !run_transform(&r, transform))
      return false;
  if (!apply_all_edits(&r)) return false;
  if (r.module != shader->source)
    context_spend(r.context, node_count(r.module) * WORK_PER_COPIED_NODE, NO_SPAN);
  return true;
}

static bool check_entries(Context *context, const Shader *shader) {
  for (uint32_t i = 0; i < shader->entries.count; i++)
    check_pipeline_entry_point(context, shader->module, shader->entries.items[i]->entry);
  return !context_has_errors(context);
}

bool run_chain(Context *context, const Module *module, const umber_pipeline_desc *desc,
               StepListener listener, Shader *shader) {
  Rewrite r = begin_chain(context, module, desc, shader);
  for (const Transform *transform = chain; transform < chain + COUNT_OF(chain); transform++) {
    bool runs = !desc->as_written || transform->flags & RUNS_AS_WRITTEN;
    if (runs && !run_transform(&r, transform)) return false;
    if (desc->keep_steps && !apply_all_edits(&r)) return false;
    if (runs) context_stage_done(context, transform->info.name.data);
    if (desc->keep_steps && listener.step_done)
      listener.step_done(context, listener.user, transform->info.name, shader);
  }
  if (edits_need_clone(&r)) {
    if (!apply_all_edits(&r)) return false;
    context_stage_done(context, "clone");
  }

  if (!desc->as_written) {
    if (check_entries(context, shader)) bind_for_target(&r);
    return !context_has_errors(context);
  }

  // As written, the entries come last, so that a clone holds the whole module.
  shader->source_entries = module->entry_points;
  FOR_EACH(const DeclId, entry, &r.module->entry_points)
    ARRAY_PUSH(r.arena, &shader->entries, find_usage(context, r.module, *entry));
  return true;
}
