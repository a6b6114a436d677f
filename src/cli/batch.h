// One run of the command: takes each input to its outputs, and writes the depfile.

#pragma once

#include "cli/options.h"

// The status is the worst of any input's.
ExitStatus run_batch(Options *options);
