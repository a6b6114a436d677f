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

// Up to `wanted` components from one word, where a builtin unpacks them. Returns how many.
static uint32_t add_unpacked(Text *text, const VertexFormat *format, const char *word,
                             uint32_t wanted) {
  static const char *const kinds[] = {
      [CHANNEL_UNORM] = "unorm", [CHANNEL_SNORM] = "snorm", [CHANNEL_FLOAT] = "float"};
  uint32_t given = 32U / format->bits, taken = MIN(wanted, given);
  text_format(text, "unpack%ux%u%s(%s)", given, format->bits, kinds[format->channel], word);
  if (taken < given || format->is_bgra)
    text_format(text, ".%.*s", (int)taken, format->is_bgra ? "zyxw" : "xyzw");
  return taken;
}

const char *decode_vertex(Rewrite *r, const VertexFormat *format, const char *const *words,
                          TypeId type) {
  const Type *wanted = module_type(r->module, type);
  uint32_t count = MIN(wanted->width, format->count), pieces = 0;
  bool is_unpacked =
      (format->bits == 8 || format->bits == 16) && channel_scalar(format->channel) == SCALAR_F32;
  Text text = {.arena = r->arena};
  for (uint32_t i = 0; i < wanted->width; pieces++) {
    uint32_t bit = i * format->bits;
    if (i) text_add(&text, ", ");
    if (i >= count) {
      text_add(&text, i++ == 3 ? "1" : "0");
    } else if (is_unpacked) {
      i += add_unpacked(&text, format, words[bit / 32], count - i);
    } else {
      text_add(&text, decode_channel(r, format->channel, words[bit / 32], bit % 32,
                                     MIN(format->bits, 32 - bit % 32)));
      i++;
    }
  }
  const char *value = text_string(&text).data;
  if (pieces > 1)
    value = code(r, "%s(%s)",
                 type_code(r, vector_type(channel_scalar(format->channel), wanted->width)), value);
  return wanted->scalar == SCALAR_F16 ? code(r, "%s(%s)", type_code(r, type), value) : value;
}
