// Reflection as JSON in one call, for tests, fuzzers and the playground. Free the texts.

#pragma once

#include "umber/json.h"

// The pipeline was made with `reflect`. Null past the default limits.
char *reflection_json(const umber_pipeline *pipeline);

// `bytes` is a whole file. After a fault it returns null, and sets `*complaint`.
char *binding_table_json(umber_string bytes, char **complaint);
