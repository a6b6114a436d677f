// One run of a test from a .shader_test: the state that its commands build up.

#pragma once

#include "gpu/harness/gpu.h"
#include "gpu/runner/command.h"
#include "gpu/runner/script.h"

// How a run differs from the test as it is written.
typedef struct {
  const char *name;
  umber_vulkan_features device;
  umber_spirv_version spirv_version;
  bool in_steps, minified;
} Variant;

enum { MAX_BINDINGS = 256, MAX_VERTEX_BUFFERS = 16, MAX_ATTRIBUTES = 32 };

typedef struct {
  const ScriptTest *test;
  Variant variant;
  const ScriptLine *line; // The one that is running.

  // A dry run only compiles, to tell whether a variant changes the SPIR-V at all.
  bool is_dry;
  uint64_t spirv_hash;

  GpuBinding bindings[MAX_BINDINGS];
  GpuVertexBuffer vertex_buffers[MAX_VERTEX_BUFFERS];
  GpuAttribute attributes[MAX_ATTRIBUTES];
  VkCompareOp depth_compare;
  GpuDraw draw; // Dispatches use its resources too.
  bool has_probed;
} Run;

// Runs the test's commands, under gpu_attempt.
void run_test(void *data);

typedef void CommandFunction(Run *run, Command *command);

// These are in resources.c.
CommandFunction add_buffer, add_texel_buffer, add_texture, add_sampler, add_input_attachment;
CommandFunction set_immediates;
CommandFunction set_target, set_depth, set_vertex_buffer, add_attribute, set_indices, probe;
