// Finds what an entry point has "statically accessed", in the words of "Shader Interface": a
// search, breadth first, with `reached` as its queue. Function bodies are not looked at again.

#include "resolver/usage.h"

#include "base/sort.h"

static void add_use(Arena *arena, Usage *usage, Use use) {
  uint32_t *uses = map_at(arena, &usage->uses, use.decl.index);
  if (!*uses) ARRAY_PUSH(arena, &usage->reached, use.decl);
  *uses |= use.uses;
}

// A pair that has a parameter in it is completed by each caller.
static void add_pairs(Arena *arena, const Ast *ast, Usage *usage, const FunctionInfo *function,
                      Map *seen) {
  FOR_EACH(const SamplerPair, pair, &function->pairs) {
    if (!ast_decl(ast, pair->texture)->is_global || !ast_decl(ast, pair->sampler)->is_global)
      continue;
    if (map_add_key(arena, seen, key_pair(pair->texture.index, pair->sampler.index)))
      ARRAY_PUSH(arena, &usage->pairs, *pair);
  }
}

static void sort_reached(Arena *arena, const Module *module, DeclArray *reached) {
  SortItem *order = arena_array(arena, reached->count, sizeof *order);
  for (uint32_t i = 0; i < reached->count; i++)
    order[i] =
        (SortItem){global_info(module, reached->items[i])->position, reached->items[i].index};
  sort_items(arena, order, reached->count);
  for (uint32_t i = 0; i < reached->count; i++) reached->items[i].index = order[i].value;
  arena_release(arena, order, reached->count * sizeof *order);
}

const Usage *find_usage(Context *context, const Module *module, DeclId entry) {
  Arena *arena = &context->scratch;
  Usage *usage = NEW(arena, Usage, 1);
  *usage = (Usage){.entry = entry, .stage = decl_info(module, entry)->attrs->stage};
  Map pairs_seen = {0};
  add_use(arena, usage, (Use){entry, USE_NAMED});
  for (uint32_t i = 0; i < usage->reached.count; i++) {
    DeclId decl = usage->reached.items[i];
    const GlobalInfo *global = global_info(module, decl);
    // Any number of entry points can reach the same declarations, and each keeps its own records.
    uint64_t pair_count = global->function ? global->function->pairs.count : 0;
    uint64_t steps = 1 + global->use_count + STEPS_PER_RECORD * pair_count;
    context_spend(context, steps, ast_decl(&module->ast, entry)->span);
    for (uint32_t j = 0; j < global->use_count; j++) add_use(arena, usage, global->uses[j]);
    usage->has_overrides |= ast_decl(&module->ast, decl)->kind == DECL_OVERRIDE;
    if (!global->function) continue;
    usage->discards |= global->function->discards;
    add_pairs(arena, &module->ast, usage, global->function, &pairs_seen);
  }
  map_release(arena, &pairs_seen);
  sort_reached(arena, module, &usage->reached);
  return usage;
}
