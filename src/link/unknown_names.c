// The messages for a name that a module does not have, with what may have been meant.

#include "link/linker.h"

static void offer_declarations(Linker *l, Suggestion *suggestion, const WeslModule *module) {
  for (uint32_t i = module->file.globals.first; i < module->file.globals.end; i++) {
    NameId name = link_decl(l, link_global_decl(l, i)).name;
    suggest_offer(suggestion, name_text(l->context->names, name));
  }
}

static void offer_imports(Linker *l, Suggestion *suggestion, const WeslModule *module,
                          bool only_public) {
  for (uint32_t i = module->file.imports.first; i < module->file.imports.end; i++) {
    Import import = l->tree.imports.items[i];
    bool is_offered = import.is_public || !only_public;
    suggest_offer(suggestion, name_text(l->context->names, is_offered ? import.name : NO_NAME));
  }
}

// For when nothing is close.
static void list_declarations(Linker *l, const WeslModule *module) {
  enum { MOST_LISTED = 6 };
  Text list = {.arena = l->arena};
  uint32_t count = 0;
  for (uint32_t i = module->file.globals.first; i < module->file.globals.end; i++) {
    NameId name = link_decl(l, link_global_decl(l, i)).name;
    if (!name.index || l->tree.globals.items[i].visibility == VISIBILITY_PRIVATE) continue;
    if (count++ == MOST_LISTED) {
      text_add(&list, " and more");
      break;
    }
    text_format(&list, "%s'%s'", count > 1 ? ", " : "", show_name(l->context, name));
  }
  if (count) diag_help(l->context, "it declares %s", text_string(&list).data);
}

void report_missing_item(Linker *l, const WeslModule *module, PathId id) {
  Path path = link_path(l, id);
  diag_error(l->context, path.span, "the module '%s' does not declare '%s'", show_module(l, module),
             show_name(l->context, path.name));
  MaybeIndex import = imported_in(l, module, path.name);
  if (has_index(import)) {
    diag_note(l->context, l->tree.imports.items[index_of(import)].span, "it only imports it");
    diag_help(l->context, "import it from where it is declared, or make that a 'public import'");
    return;
  }
  Suggestion suggestion = suggest_for(name_text(l->context->names, path.name));
  offer_declarations(l, &suggestion, module);
  offer_imports(l, &suggestion, module, true);
  if (!suggest_report(l->context, &suggestion)) list_declarations(l, module);
}

// --- Names with no path --------------------------------------------------------------------------

static DeclId find_in_any_module(Linker *l, NameId name, Span span) {
  context_spend(l->context, (uint64_t)l->loaded.count * STEPS_PER_LOOKUP, span);
  for (uint32_t i = 0; i < l->loaded.count; i++) {
    DeclId decl = declared_in(l, l->loaded.items[i], name);
    if (decl.index) return decl;
  }
  return NO_DECL;
}

static Suggestion suggest_in_scope(Linker *l, DeclId user, const Expr *ident) {
  const Names *names = l->context->names;
  const WeslModule *module = linked_global(l, user)->module;
  Suggestion suggestion = suggest_for(name_text(names, ident->ident.name));
  FOR_IDS(DeclId, id, ast_global(&l->tree.ast, user)->decls) {
    Decl decl = link_decl(l, id);
    bool is_candidate = decl.kind != DECL_MEMBER && decl.span.start < ident->span.start;
    suggest_offer(&suggestion, name_text(names, is_candidate ? decl.name : NO_NAME));
  }
  offer_declarations(l, &suggestion, module);
  offer_imports(l, &suggestion, module, false);
  for (uint32_t i = 0; i < module->wildcards.count; i++) {
    offer_declarations(l, &suggestion, module->wildcards.items[i]);
    offer_imports(l, &suggestion, module->wildcards.items[i], true);
  }
  // If one of WGSL's own names is nearer, the resolver will say so.
  const char *best_declared = suggestion.best.data;
  suggest_offer_words(&suggestion, FIRST_PREDECLARED, LAST_PREDECLARED);
  if (suggestion.best.data != best_declared) suggestion.best.length = 0;
  return suggestion;
}

static void suggest_import(Linker *l, DeclId user, DeclId decl, const char *shown) {
  const WeslModule *home = linked_global(l, decl)->module;
  Visibility visibility = wesl_global(l, decl)->visibility;
  bool is_same_package = home->package == linked_global(l, user)->module->package;
  if (visibility == VISIBILITY_PRIVATE || (visibility == VISIBILITY_PACKAGE && !is_same_package))
    diag_note(l->context, link_decl(l, decl).span, "this declaration is not visible there");
  else
    diag_help(l->context, "add 'import %s::%s;'", show_module(l, home), shown);
}

// The resolver will not see unused declarations and imports, nor tell one module from another.
// It also takes a reserved word to have had its error.
static void report_unbound_name(Linker *l, DeclId user, const Expr *ident) {
  NameId name = ident->ident.name;
  DeclId elsewhere = find_in_any_module(l, name, ident->span);
  Suggestion suggestion = suggest_in_scope(l, user, ident);
  if (!elsewhere.index && !suggestion.best.length && !name_is_reserved(name)) {
    suggest_report(l->context, &suggestion); // Only to charge the search.
    return;
  }
  const char *shown = show_name(l->context, name);
  diag_error(l->context, ident->span, "unknown name '%s'", shown);
  if (elsewhere.index) {
    suggest_import(l, user, elsewhere, shown);
    suggestion.best.length = 0;
  }
  suggest_report(l->context, &suggestion);
}

void report_unbound_names(Linker *l) {
  Map seen = {0};
  FOR_EACH(const DeclId, user, &l->used) {
    FOR_IDS(ExprId, id, ast_global(&l->tree.ast, *user)->exprs) {
      const Expr *expr = ast_expr(&l->tree.ast, id);
      if (expr->kind != EXPR_IDENT || expr->ident.decl.index) continue;
      if (name_between(expr->ident.name, FIRST_PREDECLARED, LAST_PREDECLARED)) continue;
      uint64_t key = module_key(linked_global(l, *user)->module, expr->ident.name);
      if (map_add_key(l->arena, &seen, key)) report_unbound_name(l, *user, expr);
    }
  }
}
