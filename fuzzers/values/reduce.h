// Makes a failing program small enough to read.

#pragma once

#include "trial.h"

// Removes statements, functions and declarations for as long as the verdict stays the same.
void reduce(Program *program, const Variant *variant, const Executor *executor, Verdict verdict);
