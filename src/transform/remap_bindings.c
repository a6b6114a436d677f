// remap-bindings: decides where each resource is bound, and edits its declaration to say so.
//
// Each resource that the entry points reach gets a Placement. The description's moves, then
// compacting, then a preset each change the placements in turn. Only the result is edited in.

#include "transform/placement.h"
#include "transform/transforms.h"

// --- Placements, after the moves -----------------------------------------------------------------

// Returns a map from a binding point to the index of its move.
static Map index_moves(Rewrite *r) {
  const umber_bindings *desc = r->desc->bindings;
  Map moves = {0};
  for (uint32_t i = 0; i < desc->move_count; i++) {
    umber_binding_point from = desc->moves[i].from;
    if (has_index(map_get_index(&moves, point_key(from)))) {
      diag_error(r->context, NO_SPAN, "'%s' is moved twice", show_binding(r, from));
      diag_field(r->context, "bindings.moves[%u].from", i);
    }
    map_set_index(r->arena, &moves, point_key(from), i);
  }
  return moves;
}

static void apply_move(Rewrite *r, const Module *module, const umber_binding_move *move,
                       Placement *placement) {
  placement->point = move->to;
  if (move->access == UMBER_ACCESS_UNDEFINED) return;
  if (placement->access == ACCESS_NONE) {
    const Decl *decl = ast_decl(&module->ast, placement->decl);
    diag_error(r->context, decl->span, "'%s' has no access mode to change",
               show_name(r->context, decl->name));
    diag_field(r->context, "bindings.moves[%u].to", (uint32_t)(move - r->desc->bindings->moves));
  }
  placement->access = (Access)move->access;
}

// `shader` is the one that is being compiled, or one that shares its layout.
static Placement place_resource(Rewrite *r, const Shader *shader, const Map *moves, DeclId decl) {
  const umber_bindings *desc = r->desc->bindings;
  const Module *module = shader->module;
  Placement placement = {.decl = decl,
                         .point = binding_of(module, decl),
                         .access = declared_access(module, decl),
                         .type = shader_descriptor_type(shader, decl),
                         .count = 1};
  if (desc->arrays == UMBER_ARRAY_COUNTING_WEBGPU)
    placement.count = MAX(descriptor_count(module, decl), 1);
  MaybeIndex move = map_get_index(moves, point_key(placement.point));
  if (has_index(move)) apply_move(r, module, &desc->moves[index_of(move)], &placement);
  return placement;
}

static Placements place_resources(Rewrite *r, const Map *moves) {
  DeclArray resources = reached_resources(r);
  Placements placements = {0};
  FOR_EACH(const DeclId, decl, &resources) {
    Placement placement = place_resource(r, r->shader, moves, *decl);
    ARRAY_PUSH(r->arena, &placements, placement);
  }
  return placements;
}

// --- Marks ---------------------------------------------------------------------------------------

// Several marks on one resource add up.
static void apply_marks(Rewrite *r, const Placements *placements) {
  enum { VOLATILE = 1 << 0, ALIASED = 1 << 1, FORMATLESS = 1 << 2 };
  const umber_bindings *desc = r->desc->bindings;
  Map marks = {0}; // From a binding point to those bits.
  for (size_t i = 0; i < desc->mark_count; i++) {
    uint32_t *bits = map_at(r->arena, &marks, point_key(desc->marks[i].at));
    if (desc->marks[i].is_volatile) *bits |= VOLATILE;
    if (desc->marks[i].is_aliased) *bits |= ALIASED;
    if (desc->marks[i].is_formatless) *bits |= FORMATLESS;
  }
  // Every resource gets a note, which also keeps its `original` place once it has moved.
  FOR_EACH(const Placement, placement, placements) {
    ResourceNote note = shader_note(r->shader, placement->decl);
    uint32_t bits = map_get(&marks, point_key(note.original));
    note.is_volatile = bits & VOLATILE;
    note.is_aliased = bits & ALIASED;
    note.is_formatless = bits & FORMATLESS;
    shader_set_note(r->context, r->shader, note);
  }
}

// --- Collisions ----------------------------------------------------------------------------------

static void report_collision(Rewrite *r, const Map *moves, DeclId first, const Placement *second) {
  const char *first_name = quoted_name(r, first);
  const char *second_name = quoted_name(r, second->decl);
  diag_error(r->context, ast_decl(r->ast, second->decl)->span,
             "after the moves, %s and %s are both at '%s'", first_name, second_name,
             show_binding(r, second->point));
  diag_note(r->context, ast_decl(r->ast, first)->span, "%s is declared here", first_name);
  MaybeIndex move = map_get_index(moves, point_key(binding_of(r->module, second->decl)));
  if (!has_index(move)) move = map_get_index(moves, point_key(binding_of(r->module, first)));
  if (has_index(move)) diag_field(r->context, "bindings.moves[%u].to", index_of(move));
}

// Compacting would hide a collision, so this cannot be left to the resolver. Resources of different
// entry points may share a binding.
static void check_collisions(Rewrite *r, const Map *moves, const Placements *placements) {
  Map indices = {0}; // From a resource to its placement.
  for (uint32_t i = 0; i < placements->count; i++)
    map_set_index(r->arena, &indices, placements->items[i].decl.index, i);

  for (uint32_t i = 0; i < r->shader->entries.count; i++) {
    Map owners = {0}; // From a binding point to a resource.
    FOR_EACH(const DeclId, decl, &r->shader->entries.items[i]->reached) {
      MaybeIndex index = map_get_index(&indices, decl->index);
      if (!has_index(index)) continue;
      const Placement *placement = &placements->items[index_of(index)];
      DeclId owner = {map_get(&owners, point_key(placement->point))};
      if (owner.index) report_collision(r, moves, owner, placement);
      map_set(r->arena, &owners, point_key(placement->point), decl->index);
    }
    map_release(r->arena, &owners);
  }
}

// --- Compacting ----------------------------------------------------------------------------------

// The entry points of `compact_with` take numbers too, though their resources are not edited.
static void compact_with_partners(Rewrite *r, const Map *moves, Placements *placements) {
  const umber_bindings *desc = r->desc->bindings;
  uint32_t own_count = placements->count;
  for (size_t i = 0; i < desc->compact_with_count; i++) {
    Shader partner;
    if (!run_chain_for_partner(r, desc->compact_with[i], &partner)) {
      bool is_named_wrongly = partner.entries.count == 0;
      if (is_named_wrongly) diag_field(r->context, "bindings.compact_with[%u]", (uint32_t)i);
      break;
    }
    FOR_EACH(const DeclId, decl, &partner.entries.items[0]->reached) {
      if (!decl_is_resource(partner.module, *decl)) continue;
      Placement placement = place_resource(r, &partner, moves, *decl);
      ARRAY_PUSH(r->arena, placements, placement);
    }
  }
  compact_bindings(r, placements, desc->single_set);
  placements->count = own_count;
}

// --- Edits ---------------------------------------------------------------------------------------

static void set_attribute(Rewrite *r, DeclId decl, Word attribute, uint32_t value) {
  const Attr *attr = ast_find_attr(r->ast, ast_decl(r->ast, decl)->attrs, attribute);
  replace_expr(r, attr->args[0], number_code(value));
}

static void edit_declarations(Rewrite *r, const Placements *placements) {
  Placements with_new_access = {0};
  FOR_EACH(const Placement, placement, placements) {
    DeclId decl = placement->decl;
    if (placement->access != declared_access(r->module, decl)) {
      ARRAY_PUSH(r->arena, &with_new_access, *placement);
      continue;
    }
    umber_binding_point from = binding_of(r->module, decl);
    umber_binding_point to = placement->point;
    if (to.group != from.group) set_attribute(r, decl, WORD_group, to.group);
    if (to.binding != from.binding) set_attribute(r, decl, WORD_binding, to.binding);
  }
  if (with_new_access.count) change_accesses(r, &with_new_access);
}

// --- The transform -------------------------------------------------------------------------------

// An override may give a binding array's count, which numbering by element and redeclaring need.
static bool needs_override_values(const umber_bindings *desc) {
  for (size_t i = 0; i < desc->move_count; i++)
    if (desc->moves[i].access != UMBER_ACCESS_UNDEFINED) return true;
  return desc->arrays == UMBER_ARRAY_COUNTING_WEBGPU;
}

void remap_bindings(Rewrite *r) {
  const umber_bindings *desc = r->desc->bindings;
  if (!desc) return;
  if (!(needs_override_values(desc) ? apply_all_edits(r) : apply_earlier_edits(r))) return;

  warn_of_absent_bindings(r);
  Map moves = index_moves(r);
  Placements placements = place_resources(r, &moves);
  apply_marks(r, &placements);
  if (desc->move_count) check_collisions(r, &moves, &placements);
  if (desc->compact || desc->single_set) compact_with_partners(r, &moves, &placements);
  if (desc->preset == UMBER_PRESET_SDL3) place_for_sdl3(r, &placements);
  edit_declarations(r, &placements);
}
