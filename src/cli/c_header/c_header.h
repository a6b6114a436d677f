// `--format c-header`: all that a C or C++ host needs to create and bind a shader's stages.

#pragma once

#include "cli/job.h"

// Sets the output's bytes, or reports why not.
bool make_c_header(Job *job, Output *output);
