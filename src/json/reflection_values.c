// Reflection as JSON. docs/schemas/reflection.schema.json describes the keys. A key that came
// after the first release is left out where it would be empty, since an old table does not know it.

#include "json/reflection_values.h"

#include "json/any_text.h"
#include "json/basics.h"
#include "json/choices.h"

// clang-format off
static const char *const scalar_names[] = {
  [UMBER_SCALAR_BOOL] = "bool", [UMBER_SCALAR_I32] = "i32", [UMBER_SCALAR_U32] = "u32",
  [UMBER_SCALAR_F32] = "f32", [UMBER_SCALAR_F16] = "f16"};

static const char *const buffer_type_names[] = {
  [UMBER_BUFFER_UNIFORM] = "uniform", [UMBER_BUFFER_STORAGE] = "storage",
  [UMBER_BUFFER_READ_ONLY_STORAGE] = "read-only-storage"};

static const char *const sampler_type_names[] = {
  [UMBER_SAMPLER_FILTERING] = "filtering", [UMBER_SAMPLER_NON_FILTERING] = "non-filtering",
  [UMBER_SAMPLER_COMPARISON] = "comparison"};

static const char *const sample_type_names[] = {
  [UMBER_SAMPLE_FLOAT] = "float", [UMBER_SAMPLE_UNFILTERABLE_FLOAT] = "unfilterable-float",
  [UMBER_SAMPLE_DEPTH] = "depth", [UMBER_SAMPLE_SINT] = "sint", [UMBER_SAMPLE_UINT] = "uint"};

static const char *const view_dimension_names[] = {
  [UMBER_VIEW_1D] = "1d", [UMBER_VIEW_2D] = "2d", [UMBER_VIEW_2D_ARRAY] = "2d-array",
  [UMBER_VIEW_3D] = "3d", [UMBER_VIEW_CUBE] = "cube", [UMBER_VIEW_CUBE_ARRAY] = "cube-array"};

static const char *const access_names[] = {
  [UMBER_ACCESS_READ] = "read-only", [UMBER_ACCESS_WRITE] = "write-only",
  [UMBER_ACCESS_READ_WRITE] = "read-write"};

static const char *const role_names[] = {
  [UMBER_ROLE_VERTEX_BUFFER] = "vertex-buffer",
  [UMBER_ROLE_VERTEX_OFFSETS] = "vertex-offsets",
  [UMBER_ROLE_EXTERNAL_PLANE0] = "external-plane0",
  [UMBER_ROLE_EXTERNAL_PLANE1] = "external-plane1",
  [UMBER_ROLE_EXTERNAL_PARAMS] = "external-params",
  [UMBER_ROLE_EMULATED_TEXEL_BUFFER] = "emulated-texel-buffer",
  [UMBER_ROLE_TEXEL_BUFFER_LENGTHS] = "texel-buffer-lengths",
  [UMBER_ROLE_HOST_VALUES] = "host-values",
  [UMBER_ROLE_COLOR_INPUT] = "color-input"};

#define DESCRIPTOR(name) [UMBER_DESCRIPTOR_##name] = "VK_DESCRIPTOR_TYPE_" #name
static const char *const descriptor_type_names[] = {
  DESCRIPTOR(SAMPLER), DESCRIPTOR(COMBINED_IMAGE_SAMPLER), DESCRIPTOR(SAMPLED_IMAGE),
  DESCRIPTOR(STORAGE_IMAGE), DESCRIPTOR(UNIFORM_TEXEL_BUFFER), DESCRIPTOR(STORAGE_TEXEL_BUFFER),
  DESCRIPTOR(UNIFORM_BUFFER), DESCRIPTOR(STORAGE_BUFFER), DESCRIPTOR(UNIFORM_BUFFER_DYNAMIC),
  DESCRIPTOR(INPUT_ATTACHMENT)};

static const char *const register_class_names[] = {
  [UMBER_REGISTER_B] = "b", [UMBER_REGISTER_T] = "t", [UMBER_REGISTER_U] = "u",
  [UMBER_REGISTER_S] = "s"};

static const char *const stage_names[] = {
  [UMBER_STAGE_VERTEX] = "vertex", [UMBER_STAGE_FRAGMENT] = "fragment",
  [UMBER_STAGE_COMPUTE] = "compute"};

static const Choices use_names = {{
  {"depth-texture-load", UMBER_USES_DEPTH_TEXTURE_LOAD},
  {"depth-texture-without-comparison", UMBER_USES_DEPTH_TEXTURE_WITHOUT_COMPARISON},
  {"fine-derivatives", UMBER_USES_FINE_DERIVATIVES},
  {"sample-index", UMBER_USES_SAMPLE_INDEX},
  {"sample-mask-input", UMBER_USES_SAMPLE_MASK_INPUT},
  {"sample-mask-output", UMBER_USES_SAMPLE_MASK_OUTPUT},
  {"sample-interpolation", UMBER_USES_SAMPLE_INTERPOLATION},
  {"linear-interpolation", UMBER_USES_LINEAR_INTERPOLATION},
  {"flat-first-interpolation", UMBER_USES_FLAT_FIRST_INTERPOLATION},
  {"frag-depth", UMBER_USES_FRAG_DEPTH},
  {"discard", UMBER_USES_DISCARD},
  {"subgroups", UMBER_USES_SUBGROUPS}}};

#define STAGE_FLAG(name) {"VK_PIPELINE_SHADER_STAGE_CREATE_" #name "_BIT", UMBER_VK_STAGE_##name}
static const Choices stage_flag_names = {{
  STAGE_FLAG(ALLOW_VARYING_SUBGROUP_SIZE), STAGE_FLAG(REQUIRE_FULL_SUBGROUPS)}};
// clang-format on

// Without memory for a value, its container is dropped too. So the null reaches the root, and no
// key goes missing unnoticed.
static void drop(json_t **container) {
  json_decref(*container);
  *container = NULL;
}

static void append(json_t **list, json_t *value) {
  if (json_array_append_new(*list, value) != 0) drop(list);
}

static void set(json_t **object, const char *key, json_t *value) {
  if (json_object_set_new(*object, key, value) != 0) drop(object);
}

static void set_unless_empty(json_t **object, const char *key, json_t *list) {
  if (list && json_array_size(list) == 0) {
    json_decref(list);
  } else {
    set(object, key, list);
  }
}

// A stored table may hold any number, so one that has no name gives null.
#define NAME_OF(value, names) name_of(value, names, COUNT_OF(names))

static json_t *text_or_null(const char *name) { return name ? json_string(name) : json_null(); }

static json_t *name_of(uint32_t value, const char *const *names, size_t count) {
  return text_or_null(value < count ? names[value] : NULL);
}

static json_t *names_of_bits(uint64_t bits, const Choices *names) {
  json_t *list = json_array();
  for (const Choice *name = names->items; name->name; name++) {
    if (bits & name->value) append(&list, json_string(name->name));
  }
  return list;
}

// Makes `list`, an array of what `convert` gives for each item.
#define CONVERT_ALL(list, convert, items, count)                                                   \
  json_t *list = json_array();                                                                     \
  for (size_t i = 0; i < (count); i++) append(&(list), convert((items)[i]))

static json_t *text(umber_string string) { return json_stringn(string.data, string.length); }
static json_t *type_name(const umber_type *type) { return type ? text(type->name) : json_null(); }
static json_t *number_or_null(bool is_known, uint64_t number) {
  return is_known ? json_integer((json_int_t)number) : json_null();
}

static json_t *point_json(umber_binding_point point) {
  return json_pack("{sIsI}", "group", (json_int_t)point.group, "binding",
                   (json_int_t)point.binding);
}

static void set_place(json_t **object, const umber_place *place) {
  if (!place) return;
  set(object, "place",
      json_pack("{sosIsI}", "file", any_text_json(place->file_name), "line",
                (json_int_t)place->line, "column", (json_int_t)place->column));
}

// --- Types ---------------------------------------------------------------------------------------

static void set_strides(json_t **object, const umber_type *type) {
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
  set_strides(&object, member->type);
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
  return json_pack("{so}", "type", NAME_OF(binding->sampler_type, sampler_type_names));
}

static json_t *view_dimension(const umber_binding *binding) {
  return NAME_OF(binding->view_dimension, view_dimension_names);
}

static json_t *storage_layout(const umber_binding *binding) {
  json_t *layout = json_pack("{soso}", "access", NAME_OF(binding->access, access_names), "format",
                             text(binding->format));
  if (binding->view_dimension) set(&layout, "viewDimension", view_dimension(binding));
  return layout;
}

static void set_layout(json_t **object, const umber_binding *binding) {
  switch (binding->kind) {
  case UMBER_BINDING_BUFFER:
    set(object, "buffer",
        json_pack("{sosI}", "type", NAME_OF(binding->buffer_type, buffer_type_names),
                  "minBindingSize", (json_int_t)binding->min_binding_size));
    set(object, "type", type_name(binding->type));
    break;
  case UMBER_BINDING_TEXTURE:
    set(object, "texture",
        json_pack("{sososb}", "sampleType", NAME_OF(binding->sample_type, sample_type_names),
                  "viewDimension", view_dimension(binding), "multisampled",
                  binding->is_multisampled));
    break;
  case UMBER_BINDING_SAMPLER: set(object, "sampler", sampler_layout(binding)); break;
  case UMBER_BINDING_STORAGE_TEXTURE: set(object, "storageTexture", storage_layout(binding)); break;
  case UMBER_BINDING_TEXEL_BUFFER: set(object, "texelBuffer", storage_layout(binding)); break;
  case UMBER_BINDING_INPUT_ATTACHMENT:
    set(object, "inputAttachment",
        json_pack("{sosb}", "sampleType", NAME_OF(binding->sample_type, sample_type_names),
                  "multisampled", binding->is_multisampled));
    break;
  default: set(object, "externalTexture", json_object()); break;
  }
}

static void set_role(json_t **object, const umber_binding *binding) {
  umber_binding_role role = binding->role;
  if (role == UMBER_ROLE_DECLARED) return;
  set(object, "role", NAME_OF(role, role_names));
  if (binding->size_multiple) set(object, "sizeMultiple", json_integer(binding->size_multiple));
  if (binding->has_slot) set(object, "slot", json_integer(binding->slot));
  if (role == UMBER_ROLE_EMULATED_TEXEL_BUFFER) set(object, "texelFormat", text(binding->format));
  bool is_external = role == UMBER_ROLE_EXTERNAL_PLANE0 || role == UMBER_ROLE_EXTERNAL_PLANE1 ||
                     role == UMBER_ROLE_EXTERNAL_PARAMS;
  if (is_external) set(object, "partOf", point_json(binding->external_texture));
}

static json_t *binding_json(const umber_binding *binding) {
  json_t *object = json_pack(
      "{sosIsIso}", "name", text(binding->name), "group", (json_int_t)binding->point.group,
      "binding", (json_int_t)binding->point.binding, "original", point_json(binding->original));
  if (binding->has_index) set(&object, "index", json_integer(binding->index));
  if (binding->register_class)
    set(&object, "registerClass", NAME_OF(binding->register_class, register_class_names));
  set_layout(&object, binding);
  if (binding->view_format.length) set(&object, "viewFormat", text(binding->view_format));
  if (binding->is_used_without_sampler) set(&object, "usedWithoutSampler", json_true());
  if (binding->is_array)
    set(&object, "bindingArraySize", number_or_null(binding->count, binding->count));
  set(&object, "descriptorType", NAME_OF(binding->descriptor_type, descriptor_type_names));
  set(&object, "count", number_or_null(binding->count, binding->count));
  set(&object, "reads", json_boolean(binding->reads));
  set(&object, "writes", json_boolean(binding->writes));
  set_role(&object, binding);
  set_place(&object, binding->place);
  if (binding->sampler_name.length)
    set(&object, "combinedSampler",
        json_pack("{sososo}", "name", text(binding->sampler_name), "original",
                  point_json(binding->sampler_original), "sampler", sampler_layout(binding)));
  return object;
}

static json_t *named_point(umber_string name, umber_binding_point point) {
  return json_pack("{sosIsI}", "name", text(name), "group", (json_int_t)point.group, "binding",
                   (json_int_t)point.binding);
}

static json_t *pair_json(const umber_sampler_pair *pair) {
  json_t *object = json_pack("{soso}", "texture", named_point(pair->texture_name, pair->texture),
                             "sampler", named_point(pair->sampler_name, pair->sampler));
  if (pair->has_index) set(&object, "index", json_integer(pair->index));
  return object;
}

// --- What the host supplies ----------------------------------------------------------------------

// As a pipeline file gives it.
static json_t *slot_json(umber_slot slot, umber_target target) {
  bool has_indices = target == UMBER_TARGET_MSL || target == UMBER_TARGET_GLSL;
  return has_indices ? json_pack("{sI}", "index", (json_int_t)slot.index) : point_json(slot.point);
}

static json_t *host_value_json(const umber_host_value *value, umber_target target) {
  json_t *object = json_pack("{so}", "kind", text_or_null(name_of_host_value(value->kind)));
  set(&object, "in",
      value->is_immediate ? json_string("immediates") : slot_json(value->uniform, target));
  set(&object, "offset", json_integer(value->offset));
  set(&object, "size", json_integer(value->size));
  if (value->resource_name.length)
    set(&object, "resource",
        json_pack("{soso}", "name", text(value->resource_name), "original",
                  point_json(value->resource_original)));
  if (value->has_slot) set(&object, "slot", json_integer(value->slot));
  return object;
}

static void set_host_data(json_t **object, const umber_entry_point *entry, umber_target target) {
  set(object, "immediateSize", json_integer(entry->immediate_size));
  set(object, "immediateType", type_name(entry->immediate_type));
  json_t *words = json_array(), *values = json_array();
  for (int word = 0; word < 64; word++)
    if (entry->immediate_words >> word & 1) append(&words, json_integer(word));
  for (size_t i = 0; i < entry->host_value_count; i++)
    append(&values, host_value_json(entry->host_values[i], target));
  set_unless_empty(object, "immediateWords", words);
  if (entry->has_immediate_slot)
    set(object, "immediates", slot_json(entry->immediate_slot, target));
  set_unless_empty(object, "hostValues", values);
}

// --- Entry points --------------------------------------------------------------------------------

static json_t *value_json(const umber_stage_value *value) {
  json_t *object = json_pack("{soso}", "name", value->name.length ? text(value->name) : json_null(),
                             "type", type_name(value->type));
  if (value->builtin.length)
    set(&object, "builtin", text(value->builtin));
  else if (value->has_color)
    set(&object, "color", json_integer(value->color));
  else
    set(&object, "location", json_integer(value->location));
  if (value->has_blend_src) set(&object, "blendSrc", json_integer(value->blend_src));
  if (value->depth_mode.length) set(&object, "depthMode", text(value->depth_mode));
  if (value->is_invariant) set(&object, "invariant", json_true());
  if (value->interpolation.length)
    set(&object, "interpolation",
        json_pack("{soso}", "type", text(value->interpolation), "sampling", text(value->sampling)));
  return object;
}

static json_t *default_json(const umber_override *override) {
  double value = override->default_value;
  if (!override->has_default_value || !(value > -1e39 && value < 1e39)) return json_null();
  if (override->type == UMBER_SCALAR_BOOL) return json_boolean(value != 0);
  bool is_integer = override->type == UMBER_SCALAR_I32 || override->type == UMBER_SCALAR_U32;
  bool fits = value >= INT32_MIN && value <= UINT32_MAX;
  return is_integer && fits ? json_integer((json_int_t)value) : json_real(value);
}

static json_t *override_json(const umber_override *override) {
  json_t *object = json_pack("{sosososbso}", "name", text(override->name), "id",
                             number_or_null(override->has_id, override->id), "type",
                             NAME_OF(override->type, scalar_names), "required",
                             override->is_required, "default", default_json(override));
  set_place(&object, override->place);
  return object;
}

static json_t *features_json(const umber_entry_point *entry) {
  if (!entry->has_vulkan_features) return json_null();
  Choices names = vulkan_feature_choices();
  return names_of_bits(entry->vulkan_features, &names);
}

static json_t *sdl3_json(const umber_sdl3_counts *counts, umber_stage stage) {
  bool is_compute = stage == UMBER_STAGE_COMPUTE;
  json_t *object = json_object();
  set(&object, "num_samplers", json_integer(counts->samplers));
  set(&object, is_compute ? "num_readonly_storage_textures" : "num_storage_textures",
      json_integer(counts->storage_textures));
  set(&object, is_compute ? "num_readonly_storage_buffers" : "num_storage_buffers",
      json_integer(counts->storage_buffers));
  if (is_compute) {
    set(&object, "num_readwrite_storage_textures",
        json_integer(counts->readwrite_storage_textures));
    set(&object, "num_readwrite_storage_buffers", json_integer(counts->readwrite_storage_buffers));
  }
  set(&object, "num_uniform_buffers", json_integer(counts->uniform_buffers));
  return object;
}

static json_t *size_json(uint32_t size) { return number_or_null(size, size); }

json_t *entry_point_json(const umber_entry_point *entry, umber_target target) {
  json_t *object =
      json_pack("{soso}", "name", text(entry->name), "stage", NAME_OF(entry->stage, stage_names));
  if (entry->emitted_name.length) set(&object, "emittedName", any_text_json(entry->emitted_name));
  if (entry->least_version) set(&object, "leastVersion", json_integer(entry->least_version));
  if (entry->stage == UMBER_STAGE_COMPUTE) {
    CONVERT_ALL(sizes, size_json, entry->workgroup_size, 3);
    set(&object, "workgroupSize", sizes);
    set(&object, "workgroupStorageSize",
        number_or_null(entry->has_workgroup_storage_size, entry->workgroup_storage_size));
  }
  if (entry->has_subgroup_size) set(&object, "subgroupSize", size_json(entry->subgroup_size));
  CONVERT_ALL(bindings, binding_json, entry->bindings, entry->binding_count);
  CONVERT_ALL(pairs, pair_json, entry->sampler_pairs, entry->sampler_pair_count);
  CONVERT_ALL(inputs, value_json, entry->inputs, entry->input_count);
  CONVERT_ALL(outputs, value_json, entry->outputs, entry->output_count);
  CONVERT_ALL(overrides, override_json, entry->overrides, entry->override_count);
  set(&object, "bindings", bindings);
  set(&object, "samplerPairs", pairs);
  set(&object, "inputs", inputs);
  set(&object, "outputs", outputs);
  set(&object, "overrides", overrides);
  set_host_data(&object, entry, target);
  set_unless_empty(&object, "uses", names_of_bits(entry->uses, &use_names));
  set(&object, "vulkanFeatures", features_json(entry));
  set_unless_empty(&object, "vulkanStageFlags",
                   names_of_bits(entry->vulkan_stage_flags, &stage_flag_names));
  set_place(&object, entry->place);
  if (entry->sdl3) set(&object, "sdl3", sdl3_json(entry->sdl3, entry->stage));
  return object;
}

static json_t *rename_json(const umber_rename *rename) {
  return json_pack("{soso}", "from", text(rename->from), "to", text(rename->to));
}

json_t *module_json(const umber_reflection *reflection, umber_renames renamed) {
  CONVERT_ALL(overrides, override_json, reflection->overrides, reflection->override_count);
  CONVERT_ALL(renames, rename_json, renamed.items, renamed.count);
  json_t *structs = json_array();
  for (size_t i = 0; i < reflection->type_count; i++)
    if (reflection->types[i]->kind == UMBER_TYPE_STRUCT)
      append(&structs, struct_json(reflection->types[i]));

  json_t *object =
      json_pack("{sososo}", "overrides", overrides, "structs", structs, "renames", renames);
  if (reflection->target != UMBER_TARGET_SPIRV)
    set(&object, "target", text_or_null(name_of_target(reflection->target)));
  Choices features = feature_choices();
  set_unless_empty(&object, "declaredFeatures",
                   names_of_bits(reflection->declared_features, &features));
  return object;
}
