// Lays out and declares the tables and the block of host values.

#include "transform/host_values.h"

#include "transform/immediates.h"
#include "transform/resources.h"

static const char block_what[] = "the block of host values";

// --- The block -----------------------------------------------------------------------------------

// Returns the offset of the bytes that it takes.
static uint32_t take_from_block(Rewrite *r, uint32_t size) {
  HostBlock *block = &r->host_block;
  const umber_host_values_place *place = r->desc->host_values;
  if (!block->has_values && place && place->is_immediate)
    *block = (HostBlock){.is_immediate = true, .end = place->immediate_offset};
  block->has_values = true;
  block->end += size;
  return block->end - size;
}

// NO_DECL unless an earlier clone holds the block as a uniform.
static DeclId block_variable(const Rewrite *r) {
  FOR_EACH(const HostValue, value, &r->shader->host_values)
    if (value->is_in_block) return value->variable;
  return NO_DECL;
}

// In MSL and GLSL the description gives an index, but WGSL still needs a binding.
static umber_binding_point choose_block_point(Rewrite *r) {
  umber_target target = target_of(r->desc);
  bool has_points = target == UMBER_TARGET_SPIRV || target == UMBER_TARGET_HLSL;
  if (r->desc->host_values && has_points) return r->desc->host_values->uniform.point;
  const Entries *entries = &r->shader->entries;
  return free_binding(r, host_block_use(entries->count == 1 ? entries->items[0]->stage : 0));
}

// --- Tables --------------------------------------------------------------------------------------

void place_table(Rewrite *r, HostTable *table, const umber_table_place *place) {
  table->is_in_block = place->is_immediate && place->immediate_offset == UMBER_IN_HOST_VALUES;
  if (table->is_in_block) {
    table->offset = take_from_block(r, 4 * table->word_count);
    table->is_immediate = r->host_block.is_immediate;
  } else {
    table->is_immediate = place->is_immediate;
    table->offset = place->is_immediate ? place->immediate_offset : 0;
    table->point = place->uniform;
  }
}

void blame_place(Rewrite *r, const HostTable *table) {
  diag_field(r->context, "%s", table->is_in_block ? "host_values" : table->field);
}

// The code that reads the table is shared by the entry points, so it can name only one variable.
static bool find_shared_immediate(Rewrite *r, const HostTable *table, Entries readers,
                                  DeclId *shared) {
  for (uint32_t i = 0; i < readers.count; i++) {
    DeclId own = find_immediate(r, readers.items[i]);
    if (!shared->index) *shared = own;
    if (!own.index || own.index == shared->index) continue;
    const char *first = quoted_name(r, *shared);
    diag_error(r->context, ast_decl(r->ast, own)->span, "%s cannot join both %s and %s",
               table->what, first, quoted_name(r, own));
    diag_help(r->context,
              "compile one entry point at a time, or put the table in a uniform buffer");
    return false;
  }
  return true;
}

static bool declare_as_immediates(Rewrite *r, HostTable *table, Entries readers) {
  ImmediateBlock block = {.near = table->near};
  if (!find_shared_immediate(r, table, readers, &block.variable)) return false;
  table->members = NEW(r->arena, const char *, table->word_count);
  for (uint32_t i = 0; i < table->word_count; i++)
    table->members[i] = arena_format(r->arena, "%s_%u", table->name, i);
  ImmediateWords words = {table->what, table->offset, U32_TYPE, table->members, table->word_count};
  if (!add_immediates(r, words, &block, 1)) return false;
  table->variable = block.name;
  return true;
}

// The table is the last thing in the uniform.
static void declare_uniform(Rewrite *r, const HostTable *table, umber_binding_point point) {
  uint32_t words = table->offset / 4 + table->word_count;
  add_globals(r, table->near,
              CODE(r, "$binding var<uniform> $name: array<vec4u, $count>;",
                   {"binding", binding_code(r, point)}, {"name", table->variable},
                   {"count", number_code((words + 3) / 4)}));
}

static bool declare_as_new_uniform(Rewrite *r, HostTable *table, TakenBindings *taken) {
  umber_binding_point point = table->is_in_block ? choose_block_point(r) : table->point;
  if (!claim_binding(r, taken, point, table->is_in_block ? block_what : table->what)) return false;
  table->variable = new_name(r, "%s", table->is_in_block ? "host_values" : table->name);
  declare_uniform(r, table, point);
  umber_binding_role role = table->is_in_block ? UMBER_ROLE_HOST_VALUES : table->role;
  note_resource(r, table->variable, (ResourceNote){.role = role, .original = point});
  return true;
}

static bool declare_in_uniform(Rewrite *r, HostTable *table, TakenBindings *taken) {
  DeclId block = table->is_in_block ? block_variable(r) : NO_DECL;
  if (!block.index) return declare_as_new_uniform(r, table, taken);
  table->variable = name_code(block);
  declare_uniform(r, table, binding_of(r->module, block)); // Again, but longer.
  return true;
}

bool declare_table(Rewrite *r, HostTable *table, TakenBindings *taken) {
  bool is_declared = table->is_immediate ? declare_as_immediates(r, table, taken->entries)
                                         : declare_in_uniform(r, table, taken);
  if (!is_declared) blame_place(r, table);
  return is_declared;
}

Code table_word(Rewrite *r, const HostTable *table, uint32_t word) {
  static const char *const components[] = {"x", "y", "z", "w"};
  if (table->is_immediate)
    return EXPR(r, "$block.$member", {"block", table->variable},
                {"member", text_code(table->members[word])});
  uint32_t at = table->offset / 4 + word;
  return EXPR(r, "$table[$row].$component", {"table", table->variable},
              {"row", number_code(at / 4)}, {"component", text_code(components[at % 4])});
}

void list_host_value(Rewrite *r, const HostTable *table, Code resource, uint32_t first_word,
                     uint32_t word_count) {
  note_host_value(r, table->variable, resource,
                  (HostValue){.kind = table->kind,
                              .is_in_block = table->is_in_block,
                              .is_immediate = table->is_immediate,
                              .offset = table->offset + 4 * first_word,
                              .size = 4 * word_count});
}

// --- The target's values -------------------------------------------------------------------------

// Direct3D's root constants hold the immediate block. If the host has given those a register, that
// is where such values are cheapest, and it need bind nothing more.
static bool block_follows_immediates(const Rewrite *r) {
  return target_of(r->desc) == UMBER_TARGET_HLSL && r->desc->immediates && !r->desc->host_values &&
         !r->shader->sdl3;
}

void append_to_host_block(Rewrite *r, const HostValue *values, uint32_t count) {
  if (count == 0) return;
  if (!r->host_block.has_values && block_follows_immediates(r))
    r->host_block = (HostBlock){.is_immediate = true, .end = end_of_immediates(r)};
  DeclId variable = block_variable(r);
  uint32_t size = 0;
  for (uint32_t i = 0; i < count; i++) {
    HostValue value = values[i];
    value.offset = take_from_block(r, value.size);
    value.is_in_block = true;
    value.is_immediate = r->host_block.is_immediate;
    value.variable = variable;
    ARRAY_PUSH(r->arena, &r->shader->host_values, value);
    size += value.size;
  }

  ImmediateRange range = {block_what, r->host_block.end - size, size};
  if (r->host_block.is_immediate && !check_immediate_range(r, range))
    diag_field(r->context, "host_values");
  if (variable.index) {
    ResourceNote note = shader_note(r->shader, variable);
    note.min_binding_size = (uint32_t)round_up(r->host_block.end, 16);
    shader_set_note(r->context, r->shader, note);
  }
}
