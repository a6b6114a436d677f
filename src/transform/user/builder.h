// Builds the tree that a user's transform asks for. Private to this folder.
//
// umber's own transforms are trusted to write code that fits, so their cloner only copies. This one
// trusts nothing: it refuses every tree that the parser could not have made, since the resolver and
// the writers rely on that. The first mistake unwinds.
//
// expand.c visits the nodes of the module and of snippets in the order of the result. For each,
// assemble.c opens a new node, and later closes it over the children that were built meanwhile.

#ifndef UMBER_TRANSFORM_USER_BUILDER_H
#define UMBER_TRANSFORM_USER_BUILDER_H

#include "transform/user/apply.h"

// What a name is declared as in the result. A local hides a module-scope declaration.
typedef struct {
  DeclId local, global;
  NameId member; // A new name's spelling as a member, once it has one.
} Symbol;

// Where nodes are copied from: the module, or one use of a snippet.
typedef struct {
  const Snippet *snippet;
  bool has_changes; // Only the module's nodes can.
  Symbol *symbols;  // For each declaration of its tree.
  // Of a snippet.
  const Change *change;
  Span used_at;
} Origin;

// A node that is complete, and waits for its parent.
typedef struct {
  const Part *part;
  uint32_t index;
  uint32_t depth; // Of an expression: its nesting, as the parser would count it.
  Span span;
} Built;

typedef struct {
  const Node *source; // Null for a block that is made around statements.
  const Origin *origin;
  const Part *part;
  NodeId id;
  Span span;
  Global start;         // The counts of the result's arrays when it was opened.
  uint32_t first_child; // Of `built`.
  uint32_t first_local; // Of `locals`.
} OpenNode;

typedef struct {
  Symbol *symbol;
  DeclId hidden;
} Local;

// An identifier that no local has bound.
typedef struct {
  ExprId identifier;
  const Symbol *symbol;
} Reference;

// An entry point that is wrapped is copied twice.
typedef enum { COPYING_PLAINLY, COPYING_WRAPPED, COPYING_WRAPPER } Copying;

typedef struct {
  Context *context;
  Arena *arena; // Scratch.
  const Plan *plan;
  Application *application;
  Ast out;
  Origin module, unchanged_module;

  ARRAY(OpenNode) open;
  ARRAY(Built) built;
  uint32_t block_depth;
  Copying copying;

  // symbols.c
  Symbol *new_names; // For each piece.
  ARRAY(Local) locals;
  ARRAY(Reference) references;
  DeclArray new_globals;
  Map member_names; // Those that are taken.

  // effects.c
  bool *has_effects; // For each Global of the module.
  ExprId last_effect;
} Builder;

static inline _Noreturn void stop_building(Builder *b) {
  context_unwind(b->context, UMBER_REJECTED);
}

static inline Span origin_span(const Origin *origin, Span span) {
  if (!origin->snippet) return span;
  return origin->snippet->piece->is_unseen ? origin->used_at : snippet_span(origin->snippet, span);
}

// The placeholder that stands for the node's name, or null.
static inline const Hole *origin_hole(const Origin *origin, const Node *node) {
  return origin->snippet ? snippet_hole(origin->snippet, node_name(node)) : NULL;
}

// --- expand.c ------------------------------------------------------------------------------------

void expand_module(Builder *b);

// --- assemble.c ----------------------------------------------------------------------------------

void open_node(Builder *b, const Node *source, const Origin *origin, const Part *part);
void open_new_block(Builder *b, const Part *part, Span span);
void close_node(Builder *b);

// Adds an identifier that holds a declaration of the result, or NO_DECL for now.
ExprId add_identifier(Builder *b, const Part *part, NameId name, DeclId decl, Span span);

void copy_directives(Builder *b, const Tree *tree, const Origin *origin);

// --- shapes.c ------------------------------------------------------------------------------------

// Before a node gets its children: whether there are as many as the part can hold.
void check_child_count(Builder *b, const OpenNode *node, const Part *part, const Built *children,
                       uint32_t count);

// Afterwards: the rules of the grammar that its parts do not settle.
void check_shape(Builder *b, const OpenNode *node);

// --- symbols.c -----------------------------------------------------------------------------------

void init_symbols(Builder *b);

// The same spelling in the result's table.
NameId carry_name(Builder *b, const Tree *tree, NameId name);

// Adds the identifier for a node of the module or a snippet, or for a piece that is a name.
void copy_identifier(Builder *b, const Node *source, const Origin *origin, const Part *part);
void refer_to_piece(Builder *b, const Piece *piece, const Part *part, Span span);

// Of a member or a member access.
NameId member_spelling(Builder *b, const Node *source, const Origin *origin);

// Names a declaration that is complete, and makes the identifiers that follow mean it.
void declare_symbol(Builder *b, const OpenNode *node);

void end_scope(Builder *b, uint32_t first_local);

// Once the tree is whole: settles the spellings at module scope, and binds what names those.
void bind_symbols(Builder *b);

// For messages, such as "a statement".
const char *describe_piece(const Piece *piece);

// --- effects.c -----------------------------------------------------------------------------------

void find_effects(Builder *b);

// For each copy of a call of the module. `last_effect` starts anew with each statement.
void check_order_of_effects(Builder *b, ExprId call);

#endif
