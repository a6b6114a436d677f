// Runs a shell command for a test, and collects what it prints.

#include "support/shell.h"

#include <criterion/criterion.h>
#include <ftw.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "cli/memory.h"
#include "support/files.h"

static char folder[] = "/tmp/umber test XXXXXX";
static bool has_folder;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
  (void)status, (void)kind, (void)walk;
  return remove(path);
}

static void remove_folder(void) { nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS); }

const char *test_folder(void) {
  if (has_folder) return folder;
  cr_assert_not_null(mkdtemp(folder));
  has_folder = true;
  atexit(remove_folder);
  return folder;
}

ShellResult test_shell(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *command = test_keep(new_text_v(format, arguments));
  va_end(arguments);
  int status = system(test_format("cd '%s' && export ROOT='%s' PATH=\"$(dirname '%s'):$PATH\" && { "
                                  "%s\n} >.out 2>.errors </dev/null",
                                  test_folder(), UMBER_SOURCE_DIR, UMBER_COMMAND, command));
  return (ShellResult){WIFEXITED(status) ? WEXITSTATUS(status) : -1,
                       test_read_file(test_format("%s/.out", folder)).data,
                       test_read_file(test_format("%s/.errors", folder)).data};
}
