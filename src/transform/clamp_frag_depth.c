// clamp-frag-depth: clamps what each fragment entry point returns as its frag_depth to the
// viewport's depth range, which the host supplies.

#include "transform/host_values.h"
#include "transform/immediates.h"
#include "transform/resources.h"
#include "transform/transforms.h"

typedef struct {
  Code least, greatest;
} DepthRange;

static Entries entries_that_write_depth(Rewrite *r) {
  Entries writers = {0};
  for (uint32_t i = 0; i < r->shader->entries.count; i++) {
    const Usage *usage = r->shader->entries.items[i];
    // Many entry points may share one large struct.
    context_spend(r->context, decl_type(r->module, usage->entry)->count, NO_SPAN);
    if (find_frag_depth(r->module, usage->entry).index) ARRAY_PUSH(r->arena, &writers, usage);
  }
  return writers;
}

static Code clamp_code(Rewrite *r, Code depth, DepthRange range) {
  return EXPR(r, "clamp($depth, $least, $greatest)", {"depth", depth}, {"least", range.least},
              {"greatest", range.greatest});
}

// Returns the name of a function that clamps one member of the entry point's output.
static Code add_struct_clamp(Rewrite *r, DeclId entry, DeclId member, DepthRange range) {
  Code name = new_name(r, "clamp_depth");
  Code depth = EXPR(r, "output.$depth", {"depth", name_code(member)});
  add_globals(r, entry,
              CODE(r,
                   "fn $name(output: $Output) -> $Output {"
                   "  var clamped = output;"
                   "  clamped.$depth = $clamped_depth;"
                   "  return clamped;"
                   "}",
                   {"name", name}, {"Output", type_code(r, decl_info(r->module, entry)->type)},
                   {"depth", name_code(member)}, {"clamped_depth", clamp_code(r, depth, range)}));
  return name;
}

static void clamp_returns(Rewrite *r, DeclId entry, DepthRange range) {
  DeclId depth = find_frag_depth(r->module, entry);
  bool returns_struct = depth.index != entry.index;
  Code helper = returns_struct ? add_struct_clamp(r, entry, depth, range) : NO_CODE;
  FOR_IDS(StmtId, id, ast_global(r->ast, entry)->stmts) {
    if (ast_stmt(r->ast, id)->kind != STMT_RETURN) continue;
    ExprId value = ast_stmt(r->ast, id)->expr;
    if (returns_struct)
      replace_expr(r, value,
                   EXPR(r, "$helper($output)", {"helper", helper}, {"output", expr_code(value)}));
    else
      replace_expr(r, value, clamp_code(r, expr_code(value), range));
  }
}

static void clamp_to_uniform(Rewrite *r, HostTable *table, Entries writers) {
  TakenBindings taken = taken_bindings(r, writers);
  if (!declare_table(r, table, &taken)) return;
  DepthRange range = {EXPR(r, "bitcast<f32>($word)", {"word", table_word(r, table, 0)}),
                      EXPR(r, "bitcast<f32>($word)", {"word", table_word(r, table, 1)})};
  for (uint32_t i = 0; i < writers.count; i++) clamp_returns(r, writers.items[i]->entry, range);
}

// Each entry point's own code reads the range, so each can keep its own immediate variable.
static void clamp_to_immediates(Rewrite *r, HostTable *table, Entries writers) {
  static const char *const names[] = {"min_depth", "max_depth"};
  ARRAY(ImmediateBlock) blocks = {0};
  Map block_indices = {0}; // From an immediate variable, or from none.
  uint32_t *writers_blocks = NEW(r->arena, uint32_t, writers.count);
  for (uint32_t i = 0; i < writers.count; i++) {
    DeclId variable = find_immediate(r, writers.items[i]);
    if (!has_index(map_get_index(&block_indices, variable.index))) {
      map_set_index(r->arena, &block_indices, variable.index, blocks.count);
      ARRAY_PUSH(r->arena, &blocks, (ImmediateBlock){variable, writers.items[i]->entry});
    }
    writers_blocks[i] = index_of(map_get_index(&block_indices, variable.index));
  }

  ImmediateWords words = {table->what, table->offset, F32_TYPE, names, COUNT_OF(names)};
  if (!add_immediates(r, words, blocks.items, blocks.count)) {
    blame_place(r, table);
    return;
  }
  for (uint32_t i = 0; i < writers.count; i++) {
    table->variable = blocks.items[writers_blocks[i]].name;
    DepthRange range = {EXPR(r, "$block.min_depth", {"block", table->variable}),
                        EXPR(r, "$block.max_depth", {"block", table->variable})};
    clamp_returns(r, writers.items[i]->entry, range);
  }
}

void clamp_frag_depth(Rewrite *r) {
  const umber_clamp_frag_depth *desc = r->desc->clamp_frag_depth;
  if (!desc || entries_that_write_depth(r).count == 0 || !apply_earlier_edits(r)) return;
  Entries writers = entries_that_write_depth(r);
  HostTable table = {.what = "the depth range",
                     .field = "clamp_frag_depth",
                     .kind = UMBER_HOST_DEPTH_RANGE,
                     .word_count = 2,
                     .near = writers.items[0]->entry};
  place_table(
      r, &table,
      &(umber_table_place){.is_immediate = true, .immediate_offset = desc->immediate_offset});
  if (table.is_immediate)
    clamp_to_immediates(r, &table, writers);
  else
    clamp_to_uniform(r, &table, writers);
  list_host_value(r, &table, NO_CODE, 0, table.word_count);
}
