// Calls to builtin functions. builtins.c has the table, whose rows name the functions here.

#ifndef UMBER_LOWER_BUILTINS_H
#define UMBER_LOWER_BUILTINS_H

#include "lower/emit.h"

IrValue lower_builtin_call(Lowering *l, ExprId id);

typedef struct {
  ExprList exprs;
  IrValue args[4]; // None for a pointer.
  IrTypeId result;
  IrOp op; // These two are from the function's row.
  uint32_t literal;
} BuiltinCall;

// The row's operation, on the arguments as they are.
IrValue lower_plainly(Lowering *l, const BuiltinCall *call);

// --- numeric.c -----------------------------------------------------------------------------------

IrValue lower_abs(Lowering *l, const BuiltinCall *call);
IrValue lower_all_or_any(Lowering *l, const BuiltinCall *call);
IrValue lower_angle_unit(Lowering *l, const BuiltinCall *call);
IrValue lower_bitcast(Lowering *l, const BuiltinCall *call);
IrValue lower_clamp(Lowering *l, const BuiltinCall *call);
IrValue lower_dot(Lowering *l, const BuiltinCall *call);
IrValue lower_fma(Lowering *l, const BuiltinCall *call);
IrValue lower_inverse_hyperbolic(Lowering *l, const BuiltinCall *call);
IrValue lower_length(Lowering *l, const BuiltinCall *call);
IrValue lower_min_or_max(Lowering *l, const BuiltinCall *call);
IrValue lower_mix(Lowering *l, const BuiltinCall *call);
IrValue lower_quantize(Lowering *l, const BuiltinCall *call);
IrValue lower_saturate(Lowering *l, const BuiltinCall *call);
IrValue lower_select(Lowering *l, const BuiltinCall *call);
IrValue lower_sign(Lowering *l, const BuiltinCall *call);
IrValue lower_smoothstep(Lowering *l, const BuiltinCall *call);

// Of two vectors of integers. It wraps.
IrValue emit_integer_dot(Lowering *l, IrValue left, IrValue right);

// Joins a vector's components with a binary operation.
IrValue emit_reduction(Lowering *l, IrOp op, IrValue vector);

// --- bits.c and packing.c ------------------------------------------------------------------------

IrValue lower_leading_zeros(Lowering *l, const BuiltinCall *call);
IrValue lower_trailing_zeros(Lowering *l, const BuiltinCall *call);
IrValue lower_bit_field(Lowering *l, const BuiltinCall *call);

enum { PACK_CLAMPS = 1 }; // As the literal.
IrValue lower_pack_bytes(Lowering *l, const BuiltinCall *call);
IrValue lower_unpack_bytes(Lowering *l, const BuiltinCall *call);
IrValue lower_pack_normalized(Lowering *l, const BuiltinCall *call);
IrValue lower_unpack_normalized(Lowering *l, const BuiltinCall *call);
IrValue lower_packed_dot(Lowering *l, const BuiltinCall *call);

// --- synchronization.c ---------------------------------------------------------------------------

void emit_barrier(Lowering *l, IrBarrier barrier);

IrValue lower_atomic(Lowering *l, const BuiltinCall *call);
IrValue lower_barrier(Lowering *l, const BuiltinCall *call);
IrValue lower_uniform_load(Lowering *l, const BuiltinCall *call);

// --- subgroups.c ---------------------------------------------------------------------------------

// At the start of an entry point: records the subgroup's size, if a function will need it.
void prepare_subgroup_lanes(Lowering *l);

IrValue lower_subgroup_scan(Lowering *l, const BuiltinCall *call);
IrValue lower_subgroup_extreme(Lowering *l, const BuiltinCall *call);
IrValue lower_broadcast(Lowering *l, const BuiltinCall *call);
IrValue lower_quad_broadcast(Lowering *l, const BuiltinCall *call);
IrValue lower_shuffle(Lowering *l, const BuiltinCall *call);

// The row's operation finds the lane, from the invocation's own and the argument.
IrValue lower_relative_shuffle(Lowering *l, const BuiltinCall *call);

#endif
