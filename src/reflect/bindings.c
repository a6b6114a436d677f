// An entry point's bindings, with the layout entries that WebGPU would derive for them.

#include "base/sort.h"
#include "reflect/reflector.h"

enum { IS_SAMPLED = 1 << 0, CANNOT_FILTER = 1 << 1 };

typedef struct {
  Reflector *r;
  const Usage *usage;
  Map sampling; // From a texture or a sampler, to the bits above.
  ARRAY(const umber_binding *) bindings;
} Binder;

static umber_binding_point point_of(const Reflector *r, DeclId decl) {
  return decl_info(r->module, decl)->attrs->point;
}

static bool is_depth(const Type *texture) {
  return texture->texture == TEXTURE_DEPTH || texture->texture == TEXTURE_DEPTH_MULTISAMPLED;
}

static umber_sampler_type sampler_type(const Binder *b, DeclId sampler) {
  if (descriptor_of(b->r->module, sampler) == &fixed_types[COMPARISON_SAMPLER_TYPE])
    return UMBER_SAMPLER_COMPARISON;
  return map_get(&b->sampling, sampler.index) & CANNOT_FILTER ? UMBER_SAMPLER_NON_FILTERING
                                                              : UMBER_SAMPLER_FILTERING;
}

static umber_sample_type sample_type(const Binder *b, DeclId decl, const Type *texture) {
  if (is_depth(texture)) return UMBER_SAMPLE_DEPTH;
  if (texture->scalar != SCALAR_F32)
    return texture->scalar == SCALAR_I32 ? UMBER_SAMPLE_SINT : UMBER_SAMPLE_UINT;
  return map_get(&b->sampling, decl.index) ? UMBER_SAMPLE_FLOAT : UMBER_SAMPLE_UNFILTERABLE_FLOAT;
}

static void describe_texture(const Binder *b, DeclId decl, const Type *type,
                             umber_binding *binding) {
  if (type->texture == TEXTURE_EXTERNAL) {
    binding->kind = UMBER_BINDING_EXTERNAL_TEXTURE;
    return;
  }
  if (type->texture != TEXTURE_TEXEL_BUFFER)
    binding->view_dimension = (umber_view_dimension)(UMBER_VIEW_1D + type->dim);
  if (type->format) {
    binding->kind = type->texture == TEXTURE_STORAGE ? UMBER_BINDING_STORAGE_TEXTURE
                                                     : UMBER_BINDING_TEXEL_BUFFER;
    binding->access = type->access;
    binding->format = word_text(type->format);
    return;
  }
  binding->kind = UMBER_BINDING_TEXTURE;
  binding->sample_type = sample_type(b, decl, type);
  binding->is_multisampled =
      type->texture == TEXTURE_MULTISAMPLED || type->texture == TEXTURE_DEPTH_MULTISAMPLED;
}

static void describe_buffer(Reflector *r, const DeclInfo *info, umber_binding *binding) {
  binding->kind = UMBER_BINDING_BUFFER;
  binding->buffer_type =
      info->access == ACCESS_READ ? UMBER_BUFFER_READ_ONLY_STORAGE : UMBER_BUFFER_STORAGE;
  if (info->space == SPACE_UNIFORM) binding->buffer_type = UMBER_BUFFER_UNIFORM;
  binding->type = reflect_type(r, info->type);
  binding->min_binding_size = binding->type->size ? binding->type->size : 4;
}

static umber_binding *add_binding(Binder *b, DeclId decl) {
  Reflector *r = b->r;
  const Type *whole = decl_type(r->module, decl), *type = descriptor_of(r->module, decl);
  ResourceNote note = shader_note(r->shader, decl);
  umber_binding *binding = NEW(r->kept, umber_binding, 1);
  *binding = (umber_binding){.name = reflect_name(r, r->module, decl),
                             .point = point_of(r, decl),
                             .original = note.original,
                             .descriptor_type = shader_descriptor_type(r->shader, decl),
                             .count = whole == type ? 1 : whole->count,
                             .is_array = whole != type,
                             .reads = usage_of(b->usage, decl) & USE_READ,
                             .writes = usage_of(b->usage, decl) & USE_WRITE,
                             .format = word_text(note.texel_format),
                             .sampler_name = word_text(WORD_NONE),
                             .role = note.role,
                             .has_slot = note.has_slot,
                             .slot = note.slot,
                             .external_texture = note.external_texture};
  if (type->kind == TYPE_TEXTURE) {
    describe_texture(b, decl, type, binding);
  } else if (type->kind == TYPE_SAMPLER) {
    binding->kind = UMBER_BINDING_SAMPLER;
    binding->sampler_type = sampler_type(b, decl);
  } else {
    describe_buffer(r, decl_info(r->module, decl), binding);
  }
  ARRAY_PUSH(&r->context->scratch, &b->bindings, binding);
  return binding;
}

static void add_combined(Binder *b, const CombinedBinding *combined) {
  umber_binding *binding = add_binding(b, combined->pair.texture);
  binding->point = combined->point;
  binding->descriptor_type = UMBER_DESCRIPTOR_COMBINED_IMAGE_SAMPLER;
  binding->sampler_type = sampler_type(b, combined->pair.sampler);
  binding->sampler_name = reflect_name(b->r, b->r->module, combined->pair.sampler);
  binding->sampler_original = shader_note(b->r->shader, combined->pair.sampler).original;
}

static const umber_sampler_pair *reflect_pair(Binder *b, SamplerPair pair) {
  Reflector *r = b->r;
  const Type *texture = descriptor_of(r->module, pair.texture);
  *map_at(&r->context->scratch, &b->sampling, pair.texture.index) |= IS_SAMPLED;
  if (is_depth(texture) || texture->scalar != SCALAR_F32)
    *map_at(&r->context->scratch, &b->sampling, pair.sampler.index) |= CANNOT_FILTER;

  umber_sampler_pair *result = NEW(r->kept, umber_sampler_pair, 1);
  result->texture_name = reflect_name(r, r->module, pair.texture);
  result->sampler_name = reflect_name(r, r->module, pair.sampler);
  result->texture = point_of(r, pair.texture);
  result->sampler = point_of(r, pair.sampler);
  FOR_EACH(const CombinedBinding, combined, &r->shader->combined)
    if (memcmp(&combined->pair, &pair, sizeof pair) == 0)
      result->texture = result->sampler = combined->point;
  return result;
}

static void sort_bindings(Binder *b, umber_entry_point *entry) {
  uint32_t count = b->bindings.count;
  SortItem *order = NEW(&b->r->context->scratch, SortItem, count);
  for (uint32_t i = 0; i < count; i++)
    order[i] = (SortItem){
        key_pair(b->bindings.items[i]->point.group, b->bindings.items[i]->point.binding), i};
  sort_items(&b->r->context->scratch, order, count);
  const umber_binding **sorted = NEW(b->r->kept, const umber_binding *, count);
  for (uint32_t i = 0; i < count; i++) sorted[i] = b->bindings.items[order[i].value];
  entry->bindings = sorted;
  entry->binding_count = count;
}

void reflect_bindings(Reflector *r, const Usage *usage, umber_entry_point *entry) {
  Binder b = {r, usage};
  const umber_sampler_pair **pairs = NEW(r->kept, const umber_sampler_pair *, usage->pairs.count);
  for (uint32_t i = 0; i < usage->pairs.count; i++)
    pairs[i] = reflect_pair(&b, usage->pairs.items[i]);
  entry->sampler_pairs = pairs;
  entry->sampler_pair_count = usage->pairs.count;

  FOR_EACH(const CombinedBinding, combined, &r->shader->combined) add_combined(&b, combined);
  FOR_EACH(const DeclId, decl, &usage->reached) {
    if (!decl_is_resource(r->module, *decl)) continue;
    bool is_combined =
        map_get(&b.sampling, decl->index) || decl_type(r->module, *decl)->kind == TYPE_SAMPLER;
    if (!r->shader->sdl3 || !is_combined) add_binding(&b, *decl);
  }
  sort_bindings(&b, entry);
}
