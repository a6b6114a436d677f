// The names of the API's values, and other facts that need no object.

#include "syntax/features.h"
#include "transform/chain.h"
#include "transform/vertex_formats.h"

#define TEXT_OF(number) #number
#define VERSION_TEXT(major, minor, patch) TEXT_OF(major) "." TEXT_OF(minor) "." TEXT_OF(patch)

umber_string umber_version(void) {
  return umber_str(VERSION_TEXT(UMBER_VERSION_MAJOR, UMBER_VERSION_MINOR, UMBER_VERSION_PATCH));
}

umber_string umber_status_text(umber_status status) {
  static const char *const texts[] = {
      [UMBER_OK] = "success",
      [UMBER_REJECTED] = "the input is rejected",
      [UMBER_OUT_OF_MEMORY] = "out of memory",
      [UMBER_INVALID_ARGUMENT] = "an argument is invalid",
  };
  return umber_str((uint32_t)status < COUNT_OF(texts) ? texts[status] : "an unknown status");
}

uint64_t umber_limit_default(umber_limit_kind kind) {
  Context context;
  context_init(&context, NULL);
  return (uint32_t)kind < LIMIT_KIND_COUNT ? context.limits[kind] : 0;
}

umber_string umber_feature_name(umber_features feature) { return word_text(feature_word(feature)); }

umber_string umber_vertex_format_name(umber_vertex_format format) {
  return umber_str((uint32_t)format < VERTEX_FORMAT_END ? vertex_format(format)->name : "");
}

const umber_transform_info *umber_transform_at(size_t index) { return chain_transform(index); }

umber_string umber_vulkan_feature_name(umber_vulkan_features feature) {
  // By bit number.
  static const char *const names[] = {
      "shaderDemoteToHelperInvocation",
      "robustBufferAccess",
      "robustImageAccess",
      "uniformBufferStandardLayout",
      "shaderZeroInitializeWorkgroupMemory",
      "storageInputOutput16",
      "shaderIntegerDotProduct",
      "shaderFloat16",
      "storageBuffer16BitAccess",
      "uniformAndStorageBuffer16BitAccess",
      "storagePushConstant16",
      "shaderClipDistance",
      "dualSrcBlend",
      "sampleRateShading",
      "geometryShader",
      "imageCubeArray",
      "fragmentStoresAndAtomics",
      "shaderStorageImageExtendedFormats",
      "shaderStorageImageReadWithoutFormat",
      "shaderStorageImageWriteWithoutFormat",
      "shaderResourceResidency",
      "shaderSampledImageArrayDynamicIndexing",
      "shaderStorageImageArrayDynamicIndexing",
      "shaderUniformTexelBufferArrayDynamicIndexing",
      "shaderStorageTexelBufferArrayDynamicIndexing",
      "shaderSampledImageArrayNonUniformIndexing",
      "shaderStorageImageArrayNonUniformIndexing",
      "shaderUniformTexelBufferArrayNonUniformIndexing",
      "shaderStorageTexelBufferArrayNonUniformIndexing",
      "runtimeDescriptorArray",
      "shaderSubgroupExtendedTypes",
      "subgroupSizeControl",
      "VK_SUBGROUP_FEATURE_BASIC_BIT",
      "VK_SUBGROUP_FEATURE_VOTE_BIT",
      "VK_SUBGROUP_FEATURE_ARITHMETIC_BIT",
      "VK_SUBGROUP_FEATURE_BALLOT_BIT",
      "VK_SUBGROUP_FEATURE_SHUFFLE_BIT",
      "VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT",
      "VK_SUBGROUP_FEATURE_QUAD_BIT",
      "shaderInt64",
      "shaderBufferInt64Atomics",
      "robustBufferAccess2",
      "shaderMaximalReconvergence",
      "shaderSubgroupUniformControlFlow",
      "vulkanMemoryModel",
  };
  _Static_assert(UINT64_C(1) << (COUNT_OF(names) - 1) == UMBER_VK_VULKAN_MEMORY_MODEL,
                 "a name for each");
  for (uint32_t bit = 0; bit < COUNT_OF(names); bit++)
    if (feature == UINT64_C(1) << bit) return umber_str(names[bit]);
  return umber_str("");
}
