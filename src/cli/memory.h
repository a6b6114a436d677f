// Memory for the command. Unlike the library, it ends the process when there is none.

#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>

#include "json/basics.h"

// Returns `pointer`, or exits with the status of a rejected shader if it is null.
void *or_exit(void *pointer);

// Zeroed memory, and formatted text. Free the results.
void *new_array(size_t count, size_t size);
char *new_text(const char *format, ...) PRINTF_LIKE(1, 2);
char *new_text_v(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

// Text that is built by printing to `file`. Closing returns it, to free.
typedef struct {
  FILE *file;
  char *text;
  size_t length;
} TextStream;

void stream_open(TextStream *stream);
char *stream_close(TextStream *stream);

// Things that are freed together, the newest first. A zeroed pool is empty.
typedef struct {
  struct PoolItem *items;
  size_t count, capacity;
} Pool;

// These take over a block from malloc, or any object, and return it.
void *pool_adopt(Pool *pool, void *block);
void *pool_own(Pool *pool, void *object, void (*release)(void *object));

void *pool_array(Pool *pool, size_t count, size_t size);
char *pool_text(Pool *pool, const char *format, ...) PRINTF_LIKE(2, 3);

// Returns the array with room for one more item. It is null at first, and grows only through this.
void *pool_grow(Pool *pool, void *items, size_t count, size_t size);

void pool_free(Pool *pool);
