// Builds a new tree from a module and the edits to it. Private to the clone layer.
//
// It starts at the entry points, and copies a module-scope declaration when something that it has
// copied names it. Functions that take a `from` read the user's tree if that is null, and otherwise
// the code of that edit.

#ifndef UMBER_TRANSFORM_CLONER_H
#define UMBER_TRANSFORM_CLONER_H

#include "transform/edits.h"

// A module-scope declaration that the clone may come to hold.
typedef struct {
  const Edit *from;
  uint32_t global; // In the tree of `from`.
  CopyId copy;
  uint64_t position; // Orders the clone's declarations.
  bool is_wanted;
  DeclId clone;
} Item;

// What a name means in the clone: an index + 1 of `items`, or else a local.
typedef struct {
  uint32_t item;
  DeclId local;
} Meaning;

typedef struct {
  const Edit *from;
  const Expr *expr;
} ExprStep;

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

  ARRAY(Item) items;
  ARRAY(uint32_t) wanted;   // Items, in the order in which they are copied.
  Map user_items;           // From a declaration of the user's to its index + 1 in `items`.
  ARRAY(ExprId) references; // Identifiers of the clone whose `decl` is an item until the end.
  Meaning *hole_meanings;   // Of new names.
  Meaning *code_meanings;   // Of each declaration in `code`.

  // Of the item that is being copied.
  CopyId copy;
  uint32_t first_local;
  DeclArray locals; // The clone of each declaration inside the user's, from `first_local`.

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

// Null for a name in the user's tree, which is never a placeholder.
static inline const Hole *clone_hole(const Cloner *c, const Edit *from, NameId name) {
  if (!from || name.index < WORD_COUNT) return NULL;
  return edits_hole(c->edits, name_text(c->context->names, name));
}

// Marks a module-scope declaration as wanted. For a predeclared name, all is zero.
Meaning clone_meaning(Cloner *c, const Edit *from, NameId name, DeclId decl);

// The spelling that a declaration has in the clone.
NameId clone_name(const Cloner *c, const Edit *from, DeclId decl);

// Makes the references that follow mean `local`.
void clone_bind(Cloner *c, const Edit *from, DeclId decl, DeclId local);

ExprId clone_expr(Cloner *c, const Edit *from, ExprId root);
AttrId clone_attrs(Cloner *c, const Edit *from, AttrId first);
DeclId clone_decl(Cloner *c, const Edit *from, DeclId id);

#endif
