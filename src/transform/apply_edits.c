// Applies the recorded edits: clones the module, resolves the clone, and moves what the Shader
// knows about the old declarations to the new ones.

#include "syntax/features.h"
#include "transform/cloner.h"

// NO_DECL if the clone dropped it, or `original` is none.
static DeclId clone_of(const Cloner *c, DeclId original) {
  return cloned_global(c, name_code(original));
}

static void carry_note(const Cloner *c, Shader *shader, DeclId clone, ResourceNote note) {
  note.decl = clone;
  if (clone.index) shader_set_note(c->context, shader, note);
}

static void carry_notes(const Cloner *c, Shader *shader) {
  Shader old = *shader;
  memset(&shader->notes, 0, sizeof shader->notes);
  shader->note_indices = (Map){0};
  FOR_EACH(const ResourceNote, note, &old.notes)
    carry_note(c, shader, clone_of(c, note->decl), *note);
  FOR_EACH(const NewNote, added, &c->edits->notes)
    carry_note(c, shader, cloned_global(c, added->resource), added->note);
}

static void carry_host_values(const Cloner *c, Shader *shader) {
  FOR_EACH(HostValue, value, &shader->host_values) {
    value->variable = clone_of(c, value->variable);
    value->resource = clone_of(c, value->resource);
  }
  FOR_EACH(const NewHostValue, added, &c->edits->host_values) {
    HostValue value = added->value;
    DeclId variable = cloned_global(c, added->variable);
    value.variable = value.is_immediate ? NO_DECL : variable;
    value.resource = cloned_global(c, added->resource);
    bool is_read = variable.index && (value.resource.index || !has_code(added->resource));
    if (is_read) ARRAY_PUSH(c->arena, &shader->host_values, value);
  }
}

static void carry_shader(const Cloner *c, Shader *shader, const Module *clone) {
  shader->module = clone;
  for (uint32_t i = 0; i < shader->entries.count; i++) {
    DeclId entry = clone_of(c, shader->entries.items[i]->entry);
    shader->entries.items[i] = find_usage(c->context, clone, entry);
  }
  FOR_EACH(CombinedBinding, combined, &shader->combined) {
    combined->pair.texture = clone_of(c, combined->pair.texture);
    combined->pair.sampler = clone_of(c, combined->pair.sampler);
  }
  carry_notes(c, shader);
  carry_host_values(c, shader);
}

static bool clone_and_resolve(Rewrite *r, bool is_thorough) {
  Cloner c = {.context = r->context, .arena = r->arena, .module = r->module, .edits = r->edits};
  if (!edits_parse(r, &c.code)) return false;
  clone_tree(&c, r);

  // The user's code has been held to the host's features, and the host asked for the rest.
  ResolveOptions options = {.offered = ALL_FEATURES, .is_clone = true, .is_thorough = is_thorough};
  const Module *clone = resolve_module(r->context, &c.out, options);
  if (!clone) return false;

  carry_shader(&c, r->shader, clone);
  r->module = clone;
  r->ast = &clone->ast;
  r->dropped_features = 0;
  r->edits = edits_create(r->arena);
  return true;
}

bool apply_earlier_edits(Rewrite *r) {
  if (context_has_errors(r->context)) return false;
  return !r->edits->affects_others || clone_and_resolve(r, r->desc->keep_steps);
}

bool apply_all_edits(Rewrite *r) {
  if (context_has_errors(r->context)) return false;
  return !edits_need_clone(r) || clone_and_resolve(r, r->desc->keep_steps);
}

bool apply_edits_and_analyze(Rewrite *r) {
  return !context_has_errors(r->context) && clone_and_resolve(r, true);
}
