// Gives new code the values that only the host knows, and lists each one's place in the shader.
// A value is in a table of its own, or in the one block of host values. Either may be a uniform
// buffer, or a part of the immediate block.

#ifndef UMBER_TRANSFORM_HOST_VALUES_H
#define UMBER_TRANSFORM_HOST_VALUES_H

#include "transform/free_bindings.h"

// After the last clone: gives `value` the next words of the block, and lists it.
void append_to_host_block(Rewrite *r, HostValue value);

#endif
