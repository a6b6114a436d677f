// Checks the host's descriptions, so that nothing later has to doubt a pointer or an enum.

#include "api/objects.h"
#include "base/unicode.h"
#include "transform/shader.h"
#include "transform/vertex_formats.h"

bool has_valid_size(const void *desc, size_t own_size) {
  enum { LARGEST = 4096 };
  size_t size = desc ? *(const size_t *)desc : 0;
  if (size < own_size || size > LARGEST) return false;
  for (size_t i = own_size; i < size; i++)
    if (((const char *)desc)[i]) return false;
  return true;
}

bool read_module_desc(const umber_module_desc *given, umber_module_desc *desc) {
  const size_t first_release_size = offsetof(umber_module_desc, file_name);
  *desc = (umber_module_desc){0};
  if (given && given->size == first_release_size)
    memcpy(desc, given, first_release_size);
  else if (has_valid_size(given, sizeof *desc))
    *desc = *given;
  else
    return false;
  desc->size = sizeof *desc;
  return true;
}

bool read_pipeline_desc(const umber_pipeline_desc *given, umber_pipeline_desc *desc) {
  // Where the fields of each earlier release end.
  static const size_t earlier_ends[] = {offsetof(umber_pipeline_desc, target)};
  *desc = (umber_pipeline_desc){0};
  size_t known = has_valid_size(given, sizeof *desc) ? sizeof *desc : 0;
  // On some 32-bit systems, padding followed those fields. It is not copied.
  for (size_t i = 0; given && i < COUNT_OF(earlier_ends); i++)
    if (given->size == round_up(earlier_ends[i], _Alignof(umber_pipeline_desc)))
      known = earlier_ends[i];
  if (!known) return false;
  memcpy(desc, given, known);
  desc->size = sizeof *desc;
  return true;
}

void require_field(Context *context, bool holds, const char *field, const char *fault) {
  if (holds) return;
  diag_error(context, NO_SPAN, "the description's '%s' %s", field, fault);
  diag_field(context, "%s", field);
  context_unwind(context, UMBER_INVALID_ARGUMENT);
}

static void require_items(Context *context, const void *items, size_t count, const char *field) {
  require_field(context, items || count == 0, field, "is null, but has a length");
  require_field(context, count <= INT32_MAX, field, "is too long");
}

// The public enums are numbered for good, and without gaps.
static void require_enum(Context *context, uint32_t value, uint32_t first, uint32_t last,
                         const char *field) {
  require_field(context, value >= first && value <= last, field, "has an unknown value");
}

// The loader is given these folders, so none may lead out of the package.
static bool has_plain_folders(umber_string path) {
  size_t start = 0;
  bool is_plain = true;
  for (size_t i = 0; i < path.length; i++) {
    char c = path.data[i];
    if (c == '\\' || c == ':' || c == '\0') is_plain = false;
    if (c != '/') continue;
    umber_string folder = {path.data + start, i - start};
    if (!is_plain || folder.length == 0 || string_equal(folder, umber_str(".")) ||
        string_equal(folder, umber_str("..")))
      return false;
    start = i + 1;
  }
  return start < path.length;
}

static void check_wesl_fields(Context *context, const umber_module_desc *desc) {
  require_items(context, desc->conditions, desc->condition_count, "conditions");
  for (size_t i = 0; i < desc->condition_count; i++)
    require_field(context, desc->conditions[i].name.data && desc->conditions[i].name.length,
                  "conditions", "has an empty name");
  require_items(context, desc->packages, desc->package_count, "packages");
  for (size_t i = 0; i < desc->package_count; i++)
    require_field(context, desc->packages[i].data && desc->packages[i].length, "packages",
                  "has an empty name");
  require_field(context, !desc->loader || desc->loader->load, "loader", "has no function");
  umber_string path = desc->module_path;
  require_items(context, path.data, path.length, "module_path");
  require_field(context, path.length == 0 || has_plain_folders(path), "module_path",
                "must be names joined by '/', and stay inside its package");
}

void check_module_desc(Context *context, const umber_module_desc *desc) {
  require_field(context, desc->source.data || desc->source.length == 0, "source",
                "is null, but has a length");
  require_items(context, desc->file_name.data, desc->file_name.length, "file_name");
  if (desc->wesl) check_wesl_fields(context, desc);
}

void apply_limits(Context *context, const umber_limit *limits, size_t count) {
  require_items(context, limits, count, "limits");
  for (size_t i = 0; i < count; i++)
    require_enum(context, limits[i].kind, 0, LIMIT_KIND_COUNT - 1, "limits.kind");
  for (size_t i = 0; i < count; i++) context->limits[limits[i].kind] = limits[i].value;
  // Offsets and counts have 32 bits.
  context->limits[UMBER_LIMIT_SOURCE_SIZE] =
      MIN(context->limits[UMBER_LIMIT_SOURCE_SIZE], INT32_MAX);
  context->limits[UMBER_LIMIT_OUTPUT_SIZE] =
      MIN(context->limits[UMBER_LIMIT_OUTPUT_SIZE], INT32_MAX);
}

static void check_vertex_pulling(Context *context, const umber_vertex_pulling *desc) {
  require_items(context, desc->buffers, desc->buffer_count, "vertex_pulling.buffers");
  for (size_t i = 0; i < desc->buffer_count; i++) {
    const umber_vertex_buffer *buffer = &desc->buffers[i];
    require_enum(context, buffer->step_mode, 0, UMBER_STEP_MODE_INSTANCE,
                 "vertex_pulling.buffers.step_mode");
    require_items(context, buffer->attributes, buffer->attribute_count,
                  "vertex_pulling.buffers.attributes");
    for (size_t j = 0; j < buffer->attribute_count; j++)
      require_enum(context, buffer->attributes[j].format, 1, VERTEX_FORMAT_END - 1,
                   "vertex_pulling.buffers.attributes.format");
  }
}

static void check_bindings(Context *context, const umber_bindings *desc) {
  require_items(context, desc->marks, desc->mark_count, "bindings.marks");
  require_items(context, desc->moves, desc->move_count, "bindings.moves");
  require_items(context, desc->compact_with, desc->compact_with_count, "bindings.compact_with");
  require_enum(context, desc->arrays, 0, UMBER_ARRAY_COUNTING_WEBGPU, "bindings.arrays");
  require_enum(context, desc->preset, 0, UMBER_PRESET_SDL3, "bindings.preset");
  for (size_t i = 0; i < desc->move_count; i++)
    require_enum(context, desc->moves[i].access, 0, UMBER_ACCESS_READ_WRITE,
                 "bindings.moves.access");
  for (size_t i = 0; i < desc->compact_with_count; i++)
    require_field(context, desc->compact_with[i].data && desc->compact_with[i].length,
                  "bindings.compact_with", "has an empty name");
}

static bool is_plain_identifier(umber_string name) {
  for (size_t i = 0; i < name.length; i++) {
    char c = name.data[i];
    bool is_letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    bool is_digit = c >= '0' && c <= '9';
    if (!is_letter && !(is_digit && i > 0)) return false;
  }
  return true;
}

static bool is_utf8_without_nul(umber_string text) {
  for (size_t i = 0; i < text.length;) {
    uint32_t c = 0;
    size_t size = utf8_decode(text.data + i, text.data + text.length, &c);
    if (!size || !c) return false;
    i += size;
  }
  return true;
}

// The name is pasted into the output, where it must not be able to become code.
static void check_emitted_name(Context *context, const umber_pipeline_desc *desc) {
  enum { LONGEST = 1024 };
  umber_string name = desc->emitted_name;
  require_items(context, name.data, name.length, "emitted_name");
  require_field(context, name.length <= LONGEST, "emitted_name", "is longer than 1024 bytes");
  if (target_of(desc) == UMBER_TARGET_SPIRV)
    require_field(context, is_utf8_without_nul(name), "emitted_name",
                  "must be UTF-8, with no NUL in it");
  else
    require_field(context, is_plain_identifier(name), "emitted_name",
                  "must be ASCII letters, digits and '_', and not start with a digit");
}

static void check_spirv_fields(Context *context, const umber_pipeline_desc *desc) {
  uint32_t version = desc->spirv_version;
  bool has_patch_number = version & 0xFF;
  if (version)
    require_enum(context, has_patch_number ? 0 : version, UMBER_SPIRV_VERSION_1_0,
                 UMBER_SPIRV_VERSION_1_6, "spirv_version");
  umber_workarounds unknown = desc->workarounds & ~umber_workarounds_named(umber_str("all"));
  require_field(context, !unknown, "workarounds", "has an unknown value");
  require_items(context, desc->color_inputs, desc->color_input_count, "color_inputs");
}

static void check_text_target_fields(Context *context, const umber_pipeline_desc *desc) {
  require_items(context, desc->index_moves, desc->index_move_count, "index_moves");
  const umber_locations *inputs = desc->fragment_inputs;
  if (inputs) require_items(context, inputs->items, inputs->count, "fragment_inputs");
  const umber_locations *bgra = desc->bgra_attributes;
  if (bgra) require_items(context, bgra->items, bgra->count, "bgra_attributes");
}

static bool needs_transforms(const umber_pipeline_desc *desc) {
  if (generates_code(desc->output) || target_of(desc) != UMBER_TARGET_SPIRV) return true;
  return desc->entry_point.length || desc->constant_count || desc->vertex_pulling ||
         desc->external_texture_count || desc->texel_buffers || desc->clamp_frag_depth ||
         desc->bindings || desc->emitted_name.length;
}

void check_pipeline_desc(Context *context, const umber_pipeline_desc *desc) {
  require_enum(context, desc->output, 0, UMBER_OUTPUT_GLSL, "output");
  require_enum(context, desc->target, 0, UMBER_TARGET_GLSL, "target");
  check_emitted_name(context, desc);
  check_spirv_fields(context, desc);
  check_text_target_fields(context, desc);
  require_items(context, desc->entry_point.data, desc->entry_point.length, "entry_point");
  require_items(context, desc->external_textures, desc->external_texture_count,
                "external_textures");
  require_items(context, desc->constants, desc->constant_count, "constants");
  for (size_t i = 0; i < desc->constant_count; i++)
    require_items(context, desc->constants[i].key.data, desc->constants[i].key.length,
                  "constants.key");
  if (desc->vertex_pulling) check_vertex_pulling(context, desc->vertex_pulling);
  if (desc->texel_buffers)
    require_enum(context, desc->texel_buffers->mode, 0, UMBER_TEXEL_BUFFER_MODE_TEXTURE_2D,
                 "texel_buffers.mode");
  if (desc->bindings) check_bindings(context, desc->bindings);
  if (desc->as_written)
    require_field(context, !needs_transforms(desc), "as_written",
                  "cannot go with SPIR-V, another target, an entry point or a transform");
}
