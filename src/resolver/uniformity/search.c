// Follows a function's graph from each requirement and each output. A requirement that reaches a
// non-uniform node is reported. One that reaches the function's inputs goes in its summary, for its
// callers to meet.

#include "resolver/uniformity/graph.h"

// Fills the queue with the nodes that `start` reaches and that this visit has not, nearest first.
static void search(Graph *g, Node start) {
  NodeInfo *nodes = g->nodes.items;
  g->queue.count = 0;
  if (nodes[start].visit == g->visit) return;
  nodes[start].visit = g->visit;
  nodes[start].parent = UNIFORM;
  ARRAY_RESERVE(g->arena, &g->queue, g->nodes.count);
  g->queue.items[g->queue.count++] = start;
  uint64_t edge_count = 0;
  for (uint32_t i = 0; i < g->queue.count; i++) {
    Node from = g->queue.items[i];
    FOR_EDGES(edge, g, from) {
      Node to = edge->to;
      edge_count++;
      if (nodes[to].visit == g->visit) continue;
      nodes[to].visit = g->visit;
      nodes[to].parent = from;
      g->queue.items[g->queue.count++] = to;
    }
  }
  graph_spend(g, (g->queue.count + edge_count) / 2);
}

static bool is_input(const Graph *g, Node node) { return node < g->outputs.items[0]; }

static ExprId first_condition(const Graph *g, Node node) {
  ExprId condition = NO_EXPR;
  uint64_t length = 0;
  for (; node; node = g->nodes.items[node].parent, length++)
    if (g->nodes.items[node].kind == NODE_CONDITION) condition.index = g->nodes.items[node].subject;
  graph_spend(g, length / 2);
  return condition;
}

static void search_requirement(Graph *g, const Requirement *requirement, Summary *summary) {
  search(g, requirement->node);
  FOR_EACH(const Node, node, &g->queue) {
    if (!varies_in(g->nodes.items[*node].varies, requirement->scope)) continue;
    report_requirement(g, requirement, *node);
    return;
  }
  FOR_EACH(const Node, node, &g->queue) {
    if (!is_input(g, *node)) continue;
    Requirement passed_on = *requirement;
    passed_on.node = *node;
    passed_on.condition = first_condition(g, *node);
    ARRAY_PUSH(g->arena, &summary->requirements, passed_on);
  }
}

// Skips the nodes that only pass one value on. Every call adds the control flow anyway.
static Node find_origin(const Graph *g, Node node) {
  enum { MOST_STEPS = 8 };
  for (uint32_t step = 0; step < MOST_STEPS && !g->nodes.items[node].varies; step++) {
    Node only = UNIFORM;
    FOR_EDGES(edge, g, node) {
      graph_spend(g, 1);
      if (edge->to == START_FLOW) continue;
      if (only) return node;
      only = edge->to;
    }
    if (!only) break;
    node = only;
  }
  return node;
}

static Output *search_output(Graph *g, Node start) {
  Output *output = NEW(g->arena, Output, 1);
  g->visit++;
  search(g, start);
  FOR_EACH(const Node, node, &g->queue) {
    output->varies = MAX(output->varies, g->nodes.items[*node].varies);
    if (is_input(g, *node)) ARRAY_PUSH(g->arena, &output->inputs, *node);
  }
  return output;
}

static void search_outputs(Graph *g, Summary *summary) {
  Map by_origin = {0}; // To an output that has it.
  summary->outputs = NEW(g->arena, Output *, g->outputs.count);
  for (uint32_t i = 0; i < g->outputs.count; i++) {
    bool is_result = i == 0;
    if (!is_result &&
        decl_info(g->r->module, ast_child(g->function, i - 1))->space != SPACE_FUNCTION)
      continue;
    Node origin = find_origin(g, g->outputs.items[i]);
    MaybeIndex same = map_get_index(&by_origin, origin);
    summary->outputs[i] =
        has_index(same) ? summary->outputs[index_of(same)] : search_output(g, origin);
    map_set_index(g->arena, &by_origin, origin, i);
  }
}

// With the edges reversed, one search finds all that may vary. Only an entry point's inputs are
// known, so a helper's count as varying.
static void mark_uniform_indices(Graph *g) {
  uint32_t count = g->nodes.count;
  MaybeIndex *edges = arena_array(g->arena, count, sizeof *edges);
  for (Node node = 0; node < count; node++) {
    edges[node] = g->nodes.items[node].first_edge;
    g->nodes.items[node].first_edge = NO_INDEX;
  }
  Node varying = add_node(g, NODE_JOIN, 0);
  bool is_helper = !decl_info(g->r->module, g->function)->attrs->stage;
  for (Node node = START_FLOW; node < count; node++) {
    for (MaybeIndex edge = edges[node]; has_index(edge); edge = edge_at(g, edge)->next)
      add_edge(g, edge_at(g, edge)->to, node);
    if (g->nodes.items[node].varies || (is_helper && is_input(g, node))) add_edge(g, varying, node);
  }
  g->visit++;
  search(g, varying);
  FOR_EACH(const Requirement, index, &g->indices)
    if (g->nodes.items[index->node].visit != g->visit)
      g->r->ast->exprs.items[index->call.index].flags |= EXPR_UNIFORM_INDEX;
}

void search_graph(Graph *g, Summary *summary) {
  for (Scope scope = 0; scope < SCOPE_COUNT; scope++) {
    g->visit++;
    // The gravest first, since a node is visited only once. ast.h pins the order.
    for (Severity severity = SEVERITY_ERROR; severity < SEVERITY_OFF; severity++)
      FOR_EACH(const Requirement, requirement, &g->requirements)
        if (requirement->scope == scope && requirement->severity == severity)
          search_requirement(g, requirement, summary);
  }
  if (!decl_info(g->r->module, g->function)->attrs->stage) search_outputs(g, summary);
  if (g->indices.count) mark_uniform_indices(g);
}
