// After the last clone, the chain decides all that is left about where things are bound in the
// output's language. Lowering and reflection only read the result, from the Shader.

#ifndef UMBER_TRANSFORM_TARGET_H
#define UMBER_TRANSFORM_TARGET_H

#include "transform/free_bindings.h"

// Such as "MSL".
const char *target_name(umber_target target);

void bind_for_target(Rewrite *r);

// --- Its steps -----------------------------------------------------------------------------------

// A uniform buffer that the output has, but no variable of the module.
typedef struct {
  const char *what;        // For messages, such as "the immediate block".
  const umber_slot *given; // Null if umber is to pick the slot.
  FreeBindingUse use;
  umber_slot *slot; // Where the result goes.
} AddedBuffer;

typedef ARRAY(AddedBuffer) AddedBuffers;

// Appends what a text target cannot ask its API for to the shader's host values, but for their
// `uniform`.
void add_target_values(Rewrite *r);

// HLSL: places the added buffers, and reports registers that overlap.
void assign_registers(Rewrite *r, const AddedBuffers *added);

// MSL and GLSL: numbers the resources and the added buffers.
void assign_indices(Rewrite *r, const AddedBuffers *added);

// SPIR-V: gives each @color input a binding.
void place_color_inputs(Rewrite *r);

#endif
