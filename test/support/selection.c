// Decides which cases a run includes.

#include "support/selection.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/memory.h"
#include "support/files.h"

static const char *selection(void) {
  const char *text = getenv("UMBER_CASES");
  return text ? text : "";
}

struct criterion_test_params selected_files(const char *folder, const char *suffix) {
  const char *part = test_format("%.*s", (int)strcspn(selection(), ":"), selection());
  TestFiles files = test_list_files(folder, suffix);
  CasePath *paths = test_keep(new_array(files.count + 1, sizeof *paths));
  size_t count = 0;
  for (size_t i = 0; i < files.count; i++) {
    if (!strstr(files.paths[i], part)) continue;
    snprintf(paths[count++].path, sizeof paths->path, "%s", files.paths[i]);
  }
  return cr_make_param_array(CasePath, paths, count ? count : 1);
}

bool is_selected_case(const char *name) {
  const char *colon = strchr(selection(), ':');
  return !colon || strstr(name, colon + 1);
}
