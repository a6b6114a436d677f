// The names that flags and pipeline files use for values.

#pragma once

#include "umber/umber.h"

typedef struct {
  const char *name;
  uint64_t value;
} Choice;

// A list that ends at the first null name. It has room for one name for each bit of a set.
typedef struct {
  Choice items[65];
} Choices;

Choices access_choices(void);
Choices feature_choices(void);
Choices preset_choices(void);
Choices spirv_version_choices(void);
Choices target_choices(void);
Choices vertex_format_choices(void);
Choices vulkan_feature_choices(void);
Choices workaround_choices(void); // Also the vendors, "all" and "none".

// Null if there is none with this name.
const Choice *find_choice(const Choices *choices, const char *name);

// The name that is the fewest edits away.
const char *nearest_choice(const Choices *choices, const char *name);

// What to tell someone who wrote `name`: the whole list if it is short, else the nearest. Free it.
char *choices_advice(const Choices *choices, const char *name);
