// texel-buffers: replaces each texel buffer with a storage buffer or a 2D texture. This file finds
// them and lays out their lengths, texel_helpers.c declares what stands in for each, and
// texel_calls.c rewrites their uses.

#include "base/sort.h"
#include "transform/resources.h"
#include "transform/texel_calls.h"
#include "transform/transforms.h"

static bool is_array(const Module *module, DeclId variable) {
  return decl_type(module, variable)->kind == TYPE_BINDING_ARRAY;
}

static bool has_arrays(const Module *module, const DeclArray *variables) {
  FOR_EACH(const DeclId, variable, variables)
    if (is_array(module, *variable)) return true;
  return false;
}

// Only an array of textures with no exact lengths needs no code for each element.
static void check_array(Rewrite *r, DeclId array) {
  enum { MOST_ELEMENTS = 1024, WORK_PER_ELEMENT = 512 * WORK_PER_COPIED_NODE };
  const umber_texel_buffers *desc = r->desc->texel_buffers;
  bool is_texture = desc->mode == UMBER_TEXEL_BUFFER_MODE_TEXTURE_2D;
  if (is_texture && !desc->lengths) return;
  uint32_t count = descriptor_count(r->module, array);
  Span span = ast_decl(r->ast, array)->span;
  if (count == 0 || count > MOST_ELEMENTS) {
    diag_error(r->context, span, "to be emulated %s, %s needs a count of at most %u",
               is_texture ? "with exact lengths" : "as storage buffers", quoted_name(r, array),
               MOST_ELEMENTS);
  } else if (binding_of(r->module, array).binding > UINT32_MAX - (count - 1)) {
    diag_error(r->context, span, "the elements of %s would pass the last binding number",
               quoted_name(r, array));
  } else {
    context_spend(r->context, (uint64_t)count * WORK_PER_ELEMENT, span);
  }
}

// --- The table of lengths ------------------------------------------------------------------------

typedef struct {
  Map of_points; // From a plain texel buffer's binding point to its word.
  Map of_arrays; // From an array to its first word.
  uint32_t count;
} Slots;

// Plain texel buffers that share a binding share a word, but each array has its own.
static uint32_t first_slot(const Rewrite *r, const Slots *slots, DeclId variable) {
  if (is_array(r->module, variable)) return map_get(&slots->of_arrays, variable.index);
  return map_get(&slots->of_points, point_key(binding_of(r->module, variable)));
}

// The words follow the bindings of all the user's plain texel buffers, so entry points agree on
// them. The arrays that are used come last.
static Slots number_slots(Rewrite *r, const DeclArray *variables) {
  const Module *source = r->shader->source;
  ARRAY(SortItem) points = {0};
  FOR_EACH(const DeclId, decl, &source->order)
    if (decl_is_resource(source, *decl) && is_texel_buffer(decl_type(source, *decl)))
      ARRAY_PUSH(r->arena, &points, (SortItem){.key = point_key(binding_of(source, *decl))});
  sort_items(r->arena, points.items, points.count);

  Slots slots = {0};
  for (uint32_t i = 0; i < points.count; i++)
    if (i == 0 || points.items[i].key != points.items[i - 1].key)
      map_set(r->arena, &slots.of_points, points.items[i].key, slots.count++);
  FOR_EACH(const DeclId, variable, variables) {
    if (!is_array(r->module, *variable)) continue;
    map_set(r->arena, &slots.of_arrays, variable->index, slots.count);
    slots.count += descriptor_count(r->module, *variable);
  }
  return slots;
}

// --- The transform -------------------------------------------------------------------------------

// The set of variables that any entry point writes.
static Map written_variables(Rewrite *r) {
  Map written = {0};
  for (uint32_t i = 0; i < r->shader->entries.count; i++) {
    const Usage *usage = r->shader->entries.items[i];
    FOR_EACH(const DeclId, decl, &usage->reached)
      if (usage_of(usage, *decl) & USE_WRITE) map_set(r->arena, &written, decl->index, true);
  }
  return written;
}

static void emulate(Rewrite *r, const DeclArray *variables) {
  const umber_table_place *place = r->desc->texel_buffers->lengths;
  TakenBindings taken = taken_bindings(r, entries_with_textures(r, TEXTURE_TEXEL_BUFFER));
  Slots slots = place ? number_slots(r, variables) : (Slots){0};
  HostTable lengths = {.what = "the texel buffer lengths",
                       .name = "texel_lengths",
                       .field = "texel_buffers.lengths",
                       .kind = UMBER_HOST_TEXEL_COUNT,
                       .role = UMBER_ROLE_TEXEL_BUFFER_LENGTHS,
                       .word_count = slots.count,
                       .near = variables->items[0]};
  if (place) {
    place_table(r, &lengths, place);
    if (!declare_table(r, &lengths, &taken)) return;
  }

  Map written = written_variables(r);
  TexelHelpers *helpers = NEW(r->arena, TexelHelpers, variables->count);
  for (uint32_t i = 0; i < variables->count; i++) {
    DeclId variable = variables->items[i];
    TexelVariable texels = {.variable = variable,
                            .is_written = map_get(&written, variable.index),
                            .lengths = place ? &lengths : NULL,
                            .slot = first_slot(r, &slots, variable),
                            .taken = &taken};
    helpers[i] = add_texel_helpers(r, &texels);
  }
  rewrite_texel_calls(r, variables, helpers);
}

void emulate_texel_buffers(Rewrite *r) {
  const umber_texel_buffers *desc = r->desc->texel_buffers;
  if (!desc || desc->mode == UMBER_TEXEL_BUFFER_MODE_NATIVE || !apply_earlier_edits(r)) return;
  DeclArray variables = reached_textures(r, TEXTURE_TEXEL_BUFFER);
  if (has_arrays(r->module, &variables)) {
    if (!apply_all_edits(r)) return; // An override may give an array's count.
    variables = reached_textures(r, TEXTURE_TEXEL_BUFFER);
  }
  FOR_EACH(const Directive, directive, &r->ast->directives)
    r->dropped_features |= directive->feature & UMBER_FEATURE_TEXEL_BUFFERS;
  if (variables.count == 0 || r->shader->entries.count == 0) return;

  FOR_EACH(const DeclId, variable, &variables)
    if (is_array(r->module, *variable)) check_array(r, *variable);
  if (!context_has_errors(r->context)) emulate(r, &variables);
}
