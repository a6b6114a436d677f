// clamp-frag-depth: clamps what each fragment entry point returns as its frag_depth.

#include "transform/immediates.h"
#include "transform/transforms.h"

static const char *add_struct_clamp(Rewrite *r, DeclId entry, DeclId member, const char *range) {
  const char *name = new_name(r, "clamp_depth"), *depth = name_code(r, member);
  const char *type = type_code(r, decl_info(r->module, entry)->type);
  add_globals(r, entry,
              "fn %s(output: %s) -> %s {"
              "  var clamped = output;"
              "  clamped.%s = clamp(output.%s, %s);"
              "  return clamped;"
              "}",
              name, type, type, depth, depth, range);
  return name;
}

static void clamp_returns(Rewrite *r, DeclId entry, const char *const *bounds) {
  DeclId depth = find_frag_depth(r->module, entry);
  const char *range = code(r, "%s, %s", bounds[0], bounds[1]);
  const char *helper = depth.index == entry.index ? NULL : add_struct_clamp(r, entry, depth, range);
  FOR_IDS(StmtId, id, ast_global(r->ast, entry)->stmts) {
    if (ast_stmt(r->ast, id)->kind != STMT_RETURN) continue;
    ExprId value = ast_stmt(r->ast, id)->expr;
    if (helper)
      replace_expr(r, value, "%s(%s)", helper, expr_code(r, value));
    else
      replace_expr(r, value, "clamp(%s, %s)", expr_code(r, value), range);
  }
}

static bool any_writes_depth(const Shader *shader) {
  for (uint32_t i = 0; i < shader->entries.count; i++)
    if (find_frag_depth(shader->module, shader->entries.items[i]->entry).index) return true;
  return false;
}

void clamp_frag_depth(Rewrite *r) {
  static const char *const names[] = {"min_depth", "max_depth"};
  if (!r->desc->clamp_frag_depth || !any_writes_depth(r->shader) || !rewrite_settle(r)) return;
  ImmediateWords words = {"the depth range", r->desc->clamp_frag_depth->immediate_offset, F32_TYPE,
                          names, 2};
  ARRAY(const char **) ranges = {0};
  Map range_indices = {0}; // From an immediate variable, or from none, to an index + 1.
  for (uint32_t i = 0; i < r->shader->entries.count; i++) {
    const Usage *usage = r->shader->entries.items[i];
    if (!find_frag_depth(r->module, usage->entry).index) continue;
    DeclId variable = find_immediate(r, usage);
    uint32_t *index = map_at(r->arena, &range_indices, variable.index);
    if (!*index) {
      const char **bounds = add_immediates(r, variable, usage->entry, words);
      if (!bounds) return;
      ARRAY_PUSH(r->arena, &ranges, bounds);
      *index = ranges.count;
    }
    clamp_returns(r, usage->entry, ranges.items[*index - 1]);
  }
}
