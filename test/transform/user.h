// Helpers for the tests of umber/transform.h. Results live until the test ends.

#pragma once

#include <criterion/criterion.h>

#include "support/compile.h"
#include "umber/transform.h"

static inline umber_transform *transform_of(const umber_module *module) {
  umber_transform *t;
  umber_transform_desc desc = {.size = sizeof desc, .name = umber_str("demo")};
  cr_assert_eq(umber_transform_create(module, &desc, &t), UMBER_OK);
  return test_keep(t);
}

static inline umber_transform *begin(const char *source) {
  TestResult result = test_module(
      (umber_module_desc){.source = umber_str(source), .file_name = umber_str("test.wgsl")});
  cr_assert_eq(result.status, UMBER_OK, "%s", result.diagnostics);
  return transform_of(result.module);
}

// The outermost node, and the first, whose range holds just this text.
static inline const umber_node *at(const umber_transform *t, const char *text) {
  const umber_node *root = umber_transform_root(t);
  for (const umber_node *node = root; node; node = umber_node_walk(node, root)) {
    umber_range range = umber_node_range(node);
    const char *start = umber_node_file(node)->text.data + range.offset;
    if (range.length == strlen(text) && strncmp(start, text, range.length) == 0) return node;
  }
  cr_assert_fail("no node is '%s'", text);
  return NULL;
}

static inline const umber_code *code_at(umber_transform *t, const char *text) {
  return umber_code_node(t, at(t, text));
}

static inline umber_module *applied(const umber_transform *t) {
  umber_module *module;
  umber_status status = umber_transform_apply(t, &module);
  cr_assert_eq(status, UMBER_OK, "%s",
               test_render(umber_module_diagnostics(module), umber_str("")));
  return test_keep(module);
}

static inline umber_pipeline *pipeline_of(const umber_module *module, umber_pipeline_desc desc) {
  umber_pipeline *pipeline;
  desc.size = sizeof desc;
  umber_status status = umber_pipeline_create(module, &desc, &pipeline);
  cr_assert_eq(status, UMBER_OK, "%s",
               test_render(umber_pipeline_diagnostics(pipeline), umber_str("")));
  return test_keep(pipeline);
}

// With each run of blanks as one space.
static inline const char *on_one_line(const char *text) {
  char *line = test_format("%s", text), *end = line;
  for (; *text; text++) {
    bool is_blank = *text == ' ' || *text == '\n';
    if (!is_blank)
      *end++ = *text;
    else if (text[1] && text[1] != ' ' && text[1] != '\n')
      *end++ = ' ';
  }
  *end = '\0';
  return line;
}

// The printed result must also be valid WGSL.
static inline void expect_result(const umber_transform *t, const char *wanted) {
  umber_pipeline_desc desc = {.output = UMBER_OUTPUT_WGSL, .as_written = true};
  const char *text = umber_pipeline_text(pipeline_of(applied(t), desc)).data;
  cr_expect_str_eq(on_one_line(text), wanted, "it gave\n%s", on_one_line(text));
  cr_expect_str_empty(test_check(text));
}
