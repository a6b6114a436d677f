// Rewrites the code that uses texel buffers, once their variables have been emulated.

#ifndef UMBER_TRANSFORM_TEXEL_CALLS_H
#define UMBER_TRANSFORM_TEXEL_CALLS_H

#include "transform/texel_helpers.h"

// `helpers` is parallel to `variables`.
void rewrite_texel_calls(Rewrite *r, const DeclArray *variables, const TexelHelpers *helpers);

#endif
