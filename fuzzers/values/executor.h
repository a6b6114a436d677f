// What runs umber's output. This is all that the fuzzer knows of a language or a device.

#pragma once

#include "umber/umber.h"

// Bytes before and after each buffer, which are not bound and must not change.
enum { GUARD_SIZE = 256 };

typedef struct {
  umber_binding_point point;
  bool is_uniform;
  uint8_t *bytes; // A guard, the `size` bytes to bind, and a guard. The run updates them all.
  uint32_t size;
} BoundBuffer;

typedef struct {
  umber_output output;

  // The features that the device has, of those that umber can be told about.
  umber_vulkan_features (*device_features)(void);

  // Dispatches one workgroup. Returns null, or what went wrong, which lasts until the next call.
  const char *(*run)(const umber_pipeline *pipeline, const BoundBuffer *buffers, size_t count);
} Executor;

// Runs SPIR-V on lavapipe.
extern const Executor vulkan_executor;
