// What one more pipeline costs from a module with many entry points, and how two threads share one.

#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "measure.h"

enum { PIPELINES = 20000, RUNS = 5 };

static umber_module *make_module(int entry_count) {
  char *text;
  size_t length;
  FILE *out = open_memstream(&text, &length);
  fputs("@group(0) @binding(0) var<storage, read_write> data: array<vec4f>;\n", out);
  for (int i = 0; i < entry_count; i++)
    fprintf(out,
            "fn shade%d(v: vec4f) -> vec4f { return normalize(v) * %d + sin(v.wzyx); }\n"
            "@compute @workgroup_size(64) fn main%d(@builtin(global_invocation_id) id: vec3u) {\n"
            "  for (var i = 0u; i < 4; i++) { data[id.x + i] = shade%d(data[id.x]); }\n"
            "}\n",
            i, i, entry_count - 1 - i, i);
  fclose(out);
  umber_module *module;
  umber_module_create(
      &(umber_module_desc){.size = sizeof(umber_module_desc), .source = {text, length}}, &module);
  free(text);
  return module;
}

static void *make_pipelines(void *module) {
  umber_pipeline_desc desc = {.size = sizeof desc, .entry_point = umber_str("main0")};
  for (int i = 0; i < PIPELINES; i++) {
    umber_pipeline *pipeline;
    if (umber_pipeline_create(module, &desc, &pipeline) != UMBER_OK) exit(1);
    umber_pipeline_destroy(pipeline);
  }
  return NULL;
}

static double pipelines_per_second(umber_module *module, int thread_count) {
  double best = 0;
  for (int run = 0; run < RUNS; run++) {
    pthread_t threads[2];
    double start = seconds_now();
    for (int i = 0; i < thread_count; i++)
      pthread_create(&threads[i], NULL, make_pipelines, module);
    for (int i = 0; i < thread_count; i++) pthread_join(threads[i], NULL);
    best = fmax(best, thread_count * PIPELINES / (seconds_now() - start));
  }
  return best;
}

int main(void) {
  umber_module *small = make_module(1), *large = make_module(10000);
  double alone = pipelines_per_second(large, 1);
  printf("a pipeline from a module of 1 entry point: %.1f us\n",
         1e6 / pipelines_per_second(small, 1));
  printf("a pipeline from a module of 10000 entry points: %.1f us\n", 1e6 / alone);
  printf("two threads: %.2f x the pipelines of one\n", pipelines_per_second(large, 2) / alone);
  umber_module_destroy(small);
  umber_module_destroy(large);
  return 0;
}
