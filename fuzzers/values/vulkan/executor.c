// Runs SPIR-V through the harness of the GPU tests.

#include "executor.h"

#include <stdlib.h>

#include "gpu/harness/gpu.h"
#include "vulkan/expose.h"

typedef struct {
  const umber_pipeline *pipeline;
  const BoundBuffer *buffers;
  size_t count;
} Job;

static void dispatch(void *data) {
  const Job *job = data;
  gpu_validate(job->pipeline);
  umber_spirv exposed = expose_undefined_behaviour(umber_pipeline_spirv(job->pipeline));
  gpu_defer(free, (void *)exposed.words);

  GpuBinding *bindings = gpu_alloc(job->count * sizeof *bindings);
  for (size_t i = 0; i < job->count; i++) {
    const BoundBuffer *buffer = &job->buffers[i];
    bindings[i] = (GpuBinding){.set = buffer->point.group,
                               .binding = buffer->point.binding,
                               .type = buffer->is_uniform ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER
                                                          : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                               .buffer = gpu_buffer(buffer->bytes, buffer->size + 2 * GUARD_SIZE),
                               .offset = GUARD_SIZE,
                               .size = buffer->size};
  }
  gpu_dispatch(&(GpuDispatch){job->pipeline, {bindings, job->count}, .code = exposed});
  for (size_t i = 0; i < job->count; i++)
    memcpy(job->buffers[i].bytes, bindings[i].buffer->bytes, bindings[i].buffer->size);
}

static const char *run(const umber_pipeline *pipeline, const BoundBuffer *buffers, size_t count) {
  const char *reason;
  GpuOutcome outcome = gpu_attempt(dispatch, &(Job){pipeline, buffers, count}, &reason);
  gpu_release_all();
  return outcome == GPU_PASSED ? NULL : reason;
}

static void read_features(void *features) { *(umber_vulkan_features *)features = gpu_features(); }

// This is the first use of the device. If there is none, the first run says so.
static umber_vulkan_features device_features(void) {
  // No shader runs twice, and LLVM's optimisations take longer than they save.
  setenv("MESA_SHADER_CACHE_DISABLE", "true", 0);
  setenv("GALLIVM_PERF", "nopt", 0);
  umber_vulkan_features features = 0;
  const char *reason;
  gpu_attempt(read_features, &features, &reason);
  return features;
}

const Executor vulkan_executor = {UMBER_OUTPUT_SPIRV, device_features, run};
