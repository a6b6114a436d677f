// "Uniformity Rules for Expressions" and "Uniformity Rules for Function Calls". The node of a
// reference or a pointer stands for its address, and its contents are looked up where it is loaded,
// which does the job of "Pointer Desugaring".

#include "resolver/builtin/overloads.h"
#include "resolver/uniformity/graph.h"

typedef struct {
  Graph *g;
  const Module *module;
  uint32_t first; // The id of g->values.items[0].
} Walk;

static Traced traced(const Walk *w, ExprId id) { return w->g->values.items[id.index - w->first]; }

Node trace_in_flow(Graph *g, NodeKind kind, ExprId subject, Node value) {
  if (value == UNIFORM) return g->flow;
  Node node = add_node(g, kind, subject.index);
  add_edge(g, node, g->flow);
  add_edge(g, node, value);
  return node;
}

// What is in the memory that a reference or pointer denotes.
static Node trace_contents(Graph *g, ExprId id) {
  const ExprInfo *info = info_of(g->r, id);
  if (info->space == SPACE_FUNCTION) return read_variable(g, info->root);
  return info->access == ACCESS_READ ? UNIFORM
                                     : add_source(g, NODE_LOAD, id.index, VARIES_IN_SUBGROUP);
}

static Traced trace_name(Graph *g, DeclId id) {
  const Decl *decl = ast_decl(g->r->ast, id);
  if (decl->kind == DECL_PARAM)
    return (Traced){parameter_node(ast_child_number(g->function, id)), true};
  if (decl->kind == DECL_LET) return (Traced){local_of(g, id)->value, local_of(g, id)->is_whole};
  return (Traced){UNIFORM, true};
}

// --- Calls ---------------------------------------------------------------------------------------

static Node join_arguments(const Walk *w, ExprList args) {
  Node node = UNIFORM;
  FOR_EACH(const ExprId, arg, &args) node = join_nodes(w->g, node, traced(w, *arg).node);
  return node;
}

static void add_requirement(Graph *g, Requirement requirement) {
  if (requirement.severity != SEVERITY_OFF && requirement.node != UNIFORM)
    ARRAY_PUSH(g->arena, &g->requirements, requirement);
}

static void add_builtin_requirements(const Walk *w, ExprId call, uint32_t flags) {
  Graph *g = w->g;
  ExprList args = ast_args(&w->module->ast, call);
  Requirement requirement = {g->flow, SCOPE_WORKGROUP, SEVERITY_ERROR, call};
  if (flags & BUILTIN_DERIVATIVE) requirement.severity = g->derivative_severity;
  if (flags & BUILTIN_SUBGROUP) {
    requirement.severity = g->subgroup_severity;
    if (w->module->available & UMBER_FEATURE_SUBGROUP_UNIFORMITY)
      requirement.scope = SCOPE_SUBGROUP;
  }
  add_requirement(g, requirement);
  if (!(flags & (BUILTIN_BARRIER | BUILTIN_UNIFORM_DELTA)) || args.count == 0) return;
  requirement.argument = args.items[args.count - 1];
  requirement.node = traced(w, requirement.argument).node;
  add_requirement(g, requirement);
}

static Node trace_builtin_call(const Walk *w, ExprId call) {
  uint32_t flags = call_flags(w->module, call);
  ExprList args = ast_args(&w->module->ast, call);
  if (flags & BUILTIN_COLLECTIVE) add_builtin_requirements(w, call, flags);
  if (flags & BUILTIN_SAME_IN_SUBGROUP) {
    Node result = add_source(w->g, NODE_RESULT, call.index, VARIES_IN_WORKGROUP);
    add_edge(w->g, result, join_arguments(w, args));
    return result;
  }
  if (flags & (BUILTIN_DERIVATIVE | BUILTIN_SUBGROUP) || call_reads_shared_memory(w->module, call))
    return add_source(w->g, NODE_RESULT, call.index, VARIES_IN_SUBGROUP);
  return join_arguments(w, args);
}

// What an input of the callee is at this call. The control flow is left out.
static Node trace_input(const Walk *w, ExprList args, Node input) {
  if (input == START_FLOW) return UNIFORM;
  ExprId arg = args.items[parameter_number(input)];
  Node value = traced(w, arg).node;
  if (input == parameter_node(parameter_number(input))) return value;
  graph_spend(w->g, STEPS_PER_RECORD);
  return join_nodes(w->g, value, trace_contents(w->g, arg));
}

static Node trace_output(const Walk *w, ExprId call, NodeKind kind, Output *output) {
  Graph *g = w->g;
  if (output->call.index != call.index) {
    ExprList args = ast_args(&w->module->ast, call);
    output->call = call;
    output->joined = add_node(g, NODE_JOIN, 0);
    graph_spend(g, (uint64_t)STEPS_PER_EDGE * output->inputs.count);
    FOR_EACH(const Node, input, &output->inputs)
      add_edge(g, output->joined, trace_input(w, args, *input));
  }
  Node node = add_source(g, kind, call.index, output->varies);
  add_edge(g, node, g->flow);
  add_edge(g, node, output->joined);
  return node;
}

static void inherit_requirements(const Walk *w, ExprId call, const Summary *callee) {
  ExprList args = ast_args(&w->module->ast, call);
  FOR_EACH(const Requirement, cause, &callee->requirements) {
    Node input = trace_input(w, args, cause->node);
    Requirement requirement = {.node = join_nodes(w->g, w->g->flow, input),
                               .scope = cause->scope,
                               .severity = cause->severity,
                               .call = call,
                               .cause = cause};
    if (cause->node != START_FLOW) requirement.argument = args.items[parameter_number(cause->node)];
    add_requirement(w->g, requirement);
  }
}

// All the new contents are worked out from the old, before any is stored.
static void write_pointees(const Walk *w, ExprId call, const Summary *callee) {
  Graph *g = w->g;
  ExprList args = ast_args(&w->module->ast, call);
  g->queue.count = 0;
  for (uint32_t i = 0; i < args.count; i++) {
    ExprId arg = args.items[i];
    if (expr_type(w->module, arg)->space != SPACE_FUNCTION) continue;
    Node node = trace_output(w, call, NODE_CALL_EFFECT, callee->outputs[i + 1]);
    add_edge(g, node, traced(w, arg).node);
    if (!traced(w, arg).is_whole) add_edge(g, node, trace_contents(g, arg));
    ARRAY_PUSH(g->arena, &g->queue, node);
  }
  for (uint32_t i = 0, next = 0; next < g->queue.count; i++)
    if (expr_type(w->module, args.items[i])->space == SPACE_FUNCTION)
      write_variable(g, expr_info(w->module, args.items[i])->root, g->queue.items[next++]);
}

static Node trace_call(const Walk *w, ExprId call) {
  const Ast *ast = &w->module->ast;
  CallKind kind = call_kind(w->module, call);
  if (kind == CALL_CONSTRUCTOR) return join_arguments(w, ast_args(ast, call));
  if (kind == CALL_BUILTIN) return trace_builtin_call(w, call);

  const Summary *callee =
      &w->g->summaries[ast_decl(ast, ast_callee(ast, call)->ident.decl)->global];
  inherit_requirements(w, call, callee);
  Node result = trace_output(w, call, NODE_RESULT, callee->outputs[0]);
  write_pointees(w, call, callee);
  return result;
}

// --- Trees ---------------------------------------------------------------------------------------

static Node trace_index(const Walk *w, ExprId id, const Expr *expr) {
  Graph *g = w->g;
  Node index = traced(w, expr->subscript.index).node;
  if (expr_type(w->module, expr->subscript.base)->kind == TYPE_BINDING_ARRAY) {
    Requirement query = {.node = join_nodes(g, g->flow, index), .call = id};
    ARRAY_PUSH(g->arena, &g->indices, query);
  }
  return join_nodes(g, traced(w, expr->subscript.base).node, index);
}

static Traced trace_node(const Walk *w, ExprId id, const Expr *expr, const ExprInfo *info) {
  Graph *g = w->g;
  switch (expr->kind) {
  case EXPR_IDENT: return trace_name(g, expr->ident.decl);
  case EXPR_CALL: return (Traced){trace_call(w, id), false};
  case EXPR_INDEX: return (Traced){trace_index(w, id, expr), false};
  case EXPR_UNARY: return traced(w, expr->operand);
  case EXPR_MEMBER: {
    Traced base = traced(w, expr->member.base);
    return (Traced){base.node, base.is_whole && info->category == IS_SWIZZLE_VIEW};
  }
  default:
    return (Traced){
        join_nodes(g, traced(w, expr->binary.left).node, traced(w, expr->binary.right).node),
        false};
  }
}

Traced trace_expr(Graph *g, ExprId root) {
  const Module *module = g->r->module;
  if (expr_info(module, root)->phase != PHASE_RUNTIME) return (Traced){UNIFORM, false};
  Range nodes = ast_subtree(&module->ast, root);
  Walk w = {g, module, nodes.first};
  ARRAY_RESERVE(g->arena, &g->values, range_count(nodes));
  ExprId id = {nodes.first};
  const Expr *expr = ast_expr(&module->ast, id);
  const ExprInfo *info = expr_info(module, id);
  for (Traced *value = g->values.items; id.index < nodes.end; id.index++, expr++, info++, value++) {
    Traced result = {UNIFORM, false};
    if (expr->kind == EXPR_BINARY && operator_short_circuits(expr->op))
      g->flow = ARRAY_POP(&g->flows);
    if (info->phase == PHASE_RUNTIME) result = trace_node(&w, id, expr, info);
    if (info->flags & INFO_LOADED) result.node = join_nodes(g, result.node, trace_contents(g, id));
    if (expr->flags & (EXPR_LEFT_OF_AND | EXPR_LEFT_OF_OR)) {
      ARRAY_PUSH(g->arena, &g->flows, g->flow);
      g->flow = trace_in_flow(g, NODE_CONDITION, id, result.node);
    }
    *value = result;
  }
  return traced(&w, root);
}
