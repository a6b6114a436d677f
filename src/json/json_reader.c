// Reads each kind of JSON value, and words the complaint about a wrong one.

#include "json/json_reader.h"

// The greatest whole number that a double, and so JavaScript, holds with all those below it.
#define MAX_SAFE_INTEGER ((UINT64_C(1) << 53) - 1)

// --- Messages ------------------------------------------------------------------------------------

bool json_has_room(const JsonReader *reader) {
  return reader->diagnostic_count < MAX_JSON_DIAGNOSTICS;
}

static void add_diagnostic(JsonReader *reader, umber_severity severity, umber_range range,
                           const char *message) {
  umber_diagnostic *diagnostic = store_array(&reader->store, 1, sizeof *diagnostic);
  *diagnostic = (umber_diagnostic){severity, umber_str(message), range, .file = &reader->file};
  reader->diagnostics[reader->diagnostic_count++] = diagnostic;
}

void json_report(JsonReader *reader, umber_severity severity, umber_range range, const char *format,
                 ...) {
  va_list arguments;
  va_start(arguments, format);
  add_diagnostic(reader, severity, range, store_text_v(&reader->store, format, arguments));
  va_end(arguments);
}

static void attach(JsonReader *reader, umber_range range, const char *message, bool is_help) {
  umber_note *note = store_array(&reader->store, 1, sizeof *note);
  *note = (umber_note){umber_str(store_text(&reader->store, "%s", message)), range, is_help,
                       range.line ? &reader->file : NULL};
  const umber_note **notes = store_array(&reader->store, 1, sizeof(const umber_note *));
  notes[0] = note;
  umber_diagnostic *last = reader->diagnostics[reader->diagnostic_count - 1];
  last->notes = notes;
  last->note_count = 1;
}

void json_note(JsonReader *reader, umber_range range, const char *message) {
  attach(reader, range, message, false);
}

void json_help(JsonReader *reader, const char *message) {
  attach(reader, (umber_range){0}, message, true);
}

bool json_fail(JsonReader *reader, const char *format, ...) {
  umber_range range = range_of_value(reader->file.text, reader->path);
  va_list arguments;
  va_start(arguments, format);
  const char *message = store_text_v(&reader->store, format, arguments);
  va_end(arguments);
  add_diagnostic(reader, UMBER_SEVERITY_ERROR, range, message);
  return false;
}

static const char *path_text(Store *store, const JsonPath *path) {
  if (!path) return "";
  const char *parent = path_text(store, path->parent);
  if (!path->key) return store_text(store, "%s[%zu]", parent, path->index);
  return store_text(store, "%s%s%s", parent, path->parent ? "." : "", path->key);
}

const char *json_subject(JsonReader *reader) {
  if (!reader->path) return "the pipeline";
  return store_text(&reader->store, "'%s'", path_text(&reader->store, reader->path));
}

static const char *describe(JsonReader *reader, json_t *value) {
  if (json_is_object(value)) return "an object";
  if (json_is_array(value)) return "an array";
  umber_range range = range_of_value(reader->file.text, reader->path);
  return store_text(&reader->store, "%.*s", (int)range.length,
                    reader->file.text.data + range.offset);
}

bool json_fail_type(JsonReader *reader, json_t *value, const char *wanted) {
  const char *found = describe(reader, value);
  return json_fail(reader, "%s must be %s, not %s", json_subject(reader), wanted, found);
}

// --- Values --------------------------------------------------------------------------------------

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
  *(umber_string *)target = umber_str(json_string_value(value));
  return true;
}

const Choice *json_find_choice(JsonReader *reader, json_t *value, const Choices *choices) {
  const char *name = json_is_string(value) ? json_string_value(value) : "";
  const Choice *choice = find_choice(choices, name);
  if (choice) return choice;
  if (json_is_string(value)) {
    json_fail(reader, "unknown value '%s' for %s", name, json_subject(reader));
  } else {
    json_fail_type(reader, value, "a string");
  }
  json_help(reader, choices_advice(choices, name).text);
  return NULL;
}

bool json_read_choice(JsonReader *reader, json_t *value, const Choices *choices, void *target) {
  const Choice *choice = json_find_choice(reader, value, choices);
  if (!choice) return false;
  uint32_t bits = (uint32_t)choice->value; // Every enum of the API is pinned to 32 bits.
  memcpy(target, &bits, sizeof bits);
  return true;
}

static bool read_at(JsonReader *reader, JsonPath path, json_t *value, JsonRead *read,
                    void *target) {
  reader->path = &path;
  bool is_read = read(reader, value, target);
  reader->path = path.parent;
  return is_read;
}

bool json_read_member(JsonReader *reader, json_t *object, const char *key, JsonRead *read,
                      void *target) {
  return read_at(reader, (JsonPath){reader->path, key}, json_object_get(object, key), read, target);
}

const Choice *json_find_key(JsonReader *reader, const Choices *keys, const char *key) {
  const Choice *choice = find_choice(keys, key);
  if (choice) return choice;
  umber_range range = range_of_key(reader->file.text, &(JsonPath){reader->path, key});
  const char *close = close_choice(keys, key);
  json_report(reader, UMBER_SEVERITY_ERROR, range, "unknown key '%s' in %s%s", key,
              json_subject(reader),
              close ? store_text(&reader->store, "; the nearest known key is '%s'", close) : "");
  if (!close) json_help(reader, choices_advice(keys, key).text);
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
      return json_fail(reader, "%s needs the key '%s'", json_subject(reader), field->key);
    }
  }
  return true;
}

void *json_read_new(JsonReader *reader, json_t *value, JsonRead *read, size_t size) {
  void *target = store_array(&reader->store, 1, size);
  return read(reader, value, target) ? target : NULL;
}

void *json_read_list(JsonReader *reader, json_t *value, JsonRead *read, size_t item_size,
                     size_t *count) {
  if (!json_is_array(value)) {
    json_fail_type(reader, value, "an array");
    return NULL;
  }
  *count = json_array_size(value);
  char *items = store_array(&reader->store, *count, item_size);
  for (size_t i = 0; i < *count; i++) {
    JsonPath path = {reader->path, NULL, i};
    if (!read_at(reader, path, json_array_get(value, i), read, items + i * item_size)) return NULL;
  }
  return items;
}
