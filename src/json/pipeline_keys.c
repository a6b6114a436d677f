// The keys of a pipeline file, as one table for each object.

#include "json/pipeline_file.h"

// Each macro defines a JsonRead. Those that fill pointers take the struct that holds them.

// clang-format off
#define OPTIONAL_KEY(key, read, type, member) {key, read, offsetof(type, member), false}
#define REQUIRED_KEY(key, read, type, member) {key, read, offsetof(type, member), true}
#define STRUCT_KEY(key, read) {key, read, 0, false}

#define OBJECT_READER(name, ...)                                                                   \
  static bool name(JsonReader *reader, json_t *value, void *target) {                              \
    static const JsonField fields[] = {__VA_ARGS__, {0}};                                          \
    return json_read_object(reader, value, fields, target);                                        \
  }

#define CHOICE_READER(name, ...)                                                                   \
  static bool name(JsonReader *reader, json_t *value, void *target) {                              \
    Choices choices = __VA_ARGS__;                                                                 \
    return json_read_choice(reader, value, &choices, target);                                      \
  }

#define POINTER_READER(name, read, type, member)                                                   \
  static bool name(JsonReader *reader, json_t *value, void *target) {                              \
    ((type *)target)->member = json_read_new(reader, value, read, sizeof *((type *)0)->member);    \
    return ((type *)target)->member != NULL;                                                       \
  }

#define LIST_READER(name, read, type, items, count)                                                \
  static bool name(JsonReader *reader, json_t *value, void *target) {                              \
    ((type *)target)->items =                                                                      \
        json_read_list(reader, value, read, sizeof *((type *)0)->items, &((type *)target)->count); \
    return ((type *)target)->items != NULL;                                                        \
  }

// --- Places --------------------------------------------------------------------------------------

OBJECT_READER(read_binding_point,
  OPTIONAL_KEY("group", json_read_u32, umber_binding_point, group),
  OPTIONAL_KEY("binding", json_read_u32, umber_binding_point, binding))

OBJECT_READER(read_table_place_keys,
  OPTIONAL_KEY("group", json_read_u32, umber_table_place, uniform.group),
  OPTIONAL_KEY("binding", json_read_u32, umber_table_place, uniform.binding),
  OPTIONAL_KEY("immediateOffset", json_read_u32, umber_table_place, immediate_offset))

static bool read_is_immediate(JsonReader *reader, json_t *place, bool *is_immediate) {
  *is_immediate = json_object_get(place, "immediateOffset") != NULL;
  if (!*is_immediate || json_object_size(place) == 1) return true;
  return json_fail(reader, "%s takes 'immediateOffset', or 'group' and 'binding', but not both",
                   json_subject(reader));
}

CHOICE_READER(read_in_host_values, {{{"hostValues", UMBER_IN_HOST_VALUES}}})

static bool read_table_place(JsonReader *reader, json_t *value, void *target) {
  umber_table_place *place = target;
  if (json_is_string(value)) {
    place->is_immediate = true;
    return read_in_host_values(reader, value, &place->immediate_offset);
  }
  return read_table_place_keys(reader, value, place) &&
         read_is_immediate(reader, value, &place->is_immediate);
}

OBJECT_READER(read_slot,
  OPTIONAL_KEY("group", json_read_u32, umber_slot, point.group),
  OPTIONAL_KEY("binding", json_read_u32, umber_slot, point.binding),
  OPTIONAL_KEY("index", json_read_u32, umber_slot, index))

OBJECT_READER(read_host_values_keys,
  OPTIONAL_KEY("group", json_read_u32, umber_host_values_place, uniform.point.group),
  OPTIONAL_KEY("binding", json_read_u32, umber_host_values_place, uniform.point.binding),
  OPTIONAL_KEY("index", json_read_u32, umber_host_values_place, uniform.index),
  OPTIONAL_KEY("immediateOffset", json_read_u32, umber_host_values_place, immediate_offset))

static bool read_host_values_place(JsonReader *reader, json_t *value, void *target) {
  umber_host_values_place *place = target;
  return read_host_values_keys(reader, value, place) &&
         read_is_immediate(reader, value, &place->is_immediate);
}

// --- Vertex pulling ------------------------------------------------------------------------------

CHOICE_READER(read_vertex_format, vertex_format_choices())

CHOICE_READER(read_step_mode, {{
  {"vertex", UMBER_STEP_MODE_VERTEX},
  {"instance", UMBER_STEP_MODE_INSTANCE}}})

OBJECT_READER(read_attribute,
  REQUIRED_KEY("format", read_vertex_format, umber_vertex_attribute, format),
  OPTIONAL_KEY("offset", json_read_u32, umber_vertex_attribute, offset),
  OPTIONAL_KEY("shaderLocation", json_read_u32, umber_vertex_attribute, shader_location))

LIST_READER(read_attributes, read_attribute, umber_vertex_buffer, attributes, attribute_count)

OBJECT_READER(read_vertex_buffer,
  REQUIRED_KEY("arrayStride", json_read_u32, umber_vertex_buffer, array_stride),
  OPTIONAL_KEY("stepMode", read_step_mode, umber_vertex_buffer, step_mode),
  STRUCT_KEY("attributes", read_attributes))

static bool read_buffer_or_null(JsonReader *reader, json_t *value, void *target) {
  return json_is_null(value) || read_vertex_buffer(reader, value, target);
}

LIST_READER(read_buffers, read_buffer_or_null, umber_vertex_pulling, buffers, buffer_count)
POINTER_READER(read_offsets, read_table_place, umber_vertex_pulling, offsets)

OBJECT_READER(read_vertex_pulling_keys,
  OPTIONAL_KEY("group", json_read_u32, umber_vertex_pulling, group),
  STRUCT_KEY("buffers", read_buffers),
  STRUCT_KEY("offsets", read_offsets))

// --- Textures and depth --------------------------------------------------------------------------

OBJECT_READER(read_external_texture,
  REQUIRED_KEY("texture", read_binding_point, umber_external_texture, texture),
  REQUIRED_KEY("plane1", read_binding_point, umber_external_texture, plane1),
  REQUIRED_KEY("params", read_binding_point, umber_external_texture, params))

CHOICE_READER(read_texel_buffer_mode, {{
  {"native", UMBER_TEXEL_BUFFER_MODE_NATIVE},
  {"storage-buffer", UMBER_TEXEL_BUFFER_MODE_STORAGE_BUFFER},
  {"texture-2d", UMBER_TEXEL_BUFFER_MODE_TEXTURE_2D}}})

POINTER_READER(read_lengths, read_table_place, umber_texel_buffers, lengths)

OBJECT_READER(read_texel_buffers_keys,
  OPTIONAL_KEY("mode", read_texel_buffer_mode, umber_texel_buffers, mode),
  STRUCT_KEY("lengths", read_lengths))

OBJECT_READER(read_clamp_frag_depth_keys,
  OPTIONAL_KEY("immediateOffset", json_read_u32, umber_clamp_frag_depth, immediate_offset))

static bool read_depth_range_place(JsonReader *reader, json_t *value, void *target) {
  umber_clamp_frag_depth *clamp = target;
  if (json_is_string(value)) return read_in_host_values(reader, value, &clamp->immediate_offset);
  return read_clamp_frag_depth_keys(reader, value, clamp);
}

OBJECT_READER(read_color_input,
  REQUIRED_KEY("color", json_read_u32, umber_color_input, color),
  REQUIRED_KEY("group", json_read_u32, umber_color_input, point.group),
  REQUIRED_KEY("binding", json_read_u32, umber_color_input, point.binding))

// --- Bindings ------------------------------------------------------------------------------------

OBJECT_READER(read_mark,
  REQUIRED_KEY("at", read_binding_point, umber_binding_mark, at),
  OPTIONAL_KEY("volatile", json_read_bool, umber_binding_mark, is_volatile),
  OPTIONAL_KEY("aliased", json_read_bool, umber_binding_mark, is_aliased),
  OPTIONAL_KEY("formatless", json_read_bool, umber_binding_mark, is_formatless))

CHOICE_READER(read_access, access_choices())

// One item of "remap". The C API has one list for new places, and another for indices.
typedef struct {
  umber_binding_move move;
  const umber_binding_point *sampler;
  uint32_t index;
  bool has_place, has_index;
} Remap;

// The "bindings" object.
typedef struct {
  umber_bindings bindings;
  const Remap *remaps;
  size_t remap_count;
} BindingKeys;

OBJECT_READER(read_destination_keys,
  OPTIONAL_KEY("group", json_read_u32, Remap, move.to.group),
  OPTIONAL_KEY("binding", json_read_u32, Remap, move.to.binding),
  OPTIONAL_KEY("access", read_access, Remap, move.access),
  OPTIONAL_KEY("index", json_read_u32, Remap, index))

bool remap_has_index(json_t *to) { return json_object_get(to, "index") != NULL; }
bool remap_has_place(json_t *to) { return !remap_has_index(to) || json_object_size(to) > 1; }

// What `to` leaves out stays as it is.
static bool read_destination(JsonReader *reader, json_t *value, void *target) {
  Remap *remap = target;
  remap->move.to = remap->move.from;
  if (!read_destination_keys(reader, value, remap)) return false;
  remap->has_index = remap_has_index(value);
  remap->has_place = remap_has_place(value);
  if (!remap->sampler || !remap->has_place) return true;
  return json_fail(reader, "with 'sampler', %s takes 'index' alone", json_subject(reader));
}

POINTER_READER(read_paired_sampler, read_binding_point, Remap, sampler)

OBJECT_READER(read_remap,
  REQUIRED_KEY("from", read_binding_point, Remap, move.from),
  STRUCT_KEY("sampler", read_paired_sampler),
  {"to", read_destination, .is_required = true})

CHOICE_READER(read_array_counting, {{
  {"vulkan", UMBER_ARRAY_COUNTING_VULKAN},
  {"webgpu", UMBER_ARRAY_COUNTING_WEBGPU}}})

CHOICE_READER(read_preset, preset_choices())

LIST_READER(read_marks, read_mark, BindingKeys, bindings.marks, bindings.mark_count)
LIST_READER(read_remaps, read_remap, BindingKeys, remaps, remap_count)
LIST_READER(read_compact_with, json_read_string, BindingKeys, bindings.compact_with,
            bindings.compact_with_count)

OBJECT_READER(read_bindings_keys,
  STRUCT_KEY("marks", read_marks),
  STRUCT_KEY("remap", read_remaps),
  OPTIONAL_KEY("compact", json_read_bool, BindingKeys, bindings.compact),
  OPTIONAL_KEY("singleSet", json_read_bool, BindingKeys, bindings.single_set),
  OPTIONAL_KEY("arrays", read_array_counting, BindingKeys, bindings.arrays),
  STRUCT_KEY("compactWith", read_compact_with),
  OPTIONAL_KEY("preset", read_preset, BindingKeys, bindings.preset))

static bool read_bindings(JsonReader *reader, json_t *value, void *target) {
  umber_pipeline_desc *desc = target;
  BindingKeys *keys = json_read_new(reader, value, read_bindings_keys, sizeof *keys);
  if (!keys) return false;

  umber_binding_move *moves = store_array(&reader->store, keys->remap_count, sizeof *moves);
  umber_index_move *index_moves =
      store_array(&reader->store, keys->remap_count, sizeof *index_moves);
  for (size_t i = 0; i < keys->remap_count; i++) {
    const Remap *remap = &keys->remaps[i];
    if (remap->has_place) moves[keys->bindings.move_count++] = remap->move;
    if (remap->has_index) {
      index_moves[desc->index_move_count++] =
          (umber_index_move){remap->move.from, remap->index, remap->sampler};
    }
  }
  keys->bindings.moves = moves;
  desc->bindings = &keys->bindings;
  desc->index_moves = index_moves;
  return true;
}

// --- Objects whose keys are data -----------------------------------------------------------------

static bool read_constants(JsonReader *reader, json_t *value, void *target) {
  if (!json_is_object(value)) return json_fail_type(reader, value, "an object");
  umber_pipeline_desc *desc = target;
  umber_constant *constants =
      store_array(&reader->store, json_object_size(value), sizeof *constants);
  desc->constants = constants;
  for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
    const char *key = json_object_iter_key(at);
    umber_constant *constant = &constants[desc->constant_count++];
    constant->key = umber_str(key);
    if (!json_read_member(reader, value, key, json_read_double, &constant->value)) return false;
  }
  return true;
}

static bool read_device(JsonReader *reader, json_t *value, void *target) {
  if (!json_is_object(value)) return json_fail_type(reader, value, "an object");
  Choices features = vulkan_feature_choices();
  for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
    const Choice *feature = json_find_key(reader, &features, json_object_iter_key(at));
    bool is_offered = false;
    if (!feature || !json_read_member(reader, value, feature->name, json_read_bool, &is_offered)) {
      return false;
    }
    if (is_offered) *(umber_vulkan_features *)target |= feature->value;
  }
  return true;
}

static bool read_limits(JsonReader *reader, json_t *value, void *target) {
  static const Choices kinds = {{
      {"sourceSize", UMBER_LIMIT_SOURCE_SIZE},
      {"memory", UMBER_LIMIT_MEMORY},
      {"typeSize", UMBER_LIMIT_TYPE_SIZE},
      {"work", UMBER_LIMIT_WORK},
      {"specializedCopies", UMBER_LIMIT_SPECIALIZED_COPIES},
      {"diagnostics", UMBER_LIMIT_DIAGNOSTICS},
      {"outputSize", UMBER_LIMIT_OUTPUT_SIZE},
  }};
  if (!json_is_object(value)) return json_fail_type(reader, value, "an object");
  umber_pipeline_desc *desc = target;
  umber_limit *limits = store_array(&reader->store, json_object_size(value), sizeof *limits);
  desc->limits = limits;
  for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
    const Choice *kind = json_find_key(reader, &kinds, json_object_iter_key(at));
    if (!kind) return false;
    umber_limit *limit = &limits[desc->limit_count++];
    limit->kind = (umber_limit_kind)kind->value;
    if (!json_read_member(reader, value, kind->name, json_read_u64, &limit->value)) return false;
  }
  return true;
}

// --- The description -----------------------------------------------------------------------------

// "$schema" is for editors.
static bool read_schema(JsonReader *reader, json_t *value, void *target) {
  (void)target;
  return json_is_string(value) || json_fail_type(reader, value, "a string");
}

CHOICE_READER(read_spirv_version, spirv_version_choices())
POINTER_READER(read_vertex_pulling, read_vertex_pulling_keys, umber_pipeline_desc, vertex_pulling)
LIST_READER(read_external_textures, read_external_texture, umber_pipeline_desc, external_textures,
            external_texture_count)
POINTER_READER(read_texel_buffers, read_texel_buffers_keys, umber_pipeline_desc, texel_buffers)
POINTER_READER(read_clamp_frag_depth, read_depth_range_place, umber_pipeline_desc,
               clamp_frag_depth)
CHOICE_READER(read_target, target_choices())
POINTER_READER(read_host_values, read_host_values_place, umber_pipeline_desc, host_values)
LIST_READER(read_color_inputs, read_color_input, umber_pipeline_desc, color_inputs,
            color_input_count)
POINTER_READER(read_immediates, read_slot, umber_pipeline_desc, immediates)
POINTER_READER(read_num_workgroups, read_slot, umber_pipeline_desc, num_workgroups)
POINTER_READER(read_buffer_sizes, read_slot, umber_pipeline_desc, buffer_sizes)
POINTER_READER(read_sample_mask, json_read_u32, umber_pipeline_desc, sample_mask)
LIST_READER(read_locations, json_read_u32, umber_locations, items, count)
POINTER_READER(read_fragment_inputs, read_locations, umber_pipeline_desc, fragment_inputs)
POINTER_READER(read_bgra_attributes, read_locations, umber_pipeline_desc, bgra_attributes)

static bool read_workaround(JsonReader *reader, json_t *value, void *target) {
  Choices names = workaround_choices();
  const Choice *choice = json_find_choice(reader, value, &names);
  if (choice) *(umber_workarounds *)target = choice->value;
  return choice != NULL;
}

static bool read_workarounds(JsonReader *reader, json_t *value, void *target) {
  size_t count = 0;
  const umber_workarounds *sets =
      json_read_list(reader, value, read_workaround, sizeof *sets, &count);
  for (size_t i = 0; sets && i < count; i++) *(umber_workarounds *)target |= sets[i];
  return sets != NULL;
}

#define SWITCH_KEY(key, member) OPTIONAL_KEY(key, json_read_bool, umber_pipeline_desc, member)

OBJECT_READER(read_pipeline,
  OPTIONAL_KEY("entryPoint", json_read_string, umber_pipeline_desc, entry_point),
  STRUCT_KEY("constants", read_constants),
  STRUCT_KEY("vertexPulling", read_vertex_pulling),
  STRUCT_KEY("externalTextures", read_external_textures),
  STRUCT_KEY("texelBuffers", read_texel_buffers),
  STRUCT_KEY("clampFragDepth", read_clamp_frag_depth),
  STRUCT_KEY("bindings", read_bindings),
  SWITCH_KEY("renameAll", rename_all),
  OPTIONAL_KEY("device", read_device, umber_pipeline_desc, device),
  OPTIONAL_KEY("spirvVersion", read_spirv_version, umber_pipeline_desc, spirv_version),
  OPTIONAL_KEY("workarounds", read_workarounds, umber_pipeline_desc, workarounds),
  SWITCH_KEY("onlyDeviceFeatures", only_device_features),
  STRUCT_KEY("colorInputs", read_color_inputs),
  SWITCH_KEY("colorInputsAreMultisampled", color_inputs_are_multisampled),
  OPTIONAL_KEY("target", read_target, umber_pipeline_desc, target),
  OPTIONAL_KEY("emittedName", json_read_string, umber_pipeline_desc, emitted_name),
  SWITCH_KEY("flipY", flip_y),
  SWITCH_KEY("positionWAtSample", position_w_at_sample),
  STRUCT_KEY("hostValues", read_host_values),
  STRUCT_KEY("immediates", read_immediates),
  STRUCT_KEY("numWorkgroups", read_num_workgroups),
  STRUCT_KEY("bufferSizes", read_buffer_sizes),
  STRUCT_KEY("sampleMask", read_sample_mask),
  STRUCT_KEY("fragmentInputs", read_fragment_inputs),
  STRUCT_KEY("bgraAttributes", read_bgra_attributes),
  SWITCH_KEY("glslDesktop", glsl_desktop),
  SWITCH_KEY("emitPointSize", emit_point_size),
  SWITCH_KEY("emitDebugNames", emit_debug_names),
  SWITCH_KEY("debugInfo", debug_info),
  SWITCH_KEY("embedBindingTable", embed_binding_table),
  SWITCH_KEY("disableRobustness", disable_robustness),
  SWITCH_KEY("disableWorkgroupInit", disable_workgroup_init),
  SWITCH_KEY("disableLoopBounding", disable_loop_bounding),
  SWITCH_KEY("disableIntegerGuards", disable_integer_guards),
  SWITCH_KEY("disableConversionGuards", disable_conversion_guards),
  SWITCH_KEY("minify", minify),
  STRUCT_KEY("limits", read_limits),
  STRUCT_KEY("$schema", read_schema))

// clang-format on

bool read_pipeline_keys(JsonReader *reader, json_t *value, void *target) {
  return read_pipeline(reader, value, target);
}
