// Copies an expression in two loops. Backwards, a node comes before its operands, so the first loop
// can skip what an edit replaces, and list the nodes that remain. The second adds them in
// postorder.

#include "transform/cloner.h"

static void push_frame(Cloner *c, const Edit *from, Range nodes) {
  ARRAY_PUSH(c->arena, &c->frames, (ExprFrame){from, nodes});
}

static void push_edit(Cloner *c, const Edit *edit) {
  push_frame(c, edit, ast_subtree(&c->code, ast_decl(&c->code, edit_wrapper(c, edit))->init));
}

static void replace_stand_in(Cloner *c, const Edit *from, uint32_t node) {
  bool is_own_node = from->kind == EDIT_EXPR && from->node == node;
  const Edit *edit = is_own_node ? from->previous : edits_find(c->edits, EDIT_EXPR, c->copy, node);
  if (edit) {
    push_edit(c, edit);
    return;
  }
  const Expr *root = &c->module->ast.exprs.items[node];
  ARRAY_PUSH(c->arena, &c->steps, (ExprStep){NULL, root});
  push_frame(c, NULL, (Range){root->first.index, node});
}

// Lists the top frame's nodes until it ends, or another frame has to come first.
static void list_frame(Cloner *c) {
  ExprFrame *frame = &ARRAY_LAST(&c->frames);
  const Edit *from = frame->from;
  const Expr *exprs = clone_source(c, from)->exprs.items;
  ARRAY_RESERVE(c->arena, &c->steps, range_count(frame->left));
  while (range_count(frame->left)) {
    uint32_t node = --frame->left.end;
    const Expr *expr = &exprs[node];
    const Edit *edit = from ? NULL : edits_find(c->edits, EDIT_EXPR, c->copy, node);
    if (edit) {
      frame->left.end = expr->first.index;
      push_edit(c, edit);
      return;
    }
    const StandIn *stand_in =
        expr->kind == EXPR_IDENT ? clone_stand_in(c, from, expr->ident.name) : NULL;
    if (stand_in && stand_in->kind == STANDS_FOR_EXPR) {
      replace_stand_in(c, from, stand_in->node);
      return;
    }
    c->steps.items[c->steps.count++] = (ExprStep){from, expr};
  }
  c->frames.count--;
}

// Operands come just before their parent. Takes the last one, and moves `first` to its start.
static ExprId take_operand(const Cloner *c, Expr *parent) {
  ExprId operand = {parent->first.index - 1};
  parent->first = ast_expr(&c->out, operand)->first;
  return operand;
}

static ListId take_list(Cloner *c, Expr *parent, uint32_t count) {
  if (count == 0) return NO_LIST;
  ARRAY_RESERVE(c->arena, &c->out.lists, count + 1);
  ListId list = {c->out.lists.count};
  ExprId *slots = &c->out.lists.items[list.index];
  c->out.lists.count += count + 1;
  slots[0].index = count;
  for (uint32_t i = count; i > 0; i--) slots[i] = take_operand(c, parent);
  return list;
}

static NameId member_name(const Cloner *c, const Edit *from, const Expr *access) {
  const StandIn *stand_in = clone_stand_in(c, from, access->member.name);
  if (stand_in) return stand_in->name;
  if (from || c->edits->new_names.count == 0) return access->member.name;

  const Module *module = c->module;
  const Type *base = expr_type(module, access->member.base);
  if (base->kind == TYPE_POINTER) base = module_type(module, base->element);
  if (base->kind != TYPE_STRUCT || base->result != RESULT_NONE) return access->member.name;
  uint32_t member = module->exprs[access - module->ast.exprs.items].detail;
  return clone_name(c, NULL, base->members[member].decl);
}

static void add_node(Cloner *c, ExprStep step) {
  Expr expr = *step.expr;
  expr.flags &= (uint8_t) ~(EXPR_LEFT_OF_AND | EXPR_LEFT_OF_OR);
  expr.first.index = c->out.exprs.count;
  expr.span = clone_span(step.from, expr.span);
  switch ((ExprKind)expr.kind) {
  case EXPR_LITERAL: break;
  case EXPR_IDENT:
    if (step.from || expr.ident.decl.index)
      clone_refer(c, &expr, clone_referent(c, step.from, expr.ident.name, expr.ident.decl));
    break;
  case EXPR_TEMPLATE:
  case EXPR_CALL: {
    uint32_t count = ast_list(clone_source(c, step.from), expr.apply.args).count;
    expr.apply.args = take_list(c, &expr, count);
    expr.apply.callee = take_operand(c, &expr);
    break;
  }
  case EXPR_INDEX:
    expr.subscript.index = take_operand(c, &expr);
    expr.subscript.base = take_operand(c, &expr);
    break;
  case EXPR_MEMBER:
    expr.member.name = member_name(c, step.from, step.expr);
    expr.member.base = take_operand(c, &expr);
    break;
  case EXPR_UNARY: expr.operand = take_operand(c, &expr); break;
  case EXPR_BINARY: {
    expr.binary.right = take_operand(c, &expr);
    expr.binary.left = take_operand(c, &expr);
    Expr *left = &c->out.exprs.items[expr.binary.left.index];
    if (expr.op == OP_LOGICAL_AND) left->flags |= EXPR_LEFT_OF_AND;
    if (expr.op == OP_LOGICAL_OR) left->flags |= EXPR_LEFT_OF_OR;
    break;
  }
  }
  c->out.exprs.items[c->out.exprs.count++] = expr;
}

ExprId clone_subtree(Cloner *c, const Edit *from, ExprId root) {
  push_frame(c, from, ast_subtree(clone_source(c, from), root));
  while (c->frames.count) list_frame(c);

  ARRAY_RESERVE(c->arena, &c->out.exprs, c->steps.count);
  while (c->steps.count) add_node(c, ARRAY_POP(&c->steps));
  return (ExprId){c->out.exprs.count - 1};
}
