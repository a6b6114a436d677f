// What the targets demand of a result. A failed check aborts, which libFuzzer reports.

#pragma once

#include "umber/umber.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

void require(bool holds, const char *what, umber_string source, umber_diagnostics diagnostics);

// Null if it is rejected, unless it must be valid. The limits are low, so that each input is quick.
umber_module *open_module(umber_string source, bool must_be_valid);

// Makes the pipeline. SPIR-V must pass SPIRV-Tools, WGSL must be valid and print as itself, and no
// message may tell of an internal error, as those of the IR's verifier do.
// Returns whether it was accepted. With `must_be_valid`, only a limit may reject it.
bool check_pipeline(const umber_module *module, umber_string source, umber_pipeline_desc desc,
                    bool must_be_valid);
