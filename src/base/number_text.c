// Writes scalars as text, the same under any locale and on any host.
//
// A float gets the fewest digits that read back as itself. The search starts from its leading
// digits, and cuts them ever less short. Each candidate is proved by reading it, so those digits
// need only be close, and a few multiplications find them. Only a double that needs over 13 digits
// goes to printf.

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/context.h"
#include "base/number.h"

umber_string write_digits(char buffer[DIGIT_BUFFER_SIZE], uint64_t number, uint32_t base) {
  char *end = buffer + DIGIT_BUFFER_SIZE;
  char *at = end;
  do {
    *--at = "0123456789abcdef"[base == 16 ? number % 16 : number % 10];
    number = base == 16 ? number / 16 : number / 10;
  } while (number);
  return (umber_string){at, (size_t)(end - at)};
}

// --- The fewest digits ---------------------------------------------------------------------------

// The value that the digits must read back as.
typedef struct {
  double magnitude;
  ScalarKind kind;
  NumberReader reader;
} Goal;

// Whether one operation on exact doubles gives the nearest double, which is then a normal f32.
static bool scales_exactly(Decimal decimal) {
  return decimal.digits < UINT64_C(1) << 53 && abs(decimal.exponent) <= LAST_EXACT_POWER;
}

static bool reads_back(const Goal *goal, Decimal decimal) {
  if (goal->kind == SCALAR_F32 && scales_exactly(decimal)) {
    double nearest = scale_by_ten((double)(int64_t)decimal.digits, decimal.exponent);
    if (!is_halfway_between_f32s(nearest)) return (float)nearest == goal->magnitude;
  }
  char buffer[DIGIT_BUFFER_SIZE];
  umber_string digits = write_digits(buffer, decimal.digits, 10);
  if (decimal_to_float(digits, decimal.exponent, goal->kind) != goal->magnitude) return false;
  if (goal->reader == READER_EXACT || goal->kind != SCALAR_F32) return true;
  double wide = decimal_to_float(digits, decimal.exponent, SCALAR_ABSTRACT_FLOAT);
  return round_float(wide, SCALAR_F32) == goal->magnitude;
}

// The distance to the next value of the kind, as a fraction of the magnitude, or a little more.
static double relative_gap(const Goal *goal) {
  if (goal->kind == SCALAR_F16) return MAX(0x1p-10, 0x1p-24 / goal->magnitude);
  if (goal->kind == SCALAR_F32) return MAX(0x1p-23, 0x1p-149 / goal->magnitude);
  return goal->magnitude < 0x1p-1022 ? 0x1p-1074 / goal->magnitude : 0x1p-52;
}

// Whether to try the candidate above the value before the one below it.
static bool prefers_above(const Goal *goal, uint64_t below, uint64_t rest, uint64_t unit) {
  if (goal->kind == SCALAR_F16) return rest != 0; // That also suits a reader that truncates.
  return 2 * rest > unit || (2 * rest == unit && below % 2);
}

// Rounds `leading` down and up to multiples of 10^17, 10^16 and so on to `last_unit`, and gives the
// first that reads back. Its digits are 0 if none does.
static Decimal search_digits(const Goal *goal, Decimal leading, uint64_t last_unit) {
  enum { FIRST_PLACE = 17, LEADING_ERROR = 1000 };
  // Reading is the slow part, and what is further off than this can't read back.
  uint64_t reach = (uint64_t)((double)leading.digits * relative_gap(goal) / 2) + LEADING_ERROR;
  int exponent = leading.exponent + FIRST_PLACE;
  for (uint64_t unit = UINT64_C(100000000000000000); unit >= last_unit; unit /= 10, exponent--) {
    uint64_t rest = leading.digits % unit;
    Decimal below = {leading.digits / unit, exponent};
    Decimal above = {below.digits + 1, exponent};
    bool is_below_near = rest <= reach && below.digits != 0;
    bool is_above_near = unit - rest <= reach;
    bool is_above_first = prefers_above(goal, below.digits, rest, unit);
    if (is_above_near && is_above_first && reads_back(goal, above)) return above;
    if (is_below_near && reads_back(goal, below)) return below;
    if (is_above_near && !is_above_first && reads_back(goal, above)) return above;
  }
  return (Decimal){0};
}

// 17 or 18 digits, of which the last three may be wrong.
static Decimal estimate_digits(double magnitude) {
  const double log10_of_2 = 0.30102999566398120;
  int exponent = (int)floor(ilogb(magnitude) * log10_of_2) - 16;
  return (Decimal){(uint64_t)scale_by_ten(magnitude, -exponent), exponent};
}

// 17 digits, correctly rounded, which tell any double from all others.
static Decimal print_digits(double magnitude) {
  char text[48];
  snprintf(text, sizeof text, "%.16e", magnitude);
  const char *mark = strrchr(text, 'e');
  Decimal decimal = {.exponent = (int)strtol(mark + 1, NULL, 10) - 16};
  for (const char *at = text; at < mark; at++) // The point is the locale's, so skip all but digits.
    if (*at >= '0' && *at <= '9') decimal.digits = decimal.digits * 10 + (uint64_t)(*at - '0');
  return decimal;
}

// No two numbers of FLT_DIG digits are the same normal f32. So if one reads back, it is the
// shortest with zeros added. Its digits are 0 if none does.
static Decimal try_few_digits(const Goal *goal, Decimal leading) {
  enum { DROPPED_DIGITS = 17 - FLT_DIG };
  _Static_assert(DROPPED_DIGITS == 11, "`unit` is ten to that power");
  const uint64_t unit = UINT64_C(100000000000), least_of_18_digits = UINT64_C(100000000000000000);
  if (goal->kind != SCALAR_F32 || goal->magnitude < FLT_MIN) return (Decimal){0};
  if (leading.digits >= least_of_18_digits)
    leading = (Decimal){leading.digits / 10, leading.exponent + 1};
  Decimal rounded = {(leading.digits + unit / 2) / unit, leading.exponent + DROPPED_DIGITS};
  return reads_back(goal, rounded) ? rounded : (Decimal){0};
}

Decimal shortest_decimal(double magnitude, ScalarKind kind, NumberReader reader) {
  if (magnitude == 0) return (Decimal){0};
  // An f16 that is spelt as precisely as a double leaves nothing to round.
  if (kind == SCALAR_F16 && reader == READER_ANY) kind = SCALAR_ABSTRACT_FLOAT;
  Goal goal = {magnitude, kind, reader};
  Decimal leading = estimate_digits(magnitude);
  Decimal found = try_few_digits(&goal, leading);
  if (!found.digits) found = search_digits(&goal, leading, 10000);
  if (!found.digits) found = search_digits(&goal, print_digits(magnitude), 1);
  for (; found.digits && found.digits % 10 == 0; found.digits /= 10) found.exponent++;
  return found;
}

// --- Spelling ------------------------------------------------------------------------------------

static void add_integer(Text *text, int64_t value) {
  char buffer[DIGIT_BUFFER_SIZE];
  if (value < 0) text_add_char(text, '-');
  text_add_string(text,
                  write_digits(buffer, value < 0 ? 0 - (uint64_t)value : (uint64_t)value, 10));
}

// As in 1.5e-7. `first_place` is the power of ten that the first digit stands for.
static void add_scientific(Text *text, umber_string digits, int first_place) {
  text_add_char(text, digits.data[0]);
  if (digits.length > 1) text_add_char(text, '.');
  text_add_string(text, (umber_string){digits.data + 1, digits.length - 1});
  text_add_char(text, 'e');
  add_integer(text, first_place);
}

// As in 0.015 and 150.0, with a digit on each side of the point.
static void add_positional(Text *text, umber_string digits, int first_place) {
  int count = (int)digits.length;
  int last_place = MIN(first_place - count + 1, -1);
  for (int place = MAX(first_place, 0); place >= last_place; place--) {
    int index = first_place - place;
    text_add_char(text, index >= 0 && index < count ? digits.data[index] : '0');
    if (place == 0) text_add_char(text, '.');
  }
}

static void add_float(Text *text, double value, ScalarKind kind) {
  if (signbit(value)) text_add_char(text, '-');
  Decimal decimal = shortest_decimal(fabs(value), kind, READER_ANY);
  char buffer[DIGIT_BUFFER_SIZE];
  umber_string digits = write_digits(buffer, decimal.digits, 10);
  int first_place = decimal.exponent + (int)digits.length - 1;
  if (first_place < -5 || first_place > 15)
    add_scientific(text, digits, first_place);
  else
    add_positional(text, digits, first_place);
}

void text_add_scalar(Text *text, Scalar value, ScalarKind kind) {
  if (kind == SCALAR_BOOL)
    text_add(text, value.i ? "true" : "false");
  else if (scalar_is_float(kind))
    add_float(text, value.f, kind);
  else
    add_integer(text, value.i);
}

const char *show_scalar(Context *context, Scalar value, ScalarKind kind) {
  Text text = {.arena = &context->scratch};
  text_add_scalar(&text, value, kind);
  return text_string(&text).data;
}
