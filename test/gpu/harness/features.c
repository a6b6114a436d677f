// Finds what the device offers, and creates it with all of that.

#include "gl/gl.h"
#include "internal.h"

// Debian 12's headers are older than this extension.
#ifndef VK_KHR_shader_maximal_reconvergence
#define VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_MAXIMAL_RECONVERGENCE_FEATURES_KHR                \
  ((VkStructureType)1000434000)
typedef struct {
  VkStructureType sType;
  void *pNext;
  VkBool32 shaderMaximalReconvergence;
} VkPhysicalDeviceShaderMaximalReconvergenceFeaturesKHR;
#endif

typedef struct {
  VkPhysicalDeviceFeatures2 v10;
  VkPhysicalDeviceVulkan11Features v11;
  VkPhysicalDeviceVulkan12Features v12;
  VkPhysicalDeviceVulkan13Features v13;
  VkPhysicalDeviceRobustness2FeaturesEXT robustness;
  VkPhysicalDeviceShaderMaximalReconvergenceFeaturesKHR reconvergence;
  VkPhysicalDeviceShaderSubgroupUniformControlFlowFeaturesKHR control_flow;
  const char *extensions[3];
  uint32_t extension_count;
} Features;

static bool has_extension(VkPhysicalDevice physical, const char *name) {
  uint32_t count;
  GPU_CHECK(vkEnumerateDeviceExtensionProperties(physical, NULL, &count, NULL));
  VkExtensionProperties *extensions = gpu_alloc(count * sizeof *extensions);
  GPU_CHECK(vkEnumerateDeviceExtensionProperties(physical, NULL, &count, extensions));
  for (uint32_t i = 0; i < count; i++) {
    if (strcmp(extensions[i].extensionName, name) == 0) return true;
  }
  return false;
}

// Puts an extension's struct of features in the chain, if the device has the extension.
static void add_extension(VkPhysicalDevice physical, Features *all, const char *name,
                          void *features, VkStructureType type) {
  if (!has_extension(physical, name)) return;
  VkBaseOutStructure link = {type, all->v10.pNext};
  memcpy(features, &link, sizeof link);
  all->v10.pNext = features;
  all->extensions[all->extension_count++] = name;
}

static void query_features(VkPhysicalDevice physical, Features *all) {
  *all = (Features){
      .v10 = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, .pNext = &all->v11},
      .v11 = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES, .pNext = &all->v12},
      .v12 = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, .pNext = &all->v13},
      .v13 = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES},
  };
  add_extension(physical, all, "VK_EXT_robustness2", &all->robustness,
                VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ROBUSTNESS_2_FEATURES_EXT);
  add_extension(physical, all, "VK_KHR_shader_maximal_reconvergence", &all->reconvergence,
                VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_MAXIMAL_RECONVERGENCE_FEATURES_KHR);
  add_extension(
      physical, all, "VK_KHR_shader_subgroup_uniform_control_flow", &all->control_flow,
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW_FEATURES_KHR);
  vkGetPhysicalDeviceFeatures2(physical, &all->v10);
  // umber relies on neither, so they could only hide a missing check.
  all->robustness.robustImageAccess2 = all->robustness.nullDescriptor = VK_FALSE;
}

static VkSubgroupFeatureFlags subgroup_operations(VkPhysicalDevice physical) {
  VkPhysicalDeviceSubgroupProperties subgroups = {
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES};
  VkPhysicalDeviceProperties2 properties = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2,
                                            .pNext = &subgroups};
  vkGetPhysicalDeviceProperties2(physical, &properties);
  // Debian 12's lavapipe, which gives its version as 1, aborts on a broadcast of floats.
  bool is_old_lavapipe = properties.properties.vendorID == VK_VENDOR_ID_MESA &&
                         properties.properties.driverVersion == 1;
  return subgroups.supportedOperations & ~(is_old_lavapipe ? VK_SUBGROUP_FEATURE_BALLOT_BIT : 0);
}

static umber_vulkan_features offered_features(const Features *all, VkSubgroupFeatureFlags ops) {
  const VkPhysicalDeviceFeatures *v10 = &all->v10.features;
  const VkPhysicalDeviceVulkan11Features *v11 = &all->v11;
  const VkPhysicalDeviceVulkan12Features *v12 = &all->v12;
  const VkPhysicalDeviceVulkan13Features *v13 = &all->v13;
  const struct {
    umber_vulkan_features feature;
    uint32_t is_offered;
  } rows[] = {
      {UMBER_VK_SHADER_DEMOTE_TO_HELPER_INVOCATION, v13->shaderDemoteToHelperInvocation},
      {UMBER_VK_ROBUST_BUFFER_ACCESS, v10->robustBufferAccess},
      {UMBER_VK_ROBUST_IMAGE_ACCESS, v13->robustImageAccess},
      {UMBER_VK_UNIFORM_BUFFER_STANDARD_LAYOUT, v12->uniformBufferStandardLayout},
      {UMBER_VK_SHADER_ZERO_INITIALIZE_WORKGROUP_MEMORY, v13->shaderZeroInitializeWorkgroupMemory},
      {UMBER_VK_STORAGE_INPUT_OUTPUT_16, v11->storageInputOutput16},
      {UMBER_VK_SHADER_INTEGER_DOT_PRODUCT, v13->shaderIntegerDotProduct},
      {UMBER_VK_SHADER_FLOAT_16, v12->shaderFloat16},
      {UMBER_VK_STORAGE_BUFFER_16_BIT_ACCESS, v11->storageBuffer16BitAccess},
      {UMBER_VK_UNIFORM_AND_STORAGE_BUFFER_16_BIT_ACCESS, v11->uniformAndStorageBuffer16BitAccess},
      {UMBER_VK_STORAGE_PUSH_CONSTANT_16, v11->storagePushConstant16},
      {UMBER_VK_SHADER_CLIP_DISTANCE, v10->shaderClipDistance},
      {UMBER_VK_DUAL_SRC_BLEND, v10->dualSrcBlend},
      {UMBER_VK_SAMPLE_RATE_SHADING, v10->sampleRateShading},
      {UMBER_VK_GEOMETRY_SHADER, v10->geometryShader},
      {UMBER_VK_IMAGE_CUBE_ARRAY, v10->imageCubeArray},
      {UMBER_VK_FRAGMENT_STORES_AND_ATOMICS, v10->fragmentStoresAndAtomics},
      {UMBER_VK_SHADER_STORAGE_IMAGE_EXTENDED_FORMATS, v10->shaderStorageImageExtendedFormats},
      {UMBER_VK_SHADER_STORAGE_IMAGE_READ_WITHOUT_FORMAT, v10->shaderStorageImageReadWithoutFormat},
      {UMBER_VK_SHADER_STORAGE_IMAGE_WRITE_WITHOUT_FORMAT,
       v10->shaderStorageImageWriteWithoutFormat},
      {UMBER_VK_SHADER_RESOURCE_RESIDENCY, v10->shaderResourceResidency},
      {UMBER_VK_SHADER_SAMPLED_IMAGE_ARRAY_DYNAMIC_INDEXING,
       v10->shaderSampledImageArrayDynamicIndexing},
      {UMBER_VK_SHADER_STORAGE_IMAGE_ARRAY_DYNAMIC_INDEXING,
       v10->shaderStorageImageArrayDynamicIndexing},
      {UMBER_VK_SHADER_UNIFORM_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING,
       v12->shaderUniformTexelBufferArrayDynamicIndexing},
      {UMBER_VK_SHADER_STORAGE_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING,
       v12->shaderStorageTexelBufferArrayDynamicIndexing},
      {UMBER_VK_SHADER_SAMPLED_IMAGE_ARRAY_NON_UNIFORM_INDEXING,
       v12->shaderSampledImageArrayNonUniformIndexing},
      {UMBER_VK_SHADER_STORAGE_IMAGE_ARRAY_NON_UNIFORM_INDEXING,
       v12->shaderStorageImageArrayNonUniformIndexing},
      {UMBER_VK_SHADER_UNIFORM_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING,
       v12->shaderUniformTexelBufferArrayNonUniformIndexing},
      {UMBER_VK_SHADER_STORAGE_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING,
       v12->shaderStorageTexelBufferArrayNonUniformIndexing},
      {UMBER_VK_RUNTIME_DESCRIPTOR_ARRAY, v12->runtimeDescriptorArray},
      {UMBER_VK_SHADER_SUBGROUP_EXTENDED_TYPES, v12->shaderSubgroupExtendedTypes},
      {UMBER_VK_SUBGROUP_SIZE_CONTROL, v13->subgroupSizeControl},
      {UMBER_VK_SUBGROUP_BASIC, ops & VK_SUBGROUP_FEATURE_BASIC_BIT},
      {UMBER_VK_SUBGROUP_VOTE, ops & VK_SUBGROUP_FEATURE_VOTE_BIT},
      {UMBER_VK_SUBGROUP_ARITHMETIC, ops & VK_SUBGROUP_FEATURE_ARITHMETIC_BIT},
      {UMBER_VK_SUBGROUP_BALLOT, ops & VK_SUBGROUP_FEATURE_BALLOT_BIT},
      {UMBER_VK_SUBGROUP_SHUFFLE, ops & VK_SUBGROUP_FEATURE_SHUFFLE_BIT},
      {UMBER_VK_SUBGROUP_SHUFFLE_RELATIVE, ops & VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT},
      {UMBER_VK_SUBGROUP_QUAD, ops & VK_SUBGROUP_FEATURE_QUAD_BIT},
      {UMBER_VK_SHADER_INT_64, v10->shaderInt64},
      {UMBER_VK_SHADER_BUFFER_INT_64_ATOMICS, v12->shaderBufferInt64Atomics},
      {UMBER_VK_ROBUST_BUFFER_ACCESS_2, all->robustness.robustBufferAccess2},
      {UMBER_VK_SHADER_MAXIMAL_RECONVERGENCE, all->reconvergence.shaderMaximalReconvergence},
      {UMBER_VK_SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW,
       all->control_flow.shaderSubgroupUniformControlFlow},
      {UMBER_VK_VULKAN_MEMORY_MODEL, v12->vulkanMemoryModel},
  };
  umber_vulkan_features offered = 0;
  for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
    if (rows[i].is_offered) offered |= rows[i].feature;
  }
  return offered;
}

void gpu_create_device(Gpu *state) {
  Features features;
  query_features(state->physical, &features);
  state->features = features.v10.features;
  state->offered = offered_features(&features, subgroup_operations(state->physical));

  VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                   .queueCount = 1,
                                   .pQueuePriorities = &(float){1}};
  VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                             .pNext = &features.v10,
                             .queueCreateInfoCount = 1,
                             .pQueueCreateInfos = &queue,
                             .enabledExtensionCount = features.extension_count,
                             .ppEnabledExtensionNames = features.extensions};
  GPU_CHECK(vkCreateDevice(state->physical, &info, NULL, &state->device));
}

umber_vulkan_features gpu_features(void) { return gpu()->offered; }

void gpu_require(umber_vulkan_features features) {
  if (gpu_runs_gl()) return;
  umber_vulkan_features missing = features & ~gpu()->offered;
  if (missing) gpu_skip(umber_vulkan_feature_name(missing & -missing).data);
}
