// The lists of names, and the search for the one that a mistyped name is nearest to.

#include "json/choices.h"

#include "json/basics.h"

enum { SHORT_LIST = 11, LONGEST_NAME = 80, SHORTEST_PART = 4 };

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

const char *name_of_target(umber_target target) {
  Choices targets = target_choices();
  return (uint32_t)target <= UMBER_TARGET_GLSL ? targets.items[target].name : NULL;
}

const char *name_of_host_value(umber_host_value_kind kind) {
  static const char *const names[] = {
      [UMBER_HOST_DEPTH_RANGE] = "depth-range",
      [UMBER_HOST_VERTEX_BUFFER_OFFSET] = "vertex-buffer-offset",
      [UMBER_HOST_TEXEL_COUNT] = "texel-count",
      [UMBER_HOST_BUFFER_SIZE] = "buffer-size",
      [UMBER_HOST_NUM_WORKGROUPS] = "num-workgroups",
      [UMBER_HOST_FIRST_VERTEX] = "first-vertex",
      [UMBER_HOST_FIRST_INSTANCE] = "first-instance",
      [UMBER_HOST_TEXTURE_LEVELS] = "texture-levels",
      [UMBER_HOST_TEXTURE_SAMPLES] = "texture-samples",
  };
  return (uint32_t)kind < COUNT_OF(names) ? names[kind] : NULL;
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

// Counts insertions, deletions, changes and swaps of neighbours. Case doesn't count.
static size_t edit_distance(const char *typed, const char *known) {
  size_t typed_length = least(strlen(typed), LONGEST_NAME);
  size_t known_length = least(strlen(known), LONGEST_NAME);
  size_t table[LONGEST_NAME + 1][LONGEST_NAME + 1];
  for (size_t j = 0; j <= known_length; j++) table[0][j] = j;
  for (size_t i = 1; i <= typed_length; i++) {
    table[i][0] = i;
    for (size_t j = 1; j <= known_length; j++) {
      bool differs = lower_case(typed[i - 1]) != lower_case(known[j - 1]);
      size_t distance = least(table[i - 1][j], table[i][j - 1]) + 1;
      distance = least(distance, table[i - 1][j - 1] + differs);
      bool is_swap = i > 1 && j > 1 && typed[i - 1] == known[j - 2] && typed[i - 2] == known[j - 1];
      table[i][j] = is_swap ? least(distance, table[i - 2][j - 2] + 1) : distance;
    }
  }
  return table[typed_length][known_length];
}

static bool is_part_of(const char *part, const char *name) {
  for (; *name; name++) {
    size_t same = 0;
    while (part[same] && lower_case(part[same]) == lower_case(name[same])) same++;
    if (!part[same]) return true;
  }
  return false;
}

// A name that was cut short is as near as one with two wrong letters.
static size_t distance_to(const char *typed, const char *known) {
  size_t distance = edit_distance(typed, known);
  return strlen(typed) >= SHORTEST_PART && is_part_of(typed, known) ? least(distance, 2) : distance;
}

const char *nearest_choice(const Choices *choices, const char *name) {
  const char *nearest = NULL;
  size_t nearest_distance = SIZE_MAX;
  for (const Choice *choice = choices->items; choice->name; choice++) {
    size_t distance = distance_to(name, choice->name);
    if (distance >= nearest_distance) continue;
    nearest = choice->name;
    nearest_distance = distance;
  }
  return nearest;
}

const char *close_choice(const Choices *choices, const char *name) {
  const char *nearest = nearest_choice(choices, name);
  if (!nearest) return NULL;
  size_t length = strlen(name);
  bool is_cut_short = length >= SHORTEST_PART && is_part_of(name, nearest);
  return is_cut_short || edit_distance(name, nearest) <= least(length / 3, 4) ? nearest : NULL;
}

Advice choices_advice(const Choices *choices, const char *name) {
  Advice advice;
  const char *close = choices->items[SHORT_LIST].name ? close_choice(choices, name) : NULL;
  if (close) {
    snprintf(advice.text, sizeof advice.text, "did you mean '%s'?", close);
    return advice;
  }
  snprintf(advice.text, sizeof advice.text, "use '%s'", choices->items[0].name);
  for (const Choice *choice = choices->items + 1; choice->name; choice++) {
    size_t used = strlen(advice.text);
    snprintf(advice.text + used, sizeof advice.text - used, "%s '%s'", choice[1].name ? "," : " or",
             choice->name);
  }
  return advice;
}
