// Turns the result of the transforms into code for a driver.

#ifndef UMBER_API_GENERATE_H
#define UMBER_API_GENERATE_H

#include "transform/shader.h"

// What it points to is in the kept arena, or static. Strings are followed by a NUL.
typedef struct {
  umber_spirv spirv;
  umber_string text;              // Of every output but SPIR-V.
  umber_vulkan_features features; // What the SPIR-V needs.
  uint32_t least_version;         // MSL 2.3 is 203, shader model 6.2 is 602, GLSL is 310 or 450.
  umber_string entry_name;        // In the output. Empty if the entry points keep their names.
} Generated;

// For the outputs SPIRV, IR, MSL, HLSL and GLSL. A fault is reported, and may unwind.
Generated generate_code(Context *context, const Shader *shader, const umber_pipeline_desc *desc);

#endif
