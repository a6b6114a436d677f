// Each block starts with a link to the one before it.

#include "json/store.h"

#include <stdint.h>
#include <stdlib.h>

typedef union StoreBlock {
  union StoreBlock *older;
  long double alignment;
} StoreBlock;

void *store_array(Store *store, size_t count, size_t size) {
  StoreBlock *block = count <= SIZE_MAX / 2 / size ? calloc(1, sizeof *block + count * size) : NULL;
  if (!block) longjmp(store->out_of_memory, 1);
  block->older = store->newest;
  store->newest = block;
  return block + 1;
}

char *store_text_v(Store *store, const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
  va_end(again);
  char *text = store_array(store, size, 1);
  vsnprintf(text, size, format, arguments);
  return text;
}

char *store_text(Store *store, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = store_text_v(store, format, arguments);
  va_end(arguments);
  return text;
}

void store_free(Store *store) {
  while (store->newest) {
    StoreBlock *older = store->newest->older;
    free(store->newest);
    store->newest = older;
  }
}
