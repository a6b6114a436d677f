// Which cases run. The variable UMBER_CASES narrows them: it is `PATH` or `PATH:NAME`, and a part
// of either is enough.

#pragma once

#include <criterion/parameterized.h>
#include <stdbool.h>

// Criterion copies a parameter to the test's process, so it holds no pointer.
typedef struct {
  char path[256];
} CasePath;

// A CasePath for each file. With no file there is one empty path, for the test to fail on.
struct criterion_test_params selected_files(const char *folder, const char *suffix);

bool is_selected_case(const char *name);
