// Keeps the source of each SPIR-V pipeline, for the runs that go by way of HLSL or GLSL.

#include <string.h>

#include "internal.h"

static GpuSource *latest;

static void forget(void *source) { latest = ((GpuSource *)source)->earlier; }

void gpu_remember_source(const umber_pipeline *pipeline, const char *wgsl,
                         umber_pipeline_desc desc) {
  GpuSource *source = gpu_alloc(sizeof *source);
  size_t size = strlen(wgsl) + 1; // The caller's text may be on its stack.
  *source = (GpuSource){latest, pipeline, memcpy(gpu_alloc(size), wgsl, size), desc};
  latest = source;
  gpu_defer(forget, source);
}

const GpuSource *gpu_source_of(const umber_pipeline *pipeline) {
  for (const GpuSource *source = latest; source; source = source->earlier)
    if (source->pipeline == pipeline) return source;
  gpu_skip("a way to run this shader in another language");
}

const umber_entry_point *gpu_first_entry_point(const GpuSource *source, umber_stage stage) {
  umber_pipeline_desc desc = source->desc;
  desc.output = UMBER_OUTPUT_NONE;
  desc.reflect = true;
  const umber_reflection *reflection = umber_pipeline_reflection(gpu_compile(source->wgsl, desc));
  for (size_t i = 0; i < reflection->entry_point_count; i++)
    if (reflection->entry_points[i]->stage == stage) return reflection->entry_points[i];
  gpu_fail("the shader has no entry point for the stage");
}
