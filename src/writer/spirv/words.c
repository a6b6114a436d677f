// Adds instructions to the sections of a module.

#include "base/unicode.h"
#include "writer/spirv/writer.h"

enum { MAX_INSTRUCTION_WORDS = UINT16_MAX };

void grow_words(Writer *w, Words *section, uint32_t count) {
  uint64_t bytes = ((uint64_t)section->count + count) * sizeof(uint32_t);
  if (bytes > w->context->limits[UMBER_LIMIT_OUTPUT_SIZE])
    context_exceed(w->context, UMBER_LIMIT_OUTPUT_SIZE, w->span);
  ARRAY_RESERVE(w->arena, section, MAX(count + 1, 64));
}

void insert_words(Writer *w, Words *section, uint32_t at, const Words *more) {
  if (more->count == 0) return;
  if (section->capacity - section->count < more->count) grow_words(w, section, more->count);
  uint32_t *gap = section->items + at;
  memmove(gap + more->count, gap, (section->count - at) * sizeof *gap);
  memcpy(gap, more->items, more->count * sizeof *gap);
  section->count += more->count;
}

Id put_result(Writer *w, Words *section, SpvOp op, Id type, const uint32_t *operands,
              uint32_t count) {
  uint32_t *words = add_instruction(w, section, op, count + 2);
  words[0] = type;
  words[1] = new_id(w);
  for (uint32_t i = 0; i < count; i++) words[i + 2] = operands[i];
  return words[1];
}

void put_with_string(Writer *w, Words *section, SpvOp op, const uint32_t *before, uint32_t count,
                     umber_string text, const Words *after) {
  size_t text_words = text.length / 4 + 1, after_count = after ? after->count : 0;
  if (count + text_words + after_count >= MAX_INSTRUCTION_WORDS)
    context_exceed_fixed(w->context, "SPIR-V instruction length", MAX_INSTRUCTION_WORDS, w->span);
  uint32_t *words = add_instruction(w, section, op, (uint32_t)(count + text_words + after_count));
  for (uint32_t i = 0; i < count; i++) *words++ = before[i];
  memset(words, 0, text_words * sizeof *words);
  for (size_t i = 0; i < text.length; i++)
    words[i / 4] |= (uint32_t)(uint8_t)text.data[i] << i % 4 * 8;
  for (size_t i = 0; i < after_count; i++) words[text_words + i] = after->items[i];
}

// --- Names ---------------------------------------------------------------------------------------

static umber_string shortened(umber_string name) {
  enum { LONGEST = 1024 };
  if (name.length <= LONGEST) return name;
  name.length = LONGEST;
  while (utf8_is_continuation(name.data[name.length])) name.length--;
  return name;
}

void name_id(Writer *w, Id id, umber_string name) {
  if (wants_names(w->desc) && name.length)
    put_with_string(w, &w->sections.debug_names, SpvOpName, WORDS(id), shortened(name), NULL);
}

void name_member(Writer *w, Id type, uint32_t member, umber_string name) {
  if (wants_names(w->desc))
    put_with_string(w, &w->sections.debug_names, SpvOpMemberName, WORDS(type, member),
                    shortened(name), NULL);
}
