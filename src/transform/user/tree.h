// A syntax tree as the public API shows it: nodes of one shape, in one array, parents before their
// children. A subtree is a range of the array, so no walk recurses.

#ifndef UMBER_TRANSFORM_USER_TREE_H
#define UMBER_TRANSFORM_USER_TREE_H

#include "transform/user/parts.h"

typedef struct Tree Tree;
typedef struct umber_node Node;

struct umber_node {
  const Tree *tree;
  const Part *part; // Null for the root.
  NodeId id;        // The index of a word is its NameId.
  umber_node_kind kind;
  uint32_t parent; // An index of the tree's nodes.
  uint32_t size;   // Of the subtree, with itself.
};

struct Tree {
  const Ast *ast;
  const Names *names;
  ARRAY(Node) nodes;
  uint32_t *decl_nodes, *expr_nodes; // The index of each declaration's and expression's node.
};

// The tree must not move afterwards.
void tree_init(Tree *tree, Arena *arena, const Ast *ast, const Names *names);

static inline uint32_t node_number(const Node *node) {
  return (uint32_t)(node - node->tree->nodes.items);
}

static inline const Node *node_parent(const Node *node) {
  return node->part ? &node->tree->nodes.items[node->parent] : NULL;
}

// What follows the subtree: the next sibling, if there is one.
static inline const Node *node_end(const Node *node) { return node + node->size; }

static inline bool node_is_inside(const Node *node, const Node *top) {
  return node->tree == top->tree && node > top && node < node_end(top);
}

// Null for NO_DECL.
static inline const Node *node_of_decl(const Tree *tree, DeclId decl) {
  return decl.index ? &tree->nodes.items[tree->decl_nodes[decl.index]] : NULL;
}

static inline const Node *node_of_expr(const Tree *tree, ExprId expr) {
  return &tree->nodes.items[tree->expr_nodes[expr.index]];
}

static inline const Decl *node_decl(const Node *node) {
  return ast_decl(node->tree->ast, (DeclId){node->id.index});
}

static inline const Expr *node_expr(const Node *node) {
  return ast_expr(node->tree->ast, (ExprId){node->id.index});
}

static inline const Attr *node_attr(const Node *node) {
  return ast_attr(node->tree->ast, (AttrId){node->id.index});
}

static inline const Part *node_parts(const Node *node) {
  return parts_of_kind(node->kind, node->part);
}

// The first that is this part, or null.
const Node *node_child(const Node *node, umber_part part);

// The name that is written in the node itself, or NO_NAME.
NameId node_name(const Node *node);

Span node_span(const Node *node);

#endif
