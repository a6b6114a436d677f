// Has Jansson judge each character of a text that it refuses.

#include "json/any_text.h"

#include <stdlib.h>

// The size of the character that starts `text`, or 0 if that is not UTF-8.
static size_t character_size(const char *text, size_t length) {
  for (size_t size = 1; size <= 4 && size <= length; size++) {
    json_t *character = json_stringn(text, size);
    if (!character) continue;
    json_decref(character);
    return size;
  }
  return 0;
}

json_t *any_text_json(umber_string text) {
  json_t *string = json_stringn(text.length ? text.data : "", text.length);
  if (string) return string;

  static const char replacement[] = "\xEF\xBF\xBD";
  char *mended = calloc(text.length + 1, strlen(replacement));
  if (!mended) return NULL;
  char *end = mended;
  for (size_t i = 0; i < text.length;) {
    size_t size = character_size(text.data + i, text.length - i);
    umber_string piece = size ? (umber_string){text.data + i, size} : umber_str(replacement);
    memcpy(end, piece.data, piece.length);
    end += piece.length;
    i += size ? size : 1;
  }
  string = json_stringn(mended, end - mended);
  free(mended);
  return string;
}
