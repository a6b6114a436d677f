// Memory for the command. Unlike the library, it ends the process when there is none.

#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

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

// Blocks that are freed together. A zeroed pool is empty.
typedef struct {
  void **blocks;
  size_t count, capacity;
} Pool;

// Takes over a block from malloc, and returns it.
void *pool_adopt(Pool *pool, void *block);
void *pool_array(Pool *pool, size_t count, size_t size);
void pool_free(Pool *pool);
