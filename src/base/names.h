// Interned names: two are equal when their ids are. The tables are layered, with ids continuing
// upward: the words of words.def, then a module's names, then those that a pipeline adds.

#ifndef UMBER_BASE_NAMES_H
#define UMBER_BASE_NAMES_H

#include "base/array.h"
#include "base/map.h"

// Like every id, a struct, so that mixing up two kinds is a compile error. Index 0 means "none".
typedef struct {
  uint32_t index;
} NameId;

// The index of each fixed name, such as WORD_vec3f. It also identifies a builtin function.
typedef enum {
  WORD_NONE,
#define WORD(word) WORD_##word,
#include "base/words.def"
#undef WORD
  WORD_COUNT,

  FIRST_KEYWORD = WORD_alias,
  LAST_KEYWORD = WORD_while,
  FIRST_RESERVED = WORD_NULL,
  LAST_RESERVED = WORD_yield,
  FIRST_TYPE = WORD_bool,
  LAST_TYPE = WORD_texture_external,
  FIRST_GENERATOR = WORD_vec2,
  LAST_GENERATOR = WORD_texel_buffer,
  FIRST_ENUMERANT = WORD_read,
  FIRST_TEXEL_FORMAT = WORD_r8unorm,
  LAST_ENUMERANT = WORD_rg11b10ufloat,
  FIRST_BUILTIN = WORD_bitcast,
  LAST_BUILTIN = WORD_bufferLength,
  FIRST_PREDECLARED = FIRST_TYPE,
  LAST_PREDECLARED = LAST_BUILTIN,
} Word;

// Each group of words.def is a range of ids, and these catch a word that leaves its group's ends.
// Within a group the order is free: tables name each word's row.
_Static_assert(FIRST_KEYWORD == WORD_NONE + 1, "the keywords come first");
_Static_assert(FIRST_RESERVED == LAST_KEYWORD + 1, "then the reserved words");
_Static_assert(FIRST_TYPE == LAST_RESERVED + 1, "then the predeclared types");
_Static_assert(FIRST_GENERATOR == LAST_TYPE + 1, "then the type-generators");
_Static_assert(FIRST_ENUMERANT == LAST_GENERATOR + 1, "then the enumerants");
_Static_assert(FIRST_TEXEL_FORMAT == WORD_immediate + 1, "of which the texel formats are the last");
_Static_assert(FIRST_BUILTIN == LAST_ENUMERANT + 1, "then the builtin functions");
_Static_assert(WORD_align == LAST_BUILTIN + 1, "then the context-dependent names");

#define NO_NAME ((NameId){0})

static inline NameId word_name(Word word) { return (NameId){word}; }

static inline bool name_between(NameId name, Word first, Word last) {
  return name.index >= first && name.index <= last;
}

// What a name is by its spelling alone. A shader may declare a predeclared name as something else.
// clang-format off
static inline bool name_is_keyword(NameId n)      { return name_between(n, FIRST_KEYWORD, LAST_KEYWORD); }
static inline bool name_is_reserved(NameId n)     { return name_between(n, FIRST_RESERVED, LAST_RESERVED); }
static inline bool name_is_type(NameId n)         { return name_between(n, FIRST_TYPE, LAST_TYPE); }
static inline bool name_is_generator(NameId n)    { return name_between(n, FIRST_GENERATOR, LAST_GENERATOR); }
static inline bool name_is_enumerant(NameId n)    { return name_between(n, FIRST_ENUMERANT, LAST_ENUMERANT); }
static inline bool name_is_texel_format(NameId n) { return name_between(n, FIRST_TEXEL_FORMAT, LAST_ENUMERANT); }
static inline bool name_is_builtin(NameId n)      { return name_between(n, FIRST_BUILTIN, LAST_BUILTIN); }
static inline bool name_is_predeclared(NameId n)  { return name_between(n, FIRST_PREDECLARED, LAST_PREDECLARED); }
// clang-format on

typedef struct Names {
  const struct Names *base; // The frozen layer below, or null for the words alone.
  Arena *arena;
  uint32_t first; // The index of texts.items[0].
  ARRAY(umber_string) texts;
  Interner interner;
} Names;

// `expected` is a guess at how many names will be added.
Names *names_create(Arena *arena, const Names *base, uint32_t expected);

// The text is not copied, and must outlive the table.
NameId names_intern(Names *names, umber_string text);

// NO_NAME if no layer has it.
NameId names_find(const Names *names, umber_string text);

// One past the highest index.
static inline uint32_t names_end(const Names *names) { return names->first + names->texts.count; }

uint32_t hash_string(umber_string text); // It must not be empty.

umber_string word_text(Word word);                       // Followed by a NUL.
umber_string name_text(const Names *names, NameId name); // Not followed by one.

// For a message: followed by a NUL, and shortened if it is huge.
const char *show_name(Context *context, NameId name);
const char *show_string(Context *context, umber_string text);

#endif
