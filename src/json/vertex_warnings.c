// Warns of vertex layouts that work as they are written, but are unlikely to be what was meant.

#include <inttypes.h>
#include <stdlib.h>

#include "json/pipeline_file.h"

// The bytes of an element that one attribute takes.
typedef struct {
  uint64_t start, end;
  size_t index;
} Extent;

// A format's name gives its size: "float16x4" has four channels of 16 bits.
static uint32_t size_of_format(umber_vertex_format format) {
  const char *name = umber_vertex_format_name(format).data;
  if (strchr(name, '-')) return 4; // The packed formats.
  char *rest;
  unsigned long bits = strtoul(strpbrk(name, "0123456789"), &rest, 10);
  return (uint32_t)(bits / 8 * (*rest == 'x' ? strtoul(rest + 1, NULL, 10) : 1));
}

static int compare_extents(const void *left, const void *right) {
  const Extent *a = left, *b = right;
  if (a->start != b->start) return a->start < b->start ? -1 : 1;
  return (a->index > b->index) - (a->index < b->index);
}

// In the functions below, the reader's path is that of the buffer's "attributes".
static umber_range range_of_attribute(const JsonReader *reader, size_t index) {
  return range_of_value(reader->file.text, &(JsonPath){reader->path, NULL, index});
}

static void warn_of_no_offset(JsonReader *reader, const umber_vertex_buffer *buffer, size_t index) {
  if (!json_has_room(reader)) return;
  json_report(reader, UMBER_SEVERITY_WARNING, range_of_attribute(reader, index),
              "the attribute for location %" PRIu32 " has no 'offset', so it starts at byte 0",
              buffer->attributes[index].shader_location);
}

static void warn_of_overrun(JsonReader *reader, const umber_vertex_buffer *buffer, Extent extent) {
  if (!json_has_room(reader)) return;
  json_report(reader, UMBER_SEVERITY_WARNING, range_of_attribute(reader, extent.index),
              "the attribute for location %" PRIu32 " ends at byte %" PRIu64
              ", past the stride of %" PRIu32,
              buffer->attributes[extent.index].shader_location, extent.end, buffer->array_stride);
  JsonPath stride = {reader->path->parent, "arrayStride"};
  json_note(reader, range_of_value(reader->file.text, &stride), "the stride is here");
}

static void warn_of_overlap(JsonReader *reader, const umber_vertex_buffer *buffer, Extent earlier,
                            Extent extent) {
  if (!json_has_room(reader)) return;
  json_report(reader, UMBER_SEVERITY_WARNING, range_of_attribute(reader, extent.index),
              "the attribute for location %" PRIu32 " overlaps the one for location %" PRIu32,
              buffer->attributes[extent.index].shader_location,
              buffer->attributes[earlier.index].shader_location);
  json_note(reader, range_of_attribute(reader, earlier.index),
            store_text(&reader->store, "that one takes bytes %" PRIu64 " to %" PRIu64,
                       earlier.start, earlier.end - 1));
}

static void check_attributes(JsonReader *reader, const umber_vertex_buffer *buffer, json_t *items) {
  Extent *extents = store_array(&reader->store, buffer->attribute_count, sizeof *extents);
  size_t count = 0;
  for (size_t i = 0; i < buffer->attribute_count; i++) {
    const umber_vertex_attribute *attribute = &buffer->attributes[i];
    uint64_t start = attribute->offset;
    Extent extent = {start, start + size_of_format(attribute->format), i};
    if (buffer->array_stride && extent.end > buffer->array_stride) {
      warn_of_overrun(reader, buffer, extent);
    }
    // One warning is enough for an attribute that overlaps because it has no offset.
    if (json_object_get(json_array_get(items, i), "offset")) {
      extents[count++] = extent;
    } else {
      warn_of_no_offset(reader, buffer, i);
    }
  }

  qsort(extents, count, sizeof *extents, compare_extents);
  Extent furthest = {0};
  for (size_t i = 0; i < count; i++) {
    if (extents[i].start < furthest.end) warn_of_overlap(reader, buffer, furthest, extents[i]);
    if (extents[i].end > furthest.end) furthest = extents[i];
  }
}

void warn_of_vertex_mistakes(umber_pipeline_file *file) {
  const umber_vertex_pulling *pulling = file->desc.vertex_pulling;
  JsonPath pulling_path = {NULL, "vertexPulling"}, buffers_path = {&pulling_path, "buffers"};
  json_t *buffers = json_object_get(json_object_get(file->root, "vertexPulling"), "buffers");
  for (size_t i = 0; pulling && i < pulling->buffer_count; i++) {
    JsonPath buffer_path = {&buffers_path, NULL, i}, path = {&buffer_path, "attributes"};
    file->reader.path = &path;
    check_attributes(&file->reader, &pulling->buffers[i],
                     json_object_get(json_array_get(buffers, i), "attributes"));
    file->reader.path = NULL;
  }
}
