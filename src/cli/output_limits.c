// Holds the command's JSON to the library's limits. Each entry point repeats the names that it
// uses, so the JSON can far outgrow the shader. It is weighed before any of it is made.

#include <inttypes.h>
#include <stdlib.h>

#include "cli/memory.h"
#include "cli/reflection_output.h"

OutputLimits output_limits(const umber_limit *changed, size_t count) {
  OutputLimits limits = {umber_limit_default(UMBER_LIMIT_OUTPUT_SIZE),
                         umber_limit_default(UMBER_LIMIT_MEMORY)};
  for (size_t i = 0; i < count; i++) {
    if (changed[i].kind == UMBER_LIMIT_OUTPUT_SIZE) limits.output_size = changed[i].value;
    if (changed[i].kind == UMBER_LIMIT_MEMORY) limits.memory = changed[i].value;
  }
  return limits;
}

char *limit_complaint(OutputLimits limits, uint64_t size, uint64_t memory) {
  static const char format[] = "the reflection passes the %s limit of %" PRIu64 " bytes";
  if (size > limits.output_size) return new_text(format, "output size", limits.output_size);
  return memory > limits.memory ? new_text(format, "memory", limits.memory) : NULL;
}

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

// --- JSON ----------------------------------------------------------------------------------------

char *limited_json(const umber_reflection *reflection, umber_renames renames, OutputLimits limits,
                   char **complaint) {
  Weight weight = weigh(reflection);
  uint64_t memory = weight.records * MEMORY_PER_RECORD + weight.name_bytes * COPIES_OF_A_NAME;
  *complaint = limit_complaint(limits, weight.name_bytes, memory);
  if (*complaint) return NULL;

  char *json = describe_as_json(reflection, renames);
  *complaint = limit_complaint(limits, strlen(json), memory);
  if (!*complaint) return json;
  free(json);
  return NULL;
}

char *limited_table_json(umber_string bytes, OutputLimits limits, char **complaint) {
  umber_binding_table *table;
  umber_binding_table_desc desc = {
      .size = sizeof desc, .spirv = bytes.data, .byte_count = bytes.length};
  umber_status status = umber_binding_table_read(&desc, &table);
  char *json = NULL;
  if (status == UMBER_OK) {
    const umber_reflection *reflection = umber_binding_table_reflection(table);
    json = limited_json(reflection, (umber_renames){0}, limits, complaint);
  } else {
    umber_diagnostics said = umber_binding_table_diagnostics(table);
    umber_string reason = said.count ? said.items[0]->message : umber_status_text(status);
    *complaint = new_text("%s", reason.data);
  }
  umber_binding_table_destroy(table);
  return json;
}

char *binding_table_json(umber_string bytes, char **complaint) {
  return limited_table_json(bytes, output_limits(NULL, 0), complaint);
}
