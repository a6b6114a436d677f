// Reads JSON into C structs, as tables of fields describe them. A fault points at its value.

#pragma once

#include <jansson.h>

#include "json/choices.h"
#include "json/places.h"
#include "json/store.h"

enum { MAX_JSON_DIAGNOSTICS = 100 };

typedef struct {
  Store store; // Owns all that is read, and the diagnostics.
  umber_source_file file;
  const JsonPath *path; // Of the value being read.
  umber_diagnostic *diagnostics[MAX_JSON_DIAGNOSTICS];
  size_t diagnostic_count;
} JsonReader;

// Whether another diagnostic may be reported.
bool json_has_room(const JsonReader *reader);

void json_report(JsonReader *reader, umber_severity severity, umber_range range, const char *format,
                 ...) PRINTF_LIKE(4, 5);

// Each gives the last diagnostic its one note.
void json_note(JsonReader *reader, umber_range range, const char *message);
void json_help(JsonReader *reader, const char *message);

// The value being read, as the subject of a sentence: "'bindings.remap[2].to'".
const char *json_subject(JsonReader *reader);

// Reads a value into `target`. All these functions return false after a fault.
typedef bool JsonRead(JsonReader *reader, json_t *value, void *target);

// One key of an object. A table of them ends with a null key.
typedef struct {
  const char *key;
  JsonRead *read;
  size_t offset; // Of the target in the struct. With 0, `read` may fill several of its members.
  bool is_required;
} JsonField;

bool json_fail(JsonReader *reader, const char *format, ...) PRINTF_LIKE(2, 3);
bool json_fail_type(JsonReader *reader, json_t *value, const char *wanted);

JsonRead json_read_bool;
JsonRead json_read_u32;
JsonRead json_read_u64;
JsonRead json_read_double;
JsonRead json_read_string; // Into a umber_string.

// Returns the choice that a string names, or null after a fault.
const Choice *json_find_choice(JsonReader *reader, json_t *value, const Choices *choices);

// Reads one of the names into an enum.
bool json_read_choice(JsonReader *reader, json_t *value, const Choices *choices, void *target);

bool json_read_object(JsonReader *reader, json_t *value, const JsonField *fields, void *target);

// Reads one member of an object, with the path set to it.
bool json_read_member(JsonReader *reader, json_t *object, const char *key, JsonRead *read,
                      void *target);

// Returns the choice that a key of the current object names, or null after a fault.
const Choice *json_find_key(JsonReader *reader, const Choices *keys, const char *key);

// These return what they read in memory from the store, or null after a fault.
void *json_read_new(JsonReader *reader, json_t *value, JsonRead *read, size_t size);
void *json_read_list(JsonReader *reader, json_t *value, JsonRead *read, size_t item_size,
                     size_t *count);
