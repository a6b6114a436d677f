// Reads the lists that flags take: `a=1,7=2.5` and `f16,subgroups`.
// Each function returns null, or else a complaint. All memory belongs to `pool`.

#pragma once

#include "cli/memory.h"
#include "umber/umber.h"

// Cuts the next item that isn't empty off a list. Null at its end.
char *next_list_item(char **list);

// These add to what the description holds, and replace a value of the same name.
const char *assign_overrides(Pool *pool, const char *list, umber_pipeline_desc *desc);
const char *assign_limits(Pool *pool, const char *list, umber_pipeline_desc *desc);

// Applies the items in order: a name adds a feature, `-name` removes it, and `all` and `none` reset
// the set. A list that starts with a removal starts from all features.
const char *assign_features(Pool *pool, const char *list, umber_features *features);

// "qualcomm,switch-as-if" or "all". Adds to the set.
const char *assign_workarounds(Pool *pool, const char *list, umber_workarounds *workarounds);
