// "Pipeline visibility": which entry points, resources and overrides the host sees, and the names
// that everything has in the result.

#include "link/linker.h"

static bool has_attribute(const Linker *l, Decl decl, Word kind) {
  return ast_find_attr(&l->tree.ast, decl.attrs, kind) != NULL;
}

static bool is_entry_point_decl(const Linker *l, Decl decl) {
  return decl.kind == DECL_FUNCTION &&
         (has_attribute(l, decl, WORD_vertex) || has_attribute(l, decl, WORD_fragment) ||
          has_attribute(l, decl, WORD_compute));
}

static bool is_resource_decl(const Linker *l, Decl decl) {
  return decl.kind == DECL_VAR && has_attribute(l, decl, WORD_binding);
}

static bool is_for_host(const Linker *l, Decl decl) {
  return decl.kind == DECL_OVERRIDE || is_entry_point_decl(l, decl) || is_resource_decl(l, decl);
}

static bool is_private_global(const Linker *l, DeclId id) {
  return wesl_global(l, id)->visibility == VISIBILITY_PRIVATE;
}

void check_private_items(Linker *l, const WeslModule *module) {
  for (uint32_t i = module->file.globals.first; i < module->file.globals.end; i++) {
    DeclId id = link_global_decl(l, i);
    Decl decl = link_decl(l, id);
    if (!is_private_global(l, id) || decl.kind == DECL_OVERRIDE || !is_for_host(l, decl)) continue;
    diag_error(l->context, decl.span, "%s cannot be private, since the host must see it",
               decl.kind == DECL_VAR ? "a resource" : "an entry point");
    diag_help(l->context, "remove 'private'");
  }
}

// --- The main file -------------------------------------------------------------------------------

static void expose_import(Linker *l, Import import) {
  DeclId id = find_by_import(l, l->root, import);
  if (!id.index || !is_for_host(l, link_decl(l, id))) return;
  LinkedGlobal *global = linked_global(l, id);
  const char *shown = show_name(l->context, import.name);
  if (global->exposed_name.index && global->exposed_name.index != import.name.index) {
    diag_error(l->context, import.span, "the host would know one declaration as both '%s' and '%s'",
               show_name(l->context, global->exposed_name), shown);
    diag_help(l->context, "remove 'public' from this import");
  } else if (name_is_reserved(import.name)) {
    diag_error(l->context, import.span, "'%s' is a reserved word, so the host cannot see it",
               shown);
    diag_help(l->context, "choose another name");
  }
  global->exposed_name = import.name;
  use_global(l, id, import.span);
}

void expose_root(Linker *l) {
  WeslFile file = l->root->file;
  for (uint32_t i = file.globals.first; i < file.globals.end; i++) {
    DeclId id = link_global_decl(l, i);
    Decl decl = link_decl(l, id);
    bool is_private = is_private_global(l, id);
    if (!is_private && is_for_host(l, decl)) linked_global(l, id)->exposed_name = decl.name;
    // An override that can have no value is an error only if something uses it.
    if (!is_private || decl.kind != DECL_OVERRIDE || decl.init.index) use_global(l, id, decl.span);
  }
  for (uint32_t i = file.imports.first; i < file.imports.end; i++)
    if (l->tree.imports.items[i].is_public) expose_import(l, l->tree.imports.items[i]);
}

// "Resource variables" and "Pipeline-overridable constants".
void check_exposed(Linker *l, DeclId id, Span span) {
  Decl decl = link_decl(l, id);
  const LinkedGlobal *global = linked_global(l, id);
  bool needs_binding = is_resource_decl(l, decl) && !is_private_global(l, id);
  bool needs_value = decl.kind == DECL_OVERRIDE && !decl.init.index;
  if (global->exposed_name.index || !(needs_binding || needs_value)) return;

  const char *shown = show_name(l->context, decl.name);
  diag_error(l->context, span,
             needs_binding
                 ? "the host cannot bind '%s', which the main file does not expose"
                 : "'%s' has no default, and the main file does not expose it to the host",
             shown);
  diag_note(l->context, decl.span, "it is declared here");
  bool is_public = wesl_global(l, id)->visibility == VISIBILITY_PUBLIC;
  if (global->module == l->root)
    diag_help(l->context, "remove 'private'");
  else
    diag_help(l->context, "%sadd 'public import %s::%s;' to the main file",
              is_public ? "" : "declare it as 'public', and ", show_module(l, global->module),
              shown);
}

// --- "Referring to less-visible declarations" ----------------------------------------------------

// What a chain of aliases ends in: NO_DECL for a type that is not declared, or for a cycle.
static DeclId aliased_decl(Linker *l, DeclId id) {
  for (uint32_t steps = 0; steps <= l->used.count; steps++) {
    Decl decl = link_decl(l, id);
    if (decl.kind != DECL_ALIAS) return id;
    context_spend(l->context, 1, decl.span);
    const Expr *type = ast_expr(&l->tree.ast, decl.type);
    if (type->kind != EXPR_IDENT) break;
    id = type->ident.decl;
  }
  return NO_DECL;
}

void check_alias_visibility(Linker *l, DeclId alias) {
  DeclId target = aliased_decl(l, alias);
  if (link_decl(l, target).kind != DECL_STRUCT) return;
  if (wesl_global(l, alias)->visibility <= wesl_global(l, target)->visibility) return;
  Decl decl = link_decl(l, alias);
  diag_error(l->context, decl.span, "the alias '%s' is more visible than the struct that it names",
             show_name(l->context, decl.name));
  diag_note(l->context, link_decl(l, target).span, "the struct is declared here");
  diag_help(l->context, "give the two the same visibility");
}

// --- "Only-conflict mangling" --------------------------------------------------------------------

// Such as `lighting_scale`. No file has this name, so nothing can capture it.
static NameId mangled_name(Linker *l, DeclId id, uint32_t *last_suffix) {
  Names *names = l->context->names;
  const WeslModule *module = linked_global(l, id)->module;
  Text text = {.arena = l->arena};
  NameId prefix = module->is_named_by_host ? word_name(WORD_package) : module->name;
  text_add_string(&text, name_text(names, prefix));
  text_add_char(&text, '_');
  text_add_string(&text, name_text(names, link_decl(l, id).name));
  uint32_t stem_length = text.chars.count;
  while (names_find(names, text_string(&text)).index) {
    text.chars.count = stem_length;
    text_format(&text, "_%u", ++*last_suffix);
  }
  context_spend(l->context, stem_length, link_decl(l, id).span);
  return names_intern(names, arena_string(&l->context->kept, text_string(&text)));
}

// Drops its @id, whose expression is the first of its Global. Any other attribute is a mistake,
// and stays for the resolver to report.
static void hide_override(Linker *l, Decl *decl) {
  Ast *ast = &l->tree.ast;
  decl->is_hidden = true;
  const Attr *attr = ast_attr(ast, decl->attrs);
  if (attr->kind != WORD_id || attr->next.index) return;
  ast->globals.items[decl->global].exprs.first = attr->args[0].index + 1;
  decl->attrs = NO_ATTR;
}

static bool is_hidden_override(const Linker *l, DeclId id) {
  return link_decl(l, id).kind == DECL_OVERRIDE && !linked_global(l, id)->exposed_name.index;
}

// What the host sees keeps its name, and so does what the main file declares.
static NameId fixed_name(const Linker *l, DeclId id) {
  const LinkedGlobal *global = linked_global(l, id);
  if (global->exposed_name.index || is_hidden_override(l, id)) return global->exposed_name;
  return global->module == l->root ? link_decl(l, id).name : NO_NAME;
}

// Whether a local or one of WGSL's own has the name. The locals that conditions remove count too,
// so that switching a statement on does not rename something else.
static bool has_other_meaning(const Linker *l, NameId name) {
  return name_between(name, FIRST_PREDECLARED, LAST_PREDECLARED) ||
         map_get(&l->tree.local_names, name.index);
}

void name_used_globals(Linker *l) {
  Map taken = {0};
  uint32_t last_suffix = 0;
  FOR_EACH(const DeclId, id, &l->used) map_add_key(l->arena, &taken, fixed_name(l, *id).index);
  FOR_EACH(const DeclId, id, &l->used) {
    Decl *decl = &l->tree.ast.decls.items[id->index];
    NameId fixed = fixed_name(l, *id);
    if (fixed.index || !decl->name.index) {
      decl->name = fixed;
      continue;
    }
    if (is_hidden_override(l, *id)) hide_override(l, decl);
    if (decl->is_hidden || has_other_meaning(l, decl->name) ||
        !map_add_key(l->arena, &taken, decl->name.index))
      decl->name = mangled_name(l, *id, &last_suffix);
  }
}
