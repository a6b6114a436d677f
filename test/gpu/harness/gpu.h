// Runs shaders on a Vulkan device, or through OpenGL, for tests.
//
// The device opens on first use, with every feature that it offers. Each call finishes its work
// before it returns. A call that fails, or draws a message from the validation layers, ends the
// test as failed. One that needs what the device lacks ends it as skipped.
//
// The harness owns all that it returns, until gpu_release_all. Zero is the default of every field.

#ifndef UMBER_TEST_GPU_H
#define UMBER_TEST_GPU_H

#include <umber/umber.h>
#include <vulkan/vulkan.h>

// Every byte of memory that a test gives no contents.
enum { GPU_FILLER = 0xCD };

// --- The test ------------------------------------------------------------------------------------

_Noreturn void gpu_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
_Noreturn void gpu_skip(const char *missing);

typedef enum { GPU_VULKAN, GPU_OPENGL_ES, GPU_OPENGL } GpuApi;

// Call it first, and once. A test is written for Vulkan whatever it runs on: see gl/gl.h.
void gpu_use_api(GpuApi api);

umber_vulkan_features gpu_features(void);

// Skips unless the device has all of these. In OpenGL, the GLSL writer says what is missing.
void gpu_require(umber_vulkan_features features);

typedef enum { GPU_PASSED, GPU_FAILED, GPU_SKIPPED } GpuOutcome;

// Calls `body`. A failure or a skip ends only that call, and `*reason` says why.
GpuOutcome gpu_attempt(void (*body)(void *), void *data, const char **reason);

void *gpu_alloc(size_t size); // Zeroed.
void gpu_defer(void (*release)(void *), void *object);
void gpu_release_all(void);

// --- Formats -------------------------------------------------------------------------------------

typedef enum { GPU_FLOAT, GPU_UINT, GPU_SINT, GPU_DEPTH } GpuFormatKind;

typedef struct {
  const char *name;
  VkFormat vk;
  uint32_t size; // Of a texel or attribute, in bytes.
  GpuFormatKind kind;
} GpuFormat;

// By WebGPU's name for a texture or vertex format.
const GpuFormat *gpu_format(const char *name);

// Whether buffers support these uses of a format, such as VK_FORMAT_FEATURE_VERTEX_BUFFER_BIT.
bool gpu_buffer_supports(const char *format, VkFormatFeatureFlags uses);

// --- Resources -----------------------------------------------------------------------------------

// Fit for every use. `bytes` is its mapped memory, to read and write between commands.
typedef struct {
  VkBuffer vk;
  VkDeviceMemory memory;
  uint32_t gl; // Its name in OpenGL, in place of those two.
  void *bytes;
  size_t size;
} GpuBuffer;

GpuBuffer *gpu_buffer(const void *data, size_t size); // With null data, it holds filler.

// SPIR-V has no BGRA storage format, so a storage view or image of bgra8unorm is bound as RGBA.
VkBufferView gpu_texel_view(const GpuBuffer *buffer, const char *format, bool is_storage);

typedef enum { GPU_SAMPLED, GPU_STORAGE, GPU_TARGET } GpuImageUse; // Targets can be sampled too.
typedef enum { GPU_2D, GPU_1D, GPU_2D_ARRAY, GPU_CUBE, GPU_CUBE_ARRAY, GPU_3D } GpuDimension;

typedef struct {
  GpuImageUse use;
  GpuDimension dimension;
  const char *format;
  uint32_t width, height, depth, layers, levels, samples; // 0 means 1, or 6 layers for a cube.
  uint32_t resident_width; // Makes it sparse, with memory for only the tiles left of this column.
  const void *data;        // Level after level. Filler follows if it is short.
  size_t data_size;
  const double *clear; // Four channels to fill it with instead. Depth is the first.
} GpuImageDesc;

typedef struct {
  VkImage vk;
  VkImageView view;
  uint32_t gl; // Its name in OpenGL, in place of those two.
  const GpuFormat *format;
  GpuImageDesc desc; // With the defaults filled in.
} GpuImage;

GpuImage *gpu_image(const GpuImageDesc *desc);

// A copy of all its texels, laid out as GpuImageDesc.data is. Colour samples are resolved.
GpuBuffer *gpu_image_read(const GpuImage *image);

// A new image that holds one sample of each texel of a multisampled target.
const GpuImage *gpu_image_sample(const GpuImage *image, uint32_t sample);

// The byte of that layout where a texel starts. `z` is the slice or the layer.
size_t gpu_texel_offset(const GpuImage *image, uint32_t level, uint32_t x, uint32_t y, uint32_t z);

// Sets the type and the level range, and takes the rest from `info`.
VkSampler gpu_sampler(VkSamplerCreateInfo info);

// --- Shaders -------------------------------------------------------------------------------------

// Compiles WGSL, and fails with the diagnostics if umber rejects it. `desc.size` may be left out.
// SPIR-V is checked with SPIRV-Tools.
const umber_pipeline *gpu_compile(const char *wgsl, umber_pipeline_desc desc);

// The same, but each transform runs alone, on the WGSL that the one before it printed.
const umber_pipeline *gpu_compile_in_steps(const char *wgsl, umber_pipeline_desc desc);

// Fails unless SPIRV-Tools accepts the pipeline's SPIR-V.
void gpu_validate(const umber_pipeline *pipeline);

// --- Commands ------------------------------------------------------------------------------------

// One descriptor. The pipeline's layout is made from the list of them. The image of an input
// attachment is one of the draw's targets, whose number is its index.
typedef struct {
  uint32_t set, binding, element;
  VkDescriptorType type;
  const GpuBuffer *buffer; // The type says which of these four are needed.
  VkBufferView texels;
  const GpuImage *image;
  VkSampler sampler;
  size_t offset, size; // The part of the buffer to bind. Size 0 means the rest of it.
} GpuBinding;

typedef struct {
  const GpuBinding *bindings;
  size_t binding_count;
  const void *immediates;
  size_t immediate_size;
} GpuResources;

// Dispatches and draws run the first entry point of the stage in each shader.
typedef struct {
  const umber_pipeline *shader;
  GpuResources resources;
  uint32_t x, y, z; // Workgroups. 0 means 1.
  umber_spirv code; // An edited copy of the shader's SPIR-V, to run in its place.
} GpuDispatch;

void gpu_dispatch(const GpuDispatch *dispatch);

typedef struct {
  const GpuBuffer *buffer; // Null for an empty slot.
  size_t offset;
  uint32_t stride;
  bool per_instance;
} GpuVertexBuffer;

typedef struct {
  uint32_t location, slot, offset;
  const char *format;
} GpuAttribute;

typedef enum { GPU_TRIANGLES, GPU_TRIANGLE_STRIP, GPU_LINES, GPU_POINTS } GpuTopology;

// Dual-source blending gives source0 * source1 + target.
typedef enum { GPU_BLEND_NONE, GPU_BLEND_ADD, GPU_BLEND_DUAL_SOURCE } GpuBlend;

enum { GPU_MAX_TARGETS = 8 };

// Coordinates and winding are WebGPU's. Points need `emit_point_size`.
typedef struct {
  const umber_pipeline *vertex, *fragment; // The fragment stage is optional.
  GpuResources resources;

  const GpuVertexBuffer *vertex_buffers;
  size_t vertex_buffer_count;
  const GpuAttribute *attributes;
  size_t attribute_count;
  const GpuBuffer *indices;
  VkIndexType index_type;
  GpuTopology topology;
  uint32_t count, first;              // Of vertices or indices.
  uint32_t instances, first_instance; // 0 instances means 1.
  int32_t base_vertex;

  const GpuImage *targets[GPU_MAX_TARGETS]; // With none, and no depth, one pixel is drawn.
  GpuBlend blend;
  const GpuImage *depth;
  const VkCompareOp *depth_compare; // Default: always.
  const float *depth_range;         // The viewport's two bounds. Default: 0 and 1.
  bool depth_clamp;

  umber_spirv vertex_code, fragment_code; // To run in place of the shaders' own.
} GpuDraw;

void gpu_draw(const GpuDraw *draw);

#endif
