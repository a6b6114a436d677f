// The smallest embedding: WGSL in, SPIR-V out.
#include <stdio.h>
#include <umber/umber.h>

int main(void) {
  umber_string wgsl = umber_str("@fragment fn main() -> @location(0) vec4f { return vec4f(1); }");

  // A module is the checked shader. Any number of pipelines can be made from it.
  umber_module *module;
  umber_pipeline *pipeline = NULL;
  umber_module_desc module_desc = {.size = sizeof module_desc, .source = wgsl};
  umber_pipeline_desc desc = {.size = sizeof desc, .entry_point = umber_str("main")};
  umber_status status = umber_module_create(&module_desc, &module);
  if (status == UMBER_OK) status = umber_pipeline_create(module, &desc, &pipeline);

  if (status == UMBER_OK) {
    printf("%zu words of SPIR-V\n", umber_pipeline_spirv(pipeline).word_count);
  } else {
    char text[4096];
    umber_diagnostics found =
        pipeline ? umber_pipeline_diagnostics(pipeline) : umber_module_diagnostics(module);
    umber_render_desc render = {.size = sizeof render, .source = wgsl};
    umber_diagnostics_render(found, &render, text, sizeof text);
    fprintf(stderr, "%s%s\n", text, umber_status_text(status).data);
  }

  umber_pipeline_destroy(pipeline);
  umber_module_destroy(module);
  return status != UMBER_OK;
}
