// Writes reflection as JSON text, within the limits. Each entry point repeats the names that it
// uses, so the JSON can far outgrow the shader. It is weighed before any of it is made.

#include <stdlib.h>

#include "umber/json.h"
#include "json/output_limits.h"
#include "json/reflection_values.h"

struct umber_reflection_json {
  char *text;
  size_t length, capacity;
  bool lacks_bytes; // Jansson does not pass on every failure to write.
  LimitComplaint complaint;
  umber_diagnostic error; // It holds the complaint.
  const umber_diagnostic *errors[1];
};

// --- Weighing ------------------------------------------------------------------------------------

// A record is a binding, a member or the like. Its bytes are those of Jansson's objects for the
// largest kind and of their text, as if one entry point held all the records.
enum { MEMORY_PER_RECORD = 4096, COPIES_OF_A_NAME = 3 };

typedef struct {
  uint64_t records, name_bytes;
} Weight;

static void add_record(Weight *weight, size_t name_bytes) {
  weight->records++;
  weight->name_bytes += name_bytes;
}

static size_t name_length(const umber_type *type) { return type ? type->name.length : 0; }

static void weigh_values(Weight *weight, const umber_stage_value *const *values, size_t count) {
  for (size_t i = 0; i < count; i++) {
    add_record(weight, values[i]->name.length + name_length(values[i]->type));
  }
}

static void weigh_overrides(Weight *weight, const umber_override *const *overrides, size_t count) {
  for (size_t i = 0; i < count; i++) add_record(weight, overrides[i]->name.length);
}

static void weigh_entry_point(Weight *weight, const umber_entry_point *entry) {
  add_record(weight, entry->name.length + name_length(entry->immediate_type));
  for (size_t i = 0; i < entry->binding_count; i++) {
    const umber_binding *binding = entry->bindings[i];
    add_record(weight,
               binding->name.length + binding->sampler_name.length + name_length(binding->type));
  }
  for (size_t i = 0; i < entry->sampler_pair_count; i++) {
    const umber_sampler_pair *pair = entry->sampler_pairs[i];
    add_record(weight, pair->texture_name.length + pair->sampler_name.length);
  }
  for (size_t i = 0; i < entry->host_value_count; i++) {
    add_record(weight, entry->host_values[i]->resource_name.length);
  }
  weigh_values(weight, entry->inputs, entry->input_count);
  weigh_values(weight, entry->outputs, entry->output_count);
  weigh_overrides(weight, entry->overrides, entry->override_count);
}

static Weight weigh(const umber_reflection *reflection) {
  Weight weight = {0};
  for (size_t i = 0; i < reflection->entry_point_count; i++) {
    weigh_entry_point(&weight, reflection->entry_points[i]);
  }
  weigh_overrides(&weight, reflection->overrides, reflection->override_count);
  for (size_t i = 0; i < reflection->type_count; i++) {
    const umber_type *type = reflection->types[i];
    if (type->kind != UMBER_TYPE_STRUCT) continue;
    add_record(&weight, type->name.length);
    for (size_t j = 0; j < type->member_count; j++) {
      add_record(&weight, type->members[j]->name.length + name_length(type->members[j]->type));
    }
  }
  return weight;
}

// --- Printing ------------------------------------------------------------------------------------

// These functions return false without memory. The callbacks return -1 then, as Jansson asks.

static int put_bytes(const char *bytes, size_t count, void *user) {
  umber_reflection_json *json = user;
  if (json->length + count >= json->capacity) {
    size_t capacity = 2 * (json->length + count) + 1;
    char *text = realloc(json->text, capacity);
    json->lacks_bytes |= !text;
    if (!text) return -1;
    json->text = text;
    json->capacity = capacity;
  }
  memcpy(json->text + json->length, bytes, count);
  json->length += count;
  json->text[json->length] = '\0';
  return 0;
}

static bool put(umber_reflection_json *json, const char *text) {
  return put_bytes(text, strlen(text), json) == 0;
}

static int put_bytes_two_levels_in(const char *bytes, size_t count, void *user) {
  for (const char *newline; (newline = memchr(bytes, '\n', count)); bytes = newline + 1) {
    size_t line_length = (size_t)(newline + 1 - bytes);
    if (put_bytes(bytes, line_length, user) != 0 || !put(user, "    ")) return -1;
    count -= line_length;
  }
  return put_bytes(bytes, count, user);
}

// Takes over `value`.
static bool put_value(umber_reflection_json *json, json_t *value, json_dump_callback_t callback,
                      size_t flags) {
  bool is_put = value && json_dump_callback(value, callback, json, JSON_INDENT(2) | flags) == 0;
  json_decref(value);
  return is_put;
}

// Jansson's objects take several times the room of their text, so only one entry point's exist at a
// time.
static bool put_reflection(umber_reflection_json *json, const umber_reflection *reflection,
                           umber_renames renames) {
  if (!put(json, "{\n  \"entryPoints\": [")) return false;
  for (size_t i = 0; i < reflection->entry_point_count; i++) {
    if (!put(json, i ? ",\n    " : "\n    ")) return false;
    json_t *entry = entry_point_json(reflection->entry_points[i], reflection->target);
    if (!put_value(json, entry, put_bytes_two_levels_in, 0)) return false;
  }
  return put(json, reflection->entry_point_count ? "\n  ]," : "],") &&
         put_value(json, module_json(reflection, renames), put_bytes, JSON_EMBED) &&
         put(json, "}\n") && !json->lacks_bytes;
}

// --- The public functions ------------------------------------------------------------------------

static umber_status write_within_limits(umber_reflection_json *json,
                                        const umber_reflection_json_desc *desc) {
  OutputLimits limits = output_limits(desc->limits, desc->limit_count);
  Weight weight = weigh(desc->reflection);
  uint64_t memory = weight.records * MEMORY_PER_RECORD + weight.name_bytes * COPIES_OF_A_NAME;
  json->complaint = limit_complaint(limits, weight.name_bytes, memory);
  if (!*json->complaint.text) {
    if (!put_reflection(json, desc->reflection, desc->renames)) return UMBER_OUT_OF_MEMORY;
    json->complaint = limit_complaint(limits, json->length, memory);
  }
  if (!*json->complaint.text) return UMBER_OK;
  json->error.message = umber_str(json->complaint.text);
  json->errors[0] = &json->error;
  return UMBER_REJECTED;
}

umber_status umber_reflection_json_write(const umber_reflection_json_desc *desc,
                                         umber_reflection_json **json) {
  if (json) *json = NULL;
  if (!json || !desc || desc->size != sizeof *desc || !desc->reflection ||
      (desc->limit_count && !desc->limits) || (desc->renames.count && !desc->renames.items)) {
    return UMBER_INVALID_ARGUMENT;
  }
  umber_reflection_json *made = calloc(1, sizeof *made);
  umber_status status = made ? write_within_limits(made, desc) : UMBER_OUT_OF_MEMORY;
  if (status == UMBER_OUT_OF_MEMORY) {
    umber_reflection_json_destroy(made);
  } else {
    *json = made;
  }
  return status;
}

void umber_reflection_json_destroy(umber_reflection_json *json) {
  if (json) free(json->text);
  free(json);
}

umber_diagnostics umber_reflection_json_diagnostics(const umber_reflection_json *json) {
  return json && json->errors[0] ? (umber_diagnostics){json->errors, 1} : (umber_diagnostics){0};
}

umber_string umber_reflection_json_text(const umber_reflection_json *json) {
  return json && !json->errors[0] ? (umber_string){json->text, json->length} : umber_str("");
}
