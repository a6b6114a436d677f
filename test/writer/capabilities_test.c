// The SPIR-V declares a capability or an extension only if the validator would miss it.

#include <criterion/criterion.h>
#include <spirv/unified1/spirv.h>
#include <stdlib.h>

#include "base/texel_formats.h"
#include "support/compile.h"

// Vulkan asks for these in prose, and SPIRV-Tools does not check all of that.
static bool is_unchecked(uint32_t capability) {
  return capability == SpvCapabilitySampledImageArrayDynamicIndexing ||
         capability == SpvCapabilitySampledCubeArray ||
         capability == SpvCapabilityDotProductInput4x8BitPacked;
}

static void expect_all_needed(const char *source, umber_pipeline_desc desc, size_t least) {
  TestResult result = test_compile(source, desc);
  cr_assert_eq(result.status, UMBER_OK, "%s", result.diagnostics);
  umber_spirv spirv = result.spirv;
  uint32_t *rest = test_keep(malloc(spirv.word_count * sizeof *rest));
  size_t removed = 0;
  for (size_t at = 5, count; (spirv.words[at] & SpvOpCodeMask) != SpvOpMemoryModel; at += count) {
    uint32_t op = spirv.words[at] & SpvOpCodeMask;
    count = spirv.words[at] >> SpvWordCountShift;
    if (op != SpvOpExtension &&
        (op != SpvOpCapability || spirv.words[at + 1] == SpvCapabilityShader ||
         is_unchecked(spirv.words[at + 1])))
      continue;
    memcpy(rest, spirv.words, at * sizeof *rest);
    memcpy(rest + at, spirv.words + at + count, (spirv.word_count - at - count) * sizeof *rest);
    cr_expect_not_null(
        test_spirv_complaint((umber_spirv){rest, spirv.word_count - count}, desc.device),
        "%u is not needed by %s", spirv.words[at + 1], source);
    removed++;
  }
  cr_expect_eq(removed, least, "%zu are declared by %s", removed, source);
}

Test(capabilities, each_is_needed) {
  static const struct {
    const char *declarations, *body;
    size_t count;
    umber_vulkan_features device;
  } cases[] = {
      {"", "var kept = dpdx(x) + f32(dot4U8Packed(n, n)); kept = kept; discard;", 0},
      {"", "var kept = dpdxFine(x); kept = kept;", 1},
      {"", "discard;", 2, UMBER_VK_SHADER_DEMOTE_TO_HELPER_INVOCATION},
      {"", "var kept = dot4U8Packed(n, n); kept = kept;", 2, UMBER_VK_SHADER_INTEGER_DOT_PRODUCT},
      {"", "var kept = f16(x); kept = kept;", 1},
      {"", "var kept = subgroupElect(); kept = kept;", 1},
      {"",
       "var kept = subgroupAdd(x) + quadSwapX(x) + subgroupShuffleUp(x, 1) + f32(subgroupAll(x > "
       "0)); kept = kept;",
       4},
      {"var t: texture_1d<f32>;", "var kept = textureDimensions(t); kept = kept;", 2},
      {"var t: texture_storage_1d<r32float, write>;", "textureStore(t, 0, vec4(x));", 2},
      {"var t: texture_cube_array<f32>;", "var kept = textureNumLayers(t); kept = kept;", 1},
      {"var t: texel_buffer<r32float, read>;", "var kept = textureLoad(t, n); kept = kept;", 2},
      {"var t: texel_buffer<r8uint, read_write>;", "var kept = textureLoad(t, n); kept = kept;", 3},
      {"var t: texture_2d<f32>;", "var kept = textureLoadSparse(t, vec2(n), 0); kept = kept;", 2},
      {"var t: binding_array<texture_2d<f32>>;", "var kept = textureDimensions(t[n]); kept = kept;",
       4},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++)
    expect_all_needed(
        test_format(
            "enable f16, subgroups, umber_sparse_residency, umber_unsized_binding_array; %s %s"
            "@fragment fn main(@location(0) x: f32) { let n = u32(x); %s }",
            *cases[i].declarations ? "@group(0) @binding(0)" : "", cases[i].declarations,
            cases[i].body),
        (umber_pipeline_desc){.device = cases[i].device}, cases[i].count);
}

Test(capabilities, only_extended_formats_ask_for_them) {
  for (Word format = FIRST_TEXEL_FORMAT; format <= LAST_ENUMERANT; format++)
    expect_all_needed(test_format("@group(0) @binding(0) var t: texture_storage_2d<%s, read>; "
                                  "@fragment fn main() { _ = t; }",
                                  word_text(format).data),
                      (umber_pipeline_desc){0},
                      (texel_format(format)->flags & FORMAT_EXTENDED) != 0);
}

Test(capabilities, the_result_lists_the_features) {
  TestResult result =
      test_compile("enable f16; @group(0) @binding(0) var<storage, read_write> h: f16; @fragment "
                   "fn main() { h = 1; }",
                   (umber_pipeline_desc){.device = UMBER_VK_SHADER_INTEGER_DOT_PRODUCT});
  cr_expect_eq(umber_pipeline_vulkan_features(result.pipeline),
               UMBER_VK_SHADER_FLOAT_16 | UMBER_VK_STORAGE_BUFFER_16_BIT_ACCESS |
                   UMBER_VK_FRAGMENT_STORES_AND_ATOMICS);
}
