// The library's limits, as they apply to what is written from reflection.

#pragma once

#include "umber/umber.h"

// In bytes.
typedef struct {
  uint64_t output_size, memory;
} OutputLimits;

typedef struct {
  char text[96]; // Empty if there is nothing to complain of.
} LimitComplaint;

OutputLimits output_limits(const umber_limit *changed, size_t count);

// Says which limit an output of this size and memory would pass.
LimitComplaint limit_complaint(OutputLimits limits, uint64_t size, uint64_t memory);
