// The WGSL that keeps texels in a storage buffer of words.

#ifndef UMBER_TRANSFORM_TEXEL_PACKING_H
#define UMBER_TRANSFORM_TEXEL_PACKING_H

#include "transform/rewrite.h"

// How to reach the texels of one resource. `load` and `store` are statements about the texel `i`,
// which is in range. `load` returns it, and `store` sets it to `value`.
typedef struct {
  Code type; // Of the resource.
  Code length, load, store;
} TexelAccess;

// `type` is the texel buffer's, and `buffer` the storage buffer that stands in for it.
TexelAccess access_packed_texels(Rewrite *r, Code buffer, const Type *type, bool is_written);

#endif
