// Validates and disassembles SPIR-V with SPIRV-Tools.

#pragma once

#include "umber/umber.h"

// Returns the validator's complaint, or null for a valid module. The rules are those of the oldest
// Vulkan that takes the module's SPIR-V version, relaxed by what `device` offers. Free the result.
char *spirv_complaint(umber_spirv spirv, umber_vulkan_features device);

// Returns the module as assembly, or null if it cannot be read. Free the result.
char *spirv_disassemble(umber_spirv spirv, bool color);
