// Changes the access mode of resources, and of the parameters and lets that refer to them.

#include "transform/immediates.h"
#include "transform/placement.h"

static const char *handle_code(Rewrite *r, DeclId decl, Access access) {
  const Type *whole = decl_type(r->module, decl), *type = descriptor_of(r->module, decl);
  const char *text = code(r, "%s<%s, %s>", word_text(texture_word(type)).data,
                          word_text(type->format).data, word_text(access_word(access)).data);
  if (whole == type) return text;
  return whole->count ? code(r, "binding_array<%s, %u>", text, whole->count)
                      : code(r, "binding_array<%s>", text);
}

static const char *pointer_code(Rewrite *r, ExprId type, Access access) {
  while (ast_expr(r->ast, type)->kind == EXPR_IDENT) { // An alias.
    context_spend(r->context, 1, NO_SPAN);
    type = ast_decl(r->ast, ast_expr(r->ast, type)->ident.decl)->type;
  }
  return code(r, "ptr<storage, %s, %s>", expr_code(r, ast_args(r->ast, type).items[1]),
              word_text(access_word(access)).data);
}

static void redeclare(Rewrite *r, const Placement *placement) {
  DeclId decl = placement->decl;
  const char *at = binding_code(r, placement->point), *name = name_code(r, decl);
  if (decl_info(r->module, decl)->space == SPACE_HANDLE)
    add_globals(r, decl, "%s var %s: %s;", at, name, handle_code(r, decl, placement->access));
  else
    add_globals(r, decl, "%s var<storage, %s> %s: %s;", at,
                word_text(access_word(placement->access)).data, name,
                expr_code(r, ast_decl(r->ast, decl)->type));
}

// The new access of what a pointer or a handle refers to, or 0.
static Access new_access(const Rewrite *r, const Map *changed, ExprId expr) {
  TypeKind kind = expr_type(r->module, expr)->kind;
  bool refers = kind == TYPE_POINTER || kind == TYPE_TEXTURE || kind == TYPE_BINDING_ARRAY;
  return refers ? map_get(changed, expr_info(r->module, expr)->root.index) : 0;
}

// Its callers have been through this, so `changed` holds its parameters.
static void follow_in_function(Rewrite *r, Map *changed, DeclId function) {
  FOR_IDS(DeclId, id, ast_global(r->ast, function)->decls) {
    const Decl *decl = ast_decl(r->ast, id);
    Access access =
        decl->kind == DECL_LET ? new_access(r, changed, decl->init) : map_get(changed, id.index);
    if (!access || !decl->type.index) continue;
    bool is_pointer = decl_type(r->module, id)->kind == TYPE_POINTER;
    replace_expr(r, decl->type, "%s",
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
  DeclArray reached = reached_globals(r);
  for (uint32_t i = reached.count; i-- > 0;)
    if (ast_decl(r->ast, reached.items[i])->kind == DECL_FUNCTION)
      follow_in_function(r, &changed, reached.items[i]);

  // The shader may not allow the new access: a read_write value is not uniform, for one.
  if (context_has_errors(r->context) || rewrite_check(r)) return;
  FOR_EACH(const Placement, placement, placements) {
    const Decl *decl = ast_decl(r->ast, placement->decl);
    diag_note(r->context, decl->span, "the pipeline changes the access of '%s' to '%s'",
              show_name(r->context, decl->name), word_text(access_word(placement->access)).data);
  }
}
