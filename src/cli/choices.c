// The lists of names, and the search for the one that a mistyped name is nearest to.

#include "cli/choices.h"

#include <ctype.h>
#include <stdlib.h>

#include "cli/memory.h"

enum { SHORT_LIST = 11 };

// WGSL's spellings, then WebGPU's.
Choices access_choices(void) {
  return (Choices){{
      {"read", UMBER_ACCESS_READ},
      {"write", UMBER_ACCESS_WRITE},
      {"read_write", UMBER_ACCESS_READ_WRITE},
      {"read-only", UMBER_ACCESS_READ},
      {"write-only", UMBER_ACCESS_WRITE},
      {"read-write", UMBER_ACCESS_READ_WRITE},
  }};
}

Choices spirv_version_choices(void) {
  return (Choices){{
      {"1.0", UMBER_SPIRV_VERSION_1_0},
      {"1.1", UMBER_SPIRV_VERSION_1_1},
      {"1.2", UMBER_SPIRV_VERSION_1_2},
      {"1.3", UMBER_SPIRV_VERSION_1_3},
      {"1.4", UMBER_SPIRV_VERSION_1_4},
      {"1.5", UMBER_SPIRV_VERSION_1_5},
      {"1.6", UMBER_SPIRV_VERSION_1_6},
  }};
}

Choices preset_choices(void) {
  return (Choices){{{"none", UMBER_PRESET_NONE}, {"sdl3", UMBER_PRESET_SDL3}}};
}

Choices target_choices(void) {
  return (Choices){{
      {"spirv", UMBER_TARGET_SPIRV},
      {"msl", UMBER_TARGET_MSL},
      {"hlsl", UMBER_TARGET_HLSL},
      {"glsl", UMBER_TARGET_GLSL},
  }};
}

static void add_workaround_name(Choices *choices, size_t *count, umber_string name) {
  if (find_choice(choices, name.data)) return;
  choices->items[(*count)++] = (Choice){name.data, umber_workarounds_named(name)};
}

Choices workaround_choices(void) {
  Choices choices = {{{"none", 0}}};
  size_t count = 1;
  add_workaround_name(&choices, &count, umber_str("all"));
  const umber_workaround_info *info;
  for (size_t i = 0; (info = umber_workaround_at(i)); i++) {
    add_workaround_name(&choices, &count, info->name);
    for (size_t j = 0; j < info->vendor_count; j++) {
      add_workaround_name(&choices, &count, *info->vendors[j]);
    }
  }
  return choices;
}

static Choices bit_choices(umber_string (*name_of)(uint64_t bit)) {
  Choices choices = {0};
  size_t count = 0;
  for (uint64_t bit = 1; bit; bit <<= 1) {
    umber_string name = name_of(bit);
    if (name.length) choices.items[count++] = (Choice){name.data, bit};
  }
  return choices;
}

Choices feature_choices(void) { return bit_choices(umber_feature_name); }

Choices vulkan_feature_choices(void) { return bit_choices(umber_vulkan_feature_name); }

Choices vertex_format_choices(void) {
  Choices choices = {0};
  for (size_t i = 1; i < COUNT_OF(choices.items); i++) {
    umber_string name = umber_vertex_format_name((umber_vertex_format)i);
    if (!name.length) break;
    choices.items[i - 1] = (Choice){name.data, i};
  }
  return choices;
}

const Choice *find_choice(const Choices *choices, const char *name) {
  for (const Choice *choice = choices->items; choice->name; choice++) {
    if (strcmp(choice->name, name) == 0) return choice;
  }
  return NULL;
}

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

// Levenshtein's distance, in which case doesn't count.
static size_t edit_distance(const char *a, const char *b) {
  size_t length = strlen(b);
  size_t *row = new_array(length + 1, sizeof *row);
  for (size_t j = 0; j <= length; j++) row[j] = j;
  for (; *a; a++) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= length; j++) {
      bool differs = tolower((unsigned char)*a) != tolower((unsigned char)b[j - 1]);
      size_t distance = least(diagonal + differs, least(row[j], row[j - 1]) + 1);
      diagonal = row[j];
      row[j] = distance;
    }
  }
  size_t distance = row[length];
  free(row);
  return distance;
}

const char *nearest_choice(const Choices *choices, const char *name) {
  const char *nearest = NULL;
  size_t nearest_distance = SIZE_MAX;
  for (const Choice *choice = choices->items; choice->name; choice++) {
    size_t distance = edit_distance(name, choice->name);
    // A name that was cut short is as near as one with two wrong letters.
    if (strcasestr(choice->name, name)) distance = least(distance, 2);
    if (distance >= nearest_distance) continue;
    nearest = choice->name;
    nearest_distance = distance;
  }
  return nearest;
}

char *choices_advice(const Choices *choices, const char *name) {
  if (choices->items[SHORT_LIST].name) {
    return new_text("did you mean '%s'?", nearest_choice(choices, name));
  }
  char *advice = new_text("use '%s'", choices->items[0].name);
  for (const Choice *choice = choices->items + 1; choice->name; choice++) {
    char *longer = new_text("%s%s '%s'", advice, choice[1].name ? "," : " or", choice->name);
    free(advice);
    advice = longer;
  }
  return advice;
}
