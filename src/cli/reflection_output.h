// The output formats that come from reflection. Each function returns text to free.

#pragma once

#include "umber/reflection.h"

// `--format json`. The pipeline was made with `reflect`.
char *reflection_json(const umber_pipeline *pipeline);

// `FILE.spv --format json`. `bytes` is the whole file. Returns null if it holds
// no table that can be read, and then sets `*complaint` to text to free.
char *binding_table_json(umber_string bytes, char **complaint);

// `--format c-header`. The pipeline was made with `reflect`, and holds SPIR-V. The header's names
// start with `prefix`, which may be any text, such as a file's name without its extension.
char *c_header(const umber_pipeline *pipeline, const char *prefix);
