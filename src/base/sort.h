// Sorting in an arena. The C library's qsort may allocate behind the host's back.

#ifndef UMBER_BASE_SORT_H
#define UMBER_BASE_SORT_H

#include "base/arena.h"

typedef struct {
  uint64_t key;
  uint32_t value;
} SortItem;

// By ascending key. Items with equal keys keep their order.
void sort_items(Arena *arena, SortItem *items, uint32_t count);

#endif
