// The declarations that stand in for one texel buffer, or for a binding array of them.

#ifndef UMBER_TRANSFORM_TEXEL_HELPERS_H
#define UMBER_TRANSFORM_TEXEL_HELPERS_H

#include "transform/host_values.h"

// The names of functions. For an array, the first three take an element's index before all else.
typedef struct {
  Code length;  // fn() -> u32
  Code load;    // fn(index: u32) -> vec4<T>
  Code store;   // fn(index: u32, value: vec4<T>)
  Code element; // Only for an array: fn(index: u32) -> u32, which clamps an element's index.
} TexelHelpers;

typedef struct {
  DeclId variable;
  bool is_written;
  const HostTable *lengths; // Null if the host gives no exact texel counts.
  uint32_t slot;            // Its word there, or that of an array's first element.
  TakenBindings *taken;
} TexelVariable;

// Redeclares the variable as the description's mode asks.
TexelHelpers add_texel_helpers(Rewrite *r, const TexelVariable *texels);

#endif
