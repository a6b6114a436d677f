// What the chain of transforms works on and hands to reflection and the writers: a module, the
// entry points that are wanted from it, and the facts about resources that WGSL cannot spell.

#ifndef UMBER_TRANSFORM_SHADER_H
#define UMBER_TRANSFORM_SHADER_H

#include "resolver/usage.h"
#include "umber/reflection.h"

// Clones carry these along, with `decl` updated.
typedef struct {
  DeclId decl;
  umber_binding_role role;
  umber_binding_point original;         // Before remap-bindings.
  umber_binding_point external_texture; // Plane 0's `original`, for the three external roles.
  bool is_volatile, is_aliased, is_formatless;
  bool is_sampled_image; // A read-only storage texture that is bound as a sampled one.
  Word texel_format;     // Of an emulated texel buffer.
  bool has_slot;
  uint32_t slot; // A vertex buffer's slot, or a texel buffer's word of `lengths`.
} ResourceNote;

// One combined image sampler.
typedef struct {
  SamplerPair pair;
  umber_binding_point point;
} CombinedBinding;

typedef ARRAY(const Usage *) Entries;

typedef struct {
  // Unless the description is `as_written`, the entry points reach no override. The module may
  // still hold declarations that they don't reach.
  const Module *module;
  Entries entries; // In source order.

  ARRAY(ResourceNote) notes;
  Map note_indices; // From a declaration to its index + 1.

  // Under the SDL3 preset, a sampler has no binding but these, nor has a texture that it samples.
  const umber_sdl3_counts *sdl3;
  ARRAY(CombinedBinding) combined;

  // The user's module and the same entry points there, for reflecting overrides.
  const Module *source;
  DeclArray source_entries;
} Shader;

// For any resource. One that has no note gets the defaults, with its present binding as `original`.
ResourceNote shader_note(const Shader *shader, DeclId resource);

// The type of one descriptor: the variable's, or a binding array's element.
const Type *descriptor_of(const Module *module, DeclId resource);

// Of a resource that is not part of a combined image sampler.
umber_descriptor_type shader_descriptor_type(const Shader *shader, DeclId resource);

// Stores the note of `note.decl`. That needs no clone.
void shader_set_note(Context *context, Shader *shader, ResourceNote note);

#endif
