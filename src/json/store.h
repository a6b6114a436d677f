// Memory that is freed all at once. Running out of it jumps to `out_of_memory`.

#pragma once

#include <setjmp.h>
#include <stdarg.h>

#include "json/basics.h"

typedef struct {
  union StoreBlock *newest;
  jmp_buf out_of_memory;
} Store;

// Zeroed memory.
void *store_array(Store *store, size_t count, size_t size);

char *store_text(Store *store, const char *format, ...) PRINTF_LIKE(2, 3);
char *store_text_v(Store *store, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

void store_free(Store *store);
