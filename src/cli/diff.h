// Compares two texts, line by line.

#pragma once

#include <stdio.h>

#include "umber/umber.h"

#ifdef __cplusplus
extern "C" {
#endif

// Prints a unified diff of what the step `name` changed.
void print_diff(FILE *out, const char *name, umber_string before, umber_string after, bool color);

#ifdef __cplusplus
}
#endif
