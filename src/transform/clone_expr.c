// Copies an expression. One with new code in it takes two loops. Backwards, a node comes before its
// operands, so the first loop can skip what an edit replaces, and list the nodes that remain. The
// second adds them in postorder. Any other keeps its shape, so its ids all move by the same amount.

#include "transform/cloner.h"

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

static inline void bind_ident(Cloner *c, const Edit *from, Expr *ident) {
  if (from || ident->ident.decl.index)
    clone_refer(c, ident, clone_referent(c, from, ident->ident.name, ident->ident.decl));
}

// --- As it is ------------------------------------------------------------------------------------

static bool has_edits(const Cloner *c, Range nodes) {
  if (!c->edits->has_expr_edits) return false;
  FOR_IDS(ExprId, id, nodes)
    if (edits_find(c->edits, EDIT_EXPR, c->copy, id.index)) return true;
  return false;
}

static ListId copy_list(Cloner *c, ListId id, uint32_t shift) {
  ExprList items = ast_list(&c->module->ast, id);
  ListId list = ast_add_list(&c->out, items.items, items.count);
  for (uint32_t i = 1; i <= items.count; i++) c->out.lists.items[list.index + i].index += shift;
  return list;
}

static void copy_nodes(Cloner *c, Range nodes) {
  ARRAY_RESERVE(c->arena, &c->out.exprs, range_count(nodes));
  uint32_t shift = c->out.exprs.count - nodes.first; // It may wrap.
  const Expr *original = &c->module->ast.exprs.items[nodes.first];
  Expr *expr = &c->out.exprs.items[c->out.exprs.count];
  for (const Expr *end = original + range_count(nodes); original < end; original++, expr++) {
    *expr = *original;
    expr->first.index += shift;
    switch ((ExprKind)expr->kind) {
    case EXPR_LITERAL: break;
    case EXPR_IDENT: bind_ident(c, NULL, expr); break;
    case EXPR_TEMPLATE:
    case EXPR_CALL:
      expr->apply.callee.index += shift;
      expr->apply.args = copy_list(c, expr->apply.args, shift);
      break;
    case EXPR_INDEX:
      expr->subscript.base.index += shift;
      expr->subscript.index.index += shift;
      break;
    case EXPR_MEMBER:
      expr->member.base.index += shift;
      if (c->edits->new_names.count) expr->member.name = member_name(c, NULL, original);
      break;
    case EXPR_UNARY: expr->operand.index += shift; break;
    case EXPR_BINARY:
      expr->binary.left.index += shift;
      expr->binary.right.index += shift;
      break;
    }
    c->out.exprs.count++;
  }
  // The root has left its parent.
  ARRAY_LAST(&c->out.exprs).flags &= (uint8_t) ~(EXPR_LEFT_OF_AND | EXPR_LEFT_OF_OR);
}

// --- With new code -------------------------------------------------------------------------------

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

static void add_node(Cloner *c, ExprStep step) {
  Expr expr = *step.expr;
  expr.flags &= (uint8_t) ~(EXPR_LEFT_OF_AND | EXPR_LEFT_OF_OR);
  expr.first.index = c->out.exprs.count;
  expr.span = clone_span(step.from, expr.span);
  switch ((ExprKind)expr.kind) {
  case EXPR_LITERAL: break;
  case EXPR_IDENT: bind_ident(c, step.from, &expr); break;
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

static void add_edited_nodes(Cloner *c, const Edit *from, Range nodes) {
  push_frame(c, from, nodes);
  while (c->frames.count) list_frame(c);

  ARRAY_RESERVE(c->arena, &c->out.exprs, c->steps.count);
  while (c->steps.count) add_node(c, ARRAY_POP(&c->steps));
}

ExprId clone_subtree(Cloner *c, const Edit *from, ExprId root) {
  Range nodes = ast_subtree(clone_source(c, from), root);
  if (from || has_edits(c, nodes))
    add_edited_nodes(c, from, nodes);
  else
    copy_nodes(c, nodes);
  return (ExprId){c->out.exprs.count - 1};
}
