// The texts of the listing flags, --dump-after, --diff and --timings.

#include "cli/inspect.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/diff.h"
#include "cli/system.h"

char *describe_transforms(void) {
  TextStream out;
  stream_open(&out);
  const umber_transform_info *transform;
  for (size_t i = 0; (transform = umber_transform_at(i)); i++) {
    fprintf(out.file, "%-22s%s\n", transform->name.data, transform->summary.data);
  }
  return stream_close(&out);
}

char *describe_workarounds(void) {
  TextStream out;
  stream_open(&out);
  const umber_workaround_info *info;
  for (size_t i = 0; (info = umber_workaround_at(i)); i++) {
    fprintf(out.file, "%-30s", info->name.data);
    for (size_t j = 0; j < info->vendor_count; j++) {
      fprintf(out.file, "%s%s", j ? ", " : "", info->vendors[j]->data);
    }
    fprintf(out.file, "\n    %s\n", info->fault.data);
  }
  return stream_close(&out);
}

// --- Steps ---------------------------------------------------------------------------------------

static bool is_all(const char *name) { return strcmp(name, "all") == 0; }

static bool is_selected(const umber_step *step, const char *name) {
  return is_all(name) || strcmp(step->name.data, name) == 0;
}

static void print_lines(FILE *out, umber_string text) {
  if (!text.length) return;
  fprintf(out, "%s%s", text.data, text.data[text.length - 1] == '\n' ? "" : "\n");
}

char *dump_steps(umber_steps steps, const char *name) {
  TextStream out;
  stream_open(&out);
  for (size_t i = 0; i < steps.count; i++) {
    const umber_step *step = steps.items[i];
    if (!is_selected(step, name)) continue;
    bool is_skipped = is_all(name) && i > 0 && !step->changed;
    if (is_all(name)) {
      fprintf(out.file, "%s// ==== %s%s%s ====\n", i ? "\n" : "", i ? "after " : "",
              step->name.data, is_skipped ? ": no change" : "");
    }
    if (!is_skipped) print_lines(out.file, step->wgsl);
  }
  return stream_close(&out);
}

char *diff_steps(umber_steps steps, const char *name, bool color) {
  TextStream out;
  stream_open(&out);
  for (size_t i = 1; i < steps.count; i++) {
    const umber_step *step = steps.items[i];
    if (step->changed && is_selected(step, name))
      print_diff(out.file, step->name.data, steps.items[i - 1]->wgsl, step->wgsl, color);
  }
  return stream_close(&out);
}

// --- Time ----------------------------------------------------------------------------------------

static void record_stage(void *user, umber_string stage) {
  Stopwatch *stopwatch = user;
  double seconds = system_seconds() - stopwatch->started;
  stopwatch->stages =
      or_exit(realloc(stopwatch->stages, (stopwatch->count + 1) * sizeof *stopwatch->stages));
  stopwatch->stages[stopwatch->count++] = (StageTime){new_text("%s", stage.data), seconds};
  stopwatch->started = system_seconds();
}

umber_observer stopwatch_start(Stopwatch *stopwatch) {
  stopwatch->started = system_seconds();
  return (umber_observer){record_stage, stopwatch};
}

char *stopwatch_finish(Stopwatch *stopwatch) {
  TextStream out;
  stream_open(&out);
  double total = 0;
  for (StageTime *stage = stopwatch->stages; stopwatch->count; stopwatch->count--, stage++) {
    fprintf(out.file, "%-22s%10.3f ms\n", stage->name, stage->seconds * 1e3);
    total += stage->seconds;
    free(stage->name);
  }
  fprintf(out.file, "%-22s%10.3f ms", "total", total * 1e3);
  free(stopwatch->stages);
  return stream_close(&out);
}
