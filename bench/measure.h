// What the benchmarks share.

#pragma once

#include "umber/umber.h"

// On a clock that only goes forward.
double seconds_now(void);

// From text to one SPIR-V module for all entry points, with the defaults, and frees everything.
// Unless `peak` is null, it is set to the most bytes that were held.
bool umber_compile(const char *source, size_t length, size_t *peak);

typedef enum { COMPILED, PAST_A_LIMIT, REJECTED } Outcome;

// The same with a pipeline description, whose `size` may be left 0.
Outcome umber_compile_with(umber_string source, umber_pipeline_desc options, size_t *peak);
