// Takes one input to the bytes of each of its outputs.

#pragma once

#include "cli/job.h"

// The job's fields before `pool` are set, but for the outputs' bytes.
ExitStatus compile(Job *job);
