// compare TARGET FILE...
// Times umber and naga on each file, in turns, and keeps each one's fastest run.

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "measure.h"
#include "umber/reflection.h"

static const struct {
  const char *name, *title;
  umber_output output;
} targets[] = {
    [UMBER_TARGET_SPIRV] = {"spirv", "SPIR-V", UMBER_OUTPUT_SPIRV},
    [UMBER_TARGET_MSL] = {"msl", "MSL", UMBER_OUTPUT_MSL},
    [UMBER_TARGET_HLSL] = {"hlsl", "HLSL", UMBER_OUTPUT_HLSL},
    [UMBER_TARGET_GLSL] = {"glsl", "GLSL", UMBER_OUTPUT_GLSL},
};

typedef struct {
  umber_string source;
  umber_target target;
  const umber_reflection *reflection; // For the entry points' names, which a host knows.
} Job;

// --- The two compilers ---------------------------------------------------------------------------

// One module, and a pipeline for each entry point. Gives their bytes in all, or 0 if one is
// rejected.
static size_t compile_each_entry_point(const Job *job, const umber_allocator *allocator) {
  umber_module *module;
  umber_module_desc source = {.size = sizeof source, .source = job->source, .allocator = allocator};
  umber_status status = umber_module_create(&source, &module);
  size_t bytes = 0;
  for (size_t i = 0; status == UMBER_OK && i < job->reflection->entry_point_count; i++) {
    umber_pipeline_desc desc = {.size = sizeof desc,
                                .output = targets[job->target].output,
                                .entry_point = job->reflection->entry_points[i]->name};
    umber_pipeline *pipeline;
    status = umber_pipeline_create(module, &desc, &pipeline);
    bytes += umber_pipeline_spirv(pipeline).word_count * sizeof(uint32_t) +
             umber_pipeline_text(pipeline).length;
    umber_pipeline_destroy(pipeline);
  }
  umber_module_destroy(module);
  return status == UMBER_OK ? bytes : 0;
}

// One SPIR-V module holds all the entry points, as naga's does. A text holds only one.
static bool run_umber(const Job *job, size_t *peak) {
  if (job->target == UMBER_TARGET_SPIRV)
    return umber_compile_with(job->source, (umber_pipeline_desc){0}, peak) == COMPILED;
  Heap heap = {0};
  umber_allocator counting = counting_allocator(&heap);
  bool is_accepted = compile_each_entry_point(job, peak ? &counting : NULL);
  if (peak) *peak = heap.peak;
  return is_accepted;
}

static bool run_naga(const Job *job, size_t *peak) {
  return naga_compile(job->source.data, job->source.length, job->target, peak);
}

// --- The race ------------------------------------------------------------------------------------

typedef struct {
  bool (*run)(const Job *job, size_t *peak);
  double seconds;
  size_t peak;
} Contender;

typedef struct {
  double log_ratios;
  size_t count, bytes;
} Totals;

// Each takes several runs in a turn, so that both are timed with warm caches.
static void race(Contender *both, const Job *job, double budget) {
  enum { LEAST_TURNS = 5, RUNS_PER_TURN = 4 };
  double end = seconds_now() + budget;
  for (int run = 0; run < 2 * LEAST_TURNS * RUNS_PER_TURN || seconds_now() < end; run++) {
    Contender *contender = &both[run / RUNS_PER_TURN % 2];
    double start = seconds_now();
    contender->run(job, NULL);
    contender->seconds = fmin(contender->seconds, seconds_now() - start);
  }
}

static void compare(const Job *job, const char *name, double budget, Totals *totals) {
  Contender both[2] = {{run_umber, INFINITY}, {run_naga, INFINITY}};
  if (!job->reflection || !run_umber(job, &both[0].peak)) {
    printf("%-44s rejected by umber\n", name);
    return;
  }
  size_t bytes = compile_each_entry_point(job, NULL);
  totals->bytes += bytes;
  if (!run_naga(job, &both[1].peak)) {
    printf("%-44s rejected by naga\n", name);
    return;
  }
  race(both, job, budget);
  double ratio = both[1].seconds / both[0].seconds;
  printf("%-44s %10.1f %10.1f %7.2f %10zu %10zu %9zu\n", name, both[0].seconds * 1e6,
         both[1].seconds * 1e6, ratio, both[0].peak, both[1].peak, bytes);
  totals->log_ratios += log(ratio);
  totals->count++;
}

static void compare_file(const char *path, umber_target target, double budget, Totals *totals) {
  umber_module_desc source = {.size = sizeof source, .source = read_file(path)};
  umber_pipeline_desc desc = {
      .size = sizeof desc, .output = UMBER_OUTPUT_NONE, .as_written = true, .reflect = true};
  umber_module *module;
  umber_pipeline *reflected = NULL;
  if (umber_module_create(&source, &module) == UMBER_OK)
    umber_pipeline_create(module, &desc, &reflected);
  compare(&(Job){source.source, target, umber_pipeline_reflection(reflected)}, file_name(path),
          budget, totals);
  umber_pipeline_destroy(reflected);
  umber_module_destroy(module);
  free((char *)source.source.data);
}

static umber_target find_target(const char *name) {
  for (size_t i = 0; i < sizeof targets / sizeof *targets; i++)
    if (strcmp(name, targets[i].name) == 0) return (umber_target)i;
  fprintf(stderr, "unknown target '%s': use spirv, msl, hlsl or glsl\n", name);
  exit(2);
}

int main(int argc, char **argv) {
  umber_target target = find_target(argc > 1 ? argv[1] : "");
  int file_count = argc - 2;
  Totals totals = {0};
  printf("%-44s %10s %10s %7s %10s %10s %9s\n", "shader", "umber us", "naga us", "ratio",
         "umber heap", "naga heap", targets[target].title);
  for (int i = 0; i < file_count; i++)
    compare_file(argv[2 + i], target, fmin(1, 30.0 / file_count), &totals);
  printf("%s: %zu bytes; %zu of %d shaders are in the mean\n", targets[target].title, totals.bytes,
         totals.count, file_count);
  if (totals.count == 0) return 1;
  printf("geomean: %.2f x naga %s\n", exp(totals.log_ratios / (double)totals.count), NAGA_VERSION);
  return 0;
}
