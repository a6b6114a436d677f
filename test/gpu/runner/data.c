#include "gpu/runner/data.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/memory.h"
#include "gpu/harness/gpu.h"

typedef struct {
  const char *name;
  size_t size;
  enum { UNSIGNED, SIGNED, FLOATING } kind;
} DataType;

static const DataType types[] = {
    {"u8", 1, UNSIGNED},  {"i8", 1, SIGNED},  {"u16", 2, UNSIGNED}, {"i16", 2, SIGNED},
    {"u32", 4, UNSIGNED}, {"i32", 4, SIGNED}, {"f16", 2, FLOATING}, {"f32", 4, FLOATING},
};

enum { MAX_CHOICES = 8, MAX_MISMATCHES_SHOWN = 8 };

struct Datum {
  const DataType *type;
  uint32_t choice_count; // 0 for any value.
  uint32_t choices[MAX_CHOICES];
};

// --- Encodings. They owe nothing to umber's own, which they check. -------------------------------

static uint32_t sign_bit(const DataType *type) { return 1U << (8 * type->size - 1); }

static uint32_t encode_f16(double value) {
  if (isnan(value)) return 0x7E00;
  uint32_t sign = signbit(value) ? 0x8000 : 0;
  if (fabs(value) >= 65520) return sign | 0x7C00;
  int exponent = fabs(value) < 0x1p-14 ? -14 : ilogb(value);
  uint32_t significand = (uint32_t)nearbyint(ldexp(fabs(value), 10 - exponent));
  return sign | (((uint32_t)(exponent + 14) << 10) + significand);
}

static double decode_f16(uint32_t bits) {
  int exponent = (int)(bits >> 10 & 31);
  uint32_t fraction = bits & 1023;
  double size = exponent ? ldexp(1024 + fraction, exponent - 25) : ldexp(fraction, -24);
  if (exponent == 31) size = fraction ? NAN : INFINITY;
  return bits & 0x8000 ? -size : size;
}

typedef union {
  float value;
  uint32_t bits;
} F32;

// Either kind of integer takes the other's range too, so `i32 0x80000000` and `u32 -1` work.
static uint32_t encode(const DataType *type, double value) {
  if (type->kind == FLOATING)
    return type->size == 2 ? encode_f16(value) : (F32){.value = (float)value}.bits;
  double half = sign_bit(type);
  if (value != floor(value) || value < -half || value >= 2 * half)
    gpu_fail("%.17g does not fit %s", value, type->name);
  return (uint32_t)(int64_t)(value < 0 ? value + 2 * half : value);
}

static double decode(const DataType *type, uint32_t bits) {
  if (type->kind == FLOATING) return type->size == 2 ? decode_f16(bits) : (F32){.bits = bits}.value;
  return type->kind == SIGNED && bits & sign_bit(type) ? bits - 2.0 * sign_bit(type) : bits;
}

// --- Parsing -------------------------------------------------------------------------------------

typedef struct {
  const char *at;
  const DataType *type;
  Data data;
  size_t capacity;
} Parser;

static void add(Parser *parser, Datum datum) {
  Data *data = &parser->data;
  if (data->count == parser->capacity) {
    parser->capacity = 2 * parser->capacity + 64;
    Datum *items = gpu_alloc(parser->capacity * sizeof *items);
    if (data->count) memcpy(items, data->items, data->count * sizeof *items);
    data->items = items;
  }
  data->items[data->count++] = datum;
  data->size += datum.type->size;
}

static bool accept(Parser *parser, const char *text) {
  if (strncmp(parser->at, text, strlen(text)) != 0) return false;
  parser->at += strlen(text);
  return true;
}

static bool accept_type(Parser *parser) {
  for (size_t i = 0; i < COUNT_OF(types); i++) {
    if (!accept(parser, types[i].name)) continue;
    parser->type = &types[i];
    return true;
  }
  return false;
}

static double take_number(Parser *parser) {
  char *end;
  double number = strtod(parser->at, &end);
  if (end == parser->at) gpu_fail("expected a value at '%.20s'", parser->at);
  // In `0..15`, the number has taken the first dot.
  parser->at = end - (end[-1] == '.' && *end == '.');
  return number;
}

static void parse_value(Parser *parser) {
  const DataType *type = parser->type;
  if (!type) gpu_fail("the data must start with a type, such as u32");
  if (accept(parser, "_")) {
    add(parser, (Datum){.type = type});
    return;
  }
  double first = take_number(parser);
  if (accept(parser, "..")) {
    double last = take_number(parser);
    double step = last < first ? -1 : 1;
    for (size_t i = 0; (double)i <= fabs(last - first); i++)
      add(parser, (Datum){type, 1, {encode(type, first + step * (double)i)}});
    return;
  }
  Datum datum = {type, 1, {encode(type, first)}};
  while (datum.choice_count < MAX_CHOICES && accept(parser, "|"))
    datum.choices[datum.choice_count++] = encode(type, take_number(parser));
  add(parser, datum);
}

// Repeats the items from `first` on.
static void repeat(Parser *parser, size_t first, double times) {
  if (times < 1) gpu_fail("cannot repeat %g times", times);
  size_t end = first + (parser->data.count - first) * (size_t)times;
  while (parser->data.count < end) add(parser, parser->data.items[first++]);
}

// Up to the end of the text, or of the group.
static void parse_list(Parser *parser) {
  for (;;) {
    parser->at += strspn(parser->at, " ,");
    if (!*parser->at || *parser->at == ')') return;
    size_t first = parser->data.count;
    if (accept(parser, "(")) {
      parse_list(parser);
      if (!accept(parser, ")")) gpu_fail("a group has no ')'");
    } else if (!accept_type(parser)) {
      parse_value(parser);
    }
    if (accept(parser, "*")) repeat(parser, first, take_number(parser));
    if (!strchr(" ,)", *parser->at)) gpu_fail("unexpected '%.20s'", parser->at);
  }
}

Data data_parse(const char *text) {
  Parser parser = {.at = text};
  parse_list(&parser);
  if (*parser.at) gpu_fail("a ')' closes no group");
  return parser.data;
}

void *data_bytes(Data data, size_t size) {
  if (data.size > size) gpu_fail("%zu bytes of data do not fit in %zu", data.size, size);
  char *bytes = memset(gpu_alloc(size), GPU_FILLER, size);
  char *at = bytes;
  for (size_t i = 0; i < data.count; at += data.items[i++].type->size) {
    const Datum *datum = &data.items[i];
    if (datum->choice_count > 1) gpu_fail("only a probe can offer a choice of values");
    if (datum->choice_count) memcpy(at, datum->choices, datum->type->size);
  }
  return bytes;
}

// --- Probing -------------------------------------------------------------------------------------

// A float's place among all floats, in order.
static double rank(const DataType *type, uint32_t bits) {
  return bits & sign_bit(type) ? (double)sign_bit(type) - bits : bits;
}

static bool is_close(const DataType *type, uint32_t got, uint32_t want, Tolerance tolerance) {
  double a = decode(type, got), b = decode(type, want);
  if (isnan(a) || isnan(b)) return isnan(a) && isnan(b);
  if (a == b || fabs(a - b) <= tolerance.absolute) return true;
  return type->kind == FLOATING && fabs(rank(type, got) - rank(type, want)) <= tolerance.ulps;
}

static bool matches(const Datum *datum, uint32_t got, Tolerance tolerance) {
  for (uint32_t i = 0; i < datum->choice_count; i++) {
    if (is_close(datum->type, got, datum->choices[i], tolerance)) return true;
  }
  return datum->choice_count == 0;
}

void data_probe(Data data, const void *bytes, size_t size, Tolerance tolerance) {
  if (!data.count) gpu_fail("the probe has no data");
  if (data.size > size) gpu_fail("the probe has %zu bytes, but only %zu exist", data.size, size);
  char report[MAX_MISMATCHES_SHOWN * 128] = "";
  size_t mismatches = 0, offset = 0;
  for (size_t i = 0; i < data.count; offset += data.items[i++].type->size) {
    const Datum *datum = &data.items[i];
    uint32_t got = 0;
    memcpy(&got, (const char *)bytes + offset, datum->type->size);
    if (matches(datum, got, tolerance) || mismatches++ >= MAX_MISMATCHES_SHOWN) continue;
    (void)snprintf(report + strlen(report), 128,
                   "\n  value %zu (byte %zu) is %.10g (0x%x), not %.10g%s", i, offset,
                   decode(datum->type, got), got, decode(datum->type, datum->choices[0]),
                   datum->choice_count > 1 ? " or its alternatives" : "");
  }
  if (mismatches) gpu_fail("%zu of %zu values differ:%s", mismatches, data.count, report);
}
