// umber: compiles WGSL to SPIR-V, MSL, HLSL, GLSL or WGSL, through a chain of transforms.
//
// There are two steps, as in WebGPU:
//
//   umber_module *module;
//   umber_module_create(&(umber_module_desc){
//       .size = sizeof(umber_module_desc), .source = umber_str(wgsl)}, &module);
//
//   umber_pipeline *pipeline;
//   umber_pipeline_create(module, &(umber_pipeline_desc){
//       .size = sizeof(umber_pipeline_desc), .entry_point = umber_str("main")}, &pipeline);
//
//   umber_spirv spirv = umber_pipeline_spirv(pipeline);
//
// Descriptions. Zero is the default of every field. Where zero is a real value, the optional thing
// is a pointer. A top-level description starts with its own size, and later releases add fields
// only at its end. umber reads a description during the call alone, and keeps no pointer into it.
//
// Results. What a getter returns belongs to the object, and lives until that is destroyed. Lists of
// results are arrays of pointers, so that later releases can add fields to the items. Every string
// that umber returns is also followed by a NUL. Getters and destructors accept a null object.
//
// Threads. Modules and pipelines never change. Any number of threads may make pipelines from one
// module at once. A pipeline may outlive its module.

#ifndef UMBER_UMBER_H
#define UMBER_UMBER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define UMBER_VERSION_MAJOR 0
#define UMBER_VERSION_MINOR 2
#define UMBER_VERSION_PATCH 0

#if defined(UMBER_BUILD_SHARED) && defined(_WIN32)
#define UMBER_API __declspec(dllexport)
#elif defined(UMBER_BUILD_SHARED) && defined(__GNUC__)
#define UMBER_API __attribute__((visibility("default")))
#else
#define UMBER_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

// --- Basics --------------------------------------------------------------------------------------

// UTF-8 text. It needs no final NUL.
typedef struct umber_string {
  const char *data;
  size_t length;
} umber_string;

static inline umber_string umber_str(const char *text) {
  umber_string string = {text, text ? strlen(text) : 0};
  return string;
}

// The version of the library that is linked, such as "0.2.0".
UMBER_API umber_string umber_version(void);

// 64 hexadecimal digits that change whenever the library's source does.
UMBER_API umber_string umber_build_id(void);

// The _FORCE_U32 members pin each enum to 32 bits. They are not valid values.
typedef enum umber_status {
  UMBER_OK = 0,
  UMBER_REJECTED = 1,         // The shader or the pipeline has errors, or passes a limit.
  UMBER_OUT_OF_MEMORY = 2,    // The allocator returned null.
  UMBER_INVALID_ARGUMENT = 3, // A null pointer, a wrong size or an unknown enum value.
  UMBER_STATUS_FORCE_U32 = 0x7FFFFFFF
} umber_status;

UMBER_API umber_string umber_status_text(umber_status status);

// `allocate` returns memory aligned as malloc's is, or null. `release` is told the block's size.
// An allocator that threads share must be safe for that.
typedef struct umber_allocator {
  void *(*allocate)(void *user, size_t size);
  void (*release)(void *user, void *block, size_t size);
  void *user;
} umber_allocator;

// docs/limits.md gives the defaults, and the fixed limits that protect the stack.
typedef enum umber_limit_kind {
  UMBER_LIMIT_SOURCE_SIZE = 0,        // Bytes of WGSL, in all of a module's files.
  UMBER_LIMIT_MEMORY = 1,             // Bytes that one call holds at once.
  UMBER_LIMIT_TYPE_SIZE = 2,          // Bytes of a value or variable that is not in a buffer.
  UMBER_LIMIT_WORK = 3,               // Steps of constant evaluation and analysis.
  UMBER_LIMIT_SPECIALIZED_COPIES = 4, // Copies of functions made for pointer and handle arguments.
  UMBER_LIMIT_DIAGNOSTICS = 5,        // Errors, and likewise warnings, that one call reports.
  UMBER_LIMIT_OUTPUT_SIZE = 6,        // Bytes of one output.
  UMBER_LIMIT_FORCE_U32 = 0x7FFFFFFF
} umber_limit_kind;

typedef struct umber_limit {
  umber_limit_kind kind;
  uint64_t value;
} umber_limit;

// 0 for an unknown kind.
UMBER_API uint64_t umber_limit_default(umber_limit_kind kind);

// Is told as each stage ends ("parse", "resolve", a transform's name, "write"), for profilers.
typedef struct umber_observer {
  void (*stage_done)(void *user, umber_string stage);
  void *user;
} umber_observer;

// --- Diagnostics ---------------------------------------------------------------------------------

typedef enum umber_severity {
  UMBER_SEVERITY_ERROR = 0,
  UMBER_SEVERITY_WARNING = 1,
  UMBER_SEVERITY_INFO = 2,
  UMBER_SEVERITY_FORCE_U32 = 0x7FFFFFFF
} umber_severity;

// A range of one source file. Lines and columns count from 1 and offsets from 0. All is 0 for a
// message that has no place. The UTF-16 fields are those of GPUCompilationMessage.
typedef struct umber_range {
  uint32_t line;
  uint32_t column;         // In code points.
  uint32_t offset, length; // In bytes.
  uint32_t utf16_column, utf16_offset, utf16_length;
} umber_range;

typedef struct umber_source_file {
  umber_string name, text;
} umber_source_file;

typedef struct umber_note {
  umber_string message;
  umber_range range;
  bool is_help;                  // It says how to mend the fault, rather than what led to it.
  const umber_source_file *file; // As a diagnostic's, and null if it has no place.
} umber_note;

typedef struct umber_diagnostic {
  umber_severity severity;
  umber_string message;
  umber_range range;
  const umber_note *const *notes;
  size_t note_count;
  // The file that `range` is in or, if it has no place, the module's main file. Null stands for a
  // main file that was given no name.
  const umber_source_file *file;
  // The value of the description that it is about, such as "bindings.moves[2].to". Often empty.
  umber_string field;
} umber_diagnostic;

typedef struct umber_diagnostics {
  const umber_diagnostic *const *items;
  size_t count;
} umber_diagnostics;

typedef struct umber_render_desc {
  size_t size;
  // These two are for the messages whose `file` is null.
  umber_string source;    // The module's source. Without it, no line is quoted.
  umber_string file_name; // Default: "shader".
  bool color;             // Use ANSI colours.
  size_t quoted_columns;  // The most that is quoted of a long line. Default: 120.
} umber_render_desc;

// Writes diagnostics as a person reads them: `FILE:LINE:COLUMN: error:`, the line and a caret.
// Works like snprintf: returns the whole text's length, and writes at most `capacity` bytes, the
// last a NUL. Returns 0 for an invalid description.
UMBER_API size_t umber_diagnostics_render(umber_diagnostics diagnostics,
                                          const umber_render_desc *desc, char *buffer,
                                          size_t capacity);

// --- Modules -------------------------------------------------------------------------------------

// A set of WGSL's enable-extensions and language features.
typedef uint64_t umber_features;
#define UMBER_FEATURE_F16 (UINT64_C(1) << 0)
#define UMBER_FEATURE_CLIP_DISTANCES (UINT64_C(1) << 1)
#define UMBER_FEATURE_DUAL_SOURCE_BLENDING (UINT64_C(1) << 2)
#define UMBER_FEATURE_SUBGROUPS (UINT64_C(1) << 3)
#define UMBER_FEATURE_PRIMITIVE_INDEX (UINT64_C(1) << 4)
#define UMBER_FEATURE_SUBGROUP_SIZE_CONTROL (UINT64_C(1) << 5)
#define UMBER_FEATURE_UNSIZED_BINDING_ARRAY (UINT64_C(1) << 6)
#define UMBER_FEATURE_SPARSE_RESIDENCY (UINT64_C(1) << 7)
#define UMBER_FEATURE_READONLY_AND_READWRITE_STORAGE_TEXTURES (UINT64_C(1) << 8)
#define UMBER_FEATURE_PACKED_4X8_INTEGER_DOT_PRODUCT (UINT64_C(1) << 9)
#define UMBER_FEATURE_UNRESTRICTED_POINTER_PARAMETERS (UINT64_C(1) << 10)
#define UMBER_FEATURE_POINTER_COMPOSITE_ACCESS (UINT64_C(1) << 11)
#define UMBER_FEATURE_UNIFORM_BUFFER_STANDARD_LAYOUT (UINT64_C(1) << 12)
#define UMBER_FEATURE_SUBGROUP_ID (UINT64_C(1) << 13)
#define UMBER_FEATURE_SUBGROUP_UNIFORMITY (UINT64_C(1) << 14)
#define UMBER_FEATURE_TEXTURE_AND_SAMPLER_LET (UINT64_C(1) << 15)
#define UMBER_FEATURE_TEXTURE_FORMATS_TIER1 (UINT64_C(1) << 16)
#define UMBER_FEATURE_LINEAR_INDEXING (UINT64_C(1) << 17)
#define UMBER_FEATURE_IMMEDIATE_ADDRESS_SPACE (UINT64_C(1) << 18)
#define UMBER_FEATURE_FRAGMENT_DEPTH (UINT64_C(1) << 19)
#define UMBER_FEATURE_BUFFER_VIEW (UINT64_C(1) << 20)
#define UMBER_FEATURE_SWIZZLE_ASSIGNMENT (UINT64_C(1) << 21)
#define UMBER_FEATURE_TEXEL_BUFFERS (UINT64_C(1) << 22)
#define UMBER_FEATURE_SIZED_BINDING_ARRAY (UINT64_C(1) << 23)
#define UMBER_FEATURE_ATOMIC_VEC2U_MIN_MAX (UINT64_C(1) << 24)
#define UMBER_FEATURE_FRAMEBUFFER_FETCH (UINT64_C(1) << 25)

// The name that WGSL gives one feature, such as "f16". Empty for any other value.
UMBER_API umber_string umber_feature_name(umber_features feature);

// The value of a name that WESL's `@if` may test.
typedef struct umber_condition {
  umber_string name;
  bool value;
} umber_condition;

// A WESL module that a shader uses. Each string is followed by a NUL.
typedef struct umber_load_request {
  // One of the description's `packages`, or "package" for the one that the main file is in.
  umber_string package;
  // From the package's root, with no extension: "lighting/pbr" for `package::lighting::pbr`, and
  // "package" for the package's own module. It is identifiers and folders of `module_path`, joined
  // by '/', so it cannot lead out of the root. On disk, try ".wesl" and then ".wgsl".
  umber_string path;
} umber_load_request;

// It starts as zero. umber has copied what it needs before it calls the loader again, or returns.
typedef struct umber_load_result {
  umber_string text;
  umber_string file_name; // For messages and debug information. Default: the module's path.

  // These are optional, and improve the error for a module that cannot be loaded.
  umber_string failure;          // Why, such as "there is no file 'lighting/pbr.wesl'".
  const umber_string *neighbors; // The modules that its folder does hold, such as "phong".
  size_t neighbor_count;
} umber_load_result;

// `load` returns whether it has the module's text. One call into umber asks for a module at most
// once, on the caller's thread, and never for the main file.
typedef struct umber_loader {
  bool (*load)(void *user, const umber_load_request *request, umber_load_result *result);
  void *user;
} umber_loader;

typedef struct umber_module umber_module;

typedef struct umber_module_desc {
  size_t size;
  umber_string source;              // The module keeps a copy.
  const umber_features *features;   // What the host offers. Default: everything.
  const umber_allocator *allocator; // Default: malloc and free.
  const umber_limit *limits;        // Limits to change. The module's pipelines inherit them.
  size_t limit_count;
  const umber_observer *observer;

  umber_string file_name; // Of `source`, for messages, reflection and debug information.

  // WESL is WGSL with `import` and `@if`: see docs/wesl.md. The fields after `wesl` are for it
  // alone.
  bool wesl;
  const umber_condition *conditions; // It is an error to test one that is not here. The last wins.
  size_t condition_count;
  const umber_string *packages; // The names of the packages other than the main file's own.
  size_t package_count;
  const umber_loader *loader; // Default: there are no other files.
  umber_string module_path;   // The main file's, as a request's `path` would be. Default: "main".
} umber_module_desc;

// Parses and validates WGSL. With UMBER_REJECTED, `*module` holds the diagnostics. Where there is
// nothing to hold, it is null. Destroy it whatever the status.
UMBER_API umber_status umber_module_create(const umber_module_desc *desc, umber_module **module);
UMBER_API void umber_module_destroy(umber_module *module);
UMBER_API umber_diagnostics umber_module_diagnostics(const umber_module *module);

// --- Pipeline descriptions -----------------------------------------------------------------------

typedef struct umber_binding_point {
  uint32_t group, binding;
} umber_binding_point;

// The value of an override, converted as WebGPU converts GPUProgrammableStage.constants.
typedef struct umber_constant {
  umber_string key; // The override's name or, if it has one, its @id in decimal.
  double value;
} umber_constant;

// Where the host puts an array<vec4u, N> of words that a transform reads, word i at [i / 4][i % 4].
typedef struct umber_table_place {
  umber_binding_point uniform;
  bool is_immediate; // In the immediate block, as consecutive words, instead of in a uniform.
  uint32_t immediate_offset;
} umber_table_place;

// As the `immediate_offset` of a table or of the depth range: put it in the block of host values.
// A table needs `is_immediate` too.
#define UMBER_IN_HOST_VALUES UINT32_MAX

// Where a buffer is bound. SPIR-V and HLSL use `point`, and MSL and GLSL use `index`.
typedef struct umber_slot {
  umber_binding_point point;
  uint32_t index;
} umber_slot;

// Where the host puts the one block of words that the output needs from it, such as the depth range
// and the first instance. Reflection's `host_values` lists what is in it.
typedef struct umber_host_values_place {
  umber_slot uniform;
  bool is_immediate; // In the immediate block instead of in a uniform.
  uint32_t immediate_offset;
} umber_host_values_place;

// Gives a resource its number in MSL or GLSL. `from` is its place before any move.
typedef struct umber_index_move {
  umber_binding_point from;
  uint32_t index;
  const umber_binding_point *sampler; // In GLSL: only the texture's pair with this sampler.
} umber_index_move;

// The input attachment from which SPIR-V reads a `@color(color)` input.
typedef struct umber_color_input {
  uint32_t color;
  umber_binding_point point;
} umber_color_input;

// Some of a stage's @location numbers.
typedef struct umber_locations {
  const uint32_t *items;
  size_t count;
} umber_locations;

// GPUVertexFormat.
typedef enum umber_vertex_format {
  UMBER_VERTEX_FORMAT_UNDEFINED = 0,
  UMBER_VERTEX_FORMAT_UINT8,
  UMBER_VERTEX_FORMAT_UINT8X2,
  UMBER_VERTEX_FORMAT_UINT8X4,
  UMBER_VERTEX_FORMAT_SINT8,
  UMBER_VERTEX_FORMAT_SINT8X2,
  UMBER_VERTEX_FORMAT_SINT8X4,
  UMBER_VERTEX_FORMAT_UNORM8,
  UMBER_VERTEX_FORMAT_UNORM8X2,
  UMBER_VERTEX_FORMAT_UNORM8X4,
  UMBER_VERTEX_FORMAT_SNORM8,
  UMBER_VERTEX_FORMAT_SNORM8X2,
  UMBER_VERTEX_FORMAT_SNORM8X4,
  UMBER_VERTEX_FORMAT_UINT16,
  UMBER_VERTEX_FORMAT_UINT16X2,
  UMBER_VERTEX_FORMAT_UINT16X4,
  UMBER_VERTEX_FORMAT_SINT16,
  UMBER_VERTEX_FORMAT_SINT16X2,
  UMBER_VERTEX_FORMAT_SINT16X4,
  UMBER_VERTEX_FORMAT_UNORM16,
  UMBER_VERTEX_FORMAT_UNORM16X2,
  UMBER_VERTEX_FORMAT_UNORM16X4,
  UMBER_VERTEX_FORMAT_SNORM16,
  UMBER_VERTEX_FORMAT_SNORM16X2,
  UMBER_VERTEX_FORMAT_SNORM16X4,
  UMBER_VERTEX_FORMAT_FLOAT16,
  UMBER_VERTEX_FORMAT_FLOAT16X2,
  UMBER_VERTEX_FORMAT_FLOAT16X4,
  UMBER_VERTEX_FORMAT_FLOAT32,
  UMBER_VERTEX_FORMAT_FLOAT32X2,
  UMBER_VERTEX_FORMAT_FLOAT32X3,
  UMBER_VERTEX_FORMAT_FLOAT32X4,
  UMBER_VERTEX_FORMAT_UINT32,
  UMBER_VERTEX_FORMAT_UINT32X2,
  UMBER_VERTEX_FORMAT_UINT32X3,
  UMBER_VERTEX_FORMAT_UINT32X4,
  UMBER_VERTEX_FORMAT_SINT32,
  UMBER_VERTEX_FORMAT_SINT32X2,
  UMBER_VERTEX_FORMAT_SINT32X3,
  UMBER_VERTEX_FORMAT_SINT32X4,
  UMBER_VERTEX_FORMAT_UNORM10_10_10_2,
  UMBER_VERTEX_FORMAT_UNORM8X4_BGRA,
  UMBER_VERTEX_FORMAT_SNORM10_10_10_2,
  UMBER_VERTEX_FORMAT_FORCE_U32 = 0x7FFFFFFF
} umber_vertex_format;

// WebGPU's name for a format, such as "unorm8x4". Empty for any other value.
UMBER_API umber_string umber_vertex_format_name(umber_vertex_format format);

typedef enum umber_step_mode {
  UMBER_STEP_MODE_VERTEX = 0,
  UMBER_STEP_MODE_INSTANCE = 1,
  UMBER_STEP_MODE_FORCE_U32 = 0x7FFFFFFF
} umber_step_mode;

typedef struct umber_vertex_attribute {
  umber_vertex_format format;
  uint32_t offset; // Any byte.
  uint32_t shader_location;
} umber_vertex_attribute;

// A slot with no attributes is WebGPU's null slot.
typedef struct umber_vertex_buffer {
  uint32_t array_stride; // A multiple of 4. With 0, every vertex reads the same element.
  umber_step_mode step_mode;
  const umber_vertex_attribute *attributes;
  size_t attribute_count;
} umber_vertex_buffer;

// Slot i, if the shader reads it, becomes a read-only storage buffer at @group(group) @binding(i).
typedef struct umber_vertex_pulling {
  uint32_t group;
  const umber_vertex_buffer *buffers;
  size_t buffer_count;
  const umber_table_place *offsets; // Word i is slot i's start in bytes, a multiple of 4.
} umber_vertex_pulling;

// The first plane keeps the texture's binding. A texture that is not listed takes the next free
// numbers in its group.
typedef struct umber_external_texture {
  umber_binding_point texture, plane1, params;
} umber_external_texture;

typedef enum umber_texel_buffer_mode {
  UMBER_TEXEL_BUFFER_MODE_NATIVE = 0,
  UMBER_TEXEL_BUFFER_MODE_STORAGE_BUFFER = 1,
  UMBER_TEXEL_BUFFER_MODE_TEXTURE_2D = 2,
  UMBER_TEXEL_BUFFER_MODE_FORCE_U32 = 0x7FFFFFFF
} umber_texel_buffer_mode;

typedef struct umber_texel_buffers {
  umber_texel_buffer_mode mode;
  const umber_table_place *lengths; // Exact texel counts. Reflection gives each resource's word.
} umber_texel_buffers;

typedef struct umber_clamp_frag_depth {
  uint32_t immediate_offset; // Of two f32 in the immediate block: the least and greatest depth.
} umber_clamp_frag_depth;

typedef enum umber_access {
  UMBER_ACCESS_UNDEFINED = 0,
  UMBER_ACCESS_READ = 1,
  UMBER_ACCESS_WRITE = 2,
  UMBER_ACCESS_READ_WRITE = 3,
  UMBER_ACCESS_FORCE_U32 = 0x7FFFFFFF
} umber_access;

typedef struct umber_binding_move {
  umber_binding_point from, to;
  umber_access access; // Default: as declared.
} umber_binding_move;

// What WGSL cannot say about a resource. `at` is its place before any move.
typedef struct umber_binding_mark {
  umber_binding_point at;
  bool is_volatile;
  bool is_aliased;
  bool is_formatless;
} umber_binding_mark;

typedef enum umber_array_counting {
  UMBER_ARRAY_COUNTING_VULKAN = 0, // A binding array takes one number.
  UMBER_ARRAY_COUNTING_WEBGPU = 1, // It takes one number for each element.
  UMBER_ARRAY_COUNTING_FORCE_U32 = 0x7FFFFFFF
} umber_array_counting;

typedef enum umber_preset {
  UMBER_PRESET_NONE = 0,
  UMBER_PRESET_SDL3 = 1, // The layout that SDL3's GPU API has for the target.
  UMBER_PRESET_FORCE_U32 = 0x7FFFFFFF
} umber_preset;

// Applied in the order of the fields, to the resources that the entry point uses.
typedef struct umber_bindings {
  const umber_binding_mark *marks;
  size_t mark_count;
  const umber_binding_move *moves; // All at once, so two bindings can swap.
  size_t move_count;
  bool compact;    // Number each group's bindings from 0, keeping their order.
  bool single_set; // Compact all groups into set 0, ordered by descriptor type.
  umber_array_counting arrays;
  const umber_string *compact_with; // Other entry points of the module that share the layout.
  size_t compact_with_count;
  umber_preset preset;
} umber_bindings;

// A set of Vulkan features: those that a device offers, or those that some SPIR-V needs.
typedef uint64_t umber_vulkan_features;
// umber uses these seven only where the device offers them.
#define UMBER_VK_SHADER_DEMOTE_TO_HELPER_INVOCATION (UINT64_C(1) << 0)
#define UMBER_VK_ROBUST_BUFFER_ACCESS (UINT64_C(1) << 1)
#define UMBER_VK_ROBUST_IMAGE_ACCESS (UINT64_C(1) << 2)
#define UMBER_VK_UNIFORM_BUFFER_STANDARD_LAYOUT (UINT64_C(1) << 3)
#define UMBER_VK_SHADER_ZERO_INITIALIZE_WORKGROUP_MEMORY (UINT64_C(1) << 4)
#define UMBER_VK_STORAGE_INPUT_OUTPUT_16 (UINT64_C(1) << 5)
#define UMBER_VK_SHADER_INTEGER_DOT_PRODUCT (UINT64_C(1) << 6)
// The shader or the description calls for the rest.
#define UMBER_VK_SHADER_FLOAT_16 (UINT64_C(1) << 7)
#define UMBER_VK_STORAGE_BUFFER_16_BIT_ACCESS (UINT64_C(1) << 8)
#define UMBER_VK_UNIFORM_AND_STORAGE_BUFFER_16_BIT_ACCESS (UINT64_C(1) << 9)
#define UMBER_VK_STORAGE_PUSH_CONSTANT_16 (UINT64_C(1) << 10)
#define UMBER_VK_SHADER_CLIP_DISTANCE (UINT64_C(1) << 11)
#define UMBER_VK_DUAL_SRC_BLEND (UINT64_C(1) << 12)
#define UMBER_VK_SAMPLE_RATE_SHADING (UINT64_C(1) << 13)
#define UMBER_VK_GEOMETRY_SHADER (UINT64_C(1) << 14)
#define UMBER_VK_IMAGE_CUBE_ARRAY (UINT64_C(1) << 15)
#define UMBER_VK_FRAGMENT_STORES_AND_ATOMICS (UINT64_C(1) << 16)
#define UMBER_VK_SHADER_STORAGE_IMAGE_EXTENDED_FORMATS (UINT64_C(1) << 17)
#define UMBER_VK_SHADER_STORAGE_IMAGE_READ_WITHOUT_FORMAT (UINT64_C(1) << 18)
#define UMBER_VK_SHADER_STORAGE_IMAGE_WRITE_WITHOUT_FORMAT (UINT64_C(1) << 19)
#define UMBER_VK_SHADER_RESOURCE_RESIDENCY (UINT64_C(1) << 20)
#define UMBER_VK_SHADER_SAMPLED_IMAGE_ARRAY_DYNAMIC_INDEXING (UINT64_C(1) << 21)
#define UMBER_VK_SHADER_STORAGE_IMAGE_ARRAY_DYNAMIC_INDEXING (UINT64_C(1) << 22)
#define UMBER_VK_SHADER_UNIFORM_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING (UINT64_C(1) << 23)
#define UMBER_VK_SHADER_STORAGE_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING (UINT64_C(1) << 24)
#define UMBER_VK_SHADER_SAMPLED_IMAGE_ARRAY_NON_UNIFORM_INDEXING (UINT64_C(1) << 25)
#define UMBER_VK_SHADER_STORAGE_IMAGE_ARRAY_NON_UNIFORM_INDEXING (UINT64_C(1) << 26)
#define UMBER_VK_SHADER_UNIFORM_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING (UINT64_C(1) << 27)
#define UMBER_VK_SHADER_STORAGE_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING (UINT64_C(1) << 28)
#define UMBER_VK_RUNTIME_DESCRIPTOR_ARRAY (UINT64_C(1) << 29)
#define UMBER_VK_SHADER_SUBGROUP_EXTENDED_TYPES (UINT64_C(1) << 30)
#define UMBER_VK_SUBGROUP_SIZE_CONTROL (UINT64_C(1) << 31)
// These are bits of VkPhysicalDeviceSubgroupProperties.supportedOperations.
#define UMBER_VK_SUBGROUP_BASIC (UINT64_C(1) << 32)
#define UMBER_VK_SUBGROUP_VOTE (UINT64_C(1) << 33)
#define UMBER_VK_SUBGROUP_ARITHMETIC (UINT64_C(1) << 34)
#define UMBER_VK_SUBGROUP_BALLOT (UINT64_C(1) << 35)
#define UMBER_VK_SUBGROUP_SHUFFLE (UINT64_C(1) << 36)
#define UMBER_VK_SUBGROUP_SHUFFLE_RELATIVE (UINT64_C(1) << 37)
#define UMBER_VK_SUBGROUP_QUAD (UINT64_C(1) << 38)
// The shader calls for these two.
#define UMBER_VK_SHADER_INT_64 (UINT64_C(1) << 39)
#define UMBER_VK_SHADER_BUFFER_INT_64_ATOMICS (UINT64_C(1) << 40)
// umber uses these five only where the device offers them.
#define UMBER_VK_ROBUST_BUFFER_ACCESS_2 (UINT64_C(1) << 41)
#define UMBER_VK_SHADER_MAXIMAL_RECONVERGENCE (UINT64_C(1) << 42)
#define UMBER_VK_SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW (UINT64_C(1) << 43)
#define UMBER_VK_VULKAN_MEMORY_MODEL (UINT64_C(1) << 44)
#define UMBER_VK_SHADER_NON_SEMANTIC_INFO (UINT64_C(1) << 45) // With `debug_info`.

// Vulkan's name for one feature, such as "shaderFloat16". Empty for any other value.
UMBER_API umber_string umber_vulkan_feature_name(umber_vulkan_features feature);

// A set of driver workarounds. docs/drivers.md says what each is for.
typedef uint64_t umber_workarounds;
#define UMBER_WORKAROUND_PASS_MATRIX_BY_POINTER (UINT64_C(1) << 0)
#define UMBER_WORKAROUND_SCALARIZE_MIN_MAX_CLAMP (UINT64_C(1) << 1)
#define UMBER_WORKAROUND_GATHER_COMPARE_2D (UINT64_C(1) << 2)
#define UMBER_WORKAROUND_GATHER_COMPARE_CUBE_ARRAY (UINT64_C(1) << 3)
#define UMBER_WORKAROUND_EXPAND_4X8_NORM (UINT64_C(1) << 4)
#define UMBER_WORKAROUND_ZERO_WORKGROUP_BY_STORES (UINT64_C(1) << 5)
#define UMBER_WORKAROUND_SWITCH_AS_IF (UINT64_C(1) << 6)
#define UMBER_WORKAROUND_FLOAT_SIGN_BY_BITS (UINT64_C(1) << 7)
#define UMBER_WORKAROUND_SCALAR_LENGTH_AS_ABS (UINT64_C(1) << 8)
#define UMBER_WORKAROUND_COLLAPSE_SUBGROUP_MIN_MAX (UINT64_C(1) << 9)
#define UMBER_WORKAROUND_F16_SATURATE_AS_MIN_MAX (UINT64_C(1) << 10)
#define UMBER_WORKAROUND_F16_BROADCAST_AS_U32 (UINT64_C(1) << 11)
#define UMBER_WORKAROUND_WORKGROUP_STORE_AS_EXCHANGE (UINT64_C(1) << 12)
#define UMBER_WORKAROUND_UNSIGNED_COMPARE_WITH_ONE (UINT64_C(1) << 13)

typedef struct umber_workaround_info {
  umber_workarounds workaround;       // Its bit.
  umber_string name;                  // Such as "switch-as-if".
  umber_string fault;                 // What the driver gets wrong, in one line.
  umber_string remedy;                // What umber writes instead.
  const umber_string *const *vendors; // Such as "qualcomm".
  size_t vendor_count;
} umber_workaround_info;

// The workarounds in the order of their bits. Null past the last.
UMBER_API const umber_workaround_info *umber_workaround_at(size_t index);

// The set for a workaround's name, a vendor's name or "all". Empty for any other text.
UMBER_API umber_workarounds umber_workarounds_named(umber_string name);

// The set to use on a device, from VkPhysicalDeviceProperties.vendorID and
// VkPhysicalDeviceDriverProperties.driverID. A `driver_id` of 0 means any of the vendor's drivers.
UMBER_API umber_workarounds umber_workarounds_for_driver(uint32_t vendor_id, uint32_t driver_id);

typedef enum umber_spirv_version {
  UMBER_SPIRV_VERSION_DEFAULT = 0, // 1.3, for Vulkan 1.1.
  UMBER_SPIRV_VERSION_1_0 = 0x10000,
  UMBER_SPIRV_VERSION_1_1 = 0x10100,
  UMBER_SPIRV_VERSION_1_2 = 0x10200,
  UMBER_SPIRV_VERSION_1_3 = 0x10300,
  UMBER_SPIRV_VERSION_1_4 = 0x10400,
  UMBER_SPIRV_VERSION_1_5 = 0x10500,
  UMBER_SPIRV_VERSION_1_6 = 0x10600,
  UMBER_SPIRV_VERSION_FORCE_U32 = 0x7FFFFFFF
} umber_spirv_version;

typedef enum umber_output {
  UMBER_OUTPUT_SPIRV = 0,
  UMBER_OUTPUT_WGSL = 1,
  UMBER_OUTPUT_AST = 2,  // The tree with its resolved types, for people. The format may change.
  UMBER_OUTPUT_NONE = 3, // Only check, or only reflect.
  UMBER_OUTPUT_IR = 4,   // What the writer of `target` is given, for people. The format may change.
  UMBER_OUTPUT_MSL = 5,
  UMBER_OUTPUT_HLSL = 6,
  UMBER_OUTPUT_GLSL = 7,
  UMBER_OUTPUT_FORCE_U32 = 0x7FFFFFFF
} umber_output;

// A language that a driver takes.
typedef enum umber_target {
  UMBER_TARGET_SPIRV = 0,
  UMBER_TARGET_MSL = 1,
  UMBER_TARGET_HLSL = 2,
  UMBER_TARGET_GLSL = 3,
  UMBER_TARGET_FORCE_U32 = 0x7FFFFFFF
} umber_target;

typedef struct umber_pipeline_desc {
  size_t size;
  umber_output output;
  umber_string entry_point; // Default: all of them, in one output, each checked alone.

  // Transforms.
  const umber_constant *constants;
  size_t constant_count;
  const umber_vertex_pulling *vertex_pulling;
  const umber_external_texture *external_textures;
  size_t external_texture_count;
  const umber_texel_buffers *texel_buffers;
  const umber_clamp_frag_depth *clamp_frag_depth;
  const umber_bindings *bindings;
  bool rename_all; // Replace identifiers, except those that the host refers to.
  bool as_written; // Cover the whole module, with its overrides, and run no transform but `rename`.
                   // Not for SPIR-V, nor with an entry point or any of the transforms above.

  // SPIR-V.
  umber_vulkan_features device; // What the device offers.
  umber_spirv_version spirv_version;
  bool emit_point_size;     // Vertex stages write a PointSize of 1, which drawing points needs.
  bool emit_debug_names;    // OpName and OpMemberName.
  bool embed_binding_table; // For umber_binding_table_read.

  // Run-time guarantees that a trusted shader can do without.
  bool disable_robustness;
  bool disable_workgroup_init;
  bool disable_loop_bounding;
  bool disable_integer_guards;    // Of division, remainder and shifts.
  bool disable_conversion_guards; // Of float to integer conversions.

  // WGSL.
  bool minify; // Print the shortest text. Implies rename_all.

  // Further results.
  bool reflect;    // For umber_pipeline_reflection.
  bool keep_steps; // Run each transform alone and in full, for umber_pipeline_steps.

  const umber_allocator *allocator; // Default: the module's.
  const umber_limit *limits;        // Default: the module's.
  size_t limit_count;
  const umber_observer *observer;

  // The language that the IR and reflection are for, where `output` does not name one.
  umber_target target;
  umber_string emitted_name; // The entry point's name in the output. In GLSL it is always "main".
  bool flip_y;               // Negate the y of a vertex stage's position.
  // When each sample is shaded, the driver gives the position's w at the sample, so move it too.
  bool position_w_at_sample;
  const umber_host_values_place *host_values; // docs/host-values.md gives the default.

  // More for SPIR-V.
  umber_workarounds workarounds;
  bool only_device_features; // It is an error to need a feature that `device` does not name.
  const umber_color_input *color_inputs; // Default: free bindings.
  size_t color_input_count;
  bool color_inputs_are_multisampled;

  // MSL, HLSL and GLSL. Where the shader needs a slot that is null here, umber picks a free one.
  const umber_index_move *index_moves; // MSL and GLSL.
  size_t index_move_count;
  const umber_slot *immediates;
  const umber_slot *num_workgroups;       // HLSL: a constant buffer of three words.
  const umber_slot *buffer_sizes;         // MSL: word i is the size in bytes of buffer i.
  const uint32_t *sample_mask;            // ANDed into a fragment stage's, as Metal needs.
  const umber_locations *fragment_inputs; // A vertex stage outputs only these, as Direct3D needs.
  const umber_locations *bgra_attributes; // GLSL: the vertex inputs that are unorm8x4-bgra.
  bool glsl_desktop;                      // GLSL 4.50 instead of GLSL ES 3.10.

  bool store_reflection; // For umber_pipeline_stored_reflection.
  bool debug_info;       // Embed the source, its lines and its names, for debuggers.
} umber_pipeline_desc;

// --- Pipelines -----------------------------------------------------------------------------------

typedef struct umber_pipeline umber_pipeline;

// Transforms a valid module and writes the output. `*pipeline` follows the same rule as the result
// of umber_module_create. For a bad field, it holds a diagnostic that names the field.
UMBER_API umber_status umber_pipeline_create(const umber_module *module,
                                             const umber_pipeline_desc *desc,
                                             umber_pipeline **pipeline);
UMBER_API void umber_pipeline_destroy(umber_pipeline *pipeline);

// The ranges are in the module's files.
UMBER_API umber_diagnostics umber_pipeline_diagnostics(const umber_pipeline *pipeline);

typedef struct umber_spirv {
  const uint32_t *words;
  size_t word_count;
} umber_spirv;

// Empty unless the output is UMBER_OUTPUT_SPIRV.
UMBER_API umber_spirv umber_pipeline_spirv(const umber_pipeline *pipeline);

// What the device must have enabled to run the SPIR-V.
UMBER_API umber_vulkan_features umber_pipeline_vulkan_features(const umber_pipeline *pipeline);

// Any output that is text. Empty for UMBER_OUTPUT_SPIRV and UMBER_OUTPUT_NONE.
UMBER_API umber_string umber_pipeline_text(const umber_pipeline *pipeline);

// An entry point or override that the printed WGSL had to spell another way.
typedef struct umber_rename {
  umber_string from, to;
} umber_rename;

typedef struct umber_renames {
  const umber_rename *const *items;
  size_t count;
} umber_renames;

UMBER_API umber_renames umber_pipeline_renames(const umber_pipeline *pipeline);

// --- Caching -------------------------------------------------------------------------------------

typedef struct umber_cache_key {
  uint8_t bytes[32];
} umber_cache_key;

// A SHA-256 of the build id and of all in the two descriptions that can change a result. It does
// not parse the source, so a cache hit costs no compilation. `pipeline` may be null, for the key of
// a module alone. After a failure the key is zero.
//
// WESL is the exception: its files are loaded, parsed and linked, though not validated, so that the
// key covers every one of them. If they cannot be linked, the status is UMBER_REJECTED.
UMBER_API umber_status umber_cache_key_compute(const umber_module_desc *module,
                                               const umber_pipeline_desc *pipeline,
                                               umber_cache_key *key);

// --- Inspection ----------------------------------------------------------------------------------

typedef struct umber_transform_info {
  umber_string name;    // Such as "vertex-pulling".
  umber_string summary; // One line.
} umber_transform_info;

// The transforms in the chain's order. Null past the last.
UMBER_API const umber_transform_info *umber_transform_at(size_t index);

typedef struct umber_step {
  umber_string name; // "input", then the name of each transform.
  umber_string wgsl; // The module after it.
  bool changed;      // The text differs from the previous step's.
} umber_step;

typedef struct umber_steps {
  const umber_step *const *items;
  size_t count;
} umber_steps;

// Empty without `keep_steps`. A rejected pipeline holds the steps that succeeded.
UMBER_API umber_steps umber_pipeline_steps(const umber_pipeline *pipeline);

#ifdef __cplusplus
}
#endif

#endif
