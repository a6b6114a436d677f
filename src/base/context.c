// Runs a call with the default floating point environment, and unwinds it when it passes a limit.
// The default limits are here.

#include "base/context.h"

#include <fenv.h>
#include <inttypes.h>
#include <stdlib.h>

#define MIB (UINT64_C(1) << 20)

static const struct {
  const char *name, *unit;
  uint64_t default_value;
} limit_rows[LIMIT_KIND_COUNT] = {
    [UMBER_LIMIT_SOURCE_SIZE] = {"source size", "bytes", 16 * MIB},
    [UMBER_LIMIT_MEMORY] = {"memory", "bytes", 1024 * MIB},
    [UMBER_LIMIT_TYPE_SIZE] = {"type size", "bytes", 16 * MIB},
    [UMBER_LIMIT_WORK] = {"work", "steps", 50000000},
    [UMBER_LIMIT_SPECIALIZED_COPIES] = {"specialized copies", "copies of functions", 65536},
    [UMBER_LIMIT_DIAGNOSTICS] = {"diagnostics", "errors", 100},
    [UMBER_LIMIT_OUTPUT_SIZE] = {"output size", "bytes", 256 * MIB},
};

static void *default_allocate(void *user, size_t size) {
  (void)user;
  return malloc(size);
}

static void default_release(void *user, void *block, size_t size) {
  (void)user;
  (void)size;
  free(block);
}

void context_init(Context *context, const umber_allocator *allocator) {
  memset(context, 0, offsetof(Context, unwind));
  context->allocator =
      allocator ? *allocator : (umber_allocator){default_allocate, default_release, NULL};
  context->kept.context = context;
  context->scratch.context = context;
  for (int i = 0; i < LIMIT_KIND_COUNT; i++) context->limits[i] = limit_rows[i].default_value;
}

umber_status context_run_without_floats(Context *context, void (*work)(Context *, void *),
                                        void *data) {
  if (setjmp(context->unwind)) return context->unwound_with;
  work(context, data);
  return context_has_errors(context) ? UMBER_REJECTED : UMBER_OK;
}

// Constants must not depend on the host's rounding mode, nor set off its traps.
umber_status context_run(Context *context, void (*work)(Context *, void *), void *data) {
  fenv_t hosts;
  fegetenv(&hosts);
  fesetenv(FE_DFL_ENV);
  umber_status status = context_run_without_floats(context, work, data);
  fesetenv(&hosts);
  return status;
}

void context_unwind(Context *context, umber_status status) {
  context->unwound_with = status;
  longjmp(context->unwind, 1);
}

// The last message must get through, whichever limit was reached.
static void lift_limits(Context *context) {
  context->limits[UMBER_LIMIT_MEMORY] = UINT64_MAX;
  context->limits[UMBER_LIMIT_DIAGNOSTICS] = UINT64_MAX;
}

void context_exceed(Context *context, umber_limit_kind limit, Span span) {
  uint64_t value = context->limits[limit];
  lift_limits(context);
  diag_error(context, span, "the %s limit of %" PRIu64 " %s is exceeded", limit_rows[limit].name,
             value, limit_rows[limit].unit);
  context_unwind(context, UMBER_REJECTED);
}

void context_exceed_fixed(Context *context, const char *name, uint32_t limit, Span span) {
  lift_limits(context);
  diag_error(context, span, "the %s limit of %" PRIu32 " is exceeded", name, limit);
  context_unwind(context, UMBER_REJECTED);
}

void context_stage_done(Context *context, const char *stage) {
  const umber_observer *observer = context->observer;
  if (observer && observer->stage_done) observer->stage_done(observer->user, umber_str(stage));
}
