// Compiles a case in one way, runs it, and compares its buffers with the reference's.

#pragma once

#include "executor.h"
#include "variant.h"

typedef enum { PASSED, REJECTED, NOT_RUN, WRONG_VALUE } Verdict;

typedef struct {
  Verdict verdict;
  char message[2048];
} Trial;

Trial try_case(const Case *c, const Variant *variant, const Executor *executor);

bool is_valid_wgsl(const char *wgsl);
