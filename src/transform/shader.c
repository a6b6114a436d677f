#include "transform/shader.h"

ResourceNote shader_note(const Shader *shader, DeclId resource) {
  uint32_t found = map_get(&shader->note_indices, resource.index);
  if (found) return shader->notes.items[found - 1];
  return (ResourceNote){.decl = resource,
                        .original = decl_info(shader->module, resource)->attrs->point};
}

void shader_set_note(Context *context, Shader *shader, ResourceNote note) {
  uint32_t *found = map_at(&context->scratch, &shader->note_indices, note.decl.index);
  if (*found) {
    shader->notes.items[*found - 1] = note;
    return;
  }
  ARRAY_PUSH(&context->scratch, &shader->notes, note);
  *found = shader->notes.count;
}
