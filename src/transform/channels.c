#include "transform/channels.h"

static uint32_t greatest(uint32_t bits) { return (1U << bits) - 1; }

const char *decode_channel(Rewrite *r, ChannelKind kind, const char *word, uint32_t first,
                           uint32_t bits) {
  if (kind == CHANNEL_SINT || kind == CHANNEL_SNORM) word = code(r, "bitcast<i32>(%s)", word);
  if (bits == 32) return kind == CHANNEL_FLOAT ? code(r, "bitcast<f32>(%s)", word) : word;
  const char *field = code(r, "extractBits(%s, %u, %u)", word, first, bits);
  switch (kind) {
  case CHANNEL_UNORM: return code(r, "f32(%s) / %u", field, greatest(bits));
  case CHANNEL_SNORM: return code(r, "max(f32(%s) / %u, -1)", field, greatest(bits - 1));
  case CHANNEL_FLOAT:
    if (bits == 16) return code(r, "unpack2x16float(%s).%c", word, first ? 'y' : 'x');
    // The smaller floats are an f16 with no sign, and fewer bits of fraction.
    return code(r, "unpack2x16float(%s << %u).x", field, 15 - bits);
  default: return field;
  }
}

// Rounds toward zero. Below 2^-14 the values are evenly spaced.
static const char *encode_small_float(Rewrite *r, const char *value, uint32_t bits) {
  uint32_t fraction = bits - 5, largest = 65536 - (32768 >> fraction);
  return code(
      r, "select((bitcast<u32>(min(%s, %u)) - (112 << 23)) >> %u, u32(%s * %u), %s < 1.0 / 16384)",
      value, largest, 23 - fraction, value, 1U << (14 + fraction), value);
}

const char *encode_channel(Rewrite *r, ChannelKind kind, const char *value, uint32_t bits) {
  if (bits == 32) return kind == CHANNEL_UINT ? value : code(r, "bitcast<u32>(%s)", value);
  uint32_t mask = greatest(bits), most = greatest(bits - 1);
  switch (kind) {
  case CHANNEL_UINT: return code(r, "min(%s, %u)", value, mask);
  case CHANNEL_SINT: return code(r, "(u32(clamp(%s, -%u, %u)) & %u)", value, most + 1, most, mask);
  case CHANNEL_UNORM: return code(r, "u32(round(saturate(%s) * %u))", value, mask);
  case CHANNEL_SNORM:
    return code(r, "(u32(i32(round(clamp(%s, -1, 1) * %u))) & %u)", value, most, mask);
  default:
    return bits == 16 ? code(r, "pack2x16float(vec2f(%s, 0))", value)
                      : encode_small_float(r, value, bits);
  }
}
