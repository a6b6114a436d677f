// The steps of reading a pipeline file.

#pragma once

#include "umber/json.h"
#include "json/json_reader.h"

struct umber_pipeline_file {
  JsonReader reader;
  json_t *root; // The description's strings are in it.
  umber_pipeline_desc desc;
  bool is_accepted;
};

// pipeline_keys.c: fills a zeroed umber_pipeline_desc.
JsonRead read_pipeline_keys;

// Whether an item of "remap" gives a new index, and whether it gives a new place.
bool remap_has_index(json_t *to);
bool remap_has_place(json_t *to);

// vertex_warnings.c
void warn_of_vertex_mistakes(umber_pipeline_file *file);
