// Interns names. The words have a table that is made ahead of time, so an empty module pays nothing
// for them.

#include "base/names.h"

#include "base/context.h"

// The words end to end. Offsets rather than pointers, so that loading the library relocates
// nothing.
typedef struct {
  char none[1];
#define WORD(word) char text_##word[sizeof #word];
#include "base/words.def"
#undef WORD
} WordTexts;

static const WordTexts word_texts = {
    "",
#define WORD(word) #word,
#include "base/words.def"
#undef WORD
};

static const struct {
  uint16_t offset, length;
} words[WORD_COUNT] = {
    {0, 0},
#define WORD(word) {offsetof(WordTexts, text_##word), sizeof #word - 1},
#include "base/words.def"
#undef WORD
};

// An open-addressed table of the words, by hash_text.
static const uint16_t word_slots[] = {
#include "base/word_slots.inc"
};

static uint64_t load_u32(const char *chars) {
  const uint8_t *bytes = (const uint8_t *)chars;
  return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static uint64_t load_u64(const char *chars) { return load_u32(chars) | load_u32(chars + 4) << 32; }

// The last bytes, or all of a short text, read with loads that may overlap.
static inline uint64_t load_tail(umber_string text) {
  const char *end = text.data + text.length;
  if (text.length >= 8) return load_u64(end - 8);
  if (text.length >= 4) return load_u32(text.data) | load_u32(end - 4) << 32;
  const uint8_t *bytes = (const uint8_t *)text.data;
  return bytes[0] | (uint32_t)bytes[text.length / 2] << 8 | (uint32_t)bytes[text.length - 1] << 16;
}

// scripts/generate_word_slots.py computes the same function.
static inline uint32_t hash_text(umber_string text) {
  uint64_t hash = (uint64_t)text.length << 56;
  for (size_t at = 0; at + 8 < text.length; at += 8)
    hash = hash_mix(hash, load_u64(text.data + at));
  return hash_finish(hash_mix(hash, load_tail(text)));
}

uint32_t hash_string(umber_string text) { return hash_text(text); }

static inline bool same_text(umber_string a, umber_string b) {
  if (a.length != b.length) return false;
  return a.length <= 8 ? load_tail(a) == load_tail(b) : memcmp(a.data, b.data, a.length) == 0;
}

static IN_LINE NameId find(const Names *names, umber_string text, uint32_t hash) {
  for (; names; names = names->base) {
    Probe probe = interner_probe(hash);
    for (uint32_t index; (index = interner_next(&names->interner, &probe));)
      if (same_text(names->texts.items[index - names->first], text)) return (NameId){index};
  }
  for (uint32_t slot = hash;; slot++) {
    Word word = word_slots[slot % COUNT_OF(word_slots)];
    if (word == WORD_NONE || same_text(word_text(word), text)) return word_name(word);
  }
}

Names *names_create(Arena *arena, const Names *base, uint32_t expected) {
  Names *names = NEW(arena, Names, 1);
  *names = (Names){.base = base, .arena = arena, .first = base ? names_end(base) : WORD_COUNT};
  ARRAY_RESERVE(arena, &names->texts, expected);
  interner_reserve(arena, &names->interner, expected);
  return names;
}

NameId names_intern(Names *names, umber_string text) {
  if (text.length == 0) return NO_NAME;
  uint32_t hash = hash_text(text);
  NameId name = find(names, text, hash);
  if (name.index) return name;

  name.index = names_end(names);
  ARRAY_PUSH(names->arena, &names->texts, text);
  interner_add(names->arena, &names->interner, hash, name.index);
  return name;
}

NameId names_find(const Names *names, umber_string text) {
  return text.length ? find(names, text, hash_text(text)) : NO_NAME;
}

umber_string word_text(Word word) {
  return (umber_string){(const char *)&word_texts + words[word].offset, words[word].length};
}

umber_string name_text(const Names *names, NameId name) {
  if (name.index < WORD_COUNT) return word_text(name.index);
  while (name.index < names->first) names = names->base;
  return names->texts.items[name.index - names->first];
}

const char *show_string(Context *context, umber_string text) {
  enum { LONGEST = 120 };
  if (text.length <= LONGEST) return arena_string(&context->scratch, text).data;

  int length = LONGEST;
  while (length > 0 && (text.data[length] & 0xC0) == 0x80) length--; // Keep code points whole.
  return arena_format(&context->scratch, "%.*s...", length, text.data);
}

const char *show_name(Context *context, NameId name) {
  return show_string(context, name_text(context->names, name));
}
