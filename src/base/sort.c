// A merge sort, so no order of the input makes it slow. Short runs are sorted by insertion.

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

static void sort_by_insertion(SortItem *items, size_t count) {
  for (size_t i = 1; i < count; i++) {
    SortItem item = items[i];
    size_t at = i;
    for (; at > 0 && items[at - 1].key > item.key; at--) items[at] = items[at - 1];
    items[at] = item;
  }
}

void sort_items(Arena *arena, SortItem *items, uint32_t count) {
  enum { FIRST_RUN = 16 };
  for (size_t start = 0; start < count; start += FIRST_RUN)
    sort_by_insertion(items + start, MIN(FIRST_RUN, count - start));
  if (count <= FIRST_RUN) return;

  SortItem *spare = arena_array(arena, count, sizeof *items);
  for (size_t run = FIRST_RUN; run < count; run *= 2) {
    memcpy(spare, items, count * sizeof *items);
    for (size_t start = 0; start < count; start += 2 * run)
      merge(spare, items, start, MIN(start + run, count), MIN(start + 2 * run, count));
  }
  arena_release(arena, spare, count * sizeof *items);
}
