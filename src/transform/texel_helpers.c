#include "transform/texel_helpers.h"

#include "transform/channels.h"
#include "transform/immediates.h"

// The code that differs between the two emulations. `i` is in range in `load` and `store`.
typedef struct {
  const char *declaration, *length, *load, *store;
} Emulation;

static Emulation as_texture(Rewrite *r, const char *name, const Type *type) {
  const char *width = code(r, "let width = textureDimensions(%s).x;", name);
  return (Emulation){
      code(r, "var %s: texture_storage_2d<%s, %s>;", name, word_text(type->format).data,
           word_text(access_word(type->access)).data),
      code(r, "textureDimensions(%s).x * textureDimensions(%s).y", name, name),
      code(r, "%s return textureLoad(%s, vec2(i %% width, i / width));", width, name),
      code(r, "%s textureStore(%s, vec2(i %% width, i / width), value);", width, name),
  };
}

// --- Storage buffers -----------------------------------------------------------------------------

// Which of the shader's components a stored channel is.
static uint32_t component_of(const TexelFormat *format, uint32_t channel) {
  return format->flags & FORMAT_BGRA && channel % 2 == 0 ? 2 - channel : channel;
}

// From lets named word0 and so on.
static const char *decode_texel(Rewrite *r, const TexelFormat *format) {
  const char *components[4] = {"0", "0", "0", "1"};
  for (uint32_t i = 0, bit = 0; i < 4 && format->bits[i]; bit += format->bits[i++])
    components[component_of(format, i)] =
        decode_channel(r, format->channel, code(r, "word%u", bit / 32), bit % 32, format->bits[i]);
  return code(r, "vec4(%s, %s, %s, %s)", components[0], components[1], components[2],
              components[3]);
}

static const char *encode_word(Rewrite *r, const TexelFormat *format, uint32_t word) {
  Text text = {.arena = r->arena};
  for (uint32_t i = 0, bit = 0; i < 4 && format->bits[i]; bit += format->bits[i++]) {
    if (bit / 32 != word) continue;
    const char *bits = encode_channel(
        r, format->channel, code(r, "value.%c", "rgba"[component_of(format, i)]), format->bits[i]);
    text_add(&text, bit % 32 ? code(r, " | (%s << %u)", bits, bit % 32) : bits);
  }
  return text_string(&text).data;
}

static Emulation as_whole_words(Rewrite *r, const char *name, const TexelFormat *format) {
  uint32_t count = texel_size(format) / 4;
  Text load = {.arena = r->arena}, store = {.arena = r->arena};
  for (uint32_t i = 0; i < count; i++) {
    const char *index = count == 1 ? "i"
                        : i        ? code(r, "i * %u + %u", count, i)
                                   : code(r, "i * %u", count);
    text_format(&load, "let word%u = %s[%s];", i, name, index);
    text_format(&store, "%s[%s] = %s;", name, index, encode_word(r, format, i));
  }
  text_format(&load, "return %s;", decode_texel(r, format));
  const char *length =
      code(r, "arrayLength(&%s)%s", name, count > 1 ? code(r, " / %u", count) : "");
  return (Emulation){"array<u32>", length, text_string(&load).data, text_string(&store).data};
}

// Neighbours share a word, so a store clears and sets just its own bits, atomically. A loop that
// retries an exchange could spin for ever in a helper invocation.
static Emulation as_parts_of_words(Rewrite *r, const char *name, const TexelFormat *format,
                                   bool is_written) {
  uint32_t bits = texel_size(format) * 8, count = 32 / bits;
  const char *word = code(r, "%s[i / %u]", name, count),
             *shift = code(r, "i %% %u * %u", count, bits);
  return (Emulation){
      is_written ? "array<atomic<u32>>" : "array<u32>",
      code(r, "arrayLength(&%s) * %u", name, count),
      code(r, "let word0 = %s >> (%s); return %s;",
           is_written ? code(r, "atomicLoad(&%s)", word) : word, shift, decode_texel(r, format)),
      code(r, "let shift = %s; atomicAnd(&%s, ~(%uu << shift)); atomicOr(&%s, (%s) << shift);",
           shift, word, (1U << bits) - 1, word, encode_word(r, format, 0)),
  };
}

static Emulation as_storage_buffer(Rewrite *r, const char *name, const Type *type,
                                   bool is_written) {
  const TexelFormat *format = texel_format(type->format);
  Emulation emulation = texel_size(format) >= 4 ? as_whole_words(r, name, format)
                                                : as_parts_of_words(r, name, format, is_written);
  emulation.declaration =
      code(r, "var<storage, %s> %s: %s;", word_text(access_word(type->access)).data, name,
           emulation.declaration);
  return emulation;
}

// --- The helpers ---------------------------------------------------------------------------------

TexelHelpers add_texel_helpers(Rewrite *r, DeclId variable, bool is_written,
                               const char *exact_length) {
  const Type *type = decl_type(r->module, variable);
  const char *name = name_code(r, variable), *texel = type_code(r, vector_type(type->scalar, 4));
  Emulation emulation = r->desc->texel_buffers->mode == UMBER_TEXEL_BUFFER_MODE_TEXTURE_2D
                            ? as_texture(r, name, type)
                            : as_storage_buffer(r, name, type, is_written);
  if (exact_length) emulation.length = code(r, "min(%s, %s)", exact_length, emulation.length);

  TexelHelpers helpers;
  helpers.length = new_name(r, "%s_length", spelling_of(r, variable));
  helpers.load = new_name(r, "%s_load", spelling_of(r, variable));
  helpers.store = new_name(r, "%s_store", spelling_of(r, variable));
  add_globals(r, variable,
              "%s %s"
              "fn %s() -> u32 { return %s; }"
              "fn %s(index: u32) -> %s { let i = min(index, %s() - 1); %s }"
              "fn %s(i: u32, value: %s) { if i < %s() { %s } }",
              binding_code(r, decl_info(r->module, variable)->attrs->point), emulation.declaration,
              helpers.length, emulation.length, helpers.load, texel, helpers.length, emulation.load,
              helpers.store, texel, helpers.length, emulation.store);
  return helpers;
}
