// From source text to SPIR-V.

#include "checks.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  umber_string source = {(const char *)data, size};
  umber_module *module = open_module(source, false);
  if (module)
    check_pipeline(module, source, (umber_pipeline_desc){.embed_binding_table = true}, false);
  umber_module_destroy(module);
  return 0;
}
