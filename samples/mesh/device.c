// The Vulkan set-up that the sample needs, none of which is particular to umber.

#include "device.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define INFO(type) .sType = VK_STRUCTURE_TYPE_##type##_INFO

VkDevice device;
static VkPhysicalDevice adapter;
static uint32_t family;
static VkImage color;
static VkRenderPass pass;
static VkFramebuffer framebuffer;

void check(VkResult result) {
  if (result >= VK_SUCCESS) return;
  fprintf(stderr, "Vulkan failed with %d\n", result);
  exit(1);
}

static VkDeviceMemory allocate(VkMemoryRequirements needs, VkMemoryPropertyFlags flags) {
  VkPhysicalDeviceMemoryProperties memory;
  vkGetPhysicalDeviceMemoryProperties(adapter, &memory);
  uint32_t type = 0;
  while (!(needs.memoryTypeBits >> type & 1) ||
         (memory.memoryTypes[type].propertyFlags & flags) != flags)
    type++;
  VkDeviceMemory result;
  check(vkAllocateMemory(device,
                         &(VkMemoryAllocateInfo){INFO(MEMORY_ALLOCATE), NULL, needs.size, type},
                         NULL, &result));
  return result;
}

static VkBuffer make_mapped_buffer(size_t size, void **bytes) {
  VkBuffer buffer;
  VkBufferUsageFlags usage = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                             VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
  check(vkCreateBuffer(device,
                       &(VkBufferCreateInfo){INFO(BUFFER_CREATE), .size = size, .usage = usage},
                       NULL, &buffer));
  VkMemoryRequirements needs;
  vkGetBufferMemoryRequirements(device, buffer, &needs);
  VkDeviceMemory memory =
      allocate(needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
  check(vkBindBufferMemory(device, buffer, memory, 0));
  check(vkMapMemory(device, memory, 0, size, 0, bytes));
  return buffer;
}

VkBuffer make_buffer(const void *data, size_t size) {
  void *bytes;
  VkBuffer buffer = make_mapped_buffer(size, &bytes);
  memcpy(bytes, data, size);
  return buffer;
}

static VkImageView make_target(VkFormat format, VkImageUsageFlags usage, VkImageAspectFlags aspect,
                               VkImage *image) {
  VkImageCreateInfo info = {INFO(IMAGE_CREATE),
                            .imageType = VK_IMAGE_TYPE_2D,
                            .format = format,
                            .extent = {WIDTH, HEIGHT, 1},
                            .mipLevels = 1,
                            .arrayLayers = 1,
                            .samples = VK_SAMPLE_COUNT_1_BIT,
                            .usage = usage};
  check(vkCreateImage(device, &info, NULL, image));
  VkMemoryRequirements needs;
  vkGetImageMemoryRequirements(device, *image, &needs);
  check(vkBindImageMemory(device, *image, allocate(needs, 0), 0));
  VkImageViewCreateInfo view_info = {INFO(IMAGE_VIEW_CREATE), .image = *image,
                                     .viewType = VK_IMAGE_VIEW_TYPE_2D, .format = format,
                                     .subresourceRange = {aspect, 0, 1, 0, 1}};
  VkImageView view;
  check(vkCreateImageView(device, &view_info, NULL, &view));
  return view;
}

static void make_targets(void) {
  VkAttachmentDescription targets[] = {
      {0, VK_FORMAT_R8G8B8A8_UNORM, VK_SAMPLE_COUNT_1_BIT, VK_ATTACHMENT_LOAD_OP_CLEAR,
       .finalLayout = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL},
      {0, VK_FORMAT_D16_UNORM, VK_SAMPLE_COUNT_1_BIT, VK_ATTACHMENT_LOAD_OP_CLEAR,
       .stencilLoadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE, .finalLayout = VK_IMAGE_LAYOUT_GENERAL}};
  VkSubpassDescription subpass = {
      .colorAttachmentCount = 1,
      .pColorAttachments = &(VkAttachmentReference){0, VK_IMAGE_LAYOUT_GENERAL},
      .pDepthStencilAttachment = &(VkAttachmentReference){1, VK_IMAGE_LAYOUT_GENERAL}};
  VkSubpassDependency then_copy = {0,
                                   VK_SUBPASS_EXTERNAL,
                                   VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT,
                                   VK_PIPELINE_STAGE_TRANSFER_BIT,
                                   VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT,
                                   VK_ACCESS_TRANSFER_READ_BIT};
  check(vkCreateRenderPass(device,
                           &(VkRenderPassCreateInfo){INFO(RENDER_PASS_CREATE), NULL, 0, 2, targets,
                                                     1, &subpass, 1, &then_copy},
                           NULL, &pass));

  VkImage depth;
  VkImageView views[] = {
      make_target(targets[0].format,
                  VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT,
                  VK_IMAGE_ASPECT_COLOR_BIT, &color),
      make_target(targets[1].format, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT,
                  VK_IMAGE_ASPECT_DEPTH_BIT, &depth)};
  check(vkCreateFramebuffer(device,
                            &(VkFramebufferCreateInfo){INFO(FRAMEBUFFER_CREATE), NULL, 0, pass, 2,
                                                       views, WIDTH, HEIGHT, 1},
                            NULL, &framebuffer));
}

void open_device(void) {
  VkInstance instance;
  VkApplicationInfo application = {INFO(APPLICATION), .apiVersion = VK_API_VERSION_1_1};
  check(vkCreateInstance(
      &(VkInstanceCreateInfo){INFO(INSTANCE_CREATE), .pApplicationInfo = &application}, NULL,
      &instance));
  uint32_t count = 1;
  check(vkEnumeratePhysicalDevices(instance, &count, &adapter));
  if (count == 0) check(VK_ERROR_INCOMPATIBLE_DRIVER);

  VkQueueFamilyProperties families[16];
  vkGetPhysicalDeviceQueueFamilyProperties(adapter, &(uint32_t){16}, families);
  while (!(families[family].queueFlags & VK_QUEUE_GRAPHICS_BIT)) family++;
  VkDeviceQueueCreateInfo queue = {INFO(DEVICE_QUEUE_CREATE), NULL, 0, family, 1, &(float){1}};
  check(vkCreateDevice(adapter, &(VkDeviceCreateInfo){INFO(DEVICE_CREATE), NULL, 0, 1, &queue},
                       NULL, &device));
  make_targets();
}

VkPipeline make_pipeline(const VkPipelineShaderStageCreateInfo *stages, VkPipelineLayout layout) {
  VkViewport y_up = {0, HEIGHT, WIDTH, -HEIGHT, 0, 1};
  VkGraphicsPipelineCreateInfo info = {
      INFO(GRAPHICS_PIPELINE_CREATE),
      .stageCount = 2,
      .pStages = stages,
      .layout = layout,
      .renderPass = pass,
      .pVertexInputState =
          &(VkPipelineVertexInputStateCreateInfo){INFO(PIPELINE_VERTEX_INPUT_STATE_CREATE)},
      .pInputAssemblyState = &(
          VkPipelineInputAssemblyStateCreateInfo){INFO(PIPELINE_INPUT_ASSEMBLY_STATE_CREATE),
                                                  .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST},
      .pViewportState =
          &(VkPipelineViewportStateCreateInfo){INFO(PIPELINE_VIEWPORT_STATE_CREATE), NULL, 0, 1,
                                               &y_up, 1, &(VkRect2D){.extent = {WIDTH, HEIGHT}}},
      .pRasterizationState =
          &(VkPipelineRasterizationStateCreateInfo){INFO(PIPELINE_RASTERIZATION_STATE_CREATE),
                                                    .lineWidth = 1},
      .pMultisampleState =
          &(VkPipelineMultisampleStateCreateInfo){INFO(PIPELINE_MULTISAMPLE_STATE_CREATE),
                                                  .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT},
      .pDepthStencilState =
          &(VkPipelineDepthStencilStateCreateInfo){INFO(PIPELINE_DEPTH_STENCIL_STATE_CREATE), NULL,
                                                   0, VK_TRUE, VK_TRUE, VK_COMPARE_OP_LESS},
      .pColorBlendState = &(VkPipelineColorBlendStateCreateInfo){
          INFO(PIPELINE_COLOR_BLEND_STATE_CREATE), .attachmentCount = 1,
          .pAttachments = &(VkPipelineColorBlendAttachmentState){.colorWriteMask = 15}}};
  VkPipeline pipeline;
  check(vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
  return pipeline;
}

VkCommandBuffer begin_frame(void) {
  VkCommandPool pool;
  VkCommandBuffer commands;
  check(vkCreateCommandPool(
      device, &(VkCommandPoolCreateInfo){INFO(COMMAND_POOL_CREATE), .queueFamilyIndex = family},
      NULL, &pool));
  check(vkAllocateCommandBuffers(device,
                                 &(VkCommandBufferAllocateInfo){INFO(COMMAND_BUFFER_ALLOCATE),
                                                                .commandPool = pool,
                                                                .commandBufferCount = 1},
                                 &commands));
  check(vkBeginCommandBuffer(commands, &(VkCommandBufferBeginInfo){INFO(COMMAND_BUFFER_BEGIN)}));
  VkClearValue clear[] = {{.color = {{0.12F, 0.11F, 0.1F, 1}}}, {.depthStencil = {1}}};
  vkCmdBeginRenderPass(
      commands,
      &(VkRenderPassBeginInfo){
          INFO(RENDER_PASS_BEGIN), NULL, pass, framebuffer, {.extent = {WIDTH, HEIGHT}}, 2, clear},
      VK_SUBPASS_CONTENTS_INLINE);
  return commands;
}

const void *end_frame(VkCommandBuffer commands) {
  void *pixels;
  VkBuffer copy = make_mapped_buffer(4 * WIDTH * HEIGHT, &pixels);
  vkCmdEndRenderPass(commands);
  vkCmdCopyImageToBuffer(
      commands, color, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, copy, 1,
      &(VkBufferImageCopy){.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                           .imageExtent = {WIDTH, HEIGHT, 1}});
  VkMemoryBarrier to_host = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, NULL, VK_ACCESS_TRANSFER_WRITE_BIT,
                             VK_ACCESS_HOST_READ_BIT};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
                       &to_host, 0, NULL, 0, NULL);
  check(vkEndCommandBuffer(commands));

  VkQueue queue;
  vkGetDeviceQueue(device, family, 0, &queue);
  check(vkQueueSubmit(
      queue, 1,
      &(VkSubmitInfo){INFO(SUBMIT), .commandBufferCount = 1, .pCommandBuffers = &commands},
      VK_NULL_HANDLE));
  check(vkQueueWaitIdle(queue));
  return pixels;
}
