// From source text to SPIR-V, and then to any output with any options.

#include "checks.h"
#include "output.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  umber_string source = {(const char *)data, size};
  umber_module *module = open_module(source, false);
  if (!module) return 0;
  check_pipeline(module, source, (umber_pipeline_desc){.embed_binding_table = true}, false);
  umber_pipeline_desc varied = {0};
  choose_output_by_hash(data, size, &varied);
  check_pipeline(module, source, varied, false);
  umber_module_destroy(module);
  return 0;
}
