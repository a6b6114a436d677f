// umber's JSON: reads the command's pipeline files, and writes the command's reflection.
//
// This is a library of its own, umber-json, because it needs Jansson. It allocates with malloc.
// umber.h's rules for descriptions, results and threads hold.
//
//   umber_pipeline_file *file;
//   umber_pipeline_file_read(&(umber_pipeline_file_desc){
//       .size = sizeof(umber_pipeline_file_desc), .text = umber_str(json)}, &file);
//
//   umber_pipeline_desc desc = {.size = sizeof desc};
//   if (umber_pipeline_file_describe(file, &desc) == UMBER_OK)
//     umber_pipeline_create(module, &desc, &pipeline);
//   umber_pipeline_file_destroy(file);

#ifndef UMBER_JSON_H
#define UMBER_JSON_H

#include "reflection.h"

#ifdef __cplusplus
extern "C" {
#endif

// --- Pipeline files ------------------------------------------------------------------------------

typedef struct umber_pipeline_file umber_pipeline_file;

typedef struct umber_pipeline_file_desc {
  size_t size;
  umber_string text;      // docs/pipeline.md gives the keys. At most 64 MiB. It is copied.
  umber_string file_name; // For messages. Default: "pipeline".
} umber_pipeline_file_desc;

// `*file` follows the same rule as the result of umber_module_create.
UMBER_API umber_status umber_pipeline_file_read(const umber_pipeline_file_desc *desc,
                                                umber_pipeline_file **file);
UMBER_API void umber_pipeline_file_destroy(umber_pipeline_file *file);

// The error of a rejected file, or the warnings about likely mistakes in an accepted one.
UMBER_API umber_diagnostics umber_pipeline_file_diagnostics(const umber_pipeline_file *file);

// Fills all of `desc`, whose `size` must be set. It then points into `file`. The status is
// UMBER_REJECTED for a rejected file, and for one that sets a field which is newer than `size`.
UMBER_API umber_status umber_pipeline_file_describe(const umber_pipeline_file *file,
                                                    umber_pipeline_desc *desc);

// Where the file gives the value that a diagnostic's `field` names. Zero if it does not give it.
UMBER_API umber_range umber_pipeline_file_locate(const umber_pipeline_file *file,
                                                 umber_string field);

// --- Reflection ----------------------------------------------------------------------------------

typedef struct umber_reflection_json umber_reflection_json;

typedef struct umber_reflection_json_desc {
  size_t size;
  const umber_reflection *reflection;
  umber_renames renames;     // umber_pipeline_renames, if the output is WGSL.
  const umber_limit *limits; // Those on output size and memory apply.
  size_t limit_count;
} umber_reflection_json_desc;

// Writes what docs/schemas/reflection.schema.json describes. `*json` follows the same rule as the
// result of umber_module_create.
UMBER_API umber_status umber_reflection_json_write(const umber_reflection_json_desc *desc,
                                                   umber_reflection_json **json);
UMBER_API void umber_reflection_json_destroy(umber_reflection_json *json);
UMBER_API umber_diagnostics umber_reflection_json_diagnostics(const umber_reflection_json *json);

// Empty if it passes a limit.
UMBER_API umber_string umber_reflection_json_text(const umber_reflection_json *json);

#ifdef __cplusplus
}
#endif

#endif
