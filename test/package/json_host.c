// A host that reads the command's pipeline file, and prints the command's reflection:
// json_host WGSL JSON
#include <stdio.h>
#include <umber/json.h>

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  umber_module_desc module_desc = {sizeof module_desc, umber_str(argv[1])};
  umber_pipeline_file_desc file_desc = {sizeof file_desc, umber_str(argv[2])};
  umber_pipeline_desc desc = {sizeof desc};
  umber_module *module;
  umber_pipeline_file *file;
  if (umber_module_create(&module_desc, &module) || umber_pipeline_file_read(&file_desc, &file) ||
      umber_pipeline_file_describe(file, &desc)) {
    return 1;
  }

  desc.output = UMBER_OUTPUT_NONE;
  desc.reflect = true;
  umber_pipeline *pipeline;
  if (umber_pipeline_create(module, &desc, &pipeline)) return 1;
  umber_reflection_json_desc json_desc = {sizeof json_desc, umber_pipeline_reflection(pipeline)};
  umber_reflection_json *json;
  if (umber_reflection_json_write(&json_desc, &json)) return 1;
  return fputs(umber_reflection_json_text(json).data, stdout) < 0;
}
