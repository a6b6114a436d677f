// The state of one call into the library: its memory, limits and diagnostics, and the one place to
// which it unwinds. Nothing else needs cleaning up, because all memory is in the two arenas.

#ifndef UMBER_BASE_CONTEXT_H
#define UMBER_BASE_CONTEXT_H

#include <setjmp.h>

#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/names.h"
#include "base/sources.h"

enum { LIMIT_KIND_COUNT = UMBER_LIMIT_OUTPUT_SIZE + 1 }; // umber.h fixes these numbers.

struct Context {
  umber_allocator allocator;
  Arena kept;    // Lives as long as the object that the call returns.
  Arena scratch; // Lives until the call returns.
  Names *names;
  Sources sources;
  Diagnostics diagnostics;

  uint64_t limits[LIMIT_KIND_COUNT];
  uint64_t memory_held;
  uint64_t work_done;

  const umber_observer *observer;
  umber_status unwound_with;
  jmp_buf unwind;
};

// Gives the default limits and no names. A null allocator means malloc and free.
void context_init(Context *context, const umber_allocator *allocator);

// Calls `work`. Returns the status that it unwound with, or else whether it reported an error.
umber_status context_run(Context *context, void (*work)(Context *, void *), void *data);

// The same, for work that has no floats. It saves switching to the default floating point
// environment and back, which takes as long as parsing a line.
umber_status context_run_without_floats(Context *context, void (*work)(Context *, void *),
                                        void *data);

FOR_ERRORS _Noreturn void context_unwind(Context *context, umber_status status);

// Report that a limit was passed, and unwind. The second is for those of base/limits.h, with a
// `name` such as "statement nesting".
FOR_ERRORS _Noreturn void context_exceed(Context *context, umber_limit_kind limit, Span span);
FOR_ERRORS _Noreturn void context_exceed_fixed(Context *context, const char *name, uint32_t limit,
                                               Span span);

// Charges work that the size of the input does not bound. A step should take up to about 20 ns and
// keep up to about 4 bytes, so that the default limit is reached within a second. For scale:
enum {
  STEPS_PER_LOOKUP = 2, // Finding a key in a Map.
  STEPS_PER_RECORD = 8, // Adding one, or some other small record that stays in memory.
  SCANNED_PER_STEP = 4, // Items of an array that a plain loop looks at.
};

static inline void context_spend(Context *context, uint64_t steps, Span span) {
  context->work_done += steps;
  if (context->work_done > context->limits[UMBER_LIMIT_WORK])
    context_exceed(context, UMBER_LIMIT_WORK, span);
}

static inline bool context_has_errors(const Context *context) {
  return context->diagnostics.error_count > 0;
}

// Tells the host's observer, if there is one.
void context_stage_done(Context *context, const char *stage);

#endif
