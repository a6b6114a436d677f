// Runs the shader cases under test/cases/, one test for each file. test/README.md gives the format.

#include <criterion/criterion.h>
#include <criterion/parameterized.h>
#include <ctype.h>
#include <regex.h>
#include <stdio.h>

#include "cli/assignments.h"
#include "cli/choices.h"
#include "support/case_file.h"
#include "support/compile.h"
#include "support/selection.h"

typedef struct {
  Case *c;
  const char *label; // "FILE:LINE: NAME"
  Pool pool;
  umber_string source;
  umber_features features;
  umber_module_desc module_desc;
  umber_pipeline_desc desc;
  bool has_pipeline; // The case describes one.
  umber_module *module;
  const char *diagnostics;
} Run;

static bool is_updating(void) { return getenv("UMBER_UPDATE") != NULL; }

// Criterion cuts a message at 1,024 bytes, so the details go straight to standard error.
static void fail(const Run *run, const char *what, const char *details) {
  fprintf(stderr, "\n%s: %s\n%s", run->label, what, details);
  cr_expect_fail("%s: %s", run->label, what);
}

// --- Inputs --------------------------------------------------------------------------------------

static umber_string decode_escapes(const char *text) {
  char *bytes = test_format("%s", text);
  size_t length = 0;
  while (*text && strcmp(text, "\\\n") != 0) {
    bool is_escape = strncmp(text, "\\x", 2) == 0 && isxdigit((unsigned char)text[2]) &&
                     isxdigit((unsigned char)text[3]);
    bytes[length++] = is_escape ? (char)strtol((char[]){text[2], text[3], 0}, NULL, 16) : *text;
    text += is_escape ? 4 : 1;
  }
  return (umber_string){bytes, length};
}

static void check_section_names(const Run *run) {
  static const Choices known = {{{"features", 0},
                                 {"limits", 0},
                                 {"escapes", 0},
                                 {"module-only", 0},
                                 {"entry-point", 0},
                                 {"constants", 0},
                                 {"pipeline", 0},
                                 {"diagnostics", 0},
                                 {"wgsl", 0},
                                 {"spirv", 0}}};
  for (size_t i = 0; i < run->c->section_count; i++) {
    const CaseSection *section = &run->c->sections[i];
    cr_assert(find_choice(&known, section->name), "%s: unknown section '%s'; did you mean '%s'?",
              run->label, section->name, nearest_choice(&known, section->name));
    bool takes_body = strstr("pipeline diagnostics wgsl spirv", section->name) != NULL;
    cr_assert(takes_body || !*section->body, "%s: text after '--- %s'; the shader comes first",
              run->label, section->name);
  }
}

static void read_inputs(Run *run) {
  Case *c = run->c;
  const CaseSection *pipeline = case_section(c, "pipeline");
  const CaseSection *entry_point = case_section(c, "entry-point");
  const CaseSection *constants = case_section(c, "constants");
  const CaseSection *limits = case_section(c, "limits");
  const CaseSection *features = case_section(c, "features");

  run->has_pipeline = pipeline || entry_point || constants;
  run->desc =
      test_pipeline_json(pipeline ? test_format("%s%s", pipeline->argument, pipeline->body) : NULL);
  if (entry_point) run->desc.entry_point = umber_str(entry_point->argument);
  const char *complaint = NULL;
  if (constants) complaint = assign_overrides(&run->pool, constants->argument, &run->desc);
  if (limits && !complaint) complaint = assign_limits(&run->pool, limits->argument, &run->desc);
  if (features && !complaint) {
    complaint = assign_features(&run->pool, features->argument, &run->features);
  }
  cr_assert(!complaint, "%s: %s", run->label, complaint);

  run->source = case_section(c, "escapes") ? decode_escapes(c->shader) : umber_str(c->shader);
  run->module_desc = (umber_module_desc){.source = run->source,
                                         .features = features ? &run->features : NULL,
                                         .limits = run->desc.limits,
                                         .limit_count = run->desc.limit_count};
}

// --- Expectations --------------------------------------------------------------------------------

static void expect_text(Run *run, const char *name, const char *text) {
  CaseSection *section = case_section(run->c, name);
  const char *want = section ? section->body : "";
  const char *got = case_trim(text, strlen(text));
  if (strcmp(got, want) == 0) return;
  if (!is_updating()) {
    fail(run, test_format("other %s than expected", name),
         test_format("--- expected\n%s--- got\n%s", want, got));
  } else if (!*got && strcmp(name, "diagnostics") == 0) {
    case_remove_section(run->c, section);
  } else {
    (section ? section : case_add_section(run->c, name))->body = got;
  }
}

// Returns the end of the first match, or null.
static const char *find_pattern(const Run *run, const char *text, const char *pattern) {
  regex_t regex;
  cr_assert(regcomp(&regex, pattern, REG_EXTENDED | REG_NEWLINE) == 0, "%s: bad pattern '%s'",
            run->label, pattern);
  regmatch_t match;
  bool is_found = regexec(&regex, text, 1, &match, 0) == 0;
  regfree(&regex);
  return is_found ? text + match.rm_eo : NULL;
}

static void expect_patterns(const Run *run, const char *assembly, const char *patterns) {
  const char *rest = assembly;
  char *lines = test_format("%s", patterns);
  for (char *pattern; (pattern = strsep(&lines, "\n"));) {
    if (*pattern == '!' && find_pattern(run, assembly, pattern + 1 + strspn(pattern + 1, " "))) {
      fail(run, test_format("the SPIR-V goes against '%s'", pattern), assembly);
    } else if (*pattern != '!' && !(rest = find_pattern(run, rest, pattern))) {
      fail(run, test_format("the SPIR-V lacks '%s'", pattern), assembly);
      return;
    }
  }
}

// --- Running -------------------------------------------------------------------------------------

// Null if it is rejected.
static umber_pipeline *create_pipeline(Run *run, const umber_pipeline_desc *desc) {
  umber_pipeline *pipeline;
  umber_status status = umber_pipeline_create(run->module, desc, &pipeline);
  const char *said = test_render(umber_pipeline_diagnostics(pipeline), run->source);
  if (!strstr(run->diagnostics, said)) {
    run->diagnostics = test_format("%s%s", run->diagnostics, said);
  }
  if ((status == UMBER_OK) == (strstr(said, ": error: ") != NULL)) {
    fail(run, test_format("the status is '%s'", umber_status_text(status).data), said);
  }
  if (status == UMBER_OK) return pipeline;
  umber_pipeline_destroy(pipeline);
  return NULL;
}

static bool check_spirv(Run *run) {
  umber_pipeline *pipeline = create_pipeline(run, &run->desc);
  if (!pipeline) return false;
  umber_spirv spirv = umber_pipeline_spirv(pipeline);
  const char *complaint = test_spirv_complaint(spirv, run->desc.device);
  if (complaint) {
    fail(run, "invalid SPIR-V", test_format("%s%s\n", test_disassemble(spirv), complaint));
  }
  const CaseSection *patterns = case_section(run->c, "spirv");
  if (patterns) expect_patterns(run, test_disassemble(spirv), patterns->body);
  umber_pipeline_destroy(pipeline);
  return true;
}

static bool check_wgsl(Run *run) {
  umber_pipeline_desc desc = run->desc;
  desc.output = UMBER_OUTPUT_WGSL;
  desc.as_written = !run->has_pipeline;
  umber_pipeline *pipeline = create_pipeline(run, &desc);
  if (!pipeline) return false;
  umber_string printed = umber_pipeline_text(pipeline);
  if (case_section(run->c, "wgsl")) expect_text(run, "wgsl", printed.data);

  TestResult again = test_module((umber_module_desc){.source = printed});
  if (again.status != UMBER_OK) {
    fail(run, "the printed WGSL is invalid", test_format("%s%s", printed.data, again.diagnostics));
  }
  umber_pipeline_destroy(pipeline);
  return true;
}

static bool has_entry_point(const Run *run) {
  return find_pattern(run, run->c->shader, "@ *(vertex|fragment|compute)\\>") != NULL;
}

static void run_case(const char *path, Case *c) {
  Run run = {.c = c, .label = test_format("%s:%zu: %s", path, c->line, c->name)};
  check_section_names(&run);
  read_inputs(&run);

  TestResult result = test_module(run.module_desc);
  run.module = result.module;
  run.diagnostics = result.diagnostics;
  bool is_accepted = result.status == UMBER_OK;
  if (is_accepted == (strstr(run.diagnostics, ": error: ") != NULL)) {
    fail(&run, test_format("the status is '%s'", umber_status_text(result.status).data),
         run.diagnostics);
  }

  bool expects_wgsl = case_section(c, "wgsl") != NULL;
  bool expects_spirv = case_section(c, "spirv") != NULL;
  bool wants_spirv = !case_section(c, "module-only") && (run.has_pipeline || has_entry_point(&run));
  if (is_accepted && (wants_spirv || expects_spirv)) is_accepted = check_spirv(&run);
  if (is_accepted && expects_wgsl) is_accepted = check_wgsl(&run);
  if (!is_accepted && (expects_wgsl || expects_spirv)) {
    fail(&run, "rejected, but output is expected", run.diagnostics);
  } else {
    expect_text(&run, "diagnostics", run.diagnostics);
  }
  pool_free(&run.pool);
}

ParameterizedTestParameters(cases, file) { return selected_files("test/cases", ".wgsl"); }

ParameterizedTest(CasePath *parameter, cases, file, .timeout = 120) {
  const char *path = parameter->path;
  cr_assert(*path, "no file under test/cases/ matches UMBER_CASES");
  CaseFile file = case_file_read(path);
  cr_assert(file.count, "%s has no case: each starts with '=== NAME'", path);

  for (Case *c = file.cases; c < file.cases + file.count; c++) {
    if (!is_selected_case(c->name)) continue;
    if (getenv("UMBER_TRACE")) fprintf(stderr, "%s:%zu: %s\n", path, c->line, c->name);
    run_case(path, c);
  }
  if (is_updating()) case_file_write(path, &file);
}
