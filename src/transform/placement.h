// Where remap-bindings puts each resource, and the layouts that decide it.

#ifndef UMBER_TRANSFORM_PLACEMENT_H
#define UMBER_TRANSFORM_PLACEMENT_H

#include "transform/resources.h"

typedef struct {
  DeclId decl;
  umber_binding_point point;
  Access access; // Of a storage buffer, a storage texture or a texel buffer.
  umber_descriptor_type type;
  uint32_t count; // The numbers that it takes.
} Placement;

typedef ARRAY(Placement) Placements;

// Warns of each move and mark in the description that no stage of the module could match.
void warn_of_absent_bindings(Rewrite *r);

// Declares each resource again, with the point and the access of its placement, and clones.
void change_accesses(Rewrite *r, const Placements *placements);

// Sets the points. `all` may also hold the resources of other stages.
void compact_bindings(Rewrite *r, Placements *all, bool is_single_set);

// Sets the points, and the shader's combined bindings and counts, or reports what SDL cannot bind.
void place_for_sdl3(Rewrite *r, Placements *placements);

// For a text target, after the last clone. Gives `host_block`, unless that is null, the next
// uniform slot, and turns the points into Metal's indices.
void finish_sdl3_layout(Rewrite *r, umber_slot *host_block);

#endif
