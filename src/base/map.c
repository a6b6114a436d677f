#include "base/map.h"

enum { FIRST_CAPACITY = 16 };

static MapSlot *find_slot(const Map *map, uint64_t key) {
  for (uint32_t at = hash_finish(hash_mix(0, key));; at++) {
    MapSlot *slot = &map->slots[at & (map->capacity - 1)];
    if (!slot->is_used || slot->key == key) return slot;
  }
}

static void grow_map(Arena *arena, Map *map) {
  Map old = *map;
  size_t capacity = old.capacity ? (size_t)old.capacity * 2 : FIRST_CAPACITY;
  map->slots = NEW(arena, MapSlot, capacity);
  map->capacity = (uint32_t)capacity;
  for (uint32_t i = 0; i < old.capacity; i++)
    if (old.slots[i].is_used) *find_slot(map, old.slots[i].key) = old.slots[i];
  arena_release(arena, old.slots, old.capacity * sizeof(MapSlot));
}

uint32_t map_get(const Map *map, uint64_t key) {
  return map->count ? find_slot(map, key)->value : 0;
}

uint32_t *map_at(Arena *arena, Map *map, uint64_t key) {
  if (map->count >= map->capacity / 4 * 3) grow_map(arena, map);
  MapSlot *slot = find_slot(map, key);
  if (!slot->is_used) {
    *slot = (MapSlot){.key = key, .is_used = true};
    map->count++;
  }
  return &slot->value;
}

void map_release(Arena *arena, Map *map) {
  arena_release(arena, map->slots, map->capacity * sizeof(MapSlot));
  *map = (Map){0};
}

static void place(Interner *interner, InternerSlot entry) {
  uint32_t mask = interner->capacity - 1;
  uint32_t at = entry.hash & mask;
  while (interner->slots[at].id) at = (at + 1) & mask;
  interner->slots[at] = entry;
}

void interner_reserve(Arena *arena, Interner *interner, uint32_t count) {
  if (count <= interner->capacity / 2) return;

  Interner old = *interner;
  size_t capacity = FIRST_CAPACITY;
  while (capacity / 2 < count) capacity *= 2;
  interner->slots = NEW(arena, InternerSlot, capacity);
  interner->capacity = (uint32_t)capacity;
  for (uint32_t i = 0; i < old.capacity; i++)
    if (old.slots[i].id) place(interner, old.slots[i]);
  arena_release(arena, old.slots, old.capacity * sizeof(InternerSlot));
}

void interner_add(Arena *arena, Interner *interner, uint32_t hash, uint32_t id) {
  interner_reserve(arena, interner, ++interner->count);
  place(interner, (InternerSlot){hash, id});
}
