// Makes undefined behaviour in SPIR-V change its result.
//
// lavapipe forgives much that other drivers do not. It keeps an index within its variable, masks a
// shift count, and reads an unset variable as zero. So a missing guard would give the right value.

#pragma once

#include "umber/umber.h"

// Returns a copy of a valid module. It computes the same unless the module does one of those
// things. Free its words.
umber_spirv expose_undefined_behaviour(umber_spirv spirv);
