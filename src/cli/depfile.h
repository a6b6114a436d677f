// Rules for Make and Ninja that say which files each output was made from.

#pragma once

#include "cli/loader.h"

// Returns null, or else a path that such a rule cannot hold, and then prints nothing.
const char *print_make_rule(FILE *out, Paths targets, Paths prerequisites);
