// Answers questions about a Shader, for transforms, reflection and lowering alike.

#include "transform/shader.h"

ResourceNote shader_note(const Shader *shader, DeclId resource) {
  MaybeIndex found = map_get_index(&shader->note_indices, resource.index);
  if (has_index(found)) return shader->notes.items[index_of(found)];
  return (ResourceNote){.decl = resource,
                        .original = decl_info(shader->module, resource)->attrs->point};
}

void shader_set_note(Context *context, Shader *shader, ResourceNote note) {
  MaybeIndex found = map_get_index(&shader->note_indices, note.decl.index);
  if (has_index(found)) {
    shader->notes.items[index_of(found)] = note;
    return;
  }
  map_set_index(&context->scratch, &shader->note_indices, note.decl.index, shader->notes.count);
  ARRAY_PUSH(&context->scratch, &shader->notes, note);
}

const Type *descriptor_of(const Module *module, DeclId resource) {
  const Type *type = decl_type(module, resource);
  return type->kind == TYPE_BINDING_ARRAY ? module_type(module, type->element) : type;
}

umber_descriptor_type shader_descriptor_type(const Shader *shader, DeclId resource) {
  const Type *type = descriptor_of(shader->module, resource);
  AddressSpace space = decl_info(shader->module, resource)->space;
  if (space == SPACE_STORAGE) return UMBER_DESCRIPTOR_STORAGE_BUFFER;
  if (space == SPACE_UNIFORM)
    return shader->sdl3 ? UMBER_DESCRIPTOR_UNIFORM_BUFFER_DYNAMIC : UMBER_DESCRIPTOR_UNIFORM_BUFFER;
  if (type->kind == TYPE_SAMPLER) return UMBER_DESCRIPTOR_SAMPLER;
  if (type->texture == TEXTURE_EXTERNAL) return UMBER_DESCRIPTOR_NONE;
  if (type->texture == TEXTURE_TEXEL_BUFFER)
    return type->access == ACCESS_READ ? UMBER_DESCRIPTOR_UNIFORM_TEXEL_BUFFER
                                       : UMBER_DESCRIPTOR_STORAGE_TEXEL_BUFFER;
  ResourceNote note = shader_note(shader, resource);
  if (note.has_unused_sampler) return UMBER_DESCRIPTOR_COMBINED_IMAGE_SAMPLER;
  bool is_storage = type->texture == TEXTURE_STORAGE && !note.is_sampled_image;
  return is_storage ? UMBER_DESCRIPTOR_STORAGE_IMAGE : UMBER_DESCRIPTOR_SAMPLED_IMAGE;
}

DeclId find_frag_depth(const Module *module, DeclId entry) {
  if (global_info(module, entry)->function->return_attrs->builtin == WORD_frag_depth) return entry;
  const Type *type = decl_type(module, entry);
  for (uint32_t i = 0; type->kind == TYPE_STRUCT && i < type->count; i++)
    if (decl_info(module, type->members[i].decl)->attrs->builtin == WORD_frag_depth)
      return type->members[i].decl;
  return NO_DECL;
}

bool entry_reads_host_value(const Shader *shader, const Usage *usage, const HostValue *value) {
  if (value->variable.index && !usage_of(usage, value->variable)) return false;
  if (value->kind == UMBER_HOST_DEPTH_RANGE)
    return find_frag_depth(shader->module, usage->entry).index;
  return !value->resource.index || usage_of(usage, value->resource);
}
