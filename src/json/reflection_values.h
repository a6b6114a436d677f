// Reflection as Jansson's values. The functions that make one return null without memory.

#pragma once

#include <jansson.h>

#include "umber/reflection.h"

json_t *entry_point_json(const umber_entry_point *entry, umber_target target);

// All but the entry points.
json_t *module_json(const umber_reflection *reflection, umber_renames renamed);
