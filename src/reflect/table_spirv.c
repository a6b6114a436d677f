// Stores a table's text, alone or as OpSourceExtension strings of a SPIR-V module, and finds it
// again.

#include <spirv/unified1/spirv.h>

#include "base/unicode.h"
#include "reflect/reflect.h"
#include "reflect/table_text.h"

enum { HEADER_WORDS = 5, PIECE_SIZE = 4000 };

static const umber_string prefix = STRING("umber-binding-table:");

// --- Writing -------------------------------------------------------------------------------------

umber_string store_table(Context *context, const umber_reflection *reflection) {
  Text stored = {.arena = &context->kept};
  text_add_string(&stored, prefix);
  text_add_string(&stored, table_to_text(context, reflection));
  return text_string(&stored);
}

// The debug instructions follow the last entry point and execution mode.
static size_t debug_section(umber_spirv spirv) {
  size_t start = 0;
  for (size_t at = HEADER_WORDS; at < spirv.word_count;) {
    uint32_t op = spirv.words[at] & SpvOpCodeMask;
    at += spirv.words[at] >> SpvWordCountShift;
    if (op == SpvOpEntryPoint || op == SpvOpExecutionMode) start = at;
    if (op == SpvOpFunction) break;
  }
  return start;
}

// The words are zero. Returns their end.
static uint32_t *put_piece(uint32_t *words, umber_string piece) {
  size_t length = prefix.length + piece.length, count = 2 + length / 4;
  words[0] = (uint32_t)count << SpvWordCountShift | SpvOpSourceExtension;
  for (size_t i = 0; i < length; i++) {
    uint8_t byte = (uint8_t)(i < prefix.length ? prefix.data[i] : piece.data[i - prefix.length]);
    words[1 + i / 4] |= (uint32_t)byte << i % 4 * 8;
  }
  return words + count;
}

umber_spirv embed_table(Context *context, umber_spirv spirv, const umber_reflection *reflection) {
  umber_string text = table_to_text(context, reflection);
  // A piece ends up to 3 bytes early, so as not to split a character.
  size_t most_pieces = text.length / (PIECE_SIZE - 3) + 1;
  size_t most_added_to_piece = 3 + prefix.length / 4;
  size_t most = spirv.word_count + text.length / 4 + most_pieces * most_added_to_piece;
  if ((uint64_t)most * sizeof(uint32_t) > context->limits[UMBER_LIMIT_OUTPUT_SIZE])
    context_exceed(context, UMBER_LIMIT_OUTPUT_SIZE, NO_SPAN);
  uint32_t *words = NEW(&context->kept, uint32_t, most);
  size_t head = debug_section(spirv);
  memcpy(words, spirv.words, head * sizeof *words);
  uint32_t *at = words + head;
  for (size_t done = 0, size; done < text.length; done += size) {
    size = MIN(text.length - done, PIECE_SIZE);
    while (utf8_is_continuation(text.data[done + size])) size--;
    at = put_piece(at, (umber_string){text.data + done, size});
  }
  memcpy(at, spirv.words + head, (spirv.word_count - head) * sizeof *words);
  return (umber_spirv){words, (size_t)(at - words) + spirv.word_count - head};
}

// --- Reading -------------------------------------------------------------------------------------

typedef struct {
  Context *context;
  const uint8_t *bytes;
  bool is_big_endian;
  Text text;
  Map functions; // To whether each has been defined, or only named.
  uint32_t undefined_count;
} Reader;

static uint32_t word_at(const Reader *r, size_t index) {
  uint32_t word = 0;
  for (size_t i = 0; i < 4; i++)
    word |= (uint32_t)r->bytes[4 * index + (r->is_big_endian ? 3 - i : i)] << 8 * i;
  return word;
}

static void read_piece(Reader *r, size_t first_word, size_t count) {
  for (size_t i = 0; i < 4 * count; i++) {
    char c = (char)(word_at(r, first_word + i / 4) >> i % 4 * 8);
    if (c == '\0' || (i < prefix.length && c != prefix.data[i])) return;
    if (i >= prefix.length) text_add_char(&r->text, c);
  }
}

// A file that ends between two functions shows it only by one that is missing.
static void note_function(Reader *r, uint32_t id, bool is_definition) {
  enum { NAMED = 1, DEFINED };
  uint32_t *state = map_at(&r->context->scratch, &r->functions, id);
  if (*state == NAMED && is_definition) r->undefined_count--;
  if (*state == 0 && !is_definition) r->undefined_count++;
  *state = MAX(*state, is_definition ? DEFINED : NAMED);
}

// Returns whether the module is whole.
static bool read_instructions(Reader *r, size_t word_count) {
  uint32_t op = SpvOpNop;
  for (size_t at = HEADER_WORDS, count; at < word_count; at += count) {
    op = word_at(r, at) & SpvOpCodeMask;
    count = word_at(r, at) >> SpvWordCountShift;
    if (count == 0) reject_table(r->context, "the SPIR-V is damaged: an instruction has no length");
    if (count > word_count - at) return false;
    if (op == SpvOpSourceExtension) read_piece(r, at + 1, count - 1);
    if (count > 3 && (op == SpvOpFunction || op == SpvOpEntryPoint))
      note_function(r, word_at(r, at + 2), op == SpvOpFunction);
    if (count > 3 && op == SpvOpFunctionCall) note_function(r, word_at(r, at + 3), false);
  }
  return op == SpvOpFunctionEnd && r->undefined_count == 0;
}

const umber_reflection *extract_table(Context *context, const uint8_t *bytes, size_t size) {
  if (size >= prefix.length && memcmp(bytes, prefix.data, prefix.length) == 0) {
    umber_string text = {(const char *)bytes + prefix.length, size - prefix.length};
    return table_from_text(context, text);
  }
  Reader r = {context, bytes, size >= 4 && bytes[0] == SpvMagicNumber >> 24,
              .text.arena = &context->scratch};
  if (size < 4 || word_at(&r, 0) != SpvMagicNumber)
    reject_table(context, "this is not a SPIR-V module");
  if (size % 4 || !read_instructions(&r, size / 4))
    reject_table(context, "the SPIR-V is cut short");
  if (r.text.chars.count == 0)
    reject_table(context,
                 "the SPIR-V has no binding table: it was not embedded, or it has been stripped");
  return table_from_text(context, text_string(&r.text));
}
