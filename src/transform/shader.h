// What the chain of transforms works on and hands to reflection and the writers: a module, the
// entry points that are wanted from it, and the facts about resources that WGSL cannot spell.

#ifndef UMBER_TRANSFORM_SHADER_H
#define UMBER_TRANSFORM_SHADER_H

#include "resolver/usage.h"
#include "umber/reflection.h"

// What WGSL cannot say about a resource. Clones carry these along, with `decl` updated.
typedef struct {
  DeclId decl;
  umber_binding_role role;
  umber_binding_point original;         // Before remap-bindings.
  umber_binding_point external_texture; // Plane 0's `original`, for the three external roles.
  bool is_volatile, is_aliased, is_formatless;
  bool is_sampled_image;   // A read-only storage texture that is bound as a sampled one.
  bool has_unused_sampler; // A texture that is only loaded, but is bound together with a sampler.
  bool is_always_checked;  // Its accesses keep their bounds checks under `disable_robustness`.
  Word texel_format;       // Of an emulated texel buffer.
  bool has_slot;
  uint32_t slot;  // A vertex buffer's slot, or a texel buffer's word of `lengths`.
  uint32_t index; // Its number in MSL or GLSL, unless it is part of a combined image sampler.
  // Of the block of host values: the target's values may pass the end of its type. Otherwise 0.
  uint32_t min_binding_size;
} ResourceNote;

// A texture and a sampler that are bound as one.
typedef struct {
  SamplerPair pair;
  umber_binding_point point;
  uint32_t index; // Its texture unit in GLSL. In MSL, the number of its texture and sampler.
} CombinedBinding;

// A value that the host supplies, and where: in the immediate block, or else in a uniform buffer.
typedef struct {
  umber_host_value_kind kind;
  DeclId resource;  // The buffer or texture that it describes, if any.
  bool is_in_block; // In the one block of host values, rather than in a place of its own.
  bool is_immediate;
  umber_slot uniform;
  DeclId variable;       // The uniform's variable, if a transform has declared one.
  uint32_t offset, size; // In bytes.
} HostValue;

typedef ARRAY(const Usage *) Entries;

typedef struct {
  // Unless the description is `as_written`, the entry points reach no override. The module may
  // still hold declarations that they don't reach.
  const Module *module;
  Entries entries; // In source order.

  ARRAY(ResourceNote) notes;
  Map note_indices; // From a declaration to its index.

  const umber_sdl3_counts *sdl3; // Null without the preset.

  // If set, a sampler has no binding but those of `combined`, nor has a texture that it samples.
  bool pairs_samplers;
  ARRAY(CombinedBinding) combined;

  ARRAY(HostValue) host_values;
  umber_slot immediates; // Where a text target binds the immediate block.

  // In SPIR-V, one for each @color that an entry point reads.
  ARRAY(umber_color_input) color_inputs;

  // The user's module and the same entry points there, for reflecting overrides.
  const Module *source;
  DeclArray source_entries;
} Shader;

// The language that the output, or else the reflection, is for.
static inline umber_target target_of(const umber_pipeline_desc *desc) {
  switch (desc->output) {
  case UMBER_OUTPUT_SPIRV: return UMBER_TARGET_SPIRV;
  case UMBER_OUTPUT_MSL: return UMBER_TARGET_MSL;
  case UMBER_OUTPUT_HLSL: return UMBER_TARGET_HLSL;
  case UMBER_OUTPUT_GLSL: return UMBER_TARGET_GLSL;
  default: return desc->target;
  }
}

// For any resource. One that has no note gets the defaults, with its present binding as `original`.
ResourceNote shader_note(const Shader *shader, DeclId resource);

// The type of one descriptor: the variable's, or a binding array's element.
const Type *descriptor_of(const Module *module, DeclId resource);

// Of a resource that is not part of a combined image sampler.
umber_descriptor_type shader_descriptor_type(const Shader *shader, DeclId resource);

// `host_values` serves all the entry points. This tells whether one of them reads a value.
bool entry_reads_host_value(const Shader *shader, const Usage *usage, const HostValue *value);

// The member that an entry point returns as its frag_depth, or the entry point if it returns just
// that. Otherwise NO_DECL.
DeclId find_frag_depth(const Module *module, DeclId entry);

// Stores the note of `note.decl`. That needs no clone.
void shader_set_note(Context *context, Shader *shader, ResourceNote note);

#endif
