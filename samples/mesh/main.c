// Draws three lit rings off screen: sample_mesh samples/shaders/lit.wgsl out.png
//
// The shader asks for vertex attributes and a texel buffer. umber turns both into storage buffers,
// and its reflection says what to bind where.
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <umber/reflection.h>

#include "device.h"
#include "scene.h"

enum { MAX_BINDINGS = 8 };

static VkBuffer buffer_for(const umber_binding *binding) {
  Contents contents = contents_for(binding);
  return make_buffer(contents.bytes, contents.size);
}

// --- Shaders and their layout --------------------------------------------------------------------

static void require_success(umber_status status, umber_diagnostics diagnostics) {
  if (status == UMBER_OK) return;
  fprintf(stderr, "%s\n",
          (diagnostics.count ? diagnostics.items[0]->message : umber_status_text(status)).data);
  exit(1);
}

static umber_module *load_module(const char *path) {
  static char text[1 << 16];
  FILE *file = fopen(path, "rb");
  if (!file) {
    perror(path);
    exit(1);
  }
  umber_module_desc desc = {.size = sizeof desc,
                            .source = {text, fread(text, 1, sizeof text, file)}};
  fclose(file);
  umber_module *module;
  umber_status status = umber_module_create(&desc, &module);
  require_success(status, umber_module_diagnostics(module));
  return module;
}

typedef struct {
  VkDescriptorSetLayoutBinding entries[MAX_BINDINGS];
  VkDescriptorBufferInfo buffers[MAX_BINDINGS];
  uint32_t count;
} Set;

// Each stage is compacted with the other, so both fit one descriptor set.
static VkPipelineShaderStageCreateInfo add_stage(const umber_module *module, const char *name,
                                                 const char *other, VkShaderStageFlagBits stage,
                                                 Set *set) {
  umber_string partner = umber_str(other);
  umber_pipeline_desc desc = {
      .size = sizeof desc,
      .entry_point = umber_str(name),
      .vertex_pulling = &(umber_vertex_pulling){.group = 1, .buffers = layouts, .buffer_count = 2},
      .texel_buffers = &(umber_texel_buffers){UMBER_TEXEL_BUFFER_MODE_STORAGE_BUFFER},
      .bindings =
          &(umber_bindings){.single_set = true, .compact_with = &partner, .compact_with_count = 1},
      .reflect = true};
  umber_pipeline *pipeline;
  umber_status status = umber_pipeline_create(module, &desc, &pipeline);
  require_success(status, umber_pipeline_diagnostics(pipeline));

  const umber_entry_point *entry = umber_pipeline_reflection(pipeline)->entry_points[0];
  for (size_t i = 0; i < entry->binding_count && entry->bindings[i]->point.binding < MAX_BINDINGS;
       i++) {
    const umber_binding *binding = entry->bindings[i];
    uint32_t number = binding->point.binding;
    set->entries[number] =
        (VkDescriptorSetLayoutBinding){number, (VkDescriptorType)binding->descriptor_type,
                                       binding->count, set->entries[number].stageFlags | stage};
    if (!set->buffers[number].buffer)
      set->buffers[number] = (VkDescriptorBufferInfo){buffer_for(binding), 0, VK_WHOLE_SIZE};
    if (number >= set->count) set->count = number + 1;
  }

  umber_spirv spirv = umber_pipeline_spirv(pipeline);
  VkPipelineShaderStageCreateInfo info = {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                          .stage = stage, .pName = name};
  check(
      vkCreateShaderModule(device,
                           &(VkShaderModuleCreateInfo){VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                                       NULL, 0, spirv.word_count * 4, spirv.words},
                           NULL, &info.module));
  umber_pipeline_destroy(pipeline);
  return info;
}

static VkDescriptorSet make_descriptors(const Set *set, VkDescriptorSetLayout layout) {
  VkDescriptorPoolSize sizes[MAX_BINDINGS];
  for (uint32_t i = 0; i < set->count; i++)
    sizes[i] = (VkDescriptorPoolSize){set->entries[i].descriptorType, 1};
  VkDescriptorPool pool;
  VkDescriptorSet descriptors;
  check(vkCreateDescriptorPool(
      device,
      &(VkDescriptorPoolCreateInfo){VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, NULL, 0, 1,
                                    set->count, sizes},
      NULL, &pool));
  check(vkAllocateDescriptorSets(
      device,
      &(VkDescriptorSetAllocateInfo){VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, NULL, pool, 1,
                                     &layout},
      &descriptors));
  for (uint32_t i = 0; i < set->count; i++) {
    VkWriteDescriptorSet write = {VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                  NULL,
                                  descriptors,
                                  i,
                                  0,
                                  1,
                                  set->entries[i].descriptorType,
                                  .pBufferInfo = &set->buffers[i]};
    vkUpdateDescriptorSets(device, 1, &write, 0, NULL);
  }
  return descriptors;
}

int main(int argc, char **argv) {
  if (argc != 3) {
    fprintf(stderr, "usage: %s samples/shaders/lit.wgsl OUT.png\n", argv[0]);
    return 2;
  }
  open_device();
  umber_module *module = load_module(argv[1]);
  Set set = {0};
  VkPipelineShaderStageCreateInfo stages[] = {
      add_stage(module, "place", "shade", VK_SHADER_STAGE_VERTEX_BIT, &set),
      add_stage(module, "shade", "place", VK_SHADER_STAGE_FRAGMENT_BIT, &set)};
  umber_module_destroy(module);

  VkDescriptorSetLayout set_layout;
  VkPipelineLayout layout;
  check(vkCreateDescriptorSetLayout(
      device,
      &(VkDescriptorSetLayoutCreateInfo){VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, NULL,
                                         0, set.count, set.entries},
      NULL, &set_layout));
  check(vkCreatePipelineLayout(
      device,
      &(VkPipelineLayoutCreateInfo){VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, NULL, 0, 1,
                                    &set_layout},
      NULL, &layout));
  VkDescriptorSet descriptors = make_descriptors(&set, set_layout);

  VkCommandBuffer commands = begin_frame();
  vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, make_pipeline(stages, layout));
  vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layout, 0, 1, &descriptors, 0,
                          NULL);
  vkCmdDraw(commands, VERTICES, RINGS, 0, 0);

  png_image image = {
      .version = PNG_IMAGE_VERSION, .width = WIDTH, .height = HEIGHT, .format = PNG_FORMAT_RGBA};
  if (png_image_write_to_file(&image, argv[2], 0, end_frame(commands), 0, NULL)) return 0;
  fprintf(stderr, "%s: %s\n", argv[2], image.message);
  return 1;
}
