// The two hash tables. A capacity is a power of two, and nothing is ever removed, so a search can
// end at the first free slot.

#include "base/map.h"

#include "base/context.h"

enum { FIRST_CAPACITY = 16 };

FOR_ERRORS _Noreturn static void refuse_collisions(Arena *arena, uint32_t limit) {
  context_exceed_fixed(arena->context, "hash collision", limit, NO_SPAN);
}

// --- Maps ----------------------------------------------------------------------------------------

// Most keys are in the first slot that is tried, so that one has a cheaper hash. Keys that share it
// then follow their probes.
static inline MapSlot *first_slot(const Map *map, uint64_t key) {
  return &map->slots[(key * HASH_MULTIPLIER) >> 32 & (map->capacity - 1)];
}

static inline bool ends_search(const MapSlot *slot, uint64_t key) {
  return slot->key == key || !slot->is_used;
}

OUT_OF_LINE static MapSlot *find_later_slot(const Map *map, uint64_t key) {
  uint64_t hash = hash_mix(hash_mix(0, key), 0);
  uint32_t at = (uint32_t)hash;
  uint32_t step = (uint32_t)(hash >> 32) | 1;
  for (uint32_t count = 0; count < MAX_MAP_PROBES; count++) {
    MapSlot *slot = &map->slots[at & (map->capacity - 1)];
    if (ends_search(slot, key)) return slot;
    at = probe_next_slot(at, step);
  }
  return NULL;
}

// The slot that has the key, or else the free one where it belongs. Null if neither is in reach.
static inline MapSlot *find_slot(const Map *map, uint64_t key) {
  MapSlot *slot = first_slot(map, key);
  return ends_search(slot, key) ? slot : find_later_slot(map, key);
}

static inline MapSlot *require_slot(Arena *arena, const Map *map, uint64_t key) {
  MapSlot *slot = find_slot(map, key);
  if (!slot) refuse_collisions(arena, MAX_MAP_PROBES);
  return slot;
}

static bool is_full(const Map *map) { return map->count >= map->capacity / 4 * 3; }

OUT_OF_LINE static void grow_map(Arena *arena, Map *map) {
  Map old = *map;
  // Most maps that outgrow their first size would outgrow twice that too.
  size_t capacity =
      MAX((size_t)old.capacity * (old.capacity == FIRST_CAPACITY ? 4 : 2), FIRST_CAPACITY);
  map->slots = NEW(arena, MapSlot, capacity);
  map->capacity = (uint32_t)capacity;
  for (uint32_t i = 0; i < old.capacity; i++)
    if (old.slots[i].is_used) *require_slot(arena, map, old.slots[i].key) = old.slots[i];
  arena_release(arena, old.slots, old.capacity * sizeof(MapSlot));
}

uint32_t map_get(const Map *map, uint64_t key) {
  const MapSlot *slot = map->count ? find_slot(map, key) : NULL;
  return slot ? slot->value : 0;
}

static inline uint32_t *claim_slot(Map *map, MapSlot *slot, uint64_t key) {
  map->count += !slot->is_used;
  slot->key = key;
  slot->is_used = true;
  return &slot->value;
}

OUT_OF_LINE static uint32_t *map_at_any_slot(Arena *arena, Map *map, uint64_t key) {
  if (is_full(map)) grow_map(arena, map);
  return claim_slot(map, require_slot(arena, map, key), key);
}

uint32_t *map_at(Arena *arena, Map *map, uint64_t key) {
  if (is_full(map) || !ends_search(first_slot(map, key), key))
    return map_at_any_slot(arena, map, key);
  return claim_slot(map, first_slot(map, key), key);
}

void map_release(Arena *arena, Map *map) {
  arena_release(arena, map->slots, map->capacity * sizeof(MapSlot));
  *map = (Map){0};
}

// --- Interners -----------------------------------------------------------------------------------

static inline void place(Arena *arena, Interner *interner, InternerSlot entry) {
  for (Probe probe = interner_probe(entry.hash); probe.slots_left; probe_advance(&probe)) {
    InternerSlot *slot = &interner->slots[probe.slot & (interner->capacity - 1)];
    if (slot->id) continue;
    *slot = entry;
    return;
  }
  refuse_collisions(arena, MAX_INTERNER_PROBES);
}

OUT_OF_LINE void interner_reserve(Arena *arena, Interner *interner, uint32_t count) {
  if (count <= interner->capacity / 2) return;

  Interner old = *interner;
  size_t capacity = FIRST_CAPACITY;
  while (capacity / 2 < count) capacity *= 2;
  interner->slots = NEW(arena, InternerSlot, capacity);
  interner->capacity = (uint32_t)capacity;
  for (uint32_t i = 0; i < old.capacity; i++)
    if (old.slots[i].id) place(arena, interner, old.slots[i]);
  arena_release(arena, old.slots, old.capacity * sizeof(InternerSlot));
}

OUT_OF_LINE static void add_to_any_slot(Arena *arena, Interner *interner, InternerSlot entry) {
  if (interner->count > interner->capacity / 2) interner_reserve(arena, interner, interner->count);
  place(arena, interner, entry);
}

void interner_add(Arena *arena, Interner *interner, uint32_t hash, uint32_t id) {
  uint32_t first = hash & (interner->capacity - 1);
  if (++interner->count > interner->capacity / 2 || interner->slots[first].id)
    add_to_any_slot(arena, interner, (InternerSlot){hash, id});
  else
    interner->slots[first] = (InternerSlot){hash, id};
}
