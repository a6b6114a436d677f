// One run of the command: reads the input, calls the library and writes the output.

#pragma once

#include "cli/options.h"

ExitStatus compile(Options *options);
