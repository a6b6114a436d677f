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

// The builtin that decodes all the components in a word at once, or null.
static const char *unpacking_builtin(const VertexFormat *format) {
  static const char *const of_bytes[] = {
      [CHANNEL_UNORM] = "unpack4x8unorm", [CHANNEL_SNORM] = "unpack4x8snorm"};
  static const char *const of_halves[] = {[CHANNEL_UNORM] = "unpack2x16unorm",
                                          [CHANNEL_SNORM] = "unpack2x16snorm",
                                          [CHANNEL_FLOAT] = "unpack2x16float"};
  if (channel_scalar(format->channel) != SCALAR_F32) return NULL;
  if (format->bits == 8) return of_bytes[format->channel];
  return format->bits == 16 ? of_halves[format->channel] : NULL;
}

// The first `count` components in a word.
static Code unpack_word(Rewrite *r, const VertexFormat *format, Code word, uint32_t count) {
  static const char *const in_order[] = {"x", "xy", "xyz", "xyzw"};
  static const char *const from_bgra[] = {"z", "zy", "zyx", "zyxw"};
  Code all =
      EXPR(r, "$unpack($word)", {"unpack", text_code(unpacking_builtin(format))}, {"word", word});
  if (count == 32U / format->bits && !format->is_bgra) return all;
  const char *swizzle = (format->is_bgra ? from_bgra : in_order)[count - 1];
  return EXPR(r, "$all.$swizzle", {"all", all}, {"swizzle", text_code(swizzle)});
}

Code decode_vertex(Rewrite *r, const VertexFormat *format, const Code *words, TypeId type) {
  const Type *wanted = module_type(r->module, type);
  uint32_t stored = MIN(wanted->width, format->count);
  uint32_t step = unpacking_builtin(format) ? 32U / format->bits : 1;
  CodeList parts = COMMA_LIST;
  for (uint32_t i = 0; i < stored; i += step) {
    Code word = words[i * format->bits / 32];
    uint32_t bit = i * format->bits % 32;
    if (unpacking_builtin(format))
      add_code(r, &parts, unpack_word(r, format, word, MIN(stored - i, step)));
    else
      add_code(r, &parts,
               decode_channel(r, format->channel, word, bit, MIN(format->bits, 32 - bit)));
  }
  // Missing components come from (0, 0, 0, 1).
  for (uint32_t i = stored; i < wanted->width; i++) add_code(r, &parts, number_code(i == 3));

  Code value = list_code(r, &parts);
  bool has_several_parts = stored > step || stored < wanted->width;
  if (has_several_parts)
    value = convert_code(r, vector_type(channel_scalar(format->channel), wanted->width), value);
  return wanted->scalar == SCALAR_F16 ? convert_code(r, type, value) : value;
}
