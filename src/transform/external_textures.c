// external-textures: each texture_external, variable or parameter, becomes two planes and a block
// of parameters. The first plane keeps the name.

#include "resolver/builtin/overloads.h"
#include "transform/external_helpers.h"
#include "transform/external_places.h"
#include "transform/free_bindings.h"
#include "transform/resources.h"
#include "transform/transforms.h"

// The names of what an external texture has beside its first plane.
typedef struct {
  Code plane1, params;
} Parts;

typedef struct {
  Rewrite *r;
  ExternalHelpers helpers;
  ARRAY(Parts) parts;
  Map part_indices; // From a variable or parameter.
  TakenBindings taken;
} Expander;

static Parts add_parts(Expander *e, DeclId decl) {
  Rewrite *r = e->r;
  Parts parts;
  parts.plane1 = new_name(r, "%s_plane1", spelling_of(r, decl));
  parts.params = new_name(r, "%s_params", spelling_of(r, decl));
  map_set_index(r->arena, &e->part_indices, decl.index, e->parts.count);
  ARRAY_PUSH(r->arena, &e->parts, parts);
  return parts;
}

// A let of one holds the first plane, and its root has the rest.
static Parts parts_of(const Expander *e, ExprId texture) {
  DeclId root = expr_info(e->r->module, texture)->root;
  return e->parts.items[index_of(map_get_index(&e->part_indices, root.index))];
}

// --- Variables -----------------------------------------------------------------------------------

static void note_part(Rewrite *r, Code name, umber_binding_role role, umber_binding_point at,
                      umber_binding_point texture) {
  note_resource(r, name, (ResourceNote){.role = role, .original = at, .external_texture = texture});
}

static void expand_variable(Expander *e, DeclId decl, umber_external_texture at) {
  Rewrite *r = e->r;
  // Textures of different entry points may share a binding, and then share their parts' too.
  if (map_get(&e->taken.declared, point_key(at.texture)) == decl.index) {
    const char *name = quoted_name(r, decl);
    const char *plane1 = arena_format(r->arena, "the second plane of %s", name);
    const char *params = arena_format(r->arena, "the parameter block of %s", name);
    if (!claim_binding(r, &e->taken, at.plane1, plane1))
      blame_listed_place(r, at.texture, "plane1");
    if (!claim_binding(r, &e->taken, at.params, params))
      blame_listed_place(r, at.texture, "params");
  }

  Parts parts = add_parts(e, decl);
  add_globals(r, decl,
              CODE(r,
                   "$plane0_binding var $plane0: texture_2d<f32>;"
                   "$plane1_binding var $plane1: texture_2d<f32>;"
                   "$params_binding var<uniform> $params: $Params;",
                   {"plane0_binding", binding_code(r, at.texture)}, {"plane0", name_code(decl)},
                   {"plane1_binding", binding_code(r, at.plane1)}, {"plane1", parts.plane1},
                   {"params_binding", binding_code(r, at.params)}, {"params", parts.params},
                   {"Params", e->helpers.params_type}));
  note_part(r, name_code(decl), UMBER_ROLE_EXTERNAL_PLANE0, at.texture, at.texture);
  note_part(r, parts.plane1, UMBER_ROLE_EXTERNAL_PLANE1, at.plane1, at.texture);
  note_part(r, parts.params, UMBER_ROLE_EXTERNAL_PARAMS, at.params, at.texture);
}

// --- Functions -----------------------------------------------------------------------------------

static void add_argument(Expander *e, CodeList *args, ExprId arg) {
  add_code(e->r, args, expr_code(arg));
  if (!is_external_texture(expr_type(e->r->module, arg))) return;
  add_code(e->r, args, parts_of(e, arg).plane1);
  add_code(e->r, args, parts_of(e, arg).params);
}

static Code expanded_call(Expander *e, ExprId call) {
  Rewrite *r = e->r;
  ExprList args = ast_args(r->ast, call);
  bool is_builtin = call_kind(r->module, call) == CALL_BUILTIN;
  Word builtin = is_builtin ? call_name(r->module, call) : WORD_NONE;
  if (builtin == WORD_textureDimensions)
    return EXPR(r, "$params.size", {"params", parts_of(e, args.items[0]).params});

  Code callee = is_builtin ? e->helpers.sample : name_code(ast_callee(r->ast, call)->ident.decl);
  CodeList new_args = COMMA_LIST;
  if (builtin == WORD_textureLoad) {
    callee = e->helpers.load;
    add_argument(e, &new_args, args.items[0]);
    add_code(r, &new_args, unsigned_code(r, args.items[1]));
  } else {
    FOR_EACH(const ExprId, arg, &args) add_argument(e, &new_args, *arg);
  }
  return EXPR(r, "$callee($args)", {"callee", callee}, {"args", list_code(r, &new_args)});
}

static bool passes_external_texture(const Rewrite *r, ExprId id) {
  if (ast_expr(r->ast, id)->kind != EXPR_CALL) return false;
  ExprList args = ast_args(r->ast, id);
  FOR_EACH(const ExprId, arg, &args)
    if (is_external_texture(expr_type(r->module, *arg))) return true;
  return false;
}

static void expand_parameter(Expander *e, DeclId parameter) {
  Parts parts = add_parts(e, parameter);
  replace_param(e->r, parameter,
                CODE(e->r, "$plane0: texture_2d<f32>, $plane1: texture_2d<f32>, $params: $Params",
                     {"plane0", name_code(parameter)}, {"plane1", parts.plane1},
                     {"params", parts.params}, {"Params", e->helpers.params_type}));
}

static void expand_function(Expander *e, DeclId function) {
  Rewrite *r = e->r;
  FOR_IDS(DeclId, id, ast_global(r->ast, function)->decls) {
    const Decl *decl = ast_decl(r->ast, id);
    if (!is_external_texture(decl_type(r->module, id)) || !decl->type.index) continue;
    if (decl->kind == DECL_LET)
      replace_expr(r, decl->type, text_code("texture_2d<f32>"));
    else
      expand_parameter(e, id);
  }
  FOR_IDS(ExprId, id, ast_global(r->ast, function)->exprs)
    if (passes_external_texture(r, id)) replace_expr(r, id, expanded_call(e, id));
}

void expand_external_textures(Rewrite *r) {
  if (!reached_textures(r, TEXTURE_EXTERNAL).count || !apply_earlier_edits(r)) return;
  DeclArray textures = reached_textures(r, TEXTURE_EXTERNAL);
  Expander e = {.r = r, .taken = taken_bindings(r, entries_with_textures(r, TEXTURE_EXTERNAL))};
  e.helpers = add_external_helpers(r, textures.items[0]);
  ExternalPlaces places = place_external_textures(r);
  FOR_EACH(const DeclId, decl, &textures)
    expand_variable(&e, *decl, external_place(&places, binding_of(r->module, *decl)));

  DeclArray reached = reached_globals(r);
  FOR_EACH(const DeclId, decl, &reached)
    if (ast_decl(r->ast, *decl)->kind == DECL_FUNCTION) expand_function(&e, *decl);
}
