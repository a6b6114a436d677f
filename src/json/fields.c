// Finds the JSON value behind a field of the description, such as "vertex_pulling.buffers[1]".

#include <stdlib.h>

#include "json/pipeline_file.h"

enum { MAX_DEPTH = 12, MAX_FIELD_SIZE = 256 };

typedef struct {
  json_t *value;
  JsonPath steps[MAX_DEPTH];
  size_t depth;
} Walk;

// Each of these steps returns false, and stays where it is, if there is no such value.
static bool step_to(Walk *walk, json_t *value, const char *key, size_t index) {
  if (!value || walk->depth == MAX_DEPTH) return false;
  const JsonPath *parent = walk->depth ? &walk->steps[walk->depth - 1] : NULL;
  walk->steps[walk->depth++] = (JsonPath){parent, key, index};
  walk->value = value;
  return true;
}

// "arrayStride" is the key for "array_stride".
static bool is_key_for(const char *key, const char *name) {
  for (; *name; name++) {
    if (*name != '_' && lower_case(*key++) != *name) return false;
  }
  return !*key;
}

static bool step_to_member(Walk *walk, const char *name) {
  json_t *object = walk->value;
  for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
    const char *key = json_object_iter_key(at);
    if (is_key_for(key, name)) return step_to(walk, json_object_iter_value(at), key, 0);
  }
  return false;
}

// The lists `constants` and `limits` are objects in the file.
static bool step_to_item(Walk *walk, size_t index) {
  json_t *list = walk->value;
  if (json_is_array(list)) return step_to(walk, json_array_get(list, index), NULL, index);
  void *at = json_object_iter(list);
  for (; at && index > 0; index--) at = json_object_iter_next(list, at);
  return at && step_to(walk, json_object_iter_value(at), json_object_iter_key(at), 0);
}

// The lists `moves` and `index_moves` each hold some of the items of "remap".
static bool step_to_remap(Walk *walk, bool (*is_in_list)(json_t *to), size_t index) {
  if (!step_to_member(walk, "remap")) return false;
  for (size_t i = 0; i < json_array_size(walk->value); i++) {
    json_t *to = json_object_get(json_array_get(walk->value, i), "to");
    if (is_in_list(to) && index-- == 0) return step_to_item(walk, i);
  }
  return false;
}

// `part` is a name, with an index in brackets if it is a list.
static bool step_to_part(Walk *walk, char *part) {
  char *bracket = strchr(part, '[');
  if (!bracket) return step_to_member(walk, part);
  *bracket = '\0';
  size_t index = strtoul(bracket + 1, NULL, 10);
  if (strcmp(part, "moves") == 0) return step_to_remap(walk, remap_has_place, index);
  if (strcmp(part, "index_moves") == 0) {
    return step_to_member(walk, "bindings") && step_to_remap(walk, remap_has_index, index);
  }
  return step_to_member(walk, part) && step_to_item(walk, index);
}

// Where the file leaves a key out, this gives the object that could hold it.
umber_range umber_pipeline_file_locate(const umber_pipeline_file *file, umber_string field) {
  char parts[MAX_FIELD_SIZE] = "";
  if (!file || !file->is_accepted || !field.data || field.length >= sizeof parts) {
    return (umber_range){0};
  }
  memcpy(parts, field.data, field.length);

  Walk walk = {.value = file->root};
  for (char *part = parts, *dot; part; part = dot ? dot + 1 : NULL) {
    dot = strchr(part, '.');
    if (dot) *dot = '\0';
    if (!step_to_part(&walk, part)) break;
  }
  if (walk.depth == 0) return (umber_range){0};
  return range_of_value(file->reader.file.text, &walk.steps[walk.depth - 1]);
}
