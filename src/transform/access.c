// Changes the access mode of resources, and of the parameters and lets that refer to them.

#include "transform/placement.h"

// The type of a storage texture or texel buffer, or of an array of them, with another access.
static Code handle_code(Rewrite *r, DeclId decl, Access access) {
  const Type *type = descriptor_of(r->module, decl);
  Code handle =
      CODE(r, "$texture<$format, $access>", {"texture", word_code(texture_word(type))},
           {"format", word_code(type->format)}, {"access", word_code(access_word(access))});
  if (decl_type(r->module, decl)->kind != TYPE_BINDING_ARRAY) return handle;
  return binding_array_code(r, handle, descriptor_count(r->module, decl));
}

// Many parameters may name one alias, so following and copying that is charged.
static Code pointer_code(Rewrite *r, ExprId type, Access access) {
  while (ast_expr(r->ast, type)->kind == EXPR_IDENT) {
    context_spend(r->context, 1, NO_SPAN);
    type = ast_decl(r->ast, ast_expr(r->ast, type)->ident.decl)->type;
  }
  ExprId store_type = ast_args(r->ast, type).items[1];
  uint64_t nodes = range_count(ast_subtree(r->ast, store_type));
  context_spend(r->context, nodes * WORK_PER_COPIED_NODE, NO_SPAN);
  return CODE(r, "ptr<storage, $type, $access>", {"type", expr_code(store_type)},
              {"access", word_code(access_word(access))});
}

static void redeclare(Rewrite *r, const Placement *placement) {
  DeclId decl = placement->decl;
  bool is_handle = decl_info(r->module, decl)->space == SPACE_HANDLE;
  Code type =
      is_handle ? handle_code(r, decl, placement->access) : expr_code(ast_decl(r->ast, decl)->type);
  add_globals(r, decl,
              CODE(r,
                   is_handle ? "$binding var $name: $type;"
                             : "$binding var<storage, $access> $name: $type;",
                   {"binding", binding_code(r, placement->point)},
                   {"access", word_code(access_word(placement->access))}, {"name", name_code(decl)},
                   {"type", type}));
}

// The new access of what a pointer or a handle refers to, or ACCESS_NONE.
static Access new_access(const Rewrite *r, const Map *changed, ExprId expr) {
  TypeKind kind = expr_type(r->module, expr)->kind;
  bool refers = kind == TYPE_POINTER || kind == TYPE_TEXTURE || kind == TYPE_BINDING_ARRAY;
  return refers ? map_get(changed, expr_info(r->module, expr)->root.index) : ACCESS_NONE;
}

// Its callers have been through this, so `changed` holds its parameters.
static void follow_in_function(Rewrite *r, Map *changed, DeclId function) {
  FOR_IDS(DeclId, id, ast_global(r->ast, function)->decls) {
    const Decl *decl = ast_decl(r->ast, id);
    Access access =
        decl->kind == DECL_LET ? new_access(r, changed, decl->init) : map_get(changed, id.index);
    if (!access || !decl->type.index) continue;
    bool is_pointer = decl_type(r->module, id)->kind == TYPE_POINTER;
    replace_expr(r, decl->type,
                 is_pointer ? pointer_code(r, decl->type, access) : handle_code(r, id, access));
  }
  FOR_EACH(const ExprId, call, &global_info(r->module, function)->function->calls) {
    const ExprId *arg = ast_args(r->ast, *call).items;
    FOR_IDS(DeclId, parameter, ast_children(r->ast, ast_callee(r->ast, *call)->ident.decl)) {
      Access access = new_access(r, changed, *arg++);
      if (access) map_set(r->arena, changed, parameter.index, access);
    }
  }
}

void change_accesses(Rewrite *r, const Placements *placements) {
  Map changed = {0}; // From a variable or a parameter, to its new access.
  FOR_EACH(const Placement, placement, placements) {
    redeclare(r, placement);
    map_set(r->arena, &changed, placement->decl.index, placement->access);
  }
  DeclArray reached = reached_globals(r); // Backwards, callers come before what they call.
  for (uint32_t i = reached.count; i-- > 0;)
    if (ast_decl(r->ast, reached.items[i])->kind == DECL_FUNCTION)
      follow_in_function(r, &changed, reached.items[i]);

  // The shader may not allow the new access: a read_write value is not uniform, for one.
  if (context_has_errors(r->context) || apply_edits_and_analyze(r)) return;
  FOR_EACH(const Placement, placement, placements) {
    const Decl *decl = ast_decl(r->ast, placement->decl);
    diag_note(r->context, decl->span, "the pipeline changes the access of '%s' to '%s'",
              show_name(r->context, decl->name), word_text(access_word(placement->access)).data);
  }
}
