// The objects behind the public handles.

#ifndef UMBER_API_OBJECTS_H
#define UMBER_API_OBJECTS_H

#include "transform/shader.h"

// The part that every result has. The result is inside its own arena.
typedef struct {
  umber_allocator allocator;
  Arena arena;
  umber_diagnostics diagnostics;
} Owner;

struct umber_module {
  Owner owner;
  umber_string source;
  uint64_t limits[LIMIT_KIND_COUNT];
  const Module *module; // Null if it was rejected.
};

struct umber_pipeline {
  Owner owner;
  umber_spirv spirv;
  umber_vulkan_features vulkan_features;
  umber_string text;
  umber_renames renames;
  umber_steps steps;
  const struct umber_reflection *reflection;
};

// Ends a call that returned `status`: frees the scratch memory, and gives `owner` the kept memory
// and the diagnostics. If there is no owner, or memory runs out, it frees everything and returns
// false, with `*status` updated.
bool finish_call(Context *context, Owner *owner, umber_string source, umber_status *status);

void owner_destroy(Owner *owner);

// The last step of making a pipeline, once its output is there. As the description asks, it sets
// `reflection`, and replaces `spirv` with a copy that holds the binding table.
void add_reflection(Context *context, const Shader *shader, const umber_pipeline_desc *desc,
                    umber_pipeline *pipeline);

#endif
