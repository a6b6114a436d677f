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
  gpu_create_device(&state);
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
