// Buffers, images and samplers. Images stay in the general layout, which suits every use.

#include "gl/gl.h"
#include "hlsl.h"
#include "internal.h"

#include <stdio.h>

static void free_memory(void *memory) { vkFreeMemory(gpu()->device, memory, NULL); }

static VkDeviceMemory allocate_memory(VkMemoryRequirements needs, VkMemoryPropertyFlags flags) {
  VkPhysicalDeviceMemoryProperties properties;
  vkGetPhysicalDeviceMemoryProperties(gpu()->physical, &properties);
  for (uint32_t i = 0; i < properties.memoryTypeCount; i++) {
    if (!(needs.memoryTypeBits >> i & 1)) continue;
    if ((properties.memoryTypes[i].propertyFlags & flags) != flags) continue;
    VkMemoryAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                 .allocationSize = needs.size,
                                 .memoryTypeIndex = i};
    VkDeviceMemory memory;
    GPU_CHECK(vkAllocateMemory(gpu()->device, &info, NULL, &memory));
    gpu_defer(free_memory, memory);
    return memory;
  }
  gpu_fail("no memory type fits");
}

static const GpuFormat *format_to_bind(const char *name, bool is_storage) {
  bool is_swizzled = is_storage && strcmp(name, "bgra8unorm") == 0 && !gpu_runs_hlsl();
  return gpu_format(is_swizzled ? "rgba8unorm" : name);
}

_Noreturn static void skip_format(const char *format, const char *use) {
  char missing[128];
  (void)snprintf(missing, sizeof missing, "%s for %s", format, use);
  gpu_skip(missing);
}

// --- Buffers -------------------------------------------------------------------------------------

static void create_buffer(GpuBuffer *buffer) {
  VkBufferCreateInfo info = {
      .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
      .size = buffer->size,
      .usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
               VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
               VK_BUFFER_USAGE_INDEX_BUFFER_BIT | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT};
  GPU_CREATE(Buffer, &info, &buffer->vk);

  VkMemoryRequirements needs;
  vkGetBufferMemoryRequirements(gpu()->device, buffer->vk, &needs);
  buffer->memory = allocate_memory(needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT |
                                              VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
  GPU_CHECK(vkBindBufferMemory(gpu()->device, buffer->vk, buffer->memory, 0));
  GPU_CHECK(vkMapMemory(gpu()->device, buffer->memory, 0, VK_WHOLE_SIZE, 0, &buffer->bytes));
  memset(buffer->bytes, GPU_FILLER, needs.size);
}

GpuBuffer *gpu_buffer(const void *data, size_t size) {
  GpuBuffer *buffer = gpu_alloc(sizeof *buffer);
  buffer->size = size;
  (gpu_runs_gl() ? gl_create_buffer : create_buffer)(buffer);
  if (data) memcpy(buffer->bytes, data, size);
  return buffer;
}

// A view's format must support every texel use of its buffer, so it gets an alias with just one.
VkBufferView gpu_texel_view(const GpuBuffer *buffer, const char *format, bool is_storage) {
  const GpuFormat *bound = format_to_bind(format, is_storage);
  if (gpu_runs_gl()) return gl_texel_view(buffer, bound);
  if (!gpu_buffer_supports(bound->name, is_storage ? VK_FORMAT_FEATURE_STORAGE_TEXEL_BUFFER_BIT
                                                   : VK_FORMAT_FEATURE_UNIFORM_TEXEL_BUFFER_BIT)) {
    skip_format(format, is_storage ? "storage texel buffers" : "uniform texel buffers");
  }
  VkBufferCreateInfo alias = {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                              .size = buffer->size,
                              .usage = is_storage ? VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT
                                                  : VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT};
  VkBufferViewCreateInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                                 .format = bound->vk,
                                 .range = buffer->size - buffer->size % bound->size};
  GPU_CREATE(Buffer, &alias, &info.buffer);
  GPU_CHECK(vkBindBufferMemory(gpu()->device, info.buffer, buffer->memory, 0));
  VkBufferView view;
  GPU_CREATE(BufferView, &info, &view);
  return view;
}

// --- The layout of an image's data ---------------------------------------------------------------

VkExtent3D gpu_level_extent(const GpuImage *image, uint32_t level) {
  const GpuImageDesc *desc = &image->desc;
  return (VkExtent3D){at_least_1(desc->width >> level), at_least_1(desc->height >> level),
                      at_least_1(desc->depth >> level)};
}

size_t gpu_texel_offset(const GpuImage *image, uint32_t level, uint32_t x, uint32_t y, uint32_t z) {
  size_t texels = 0;
  for (uint32_t i = 0; i < level; i++) {
    VkExtent3D size = gpu_level_extent(image, i);
    texels += (size_t)size.width * size.height * size.depth * image->desc.layers;
  }
  VkExtent3D size = gpu_level_extent(image, level);
  return (texels + ((size_t)z * size.height + y) * size.width + x) * image->format->size;
}

static GpuBuffer *staging_buffer(const GpuImage *image) {
  return gpu_buffer(NULL, gpu_texel_offset(image, image->desc.levels, 0, 0, 0));
}

static VkImageSubresourceRange whole_image(const GpuImage *image) {
  bool is_depth = image->format->kind == GPU_DEPTH;
  return (VkImageSubresourceRange){is_depth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT,
                                   0, image->desc.levels, 0, image->desc.layers};
}

static VkBufferImageCopy level_region(const GpuImage *image, uint32_t level) {
  return (VkBufferImageCopy){
      .bufferOffset = gpu_texel_offset(image, level, 0, 0, 0),
      .imageSubresource = {whole_image(image).aspectMask, level, 0, image->desc.layers},
      .imageExtent = gpu_level_extent(image, level)};
}

// --- Images --------------------------------------------------------------------------------------

static const struct {
  VkImageType image;
  VkImageViewType view;
  VkImageCreateFlags flags;
} dimensions[] = {
    [GPU_1D] = {VK_IMAGE_TYPE_1D, VK_IMAGE_VIEW_TYPE_1D, 0},
    [GPU_2D] = {VK_IMAGE_TYPE_2D, VK_IMAGE_VIEW_TYPE_2D, 0},
    [GPU_2D_ARRAY] = {VK_IMAGE_TYPE_2D, VK_IMAGE_VIEW_TYPE_2D_ARRAY, 0},
    [GPU_CUBE] = {VK_IMAGE_TYPE_2D, VK_IMAGE_VIEW_TYPE_CUBE, VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT},
    [GPU_CUBE_ARRAY] = {VK_IMAGE_TYPE_2D, VK_IMAGE_VIEW_TYPE_CUBE_ARRAY,
                        VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT},
    [GPU_3D] = {VK_IMAGE_TYPE_3D, VK_IMAGE_VIEW_TYPE_3D, 0},
};

static GpuImageDesc with_defaults(GpuImageDesc desc) {
  if (!desc.layers) desc.layers = dimensions[desc.dimension].flags ? 6 : 1;
  desc.width = at_least_1(desc.width);
  desc.height = at_least_1(desc.height);
  desc.depth = at_least_1(desc.depth);
  desc.levels = at_least_1(desc.levels);
  desc.samples = at_least_1(desc.samples);
  return desc;
}

static VkImageUsageFlags image_usage(const GpuImage *image) {
  VkImageUsageFlags usage = VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
  usage |= image->desc.use == GPU_STORAGE ? VK_IMAGE_USAGE_STORAGE_BIT : VK_IMAGE_USAGE_SAMPLED_BIT;
  if (gpu_runs_hlsl()) usage |= VK_IMAGE_USAGE_SAMPLED_BIT; // For read-only storage textures.
  if (image->desc.use != GPU_TARGET) return usage;
  if (image->format->kind == GPU_DEPTH) return usage | VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
  return usage | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_INPUT_ATTACHMENT_BIT;
}

static void create_unbound_image(GpuImage *image) {
  const GpuImageDesc *desc = &image->desc;
  VkImageCreateInfo info = {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                            .flags = dimensions[desc->dimension].flags,
                            .imageType = dimensions[desc->dimension].image,
                            .format = image->format->vk,
                            .extent = gpu_level_extent(image, 0),
                            .mipLevels = desc->levels,
                            .arrayLayers = desc->layers,
                            .samples = (VkSampleCountFlagBits)desc->samples,
                            .usage = image_usage(image)};
  if (desc->resident_width) {
    if (!gpu()->features.sparseResidencyImage2D) gpu_skip("sparseResidencyImage2D");
    info.flags |= VK_IMAGE_CREATE_SPARSE_BINDING_BIT | VK_IMAGE_CREATE_SPARSE_RESIDENCY_BIT;
  }
  VkImageFormatProperties limits;
  VkResult support = vkGetPhysicalDeviceImageFormatProperties(
      gpu()->physical, info.format, info.imageType, info.tiling, info.usage, info.flags, &limits);
  if (support != VK_SUCCESS) skip_format(desc->format, "this kind of image");
  if (!(limits.sampleCounts & desc->samples)) skip_format(desc->format, "this sample count");
  GPU_CREATE(Image, &info, &image->vk);
}

// Binds the tiles left of `resident_width`, in the first level of every layer.
static void bind_sparse(const GpuImage *image, VkDeviceMemory memory, VkDeviceSize tile_size) {
  VkSparseImageMemoryRequirements needs;
  uint32_t count = 1;
  vkGetImageSparseMemoryRequirements(gpu()->device, image->vk, &count, &needs);
  VkExtent3D tile = needs.formatProperties.imageGranularity;
  VkExtent3D size = gpu_level_extent(image, 0);
  VkDeviceSize offset = 0;
  for (uint32_t layer = 0; layer < image->desc.layers; layer++) {
    VkSparseImageMemoryBind region = {
        .subresource = {whole_image(image).aspectMask, 0, layer},
        .extent = {image->desc.resident_width, size.height, size.depth},
        .memory = memory,
        .memoryOffset = offset};
    VkBindSparseInfo info = {.sType = VK_STRUCTURE_TYPE_BIND_SPARSE_INFO,
                             .imageBindCount = 1,
                             .pImageBinds = &(VkSparseImageMemoryBindInfo){image->vk, 1, &region}};
    GPU_CHECK(vkQueueBindSparse(gpu()->queue, 1, &info, VK_NULL_HANDLE));
    GPU_CHECK(vkQueueWaitIdle(gpu()->queue));
    offset += tile_size * (region.extent.width / tile.width) * (size.height / tile.height);
  }
}

static void bind_image_memory(const GpuImage *image) {
  VkMemoryRequirements needs;
  vkGetImageMemoryRequirements(gpu()->device, image->vk, &needs);
  VkDeviceMemory memory = allocate_memory(needs, 0);
  if (image->desc.resident_width) {
    bind_sparse(image, memory, needs.alignment);
  } else {
    GPU_CHECK(vkBindImageMemory(gpu()->device, image->vk, memory, 0));
  }
}

static void enter_general_layout(const GpuImage *image) {
  VkImageMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                  .newLayout = VK_IMAGE_LAYOUT_GENERAL,
                                  .image = image->vk,
                                  .subresourceRange = whole_image(image)};
  vkCmdPipelineBarrier(gpu_begin(), VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                       VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, NULL, 0, NULL, 1, &barrier);
  gpu_submit();
}

static void create_image(GpuImage *image) {
  create_unbound_image(image);
  bind_image_memory(image);
  enter_general_layout(image);
  VkImageViewCreateInfo info = {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                .image = image->vk,
                                .viewType = dimensions[image->desc.dimension].view,
                                .format = image->format->vk,
                                .subresourceRange = whole_image(image)};
  GPU_CREATE(ImageView, &info, &image->view);
}

// A depth is the first float.
static void clear_image(const GpuImage *image, VkClearColorValue value) {
  VkImageSubresourceRange range = whole_image(image);
  if (image->format->kind == GPU_DEPTH) {
    VkClearDepthStencilValue depth = {.depth = value.float32[0]};
    vkCmdClearDepthStencilImage(gpu_begin(), image->vk, VK_IMAGE_LAYOUT_GENERAL, &depth, 1, &range);
  } else {
    vkCmdClearColorImage(gpu_begin(), image->vk, VK_IMAGE_LAYOUT_GENERAL, &value, 1, &range);
  }
  gpu_submit();
}

static void upload_image(const GpuImage *image, const GpuBuffer *staging) {
  VkCommandBuffer commands = gpu_begin();
  for (uint32_t level = 0; level < image->desc.levels; level++) {
    VkBufferImageCopy region = level_region(image, level);
    vkCmdCopyBufferToImage(commands, staging->vk, image->vk, VK_IMAGE_LAYOUT_GENERAL, 1, &region);
  }
  gpu_submit();
}

static void fill_with_channels(const GpuImage *image, const double channels[4]) {
  bool has_integers = image->format->kind == GPU_UINT || image->format->kind == GPU_SINT;
  VkClearColorValue value;
  for (int i = 0; i < 4; i++) {
    if (has_integers)
      value.uint32[i] = (uint32_t)(int64_t)channels[i];
    else
      value.float32[i] = (float)channels[i];
  }
  (gpu_runs_gl() ? gl_clear_image : clear_image)(image, value);
}

static void fill_with_bytes(const GpuImage *image, const void *data, size_t size) {
  GpuBuffer *staging = staging_buffer(image);
  if (size > staging->size) gpu_fail("%zu bytes for an image of %zu", size, staging->size);
  if (size) memcpy(staging->bytes, data, size);
  (gpu_runs_gl() ? gl_upload_image : upload_image)(image, staging);
}

static void fill_image(const GpuImage *image) {
  const GpuImageDesc *desc = &image->desc;
  // Samples cannot be copied to, and filler is not a valid depth.
  bool takes_filler = desc->samples == 1 && image->format->kind != GPU_DEPTH;
  if (desc->clear) {
    fill_with_channels(image, desc->clear);
  } else if (desc->data_size || takes_filler) {
    fill_with_bytes(image, desc->data, desc->data_size);
  } else {
    double filler = image->format->kind == GPU_DEPTH ? GPU_FILLER / 255.0 : GPU_FILLER;
    fill_with_channels(image, (double[]){filler, filler, filler, filler});
  }
}

GpuImage *gpu_image(const GpuImageDesc *desc) {
  GpuImage *image = gpu_alloc(sizeof *image);
  image->desc = with_defaults(*desc);
  image->format = format_to_bind(desc->format, desc->use == GPU_STORAGE);
  (gpu_runs_gl() ? gl_create_image : create_image)(image);
  fill_image(image);
  return image;
}

static void resolve_image(const GpuImage *image, const GpuImage *resolved) {
  VkBufferImageCopy level = level_region(image, 0);
  VkImageResolve region = {.srcSubresource = level.imageSubresource,
                           .dstSubresource = level.imageSubresource,
                           .extent = level.imageExtent};
  vkCmdResolveImage(gpu_begin(), image->vk, VK_IMAGE_LAYOUT_GENERAL, resolved->vk,
                    VK_IMAGE_LAYOUT_GENERAL, 1, &region);
  gpu_submit();
}

static void download_image(const GpuImage *image, const GpuBuffer *staging) {
  VkCommandBuffer commands = gpu_begin();
  for (uint32_t level = 0; level < image->desc.levels; level++) {
    VkBufferImageCopy region = level_region(image, level);
    vkCmdCopyImageToBuffer(commands, image->vk, VK_IMAGE_LAYOUT_GENERAL, staging->vk, 1, &region);
  }
  gpu_submit();
}

GpuBuffer *gpu_image_read(const GpuImage *image) {
  if (image->desc.samples > 1) {
    const GpuImage *resolved = gpu_image(&(GpuImageDesc){.use = GPU_TARGET,
                                                         .format = image->format->name,
                                                         .width = image->desc.width,
                                                         .height = image->desc.height});
    (gpu_runs_gl() ? gl_resolve_image : resolve_image)(image, resolved);
    image = resolved;
  }
  GpuBuffer *staging = staging_buffer(image);
  (gpu_runs_gl() ? gl_download_image : download_image)(image, staging);
  return staging;
}

VkSampler gpu_sampler(VkSamplerCreateInfo info) {
  if (gpu_runs_gl()) return gl_sampler(&info);
  info.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO;
  info.maxLod = VK_LOD_CLAMP_NONE;
  VkSampler sampler;
  GPU_CREATE(Sampler, &info, &sampler);
  return sampler;
}
