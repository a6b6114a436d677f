// The descriptor layout of SDL3's GPU API on Vulkan. Within each range, resources keep their order.

#include "base/sort.h"
#include "transform/placement.h"

// In the order in which they fill their sets.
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

static const struct {
  const char *what;
  uint32_t most;
  uint8_t sets[3]; // For the vertex, fragment and compute stages.
} ranges[RANGE_COUNT] = {
    {"texture and sampler pairs", 16, {0, 2, 0}}, {"read-only storage textures", 8, {0, 2, 0}},
    {"read-only storage buffers", 8, {0, 2, 0}},  {"writable storage textures", 8, {0, 0, 1}},
    {"writable storage buffers", 8, {0, 0, 1}},   {"uniform buffers", 4, {1, 3, 2}},
};

typedef struct {
  Rewrite *r;
  const Usage *usage;
  uint32_t counts[RANGE_COUNT], next[SAMPLER_GROUP + 1];
  Map ranks;   // From a resource, to its place in the order of the bindings.
  Map sampled; // From a texture, to an index + 1 of its first combined binding.
} Layout;

static umber_binding_point take(Layout *l, SdlRange range, DeclId decl) {
  if (l->counts[range]++ == ranges[range].most)
    diag_error(l->r->context, ast_decl(l->r->ast, decl)->span, "SDL binds at most %u %s in a stage",
               ranges[range].most, ranges[range].what);
  uint32_t set = ranges[range].sets[l->usage->stage >> 1];
  return (umber_binding_point){set, l->next[set]++};
}

// Null if SDL can bind it.
static const char *obstacle(const Layout *l, DeclId decl) {
  const Type *type = decl_type(l->r->module, decl);
  if (decl_info(l->r->module, decl)->space == SPACE_IMMEDIATE) return "it has no immediates";
  if (!decl_is_resource(l->r->module, decl)) return NULL;
  if (type->kind == TYPE_BINDING_ARRAY) return "it has no binding arrays";
  if (is_texel_buffer(type)) return "it has no texel buffers, unless they are emulated";
  if (type->kind == TYPE_TEXTURE && type->dim == DIM_1D) return "it has no 1D textures";
  if (l->usage->stage != STAGE_COMPUTE && usage_of(l->usage, decl) & USE_WRITE)
    return "only its compute stage can write";
  return NULL;
}

static void place_pairs(Layout *l) {
  Rewrite *r = l->r;
  uint32_t count = l->usage->pairs.count;
  SortItem *order = NEW(r->arena, SortItem, count);
  for (uint32_t i = 0; i < count; i++) {
    SamplerPair pair = l->usage->pairs.items[i];
    order[i] = (SortItem){
        key_pair(map_get(&l->ranks, pair.texture.index), map_get(&l->ranks, pair.sampler.index)),
        i};
  }
  sort_items(r->arena, order, count);
  for (uint32_t i = 0; i < count; i++) {
    SamplerPair pair = l->usage->pairs.items[order[i].value];
    CombinedBinding binding = {pair, take(l, RANGE_SAMPLERS, pair.texture)};
    ARRAY_PUSH(r->arena, &r->shader->combined, binding);
    uint32_t *first = map_at(r->arena, &l->sampled, pair.texture.index);
    if (!*first) *first = r->shader->combined.count;
  }
}

static SdlRange range_of(const Layout *l, const Placement *placement) {
  AddressSpace space = decl_info(l->r->module, placement->decl)->space;
  bool is_writable = l->usage->stage == STAGE_COMPUTE && placement->access & ACCESS_WRITE;
  if (space == SPACE_UNIFORM) return RANGE_UNIFORMS;
  if (space == SPACE_STORAGE) return is_writable ? RANGE_WRITABLE_BUFFERS : RANGE_BUFFERS;
  if (placement->type == UMBER_DESCRIPTOR_SAMPLER || map_get(&l->sampled, placement->decl.index))
    return RANGE_SAMPLERS;
  return is_writable ? RANGE_WRITABLE_TEXTURES : RANGE_TEXTURES;
}

static void place(Layout *l, Placement *placement, SdlRange range) {
  Shader *shader = l->r->shader;
  uint32_t combined = map_get(&l->sampled, placement->decl.index);
  if (range != RANGE_SAMPLERS)
    placement->point = take(l, range, placement->decl);
  else if (combined)
    placement->point = shader->combined.items[combined - 1].point;
  else
    placement->point = (umber_binding_point){SAMPLER_GROUP, l->next[SAMPLER_GROUP]++};

  ResourceNote note = shader_note(shader, placement->decl);
  note.is_sampled_image = range == RANGE_TEXTURES;
  shader_set_note(l->r->context, shader, note);
}

void place_for_sdl3(Rewrite *r, Placements *placements) {
  Layout l = {r, r->shader->entries.items[0]};
  FOR_EACH(const DeclId, decl, &l.usage->reached) {
    const char *reason = obstacle(&l, *decl);
    if (reason)
      diag_error(r->context, ast_decl(r->ast, *decl)->span, "SDL cannot bind '%s': %s",
                 show_name(r->context, ast_decl(r->ast, *decl)->name), reason);
  }
  SortItem *order = NEW(r->arena, SortItem, placements->count);
  for (uint32_t i = 0; i < placements->count; i++)
    order[i] = (SortItem){point_key(placements->items[i].point), i};
  sort_items(r->arena, order, placements->count);
  for (uint32_t i = 0; i < placements->count; i++)
    map_set(r->arena, &l.ranks, placements->items[order[i].value].decl.index, i);

  place_pairs(&l);
  for (SdlRange range = 0; range < RANGE_COUNT; range++) {
    for (uint32_t i = 0; i < placements->count; i++) {
      Placement *placement = &placements->items[order[i].value];
      if (range_of(&l, placement) == range) place(&l, placement, range);
    }
  }
  umber_sdl3_counts counts = {l.counts[RANGE_SAMPLERS],          l.counts[RANGE_UNIFORMS],
                              l.counts[RANGE_TEXTURES],          l.counts[RANGE_BUFFERS],
                              l.counts[RANGE_WRITABLE_TEXTURES], l.counts[RANGE_WRITABLE_BUFFERS]};
  r->shader->sdl3 = arena_copy(r->arena, &counts, sizeof counts);
  r->shader->combines_samplers = true;
}
