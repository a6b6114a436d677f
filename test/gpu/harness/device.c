// Opens the device under the validation layers, and submits commands to it.

#include "internal.h"

#include <stdio.h>
#include <stdlib.h>

// --- Validation ----------------------------------------------------------------------------------

static char first_message[4096];

static VKAPI_ATTR VkBool32 VKAPI_CALL keep_message(VkDebugUtilsMessageSeverityFlagBitsEXT severity,
                                                   VkDebugUtilsMessageTypeFlagsEXT types,
                                                   const VkDebugUtilsMessengerCallbackDataEXT *data,
                                                   void *user) {
  (void)severity, (void)types, (void)user;
  if (!first_message[0]) (void)snprintf(first_message, sizeof first_message, "%s", data->pMessage);
  return VK_TRUE; // Keeps the invalid call from the driver, where it could crash.
}

void gpu_check(VkResult result, const char *call) {
  if (first_message[0]) {
    char message[sizeof first_message];
    memcpy(message, first_message, sizeof message);
    first_message[0] = '\0';
    gpu_fail("the validation layers object: %s", message);
  }
  if (result < 0) gpu_fail("%s gave %d", call, result);
}

static VkInstance create_instance(void) {
  VkInstanceCreateInfo info = {
      .sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
      .pApplicationInfo = &(VkApplicationInfo){.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                               .apiVersion = VK_API_VERSION_1_3},
      .enabledLayerCount = 1,
      .ppEnabledLayerNames = (const char *[]){"VK_LAYER_KHRONOS_validation"},
      .enabledExtensionCount = 1,
      .ppEnabledExtensionNames = (const char *[]){VK_EXT_DEBUG_UTILS_EXTENSION_NAME},
  };
  VkInstance instance;
  VkResult result = vkCreateInstance(&info, NULL, &instance);
  if (result == VK_ERROR_LAYER_NOT_PRESENT) gpu_fail("install the Vulkan validation layers");
  if (result == VK_ERROR_INCOMPATIBLE_DRIVER) gpu_fail("install a Vulkan driver, such as lavapipe");
  gpu_check(result, "vkCreateInstance");

  VkDebugUtilsMessengerCreateInfoEXT listener = {
      .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
      .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                         VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
      .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
      .pfnUserCallback = keep_message,
  };
  PFN_vkCreateDebugUtilsMessengerEXT create_messenger =
      (PFN_vkCreateDebugUtilsMessengerEXT)vkGetInstanceProcAddr(instance,
                                                                "vkCreateDebugUtilsMessengerEXT");
  VkDebugUtilsMessengerEXT messenger;
  GPU_CHECK(create_messenger(instance, &listener, NULL, &messenger));
  return instance;
}

// --- Features ------------------------------------------------------------------------------------

typedef struct {
  VkPhysicalDeviceFeatures2 v10;
  VkPhysicalDeviceVulkan11Features v11;
  VkPhysicalDeviceVulkan12Features v12;
  VkPhysicalDeviceVulkan13Features v13;
} Features;

static void query_features(VkPhysicalDevice physical, Features *all) {
  *all = (Features){
      .v10 = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, .pNext = &all->v11},
      .v11 = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES, .pNext = &all->v12},
      .v12 = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, .pNext = &all->v13},
      .v13 = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES},
  };
  vkGetPhysicalDeviceFeatures2(physical, &all->v10);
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
  };
  umber_vulkan_features offered = 0;
  for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
    if (rows[i].is_offered) offered |= rows[i].feature;
  }
  return offered;
}

void gpu_require(umber_vulkan_features features) {
  umber_vulkan_features missing = features & ~gpu()->offered;
  if (missing) gpu_skip(umber_vulkan_feature_name(missing & -missing).data);
}

// --- The device ----------------------------------------------------------------------------------

// Prefers a software device, whose results are the same on every machine.
static VkPhysicalDevice choose_device(VkInstance instance) {
  VkPhysicalDevice devices[16];
  uint32_t count = sizeof devices / sizeof(VkPhysicalDevice);
  GPU_CHECK(vkEnumeratePhysicalDevices(instance, &count, devices));
  VkPhysicalDevice chosen = VK_NULL_HANDLE;
  for (uint32_t i = 0; i < count; i++) {
    VkPhysicalDeviceProperties properties;
    vkGetPhysicalDeviceProperties(devices[i], &properties);
    if (properties.apiVersion < VK_API_VERSION_1_3) continue;
    if (!chosen || properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU) chosen = devices[i];
  }
  if (!chosen) gpu_fail("no device has Vulkan 1.3");
  return chosen;
}

static VkCommandBuffer create_command_buffer(VkDevice device) {
  VkCommandPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                  .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT};
  VkCommandBufferAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                      .commandBufferCount = 1};
  VkCommandBuffer commands;
  GPU_CHECK(vkCreateCommandPool(device, &pool, NULL, &info.commandPool));
  GPU_CHECK(vkAllocateCommandBuffers(device, &info, &commands));
  return commands;
}

const Gpu *gpu(void) {
  static Gpu state;
  if (state.commands) return &state;

  // With one thread, lavapipe gives each workgroup the memory that the last one left.
  setenv("LP_NUM_THREADS", "1", 0);
  state.physical = choose_device(create_instance());
  Features features;
  query_features(state.physical, &features);
  state.features = features.v10.features;
  state.offered = offered_features(&features, subgroup_operations(state.physical));

  VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                   .queueCount = 1,
                                   .pQueuePriorities = &(float){1}};
  VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                             .pNext = &features.v10,
                             .queueCreateInfoCount = 1,
                             .pQueueCreateInfos = &queue};
  GPU_CHECK(vkCreateDevice(state.physical, &info, NULL, &state.device));
  vkGetDeviceQueue(state.device, 0, 0, &state.queue);
  state.commands = create_command_buffer(state.device);
  return &state;
}

#define DEFINE_DESTROY(Type)                                                                       \
  void gpu_destroy_##Type(void *handle) { vkDestroy##Type(gpu()->device, handle, NULL); }
GPU_OBJECT_TYPES(DEFINE_DESTROY)

// --- Commands ------------------------------------------------------------------------------------

VkCommandBuffer gpu_begin(void) {
  VkCommandBufferBeginInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  GPU_CHECK(vkResetCommandBuffer(gpu()->commands, 0));
  GPU_CHECK(vkBeginCommandBuffer(gpu()->commands, &info));
  return gpu()->commands;
}

void gpu_submit(void) {
  VkCommandBuffer commands = gpu()->commands;
  VkMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                             .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                             .dstAccessMask =
                                 VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                       VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
                       &barrier, 0, NULL, 0, NULL);
  GPU_CHECK(vkEndCommandBuffer(commands));
  VkSubmitInfo info = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                       .commandBufferCount = 1,
                       .pCommandBuffers = &commands};
  VkResult submitted = vkQueueSubmit(gpu()->queue, 1, &info, VK_NULL_HANDLE);
  GPU_CHECK(vkQueueWaitIdle(gpu()->queue));
  gpu_check(submitted, "vkQueueSubmit");
}
