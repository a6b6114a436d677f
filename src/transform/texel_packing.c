// Loads and stores texels of every format as words: several words to a texel, or the reverse.

#include "transform/texel_packing.h"

#include "transform/channels.h"

static const char *const word_names[] = {"word0", "word1", "word2", "word3"};

// Which of the shader's components a stored channel is.
static uint32_t component_of(const TexelFormat *format, uint32_t channel) {
  return format->flags & FORMAT_BGRA && channel % 2 == 0 ? 2 - channel : channel;
}

// From lets that have the `word_names`.
static Code decode_texel(Rewrite *r, const TexelFormat *format) {
  Code components[4] = {number_code(0), number_code(0), number_code(0), number_code(1)};
  uint32_t bit = 0;
  for (uint32_t channel = 0; channel < 4 && format->bits[channel]; channel++) {
    Code word = text_code(word_names[bit / 32]);
    components[component_of(format, channel)] =
        decode_channel(r, format->channel, word, bit % 32, format->bits[channel]);
    bit += format->bits[channel];
  }
  return EXPR(r, "vec4($r, $g, $b, $a)", {"r", components[0]}, {"g", components[1]},
              {"b", components[2]}, {"a", components[3]});
}

// One word of the texel `value`.
static Code encode_word(Rewrite *r, const TexelFormat *format, uint32_t word) {
  static const char *const components[] = {"value.r", "value.g", "value.b", "value.a"};
  Code result = NO_CODE;
  uint32_t bit = 0;
  for (uint32_t channel = 0; channel < 4 && format->bits[channel]; bit += format->bits[channel++]) {
    if (bit / 32 != word) continue;
    Code component = text_code(components[component_of(format, channel)]);
    Code bits = encode_channel(r, format->channel, component, format->bits[channel]);
    result = bit % 32 == 0 ? bits
                           : EXPR(r, "$lower | ($bits << $shift)", {"lower", result},
                                  {"bits", bits}, {"shift", number_code(bit % 32)});
  }
  return result;
}

static TexelAccess access_whole_words(Rewrite *r, Code buffer, const TexelFormat *format) {
  uint32_t count = texel_size(format) / 4;
  Code first = EXPR(r, count == 1 ? "i" : "i * $count", {"count", number_code(count)});
  CodeList load = {0};
  CodeList store = {0};
  for (uint32_t i = 0; i < count; i++) {
    Code word = EXPR(r, i == 0 ? "$buffer[$first]" : "$buffer[$first + $offset]",
                     {"buffer", buffer}, {"first", first}, {"offset", number_code(i)});
    add_code(r, &load,
             CODE(r, "let $name = $word;", {"name", text_code(word_names[i])}, {"word", word}));
    add_code(r, &store,
             CODE(r, "$word = $bits;", {"word", word}, {"bits", encode_word(r, format, i)}));
  }
  add_code(r, &load, CODE(r, "return $texel;", {"texel", decode_texel(r, format)}));
  return (TexelAccess){
      .type = text_code("array<u32>"),
      .length = EXPR(r, count == 1 ? "arrayLength(&$buffer)" : "arrayLength(&$buffer) / $count",
                     {"buffer", buffer}, {"count", number_code(count)}),
      .load = list_code(r, &load),
      .store = list_code(r, &store)};
}

// Neighbours share a word, so a store clears and sets just its own bits, atomically. A loop that
// retries an exchange could spin for ever in a helper invocation.
//
// A view of such texels may be shorter than a word, and then there is nothing to clamp an index to.
static TexelAccess access_parts_of_words(Rewrite *r, Code buffer, const TexelFormat *format,
                                         bool is_written) {
  uint32_t bits = texel_size(format) * 8;
  Code count = number_code(32 / bits);
  Code word = EXPR(r, "$buffer[i / $count]", {"buffer", buffer}, {"count", count});
  Code shift = EXPR(r, "i % $count * $bits", {"count", count}, {"bits", number_code(bits)});
  Code loaded = is_written ? EXPR(r, "atomicLoad(&$word)", {"word", word}) : word;
  Code mask = scalar_code(r, (Scalar){.i = (1 << bits) - 1}, SCALAR_U32);
  return (TexelAccess){
      .type = text_code(is_written ? "array<atomic<u32>>" : "array<u32>"),
      .length = EXPR(r, "arrayLength(&$buffer) * $count", {"buffer", buffer}, {"count", count}),
      .load = CODE(r,
                   "if arrayLength(&$buffer) == 0 { return vec4(); }"
                   "let word0 = $loaded >> $shift;"
                   "return $texel;",
                   {"buffer", buffer}, {"loaded", loaded}, {"shift", shift},
                   {"texel", decode_texel(r, format)}),
      .store = CODE(r,
                    "let shift = $shift;"
                    "atomicAnd(&$word, ~($mask << shift));"
                    "atomicOr(&$word, $bits << shift);",
                    {"shift", shift}, {"word", word}, {"mask", mask},
                    {"bits", encode_word(r, format, 0)})};
}

TexelAccess access_packed_texels(Rewrite *r, Code buffer, const Type *type, bool is_written) {
  const TexelFormat *format = texel_format(type->format);
  return texel_size(format) >= 4 ? access_whole_words(r, buffer, format)
                                 : access_parts_of_words(r, buffer, format, is_written);
}
