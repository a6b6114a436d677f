// Runs commands for tests.

#pragma once

typedef struct {
  int status;
  const char *out, *errors;
} ShellResult;

// An empty folder with a space in its name, which goes when the test ends.
const char *test_folder(void);

// Runs in that folder, with the built `umber` on the path and $ROOT as the project's root.
ShellResult test_shell(const char *format, ...) __attribute__((format(printf, 1, 2)));
