// Arenas over the host's allocator. An allocation never fails: it unwinds the context instead.

#ifndef UMBER_BASE_ARENA_H
#define UMBER_BASE_ARENA_H

#include <stddef.h>
#include <stdint.h>

#include "base/hints.h"
#include "umber/umber.h"

typedef struct Context Context;
typedef struct ArenaBlock ArenaBlock;
typedef struct StackChunk StackChunk;

typedef struct {
  Context *context;
  char *cursor;
  size_t room;        // Bytes left at the cursor.
  size_t chunk_bytes; // In all chunks.
  ArenaBlock *blocks;
  StackChunk *stack; // Or null.
} Arena;

enum {
  ARENA_ALIGN = 8,
  ARENA_LARGE = 2048, // From this size an allocation has its own block, which can go back early.
};

// A first chunk on the caller's stack, for an arena that ends before the caller does. For a small
// shader it is all the scratch memory that a call needs.
struct StackChunk {
  _Alignas(ARENA_ALIGN) char bytes[20 * 1024];
};

void arena_start_in(Arena *arena, StackChunk *chunk);

OUT_OF_LINE void *arena_alloc_slow(Arena *arena, size_t size);

static inline bool arena_has_room(const Arena *arena, size_t size) {
  return size < ARENA_LARGE && size < arena->room;
}

// There must be room.
static inline void *arena_cut(Arena *arena, size_t size) {
  size = (size + ARENA_ALIGN - 1) & ~(size_t)(ARENA_ALIGN - 1);
  void *memory = arena->cursor;
  arena->cursor += size;
  arena->room -= size;
  return memory;
}

// The memory is not cleared. The result is never null, even for a size of 0.
static inline void *arena_alloc(Arena *arena, size_t size) {
  return arena_has_room(arena, size) ? arena_cut(arena, size) : arena_alloc_slow(arena, size);
}

void *arena_array(Arena *arena, size_t count, size_t item_size);
void *arena_zeroed(Arena *arena, size_t count, size_t item_size);
void *arena_copy(Arena *arena, const void *data, size_t size);
umber_string arena_string(Arena *arena, umber_string text); // Adds a NUL.

// Says that an allocation of exactly this size is no longer needed.
void arena_release(Arena *arena, void *memory, size_t size);

void arena_destroy(Arena *arena, const umber_allocator *allocator);

// Cleared memory for `count` objects.
#define NEW(arena, Type, count) ((Type *)arena_zeroed((arena), (count), sizeof(Type)))

#endif
