// Reads a pipeline file, and compiles a shader that every key has some effect on.

#include <stdlib.h>

#include "checks.h"
#include "cli/pipeline_json.h"
#include "generator.h"
#include "output.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static char *source;
  static umber_module *module;
  if (!module) {
    static const uint8_t choices[] =
        "Any bytes make a shader, and these make one with a little of everything in it.";
    source = generate_shader(&(Dice){choices, choices + sizeof choices}, ALL_STAGES);
    module = open_module(umber_str(source), true);
  }

  Pool pool = {0};
  umber_pipeline_desc desc;
  PipelineJsonError error;
  if (pipeline_from_json(&pool, (umber_string){(const char *)data, size}, &desc, &error)) {
    // The file has no key for the output, and says all the rest itself.
    umber_pipeline_desc chosen = {0};
    choose_output_by_hash(data, size, &chosen);
    desc.output = chosen.output;
    check_pipeline(module, umber_str(source), desc, false);
  } else {
    require(error.message && error.message[0], "it fails with no message", umber_str(""),
            (umber_diagnostics){0});
  }
  pool_free(&pool);
  return 0;
}
