// Grows an array by at least doubling it, so that a push takes constant time on average.

#include "base/array.h"

#include <string.h>

enum { FIRST_CAPACITY = 8 };

OUT_OF_LINE static void *move_items(Arena *arena, void *items, uint32_t count, uint32_t *capacity,
                                    size_t extra, size_t item_size) {
  uint64_t wanted = MAX((uint64_t)count + extra, (uint64_t)*capacity * 2);
  size_t new_capacity = (size_t)MIN(MAX(wanted, FIRST_CAPACITY), SIZE_MAX);
  void *grown = arena_array(arena, new_capacity, item_size);
  if (count) memcpy(grown, items, count * item_size);
  arena_release(arena, items, *capacity * item_size);
  *capacity = (uint32_t)new_capacity;
  return grown;
}

void *array_grow(Arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t extra,
                 size_t item_size) {
  // Most calls are for an array's first item, and have nothing to move.
  size_t first_size = FIRST_CAPACITY * item_size;
  if (items || extra > FIRST_CAPACITY || !arena_has_room(arena, first_size))
    return move_items(arena, items, count, capacity, extra, item_size);
  *capacity = FIRST_CAPACITY;
  return arena_cut(arena, first_size);
}

void *array_trim(Arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t item_size) {
  size_t size = *capacity * item_size;
  if (size < ARENA_LARGE || count > *capacity / 4 * 3) return items;
  void *trimmed = arena_copy(arena, items, count * item_size);
  arena_release(arena, items, size);
  *capacity = count;
  return trimmed;
}
