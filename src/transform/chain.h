// Runs the transforms that a pipeline description asks for.

#ifndef UMBER_TRANSFORM_CHAIN_H
#define UMBER_TRANSFORM_CHAIN_H

#include "transform/shader.h"

// With `keep_steps`, is called after each transform, whether or not that had anything to do.
typedef struct {
  void (*step_done)(Context *context, void *user, umber_string name, const Shader *shader);
  void *user;
} StepListener;

// The description's pointers and enums have been checked. Clones go in the scratch arena. Returns
// false after an error. For WGSL output, the module holds only what the entry points reach, unless
// the description is `as_written` or the module has no entry point.
bool run_chain(Context *context, const Module *module, const umber_pipeline_desc *desc,
               StepListener listener, Shader *shader);

// Null past the last.
const umber_transform_info *chain_transform(size_t index);

#endif
