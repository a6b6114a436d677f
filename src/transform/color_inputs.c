// Vulkan reads a fragment stage's `@color` inputs from input attachments, which need bindings.

#include "transform/resources.h"
#include "transform/target.h"

typedef struct {
  Rewrite *r;
  Map given;  // From a color to its entry in the description.
  Map placed; // From a color to its entry in the shader's `color_inputs`.
  umber_binding_point first_free;
  bool has_first_free;
} ColorPlacer;

static void read_given_places(ColorPlacer *p) {
  Rewrite *r = p->r;
  for (uint32_t i = 0; i < r->desc->color_input_count; i++) {
    uint32_t color = r->desc->color_inputs[i].color;
    if (has_index(map_get_index(&p->given, color))) {
      diag_error(r->context, NO_SPAN, "'@color(%u)' is given two bindings", color);
      diag_field(r->context, "color_inputs[%u]", i);
    }
    map_set_index(r->arena, &p->given, color, i);
  }
}

static umber_binding_point choose_point(ColorPlacer *p, uint32_t color) {
  MaybeIndex given = map_get_index(&p->given, color);
  if (has_index(given)) return p->r->desc->color_inputs[index_of(given)].point;
  if (!p->has_first_free) p->first_free = free_binding(p->r, FREE_FOR_COLORS);
  p->has_first_free = true;
  return (umber_binding_point){p->first_free.group, p->first_free.binding + color};
}

static umber_binding_point point_of_color(ColorPlacer *p, uint32_t color) {
  Shader *shader = p->r->shader;
  if (!has_index(map_get_index(&p->placed, color))) {
    map_set_index(p->r->arena, &p->placed, color, shader->color_inputs.count);
    umber_color_input input = {color, choose_point(p, color)};
    ARRAY_PUSH(p->r->arena, &shader->color_inputs, input);
  }
  return shader->color_inputs.items[index_of(map_get_index(&p->placed, color))].point;
}

static DeclArray find_color_inputs(Rewrite *r, DeclId entry) {
  DeclArray found = {0};
  FOR_IDS(DeclId, parameter, ast_children(r->ast, entry)) {
    // Many entry points may share one large struct.
    context_spend(r->context, input_count(r->module, parameter), ast_decl(r->ast, entry)->span);
    for (uint32_t i = 0; i < input_count(r->module, parameter); i++) {
      DeclId input = input_at(r->module, parameter, i);
      if (decl_info(r->module, input)->attrs->has & HAS_COLOR) ARRAY_PUSH(r->arena, &found, input);
    }
  }
  return found;
}

static void place_for_entry(ColorPlacer *p, const Usage *usage) {
  Rewrite *r = p->r;
  DeclArray inputs = find_color_inputs(r, usage->entry);
  if (inputs.count == 0) return;
  if (r->shader->sdl3) {
    diag_error(r->context, ast_decl(r->ast, inputs.items[0])->span,
               "SDL cannot bind %s: it has no input attachments", quoted_name(r, inputs.items[0]));
    return;
  }
  TakenBindings taken = taken_bindings(r, (Entries){.items = &usage, .count = 1});
  FOR_EACH(const DeclId, input, &inputs) {
    uint32_t color = decl_info(r->module, *input)->attrs->color;
    umber_binding_point point = point_of_color(p, color);
    claim_binding(r, &taken, point, arena_format(r->arena, "'@color(%u)'", color));
  }
}

void place_color_inputs(Rewrite *r) {
  if (!(r->module->available & UMBER_FEATURE_FRAMEBUFFER_FETCH)) return;
  ColorPlacer placer = {.r = r};
  read_given_places(&placer);
  for (uint32_t i = 0; i < r->shader->entries.count; i++)
    if (r->shader->entries.items[i]->stage == STAGE_FRAGMENT)
      place_for_entry(&placer, r->shader->entries.items[i]);
}
