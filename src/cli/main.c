// The umber command.

#include "cli/batch.h"
#include "cli/files.h"
#include "cli/flags.h"
#include "cli/inspect.h"
#include "cli/system.h"

static ExitStatus print(Options *options, char *text) {
  umber_string bytes = umber_str(pool_adopt(&options->pool, text));
  return write_output(&options->reporter, "-", bytes, false) ? EXIT_ACCEPTED : EXIT_TROUBLE;
}

static ExitStatus run(Options *options) {
  if (options->help) return print(options, flags_help());
  if (options->version) return print(options, new_text("umber %s\n", umber_version().data));
  if (options->list_transforms) return print(options, describe_transforms());
  if (options->list_workarounds) return print(options, describe_workarounds());
  return run_batch(options);
}

int main(int argc, char **argv) {
  Options options = {0};
  argv = system_start(&options.pool, &argc, argv);
  ExitStatus status = options_read(&options, argc, argv);
  if (status == EXIT_ACCEPTED) status = run(&options);
  report_finish(&options.reporter);
  pool_free(&options.pool);
  return (int)status;
}
