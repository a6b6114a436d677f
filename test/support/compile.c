// Compiles for tests, and validates all SPIR-V on the way.

#include "support/compile.h"

#include <criterion/criterion.h>

#include "cli/pipeline_json.h"
#include "cli/spirv_tools.h"

const char *test_render(umber_diagnostics diagnostics, umber_string source) {
  umber_render_desc desc = {
      .size = sizeof desc, .source = source, .file_name = umber_str("test.wgsl")};
  size_t size = umber_diagnostics_render(diagnostics, &desc, NULL, 0) + 1;
  char *text = test_keep(new_array(size, 1));
  umber_diagnostics_render(diagnostics, &desc, text, size);
  return text;
}

const char *test_disassemble(umber_spirv spirv) {
  char *assembly = test_keep(spirv_disassemble(spirv, false));
  return assembly ? assembly : "(SPIRV-Tools cannot read the module)";
}

const char *test_spirv_complaint(umber_spirv spirv, umber_vulkan_features device) {
  return test_keep(spirv_complaint(spirv, device));
}

umber_pipeline_desc test_pipeline_json(const char *json) {
  umber_pipeline_desc desc;
  PipelineJsonError error;
  Pool *pool = test_keep(new_array(1, sizeof *pool));
  bool is_read = pipeline_from_json(pool, umber_str(json ? json : "{}"), &desc, &error);
  cr_assert(is_read, "%s, in\n%s", error.message, json);
  return desc;
}

TestResult test_module(umber_module_desc desc) {
  TestResult result = {.text = ""};
  if (!desc.size) desc.size = sizeof desc;
  result.status = umber_module_create(&desc, &result.module);
  test_keep(result.module);
  result.diagnostics = test_render(umber_module_diagnostics(result.module), desc.source);
  return result;
}

TestResult test_compile(const char *source, umber_pipeline_desc desc) {
  TestResult result = test_module((umber_module_desc){.source = umber_str(source)});
  if (result.status != UMBER_OK) return result;

  if (!desc.size) desc.size = sizeof desc;
  result.status = umber_pipeline_create(result.module, &desc, &result.pipeline);
  test_keep(result.pipeline);
  const char *said = test_render(umber_pipeline_diagnostics(result.pipeline), umber_str(source));
  result.diagnostics = test_format("%s%s", result.diagnostics, said);
  result.spirv = umber_pipeline_spirv(result.pipeline);
  umber_string text = umber_pipeline_text(result.pipeline);
  if (text.data) result.text = text.data;

  if (result.status == UMBER_OK && desc.output == UMBER_OUTPUT_SPIRV) {
    const char *complaint = test_spirv_complaint(result.spirv, desc.device);
    cr_expect(!complaint, "invalid SPIR-V: %s\nfrom\n%.2000s", complaint, source);
  }
  return result;
}

static TestResult compile_accepted(const char *source, umber_pipeline_desc desc) {
  TestResult result = test_compile(source, desc);
  cr_assert(result.status == UMBER_OK, "%s\n%s", umber_status_text(result.status).data,
            result.diagnostics);
  return result;
}

const char *test_check(const char *source) {
  return test_module((umber_module_desc){.source = umber_str(source)}).diagnostics;
}

const char *test_assembly(const char *source, const char *json) {
  return test_disassemble(compile_accepted(source, test_pipeline_json(json)).spirv);
}

const char *test_wgsl(const char *source, const char *json) {
  umber_pipeline_desc desc = test_pipeline_json(json);
  desc.output = UMBER_OUTPUT_WGSL;
  desc.as_written = !json;
  return compile_accepted(source, desc).text;
}

size_t test_count(const char *text, const char *part) {
  size_t count = 0;
  for (; (text = strstr(text, part)); text += strlen(part)) count++;
  return count;
}
