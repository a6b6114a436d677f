// Grows an array by at least doubling it, so that a push takes constant time on average.

#include "base/array.h"

#include <string.h>

enum { FIRST_CAPACITY = 8 };

void *array_grow(Arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t extra,
                 size_t item_size) {
  uint64_t wanted = MAX((uint64_t)count + extra, (uint64_t)*capacity * 2);
  size_t new_capacity = (size_t)MIN(MAX(wanted, FIRST_CAPACITY), SIZE_MAX);
  void *grown = arena_array(arena, new_capacity, item_size);
  if (count) memcpy(grown, items, count * item_size);
  arena_release(arena, items, *capacity * item_size);
  *capacity = (uint32_t)new_capacity;
  return grown;
}

void *array_trim(Arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t item_size) {
  size_t size = *capacity * item_size;
  if (size < ARENA_LARGE || count > *capacity / 4 * 3) return items;
  void *trimmed = arena_copy(arena, items, count * item_size);
  arena_release(arena, items, size);
  *capacity = count;
  return trimmed;
}
