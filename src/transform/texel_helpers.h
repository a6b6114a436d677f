// The declarations that stand in for one texel buffer.

#ifndef UMBER_TRANSFORM_TEXEL_HELPERS_H
#define UMBER_TRANSFORM_TEXEL_HELPERS_H

#include "transform/rewrite.h"

// The names of `fn() -> u32`, `fn(u32) -> vec4<T>` and `fn(u32, vec4<T>)`.
typedef struct {
  const char *length, *load, *store;
} TexelHelpers;

// Redeclares the variable as the description's mode asks. `exact_length` is code, or null.
TexelHelpers add_texel_helpers(Rewrite *r, DeclId variable, bool is_written,
                               const char *exact_length);

#endif
