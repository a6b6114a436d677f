#include "measure.h"

#include <stdlib.h>
#include <time.h>

double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

typedef struct {
  size_t held, peak;
} Heap;

static void *allocate(void *user, size_t size) {
  Heap *heap = user;
  heap->held += size;
  if (heap->held > heap->peak) heap->peak = heap->held;
  return malloc(size);
}

static void release(void *user, void *block, size_t size) {
  ((Heap *)user)->held -= size;
  free(block);
}

bool umber_compile(const char *source, size_t length, size_t *peak) {
  Heap heap = {0};
  umber_allocator counting = {allocate, release, &heap};
  umber_module_desc desc = {
      .size = sizeof desc, .source = {source, length}, .allocator = peak ? &counting : NULL};
  umber_module *module;
  umber_pipeline *pipeline = NULL;
  umber_status status = umber_module_create(&desc, &module);
  if (status == UMBER_OK)
    status = umber_pipeline_create(
        module, &(umber_pipeline_desc){.size = sizeof(umber_pipeline_desc)}, &pipeline);
  umber_pipeline_destroy(pipeline);
  umber_module_destroy(module);
  if (peak) *peak = heap.peak;
  return status == UMBER_OK;
}
