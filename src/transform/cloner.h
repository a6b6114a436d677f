// Builds a new tree from a module and the edits to it. Private to the clone layer.
//
// It starts at the entry points, and copies a module-scope declaration when something that it has
// copied names it. The "original" tree is that of the module. Functions that take a `from` read the
// original if that is null, and otherwise the code of that edit.

#ifndef UMBER_TRANSFORM_CLONER_H
#define UMBER_TRANSFORM_CLONER_H

#include "transform/edits.h"

// A module-scope declaration that the clone will hold if anything there names it.
typedef struct {
  const Edit *from;
  uint32_t global; // In the tree of `from`.
  CopyId copy;
  uint64_t position; // Orders the clone's declarations.
  bool is_queued;
  DeclId clone;
} Candidate;

// What a name refers to in the clone. For a predeclared name, all is zero.
typedef struct {
  MaybeIndex global; // Of `candidates`.
  DeclId local;
} Referent;

// A node that is still to be added to the expression that is being copied.
typedef struct {
  const Edit *from;
  const Expr *expr;
} ExprStep;

// Nodes of one tree that are still to be listed as steps.
typedef struct {
  const Edit *from;
  Range left;
} ExprFrame;

typedef struct {
  Context *context;
  Arena *arena;
  const Module *module;
  const Edits *edits;
  Ast code; // The edits' code, parsed.
  Ast out;

  // Module-scope declarations.
  ARRAY(Candidate) candidates;
  ARRAY(uint32_t) queue;   // The candidates that are named, in the order in which they are copied.
  Map original_candidates; // From an original declaration to its candidate, or its replacement's.

  // Names.
  ARRAY(ExprId) references;     // Identifiers of the clone whose `decl` is a candidate for now.
  Referent *stand_in_referents; // Of new names.
  Referent *code_referents;     // Of each declaration in `code`.

  // The declaration that is being copied.
  CopyId copy;
  uint32_t first_local;
  DeclArray locals; // The clone of each declaration inside the original, from `first_local`.

  // The expression that is being copied.
  ARRAY(ExprStep) steps;
  ARRAY(ExprFrame) frames;
} Cloner;

static inline const Ast *clone_source(const Cloner *c, const Edit *from) {
  return from ? &c->code : &c->module->ast;
}

static inline Span clone_span(const Edit *from, Span span) { return from ? from->span : span; }

// The declaration that wraps an edit's code.
static inline DeclId edit_wrapper(const Cloner *c, const Edit *edit) {
  return global_decl(&c->code.globals.items[edit->globals.first]);
}

// Null for a name of the original, which is never a stand-in.
static inline const StandIn *clone_stand_in(const Cloner *c, const Edit *from, NameId name) {
  if (!from || name.index < WORD_COUNT) return NULL;
  return find_stand_in(c->edits, name_text(c->context->names, name));
}

// --- From clone.c --------------------------------------------------------------------------------

// Fills `c->out`, once `c->code` has been parsed.
void clone_tree(Cloner *c, Rewrite *r);

// Afterwards: what a name_code or a new_name of module scope has become. NO_DECL if it was dropped.
DeclId cloned_global(const Cloner *c, Code name);

// If the name is of module scope, this queues its declaration.
Referent clone_referent(Cloner *c, const Edit *from, NameId name, DeclId decl);

// The spelling that a declaration has in the clone.
NameId clone_name(const Cloner *c, const Edit *from, DeclId decl);

// Makes the references that follow mean `local`.
void clone_bind(Cloner *c, const Edit *from, DeclId decl, DeclId local);

// --- From clone_expr.c and clone_decl.c ----------------------------------------------------------

ExprId clone_expr(Cloner *c, const Edit *from, ExprId root);
AttrId clone_attrs(Cloner *c, const Edit *from, AttrId first);
DeclId clone_decl(Cloner *c, const Edit *from, DeclId id);

#endif
