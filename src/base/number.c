// Rounds, encodes and reads scalars. number_text.c writes them.
//
// The C library's conversions are exact, but take their decimal point from the locale. So the text
// that they read here has no point, and the point in the text that they write is skipped.

#include "base/number.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const struct {
  char name[sizeof "abstract-float"], suffix[2];
} spellings[SCALAR_KIND_COUNT] = {
    [SCALAR_BOOL] = {"bool", ""},
    [SCALAR_ABSTRACT_INT] = {"abstract-int", ""},
    [SCALAR_I32] = {"i32", "i"},
    [SCALAR_U32] = {"u32", "u"},
    [SCALAR_ABSTRACT_FLOAT] = {"abstract-float", ""},
    [SCALAR_F32] = {"f32", "f"},
    [SCALAR_F16] = {"f16", "h"},
};

const char *scalar_name(ScalarKind kind) { return spellings[kind].name; }
const char *scalar_suffix(ScalarKind kind) { return spellings[kind].suffix; }

// --- Rounding ------------------------------------------------------------------------------------

double float_max(ScalarKind kind) {
  if (kind == SCALAR_F16) return 65504;
  return kind == SCALAR_F32 ? FLT_MAX : DBL_MAX;
}

static double round_to_f16(double value) {
  if (fabs(value) >= 65520) return copysign(INFINITY, value);
  int exponent;
  frexp(value, &exponent);
  int last_place = MAX(exponent - 11, -24);
  return ldexp(nearbyint(ldexp(value, -last_place)), last_place);
}

double round_float(double value, ScalarKind kind) {
  if (kind == SCALAR_F16) return round_to_f16(value);
  if (kind != SCALAR_F32) return value;
  return fabs(value) >= 0x1.ffffffp127 ? copysign(INFINITY, value) : (float)value;
}

bool is_halfway_between_f32s(double value) {
  const uint64_t last_f32_place = UINT64_C(1) << (DBL_MANT_DIG - FLT_MANT_DIG);
  return (uint64_t)(Scalar){.f = value}.i % last_f32_place == last_f32_place / 2;
}

uint32_t f32_to_bits(double value) {
  float narrow = (float)value;
  uint32_t bits;
  memcpy(&bits, &narrow, sizeof bits);
  return bits;
}

double f32_from_bits(uint32_t bits) {
  float narrow;
  memcpy(&narrow, &bits, sizeof narrow);
  return narrow;
}

uint16_t f16_to_bits(double value) {
  uint32_t sign = signbit(value) ? 0x8000 : 0;
  if (fabs(value) < 0x1p-14) return (uint16_t)(sign | (uint32_t)(fabs(value) * 0x1p24));
  // An f32 has 13 more bits of fraction, and an exponent bias of 127 in place of 15.
  uint32_t shortened = f32_to_bits(fabs(value)) >> 13;
  uint32_t bias_change = (127 - 15) << 10;
  return (uint16_t)(sign | (shortened - bias_change));
}

double f16_from_bits(uint16_t bits) {
  int exponent = bits >> 10 & 31, fraction = bits & 1023;
  double magnitude = exponent ? ldexp(1024 + fraction, exponent - 25) : ldexp(fraction, -24);
  if (exponent == 31) magnitude = fraction ? NAN : INFINITY;
  return bits & 0x8000 ? -magnitude : magnitude;
}

// --- Reading -------------------------------------------------------------------------------------

// No double, and no point halfway between two, has this many significant digits.
enum { MOST_DIGITS = 780 };

// Every digit of a number that has at most 25 significant bits, and is in the range of f32.
typedef struct {
  char digits[128];
  int count;
  int exponent; // Of the first digit.
} ExactDigits;

static ExactDigits exact_digits(double magnitude) {
  char text[160];
  snprintf(text, sizeof text, "%.119e", magnitude);
  const char *mark = strrchr(text, 'e');
  ExactDigits decimal = {.exponent = (int)strtol(mark + 1, NULL, 10)};
  for (const char *at = text; at < mark; at++)
    if (*at >= '0' && *at <= '9') decimal.digits[decimal.count++] = *at;
  while (decimal.count > 1 && decimal.digits[decimal.count - 1] == '0') decimal.count--;
  return decimal;
}

double scale_by_ten(double value, int exponent) {
  static const double powers[LAST_EXACT_POWER + 1] = {
      1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
      1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
  for (; exponent > LAST_EXACT_POWER; exponent -= LAST_EXACT_POWER)
    value *= powers[LAST_EXACT_POWER];
  for (; exponent < -LAST_EXACT_POWER; exponent += LAST_EXACT_POWER)
    value /= powers[LAST_EXACT_POWER];
  return exponent < 0 ? value / powers[-exponent] : value * powers[exponent];
}

// The double nearest to whole / 10^places, or 0 if this method cannot tell. Dividing as doubles may
// be off by a unit or two in the last place. The remainder is small enough to be exact modulo 2^64,
// and corrects that.
static double divide_by_power_of_ten(uint64_t whole, int places) {
  int64_t divisor = 1; // 10^places without its factors of 2, which only change the exponent.
  for (int i = 0; i < places; i++) divisor *= 5;
  int exponent;
  int64_t quotient = (int64_t)(frexp((double)whole / (double)divisor, &exponent) * 0x1p53);
  int shift = 53 - exponent;
  bool may_change_exponent = quotient < (INT64_C(1) << 52) + 4 || quotient > (INT64_C(1) << 53) - 4;
  if (shift < 0 || shift >= 64 || may_change_exponent) return 0;

  // The divisor is odd, so there is never a tie.
  int64_t remainder = (int64_t)((whole << shift) - (uint64_t)quotient * (uint64_t)divisor);
  for (; 2 * remainder > divisor; remainder -= divisor) quotient++;
  for (; 2 * remainder < -divisor; remainder += divisor) quotient--;
  return ldexp((double)quotient, -shift - places);
}

static double decimal_to_double(umber_string digits, int64_t exponent) {
  if (digits.length <= 19 && exponent >= -LAST_EXACT_POWER && exponent <= LAST_EXACT_POWER) {
    uint64_t whole = 0;
    for (size_t i = 0; i < digits.length; i++)
      whole = whole * 10 + (uint64_t)(digits.data[i] - '0');
    // With both operands exact, one operation rounds correctly.
    if (whole <= UINT64_C(1) << 53) return scale_by_ten((double)whole, (int)exponent);
    double quotient = exponent < 0 ? divide_by_power_of_ten(whole, (int)-exponent) : 0;
    if (quotient != 0) return quotient;
  }

  char text[MOST_DIGITS + 32];
  size_t count = MIN(digits.length, MOST_DIGITS);
  memcpy(text, digits.data, count);
  for (size_t i = count; i < digits.length; i++)
    if (digits.data[i] != '0') text[count - 1] = '1'; // Stands for all that is cut off.
  exponent += (int64_t)(digits.length - count);
  snprintf(text + count, sizeof text - count, "e%" PRId64, exponent);
  return strtod(text, NULL);
}

// The sign of the number minus `nearest`, its double, which has at most 25 significant bits.
static int compare_exactly(umber_string digits, int64_t exponent, double nearest) {
  ExactDigits exact = exact_digits(nearest);
  int64_t first_place = exponent + (int64_t)digits.length - 1;
  if (first_place != exact.exponent) return first_place > exact.exponent ? 1 : -1;
  for (size_t i = 0; i < MAX(digits.length, (size_t)exact.count); i++) {
    int ours = i < digits.length ? digits.data[i] : '0';
    int theirs = i < (size_t)exact.count ? exact.digits[i] : '0';
    if (ours != theirs) return ours - theirs;
  }
  return 0;
}

double decimal_to_float(umber_string digits, int64_t exponent, ScalarKind kind) {
  if (digits.length == 0) return 0;
  double nearest = decimal_to_double(digits, exponent);
  if (nearest > float_max(kind)) return INFINITY;
  double rounded = round_float(nearest, kind);
  double other = nearest + (nearest - rounded); // As far from `nearest`, on its other side.
  bool is_tie = rounded != nearest && round_float(other, kind) == other;
  if (!is_tie) return rounded;

  // The first rounding made a tie, which only the digits can break.
  int side = compare_exactly(digits, exponent, nearest);
  if (side == 0) return rounded;
  return side > 0 ? MAX(rounded, other) : MIN(rounded, other);
}
