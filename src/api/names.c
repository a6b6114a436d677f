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

static const struct {
  umber_vulkan_features feature;
  const char *name;
} vulkan_features[] = {
    {UMBER_VK_SHADER_DEMOTE_TO_HELPER_INVOCATION, "shaderDemoteToHelperInvocation"},
    {UMBER_VK_ROBUST_BUFFER_ACCESS, "robustBufferAccess"},
    {UMBER_VK_ROBUST_IMAGE_ACCESS, "robustImageAccess"},
    {UMBER_VK_UNIFORM_BUFFER_STANDARD_LAYOUT, "uniformBufferStandardLayout"},
    {UMBER_VK_SHADER_ZERO_INITIALIZE_WORKGROUP_MEMORY, "shaderZeroInitializeWorkgroupMemory"},
    {UMBER_VK_STORAGE_INPUT_OUTPUT_16, "storageInputOutput16"},
    {UMBER_VK_SHADER_INTEGER_DOT_PRODUCT, "shaderIntegerDotProduct"},
    {UMBER_VK_SHADER_FLOAT_16, "shaderFloat16"},
    {UMBER_VK_STORAGE_BUFFER_16_BIT_ACCESS, "storageBuffer16BitAccess"},
    {UMBER_VK_UNIFORM_AND_STORAGE_BUFFER_16_BIT_ACCESS, "uniformAndStorageBuffer16BitAccess"},
    {UMBER_VK_STORAGE_PUSH_CONSTANT_16, "storagePushConstant16"},
    {UMBER_VK_SHADER_CLIP_DISTANCE, "shaderClipDistance"},
    {UMBER_VK_DUAL_SRC_BLEND, "dualSrcBlend"},
    {UMBER_VK_SAMPLE_RATE_SHADING, "sampleRateShading"},
    {UMBER_VK_GEOMETRY_SHADER, "geometryShader"},
    {UMBER_VK_IMAGE_CUBE_ARRAY, "imageCubeArray"},
    {UMBER_VK_FRAGMENT_STORES_AND_ATOMICS, "fragmentStoresAndAtomics"},
    {UMBER_VK_SHADER_STORAGE_IMAGE_EXTENDED_FORMATS, "shaderStorageImageExtendedFormats"},
    {UMBER_VK_SHADER_STORAGE_IMAGE_READ_WITHOUT_FORMAT, "shaderStorageImageReadWithoutFormat"},
    {UMBER_VK_SHADER_STORAGE_IMAGE_WRITE_WITHOUT_FORMAT, "shaderStorageImageWriteWithoutFormat"},
    {UMBER_VK_SHADER_RESOURCE_RESIDENCY, "shaderResourceResidency"},
    {UMBER_VK_SHADER_SAMPLED_IMAGE_ARRAY_DYNAMIC_INDEXING,
     "shaderSampledImageArrayDynamicIndexing"},
    {UMBER_VK_SHADER_STORAGE_IMAGE_ARRAY_DYNAMIC_INDEXING,
     "shaderStorageImageArrayDynamicIndexing"},
    {UMBER_VK_SHADER_UNIFORM_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING,
     "shaderUniformTexelBufferArrayDynamicIndexing"},
    {UMBER_VK_SHADER_STORAGE_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING,
     "shaderStorageTexelBufferArrayDynamicIndexing"},
    {UMBER_VK_SHADER_SAMPLED_IMAGE_ARRAY_NON_UNIFORM_INDEXING,
     "shaderSampledImageArrayNonUniformIndexing"},
    {UMBER_VK_SHADER_STORAGE_IMAGE_ARRAY_NON_UNIFORM_INDEXING,
     "shaderStorageImageArrayNonUniformIndexing"},
    {UMBER_VK_SHADER_UNIFORM_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING,
     "shaderUniformTexelBufferArrayNonUniformIndexing"},
    {UMBER_VK_SHADER_STORAGE_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING,
     "shaderStorageTexelBufferArrayNonUniformIndexing"},
    {UMBER_VK_RUNTIME_DESCRIPTOR_ARRAY, "runtimeDescriptorArray"},
    {UMBER_VK_SHADER_SUBGROUP_EXTENDED_TYPES, "shaderSubgroupExtendedTypes"},
    {UMBER_VK_SUBGROUP_SIZE_CONTROL, "subgroupSizeControl"},
    {UMBER_VK_SUBGROUP_BASIC, "VK_SUBGROUP_FEATURE_BASIC_BIT"},
    {UMBER_VK_SUBGROUP_VOTE, "VK_SUBGROUP_FEATURE_VOTE_BIT"},
    {UMBER_VK_SUBGROUP_ARITHMETIC, "VK_SUBGROUP_FEATURE_ARITHMETIC_BIT"},
    {UMBER_VK_SUBGROUP_BALLOT, "VK_SUBGROUP_FEATURE_BALLOT_BIT"},
    {UMBER_VK_SUBGROUP_SHUFFLE, "VK_SUBGROUP_FEATURE_SHUFFLE_BIT"},
    {UMBER_VK_SUBGROUP_SHUFFLE_RELATIVE, "VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT"},
    {UMBER_VK_SUBGROUP_QUAD, "VK_SUBGROUP_FEATURE_QUAD_BIT"},
    {UMBER_VK_SHADER_INT_64, "shaderInt64"},
    {UMBER_VK_SHADER_BUFFER_INT_64_ATOMICS, "shaderBufferInt64Atomics"},
    {UMBER_VK_ROBUST_BUFFER_ACCESS_2, "robustBufferAccess2"},
    {UMBER_VK_SHADER_MAXIMAL_RECONVERGENCE, "shaderMaximalReconvergence"},
    {UMBER_VK_SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW, "shaderSubgroupUniformControlFlow"},
    {UMBER_VK_VULKAN_MEMORY_MODEL, "vulkanMemoryModel"},
    {UMBER_VK_SHADER_NON_SEMANTIC_INFO, "shaderNonSemanticInfo"},
};

umber_string umber_vulkan_feature_name(umber_vulkan_features feature) {
  for (size_t i = 0; i < COUNT_OF(vulkan_features); i++)
    if (vulkan_features[i].feature == feature) return umber_str(vulkan_features[i].name);
  return umber_str("");
}
