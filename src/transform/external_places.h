// Where the second plane and the parameter block of each external texture are bound.

#ifndef UMBER_TRANSFORM_EXTERNAL_PLACES_H
#define UMBER_TRANSFORM_EXTERNAL_PLACES_H

#include "transform/rewrite.h"

typedef struct {
  ARRAY(umber_external_texture) places;
  Map indices; // From a texture's binding point.
} ExternalPlaces;

// Covers every external texture of the user's module.
ExternalPlaces place_external_textures(Rewrite *r);

umber_external_texture external_place(const ExternalPlaces *places, umber_binding_point texture);

// Says that the last error is about this member of the description's item for the texture, if any.
void blame_listed_place(Rewrite *r, umber_binding_point texture, const char *member);

// The points where the description puts something, in this stage or in another, as a set.
Map described_points(Rewrite *r);

#endif
