// Copies one declaration, with its attributes, members, parameters and statements.

#include "transform/cloner.h"

AttrId clone_attr_list(Cloner *c, const Edit *from, AttrId first) {
  const Ast *ast = clone_source(c, from);
  AttrId result = {c->out.attrs.count};
  for (AttrId id = first; id.index; id = ast_attr(ast, id)->next) {
    Attr attr = *ast_attr(ast, id);
    attr.span = clone_span(from, attr.span);
    if (attr.next.index) attr.next.index = c->out.attrs.count + 1;
    if (attr_has_expressions(&attr))
      for (size_t i = 0; i < COUNT_OF(attr.args); i++)
        attr.args[i] = clone_expr(c, from, attr.args[i]);
    ARRAY_PUSH(c->arena, &c->out.attrs, attr);
  }
  return result;
}

// --- Statements ----------------------------------------------------------------------------------

static StmtId clone_stmt(Cloner *c, const Edit *from, StmtId id);
static void append_stmt(Cloner *c, StmtList *list, const Edit *from, StmtId id);

static void append_block(Cloner *c, StmtList *list, const Edit *from, StmtId block) {
  const Ast *ast = clone_source(c, from);
  for (StmtId id = ast_stmt(ast, block)->first; id.index; id = ast_stmt(ast, id)->next)
    append_stmt(c, list, from, id);
}

static void append_edit(Cloner *c, StmtList *list, const Edit *edit) {
  if (edit->kind == EDIT_BLOCK_START && edit->previous) append_edit(c, list, edit->previous);
  if (has_code(edit->built))
    clone_built_stmts(c, list, edit->span, edit->built);
  else
    append_block(c, list, edit, ast_decl(&c->code, edit_wrapper(c, edit))->body);
}

static void append_stmt(Cloner *c, StmtList *list, const Edit *from, StmtId id) {
  const Edit *edit = from ? NULL : edits_find(c->edits, EDIT_STMT, c->copy, id.index);
  if (edit)
    append_edit(c, list, edit);
  else
    link_stmt(c, list, clone_stmt(c, from, id));
}

static StmtId clone_contents(Cloner *c, const Edit *from, StmtId block) {
  StmtList list = {0};
  const Edit *start = from ? NULL : edits_find(c->edits, EDIT_BLOCK_START, c->copy, block.index);
  if (start) append_edit(c, &list, start);
  append_block(c, &list, from, block);
  return list.first;
}

// The initializer or update of a `for`, or a `continuing` block.
static StmtId clone_loop_part(Cloner *c, const Edit *from, StmtId id) {
  StmtList list = {0};
  if (id.index) append_stmt(c, &list, from, id);
  return list.first;
}

static ListId clone_selectors(Cloner *c, const Edit *from, ListId id) {
  ExprList selectors = ast_list(clone_source(c, from), id);
  ExprId *clones = NEW(c->arena, ExprId, selectors.count);
  for (uint32_t i = 0; i < selectors.count; i++)
    clones[i] = clone_expr(c, from, selectors.items[i]);
  return ast_add_list(&c->out, clones, selectors.count);
}

static void clone_loop(Cloner *c, const Edit *from, Stmt *stmt) {
  stmt->loop.init = clone_loop_part(c, from, stmt->loop.init);
  stmt->loop.condition = clone_expr(c, from, stmt->loop.condition);
  if (stmt->kind == STMT_LOOP) stmt->loop.body = clone_stmt(c, from, stmt->loop.body);
  stmt->loop.continuing = clone_loop_part(c, from, stmt->loop.continuing);
  if (stmt->kind != STMT_LOOP) stmt->loop.body = clone_stmt(c, from, stmt->loop.body);
}

// Copies all but the `else` of an `if`.
static StmtId clone_arm(Cloner *c, const Edit *from, StmtId id) {
  StmtId result = {c->out.stmts.count};
  Stmt stmt = *ast_stmt(clone_source(c, from), id);
  ARRAY_PUSH(c->arena, &c->out.stmts, stmt);
  stmt.next = NO_STMT;
  stmt.span = clone_span(from, stmt.span);
  stmt.attrs = clone_attrs(c, from, stmt.attrs);
  switch ((StmtKind)stmt.kind) {
  case STMT_BLOCK: stmt.first = clone_contents(c, from, id); break;
  case STMT_DECL: stmt.decl = clone_decl(c, from, stmt.decl); break;
  case STMT_ASSIGN:
  case STMT_INCREMENT:
    stmt.assign.target = clone_expr(c, from, stmt.assign.target);
    stmt.assign.value = clone_expr(c, from, stmt.assign.value);
    break;
  case STMT_CALL:
  case STMT_BREAK_IF:
  case STMT_RETURN: stmt.expr = clone_expr(c, from, stmt.expr); break;
  case STMT_IF:
    stmt.branch.condition = clone_expr(c, from, stmt.branch.condition);
    stmt.branch.then = clone_stmt(c, from, stmt.branch.then);
    break;
  case STMT_SWITCH:
    stmt.select.selector = clone_expr(c, from, stmt.select.selector);
    stmt.select.body = clone_stmt(c, from, stmt.select.body);
    break;
  case STMT_CASE:
    stmt.clause.selectors = clone_selectors(c, from, stmt.clause.selectors);
    stmt.clause.body = clone_stmt(c, from, stmt.clause.body);
    break;
  case STMT_LOOP:
  case STMT_FOR:
  case STMT_WHILE: clone_loop(c, from, &stmt); break;
  case STMT_BREAK:
  case STMT_CONTINUE:
  case STMT_DISCARD: break;
  }
  c->out.stmts.items[result.index] = stmt;
  return result;
}

static StmtId clone_stmt(Cloner *c, const Edit *from, StmtId id) {
  StmtId result = clone_arm(c, from, id);
  for (StmtId arm = result; ast_stmt(&c->out, arm)->kind == STMT_IF;) {
    StmtId otherwise = ast_stmt(&c->out, arm)->branch.otherwise;
    if (!otherwise.index) break;
    otherwise = clone_arm(c, from, otherwise);
    c->out.stmts.items[arm.index].branch.otherwise = otherwise;
    arm = otherwise;
  }
  return result;
}

// --- Declarations --------------------------------------------------------------------------------

static void clone_edited_params(Cloner *c, const Edit *edit) {
  if (edit->kind == EDIT_PARAMS_END && edit->previous) clone_edited_params(c, edit->previous);
  if (has_code(edit->built)) {
    clone_built_params(c, edit->span, edit->built);
    return;
  }
  Range params = ast_children(&c->code, edit_wrapper(c, edit));
  FOR_IDS(DeclId, param, params) clone_decl(c, edit, param);
}

static uint32_t clone_children(Cloner *c, const Edit *from, DeclId parent) {
  uint32_t first = c->out.decls.count;
  Range children = ast_children(clone_source(c, from), parent);
  FOR_IDS(DeclId, child, children) {
    const Edit *edit = from ? NULL : edits_find(c->edits, EDIT_PARAM, c->copy, child.index);
    if (edit)
      clone_edited_params(c, edit);
    else
      clone_decl(c, from, child);
  }
  const Edit *added = from ? NULL : edits_find(c->edits, EDIT_PARAMS_END, c->copy, parent.index);
  if (added) clone_edited_params(c, added);
  return c->out.decls.count - first;
}

DeclId clone_decl(Cloner *c, const Edit *from, DeclId id) {
  DeclId result = {c->out.decls.count};
  Decl decl = *ast_decl(clone_source(c, from), id);
  ARRAY_PUSH(c->arena, &c->out.decls, decl);
  const StandIn *stand_in = clone_stand_in(c, from, decl.name);
  if (from) decl.is_generated = !stand_in || clone_is_generated(c, stand_in_code(c, stand_in));
  decl.name = clone_name(c, from, id);
  decl.span = clone_span(from, decl.span);
  decl.attrs = clone_attrs(c, from, decl.attrs);
  if (decl.kind == DECL_STRUCT) {
    decl.child_count = clone_children(c, from, id);
  } else if (decl.kind == DECL_FUNCTION) {
    decl.child_count = clone_children(c, from, id);
    decl.return_attrs = clone_attrs(c, from, decl.return_attrs);
    decl.type = clone_expr(c, from, decl.type);
    decl.body = clone_stmt(c, from, decl.body);
  } else {
    decl.space = clone_expr(c, from, decl.space);
    decl.access = clone_expr(c, from, decl.access);
    decl.type = clone_expr(c, from, decl.type);
    decl.init = clone_expr(c, from, decl.init);
  }
  c->out.decls.items[result.index] = decl;
  if (!decl.is_global && decl.kind != DECL_MEMBER) clone_bind(c, from, id, result);
  return result;
}
