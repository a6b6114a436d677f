// What can be proved about integers, so that needless guards are left out.

#ifndef UMBER_LOWER_RANGE_H
#define UMBER_LOWER_RANGE_H

#include "lower/emit.h"

static inline IntRange whole_range(ScalarKind kind) {
  return kind == SCALAR_I32 ? (IntRange){INT32_MIN, INT32_MAX} : (IntRange){0, UINT32_MAX};
}

static inline bool range_holds(IntRange range, int64_t number) {
  return range.low <= number && number <= range.high;
}

static inline bool range_is_within(IntRange range, int64_t low, int64_t high) {
  return low <= range.low && range.high <= high;
}

// Of an integer scalar or vector.
IntRange range_of(const Lowering *l, IrValue value);

// Of IR_ADD, IR_SUBTRACT, IR_MULTIPLY or IR_SHIFT_LEFT, before anything wraps. A result that is too
// large to work out is given as wider than every type's range.
IntRange exact_range(IrOp op, IntRange left, IntRange right);

// Records a fact that the instructions don't show, about a load or a parameter.
MaybeIndex add_known_range(Lowering *l, IntRange range);
void set_known_range(Lowering *l, IrValue value, MaybeIndex range);

#endif
