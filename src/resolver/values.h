// Interned constants: two have the same type and bits when their ids are equal.

#ifndef UMBER_RESOLVER_VALUES_H
#define UMBER_RESOLVER_VALUES_H

#include "resolver/types.h"

typedef struct {
  uint32_t index;
} ValueId;

#define NO_VALUE ((ValueId){0})

enum { MAX_SCALARS = 16 }; // Those of a mat4x4.

// A scalar, vector or matrix holds its scalars, column by column. An array or struct holds a value
// for each part, or nothing at all if it is the zero value, so a huge zero costs nothing.
typedef struct {
  TypeId type;
  uint32_t count;
  union {
    const Scalar *scalars;
    const ValueId *parts;
  };
} Value;

typedef struct {
  Arena *arena;
  ARRAY(Value) all;
  Interner interner;
} Values;

void values_init(Values *values, Arena *arena, uint32_t expected);

// By value, since the table moves. What it points to stays.
static inline Value value_get(const Values *values, ValueId id) {
  return values->all.items[id.index];
}

// The first scalar of a scalar, vector or matrix.
static inline Scalar value_scalar(const Values *values, ValueId id) {
  return value_get(values, id).scalars[0];
}

// For a scalar, vector or matrix type, with as many scalars as that has.
ValueId value_of_scalars(Values *values, TypeId type, const Scalar *scalars);

ValueId value_of_scalar(Values *values, ScalarKind kind, Scalar scalar);

// For an array or struct type.
ValueId value_of_parts(Values *values, TypeId type, const ValueId *parts, uint32_t count);

ValueId value_zero(Values *values, TypeId type);

// Whether every bit is zero.
bool value_is_zero(const Values *values, ValueId id);

// A component, column, element or member.
ValueId value_part(Values *values, const Types *types, ValueId id, uint32_t index);

#endif
