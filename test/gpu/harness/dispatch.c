// Runs compute shaders.

#include "gl/gl.h"
#include "hlsl.h"
#include "internal.h"

static void run_on_vulkan(const GpuDispatch *dispatch) {
  VkComputePipelineCreateInfo info = {
      .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
      .stage = gpu_stage(dispatch->shader, dispatch->code, VK_SHADER_STAGE_COMPUTE_BIT)};
  GpuDescriptors descriptors = gpu_descriptors(&dispatch->resources);
  info.layout = descriptors.layout;
  VkPipeline pipeline;
  GPU_CHECK(vkCreateComputePipelines(gpu()->device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
  gpu_defer(gpu_destroy_Pipeline, pipeline);

  VkCommandBuffer commands = gpu_begin();
  gpu_bind(&descriptors, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
  vkCmdDispatch(commands, at_least_1(dispatch->x), at_least_1(dispatch->y),
                at_least_1(dispatch->z));
  gpu_submit();
}

static void run(const GpuDispatch *dispatch) {
  (gpu_runs_gl() ? gl_dispatch : run_on_vulkan)(dispatch);
}

// The shader reads back what it wrote, so that the driver cannot drop the writes.
static void dirty_workgroup_memory(void) {
  static const char wgsl[] = "@group(0) @binding(0) var<storage, read_write> filler: u32;\n"
                             "var<workgroup> words: array<u32, 4096>;\n"
                             "@compute @workgroup_size(1) fn main() {\n"
                             "  for (var i = 0; i < 4096; i++) { words[i] = filler; }\n"
                             "  filler = words[filler % 4096];\n"
                             "}\n";
  GpuBinding filler = {.type = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, .buffer = gpu_buffer(NULL, 4)};
  run(&(GpuDispatch){.shader =
                         gpu_compile(wgsl, (umber_pipeline_desc){.disable_workgroup_init = true}),
                     .resources = {.bindings = &filler, .binding_count = 1}});
}

void gpu_dispatch(const GpuDispatch *dispatch) {
  if (gpu_uses_workgroup_memory(dispatch->shader)) dirty_workgroup_memory();
  run(gpu_runs_hlsl() ? hlsl_dispatch(dispatch) : dispatch);
}
