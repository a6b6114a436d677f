// The mesh sample draws the README's picture, with the validation layers silent.

#include <criterion/criterion.h>
#include <png.h>
#include <stdlib.h>

#include "support/files.h"
#include "support/shell.h"

static const uint8_t *read_png(const char *path, size_t *size) {
  png_image image = {.version = PNG_IMAGE_VERSION};
  cr_assert(png_image_begin_read_from_file(&image, path), "%s: %s", path, image.message);
  image.format = PNG_FORMAT_RGB;
  *size = PNG_IMAGE_SIZE(image);
  uint8_t *pixels = test_keep(calloc(1, *size));
  cr_assert(png_image_finish_read(&image, NULL, pixels, 0, NULL));
  return pixels;
}

Test(samples, mesh) {
  ShellResult result =
      test_shell("ASAN_OPTIONS=detect_leaks=0 VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation"
                 " sample_mesh \"$ROOT/samples/shaders/lit.wgsl\" out.png");
  cr_assert_eq(result.status, 0, "%s", result.errors);
  cr_expect_str_empty(result.out, "%s", result.out);

  size_t size, wanted_size, different = 0;
  const uint8_t *drawn = read_png(test_format("%s/out.png", test_folder()), &size);
  const uint8_t *wanted = read_png(UMBER_SOURCE_DIR "/docs/images/mesh.png", &wanted_size);
  cr_assert_eq(size, wanted_size);
  for (size_t i = 0; i < size; i++) different += abs(drawn[i] - wanted[i]) > 4;
  cr_expect_lt(different, size / 1000); // Drivers may differ at the edges.
}
