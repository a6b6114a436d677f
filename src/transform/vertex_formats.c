// The table of vertex formats, and the decoding of an attribute from its words.

#include "transform/vertex_formats.h"

#define ROW(id, name, channel, bits, count)                                                        \
  [UMBER_VERTEX_FORMAT_##id] = {name, CHANNEL_##channel, bits, count}
#define NARROW(id, name, channel, bits)                                                            \
  ROW(id, name, channel, bits, 1), ROW(id##X2, name "x2", channel, bits, 2),                       \
      ROW(id##X4, name "x4", channel, bits, 4)
#define WIDE(id, name, channel)                                                                    \
  NARROW(id, name, channel, 32), ROW(id##X3, name "x3", channel, 32, 3)

static const VertexFormat formats[VERTEX_FORMAT_END] = {
    NARROW(UINT8, "uint8", UINT, 8),
    NARROW(SINT8, "sint8", SINT, 8),
    NARROW(UNORM8, "unorm8", UNORM, 8),
    NARROW(SNORM8, "snorm8", SNORM, 8),
    NARROW(UINT16, "uint16", UINT, 16),
    NARROW(SINT16, "sint16", SINT, 16),
    NARROW(UNORM16, "unorm16", UNORM, 16),
    NARROW(SNORM16, "snorm16", SNORM, 16),
    NARROW(FLOAT16, "float16", FLOAT, 16),
    WIDE(FLOAT32, "float32", FLOAT),
    WIDE(UINT32, "uint32", UINT),
    WIDE(SINT32, "sint32", SINT),
    ROW(UNORM10_10_10_2, "unorm10-10-10-2", UNORM, 10, 4),
    ROW(SNORM10_10_10_2, "snorm10-10-10-2", SNORM, 10, 4),
    [UMBER_VERTEX_FORMAT_UNORM8X4_BGRA] = {"unorm8x4-bgra", CHANNEL_UNORM, 8, 4, true},
};

const VertexFormat *vertex_format(umber_vertex_format format) { return &formats[format]; }

uint32_t vertex_bytes_used(const VertexFormat *format, uint32_t width) {
  if (format->bits == 10 || format->is_bgra) return 4;
  return MIN(width, format->count) * format->bits / 8;
}

// --- Decoding ------------------------------------------------------------------------------------

// A scalar, or a vector of several. With one part, that is in each component.
static Code construct(Rewrite *r, ScalarKind scalar, uint32_t width, const Code *parts,
                      uint32_t count) {
  return width == 1 ? parts[0] : build_call_with(r, numeric_type_code(scalar, width), parts, count);
}

static Code build_constant(Rewrite *r, ScalarKind scalar, const Scalar *values, uint32_t width) {
  uint32_t count = values[0].i == values[width - 1].i ? 1 : width; // They rise or fall.
  Code parts[4];
  for (uint32_t i = 0; i < count; i++) parts[i] = build_scalar(r, values[i], scalar);
  return construct(r, scalar, width, parts, count);
}

// Components of 32 bits, such as `bitcast<vec2f>(vec2u(first, second))`.
static Code decode_words(Rewrite *r, ScalarKind scalar, const Code *words, uint32_t count) {
  Code bits = construct(r, SCALAR_U32, count, words, count);
  if (scalar == SCALAR_U32) return bits;
  return build_call(r, build_template(r, WORD_bitcast, numeric_type_code(scalar, count)), bits);
}

// The builtin that decodes all the components in a word at once, or WORD_NONE.
static Word unpacking_builtin(const VertexFormat *format) {
  static const Word of_bytes[] = {
      [CHANNEL_UNORM] = WORD_unpack4x8unorm, [CHANNEL_SNORM] = WORD_unpack4x8snorm};
  static const Word of_halves[] = {[CHANNEL_UNORM] = WORD_unpack2x16unorm,
                                   [CHANNEL_SNORM] = WORD_unpack2x16snorm,
                                   [CHANNEL_FLOAT] = WORD_unpack2x16float};
  if (channel_scalar(format->channel) != SCALAR_F32) return WORD_NONE;
  if (format->bits == 8) return of_bytes[format->channel];
  return format->bits == 16 ? of_halves[format->channel] : WORD_NONE;
}

static Code unpack_word(Rewrite *r, const VertexFormat *format, Code word, uint32_t count) {
  static const char *const in_order[] = {"x", "xy", "xyz", "xyzw"};
  static const char *const from_bgra[] = {"z", "zy", "zyx", "zyxw"};
  Code all = build_call(r, word_code(unpacking_builtin(format)), word);
  if (count == 32U / format->bits && !format->is_bgra) return all;
  return build_member(r, all,
                      new_name(r, "%s", (format->is_bgra ? from_bgra : in_order)[count - 1]));
}

static uint32_t component_bits(const VertexFormat *format, uint32_t component) {
  return MIN(format->bits, 32 - component * format->bits);
}

static bool is_signed(const VertexFormat *format) {
  return format->channel == CHANNEL_SINT || format->channel == CHANNEL_SNORM;
}

// Moves each component to the top of a copy of the word, and then down, which extends its sign:
// `vec2i(vec2u(word) << vec2u(24u, 16u)) >> vec2u(24u)`.
static Code extract_integers(Rewrite *r, const VertexFormat *format, Code word, uint32_t count) {
  Scalar up[4] = {0}, down[4] = {0};
  for (uint32_t i = 0; i < count; i++) {
    down[i].i = 32 - component_bits(format, i);
    up[i].i = down[i].i - (int64_t)i * format->bits;
  }
  Code copies = construct(r, SCALAR_U32, count, &word, 1);
  Code tops = build_binary(r, copies, OP_SHIFT_LEFT, build_constant(r, SCALAR_U32, up, count));
  if (is_signed(format)) tops = build_call(r, numeric_type_code(SCALAR_I32, count), tops);
  return build_binary(r, tops, OP_SHIFT_RIGHT, build_constant(r, SCALAR_U32, down, count));
}

// Such as `max(vec2f(integers) / 511f, vec2f(-1f))`.
static Code normalize(Rewrite *r, const VertexFormat *format, Code integers, uint32_t count) {
  Scalar largest[4] = {0};
  for (uint32_t i = 0; i < count; i++)
    largest[i].f = (1U << (component_bits(format, i) - is_signed(format))) - 1;
  Code floats = build_call(r, numeric_type_code(SCALAR_F32, count), integers);
  uint32_t divisors = largest[0].f == largest[count - 1].f ? 1 : count;
  Code value = build_binary(r, floats, OP_DIVIDE, build_constant(r, SCALAR_F32, largest, divisors));
  if (!is_signed(format)) return value;
  Code least = build_scalar(r, (Scalar){.f = -1}, SCALAR_F32);
  Code arguments[] = {value, construct(r, SCALAR_F32, count, &least, 1)};
  return build_call_with(r, word_code(WORD_max), arguments, 2);
}

// The first `count` components in a word.
static Code decode_word(Rewrite *r, const VertexFormat *format, Code word, uint32_t count) {
  if (unpacking_builtin(format)) return unpack_word(r, format, word, count);
  Code integers = extract_integers(r, format, word, count);
  bool is_normalized = channel_scalar(format->channel) == SCALAR_F32;
  return is_normalized ? normalize(r, format, integers, count) : integers;
}

Code decode_vertex(Rewrite *r, const VertexFormat *format, const Code *words, TypeId type) {
  const Type *wanted = module_type(r->module, type);
  ScalarKind scalar = channel_scalar(format->channel);
  uint32_t stored = MIN(wanted->width, format->count);
  Code parts[4] = {0};
  uint32_t count = 0;
  if (format->bits == 32) {
    parts[count++] = decode_words(r, scalar, words, stored);
  } else {
    uint32_t per_word = format->bits == 16 ? 2 : 4;
    for (uint32_t i = 0; i < stored; i += per_word)
      parts[count++] = decode_word(r, format, words[i / per_word], MIN(stored - i, per_word));
  }
  // Missing components come from (0, 0, 0, 1).
  for (uint32_t i = stored; i < wanted->width; i++) parts[count++] = number_code(i == 3);

  Code value = count == 1 ? parts[0] : construct(r, scalar, wanted->width, parts, count);
  if (wanted->scalar != SCALAR_F16) return value;
  return build_call(r, numeric_type_code(SCALAR_F16, wanted->width), value);
}
