// Picks the spellings. In the tree, identifiers hold their declarations, and names may clash. This
// follows the scopes as they are printed, and gives a new name to whichever declaration would
// capture a reference. A generated declaration gives way to the user's.

#include "writer/wgsl/printer.h"

static bool is_respelled(const Printer *p, DeclId decl) {
  return p->spellings[decl.index].name.index != ast_decl(p->ast, decl)->name.index;
}

// The new name is found nowhere else, so it can neither capture nor be captured.
static void respell(Printer *p, DeclId decl) {
  Names *names = p->names;
  NameId old = ast_decl(p->ast, decl)->name;
  uint32_t *suffix = map_at(p->arena, &p->next_suffix, old.index);
  umber_string text;
  do {
    Text candidate = {.arena = p->arena};
    text_add_string(&candidate, name_text(names, old));
    text_format(&candidate, "_%u", ++*suffix);
    text = text_string(&candidate);
  } while (names_find(names, text).index);
  p->spellings[decl.index].name = names_intern(names, text);
  p->has_respelled = true;
}

static DeclId visible_decl(Printer *p, NameId name) {
  DeclId top = {map_get(&p->visible, name.index)}, decl = top;
  while (decl.index && is_respelled(p, decl)) decl = p->spellings[decl.index].shadows;
  if (decl.index != top.index) map_set(p->arena, &p->visible, name.index, decl.index);
  return decl;
}

void bring_into_scope(Printer *p, DeclId id) {
  const Decl *decl = ast_decl(p->ast, id);
  if (!decl->name.index || is_respelled(p, id)) return;
  DeclId other = visible_decl(p, decl->name);
  if (other.index && p->spellings[other.index].position >= p->scope_start) {
    bool gives_way = ast_decl(p->ast, other)->is_generated && !decl->is_generated;
    respell(p, gives_way ? other : id);
    if (!gives_way) return;
  }
  p->spellings[id.index].shadows = other;
  p->spellings[id.index].position = p->in_scope.count;
  map_set(p->arena, &p->visible, decl->name.index, id.index);
  ARRAY_PUSH(p->arena, &p->in_scope, id);
}

void declare_globals(Printer *p) {
  FOR_EACH(const Global, global, &p->ast->globals) bring_into_scope(p, global_decl(global));
}

PrintScope enter_scope(Printer *p) {
  PrintScope outer = {p->scope_start};
  p->scope_start = p->in_scope.count;
  return outer;
}

void leave_scope(Printer *p, PrintScope outer) {
  while (p->in_scope.count > p->scope_start) {
    DeclId decl = ARRAY_POP(&p->in_scope);
    map_set(p->arena, &p->visible, ast_decl(p->ast, decl)->name.index,
            p->spellings[decl.index].shadows.index);
  }
  p->scope_start = outer.start;
}

umber_string spell_reference(Printer *p, const Expr *ident) {
  DeclId wanted = ident->ident.decl;
  while (!is_respelled(p, wanted)) {
    DeclId found = visible_decl(p, ident->ident.name);
    if (found.index == wanted.index || !found.index) break;
    bool gives_way =
        ast_decl(p->ast, wanted)->is_generated && !ast_decl(p->ast, found)->is_generated;
    respell(p, gives_way ? wanted : found);
  }
  return wanted.index ? spell_decl(p, wanted) : word_text(ident->ident.name.index);
}
