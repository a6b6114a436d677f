// Just enough Vulkan to time a compute shader. It takes an input and an output buffer of f32, at
// bindings 0 and 1, and runs in 256 workgroups. Any failure exits.

#pragma once

#include <vulkan/vulkan.h>

#include "umber/umber.h"

enum { BUFFER_FLOATS = 1 << 20 };

typedef struct {
  VkDevice device;
  VkQueue queue;
  VkCommandBuffer commands;
  VkPipelineLayout layout;
  VkDescriptorSet set;
  float *input, *output;
} Compute;

// On the first device, whose name it prints.
Compute open_compute(void);

VkPipeline create_kernel(const Compute *compute, umber_spirv code);

// Returns when it has finished.
void run_kernel(const Compute *compute, VkPipeline kernel);
