// The parts that each kind of public node has, and the fields of the syntax tree that hold them.
// One table serves for reading a tree, for checking an edit and for building the result.

#ifndef UMBER_TRANSFORM_USER_PARTS_H
#define UMBER_TRANSFORM_USER_PARTS_H

#include "syntax/ast.h"
#include "umber/transform.h"

// The array of the Ast that a node is in.
typedef enum { IN_NO_ARRAY, IN_DECLS, IN_STMTS, IN_EXPRS, IN_ATTRS } NodeArray;

// What code must be to fill a part.
typedef enum {
  SYNTAX_EXPRESSIONS,
  SYNTAX_STATEMENTS,
  SYNTAX_BLOCK, // Statements, which get a block around them.
  SYNTAX_CASES,
  SYNTAX_DECLARATIONS,
  SYNTAX_PARAMETERS,
  SYNTAX_MEMBERS,
  SYNTAX_ATTRIBUTES,
  SYNTAX_FIXED, // No edit can change it.
} Syntax;

// How a field holds a part.
typedef enum {
  HOLDS_ONE,
  HOLDS_ONE_OR_NONE,
  HOLDS_CHAIN,     // The first of some statements or attributes, which `next` links.
  HOLDS_LIST,      // A ListId.
  HOLDS_CHILDREN,  // The count of the declarations that follow.
  HOLDS_ARGUMENTS, // Those of an attribute, whose number the parser has checked.
  HOLDS_GLOBALS,
} Holder;

typedef struct {
  uint8_t part;   // umber_part. UMBER_PART_ANY ends a node's rows.
  uint8_t syntax; // Syntax
  uint8_t array;  // NodeArray
  uint8_t holder; // Holder
  uint8_t offset; // Of the field, in the parent's Decl, Stmt, Expr or Attr.
} Part;

// A node of some Ast.
typedef struct {
  NodeArray array;
  uint32_t index;
} NodeId;

umber_node_kind kind_of_node(const Ast *ast, NodeId id);

// The node's Decl, Stmt, Expr or Attr.
void *record_of_node(const Ast *ast, NodeId id);

// In source order. `own` is the part that the node is, or null.
const Part *parts_of_kind(umber_node_kind kind, const Part *own);

static inline bool part_is_list(const Part *part) {
  return part->holder != HOLDS_ONE && part->holder != HOLDS_ONE_OR_NONE &&
         part->holder != HOLDS_ARGUMENTS;
}

// Every id and count is 32 bits.
static inline uint32_t *field_of_part(void *record, const Part *part) {
  return (uint32_t *)((char *)record + part->offset);
}

// For messages, such as "condition".
const char *part_name(umber_part part);

#endif
