// Makes a valid program from random choices.

#pragma once

#include "language/program.h"
#include "random.h"

typedef struct {
  bool without_f16;
} Dialect;

// Fills a zeroed program. Only the reference can tell whether it ends soon and rounds nothing, but
// nearly all do.
void generate_program(Program *program, Random *random, Dialect dialect);
