// The edits that transforms have recorded, as the chain and the cloner see them.
//
// All new code is gathered in one text, which is parsed once. A placeholder is the identifier `_N`,
// where N is the index of a Hole.

#ifndef UMBER_TRANSFORM_EDITS_H
#define UMBER_TRANSFORM_EDITS_H

#include "transform/rewrite.h"

typedef enum { HOLE_EXPR, HOLE_STMT, HOLE_NAME } HoleKind;

typedef struct {
  HoleKind kind;
  uint32_t node; // The expression, statement or declaration. 0 for a new name.
  NameId name;
} Hole;

typedef enum {
  EDIT_EXPR,
  EDIT_STMT,
  EDIT_BLOCK_START,
  EDIT_PARAM,
  EDIT_PARAMS_END,
  EDIT_GLOBALS,
} EditKind;

// A piece of new code, and where it goes.
typedef struct Edit {
  EditKind kind;
  uint32_t node;
  Span span;
  const struct Edit *previous; // An earlier edit of the same kind, at the same node.
  // Once parsed. Other code than module-scope declarations is inside one that only wraps it.
  Range globals;
} Edit;

typedef struct {
  DeclId function;
  uint32_t name; // A hole.
} FunctionCopy;

typedef struct {
  uint32_t name; // A hole.
  ResourceNote note;
} NewNote;

enum { EDIT_FILTER_BITS = 2048 };

struct Edits {
  Text text;
  ARRAY(Edit *) all; // In the order of the text.
  Map latest;        // From edit_key to an index + 1 of `all`.
  // Has the bit of each edited node, so that most others need no search.
  uint64_t filter[EDIT_FILTER_BITS / 64];

  ARRAY(Hole) holes;
  Map name_holes; // From a declaration to its hole + 1.
  Map new_names;  // From a renamed declaration to its NameId.
  ARRAY(FunctionCopy) copies;
  CopyId current_copy;
  ARRAY(NewNote) notes;

  bool must_prune;     // A clone is wanted even with no edits.
  bool affects_others; // See rewrite_settle.
};

Edits *edits_create(Arena *arena);
bool edits_need_clone(const Rewrite *r);

// The latest edit in that copy of a function, or else in the original. Null if there is none.
const Edit *edits_search(const Edits *edits, EditKind kind, CopyId copy, uint32_t node);

static inline const Edit *edits_find(const Edits *edits, EditKind kind, CopyId copy,
                                     uint32_t node) {
  if (!(edits->filter[node % EDIT_FILTER_BITS / 64] >> (node % 64) & 1)) return NULL;
  return edits_search(edits, kind, copy, node);
}

// The hole that a name of the new code stands for, or null.
const Hole *edits_hole(const Edits *edits, umber_string name);

// Parses the new code, and sets each edit's `globals`. Returns false after an error.
bool edits_parse(Rewrite *r, Ast *ast);

// Replaces the shader's module with a resolved clone, and starts new edits. False after an error.
bool clone_shader(Rewrite *r);

#endif
