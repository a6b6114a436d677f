// What a user's transform has recorded: its code and its edits. src/api/transform/ fills a plan in,
// and has checked each handle and that each edit suits its node. Applying it only reads it.

#ifndef UMBER_TRANSFORM_USER_PLAN_H
#define UMBER_TRANSFORM_USER_PLAN_H

#include "resolver/module.h"
#include "transform/user/tree.h"

typedef enum {
  PIECE_SNIPPET,
  PIECE_NODE,
  PIECE_NEW_NAME,
  PIECE_LIST,
  // The two halves of umber_code_wrapped_call.
  PIECE_WRAPPED_FUNCTION,
  PIECE_WRAPPER_PARAMETERS,
} PieceKind;

typedef struct umber_code Piece;

// A placeholder's value, or an item of a list.
typedef struct {
  umber_string name;
  const Piece *piece;
} Filling;

struct umber_code {
  PieceKind kind;
  uint32_t number; // Among the plan's pieces.
  // umber wrote the snippet, for a number or a type. Diagnostics point at where it is used.
  bool is_unseen;
  umber_string text; // Of a snippet or a new name.
  const Node *node;
  const Filling *fillings;
  uint32_t filling_count;
};

typedef enum {
  CHANGE_REPLACE, // Removes the node if there is no piece.
  CHANGE_WRAP_ENTRY_POINT,
  CHANGE_BEFORE,
  CHANGE_AFTER,
  CHANGE_PREPEND,
  CHANGE_APPEND,
} ChangeKind;

typedef struct Change {
  ChangeKind kind;
  uint32_t number; // Among the plan's changes.
  const Node *node;
  const Part *part; // That which its code fills.
  const Piece *piece;
  struct Change *next; // Of the same node.
} Change;

typedef struct {
  Change *first, *last;
} NodeChanges;

typedef struct {
  const char *name;
  const Module *module;
  Tree tree;
  uint32_t piece_count;
  ARRAY(const Change *) changes;
  NodeChanges *node_changes; // For each node.
} Plan;

// The change that takes the node's place, of which there is one at most.
static inline const Change *plan_replacement(const Plan *plan, const Node *node) {
  const Change *change = plan->node_changes[node_number(node)].first;
  while (change && change->kind != CHANGE_REPLACE && change->kind != CHANGE_WRAP_ENTRY_POINT)
    change = change->next;
  return change;
}

#endif
