// Reads a pipeline description from JSON in one call, for tests and fuzzers.

#pragma once

#include "cli/memory.h"
#include "umber/json.h"

typedef struct {
  const char *message;
} PipelineJsonError;

// Fills all of `desc`, or else `error`. What they point to belongs to `pool`.
bool pipeline_from_json(Pool *pool, umber_string json, umber_pipeline_desc *desc,
                        PipelineJsonError *error);

// The file belongs to `pool`. It is never null.
const umber_pipeline_file *read_pipeline_json(Pool *pool, umber_source_file source);
