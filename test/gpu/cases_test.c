// Runs the .shader_test files under cases/, one Criterion test and one device for each file and
// API.

#include <criterion/criterion.h>
#include <criterion/parameterized.h>
#include <stdio.h>

#include "cli/memory.h"
#include "gpu/runner/run.h"
#include "support/files.h"
#include "support/selection.h"

enum { MAX_VARIANTS = 32 };

typedef struct {
  Variant items[MAX_VARIANTS];
  size_t count;
} Variants;

static void add_variant(Variants *variants, Variant variant) {
  cr_assert(variants->count < MAX_VARIANTS, "too many variants");
  variants->items[variants->count++] = variant;
}

// False if the name is unknown.
static bool add_named_variants(Variants *variants, const char *name) {
  size_t count_before = variants->count;
  if (strcmp(name, "steps") == 0) add_variant(variants, (Variant){"steps", .in_steps = true});
  if (strcmp(name, "minify") == 0) add_variant(variants, (Variant){"minify", .minified = true});
  if (strcmp(name, "spirv-version") == 0) {
    add_variant(variants, (Variant){"SPIR-V 1.4", .spirv_version = UMBER_SPIRV_VERSION_1_4});
    add_variant(variants, (Variant){"SPIR-V 1.5", .spirv_version = UMBER_SPIRV_VERSION_1_5});
    add_variant(variants, (Variant){"SPIR-V 1.6", .spirv_version = UMBER_SPIRV_VERSION_1_6});
  }
  for (umber_vulkan_features bit = 1; bit <= UMBER_VK_VULKAN_MEMORY_MODEL; bit <<= 1) {
    // Those in between are called for by shaders, and change nothing by being offered.
    if (bit > UMBER_VK_SHADER_INTEGER_DOT_PRODUCT && bit < UMBER_VK_ROBUST_BUFFER_ACCESS_2)
      continue;
    const char *feature = umber_vulkan_feature_name(bit).data;
    if (strcmp(name, "device") == 0 || strcmp(name, feature) == 0)
      add_variant(variants, (Variant){feature, .device = bit});
  }
  return variants->count > count_before;
}

static Variants find_variants(const char *path, const ScriptTest *test) {
  Variants variants = {{{.name = "as written"}}, 1};
  for (const ScriptLine *line = test->lines; line < test->lines + test->line_count; line++) {
    Command command = command_parse(line->text);
    while (strcmp(command.name, "vary") == 0 && command_has_word(&command)) {
      const char *name = command_word(&command);
      cr_assert(add_named_variants(&variants, name), "%s:%zu: cannot vary '%s'", path, line->number,
                name);
    }
  }
  return variants;
}

// Criterion cuts a message at 1,024 bytes, so the details go straight to standard error.
static GpuOutcome attempt(const char *path, Run *run) {
  const char *reason;
  GpuOutcome outcome = gpu_attempt(run_test, run, &reason);
  gpu_release_all();
  if (outcome == GPU_PASSED) return outcome;
  size_t number = run->line ? run->line->number : run->test->line_number;
  (void)fprintf(stderr, "%s:%zu: %s: %s (%s): %s\n", path, number,
                outcome == GPU_SKIPPED ? "skipped" : "FAILED", run->test->name, run->variant.name,
                reason);
  return outcome;
}

// The outcome as written, unless a variant fails. A variant that gives SPIR-V which has already run
// does not run again, because the driver's compiler takes most of the time.
static GpuOutcome run_variants(const char *path, const ScriptTest *test) {
  Variants variants = find_variants(path, test);
  uint64_t hashes[MAX_VARIANTS] = {0};
  for (size_t i = 0; i < variants.count; i++) {
    if (variants.count > 1) {
      Run dry = {.test = test, .variant = variants.items[i], .is_dry = true};
      if (attempt(path, &dry) == GPU_FAILED) return GPU_FAILED;
      hashes[i] = dry.spirv_hash;
    }
    size_t first = 0;
    while (hashes[first] != hashes[i]) first++;
    if (first < i) continue;
    GpuOutcome outcome = attempt(path, &(Run){.test = test, .variant = variants.items[i]});
    if (outcome == GPU_FAILED || (outcome == GPU_SKIPPED && i == 0)) return outcome;
  }
  return GPU_PASSED;
}

// The variants are of SPIR-V, so OpenGL runs each test only as it is written.
static GpuOutcome run_on(GpuApi api, const char *path, const ScriptTest *test) {
  if (api == GPU_VULKAN) return run_variants(path, test);
  const char *name = api == GPU_OPENGL_ES ? "OpenGL ES" : "OpenGL";
  return attempt(path, &(Run){.test = test, .variant.name = name});
}

static void run_file(GpuApi api, const char *path) {
  gpu_use_api(api);
  cr_assert(*path, "no file under test/gpu/cases/ matches UMBER_CASES");
  Script script = script_read(path);
  size_t counts[GPU_SKIPPED + 1] = {0};
  for (const ScriptTest *test = script.tests; test < script.tests + script.count; test++) {
    if (!is_selected_case(test->name)) continue;
    if (getenv("UMBER_TRACE"))
      (void)fprintf(stderr, "%s:%zu: %s\n", path, test->line_number, test->name);
    counts[run_on(api, path, test)]++;
  }
  const char *summary = test_format("%s: %zu passed, %zu failed, %zu skipped", path,
                                    counts[GPU_PASSED], counts[GPU_FAILED], counts[GPU_SKIPPED]);
  cr_assert(!counts[GPU_FAILED], "%s", summary);
  if (!counts[GPU_PASSED]) cr_skip_test("%s", summary);
  cr_log_info("%s", summary);
}

static struct criterion_test_params files(void) {
  return selected_files("test/gpu/cases", ".shader_test");
}

ParameterizedTestParameters(cases, file) { return files(); }
ParameterizedTest(CasePath *file, cases, file, .timeout = 600) { run_file(GPU_VULKAN, file->path); }

ParameterizedTestParameters(opengl, es) { return files(); }
ParameterizedTest(CasePath *file, opengl, es, .timeout = 600) {
  run_file(GPU_OPENGL_ES, file->path);
}

ParameterizedTestParameters(opengl, desktop) { return files(); }
ParameterizedTest(CasePath *file, opengl, desktop, .timeout = 600) {
  run_file(GPU_OPENGL, file->path);
}
