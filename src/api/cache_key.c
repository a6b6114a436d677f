// The build id, and the key under which a host may cache a pipeline.
//
// The key hashes values, never addresses or padding, so it is the same on every machine. A list or
// a string is preceded by its length, and an optional part by whether it is there, so no two
// descriptions give the same bytes.

#include <umber_build_id.h>

#include "api/objects.h"
#include "api/sha256.h"
#include "syntax/features.h"

_Static_assert(sizeof(void *) != 8 || sizeof(umber_pipeline_desc) == 312,
               "a new field of the description must be added to the key");

umber_string umber_build_id(void) { return umber_str(UMBER_BUILD_ID); }

// --- Values --------------------------------------------------------------------------------------

static void add_number(Sha256 *hash, uint64_t number) {
  uint8_t bytes[8];
  for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (uint8_t)(number >> 8 * i);
  sha256_add(hash, bytes, sizeof bytes);
}

static void add_numbers(Sha256 *hash, const uint64_t *numbers, size_t count) {
  for (size_t i = 0; i < count; i++) add_number(hash, numbers[i]);
}

#define ADD_NUMBERS(hash, ...)                                                                     \
  add_numbers(hash, (const uint64_t[]){__VA_ARGS__}, COUNT_OF(((const uint64_t[]){__VA_ARGS__})))

static void add_string(Sha256 *hash, umber_string string) {
  add_number(hash, string.length);
  sha256_add(hash, string.data, string.length);
}

// Returns whether the optional part is there.
static bool add_presence(Sha256 *hash, const void *part) {
  add_number(hash, part != NULL);
  return part != NULL;
}

static void add_point(Sha256 *hash, umber_binding_point point) {
  ADD_NUMBERS(hash, point.group, point.binding);
}

static void add_slot(Sha256 *hash, const umber_slot *slot) {
  if (!add_presence(hash, slot)) return;
  add_point(hash, slot->point);
  add_number(hash, slot->index);
}

static void add_table_place(Sha256 *hash, const umber_table_place *place) {
  if (!add_presence(hash, place)) return;
  add_point(hash, place->uniform);
  ADD_NUMBERS(hash, place->is_immediate, place->immediate_offset);
}

// --- Parts of a pipeline -------------------------------------------------------------------------

static void add_constants(Sha256 *hash, const umber_pipeline_desc *desc) {
  add_number(hash, desc->constant_count);
  for (size_t i = 0; i < desc->constant_count; i++) {
    uint64_t bits;
    memcpy(&bits, &desc->constants[i].value, sizeof bits);
    add_string(hash, desc->constants[i].key);
    add_number(hash, bits);
  }
}

static void add_vertex_pulling(Sha256 *hash, const umber_vertex_pulling *pulling) {
  if (!add_presence(hash, pulling)) return;
  ADD_NUMBERS(hash, pulling->group, pulling->buffer_count);
  for (size_t i = 0; i < pulling->buffer_count; i++) {
    const umber_vertex_buffer *buffer = &pulling->buffers[i];
    ADD_NUMBERS(hash, buffer->array_stride, buffer->step_mode, buffer->attribute_count);
    for (size_t j = 0; j < buffer->attribute_count; j++) {
      const umber_vertex_attribute *attribute = &buffer->attributes[j];
      ADD_NUMBERS(hash, attribute->format, attribute->offset, attribute->shader_location);
    }
  }
  add_table_place(hash, pulling->offsets);
}

static void add_bindings(Sha256 *hash, const umber_bindings *bindings) {
  if (!add_presence(hash, bindings)) return;
  ADD_NUMBERS(hash, bindings->mark_count, bindings->move_count, bindings->compact_with_count,
              bindings->compact, bindings->single_set, bindings->arrays, bindings->preset);
  for (size_t i = 0; i < bindings->mark_count; i++) {
    const umber_binding_mark *mark = &bindings->marks[i];
    add_point(hash, mark->at);
    ADD_NUMBERS(hash, mark->is_volatile, mark->is_aliased, mark->is_formatless);
  }
  for (size_t i = 0; i < bindings->move_count; i++) {
    add_point(hash, bindings->moves[i].from);
    add_point(hash, bindings->moves[i].to);
    add_number(hash, bindings->moves[i].access);
  }
  for (size_t i = 0; i < bindings->compact_with_count; i++)
    add_string(hash, bindings->compact_with[i]);
}

static void add_transforms(Sha256 *hash, const umber_pipeline_desc *desc) {
  add_string(hash, desc->entry_point);
  add_constants(hash, desc);
  add_vertex_pulling(hash, desc->vertex_pulling);
  add_number(hash, desc->external_texture_count);
  for (size_t i = 0; i < desc->external_texture_count; i++) {
    add_point(hash, desc->external_textures[i].texture);
    add_point(hash, desc->external_textures[i].plane1);
    add_point(hash, desc->external_textures[i].params);
  }
  if (add_presence(hash, desc->texel_buffers)) {
    add_number(hash, desc->texel_buffers->mode);
    add_table_place(hash, desc->texel_buffers->lengths);
  }
  if (add_presence(hash, desc->clamp_frag_depth))
    add_number(hash, desc->clamp_frag_depth->immediate_offset);
  add_bindings(hash, desc->bindings);
  if (add_presence(hash, desc->host_values)) {
    add_slot(hash, &desc->host_values->uniform);
    ADD_NUMBERS(hash, desc->host_values->is_immediate, desc->host_values->immediate_offset);
  }
  ADD_NUMBERS(hash, desc->rename_all, desc->as_written);
}

static void add_spirv_options(Sha256 *hash, const umber_pipeline_desc *desc) {
  ADD_NUMBERS(hash, desc->device, desc->spirv_version, desc->emit_point_size,
              desc->emit_debug_names, desc->embed_binding_table, desc->workarounds,
              desc->only_device_features, desc->color_inputs_are_multisampled,
              desc->color_input_count);
  for (size_t i = 0; i < desc->color_input_count; i++) {
    add_number(hash, desc->color_inputs[i].color);
    add_point(hash, desc->color_inputs[i].point);
  }
}

static void add_locations(Sha256 *hash, const umber_locations *locations) {
  if (!add_presence(hash, locations)) return;
  add_number(hash, locations->count);
  for (size_t i = 0; i < locations->count; i++) add_number(hash, locations->items[i]);
}

static void add_text_options(Sha256 *hash, const umber_pipeline_desc *desc) {
  ADD_NUMBERS(hash, desc->minify, desc->glsl_desktop, desc->index_move_count);
  for (size_t i = 0; i < desc->index_move_count; i++) {
    const umber_index_move *move = &desc->index_moves[i];
    add_point(hash, move->from);
    add_number(hash, move->index);
    if (add_presence(hash, move->sampler)) add_point(hash, *move->sampler);
  }
  add_slot(hash, desc->immediates);
  add_slot(hash, desc->num_workgroups);
  add_slot(hash, desc->buffer_sizes);
  if (add_presence(hash, desc->sample_mask)) add_number(hash, *desc->sample_mask);
  add_locations(hash, desc->fragment_inputs);
  add_locations(hash, desc->bgra_attributes);
}

static void add_pipeline(Sha256 *hash, const umber_pipeline_desc *desc) {
  ADD_NUMBERS(hash, desc->output, desc->target, desc->flip_y, desc->reflect, desc->keep_steps,
              desc->store_reflection, desc->position_w_at_sample, desc->debug_info);
  ADD_NUMBERS(hash, desc->disable_robustness, desc->disable_workgroup_init,
              desc->disable_loop_bounding, desc->disable_integer_guards,
              desc->disable_conversion_guards);
  add_string(hash, desc->emitted_name);
  add_transforms(hash, desc);
  add_spirv_options(hash, desc);
  add_text_options(hash, desc);
}

// --- WESL ----------------------------------------------------------------------------------------

// Only linking can tell which files a shader uses. Returns false if that fails.
static bool add_wesl(Sha256 *hash, Context *context, const umber_module_desc *desc) {
  Ast ast;
  if (!read_sources(context, desc, &ast)) return false;
  add_string(hash, desc->module_path);
  ADD_NUMBERS(hash, desc->condition_count, desc->package_count, context->sources.files.count);
  for (size_t i = 0; i < desc->condition_count; i++) {
    add_string(hash, desc->conditions[i].name);
    add_number(hash, desc->conditions[i].value);
  }
  for (size_t i = 0; i < desc->package_count; i++) add_string(hash, desc->packages[i]);
  for (uint32_t i = 1; i < context->sources.files.count; i++) {
    add_string(hash, context->sources.files.items[i].name);
    add_string(hash, context->sources.files.items[i].text);
  }
  return true;
}

// --- The key -------------------------------------------------------------------------------------

typedef struct {
  const umber_module_desc *module;
  const umber_pipeline_desc *pipeline; // May be null.
  umber_cache_key *key;
} KeyJob;

static void compute_key(Context *context, void *data) {
  const KeyJob *job = data;
  const umber_module_desc *module = job->module;
  check_module_desc(context, module);
  if (job->pipeline) check_pipeline_desc(context, job->pipeline);

  Sha256 hash = sha256_begin();
  add_string(&hash, umber_build_id());
  add_string(&hash, module->source);
  add_string(&hash, module->file_name);
  add_number(&hash, module->features ? *module->features : ALL_FEATURES);
  apply_limits(context, module->limits, module->limit_count);
  add_numbers(&hash, context->limits, LIMIT_KIND_COUNT);
  add_number(&hash, module->wesl);
  if (module->wesl && !add_wesl(&hash, context, module)) return;
  if (add_presence(&hash, job->pipeline)) {
    apply_limits(context, job->pipeline->limits, job->pipeline->limit_count);
    add_numbers(&hash, context->limits, LIMIT_KIND_COUNT);
    add_pipeline(&hash, job->pipeline);
  }
  sha256_finish(&hash, job->key->bytes);
}

umber_status umber_cache_key_compute(const umber_module_desc *module,
                                     const umber_pipeline_desc *pipeline, umber_cache_key *key) {
  if (!key) return UMBER_INVALID_ARGUMENT;
  *key = (umber_cache_key){0};
  umber_module_desc whole_module;
  umber_pipeline_desc whole;
  if (!read_module_desc(module, &whole_module) || !is_valid_allocator(module->allocator) ||
      (pipeline && !read_pipeline_desc(pipeline, &whole)))
    return UMBER_INVALID_ARGUMENT;

  Context context;
  context_init(&context, module->allocator);
  KeyJob job = {&whole_module, pipeline ? &whole : NULL, key};
  umber_status status = context_run(&context, compute_key, &job);
  // Only linking, and the message about a bad field, take memory.
  arena_destroy(&context.scratch, &context.allocator);
  arena_destroy(&context.kept, &context.allocator);
  return status;
}
