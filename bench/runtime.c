// runtime FILE...
// Runs each kernel as umber compiles it, as naga does with the same guarantees, and as umber does
// with none. They take turns, and each one's fastest run counts. All three must give the same
// numbers.

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "compute.h"
#include "measure.h"

enum { UMBER, NAGA, UNGUARDED, BUILD_COUNT };
enum { CREATIONS = 3, RUNS = 30 };

typedef struct {
  umber_spirv code;
  VkPipeline kernel;
  double to_create, to_run;
} Build;

// The pipeline is never freed.
static umber_spirv compile(umber_string source, bool has_guards) {
  umber_module *module;
  umber_pipeline *pipeline = NULL;
  umber_module_desc module_desc = {.size = sizeof module_desc, .source = source};
  umber_pipeline_desc desc = {.size = sizeof desc,
                              .disable_robustness = !has_guards,
                              .disable_workgroup_init = !has_guards,
                              .disable_loop_bounding = !has_guards,
                              .disable_integer_guards = !has_guards,
                              .disable_conversion_guards = !has_guards};
  if (umber_module_create(&module_desc, &module) == UMBER_OK)
    umber_pipeline_create(module, &desc, &pipeline);
  umber_module_destroy(module);
  return umber_pipeline_spirv(pipeline);
}

// lavapipe puts off its machine code until the first dispatch, so that counts as creation.
static void time_creation(const Compute *compute, Build *build) {
  vkDestroyPipeline(compute->device, build->kernel, NULL);
  double start = seconds_now();
  build->kernel = create_kernel(compute, build->code);
  run_kernel(compute, build->kernel);
  build->to_create = fmin(build->to_create, seconds_now() - start);
}

static void time_run(const Compute *compute, Build *build) {
  double start = seconds_now();
  run_kernel(compute, build->kernel);
  build->to_run = fmin(build->to_run, seconds_now() - start);
}

static bool all_agree(const Compute *compute, const Build *builds) {
  static float first[BUFFER_FLOATS];
  for (int i = 0; i < BUILD_COUNT; i++) {
    memset(compute->output, 0, sizeof first);
    run_kernel(compute, builds[i].kernel);
    if (i == 0) memcpy(first, compute->output, sizeof first);
    for (size_t j = 0; j < BUFFER_FLOATS; j++)
      if (!(fabsf(compute->output[j] - first[j]) <= 1e-4F * (1 + fabsf(first[j])))) return false;
  }
  return first[0] != 0;
}

static bool measure(const Compute *compute, const char *path) {
  umber_string source = read_file(path);
  Build builds[BUILD_COUNT] = {
      [UMBER] = {compile(source, true)}, [UNGUARDED] = {compile(source, false)}};
  builds[NAGA].code.words = naga_spirv(source.data, source.length, &builds[NAGA].code.word_count);
  free((char *)source.data);
  for (int i = 0; i < BUILD_COUNT; i++) {
    if (!builds[i].code.word_count) return false;
    builds[i].to_create = builds[i].to_run = INFINITY;
  }
  for (int i = 0; i < CREATIONS * BUILD_COUNT; i++)
    time_creation(compute, &builds[i % BUILD_COUNT]);
  for (int i = 0; i < RUNS * BUILD_COUNT; i++) time_run(compute, &builds[i % BUILD_COUNT]);

  const Build *own = &builds[UMBER], *naga = &builds[NAGA];
  printf("%-22s %9.1f %9.1f %9.2f %9.2f %7.2f %+7.0f%%\n", file_name(path),
         (own->to_create - own->to_run) * 1e3, (naga->to_create - naga->to_run) * 1e3,
         own->to_run * 1e3, naga->to_run * 1e3, own->to_run / naga->to_run,
         (own->to_run / builds[UNGUARDED].to_run - 1) * 100);
  return all_agree(compute, builds);
}

int main(int argc, char **argv) {
  Compute compute = open_compute();
  for (uint32_t i = 0; i < BUFFER_FLOATS; i++)
    compute.input[i] = (float)((i + 1) * 2654435761U >> 8) / (1 << 24);
  printf("%-22s %19s %19s %7s %8s\n", "", "creation, ms", "run, ms", "umber /", "cost of");
  printf("%-22s %9s %9s %9s %9s %7s %8s\n", "kernel", "umber", "naga", "umber", "naga", "naga",
         "guards");
  for (int i = 1; i < argc; i++) {
    if (measure(&compute, argv[i])) continue;
    fprintf(stderr, "%s is rejected, or its builds give different numbers\n", argv[i]);
    return 1;
  }
  return 0;
}
