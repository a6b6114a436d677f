// A merge sort, so no order of the input makes it slow.

#include "base/sort.h"

#include "base/array.h"

static void merge(const SortItem *from, SortItem *to, size_t start, size_t middle, size_t end) {
  size_t left = start;
  size_t right = middle;
  for (size_t i = start; i < end; i++) {
    bool takes_left = left < middle && (right == end || from[left].key <= from[right].key);
    to[i] = from[takes_left ? left++ : right++];
  }
}

void sort_items(Arena *arena, SortItem *items, uint32_t count) {
  if (count < 2) return;
  SortItem *spare = arena_array(arena, count, sizeof *items);
  for (size_t run = 1; run < count; run *= 2) {
    memcpy(spare, items, count * sizeof *items);
    for (size_t start = 0; start < count; start += 2 * run)
      merge(spare, items, start, MIN(start + run, count), MIN(start + 2 * run, count));
  }
  arena_release(arena, spare, count * sizeof *items);
}
