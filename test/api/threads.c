// Many threads make pipelines from one module, and must get the same bytes. It is a program of its
// own because Criterion can't start under ThreadSanitizer.

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/pipeline_json.h"
#include "every_stage.h"

enum { THREADS = 8, PIPELINES_PER_THREAD = 20 };

static umber_module *module;
static umber_pipeline_desc desc;
static umber_pipeline *first;

static void require(bool holds, const char *what) {
  if (holds) return;
  fprintf(stderr, "failed: %s\n", what);
  abort();
}

static umber_pipeline *make_pipeline(void) {
  umber_pipeline *pipeline;
  require(umber_pipeline_create(module, &desc, &pipeline) == UMBER_OK, "make a pipeline");
  return pipeline;
}

static void *compile_often(void *unused) {
  for (int i = 0; i < PIPELINES_PER_THREAD; i++) {
    umber_pipeline *pipeline = make_pipeline();
    require(same_spirv(umber_pipeline_spirv(pipeline), umber_pipeline_spirv(first)), "same bytes");
    umber_pipeline_destroy(pipeline);
  }
  return unused;
}

int main(void) {
  Pool pool = {0};
  PipelineJsonError error;
  require(pipeline_from_json(&pool, umber_str(pipeline_json), &desc, &error), "read the JSON");
  desc.size = sizeof desc;
  desc.reflect = desc.keep_steps = true;
  umber_module_desc module_desc = {.size = sizeof module_desc, .source = umber_str(shader)};
  require(umber_module_create(&module_desc, &module) == UMBER_OK, "make the module");
  first = make_pipeline();

  pthread_t threads[THREADS];
  for (int i = 0; i < THREADS; i++)
    require(pthread_create(&threads[i], NULL, compile_often, NULL) == 0, "start a thread");
  for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);

  umber_pipeline_destroy(first);
  umber_module_destroy(module);
  pool_free(&pool);
  return 0;
}
