// The one function that the page calls. src/compiler.ts describes the JSON that it returns.

#include <jansson.h>
#include <stdlib.h>

#include "cli/pipeline_json.h"
#include "cli/reflection_output.h"
#include "cli/report.h"

static json_t *text(umber_string string) {
  return json_stringn(string.length ? string.data : "", string.length);
}

static void set_output(json_t *result, const umber_pipeline *pipeline) {
  umber_spirv spirv = umber_pipeline_spirv(pipeline);
  json_t *words = json_array();
  for (size_t i = 0; i < spirv.word_count; i++)
    json_array_append_new(words, json_integer(spirv.words[i]));
  json_object_set_new(result, "spirv", words);

  char *reflection = reflection_json(pipeline);
  json_object_set_new(result, "reflection", json_loads(reflection, 0, NULL));
  free(reflection);
}

static json_t *steps_json(umber_steps steps) {
  json_t *list = json_array();
  for (size_t i = 0; i < steps.count; i++)
    json_array_append_new(list, json_pack("{soso}", "name", text(steps.items[i]->name), "wgsl",
                                          text(steps.items[i]->wgsl)));
  return list;
}

static void run_pipeline(json_t *result, Reporter *reporter, const Source *shader,
                         const umber_module *module, umber_pipeline_desc desc) {
  desc.reflect = desc.keep_steps = true;
  umber_pipeline *pipeline;
  umber_status status = umber_pipeline_create(module, &desc, &pipeline);
  report_diagnostics(reporter, shader, umber_pipeline_diagnostics(pipeline));
  json_object_set_new(result, "steps", steps_json(umber_pipeline_steps(pipeline)));
  if (status == UMBER_OK) set_output(result, pipeline);
  if (status == UMBER_OUT_OF_MEMORY) report_error(reporter, "out of memory");
  umber_pipeline_destroy(pipeline);
}

// Free the result.
char *playground_compile(const char *wgsl, size_t wgsl_length, const char *json,
                         size_t json_length) {
  Source shader = {"shader", {wgsl, wgsl_length}}, description = {"pipeline", {json, json_length}};
  Reporter reporter = {.is_json = true, .held = json_array()};
  json_t *result = json_pack("{sos[]}", "diagnostics", reporter.held, "steps");

  Pool pool = {0};
  const umber_pipeline_file *file =
      read_pipeline_json(&pool, (umber_source_file){umber_str(description.name), description.text});
  report_diagnostics(&reporter, &description, umber_pipeline_file_diagnostics(file));
  umber_pipeline_desc desc = {.size = sizeof desc};
  bool has_desc = umber_pipeline_file_describe(file, &desc) == UMBER_OK;

  umber_module *module;
  umber_module_desc module_desc = {.size = sizeof module_desc, .source = shader.text};
  umber_status status = umber_module_create(&module_desc, &module);
  report_diagnostics(&reporter, &shader, umber_module_diagnostics(module));
  if (status == UMBER_OUT_OF_MEMORY) report_error(&reporter, "out of memory");
  if (status == UMBER_OK && has_desc) run_pipeline(result, &reporter, &shader, module, desc);
  umber_module_destroy(module);
  pool_free(&pool);

  char *dump = json_dumps(result, JSON_COMPACT);
  json_decref(result);
  return dump;
}
