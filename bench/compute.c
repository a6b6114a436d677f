#include "compute.h"

#include <stdio.h>
#include <stdlib.h>

#define CHECK(call) check(call, #call)

static void check(VkResult result, const char *call) {
  if (result >= VK_SUCCESS) return;
  fprintf(stderr, "%s gave %d\n", call, result);
  exit(1);
}

static VkPhysicalDevice find_device(void) {
  VkApplicationInfo application = {VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                   .apiVersion = VK_API_VERSION_1_1};
  VkInstanceCreateInfo info = {VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                               .pApplicationInfo = &application};
  VkInstance instance;
  CHECK(vkCreateInstance(&info, NULL, &instance));
  uint32_t count = 1;
  VkPhysicalDevice physical;
  CHECK(vkEnumeratePhysicalDevices(instance, &count, &physical));
  check(count ? VK_SUCCESS : VK_ERROR_INITIALIZATION_FAILED, "looking for a device");
  VkPhysicalDeviceProperties properties;
  vkGetPhysicalDeviceProperties(physical, &properties);
  printf("on %s\n", properties.deviceName);
  return physical;
}

static uint32_t find_mappable_memory(VkPhysicalDevice physical, uint32_t allowed) {
  const VkMemoryPropertyFlags wanted =
      VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
  VkPhysicalDeviceMemoryProperties memory;
  vkGetPhysicalDeviceMemoryProperties(physical, &memory);
  uint32_t i = 0; // Vulkan promises that there is one.
  while (!(allowed >> i & 1) || (memory.memoryTypes[i].propertyFlags & wanted) != wanted) i++;
  return i;
}

static float *bind_buffer(const Compute *compute, VkPhysicalDevice physical, uint32_t binding) {
  VkDevice device = compute->device;
  VkBufferCreateInfo info = {VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                             .size = BUFFER_FLOATS * sizeof(float),
                             .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT};
  VkDescriptorBufferInfo whole = {.range = VK_WHOLE_SIZE};
  CHECK(vkCreateBuffer(device, &info, NULL, &whole.buffer));
  VkMemoryRequirements needs;
  vkGetBufferMemoryRequirements(device, whole.buffer, &needs);
  VkMemoryAllocateInfo allocation = {
      VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = needs.size,
      .memoryTypeIndex = find_mappable_memory(physical, needs.memoryTypeBits)};
  VkDeviceMemory memory;
  void *mapped;
  CHECK(vkAllocateMemory(device, &allocation, NULL, &memory));
  CHECK(vkBindBufferMemory(device, whole.buffer, memory, 0));
  CHECK(vkMapMemory(device, memory, 0, VK_WHOLE_SIZE, 0, &mapped));
  VkWriteDescriptorSet write = {VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                .dstSet = compute->set,
                                .dstBinding = binding,
                                .descriptorCount = 1,
                                .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                                .pBufferInfo = &whole};
  vkUpdateDescriptorSets(device, 1, &write, 0, NULL);
  return mapped;
}

static void create_layout(Compute *compute) {
  const VkDescriptorType storage = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
  VkDescriptorSetLayoutBinding bindings[] = {{0, storage, 1, VK_SHADER_STAGE_COMPUTE_BIT},
                                             {1, storage, 1, VK_SHADER_STAGE_COMPUTE_BIT}};
  VkDescriptorSetLayoutCreateInfo set_info = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                              .bindingCount = 2, .pBindings = bindings};
  VkDescriptorSetLayout set_layout;
  CHECK(vkCreateDescriptorSetLayout(compute->device, &set_info, NULL, &set_layout));
  VkPipelineLayoutCreateInfo layout_info = {VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                            .setLayoutCount = 1, .pSetLayouts = &set_layout};
  CHECK(vkCreatePipelineLayout(compute->device, &layout_info, NULL, &compute->layout));

  VkDescriptorPoolCreateInfo pool_info = {VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                          .maxSets = 1, .poolSizeCount = 1,
                                          .pPoolSizes = &(VkDescriptorPoolSize){storage, 2}};
  VkDescriptorSetAllocateInfo allocation = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                            .descriptorSetCount = 1, .pSetLayouts = &set_layout};
  CHECK(vkCreateDescriptorPool(compute->device, &pool_info, NULL, &allocation.descriptorPool));
  CHECK(vkAllocateDescriptorSets(compute->device, &allocation, &compute->set));
}

static void create_commands(Compute *compute) {
  VkCommandPoolCreateInfo pool_info = {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                       .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT};
  VkCommandBufferAllocateInfo allocation = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                            .commandBufferCount = 1};
  CHECK(vkCreateCommandPool(compute->device, &pool_info, NULL, &allocation.commandPool));
  CHECK(vkAllocateCommandBuffers(compute->device, &allocation, &compute->commands));
}

Compute open_compute(void) {
  VkPhysicalDevice physical = find_device();
  VkDeviceQueueCreateInfo queue = {VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueCount = 1,
                                   .pQueuePriorities = &(float){1}};
  VkDeviceCreateInfo info = {VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, .queueCreateInfoCount = 1,
                             .pQueueCreateInfos = &queue};
  Compute compute;
  CHECK(vkCreateDevice(physical, &info, NULL, &compute.device));
  vkGetDeviceQueue(compute.device, 0, 0, &compute.queue);
  create_layout(&compute);
  create_commands(&compute);
  compute.input = bind_buffer(&compute, physical, 0);
  compute.output = bind_buffer(&compute, physical, 1);
  return compute;
}

VkPipeline create_kernel(const Compute *compute, umber_spirv code) {
  VkShaderModuleCreateInfo module = {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                     .codeSize = code.word_count * sizeof *code.words,
                                     .pCode = code.words};
  VkComputePipelineCreateInfo info = {VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                      .stage = {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                                .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                                .pName = "main"},
                                      .layout = compute->layout};
  VkPipeline kernel;
  CHECK(vkCreateShaderModule(compute->device, &module, NULL, &info.stage.module));
  CHECK(vkCreateComputePipelines(compute->device, VK_NULL_HANDLE, 1, &info, NULL, &kernel));
  vkDestroyShaderModule(compute->device, info.stage.module, NULL);
  return kernel;
}

void run_kernel(const Compute *compute, VkPipeline kernel) {
  VkCommandBuffer commands = compute->commands;
  VkMemoryBarrier to_host = {VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                             .srcAccessMask = VK_ACCESS_SHADER_WRITE_BIT,
                             .dstAccessMask = VK_ACCESS_HOST_READ_BIT};
  CHECK(vkBeginCommandBuffer(
      commands, &(VkCommandBufferBeginInfo){VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO}));
  vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, kernel);
  vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, compute->layout, 0, 1,
                          &compute->set, 0, NULL);
  vkCmdDispatch(commands, 256, 1, 1);
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_PIPELINE_STAGE_HOST_BIT,
                       0, 1, &to_host, 0, NULL, 0, NULL);
  CHECK(vkEndCommandBuffer(commands));
  VkSubmitInfo submit = {VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1,
                         .pCommandBuffers = &commands};
  CHECK(vkQueueSubmit(compute->queue, 1, &submit, VK_NULL_HANDLE));
  CHECK(vkQueueWaitIdle(compute->queue));
}
