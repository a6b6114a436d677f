// rename: gives every declaration the shortest name that is free, but for those that the host uses.

#include "transform/transforms.h"

typedef struct {
  Rewrite *r;
  Map kept;            // The names that the host uses.
  ARRAY(NameId) names; // The free ones that have been found, shortest first.
  uint32_t next_spelling;
} Renamer;

// a to Z, then aa, ba and so on.
static umber_string spell(Arena *arena, uint32_t number) {
  static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  Text text = {.arena = arena};
  for (number++; number > 0; number = (number - 1) / (sizeof letters - 1))
    text_add_char(&text, letters[(number - 1) % (sizeof letters - 1)]);
  return text_string(&text);
}

static NameId nth_name(Renamer *renamer, uint32_t n) {
  Rewrite *r = renamer->r;
  while (renamer->names.count <= n) {
    NameId name = names_intern(r->context->names, spell(r->arena, renamer->next_spelling++));
    bool is_predeclared = name.index < WORD_COUNT;
    if (!is_predeclared && !map_get(&renamer->kept, name.index))
      ARRAY_PUSH(r->arena, &renamer->names, name);
  }
  return renamer->names.items[n];
}

// Returns how many names it took, from `first` on.
static uint32_t rename_range(Renamer *renamer, Range decls, uint32_t first) {
  uint32_t count = 0;
  FOR_IDS(DeclId, decl, decls)
    if (ast_decl(renamer->r->ast, decl)->name.index &&
        !decl_is_named_by_host(renamer->r->module, decl))
      rename_decl(renamer->r, decl, nth_name(renamer, first + count++));
  return count;
}

void rename_identifiers(Rewrite *r) {
  if (!(r->desc->rename_all || r->desc->minify) || !apply_all_edits(r)) return;
  Renamer renamer = {.r = r};
  FOR_EACH(const DeclId, decl, &r->module->order)
    if (decl_is_named_by_host(r->module, *decl))
      map_set(r->arena, &renamer.kept, ast_decl(r->ast, *decl)->name.index, true);

  uint32_t global_count = 0;
  FOR_EACH(const Global, global, &r->ast->globals) {
    Range itself = {global->decls.first, global->decls.first + 1};
    global_count += rename_range(&renamer, itself, global_count);
  }
  // Each function's names follow the module's, and a struct's members are in a scope apart.
  FOR_EACH(const Global, global, &r->ast->globals) {
    Range inside = {global->decls.first + 1, global->decls.end};
    bool is_struct = ast_decl(r->ast, global_decl(global))->kind == DECL_STRUCT;
    rename_range(&renamer, inside, is_struct ? 0 : global_count);
  }
}
