// Printed numbers read back as themselves, and are as short as they can be.

#include <criterion/criterion.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/context.h"
#include "base/number.h"
#include "support/compile.h"
#include "syntax/lexer.h"

enum { SAMPLE_COUNT = 20000 };

static uint64_t next_random(uint64_t *state) {
  *state = *state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
  return *state ^ *state >> 29;
}

static double read_with_libc(const char *text, ScalarKind kind) {
  if (kind == SCALAR_F32) return strtof(text, NULL);
  return round_float(strtod(text, NULL), kind);
}

// The C library is the reference: no fewer digits that it prints may read back.
static void check_shortest(double value, ScalarKind kind) {
  Decimal decimal = shortest_decimal(value, kind, READER_EXACT);
  char text[64];
  int count = snprintf(text, sizeof text, "%llu", (unsigned long long)decimal.digits);
  snprintf(text + count, sizeof text - (size_t)count, "e%d", decimal.exponent);
  if (read_with_libc(text, kind) != value) cr_assert_fail("%a was spelt %s", value, text);
  if (count == 1) return;
  snprintf(text, sizeof text, "%.*e", count - 2, value);
  bool is_in_range = strtod(text, NULL) <= float_max(kind);
  if (is_in_range && read_with_libc(text, kind) == value)
    cr_assert_fail("%a can be %s", value, text);
}

Test(number, the_fewest_digits_read_back) {
  for (uint16_t bits = 0; bits < 0x7C00; bits++) check_shortest(f16_from_bits(bits), SCALAR_F16);
  for (int power = -149; power < 128; power++) check_shortest(ldexp(1, power), SCALAR_F32);
  for (int power = -1074; power < 1024; power++)
    check_shortest(ldexp(1, power), SCALAR_ABSTRACT_FLOAT);
  check_shortest(float_max(SCALAR_F32), SCALAR_F32);
  check_shortest(float_max(SCALAR_ABSTRACT_FLOAT), SCALAR_ABSTRACT_FLOAT);

  uint64_t state = 1;
  for (int i = 0; i < SAMPLE_COUNT; i++) {
    check_shortest(f32_from_bits((uint32_t)(next_random(&state) % 0x7F800000)), SCALAR_F32);
    Scalar any = {.i = (int64_t)(next_random(&state) % UINT64_C(0x7FF0000000000000))};
    check_shortest(any.f, SCALAR_ABSTRACT_FLOAT);
    char text[32];
    snprintf(text, sizeof text, "%.*e", i % 16, any.f / 2);
    check_shortest(strtod(text, NULL), SCALAR_ABSTRACT_FLOAT);
    snprintf(text, sizeof text, "%de%d", (int)(next_random(&state) % 10000000), i % 70 - 45);
    check_shortest(strtof(text, NULL), SCALAR_F32);
  }
}

// Up to 19 digits have a way of their own, whose hard cases lie next to powers of two.
Test(number, long_decimals_read_as_in_the_c_library) {
  uint64_t state = 2;
  for (int i = 0; i < 10 * SAMPLE_COUNT; i++) {
    int exponent = 2 - (int)(next_random(&state) % 27);
    uint64_t digits = next_random(&state) >> next_random(&state) % 12;
    if (i % 2) {
      double near_power = ldexp(pow(10, -exponent), -ilogb(pow(10, -exponent)) + 53 + i % 10);
      digits = (uint64_t)near_power + next_random(&state) % 4096 - 2048;
    }
    char text[64];
    size_t count = (size_t)snprintf(text, sizeof text, "%llu", (unsigned long long)digits);
    snprintf(text + count, sizeof text - count, "e%d", exponent);
    double read = decimal_to_float((umber_string){text, count}, exponent, SCALAR_ABSTRACT_FLOAT);
    if (read != strtod(text, NULL)) cr_assert_fail("%s was read as %a", text, read);
  }
}

// A short literal goes by way of a double, which must not round it twice next to a tie.
Test(number, short_literals_read_as_in_the_c_library) {
  Context context;
  context_init(&context, NULL);
  uint64_t state = 3;
  for (int i = 0; i < 10 * SAMPLE_COUNT; i++) {
    uint32_t bits = f32_to_bits(0.01) + (uint32_t)(next_random(&state) % (32 << 23));
    double tie = (f32_from_bits(bits) + f32_from_bits(bits + 1)) / 2;
    char text[64];
    int length = snprintf(text, sizeof text, i % 2 ? "%#.*gf" : "%#.*g", 1 + i / 2 % 16, tie);
    Number read = read_number(&context, text, (Span){0, (uint32_t)length});
    if (read.value.f != read_with_libc(text, i % 2 ? SCALAR_F32 : SCALAR_ABSTRACT_FLOAT))
      cr_assert_fail("%s was read as %a", text, read.value.f);
  }
  arena_destroy(&context.scratch, &context.allocator);
}

Test(number, spellings) {
  static const struct {
    Scalar value;
    ScalarKind kind;
    const char *want;
  } cases[] = {
      {{.i = INT64_MIN}, SCALAR_ABSTRACT_INT, "-9223372036854775808"},
      {{.i = 0}, SCALAR_U32, "0"},
      {{.f = -0.0}, SCALAR_F32, "-0.0"},
      {{.f = 0.1F}, SCALAR_F32, "0.1"},
      {{.f = 1500}, SCALAR_F32, "1500.0"},
      {{.f = 1.5e-7F}, SCALAR_F32, "1.5e-7"},
      {{.f = 0x1.fffffep127}, SCALAR_F32, "3.4028234e38"}, // ...35e38 is out of range.
      {{.f = 7.038531e-26F},
       SCALAR_F32,
       "7.0385307e-26"}, // Through a double, ...531 is its neighbour.
      {{.f = 0x1.998p-4}, SCALAR_F16, "0.0999755859375"},
      {{.f = 1e23}, SCALAR_ABSTRACT_FLOAT, "1e23"},
  };
  Context context;
  context_init(&context, NULL);
  for (size_t i = 0; i < COUNT_OF(cases); i++)
    cr_expect_str_eq(show_scalar(&context, cases[i].value, cases[i].kind), cases[i].want);
  arena_destroy(&context.scratch, &context.allocator);
}

// A literal of a few digits, with a point and an exponent or not, in base 10 or 16.
static const char *random_literal(uint64_t *state) {
  static const char *const suffixes[] = {"", "", "f", "h"};
  bool is_hex = next_random(state) % 2;
  uint64_t digits = 1 + next_random(state) % (UINT64_C(4) << next_random(state) % 44);
  const char *text = test_format(is_hex ? "%llx" : "%llu", (unsigned long long)digits);
  size_t point = next_random(state) % (strlen(text) + 3);
  if (point <= strlen(text)) text = test_format("%.*s.%s", (int)point, text, text + point);
  if (next_random(state) % 2)
    text = test_format("%s%c%d%s", text, is_hex ? 'p' : 'e', (int)(next_random(state) % 60) - 30,
                       suffixes[next_random(state) % COUNT_OF(suffixes)]);
  return test_format("%s%s", is_hex ? "0x" : "", text);
}

Test(number, minifying_keeps_a_value_and_never_lengthens_it) {
  static const char head[] = "enable f16;const a=";
  uint64_t state = 1;
  int valid_count = 0;
  for (int i = 0; i < 4000; i++) {
    const char *literal = random_literal(&state);
    const char *source = test_format("%s%s;", head, literal);
    umber_pipeline_desc desc = {.output = UMBER_OUTPUT_WGSL, .as_written = true, .minify = true};
    TestResult result = test_compile(source, desc);
    if (result.status != UMBER_OK) continue; // Out of range, or not exact.
    valid_count++;
    if (strlen(result.text) > strlen(source)) cr_assert_fail("%s became %s", source, result.text);
    umber_pipeline_desc tree = {.output = UMBER_OUTPUT_AST, .as_written = true}; // It shows values.
    const char *before = test_compile(source, tree).text;
    if (strcmp(test_compile(result.text, tree).text, before) != 0)
      cr_assert_fail("%s changed to %s", source, result.text);
  }
  cr_expect_gt(valid_count, 3000);
}
