// Entry points, and the values that pass in and out of them.

#ifndef UMBER_LOWER_STAGES_H
#define UMBER_LOWER_STAGES_H

#include "lower/emit.h"

// Many entry points can share one large struct, and each declares all its members again.
enum { STEPS_PER_STAGE_VALUE = 64 };

// --- stage_values.c ------------------------------------------------------------------------------

// IR_BUILTIN_NONE for one that lowering computes.
IrBuiltin builtin_of_word(Word word);

// Each gives the variable's place.
IrValue declare_builtin(Lowering *l, IrSpace space, IrTypeId type, IrInterface interface);
IrValue declare_location(Lowering *l, IrSpace space, IrTypeId type, const Attributes *attrs,
                         umber_string name);

bool has_location(const Lowering *l, const umber_locations *locations, uint32_t location);

// In a workgroup. A number that no device could run is cut to 2^31 - 1.
uint32_t invocation_count(const Attributes *entry);

// --- inputs.c and outputs.c ----------------------------------------------------------------------

// As the target gives it. Call it outside any region, since later calls give the same value.
IrValue load_builtin(Lowering *l, IrBuiltin builtin);

// Pushes the argument for each parameter of the entry point.
void push_inputs(Lowering *l);

// What the workgroup's size shows about a parameter of the entry point, if anything.
MaybeIndex builtin_input_range(Lowering *l, DeclId parameter);

// `result` is what the user's function gave.
void store_outputs(Lowering *l, IrValue result);

#endif
