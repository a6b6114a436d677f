// Sorts the module-scope declarations so that each comes after all that it names. The search is
// depth first, with a stack of its own, since call chains can be long.

#include "resolver/resolver.h"

typedef ARRAY(Use) UseArray;

// `last_users` has, for each Global, the last one that named it.
static void find_uses(Resolver *r, uint32_t index, MaybeIndex *last_users, UseArray *uses) {
  const Ast *ast = r->ast;
  uses->count = 0;
  FOR_IDS(ExprId, id, ast->globals.items[index].exprs) {
    const Expr *expr = ast_expr(ast, id);
    DeclId named = {expr->ident.decl.index * (expr->kind == EXPR_IDENT)}; // With no branch.
    const Decl *decl = ast_decl(ast, named);
    if (!decl->is_global) continue;
    MaybeIndex *last_user = &last_users[decl->global];
    if (has_index(*last_user) && index_of(*last_user) == index) continue;
    *last_user = some_index(index);
    ARRAY_PUSH(&r->context->scratch, uses, (Use){expr->ident.decl, USE_NAMED});
  }
  GlobalInfo *global = &r->module->globals[index];
  global->uses = arena_copy(ast->arena, uses->items, uses->count * sizeof(Use));
  global->use_count = uses->count;
}

typedef struct {
  DeclId decl;
  uint32_t next_use;
} Visit;

typedef ARRAY(Visit) Path;

// "Declaration and Scope": no declaration may refer to itself, even through others.
static void report_cycle(Resolver *r, const Path *path, DeclId start) {
  enum { SHOWN_STEPS = 8 };
  const Decl *decl = ast_decl(r->ast, start);
  bool is_function = decl->kind == DECL_FUNCTION;
  diag_error(r->context, decl->span,
             is_function ? "'%s' is recursive, which WGSL does not allow"
                         : "'%s' depends on itself",
             decl_name(r, start));
  uint32_t first = path->count - 1;
  while (path->items[first].decl.index != start.index) first--;
  for (uint32_t i = first; i < path->count; i++) {
    if (i - first >= SHOWN_STEPS && i + 1 < path->count) continue;
    DeclId user = path->items[i].decl, used = i + 1 < path->count ? path->items[i + 1].decl : start;
    diag_note(r->context, first_mention(r, user, used), "'%s' uses '%s' here", decl_name(r, user),
              decl_name(r, used));
  }
  diag_help(r->context, is_function ? "use a loop, with an array as its stack if it needs one"
                                    : "remove one of these uses");
}

enum { UNSEEN, ON_PATH, PLACED };

static bool place(Resolver *r, DeclId root, uint8_t *states, Path *path) {
  Module *module = r->module;
  ARRAY_PUSH(&r->context->scratch, path, (Visit){root, 0});
  while (path->count) {
    Visit *visit = &ARRAY_LAST(path);
    uint32_t index = ast_decl(r->ast, visit->decl)->global;
    GlobalInfo *global = &module->globals[index];
    states[index] = ON_PATH;
    if (visit->next_use == global->use_count) {
      states[index] = PLACED;
      global->position = module->order.count;
      module->order.items[module->order.count++] = ARRAY_POP(path).decl;
      continue;
    }
    DeclId used = global->uses[visit->next_use++].decl;
    uint8_t state = states[ast_decl(r->ast, used)->global];
    if (state == UNSEEN) ARRAY_PUSH(&r->context->scratch, path, (Visit){used, 0});
    if (state == ON_PATH) {
      report_cycle(r, path, used);
      return false;
    }
  }
  return true;
}

bool order_globals(Resolver *r) {
  uint32_t count = r->ast->globals.count;
  UseArray uses = {0};
  MaybeIndex *last_users = NEW(&r->context->scratch, MaybeIndex, count);
  for (uint32_t i = 0; i < count; i++) find_uses(r, i, last_users, &uses);
  arena_release(&r->context->scratch, last_users, count * sizeof *last_users);

  ARRAY_RESERVE(r->ast->arena, &r->module->order, count);
  uint8_t *states = NEW(&r->context->scratch, uint8_t, count);
  Path path = {0};
  for (uint32_t i = 0; i < count; i++)
    if (states[i] == UNSEEN && !place(r, global_decl(&r->ast->globals.items[i]), states, &path))
      return false;
  return true;
}

Span first_mention(const Resolver *r, DeclId user, DeclId used) {
  Range exprs = ast_global(r->ast, user)->exprs;
  context_spend(r->context, range_count(exprs) / SCANNED_PER_STEP, ast_decl(r->ast, user)->span);
  FOR_IDS(ExprId, id, exprs) {
    const Expr *expr = ast_expr(r->ast, id);
    if (expr->kind == EXPR_IDENT && expr->ident.decl.index == used.index) return expr->span;
  }
  return ast_decl(r->ast, user)->span;
}
