// Looks the limits up, and words the complaint.

#include "json/output_limits.h"

#include <inttypes.h>
#include <stdio.h>

OutputLimits output_limits(const umber_limit *changed, size_t count) {
  OutputLimits limits = {umber_limit_default(UMBER_LIMIT_OUTPUT_SIZE),
                         umber_limit_default(UMBER_LIMIT_MEMORY)};
  for (size_t i = 0; i < count; i++) {
    // A lower limit is for the compiled code alone: version 0.1.0 accepted any reflection beside
    // it.
    if (changed[i].kind == UMBER_LIMIT_OUTPUT_SIZE && changed[i].value > limits.output_size)
      limits.output_size = changed[i].value;
    if (changed[i].kind == UMBER_LIMIT_MEMORY) limits.memory = changed[i].value;
  }
  return limits;
}

LimitComplaint limit_complaint(OutputLimits limits, uint64_t size, uint64_t memory) {
  LimitComplaint complaint = {""};
  bool is_too_long = size > limits.output_size;
  if (!is_too_long && memory <= limits.memory) return complaint;
  snprintf(complaint.text, sizeof complaint.text,
           "the reflection passes the %s limit of %" PRIu64 " bytes",
           is_too_long ? "output size" : "memory",
           is_too_long ? limits.output_size : limits.memory);
  return complaint;
}
