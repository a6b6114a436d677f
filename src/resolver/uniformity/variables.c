// "Function-scope Variable Value Analysis": which values of each variable reach each point. A log
// of changes lets a merge look only at the variables that differ between its paths, and a loop
// gives a variable a node at its head only when that is first used. So the cost follows the code,
// not the variables times the branches.

#include "resolver/uniformity/graph.h"

void declare_local(Graph *g, DeclId id, Node value) {
  *local_of(g, id) = (Local){.value = value, .loop_depth = g->loops.count};
  g->local_end = id.index - g->function.index + 1;
}

OUT_OF_LINE static void enter_open_loops(Graph *g, uint32_t index) {
  Local *local = &g->locals.items[index];
  for (; local->loop_depth < g->loops.count; local->loop_depth++) {
    graph_spend(g, STEPS_PER_RECORD + STEPS_PER_EDGE);
    Phi head = {index, add_node(g, NODE_JOIN, 0), local->value};
    add_edge(g, head.phi, head.entry);
    ARRAY_PUSH(g->arena, &g->loops.items[local->loop_depth], head);
    local->value = head.phi;
  }
}

static inline Node read_local(Graph *g, uint32_t index) {
  if (g->locals.items[index].loop_depth < g->loops.count) enter_open_loops(g, index);
  return g->locals.items[index].value;
}

static void write_local(Graph *g, uint32_t index, Node value) {
  Node old = read_local(g, index);
  if (old != value) ARRAY_PUSH(g->arena, &g->changes, (Change){index, old});
  g->locals.items[index].value = value;
}

Node read_variable(Graph *g, DeclId id) { return read_local(g, id.index - g->function.index); }

void write_variable(Graph *g, DeclId id, Node value) {
  write_local(g, id.index - g->function.index, value);
}

// Whether this is the variable's first change since the stamp was advanced.
static bool is_first_change(Graph *g, Change change) {
  Local *local = &g->locals.items[change.local];
  bool is_new = local->stamp != g->stamp;
  local->stamp = g->stamp;
  return is_new;
}

void undo_changes(Graph *g, uint32_t count) {
  graph_spend(g, g->changes.count - count);
  g->stamp++;
  for (uint32_t i = count, end = g->changes.count; i < end; i++) {
    Change change = g->changes.items[i];
    if (is_first_change(g, change)) write_local(g, change.local, change.old);
  }
}

// --- Merges --------------------------------------------------------------------------------------

Merge begin_merge(Graph *g) {
  return (Merge){++g->merge_count, g->changes.count, g->changes.count, g->local_end};
}

void reach_merge(Graph *g, Merge *merge) {
  graph_spend(g, g->changes.count - merge->last_reached);
  g->stamp++;
  for (; merge->last_reached < g->changes.count; merge->last_reached++) {
    Change change = g->changes.items[merge->last_reached];
    Node value = g->locals.items[change.local].value;
    if (change.local >= merge->local_end || !is_first_change(g, change) || value == change.old)
      continue;
    graph_spend(g, STEPS_PER_LOOKUP + STEPS_PER_EDGE);
    uint32_t *phi = map_at(g->arena, &g->phis, key_pair(merge->id, change.local));
    if (!*phi) {
      graph_spend(g, 2 * (uint64_t)STEPS_PER_RECORD);
      *phi = add_node(g, NODE_JOIN, 0);
      ARRAY_PUSH(g->arena, &merge->phis, (Phi){.local = change.local, .phi = *phi});
      if (merge->is_reached) add_edge(g, *phi, change.old); // What the earlier paths brought.
    }
    add_edge(g, *phi, value);
  }
  merge->is_reached = true;
}

void end_merge(Graph *g, Merge *merge) {
  undo_changes(g, merge->start);
  FOR_EACH(const Phi, phi, &merge->phis) write_local(g, phi->local, phi->phi);
}

// --- Loops ---------------------------------------------------------------------------------------

void begin_loop(Graph *g) { ARRAY_PUSH(g->arena, &g->loops, (Phis){0}); }

void repeat_loop(Graph *g) {
  FOR_EACH(const Phi, head, &ARRAY_LAST(&g->loops))
    add_edge(g, head->phi, g->locals.items[head->local].value);
}

// To the code around it, the loop is one change to each variable that it used.
void end_loop(Graph *g, Merge *exit) {
  end_merge(g, exit);
  g->changes.count = exit->start;
  Phis heads = ARRAY_POP(&g->loops);
  FOR_EACH(const Phi, head, &heads) {
    Local *local = &g->locals.items[head->local];
    local->loop_depth = g->loops.count;
    ARRAY_PUSH(g->arena, &g->changes, (Change){head->local, head->entry});
  }
}
