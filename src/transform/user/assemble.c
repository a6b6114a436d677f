// Adds nodes to the result in the order that ast.h asks for: a declaration or a statement when it
// is opened, and an expression or an attribute when it is closed.

#include "transform/user/builder.h"

static Global array_counts(const Ast *ast) {
  return (Global){{ast->decls.count, 0}, {ast->exprs.count, 0}, {ast->stmts.count, 0}};
}

static void add_built(Builder *b, const Part *part, uint32_t index, uint32_t depth, Span span) {
  ARRAY_PUSH(b->arena, &b->built, (Built){part, index, depth, span});
}

// --- Opening -------------------------------------------------------------------------------------

static OpenNode *push_open(Builder *b, const Part *part, Span span) {
  OpenNode node = {.part = part,
                   .span = span,
                   .start = array_counts(&b->out),
                   .first_child = b->built.count,
                   .first_local = b->locals.count};
  ARRAY_PUSH(b->arena, &b->open, node);
  return &ARRAY_LAST(&b->open);
}

static void add_stmt(Builder *b, OpenNode *node, Stmt stmt) {
  if (stmt.kind == STMT_BLOCK && ++b->block_depth > MAX_STATEMENT_DEPTH)
    context_exceed_fixed(b->context, "statement nesting", MAX_STATEMENT_DEPTH, node->span);
  stmt.next = NO_STMT;
  stmt.span = node->span;
  node->id = (NodeId){IN_STMTS, b->out.stmts.count};
  ARRAY_PUSH(b->out.arena, &b->out.stmts, stmt);
  b->last_effect = NO_EXPR;
}

static void add_decl(Builder *b, OpenNode *node, Decl decl) {
  decl.span = node->span;
  decl.global = b->out.globals.count;
  node->id = (NodeId){IN_DECLS, b->out.decls.count};
  ARRAY_PUSH(b->out.arena, &b->out.decls, decl);
}

void open_node(Builder *b, const Node *source, const Origin *origin, const Part *part) {
  OpenNode *node = push_open(b, part, origin_span(origin, node_span(source)));
  node->source = source;
  node->origin = origin;
  node->id.array = source->id.array;
  if (source->id.array == IN_DECLS) add_decl(b, node, *node_decl(source));
  if (source->id.array == IN_STMTS)
    add_stmt(b, node, *ast_stmt(source->tree->ast, (StmtId){source->id.index}));
}

void open_new_block(Builder *b, const Part *part, Span span) {
  add_stmt(b, push_open(b, part, span), (Stmt){.kind = STMT_BLOCK});
}

// --- Children ------------------------------------------------------------------------------------

static uint32_t link_chain(Builder *b, const Part *part, const Built *children, uint32_t count) {
  for (uint32_t i = 1; i < count; i++) {
    if (part->array == IN_STMTS)
      b->out.stmts.items[children[i - 1].index].next.index = children[i].index;
    else
      b->out.attrs.items[children[i - 1].index].next.index = children[i].index;
  }
  return count ? children[0].index : 0;
}

static uint32_t add_list(Builder *b, const Built *children, uint32_t count) {
  ExprId *items = NEW(b->arena, ExprId, count);
  for (uint32_t i = 0; i < count; i++) items[i].index = children[i].index;
  return ast_add_list(&b->out, items, count).index;
}

static void fill_part(Builder *b, void *record, const Part *part, const Built *children,
                      uint32_t count) {
  uint32_t *field = field_of_part(record, part);
  switch (part->holder) {
  case HOLDS_CHAIN: *field = link_chain(b, part, children, count); break;
  case HOLDS_LIST: *field = add_list(b, children, count); break;
  case HOLDS_CHILDREN: *field = count; break;
  case HOLDS_ARGUMENTS:
    for (uint32_t i = 0; i < count; i++) ((Attr *)record)->args[i].index = children[i].index;
    break;
  default: *field = count ? children[0].index : 0; break;
  }
}

static void fill_parts(Builder *b, const OpenNode *node) {
  void *record = record_of_node(&b->out, node->id);
  const Part *parts =
      node->source ? node_parts(node->source) : parts_of_kind(UMBER_NODE_BLOCK, NULL);
  uint32_t next = node->first_child;
  for (const Part *part = parts; part->part; part++) {
    uint32_t first = next;
    while (next < b->built.count && b->built.items[next].part == part) next++;
    check_child_count(b, node, part, b->built.items + first, next - first);
    fill_part(b, record, part, b->built.items + first, next - first);
  }
  check_shape(b, node);
}

// --- Expressions ---------------------------------------------------------------------------------

static ExprId push_expr(Builder *b, Expr expr, uint32_t first, Span span) {
  expr.flags &= (uint8_t) ~(EXPR_LEFT_OF_AND | EXPR_LEFT_OF_OR | EXPR_UNIFORM_INDEX);
  expr.first.index = first;
  expr.span = span;
  ARRAY_PUSH(b->out.arena, &b->out.exprs, expr);
  return (ExprId){b->out.exprs.count - 1};
}

ExprId add_identifier(Builder *b, const Part *part, NameId name, DeclId decl, Span span) {
  Expr identifier = {.kind = EXPR_IDENT, .ident = {name, decl}};
  ExprId id = push_expr(b, identifier, b->out.exprs.count, span);
  add_built(b, part, id.index, 1, span);
  return id;
}

// The brackets and unary operators that the text would have between the two.
static uint32_t nesting_between(const Expr *parent, umber_part part, const Expr *child) {
  bool is_binary = child->kind == EXPR_BINARY;
  switch (part) {
  case UMBER_PART_CALLEE: return 0;
  case UMBER_PART_BASE: return is_binary || child->kind == EXPR_UNARY;
  case UMBER_PART_LEFT: return is_binary && !operator_allows_left(parent->op, child->op);
  case UMBER_PART_RIGHT: return is_binary && !operator_allows_right(parent->op, child->op);
  case UMBER_PART_VALUE: return is_binary ? 2 : 1;
  default: return 1;
  }
}

static uint32_t nesting_of(Builder *b, const OpenNode *node, const Expr *expr) {
  uint32_t depth = 1;
  for (uint32_t i = node->first_child; i < b->built.count; i++) {
    const Built *child = &b->built.items[i];
    uint32_t between = nesting_between(expr, child->part->part, &b->out.exprs.items[child->index]);
    depth = MAX(depth, child->depth + between);
  }
  if (depth > MAX_EXPRESSION_DEPTH)
    context_exceed_fixed(b->context, "expression nesting", MAX_EXPRESSION_DEPTH, node->span);
  return depth;
}

// Returns its depth.
static uint32_t close_expr(Builder *b, OpenNode *node) {
  node->id.index =
      push_expr(b, *node_expr(node->source), node->start.exprs.first, node->span).index;
  fill_parts(b, node);
  Expr *expr = &b->out.exprs.items[node->id.index];
  if (expr->kind == EXPR_MEMBER) expr->member.name = member_spelling(b, node->source, node->origin);
  if (expr->kind == EXPR_BINARY && operator_short_circuits(expr->op))
    b->out.exprs.items[expr->binary.left.index].flags |=
        expr->op == OP_LOGICAL_AND ? EXPR_LEFT_OF_AND : EXPR_LEFT_OF_OR;
  if (expr->kind == EXPR_CALL && !node->origin->snippet)
    check_order_of_effects(b, (ExprId){node->source->id.index});
  return nesting_of(b, node, expr);
}

// --- Attributes and directives -------------------------------------------------------------------

static AttrId copy_attr(Builder *b, const Tree *tree, const Origin *origin, Attr attr) {
  attr.next = NO_ATTR;
  attr.span = origin_span(origin, attr.span);
  if (attr.kind == WORD_diagnostic) {
    const Snippet *snippet = origin->snippet;
    if (snippet && (snippet_hole(snippet, attr.diagnostic.prefix) ||
                    snippet_hole(snippet, attr.diagnostic.rule))) {
      diag_error(b->context, attr.span, "a placeholder cannot be the name of a rule");
      stop_building(b);
    }
    attr.diagnostic.prefix = carry_name(b, tree, attr.diagnostic.prefix);
    attr.diagnostic.rule = carry_name(b, tree, attr.diagnostic.rule);
  }
  ARRAY_PUSH(b->out.arena, &b->out.attrs, attr);
  return (AttrId){b->out.attrs.count - 1};
}

static void close_attr(Builder *b, OpenNode *node) {
  const Attr *attr = node_attr(node->source);
  node->id.index = copy_attr(b, node->source->tree, node->origin, *attr).index;
  if (attr_has_expressions(attr)) fill_parts(b, node);
}

void copy_directives(Builder *b, const Tree *tree, const Origin *origin) {
  FOR_EACH(const Directive, source, &tree->ast->directives) {
    Directive directive = *source;
    directive.span = origin_span(origin, directive.span);
    if (directive.diagnostic.index)
      directive.diagnostic = copy_attr(b, tree, origin, *ast_attr(tree->ast, directive.diagnostic));
    ARRAY_PUSH(b->out.arena, &b->out.directives, directive);
  }
}

// --- Statements and declarations -----------------------------------------------------------------

static void close_stmt(Builder *b, const OpenNode *node) {
  fill_parts(b, node);
  StmtKind kind = b->out.stmts.items[node->id.index].kind;
  if (kind == STMT_BLOCK) b->block_depth--;
  b->last_effect = NO_EXPR;

  // "Loop Statement": the scope of the body takes in the `continuing` block.
  const Node *parent = ARRAY_LAST(&b->open).source;
  bool is_loop_body = node->part->part == UMBER_PART_BODY && parent->kind == UMBER_NODE_LOOP;
  if ((kind == STMT_BLOCK && !is_loop_body) || kind == STMT_LOOP || kind == STMT_FOR)
    end_scope(b, node->first_local);
}

static void close_decl(Builder *b, const OpenNode *node) {
  fill_parts(b, node);
  end_scope(b, node->first_local);
  declare_symbol(b, node);
  Decl *decl = &b->out.decls.items[node->id.index];
  if (!decl->is_global) return;
  // An edit may have given the host a reason to set it.
  if (decl->is_hidden)
    decl->is_hidden = decl->init.index && !ast_find_attr(&b->out, decl->attrs, WORD_id);
  Global global = node->start;
  global.decls.end = b->out.decls.count;
  global.exprs.end = b->out.exprs.count;
  global.stmts.end = b->out.stmts.count;
  ARRAY_PUSH(b->out.arena, &b->out.globals, global);
  b->copying = COPYING_PLAINLY;
}

void close_node(Builder *b) {
  OpenNode node = ARRAY_POP(&b->open);
  uint32_t depth = 0;
  switch (node.id.array) {
  case IN_DECLS: close_decl(b, &node); break;
  case IN_STMTS: close_stmt(b, &node); break;
  case IN_EXPRS: depth = close_expr(b, &node); break;
  case IN_ATTRS: close_attr(b, &node); break;
  case IN_NO_ARRAY: break; // A word. In a list of selectors, index 0 is `default`.
  }
  b->built.count = node.first_child;
  add_built(b, node.part, node.id.index, depth, node.span);
}
