// The layouts of SDL3's GPU API. SDL binds resources in ranges of slots, and within each range they
// keep the order of their bindings. Vulkan's sets and bindings are also Direct3D's spaces and
// registers, and Metal's indices follow from them.

#include "base/sort.h"
#include "transform/placement.h"

typedef enum {
  RANGE_SAMPLERS,
  RANGE_TEXTURES,
  RANGE_BUFFERS,
  RANGE_WRITABLE_TEXTURES,
  RANGE_WRITABLE_BUFFERS,
  RANGE_UNIFORMS,
  RANGE_COUNT,
} SdlRange;

// A sampler has no binding of its own, but WGSL needs it to have one.
enum { SAMPLER_GROUP = 4 };

// The limits are those of SDL_sysgpu.h.
static const struct {
  const char *what;
  uint32_t most;
  uint8_t vertex_set, fragment_set, compute_set;
} ranges[RANGE_COUNT] = {
    [RANGE_SAMPLERS] = {"texture and sampler pairs", 16, 0, 2, 0},
    [RANGE_TEXTURES] = {"read-only storage textures", 8, 0, 2, 0},
    [RANGE_BUFFERS] = {"read-only storage buffers", 8, 0, 2, 0},
    [RANGE_WRITABLE_TEXTURES] = {"writable storage textures", 8, .compute_set = 1},
    [RANGE_WRITABLE_BUFFERS] = {"writable storage buffers", 8, .compute_set = 1},
    [RANGE_UNIFORMS] = {"uniform buffers", 4, 1, 3, 2},
};

// Ranges that share a set fill it in this order.
static const SdlRange fill_order[] = {RANGE_SAMPLERS,         RANGE_TEXTURES,
                                      RANGE_BUFFERS,          RANGE_WRITABLE_TEXTURES,
                                      RANGE_WRITABLE_BUFFERS, RANGE_UNIFORMS};

typedef struct {
  Rewrite *r;
  const Usage *usage;
  uint32_t counts[RANGE_COUNT];
  uint32_t next_binding[SAMPLER_GROUP + 1]; // In each set.
  Map first_pairs;                          // From a texture to its first entry in `combined`.
} Layout;

static uint32_t set_of(SdlRange range, Stage stage) {
  if (stage == STAGE_VERTEX) return ranges[range].vertex_set;
  return stage == STAGE_FRAGMENT ? ranges[range].fragment_set : ranges[range].compute_set;
}

static bool is_sampled(const Layout *l, DeclId texture) {
  return has_index(map_get_index(&l->first_pairs, texture.index));
}

// --- What SDL cannot bind ------------------------------------------------------------------------
//
// Each of these gives the reason, or null.

// On Vulkan, each uniform's descriptor has a fixed range. Elsewhere a whole buffer of SDL's counts.
static const char *uniform_obstacle(const Layout *l, const Type *type) {
  uint32_t most = target_of(l->r->desc) == UMBER_TARGET_SPIRV ? 4096 : 32768;
  if (type->size <= most) return NULL;
  return arena_format(l->r->arena, "it binds %u bytes of a uniform, and this has %u", most,
                      type->size);
}

// The rules are those of SDL_CreateGPUTexture, and of the views that SDL makes.
static const char *texture_obstacle(const Layout *l, const Placement *placement, const Type *type) {
  if (is_texel_buffer(type)) return "it has no texel buffers, unless they are emulated";
  if (type->dim == DIM_1D) return "it has no 1D textures";
  if (is_multisampled_texture(type)) return "its multisampled textures can only be drawn to";
  if (is_sampled(l, placement->decl) && scalar_is_integer(type->scalar))
    return "it gives no sampler to a texture of integers";
  if (l->usage->stage == STAGE_COMPUTE && placement->access & ACCESS_WRITE &&
      type->dim == DIM_2D_ARRAY)
    return "it binds one layer of a writable texture, as a 'texture_storage_2d'";
  return NULL;
}

// Outside the compute stage, SDL's bindings are read-only. SPIR-V can read through one whatever the
// declaration says, but in the text targets a writable resource has another type.
static const char *writing_obstacle(const Layout *l, const Placement *placement) {
  if (l->usage->stage == STAGE_COMPUTE) return NULL;
  if (usage_of(l->usage, placement->decl) & USE_WRITE) return "only its compute stage can write";
  if (placement->access & ACCESS_WRITE && target_of(l->r->desc) != UMBER_TARGET_SPIRV)
    return "only its compute stage can write, so the access must be 'read'";
  return NULL;
}

static const char *obstacle(const Layout *l, const Placement *placement) {
  const Type *type = decl_type(l->r->module, placement->decl);
  if (type->kind == TYPE_BINDING_ARRAY) return "it has no binding arrays";
  if (decl_info(l->r->module, placement->decl)->space == SPACE_UNIFORM)
    return uniform_obstacle(l, type);
  const char *reason = type->kind == TYPE_TEXTURE ? texture_obstacle(l, placement, type) : NULL;
  return reason ? reason : writing_obstacle(l, placement);
}

static void refuse(Rewrite *r, DeclId decl, const char *reason) {
  diag_error(r->context, ast_decl(r->ast, decl)->span, "SDL cannot bind %s: %s",
             quoted_name(r, decl), reason);
}

static void report_obstacles(const Layout *l, const Placements *placements) {
  DeclId immediate = find_immediate(l->r, l->usage);
  if (immediate.index) refuse(l->r, immediate, "it has no immediates");
  FOR_EACH(const Placement, placement, placements) {
    const char *reason = obstacle(l, placement);
    if (reason) refuse(l->r, placement->decl, reason);
  }
}

// --- Sets and bindings ---------------------------------------------------------------------------

static umber_binding_point take_slot(Layout *l, SdlRange range, DeclId decl) {
  if (l->counts[range]++ == ranges[range].most)
    diag_error(l->r->context, ast_decl(l->r->ast, decl)->span, "SDL binds at most %u %s in a stage",
               ranges[range].most, ranges[range].what);
  uint32_t set = set_of(range, l->usage->stage);
  return (umber_binding_point){set, l->next_binding[set]++};
}

static void place_pairs(Layout *l, const DeclArray *resources) {
  Rewrite *r = l->r;
  SamplerPairs pairs = pairs_by_binding(r, resources);
  FOR_EACH(const SamplerPair, pair, &pairs) {
    if (!is_sampled(l, pair->texture))
      map_set_index(r->arena, &l->first_pairs, pair->texture.index, r->shader->combined.count);
    umber_binding_point point = take_slot(l, RANGE_SAMPLERS, pair->texture);
    ARRAY_PUSH(r->arena, &r->shader->combined, (CombinedBinding){*pair, point, point.binding});
  }
}

// A depth format has no storage usage in SDL, so it needs a sampler's slot even for a load.
static SdlRange range_of(const Layout *l, const Placement *placement) {
  AddressSpace space = decl_info(l->r->module, placement->decl)->space;
  const Type *type = decl_type(l->r->module, placement->decl);
  bool is_writable = l->usage->stage == STAGE_COMPUTE && placement->access & ACCESS_WRITE;
  if (space == SPACE_UNIFORM) return RANGE_UNIFORMS;
  if (space == SPACE_STORAGE) return is_writable ? RANGE_WRITABLE_BUFFERS : RANGE_BUFFERS;
  if (type->kind == TYPE_SAMPLER || type_is_texture(type, TEXTURE_DEPTH) ||
      is_sampled(l, placement->decl))
    return RANGE_SAMPLERS;
  return is_writable ? RANGE_WRITABLE_TEXTURES : RANGE_TEXTURES;
}

static void place(Layout *l, Placement *placement, SdlRange range) {
  Shader *shader = l->r->shader;
  ResourceNote note = shader_note(shader, placement->decl);
  MaybeIndex pair = map_get_index(&l->first_pairs, placement->decl.index);
  if (has_index(pair)) {
    placement->point = shader->combined.items[index_of(pair)].point;
  } else if (placement->type == UMBER_DESCRIPTOR_SAMPLER) {
    placement->point = (umber_binding_point){SAMPLER_GROUP, l->next_binding[SAMPLER_GROUP]++};
  } else {
    placement->point = take_slot(l, range, placement->decl);
    note.has_unused_sampler = range == RANGE_SAMPLERS;
    note.is_sampled_image = range == RANGE_TEXTURES;
  }
  shader_set_note(l->r->context, shader, note);
}

void place_for_sdl3(Rewrite *r, Placements *placements) {
  if (target_of(r->desc) == UMBER_TARGET_GLSL) {
    diag_error(r->context, NO_SPAN, "the preset 'sdl3' has no layout for GLSL");
    diag_help(r->context, "SDL's GPU API takes SPIR-V, MSL and HLSL");
    return;
  }
  SortItem *order = NEW(r->arena, SortItem, placements->count);
  for (uint32_t i = 0; i < placements->count; i++)
    order[i] = (SortItem){point_key(placements->items[i].point), i};
  sort_items(r->arena, order, placements->count);
  DeclArray resources = {0};
  for (uint32_t i = 0; i < placements->count; i++)
    ARRAY_PUSH(r->arena, &resources, placements->items[order[i].value].decl);

  Layout l = {.r = r, .usage = r->shader->entries.items[0]};
  place_pairs(&l, &resources);
  report_obstacles(&l, placements);
  for (const SdlRange *range = fill_order; range < fill_order + COUNT_OF(fill_order); range++) {
    for (uint32_t i = 0; i < placements->count; i++) {
      Placement *placement = &placements->items[order[i].value];
      if (range_of(&l, placement) == *range) place(&l, placement, *range);
    }
  }
  umber_sdl3_counts counts = {.samplers = l.counts[RANGE_SAMPLERS],
                              .uniform_buffers = l.counts[RANGE_UNIFORMS],
                              .storage_textures = l.counts[RANGE_TEXTURES],
                              .storage_buffers = l.counts[RANGE_BUFFERS],
                              .readwrite_storage_textures = l.counts[RANGE_WRITABLE_TEXTURES],
                              .readwrite_storage_buffers = l.counts[RANGE_WRITABLE_BUFFERS]};
  r->shader->sdl3 = arena_copy(r->arena, &counts, sizeof counts);
  r->shader->pairs_samplers = true;
}

// --- The text targets ----------------------------------------------------------------------------

static void place_host_block(Rewrite *r, umber_slot *slot) {
  umber_sdl3_counts counts = *r->shader->sdl3;
  if (r->host_block.is_immediate) {
    diag_error(r->context, NO_SPAN, "SDL cannot bind the host values: it has no immediates");
  } else if (counts.uniform_buffers == ranges[RANGE_UNIFORMS].most) {
    diag_error(r->context, NO_SPAN,
               "SDL binds at most %u uniform buffers in a stage, and the host values need one",
               ranges[RANGE_UNIFORMS].most);
  }
  uint32_t set = set_of(RANGE_UNIFORMS, r->shader->entries.items[0]->stage);
  *slot = (umber_slot){{set, counts.uniform_buffers}, counts.uniform_buffers};
  counts.uniform_buffers++;
  r->shader->sdl3 = arena_copy(r->arena, &counts, sizeof counts);
}

// Metal has one table of textures, with the writable ones last, and one of buffers: the uniforms,
// then the read-only buffers, then the writable ones.
static uint32_t metal_index(const Rewrite *r, DeclId resource) {
  const umber_sdl3_counts *counts = r->shader->sdl3;
  AddressSpace space = decl_info(r->module, resource)->space;
  uint32_t binding = binding_of(r->module, resource).binding;
  uint32_t read_only_textures = counts->samplers + counts->storage_textures;
  bool is_writable = declared_access(r->module, resource) & ACCESS_WRITE;
  if (space == SPACE_UNIFORM) return binding;
  if (space == SPACE_HANDLE) return is_writable ? read_only_textures + binding : binding;
  if (!is_writable) return counts->uniform_buffers + (binding - read_only_textures);
  return counts->uniform_buffers + counts->storage_buffers +
         (binding - counts->readwrite_storage_textures);
}

void finish_sdl3_layout(Rewrite *r, umber_slot *host_block) {
  if (host_block) place_host_block(r, host_block);
  if (target_of(r->desc) != UMBER_TARGET_MSL) return;
  DeclArray resources = reached_resources(r);
  FOR_EACH(const DeclId, decl, &resources) {
    ResourceNote note = shader_note(r->shader, *decl);
    note.index = metal_index(r, *decl);
    shader_set_note(r->context, r->shader, note);
  }
}
