// What the benchmarks share.

#pragma once

#include "umber/umber.h"

// On a clock that only goes forward.
double seconds_now(void);

umber_string read_file(const char *path); // Exits if it cannot. Free its data.
const char *file_name(const char *path);

typedef struct {
  size_t held, peak;
} Heap;

umber_allocator counting_allocator(Heap *heap);

typedef enum { COMPILED, PAST_A_LIMIT, REJECTED } Outcome;

// From text to one pipeline, whose description may leave `size` 0, and frees everything. Unless
// `peak` is null, it is set to the most bytes that were held.
Outcome umber_compile_with(umber_string source, umber_pipeline_desc options, size_t *peak);

// These two are in naga/src/lib.rs.
bool naga_compile(const char *source, size_t length, umber_target target, size_t *peak);
const uint32_t *naga_spirv(const char *source, size_t length, size_t *word_count);
