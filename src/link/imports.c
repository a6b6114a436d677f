// "Import errors and warnings": what is checked of each loaded module, whatever is used of it.

#include "link/linker.h"

// "Suppressible diagnostics". A filter on the import or declaration beats the module's.
static Severity severity_of_rule(const WeslModule *module, const LinkFilters *own, Word rule) {
  uint32_t index = rule - FIRST_LINK_RULE;
  if (own->is_set[index]) return own->severities[index];
  if (module->file.filters.is_set[index]) return module->file.filters.severities[index];
  bool is_shadow = rule == WORD_wildcard_shadow || rule == WORD_builtin_shadow;
  return is_shadow ? SEVERITY_WARNING : SEVERITY_ERROR;
}

static void report_rule(Linker *l, const WeslModule *module, const LinkFilters *own, Word rule,
                        Span span, const char *message) {
  Severity severity = severity_of_rule(module, own, rule);
  if (severity == SEVERITY_OFF) return;
  diag_report(l->context, (MessageKind)severity, span, "%s", message);
  diag_help(l->context, "if that is meant, put '@diagnostic(off, %s)' before it",
            word_text(rule).data);
}

// --- Wildcards -----------------------------------------------------------------------------------

static void add_wildcard(Linker *l, WeslModule *module, Import import) {
  WeslModule *target = loaded_module_at(l, module, import.path, PATH_IMPORT);
  if (!target || target == module) return;
  ARRAY_PUSH(l->arena, &module->wildcards, target);
  if (target->package == module->package) return;

  if (!target->file.is_wildcardable)
    report_rule(l, module, &import.filters, WORD_unsupported_wildcard, import.span,
                arena_format(l->arena, "'%s' is in another package, and is not '@!wildcardable'",
                             show_module(l, target)));
  if (module->package != l->root->package)
    report_rule(l, module, &import.filters, WORD_cross_package_wildcard, import.span,
                "a library imports '*' from another package, whose later versions may break it");
}

// `source` is the module from which an import takes the same name, if it does.
static void check_wildcard_shadow(Linker *l, const WeslModule *module, NameId name, Span span,
                                  const LinkFilters *filters, const WeslModule *source) {
  context_spend(l->context, (uint64_t)module->wildcards.count * 2 * STEPS_PER_LOOKUP, span);
  for (uint32_t i = 0; i < module->wildcards.count; i++) {
    const WeslModule *target = module->wildcards.items[i];
    if (target == source || !wildcard_provides(l, module, target, name)) continue;
    report_rule(l, module, filters, WORD_wildcard_shadow, span,
                arena_format(l->arena, "this hides the '%s' of '%s::*'",
                             show_name(l->context, name), show_module(l, target)));
    return;
  }
}

static void check_builtin_shadow(Linker *l, const WeslModule *module, NameId name, Span span,
                                 const LinkFilters *filters) {
  if (!module->file.is_wildcardable || !name_between(name, FIRST_PREDECLARED, LAST_PREDECLARED))
    return;
  report_rule(l, module, filters, WORD_builtin_shadow, span,
              arena_format(l->arena, "this hides WGSL's '%s' from whatever imports '*' from here",
                           show_name(l->context, name)));
}

// --- Named imports -------------------------------------------------------------------------------

// "Re-export identity": two paths to one declaration do not clash.
static bool are_same_import(Linker *l, WeslModule *module, Import first, Import second) {
  l->is_quiet = true;
  const WeslModule *first_target = module_at(l, module, first.path, PATH_IMPORT);
  bool is_same = first_target && first_target == module_at(l, module, second.path, PATH_IMPORT);
  if (!is_same) {
    DeclId decl = find_by_import(l, module, first);
    is_same = decl.index && decl.index == find_by_import(l, module, second).index;
  }
  l->is_quiet = false;
  return is_same;
}

static void check_clash(Linker *l, WeslModule *module, uint32_t index) {
  Import import = l->tree.imports.items[index];
  DeclId decl = declared_in(l, module, import.name);
  uint32_t first_index = index_of(imported_in(l, module, import.name));
  Import first = l->tree.imports.items[first_index];
  if (!decl.index && (first_index == index || are_same_import(l, module, first, import))) return;

  const char *shown = show_name(l->context, import.name);
  if (decl.index) {
    diag_error(l->context, link_decl(l, decl).span, "'%s' is both declared and imported", shown);
    diag_note(l->context, import.span, "the import is here");
  } else {
    diag_error(l->context, import.span, "'%s' is imported twice, from different places", shown);
    diag_note(l->context, first.span, "the first import is here");
  }
  diag_help(l->context, "give the import another name, as in '%s as other_%s'",
            show_name(l->context, link_path(l, import.path).name), shown);
}

static void check_named_import(Linker *l, WeslModule *module, uint32_t index) {
  check_clash(l, module, index);
  Import import = l->tree.imports.items[index];
  Path path = link_path(l, import.path);
  const WeslModule *source = NULL;
  if (module->wildcards.count && path.parent.index && path.name.index == import.name.index) {
    l->is_quiet = true;
    source = module_at(l, module, path.parent, PATH_IMPORT);
    l->is_quiet = false;
  }
  check_wildcard_shadow(l, module, import.name, import.span, &import.filters, source);
  if (import.is_public) check_builtin_shadow(l, module, import.name, import.span, &import.filters);
}

void check_imports(Linker *l, WeslModule *module) {
  Range imports = module->file.imports;
  for (uint32_t i = imports.first; i < imports.end; i++)
    if (!l->tree.imports.items[i].name.index) add_wildcard(l, module, l->tree.imports.items[i]);
  for (uint32_t i = imports.first; i < imports.end; i++)
    if (l->tree.imports.items[i].name.index) check_named_import(l, module, i);

  for (uint32_t i = module->file.globals.first; i < module->file.globals.end; i++) {
    Decl decl = link_decl(l, link_global_decl(l, i));
    const WeslGlobal *global = &l->tree.globals.items[i];
    check_wildcard_shadow(l, module, decl.name, decl.span, &global->filters, NULL);
    if (global->visibility != VISIBILITY_PRIVATE)
      check_builtin_shadow(l, module, decl.name, decl.span, &global->filters);
  }
}
