// What one more pipeline costs from a module that is already made: with many entry points, on two
// threads, and with vertex pulling.

#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "measure.h"

enum { PIPELINES = 20000, RUNS = 5 };

static umber_module *make_module(const char *text) {
  umber_module *module;
  umber_module_desc desc = {.size = sizeof desc, .source = umber_str(text)};
  if (umber_module_create(&desc, &module) != UMBER_OK) exit(1);
  return module;
}

static umber_module *make_module_of_entries(int entry_count) {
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
  umber_module *module = make_module(text);
  free(text);
  return module;
}

static const char vertex_shader[] =
    "@group(0) @binding(0) var<uniform> camera: mat4x4f;\n"
    "struct Surface {\n"
    "  @builtin(position) position: vec4f, @location(0) normal: vec3f, @location(1) uv: vec2f\n"
    "}\n"
    "@vertex fn main(@location(0) position: vec3f, @location(1) normal: vec3f,\n"
    "                @location(2) uv: vec2f, @location(3) center: vec3f) -> Surface {\n"
    "  return Surface(camera * vec4(position + center, 1), normal, uv);\n"
    "}\n";
static const umber_vertex_attribute per_vertex[] = {{UMBER_VERTEX_FORMAT_FLOAT32X3, 0, 0},
                                                    {UMBER_VERTEX_FORMAT_SNORM10_10_10_2, 12, 1},
                                                    {UMBER_VERTEX_FORMAT_FLOAT16X2, 16, 2}};
static const umber_vertex_attribute per_instance = {UMBER_VERTEX_FORMAT_FLOAT32X3, 0, 3};
static const umber_vertex_buffer buffers[] = {{20, UMBER_STEP_MODE_VERTEX, per_vertex, 3},
                                              {12, UMBER_STEP_MODE_INSTANCE, &per_instance, 1}};
static const umber_vertex_pulling pulling = {.group = 1, .buffers = buffers, .buffer_count = 2};

typedef struct {
  const umber_module *module;
  const char *entry_point;
  const umber_vertex_pulling *pulling;
} Job;

static void *make_pipelines(void *argument) {
  const Job *job = argument;
  umber_pipeline_desc desc = {.size = sizeof desc,
                              .entry_point = umber_str(job->entry_point),
                              .vertex_pulling = job->pulling};
  for (int i = 0; i < PIPELINES; i++) {
    umber_pipeline *pipeline;
    if (umber_pipeline_create(job->module, &desc, &pipeline) != UMBER_OK) exit(1);
    umber_pipeline_destroy(pipeline);
  }
  return NULL;
}

static double microseconds_per_pipeline(Job job, int thread_count) {
  double best = INFINITY;
  for (int run = 0; run < RUNS; run++) {
    pthread_t threads[2];
    double start = seconds_now();
    for (int i = 0; i < thread_count; i++) pthread_create(&threads[i], NULL, make_pipelines, &job);
    for (int i = 0; i < thread_count; i++) pthread_join(threads[i], NULL);
    best = fmin(best, seconds_now() - start);
  }
  return best * 1e6 / (thread_count * PIPELINES);
}

int main(void) {
  umber_module *small = make_module_of_entries(1), *large = make_module_of_entries(10000);
  double alone = microseconds_per_pipeline((Job){large, "main0"}, 1);
  printf("a pipeline from a module of 1 entry point: %.1f us\n",
         microseconds_per_pipeline((Job){small, "main0"}, 1));
  printf("a pipeline from a module of 10000 entry points: %.1f us\n", alone);
  printf("two threads: %.2f x the pipelines of one\n",
         alone / microseconds_per_pipeline((Job){large, "main0"}, 2));
  umber_module_destroy(small);
  umber_module_destroy(large);

  umber_module *vertex = make_module(vertex_shader);
  printf("a vertex pipeline with 4 attributes: %.1f us\n",
         microseconds_per_pipeline((Job){vertex, "main"}, 1));
  printf("the same with vertex pulling: %.1f us\n",
         microseconds_per_pipeline((Job){vertex, "main", &pulling}, 1));
  umber_module_destroy(vertex);
  return 0;
}
