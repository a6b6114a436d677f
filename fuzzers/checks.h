// What the targets demand of a result. A failed check aborts, which libFuzzer reports.

#pragma once

#include "umber/umber.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// The input as a source of decisions. Once it runs out, every choice is 0.
typedef struct {
  const uint8_t *at, *end;
} Dice;

static inline uint32_t roll(Dice *dice, uint32_t sides) {
  return dice->at < dice->end ? *dice->at++ % sides : 0;
}

void require(bool holds, const char *what, umber_string source, umber_diagnostics diagnostics);

// Null if it is rejected, unless it must be valid. The limits are low, so that each input is quick.
umber_module *open_module(umber_string source, bool must_be_valid);

// Makes the pipeline. SPIR-V must pass SPIRV-Tools, and WGSL must be valid and print as itself.
// Returns whether it was accepted. With `must_be_valid`, only a limit may reject it.
bool check_pipeline(const umber_module *module, umber_string source, umber_pipeline_desc desc,
                    bool must_be_valid);
