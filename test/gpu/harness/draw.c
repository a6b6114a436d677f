// Runs render pipelines.

#include "gl/gl.h"
#include "hlsl.h"
#include "internal.h"

static VkPipelineVertexInputStateCreateInfo vertex_input(const GpuDraw *draw) {
  VkVertexInputBindingDescription *slots = gpu_alloc(draw->vertex_buffer_count * sizeof *slots);
  uint32_t slot_count = 0;
  for (uint32_t i = 0; i < draw->vertex_buffer_count; i++) {
    const GpuVertexBuffer *slot = &draw->vertex_buffers[i];
    if (!slot->buffer) continue;
    slots[slot_count++] = (VkVertexInputBindingDescription){
        i, slot->stride,
        slot->per_instance ? VK_VERTEX_INPUT_RATE_INSTANCE : VK_VERTEX_INPUT_RATE_VERTEX};
  }
  VkVertexInputAttributeDescription *attributes =
      gpu_alloc(draw->attribute_count * sizeof *attributes);
  for (size_t i = 0; i < draw->attribute_count; i++) {
    const GpuAttribute *attribute = &draw->attributes[i];
    if (!gpu_buffer_supports(attribute->format, VK_FORMAT_FEATURE_VERTEX_BUFFER_BIT)) {
      gpu_skip(attribute->format);
    }
    attributes[i] = (VkVertexInputAttributeDescription){
        attribute->location, attribute->slot, gpu_format(attribute->format)->vk, attribute->offset};
  }
  return (VkPipelineVertexInputStateCreateInfo){
      .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
      .vertexBindingDescriptionCount = slot_count,
      .pVertexBindingDescriptions = slots,
      .vertexAttributeDescriptionCount = (uint32_t)draw->attribute_count,
      .pVertexAttributeDescriptions = attributes};
}

static VkPipelineColorBlendStateCreateInfo blending(GpuBlend blend, uint32_t target_count) {
  bool is_dual = blend == GPU_BLEND_DUAL_SOURCE;
  VkPipelineColorBlendAttachmentState *targets = gpu_alloc(target_count * sizeof *targets);
  for (uint32_t i = 0; i < target_count; i++) {
    targets[i] = (VkPipelineColorBlendAttachmentState){
        .blendEnable = blend != GPU_BLEND_NONE,
        .srcColorBlendFactor = is_dual ? VK_BLEND_FACTOR_SRC1_COLOR : VK_BLEND_FACTOR_ONE,
        .srcAlphaBlendFactor = is_dual ? VK_BLEND_FACTOR_SRC1_ALPHA : VK_BLEND_FACTOR_ONE,
        .dstColorBlendFactor = VK_BLEND_FACTOR_ONE,
        .dstAlphaBlendFactor = VK_BLEND_FACTOR_ONE,
        .colorWriteMask = 0xF};
  }
  return (VkPipelineColorBlendStateCreateInfo){
      .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
      .attachmentCount = target_count,
      .pAttachments = targets};
}

// A negative height makes y point up, as in WebGPU.
static VkViewport viewport_of(const GpuDraw *draw, VkExtent2D size) {
  return (VkViewport){.y = (float)size.height,
                      .width = (float)size.width,
                      .height = -(float)size.height,
                      .minDepth = draw->depth_range ? draw->depth_range[0] : 0,
                      .maxDepth = draw->depth_range ? draw->depth_range[1] : 1};
}

static VkPipeline create_pipeline(const GpuDraw *draw, GpuFrame frame, VkPipelineLayout layout) {
  static const VkPrimitiveTopology topologies[] = {
      [GPU_TRIANGLES] = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
      [GPU_TRIANGLE_STRIP] = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP,
      [GPU_LINES] = VK_PRIMITIVE_TOPOLOGY_LINE_LIST,
      [GPU_POINTS] = VK_PRIMITIVE_TOPOLOGY_POINT_LIST,
  };
  VkPipelineShaderStageCreateInfo stages[2] = {
      gpu_stage(draw->vertex, draw->vertex_code, VK_SHADER_STAGE_VERTEX_BIT)};
  if (draw->fragment)
    stages[1] = gpu_stage(draw->fragment, draw->fragment_code, VK_SHADER_STAGE_FRAGMENT_BIT);
  VkPipelineVertexInputStateCreateInfo input = vertex_input(draw);
  VkPipelineInputAssemblyStateCreateInfo assembly = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
      .topology = topologies[draw->topology]};
  VkViewport viewport = viewport_of(draw, frame.size);
  VkPipelineViewportStateCreateInfo viewports = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
      .viewportCount = 1,
      .pViewports = &viewport,
      .scissorCount = 1,
      .pScissors = &(VkRect2D){.extent = frame.size}};
  VkPipelineRasterizationStateCreateInfo rasterization = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
      .depthClampEnable = draw->depth_clamp,
      .frontFace = VK_FRONT_FACE_COUNTER_CLOCKWISE,
      .lineWidth = 1};
  VkPipelineMultisampleStateCreateInfo multisampling = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
      .rasterizationSamples = (VkSampleCountFlagBits)frame.samples};
  VkPipelineDepthStencilStateCreateInfo depth = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
      .depthTestEnable = draw->depth != NULL,
      .depthWriteEnable = draw->depth != NULL,
      .depthCompareOp = draw->depth_compare ? *draw->depth_compare : VK_COMPARE_OP_ALWAYS};
  VkPipelineColorBlendStateCreateInfo blend = blending(draw->blend, frame.target_count);

  VkGraphicsPipelineCreateInfo info = {.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                       .stageCount = draw->fragment ? 2 : 1,
                                       .pStages = stages,
                                       .pVertexInputState = &input,
                                       .pInputAssemblyState = &assembly,
                                       .pViewportState = &viewports,
                                       .pRasterizationState = &rasterization,
                                       .pMultisampleState = &multisampling,
                                       .pDepthStencilState = &depth,
                                       .pColorBlendState = &blend,
                                       .layout = layout,
                                       .renderPass = frame.pass};
  VkPipeline pipeline;
  GPU_CHECK(vkCreateGraphicsPipelines(gpu()->device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
  gpu_defer(gpu_destroy_Pipeline, pipeline);
  return pipeline;
}

static void draw_vertices(VkCommandBuffer commands, const GpuDraw *draw) {
  for (uint32_t i = 0; i < draw->vertex_buffer_count; i++) {
    const GpuVertexBuffer *slot = &draw->vertex_buffers[i];
    VkDeviceSize offset = slot->offset;
    if (slot->buffer) vkCmdBindVertexBuffers(commands, i, 1, &slot->buffer->vk, &offset);
  }
  uint32_t instances = at_least_1(draw->instances);
  if (draw->indices) {
    vkCmdBindIndexBuffer(commands, draw->indices->vk, 0, draw->index_type);
    vkCmdDrawIndexed(commands, draw->count, instances, draw->first, draw->base_vertex,
                     draw->first_instance);
  } else {
    vkCmdDraw(commands, draw->count, instances, draw->first, draw->first_instance);
  }
}

static void draw_on_vulkan(const GpuDraw *draw) {
  GpuFrame frame = gpu_frame(draw);
  GpuDescriptors descriptors = gpu_descriptors(&draw->resources);
  VkPipeline pipeline = create_pipeline(draw, frame, descriptors.layout);

  VkCommandBuffer commands = gpu_begin();
  VkRenderPassBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
                                 .renderPass = frame.pass,
                                 .framebuffer = frame.framebuffer,
                                 .renderArea = {.extent = frame.size}};
  vkCmdBeginRenderPass(commands, &begin, VK_SUBPASS_CONTENTS_INLINE);
  gpu_bind(&descriptors, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
  draw_vertices(commands, draw);
  vkCmdEndRenderPass(commands);
  gpu_submit();
}

void gpu_draw(const GpuDraw *draw) {
  if (gpu_runs_gl())
    gl_draw(draw);
  else
    draw_on_vulkan(gpu_runs_hlsl() ? hlsl_draw(draw) : draw);
}
