// Builds a new tree from a module and the edits to it. Private to the clone layer.
//
// It starts at the entry points, and copies a module-scope declaration when something that it has
// copied names it. The "original" tree is that of the module. Functions that take a `from` read the
// original if that is null, and otherwise the code of that edit.

#ifndef UMBER_TRANSFORM_CLONER_H
#define UMBER_TRANSFORM_CLONER_H

#include "transform/edits.h"
#include "transform/pieces.h"

// A module-scope declaration that the clone will hold if anything there names it.
typedef struct {
  const Edit *from;
  const Piece *built;
  uint32_t global; // In the tree of `from`, unless it is built.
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

typedef struct {
  StmtId first, last;
} StmtList;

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

static inline void link_stmt(Cloner *c, StmtList *list, StmtId stmt) {
  if (list->last.index)
    c->out.stmts.items[list->last.index].next = stmt;
  else
    list->first = stmt;
  list->last = stmt;
}

// Binds an identifier that is about to be added.
static inline void clone_refer(Cloner *c, Expr *ident, Referent referent) {
  if (has_index(referent.global)) {
    ident->ident.decl.index = index_of(referent.global);
    ARRAY_PUSH(c->arena, &c->references, (ExprId){c->out.exprs.count});
  } else if (referent.local.index) {
    ident->ident.decl = referent.local;
    ident->ident.name = ast_decl(&c->out, referent.local)->name;
  }
}

// The name_code or new_name that a stand-in for a name was made from.
static inline Code stand_in_code(const Cloner *c, const StandIn *stand_in) {
  if (stand_in->node) return name_code((DeclId){stand_in->node});
  return (Code){CODE_NEW_NAME, (uint32_t)(stand_in - c->edits->stand_ins.items)};
}

// Whether new code that declares this name declares something of a transform's own.
static inline bool clone_is_generated(const Cloner *c, Code name) {
  return name.kind != CODE_NAME || ast_decl(&c->module->ast, (DeclId){name.value})->is_generated;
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

// The same three for a name_code or a new_name.
Referent clone_code_referent(Cloner *c, Code name);
NameId clone_code_name(const Cloner *c, Code name);
void clone_bind_code(Cloner *c, Code name, DeclId local);

// --- From clone_expr.c and clone_decl.c ----------------------------------------------------------

ExprId clone_subtree(Cloner *c, const Edit *from, ExprId root);
AttrId clone_attr_list(Cloner *c, const Edit *from, AttrId first);

// These two are inline, since most places for an expression or an attribute are empty.
static inline ExprId clone_expr(Cloner *c, const Edit *from, ExprId root) {
  return root.index ? clone_subtree(c, from, root) : NO_EXPR;
}

static inline AttrId clone_attrs(Cloner *c, const Edit *from, AttrId first) {
  return first.index ? clone_attr_list(c, from, first) : NO_ATTR;
}

DeclId clone_decl(Cloner *c, const Edit *from, DeclId id);

// --- From clone_pieces.c -------------------------------------------------------------------------

void clone_built_stmts(Cloner *c, StmtList *list, Span span, Code stmts);
void clone_built_params(Cloner *c, Span span, Code params);
DeclId clone_built_decl(Cloner *c, Span span, const Piece *piece, bool is_global);

#endif
