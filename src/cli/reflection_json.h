// Writes reflection as JSON. docs/reflection.md gives the keys.

#pragma once

#include "umber/reflection.h"

// `renames` are those of the same pipeline's WGSL. The text ends in a newline. Free it.
char *reflection_to_json(const umber_reflection *reflection, umber_renames renames);
