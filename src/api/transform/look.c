// Answers questions about nodes, from the tree and from tables that are made once.

#include "api/transform/handles.h"

// --- Tables --------------------------------------------------------------------------------------

static DeclId accessed_member(const Module *module, ExprId access) {
  const Type *base = expr_type(module, ast_expr(&module->ast, access)->member.base);
  if (base->kind == TYPE_POINTER) base = module_type(module, base->element);
  return base->kind == TYPE_STRUCT ? base->members[expr_info(module, access)->detail].decl
                                   : NO_DECL;
}

// What an identifier or a member access names.
static const Node *named_by(const Node *node) {
  if (node->kind == UMBER_NODE_IDENTIFIER)
    return node_of_decl(node->tree, node_expr(node)->ident.decl);
  if (node->kind != UMBER_NODE_MEMBER_ACCESS) return NULL;
  const Module *module = transform_of(node)->plan.module;
  return node_of_decl(node->tree, accessed_member(module, (ExprId){node->id.index}));
}

static void link_uses(umber_transform *t) {
  const Tree *tree = &t->plan.tree;
  t->next_uses = NEW(&t->context.kept, uint32_t, tree->nodes.count);
  for (uint32_t use = tree->nodes.count - 1; use > 0; use--) {
    const Node *declaration = named_by(&tree->nodes.items[use]);
    if (!declaration) continue;
    uint32_t *first = &t->next_uses[node_number(declaration)];
    t->next_uses[use] = *first;
    *first = use;
  }
}

static void spread_stages(umber_transform *t) {
  _Static_assert((int)STAGE_VERTEX == UMBER_STAGE_VERTEX &&
                     (int)STAGE_FRAGMENT == UMBER_STAGE_FRAGMENT &&
                     (int)STAGE_COMPUTE == UMBER_STAGE_COMPUTE,
                 "the same bits");
  const Module *module = t->plan.module;
  const Ast *ast = &module->ast;
  t->stages = NEW(&t->context.kept, uint8_t, ast->globals.count);
  for (uint32_t i = module->order.count; i-- > 0;) {
    DeclId user = module->order.items[i];
    uint8_t *stages = &t->stages[ast_decl(ast, user)->global];
    *stages |= (uint8_t)decl_info(module, user)->attrs->stage;
    const GlobalInfo *info = global_info(module, user);
    for (uint32_t k = 0; k < info->use_count; k++)
      t->stages[ast_decl(ast, info->uses[k].decl)->global] |= *stages;
  }
}

void index_nodes(umber_transform *t) {
  const Names *names = t->plan.module->names;
  t->names = NEW(&t->context.kept, umber_string, names_end(names));
  for (NameId name = {0}; name.index < names_end(names); name.index++) {
    umber_string text = name_text(names, name);
    t->names[name.index] = name.index < WORD_COUNT ? text : arena_string(&t->context.kept, text);
  }
  const Sources *sources = &t->module->sources;
  t->files = NEW(&t->context.kept, umber_source_file, sources->files.count);
  for (uint32_t i = 0; i < sources->files.count; i++)
    t->files[i] = (umber_source_file){sources->files.items[i].name, sources->files.items[i].text};
  link_uses(t);
  spread_stages(t);
}

// --- Walking -------------------------------------------------------------------------------------

const umber_node *umber_transform_root(const umber_transform *transform) {
  bool is_whole = transform && transform->locator; // That is made last.
  return is_whole ? transform->plan.tree.nodes.items : NULL;
}

umber_node_kind umber_node_kind_of(const umber_node *node) {
  return node ? node->kind : UMBER_NODE_NONE;
}

umber_part umber_node_part(const umber_node *node) {
  return node && node->part ? node->part->part : UMBER_PART_ANY;
}

const umber_node *umber_node_parent(const umber_node *node) {
  return node ? node_parent(node) : NULL;
}

const umber_node *umber_node_child(const umber_node *node, umber_part part) {
  return node ? node_child(node, part) : NULL;
}

const umber_node *umber_node_next(const umber_node *node, umber_part part) {
  const Node *parent = umber_node_parent(node);
  if (!parent) return NULL;
  for (node = node_end(node); node != node_end(parent); node = node_end(node))
    if (part == UMBER_PART_ANY || node->part->part == part) return node;
  return NULL;
}

const umber_node *umber_node_walk(const umber_node *node, const umber_node *top) {
  if (!node || !top || (node != top && !node_is_inside(node, top))) return NULL;
  return node + 1 == node_end(top) ? NULL : node + 1;
}

static const Node *child_named(const Node *parent, NodeArray array, umber_string text) {
  if (!parent || !text.data) return NULL;
  NameId name = names_find(parent->tree->names, text);
  if (!name.index) return NULL;
  for (const Node *child = parent + 1; child != node_end(parent); child = node_end(child))
    if (child->id.array == array && node_name(child).index == name.index) return child;
  return NULL;
}

const umber_node *umber_node_find(const umber_node *parent, umber_string name) {
  return child_named(parent, IN_DECLS, name);
}

const umber_node *umber_node_attribute(const umber_node *node, umber_string name) {
  return child_named(node, IN_ATTRS, name);
}

// --- Names ---------------------------------------------------------------------------------------

// The identifier of a call or a template. Any other node stays.
static const Node *past_callees(const Node *node) {
  while (node->kind == UMBER_NODE_CALL || node->kind == UMBER_NODE_TEMPLATE)
    node = node_child(node, UMBER_PART_CALLEE);
  return node;
}

umber_string umber_node_name(const umber_node *node) {
  return node ? transform_of(node)->names[node_name(past_callees(node)).index] : umber_str("");
}

umber_string umber_node_operator(const umber_node *node) {
  umber_node_kind kind = umber_node_kind_of(node);
  Operator op = OP_NONE;
  if (kind == UMBER_NODE_UNARY || kind == UMBER_NODE_BINARY) op = node_expr(node)->op;
  if (kind == UMBER_NODE_ASSIGNMENT || kind == UMBER_NODE_INCREMENT)
    op = ast_stmt(node->tree->ast, (StmtId){node->id.index})->op;
  return umber_str(operator_text(op));
}

const umber_node *umber_node_declaration(const umber_node *node) {
  return node ? named_by(past_callees(node)) : NULL;
}

static const Node *use_after(const Node *node, NodeArray array) {
  if (!node || node->id.array != array) return NULL;
  uint32_t use = transform_of(node)->next_uses[node_number(node)];
  return use ? &node->tree->nodes.items[use] : NULL;
}

const umber_node *umber_node_first_use(const umber_node *declaration) {
  return use_after(declaration, IN_DECLS);
}

const umber_node *umber_node_next_use(const umber_node *use) { return use_after(use, IN_EXPRS); }

uint32_t umber_node_stages(const umber_node *node) {
  if (!umber_node_parent(node)) return 0;
  // The last module-scope declaration that starts at or before the node.
  const Tree *tree = node->tree;
  uint32_t first = 0, end = tree->ast->globals.count;
  while (end - first > 1) {
    uint32_t middle = first + (end - first) / 2;
    if (node_of_decl(tree, global_decl(&tree->ast->globals.items[middle])) <= node)
      first = middle;
    else
      end = middle;
  }
  return transform_of(node)->stages[first];
}

// --- Places --------------------------------------------------------------------------------------

typedef struct {
  const Node *node;
  umber_range range;
} RangeQuery;

static void find_range(Context *context, void *data) {
  (void)context;
  RangeQuery *query = data;
  query->range = locate(transform_of(query->node)->locator, node_span(query->node)).range;
}

// It may need memory. Unlike an edit, it still works after a mistake.
umber_range umber_node_range(const umber_node *node) {
  if (!node) return (umber_range){0};
  umber_transform *t = transform_of(node);
  RangeQuery query = {node};
  umber_status status = context_run(&t->context, find_range, &query);
  if (t->status == UMBER_OK) t->status = status;
  return query.range;
}

const umber_source_file *umber_node_file(const umber_node *node) {
  if (!node) return NULL;
  const umber_transform *t = transform_of(node);
  return &t->files[sources_find(&t->module->sources, node_span(node).start)];
}
