// Spells a program as WGSL.

#pragma once

#include "language/program.h"

// Free the result.
char *print_program(const Program *program);
