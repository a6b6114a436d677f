// A texture that the description does not list takes the next two free numbers in its group. They
// are given out over all of the user's module, in source order, so that every entry point finds a
// texture's parts in the same place.

#include "transform/external_places.h"

#include "transform/resources.h"

typedef struct {
  Rewrite *r;
  ExternalPlaces result;
  Map reserved;   // The points where something else may go, in this stage or in another.
  Map last_taken; // From a group to the highest number that is taken in it.
} Placer;

static void reserve(Placer *p, umber_binding_point point) {
  map_set(p->r->arena, &p->reserved, point_key(point), true);
}

static void reserve_table(Placer *p, const umber_table_place *table) {
  if (table && !table->is_immediate) reserve(p, table->uniform);
}

static void reserve_described_points(Placer *p) {
  const umber_pipeline_desc *desc = p->r->desc;
  const umber_vertex_pulling *pulling = desc->vertex_pulling;
  if (pulling) reserve_table(p, pulling->offsets);
  for (uint32_t slot = 0; pulling && slot < pulling->buffer_count; slot++)
    if (pulling->buffers[slot].attribute_count)
      reserve(p, (umber_binding_point){pulling->group, slot});
  if (desc->texel_buffers) reserve_table(p, desc->texel_buffers->lengths);
  if (desc->host_values && !desc->host_values->is_immediate)
    reserve(p, desc->host_values->uniform.point);
  if (desc->immediates) reserve(p, desc->immediates->point);
  if (desc->num_workgroups) reserve(p, desc->num_workgroups->point);
  for (size_t i = 0; i < desc->color_input_count; i++) reserve(p, desc->color_inputs[i].point);
}

Map described_points(Rewrite *r) {
  Placer p = {.r = r};
  reserve_described_points(&p);
  return p.reserved;
}

static void skip_past(Placer *p, umber_binding_point point) {
  uint32_t *last = map_at(p->r->arena, &p->last_taken, point.group);
  *last = MAX(*last, point.binding);
}

// An array takes a number for each element if they are HLSL's registers, or emulated buffers.
static umber_binding_point last_point_of(const Rewrite *r, DeclId resource) {
  const Module *source = r->shader->source;
  const umber_texel_buffers *texels = r->desc->texel_buffers;
  bool is_split = texels && texels->mode == UMBER_TEXEL_BUFFER_MODE_STORAGE_BUFFER &&
                  is_texel_buffer(descriptor_of(source, resource));
  umber_binding_point point = binding_of(source, resource);
  if (target_of(r->desc) == UMBER_TARGET_HLSL || is_split)
    point.binding += MAX(descriptor_count(source, resource), 1) - 1;
  return point;
}

static bool is_reserved(const Placer *p, uint32_t group, uint32_t binding) {
  return map_get(&p->reserved, point_key((umber_binding_point){group, binding}));
}

static umber_external_texture take_next_two(Placer *p, umber_binding_point texture) {
  uint32_t group = texture.group;
  uint32_t first = map_get(&p->last_taken, group) + 1;
  while (is_reserved(p, group, first) || is_reserved(p, group, first + 1)) first++;
  map_set(p->r->arena, &p->last_taken, group, first + 1);
  return (umber_external_texture){texture, {group, first}, {group, first + 1}};
}

static bool is_placed(const Placer *p, umber_binding_point texture) {
  return has_index(map_get_index(&p->result.indices, point_key(texture)));
}

static void add_place(Placer *p, umber_external_texture place) {
  ExternalPlaces *result = &p->result;
  map_set_index(p->r->arena, &result->indices, point_key(place.texture), result->places.count);
  ARRAY_PUSH(p->r->arena, &result->places, place);
}

ExternalPlaces place_external_textures(Rewrite *r) {
  Placer p = {.r = r};
  const Module *source = r->shader->source;
  reserve_described_points(&p);
  FOR_EACH(const DeclId, decl, &source->order)
    if (decl_is_resource(source, *decl)) skip_past(&p, last_point_of(r, *decl));
  for (size_t i = 0; i < r->desc->external_texture_count; i++) {
    umber_external_texture listed = r->desc->external_textures[i];
    skip_past(&p, listed.plane1);
    skip_past(&p, listed.params);
    if (!is_placed(&p, listed.texture)) add_place(&p, listed);
  }

  FOR_EACH(const Global, global, &source->ast.globals) {
    DeclId decl = global_decl(global);
    if (!decl_is_resource(source, decl) || !is_external_texture(decl_type(source, decl))) continue;
    umber_binding_point texture = binding_of(source, decl);
    if (!is_placed(&p, texture)) add_place(&p, take_next_two(&p, texture));
  }
  return p.result;
}

umber_external_texture external_place(const ExternalPlaces *places, umber_binding_point texture) {
  return places->places.items[index_of(map_get_index(&places->indices, point_key(texture)))];
}

void blame_listed_place(Rewrite *r, umber_binding_point texture, const char *member) {
  context_spend(r->context, r->desc->external_texture_count, NO_SPAN);
  for (uint32_t i = 0; i < r->desc->external_texture_count; i++) {
    if (point_key(r->desc->external_textures[i].texture) != point_key(texture)) continue;
    diag_field(r->context, "external_textures[%u].%s", i, member);
    return;
  }
}
