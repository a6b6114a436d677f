// Prints literals as the author spelled them. When minifying, it picks the shortest of all the
// forms in "Numeric Literals" that read back as the same value, so no literal gets longer.

#include <math.h>

#include "writer/wgsl/printer.h"

// One way to write a float, such as 15e-9, .015 or 0x1.8p4.
typedef struct {
  bool is_hex;
  uint64_t digits;
  int zeros_before, zeros_after; // Padding around the digits.
  bool has_point;
  int fraction_count; // How many digits, padding included, follow the point.
  bool has_exponent;
  int exponent;
} FloatForm;

static int digit_count(uint64_t number, bool is_hex) {
  char buffer[DIGIT_BUFFER_SIZE];
  return (int)write_digits(buffer, number, is_hex ? 16 : 10).length;
}

static uint64_t magnitude_of(int exponent) {
  return (uint64_t)(exponent < 0 ? -exponent : exponent);
}

static int form_length(const FloatForm *form) {
  int length = form->zeros_before + digit_count(form->digits, form->is_hex) + form->zeros_after;
  if (form->is_hex) length += 2;
  if (form->has_point) length++;
  if (form->has_exponent)
    length += 1 + (form->exponent < 0) + digit_count(magnitude_of(form->exponent), false);
  return length;
}

static void keep_shorter(FloatForm *best, FloatForm other) {
  if (form_length(&other) < form_length(best)) *best = other;
}

// The form with no exponent, where the last digit stands `last_place` places left of the units.
static FloatForm positional_form(uint64_t digits, bool is_hex, int last_place, bool needs_point) {
  int fraction_count = MAX(-last_place, 0);
  return (FloatForm){.is_hex = is_hex,
                     .digits = digits,
                     .zeros_before = MAX(fraction_count - digit_count(digits, is_hex), 0),
                     .zeros_after = MAX(last_place, 0),
                     .has_point = needs_point || fraction_count > 0,
                     .fraction_count = fraction_count};
}

// `digits` times 2^exponent. With a suffix, a hexadecimal float must have an exponent.
static void try_hex_digits(FloatForm *best, uint64_t digits, int exponent, bool has_suffix) {
  if (!has_suffix && exponent % 4 == 0)
    keep_shorter(best, positional_form(digits, true, exponent / 4, true));
  // A point costs a character, but can save two of the exponent's.
  for (int fraction_count = 0; fraction_count <= digit_count(digits, true); fraction_count++) {
    FloatForm form = positional_form(digits, true, -fraction_count, false);
    form.has_exponent = true;
    form.exponent = exponent + 4 * fraction_count;
    keep_shorter(best, form);
  }
}

static void try_hex_forms(FloatForm *best, double value, bool has_suffix) {
  enum { SIGNIFICANT_BITS = 53 };
  int exponent;
  uint64_t digits = (uint64_t)ldexp(frexp(value, &exponent), SIGNIFICANT_BITS);
  exponent -= SIGNIFICANT_BITS;
  for (; digits % 2 == 0; digits /= 2) exponent++;
  // The bits can be grouped into digits in four ways.
  for (int shift = 0; shift < 4; shift++)
    try_hex_digits(best, digits << shift, exponent - shift, has_suffix);
}

static FloatForm decimal_form(double value, ScalarKind kind, NumberReader reader) {
  Decimal decimal = shortest_decimal(value, kind, reader);
  bool needs_point = kind == SCALAR_ABSTRACT_FLOAT; // A suffix would show that it is a float.
  FloatForm best = positional_form(decimal.digits, false, decimal.exponent, needs_point);
  keep_shorter(
      &best,
      (FloatForm){.digits = decimal.digits, .has_exponent = true, .exponent = decimal.exponent});
  return best;
}

// Of equally short forms, it takes the one that is safest with other compilers.
static FloatForm shortest_form(double value, ScalarKind kind) {
  enum { SHORTEST_HEX = sizeof "0x.1" - 1 };
  bool has_suffix = kind != SCALAR_ABSTRACT_FLOAT;
  FloatForm best = decimal_form(value, kind, READER_ANY);
  if (has_suffix) keep_shorter(&best, decimal_form(value, kind, READER_EXACT));
  if (form_length(&best) > SHORTEST_HEX) try_hex_forms(&best, value, has_suffix);
  return best;
}

static void add_form(Text *text, const FloatForm *form) {
  char buffer[DIGIT_BUFFER_SIZE];
  umber_string digits = write_digits(buffer, form->digits, form->is_hex ? 16 : 10);
  int count = form->zeros_before + (int)digits.length + form->zeros_after;
  if (form->is_hex) text_add(text, "0x");
  for (int i = 0; i < count; i++) {
    if (i == count - form->fraction_count) text_add_char(text, '.');
    int index = i - form->zeros_before;
    text_add_char(text, index >= 0 && index < (int)digits.length ? digits.data[index] : '0');
  }
  if (form->has_point && form->fraction_count == 0) text_add_char(text, '.');
  if (!form->has_exponent) return;
  text_add_char(text, form->is_hex ? 'p' : 'e');
  text_add_scalar(text, (Scalar){.i = form->exponent}, SCALAR_I32);
}

static void add_shortest_integer(Text *text, uint64_t value) {
  bool is_hex = digit_count(value, true) + 2 < digit_count(value, false);
  char buffer[DIGIT_BUFFER_SIZE];
  if (is_hex) text_add(text, "0x");
  text_add_string(text, write_digits(buffer, value, is_hex ? 16 : 10));
}

// A literal that a transform made has the span of whatever it replaced.
static bool is_spelled_by(Printer *p, const Expr *literal, uint32_t token) {
  if (token_kind(&p->source, token) != TOKEN_NUMBER) return false;
  if (!same_span(p->source.tokens.items[token].span, literal->span)) return false;
  umber_string text = source_token_text(&p->source, token);
  Number written = read_number(p->context, text.data, literal->span);
  return written.kind == literal->op && written.value.i == literal->literal.i;
}

void print_literal(Printer *p, const Expr *literal, uint32_t token) {
  if (is_spelled_by(p, literal, token)) {
    put_token(p, source_token_text(&p->source, token), token);
    return;
  }
  Scalar value = literal->literal;
  ScalarKind kind = literal->op;
  Text *text = &p->literal;
  text->chars.count = 0;
  if (!p->is_minified || kind == SCALAR_BOOL) {
    text_add_scalar(text, value, kind);
  } else if (scalar_is_float(kind)) {
    FloatForm form = shortest_form(value.f, kind);
    add_form(text, &form);
  } else {
    add_shortest_integer(text, (uint64_t)value.i);
  }
  text_add(text, scalar_suffix(kind));
  put_token(p, text_string(text), token);
}
