// Checks the places that a description names for added resources, and picks the others.

#include "transform/free_bindings.h"

#include "transform/resources.h"

TakenBindings taken_bindings(Rewrite *r, Entries entries) {
  TakenBindings taken = {.entries = entries};
  for (uint32_t i = 0; i < entries.count; i++) {
    FOR_EACH(const DeclId, decl, &entries.items[i]->reached)
      if (decl_is_resource(r->module, *decl))
        map_set(r->arena, &taken.declared, point_key(binding_of(r->module, *decl)), decl->index);
  }
  return taken;
}

bool claim_binding(Rewrite *r, TakenBindings *taken, umber_binding_point point,
                   const char *claimant) {
  DeclId declared = {map_get(&taken->declared, point_key(point))};
  MaybeIndex claimed = map_get_index(&taken->claimed, point_key(point));
  if (!declared.index && !has_index(claimed)) {
    map_set_index(r->arena, &taken->claimed, point_key(point), taken->claimants.count);
    ARRAY_PUSH(r->arena, &taken->claimants, claimant);
    return true;
  }
  const char *owner =
      declared.index ? quoted_name(r, declared) : taken->claimants.items[index_of(claimed)];
  diag_error(r->context, ast_decl(r->ast, declared)->span,
             "%s cannot go at '%s', which is taken by %s", claimant, show_binding(r, point), owner);
  return false;
}

// --- Free bindings -------------------------------------------------------------------------------

// Moves `end` past `count` bindings from `first` on, if those are in group 0.
static void pass(uint64_t *end, umber_binding_point first, uint64_t count) {
  if (first.group == 0) *end = MAX(*end, first.binding + count);
}

static void pass_table(uint64_t *end, const umber_table_place *table) {
  if (table && !table->is_immediate) pass(end, table->uniform, 1);
}

static void pass_slot(uint64_t *end, const umber_slot *slot) {
  if (slot) pass(end, slot->point, 1);
}

static uint64_t end_of_described_bindings(const umber_pipeline_desc *desc) {
  uint64_t end = 0;
  const umber_vertex_pulling *pulling = desc->vertex_pulling;
  if (pulling) {
    pass(&end, (umber_binding_point){pulling->group, 0}, pulling->buffer_count);
    pass_table(&end, pulling->offsets);
  }
  if (desc->texel_buffers) pass_table(&end, desc->texel_buffers->lengths);
  for (size_t i = 0; i < desc->external_texture_count; i++) {
    pass(&end, desc->external_textures[i].plane1, 1);
    pass(&end, desc->external_textures[i].params, 1);
  }
  for (size_t i = 0; desc->bindings && i < desc->bindings->move_count; i++) {
    pass(&end, desc->bindings->moves[i].from, 1);
    pass(&end, desc->bindings->moves[i].to, 1);
  }
  for (size_t i = 0; i < desc->index_move_count; i++) pass(&end, desc->index_moves[i].from, 1);
  for (size_t i = 0; i < desc->color_input_count; i++) pass(&end, desc->color_inputs[i].point, 1);
  if (desc->host_values && !desc->host_values->is_immediate)
    pass_slot(&end, &desc->host_values->uniform);
  pass_slot(&end, desc->immediates);
  pass_slot(&end, desc->num_workgroups);
  return end;
}

umber_binding_point free_binding(Rewrite *r, FreeBindingUse use) {
  enum { MOST_ADDED = 64 }; // More than the uses need, with every color.
  const Module *source = r->shader->source;
  uint64_t end = MAX(end_of_described_bindings(r->desc), r->compacted_end);
  uint64_t external_parts = 0; // By default they follow all else in their group.
  FOR_EACH(const DeclId, decl, &source->order) {
    if (!decl_is_resource(source, *decl)) continue;
    umber_binding_point point = binding_of(source, *decl);
    pass(&end, point, MAX(descriptor_count(source, *decl), 1));
    if (point.group == 0 && is_external_texture(decl_type(source, *decl))) external_parts += 2;
  }
  end += external_parts;
  if (end > UINT32_MAX - MOST_ADDED) {
    diag_error(r->context, NO_SPAN, "group 0 has no free binding after its last");
    diag_help(r->context, "give 'hostValues', 'immediates' or 'colorInputs' a place");
  }
  return (umber_binding_point){0, (uint32_t)end + use};
}
