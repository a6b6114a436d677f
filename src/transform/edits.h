// The edits that transforms have recorded, as the chain and the cloner see them.
//
// All new code but what is built (pieces.h) is gathered in one text, which is parsed once. There,
// each of the user's nodes and each new name is a "stand-in": the identifier `_N`, where N is an
// index of `stand_ins`.

#ifndef UMBER_TRANSFORM_EDITS_H
#define UMBER_TRANSFORM_EDITS_H

#include "transform/rewrite.h"

typedef enum { STANDS_FOR_EXPR, STANDS_FOR_NAME } StandInKind;

typedef struct {
  StandInKind kind;
  uint32_t node; // The expression, statement or declaration. 0 for a new name.
  NameId name;
} StandIn;

typedef enum {
  EDIT_EXPR,
  EDIT_STMT,
  EDIT_BLOCK_START,
  EDIT_PARAM,
  EDIT_PARAMS_END,
  EDIT_GLOBALS,
  EDIT_OPERAND, // Text inside built code. It has no node.
  EDIT_KIND_COUNT,
} EditKind;

// A piece of new code, and where it goes.
typedef struct Edit {
  EditKind kind;
  uint32_t node;
  Span span;
  const struct Edit *previous; // An earlier edit of the same kind, at the same node.
  Code built;                  // NO_CODE if its code is in the text.
  // Once parsed. Other code than module-scope declarations is inside one that only wraps it.
  Range globals;
} Edit;

typedef struct {
  DeclId function;
  uint32_t name; // A stand-in.
} FunctionCopy;

typedef struct {
  Code resource;
  ResourceNote note;
} NewNote;

typedef struct {
  Code variable, resource;
  HostValue value;
} NewHostValue;

enum { EDIT_FILTER_BITS = 2048 };

struct Edits {
  Text text;
  ARRAY(Edit *) all; // In the order of the text.
  Map latest;        // From edit_key to an index of `all`.
  // Has the bit of each edited node, so that most others need no search.
  uint64_t filter[EDIT_FILTER_BITS / 64];
  bool has_expr_edits;

  uint32_t built_parts; // About as many as the nodes of built code.

  ARRAY(StandIn) stand_ins;
  Map name_stand_ins; // From a declaration to the index of its stand-in.
  Map new_names;      // From a renamed declaration to its NameId.
  ARRAY(FunctionCopy) copies;
  CopyId current_copy;
  ARRAY(NewNote) notes;
  ARRAY(NewHostValue) host_values;

  bool must_prune;     // A clone is wanted even with no edits.
  bool affects_others; // See apply_earlier_edits.
};

Edits *edits_create(Arena *arena);

static inline const FunctionCopy *function_copy(const Edits *edits, CopyId copy) {
  return &edits->copies.items[copy.index - 1]; // Ids count from 1, since 0 is NO_COPY.
}

// The latest edit in that copy of a function, or else in the original. Null if there is none.
const Edit *edits_search(const Edits *edits, EditKind kind, CopyId copy, uint32_t node);

static inline const Edit *edits_find(const Edits *edits, EditKind kind, CopyId copy,
                                     uint32_t node) {
  if (!(edits->filter[node % EDIT_FILTER_BITS / 64] >> (node % 64) & 1)) return NULL;
  return edits_search(edits, kind, copy, node);
}

// Has the text of an expression parsed, for built code to hold.
const Edit *add_operand(Rewrite *r, Code text);

bool edits_need_clone(const Rewrite *r);

// Parses the new code, and sets each edit's `globals`. Returns false after an error.
bool edits_parse(Rewrite *r, Ast *ast);

// --- From code.c ---------------------------------------------------------------------------------

void text_add_code(Rewrite *r, Text *text, Code code);

// Much cheaper than text_format.
void text_add_decimal(Text *text, uint32_t number);

// Null for any other name of the new code.
const StandIn *find_stand_in(const Edits *edits, umber_string name);

#endif
