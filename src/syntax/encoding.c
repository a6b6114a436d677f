// Messages for text that is not WGSL's: wrong encodings, and stray characters.

#include "base/unicode.h"
#include "syntax/lexer.h"

static const char save_as_utf8[] = "save the file as UTF-8, with no byte order mark";

static bool starts_with(umber_string text, const char *prefix) {
  return text.length >= strlen(prefix) && memcmp(text.data, prefix, strlen(prefix)) == 0;
}

static bool looks_like_utf16(umber_string source) {
  if (starts_with(source, "\xFF\xFE") || starts_with(source, "\xFE\xFF")) return true;
  const char *at = source.data;
  return source.length >= 4 && !at[0] != !at[1] && !at[0] == !at[2] && !at[1] == !at[3];
}

static void report_encoding(Context *context, umber_string source, uint32_t start,
                            uint32_t offset) {
  Span span = {start + offset, start + offset + 1};
  if (looks_like_utf16(source)) {
    diag_error(context, span, "the shader is in UTF-16, but WGSL is UTF-8");
  } else if (source.data[offset] == '\0') {
    diag_error(context, span, "a shader cannot hold a NUL character");
    diag_help(context, "remove it; if it ends a C string, leave it out of the length");
    return;
  } else {
    diag_error(context, span, "the byte 0x%02X is not valid UTF-8", (uint8_t)source.data[offset]);
    diag_note(context, NO_SPAN, "the file may be in Latin-1 or Windows-1252");
  }
  diag_help(context, save_as_utf8);
}

// As far as whole words are ASCII with no NUL. The padding stops it.
static const char *skip_ascii(const char *at) {
  _Static_assert(SOURCE_PADDING >= 32, "that many bytes are read at once");
  while (!(unusual_bytes(at, 1) | unusual_bytes(at + 8, 1) | unusual_bytes(at + 16, 1) |
           unusual_bytes(at + 24, 1)))
    at += 32;
  while (all_ascii_from(at, 1)) at += 8;
  return at;
}

// "Textual Structure": UTF-8, with no NUL and no byte order mark.
bool check_encoding(Context *context, umber_string source, uint32_t start) {
  if (starts_with(source, "\xEF\xBB\xBF")) {
    diag_error(context, (Span){start, start + 3}, "WGSL does not allow a byte order mark");
    diag_help(context, save_as_utf8);
    return false;
  }
  const char *at = source.data, *end = at + source.length;
  for (;;) {
    if (all_ascii_from(at, 1)) at = skip_ascii(at);
    if (at == end) return true;
    uint32_t c;
    size_t size = utf8_decode(at, end, &c);
    if (size == 0 || c == 0) break;
    at += size;
  }
  report_encoding(context, source, start, (uint32_t)(at - source.data));
  return false;
}

static const char no_strings[] = "WGSL has no strings; remove it";
static const char use_a_space[] = "replace it with an ordinary space";

static const struct {
  uint32_t first, last;
  const char *name, *help;
} stray_characters[] = {
    {'#', '#', "'#'", "WGSL has no preprocessor; in place of '#define', use 'const' or 'override'"},
    {'?', '?', "'?'", "WGSL has no '?:'; in place of 'c ? a : b', write 'select(b, a, c)'"},
    {'"', '"', "quote", no_strings},
    {'\'', '\'', "quote", no_strings},
    {'$', '$', "'$'", "a template may have been left unexpanded"},
    {0x00A0, 0x00A0, "non-breaking space", use_a_space},
    {0x2000, 0x200A, "typographic space", use_a_space},
    {0x200B, 0x200D, "zero-width character", "remove it"},
    {0x2010, 0x2015, "typographic dash", "replace it with '-'"},
    {0x2018, 0x201F, "typographic quote", no_strings},
    {0x202F, 0x202F, "non-breaking space", use_a_space},
    {0x2212, 0x2212, "typographic minus sign", "replace it with '-'"},
    {0x3000, 0x3000, "ideographic space", use_a_space},
    {0xFEFF, 0xFEFF, "byte order mark", "remove it; it may come from joining two files"},
    {0xFF01, 0xFF5E, "full-width character", "replace it with its ASCII form"},
};

static const char as_import[] =
    "WGSL has no preprocessor; WESL, which extends it, has 'import package::lighting::pbr;'";
static const char as_condition[] =
    "WGSL has no preprocessor; test a 'const' or an 'override' with 'if', or use WESL's '@if'";
static const char as_no_line[] = "WGSL has no preprocessor, and no use for this line; remove it";

// By how the directive starts.
static const struct {
  const char *start, *help;
} directive_helps[] = {
    {"#include", as_import}, {"#import", as_import},     {"#if", as_condition},
    {"#el", as_condition},   {"#endif", as_condition},   {"#version", as_no_line},
    {"#pragma", as_no_line}, {"#extension", as_no_line},
};

// The text is padded.
static const char *help_for_directive(const char *text, const char *otherwise) {
  for (size_t i = 0; i < COUNT_OF(directive_helps); i++)
    if (strncmp(text, directive_helps[i].start, strlen(directive_helps[i].start)) == 0)
      return directive_helps[i].help;
  return otherwise;
}

void report_invalid_token(Context *context, const char *text, Span span) {
  uint32_t c;
  utf8_decode(text, text + (span.end - span.start), &c);
  if (c == '/') {
    diag_error(context, (Span){span.start, span.start + 2}, "this comment never ends");
    diag_note(context, NO_SPAN, "block comments nest, so each '/*' needs a '*/' of its own");
    return;
  }
  for (size_t i = 0; i < COUNT_OF(stray_characters); i++) {
    if (c < stray_characters[i].first || c > stray_characters[i].last) continue;
    if (c < 0x80)
      diag_error(context, span, "unexpected %s", stray_characters[i].name);
    else
      diag_error(context, span, "unexpected %s (U+%04X)", stray_characters[i].name, (unsigned)c);
    diag_help(context, "%s", help_for_directive(text, stray_characters[i].help));
    return;
  }
  diag_error(context, span, "unexpected character U+%04X", (unsigned)c);
}
