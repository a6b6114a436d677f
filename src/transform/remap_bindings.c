// remap-bindings: marks, moves and compacts the resources, or lays them out for a preset.

#include "base/sort.h"
#include "transform/immediates.h"
#include "transform/placement.h"
#include "transform/transforms.h"

// --- Moves and marks -----------------------------------------------------------------------------

// From a binding point to an index + 1 of the moves.
static Map index_moves(Rewrite *r, const umber_bindings *desc) {
  Map moves = {0};
  for (uint32_t i = 0; i < desc->move_count; i++) {
    uint32_t *index = map_at(r->arena, &moves, point_key(desc->moves[i].from));
    if (*index)
      diag_error(r->context, NO_SPAN, "'%s' is moved twice", binding_code(r, desc->moves[i].from));
    *index = i + 1;
  }
  return moves;
}

static Placement place_resource(Rewrite *r, const Shader *shader, const Map *moves, DeclId decl) {
  const Module *module = shader->module;
  const Type *type = decl_type(module, decl);
  bool counts_elements =
      type->kind == TYPE_BINDING_ARRAY && r->desc->bindings->arrays == UMBER_ARRAY_COUNTING_WEBGPU;
  Placement placement = {decl, decl_info(module, decl)->attrs->point, declared_access(module, decl),
                         shader_descriptor_type(shader, decl),
                         counts_elements ? MAX(type->count, 1) : 1};
  uint32_t index = map_get(moves, point_key(placement.point));
  if (!index) return placement;
  const umber_binding_move *move = &r->desc->bindings->moves[index - 1];
  placement.point = move->to;
  if (move->access && !placement.access)
    diag_error(r->context, ast_decl(&module->ast, decl)->span, "'%s' has no access mode to change",
               show_name(r->context, ast_decl(&module->ast, decl)->name));
  if (move->access) placement.access = (Access)move->access;
  return placement;
}

static void apply_marks(Rewrite *r, const umber_bindings *desc, const Placements *placements) {
  enum { VOLATILE = 1, ALIASED = 2, FORMATLESS = 4 };
  Map marks = {0};
  for (size_t i = 0; i < desc->mark_count; i++) {
    const umber_binding_mark *mark = &desc->marks[i];
    *map_at(r->arena, &marks, point_key(mark->at)) |= mark->is_volatile * VOLATILE |
                                                      mark->is_aliased * ALIASED |
                                                      mark->is_formatless * FORMATLESS;
  }
  FOR_EACH(const Placement, placement, placements) {
    ResourceNote note = shader_note(r->shader, placement->decl);
    uint32_t mark = map_get(&marks, point_key(note.original));
    note.is_volatile = mark & VOLATILE;
    note.is_aliased = mark & ALIASED;
    note.is_formatless = mark & FORMATLESS;
    shader_set_note(r->context, r->shader, note);
  }
}

// Compacting would hide a collision, so this cannot be left to the resolver.
static void check_collisions(Rewrite *r, const Usage *usage, const Placements *placements) {
  Map owners = {0};
  context_spend(r->context, placements->count, NO_SPAN);
  FOR_EACH(const Placement, placement, placements) {
    if (!usage_of(usage, placement->decl)) continue;
    uint32_t *owner = map_at(r->arena, &owners, point_key(placement->point));
    const Decl *first = ast_decl(r->ast, (DeclId){*owner}),
               *second = ast_decl(r->ast, placement->decl);
    *owner = placement->decl.index;
    if (!first->name.index) continue;
    diag_error(r->context, second->span, "after the moves, '%s' and '%s' are both at '%s'",
               show_name(r->context, first->name), show_name(r->context, second->name),
               binding_code(r, placement->point));
    diag_note(r->context, first->span, "'%s' is declared here", show_name(r->context, first->name));
  }
}

// --- Compacting ----------------------------------------------------------------------------------

static void add_partners(Rewrite *r, const Map *moves, Placements *all) {
  const umber_bindings *desc = r->desc->bindings;
  for (size_t i = 0; i < desc->compact_with_count; i++) {
    Shader partner;
    if (!run_chain_for_partner(r, desc->compact_with[i], &partner)) return;
    FOR_EACH(const DeclId, decl, &partner.entries.items[0]->reached) {
      if (!decl_is_resource(partner.module, *decl)) continue;
      Placement placement = place_resource(r, &partner, moves, *decl);
      ARRAY_PUSH(r->arena, all, placement);
    }
  }
}

// By group, or by type for a single set; then by binding; then by type.
static SortItem *compact_order(Rewrite *r, const Placements *all, bool is_single_set) {
  SortItem *order = NEW(r->arena, SortItem, all->count);
  for (uint32_t i = 0; i < all->count; i++) order[i] = (SortItem){all->items[i].type, i};
  sort_items(r->arena, order, all->count);
  for (uint32_t i = 0; i < all->count; i++)
    order[i].key = point_key(all->items[order[i].value].point);
  sort_items(r->arena, order, all->count);
  for (uint32_t i = 0; i < all->count; i++)
    order[i].key = is_single_set ? all->items[order[i].value].type : order[i].key >> 32;
  sort_items(r->arena, order, all->count);
  return order;
}

// Resources of different entry points that share a binding, and a type, go on sharing one.
static void compact(Rewrite *r, Placements *all, bool is_single_set) {
  const SortItem *order = compact_order(r, all, is_single_set);
  Placement previous = {0};
  for (uint32_t i = 0, number = 0, next = 0; i < all->count; i++) {
    Placement *placement = &all->items[order[i].value];
    bool is_new_run = i == 0 || order[i].key != order[i - 1].key;
    bool shares = !is_new_run && placement->type == previous.type &&
                  point_key(placement->point) == point_key(previous.point);
    if (is_new_run && !is_single_set) next = 0;
    if (!shares) number = next;
    next = MAX(next, number + placement->count);
    previous = *placement;
    r->compacted_end = MAX(r->compacted_end, next);
    placement->point = (umber_binding_point){is_single_set ? 0 : placement->point.group, number};
  }
}

// --- Edits ---------------------------------------------------------------------------------------

static void set_number(Rewrite *r, const Decl *decl, Word attribute, uint32_t old, uint32_t new) {
  if (old != new)
    replace_expr(r, ast_find_attr(r->ast, decl->attrs, attribute)->args[0], "%u%s", new,
                 new > INT32_MAX ? "u" : "");
}

static void apply_placements(Rewrite *r, const Placements *placements) {
  Placements with_new_access = {0};
  FOR_EACH(const Placement, placement, placements) {
    if (placement->access != declared_access(r->module, placement->decl)) {
      ARRAY_PUSH(r->arena, &with_new_access, *placement);
      continue;
    }
    const Decl *decl = ast_decl(r->ast, placement->decl);
    umber_binding_point old = decl_info(r->module, placement->decl)->attrs->point;
    set_number(r, decl, WORD_group, old.group, placement->point.group);
    set_number(r, decl, WORD_binding, old.binding, placement->point.binding);
  }
  if (with_new_access.count) change_accesses(r, &with_new_access);
}

static bool needs_array_counts(const umber_bindings *desc) {
  for (size_t i = 0; i < desc->move_count; i++)
    if (desc->moves[i].access) return true;
  return desc->arrays == UMBER_ARRAY_COUNTING_WEBGPU;
}

void remap_bindings(Rewrite *r) {
  const umber_bindings *desc = r->desc->bindings;
  if (!desc || !(needs_array_counts(desc) ? rewrite_flush(r) : rewrite_settle(r))) return;
  Map moves = index_moves(r, desc);
  DeclArray resources = reached_resources(r);
  Placements placements = {0};
  FOR_EACH(const DeclId, decl, &resources) {
    Placement placement = place_resource(r, r->shader, &moves, *decl);
    ARRAY_PUSH(r->arena, &placements, placement);
  }
  apply_marks(r, desc, &placements);
  for (uint32_t i = 0; desc->move_count && i < r->shader->entries.count; i++)
    check_collisions(r, r->shader->entries.items[i], &placements);

  if (desc->compact || desc->single_set) {
    add_partners(r, &moves, &placements);
    compact(r, &placements, desc->single_set);
    placements.count = resources.count;
  }
  if (desc->preset == UMBER_PRESET_SDL3) place_for_sdl3(r, &placements);
  apply_placements(r, &placements);
}
