// "Declaration and Scope": binds identifiers to declarations. Each name has a slot, so a lookup is
// one load. An identifier is bound as it is read, or else at the end, since a module-scope name may
// be declared later. WESL leaves those names to the linker.

#include "syntax/grammar.h"

Scope open_scope(Parser *p, uint32_t first_decl) {
  Scope outer = p->scope;
  p->scope = (Scope){first_decl, p->shadowed.count};
  return outer;
}

void close_scope(Parser *p, Scope outer) {
  while (p->shadowed.count > p->scope.first_shadowed) {
    Shadowed shadowed = ARRAY_POP(&p->shadowed);
    p->bindings.items[shadowed.name.index].visible = shadowed.decl;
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
    if (bindings->visible.index >= p->scope.first_decl) report_repeat(p, decl, bindings->visible);
    ARRAY_PUSH(&p->context->scratch, &p->shadowed, (Shadowed){decl->name, bindings->visible});
    bindings->visible = id;
  } else if (bindings->global.index) {
    report_repeat(p, decl, bindings->global);
  } else {
    bindings->global = id;
    if (!p->wesl) bindings->visible = id;
    p->has_early_uses |= name_is_predeclared(decl->name);
  }
}

void bind_globals(Parser *p) {
  if (!p->has_early_uses) return;
  FOR_EACH(Expr, expr, &p->ast->exprs)
    if (expr->kind == EXPR_IDENT && !expr->ident.decl.index)
      expr->ident.decl = p->bindings.items[expr->ident.name.index].global;
}

void forget_globals(Parser *p, uint32_t first_decl) {
  FOR_IDS(DeclId, id, ((Range){first_decl, p->ast->decls.count}))
    p->bindings.items[ast_decl(p->ast, id)->name.index].global = NO_DECL;
}
