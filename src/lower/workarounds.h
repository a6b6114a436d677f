// Other ways to write what some driver gets wrong. docs/drivers.md says which, and the callers ask
// has_workaround. Those that are a few lines stand where they apply.

#ifndef UMBER_LOWER_WORKAROUNDS_H
#define UMBER_LOWER_WORKAROUNDS_H

#include "lower/emit.h"

// The operation on each component in turn. Its operands and its result have one type.
IrValue emit_by_component(Lowering *l, IrOp op, const IrValue *operands, uint32_t count);

// IR_NEGATE or IR_ABS of a float, done on its bits.
IrValue change_sign_bit(Lowering *l, IrOp op, IrValue value);

// Turns `u == 0` into `u < 1`, and `u != 0` into `u >= 1`. Any other comparison stays.
void avoid_comparing_with_zero(Lowering *l, IrOp *op, IrValue *left, IrValue *right);

// How far `coords` is from one texel's centre to the next, on a 2D texture or a cube's face that
// has this f32 `size`. It moves 2D `coords` to where a gather is sure to read those four texels.
IrValue bilinear_weights_2d(Lowering *l, IrValue *coords, IrValue size);
IrValue bilinear_weights_cube(Lowering *l, IrValue coords, IrValue size);

// What linear filtering makes of the four texels of a gather.
IrValue filter_gathered(Lowering *l, IrValue texels, IrValue weights);

#endif
