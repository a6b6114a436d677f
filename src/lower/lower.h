// Lowering: from a resolved module to the IR, with each of WGSL's run-time guarantees applied once,
// for every language. lowering.h says which file has which guarantee.

#ifndef UMBER_LOWER_LOWER_H
#define UMBER_LOWER_LOWER_H

#include "ir/target.h"
#include "transform/shader.h"

// One IR for the shader's entry points, in the scratch arena. A passed limit unwinds.
const Ir *lower_shader(Context *context, const Shader *shader, const Target *target);

#endif
