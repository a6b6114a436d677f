// Hash tables with open addressing. A zeroed one is empty.
//
// A shader chooses the keys, and the hash is no secret, so keys can be made to collide. Two rules
// make that harmless, and leave every result the same from run to run:
// - A probe jumps about the table by a step that comes from the hash too, so keys that start in the
//   same slots part ways at once, and don't pile up into long runs.
// - No key lies further along its probe than a fixed limit, so no search goes further either. A key
//   that would is an error. Chance is too weak to cause one: see MAX_MAP_PROBES.

#ifndef UMBER_BASE_MAP_H
#define UMBER_BASE_MAP_H

#include "base/arena.h"
#include "base/limits.h"
#include "base/maybe_index.h"

#define HASH_MULTIPLIER UINT64_C(0x9E3779B97F4A7C15) // 2^64 over the golden ratio.

static inline uint64_t hash_mix(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * HASH_MULTIPLIER;
  return hash ^ (hash >> 32);
}

// A last round, so that the low bits depend on every bit that was mixed in.
static inline uint32_t hash_finish(uint64_t hash) { return (uint32_t)hash_mix(hash, 0); }

// The slot that a probe tries next. With an odd step this reaches every slot of any table whose
// capacity is a power of two. The multiplier takes even a small step out of a full stretch quickly.
static inline uint32_t probe_next_slot(uint32_t slot, uint32_t step) { return 5 * slot + step; }

static inline uint64_t key_pair(uint32_t high, uint32_t low) { return (uint64_t)high << 32 | low; }

// From any 64-bit key to a 32-bit value, where 0 means "absent".
typedef struct {
  uint64_t key;
  uint32_t value;
  bool is_used;
} MapSlot;

typedef struct {
  MapSlot *slots;
  uint32_t count, capacity;
} Map;

uint32_t map_get(const Map *map, uint64_t key);

// The key's value, added as 0 if absent. The pointer holds until the next key is added.
uint32_t *map_at(Arena *arena, Map *map, uint64_t key);

static inline void map_set(Arena *arena, Map *map, uint64_t key, uint32_t value) {
  *map_at(arena, map, key) = value;
}

// For a map that serves as a set. Returns whether the key is new.
static inline bool map_add_key(Arena *arena, Map *map, uint64_t key) {
  uint32_t *value = map_at(arena, map, key);
  bool is_new = *value == 0;
  *value = 1;
  return is_new;
}

// For a map whose values are indices, which may be 0.
static inline MaybeIndex map_get_index(const Map *map, uint64_t key) {
  return (MaybeIndex){map_get(map, key)};
}

static inline void map_set_index(Arena *arena, Map *map, uint64_t key, uint32_t index) {
  map_set(arena, map, key, some_index(index).plus_one);
}

// Empties it, and gives its memory back.
void map_release(Arena *arena, Map *map);

// Finds non-zero ids by the hash of contents that the caller stores and compares. The hash must
// cover all that tells two contents apart, since only a few ids can share one.
//
//   Probe probe = interner_probe(hash);
//   for (uint32_t id; (id = interner_next(&interner, &probe));)
//     if (same(id, wanted)) return id;
//   interner_add(arena, &interner, hash, new_id);
typedef struct {
  uint32_t hash, id;
} InternerSlot;

typedef struct {
  InternerSlot *slots;
  uint32_t count, capacity;
} Interner;

// A search in progress.
typedef struct {
  uint32_t hash;
  uint32_t slot;
  uint32_t slots_left;
  bool has_found; // The id in `slot` has been given out.
} Probe;

static inline Probe interner_probe(uint32_t hash) {
  return (Probe){hash, hash, MAX_INTERNER_PROBES};
}

static inline void probe_advance(Probe *probe) {
  uint32_t step = (uint32_t)(hash_mix(0, probe->hash) >> 32) | 1;
  probe->slot = probe_next_slot(probe->slot, step);
  probe->slots_left--;
}

// The next id that has the probe's hash, or 0 if there are no more.
static inline uint32_t interner_next(const Interner *interner, Probe *probe) {
  if (interner->capacity == 0) return 0;
  if (probe->has_found) probe_advance(probe); // Only now, since the first id is usually the one.
  for (; probe->slots_left; probe_advance(probe)) {
    InternerSlot slot = interner->slots[probe->slot & (interner->capacity - 1)];
    probe->has_found = slot.hash == probe->hash;
    if (slot.id == 0 || probe->has_found) return slot.id;
  }
  return 0;
}

void interner_add(Arena *arena, Interner *interner, uint32_t hash, uint32_t id);

// Makes room for `count` ids in all.
void interner_reserve(Arena *arena, Interner *interner, uint32_t count);

#endif
