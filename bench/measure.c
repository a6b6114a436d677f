#include "measure.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

umber_string read_file(const char *path) {
  FILE *file = fopen(path, "rb");
  char *text = NULL;
  size_t capacity = 0;
  ssize_t length = file ? getdelim(&text, &capacity, '\0', file) : -1;
  if (length < 0) {
    perror(path);
    exit(2);
  }
  fclose(file);
  return (umber_string){text, (size_t)length};
}

const char *file_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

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

umber_allocator counting_allocator(Heap *heap) {
  return (umber_allocator){allocate, release, heap};
}

static bool names_a_limit(umber_diagnostics diagnostics) {
  return diagnostics.count &&
         strstr(diagnostics.items[diagnostics.count - 1]->message.data, " limit ");
}

Outcome umber_compile_with(umber_string source, umber_pipeline_desc options, size_t *peak) {
  Heap heap = {0};
  umber_allocator counting = counting_allocator(&heap);
  umber_module_desc desc = {
      .size = sizeof desc, .source = source, .allocator = peak ? &counting : NULL};
  options.size = sizeof options;
  umber_module *module;
  umber_pipeline *pipeline = NULL;
  umber_status status = umber_module_create(&desc, &module);
  if (status == UMBER_OK) status = umber_pipeline_create(module, &options, &pipeline);
  Outcome outcome = COMPILED;
  if (status != UMBER_OK) {
    umber_diagnostics diagnostics =
        pipeline ? umber_pipeline_diagnostics(pipeline) : umber_module_diagnostics(module);
    outcome = names_a_limit(diagnostics) ? PAST_A_LIMIT : REJECTED;
  }
  umber_pipeline_destroy(pipeline);
  umber_module_destroy(module);
  if (peak) *peak = heap.peak;
  return outcome;
}
