// The variable UMBER_FLAGS holds flags of the command, such as `--workarounds all`, that are added
// to every pipeline of the .shader_test files.

#pragma once

#include "umber/umber.h"

// The description that the command would make from those flags and this pipeline file, which may be
// null. Fails the run if either is wrong.
umber_pipeline_desc read_pipeline(const char *json);
