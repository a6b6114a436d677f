// external-textures: each texture_external, variable or parameter, becomes two planes and a block
// of parameters. docs/transforms.md gives the block's layout.

#include "resolver/builtin/overloads.h"
#include "transform/immediates.h"
#include "transform/transforms.h"

typedef struct {
  const char *plane1, *params;
} Parts;

typedef struct {
  Rewrite *r;
  const char *params_type, *load, *sample;
  ARRAY(Parts) parts;
  Map part_indices; // From a variable or parameter, to an index + 1.
  TakenBindings taken;
  Map last_added; // From a group, to the last number that was given out in it.
} Expander;

static void add_types(Expander *e, DeclId near, const char *curve) {
  add_globals(e->r, near,
              "struct %s { g: f32, a: f32, b: f32, c: f32, d: f32, e: f32, @size(8) f: f32 }"
              "struct %s {"
              "  yuv_to_rgb: mat3x4f, gamut: mat3x3f, decode: %s, encode: %s,"
              "  sample_transform: mat2x3f, load_transform: mat2x3f,"
              "  plane0_rect: vec4f, plane1_rect: vec4f,"
              "  size: vec2u, plane_count: u32, converts_gamut: u32,"
              "}",
              curve, e->params_type, curve, curve);
}

static void add_helpers(Expander *e, DeclId near) {
  Rewrite *r = e->r;
  const char *curve = new_name(r, "TransferFunction"), *transfer = new_name(r, "transfer");
  const char *color = new_name(r, "external_color");
  const char *params = e->params_type = new_name(r, "ExternalTextureParams");
  e->load = new_name(r, "load_external");
  e->sample = new_name(r, "sample_external");
  add_types(e, near, curve);
  add_globals(
      r, near,
      "fn %s(v: vec3f, t: %s) -> vec3f {"
      "  let curved = pow(t.a * abs(v) + t.b, vec3(t.g)) + t.e;"
      "  return sign(v) * select(curved, t.c * abs(v) + t.f, abs(v) < vec3(t.d));"
      "}"
      "fn %s(params: %s, first: vec4f, second: vec4f) -> vec4f {"
      "  var color = first;"
      "  if params.plane_count > 1 { color = vec4(vec4(first.r, second.rg, 1) * params.yuv_to_rgb, "
      "1); }"
      "  if params.converts_gamut == 0 { return color; }"
      "  return vec4(%s(params.gamut * %s(color.rgb, params.decode), params.encode), color.a);"
      "}",
      transfer, curve, color, params, transfer, transfer);
  add_globals(r, near,
              "fn %s(plane0: texture_2d<f32>, plane1: texture_2d<f32>, params: %s, coords: vec2u) "
              "-> vec4f {"
              "  let visible = vec2f(min(coords, params.size - 1));"
              "  let texel = vec2u(round(vec3(visible, 1) * params.load_transform));"
              "  let chroma = texel * textureDimensions(plane1) / textureDimensions(plane0);"
              "  return %s(params, textureLoad(plane0, texel, 0), textureLoad(plane1, chroma, 0));"
              "}"
              "fn %s(plane0: texture_2d<f32>, plane1: texture_2d<f32>, params: %s, s: sampler, "
              "coords: vec2f) -> vec4f {"
              "  let uv = vec3(coords, 1) * params.sample_transform;"
              "  let first = textureSampleLevel(plane0, s, clamp(uv, params.plane0_rect.xy, "
              "params.plane0_rect.zw), 0);"
              "  let second = textureSampleLevel(plane1, s, clamp(uv, params.plane1_rect.xy, "
              "params.plane1_rect.zw), 0);"
              "  return %s(params, first, second);"
              "}",
              e->load, params, color, e->sample, params, color);
}

static Parts add_parts(Expander *e, DeclId decl) {
  Rewrite *r = e->r;
  Parts parts;
  parts.plane1 = new_name(r, "%s_plane1", spelling_of(r, decl));
  parts.params = new_name(r, "%s_params", spelling_of(r, decl));
  ARRAY_PUSH(r->arena, &e->parts, parts);
  map_set(r->arena, &e->part_indices, decl.index, e->parts.count);
  return parts;
}

// --- Variables -----------------------------------------------------------------------------------

static const umber_external_texture *listed_places(const Rewrite *r, umber_binding_point point) {
  context_spend(r->context, r->desc->external_texture_count, NO_SPAN);
  for (size_t i = 0; i < r->desc->external_texture_count; i++)
    if (point_key(r->desc->external_textures[i].texture) == point_key(point))
      return &r->desc->external_textures[i];
  return NULL;
}

static bool is_table_at(const umber_table_place *place, umber_binding_point point) {
  return place && !place->is_immediate && point_key(place->uniform) == point_key(point);
}

// Whether another transform may put something there, in this stage or in another.
static bool is_reserved(const umber_pipeline_desc *desc, umber_binding_point point) {
  const umber_vertex_pulling *pulling = desc->vertex_pulling;
  if (desc->texel_buffers && is_table_at(desc->texel_buffers->lengths, point)) return true;
  if (!pulling) return false;
  return is_table_at(pulling->offsets, point) ||
         (point.group == pulling->group && point.binding < pulling->buffer_count &&
          pulling->buffers[point.binding].attribute_count);
}

// The first of two free numbers in a row.
static uint32_t next_free_pair(Expander *e, uint32_t group) {
  uint32_t *last = map_at(e->r->arena, &e->last_added, group);
  while (is_reserved(e->r->desc, (umber_binding_point){group, *last + 1}) ||
         is_reserved(e->r->desc, (umber_binding_point){group, *last + 2}))
    ++*last;
  *last += 2;
  return *last - 1;
}

static void skip_past(Expander *e, umber_binding_point point) {
  uint32_t *last = map_at(e->r->arena, &e->last_added, point.group);
  *last = MAX(*last, point.binding);
}

static void note_part(Rewrite *r, const char *name, umber_binding_role role, umber_binding_point at,
                      umber_binding_point texture) {
  note_resource(r, name, (ResourceNote){.role = role, .original = at, .external_texture = texture});
}

static void expand_variable(Expander *e, DeclId decl, umber_external_texture at) {
  Rewrite *r = e->r;
  Parts parts = add_parts(e, decl);
  const char *plane0 = name_code(r, decl),
             *shown = show_name(r->context, ast_decl(r->ast, decl)->name);
  // Textures of different entry points may share a binding, and then share their parts' too.
  if (map_get(&e->taken.declared, point_key(at.texture)) == decl.index) {
    claim_binding(r, &e->taken, at.plane1, code(r, "the second plane of '%s'", shown));
    claim_binding(r, &e->taken, at.params, code(r, "the parameter block of '%s'", shown));
  }
  add_globals(r, decl,
              "%s var %s: texture_2d<f32>; %s var %s: texture_2d<f32>; %s var<uniform> %s: %s;",
              binding_code(r, at.texture), plane0, binding_code(r, at.plane1), parts.plane1,
              binding_code(r, at.params), parts.params, e->params_type);
  note_part(r, plane0, UMBER_ROLE_EXTERNAL_PLANE0, at.texture, at.texture);
  note_part(r, parts.plane1, UMBER_ROLE_EXTERNAL_PLANE1, at.plane1, at.texture);
  note_part(r, parts.params, UMBER_ROLE_EXTERNAL_PARAMS, at.params, at.texture);
}

// The default numbers follow all of the user's module, in source order, so that every entry point
// finds a texture's parts in the same place.
static Map default_places(Expander *e) {
  Rewrite *r = e->r;
  const Module *source = r->shader->source;
  FOR_EACH(const DeclId, decl, &source->order)
    if (decl_is_resource(source, *decl)) skip_past(e, decl_info(source, *decl)->attrs->point);
  for (size_t i = 0; i < r->desc->external_texture_count; i++) {
    skip_past(e, r->desc->external_textures[i].plane1);
    skip_past(e, r->desc->external_textures[i].params);
  }
  Map places = {0}; // From a texture's point, to its second plane's number.
  FOR_EACH(const Global, global, &source->ast.globals) {
    const DeclInfo *info = decl_info(source, global_decl(global));
    if (info->space != SPACE_HANDLE || !is_external_texture(module_type(source, info->type)))
      continue;
    if (listed_places(r, info->attrs->point) || map_get(&places, point_key(info->attrs->point)))
      continue;
    map_set(r->arena, &places, point_key(info->attrs->point),
            next_free_pair(e, info->attrs->point.group));
  }
  return places;
}

static void expand_variables(Expander *e, const DeclArray *textures) {
  Rewrite *r = e->r;
  Map places = default_places(e);
  FOR_EACH(const DeclId, decl, textures) {
    umber_binding_point point = decl_info(r->module, *decl)->attrs->point;
    const umber_external_texture *listed = listed_places(r, point);
    uint32_t number = map_get(&places, point_key(point));
    expand_variable(
        e, *decl,
        listed ? *listed
               : (umber_external_texture){point, {point.group, number}, {point.group, number + 1}});
  }
}

// --- Functions -----------------------------------------------------------------------------------

static Parts parts_of(const Expander *e, ExprId texture) {
  return e->parts
      .items[map_get(&e->part_indices, expr_info(e->r->module, texture)->root.index) - 1];
}

static const char *arguments_code(Expander *e, ExprList args) {
  Rewrite *r = e->r;
  Text text = {.arena = r->arena};
  FOR_EACH(const ExprId, arg, &args) {
    text_format(&text, "%s, ", expr_code(r, *arg));
    if (is_external_texture(expr_type(r->module, *arg)))
      text_format(&text, "%s, %s, ", parts_of(e, *arg).plane1, parts_of(e, *arg).params);
  }
  return text_string(&text).data;
}

static void expand_call(Expander *e, ExprId call) {
  Rewrite *r = e->r;
  ExprList args = ast_args(r->ast, call);
  bool has_external = false;
  FOR_EACH(const ExprId, arg, &args)
    has_external |= is_external_texture(expr_type(r->module, *arg));
  if (!has_external) return;

  if (call_kind(r->module, call) == CALL_USER) {
    const char *callee = name_code(r, ast_callee(r->ast, call)->ident.decl);
    replace_expr(r, call, "%s(%s)", callee, arguments_code(e, args));
  } else if (call_name(r->module, call) == WORD_textureDimensions) {
    replace_expr(r, call, "%s.size", parts_of(e, args.items[0]).params);
  } else if (call_name(r->module, call) == WORD_textureLoad) {
    const char *texture = arguments_code(e, (ExprList){args.items, 1});
    replace_expr(r, call, "%s(%s%s)", e->load, texture, unsigned_code(r, args.items[1]));
  } else {
    replace_expr(r, call, "%s(%s)", e->sample, arguments_code(e, args));
  }
}

// A let of one holds the first plane, and its root has the rest.
static void expand_function(Expander *e, DeclId function) {
  Rewrite *r = e->r;
  FOR_IDS(DeclId, id, ast_global(r->ast, function)->decls) {
    const Decl *decl = ast_decl(r->ast, id);
    if (!is_external_texture(decl_type(r->module, id)) || !decl->type.index) continue;
    if (decl->kind == DECL_LET) {
      replace_expr(r, decl->type, "texture_2d<f32>");
      continue;
    }
    Parts parts = add_parts(e, id);
    replace_param(r, id, "%s: texture_2d<f32>, %s: texture_2d<f32>, %s: %s", name_code(r, id),
                  parts.plane1, parts.params, e->params_type);
  }
  FOR_IDS(ExprId, id, ast_global(r->ast, function)->exprs)
    if (ast_expr(r->ast, id)->kind == EXPR_CALL) expand_call(e, id);
}

void expand_external_textures(Rewrite *r) {
  if (!reached_textures(r, TEXTURE_EXTERNAL).count || !rewrite_settle(r)) return;
  DeclArray textures = reached_textures(r, TEXTURE_EXTERNAL), reached = reached_globals(r);
  Expander e = {.r = r, .taken = taken_bindings(r, entries_with_textures(r, TEXTURE_EXTERNAL))};
  add_helpers(&e, textures.items[0]);
  expand_variables(&e, &textures);
  FOR_EACH(const DeclId, decl, &reached)
    if (ast_decl(r->ast, *decl)->kind == DECL_FUNCTION) expand_function(&e, *decl);
}
