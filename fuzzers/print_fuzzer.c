// Prints a module in each way, and reads it again.

#include "checks.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  umber_string source = {(const char *)data, size};
  umber_module *module = open_module(source, false);
  if (!module) return 0;
  check_pipeline(module, source,
                 (umber_pipeline_desc){.output = UMBER_OUTPUT_WGSL, .as_written = true}, true);
  check_pipeline(
      module, source,
      (umber_pipeline_desc){.output = UMBER_OUTPUT_WGSL, .as_written = true, .minify = true}, true);
  check_pipeline(
      module, source,
      (umber_pipeline_desc){.output = UMBER_OUTPUT_AST, .as_written = true, .reflect = true}, true);
  umber_module_destroy(module);
  return 0;
}
