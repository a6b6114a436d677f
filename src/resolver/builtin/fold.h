// Constant evaluation. Private to this folder.
//
// Only a fold's first error is reported. It then goes on with harmless numbers, so that arithmetic
// reads as plain formulas, and gives NO_VALUE in the end.

#ifndef UMBER_RESOLVER_BUILTIN_FOLD_H
#define UMBER_RESOLVER_BUILTIN_FOLD_H

#include "resolver/builtin/patterns.h"

typedef struct {
  Resolver *r;
  Span span;
  ScalarKind kind;  // Of the operands.
  const char *what; // The operator or function, for messages.
  bool has_failed;
} Fold;

// --- fold.c --------------------------------------------------------------------------------------

PRINTF_LIKE(2, 3) void fold_error(Fold *f, const char *format, ...);

// Rounds a float result to the fold's kind. It must be finite.
double fold_round(Fold *f, double exact);

// The value of these 32 bits as an i32 or a u32.
static inline Scalar wrap_integer(ScalarKind kind, uint64_t bits) {
  uint32_t low = (uint32_t)bits;
  return (Scalar){.i = kind == SCALAR_I32 && low >> 31 ? (int64_t)low - (INT64_C(1) << 32) : low};
}

Scalar fold_unary(Fold *f, Operator op, Scalar a);
Scalar fold_binary(Fold *f, Operator op, Scalar a, Scalar b);

// The sum of products of `count` scalars from each side, `stride` apart on the left.
Scalar fold_dot(Fold *f, const Scalar *a, uint32_t stride, const Scalar *b, uint32_t count);

// An explicit conversion. The automatic ones are among them.
Scalar fold_conversion(Fold *f, Scalar value, ScalarKind from, ScalarKind to);

static inline ValueId fold_result(const Fold *f, TypeId type, const Scalar *scalars) {
  return f->has_failed ? NO_VALUE : value_of_scalars(f->r->values, type, scalars);
}

// A scalar stands for every component.
static inline Scalar value_component(Value value, uint32_t i) {
  return value.scalars[value.count == 1 ? 0 : i];
}

// --- fold_numeric.c and fold_bits.c --------------------------------------------------------------

ValueId fold_builtin(Resolver *r, ExprId call, Word name);

// For the functions that work on each component's bits.
Scalar fold_bits(const Fold *f, Word name, const Scalar *args);

// For the pack, unpack and packed dot functions.
void fold_packing(Fold *f, Word name, const Value *args, Scalar *result);

#endif
