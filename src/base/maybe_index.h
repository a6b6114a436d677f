// An index into an array, or none. Zeroed memory holds none, so a new table needs no filling.

#ifndef UMBER_BASE_MAYBE_INDEX_H
#define UMBER_BASE_MAYBE_INDEX_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  uint32_t plus_one;
} MaybeIndex;

#define NO_INDEX ((MaybeIndex){0})

static inline MaybeIndex some_index(uint32_t index) { return (MaybeIndex){index + 1}; }

static inline bool has_index(MaybeIndex maybe) { return maybe.plus_one != 0; }

// Only for one that has an index.
static inline uint32_t index_of(MaybeIndex maybe) { return maybe.plus_one - 1; }

#endif
