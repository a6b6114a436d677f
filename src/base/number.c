// The C library's conversions are exact, but take their decimal point from the locale. So the text
// that they read here has no point, and the point in the text that they write is skipped.

#include "base/number.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/context.h"

static const struct {
  char name[sizeof "abstract-float"], suffix[2];
} spellings[SCALAR_KIND_COUNT] = {
    {"bool", ""},           {"abstract-int", ""}, {"i32", "i"}, {"u32", "u"},
    {"abstract-float", ""}, {"f32", "f"},         {"f16", "h"},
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
  uint32_t magnitude = f32_to_bits(fabs(value));
  return (uint16_t)(sign | ((magnitude >> 13) - ((127 - 15) << 10)));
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

typedef struct {
  char digits[128];
  int count;
  int exponent; // Of the first digit.
} Decimal;

static Decimal to_decimal(double magnitude, int digit_count) {
  char text[160];
  snprintf(text, sizeof text, "%.*e", digit_count - 1, magnitude);
  const char *mark = strrchr(text, 'e');
  Decimal decimal = {.exponent = (int)strtol(mark + 1, NULL, 10)};
  for (const char *at = text; at < mark; at++)
    if (*at >= '0' && *at <= '9') decimal.digits[decimal.count++] = *at;
  while (decimal.count > 1 && decimal.digits[decimal.count - 1] == '0') decimal.count--;
  return decimal;
}

static double decimal_to_double(umber_string digits, int64_t exponent) {
  static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                  1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                  1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
  // With both operands exact, one operation rounds correctly.
  if (digits.length <= 15 && exponent >= -22 && exponent <= 22) {
    int64_t whole = 0;
    for (size_t i = 0; i < digits.length; i++) whole = whole * 10 + (digits.data[i] - '0');
    return exponent < 0 ? (double)whole / powers[-exponent] : (double)whole * powers[exponent];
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
  Decimal exact = to_decimal(nearest, 120);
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
  double other = nearest + (nearest - rounded);
  if (rounded == nearest || round_float(other, kind) != other) return rounded;

  // The first rounding made a tie, which only the digits can break.
  int side = compare_exactly(digits, exponent, nearest);
  if (side == 0) return rounded;
  return side > 0 ? MAX(rounded, other) : MIN(rounded, other);
}

// --- Writing -------------------------------------------------------------------------------------

static Decimal shortest_decimal(double magnitude, ScalarKind kind) {
  for (int count = 1;; count++) {
    Decimal decimal = to_decimal(magnitude, count);
    umber_string digits = {decimal.digits, (size_t)decimal.count};
    // Some compilers round an f32 through a double, so that must come out right too.
    double read = decimal_to_double(digits, decimal.exponent - decimal.count + 1);
    if (read == magnitude) return decimal;
    if (kind == SCALAR_F32 && round_float(read, kind) == magnitude &&
        decimal_to_float(digits, decimal.exponent - decimal.count + 1, kind) == magnitude)
      return decimal;
  }
}

static void add_float(Text *text, double value, ScalarKind kind) {
  if (signbit(value)) text_add_char(text, '-');
  Decimal decimal = shortest_decimal(fabs(value), kind);
  if (decimal.exponent < -5 || decimal.exponent > 15) {
    text_format(text, "%c%s%.*se%d", decimal.digits[0], decimal.count > 1 ? "." : "",
                decimal.count - 1, decimal.digits + 1, decimal.exponent);
    return;
  }
  int last_place = MIN(decimal.exponent - decimal.count + 1, -1);
  for (int place = MAX(decimal.exponent, 0); place >= last_place; place--) {
    int index = decimal.exponent - place;
    text_add_char(text, index >= 0 && index < decimal.count ? decimal.digits[index] : '0');
    if (place == 0) text_add_char(text, '.');
  }
}

void text_add_scalar(Text *text, Scalar value, ScalarKind kind) {
  if (kind == SCALAR_BOOL)
    text_add(text, value.i ? "true" : "false");
  else if (scalar_is_float(kind))
    add_float(text, value.f, kind);
  else
    text_format(text, "%" PRId64, value.i);
}

const char *show_scalar(Context *context, Scalar value, ScalarKind kind) {
  Text text = {.arena = &context->scratch};
  text_add_scalar(&text, value, kind);
  return text_string(&text).data;
}
