// Reads the lists that flags take, such as "a=1,b=2".

#include "cli/assignments.h"

#include <ctype.h>
#include <errno.h>
#include <jansson.h>
#include <stdlib.h>

#include "cli/choices.h"

#define COMPLAINT(...) pool_text(pool, __VA_ARGS__)

static char *trim(char *text) {
  while (isspace((unsigned char)*text)) text++;
  size_t length = strlen(text);
  while (length && isspace((unsigned char)text[length - 1])) text[--length] = '\0';
  return text;
}

char *next_list_item(char **list) {
  while (*list) {
    char *item = *list, *comma = strchr(item, ',');
    if (comma) *comma = '\0';
    *list = comma ? comma + 1 : NULL;
    item = trim(item);
    if (*item) return item;
  }
  return NULL;
}

// Cuts `name=value` down to the name, and returns the value. Null if either is missing.
static const char *split_assignment(char *item) {
  char *equals = strchr(item, '=');
  if (!equals || equals == item || !equals[1]) return NULL;
  *equals = '\0';
  trim(item);
  return trim(equals + 1);
}

// A copy of `items` with room for one more for each item of `list`.
static void *with_room(Pool *pool, const void *items, size_t count, size_t size, const char *list) {
  void *copy = pool_array(pool, count + strlen(list) / 2 + 1, size);
  return count ? memcpy(copy, items, count * size) : copy;
}

static bool parse_double(const char *text, double *value) {
  if (strcmp(text, "true") == 0 || strcmp(text, "false") == 0) {
    *value = text[0] == 't';
    return true;
  }
  char *end;
  *value = strtod(text, &end);
  return *end == '\0';
}

// A later value for a key replaces an earlier one, in the earlier one's place.
static size_t keep_last_values(umber_constant *constants, size_t count) {
  json_t *places = or_exit(json_object());
  size_t kept = 0;
  for (size_t i = 0; i < count; i++) {
    const char *key = constants[i].key.data;
    json_t *earlier = json_object_get(places, key);
    size_t place = earlier ? (size_t)json_integer_value(earlier) : kept++;
    json_object_set_new_nocheck(places, key, json_integer((json_int_t)place));
    constants[place] = constants[i];
  }
  json_decref(places);
  return kept;
}

const char *assign_overrides(Pool *pool, const char *list, umber_pipeline_desc *desc) {
  umber_constant *constants =
      with_room(pool, desc->constants, desc->constant_count, sizeof *constants, list);
  desc->constants = constants;
  char *rest = pool_text(pool, "%s", list);
  for (char *name; (name = next_list_item(&rest));) {
    const char *text = split_assignment(name);
    if (!text) return COMPLAINT("'%s' is not of the form NAME=VALUE", name);
    double value;
    if (!parse_double(text, &value)) return COMPLAINT("'%s' for '%s' is not a number", text, name);
    constants[desc->constant_count++] = (umber_constant){umber_str(name), value};
  }
  desc->constant_count = keep_last_values(constants, desc->constant_count);
  return NULL;
}

static bool parse_u64(const char *text, uint64_t *value) {
  char *end;
  errno = 0;
  *value = strtoull(text, &end, 10);
  return isdigit((unsigned char)*text) && *end == '\0' && errno == 0;
}

static const char *unknown(Pool *pool, const char *what, const Choices *known, const char *name) {
  return COMPLAINT("unknown %s '%s'; %s", what, name, choices_advice(known, name).text);
}

const char *assign_limits(Pool *pool, const char *list, umber_pipeline_desc *desc) {
  static const Choices kinds = {{
      {"source-size", UMBER_LIMIT_SOURCE_SIZE},
      {"memory", UMBER_LIMIT_MEMORY},
      {"type-size", UMBER_LIMIT_TYPE_SIZE},
      {"work", UMBER_LIMIT_WORK},
      {"specialized-copies", UMBER_LIMIT_SPECIALIZED_COPIES},
      {"diagnostics", UMBER_LIMIT_DIAGNOSTICS},
      {"output-size", UMBER_LIMIT_OUTPUT_SIZE},
  }};
  umber_limit *limits = with_room(pool, desc->limits, desc->limit_count, sizeof *limits, list);
  desc->limits = limits;
  char *rest = pool_text(pool, "%s", list);
  for (char *name; (name = next_list_item(&rest));) {
    const char *text = split_assignment(name);
    if (!text) return COMPLAINT("'%s' is not of the form NAME=VALUE", name);
    const Choice *kind = find_choice(&kinds, name);
    if (!kind) return unknown(pool, "limit", &kinds, name);
    uint64_t value;
    if (!parse_u64(text, &value)) {
      return COMPLAINT("'%s' for '%s' is not a whole number below 2^64", text, name);
    }

    size_t i = 0;
    while (i < desc->limit_count && limits[i].kind != kind->value) i++;
    limits[i] = (umber_limit){(umber_limit_kind)kind->value, value};
    if (i == desc->limit_count) desc->limit_count++;
  }
  return NULL;
}

const char *assign_features(Pool *pool, const char *list, umber_features *features) {
  Choices known = feature_choices();
  umber_features all = 0;
  for (const Choice *feature = known.items; feature->name; feature++) all |= feature->value;

  char *rest = trim(pool_text(pool, "%s", list));
  if (*rest == '-' && *features == 0) *features = all;
  for (const char *item; (item = next_list_item(&rest));) {
    if (strcmp(item, "all") == 0 || strcmp(item, "none") == 0) {
      *features = item[0] == 'a' ? all : 0;
      continue;
    }
    const char *name = item + (*item == '-');
    const Choice *feature = find_choice(&known, name);
    if (!feature) return unknown(pool, "feature", &known, name);
    *features = *item == '-' ? *features & ~feature->value : *features | feature->value;
  }
  return NULL;
}

const char *assign_workarounds(Pool *pool, const char *list, umber_workarounds *workarounds) {
  Choices names = workaround_choices();
  char *rest = pool_text(pool, "%s", list);
  for (const char *item; (item = next_list_item(&rest));) {
    const Choice *choice = find_choice(&names, item);
    if (!choice) return unknown(pool, "workaround", &names, item);
    *workarounds |= choice->value;
  }
  return NULL;
}
