// Decides which module-scope declarations a clone holds, and what each name means there.

#include "base/sort.h"
#include "syntax/features.h"
#include "transform/cloner.h"

// --- Items ---------------------------------------------------------------------------------------

// Where an item goes, around the user's declaration that it belongs to.
typedef enum { PLACE_BEFORE, PLACE_INSTEAD, PLACE_AFTER } Place;

static uint32_t add_item(Cloner *c, Item item, DeclId near, Place place) {
  uint32_t global = ast_decl(&c->module->ast, near)->global;
  item.position = (uint64_t)global << 34 | (uint64_t)place << 32 | c->items.count;
  ARRAY_PUSH(c->arena, &c->items, item);
  return c->items.count;
}

static Meaning want_item(Cloner *c, uint32_t index) {
  Item *item = &c->items.items[index - 1];
  if (!item->is_wanted) ARRAY_PUSH(c->arena, &c->wanted, index - 1);
  item->is_wanted = true;
  return (Meaning){.item = index};
}

static Meaning want_users(Cloner *c, DeclId decl) {
  uint32_t *item = map_at(c->arena, &c->user_items, decl.index);
  if (!*item)
    *item =
        add_item(c, (Item){.global = ast_decl(&c->module->ast, decl)->global}, decl, PLACE_INSTEAD);
  return want_item(c, *item);
}

static Meaning *hole_meaning(const Cloner *c, const Hole *hole) {
  return &c->hole_meanings[hole - c->edits->holes.items];
}

// Returns where the edit's next declaration goes: those after a replacement stay after it.
static Place add_new_global(Cloner *c, const Edit *edit, uint32_t global, Place place) {
  DeclId decl = global_decl(&c->code.globals.items[global]);
  const Hole *hole = clone_hole(c, edit, ast_decl(&c->code, decl)->name);
  Item item = {.from = edit, .global = global};
  if (hole && hole->node) {
    uint32_t index = add_item(c, item, (DeclId){hole->node}, PLACE_INSTEAD);
    map_set(c->arena, &c->user_items, hole->node, index);
    return hole->node == edit->node ? PLACE_AFTER : place;
  }
  Meaning *meaning = hole ? hole_meaning(c, hole) : &c->code_meanings[decl.index];
  meaning->item = add_item(c, item, (DeclId){edit->node}, place);
  return place;
}

static void add_new_items(Cloner *c) {
  const Edits *edits = c->edits;
  c->hole_meanings = NEW(c->arena, Meaning, edits->holes.count);
  c->code_meanings = NEW(c->arena, Meaning, c->code.decls.count);
  for (uint32_t i = 0; i < edits->all.count; i++) {
    const Edit *edit = edits->all.items[i];
    if (edit->kind != EDIT_GLOBALS) continue;
    Place place = PLACE_BEFORE;
    for (uint32_t global = edit->globals.first; global < edit->globals.end; global++)
      place = add_new_global(c, edit, global, place);
  }
  for (uint32_t i = 0; i < edits->copies.count; i++) {
    FunctionCopy copy = edits->copies.items[i];
    Item item = {.global = ast_decl(&c->module->ast, copy.function)->global, .copy = {i + 1}};
    c->hole_meanings[copy.name].item = add_item(c, item, copy.function, PLACE_AFTER);
  }
}

// --- Names ---------------------------------------------------------------------------------------

static Meaning users_meaning(Cloner *c, DeclId decl) {
  if (ast_decl(&c->module->ast, decl)->is_global) return want_users(c, decl);
  return (Meaning){.local = c->locals.items[decl.index - c->first_local]};
}

Meaning clone_meaning(Cloner *c, const Edit *from, NameId name, DeclId decl) {
  if (!from) return decl.index ? users_meaning(c, decl) : (Meaning){0};
  const Hole *hole = clone_hole(c, from, name);
  if (hole && hole->node) return users_meaning(c, (DeclId){hole->node});
  Meaning meaning = hole ? *hole_meaning(c, hole) : c->code_meanings[decl.index];
  return meaning.item ? want_item(c, meaning.item) : meaning;
}

NameId clone_name(const Cloner *c, const Edit *from, DeclId decl) {
  NameId name = ast_decl(clone_source(c, from), decl)->name;
  const Hole *hole = clone_hole(c, from, name);
  if (from && !hole) return name;
  NameId renamed = {map_get(&c->edits->new_names, hole ? hole->node : decl.index)};
  if (renamed.index) return renamed;
  return hole ? hole->name : name;
}

void clone_bind(Cloner *c, const Edit *from, DeclId decl, DeclId local) {
  const Hole *hole = clone_hole(c, from, ast_decl(clone_source(c, from), decl)->name);
  if (!from)
    c->locals.items[decl.index - c->first_local] = local;
  else if (!hole)
    c->code_meanings[decl.index].local = local;
  else if (hole->node)
    c->locals.items[hole->node - c->first_local] = local;
  else
    hole_meaning(c, hole)->local = local;
}

// --- The tree ------------------------------------------------------------------------------------

static void clone_item(Cloner *c, uint32_t index) {
  Item item = c->items.items[index];
  Ast *out = &c->out;
  const Global *source = &clone_source(c, item.from)->globals.items[item.global];
  c->copy = item.copy;
  c->first_local = source->decls.first;
  ARRAY_RESERVE(c->arena, &c->locals, range_count(source->decls));
  memset(c->locals.items, 0, range_count(source->decls) * sizeof(DeclId));
  if (item.copy.index)
    context_spend(c->context, range_count(source->exprs) + range_count(source->stmts),
                  ast_decl(&c->module->ast, global_decl(source))->span);

  Global global = {{out->decls.count, 0}, {out->exprs.count, 0}, {out->stmts.count, 0}};
  DeclId clone = clone_decl(c, item.from, global_decl(source));
  global.decls.end = out->decls.count;
  global.exprs.end = out->exprs.count;
  global.stmts.end = out->stmts.count;
  ARRAY_PUSH(c->arena, &out->globals, global);

  if (item.copy.index) {
    uint32_t name = c->edits->copies.items[item.copy.index - 1].name;
    out->decls.items[clone.index].name = c->edits->holes.items[name].name;
  }
  c->items.items[index].clone = clone;
}

static void sort_globals(Cloner *c) {
  uint32_t count = c->wanted.count;
  if (count == 0) return;
  SortItem *order = NEW(c->arena, SortItem, count);
  for (uint32_t i = 0; i < count; i++)
    order[i] = (SortItem){c->items.items[c->wanted.items[i]].position, i};
  sort_items(c->arena, order, count);

  const Global *unsorted = arena_copy(c->arena, c->out.globals.items, count * sizeof(Global));
  for (uint32_t i = 0; i < count; i++) {
    Global global = unsorted[order[i].value];
    c->out.globals.items[i] = global;
    FOR_IDS(DeclId, decl, global.decls) c->out.decls.items[decl.index].global = i;
  }
}

static void bind_references(Cloner *c) {
  FOR_EACH(const ExprId, id, &c->references) {
    Expr *ident = &c->out.exprs.items[id->index];
    ident->ident.decl = c->items.items[ident->ident.decl.index - 1].clone;
    ident->ident.name = ast_decl(&c->out, ident->ident.decl)->name;
  }
}

static void clone_directives(Cloner *c, umber_features dropped) {
  FOR_EACH(const Directive, original, &c->module->ast.directives) {
    if (original->feature & dropped) continue;
    Directive directive = *original;
    directive.diagnostic = clone_attrs(c, NULL, directive.diagnostic);
    ARRAY_PUSH(c->arena, &c->out.directives, directive);
  }
}

// Sizes the tree by what is reached, not by the module.
static uint32_t expected_exprs(Rewrite *r, const Ast *code) {
  uint32_t count = code->exprs.count;
  DeclArray reached = reached_globals(r);
  FOR_EACH(const DeclId, decl, &reached) count += range_count(ast_global(r->ast, *decl)->exprs);
  return count;
}

static void clone_tree(Cloner *c, Rewrite *r) {
  ast_init(&c->out, c->arena, expected_exprs(r, &c->code));
  clone_directives(c, r->dropped_features);
  add_new_items(c);
  for (uint32_t i = 0; i < r->shader->entries.count; i++)
    want_users(c, r->shader->entries.items[i]->entry);
  if (r->shader->entries.count == 0)
    FOR_EACH(const Global, global, &r->ast->globals) want_users(c, global_decl(global));
  for (uint32_t i = 0; i < c->wanted.count; i++) clone_item(c, c->wanted.items[i]);
  sort_globals(c);
  bind_references(c);
}

// --- The shader ----------------------------------------------------------------------------------

// NO_DECL if the clone dropped it.
static DeclId item_clone(const Cloner *c, uint32_t item) {
  return item ? c->items.items[item - 1].clone : NO_DECL;
}

static DeclId users_clone(const Cloner *c, DeclId decl) {
  return item_clone(c, map_get(&c->user_items, decl.index));
}

static void carry_note(const Cloner *c, Shader *shader, DeclId clone, ResourceNote note) {
  note.decl = clone;
  if (clone.index) shader_set_note(c->context, shader, note);
}

static void carry_shader(const Cloner *c, Shader *shader, const Module *clone) {
  Shader old = *shader;
  shader->module = clone;
  for (uint32_t i = 0; i < shader->entries.count; i++) {
    DeclId entry = users_clone(c, shader->entries.items[i]->entry);
    shader->entries.items[i] = find_usage(c->context, clone, entry);
  }
  FOR_EACH(CombinedBinding, combined, &shader->combined) {
    combined->pair.texture = users_clone(c, combined->pair.texture);
    combined->pair.sampler = users_clone(c, combined->pair.sampler);
  }

  memset(&shader->notes, 0, sizeof shader->notes);
  shader->note_indices = (Map){0};
  FOR_EACH(const ResourceNote, note, &old.notes)
    carry_note(c, shader, users_clone(c, note->decl), *note);
  FOR_EACH(const NewNote, added, &c->edits->notes) {
    DeclId users = {c->edits->holes.items[added->name].node};
    uint32_t item = c->hole_meanings[added->name].item;
    carry_note(c, shader, users.index ? users_clone(c, users) : item_clone(c, item), added->note);
  }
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

bool clone_shader(Rewrite *r) { return clone_and_resolve(r, r->desc->keep_steps); }

bool rewrite_flush(Rewrite *r) {
  if (context_has_errors(r->context)) return false;
  return !edits_need_clone(r) || clone_shader(r);
}

bool rewrite_check(Rewrite *r) {
  return !context_has_errors(r->context) && clone_and_resolve(r, true);
}

bool rewrite_settle(Rewrite *r) {
  if (context_has_errors(r->context)) return false;
  return !r->edits->affects_others || clone_shader(r);
}

DeclArray reached_globals(Rewrite *r) {
  const Shader *shader = r->shader;
  if (shader->entries.count == 0) return r->module->order;
  if (shader->entries.count == 1) return shader->entries.items[0]->reached;

  DeclArray all = {0};
  Map seen = {0};
  for (uint32_t i = 0; i < shader->entries.count; i++) {
    FOR_EACH(const DeclId, decl, &shader->entries.items[i]->reached) {
      uint32_t *count = map_at(r->arena, &seen, decl->index);
      if ((*count)++ == 0) ARRAY_PUSH(r->arena, &all, *decl);
    }
  }
  return all;
}
