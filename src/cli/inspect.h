// Shows what the chain does: its transforms, the WGSL between them, and the time of each stage.
// It lists the workarounds too.
// Free the texts that these functions return.

#pragma once

#include "cli/memory.h"
#include "umber/umber.h"

char *describe_transforms(void);
char *describe_workarounds(void);

// `name` is a step's, or "all".
char *dump_steps(umber_steps steps, const char *name);

// A unified diff for each step that changed something.
char *diff_steps(umber_steps steps, const char *name, bool color);

typedef struct {
  char *name;
  double seconds;
} StageTime;

// A zeroed stopwatch has seen no stage.
typedef struct {
  StageTime *stages;
  size_t count;
  double started;
} Stopwatch;

// Call this just before the function that is given the observer.
umber_observer stopwatch_start(Stopwatch *stopwatch);

// Returns a table of the stages, and frees them.
char *stopwatch_finish(Stopwatch *stopwatch);
