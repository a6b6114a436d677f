// What the files that build a reflection share. Names, types and overrides are made once, however
// many entry points refer to them.

#ifndef UMBER_REFLECT_REFLECTOR_H
#define UMBER_REFLECT_REFLECTOR_H

#include "reflect/reflect.h"
#include "reflect/summary.h"

typedef struct {
  Context *context;
  Arena *kept;
  const Shader *shader;
  const Module *module;
  const umber_pipeline_desc *desc;
  umber_target target;

  // What has been made so far. Each map leads to an index of the array before it.
  ARRAY(umber_string) names;
  Map name_indices;
  ARRAY(const umber_type *) types;
  Map type_indices;
  ARRAY(const umber_override *) overrides;
  Map override_indices;

  // These lead to indices of the shader's arrays: from a sampler_pair_key, and from a color.
  Map combined_indices, color_input_indices;

  Locator *locator;        // Null unless the module is WESL.
  const char **file_names; // For each source file: its name in the kept arena, once it is needed.

  Summaries summaries;
  Map layout_verdicts; // From a type, to whether a plain uniform buffer can hold it.
} Reflector;

static inline uint64_t sampler_pair_key(SamplerPair pair) {
  return key_pair(pair.texture.index, pair.sampler.index);
}

// A vertex buffer is read as whole words.
static inline uint32_t size_multiple_of(umber_binding_role role) {
  return role == UMBER_ROLE_VERTEX_BUFFER ? 4 : 0;
}

// --- consts.c ------------------------------------------------------------------------------------

void reflect_consts(Reflector *r, umber_reflection *reflection);

// --- types.c -------------------------------------------------------------------------------------

umber_string reflect_name(Reflector *r, const Module *module, DeclId decl);
const umber_place *reflect_place(Reflector *r, const Module *module, DeclId id);
umber_scalar reflect_scalar(ScalarKind kind);
const umber_type *reflect_type(Reflector *r, TypeId id);

// Bit i is set if the type has data in word i.
uint64_t words_with_data(Reflector *r, const umber_type *type);

// --- These fill parts of an entry point, in this order -------------------------------------------

// stage_values.c: the inputs and outputs, and what `uses` says about them.
void reflect_stage_values(Reflector *r, const Usage *usage, umber_entry_point *entry);

// bindings.c: the bindings and the sampler pairs.
void reflect_bindings(Reflector *r, const Usage *usage, umber_entry_point *entry);

// vulkan_features.c: at least what the entry point's SPIR-V would need, found without writing it.
umber_vulkan_features find_vulkan_features(Reflector *r, const Usage *usage,
                                           const umber_entry_point *entry);

#endif
