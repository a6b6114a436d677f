// "Analyzing the Uniformity Requirements of a Function": a graph in which an
// edge says "this is uniform only if that is". Private to this folder.
//
// Two things keep it small. What is uniform whatever happens has no node. And a value gets its edge
// to the control flow only where it is stored, passed or tested, not at every leaf.

#ifndef UMBER_RESOLVER_UNIFORMITY_GRAPH_H
#define UMBER_RESOLVER_UNIFORMITY_GRAPH_H

#include "resolver/resolver.h"

// An index of Graph.nodes. The inputs come first: the control flow at the start, then for each
// parameter its value and what it points to.
typedef uint32_t Node;
enum { UNIFORM, START_FLOW, FIRST_PARAMETER };

static inline Node parameter_node(uint32_t i) { return FIRST_PARAMETER + 2 * i; }
static inline Node contents_node(uint32_t i) { return FIRST_PARAMETER + 2 * i + 1; }

// The inverse of those two.
static inline uint32_t parameter_number(Node input) { return (input - FIRST_PARAMETER) / 2; }

// The invocations that must agree. What varies in a subgroup also varies in its workgroup or draw.
typedef enum { SCOPE_WORKGROUP, SCOPE_SUBGROUP, SCOPE_COUNT } Scope;

// The smallest scope in which a value may differ. The greater of two covers both.
enum { VARIES_NOWHERE, VARIES_IN_WORKGROUP, VARIES_IN_SUBGROUP };
_Static_assert(VARIES_NOWHERE == 0 && VARIES_IN_WORKGROUP == SCOPE_WORKGROUP + 1 &&
                   VARIES_IN_SUBGROUP == SCOPE_SUBGROUP + 1 && SCOPE_WORKGROUP < SCOPE_SUBGROUP,
               "see varies_in");

static inline bool varies_in(uint32_t varies, Scope scope) { return varies > scope; }

// What a message says of a node.
typedef enum {
  NODE_JOIN, // Nothing.
  NODE_CONDITION,
  NODE_ASSIGNMENT,
  NODE_CALL_EFFECT,
  NODE_LOAD,
  NODE_INPUT,
  NODE_RESULT,
} NodeKind;

typedef struct {
  MaybeIndex first_edge; // Of Graph.edges.
  uint8_t kind;          // NodeKind
  uint8_t varies;        // VARIES_: whether it is non-uniform of itself.
  uint32_t subject;      // An ExprId, or the DeclId of a NODE_INPUT.
  uint32_t visit;        // The last search that reached it,
  Node parent;           // and from where.
} NodeInfo;

typedef struct {
  Node to;
  MaybeIndex next; // From the same node.
} Edge;

// Something that has to be uniform, and the call that needs it. It stands for an edge from the
// specification's RequiredToBeUniform.
typedef struct Requirement {
  Node node;
  uint8_t scope, severity;
  ExprId call, argument;           // With no argument, it is the control flow.
  const struct Requirement *cause; // Inside the callee. Null for a builtin.
  ExprId condition;                // The first on the way from there to the callee's input.
} Requirement;

// A function's result, or what it leaves behind a pointer.
typedef struct {
  ARRAY(Node) inputs;
  uint8_t varies;
  // The last call at which the inputs were joined, and their node there.
  ExprId call;
  Node joined;
} Output;

// What a caller must know of a function: the specification's tags.
typedef struct {
  ARRAY(Requirement) requirements; // Each `node` is an input.
  Output **outputs; // The result, then one for each parameter. Copies of one value share one.
} Summary;

// --- The values of variables ---------------------------------------------------------------------

typedef struct {
  Node value;          // Of a let. Of a var or a pointer parameter, its contents at present.
  uint32_t loop_depth; // How many of the open loops `value` allows for.
  uint32_t stamp;      // Graph.stamp when a change to it was last looked at.
  bool is_whole;       // A let that points to all of its root.
} Local;

// An entry in the log of assignments.
typedef struct {
  uint32_t local;
  Node old;
} Change;

// The node for a variable where several of its values meet. In a loop, `entry` is the one from
// before it.
typedef struct {
  uint32_t local;
  Node phi, entry;
} Phi;

typedef ARRAY(Phi) Phis;

// Where several paths meet.
typedef struct {
  uint32_t id;
  uint32_t start, last_reached; // In Graph.changes: where it began, and where a path last arrived.
  uint32_t local_end;           // Later locals are out of scope there.
  bool is_reached;
  Phis phis;
} Merge;

// What an expression's uniformity depends on.
typedef struct {
  Node node;
  bool is_whole; // A reference, pointer or view that may cover all of its root.
} Traced;

typedef struct {
  Resolver *r;
  Arena *arena;
  Summary *summaries; // For each Global.

  DeclId function;
  ARRAY(NodeInfo) nodes;
  ARRAY(Edge) edges;
  ARRAY(Requirement) requirements;
  ARRAY(Requirement) indices; // Of binding arrays: `call` is the EXPR_INDEX.
  ARRAY(Node) outputs;
  ARRAY(Node) queue;
  uint32_t visit;

  Node flow;
  Severity derivative_severity, subgroup_severity;
  ARRAY(Traced) values; // Of the expression that is being walked.
  ARRAY(Node) flows;    // Outside each && or || that is open.
  ARRAY(Local) locals;  // From the function's declaration on.
  uint32_t local_end;   // Past the last that has been declared.
  ARRAY(Change) changes;
  ARRAY(Phis) loops; // For each open loop, the values at its head.
  Map phis;          // From a merge and a local.
  uint32_t merge_count, stamp;
  Merge *breaks, *continues;
} Graph;

// --- graph.c -------------------------------------------------------------------------------------

// Null for none. The pointer dangles when an edge is added.
static inline const Edge *edge_at(const Graph *g, MaybeIndex edge) {
  return has_index(edge) ? &g->edges.items[index_of(edge)] : NULL;
}

#define FOR_EDGES(edge, g, node)                                                                   \
  for (const Edge *edge = edge_at(g, (g)->nodes.items[node].first_edge); edge;                     \
       edge = edge_at(g, edge->next))

enum { STEPS_PER_EDGE = 3 };

// Charges the work limit, for a part of the graph or of a search that can outgrow the function's
// text.
static inline void graph_spend(const Graph *g, uint64_t steps) {
  context_spend(g->r->context, steps, ast_decl(g->r->ast, g->function)->span);
}

Node add_node(Graph *g, NodeKind kind, uint32_t subject);
Node add_source(Graph *g, NodeKind kind, uint32_t subject, uint32_t varies);
void add_edge(Graph *g, Node from, Node to);

OUT_OF_LINE Node add_join(Graph *g, Node a, Node b);

// A node that depends on both, which may be one of them.
static inline Node join_nodes(Graph *g, Node a, Node b) {
  if (a == UNIFORM || a == b) return b;
  return b == UNIFORM ? a : add_join(g, a, b);
}

// --- variables.c ---------------------------------------------------------------------------------

static inline Local *local_of(const Graph *g, DeclId id) {
  return &g->locals.items[id.index - g->function.index];
}

void declare_local(Graph *g, DeclId id, Node value);
Node read_variable(Graph *g, DeclId id);
void write_variable(Graph *g, DeclId id, Node value);

// Brings back the values that the variables had when there were this many changes.
void undo_changes(Graph *g, uint32_t count);

Merge begin_merge(Graph *g);
// The path that is being walked ends at the merge.
void reach_merge(Graph *g, Merge *merge);
void end_merge(Graph *g, Merge *merge);

// `exit` begins with the loop. Ending the loop ends it too.
void begin_loop(Graph *g);
void repeat_loop(Graph *g);
void end_loop(Graph *g, Merge *exit);

// --- expression.c, statement.c and search.c ------------------------------------------------------

Traced trace_expr(Graph *g, ExprId root);

// A node for the value as it is stored, passed or tested here.
Node trace_in_flow(Graph *g, NodeKind kind, ExprId subject, Node value);

// Applies the diagnostic filters in a list.
void apply_filters(Graph *g, AttrId list);
void trace_body(Graph *g);

// Reports the requirements that are not met, and makes the function's summary.
void search_graph(Graph *g, Summary *summary);

// `source` is a non-uniform node that the last search reached from the requirement.
void report_requirement(Graph *g, const Requirement *requirement, Node source);

#endif
