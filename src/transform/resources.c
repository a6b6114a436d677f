// Finds and orders the declarations and resources that entry points reach.

#include "transform/resources.h"

#include "base/sort.h"

uint32_t descriptor_count(const Module *module, DeclId resource) {
  const Type *type = decl_type(module, resource);
  return type->kind == TYPE_BINDING_ARRAY ? type->count : 1;
}

Access declared_access(const Module *module, DeclId resource) {
  const DeclInfo *info = decl_info(module, resource);
  return info->space == SPACE_STORAGE ? info->access : descriptor_of(module, resource)->access;
}

DeclArray reached_globals(Rewrite *r) {
  const Shader *shader = r->shader;
  if (shader->entries.count == 0) return r->module->order;
  if (shader->entries.count == 1) return shader->entries.items[0]->reached;

  // find_usage has charged the work limit for each of these steps.
  DeclArray all = {0};
  Map seen = {0};
  for (uint32_t i = 0; i < shader->entries.count; i++) {
    FOR_EACH(const DeclId, decl, &shader->entries.items[i]->reached) {
      uint32_t *count = map_at(r->arena, &seen, decl->index);
      if ((*count)++ == 0) ARRAY_PUSH(r->arena, &all, *decl);
    }
  }
  map_release(r->arena, &seen);
  return all;
}

DeclArray reached_resources(Rewrite *r) {
  DeclArray reached = reached_globals(r);
  DeclArray resources = {0};
  FOR_EACH(const DeclId, decl, &reached)
    if (decl_is_resource(r->module, *decl)) ARRAY_PUSH(r->arena, &resources, *decl);
  return resources;
}

DeclArray resources_by_binding(Rewrite *r) {
  DeclArray resources = reached_resources(r);
  SortItem *order = NEW(r->arena, SortItem, resources.count);
  for (uint32_t i = 0; i < resources.count; i++) {
    DeclId decl = resources.items[i];
    order[i] = (SortItem){point_key(binding_of(r->module, decl)), decl.index};
  }
  sort_items(r->arena, order, resources.count);
  for (uint32_t i = 0; i < resources.count; i++) resources.items[i].index = order[i].value;
  return resources;
}

static bool holds_textures(const Module *module, DeclId decl, TextureKind kind) {
  return decl_info(module, decl)->space == SPACE_HANDLE &&
         type_is_texture(descriptor_of(module, decl), kind);
}

DeclArray reached_textures(Rewrite *r, TextureKind kind) {
  DeclArray reached = reached_globals(r);
  DeclArray textures = {0};
  FOR_EACH(const DeclId, decl, &reached)
    if (holds_textures(r->module, *decl, kind)) ARRAY_PUSH(r->arena, &textures, *decl);
  return textures;
}

Entries entries_with_textures(Rewrite *r, TextureKind kind) {
  Entries found = {0};
  for (uint32_t i = 0; i < r->shader->entries.count; i++) {
    const Usage *usage = r->shader->entries.items[i];
    bool has_one = false;
    FOR_EACH(const DeclId, decl, &usage->reached) has_one |= holds_textures(r->module, *decl, kind);
    if (has_one) ARRAY_PUSH(r->arena, &found, usage);
  }
  return found;
}

SamplerPairs pairs_by_binding(Rewrite *r, const DeclArray *order) {
  DeclArray resources = order ? *order : resources_by_binding(r);
  Map ranks = {0};
  for (uint32_t i = 0; i < resources.count; i++)
    map_set(r->arena, &ranks, resources.items[i].index, i);

  const Usage *usage = r->shader->entries.items[0];
  SortItem *sorted = NEW(r->arena, SortItem, usage->pairs.count);
  for (uint32_t i = 0; i < usage->pairs.count; i++) {
    SamplerPair pair = usage->pairs.items[i];
    uint32_t texture_rank = map_get(&ranks, pair.texture.index);
    sorted[i] = (SortItem){key_pair(texture_rank, map_get(&ranks, pair.sampler.index)), i};
  }
  sort_items(r->arena, sorted, usage->pairs.count);

  SamplerPairs pairs = {0};
  for (uint32_t i = 0; i < usage->pairs.count; i++)
    ARRAY_PUSH(r->arena, &pairs, usage->pairs.items[sorted[i].value]);
  return pairs;
}

DeclId find_immediate(const Rewrite *r, const Usage *usage) {
  FOR_EACH(const DeclId, decl, &usage->reached)
    if (decl_info(r->module, *decl)->space == SPACE_IMMEDIATE) return *decl;
  return NO_DECL;
}

uint32_t input_count(const Module *module, DeclId parameter) {
  const Type *type = decl_type(module, parameter);
  return type->kind == TYPE_STRUCT ? type->count : 1;
}

DeclId input_at(const Module *module, DeclId parameter, uint32_t index) {
  const Type *type = decl_type(module, parameter);
  return type->kind == TYPE_STRUCT ? type->members[index].decl : parameter;
}

const char *quoted_name(Rewrite *r, DeclId decl) {
  return arena_format(r->arena, "'%s'", show_name(r->context, ast_decl(r->ast, decl)->name));
}

const char *show_binding(Rewrite *r, umber_binding_point point) {
  return arena_format(r->arena, "@group(%u) @binding(%u)", point.group, point.binding);
}
