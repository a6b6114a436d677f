// Times umber and naga on the files that are named, in turns, and keeps each one's fastest run.

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "measure.h"
#include "umber/reflection.h"

bool naga_compile(const char *source, size_t length, size_t *peak);

typedef struct {
  bool (*compile)(const char *source, size_t length, size_t *peak);
  double seconds;
  size_t peak;
} Contender;

static umber_string read_file(const char *path) {
  FILE *file = fopen(path, "rb");
  char *text = NULL;
  size_t capacity = 0;
  ssize_t length = file ? getdelim(&text, &capacity, '\0', file) : -1;
  if (length < 0) {
    perror(path);
    exit(2);
  }
  fclose(file);
  return (umber_string){text, (size_t)length};
}

// With one module for each entry point.
static size_t spirv_bytes(umber_string source) {
  umber_module *module;
  umber_pipeline *all, *one;
  umber_module_create(&(umber_module_desc){.size = sizeof(umber_module_desc), .source = source},
                      &module);
  umber_pipeline_create(
      module, &(umber_pipeline_desc){.size = sizeof(umber_pipeline_desc), .reflect = true}, &all);
  const umber_reflection *reflection = umber_pipeline_reflection(all);
  size_t bytes = 0;
  for (size_t i = 0; i < reflection->entry_point_count; i++) {
    umber_pipeline_desc desc = {.size = sizeof desc,
                                .entry_point = reflection->entry_points[i]->name};
    umber_pipeline_create(module, &desc, &one);
    bytes += umber_pipeline_spirv(one).word_count * sizeof(uint32_t);
    umber_pipeline_destroy(one);
  }
  umber_pipeline_destroy(all);
  umber_module_destroy(module);
  return bytes;
}

// Each takes several runs in a turn, so that both are timed with warm caches.
static void race(Contender *both, umber_string source, double budget) {
  enum { LEAST_TURNS = 5, RUNS_PER_TURN = 4 };
  double end = seconds_now() + budget;
  for (int run = 0; run < 2 * LEAST_TURNS * RUNS_PER_TURN || seconds_now() < end; run++) {
    Contender *contender = &both[run / RUNS_PER_TURN % 2];
    double start = seconds_now();
    contender->compile(source.data, source.length, NULL);
    contender->seconds = fmin(contender->seconds, seconds_now() - start);
  }
}

int main(int argc, char **argv) {
  double budget = fmin(1, 30.0 / argc), log_sum = 0;
  size_t count = 0, total_bytes = 0;
  printf("%-44s %10s %10s %7s %10s %10s %9s\n", "shader", "umber us", "naga us", "ratio",
         "umber heap", "naga heap", "SPIR-V");
  for (int i = 1; i < argc; i++) {
    const char *name = strrchr(argv[i], '/') ? strrchr(argv[i], '/') + 1 : argv[i];
    umber_string source = read_file(argv[i]);
    Contender both[2] = {{umber_compile, INFINITY}, {naga_compile, INFINITY}};
    if (!umber_compile(source.data, source.length, &both[0].peak)) {
      printf("%-44s rejected by umber\n", name);
    } else if (!naga_compile(source.data, source.length, &both[1].peak)) {
      total_bytes += spirv_bytes(source);
      printf("%-44s rejected by naga\n", name);
    } else {
      race(both, source, budget);
      double ratio = both[1].seconds / both[0].seconds;
      size_t bytes = spirv_bytes(source);
      printf("%-44s %10.1f %10.1f %7.2f %10zu %10zu %9zu\n", name, both[0].seconds * 1e6,
             both[1].seconds * 1e6, ratio, both[0].peak, both[1].peak, bytes);
      log_sum += log(ratio);
      total_bytes += bytes;
      count++;
    }
    free((char *)source.data);
  }
  printf("SPIR-V: %zu bytes; %zu of %d shaders are in the mean\n", total_bytes, count, argc - 1);
  if (count == 0) return 1;
  printf("geomean: %.2f x naga %s\n", exp(log_sum / (double)count), NAGA_VERSION);
  return 0;
}
