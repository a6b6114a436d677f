// The linker's state, and what its files offer each other. Private to src/link/.
//
// Everything is driven by use. The main file's declarations are used. Binding the identifiers of a
// used declaration loads the modules that they name, and makes more declarations used. In the end,
// only the used ones are copied to the result. Comments quote the titles of WESL's specification.
//
// Loading a module moves the tree, so no pointer into it may be held across a lookup.

#ifndef UMBER_LINK_LINKER_H
#define UMBER_LINK_LINKER_H

#include "base/suggest.h"
#include "syntax/wesl.h"

typedef enum { MODULE_UNLOADED, MODULE_LOADED, MODULE_FAILED } LoadState;

// What a module path names. It may be only a folder on the way to others, and never be loaded.
typedef struct WeslModule WeslModule;
struct WeslModule {
  uint32_t number;       // In Linker.modules.
  NameId name;           // Its last segment.
  umber_string path;     // Its segments below the package, joined by '/'. Empty for a package.
  WeslModule *parent;    // Null for a package.
  WeslModule *package;   // A package's is itself.
  bool is_named_by_host; // So `name` need not be an identifier.

  LoadState state;
  WeslFile file;
  ARRAY(WeslModule *) wildcards; // The modules of its `import ...::*`.
  bool is_used;                  // One of its declarations is.
};

// The linker's view of a Global.
typedef struct {
  WeslModule *module;
  bool is_used;
  NameId exposed_name; // What the host calls it, if it is an entry point, resource or override.
  DeclId merged;       // Its declaration in the result.
} LinkedGlobal;

typedef struct {
  Context *context;
  Arena *arena; // The scratch one.
  const umber_module_desc *desc;
  WeslTree tree;
  WeslParser *parser;

  ARRAY(WeslModule *) modules;
  Map submodules; // From a module_key, to an index of `modules`.
  Map packages;   // From a name, likewise.
  WeslModule *root;
  ARRAY(WeslModule *) loaded; // In the order of their nodes in the tree.

  ARRAY(LinkedGlobal) globals; // Parallel to tree.ast.globals.
  DeclArray used;

  // Each of these is from a module_key.
  Map declared; // To the declaration.
  Map imported; // To an index of tree.imports.
  Map found;    // To one more than the DeclId that the name came to mean through an import.

  Map last_searches; // From an index of tree.imports, to the last search that followed it.
  uint32_t search_count;
  Map reported_paths; // Those that have had their error.
  bool is_quiet;      // A lookup that fails is no error.
} Linker;

static inline uint64_t module_key(const WeslModule *module, NameId name) {
  return key_pair(module->number, name.index);
}

static inline Path link_path(const Linker *l, PathId id) { return l->tree.paths.items[id.index]; }
static inline Decl link_decl(const Linker *l, DeclId id) { return *ast_decl(&l->tree.ast, id); }

static inline DeclId link_global_decl(const Linker *l, uint32_t global) {
  return global_decl(&l->tree.ast.globals.items[global]);
}

static inline LinkedGlobal *linked_global(const Linker *l, DeclId id) {
  return &l->globals.items[ast_decl(&l->tree.ast, id)->global];
}

static inline const WeslGlobal *wesl_global(const Linker *l, DeclId id) {
  return &l->tree.globals.items[ast_decl(&l->tree.ast, id)->global];
}

static inline DeclId declared_in(const Linker *l, const WeslModule *module, NameId name) {
  return (DeclId){map_get(&l->declared, module_key(module, name))};
}

static inline MaybeIndex imported_in(const Linker *l, const WeslModule *module, NameId name) {
  return map_get_index(&l->imported, module_key(module, name));
}

// Whether to report that a path leads nowhere. Many identifiers may follow it, for one error.
static inline bool should_report_path(Linker *l, PathId path) {
  return !l->is_quiet && map_add_key(l->arena, &l->reported_paths, path.index);
}

// Where a path is written decides how it may start, and what it may reach.
typedef enum {
  PATH_INLINE, // It may start with a name that an import binds.
  PATH_IMPORT,
  PATH_REEXPORT, // It must reach something public.
} PathKind;

// --- modules.c -----------------------------------------------------------------------------------

// Makes the packages, and parses the main file. Returns false if that is too broken to link.
bool load_root(Linker *l);

// The module that a path names, which is not loaded by that. Null after an error.
WeslModule *module_at(Linker *l, WeslModule *from, PathId id, PathKind kind);

// The same, loaded.
WeslModule *loaded_module_at(Linker *l, WeslModule *from, PathId id, PathKind kind);

// Such as "package::lighting::pbr".
const char *show_module(Linker *l, const WeslModule *module);

// --- lookup.c. These return NO_DECL after an error. ----------------------------------------------

DeclId find_by_path(Linker *l, WeslModule *from, PathId id, PathKind kind);
DeclId find_by_import(Linker *l, WeslModule *from, Import import);

// For an identifier that is no local. Also NO_DECL if it is predeclared or unknown.
DeclId find_by_name(Linker *l, WeslModule *from, NameId name, Span span);

// Whether `from` gets this name through `import module::*`.
bool wildcard_provides(const Linker *l, const WeslModule *from, const WeslModule *module,
                       NameId name);

// --- unknown_names.c -----------------------------------------------------------------------------

// Explains that the module of a path does not offer its last segment.
void report_missing_item(Linker *l, const WeslModule *module, PathId id);

// Reports the unbound identifiers about which the linker knows more than the resolver would.
void report_unbound_names(Linker *l);

// --- imports.c -----------------------------------------------------------------------------------

// Finds a module's wildcards, and reports the names that clash in it or shadow others.
void check_imports(Linker *l, WeslModule *module);

// --- interface.c ---------------------------------------------------------------------------------

// Reports a module's private entry points and resources.
void check_private_items(Linker *l, const WeslModule *module);

// Sets `exposed_name` on what the host may see.
void expose_root(Linker *l);

// Reports something that only the host can supply, but cannot see. It is first used at `span`.
void check_exposed(Linker *l, DeclId id, Span span);

// Reports an alias that is more visible than the struct that it names.
void check_alias_visibility(Linker *l, DeclId alias);

// Gives each used declaration a name of its own, and hides the overrides that are not exposed.
void name_used_globals(Linker *l);

// --- link.c and merge.c --------------------------------------------------------------------------

void use_global(Linker *l, DeclId id, Span span);

void merge_used_globals(Linker *l, Ast *ast);

#endif
