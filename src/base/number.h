// Scalars as the compiler holds them, with exact rounding and spelling under any locale.

#ifndef UMBER_BASE_NUMBER_H
#define UMBER_BASE_NUMBER_H

#include "base/text.h"

typedef enum {
  SCALAR_BOOL,
  SCALAR_ABSTRACT_INT,
  SCALAR_I32,
  SCALAR_U32,
  SCALAR_ABSTRACT_FLOAT,
  SCALAR_F32,
  SCALAR_F16,
  SCALAR_KIND_COUNT,
} ScalarKind;

// A bool is 0 or 1 in `i`, an i32 is sign-extended and a u32 zero-extended. An f32 or f16 is the
// double of the same value.
typedef union {
  int64_t i;
  double f;
} Scalar;

static inline bool scalar_is_float(ScalarKind kind) { return kind >= SCALAR_ABSTRACT_FLOAT; }

static inline bool scalar_is_integer(ScalarKind kind) {
  return kind >= SCALAR_ABSTRACT_INT && kind <= SCALAR_U32;
}

static inline bool scalar_is_abstract(ScalarKind kind) {
  return kind == SCALAR_ABSTRACT_INT || kind == SCALAR_ABSTRACT_FLOAT;
}

// Such as "f32". The abstract kinds have the names that messages give them.
const char *scalar_name(ScalarKind kind);

// "i", "u", "f", "h" or nothing.
const char *scalar_suffix(ScalarKind kind);

// The greatest finite value of a float kind.
double float_max(ScalarKind kind);

// The nearest value of a float kind, ties to even. Infinite if that is beyond the kind's range.
double round_float(double value, ScalarKind kind);

// The same for the number `digits` times 10^exponent, where the digits are decimal and have no
// leading zero. A number beyond float_max is infinite, even if it would round down.
double decimal_to_float(umber_string digits, int64_t exponent, ScalarKind kind);

// The encodings of a value that the type holds exactly, and back.
uint32_t f32_to_bits(double value);
uint16_t f16_to_bits(double value);
double f32_from_bits(uint32_t bits);
double f16_from_bits(uint16_t bits);

// Adds the shortest spelling that reads back as the same value, with its sign but with no suffix.
// A float always has a point or an exponent. An f16 is spelt in full, since compilers differ in how
// they round it.
void text_add_scalar(Text *text, Scalar value, ScalarKind kind);

// The same, for a message.
const char *show_scalar(Context *context, Scalar value, ScalarKind kind);

#endif
