#include "reduce.h"

#include <stdlib.h>

#include "language/print.h"

typedef struct {
  Program *program;
  const Variant *variant;
  const Executor *executor;
  Verdict verdict;
  bool has_shrunk;
} Reducer;

static bool still_fails(const Reducer *reducer) {
  // The reference takes only valid programs.
  char *wgsl = print_program(reducer->program);
  bool is_valid = is_valid_wgsl(wgsl);
  free(wgsl);
  if (!is_valid) return false;

  Case c = {0};
  bool fails = case_from_program(&c, reducer->program) &&
               variant_suits(reducer->variant, c.needs) &&
               try_case(&c, reducer->variant, reducer->executor).verdict == reducer->verdict;
  pool_free(&c.pool);
  return fails;
}

static void try_removing(Reducer *reducer, bool *is_removed) {
  if (*is_removed) return;
  *is_removed = true;
  *is_removed = still_fails(reducer);
  reducer->has_shrunk |= *is_removed;
}

// The last comes first, so that uses go before their declarations.
static void reduce_statements(Reducer *reducer, Stmt *stmt) {
  if (!stmt) return;
  reduce_statements(reducer, stmt->next);
  try_removing(reducer, &stmt->is_removed);
  if (stmt->is_removed) return;
  reduce_statements(reducer, stmt->otherwise);
  reduce_statements(reducer, stmt->body);
  if (stmt->kind == STMT_LOOP) reduce_statements(reducer, stmt->continuing);
}

void reduce(Program *program, const Variant *variant, const Executor *executor, Verdict verdict) {
  Reducer reducer = {program, variant, executor, verdict, true};
  while (reducer.has_shrunk) {
    reducer.has_shrunk = false;
    reduce_statements(&reducer, program->body);
    for (uint32_t i = program->function_count; i-- > 0;) {
      Function *function = &program->functions[i];
      try_removing(&reducer, &function->is_removed);
      if (!function->is_removed) reduce_statements(&reducer, function->body);
    }
    for (uint32_t i = program->global_count; i-- > 0;)
      try_removing(&reducer, &program->globals[i]->is_removed);
  }
}
