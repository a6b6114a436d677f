// Runs the WESL cases beside this file. They are in the format of test/cases/, with these sections:
//
//   --- package/lighting/pbr         Another file: its package, then its path.
//   --- module-path: dir/main        Where the main file is.
//   --- diagnostics, --- wgsl        What umber says, and the linked module.
//
// The packages `lib` and `other` are known. The condition `yes` holds, and `no` does not.

#include <criterion/criterion.h>
#include <stdio.h>

#include "support/case_file.h"
#include "support/compile.h"
#include "support/selection.h"

static bool load(void *user, const umber_load_request *request, umber_load_result *result) {
  static umber_string neighbors[MAX_CASE_SECTIONS];
  Case *c = user;
  const char *wanted = test_format("%s/%s", request->package.data, request->path.data);
  result->neighbors = neighbors;
  for (size_t i = 0; i < c->section_count; i++) {
    const CaseSection *section = &c->sections[i];
    if (!strchr(section->name, '/')) continue;
    neighbors[result->neighbor_count++] = umber_str(strrchr(section->name, '/') + 1);
    if (strcmp(section->name, wanted) != 0) continue;
    result->text = umber_str(section->body);
    result->file_name = umber_str(test_format("%s.wesl", wanted));
    return true;
  }
  result->failure = umber_str(test_format("there is no file '%s.wesl'", wanted));
  return false;
}

static void expect_section(Case *c, const char *name, const char *text) {
  CaseSection *section = case_section(c, name);
  const char *want = section ? section->body : "";
  const char *got = case_trim(text, strlen(text));
  if (strcmp(got, want) == 0) return;
  if (!getenv("UMBER_UPDATE")) {
    fprintf(stderr, "\n%s\n--- expected\n%s--- got\n%s", c->name, want, got);
    cr_expect_fail("line %zu, '%s': other %s than expected", c->line, c->name, name);
  } else if (*got) {
    (section ? section : case_add_section(c, name))->body = got;
  } else {
    case_remove_section(c, section);
  }
}

static const char *print_linked(const Case *c, const umber_module *module) {
  umber_pipeline_desc desc = {.size = sizeof desc, .output = UMBER_OUTPUT_WGSL, .as_written = true};
  umber_pipeline *pipeline;
  cr_assert_eq(umber_pipeline_create(module, &desc, &pipeline), UMBER_OK, "%s", c->name);
  const char *text = test_format("%s", umber_pipeline_text(pipeline).data);
  umber_pipeline_destroy(pipeline);
  TestResult again = test_module((umber_module_desc){.source = umber_str(text)});
  cr_expect_eq(again.status, UMBER_OK, "%s: %s", c->name, again.diagnostics);
  return text;
}

static void run_case(Case *c) {
  umber_condition conditions[] = {{umber_str("yes"), true}, {umber_str("no"), false}};
  umber_string packages[] = {umber_str("lib"), umber_str("other")};
  const CaseSection *path = case_section(c, "module-path");
  TestResult result =
      test_module((umber_module_desc){.source = umber_str(c->shader),
                                      .file_name = umber_str("main.wesl"),
                                      .wesl = true,
                                      .conditions = conditions,
                                      .condition_count = 2,
                                      .packages = packages,
                                      .package_count = 2,
                                      .loader = &(umber_loader){load, c},
                                      .module_path = umber_str(path ? path->argument : "")});
  expect_section(c, "diagnostics", result.diagnostics);
  expect_section(c, "wgsl", result.status == UMBER_OK ? print_linked(c, result.module) : "");
}

ParameterizedTestParameters(link_cases, file) { return selected_files("test/link", ".wesl"); }

ParameterizedTest(CasePath *parameter, link_cases, file) {
  cr_assert(*parameter->path, "no file under test/link/ matches UMBER_CASES");
  CaseFile file = case_file_read(parameter->path);
  for (Case *c = file.cases; c < file.cases + file.count; c++)
    if (is_selected_case(c->name)) run_case(c);
  if (getenv("UMBER_UPDATE")) case_file_write(parameter->path, &file);
}
