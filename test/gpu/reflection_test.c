// Builds the descriptor and pipeline layouts from reflection alone.

#include <criterion/criterion.h>

#include "gpu/harness/gpu.h"
#include "support/compile.h"
#include "umber/reflection.h"

static const char shader[] = "@group(0) @binding(3) var<uniform> a: u32;"
                             "@group(0) @binding(9) var<storage> b: array<u32>;"
                             "@group(1) @binding(0) var c: binding_array<texture_2d<u32>, 2>;"
                             "@group(1) @binding(4) var d: sampler;"
                             "@group(1) @binding(5) var e: texel_buffer<r32uint, read>;"
                             "@group(2) @binding(1) var f: texture_storage_2d<r32uint, read>;"
                             "@group(2) @binding(2) var<storage, read_write> output: array<u32, 7>;"
                             "@group(3) @binding(0) var<uniform> unused: u32;"
                             "var<immediate> g: u32;"
                             "@compute @workgroup_size(1) fn main() {"
                             "  output = array(a, b[0], textureLoad(c[0], vec2(0), 0).x, "
                             "textureGather(0, c[1], d, vec2(0.5)).x,"
                             "                 textureLoad(e, 0).x, textureLoad(f, vec2(0)).x, g);"
                             "}";

// Each resource holds a number made of its original place, so that a mix-up shows.
static GpuBinding make_resource(const umber_binding *from, uint32_t element) {
  uint32_t words[16] = {from->original.group * 100 + from->original.binding * 10 + element};
  GpuBinding binding = {from->point.group, from->point.binding, element,
                        (VkDescriptorType)from->descriptor_type};
  GpuImageDesc image = {.format = "r32uint", .data = words, .data_size = sizeof *words};
  if (from->kind == UMBER_BINDING_STORAGE_TEXTURE) image.use = GPU_STORAGE;
  if (from->view_dimension) binding.image = gpu_image(&image);
  if (from->sampler_type) binding.sampler = gpu_sampler((VkSamplerCreateInfo){0});
  if (from->buffer_type) binding.buffer = gpu_buffer(words, from->min_binding_size);
  if (from->kind == UMBER_BINDING_TEXEL_BUFFER)
    binding.texels = gpu_texel_view(gpu_buffer(words, 4), from->format.data, false);
  return binding;
}

static void run_with(const char *json) {
  umber_pipeline_desc desc = test_pipeline_json(json);
  desc.reflect = true;
  const umber_pipeline *pipeline = gpu_compile(shader, desc);
  const umber_entry_point *entry = umber_pipeline_reflection(pipeline)->entry_points[0];
  GpuBinding bindings[16];
  const GpuBuffer *output = NULL;
  size_t count = 0;
  for (size_t i = 0; i < entry->binding_count; i++) {
    for (uint32_t element = 0; element < entry->bindings[i]->count; element++)
      bindings[count++] = make_resource(entry->bindings[i], element);
    if (entry->bindings[i]->writes) output = bindings[count - 1].buffer;
  }
  gpu_dispatch(&(GpuDispatch){pipeline, {bindings, count, &(uint32_t){7}, entry->immediate_size}});
  static const uint32_t wanted[] = {30, 90, 100, 101, 150, 210, 7};
  cr_expect_arr_eq(output->bytes, wanted, sizeof wanted, "%s", json);
  gpu_release_all();
}

Test(reflection, gives_the_layout) {
  run_with("{}");
  run_with("{\"bindings\": {\"remap\": [{\"from\": {\"group\": 1, \"binding\": 0}, \"to\": "
           "{\"group\": 3, \"binding\": 0}}]}}");
  run_with("{\"bindings\": {\"remap\": [{\"from\": {\"group\": 0, \"binding\": 3}, \"to\": "
           "{\"group\": 2, \"binding\": 1}},"
           "                          {\"from\": {\"group\": 2, \"binding\": 1}, \"to\": "
           "{\"group\": 0, \"binding\": 3}}]}}");
  run_with("{\"bindings\": {\"compact\": true}}");
  run_with("{\"bindings\": {\"compact\": true, \"arrays\": \"webgpu\"}, \"texelBuffers\": "
           "{\"mode\": \"storage-buffer\"}}");
  run_with("{\"bindings\": {\"singleSet\": true}, \"texelBuffers\": {\"mode\": \"texture-2d\"}}");
}

Test(reflection, the_view_format_gives_bgra_bytes) {
  const umber_pipeline *pipeline =
      gpu_compile("@group(0) @binding(0) var t: texture_storage_2d<bgra8unorm, write>;"
                  "@compute @workgroup_size(1) fn main() {"
                  "  textureStore(t, vec2(0), vec4f(10, 20, 30, 40) / 255);"
                  "}",
                  (umber_pipeline_desc){.reflect = true});
  const umber_binding *from = umber_pipeline_reflection(pipeline)->entry_points[0]->bindings[0];
  GpuBinding binding = {0, 0, 0, (VkDescriptorType)from->descriptor_type};
  binding.image = gpu_image(&(GpuImageDesc){.format = from->view_format.data, .use = GPU_STORAGE});
  gpu_dispatch(&(GpuDispatch){pipeline, {&binding, 1}});
  static const uint8_t wanted[] = {30, 20, 10, 40};
  cr_expect_arr_eq(gpu_image_read(binding.image)->bytes, wanted, sizeof wanted);
  gpu_release_all();
}
