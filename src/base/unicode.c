// Decodes UTF-8 strictly, and searches the sorted ranges of the generated Unicode tables.

#include "base/unicode.h"

size_t utf8_decode(const char *at, const char *end, uint32_t *c) {
  static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
  *c = (unsigned char)*at;
  if (*c < 0x80) return 1;
  size_t size = 2 + (*c >= 0xE0) + (*c >= 0xF0);
  if (*c < 0xC0 || *c >= 0xF8 || size > (size_t)(end - at)) return 0;
  *c &= 0x7FU >> size;
  for (size_t i = 1; i < size; i++) {
    if (!utf8_is_continuation(at[i])) return 0;
    *c = *c << 6 | ((unsigned char)at[i] & 0x3F);
  }
  bool is_surrogate = *c >= 0xD800 && *c <= 0xDFFF;
  return *c < least[size] || *c > 0x10FFFF || is_surrogate ? 0 : size;
}

bool in_ranges(const uint32_t (*ranges)[2], size_t count, uint32_t c) {
  size_t low = 0, high = count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (c < ranges[middle][0]) {
      high = middle;
    } else if (c > ranges[middle][1]) {
      low = middle + 1;
    } else {
      return true;
    }
  }
  return false;
}
