// Reads a pipeline description from JSON. docs/pipeline.md gives the keys.

#pragma once

#include "cli/memory.h"
#include "umber/umber.h"

typedef struct {
  const char *message;
  const char *help;  // May be null.
  umber_range range; // Of a syntax error. Other faults name their key in the message.
} PipelineJsonError;

// Fills all of `desc`, or else `error`. What they point to belongs to `pool`.
bool pipeline_from_json(Pool *pool, umber_string json, umber_pipeline_desc *desc,
                        PipelineJsonError *error);
