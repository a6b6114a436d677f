// The transforms, one to a file, in the order in which chain.c runs them. Each looks at `r->desc`
// and the shader, and returns at once if it has nothing to do. It fails by reporting an error.

#ifndef UMBER_TRANSFORM_TRANSFORMS_H
#define UMBER_TRANSFORM_TRANSFORMS_H

#include "transform/rewrite.h"

void single_entry_point(Rewrite *r);
void substitute_overrides(Rewrite *r);
void pull_vertices(Rewrite *r);
void expand_external_textures(Rewrite *r);
void emulate_texel_buffers(Rewrite *r);
void clamp_frag_depth(Rewrite *r);
void remap_bindings(Rewrite *r);
void rename_identifiers(Rewrite *r);

// Runs the transforms before remap-bindings on another entry point that shares the pipeline.
bool run_chain_for_partner(const Rewrite *own, umber_string entry_point, Shader *shader);

#endif
