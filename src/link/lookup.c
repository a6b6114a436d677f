// Finds the declaration that a name or a path means, and checks that it is visible from there.

#include "link/linker.h"

// --- "Visibility between modules" ----------------------------------------------------------------

static bool is_visible_from(const Linker *l, const WeslModule *from, DeclId decl) {
  const WeslModule *home = linked_global(l, decl)->module;
  switch (wesl_global(l, decl)->visibility) {
  case VISIBILITY_PRIVATE: return home == from;
  case VISIBILITY_PACKAGE: return home->package == from->package;
  default: return true;
  }
}

static bool check_visibility(Linker *l, const WeslModule *from, DeclId decl, PathId id,
                             PathKind kind) {
  Visibility visibility = wesl_global(l, decl)->visibility;
  if (kind == PATH_REEXPORT ? visibility == VISIBILITY_PUBLIC : is_visible_from(l, from, decl))
    return true;
  if (!should_report_path(l, id)) return false;

  const WeslModule *home = linked_global(l, decl)->module;
  Path path = link_path(l, id);
  const char *shown = show_name(l->context, path.name);
  if (kind == PATH_REEXPORT)
    diag_error(l->context, path.span, "'%s' is not public, so it cannot be re-exported", shown);
  else if (visibility == VISIBILITY_PRIVATE)
    diag_error(l->context, path.span, "'%s' is private to '%s'", shown, show_module(l, home));
  else
    diag_error(l->context, path.span, "'%s' is visible only inside the package '%s'", shown,
               show_module(l, home->package));
  diag_note(l->context, link_decl(l, decl).span, "it is declared here");
  if (kind != PATH_REEXPORT && home->package == from->package)
    diag_help(l->context, "remove 'private' from its declaration");
  else
    diag_help(l->context, "declare it as 'public'");
  return false;
}

// --- Paths ---------------------------------------------------------------------------------------

static void report_package_as_item(Linker *l, Path path) {
  const char *shown = show_name(l->context, path.name);
  diag_error(l->context, path.span, "'%s' is used as a declaration, but this names a package",
             shown);
  diag_help(l->context, "give the declaration's whole path, as in 'import package::FILE::%s;'",
            shown);
}

// "Re-exports" may lead to each other, but never to a declaration.
static bool check_no_cycle(Linker *l, uint32_t import_index, uint32_t search, PathId from) {
  uint32_t *last_search = map_at(l->arena, &l->last_searches, import_index);
  bool is_cycle = *last_search == search;
  *last_search = search;
  if (!is_cycle || !should_report_path(l, from)) return !is_cycle;
  Import import = l->tree.imports.items[import_index];
  diag_error(l->context, import.span, "the re-exports of '%s' go round in a circle",
             show_name(l->context, import.name));
  diag_note(l->context, link_path(l, from).span, "this one leads back to it");
  diag_help(l->context, "import it from the module that declares it");
  return false;
}

DeclId find_by_path(Linker *l, WeslModule *from, PathId id, PathKind kind) {
  uint32_t search = ++l->search_count;
  for (;;) {
    Path path = link_path(l, id);
    context_spend(l->context, STEPS_PER_RECORD, path.span);
    if (!path.parent.index) {
      if (should_report_path(l, id)) report_package_as_item(l, path);
      return NO_DECL;
    }
    WeslModule *module = loaded_module_at(l, from, path.parent, kind);
    if (!module) return NO_DECL;
    DeclId decl = declared_in(l, module, path.name);
    if (decl.index) return check_visibility(l, from, decl, id, kind) ? decl : NO_DECL;

    MaybeIndex import = imported_in(l, module, path.name);
    if (!has_index(import) || !l->tree.imports.items[index_of(import)].is_public) {
      if (should_report_path(l, id)) report_missing_item(l, module, id);
      return NO_DECL;
    }
    if (!check_no_cycle(l, index_of(import), search, id)) return NO_DECL;
    from = module;
    id = l->tree.imports.items[index_of(import)].path;
    kind = PATH_REEXPORT;
  }
}

DeclId find_by_import(Linker *l, WeslModule *from, Import import) {
  return find_by_path(l, from, import.path, import.is_public ? PATH_REEXPORT : PATH_IMPORT);
}

// --- "Wildcard imports" --------------------------------------------------------------------------

bool wildcard_provides(const Linker *l, const WeslModule *from, const WeslModule *module,
                       NameId name) {
  DeclId decl = declared_in(l, module, name);
  if (decl.index) return is_visible_from(l, from, decl);
  MaybeIndex import = imported_in(l, module, name);
  return has_index(import) && l->tree.imports.items[index_of(import)].is_public;
}

static DeclId find_in_module(Linker *l, WeslModule *module, NameId name) {
  DeclId decl = declared_in(l, module, name);
  if (decl.index) return decl;
  MaybeIndex import = imported_in(l, module, name);
  if (!has_index(import)) return NO_DECL;
  return find_by_import(l, module, l->tree.imports.items[index_of(import)]);
}

static void report_ambiguity(Linker *l, NameId name, Span span, DeclId first, DeclId second,
                             const WeslModule *first_provider) {
  const char *shown = show_name(l->context, name);
  diag_error(l->context, span, "'%s' is ambiguous: two wildcard imports provide it", shown);
  diag_note(l->context, link_decl(l, first).span, "it could be this one");
  diag_note(l->context, link_decl(l, second).span, "or this one");
  diag_help(l->context, "import one by name, as in 'import %s::%s;'",
            show_module(l, first_provider), shown);
}

static DeclId find_by_wildcard(Linker *l, const WeslModule *from, NameId name, Span span) {
  DeclId first = NO_DECL;
  const WeslModule *first_provider = NULL;
  context_spend(l->context, (uint64_t)from->wildcards.count * 2 * STEPS_PER_LOOKUP, span);
  for (uint32_t i = 0; i < from->wildcards.count; i++) {
    WeslModule *module = from->wildcards.items[i];
    if (!wildcard_provides(l, from, module, name)) continue;
    DeclId decl = find_in_module(l, module, name);
    if (!decl.index || decl.index == first.index) continue;
    if (first_provider) {
      report_ambiguity(l, name, span, first, decl, first_provider);
      break;
    }
    first = decl;
    first_provider = module;
  }
  return first;
}

// --- "Scope precedence" --------------------------------------------------------------------------

DeclId find_by_name(Linker *l, WeslModule *from, NameId name, Span span) {
  DeclId decl = declared_in(l, from, name);
  if (decl.index) return decl;
  uint32_t known = map_get(&l->found, module_key(from, name));
  if (known) return (DeclId){known - 1};

  bool is_imported = has_index(imported_in(l, from, name));
  decl = is_imported ? find_in_module(l, from, name) : find_by_wildcard(l, from, name, span);
  map_set(l->arena, &l->found, module_key(from, name), decl.index + 1);
  return decl;
}
