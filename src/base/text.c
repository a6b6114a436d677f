// Appends to text. Formatting is printf's, done twice: once to measure, and once to write.

#include "base/text.h"

#include <stdio.h>

void text_add_string(Text *text, umber_string string) {
  if (string.length == 0) return;
  ARRAY_RESERVE(text->arena, &text->chars, string.length);
  memcpy(text->chars.items + text->chars.count, string.data, string.length);
  text->chars.count += (uint32_t)string.length;
}

void text_vformat(Text *text, const char *format, va_list args) {
  va_list measured;
  va_copy(measured, args);
  int length = vsnprintf(NULL, 0, format, measured);
  va_end(measured);
  if (length <= 0) return;

  size_t room = (size_t)length + 1;
  ARRAY_RESERVE(text->arena, &text->chars, room);
  (void)vsnprintf(text->chars.items + text->chars.count, room, format, args);
  text->chars.count += (uint32_t)length;
}

void text_format(Text *text, const char *format, ...) {
  va_list args;
  va_start(args, format);
  text_vformat(text, format, args);
  va_end(args);
}

umber_string text_string(Text *text) {
  text_add_char(text, '\0');
  return (umber_string){text->chars.items, --text->chars.count};
}

const char *arena_format(Arena *arena, const char *format, ...) {
  Text text = {.arena = arena};
  va_list args;
  va_start(args, format);
  text_vformat(&text, format, args);
  va_end(args);
  return text_string(&text).data;
}
