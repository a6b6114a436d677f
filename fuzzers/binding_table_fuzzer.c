// Reads a binding table from any bytes, and prints it as JSON.

#include <stdlib.h>

#include "checks.h"
#include "cli/reflection_output.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  char *complaint = NULL,
       *json = binding_table_json((umber_string){(const char *)data, size}, &complaint);
  require(!json != !complaint, "it gives neither a table nor a message", umber_str(""),
          (umber_diagnostics){0});
  free(json);
  free(complaint);
  return 0;
}
