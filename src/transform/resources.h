// Questions that transforms ask about a shader's resources and inputs, and their names in messages.

#ifndef UMBER_TRANSFORM_RESOURCES_H
#define UMBER_TRANSFORM_RESOURCES_H

#include "transform/rewrite.h"

// Sorts by group, then by binding.
static inline uint64_t point_key(umber_binding_point point) {
  return key_pair(point.group, point.binding);
}

static inline umber_binding_point binding_of(const Module *module, DeclId resource) {
  return decl_info(module, resource)->attrs->point;
}

// 1, or a binding array's count. That is 0 if it has none, or an override gives it.
uint32_t descriptor_count(const Module *module, DeclId resource);

// Of a storage buffer, a storage texture or a texel buffer. Otherwise ACCESS_NONE.
Access declared_access(const Module *module, DeclId resource);

static inline bool is_multisampled_texture(const Type *type) {
  return type_is_texture(type, TEXTURE_MULTISAMPLED) ||
         type_is_texture(type, TEXTURE_DEPTH_MULTISAMPLED);
}

// The resources that the entry points reach.
DeclArray reached_resources(Rewrite *r);
DeclArray resources_by_binding(Rewrite *r);
DeclArray reached_textures(Rewrite *r, TextureKind kind); // Binding arrays of them too.
Entries entries_with_textures(Rewrite *r, TextureKind kind);

// The pairs of the only entry point, by the order of their textures and then of their samplers in
// `order`, which lists its resources. The default is resources_by_binding.
typedef ARRAY(SamplerPair) SamplerPairs;
SamplerPairs pairs_by_binding(Rewrite *r, const DeclArray *order);

// The immediate variable that an entry point uses, or NO_DECL.
DeclId find_immediate(const Rewrite *r, const Usage *usage);

// The inputs that an entry point's parameter holds: its members, or else itself.
uint32_t input_count(const Module *module, DeclId parameter);
DeclId input_at(const Module *module, DeclId parameter, uint32_t index);

// For messages: "'name'" and "@group(0) @binding(1)".
const char *quoted_name(Rewrite *r, DeclId decl);
const char *show_binding(Rewrite *r, umber_binding_point point);

#endif
