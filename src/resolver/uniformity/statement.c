// "Uniformity Rules for Statements". Each leaves Graph.flow as the control flow after it.
// Statements that can't be reached are not traced.

#include "resolver/uniformity/graph.h"

static void trace_stmt(Graph *g, StmtId id);

static uint32_t behavior_of(const Graph *g, StmtId id) { return g->r->module->behaviors[id.index]; }

// "Diagnostic Filtering": the innermost filter wins.
void apply_filters(Graph *g, AttrId list) {
  for (AttrId id = list; id.index; id = ast_attr(g->r->ast, id)->next) {
    const Attr *attr = ast_attr(g->r->ast, id);
    if (attr->kind != WORD_diagnostic || attr->diagnostic.prefix.index) continue;
    if (attr->diagnostic.rule.index == WORD_derivative_uniformity)
      g->derivative_severity = attr->diagnostic.severity;
    if (attr->diagnostic.rule.index == WORD_subgroup_uniformity)
      g->subgroup_severity = attr->diagnostic.severity;
  }
}

static void trace_condition(Graph *g, ExprId condition) {
  Node value = trace_expr(g, condition).node;
  g->flow = trace_in_flow(g, NODE_CONDITION, condition, value);
}

// --- Simple statements ---------------------------------------------------------------------------

static void trace_declaration(Graph *g, DeclId id) {
  const Decl *decl = ast_decl(g->r->ast, id);
  if (decl->kind != DECL_VAR && decl->kind != DECL_LET) return;
  Traced init = decl->init.index ? trace_expr(g, decl->init) : (Traced){UNIFORM, false};
  // A let is used only where the control flow depends on this point's, so it needs no edge to that.
  declare_local(g, id, decl->kind == DECL_LET ? init.node : join_nodes(g, g->flow, init.node));
  local_of(g, id)->is_whole = init.is_whole;
}

static bool covers_root(const Graph *g, ExprId target, Traced traced) {
  const Module *module = g->r->module;
  if (!traced.is_whole || expr_info(module, target)->category == IS_REFERENCE)
    return traced.is_whole;
  const Type *root = decl_type(module, expr_info(module, target)->root);
  if (root->kind == TYPE_POINTER) root = module_type(module, root->element);
  return root->width == expr_type(module, target)->width;
}

static void trace_assignment(Graph *g, const Stmt *stmt) {
  ExprId target = stmt->assign.target;
  Traced place = target.index ? trace_expr(g, target) : (Traced){UNIFORM, false};
  const ExprInfo *info = info_of(g->r, target);
  bool is_local = info->space == SPACE_FUNCTION;
  Node value = is_local && stmt->op ? read_variable(g, info->root) : UNIFORM;
  if (stmt->assign.value.index)
    value = join_nodes(g, value, trace_expr(g, stmt->assign.value).node);
  if (!is_local) return;

  Node node = add_node(g, NODE_ASSIGNMENT, target.index);
  add_edge(g, node, g->flow);
  add_edge(g, node, value);
  if (!covers_root(g, target, place)) {
    add_edge(g, node, place.node);
    add_edge(g, node, read_variable(g, info->root));
  }
  write_variable(g, info->root, node);
}

static void trace_return(Graph *g, ExprId value) {
  if (value.index) {
    add_edge(g, g->outputs.items[0], trace_expr(g, value).node);
    add_edge(g, g->outputs.items[0], g->flow);
  }
  graph_spend(g, g->outputs.count / SCANNED_PER_STEP);
  for (uint32_t i = 1; i < g->outputs.count; i++) {
    DeclId parameter = ast_child(g->function, i - 1);
    if (decl_info(g->r->module, parameter)->space != SPACE_FUNCTION) continue;
    graph_spend(g, STEPS_PER_EDGE);
    add_edge(g, g->outputs.items[i], read_variable(g, parameter));
  }
}

// --- Control flow --------------------------------------------------------------------------------

static void trace_block(Graph *g, const Stmt *block) {
  for (StmtId id = block->first; id.index; id = ast_stmt(g->r->ast, id)->next) {
    trace_stmt(g, id);
    if (!(behavior_of(g, id) & BEHAVIOR_NEXT)) return;
  }
}

// Returns the control flow at the arm's end, and leaves all else as it was before.
static Node trace_arm(Graph *g, StmtId block, Merge *merge) {
  Node before = g->flow;
  uint32_t changes = g->changes.count;
  trace_stmt(g, block);
  if (behavior_of(g, block) & BEHAVIOR_NEXT) reach_merge(g, merge);
  undo_changes(g, changes);
  Node after = g->flow;
  g->flow = before;
  return after;
}

// Control comes together again from the first arm whose rest of the chain can only go on.
static void trace_if(Graph *g, StmtId id) {
  const Ast *ast = g->r->ast;
  Merge merge = begin_merge(g);
  Node after = UNIFORM;
  bool has_reconverged = false;
  for (; id.index && ast_stmt(ast, id)->kind == STMT_IF; id = ast_stmt(ast, id)->branch.otherwise) {
    if (!has_reconverged && behavior_of(g, id) == BEHAVIOR_NEXT) {
      after = join_nodes(g, after, g->flow);
      has_reconverged = true;
    }
    trace_condition(g, ast_stmt(ast, id)->branch.condition);
    Node end = trace_arm(g, ast_stmt(ast, id)->branch.then, &merge);
    if (!has_reconverged) after = join_nodes(g, after, end);
  }
  Node end = id.index ? trace_arm(g, id, &merge) : g->flow;
  if (!id.index) reach_merge(g, &merge);
  end_merge(g, &merge);
  g->flow = has_reconverged ? after : join_nodes(g, after, end);
}

static void trace_switch(Graph *g, StmtId id, const Stmt *stmt) {
  const Ast *ast = g->r->ast;
  Node before = g->flow, after = UNIFORM;
  trace_condition(g, stmt->select.selector);
  const Stmt *body = ast_stmt(ast, stmt->select.body);
  apply_filters(g, body->attrs);
  Merge merge = begin_merge(g), *outer = g->breaks;
  g->breaks = &merge;
  for (StmtId clause = body->first; clause.index; clause = ast_stmt(ast, clause)->next)
    after = join_nodes(g, after, trace_arm(g, ast_stmt(ast, clause)->clause.body, &merge));
  g->breaks = outer;
  end_merge(g, &merge);
  g->flow = behavior_of(g, id) == BEHAVIOR_NEXT ? before : after;
}

// Returns whether the body can be followed by another iteration.
static bool trace_loop_body(Graph *g, const Stmt *stmt) {
  Merge next = begin_merge(g), *outer = g->continues;
  next.local_end = UINT32_MAX; // The `continuing` block sees the body's variables.
  g->continues = &next;
  trace_stmt(g, stmt->loop.body);
  g->continues = outer;
  if (next.is_reached) {
    if (behavior_of(g, stmt->loop.body) & BEHAVIOR_NEXT) reach_merge(g, &next);
    end_merge(g, &next);
  }
  return behavior_of(g, stmt->loop.body) & (BEHAVIOR_NEXT | BEHAVIOR_CONTINUE);
}

static void trace_loop(Graph *g, const Stmt *stmt) {
  if (stmt->loop.init.index) trace_stmt(g, stmt->loop.init);
  Node before = g->flow, head = add_node(g, NODE_JOIN, 0);
  add_edge(g, head, before);
  g->flow = head;
  Merge exit = begin_merge(g), *outer = g->breaks;
  g->breaks = &exit;
  begin_loop(g);
  if (stmt->loop.condition.index) {
    trace_condition(g, stmt->loop.condition);
    reach_merge(g, &exit);
  }
  if (trace_loop_body(g, stmt)) {
    if (stmt->kind == STMT_LOOP) apply_filters(g, ast_stmt(g->r->ast, stmt->loop.body)->attrs);
    if (stmt->loop.continuing.index) trace_stmt(g, stmt->loop.continuing);
    add_edge(g, head, g->flow);
    repeat_loop(g);
    g->flow = head;
  }
  g->breaks = outer;
  end_loop(g, &exit);
  if (!(behavior_of(g, stmt->loop.body) & BEHAVIOR_RETURN)) g->flow = before;
}

static void trace_stmt(Graph *g, StmtId id) {
  const Stmt *stmt = ast_stmt(g->r->ast, id);
  Severity derivative = g->derivative_severity, subgroup = g->subgroup_severity;
  if (stmt->attrs.index) apply_filters(g, stmt->attrs);
  switch ((StmtKind)stmt->kind) {
  case STMT_BLOCK: trace_block(g, stmt); break;
  case STMT_DECL: trace_declaration(g, stmt->decl); break;
  case STMT_ASSIGN:
  case STMT_INCREMENT: trace_assignment(g, stmt); break;
  case STMT_CALL: trace_expr(g, stmt->expr); break;
  case STMT_IF: trace_if(g, id); break;
  case STMT_SWITCH: trace_switch(g, id, stmt); break;
  case STMT_LOOP:
  case STMT_FOR:
  case STMT_WHILE: trace_loop(g, stmt); break;
  case STMT_BREAK_IF:
    trace_condition(g, stmt->expr);
    reach_merge(g, g->breaks);
    break;
  case STMT_BREAK: reach_merge(g, g->breaks); break;
  case STMT_CONTINUE: reach_merge(g, g->continues); break;
  case STMT_RETURN: trace_return(g, stmt->expr); break;
  case STMT_CASE:
  case STMT_DISCARD: break;
  }
  g->derivative_severity = derivative;
  g->subgroup_severity = subgroup;
}

void trace_body(Graph *g) {
  StmtId body = ast_decl(g->r->ast, g->function)->body;
  trace_stmt(g, body);
  if (behavior_of(g, body) & BEHAVIOR_NEXT) trace_return(g, NO_EXPR);
}
