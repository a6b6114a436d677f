// Follows a path through the text, and has Jansson read past each key and value on the way.

#include "json/places.h"

#include <jansson.h>

size_t byte_order_mark_size(umber_string text) {
  return text.length >= 3 && memcmp(text.data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

// --- Ranges --------------------------------------------------------------------------------------

static bool continues_character(unsigned char byte) { return (byte & 0xC0) == 0x80; }

static uint32_t utf16_units(unsigned char byte) {
  if (continues_character(byte)) return 0;
  return byte >= 0xF0 ? 2 : 1;
}

static bool ends_line(umber_string text, size_t at) {
  bool is_before_line_feed = at + 1 < text.length && text.data[at + 1] == '\n';
  return text.data[at] == '\n' || (text.data[at] == '\r' && !is_before_line_feed);
}

umber_range range_of_bytes(umber_string text, size_t offset, size_t length) {
  size_t start = byte_order_mark_size(text);
  size_t end = offset + length < text.length ? offset + length : text.length;
  if (offset > end) offset = end;
  while (offset > start && offset < end && continues_character(text.data[offset])) offset--;

  umber_range range = {.line = 1, .column = 1, .utf16_column = 1, .utf16_offset = start > 0};
  range.offset = (uint32_t)offset;
  range.length = (uint32_t)(end - offset);
  for (size_t at = start; at < offset; at++) {
    range.column += !continues_character(text.data[at]);
    range.utf16_column += utf16_units(text.data[at]);
    range.utf16_offset += utf16_units(text.data[at]);
    if (!ends_line(text, at)) continue;
    range.line++;
    range.column = range.utf16_column = 1;
  }
  for (size_t at = offset; at < end; at++) range.utf16_length += utf16_units(text.data[at]);
  return range;
}

// --- Paths ---------------------------------------------------------------------------------------

typedef struct {
  umber_string text;
  size_t at;     // The start of a value.
  size_t key_at; // The start of its key, if it has one.
} Cursor;

static void skip_any_of(Cursor *cursor, const char *bytes) {
  while (cursor->at < cursor->text.length && strchr(bytes, cursor->text.data[cursor->at])) {
    cursor->at++;
  }
}

static void skip_separators(Cursor *cursor) { skip_any_of(cursor, " \t\r\n,:"); }

// Moves past the value at the cursor. If there is none, or it is not the string `wanted`, returns
// false. Null stands for any value.
static bool take_value(Cursor *cursor, const char *wanted) {
  json_error_t end;
  json_t *value =
      json_loadb(cursor->text.data + cursor->at, cursor->text.length - cursor->at,
                 JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_DISABLE_EOF_CHECK, &end);
  cursor->at = value ? cursor->at + (size_t)end.position : cursor->text.length;
  const char *string = json_string_value(value);
  bool is_wanted = value && (!wanted || (string && strcmp(string, wanted) == 0));
  json_decref(value);
  return is_wanted;
}

static bool move_to(Cursor *cursor, const JsonPath *path) {
  if (!path) {
    cursor->at = byte_order_mark_size(cursor->text);
    skip_separators(cursor);
    return true;
  }
  if (!move_to(cursor, path->parent)) return false;
  cursor->at++; // The opening bracket.
  for (size_t index = 0;; index++) {
    skip_separators(cursor);
    cursor->key_at = cursor->at;
    bool is_found = path->key ? take_value(cursor, path->key) : index == path->index;
    skip_separators(cursor);
    if (is_found) return true;
    if (!take_value(cursor, NULL)) return false;
  }
}

static umber_range range_of(umber_string text, const JsonPath *path, bool is_key) {
  Cursor cursor = {.text = text};
  if (!move_to(&cursor, path)) return (umber_range){0};
  size_t start = cursor.at = is_key ? cursor.key_at : cursor.at;
  if (!take_value(&cursor, NULL)) return (umber_range){0};
  return range_of_bytes(text, start, cursor.at - start);
}

umber_range range_of_value(umber_string text, const JsonPath *path) {
  return range_of(text, path, false);
}

umber_range range_of_key(umber_string text, const JsonPath *path) {
  return range_of(text, path, true);
}
