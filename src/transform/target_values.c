// The values that WGSL gives a shader, but a text target's API does not, so that the host has to.
// They follow the transforms' values in the block of host values, unless they have a buffer of
// their own. No variable is declared for them: lowering reads the words.

#include "transform/host_values.h"
#include "transform/resources.h"
#include "transform/target.h"

static bool takes_builtin(const Rewrite *r, Word builtin) {
  DeclId entry = r->shader->entries.items[0]->entry;
  FOR_IDS(DeclId, parameter, ast_children(r->ast, entry)) {
    for (uint32_t i = 0; i < input_count(r->module, parameter); i++)
      if (decl_info(r->module, input_at(r->module, parameter, i))->attrs->builtin == builtin)
        return true;
  }
  return false;
}

// Values for the block of host values.
typedef ARRAY(HostValue) BlockValues;

// SDL has no slot for a buffer but those that the preset gives out.
static void add_value(Rewrite *r, BlockValues *block, HostValue value,
                      const umber_slot *own_buffer) {
  if (own_buffer && !r->shader->sdl3)
    ARRAY_PUSH(r->arena, &r->shader->host_values, value);
  else
    ARRAY_PUSH(r->arena, block, value);
}

static void add_word(Rewrite *r, BlockValues *block, umber_host_value_kind kind, DeclId resource) {
  ARRAY_PUSH(r->arena, block, (HostValue){.kind = kind, .resource = resource, .size = 4});
}

// SDL's manual says that these two builtins need a draw's first vertex and instance to be 0.
static void add_draw_offsets(Rewrite *r, BlockValues *block) {
  if (r->shader->sdl3 && !r->desc->host_values) return;
  if (takes_builtin(r, WORD_vertex_index)) add_word(r, block, UMBER_HOST_FIRST_VERTEX, NO_DECL);
  if (takes_builtin(r, WORD_instance_index)) add_word(r, block, UMBER_HOST_FIRST_INSTANCE, NO_DECL);
}

// The two linear indices are worked out from the count.
static void add_num_workgroups(Rewrite *r, BlockValues *block) {
  if (takes_builtin(r, WORD_num_workgroups) || takes_builtin(r, WORD_global_invocation_index) ||
      takes_builtin(r, WORD_workgroup_index))
    add_value(r, block, (HostValue){.kind = UMBER_HOST_NUM_WORKGROUPS, .size = 12},
              r->desc->num_workgroups);
}

static void add_buffer_sizes(Rewrite *r, BlockValues *block) {
  DeclArray resources = resources_by_binding(r);
  FOR_EACH(const DeclId, decl, &resources) {
    if (decl_info(r->module, *decl)->space == SPACE_STORAGE &&
        decl_type(r->module, *decl)->flags & TYPE_HAS_RUNTIME_SIZE)
      add_value(r, block, (HostValue){.kind = UMBER_HOST_BUFFER_SIZE, .resource = *decl, .size = 4},
                r->desc->buffer_sizes);
  }
}

// Queries need these, and so do the bounds checks of loads. Sampling does not.
static void add_texture_counts(Rewrite *r, BlockValues *block) {
  const Usage *usage = r->shader->entries.items[0];
  DeclArray resources = resources_by_binding(r);
  FOR_EACH(const DeclId, decl, &resources) {
    const Type *type = descriptor_of(r->module, *decl);
    bool has_levels =
        type_is_texture(type, TEXTURE_SAMPLED) || type_is_texture(type, TEXTURE_DEPTH);
    if (has_levels && usage_of(usage, *decl) & USE_WITHOUT_SAMPLER)
      add_word(r, block, UMBER_HOST_TEXTURE_LEVELS, *decl);
    if (is_multisampled_texture(type)) add_word(r, block, UMBER_HOST_TEXTURE_SAMPLES, *decl);
  }
}

void add_target_values(Rewrite *r) {
  BlockValues block = {0};
  switch (target_of(r->desc)) {
  case UMBER_TARGET_MSL: add_buffer_sizes(r, &block); break;
  case UMBER_TARGET_HLSL:
    add_draw_offsets(r, &block);
    add_num_workgroups(r, &block);
    break;
  case UMBER_TARGET_GLSL:
    add_draw_offsets(r, &block);
    add_texture_counts(r, &block);
    break;
  default: break;
  }
  append_to_host_block(r, block.items, block.count);
}
