// The Vulkan that any off-screen drawing needs. Nothing here knows of umber. A failure ends the
// program, and nothing is freed before then.

#pragma once

#include <vulkan/vulkan.h>

enum { WIDTH = 720, HEIGHT = 240 };

extern VkDevice device;

void check(VkResult result);

// Also makes a colour target and a depth target.
void open_device(void);

// A uniform or storage buffer that holds a copy of the data.
VkBuffer make_buffer(const void *data, size_t size);

// It has a depth test, and no vertex input at all.
VkPipeline make_pipeline(const VkPipelineShaderStageCreateInfo *stages, VkPipelineLayout layout);

// Between these two, the targets are bound. The second returns the RGBA pixels.
VkCommandBuffer begin_frame(void);
const void *end_frame(VkCommandBuffer commands);
