// Lists the nodes of a syntax tree, with a stack of its own, since chains can be long.

#include "transform/user/tree.h"

typedef struct {
  Tree *tree;
  Arena *arena;
  ARRAY(Node) waiting; // The next node is the last.
  uint32_t parent;
} Lister;

static void add_child(Lister *l, const Part *part, NodeId id) {
  Node child = {l->tree, part, id, kind_of_node(l->tree->ast, id), l->parent, .size = 1};
  ARRAY_PUSH(l->arena, &l->waiting, child);
}

static void add_if_present(Lister *l, const Part *part, uint32_t index) {
  if (index) add_child(l, part, (NodeId){part->array, index});
}

static void add_word(Lister *l, const Part *part, uint32_t name) {
  if (name) add_child(l, part, (NodeId){IN_NO_ARRAY, name});
}

static void add_arguments(Lister *l, const Part *part, const Attr *attr) {
  if (attr->kind == WORD_builtin) {
    add_word(l, part, attr->builtin.value);
    add_word(l, part, attr->builtin.depth_mode);
  } else if (attr->kind == WORD_interpolate) {
    add_word(l, part, attr->interpolate.type);
    add_word(l, part, attr->interpolate.sampling);
  } else if (attr->kind == WORD_diagnostic) {
    add_word(l, part, severity_word(attr->diagnostic.severity));
    add_word(l, part, attr->diagnostic.prefix.index);
    add_word(l, part, attr->diagnostic.rule.index);
  } else {
    for (size_t i = 0; i < COUNT_OF(attr->args); i++) add_if_present(l, part, attr->args[i].index);
  }
}

static void add_chain(Lister *l, const Part *part, uint32_t index) {
  const Ast *ast = l->tree->ast;
  while (index) {
    add_if_present(l, part, index);
    index = part->array == IN_STMTS ? ast->stmts.items[index].next.index
                                    : ast->attrs.items[index].next.index;
  }
}

static void add_list(Lister *l, const Part *part, ExprList list) {
  FOR_EACH(const ExprId, item, &list) {
    if (item->index)
      add_if_present(l, part, item->index);
    else
      add_word(l, part, WORD_default);
  }
}

static void add_part(Lister *l, NodeId parent, const Part *part) {
  const Ast *ast = l->tree->ast;
  if (part->holder == HOLDS_GLOBALS) {
    FOR_EACH(const Global, global, &ast->globals) add_if_present(l, part, global->decls.first);
    return;
  }
  void *record = record_of_node(ast, parent);
  uint32_t field = *field_of_part(record, part);
  switch (part->holder) {
  case HOLDS_CHAIN: add_chain(l, part, field); break;
  case HOLDS_LIST: add_list(l, part, ast_list(ast, (ListId){field})); break;
  case HOLDS_ARGUMENTS: add_arguments(l, part, record); break;
  case HOLDS_CHILDREN:
    for (uint32_t i = 1; i <= field; i++) add_if_present(l, part, parent.index + i);
    break;
  default: add_if_present(l, part, field); break;
  }
}

static void list_node(Lister *l, Node node) {
  Tree *tree = l->tree;
  l->parent = tree->nodes.count;
  if (node.id.array == IN_DECLS) tree->decl_nodes[node.id.index] = l->parent;
  if (node.id.array == IN_EXPRS) tree->expr_nodes[node.id.index] = l->parent;
  ARRAY_PUSH(l->arena, &tree->nodes, node);

  uint32_t first = l->waiting.count;
  for (const Part *part = node_parts(&node); part->part; part++) add_part(l, node.id, part);
  for (uint32_t end = l->waiting.count; first + 1 < end; first++, end--) {
    Node earlier = l->waiting.items[first];
    l->waiting.items[first] = l->waiting.items[end - 1];
    l->waiting.items[end - 1] = earlier;
  }
}

void tree_init(Tree *tree, Arena *arena, const Ast *ast, const Names *names) {
  *tree = (Tree){.ast = ast, .names = names};
  tree->decl_nodes = NEW(arena, uint32_t, ast->decls.count);
  tree->expr_nodes = NEW(arena, uint32_t, ast->exprs.count);
  ARRAY_RESERVE(arena, &tree->nodes,
                ast->decls.count + ast->stmts.count + ast->exprs.count + 2 * ast->attrs.count);
  Lister lister = {tree, arena};
  list_node(&lister, (Node){tree, .kind = UMBER_NODE_MODULE, .size = 1});
  while (lister.waiting.count) list_node(&lister, ARRAY_POP(&lister.waiting));
  ARRAY_RELEASE(arena, &lister.waiting);

  Node *nodes = tree->nodes.items;
  for (uint32_t i = tree->nodes.count - 1; i > 0; i--) nodes[nodes[i].parent].size += nodes[i].size;
}

const Node *node_child(const Node *node, umber_part part) {
  for (const Node *child = node + 1; child != node_end(node); child = node_end(child))
    if (part == UMBER_PART_ANY || child->part->part == part) return child;
  return NULL;
}

NameId node_name(const Node *node) {
  switch (node->kind) {
  case UMBER_NODE_WORD: return (NameId){node->id.index};
  case UMBER_NODE_ATTRIBUTE: return word_name(node_attr(node)->kind);
  case UMBER_NODE_IDENTIFIER: return node_expr(node)->ident.name;
  case UMBER_NODE_MEMBER_ACCESS: return node_expr(node)->member.name;
  default: return node->id.array == IN_DECLS ? node_decl(node)->name : NO_NAME;
  }
}

Span node_span(const Node *node) {
  if (node->kind == UMBER_NODE_WORD) node = node_parent(node);
  switch (node->id.array) {
  case IN_DECLS: return node_decl(node)->span;
  case IN_STMTS: return ast_stmt(node->tree->ast, (StmtId){node->id.index})->span;
  case IN_EXPRS: return node_expr(node)->span;
  case IN_ATTRS: return node_attr(node)->span;
  default: return NO_SPAN;
  }
}
