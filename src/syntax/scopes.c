// "Declaration and Scope": binds identifiers to declarations. Each name has a slot, so a lookup is
// one load. A local is bound as it is read, and a module-scope name at the end, since it may be
// declared later.

#include "syntax/grammar.h"

Scope open_scope(Parser *p, uint32_t first_decl) {
  Scope outer = p->scope;
  p->scope = (Scope){first_decl, p->shadowed.count};
  return outer;
}

void close_scope(Parser *p, Scope outer) {
  while (p->shadowed.count > p->scope.first_shadowed) {
    Shadowed shadowed = ARRAY_POP(&p->shadowed);
    p->bindings.items[shadowed.name.index].local = shadowed.decl;
  }
  p->scope = outer;
}

static void report_repeat(Parser *p, const Decl *decl, DeclId earlier) {
  diag_error(p->context, decl->span, "'%s' is declared twice", show_name(p->context, decl->name));
  diag_note(p->context, ast_decl(p->ast, earlier)->span, "the first declaration is here");
  if (decl->kind == DECL_FUNCTION && ast_decl(p->ast, earlier)->kind == DECL_FUNCTION)
    diag_help(p->context, "WGSL has no overloading, so give each function a name of its own");
}

void declare(Parser *p, DeclId id) {
  const Decl *decl = ast_decl(p->ast, id);
  if (!decl->name.index || p->is_removed) return;
  Bindings *bindings = &p->bindings.items[decl->name.index];
  if (!decl->is_global) {
    if (bindings->local.index >= p->scope.first_decl) report_repeat(p, decl, bindings->local);
    ARRAY_PUSH(&p->context->scratch, &p->shadowed, (Shadowed){decl->name, bindings->local});
    bindings->local = id;
  } else if (bindings->global.index) {
    report_repeat(p, decl, bindings->global);
  } else {
    bindings->global = id;
  }
}

void bind_globals(Parser *p) {
  FOR_EACH(Expr, expr, &p->ast->exprs)
    if (expr->kind == EXPR_IDENT && !expr->ident.decl.index)
      expr->ident.decl = p->bindings.items[expr->ident.name.index].global;
}

void forget_globals(Parser *p, uint32_t first_decl) {
  FOR_IDS(DeclId, id, ((Range){first_decl, p->ast->decls.count}))
    p->bindings.items[ast_decl(p->ast, id)->name.index].global = NO_DECL;
}
