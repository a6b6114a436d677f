// How a test ends early, and how what it made is released.

#include "gpu.h"

#include <criterion/criterion.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static jmp_buf *escape;
static char last_reason[16384];

GpuOutcome gpu_attempt(void (*body)(void *), void *data, const char **reason) {
  jmp_buf here;
  jmp_buf *outer = escape;
  volatile GpuOutcome outcome = GPU_PASSED;
  escape = &here;
  switch (setjmp(here)) {
  case 0: body(data); break;
  case GPU_SKIPPED: outcome = GPU_SKIPPED; break;
  default: outcome = GPU_FAILED; break;
  }
  escape = outer;
  *reason = outcome == GPU_PASSED ? "" : last_reason;
  return outcome;
}

void gpu_fail(const char *format, ...) {
  va_list args;
  va_start(args, format);
  (void)vsnprintf(last_reason, sizeof last_reason, format, args);
  va_end(args);
  if (escape) longjmp(*escape, GPU_FAILED);
  cr_assert_fail("%s", last_reason);
  abort();
}

void gpu_skip(const char *missing) {
  (void)snprintf(last_reason, sizeof last_reason, "the device lacks %s", missing);
  if (escape) longjmp(*escape, GPU_SKIPPED);
  cr_skip_test("%s", last_reason);
  abort();
}

typedef struct Deferred {
  struct Deferred *earlier;
  void (*release)(void *);
  void *object;
} Deferred;

static Deferred *latest;

void gpu_defer(void (*release)(void *), void *object) {
  Deferred *deferred = malloc(sizeof *deferred);
  if (!deferred) abort();
  *deferred = (Deferred){latest, release, object};
  latest = deferred;
}

void *gpu_alloc(size_t size) {
  void *block = calloc(1, size + 1);
  if (!block) gpu_fail("cannot allocate %zu bytes", size);
  gpu_defer(free, block);
  return block;
}

void gpu_release_all(void) {
  while (latest) {
    Deferred *deferred = latest;
    latest = deferred->earlier;
    deferred->release(deferred->object);
    free(deferred);
  }
}
