// UTF-8, and sets of code points.

#ifndef UMBER_BASE_UNICODE_H
#define UMBER_BASE_UNICODE_H

#include "umber/umber.h"

static inline bool utf8_is_continuation(char byte) { return ((unsigned char)byte & 0xC0) == 0x80; }

// Returns the character's size, or 0 where the bytes are not UTF-8.
size_t utf8_decode(const char *at, const char *end, uint32_t *c);

// WGSL's line breaks. A carriage return and a line feed together count as one.
static inline bool is_line_break(uint32_t c) {
  return (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
}

// For a sorted table of inclusive ranges.
#define IN_RANGES(ranges, c) in_ranges(ranges, sizeof(ranges) / sizeof *(ranges), c)
bool in_ranges(const uint32_t (*ranges)[2], size_t count, uint32_t c);

#endif
