// The message for a requirement that is not met. It leads from the builtin, out through the calls
// and the conditions, to the value that may vary.

#include "resolver/builtin/overloads.h"
#include "resolver/uniformity/graph.h"

enum { MOST_STEPS = 6 };

static const char *callee_name(const Resolver *r, ExprId call) {
  return show_name(r->context, ast_callee(r->ast, call)->ident.name);
}

static void note_condition(Resolver *r, ExprId condition) {
  if (condition.index)
    diag_note(r->context, span_of(r, condition), "control flow depends on this condition");
}

static void note_node(Resolver *r, const NodeInfo *node, bool is_source) {
  ExprId subject = {node->subject};
  switch ((NodeKind)node->kind) {
  case NODE_JOIN: break;
  case NODE_CONDITION: note_condition(r, subject); break;
  case NODE_ASSIGNMENT:
    diag_note(r->context, span_of(r, subject), "'%s' is assigned here",
              decl_name(r, info_of(r, subject)->root));
    break;
  case NODE_CALL_EFFECT:
    diag_note(r->context, span_of(r, subject), "this call %s through a pointer",
              is_source ? "may write a non-uniform value" : "may write");
    break;
  case NODE_LOAD:
    diag_note(r->context, span_of(r, subject),
              "'%s' is writable '%s' memory, so it may be non-uniform",
              decl_name(r, info_of(r, subject)->root), show_space(info_of(r, subject)->space));
    break;
  case NODE_INPUT:
    diag_note(r->context, ast_decl(r->ast, (DeclId){node->subject})->span,
              "the input '%s' may be non-uniform", decl_name(r, (DeclId){node->subject}));
    break;
  case NODE_RESULT:
    diag_note(r->context, span_of(r, subject), "the result of '%s' %s", callee_name(r, subject),
              is_source ? "may be non-uniform" : "depends on its arguments");
    break;
  }
}

static void note_path(Graph *g, Node source) {
  ARRAY(Node) path = {0};
  for (Node node = g->nodes.items[source].parent; node; node = g->nodes.items[node].parent)
    if (g->nodes.items[node].kind != NODE_JOIN) ARRAY_PUSH(g->arena, &path, node);
  for (uint32_t shown = 0; path.count && shown < MOST_STEPS; shown++)
    note_node(g->r, &g->nodes.items[ARRAY_POP(&path)], false);
  note_node(g->r, &g->nodes.items[source], true);
  ARRAY_RELEASE(g->arena, &path);
}

static void note_call(Resolver *r, const Requirement *requirement) {
  if (requirement->argument.index)
    diag_note(r->context, span_of(r, requirement->argument),
              "so this argument of '%s' must be uniform", callee_name(r, requirement->call));
  else
    diag_note(r->context, span_of(r, requirement->call),
              "so this call to '%s' must be in uniform control flow",
              callee_name(r, requirement->call));
}

static void suggest_remedy(Resolver *r, ExprId call) {
  uint32_t flags = call_flags(r->module, call);
  if (flags & BUILTIN_BARRIER)
    diag_help(
        r->context,
        "every invocation must reach it; 'workgroupUniformLoad' gives them one value to test");
  else if (flags & BUILTIN_TEXTURE)
    diag_help(r->context, "sample before the branch, or give the level or the gradients");
  else
    diag_help(r->context,
              "call it before the branch, or allow it with '@diagnostic(off, %s_uniformity)'",
              flags & BUILTIN_SUBGROUP ? "subgroup" : "derivative");
}

void report_requirement(Graph *g, const Requirement *requirement, Node source) {
  Resolver *r = g->r;
  if (requirement->severity != SEVERITY_ERROR &&
      (r->options.is_clone || diag_has_enough_warnings(r->context)))
    return;
  ARRAY(const Requirement *) chain = {0};
  for (; requirement; requirement = requirement->cause) ARRAY_PUSH(g->arena, &chain, requirement);
  graph_spend(g, chain.count);

  const Requirement *builtin = ARRAY_POP(&chain);
  if (builtin->argument.index)
    diag_report(r->context, builtin->severity, span_of(r, builtin->argument),
                "this argument of '%s' must be uniform", callee_name(r, builtin->call));
  else
    diag_report(r->context, builtin->severity, span_of(r, builtin->call),
                "'%s' must be called in uniform control flow", callee_name(r, builtin->call));
  note_condition(r, builtin->condition);
  for (uint32_t shown = 0; chain.count; shown++) {
    const Requirement *caller = ARRAY_POP(&chain);
    if (shown >= MOST_STEPS && chain.count) continue;
    note_call(r, caller);
    note_condition(r, caller->condition);
  }
  ARRAY_RELEASE(g->arena, &chain);
  note_path(g, source);
  suggest_remedy(r, builtin->call);
}
