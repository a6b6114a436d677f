// What the benchmarks share.

#pragma once

#include "umber/umber.h"

// On a clock that only goes forward.
double seconds_now(void);

// From text to one SPIR-V module for all entry points, with the defaults, and frees everything.
// Unless `peak` is null, it is set to the most bytes that were held.
bool umber_compile(const char *source, size_t length, size_t *peak);
