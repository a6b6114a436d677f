// The umber command.

#include <signal.h>

#include "cli/compile.h"
#include "cli/files.h"
#include "cli/inspect.h"

static ExitStatus print(Options *options, char *text) {
  umber_string bytes = umber_str(pool_adopt(&options->pool, text));
  return write_output(&options->reporter, "-", bytes, false) ? EXIT_ACCEPTED : EXIT_TROUBLE;
}

static ExitStatus run(Options *options) {
  if (options->help) return print(options, options_help());
  if (options->version) return print(options, new_text("umber %s\n", umber_version().data));
  if (options->list_transforms) return print(options, describe_transforms());
  if (options->list_workarounds) return print(options, describe_workarounds());
  return compile(options);
}

int main(int argc, char **argv) {
  // A closed pipe and a file past its size limit are I/O errors like any other.
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);

  Options options = {0};
  ExitStatus status = options_read(&options, argc, argv);
  if (status == EXIT_ACCEPTED) status = run(&options);
  report_finish(&options.reporter);
  pool_free(&options.pool);
  return (int)status;
}
