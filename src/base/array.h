// Growable arrays in an arena. A zeroed one is empty. Growth moves the items.

#ifndef UMBER_BASE_ARRAY_H
#define UMBER_BASE_ARRAY_H

#include "base/arena.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#define ARRAY(Type)                                                                                \
  struct {                                                                                         \
    Type *items;                                                                                   \
    uint32_t count, capacity;                                                                      \
  }

// Makes room for `extra` more items.
#define ARRAY_RESERVE(arena, array, extra)                                                         \
  ((array)->capacity - (array)->count < (size_t)(extra)                                            \
       ? (void)((array)->items = array_grow((arena), (array)->items, (array)->count,               \
                                            &(array)->capacity, (extra), sizeof *(array)->items))  \
       : (void)0)

// The item's expression must not use the array's count, nor make it grow.
#define ARRAY_PUSH(arena, array, ...)                                                              \
  (ARRAY_RESERVE(arena, array, 1), (void)((array)->items[(array)->count++] = (__VA_ARGS__)))

// For an array that is complete: gives back the room that it did not use, if that is much.
#define ARRAY_TRIM(arena, array)                                                                   \
  ((array)->items = array_trim((arena), (array)->items, (array)->count, &(array)->capacity,        \
                               sizeof *(array)->items))

#define ARRAY_POP(array) ((array)->items[--(array)->count])
#define ARRAY_LAST(array) ((array)->items[(array)->count - 1])
#define ARRAY_RELEASE(arena, array)                                                                \
  arena_release((arena), (array)->items, (array)->capacity * sizeof *(array)->items)

// Points `item` at each element of anything with `items` and `count`. It must not grow meanwhile.
#define FOR_EACH(Type, item, array)                                                                \
  for (Type *item = (array)->items, *item##_end = item ? item + (array)->count : item;             \
       item != item##_end; item++)

OUT_OF_LINE void *array_grow(Arena *arena, void *items, uint32_t count, uint32_t *capacity,
                             size_t extra, size_t item_size);
void *array_trim(Arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t item_size);

#endif
