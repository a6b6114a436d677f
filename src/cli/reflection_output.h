// The output formats that come from reflection. Each function returns text to free.

#pragma once

#include "umber/reflection.h"

// --- reflection_json.c ---------------------------------------------------------------------------

// These obey no limit. The pipeline was made with `reflect`.
char *describe_as_json(const umber_reflection *reflection, umber_renames renames);
char *reflection_json(const umber_pipeline *pipeline);

// --- output_limits.c -----------------------------------------------------------------------------

// The library's limits, as they apply to what the command itself writes. In bytes.
typedef struct {
  uint64_t output_size, memory;
} OutputLimits;

OutputLimits output_limits(const umber_limit *changed, size_t count);

// Says which limit an output of this size and memory would pass. Null if neither.
char *limit_complaint(OutputLimits limits, uint64_t size, uint64_t memory);

// The functions below return null after a fault, and then set `*complaint` to text to free.

// `--format json`.
char *limited_json(const umber_reflection *reflection, umber_renames renames, OutputLimits limits,
                   char **complaint);

// `FILE.spv --format json`. `bytes` is the whole file. The second has the default limits.
char *limited_table_json(umber_string bytes, OutputLimits limits, char **complaint);
char *binding_table_json(umber_string bytes, char **complaint);

// --- c_header.c ----------------------------------------------------------------------------------

// `--format c-header`. The pipeline was made with `reflect`, and holds SPIR-V. The header's names
// start with `prefix`, which may be any text, such as a file's name without its extension.
char *c_header(const umber_pipeline *pipeline, const char *prefix, OutputLimits limits,
               char **complaint);
