// Warns of a move or a mark that names a binding which the module does not have. One description
// may serve several stages, so a binding counts if any of them declares it or could be given it.

#include "transform/external_places.h"
#include "transform/placement.h"
#include "transform/resources.h"

static void add_resources(Rewrite *r, Map *points, const Module *module) {
  FOR_EACH(const DeclId, decl, &module->order)
    if (decl_is_resource(module, *decl))
      map_add_key(r->arena, points, point_key(binding_of(module, *decl)));
}

static Map possible_points(Rewrite *r) {
  Map points = described_points(r);
  add_resources(r, &points, r->shader->source);
  if (r->module != r->shader->source) add_resources(r, &points, r->module);
  ExternalPlaces external = place_external_textures(r);
  FOR_EACH(const umber_external_texture, parts, &external.places) {
    map_add_key(r->arena, &points, point_key(parts->plane1));
    map_add_key(r->arena, &points, point_key(parts->params));
  }
  return points;
}

// Returns whether it warned.
static bool warn_if_absent(Rewrite *r, const Map *points, umber_binding_point point,
                           const char *what) {
  if (map_get(points, point_key(point)) || diag_has_enough_warnings(r->context)) return false;
  diag_report(r->context, MESSAGE_WARNING, NO_SPAN,
              "the shader has nothing at '%s', so this %s does nothing", show_binding(r, point),
              what);
  return true;
}

void warn_of_absent_bindings(Rewrite *r) {
  const umber_pipeline_desc *desc = r->desc;
  const umber_bindings *bindings = desc->bindings;
  if (!bindings->mark_count && !bindings->move_count && !desc->index_move_count) return;

  Map points = possible_points(r);
  for (uint32_t i = 0; i < bindings->mark_count; i++)
    if (warn_if_absent(r, &points, bindings->marks[i].at, "mark"))
      diag_field(r->context, "bindings.marks[%u].at", i);
  for (uint32_t i = 0; i < bindings->move_count; i++) {
    umber_binding_point from = bindings->moves[i].from;
    if (warn_if_absent(r, &points, from, "move"))
      diag_field(r->context, "bindings.moves[%u].from", i);
    map_add_key(r->arena, &points, point_key(from)); // It may be given an index too.
  }
  for (uint32_t i = 0; i < desc->index_move_count; i++) {
    const umber_index_move *move = &desc->index_moves[i];
    if (warn_if_absent(r, &points, move->from, "move"))
      diag_field(r->context, "index_moves[%u].from", i);
    if (move->sampler && warn_if_absent(r, &points, *move->sampler, "move"))
      diag_field(r->context, "index_moves[%u].sampler", i);
  }
}
