// The mesh sample draws the README's picture, with the validation layers silent. So does its scene
// in OpenGL ES.

#include <criterion/criterion.h>
#include <png.h>
#include <stdlib.h>

#include "../../samples/mesh/scene.h"
#include "gpu/harness/gpu.h"
#include "support/files.h"
#include "support/shell.h"

typedef struct {
  const uint8_t *pixels; // RGBA.
  uint32_t width, height;
} Picture;

static Picture read_png(const char *path) {
  png_image image = {.version = PNG_IMAGE_VERSION};
  cr_assert(png_image_begin_read_from_file(&image, path), "%s: %s", path, image.message);
  image.format = PNG_FORMAT_RGBA;
  uint8_t *pixels = test_keep(calloc(1, PNG_IMAGE_SIZE(image)));
  cr_assert(png_image_finish_read(&image, NULL, pixels, 0, NULL));
  return (Picture){pixels, image.width, image.height};
}

static Picture readme_picture(void) { return read_png(UMBER_SOURCE_DIR "/docs/images/mesh.png"); }

static void expect_same_picture(Picture drawn, Picture wanted) {
  cr_assert(drawn.width == wanted.width && drawn.height == wanted.height);
  size_t pixel_count = (size_t)drawn.width * drawn.height, different = 0;
  for (size_t i = 0; i < 4 * pixel_count; i++)
    different += abs(drawn.pixels[i] - wanted.pixels[i]) > 4;
  cr_expect_lt(different, 3 * pixel_count / 1000); // Drivers may differ at the edges.
}

Test(samples, mesh) {
  ShellResult result =
      test_shell("ASAN_OPTIONS=detect_leaks=0 VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation"
                 " sample_mesh \"$ROOT/samples/shaders/lit.wgsl\" out.png");
  cr_assert_eq(result.status, 0, "%s", result.errors);
  cr_expect_str_empty(result.out, "%s", result.out);
  expect_same_picture(read_png(test_format("%s/out.png", test_folder())), readme_picture());
}

static GpuResources scene_resources(const umber_pipeline *vertex) {
  const umber_entry_point *entry = umber_pipeline_reflection(vertex)->entry_points[0];
  GpuBinding *bindings = gpu_alloc(entry->binding_count * sizeof *bindings);
  for (size_t i = 0; i < entry->binding_count; i++) {
    const umber_binding *binding = entry->bindings[i];
    Contents contents = contents_for(binding);
    bindings[i] = (GpuBinding){binding->point.group, binding->point.binding,
                               .buffer = gpu_buffer(contents.bytes, contents.size)};
  }
  return (GpuResources){bindings, entry->binding_count};
}

Test(samples, mesh_in_opengl_es) {
  gpu_use_api(GPU_OPENGL_ES);
  const char *wgsl = test_read_file("samples/shaders/lit.wgsl").data;
  umber_pipeline_desc place = {
      .entry_point = umber_str("place"),
      .vertex_pulling = &(umber_vertex_pulling){.group = 1, .buffers = layouts, .buffer_count = 2},
      .texel_buffers = &(umber_texel_buffers){UMBER_TEXEL_BUFFER_MODE_STORAGE_BUFFER},
      .reflect = true};
  GpuDraw draw = {.count = VERTICES, .instances = RINGS};
  draw.vertex = gpu_compile(wgsl, place);
  draw.fragment = gpu_compile(wgsl, (umber_pipeline_desc){.entry_point = umber_str("shade")});
  draw.resources = scene_resources(draw.vertex);

  Picture wanted = readme_picture();
  GpuImageDesc image = {GPU_TARGET, .width = wanted.width, .height = wanted.height};
  image.format = "rgba8unorm";
  image.clear = (double[]){0.12, 0.11, 0.1, 1};
  draw.targets[0] = gpu_image(&image);
  image.format = "depth16unorm";
  image.clear = (double[4]){1};
  draw.depth = gpu_image(&image);
  draw.depth_compare = &(VkCompareOp){VK_COMPARE_OP_LESS};
  gpu_draw(&draw);

  Picture drawn = {gpu_image_read(draw.targets[0])->bytes, wanted.width, wanted.height};
  expect_same_picture(drawn, wanted);
  gpu_release_all();
}
