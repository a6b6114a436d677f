// Finds where a value is in a JSON text, which Jansson does not record.

#pragma once

#include "umber/umber.h"

// The way from the root to a value. The root's own path is null.
typedef struct JsonPath {
  const struct JsonPath *parent;
  const char *key; // Null for an item of an array.
  size_t index;
} JsonPath;

// The size of the byte order mark that the text starts with, or 0.
size_t byte_order_mark_size(umber_string text);

// The range of `length` bytes, starting with the character that holds the byte at `offset`.
umber_range range_of_bytes(umber_string text, size_t offset, size_t length);

// These take valid JSON. The range is zero if it has no such value.
umber_range range_of_value(umber_string text, const JsonPath *path);
umber_range range_of_key(umber_string text, const JsonPath *path);
