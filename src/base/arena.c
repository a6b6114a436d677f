// Small allocations are cut from chunks, and go back only with the arena. A large one has a block
// of its own. Every block counts toward the memory limit.

#include "base/arena.h"

#include <string.h>

#include "base/context.h"

// AddressSanitizer sees an overrun only if every allocation has a block of its own.
#if defined(__SANITIZE_ADDRESS__)
#define BLOCK_PER_ALLOCATION true
#elif defined(__has_feature)
#define BLOCK_PER_ALLOCATION __has_feature(address_sanitizer)
#else
#define BLOCK_PER_ALLOCATION false
#endif

// The first chunk is enough for a small pipeline's result.
enum { FIRST_CHUNK = 1000, SMALLEST_LATER_CHUNK = 3072, LARGEST_CHUNK = 256 * 1024 };

struct ArenaBlock {
  _Alignas(ARENA_ALIGN) ArenaBlock *previous;
  ArenaBlock *next;
  size_t size; // This header included.
};

static void *add_block(Arena *arena, size_t size) {
  Context *context = arena->context;
  uint64_t limit = context->limits[UMBER_LIMIT_MEMORY];
  if (size > SIZE_MAX / 2 || size > limit || context->memory_held > limit - size)
    context_exceed(context, UMBER_LIMIT_MEMORY, NO_SPAN);

  size += sizeof(ArenaBlock);
  ArenaBlock *block = context->allocator.allocate(context->allocator.user, size);
  if (!block) context_unwind(context, UMBER_OUT_OF_MEMORY);
  context->memory_held += size;

  *block = (ArenaBlock){.next = arena->blocks, .size = size};
  if (block->next) block->next->previous = block;
  arena->blocks = block;
  return block + 1;
}

static bool is_on_stack(const Arena *arena, const void *memory) {
  return arena->stack && (uintptr_t)memory - (uintptr_t)arena->stack < sizeof *arena->stack;
}

void *arena_alloc_slow(Arena *arena, size_t size) {
  // The stack costs nothing, so it takes a large one too, if as much is left for the small ones.
  if (size < arena->room / 2 && is_on_stack(arena, arena->cursor)) return arena_cut(arena, size);
  if (size >= ARENA_LARGE || BLOCK_PER_ALLOCATION) return add_block(arena, size);

  if (arena->room >= FIRST_CHUNK / 4) return add_block(arena, size); // Or the room would be lost.

  // Growing by a quarter keeps the unused end of the last chunk small.
  size_t chunk_size = MIN(MAX(arena->chunk_bytes / 4, SMALLEST_LATER_CHUNK), LARGEST_CHUNK);
  if (arena->chunk_bytes == 0) chunk_size = MAX(FIRST_CHUNK, size + 2 * ARENA_ALIGN);
  chunk_size -= chunk_size % ARENA_ALIGN;
  arena->cursor = add_block(arena, chunk_size);
  arena->room = chunk_size;
  arena->chunk_bytes += chunk_size;
  return arena_cut(arena, size);
}

void arena_start_in(Arena *arena, StackChunk *chunk) {
  if (BLOCK_PER_ALLOCATION) return;
  arena->stack = chunk;
  arena->cursor = chunk->bytes;
  arena->room = arena->chunk_bytes = sizeof chunk->bytes;
}

static IN_LINE void *allocate_items(Arena *arena, size_t count, size_t item_size) {
  uint64_t size = (uint64_t)count * item_size;
  if (count > UINT32_MAX || size > SIZE_MAX / 2)
    context_exceed(arena->context, UMBER_LIMIT_MEMORY, NO_SPAN);
  return arena_alloc(arena, (size_t)size);
}

void *arena_array(Arena *arena, size_t count, size_t item_size) {
  return allocate_items(arena, count, item_size);
}

void *arena_zeroed(Arena *arena, size_t count, size_t item_size) {
  return memset(allocate_items(arena, count, item_size), 0, count * item_size);
}

void *arena_copy(Arena *arena, const void *data, size_t size) {
  void *copy = arena_alloc(arena, size);
  if (size) memcpy(copy, data, size);
  return copy;
}

umber_string arena_string(Arena *arena, umber_string text) {
  char *copy = arena_alloc(arena, text.length + 1);
  if (text.length) memcpy(copy, text.data, text.length);
  copy[text.length] = '\0';
  return (umber_string){copy, text.length};
}

void arena_release(Arena *arena, void *memory, size_t size) {
  if (!memory || (size < ARENA_LARGE && !BLOCK_PER_ALLOCATION) || is_on_stack(arena, memory))
    return;

  ArenaBlock *block = (ArenaBlock *)memory - 1;
  *(block->previous ? &block->previous->next : &arena->blocks) = block->next;
  if (block->next) block->next->previous = block->previous;

  Context *context = arena->context;
  context->memory_held -= block->size;
  context->allocator.release(context->allocator.user, block, block->size);
}

void arena_destroy(Arena *arena, const umber_allocator *allocator) {
  for (ArenaBlock *block = arena->blocks; block;) {
    ArenaBlock *next = block->next;
    allocator->release(allocator->user, block, block->size);
    block = next;
  }
}
