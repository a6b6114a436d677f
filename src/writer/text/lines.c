// `#line` directives, so that a compiler's messages and a debugger's steps point into the WGSL.

#include "writer/text/lines.h"

#include "base/sources.h"
#include "base/unicode.h"

typedef struct TextLines {
  Locator *locator;
  TextFileStyle style;
  MaybeIndex file; // Of the last directive.
  uint32_t line;   // What a compiler takes the line at `offset` to be.
  uint32_t offset; // In the buffer.
} TextLines;

void enable_line_directives(TextWriter *w, TextFileStyle style) {
  w->lines = NEW(&w->context->scratch, TextLines, 1);
  *w->lines = (TextLines){.locator = locator_create(w->context), .style = style};
}

// Nothing may end the string or the line, start an escape, or make a trigraph such as `?` `?` `/`.
static bool is_safe_in_string(uint32_t c) {
  bool is_control = c < ' ' || (c >= 0x7F && c < 0xA0);
  return !is_control && !is_line_break(c) && c != '"' && c != '\\' && c != '?';
}

static void put_file_name(TextWriter *w, umber_string name) {
  put(w, name.length ? "\"" : "\"shader");
  for (size_t at = 0; at < name.length;) {
    uint32_t c = (uint8_t)name.data[at];
    size_t size = c < 0x80 ? 1 : utf8_decode(name.data + at, name.data + name.length, &c);
    if (size && is_safe_in_string(c))
      put_string(w, (umber_string){name.data + at, size});
    else
      put_char(w, size && c == '\\' ? '/' : '_');
    at += MAX(size, 1);
  }
  put_char(w, '"');
}

void put_line_directive(TextWriter *w, Span span) {
  TextLines *lines = w->lines;
  SourcePlace place = locate(lines->locator, span);
  if (place.range.line == 0) return;
  for (; lines->offset < w->out.chars.count; lines->offset++)
    lines->line += w->out.chars.items[lines->offset] == '\n';

  bool is_same_file = has_index(lines->file) && index_of(lines->file) == place.file;
  if (is_same_file && lines->line == place.range.line) return;
  put(w, "#line ");
  put_number(w, place.range.line);
  if (!is_same_file) {
    put_char(w, ' ');
    if (lines->style == TEXT_FILES_BY_NUMBER)
      put_number(w, place.file);
    else
      put_file_name(w, w->context->sources.files.items[place.file].name);
  }
  put_char(w, '\n');
  lines->file = some_index(place.file);
  lines->line = place.range.line;
  lines->offset = w->out.chars.count;
}
