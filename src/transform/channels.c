// Decodes and encodes channels as WGSL's "Texel Formats" and WebGPU's "Vertex Formats" define them.

#include "transform/channels.h"

static Code all_ones(uint32_t bits) { return number_code((1U << bits) - 1); }

// The floats of 10 and 11 bits are an f16 with no sign, and fewer bits of fraction.
static Code decode_narrow_float(Rewrite *r, Code word, Code field, uint32_t first, uint32_t bits) {
  if (bits == 16)
    return EXPR(r, first ? "unpack2x16float($word).y" : "unpack2x16float($word).x", {"word", word});
  return EXPR(r, "unpack2x16float($field << $shift).x", {"field", field},
              {"shift", number_code(15 - bits)});
}

Code decode_channel(Rewrite *r, ChannelKind kind, Code word, uint32_t first, uint32_t bits) {
  if (kind == CHANNEL_SINT || kind == CHANNEL_SNORM)
    word = EXPR(r, "bitcast<i32>($word)", {"word", word});
  if (bits == 32)
    return kind == CHANNEL_FLOAT ? EXPR(r, "bitcast<f32>($word)", {"word", word}) : word;

  Code field = EXPR(r, "extractBits($word, $first, $bits)", {"word", word},
                    {"first", number_code(first)}, {"bits", number_code(bits)});
  switch (kind) {
  case CHANNEL_UNORM:
    return EXPR(r, "f32($field) / $most", {"field", field}, {"most", all_ones(bits)});
  case CHANNEL_SNORM:
    return EXPR(r, "max(f32($field) / $most, -1)", {"field", field}, {"most", all_ones(bits - 1)});
  case CHANNEL_FLOAT: return decode_narrow_float(r, word, field, first, bits);
  default: return field;
  }
}

// Rounds toward zero. A normal value keeps the f32's top bits, with the exponent's bias lowered by
// 112. Below 2^-14 the values are evenly spaced.
static Code encode_narrow_float(Rewrite *r, Code value, uint32_t bits) {
  if (bits == 16) return EXPR(r, "pack2x16float(vec2f($value, 0))", {"value", value});
  uint32_t fraction_bits = bits - 5;
  return EXPR(r,
              "select((bitcast<u32>(min($value, $largest)) - (112 << 23)) >> $dropped_bits,"
              "       u32($value * $steps), $value < 1.0 / 16384)",
              {"value", value}, {"largest", number_code(65536 - (32768 >> fraction_bits))},
              {"dropped_bits", number_code(23 - fraction_bits)},
              {"steps", number_code(1U << (14 + fraction_bits))});
}

Code encode_channel(Rewrite *r, ChannelKind kind, Code value, uint32_t bits) {
  static const char *const encodings[] = {
      [CHANNEL_UINT] = "min($value, $mask)",
      [CHANNEL_SINT] = "u32(clamp($value, -$sign_bit, $most)) & $mask",
      [CHANNEL_UNORM] = "u32(round(saturate($value) * $mask))",
      [CHANNEL_SNORM] = "u32(i32(round(clamp($value, -1, 1) * $most))) & $mask",
  };
  if (bits == 32)
    return kind == CHANNEL_UINT ? value : EXPR(r, "bitcast<u32>($value)", {"value", value});
  if (kind == CHANNEL_FLOAT) return encode_narrow_float(r, value, bits);
  return EXPR(r, encodings[kind], {"value", value}, {"mask", all_ones(bits)},
              {"most", all_ones(bits - 1)}, {"sign_bit", number_code(1U << (bits - 1))});
}
