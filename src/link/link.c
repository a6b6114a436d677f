// Follows the uses from the main file until nothing more is reached. Start at link_wesl.

#include "link/link.h"

#include "link/linker.h"

// "Side-effects and `const_assert`": a module's assertions come with any of its declarations.
static void use_module(Linker *l, WeslModule *module) {
  module->is_used = true;
  for (uint32_t i = module->file.globals.first; i < module->file.globals.end; i++) {
    DeclId id = link_global_decl(l, i);
    if (link_decl(l, id).kind == DECL_CONST_ASSERT) use_global(l, id, NO_SPAN);
  }
}

void use_global(Linker *l, DeclId id, Span span) {
  LinkedGlobal *global = linked_global(l, id);
  if (global->is_used) return;
  global->is_used = true;
  ARRAY_PUSH(l->arena, &l->used, id);
  check_exposed(l, id, span);
  if (!global->module->is_used) use_module(l, global->module);
}

static void bind_identifiers(Linker *l, DeclId user) {
  WeslModule *module = linked_global(l, user)->module;
  Range paths = wesl_global(l, user)->inline_paths;
  Range exprs = ast_global(&l->tree.ast, user)->exprs;
  FOR_IDS(ExprId, id, exprs) {
    Expr expr = *ast_expr(&l->tree.ast, id);
    if (expr.kind != EXPR_IDENT || expr.ident.decl.index) continue;
    InlinePath next =
        range_count(paths) ? l->tree.inline_paths.items[paths.first] : (InlinePath){0};
    DeclId decl;
    if (next.ident.index == id.index) {
      decl = find_by_path(l, module, next.path, PATH_INLINE);
      paths.first++;
    } else {
      decl = find_by_name(l, module, expr.ident.name, expr.span);
    }
    l->tree.ast.exprs.items[id.index].ident.decl = decl;
    if (decl.index) use_global(l, decl, expr.span);
  }
}

// Both lists grow meanwhile. A module is checked before it is bound, since that finds its
// wildcards.
static void follow_uses(Linker *l) {
  uint32_t checked_count = 0, bound_count = 0;
  for (;;) {
    if (checked_count < l->loaded.count) {
      WeslModule *module = l->loaded.items[checked_count++];
      check_imports(l, module);
      check_private_items(l, module);
    } else if (bound_count < l->used.count) {
      bind_identifiers(l, l->used.items[bound_count++]);
    } else {
      return;
    }
  }
}

bool link_wesl(Context *context, const umber_module_desc *desc, Ast *ast) {
  Linker l = {.context = context, .arena = &context->scratch, .desc = desc};
  l.parser = wesl_parser_create(context, &l.tree, desc->conditions, desc->condition_count);
  if (!load_root(&l)) return false;
  l.root->is_used = true;
  expose_root(&l);
  follow_uses(&l);
  if (context_has_errors(context)) return false;

  report_unbound_names(&l);
  FOR_EACH(const DeclId, id, &l.used)
    if (link_decl(&l, *id).kind == DECL_ALIAS) check_alias_visibility(&l, *id);
  if (context_has_errors(context)) return false;

  name_used_globals(&l);
  merge_used_globals(&l, ast);
  return !context_has_errors(context);
}
