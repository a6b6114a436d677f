// Allocation that cannot fail, text streams and pools.

#include "cli/memory.h"

#include <stdbool.h>
#include <stdlib.h>

void *or_exit(void *pointer) {
  if (pointer) return pointer;
  fputs("umber: error: out of memory\n", stderr);
  exit(1);
}

void *new_array(size_t count, size_t size) { return or_exit(calloc(count ? count : 1, size)); }

char *new_text_v(const char *format, va_list arguments) {
  char *text;
  return or_exit(vasprintf(&text, format, arguments) < 0 ? NULL : text);
}

char *new_text(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = new_text_v(format, arguments);
  va_end(arguments);
  return text;
}

void stream_open(TextStream *stream) {
  stream->file = or_exit(open_memstream(&stream->text, &stream->length));
}

char *stream_close(TextStream *stream) {
  bool is_whole = !ferror(stream->file);
  return or_exit(fclose(stream->file) == 0 && is_whole ? stream->text : NULL);
}

void *pool_adopt(Pool *pool, void *block) {
  if (pool->count == pool->capacity) {
    pool->capacity = 2 * pool->capacity + 8;
    pool->blocks = or_exit(realloc(pool->blocks, pool->capacity * sizeof *pool->blocks));
  }
  pool->blocks[pool->count++] = block;
  return block;
}

void *pool_array(Pool *pool, size_t count, size_t size) {
  return pool_adopt(pool, new_array(count, size));
}

void pool_free(Pool *pool) {
  for (size_t i = 0; i < pool->count; i++) free(pool->blocks[i]);
  free(pool->blocks);
  *pool = (Pool){0};
}
