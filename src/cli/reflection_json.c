// Reflection as JSON. docs/schemas/reflection.schema.json describes the keys.

#include <jansson.h>

#include "cli/memory.h"
#include "cli/reflection_output.h"

// A stored table may hold any number, so one that has no name gives null.
#define NAME_OF(value, ...)                                                                        \
  name_of(value, (const char *const[]){__VA_ARGS__},                                               \
          sizeof((const char *const[]){__VA_ARGS__}) / sizeof(char *))

static json_t *name_of(uint32_t value, const char *const *names, size_t count) {
  return value < count && names[value] ? json_string(names[value]) : json_null();
}

// Makes `list`, an array of what `convert` gives for each item.
#define CONVERT_ALL(list, convert, items, count)                                                   \
  json_t *list = json_array();                                                                     \
  for (size_t i = 0; i < (count); i++) json_array_append_new(list, convert((items)[i]))

static void set(json_t *object, const char *key, json_t *value) {
  json_object_set_new(object, key, or_exit(value));
}

static json_t *text(umber_string string) { return json_stringn(string.data, string.length); }
static json_t *type_name(const umber_type *type) { return type ? text(type->name) : json_null(); }
static json_t *number_or_null(bool is_known, uint64_t number) {
  return is_known ? json_integer((json_int_t)number) : json_null();
}

static json_t *point_json(umber_binding_point point) {
  return json_pack("{sIsI}", "group", (json_int_t)point.group, "binding",
                   (json_int_t)point.binding);
}

// --- Types ---------------------------------------------------------------------------------------

static void set_strides(json_t *object, const umber_type *type) {
  if (type && type->kind == UMBER_TYPE_ARRAY) {
    set(object, "count", number_or_null(type->count, type->count));
    set(object, "arrayStride", json_integer(type->stride));
  }
  while (type && type->kind == UMBER_TYPE_ARRAY) type = type->element;
  if (type && type->kind == UMBER_TYPE_MATRIX)
    set(object, "matrixStride", json_integer(type->stride));
}

static json_t *member_json(const umber_member *member) {
  json_t *object = json_pack("{sososIsIsI}", "name", text(member->name), "type",
                             type_name(member->type), "offset", (json_int_t)member->offset, "size",
                             (json_int_t)member->size, "alignment", (json_int_t)member->alignment);
  set_strides(object, member->type);
  return object;
}

static json_t *struct_json(const umber_type *type) {
  CONVERT_ALL(members, member_json, type->members, type->member_count);
  return json_pack("{sosIsIsbso}", "name", text(type->name), "size", (json_int_t)type->size,
                   "alignment", (json_int_t)type->alignment, "runtimeSized", type->is_runtime_sized,
                   "members", members);
}

// --- Bindings ------------------------------------------------------------------------------------

static json_t *sampler_layout(const umber_binding *binding) {
  return json_pack(
      "{so}", "type",
      NAME_OF(binding->sampler_type, NULL, "filtering", "non-filtering", "comparison"));
}

static json_t *view_dimension(const umber_binding *binding) {
  return NAME_OF(binding->view_dimension, NULL, "1d", "2d", "2d-array", "3d", "cube", "cube-array");
}

static json_t *storage_layout(const umber_binding *binding) {
  json_t *layout = json_pack(
      "{soso}", "access", NAME_OF(binding->access, NULL, "read-only", "write-only", "read-write"),
      "format", text(binding->format));
  if (binding->view_dimension) set(layout, "viewDimension", view_dimension(binding));
  return layout;
}

static void set_layout(json_t *object, const umber_binding *binding) {
  switch (binding->kind) {
  case UMBER_BINDING_BUFFER:
    set(object, "buffer",
        json_pack("{sosI}", "type",
                  NAME_OF(binding->buffer_type, NULL, "uniform", "storage", "read-only-storage"),
                  "minBindingSize", (json_int_t)binding->min_binding_size));
    set(object, "type", type_name(binding->type));
    break;
  case UMBER_BINDING_TEXTURE:
    set(object, "texture",
        json_pack("{sososb}", "sampleType",
                  NAME_OF(binding->sample_type, NULL, "float", "unfilterable-float", "depth",
                          "sint", "uint"),
                  "viewDimension", view_dimension(binding), "multisampled",
                  binding->is_multisampled));
    break;
  case UMBER_BINDING_SAMPLER: set(object, "sampler", sampler_layout(binding)); break;
  case UMBER_BINDING_STORAGE_TEXTURE: set(object, "storageTexture", storage_layout(binding)); break;
  case UMBER_BINDING_TEXEL_BUFFER: set(object, "texelBuffer", storage_layout(binding)); break;
  default: set(object, "externalTexture", json_object()); break;
  }
}

static void set_role(json_t *object, const umber_binding *binding) {
  umber_binding_role role = binding->role;
  if (role == UMBER_ROLE_DECLARED) return;
  set(object, "role",
      NAME_OF(role, NULL, "vertex-buffer", "vertex-offsets", "external-plane0", "external-plane1",
              "external-params", "emulated-texel-buffer", "texel-buffer-lengths"));
  if (binding->has_slot) set(object, "slot", json_integer(binding->slot));
  if (role == UMBER_ROLE_EMULATED_TEXEL_BUFFER) set(object, "texelFormat", text(binding->format));
  if (role >= UMBER_ROLE_EXTERNAL_PLANE0 && role <= UMBER_ROLE_EXTERNAL_PARAMS)
    set(object, "partOf", point_json(binding->external_texture));
}

#define DESCRIPTOR(name) "VK_DESCRIPTOR_TYPE_" #name

static json_t *binding_json(const umber_binding *binding) {
  json_t *object = json_pack(
      "{sosIsIso}", "name", text(binding->name), "group", (json_int_t)binding->point.group,
      "binding", (json_int_t)binding->point.binding, "original", point_json(binding->original));
  set_layout(object, binding);
  if (binding->is_array)
    set(object, "bindingArraySize", number_or_null(binding->count, binding->count));
  set(object, "descriptorType",
      NAME_OF(binding->descriptor_type, DESCRIPTOR(SAMPLER), DESCRIPTOR(COMBINED_IMAGE_SAMPLER),
              DESCRIPTOR(SAMPLED_IMAGE), DESCRIPTOR(STORAGE_IMAGE),
              DESCRIPTOR(UNIFORM_TEXEL_BUFFER), DESCRIPTOR(STORAGE_TEXEL_BUFFER),
              DESCRIPTOR(UNIFORM_BUFFER), DESCRIPTOR(STORAGE_BUFFER),
              DESCRIPTOR(UNIFORM_BUFFER_DYNAMIC)));
  set(object, "count", number_or_null(binding->count, binding->count));
  set(object, "reads", json_boolean(binding->reads));
  set(object, "writes", json_boolean(binding->writes));
  set_role(object, binding);
  if (binding->sampler_name.length)
    set(object, "combinedSampler",
        json_pack("{sososo}", "name", text(binding->sampler_name), "original",
                  point_json(binding->sampler_original), "sampler", sampler_layout(binding)));
  return object;
}

static json_t *named_point(umber_string name, umber_binding_point point) {
  return json_pack("{sosIsI}", "name", text(name), "group", (json_int_t)point.group, "binding",
                   (json_int_t)point.binding);
}

static json_t *pair_json(const umber_sampler_pair *pair) {
  return json_pack("{soso}", "texture", named_point(pair->texture_name, pair->texture), "sampler",
                   named_point(pair->sampler_name, pair->sampler));
}

// --- Entry points --------------------------------------------------------------------------------

static json_t *value_json(const umber_stage_value *value) {
  json_t *object = json_pack("{soso}", "name", value->name.length ? text(value->name) : json_null(),
                             "type", type_name(value->type));
  if (value->builtin.length)
    set(object, "builtin", text(value->builtin));
  else
    set(object, "location", json_integer(value->location));
  if (value->has_blend_src) set(object, "blendSrc", json_integer(value->blend_src));
  if (value->is_invariant) set(object, "invariant", json_true());
  if (value->interpolation.length)
    set(object, "interpolation",
        json_pack("{soso}", "type", text(value->interpolation), "sampling", text(value->sampling)));
  return object;
}

static json_t *default_json(const umber_override *override) {
  double value = override->default_value;
  if (!override->has_default_value || !(value > -1e39 && value < 1e39)) return json_null();
  if (override->type == UMBER_SCALAR_BOOL) return json_boolean(value != 0);
  return override->type >= UMBER_SCALAR_F32 || value < INT32_MIN || value > UINT32_MAX
             ? json_real(value)
             : json_integer((json_int_t)value);
}

static json_t *override_json(const umber_override *override) {
  return json_pack("{sosososbso}", "name", text(override->name), "id",
                   number_or_null(override->has_id, override->id), "type",
                   NAME_OF(override->type, NULL, "bool", "i32", "u32", "f32", "f16"), "required",
                   override->is_required, "default", default_json(override));
}

static json_t *features_json(const umber_entry_point *entry) {
  if (!entry->has_vulkan_features) return json_null();
  json_t *names = json_array();
  for (umber_vulkan_features bit = 1; bit; bit <<= 1)
    if (entry->vulkan_features & bit)
      json_array_append_new(names, text(umber_vulkan_feature_name(bit)));
  return names;
}

static json_t *sdl3_json(const umber_sdl3_counts *counts, umber_stage stage) {
  bool is_compute = stage == UMBER_STAGE_COMPUTE;
  json_t *object = json_object();
  set(object, "num_samplers", json_integer(counts->samplers));
  set(object, is_compute ? "num_readonly_storage_textures" : "num_storage_textures",
      json_integer(counts->storage_textures));
  set(object, is_compute ? "num_readonly_storage_buffers" : "num_storage_buffers",
      json_integer(counts->storage_buffers));
  if (is_compute) {
    set(object, "num_readwrite_storage_textures", json_integer(counts->readwrite_storage_textures));
    set(object, "num_readwrite_storage_buffers", json_integer(counts->readwrite_storage_buffers));
  }
  set(object, "num_uniform_buffers", json_integer(counts->uniform_buffers));
  return object;
}

static json_t *size_json(uint32_t size) { return number_or_null(size, size); }

static json_t *entry_json(const umber_entry_point *entry) {
  json_t *object = json_pack("{soso}", "name", text(entry->name), "stage",
                             NAME_OF(entry->stage, NULL, "vertex", "fragment", NULL, "compute"));
  if (entry->stage == UMBER_STAGE_COMPUTE) {
    CONVERT_ALL(sizes, size_json, entry->workgroup_size, 3);
    set(object, "workgroupSize", sizes);
    set(object, "workgroupStorageSize",
        number_or_null(entry->has_workgroup_storage_size, entry->workgroup_storage_size));
  }
  if (entry->has_subgroup_size) set(object, "subgroupSize", size_json(entry->subgroup_size));
  CONVERT_ALL(bindings, binding_json, entry->bindings, entry->binding_count);
  CONVERT_ALL(pairs, pair_json, entry->sampler_pairs, entry->sampler_pair_count);
  CONVERT_ALL(inputs, value_json, entry->inputs, entry->input_count);
  CONVERT_ALL(outputs, value_json, entry->outputs, entry->output_count);
  CONVERT_ALL(overrides, override_json, entry->overrides, entry->override_count);
  set(object, "bindings", bindings);
  set(object, "samplerPairs", pairs);
  set(object, "inputs", inputs);
  set(object, "outputs", outputs);
  set(object, "overrides", overrides);
  set(object, "immediateSize", json_integer(entry->immediate_size));
  set(object, "immediateType", type_name(entry->immediate_type));
  set(object, "vulkanFeatures", features_json(entry));
  if (entry->sdl3) set(object, "sdl3", sdl3_json(entry->sdl3, entry->stage));
  return object;
}

static json_t *rename_json(const umber_rename *rename) {
  return json_pack("{soso}", "from", text(rename->from), "to", text(rename->to));
}

static char *dump(const umber_reflection *reflection, umber_renames renamed) {
  CONVERT_ALL(entries, entry_json, reflection->entry_points, reflection->entry_point_count);
  CONVERT_ALL(overrides, override_json, reflection->overrides, reflection->override_count);
  CONVERT_ALL(renames, rename_json, renamed.items, renamed.count);
  json_t *structs = json_array();
  for (size_t i = 0; i < reflection->type_count; i++)
    if (reflection->types[i]->kind == UMBER_TYPE_STRUCT)
      json_array_append_new(structs, struct_json(reflection->types[i]));

  json_t *root = or_exit(json_pack("{sosososo}", "entryPoints", entries, "overrides", overrides,
                                   "structs", structs, "renames", renames));
  TextStream stream;
  stream_open(&stream);
  json_dumpf(root, stream.file, JSON_INDENT(2));
  fputc('\n', stream.file);
  json_decref(root);
  return stream_close(&stream);
}

char *reflection_json(const umber_pipeline *pipeline) {
  return dump(umber_pipeline_reflection(pipeline), umber_pipeline_renames(pipeline));
}

char *binding_table_json(umber_string bytes, char **complaint) {
  umber_binding_table *table;
  umber_binding_table_desc desc = {
      .size = sizeof desc, .spirv = bytes.data, .byte_count = bytes.length};
  umber_status status = umber_binding_table_read(&desc, &table);
  umber_diagnostics diagnostics = umber_binding_table_diagnostics(table);
  char *json =
      status == UMBER_OK ? dump(umber_binding_table_reflection(table), (umber_renames){0}) : NULL;
  if (!json)
    *complaint = new_text(
        "%s", (diagnostics.count ? diagnostics.items[0]->message : umber_status_text(status)).data);
  umber_binding_table_destroy(table);
  return json;
}
