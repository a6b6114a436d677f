// Reads one sample of a multisampled image. Vulkan cannot copy one, so it is drawn.

#include <stdio.h>

#include "internal.h"

static const char vertex_shader[] =
    "@vertex fn main(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {\n"
    "  return vec4f(f32(i & 2) * 2 - 1, f32(i & 1) * 4 - 1, 0, 1);\n"
    "}\n";

static const umber_pipeline *compile_copy(GpuFormatKind kind, uint32_t sample) {
  static const struct {
    const char *texture, *result;
  } types[] = {
      [GPU_FLOAT] = {"texture_multisampled_2d<f32>", "@location(0) vec4f"},
      [GPU_UINT] = {"texture_multisampled_2d<u32>", "@location(0) vec4u"},
      [GPU_SINT] = {"texture_multisampled_2d<i32>", "@location(0) vec4i"},
      [GPU_DEPTH] = {"texture_depth_multisampled_2d", "@builtin(frag_depth) f32"},
  };
  char wgsl[512];
  (void)snprintf(wgsl, sizeof wgsl,
                 "@group(0) @binding(0) var image: %s;\n"
                 "@fragment fn main(@builtin(position) at: vec4f) -> %s {\n"
                 "  return textureLoad(image, vec2u(at.xy), %u);\n"
                 "}\n",
                 types[kind].texture, types[kind].result, sample);
  return gpu_compile(wgsl, (umber_pipeline_desc){0});
}

const GpuImage *gpu_image_sample(const GpuImage *image, uint32_t sample) {
  if (image->desc.samples == 1 || sample >= image->desc.samples)
    gpu_fail("there is no sample %u to read in an image of %u", sample, image->desc.samples);
  const GpuImage *copy = gpu_image(&(GpuImageDesc){.use = GPU_TARGET,
                                                   .format = image->format->name,
                                                   .width = image->desc.width,
                                                   .height = image->desc.height});
  GpuBinding source = {.type = VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, .image = image};
  GpuDraw draw = {.resources = {&source, 1}, .count = 3};
  draw.vertex = gpu_compile(vertex_shader, (umber_pipeline_desc){0});
  draw.fragment = compile_copy(image->format->kind, sample);
  *(image->format->kind == GPU_DEPTH ? &draw.depth : &draw.targets[0]) = copy;
  gpu_draw(&draw);
  return copy;
}
