// Reflection finds the Vulkan features without the SPIR-V writer. This holds the two routes
// together.

#include <criterion/criterion.h>
#include <inttypes.h>

#include "cli/memory.h"
#include "support/compile.h"
#include "umber/reflection.h"

#define COMPUTE "@compute @workgroup_size(64) fn main(@builtin(local_invocation_index) i: u32) "
#define FRAGMENT "@fragment fn main(@location(0) @interpolate(flat) i: u32) -> @location(0) vec4f "
#define AT(binding) "@group(0) @binding(" #binding ") "
#define OUT(type) AT(0) "var<storage, read_write> o: " type ";"
#define SUBGROUP(call) "enable subgroups;" OUT("u32") COMPUTE "{ o = " call "; }"
#define ARRAY_OF(type) AT(0) "var a: binding_array<" type ", 4>;" AT(1) "var<uniform> u: u32;"

static const char *const shaders[] = {
    COMPUTE "{}",
    "enable f16;" OUT("f32") COMPUTE "{ o = f32(1.5h); }",
    "enable f16;" OUT("f32") COMPUTE "{ o = f32(f16(i)); }",
    "enable f16;" OUT("f16") AT(1) "var<uniform> u: vec2h;" COMPUTE "{ o = u.x; }",
    "enable f16; @fragment fn main(@location(0) a: f16) -> @location(0) f16 { return a; }",
    OUT("f32") AT(1) "var<uniform> u: mat2x2f;" COMPUTE "{ o = u[1].x; }",
    OUT("f32") AT(1) "var<uniform> u: mat4x4f;" COMPUTE "{ o = u[1].x; }",
    OUT("array<u32>") COMPUTE "{ o[i] = dot4U8Packed(i, i); }",
    OUT("u32") "var<workgroup> w: u32;" COMPUTE "{ o = w; }",
    OUT("u32") "fn f() { o = 1; discard; }" FRAGMENT "{ f(); return vec4f(); }",
    SUBGROUP("subgroupAdd(i)"),
    SUBGROUP("u32(subgroupElect())"),
    SUBGROUP("u32(subgroupAny(i > 0))"),
    SUBGROUP("subgroupBroadcastFirst(i)"),
    SUBGROUP("subgroupShuffle(i, i)"),
    SUBGROUP("subgroupShuffleUp(i, 1)"),
    SUBGROUP("quadSwapX(i)"),
    "enable f16;" SUBGROUP("u32(subgroupMax(f16(i)))"),
    "enable subgroups, subgroup_size_control;"
    "@compute @workgroup_size(8) @subgroup_size(8) fn main(@builtin(subgroup_size) s: u32) {}",
    AT(0) "var t: texture_storage_2d<rg32float, write>;" COMPUTE
          "{ textureStore(t, vec2(i), vec4f()); }",
    AT(0) "var t: texture_cube_array<f32>;" FRAGMENT "{ return vec4f(f32(textureNumLayers(t))); }",
    "enable umber_sparse_residency;" AT(0) "var t: texture_2d<f32>;" FRAGMENT
                                           "{ return textureLoadSparse(t, vec2(i), 0).texel; }",
    ARRAY_OF("texture_2d<f32>") FRAGMENT "{ return textureLoad(a[1], vec2(i), 0); }",
    ARRAY_OF("texture_2d<f32>") FRAGMENT "{ return textureLoad(a[u], vec2(i), 0); }",
    ARRAY_OF("texture_2d<f32>") FRAGMENT "{ return textureLoad(a[i], vec2(i), 0); }",
    ARRAY_OF("texture_2d<f32>") "fn f(t: texture_2d<f32>) -> vec4f { return textureLoad(t, vec2(), "
                                "0); }" FRAGMENT "{ return f(a[1]); }",
    "enable clip_distances; struct V { @builtin(position) p: vec4f, @builtin(clip_distances) c: "
    "array<f32, 1> } @vertex fn main() -> V { return V(); }",
    "enable dual_source_blending; struct F { @location(0) @blend_src(0) a: vec4f, @location(0) "
    "@blend_src(1) b: vec4f } @fragment fn main() -> F { return F(); }",
    "enable primitive_index; @fragment fn main(@builtin(primitive_index) p: u32) {}",
    "@fragment fn main(@builtin(sample_index) s: u32) {}",
    "@fragment fn main(@location(0) @interpolate(linear, sample) s: f32) {}",
};

static umber_vulkan_features features_of(const char *shader, umber_pipeline_desc desc) {
  desc.reflect = true;
  TestResult result = test_compile(shader, desc);
  cr_assert_eq(result.status, UMBER_OK, "%s\n%s", shader, result.diagnostics);
  return umber_pipeline_reflection(result.pipeline)->entry_points[0]->vulkan_features;
}

static void compare_routes(const char *shader, umber_pipeline_desc desc,
                           umber_vulkan_features may_be_extra) {
  umber_vulkan_features written = features_of(shader, desc);
  desc.output = UMBER_OUTPUT_NONE;
  umber_vulkan_features reflected = features_of(shader, desc);
  cr_expect(!(written & ~reflected) && !(reflected & ~written & ~may_be_extra),
            "%s\nthe writer gives %" PRIx64 ", and reflection %" PRIx64, shader, written,
            reflected);
}

Test(vulkan_features, both_routes_agree_on_a_plain_device) {
  for (size_t i = 0; i < COUNT_OF(shaders); i++)
    compare_routes(shaders[i], (umber_pipeline_desc){0}, 0);
}

// Lowering may find that it has no use for a feature that is on offer.
Test(vulkan_features, reflection_misses_nothing_that_the_writer_takes_from_the_device) {
  umber_vulkan_features offered =
      UMBER_VK_SHADER_DEMOTE_TO_HELPER_INVOCATION | UMBER_VK_ROBUST_BUFFER_ACCESS_2 |
      UMBER_VK_ROBUST_IMAGE_ACCESS | UMBER_VK_UNIFORM_BUFFER_STANDARD_LAYOUT |
      UMBER_VK_SHADER_ZERO_INITIALIZE_WORKGROUP_MEMORY | UMBER_VK_STORAGE_INPUT_OUTPUT_16 |
      UMBER_VK_SHADER_INTEGER_DOT_PRODUCT | UMBER_VK_SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW |
      UMBER_VK_VULKAN_MEMORY_MODEL;
  for (size_t i = 0; i < COUNT_OF(shaders); i++)
    compare_routes(shaders[i], (umber_pipeline_desc){.device = offered}, offered);
}

Test(vulkan_features, both_routes_agree_on_a_formatless_image) {
  compare_routes(
      AT(0) "var t: texture_storage_2d<r32float, read_write>;" COMPUTE
            "{ textureStore(t, vec2(i), textureLoad(t, vec2(0))); }",
      test_pipeline_json("{\"bindings\": {\"marks\": [{\"at\": {}, \"formatless\": true}]}}"), 0);
}
