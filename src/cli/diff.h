// Compares two texts with libgit2.

#pragma once

#include <stdio.h>

#include "umber/umber.h"

// Prints a unified diff of what the step `name` changed. Returns false if libgit2 fails.
bool print_diff(FILE *out, const char *name, umber_string before, umber_string after, bool color);
