// What the files that write calls to builtin functions share.

#ifndef UMBER_WRITER_SPIRV_BUILTINS_H
#define UMBER_WRITER_SPIRV_BUILTINS_H

#include "resolver/builtin/overloads.h"
#include "writer/spirv/writer.h"

// --- builtins.c ----------------------------------------------------------------------------------

// An integer argument, with its bits read as a u32 or a vector of them.
Id unsigned_operand(Writer *w, ExprId expr);

// --- collective.c and textures.c -----------------------------------------------------------------

Id emit_atomic_call(Writer *w, ExprId call);
Id emit_barrier_call(Writer *w, ExprId call);
Id emit_subgroup_call(Writer *w, ExprId call);
Id emit_texture_call(Writer *w, ExprId call);

// --- handles.c -----------------------------------------------------------------------------------

static inline bool is_arrayed(const Type *texture) {
  return texture->dim == DIM_2D_ARRAY || texture->dim == DIM_CUBE_ARRAY;
}

static inline bool is_multisampled(const Type *texture) {
  return texture->texture == TEXTURE_MULTISAMPLED || texture->texture == TEXTURE_DEPTH_MULTISAMPLED;
}

// How a texture or a sampler is bound, which its WGSL type alone does not say.
typedef struct HandleVariable {
  Id id;
  Id type;       // Of one descriptor.
  Id image_type; // Differs from `type` for a combined image sampler.
  bool is_storage, is_formatless;
} HandleVariable;

HandleVariable handle_variable(const Writer *w, Handle texture);

// SPIR-V lets only the block that loads these use them.
Id load_image(Writer *w, Handle texture);
Id load_sampled_image(Writer *w, Handle texture, Handle sampler);

#endif
