// Describes a shader for the host, in the public structs, and stores that in SPIR-V.

#ifndef UMBER_REFLECT_REFLECT_H
#define UMBER_REFLECT_REFLECT_H

#include "transform/shader.h"

// The result is in the kept arena. `entry_points` gets the same entry points, for the caller to add
// their Vulkan features.
umber_reflection *reflect_shader(Context *context, const Shader *shader, bool is_as_written,
                                 umber_entry_point ***entry_points);

// A copy of the module that holds the table, in the kept arena.
umber_spirv embed_table(Context *context, umber_spirv spirv, const umber_reflection *reflection);

// The result is in the kept arena. A fault is reported, and unwinds.
const umber_reflection *extract_table(Context *context, const uint8_t *bytes, size_t size);

#endif
