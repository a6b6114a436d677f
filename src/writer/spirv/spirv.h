// Writes SPIR-V for Vulkan, straight from a resolved module.

#ifndef UMBER_WRITER_SPIRV_SPIRV_H
#define UMBER_WRITER_SPIRV_SPIRV_H

#include "transform/shader.h"

typedef struct {
  umber_spirv code;
  umber_vulkan_features features; // What it needs.
} SpirvOutput;

// One module for the shader's one or more entry points. The words go in `arena`.
SpirvOutput write_spirv(Context *context, const Shader *shader, const umber_pipeline_desc *desc,
                        Arena *arena);

#endif
