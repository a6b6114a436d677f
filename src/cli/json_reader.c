// Reads each kind of JSON value, and words the complaint about a wrong one.

#include "cli/json_reader.h"

// The greatest whole number that a double, and so JavaScript, holds with all those below it.
#define MAX_SAFE_INTEGER ((UINT64_C(1) << 53) - 1)

bool json_fail(JsonReader *reader, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  reader->error = pool_adopt(reader->pool, new_text_v(format, arguments));
  va_end(arguments);
  return false;
}

// The value being read, as the subject of a sentence.
static const char *subject(JsonReader *reader) {
  return *reader->path ? pool_adopt(reader->pool, new_text("'%s'", reader->path)) : "the pipeline";
}

static const char *describe(JsonReader *reader, json_t *value) {
  if (json_is_object(value)) return "an object";
  if (json_is_array(value)) return "an array";
  if (json_is_number(value)) {
    return pool_adopt(reader->pool, new_text("%.16g", json_number_value(value)));
  }
  return pool_adopt(reader->pool, or_exit(json_dumps(value, JSON_ENCODE_ANY)));
}

bool json_fail_type(JsonReader *reader, json_t *value, const char *wanted) {
  const char *found = describe(reader, value);
  return json_fail(reader, "%s must be %s, not %s", subject(reader), wanted, found);
}

bool json_read_bool(JsonReader *reader, json_t *value, void *target) {
  if (!json_is_boolean(value)) return json_fail_type(reader, value, "true or false");
  *(bool *)target = json_is_true(value);
  return true;
}

static bool is_whole_number(json_t *value, uint64_t most) {
  double number = json_number_value(value);
  return json_is_number(value) && number >= 0 && number <= (double)most &&
         number == (double)(uint64_t)number;
}

bool json_read_u32(JsonReader *reader, json_t *value, void *target) {
  if (!is_whole_number(value, UINT32_MAX)) {
    return json_fail_type(reader, value, "a whole number from 0 to 4294967295");
  }
  *(uint32_t *)target = (uint32_t)json_number_value(value);
  return true;
}

bool json_read_u64(JsonReader *reader, json_t *value, void *target) {
  if (!is_whole_number(value, MAX_SAFE_INTEGER)) {
    return json_fail_type(reader, value, "a whole number from 0 to 9007199254740991");
  }
  *(uint64_t *)target = (uint64_t)json_number_value(value);
  return true;
}

// WebGPU takes true and false for 1 and 0.
bool json_read_double(JsonReader *reader, json_t *value, void *target) {
  if (!json_is_number(value) && !json_is_boolean(value)) {
    return json_fail_type(reader, value, "a number, true or false");
  }
  *(double *)target = json_is_true(value) ? 1 : json_number_value(value);
  return true;
}

bool json_read_string(JsonReader *reader, json_t *value, void *target) {
  if (!json_string_length(value)) return json_fail_type(reader, value, "a name in quotes");
  char *copy = pool_adopt(reader->pool, new_text("%s", json_string_value(value)));
  *(umber_string *)target = umber_str(copy);
  return true;
}

const Choice *json_find_choice(JsonReader *reader, json_t *value, const Choices *choices) {
  const char *name = json_is_string(value) ? json_string_value(value) : "";
  const Choice *choice = find_choice(choices, name);
  if (choice) return choice;
  reader->help = pool_adopt(reader->pool, choices_advice(choices, name));
  if (json_is_string(value)) {
    json_fail(reader, "unknown value '%s' for %s", name, subject(reader));
  } else {
    json_fail_type(reader, value, "a string");
  }
  return NULL;
}

bool json_read_choice(JsonReader *reader, json_t *value, const Choices *choices, void *target) {
  const Choice *choice = json_find_choice(reader, value, choices);
  if (!choice) return false;
  uint32_t bits = (uint32_t)choice->value; // Every enum of the API is pinned to 32 bits.
  memcpy(target, &bits, sizeof bits);
  return true;
}

// `path` is from malloc.
static bool read_at(JsonReader *reader, char *path, json_t *value, JsonRead *read, void *target) {
  const char *outer = reader->path;
  reader->path = pool_adopt(reader->pool, path);
  bool is_read = read(reader, value, target);
  reader->path = outer;
  return is_read;
}

bool json_read_member(JsonReader *reader, json_t *object, const char *key, JsonRead *read,
                      void *target) {
  char *path = new_text("%s%s%s", reader->path, *reader->path ? "." : "", key);
  return read_at(reader, path, json_object_get(object, key), read, target);
}

const Choice *json_find_key(JsonReader *reader, const Choices *keys, const char *key) {
  const Choice *choice = find_choice(keys, key);
  if (choice) return choice;
  json_fail(reader, "unknown key '%s' in %s; the nearest known key is '%s'", key, subject(reader),
            nearest_choice(keys, key));
  return NULL;
}

bool json_read_object(JsonReader *reader, json_t *value, const JsonField *fields, void *target) {
  if (!json_is_object(value)) return json_fail_type(reader, value, "an object");
  Choices keys = {0};
  for (size_t i = 0; fields[i].key; i++) keys.items[i] = (Choice){fields[i].key, i};
  for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
    if (!json_find_key(reader, &keys, json_object_iter_key(at))) return false;
  }

  // In the table's order, so that a field may take its default from an earlier one.
  for (const JsonField *field = fields; field->key; field++) {
    if (json_object_get(value, field->key)) {
      void *member = (char *)target + field->offset;
      if (!json_read_member(reader, value, field->key, field->read, member)) return false;
    } else if (field->is_required) {
      return json_fail(reader, "%s needs the key '%s'", subject(reader), field->key);
    }
  }
  return true;
}

void *json_read_new(JsonReader *reader, json_t *value, JsonRead *read, size_t size) {
  void *target = pool_array(reader->pool, 1, size);
  return read(reader, value, target) ? target : NULL;
}

void *json_read_list(JsonReader *reader, json_t *value, JsonRead *read, size_t item_size,
                     size_t *count) {
  if (!json_is_array(value)) {
    json_fail_type(reader, value, "an array");
    return NULL;
  }
  *count = json_array_size(value);
  char *items = pool_array(reader->pool, *count, item_size);
  for (size_t i = 0; i < *count; i++) {
    char *path = new_text("%s[%zu]", reader->path, i);
    if (!read_at(reader, path, json_array_get(value, i), read, items + i * item_size)) return NULL;
  }
  return items;
}
