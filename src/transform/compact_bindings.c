// Compacting: numbers the bindings of each group from 0 with no gaps, keeping their order. Or, for
// a single set, numbers them all in group 0, by descriptor type and then in their order.

#include "base/sort.h"
#include "transform/placement.h"

// The sort is stable, so sorting by several keys takes one pass each, from the least important.
static void sort_by(Rewrite *r, const Placements *all, SortItem *order,
                    uint64_t (*key_of)(const Placement *)) {
  for (uint32_t i = 0; i < all->count; i++) order[i].key = key_of(&all->items[order[i].value]);
  sort_items(r->arena, order, all->count);
}

static uint64_t by_type(const Placement *placement) { return placement->type; }

static uint64_t by_point(const Placement *placement) { return point_key(placement->point); }

static const SortItem *numbering_order(Rewrite *r, const Placements *all, bool is_single_set) {
  SortItem *order = NEW(r->arena, SortItem, all->count);
  for (uint32_t i = 0; i < all->count; i++) order[i].value = i;
  sort_by(r, all, order, by_type);
  sort_by(r, all, order, by_point);
  if (is_single_set) sort_by(r, all, order, by_type);
  return order;
}

// Resources of different entry points that share a binding, and a type, go on sharing one.
static bool share_a_number(const Placement *a, const Placement *b) {
  return a->type == b->type && point_key(a->point) == point_key(b->point);
}

void compact_bindings(Rewrite *r, Placements *all, bool is_single_set) {
  const SortItem *order = numbering_order(r, all, is_single_set);
  Placement previous = {0}; // As it was before it got its number.
  uint32_t number = 0;
  uint32_t next_free = 0;
  for (uint32_t i = 0; i < all->count; i++) {
    Placement *placement = &all->items[order[i].value];
    if (!is_single_set && placement->point.group != previous.point.group) next_free = 0;
    if (i == 0 || !share_a_number(placement, &previous)) number = next_free;
    next_free = MAX(next_free, number + placement->count);
    r->compacted_end = MAX(r->compacted_end, next_free);

    previous = *placement;
    placement->point.binding = number;
    if (is_single_set) placement->point.group = 0;
  }
}
