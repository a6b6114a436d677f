// Gives the JSON library's pipeline files to a pool.

#include "cli/pipeline_json.h"

static void release_file(void *file) { umber_pipeline_file_destroy(file); }

const umber_pipeline_file *read_pipeline_json(Pool *pool, umber_source_file source) {
  umber_pipeline_file_desc desc = {sizeof desc, source.text, source.name};
  umber_pipeline_file *file;
  umber_pipeline_file_read(&desc, &file);
  return pool_own(pool, or_exit(file), release_file);
}

bool pipeline_from_json(Pool *pool, umber_string json, umber_pipeline_desc *desc,
                        PipelineJsonError *error) {
  const umber_pipeline_file *file = read_pipeline_json(pool, (umber_source_file){.text = json});
  *desc = (umber_pipeline_desc){.size = sizeof *desc};
  bool is_read = umber_pipeline_file_describe(file, desc) == UMBER_OK;
  error->message = is_read ? NULL : umber_pipeline_file_diagnostics(file).items[0]->message.data;
  return is_read;
}
