// Writes a header for C and C++: host structs, binding constants and the SPIR-V.

#pragma once

#include "umber/reflection.h"

// Every name that it declares starts with the stem of `path`, such as `blur` for `out/blur.h`, or
// with `shader` if that is null or "-". Free the result.
char *reflection_to_c_header(const umber_reflection *reflection, umber_spirv spirv,
                             const char *path);
