// "Alias Analysis": no call may reach one variable by two names and write through either.
//
// Two arguments are compared on the spot. A pointer to a module-scope variable raises a query: does
// the callee, or anything that it calls, also name that variable? A set of variables for each
// function would be quadratic, so the queries are answered for 64 variables at a time, as bits.

#include "resolver/check/internal.h"

enum { ACCESSED = USE_READ | USE_WRITE, BATCH_SIZE = 64 };

// A pointer to a module-scope variable, passed to a callee that may also name that variable.
typedef struct {
  ExprId argument;
  DeclId callee, variable;
  bool is_written; // Through the pointer.
  MaybeIndex next; // In the batch.
} Query;

// For each module-scope declaration.
typedef struct {
  MaybeIndex first_user; // Of a variable: the position of the first function to access it.
  MaybeIndex number;     // Of a variable: among those that have queries.
  // The variables of the current batch that a function accesses, and those that it writes.
  uint64_t accesses, writes;
} Summary;

typedef struct {
  MaybeIndex first_query;
  Range positions; // The part of Module.order that can affect the answers.
} Batch;

typedef struct {
  Resolver *r;
  Summary *summaries; // Made for the first query.
  ARRAY(Query) queries;
  ARRAY(Batch) batches;
  uint32_t variable_count;
  ExprId *last_calls; // For each declaration: the last call with an argument that points into it.
} Analysis;

static Summary *summary_of(const Analysis *a, DeclId id) {
  return &a->summaries[ast_decl(a->r->ast, id)->global];
}

static const char *show_use(bool is_written) { return is_written ? "writes" : "reads"; }

// --- Pointers to module-scope variables ----------------------------------------------------------

static void find_first_users(Analysis *a) {
  const Module *module = a->r->module;
  a->summaries = NEW(&a->r->context->scratch, Summary, module->ast.globals.count);
  for (uint32_t position = module->order.count; position-- > 0;) {
    const GlobalInfo *global = global_info(module, module->order.items[position]);
    for (uint32_t i = 0; i < global->use_count; i++)
      if (global->uses[i].uses & ACCESSED)
        summary_of(a, global->uses[i].decl)->first_user = some_index(position);
  }
}

static void add_query(Analysis *a, Query query) {
  Arena *scratch = &a->r->context->scratch;
  if (!a->summaries) find_first_users(a);
  Summary *variable = summary_of(a, query.variable);
  // A function comes after all that it calls, so this settles most queries.
  uint32_t end = global_info(a->r->module, query.callee)->position + 1;
  if (!has_index(variable->first_user) || index_of(variable->first_user) >= end) return;

  if (!has_index(variable->number)) {
    if (a->variable_count % BATCH_SIZE == 0)
      ARRAY_PUSH(scratch, &a->batches, (Batch){.positions = {UINT32_MAX, 0}});
    variable->number = some_index(a->variable_count++);
  }
  Batch *batch = &a->batches.items[index_of(variable->number) / BATCH_SIZE];
  batch->positions.first = MIN(batch->positions.first, index_of(variable->first_user));
  batch->positions.end = MAX(batch->positions.end, end);
  query.next = batch->first_query;
  batch->first_query = some_index(a->queries.count);
  ARRAY_PUSH(scratch, &a->queries, query);
}

static uint64_t bit_in_batch(const Summary *variable, uint32_t batch) {
  if (!has_index(variable->number)) return 0;
  uint32_t number = index_of(variable->number);
  return number / BATCH_SIZE == batch ? UINT64_C(1) << number % BATCH_SIZE : 0;
}

static void summarize(Analysis *a, DeclId function, uint32_t batch) {
  const Module *module = a->r->module;
  const GlobalInfo *global = global_info(module, function);
  context_spend(a->r->context, 1 + global->use_count, ast_decl(a->r->ast, function)->span);
  Summary *summary = summary_of(a, function);
  summary->accesses = summary->writes = 0;
  for (const Use *use = global->uses; use != global->uses + global->use_count; use++) {
    const Summary *used = summary_of(a, use->decl);
    if (use->uses & ACCESSED) summary->accesses |= bit_in_batch(used, batch);
    if (use->uses & USE_WRITE) summary->writes |= bit_in_batch(used, batch);
    if (global_info(module, use->decl)->position < a->batches.items[batch].positions.first)
      continue;
    summary->accesses |= used->accesses;
    summary->writes |= used->writes;
  }
}

static void answer_query(Analysis *a, const Query *query, uint32_t batch) {
  Resolver *r = a->r;
  const Summary *callee = summary_of(a, query->callee);
  uint64_t bit = bit_in_batch(summary_of(a, query->variable), batch);
  if (!(bit & (query->is_written ? callee->accesses : callee->writes))) return;

  const char *variable = decl_name(r, query->variable);
  diag_error(r->context, span_of(r, query->argument),
             "this pointer aliases '%s', which the call also uses by name", variable);
  diag_note(r->context, ast_decl(r->ast, query->callee)->span,
            "'%s', with the functions that it calls, %s through the pointer and %s '%s'",
            decl_name(r, query->callee), show_use(query->is_written),
            show_use(bit & callee->writes), variable);
  diag_help(r->context, "pass a pointer to a local copy, or use only one of the two names");
}

static void answer_batch(Analysis *a, uint32_t number) {
  const Batch *batch = &a->batches.items[number];
  const DeclId *order = a->r->module->order.items;
  context_spend(a->r->context, range_count(batch->positions) / SCANNED_PER_STEP, NO_SPAN);
  for (uint32_t position = batch->positions.first; position < batch->positions.end; position++)
    if (ast_decl(a->r->ast, order[position])->kind == DECL_FUNCTION)
      summarize(a, order[position], number);
  for (MaybeIndex next = batch->first_query; has_index(next);) {
    const Query *query = &a->queries.items[index_of(next)];
    answer_query(a, query, number);
    next = query->next;
  }
}

// --- Calls ---------------------------------------------------------------------------------------

static void report_pair(Resolver *r, DeclId callee, ExprList args, uint32_t first,
                        uint32_t second) {
  DeclId a = ast_child(callee, first), b = ast_child(callee, second);
  diag_error(r->context, span_of(r, args.items[second]), "two arguments of '%s' point into '%s'",
             decl_name(r, callee), decl_name(r, info_of(r, args.items[second])->root));
  diag_note(r->context, span_of(r, args.items[first]), "the other is here");
  diag_note(r->context, ast_decl(r->ast, callee)->span, "'%s' %s through '%s' and %s through '%s'",
            decl_name(r, callee), show_use(decl_info(r->module, a)->uses & USE_WRITE),
            decl_name(r, a), show_use(decl_info(r->module, b)->uses & USE_WRITE), decl_name(r, b));
}

// Compares an argument with the earlier ones. There are at most MAX_PARAMETERS.
static bool check_pairs(Resolver *r, DeclId callee, ExprList args, uint32_t last) {
  DeclId root = info_of(r, args.items[last])->root;
  uint32_t uses = decl_info(r->module, ast_child(callee, last))->uses;
  context_spend(r->context, last / SCANNED_PER_STEP, span_of(r, args.items[last]));
  for (uint32_t i = 0; i < last; i++) {
    ExprId other = args.items[i];
    if (info_of(r, other)->root.index != root.index || type_of(r, other)->kind != TYPE_POINTER)
      continue;
    uint32_t other_uses = decl_info(r->module, ast_child(callee, i))->uses;
    if ((other_uses & ACCESSED) && ((uses | other_uses) & USE_WRITE)) {
      report_pair(r, callee, args, i, last);
      return false;
    }
  }
  return true;
}

// "Restrictions on Functions".
static void require_whole_variable(Resolver *r, ExprId argument) {
  const Type *root = decl_type(r->module, info_of(r, argument)->root);
  TypeId whole = root->kind == TYPE_POINTER
                     ? root->element
                     : decl_info(r->module, info_of(r, argument)->root)->type;
  // No part of a type has that same type.
  if (!same_type(type_of(r, argument)->element, whole))
    require_feature(r, UMBER_FEATURE_UNRESTRICTED_POINTER_PARAMETERS, span_of(r, argument),
                    "passing a pointer to part of a variable");
}

static bool is_first_argument_into(Analysis *a, DeclId root, ExprId call) {
  if (!a->last_calls) a->last_calls = NEW(&a->r->context->scratch, ExprId, a->r->ast->decls.count);
  bool is_first = a->last_calls[root.index].index != call.index;
  a->last_calls[root.index] = call;
  return is_first;
}

static void check_call(Analysis *a, ExprId call) {
  Resolver *r = a->r;
  DeclId callee = ast_callee(r->ast, call)->ident.decl;
  ExprList args = ast_args(r->ast, call);
  for (uint32_t i = 0; i < args.count; i++) {
    ExprId argument = args.items[i];
    DeclId root = info_of(r, argument)->root;
    if (!root.index || type_of(r, argument)->kind != TYPE_POINTER) continue;
    require_whole_variable(r, argument);

    uint32_t uses = decl_info(r->module, ast_child(callee, i))->uses;
    if (!(uses & ACCESSED)) continue;
    if (!is_first_argument_into(a, root, call) && !check_pairs(r, callee, args, i)) return;
    if (ast_decl(r->ast, root)->is_global && (type_of(r, argument)->access & ACCESS_WRITE))
      add_query(a, (Query){argument, callee, root, uses & USE_WRITE, NO_INDEX});
  }
}

void check_aliasing(Resolver *r) {
  Analysis a = {.r = r};
  for (uint32_t i = 0; i < r->ast->globals.count; i++) {
    const FunctionInfo *function = r->module->globals[i].function;
    if (function)
      FOR_EACH(const ExprId, call, &function->calls) check_call(&a, *call);
  }
  for (uint32_t i = 0; i < a.batches.count; i++) answer_batch(&a, i);
}
