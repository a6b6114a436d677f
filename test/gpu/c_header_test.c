// Fills the structs of a generated header, and has the shader read the same fields.

#include <criterion/criterion.h>

#include "c_header.wgsl.h"
#include "gpu/harness/gpu.h"
#include "support/files.h"

Test(c_header, the_shader_reads_what_the_host_wrote) {
  c_header_Scene scene = {.this_ = 5, .turn[2][1] = 6, .linux_ = 7};
  scene.double_[1] =
      (c_header_Light){.int_ = 1, .position[2] = 2, .grC3B6C39Fe[1] = 3, .NULL__ = 4};
  GpuBuffer *results =
      gpu_buffer(NULL, sizeof(c_header_Results) + 2 * C_HEADER_RESULTS_VALUES_STRIDE);
  GpuBinding bindings[] = {
      {C_HEADER_SCENE_GROUP, C_HEADER_SCENE_BINDING, 0, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
       gpu_buffer(&scene, sizeof scene)},
      {C_HEADER_RESULTS_GROUP, C_HEADER_RESULTS_BINDING, 0, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
       results},
  };
  const umber_pipeline *shader =
      gpu_compile(test_read_file("test/gpu/c_header.wgsl").data, (umber_pipeline_desc){0});
  cr_assert_arr_eq(umber_pipeline_spirv(shader).words, c_header_spirv, sizeof c_header_spirv);
  gpu_dispatch(&(GpuDispatch){shader, {bindings, 2}});

  static const float wanted[] = {1, 2, 3, 4, 5, 6, 7, 0};
  cr_expect_arr_eq((char *)results->bytes + C_HEADER_RESULTS_VALUES_OFFSET, wanted, sizeof wanted);
  gpu_release_all();
}
