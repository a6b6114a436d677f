#include "gpu/runner/flags.h"

#include <stdlib.h>

#include "cli/options.h"
#include "cli/pipeline_json.h"
#include "gpu/harness/gpu.h"

enum { MAX_WORDS = 64 };

static void free_pool(void *pool) { pool_free(pool); }
static void close_file(void *file) { (void)fclose(file); }

// The command reads a pipeline only from a path.
static char *path_to_text(Pool *pool, const char *text) {
  FILE *file = or_exit(tmpfile());
  gpu_defer(close_file, file);
  if (fputs(text, file) < 0 || fseek(file, 0, SEEK_SET)) gpu_fail("cannot write a temporary file");
  return pool_adopt(pool, new_text("/dev/fd/%d", fileno(file)));
}

static void read_flags(Options *options, const char *flags, const char *json) {
  char *words[MAX_WORDS + 1] = {"umber", "-", "--pipeline", path_to_text(&options->pool, json)};
  int count = 4;
  char *rest = pool_adopt(&options->pool, new_text("%s", flags));
  for (char *word; (word = strsep(&rest, " "));) {
    if (count == MAX_WORDS) gpu_fail("UMBER_FLAGS has too many words");
    if (*word) words[count++] = word;
  }
  if (options_read(options, count, words) != EXIT_ACCEPTED) gpu_fail("UMBER_FLAGS is wrong");
}

umber_pipeline_desc read_pipeline(const char *json) {
  Options *options = gpu_alloc(sizeof *options);
  gpu_defer(free_pool, &options->pool);
  if (!json) json = "{}";
  umber_pipeline_desc desc;
  PipelineJsonError error;
  if (!pipeline_from_json(&options->pool, umber_str(json), &desc, &error))
    gpu_fail("[pipeline]: %s", error.message);

  const char *flags = getenv("UMBER_FLAGS");
  if (!flags) return desc;
  read_flags(options, flags, json);
  return options->desc;
}
