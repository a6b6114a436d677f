// The tree of modules: which one a path names, and loading its text from the host.

#include "link/linker.h"

static WeslModule *add_module(Linker *l, WeslModule *parent, NameId name) {
  WeslModule *module = NEW(l->arena, WeslModule, 1);
  *module = (WeslModule){.number = l->modules.count,
                         .name = name,
                         .parent = parent,
                         .package = parent ? parent->package : module};
  ARRAY_PUSH(l->arena, &l->modules, module);
  return module;
}

static WeslModule *add_package(Linker *l, NameId name) {
  WeslModule *package = add_module(l, NULL, name);
  map_set_index(l->arena, &l->packages, name.index, package->number);
  return package;
}

static WeslModule *submodule(Linker *l, WeslModule *parent, NameId name, Span span) {
  MaybeIndex known = map_get_index(&l->submodules, module_key(parent, name));
  if (has_index(known)) return l->modules.items[index_of(known)];

  WeslModule *module = add_module(l, parent, name);
  map_set_index(l->arena, &l->submodules, module_key(parent, name), module->number);
  Text path = {.arena = l->arena};
  text_add_string(&path, parent->path);
  if (parent->parent) text_add_char(&path, '/');
  text_add_string(&path, name_text(l->context->names, name));
  module->path = text_string(&path);
  context_spend(l->context, STEPS_PER_RECORD + module->path.length, span);
  return module;
}

static umber_string module_text(Linker *l, const WeslModule *module) {
  Text text = {.arena = l->arena};
  text_add_string(&text, name_text(l->context->names, module->package->name));
  if (module->parent) text_add(&text, "::");
  for (size_t i = 0; i < module->path.length; i++) {
    if (module->path.data[i] == '/')
      text_add(&text, "::");
    else
      text_add_char(&text, module->path.data[i]);
  }
  return text_string(&text);
}

const char *show_module(Linker *l, const WeslModule *module) {
  return show_string(l->context, module_text(l, module));
}

// --- "Resolving a declaration path" --------------------------------------------------------------

static WeslModule *parent_module(Linker *l, const WeslModule *module, PathId super) {
  if (!module->parent && should_report_path(l, super)) {
    diag_error(l->context, link_path(l, super).span, "this 'super' leads out of the package");
    diag_help(l->context, "the package's root is 'package::'; another package needs a name of its "
                          "own, such as '--package NAME=DIR' gives");
  }
  return module->parent;
}

static void report_unknown_package(Linker *l, const WeslModule *from, Path path, PathKind kind) {
  const Names *names = l->context->names;
  const char *shown = show_name(l->context, path.name);
  diag_error(l->context, path.span,
             kind == PATH_INLINE ? "'%s' is neither a package nor imported"
                                 : "unknown package '%s'",
             shown);
  Suggestion suggestion = suggest_for(name_text(names, path.name));
  suggest_offer(&suggestion, word_text(WORD_package));
  suggest_offer(&suggestion, word_text(WORD_super));
  for (size_t i = 0; i < l->desc->package_count; i++)
    suggest_offer(&suggestion, l->desc->packages[i]);
  for (uint32_t i = from->file.imports.first; kind == PATH_INLINE && i < from->file.imports.end;
       i++)
    suggest_offer(&suggestion, name_text(names, l->tree.imports.items[i].name));
  if (suggest_report(l->context, &suggestion)) return;
  if (path.name.index == WORD_crate)
    diag_help(l->context, "write 'package'");
  else
    diag_help(l->context,
              "for a file of this package, write 'package::%s'; for another package, say where it "
              "is, as '--package %s=DIR' does",
              shown, shown);
}

static WeslModule *first_module(Linker *l, WeslModule *from, PathId id, PathKind kind) {
  Path path = link_path(l, id);
  if (path.name.index == WORD_package) return from->package;
  if (path.name.index == WORD_super) return parent_module(l, from, id);
  MaybeIndex import = imported_in(l, from, path.name);
  if (kind == PATH_INLINE && has_index(import))
    return module_at(l, from, l->tree.imports.items[index_of(import)].path, PATH_IMPORT);
  MaybeIndex package = map_get_index(&l->packages, path.name.index);
  if (has_index(package)) return l->modules.items[index_of(package)];
  if (should_report_path(l, id)) report_unknown_package(l, from, path, kind);
  return NULL;
}

WeslModule *module_at(Linker *l, WeslModule *from, PathId id, PathKind kind) {
  Path path = link_path(l, id);
  context_spend(l->context, STEPS_PER_LOOKUP, path.span);
  if (!path.parent.index) return first_module(l, from, id, kind);
  WeslModule *before = module_at(l, from, path.parent, kind);
  if (!before) return NULL;
  if (path.name.index == WORD_super) return parent_module(l, before, id);
  return submodule(l, before, path.name, path.span);
}

// --- Loading -------------------------------------------------------------------------------------

// Where a name is bound twice the first counts, and the second has had or will have its error.
static void index_names(Linker *l, WeslModule *module) {
  for (uint32_t i = module->file.globals.first; i < module->file.globals.end; i++) {
    DeclId id = link_global_decl(l, i);
    NameId name = link_decl(l, id).name;
    if (name.index && !declared_in(l, module, name).index)
      map_set(l->arena, &l->declared, module_key(module, name), id.index);
  }
  for (uint32_t i = module->file.imports.first; i < module->file.imports.end; i++) {
    Import import = l->tree.imports.items[i];
    MaybeIndex earlier = imported_in(l, module, import.name);
    // The two may name one item, and then it is re-exported if either says so.
    if (has_index(earlier))
      l->tree.imports.items[index_of(earlier)].is_public |= import.is_public;
    else if (import.name.index)
      map_set_index(l->arena, &l->imported, module_key(module, import.name), i);
  }
}

static void parse_file_of(Linker *l, WeslModule *module, SourceFile source) {
  bool is_parsed = parse_wesl_file(l->parser, source, &module->file);
  while (l->globals.count < l->tree.ast.globals.count)
    ARRAY_PUSH(l->arena, &l->globals, (LinkedGlobal){.module = module});
  module->state = is_parsed ? MODULE_LOADED : MODULE_FAILED;
  if (!is_parsed) return;
  ARRAY_PUSH(l->arena, &l->loaded, module);
  index_names(l, module);
}

static void report_missing_module(Linker *l, const WeslModule *module,
                                  const umber_load_result *result, Span span) {
  Context *context = l->context;
  diag_error(context, span, "cannot load the module '%s'", show_module(l, module));
  if (!l->desc->loader) diag_note(context, NO_SPAN, "the host gave no way to load other files");
  if (result->failure.data && result->failure.length)
    diag_note(context, NO_SPAN, "%s", arena_string(l->arena, result->failure).data);

  Suggestion suggestion = suggest_for(name_text(context->names, module->name));
  for (size_t i = 0; module->parent && result->neighbors && i < result->neighbor_count; i++)
    if (result->neighbors[i].data) suggest_offer(&suggestion, result->neighbors[i]);
  if (suggest_report(context, &suggestion)) return;
  diag_help(context, "a path ends with a declaration, and the rest names its file: here '%s.wesl'",
            module->parent ? show_string(context, module->path) : "package");
}

// "The package module" has the path "package", which no segment can spell.
static void load_module(Linker *l, WeslModule *module, Span span) {
  const umber_loader *loader = l->desc->loader;
  umber_load_request request = {
      .package = arena_string(l->arena, name_text(l->context->names, module->package->name)),
      .path = module->parent ? module->path : word_text(WORD_package)};
  umber_load_result result = {0};
  module->state = MODULE_FAILED;
  if (!loader || !loader->load(loader->user, &request, &result)) {
    if (!l->is_quiet) report_missing_module(l, module, &result, span);
    return;
  }
  if (!result.text.data && result.text.length) {
    diag_error(l->context, span, "the loader's 'text' is null, but has a length");
    context_unwind(l->context, UMBER_INVALID_ARGUMENT);
  }
  bool has_name = result.file_name.data && result.file_name.length;
  umber_string name = has_name ? result.file_name : module_text(l, module);
  parse_file_of(l, module, sources_add(l->context, name, result.text, span));
}

WeslModule *loaded_module_at(Linker *l, WeslModule *from, PathId id, PathKind kind) {
  WeslModule *module = module_at(l, from, id, kind);
  if (module && module->state == MODULE_UNLOADED) load_module(l, module, link_path(l, id).span);
  return module && module->state == MODULE_LOADED ? module : NULL;
}

// --- The main file -------------------------------------------------------------------------------

static NameId intern_host_name(Linker *l, umber_string text) {
  return names_intern(l->context->names, arena_string(&l->context->kept, text));
}

static WeslModule *place_root(Linker *l, WeslModule *module) {
  umber_string rest = l->desc->module_path.length ? l->desc->module_path : umber_str("main");
  if (string_equal(rest, word_text(WORD_package))) return module;
  for (;;) {
    const char *slash = memchr(rest.data, '/', rest.length);
    umber_string segment = {rest.data, slash ? (size_t)(slash - rest.data) : rest.length};
    module = submodule(l, module, intern_host_name(l, segment), NO_SPAN);
    module->is_named_by_host = true;
    if (!slash) return module;
    rest = (umber_string){slash + 1, rest.length - segment.length - 1};
  }
}

bool load_root(Linker *l) {
  for (size_t i = 0; i < l->desc->package_count; i++)
    add_package(l, intern_host_name(l, l->desc->packages[i]));
  l->root = place_root(l, add_package(l, word_name(WORD_package)));
  parse_file_of(l, l->root, l->context->sources.files.items[0]);
  return l->root->state == MODULE_LOADED;
}
