// Decides which module-scope declarations a clone holds, and what each name refers to there.

#include "base/sort.h"
#include "transform/cloner.h"

// --- Candidates ----------------------------------------------------------------------------------

// Where a declaration is printed, around the original one that it belongs to. The values sort.
typedef enum { PLACE_BEFORE = 0, PLACE_INSTEAD = 1, PLACE_AFTER = 2 } Place;

static MaybeIndex add_candidate(Cloner *c, Candidate candidate, DeclId near, Place place) {
  uint32_t index = c->candidates.count;
  uint32_t global = ast_decl(&c->module->ast, near)->global;
  candidate.position = key_pair(global << 2 | place, index);
  ARRAY_PUSH(c->arena, &c->candidates, candidate);
  return some_index(index);
}

static Referent queue_candidate(Cloner *c, MaybeIndex index) {
  Candidate *candidate = &c->candidates.items[index_of(index)];
  if (!candidate->is_queued) ARRAY_PUSH(c->arena, &c->queue, index_of(index));
  candidate->is_queued = true;
  return (Referent){.global = index};
}

static Referent queue_original(Cloner *c, DeclId decl) {
  MaybeIndex index = map_get_index(&c->original_candidates, decl.index);
  if (!has_index(index)) {
    Candidate original = {.global = ast_decl(&c->module->ast, decl)->global};
    index = add_candidate(c, original, decl, PLACE_INSTEAD);
    map_set_index(c->arena, &c->original_candidates, decl.index, index_of(index));
  }
  return queue_candidate(c, index);
}

// `name` is NO_CODE if the code spells it out. Returns where the edit's next declaration goes:
// those after a replacement stay after it.
static Place add_new_global(Cloner *c, Candidate candidate, Code name, Place place) {
  DeclId near = {candidate.from->node};
  if (name.kind == CODE_NAME) {
    MaybeIndex index = add_candidate(c, candidate, (DeclId){name.value}, PLACE_INSTEAD);
    map_set_index(c->arena, &c->original_candidates, name.value, index_of(index));
    return name.value == near.index ? PLACE_AFTER : place;
  }
  Referent *referent =
      has_code(name)
          ? &c->stand_in_referents[name.value]
          : &c->code_referents[global_decl(&c->code.globals.items[candidate.global]).index];
  referent->global = add_candidate(c, candidate, near, place);
  return place;
}

static void add_new_globals(Cloner *c, const Edit *edit) {
  bool is_replaced = has_index(map_get_index(&c->original_candidates, edit->node));
  Place place = is_replaced ? PLACE_AFTER : PLACE_BEFORE;
  for (uint32_t global = edit->globals.first; global < edit->globals.end; global++) {
    const Decl *decl = ast_decl(&c->code, global_decl(&c->code.globals.items[global]));
    const StandIn *stand_in = clone_stand_in(c, edit, decl->name);
    Code name = stand_in ? stand_in_code(c, stand_in) : NO_CODE;
    place = add_new_global(c, (Candidate){.from = edit, .global = global}, name, place);
  }
  if (!has_code(edit->built)) return;
  CodeSpan decls = built_items(&edit->built);
  FOR_EACH(const Code, decl, &decls) {
    Candidate candidate = {.from = edit, .built = decl->piece};
    place = add_new_global(c, candidate, decl->piece->parts[PART_NAME], place);
  }
}

static void add_new_candidates(Cloner *c) {
  const Edits *edits = c->edits;
  c->stand_in_referents = NEW(c->arena, Referent, edits->stand_ins.count);
  c->code_referents = NEW(c->arena, Referent, c->code.decls.count);
  for (uint32_t i = 0; i < edits->all.count; i++)
    if (edits->all.items[i]->kind == EDIT_GLOBALS) add_new_globals(c, edits->all.items[i]);
  for (CopyId id = {1}; id.index <= edits->copies.count; id.index++) {
    const FunctionCopy *copy = function_copy(edits, id);
    Candidate candidate = {.global = ast_decl(&c->module->ast, copy->function)->global, .copy = id};
    c->stand_in_referents[copy->name].global =
        add_candidate(c, candidate, copy->function, PLACE_AFTER);
  }
}

DeclId cloned_global(const Cloner *c, Code name) {
  MaybeIndex index = NO_INDEX;
  if (name.kind == CODE_NAME) index = map_get_index(&c->original_candidates, name.value);
  if (name.kind == CODE_NEW_NAME) index = c->stand_in_referents[name.value].global;
  return has_index(index) ? c->candidates.items[index_of(index)].clone : NO_DECL;
}

// --- Names ---------------------------------------------------------------------------------------

static inline DeclId *cloned_local(Cloner *c, DeclId original) {
  return &c->locals.items[original.index - c->first_local];
}

static inline Referent referent_of_original(Cloner *c, DeclId decl) {
  if (ast_decl(&c->module->ast, decl)->is_global) return queue_original(c, decl);
  return (Referent){.local = *cloned_local(c, decl)};
}

static Referent queue_referent(Cloner *c, Referent referent) {
  return has_index(referent.global) ? queue_candidate(c, referent.global) : referent;
}

Referent clone_code_referent(Cloner *c, Code name) {
  if (name.kind == CODE_NAME) return referent_of_original(c, (DeclId){name.value});
  return queue_referent(c, c->stand_in_referents[name.value]);
}

Referent clone_referent(Cloner *c, const Edit *from, NameId name, DeclId decl) {
  if (!from) return decl.index ? referent_of_original(c, decl) : (Referent){0};
  const StandIn *stand_in = clone_stand_in(c, from, name);
  if (stand_in) return clone_code_referent(c, stand_in_code(c, stand_in));
  return queue_referent(c, c->code_referents[decl.index]);
}

NameId clone_code_name(const Cloner *c, Code name) {
  if (name.kind == CODE_NEW_NAME) return c->edits->stand_ins.items[name.value].name;
  NameId renamed = {c->edits->new_names.count ? map_get(&c->edits->new_names, name.value) : 0};
  return renamed.index ? renamed : ast_decl(&c->module->ast, (DeclId){name.value})->name;
}

NameId clone_name(const Cloner *c, const Edit *from, DeclId decl) {
  if (!from) return clone_code_name(c, name_code(decl));
  NameId name = ast_decl(&c->code, decl)->name;
  const StandIn *stand_in = clone_stand_in(c, from, name);
  return stand_in ? clone_code_name(c, stand_in_code(c, stand_in)) : name;
}

void clone_bind_code(Cloner *c, Code name, DeclId local) {
  if (name.kind == CODE_NAME)
    *cloned_local(c, (DeclId){name.value}) = local;
  else
    c->stand_in_referents[name.value].local = local;
}

void clone_bind(Cloner *c, const Edit *from, DeclId decl, DeclId local) {
  const StandIn *stand_in = clone_stand_in(c, from, ast_decl(clone_source(c, from), decl)->name);
  if (!from)
    *cloned_local(c, decl) = local;
  else if (stand_in)
    clone_bind_code(c, stand_in_code(c, stand_in), local);
  else
    c->code_referents[decl.index].local = local;
}

// --- The tree ------------------------------------------------------------------------------------

static DeclId clone_global(Cloner *c, const Candidate *candidate) {
  c->copy = candidate->copy;
  if (candidate->built) return clone_built_decl(c, candidate->from->span, candidate->built, true);
  const Global *source = &clone_source(c, candidate->from)->globals.items[candidate->global];
  c->first_local = source->decls.first;
  ARRAY_RESERVE(c->arena, &c->locals, range_count(source->decls));
  memset(c->locals.items, 0, range_count(source->decls) * sizeof(DeclId));
  return clone_decl(c, candidate->from, global_decl(source));
}

static void clone_candidate(Cloner *c, uint32_t index) {
  Candidate candidate = c->candidates.items[index];
  Ast *out = &c->out;
  Global global = {{out->decls.count, 0}, {out->exprs.count, 0}, {out->stmts.count, 0}};
  DeclId clone = clone_global(c, &candidate);
  global.decls.end = out->decls.count;
  global.exprs.end = out->exprs.count;
  global.stmts.end = out->stmts.count;
  ARRAY_PUSH(c->arena, &out->globals, global);

  if (candidate.copy.index) {
    uint32_t name = function_copy(c->edits, candidate.copy)->name;
    out->decls.items[clone.index].name = c->edits->stand_ins.items[name].name;
  }
  c->candidates.items[index].clone = clone;
}

// They were copied in the order in which they were named.
static void sort_globals(Cloner *c) {
  uint32_t count = c->queue.count;
  if (count == 0) return;
  SortItem *order = NEW(c->arena, SortItem, count);
  for (uint32_t i = 0; i < count; i++)
    order[i] = (SortItem){c->candidates.items[c->queue.items[i]].position, i};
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
    ident->ident.decl = c->candidates.items[ident->ident.decl.index].clone;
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
  uint32_t count = code->exprs.count + r->edits->built_parts;
  DeclArray reached = reached_globals(r);
  FOR_EACH(const DeclId, decl, &reached) count += range_count(ast_global(r->ast, *decl)->exprs);
  return count;
}

void clone_tree(Cloner *c, Rewrite *r) {
  ast_init(&c->out, c->arena, expected_exprs(r, &c->code));
  clone_directives(c, r->dropped_features);
  add_new_candidates(c);
  for (uint32_t i = 0; i < r->shader->entries.count; i++)
    queue_original(c, r->shader->entries.items[i]->entry);
  if (r->shader->entries.count == 0)
    FOR_EACH(const Global, global, &r->ast->globals) queue_original(c, global_decl(global));
  for (uint32_t i = 0; i < c->queue.count; i++) clone_candidate(c, c->queue.items[i]);
  sort_globals(c);
  bind_references(c);
}
