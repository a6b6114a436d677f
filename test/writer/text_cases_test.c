// Runs the cases of the text writers. Those in test/writer/LANGUAGE/ are compiled to that language.
// The files have the format of test/cases/ (see test/README.md), with these sections:
//
//   --- pipeline, --- entry-point   as there
//   --- diagnostics                 the exact diagnostics
//   --- text                        the exact output
//   --- has                         pieces of the output, one to a line, in this order. One that
//                                   starts with `! ` must be nowhere in it.
//   --- version: 602                reflection's least version
//
// UMBER_UPDATE=1 rewrites the two exact ones.

#include <criterion/criterion.h>
#include <criterion/parameterized.h>
#include <stdio.h>

#include "cli/choices.h"
#include "support/case_file.h"
#include "support/compile.h"
#include "support/selection.h"
#include "umber/reflection.h"

static const char folder[] = "test/writer";

static bool is_updating(void) { return getenv("UMBER_UPDATE") != NULL; }

// Criterion cuts a message at 1,024 bytes, so the text goes straight to standard error.
static void fail(const Case *c, const char *what, const char *text) {
  (void)fprintf(stderr, "\nline %zu: %s: %s\n%s", c->line, c->name, what, text);
  cr_expect_fail("line %zu: %s: %s", c->line, c->name, what);
}

static void expect_exactly(Case *c, const char *name, const char *text) {
  CaseSection *section = case_section(c, name);
  const char *got = case_trim(text, strlen(text));
  if (strcmp(got, section ? section->body : "") == 0) return;
  if (section && is_updating())
    section->body = got;
  else
    fail(c, test_format("other %s than expected", name), got);
}

static void expect_pieces(const Case *c, const char *pieces, const char *text) {
  const char *rest = text;
  char *lines = test_format("%s", pieces);
  for (char *piece; (piece = strsep(&lines, "\n"));) {
    if (strncmp(piece, "! ", 2) == 0) {
      if (strstr(text, piece + 2)) fail(c, test_format("the text has '%s'", piece + 2), text);
    } else if ((rest = strstr(rest, piece))) {
      rest += strlen(piece);
    } else {
      fail(c, test_format("the text lacks '%s'", piece), text);
      return;
    }
  }
}

static void check_sections(Case *c) {
  static const Choices known = {{{"pipeline", 0},
                                 {"entry-point", 0},
                                 {"diagnostics", 0},
                                 {"text", 0},
                                 {"has", 0},
                                 {"version", 0}}};
  for (size_t i = 0; i < c->section_count; i++)
    cr_assert(find_choice(&known, c->sections[i].name), "%s: unknown section '%s'", c->name,
              c->sections[i].name);
  cr_assert(c->section_count, "%s expects nothing", c->name);
}

static void run_case(Case *c, umber_output output) {
  check_sections(c);
  const CaseSection *pipeline = case_section(c, "pipeline");
  const CaseSection *entry_point = case_section(c, "entry-point");
  const CaseSection *pieces = case_section(c, "has");
  const CaseSection *version = case_section(c, "version");

  umber_pipeline_desc desc =
      test_pipeline_json(pipeline ? test_format("%s%s", pipeline->argument, pipeline->body) : NULL);
  if (entry_point) desc.entry_point = umber_str(entry_point->argument);
  desc.output = output;
  desc.reflect = true;
  TestResult result = test_compile(c->shader, desc);

  expect_exactly(c, "diagnostics", result.diagnostics);
  if (case_section(c, "text")) expect_exactly(c, "text", result.text);
  if (pieces) expect_pieces(c, pieces->body, result.text);
  if (!version) return;
  cr_assert_eq(result.status, UMBER_OK, "%s is rejected", c->name);
  uint32_t least = umber_pipeline_reflection(result.pipeline)->entry_points[0]->least_version;
  cr_expect_str_eq(test_format("%u", least), version->argument, "%s needs %u", c->name, least);
}

static umber_output output_for(const char *path) {
  static const Choices languages = {
      {{"msl", UMBER_OUTPUT_MSL}, {"hlsl", UMBER_OUTPUT_HLSL}, {"glsl", UMBER_OUTPUT_GLSL}}};
  const char *name = strstr(path, folder) + sizeof folder;
  const Choice *language =
      find_choice(&languages, test_format("%.*s", (int)strcspn(name, "/"), name));
  cr_assert(language, "%s is not in a language's folder", path);
  return (umber_output)language->value;
}

ParameterizedTestParameters(text_cases, file) { return selected_files(folder, ".wgsl"); }

ParameterizedTest(CasePath *parameter, text_cases, file, .timeout = 120) {
  const char *path = parameter->path;
  if (!*path) cr_skip_test("no file under %s/ matches UMBER_CASES", folder);
  CaseFile file = case_file_read(path);
  cr_assert(file.count, "%s has no case: each starts with '=== NAME'", path);
  for (Case *c = file.cases; c < file.cases + file.count; c++)
    if (is_selected_case(c->name)) run_case(c, output_for(path));
  if (is_updating()) case_file_write(path, &file);
}
