// The names that flags and pipeline files use for values.

#pragma once

#include "umber/reflection.h"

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

// Null for an unknown value.
const char *name_of_target(umber_target target);
const char *name_of_host_value(umber_host_value_kind kind);

// Null if there is none with this name.
const Choice *find_choice(const Choices *choices, const char *name);

// The name that is the fewest edits away.
const char *nearest_choice(const Choices *choices, const char *name);

// The same, but null unless `name` may well be a slip for it.
const char *close_choice(const Choices *choices, const char *name);

typedef struct {
  char text[2048];
} Advice;

// What to tell someone who wrote `name`: a close name from a long list, or else the whole list.
Advice choices_advice(const Choices *choices, const char *name);

// Of ASCII alone, whatever the locale.
static inline char lower_case(char c) { return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c); }
