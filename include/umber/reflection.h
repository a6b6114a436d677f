// What a host must know to run a shader: its bindings, layouts, inputs, outputs and overrides.
//
// Make a pipeline with `reflect`, and ask umber_pipeline_reflection. It describes the module after
// the transforms or, with `as_written`, before them. umber_binding_table_read gives the same from
// SPIR-V that was made with `embed_binding_table`, or from the bytes of `store_reflection`.
//
// umber.h's rules for results hold. Later releases add fields at the end of each struct, and values
// to each enum. A field that does not apply is zero, and a string that does not apply is empty.

#ifndef UMBER_REFLECTION_H
#define UMBER_REFLECTION_H

#include "umber.h"

#ifdef __cplusplus
extern "C" {
#endif

// --- Types ---------------------------------------------------------------------------------------

typedef enum umber_scalar {
  UMBER_SCALAR_NONE = 0,
  UMBER_SCALAR_BOOL = 1,
  UMBER_SCALAR_I32 = 2,
  UMBER_SCALAR_U32 = 3,
  UMBER_SCALAR_F32 = 4,
  UMBER_SCALAR_F16 = 5,
  UMBER_SCALAR_FORCE_U32 = 0x7FFFFFFF
} umber_scalar;

typedef enum umber_type_kind {
  UMBER_TYPE_SCALAR = 0,
  UMBER_TYPE_VECTOR = 1,
  UMBER_TYPE_MATRIX = 2,
  UMBER_TYPE_ATOMIC = 3,
  UMBER_TYPE_ARRAY = 4,
  UMBER_TYPE_STRUCT = 5,
  UMBER_TYPE_BUFFER = 6, // `buffer` or `buffer<N>`: bytes that the shader views as other types.
  UMBER_TYPE_FORCE_U32 = 0x7FFFFFFF
} umber_type_kind;

typedef struct umber_type umber_type;

typedef struct umber_member {
  umber_string name;
  const umber_type *type;
  uint32_t offset, size, alignment; // With @size and @align applied.
} umber_member;

// Data, with WGSL's layout in bytes. Within one reflection, equal types have equal addresses.
struct umber_type {
  umber_type_kind kind;
  umber_string name;   // As WGSL spells it, such as "array<vec4<f32>, 8>".
  umber_scalar scalar; // Of a scalar, vector, matrix or atomic.
  uint32_t size;       // A runtime-sized array counts as one element.
  uint32_t alignment;
  bool is_runtime_sized; // It is, or ends in, an array or buffer whose binding decides the size.
  bool is_host_shareable;

  // A vector's components, a matrix's columns or an array's elements. A runtime-sized count is 0.
  const umber_type *element;
  uint32_t count, stride;

  const umber_member *const *members;
  size_t member_count;
};

// Where a WESL module declares something. It is null for plain WGSL, for what a transform of the
// chain added, and in a stored reflection.
typedef struct umber_place {
  umber_string file_name; // Empty for a main file that was given no name.
  uint32_t line, column;  // Of the name.
} umber_place;

// --- Bindings ------------------------------------------------------------------------------------

// The values of VkDescriptorType, but for the last.
typedef enum umber_descriptor_type {
  UMBER_DESCRIPTOR_SAMPLER = 0,
  UMBER_DESCRIPTOR_COMBINED_IMAGE_SAMPLER = 1,
  UMBER_DESCRIPTOR_SAMPLED_IMAGE = 2,
  UMBER_DESCRIPTOR_STORAGE_IMAGE = 3,
  UMBER_DESCRIPTOR_UNIFORM_TEXEL_BUFFER = 4,
  UMBER_DESCRIPTOR_STORAGE_TEXEL_BUFFER = 5,
  UMBER_DESCRIPTOR_UNIFORM_BUFFER = 6,
  UMBER_DESCRIPTOR_STORAGE_BUFFER = 7,
  UMBER_DESCRIPTOR_UNIFORM_BUFFER_DYNAMIC = 8,
  UMBER_DESCRIPTOR_INPUT_ATTACHMENT = 10,
  UMBER_DESCRIPTOR_NONE = 0x7FFFFFFE, // An external texture as written: it takes three.
  UMBER_DESCRIPTOR_FORCE_U32 = 0x7FFFFFFF
} umber_descriptor_type;

// Which member of GPUBindGroupLayoutEntry describes a binding.
typedef enum umber_binding_kind {
  UMBER_BINDING_BUFFER = 0,
  UMBER_BINDING_SAMPLER = 1,
  UMBER_BINDING_TEXTURE = 2,
  UMBER_BINDING_STORAGE_TEXTURE = 3,
  UMBER_BINDING_EXTERNAL_TEXTURE = 4,
  UMBER_BINDING_TEXEL_BUFFER = 5,
  UMBER_BINDING_INPUT_ATTACHMENT = 6, // No member does. `sample_type` and `is_multisampled` apply.
  UMBER_BINDING_FORCE_U32 = 0x7FFFFFFF
} umber_binding_kind;

// GPUBufferBindingType.
typedef enum umber_buffer_type {
  UMBER_BUFFER_NONE = 0,
  UMBER_BUFFER_UNIFORM = 1,
  UMBER_BUFFER_STORAGE = 2,
  UMBER_BUFFER_READ_ONLY_STORAGE = 3,
  UMBER_BUFFER_FORCE_U32 = 0x7FFFFFFF
} umber_buffer_type;

// GPUSamplerBindingType.
typedef enum umber_sampler_type {
  UMBER_SAMPLER_NONE = 0,
  UMBER_SAMPLER_FILTERING = 1,
  UMBER_SAMPLER_NON_FILTERING = 2, // It samples a depth or integer texture.
  UMBER_SAMPLER_COMPARISON = 3,
  UMBER_SAMPLER_FORCE_U32 = 0x7FFFFFFF
} umber_sampler_type;

// GPUTextureSampleType.
typedef enum umber_sample_type {
  UMBER_SAMPLE_NONE = 0,
  UMBER_SAMPLE_FLOAT = 1,
  UMBER_SAMPLE_UNFILTERABLE_FLOAT = 2, // The entry point never samples it.
  UMBER_SAMPLE_DEPTH = 3,
  UMBER_SAMPLE_SINT = 4,
  UMBER_SAMPLE_UINT = 5,
  UMBER_SAMPLE_FORCE_U32 = 0x7FFFFFFF
} umber_sample_type;

// GPUTextureViewDimension.
typedef enum umber_view_dimension {
  UMBER_VIEW_NONE = 0,
  UMBER_VIEW_1D = 1,
  UMBER_VIEW_2D = 2,
  UMBER_VIEW_2D_ARRAY = 3,
  UMBER_VIEW_3D = 4,
  UMBER_VIEW_CUBE = 5,
  UMBER_VIEW_CUBE_ARRAY = 6,
  UMBER_VIEW_FORCE_U32 = 0x7FFFFFFF
} umber_view_dimension;

// What the host must put in a binding that a transform added or changed.
typedef enum umber_binding_role {
  UMBER_ROLE_DECLARED = 0,      // What the shader's author meant.
  UMBER_ROLE_VERTEX_BUFFER = 1, // The vertex buffer of `slot`.
  UMBER_ROLE_VERTEX_OFFSETS = 2,
  UMBER_ROLE_EXTERNAL_PLANE0 = 3,
  UMBER_ROLE_EXTERNAL_PLANE1 = 4,
  UMBER_ROLE_EXTERNAL_PARAMS = 5,
  UMBER_ROLE_EMULATED_TEXEL_BUFFER = 6, // Texels of `format`. `slot` is its word of the lengths.
  UMBER_ROLE_TEXEL_BUFFER_LENGTHS = 7,
  UMBER_ROLE_HOST_VALUES = 8, // The block that the entry point's `host_values` describes.
  UMBER_ROLE_COLOR_INPUT = 9, // The attachment of `@color(slot)`.
  UMBER_ROLE_FORCE_U32 = 0x7FFFFFFF
} umber_binding_role;

// The letter of an HLSL register.
typedef enum umber_register_class {
  UMBER_REGISTER_NONE = 0,
  UMBER_REGISTER_B = 1, // A constant buffer.
  UMBER_REGISTER_T = 2, // A shader resource view.
  UMBER_REGISTER_U = 3, // An unordered access view.
  UMBER_REGISTER_S = 4, // A sampler.
  UMBER_REGISTER_FORCE_U32 = 0x7FFFFFFF
} umber_register_class;

typedef struct umber_binding {
  umber_string name;
  umber_binding_point point;    // In the output.
  umber_binding_point original; // Before remap-bindings.
  umber_descriptor_type descriptor_type;
  uint32_t count; // Of descriptors. 0 for an unsized binding array.
  bool is_array;
  bool reads, writes; // From use, not from the declaration. A query of its size is neither.

  umber_binding_kind kind;
  umber_buffer_type buffer_type;
  uint32_t min_binding_size;
  const umber_type *type;          // What a buffer holds.
  umber_sampler_type sampler_type; // Of a sampler, and of a combined image sampler's.
  umber_sample_type sample_type;
  umber_view_dimension view_dimension;
  bool is_multisampled;
  umber_access access; // Of a storage texture or a texel buffer.
  umber_string format; // Of the same, and of an emulated texel buffer. Such as "rgba8unorm".

  // The sampler of a combined image sampler. The fields above describe its texture.
  umber_string sampler_name;
  umber_binding_point sampler_original;

  umber_binding_role role;
  bool has_slot;
  uint32_t slot;
  umber_binding_point external_texture; // The `original` of plane 0, for the three external roles.

  // The format of the view to bind, for a storage texture or a texel buffer. It is `format`, except
  // that SPIR-V and GLSL take bgra8unorm texels through an rgba8unorm view.
  umber_string view_format;
  bool is_used_without_sampler; // A texture is loaded from, or its size is queried.

  bool has_index; // The target is MSL or GLSL.
  uint32_t index; // In MSL among buffers, textures or samplers. In GLSL its block or unit.
  umber_register_class register_class; // In HLSL. The number is the binding, the space the group.

  uint32_t size_multiple; // If not 0, round the bound size up to this, or the last bytes read as 0.
  const umber_place *place;
} umber_binding;

// A texture and a sampler that are used together, and their places in the output.
typedef struct umber_sampler_pair {
  umber_string texture_name, sampler_name;
  umber_binding_point texture, sampler;
  bool has_index; // The two are one binding, in MSL or GLSL.
  uint32_t index;
} umber_sampler_pair;

// The `num_` fields of SDL_GPUShaderCreateInfo and SDL_GPUComputePipelineCreateInfo.
typedef struct umber_sdl3_counts {
  uint32_t samplers, uniform_buffers;
  uint32_t storage_textures, storage_buffers; // For compute, the read-only ones.
  uint32_t readwrite_storage_textures, readwrite_storage_buffers;
} umber_sdl3_counts;

// What the host writes to a binding of UMBER_ROLE_EXTERNAL_PARAMS. Each matrix is a list of padded
// columns. docs/transforms.md says what the fields mean.
typedef struct umber_transfer_function {
  float g, a, b, c, d, e, f, padding;
} umber_transfer_function;

typedef struct umber_external_texture_params {
  float yuv_to_rgb[3][4];
  float gamut[3][4];
  umber_transfer_function decode, encode;
  float sample_transform[2][4], load_transform[2][4];
  float plane0_rect[4], plane1_rect[4];
  uint32_t size[2];
  uint32_t plane_count, converts_gamut;
} umber_external_texture_params;

// --- Host values ---------------------------------------------------------------------------------

// A value that the output reads and that only the host knows.
typedef enum umber_host_value_kind {
  UMBER_HOST_DEPTH_RANGE = 0,          // Two f32: the viewport's least and greatest depth.
  UMBER_HOST_VERTEX_BUFFER_OFFSET = 1, // A vertex buffer's start in bytes.
  UMBER_HOST_TEXEL_COUNT = 2,          // Of an emulated texel buffer.
  UMBER_HOST_BUFFER_SIZE = 3,          // The bound size of a storage buffer, in bytes.
  UMBER_HOST_NUM_WORKGROUPS = 4,       // Three u32: the dispatch's size.
  UMBER_HOST_FIRST_VERTEX = 5,         // The draw's first vertex or, if indexed, its base vertex.
  UMBER_HOST_FIRST_INSTANCE = 6,
  UMBER_HOST_TEXTURE_LEVELS = 7,  // The mip levels of a texture's view.
  UMBER_HOST_TEXTURE_SAMPLES = 8, // The sample count of a multisampled texture.
  UMBER_HOST_FORCE_U32 = 0x7FFFFFFF
} umber_host_value_kind;

typedef struct umber_host_value {
  umber_host_value_kind kind;
  uint32_t offset, size; // In bytes, within the immediate block or the buffer.
  bool is_immediate;
  umber_slot uniform; // Otherwise, where to bind the buffer that holds it.

  // The buffer or texture that it describes, if the name is not empty.
  umber_string resource_name;
  umber_binding_point resource_original;
  bool has_slot;
  uint32_t slot; // As in that resource's binding: for a vertex buffer, its slot.
} umber_host_value;

// --- Entry points --------------------------------------------------------------------------------

// The values of GPUShaderStage.
typedef enum umber_stage {
  UMBER_STAGE_VERTEX = 1,
  UMBER_STAGE_FRAGMENT = 2,
  UMBER_STAGE_COMPUTE = 4,
  UMBER_STAGE_FORCE_U32 = 0x7FFFFFFF
} umber_stage;

// An input or an output. A struct gives one for each member.
typedef struct umber_stage_value {
  umber_string name; // Empty for a return value.
  const umber_type *type;
  umber_string builtin; // Such as "position". If it is empty, `location` applies.
  uint32_t location;
  bool has_blend_src;
  uint32_t blend_src;
  umber_string interpolation, sampling; // Between stages, with the defaults filled in.
  bool is_invariant;
  bool has_color; // It is a `@color` input, and `location` does not apply.
  uint32_t color;
  umber_string depth_mode; // Of frag_depth: "less" or "greater", if it names one.
} umber_stage_value;

// As the module was written, whatever value the pipeline gave it.
typedef struct umber_override {
  umber_string name;
  bool has_id;
  uint32_t id;
  umber_scalar type;
  bool is_required;       // It has no initializer.
  bool has_default_value; // It has one that depends on no other override.
  double default_value;
  const umber_place *place;
} umber_override;

// A module-scope `const` of scalar type. An abstract integer is given as I32, and a float as F32.
typedef struct umber_const {
  umber_string name;
  umber_scalar type;
  double value;
  int64_t integer; // Exact, for an integer or a bool. An abstract one may not fit in 32 bits.
} umber_const;

// What an entry point does, of the things that WebGPU or its compatibility mode restricts.
typedef uint32_t umber_uses;
#define UMBER_USES_DEPTH_TEXTURE_LOAD (1u << 0)
#define UMBER_USES_DEPTH_TEXTURE_WITHOUT_COMPARISON (1u << 1) // With a plain `sampler`.
#define UMBER_USES_FINE_DERIVATIVES (1u << 2)
#define UMBER_USES_SAMPLE_INDEX (1u << 3)
#define UMBER_USES_SAMPLE_MASK_INPUT (1u << 4)
#define UMBER_USES_SAMPLE_MASK_OUTPUT (1u << 5)
#define UMBER_USES_SAMPLE_INTERPOLATION (1u << 6)
#define UMBER_USES_LINEAR_INTERPOLATION (1u << 7)
#define UMBER_USES_FLAT_FIRST_INTERPOLATION (1u << 8) // `flat`, but not `flat, either`.
#define UMBER_USES_FRAG_DEPTH (1u << 9)
#define UMBER_USES_DISCARD (1u << 10)
#define UMBER_USES_SUBGROUPS                                                                       \
  (1u << 11) // A subgroup or quad function, or a subgroup's built-in value.

// The values of VkPipelineShaderStageCreateFlagBits.
typedef uint32_t umber_vulkan_stage_flags;
#define UMBER_VK_STAGE_ALLOW_VARYING_SUBGROUP_SIZE (1u << 0)
#define UMBER_VK_STAGE_REQUIRE_FULL_SUBGROUPS (1u << 1)

typedef struct umber_entry_point {
  umber_string name;
  umber_stage stage;

  uint32_t workgroup_size[3]; // 0 where it depends on an override.
  bool has_subgroup_size;
  uint32_t subgroup_size;          // Likewise.
  bool has_workgroup_storage_size; // It is a compute stage, and no override decides the size.
  uint64_t workgroup_storage_size; // As maxComputeWorkgroupStorageSize counts it.

  const umber_binding *const *bindings; // Those that it uses, by group and then binding.
  size_t binding_count;
  const umber_sampler_pair *const *sampler_pairs;
  size_t sampler_pair_count;
  const umber_stage_value *const *inputs;
  size_t input_count;
  const umber_stage_value *const *outputs;
  size_t output_count;
  const umber_override *const *overrides; // Those that it uses.
  size_t override_count;

  const umber_type *immediate_type; // Of the immediate block, or null.
  uint32_t immediate_size;          // In bytes, a multiple of 4.

  // What the SPIR-V needs. With another output, at least what this entry point's own SPIR-V would
  // need. Unknown for another target, and as written with an override or an external texture.
  bool has_vulkan_features;
  umber_vulkan_features vulkan_features;

  const umber_sdl3_counts *sdl3; // Null without UMBER_PRESET_SDL3.

  umber_uses uses;
  uint64_t immediate_words; // Bit i is set if word i of the immediate block is not just padding.
  // For its stage of a Vulkan pipeline, where the device has subgroupSizeControl. With
  // `has_subgroup_size`, also require that size.
  umber_vulkan_stage_flags vulkan_stage_flags;

  const umber_host_value *const *host_values; // Those that it reads.
  size_t host_value_count;
  bool has_immediate_slot; // The target has no push constants, so the block is a buffer.
  umber_slot immediate_slot;

  // These come from the writer, so they are known only with an output for a driver.
  umber_string emitted_name; // Its name in the output.
  uint32_t least_version;    // MSL 2.3 is 203, shader model 6.2 is 602, and GLSL is 310 or 450.

  const umber_place *place;
} umber_entry_point;

typedef struct umber_reflection {
  const umber_entry_point *const *entry_points; // In source order.
  size_t entry_point_count;
  const umber_override *const *overrides; // All of the module's.
  size_t override_count;
  // Each after those that it holds. They cover the bindings, the inputs and outputs, and every
  // struct that the entry points use or, as written, that the module declares.
  const umber_type *const *types;
  size_t type_count;

  umber_target target;              // The language whose bindings it describes.
  umber_features declared_features; // Those in the module's `enable` and `requires` directives.

  const umber_const *const *consts; // All of the module's. A stored reflection has none.
  size_t const_count;
} umber_reflection;

// Null without `reflect`, and for a rejected pipeline.
UMBER_API const umber_reflection *umber_pipeline_reflection(const umber_pipeline *pipeline);

// --- Binding tables: reflection that is stored ---------------------------------------------------

// The reflection as bytes to keep in a cache. Empty without `store_reflection`.
UMBER_API umber_string umber_pipeline_stored_reflection(const umber_pipeline *pipeline);

// The version that this release writes. It reads that one and every earlier one.
#define UMBER_BINDING_TABLE_VERSION 2

typedef struct umber_binding_table umber_binding_table;

typedef struct umber_binding_table_desc {
  size_t size;
  const void *spirv; // At any alignment, in either byte order. Or a stored reflection.
  size_t byte_count;
  const umber_allocator *allocator; // Default: malloc and free.
} umber_binding_table_desc;

// Reads what `embed_binding_table` or `store_reflection` stored. Any bytes are safe to pass. A file
// that is neither, is cut short, has no table or has a newer one gives UMBER_REJECTED and a
// diagnostic.
// `*table` follows the same rule as the result of umber_module_create.
UMBER_API umber_status umber_binding_table_read(const umber_binding_table_desc *desc,
                                                umber_binding_table **table);
UMBER_API void umber_binding_table_destroy(umber_binding_table *table);
UMBER_API umber_diagnostics umber_binding_table_diagnostics(const umber_binding_table *table);

// Null for a rejected file.
UMBER_API const umber_reflection *umber_binding_table_reflection(const umber_binding_table *table);

#ifdef __cplusplus
}
#endif

#endif
