// The WGSL that loads from and samples an external texture's planes.

#ifndef UMBER_TRANSFORM_EXTERNAL_HELPERS_H
#define UMBER_TRANSFORM_EXTERNAL_HELPERS_H

#include "transform/rewrite.h"

// Names. Both functions take the two planes and the parameters first.
typedef struct {
  Code params_type;
  Code load;   // Then a vec2u.
  Code sample; // Then a sampler and a vec2f.
} ExternalHelpers;

ExternalHelpers add_external_helpers(Rewrite *r, DeclId near);

#endif
