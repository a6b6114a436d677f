// "Uniformity Analysis Overview": builds and searches a graph for each function, callees first. A
// function that can't affect a collective operation is left out. One Graph is reused for all.

#include "resolver/uniformity/graph.h"

#include "resolver/builtin/overloads.h"
#include "resolver/check/check.h"

Node add_node(Graph *g, NodeKind kind, uint32_t subject) {
  ARRAY_PUSH(g->arena, &g->nodes, (NodeInfo){.kind = (uint8_t)kind, .subject = subject});
  return g->nodes.count - 1;
}

Node add_source(Graph *g, NodeKind kind, uint32_t subject, uint32_t varies) {
  Node node = add_node(g, kind, subject);
  g->nodes.items[node].varies = (uint8_t)varies;
  return node;
}

void add_edge(Graph *g, Node from, Node to) {
  if (to == UNIFORM || to == from) return;
  ARRAY_PUSH(g->arena, &g->edges, (Edge){to, g->nodes.items[from].first_edge});
  g->nodes.items[from].first_edge = some_index(g->edges.count - 1);
}

Node add_join(Graph *g, Node a, Node b) {
  ARRAY_RESERVE(g->arena, &g->edges, 2);
  uint32_t first = g->edges.count;
  g->edges.items[first] = (Edge){a, NO_INDEX};
  g->edges.items[first + 1] = (Edge){b, some_index(first)};
  g->edges.count += 2;
  ARRAY_PUSH(g->arena, &g->nodes, (NodeInfo){some_index(first + 1), NODE_JOIN});
  return g->nodes.count - 1;
}

// --- Functions -----------------------------------------------------------------------------------

// "Uniformity Rules for Expressions": which built-in inputs are uniform. A struct is as uniform as
// its least uniform member.
static uint32_t input_varies(const Module *module, DeclId id, Stage stage) {
  const Type *type = decl_type(module, id);
  uint32_t varies = VARIES_NOWHERE;
  if (type->kind == TYPE_STRUCT) {
    for (uint32_t i = 0; i < type->count; i++) {
      uint32_t member = input_varies(module, type->members[i].decl, stage);
      varies = MAX(varies, member);
    }
    return varies;
  }
  switch (decl_info(module, id)->attrs->builtin) {
  case WORD_workgroup_id:
  case WORD_num_workgroups:
  case WORD_num_subgroups: return VARIES_NOWHERE;
  case WORD_subgroup_size: return stage == STAGE_COMPUTE ? VARIES_NOWHERE : VARIES_IN_SUBGROUP;
  case WORD_subgroup_id: return VARIES_IN_WORKGROUP;
  default: return VARIES_IN_SUBGROUP;
  }
}

static void begin_function(Graph *g, DeclId function) {
  const Module *module = g->r->module;
  uint32_t local_count = range_count(ast_global(&module->ast, function)->decls);
  uint32_t parameter_count = ast_decl(&module->ast, function)->child_count;
  Stage stage = decl_info(module, function)->attrs->stage;
  g->function = function;
  g->flow = START_FLOW;
  g->nodes.count = g->edges.count = g->requirements.count = g->indices.count = 0;
  g->outputs.count = g->changes.count = 0;
  ARRAY_RESERVE(g->arena, &g->locals, local_count);

  while (g->nodes.count < parameter_node(parameter_count)) add_node(g, NODE_JOIN, 0);
  while (g->outputs.count <= parameter_count) {
    Node output = add_node(g, NODE_JOIN, 0);
    ARRAY_PUSH(g->arena, &g->outputs, output);
  }
  for (uint32_t i = 0; i < parameter_count; i++) {
    DeclId id = ast_child(function, i);
    declare_local(g, id, contents_node(i));
    if (!stage) continue;
    g->nodes.items[parameter_node(i)] =
        (NodeInfo){.kind = NODE_INPUT,
                   .varies = (uint8_t)input_varies(module, id, stage),
                   .subject = id.index};
  }
}

static void analyse(Graph *g, DeclId function) {
  const Decl *decl = ast_decl(g->r->ast, function);
  Severity derivative = g->derivative_severity, subgroup = g->subgroup_severity;
  begin_function(g, function);
  apply_filters(g, decl->attrs);
  trace_body(g);
  search_graph(g, &g->summaries[decl->global]);
  g->derivative_severity = derivative;
  g->subgroup_severity = subgroup;
}

// --- The module ----------------------------------------------------------------------------------

static uint32_t callee_index(const Ast *ast, ExprId call) {
  return ast_decl(ast, ast_callee(ast, call)->ident.decl)->global;
}

static bool has_requirements(const Module *module, const FunctionInfo *function,
                             const bool *is_relevant) {
  FOR_EACH(const ExprId, call, &function->builtin_calls)
    if (call_flags(module, *call) & BUILTIN_COLLECTIVE) return true;
  FOR_EACH(const ExprId, call, &function->calls)
    if (is_relevant[callee_index(&module->ast, *call)]) return true;
  return function->indexes_binding_array;
}

// A function is relevant if it or a callee needs uniformity, or if a relevant one calls it.
static const bool *find_relevant_functions(Resolver *r) {
  const Module *module = r->module;
  bool *is_relevant = NEW(&r->context->scratch, bool, r->ast->globals.count);
  FOR_EACH(const DeclId, id, &module->order) {
    const FunctionInfo *function = global_info(module, *id)->function;
    if (function)
      is_relevant[ast_decl(r->ast, *id)->global] = has_requirements(module, function, is_relevant);
  }
  for (uint32_t i = module->order.count; i > 0; i--) {
    uint32_t index = ast_decl(r->ast, module->order.items[i - 1])->global;
    if (!is_relevant[index]) continue;
    FOR_EACH(const ExprId, call, &module->globals[index].function->calls)
      is_relevant[callee_index(r->ast, *call)] = true;
  }
  return is_relevant;
}

void check_uniformity(Resolver *r) {
  Arena *arena = &r->context->scratch;
  const bool *is_relevant = find_relevant_functions(r);
  Graph g = {.r = r, .arena = arena, .summaries = NEW(arena, Summary, r->ast->globals.count)};
  enum { USUAL_NODE_COUNT = 64 };
  ARRAY_RESERVE(arena, &g.nodes, USUAL_NODE_COUNT);
  ARRAY_RESERVE(arena, &g.edges, 2 * USUAL_NODE_COUNT);
  FOR_EACH(const Directive, directive, &r->ast->directives)
    apply_filters(&g, directive->diagnostic);
  FOR_EACH(const DeclId, id, &r->module->order)
    if (is_relevant[ast_decl(r->ast, *id)->global]) analyse(&g, *id);
  ARRAY_RELEASE(arena, &g.nodes);
  ARRAY_RELEASE(arena, &g.edges);
}
