// An entry point's bindings, with the layout entries that WebGPU would derive for them.

#include "base/sort.h"
#include "base/texel_formats.h"
#include "reflect/reflector.h"

enum { IS_SAMPLED = 1 << 0, CANNOT_FILTER = 1 << 1 };

typedef struct {
  Reflector *r;
  const Usage *usage;
  Map sampling;   // From a texture or a sampler, to the bits above.
  Map view_sizes; // From an unsized buffer, to the bytes that its largest view needs.
  ARRAY(const umber_binding *) bindings;
} Binder;

static umber_binding_point point_of(const Reflector *r, DeclId decl) {
  return decl_info(r->module, decl)->attrs->point;
}

// --- Textures and samplers -----------------------------------------------------------------------

static umber_sampler_type sampler_type(const Binder *b, DeclId sampler) {
  if (descriptor_of(b->r->module, sampler) == &fixed_types[COMPARISON_SAMPLER_TYPE])
    return UMBER_SAMPLER_COMPARISON;
  return map_get(&b->sampling, sampler.index) & CANNOT_FILTER ? UMBER_SAMPLER_NON_FILTERING
                                                              : UMBER_SAMPLER_FILTERING;
}

static umber_sample_type sample_type(const Binder *b, DeclId decl, const Type *texture) {
  if (type_is_depth_texture(texture)) return UMBER_SAMPLE_DEPTH;
  if (texture->scalar != SCALAR_F32)
    return texture->scalar == SCALAR_I32 ? UMBER_SAMPLE_SINT : UMBER_SAMPLE_UINT;
  return map_get(&b->sampling, decl.index) ? UMBER_SAMPLE_FLOAT : UMBER_SAMPLE_UNFILTERABLE_FLOAT;
}

// SPIR-V and GLSL have no BGRA image format, so their output declares RGBA and swaps the channels.
// An image that is declared without a format needs no swap.
static Word view_format(const Reflector *r, DeclId decl, Word format) {
  if (!(texel_format(format)->flags & FORMAT_BGRA)) return format;
  ResourceNote note = shader_note(r->shader, decl);
  bool declares_format = !note.is_formatless && !note.is_sampled_image;
  bool swaps =
      r->target == UMBER_TARGET_GLSL || (r->target == UMBER_TARGET_SPIRV && declares_format);
  return swaps ? WORD_rgba8unorm : format;
}

static umber_access public_access(Access access) {
  if (access == ACCESS_READ) return UMBER_ACCESS_READ;
  return access == ACCESS_WRITE ? UMBER_ACCESS_WRITE : UMBER_ACCESS_READ_WRITE;
}

static umber_view_dimension view_dimension(const Type *texture) {
  static const umber_view_dimension views[] = {
      [DIM_1D] = UMBER_VIEW_1D,
      [DIM_2D] = UMBER_VIEW_2D,
      [DIM_2D_ARRAY] = UMBER_VIEW_2D_ARRAY,
      [DIM_3D] = UMBER_VIEW_3D,
      [DIM_CUBE] = UMBER_VIEW_CUBE,
      [DIM_CUBE_ARRAY] = UMBER_VIEW_CUBE_ARRAY,
  };
  return is_texel_buffer(texture) ? UMBER_VIEW_NONE : views[texture->dim];
}

static void describe_texture(const Binder *b, DeclId decl, const Type *type,
                             umber_binding *binding) {
  if (type->texture == TEXTURE_EXTERNAL) {
    binding->kind = UMBER_BINDING_EXTERNAL_TEXTURE;
    return;
  }
  binding->view_dimension = view_dimension(type);
  if (type->format) {
    binding->kind = type->texture == TEXTURE_STORAGE ? UMBER_BINDING_STORAGE_TEXTURE
                                                     : UMBER_BINDING_TEXEL_BUFFER;
    binding->access = public_access(type->access);
    binding->format = word_text(type->format);
    binding->view_format = word_text(view_format(b->r, decl, type->format));
    return;
  }
  binding->kind = UMBER_BINDING_TEXTURE;
  binding->sample_type = sample_type(b, decl, type);
  binding->is_used_without_sampler = usage_of(b->usage, decl) & USE_WITHOUT_SAMPLER;
  binding->is_multisampled =
      type->texture == TEXTURE_MULTISAMPLED || type->texture == TEXTURE_DEPTH_MULTISAMPLED;
}

// --- Buffers -------------------------------------------------------------------------------------

// WebGPU's "minimum buffer binding size". The output reads an unsized buffer in whole words, so
// that needs one at least.
static uint32_t min_binding_size(const Binder *b, DeclId decl) {
  uint32_t size = decl_type(b->r->module, decl)->size;
  if (size == 0) return MAX(map_get(&b->view_sizes, decl.index), 4);
  return MAX(size, shader_note(b->r->shader, decl).min_binding_size);
}

static void describe_buffer(const Binder *b, DeclId decl, umber_binding *binding) {
  const DeclInfo *info = decl_info(b->r->module, decl);
  binding->kind = UMBER_BINDING_BUFFER;
  binding->buffer_type =
      info->access == ACCESS_READ ? UMBER_BUFFER_READ_ONLY_STORAGE : UMBER_BUFFER_STORAGE;
  if (info->space == SPACE_UNIFORM) binding->buffer_type = UMBER_BUFFER_UNIFORM;
  binding->type = reflect_type(b->r, info->type);
  binding->min_binding_size = min_binding_size(b, decl);
}

// --- Bindings ------------------------------------------------------------------------------------

static umber_register_class register_class(const umber_binding *binding) {
  if (binding->kind == UMBER_BINDING_SAMPLER) return UMBER_REGISTER_S;
  if (binding->buffer_type == UMBER_BUFFER_UNIFORM) return UMBER_REGISTER_B;
  bool is_writable = binding->buffer_type == UMBER_BUFFER_STORAGE ||
                     binding->access == UMBER_ACCESS_WRITE ||
                     binding->access == UMBER_ACCESS_READ_WRITE;
  return is_writable ? UMBER_REGISTER_U : UMBER_REGISTER_T;
}

static bool target_has_indices(const Reflector *r) {
  return r->target == UMBER_TARGET_MSL || r->target == UMBER_TARGET_GLSL;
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
                             .external_texture = note.external_texture,
                             .view_format = word_text(WORD_NONE),
                             .has_index = target_has_indices(r),
                             .index = note.index,
                             .size_multiple = size_multiple_of(note.role)};
  binding->place = reflect_place(r, r->module, decl);
  if (type->kind == TYPE_TEXTURE) {
    describe_texture(b, decl, type, binding);
  } else if (type->kind == TYPE_SAMPLER) {
    binding->kind = UMBER_BINDING_SAMPLER;
    binding->sampler_type = sampler_type(b, decl);
  } else {
    describe_buffer(b, decl, binding);
  }
  if (r->target == UMBER_TARGET_HLSL) binding->register_class = register_class(binding);
  ARRAY_PUSH(&r->context->scratch, &b->bindings, binding);
  return binding;
}

static void add_combined(Binder *b, const CombinedBinding *combined) {
  umber_binding *binding = add_binding(b, combined->pair.texture);
  binding->point = combined->point;
  binding->index = combined->index;
  binding->descriptor_type = UMBER_DESCRIPTOR_COMBINED_IMAGE_SAMPLER;
  binding->sampler_type = sampler_type(b, combined->pair.sampler);
  binding->sampler_name = reflect_name(b->r, b->r->module, combined->pair.sampler);
  binding->sampler_original = shader_note(b->r->shader, combined->pair.sampler).original;
}

// SPIR-V reads a `@color` input from an input attachment, whose index is the color's.
static void add_input_attachment(Binder *b, const umber_stage_value *input) {
  static const umber_sample_type sample_types[] = {
      [UMBER_SCALAR_I32] = UMBER_SAMPLE_SINT,
      [UMBER_SCALAR_U32] = UMBER_SAMPLE_UINT,
      [UMBER_SCALAR_F32] = UMBER_SAMPLE_UNFILTERABLE_FLOAT,
      [UMBER_SCALAR_F16] = UMBER_SAMPLE_UNFILTERABLE_FLOAT,
  };
  Reflector *r = b->r;
  MaybeIndex found = map_get_index(&r->color_input_indices, input->color);
  if (!has_index(found)) return;
  umber_binding_point point = r->shader->color_inputs.items[index_of(found)].point;
  umber_binding *binding = NEW(r->kept, umber_binding, 1);
  *binding = (umber_binding){.name = input->name,
                             .point = point,
                             .original = point,
                             .descriptor_type = UMBER_DESCRIPTOR_INPUT_ATTACHMENT,
                             .count = 1,
                             .reads = true,
                             .kind = UMBER_BINDING_INPUT_ATTACHMENT,
                             .sample_type = sample_types[input->type->scalar],
                             .is_multisampled = r->desc->color_inputs_are_multisampled,
                             .format = word_text(WORD_NONE),
                             .sampler_name = word_text(WORD_NONE),
                             .role = UMBER_ROLE_COLOR_INPUT,
                             .has_slot = true,
                             .slot = input->color,
                             .view_format = word_text(WORD_NONE)};
  ARRAY_PUSH(&r->context->scratch, &b->bindings, binding);
}

static const umber_sampler_pair *reflect_pair(Binder *b, SamplerPair pair) {
  Reflector *r = b->r;
  const Type *texture = descriptor_of(r->module, pair.texture);
  *map_at(&r->context->scratch, &b->sampling, pair.texture.index) |= IS_SAMPLED;
  if (type_is_depth_texture(texture) || texture->scalar != SCALAR_F32)
    *map_at(&r->context->scratch, &b->sampling, pair.sampler.index) |= CANNOT_FILTER;

  umber_sampler_pair *result = NEW(r->kept, umber_sampler_pair, 1);
  result->texture_name = reflect_name(r, r->module, pair.texture);
  result->sampler_name = reflect_name(r, r->module, pair.sampler);
  result->texture = point_of(r, pair.texture);
  result->sampler = point_of(r, pair.sampler);
  MaybeIndex found = map_get_index(&r->combined_indices, sampler_pair_key(pair));
  if (!has_index(found)) return result;

  const CombinedBinding *combined = &r->shader->combined.items[index_of(found)];
  result->texture = result->sampler = combined->point;
  result->has_index = target_has_indices(r);
  result->index = combined->index;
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
  Binder b = {r, usage, .view_sizes = find_view_sizes(&r->summaries, usage)};
  const umber_sampler_pair **pairs = NEW(r->kept, const umber_sampler_pair *, usage->pairs.count);
  for (uint32_t i = 0; i < usage->pairs.count; i++)
    pairs[i] = reflect_pair(&b, usage->pairs.items[i]);
  entry->sampler_pairs = pairs;
  entry->sampler_pair_count = usage->pairs.count;

  FOR_EACH(const CombinedBinding, combined, &r->shader->combined) add_combined(&b, combined);
  FOR_EACH(const DeclId, decl, &usage->reached) {
    if (!decl_is_resource(r->module, *decl)) continue;
    bool is_combined =
        map_get(&b.sampling, decl->index) || descriptor_of(r->module, *decl)->kind == TYPE_SAMPLER;
    if (!r->shader->pairs_samplers || !is_combined) add_binding(&b, *decl);
  }
  for (size_t i = 0; i < entry->input_count; i++)
    if (entry->inputs[i]->has_color) add_input_attachment(&b, entry->inputs[i]);
  sort_bindings(&b, entry);
  map_release(&r->context->scratch, &b.sampling);
  map_release(&r->context->scratch, &b.view_sizes);
}
