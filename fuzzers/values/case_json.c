// Writes a case as data, for runners of other languages.

#include <jansson.h>
#include <stdlib.h>

#include "case.h"

static json_t *bytes_json(const uint8_t *bytes, uint32_t size) {
  json_t *list = json_array();
  for (uint32_t i = 0; i < size; i++) json_array_append_new(list, json_integer(bytes[i]));
  return list;
}

static json_t *buffer_json(const CaseBuffer *buffer) {
  json_t *json = json_pack("{s:i, s:i, s:s}", "group", (int)buffer->point.group, "binding",
                           (int)buffer->point.binding, "type",
                           buffer->space == SPACE_UNIFORM ? "uniform" : "storage");
  json_object_set_new(json, "before", bytes_json(buffer->before, buffer->size));
  json_object_set_new(json, "after", bytes_json(buffer->after, buffer->size));
  json_object_set_new(json, "freeBits", bytes_json(buffer->free_bits, buffer->size));
  return json;
}

void print_case_json(const Case *c, const char *id) {
  json_t *constants = json_object(), *buffers = json_array();
  for (size_t i = 0; i < c->constant_count; i++)
    json_object_set_new(constants, c->constants[i].key.data, json_real(c->constants[i].value));
  for (size_t i = 0; i < c->buffer_count; i++)
    json_array_append_new(buffers, buffer_json(&c->buffers[i]));
  json_t *json = or_exit(json_pack("{s:i, s:s, s:s, s:o, s:o}", "version", 1, "id", id, "code",
                                   c->wgsl, "constants", constants, "buffers", buffers));
  json_dumpf(json, stdout, JSON_COMPACT);
  putchar('\n');
  json_decref(json);
}
