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

// The kinds are in the order of their "Conversion Rank" from AbstractInt, and a kind converts
// automatically only to a later one. The ids of the fixed types follow this order too.
_Static_assert(SCALAR_BOOL == 0 && SCALAR_ABSTRACT_INT == 1 && SCALAR_I32 == 2 && SCALAR_U32 == 3 &&
                   SCALAR_ABSTRACT_FLOAT == 4 && SCALAR_F32 == 5 && SCALAR_F16 == 6 &&
                   SCALAR_KIND_COUNT == 7,
               "conversions and fixed types rely on the order");

static inline bool scalar_is_float(ScalarKind kind) {
  return kind == SCALAR_ABSTRACT_FLOAT || kind == SCALAR_F32 || kind == SCALAR_F16;
}

static inline bool scalar_is_integer(ScalarKind kind) {
  return kind == SCALAR_ABSTRACT_INT || kind == SCALAR_I32 || kind == SCALAR_U32;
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

// The greatest power of ten that a double holds exactly.
enum { LAST_EXACT_POWER = 22 };

// `value` times 10^exponent. It is rounded once for every 22 of the exponent, alike on every host.
double scale_by_ten(double value, int exponent);

// For a double in the range of the normal f32s. Rounding that one again could go the wrong way.
bool is_halfway_between_f32s(double value);

// The encodings of a value that the type holds exactly, and back.
uint32_t f32_to_bits(double value);
uint16_t f16_to_bits(double value);
double f32_from_bits(uint32_t bits);
double f16_from_bits(uint16_t bits);

// --- number_text.c -------------------------------------------------------------------------------

// `digits` times 10^exponent. The digits don't end in 0, unless they are 0.
typedef struct {
  uint64_t digits;
  int exponent;
} Decimal;

// Who must be able to read a number back.
typedef enum {
  READER_EXACT, // One that rounds the digits once, to the nearest value, as umber does.
  // Also one that rounds an f32 through a double, or that rounds an f16 in any way at all.
  READER_ANY,
} NumberReader;

// The fewest digits that read back as this value of a float kind, which is finite and not negative.
Decimal shortest_decimal(double magnitude, ScalarKind kind, NumberReader reader);

// Writes a number's digits in base 10 or 16 so that they end at the buffer's end, and returns them.
enum { DIGIT_BUFFER_SIZE = 20 };
umber_string write_digits(char buffer[DIGIT_BUFFER_SIZE], uint64_t number, uint32_t base);

// Adds the fewest digits that READER_ANY reads back as the same value, with a sign but no suffix.
// A float always has a point or an exponent.
void text_add_scalar(Text *text, Scalar value, ScalarKind kind);

// The same, for a message.
const char *show_scalar(Context *context, Scalar value, ScalarKind kind);

#endif
