// The words of the command line, and the help that lists them.

#pragma once

#include "cli/options.h"

// Stores each flag and input in the options. Reports the first fault.
bool read_arguments(Options *options, int argc, char **argv);

// Free the result.
char *flags_help(void);
