// Describes a shader for the host, in the public structs, and stores that description.

#ifndef UMBER_REFLECT_REFLECT_H
#define UMBER_REFLECT_REFLECT_H

#include "transform/shader.h"

// What only a writer knows.
typedef struct {
  umber_vulkan_features features;
  uint32_t least_version;
  umber_string entry_name; // Empty if the entry points keep their names.
} WriterFacts;

// The results of these functions are in the kept arena. A fault is reported, and unwinds.

// `written` is null if no code was written for a driver.
const umber_reflection *reflect_shader(Context *context, const Shader *shader,
                                       const umber_pipeline_desc *desc, const WriterFacts *written);

// The table alone, and a copy of the module that holds it.
umber_string store_table(Context *context, const umber_reflection *reflection);
umber_spirv embed_table(Context *context, umber_spirv spirv, const umber_reflection *reflection);

// Reads either.
const umber_reflection *extract_table(Context *context, const uint8_t *bytes, size_t size);

#endif
