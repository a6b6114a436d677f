// Makes a pipeline layout and its descriptor sets from a list of bindings.

#include "internal.h"

static VkDescriptorSetLayout create_set_layout(const GpuResources *resources, uint32_t set) {
  VkDescriptorSetLayoutBinding *entries = gpu_alloc(resources->binding_count * sizeof *entries);
  uint32_t count = 0;
  for (size_t i = 0; i < resources->binding_count; i++) {
    const GpuBinding *binding = &resources->bindings[i];
    if (binding->set != set) continue;
    VkDescriptorSetLayoutBinding *entry = entries;
    while (entry < entries + count && entry->binding != binding->binding) entry++;
    if (entry == entries + count) {
      bool is_attachment = binding->type == VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT;
      VkShaderStageFlags stages =
          is_attachment ? VK_SHADER_STAGE_FRAGMENT_BIT : VK_SHADER_STAGE_ALL;
      entries[count++] = (VkDescriptorSetLayoutBinding){
          .binding = binding->binding, .descriptorType = binding->type, .stageFlags = stages};
    }
    if (entry->descriptorCount <= binding->element) entry->descriptorCount = binding->element + 1;
  }
  VkDescriptorSetLayoutCreateInfo info = {.sType =
                                              VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                          .bindingCount = count,
                                          .pBindings = entries};
  VkDescriptorSetLayout layout;
  GPU_CREATE(DescriptorSetLayout, &info, &layout);
  return layout;
}

static VkDescriptorPool create_pool(const GpuResources *resources) {
  VkDescriptorPoolSize *sizes = gpu_alloc(resources->binding_count * sizeof *sizes);
  for (size_t i = 0; i < resources->binding_count; i++) {
    sizes[i] =
        (VkDescriptorPoolSize){resources->bindings[i].type, resources->bindings[i].element + 1};
  }
  VkDescriptorPoolCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                     .maxSets = GPU_MAX_SETS,
                                     .poolSizeCount = (uint32_t)resources->binding_count,
                                     .pPoolSizes = sizes};
  VkDescriptorPool pool;
  GPU_CREATE(DescriptorPool, &info, &pool);
  return pool;
}

static void write_descriptor(VkDescriptorSet set, const GpuBinding *binding) {
  VkDescriptorBufferInfo buffer = {.offset = binding->offset,
                                   .range = binding->size ? binding->size : VK_WHOLE_SIZE};
  VkDescriptorImageInfo image = {.sampler = binding->sampler,
                                 .imageLayout = VK_IMAGE_LAYOUT_GENERAL};
  if (binding->buffer) buffer.buffer = binding->buffer->vk;
  if (binding->image) image.imageView = binding->image->view;
  VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                .dstSet = set,
                                .dstBinding = binding->binding,
                                .dstArrayElement = binding->element,
                                .descriptorCount = 1,
                                .descriptorType = binding->type,
                                .pImageInfo = &image,
                                .pBufferInfo = &buffer,
                                .pTexelBufferView = &binding->texels};
  vkUpdateDescriptorSets(gpu()->device, 1, &write, 0, NULL);
}

GpuDescriptors gpu_descriptors(const GpuResources *resources) {
  GpuDescriptors descriptors = {.resources = resources};
  for (size_t i = 0; i < resources->binding_count; i++) {
    uint32_t set = resources->bindings[i].set;
    if (set >= GPU_MAX_SETS) gpu_fail("set %u is past the last", set);
    if (descriptors.set_count <= set) descriptors.set_count = set + 1;
  }
  VkDescriptorSetLayout layouts[GPU_MAX_SETS];
  for (uint32_t i = 0; i < descriptors.set_count; i++) layouts[i] = create_set_layout(resources, i);

  VkPushConstantRange immediates = {VK_SHADER_STAGE_ALL, 0, (uint32_t)resources->immediate_size};
  VkPipelineLayoutCreateInfo layout = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                       .setLayoutCount = descriptors.set_count,
                                       .pSetLayouts = layouts,
                                       .pushConstantRangeCount = immediates.size ? 1 : 0,
                                       .pPushConstantRanges = &immediates};
  GPU_CREATE(PipelineLayout, &layout, &descriptors.layout);
  if (!descriptors.set_count) return descriptors;

  VkDescriptorSetAllocateInfo sets = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                      .descriptorPool = create_pool(resources),
                                      .descriptorSetCount = descriptors.set_count,
                                      .pSetLayouts = layouts};
  GPU_CHECK(vkAllocateDescriptorSets(gpu()->device, &sets, descriptors.sets));
  for (size_t i = 0; i < resources->binding_count; i++) {
    write_descriptor(descriptors.sets[resources->bindings[i].set], &resources->bindings[i]);
  }
  return descriptors;
}

void gpu_bind(const GpuDescriptors *descriptors, VkPipelineBindPoint point, VkPipeline pipeline) {
  const GpuResources *resources = descriptors->resources;
  vkCmdBindPipeline(gpu()->commands, point, pipeline);
  if (descriptors->set_count) {
    vkCmdBindDescriptorSets(gpu()->commands, point, descriptors->layout, 0, descriptors->set_count,
                            descriptors->sets, 0, NULL);
  }
  if (resources->immediate_size) {
    vkCmdPushConstants(gpu()->commands, descriptors->layout, VK_SHADER_STAGE_ALL, 0,
                       (uint32_t)resources->immediate_size, resources->immediates);
  }
}
