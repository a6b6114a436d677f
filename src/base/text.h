// Text that grows in an arena.

#ifndef UMBER_BASE_TEXT_H
#define UMBER_BASE_TEXT_H

#include <stdarg.h>

#include "base/array.h"

#if defined(__GNUC__) && !defined(_WIN32)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

// An initializer from a literal, for a umber_string or any other text and its length.
#define STRING(literal)                                                                            \
  { literal, sizeof(literal) - 1 }

// Start one as `Text text = {.arena = arena};`.
typedef struct {
  Arena *arena;
  ARRAY(char) chars;
} Text;

void text_add_string(Text *text, umber_string string);
static inline void text_add(Text *text, const char *chars) {
  text_add_string(text, umber_str(chars));
}
static inline void text_add_char(Text *text, char c) { ARRAY_PUSH(text->arena, &text->chars, c); }

// Not for floats, whose spelling printf takes from the locale: see base/number.h.
PRINTF_LIKE(2, 3) void text_format(Text *text, const char *format, ...);
PRINTF_LIKE(2, 0) void text_vformat(Text *text, const char *format, va_list args);

// The text so far, followed by a NUL.
umber_string text_string(Text *text);

PRINTF_LIKE(2, 3) const char *arena_format(Arena *arena, const char *format, ...);

// Of ASCII alone, whatever the locale.
static inline char to_lower_case(char c) {
  return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool string_equal(umber_string a, umber_string b) {
  return a.length == b.length && (a.length == 0 || memcmp(a.data, b.data, a.length) == 0);
}

#endif
