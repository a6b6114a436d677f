// "Numeric Literals": finds where a number ends, and works out its value. A float is rounded once,
// straight to its own type.

#include <math.h>

#include "syntax/lexer.h"

enum { NOT_A_DIGIT = 16 };

static uint32_t digit_value(char c) {
  if (c >= '0' && c <= '9') return (uint32_t)(c - '0');
  char lower = (char)(c | 0x20);
  return lower >= 'a' && lower <= 'f' ? (uint32_t)(lower - 'a' + 10) : NOT_A_DIGIT;
}

static bool is_decimal_digit(char c) { return c >= '0' && c <= '9'; }

static const char *skip_digits(const char *at, uint32_t base) {
  if (base == 16)
    while (digit_value(*at) < 16) at++;
  else
    while (is_decimal_digit(*at)) at++;
  return at;
}

// Where each part of a number is. An absent one is empty.
typedef struct {
  uint32_t base;
  const char *whole, *point, *exponent, *suffix, *end;
} NumberParts;

static bool has_hex_prefix(const char *at) {
  return at[0] == '0' && (at[1] | 0x20) == 'x' && digit_value(at[2] == '.' ? at[3] : at[2]) < 16;
}

// `at` is past any prefix.
static IN_LINE NumberParts split_in_base(const char *at, uint32_t base) {
  NumberParts parts = {.base = base, .whole = at};
  at = parts.point = skip_digits(at, base);
  if (*at == '.') at = skip_digits(at + 1, base);
  parts.exponent = at;
  if ((*at | 0x20) == (base == 16 ? 'p' : 'e')) {
    const char *digits = at + 1 + (at[1] == '+' || at[1] == '-');
    if (is_decimal_digit(*digits)) at = skip_digits(digits, 10);
  }
  parts.suffix = at;
  bool may_be_float = base == 10 || parts.suffix > parts.exponent;
  bool may_be_integer = parts.suffix == parts.point;
  if ((*at == 'f' || *at == 'h') && may_be_float)
    at++;
  else if ((*at == 'i' || *at == 'u') && may_be_integer)
    at++;
  parts.end = at;
  return parts;
}

OUT_OF_LINE static NumberParts split_number(const char *at) {
  return has_hex_prefix(at) ? split_in_base(at + 2, 16) : split_in_base(at, 10);
}

const char *scan_number(const char *at) {
  return has_hex_prefix(at) ? split_number(at).end : split_in_base(at, 10).end;
}

static ScalarKind kind_of_suffix(char suffix, bool is_whole) {
  switch (suffix) {
  case 'i': return SCALAR_I32;
  case 'u': return SCALAR_U32;
  case 'f': return SCALAR_F32;
  case 'h': return SCALAR_F16;
  default: return is_whole ? SCALAR_ABSTRACT_INT : SCALAR_ABSTRACT_FLOAT;
  }
}

static ScalarKind number_kind(const NumberParts *parts) {
  return kind_of_suffix(parts->end > parts->suffix ? *parts->suffix : '\0',
                        parts->suffix == parts->point);
}

// Each reader returns null, or else the fault.

static const char too_large[] = "is too large for";

static const char *read_integer(const NumberParts *parts, ScalarKind kind, Scalar *result) {
  uint64_t value = 0;
  for (const char *at = parts->whole; at < parts->point; at++) {
    if (value >> 60) return too_large;
    value = value * parts->base + digit_value(*at);
  }
  uint64_t most = kind == SCALAR_I32 ? INT32_MAX : INT64_MAX;
  if (value > (kind == SCALAR_U32 ? UINT32_MAX : most)) return too_large;
  result->i = (int64_t)value;
  return NULL;
}

// One that is absurd stays so, whatever the digits add to it.
static int64_t read_exponent(const NumberParts *parts) {
  int64_t value = 0;
  for (const char *at = parts->exponent + 1; at < parts->suffix; at++)
    if (digit_value(*at) < 10 && value < INT64_C(1) << 40) value = value * 10 + digit_value(*at);
  return value && parts->exponent[1] == '-' ? -value : value;
}

static const char *read_decimal_float(Context *context, const NumberParts *parts, ScalarKind kind,
                                      Scalar *result) {
  char short_digits[64];
  size_t room = (size_t)(parts->exponent - parts->whole), count = 0;
  char *digits = room <= sizeof short_digits ? short_digits : arena_alloc(&context->scratch, room);
  int64_t exponent = read_exponent(parts);
  for (const char *at = parts->whole; at < parts->exponent; at++) {
    if (at == parts->point) continue;
    if (count || *at != '0') digits[count++] = *at;
    exponent -= at > parts->point;
  }
  for (; count && digits[count - 1] == '0'; count--) exponent++;
  double value = decimal_to_float((umber_string){digits, count}, exponent, kind);
  if (isinf(value)) return too_large;
  result->f = value;
  return NULL;
}

// The double nearest to mantissa * 2^exponent.
static double scale_exactly(uint64_t mantissa, int64_t exponent) {
  int64_t dropped = MAX(-1074 - exponent, 0);
  while (dropped < 64 && mantissa >> dropped >> 53) dropped++;
  if (dropped >= 64) return 0;
  if (dropped) {
    uint64_t half = UINT64_C(1) << (dropped - 1), rest = mantissa & (2 * half - 1);
    mantissa >>= dropped;
    mantissa += rest > half || (rest == half && mantissa & 1);
  }
  return ldexp((double)mantissa, (int)MIN(exponent + dropped, 2048));
}

static const char *read_hex_float(const NumberParts *parts, ScalarKind kind, Scalar *result) {
  uint64_t mantissa = 0;
  int64_t exponent = read_exponent(parts);
  for (const char *at = parts->whole; at < parts->exponent; at++) {
    if (at == parts->point) continue;
    if (at > parts->point) exponent -= 4;
    if (mantissa >> 59) {
      mantissa |= *at != '0'; // Stands for all that is cut off.
      exponent += 4;
    } else {
      mantissa = mantissa << 4 | digit_value(*at);
    }
  }
  double value = scale_exactly(mantissa, exponent);
  if (value > float_max(kind)) return too_large;
  bool is_exact = (uint64_t)(double)mantissa == mantissa && (value != 0 || mantissa == 0) &&
                  round_float(value, kind) == value;
  if (kind != SCALAR_ABSTRACT_FLOAT && !is_exact) return "has no exact value in";
  result->f = value;
  return NULL;
}

OUT_OF_LINE static Number read_any_number(Context *context, const char *text, Span span) {
  NumberParts parts = split_number(text);
  ScalarKind kind = number_kind(&parts);
  Number number = {kind};
  bool is_whole_decimal = parts.base == 10 && parts.suffix == parts.point;
  bool has_leading_zero = parts.point - parts.whole > 1 && *parts.whole == '0';
  if (is_whole_decimal && has_leading_zero) {
    diag_error(context, span, "a whole number cannot start with '0'");
    diag_note(context, NO_SPAN, "WGSL has no octal numbers");
    return number;
  }

  const char *fault = NULL;
  if (!scalar_is_float(kind))
    fault = read_integer(&parts, kind, &number.value);
  else if (parts.base == 10)
    fault = read_decimal_float(context, &parts, kind, &number.value);
  else
    fault = read_hex_float(&parts, kind, &number.value);
  if (fault) diag_error(context, span, "this number %s '%s'", fault, scalar_name(kind));
  return number;
}

// --- Short decimals, which most numbers are ------------------------------------------------------

// A double holds this many digits exactly, and their power of ten too, so one division rounds them.
enum { LONGEST_SHORT_DECIMAL = 16 }; // With the point or the suffix.

static const char *add_digits(const char *at, uint64_t *digits) {
  for (; is_decimal_digit(*at); at++) *digits = *digits * 10 + (uint64_t)(*at - '0');
  return at;
}

// Gives false for all that needs more care: another form, a fault, or a second rounding.
static bool read_short_decimal(const char *text, size_t length, Number *number) {
  if (length > LONGEST_SHORT_DECIMAL) return false;
  uint64_t digits = 0;
  const char *point = add_digits(text, &digits), *end = text + length;
  bool is_whole = *point != '.';
  const char *suffix = is_whole ? point : add_digits(point + 1, &digits);
  if (end - suffix > 1 || (is_whole && *text == '0' && point - text > 1)) return false;

  number->kind = kind_of_suffix(suffix < end ? *suffix : '\0', is_whole);
  if (!scalar_is_float(number->kind)) {
    number->value.i = (int64_t)digits;
    return digits <= INT32_MAX;
  }
  double nearest = scale_by_ten((double)(int64_t)digits, is_whole ? 0 : (int)(point + 1 - suffix));
  if (number->kind == SCALAR_ABSTRACT_FLOAT) {
    number->value.f = nearest;
    return true;
  }
  number->value.f = (float)nearest;
  return number->kind == SCALAR_F32 && !is_halfway_between_f32s(nearest);
}

Number read_number(Context *context, const char *text, Span span) {
  Number number;
  if (read_short_decimal(text, span.end - span.start, &number)) return number;
  return read_any_number(context, text, span);
}
