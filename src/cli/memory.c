// Allocation that cannot fail, and pools.

#include "cli/memory.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

void *or_exit(void *pointer) {
  if (pointer) return pointer;
  fputs("umber: error: out of memory\n", stderr);
  exit(1);
}

void *new_array(size_t count, size_t size) { return or_exit(calloc(count ? count : 1, size)); }

char *new_text_v(const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  int length = vsnprintf(NULL, 0, format, again);
  va_end(again);
  char *text = or_exit(length < 0 ? NULL : malloc((size_t)length + 1));
  vsnprintf(text, (size_t)length + 1, format, arguments);
  return text;
}

char *new_text(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = new_text_v(format, arguments);
  va_end(arguments);
  return text;
}

typedef struct PoolItem {
  void *object;
  void (*release)(void *object);
} PoolItem;

void *pool_own(Pool *pool, void *object, void (*release)(void *object)) {
  if (pool->count == pool->capacity) {
    pool->capacity = 2 * pool->capacity + 8;
    pool->items = or_exit(realloc(pool->items, pool->capacity * sizeof *pool->items));
  }
  pool->items[pool->count++] = (PoolItem){object, release};
  return object;
}

void *pool_adopt(Pool *pool, void *block) { return pool_own(pool, block, free); }

void *pool_array(Pool *pool, size_t count, size_t size) {
  return pool_adopt(pool, new_array(count, size));
}

char *pool_text(Pool *pool, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = pool_adopt(pool, new_text_v(format, arguments));
  va_end(arguments);
  return text;
}

// The room is always a power of two, so the count says when it is used up.
void *pool_grow(Pool *pool, void *items, size_t count, size_t size) {
  bool is_full = (count & (count - 1)) == 0;
  if (!is_full) return items;
  void *larger = pool_array(pool, count ? 2 * count : 1, size);
  return count ? memcpy(larger, items, count * size) : larger;
}

void pool_free(Pool *pool) {
  for (size_t i = pool->count; i-- > 0;) pool->items[i].release(pool->items[i].object);
  free(pool->items);
  *pool = (Pool){0};
}
