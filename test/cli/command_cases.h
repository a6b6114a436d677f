// Tables of shell commands, each run in a folder that holds the sample shaders and a bad.wgsl.

#pragma once

#include <criterion/criterion.h>

#include "cli/memory.h"
#include "support/files.h"
#include "support/shell.h"

// Standard output and standard error together must hold `wanted`.
typedef struct {
  const char *command;
  int status;
  const char *wanted;
} Case;

static inline void run_cases(const Case *cases, size_t count) {
  for (const Case *c = cases; c < cases + count; c++) {
    ShellResult result = test_shell(
        "cp \"$ROOT\"/samples/shaders/*.wgsl . && echo 'fn f() { x = 1; }' >bad.wgsl && %s",
        c->command);
    const char *said = test_format("%s%s", result.out, result.errors);
    cr_expect(result.status == c->status && strstr(said, c->wanted),
              "%s\nexits with %d, and says:\n%s", c->command, result.status, said);
  }
}
