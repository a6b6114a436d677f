// Chooses the part of a pipeline description that suits any shader: what to write, and how.

#pragma once

#include <stddef.h>

#include "dice.h"
#include "umber/umber.h"

// Sets the output, and the options of the writers. Returns whether these suit every valid shader
// that does not use subgroups. They need not, since some languages and devices lack some features.
bool choose_output(Dice *dice, umber_pipeline_desc *desc);

// The same, for a target whose whole input is text. The choices depend on a hash of it.
void choose_output_by_hash(const uint8_t *data, size_t size, umber_pipeline_desc *desc);
