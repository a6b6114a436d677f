// Prints the tree for people: one node to a line, with what the resolver made of it. A stack of
// pending nodes stands in for recursion, since chains of operators can be long.

#include "writer/wgsl/wgsl.h"

typedef enum { NODE_DECL, NODE_STMT, NODE_EXPR } NodeKind;

typedef struct {
  NodeKind kind;
  uint32_t index, depth;
} Node;

typedef struct {
  Context *context;
  const Module *module;
  Text out;
  ARRAY(Node) pending;
  uint32_t depth; // Of the children of the node that is being printed.
} Dump;

static void add_child(Dump *d, NodeKind kind, uint32_t index) {
  if (index) ARRAY_PUSH(&d->context->scratch, &d->pending, (Node){kind, index, d->depth});
}

static void add_list(Dump *d, ListId id) {
  ExprList list = ast_list(&d->module->ast, id);
  FOR_EACH(const ExprId, expr, &list) add_child(d, NODE_EXPR, expr->index);
}

static void add_type(Dump *d, TypeId type) {
  if (type.index && !same_type(type, VOID_TYPE))
    text_format(&d->out, ": %s", show_type(d->context, &d->module->types, type));
}

static void dump_decl(Dump *d, DeclId id) {
  static const char *const kinds[] = {
      [DECL_VAR] = "var",         [DECL_LET] = "let",
      [DECL_CONST] = "const",     [DECL_OVERRIDE] = "override",
      [DECL_PARAM] = "parameter", [DECL_MEMBER] = "member",
      [DECL_ALIAS] = "alias",     [DECL_STRUCT] = "struct",
      [DECL_FUNCTION] = "fn",     [DECL_CONST_ASSERT] = "const_assert",
  };
  const Decl *decl = ast_decl(&d->module->ast, id);
  text_format(&d->out, "%s%s%s", kinds[decl->kind], decl->name.index ? " " : "",
              show_name(d->context, decl->name));
  if (decl->kind != DECL_STRUCT) add_type(d, decl_info(d->module, id)->type);
  if (decl->kind != DECL_STRUCT && decl->kind != DECL_FUNCTION) {
    add_child(d, NODE_EXPR, decl->init.index);
    return;
  }
  FOR_IDS(DeclId, child, ast_children(&d->module->ast, id)) add_child(d, NODE_DECL, child.index);
  add_child(d, NODE_STMT, decl->body.index);
}

static void dump_stmt(Dump *d, const Stmt *stmt) {
  static const char *const kinds[] = {
      [STMT_BLOCK] = "block",       [STMT_DECL] = "declare",
      [STMT_ASSIGN] = "assign",     [STMT_INCREMENT] = "increment",
      [STMT_CALL] = "call",         [STMT_IF] = "if",
      [STMT_SWITCH] = "switch",     [STMT_CASE] = "case",
      [STMT_LOOP] = "loop",         [STMT_FOR] = "for",
      [STMT_WHILE] = "while",       [STMT_BREAK] = "break",
      [STMT_BREAK_IF] = "break if", [STMT_CONTINUE] = "continue",
      [STMT_RETURN] = "return",     [STMT_DISCARD] = "discard",
  };
  text_format(&d->out, "%s%s%s", kinds[stmt->kind], stmt->op ? " " : "", operator_text(stmt->op));
  switch (stmt->kind) {
  case STMT_BLOCK:
    for (StmtId id = stmt->first; id.index; id = ast_stmt(&d->module->ast, id)->next)
      add_child(d, NODE_STMT, id.index);
    break;
  case STMT_DECL: add_child(d, NODE_DECL, stmt->decl.index); break;
  case STMT_ASSIGN:
  case STMT_INCREMENT:
    add_child(d, NODE_EXPR, stmt->assign.target.index);
    add_child(d, NODE_EXPR, stmt->assign.value.index);
    break;
  case STMT_IF:
    add_child(d, NODE_EXPR, stmt->branch.condition.index);
    add_child(d, NODE_STMT, stmt->branch.then.index);
    add_child(d, NODE_STMT, stmt->branch.otherwise.index);
    break;
  case STMT_SWITCH:
    add_child(d, NODE_EXPR, stmt->select.selector.index);
    add_child(d, NODE_STMT, stmt->select.body.index);
    break;
  case STMT_CASE:
    add_list(d, stmt->clause.selectors);
    add_child(d, NODE_STMT, stmt->clause.body.index);
    break;
  case STMT_LOOP:
  case STMT_FOR:
  case STMT_WHILE:
    add_child(d, NODE_STMT, stmt->loop.init.index);
    add_child(d, NODE_EXPR, stmt->loop.condition.index);
    add_child(d, NODE_STMT, stmt->loop.body.index);
    add_child(d, NODE_STMT, stmt->loop.continuing.index);
    break;
  default: add_child(d, NODE_EXPR, stmt->expr.index); break;
  }
}

static void dump_info(Dump *d, const ExprInfo *info) {
  const Type *type = module_type(d->module, info->type);
  add_type(d, info->type);
  if (info_is_memory(info)) text_format(&d->out, " in %s", show_space(info->space));
  if (info->phase == PHASE_OVERRIDE) text_add(&d->out, " (override)");
  if (!info->value.index || !type->width) return;
  Value value = value_get(&d->module->values, info->value);
  for (uint32_t i = 0; i < value.count; i++) {
    text_add(&d->out, i ? ", " : " = ");
    text_add_scalar(&d->out, value.scalars[i], type->scalar);
  }
}

static void dump_expr(Dump *d, ExprId id) {
  const Expr *expr = ast_expr(&d->module->ast, id);
  switch (expr->kind) {
  case EXPR_LITERAL: text_add(&d->out, "literal"); break;
  case EXPR_IDENT: text_format(&d->out, "name %s", show_name(d->context, expr->ident.name)); break;
  case EXPR_INDEX:
    text_add(&d->out, "index");
    add_child(d, NODE_EXPR, expr->subscript.base.index);
    add_child(d, NODE_EXPR, expr->subscript.index.index);
    break;
  case EXPR_MEMBER:
    text_format(&d->out, "member %s", show_name(d->context, expr->member.name));
    add_child(d, NODE_EXPR, expr->member.base.index);
    break;
  case EXPR_UNARY:
    text_format(&d->out, "unary %s", operator_text(expr->op));
    add_child(d, NODE_EXPR, expr->operand.index);
    break;
  case EXPR_BINARY:
    text_format(&d->out, "binary %s", operator_text(expr->op));
    add_child(d, NODE_EXPR, expr->binary.left.index);
    add_child(d, NODE_EXPR, expr->binary.right.index);
    break;
  default:
    text_format(&d->out, "call %s",
                show_name(d->context, ast_callee(&d->module->ast, id)->ident.name));
    add_list(d, expr->apply.args);
    break;
  }
  dump_info(d, expr_info(d->module, id));
}

static void dump_next(Dump *d) {
  enum { DEEPEST_INDENT = 40 };
  Node node = ARRAY_POP(&d->pending);
  uint32_t first_child = d->pending.count;
  d->depth = node.depth + 1;
  text_format(&d->out, "%*s", (int)(2 * MIN(node.depth, DEEPEST_INDENT)), "");
  if (node.kind == NODE_DECL) dump_decl(d, (DeclId){node.index});
  if (node.kind == NODE_STMT) dump_stmt(d, ast_stmt(&d->module->ast, (StmtId){node.index}));
  if (node.kind == NODE_EXPR) dump_expr(d, (ExprId){node.index});
  text_add_char(&d->out, '\n');
  if (d->out.chars.count > d->context->limits[UMBER_LIMIT_OUTPUT_SIZE])
    context_exceed(d->context, UMBER_LIMIT_OUTPUT_SIZE, NO_SPAN);

  // The first child must come off the stack first.
  for (uint32_t low = first_child, high = d->pending.count; low + 1 < high; low++, high--) {
    Node swapped = d->pending.items[low];
    d->pending.items[low] = d->pending.items[high - 1];
    d->pending.items[high - 1] = swapped;
  }
}

umber_string write_ast(Context *context, const Module *module) {
  Dump d = {context, module, .out.arena = &context->kept};
  FOR_EACH(const Global, global, &module->ast.globals) {
    d.depth = 0;
    add_child(&d, NODE_DECL, global_decl(global).index);
    while (d.pending.count) dump_next(&d);
  }
  return text_string(&d.out);
}
