// Copies the JSON library's results out of its objects.

#include "cli/reflection_output.h"

#include <stdlib.h>

#include "cli/memory.h"

static char *reason_for(umber_status status, umber_diagnostics said) {
  return new_text("%s", (said.count ? said.items[0]->message : umber_status_text(status)).data);
}

static char *json_or_complaint(const umber_reflection *reflection, umber_renames renames,
                               char **complaint) {
  umber_reflection_json_desc desc = {sizeof desc, reflection, renames};
  umber_reflection_json *json;
  umber_status status = umber_reflection_json_write(&desc, &json);
  char *text = status == UMBER_OK ? new_text("%s", umber_reflection_json_text(json).data) : NULL;
  *complaint = text ? NULL : reason_for(status, umber_reflection_json_diagnostics(json));
  umber_reflection_json_destroy(json);
  return text;
}

char *reflection_json(const umber_pipeline *pipeline) {
  char *complaint;
  char *text = json_or_complaint(umber_pipeline_reflection(pipeline),
                                 umber_pipeline_renames(pipeline), &complaint);
  free(complaint);
  return text;
}

char *binding_table_json(umber_string bytes, char **complaint) {
  umber_binding_table *table;
  umber_binding_table_desc desc = {sizeof desc, bytes.data, bytes.length};
  umber_status status = umber_binding_table_read(&desc, &table);
  char *text = NULL;
  if (status == UMBER_OK) {
    text = json_or_complaint(umber_binding_table_reflection(table), (umber_renames){0}, complaint);
  } else {
    *complaint = reason_for(status, umber_binding_table_diagnostics(table));
  }
  umber_binding_table_destroy(table);
  return text;
}
