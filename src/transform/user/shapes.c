// The rules of WGSL's grammar that edits could break, though each snippet parses.

#include "transform/user/builder.h"

static void require(Builder *b, bool holds, Span span, const char *message) {
  if (holds) return;
  diag_error(b->context, span, "%s", message);
  stop_building(b);
}

static uint32_t count_children(const Node *node) {
  uint32_t count = 0;
  for (const Node *child = node + 1; child != node_end(node); child = node_end(child)) count++;
  return count;
}

void check_child_count(Builder *b, const OpenNode *node, const Part *part, const Built *children,
                       uint32_t count) {
  const char *name = part_name(part->part);
  if (part->holder == HOLDS_ARGUMENTS) {
    require(b, count == count_children(node->source), node->span,
            "to change the number of an attribute's arguments, replace the attribute");
  } else if (!part_is_list(part) && count > 1) {
    diag_error(b->context, children[1].span, "there is room for one %s, but the edits give %u",
               name, count);
    stop_building(b);
  } else if (count == 0 && node->source) {
    umber_node_kind kind = node->source->kind;
    bool is_needed = part->holder == HOLDS_ONE || kind == UMBER_NODE_STRUCT ||
                     kind == UMBER_NODE_TEMPLATE || kind == UMBER_NODE_CASE;
    if (!is_needed || !node_child(node->source, part->part)) return;
    diag_error(b->context, node->span, "the edits leave this with no %s", name);
    stop_building(b);
  }
}

static void check_members(Builder *b, DeclId id) {
  Map seen = {0};
  FOR_IDS(DeclId, member, ast_children(&b->out, id)) {
    const Decl *decl = ast_decl(&b->out, member);
    uint32_t *earlier = map_at(b->arena, &seen, decl->name.index);
    if (*earlier) {
      diag_error(b->context, decl->span, "'%s' is declared twice",
                 show_name(b->context, decl->name));
      diag_note(b->context, b->out.decls.items[*earlier].span, "the first declaration is here");
      stop_building(b);
    }
    *earlier = member.index;
  }
  map_release(b->arena, &seen);
}

static void check_decl(Builder *b, DeclId id) {
  const Decl *decl = ast_decl(&b->out, id);
  if (decl->kind == DECL_STRUCT) check_members(b, id);
  if (decl->kind == DECL_VAR)
    require(b, decl->space.index || !decl->access.index, decl->span,
            "an access mode needs an address space");
  if (decl->kind == DECL_FUNCTION)
    require(b, decl->type.index || !decl->return_attrs.index, decl->span,
            "return attributes need a return type");
}

// "For Statement".
static void check_header(Builder *b, StmtId id, bool may_declare) {
  if (!id.index) return;
  const Stmt *stmt = ast_stmt(&b->out, id);
  bool declares =
      stmt->kind == STMT_DECL && ast_decl(&b->out, stmt->decl)->kind != DECL_CONST_ASSERT;
  bool updates =
      stmt->kind == STMT_ASSIGN || stmt->kind == STMT_INCREMENT || stmt->kind == STMT_CALL;
  require(b, updates || (declares && may_declare), stmt->span,
          "this statement cannot be in that place of a 'for' header");
}

// "Break-If Statement".
static void check_block(Builder *b, const Stmt *block, const Part *part) {
  for (StmtId id = block->first; id.index; id = ast_stmt(&b->out, id)->next) {
    const Stmt *stmt = ast_stmt(&b->out, id);
    bool ends_continuing = part->part == UMBER_PART_CONTINUING && !stmt->next.index;
    require(b, stmt->kind != STMT_BREAK_IF || ends_continuing, stmt->span,
            "'break if' must end a 'continuing' block");
  }
}

static void check_stmt(Builder *b, const Stmt *stmt, const Part *part) {
  if (stmt->kind == STMT_BLOCK) check_block(b, stmt, part);
  if (stmt->kind == STMT_FOR) {
    check_header(b, stmt->loop.init, true);
    check_header(b, stmt->loop.continuing, false);
  }
  if (stmt->kind == STMT_CALL) {
    const Expr *call = ast_expr(&b->out, stmt->expr);
    require(b, call->kind == EXPR_CALL, call->span, "only a call can be a statement");
  }
}

static void check_expr(Builder *b, const Expr *expr) {
  if (expr->kind != EXPR_CALL && expr->kind != EXPR_TEMPLATE) return;
  const Expr *callee = ast_expr(&b->out, expr->apply.callee);
  bool is_name =
      callee->kind == EXPR_IDENT || (callee->kind == EXPR_TEMPLATE && expr->kind == EXPR_CALL);
  if (is_name) return;
  diag_error(b->context, expr->span, "only the name of a function or a type can take arguments");
  diag_note(b->context, callee->span, "the edits put this in its place");
  stop_building(b);
}

void check_shape(Builder *b, const OpenNode *node) {
  uint32_t index = node->id.index;
  if (node->id.array == IN_DECLS) check_decl(b, (DeclId){index});
  if (node->id.array == IN_STMTS) check_stmt(b, &b->out.stmts.items[index], node->part);
  if (node->id.array == IN_EXPRS) check_expr(b, &b->out.exprs.items[index]);
}
