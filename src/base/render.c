// Writes diagnostics as a person reads them:
//
//   lit.wgsl:12:10: error: unknown name 'nromal'
//      12 |   return nromal * 0.5;
//         |          ^^^^^^
//         = help: did you mean 'normal'?
//
// Source text, messages and file names are all untrusted. What would command a terminal, or not
// show on it, is spelt out instead: <U+001B>, or <0xFF> for a byte that is not UTF-8.

#include <stdio.h>

#include "base/unicode.h"
#include "base/width_table.h"
#include "umber/umber.h"

enum {
  GUTTER_DIGITS = 5,
  TAB_COLUMNS = 4,
  USUAL_QUOTED_COLUMNS = 120,
  MOST_QUOTED_COLUMNS = 1 << 16,
  // Bounds the search for a line's ends, so that many errors on one huge line stay cheap.
  MOST_BYTES_PER_COLUMN = 8,
};

#define STYLE_PLAIN "\x1b[0m"
#define STYLE_BOLD "\x1b[1m"
#define STYLE_GUTTER "\x1b[1;34m"

typedef struct {
  const char *label, *style, *underline;
} Level;

static const Level error_level = {"error", "\x1b[1;31m", "^"};
static const Level warning_level = {"warning", "\x1b[1;33m", "^"};
static const Level note_level = {"note", "\x1b[1;32m", "-"};
static const Level help_level = {"help", "\x1b[1;36m", "-"};

typedef struct {
  umber_render_desc desc;
  umber_source_file main_file;
  bool knows_files; // The first release's programs may pass messages that end before `file`.
  char *buffer;
  size_t capacity;
  size_t length; // Of the whole text, which may not fit.
} Renderer;

// --- Characters ----------------------------------------------------------------------------------

// One character of untrusted text, and how it is shown.
typedef struct {
  size_t size; // Bytes of the text.
  size_t columns;
  bool is_line_break;
  char shown[12];
} Glyph;

static Glyph glyph_at(const char *at, const char *end) {
  uint32_t c;
  Glyph glyph = {.size = utf8_decode(at, end, &c), .columns = 1};
  if (glyph.size == 0) {
    glyph.size = 1;
    glyph.columns = snprintf(glyph.shown, sizeof glyph.shown, "<0x%02X>", (unsigned char)*at);
  } else if (c == '\t') {
    glyph.columns = TAB_COLUMNS;
    memset(glyph.shown, ' ', TAB_COLUMNS);
  } else if (IN_RANGES(control_ranges, c)) {
    glyph.is_line_break = is_line_break(c);
    glyph.columns = snprintf(glyph.shown, sizeof glyph.shown, "<U+%04X>", (unsigned)c);
  } else {
    memcpy(glyph.shown, at, glyph.size);
    if (c >= 0x80 && IN_RANGES(combining_ranges, c)) glyph.columns = 0;
    if (c >= 0x80 && IN_RANGES(wide_ranges, c)) glyph.columns = 2;
  }
  return glyph;
}

static size_t columns_between(const char *at, const char *end) {
  size_t columns = 0;
  while (at < end) {
    Glyph glyph = glyph_at(at, end);
    columns += glyph.columns;
    at += glyph.size;
  }
  return columns;
}

// --- Output --------------------------------------------------------------------------------------

static void put(Renderer *r, const char *text) {
  for (; *text; text++, r->length++) {
    if (r->length + 1 < r->capacity) r->buffer[r->length] = *text;
  }
}

static void put_repeated(Renderer *r, const char *text, size_t count) {
  while (count--) put(r, text);
}

static void put_style(Renderer *r, const char *style) {
  if (r->desc.color) put(r, style);
}

static void put_styled(Renderer *r, const char *style, const char *text) {
  put_style(r, style);
  put(r, text);
  put_style(r, STYLE_PLAIN);
}

static void put_untrusted(Renderer *r, const char *at, const char *end) {
  while (at < end) {
    Glyph glyph = glyph_at(at, end);
    put(r, glyph.shown);
    at += glyph.size;
  }
}

// The lines after the first are indented, so that none can pass for a diagnostic of its own.
static void put_message(Renderer *r, umber_string message, size_t indent) {
  if (message.length == 0) return;
  const char *at = message.data, *end = at + message.length;
  for (;;) {
    const char *newline = memchr(at, '\n', end - at);
    put_untrusted(r, at, newline ? newline : end);
    if (!newline || newline + 1 == end) return;
    at = newline + 1;
    put(r, "\n");
    if (*at != '\n') put_repeated(r, " ", indent);
  }
}

// --- Source lines --------------------------------------------------------------------------------

// The part of a line that is quoted.
typedef struct {
  const char *start, *end;
  bool is_cut_before, is_cut_after;
} Window;

static Window find_line(umber_string source, const char *caret, size_t columns) {
  ptrdiff_t reach = (ptrdiff_t)columns * MOST_BYTES_PER_COLUMN;
  const char *end = source.data + source.length;
  Window line = {.start = source.data, .end = caret};
  if (caret - source.data > reach) {
    line.start = caret - reach;
    line.is_cut_before = true;
    while (line.start < caret && utf8_is_continuation(*line.start)) line.start++;
  }
  for (const char *at = line.start; at < caret;) {
    Glyph glyph = glyph_at(at, caret);
    at += glyph.size;
    if (glyph.is_line_break) line = (Window){.start = at, .end = caret};
  }
  while (line.end < end && !line.is_cut_after) {
    Glyph glyph = glyph_at(line.end, end);
    if (glyph.is_line_break) break;
    line.is_cut_after = line.end - caret > reach;
    line.end += glyph.size;
  }
  return line;
}

// Cuts a line down to `columns`, of which a third or more come before the caret.
static Window fit_line(Window line, const char *caret, size_t columns) {
  size_t before = columns_between(line.start, caret);
  size_t after = columns_between(caret, line.end);
  while (before > columns / 3 && before + after > columns) {
    Glyph glyph = glyph_at(line.start, caret);
    before -= glyph.columns;
    line.start += glyph.size;
    line.is_cut_before = true;
  }
  for (const char *at = caret; at < line.end;) {
    Glyph glyph = glyph_at(at, line.end);
    before += glyph.columns;
    if (before > columns) return (Window){line.start, at, line.is_cut_before, true};
    at += glyph.size;
  }
  return line;
}

// Quotes the line that a range starts on, and underlines the range's part of it.
static void put_snippet(Renderer *r, const Level *level, umber_string source, umber_range range) {
  if (!source.data || range.line == 0 || range.offset > source.length) return;
  const char *caret = source.data + range.offset;
  bool is_inside = range.offset > 0 && range.offset < source.length;
  if (is_inside && caret[-1] == '\r' && caret[0] == '\n') caret--;
  size_t columns = r->desc.quoted_columns;
  Window window = fit_line(find_line(source, caret, columns), caret, columns);

  char gutter[16];
  size_t gutter_size = snprintf(gutter, sizeof gutter, "%*lu |", GUTTER_DIGITS, 0UL + range.line);
  put_styled(r, STYLE_GUTTER, gutter);
  if (window.start < window.end) put(r, " ");
  if (window.is_cut_before) put(r, "...");
  put_untrusted(r, window.start, window.end);
  put(r, window.is_cut_after ? "...\n" : "\n");

  const char *range_end =
      range.length < (size_t)(window.end - caret) ? caret + range.length : window.end;
  size_t underline = columns_between(caret, range_end);
  put_repeated(r, " ", gutter_size - 1);
  put_styled(r, STYLE_GUTTER, "|");
  put(r, window.is_cut_before ? "    " : " ");
  put_repeated(r, " ", columns_between(window.start, caret));
  put_style(r, level->style);
  put_repeated(r, level->underline, underline ? underline : 1);
  put_style(r, STYLE_PLAIN);
  put(r, "\n");
}

// --- Diagnostics ---------------------------------------------------------------------------------

static void put_label(Renderer *r, const Level *level) {
  put_style(r, level->style);
  put(r, level->label);
  put(r, ":");
  put_style(r, STYLE_PLAIN);
  put(r, " ");
}

static void put_with_place(Renderer *r, const Level *level, umber_string message,
                           const umber_source_file *file, umber_range range) {
  char place[32] = ":";
  if (range.line) snprintf(place, sizeof place, ":%lu:%lu:", 0UL + range.line, 0UL + range.column);
  put_style(r, STYLE_BOLD);
  put_untrusted(r, file->name.data, file->name.data + file->name.length);
  put(r, place);
  put_style(r, STYLE_PLAIN);
  put(r, " ");
  put_label(r, level);
  put_style(r, STYLE_BOLD);
  put_message(r, message, GUTTER_DIGITS + 3);
  put_style(r, STYLE_PLAIN);
  put(r, "\n");
  put_snippet(r, level, file->text, range);
}

static void put_aside(Renderer *r, const Level *level, umber_string message) {
  put_repeated(r, " ", GUTTER_DIGITS + 1);
  put_styled(r, STYLE_GUTTER, "=");
  put(r, " ");
  put_label(r, level);
  put_message(r, message, GUTTER_DIGITS + 3);
  put(r, "\n");
}

static void put_diagnostic(Renderer *r, const umber_diagnostic *diagnostic) {
  const Level *level = &note_level;
  if (diagnostic->severity == UMBER_SEVERITY_ERROR) level = &error_level;
  if (diagnostic->severity == UMBER_SEVERITY_WARNING) level = &warning_level;
  umber_range shown = diagnostic->range;
  const umber_source_file *shown_file =
      r->knows_files && diagnostic->file ? diagnostic->file : &r->main_file;
  put_with_place(r, level, diagnostic->message, shown_file, shown);

  for (size_t i = 0; i < diagnostic->note_count; i++) {
    const umber_note *note = diagnostic->notes[i];
    level = note->is_help ? &help_level : &note_level;
    const umber_source_file *file = r->knows_files && note->file ? note->file : &r->main_file;
    bool is_shown = file == shown_file && note->range.offset == shown.offset &&
                    note->range.length == shown.length;
    if (note->range.line == 0 || (shown.line != 0 && is_shown)) {
      put_aside(r, level, note->message);
    } else {
      shown = note->range;
      shown_file = file;
      put_with_place(r, level, note->message, file, shown);
    }
  }
}

static bool read_desc(Renderer *r, const umber_render_desc *given) {
  const size_t first_release_size = offsetof(umber_render_desc, quoted_columns);
  if (!given || (given->size != sizeof *given && given->size != first_release_size)) return false;
  umber_render_desc *desc = &r->desc;
  memcpy(desc, given, given->size);
  r->knows_files = given->size > first_release_size;
  bool has_name = desc->file_name.data && desc->file_name.length;
  r->main_file =
      (umber_source_file){has_name ? desc->file_name : umber_str("shader"), desc->source};
  if (desc->quoted_columns == 0) desc->quoted_columns = USUAL_QUOTED_COLUMNS;
  if (desc->quoted_columns > MOST_QUOTED_COLUMNS) desc->quoted_columns = MOST_QUOTED_COLUMNS;
  return true;
}

size_t umber_diagnostics_render(umber_diagnostics diagnostics, const umber_render_desc *desc,
                                char *buffer, size_t capacity) {
  if (!buffer) capacity = 0;
  if (capacity) buffer[0] = '\0';
  Renderer r = {.buffer = buffer, .capacity = capacity};
  if (!read_desc(&r, desc) || (diagnostics.count && !diagnostics.items)) return 0;

  for (size_t i = 0; i < diagnostics.count; i++) put_diagnostic(&r, diagnostics.items[i]);
  if (capacity) buffer[r.length < capacity ? r.length : capacity - 1] = '\0';
  return r.length;
}
