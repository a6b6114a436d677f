// What the files of the harness share.

#ifndef UMBER_TEST_GPU_INTERNAL_H
#define UMBER_TEST_GPU_INTERNAL_H

#include <umber/reflection.h>

#include "gpu.h"

typedef struct {
  VkPhysicalDevice physical;
  VkDevice device;
  VkQueue queue;
  VkCommandBuffer commands;
  VkPhysicalDeviceFeatures features;
  umber_vulkan_features offered;
} Gpu;

const Gpu *gpu(void);

// Fails on an error, or if the validation layers have said anything.
void gpu_check(VkResult result, const char *call);
#define GPU_CHECK(call) gpu_check(call, #call)

// Makes a Vulkan object that gpu_release_all destroys: GPU_CREATE(Sampler, &info, &sampler).
#define GPU_CREATE(Type, info, handle)                                                             \
  do {                                                                                             \
    VkResult created = vkCreate##Type(gpu()->device, info, NULL, handle);                          \
    if (created == VK_SUCCESS) gpu_defer(gpu_destroy_##Type, *(handle));                           \
    gpu_check(created, "vkCreate" #Type);                                                          \
  } while (0)

#define GPU_OBJECT_TYPES(X)                                                                        \
  X(Buffer)                                                                                        \
  X(BufferView)                                                                                    \
  X(Image)                                                                                         \
  X(ImageView)                                                                                     \
  X(Sampler)                                                                                       \
  X(ShaderModule)                                                                                  \
  X(DescriptorSetLayout)                                                                           \
  X(DescriptorPool)                                                                                \
  X(RenderPass)                                                                                    \
  X(Framebuffer)                                                                                   \
  X(PipelineLayout)                                                                                \
  X(Pipeline)

#define GPU_DECLARE_DESTROY(Type) void gpu_destroy_##Type(void *handle);
GPU_OBJECT_TYPES(GPU_DECLARE_DESTROY)

// Commands between these two see all earlier writes, and the host then sees theirs.
VkCommandBuffer gpu_begin(void);
void gpu_submit(void);

// The first entry point of a stage in `code`, or in the shader's SPIR-V if that is empty. Skips
// if the device cannot run the shader.
VkPipelineShaderStageCreateInfo gpu_stage(const umber_pipeline *shader, umber_spirv code,
                                          VkShaderStageFlagBits stage);
bool gpu_uses_workgroup_memory(const umber_pipeline *shader);

// What gpu_compile made SPIR-V from, so that it can be compiled again for another language. It
// lasts until gpu_release_all, and what `desc` points to must last until the shader has run.
typedef struct GpuSource {
  struct GpuSource *earlier;
  const umber_pipeline *pipeline;
  const char *wgsl;
  umber_pipeline_desc desc;
} GpuSource;

void gpu_remember_source(const umber_pipeline *pipeline, const char *wgsl,
                         umber_pipeline_desc desc);
const GpuSource *gpu_source_of(const umber_pipeline *pipeline);

// As it is for Vulkan, which is how the test has bound it.
const umber_entry_point *gpu_first_entry_point(const GpuSource *source, umber_stage stage);

VkExtent3D gpu_level_extent(const GpuImage *image, uint32_t level);

enum { GPU_MAX_SETS = 8 };

typedef struct {
  const GpuResources *resources;
  VkPipelineLayout layout;
  VkDescriptorSet sets[GPU_MAX_SETS];
  uint32_t set_count;
} GpuDescriptors;

GpuDescriptors gpu_descriptors(const GpuResources *resources);
void gpu_bind(const GpuDescriptors *descriptors, VkPipelineBindPoint point, VkPipeline pipeline);

// The attachments of a draw, and what they have in common.
typedef struct {
  VkExtent2D size;
  uint32_t samples, target_count;
  VkRenderPass pass;
  VkFramebuffer framebuffer;
} GpuFrame;

GpuFrame gpu_frame(const GpuDraw *draw);

// Creates `state->device` with one queue and every feature that the tests can use, and records
// those.
void gpu_create_device(Gpu *state);

static inline uint32_t at_least_1(uint32_t value) { return value ? value : 1; }

#endif
