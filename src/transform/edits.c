// Records edits, and parses their code.

#include "transform/edits.h"

#include "syntax/parser.h"
#include "transform/pieces.h"

Edits *edits_create(Arena *arena) {
  Edits *edits = NEW(arena, Edits, 1);
  edits->text.arena = arena;
  return edits;
}

bool edits_need_clone(const Rewrite *r) {
  const Edits *edits = r->edits;
  return edits->must_prune || edits->all.count || edits->new_names.count || edits->notes.count ||
         r->dropped_features;
}

// --- Edits ---------------------------------------------------------------------------------------

static uint64_t edit_key(EditKind kind, CopyId copy, uint32_t node) {
  return key_pair(copy.index * EDIT_KIND_COUNT + kind, node);
}

const Edit *edits_search(const Edits *edits, EditKind kind, CopyId copy, uint32_t node) {
  MaybeIndex found = map_get_index(&edits->latest, edit_key(kind, copy, node));
  if (!has_index(found) && copy.index)
    found = map_get_index(&edits->latest, edit_key(kind, NO_COPY, node));
  return has_index(found) ? edits->all.items[index_of(found)] : NULL;
}

// What makes each kind of code a module-scope declaration. A function also needs a name.
static const struct {
  bool is_function;
  const char *before, *after;
} wrappers[] = {
    [EDIT_EXPR] = {false, "const_assert ", ";\n"},
    [EDIT_STMT] = {true, "(){", "}\n"},
    [EDIT_BLOCK_START] = {true, "(){", "}\n"},
    [EDIT_PARAM] = {true, "(", "){}\n"},
    [EDIT_PARAMS_END] = {true, "(", "){}\n"},
    [EDIT_GLOBALS] = {false, "", "\nconst_assert true;\n"}, // This marks their end.
    [EDIT_OPERAND] = {false, "const_assert ", ";\n"},
};

static void add_edit(Rewrite *r, EditKind kind, uint32_t node, Span span, Code code) {
  Edits *edits = r->edits;
  Edit *edit = arena_alloc(r->arena, sizeof(Edit));
  *edit = (Edit){.kind = kind, .node = node, .span = span};
  uint32_t index = edits->all.count;
  ARRAY_PUSH(r->arena, &edits->all, edit);
  if (kind != EDIT_GLOBALS && kind != EDIT_OPERAND) {
    edit->previous = edits_find(edits, kind, edits->current_copy, node);
    map_set_index(r->arena, &edits->latest, edit_key(kind, edits->current_copy, node), index);
    edits->filter[node % EDIT_FILTER_BITS / 64] |= UINT64_C(1) << (node % 64);
  }

  if (code.kind == CODE_BUILT && kind != EDIT_EXPR) {
    edit->built = code;
    return;
  }
  if (wrappers[kind].is_function) {
    text_add(&edits->text, "fn wrapper");
    text_add_decimal(&edits->text, index);
  }
  text_add(&edits->text, wrappers[kind].before);
  text_add_code(r, &edits->text, code);
  text_add(&edits->text, wrappers[kind].after);
}

const Edit *add_operand(Rewrite *r, Code text) {
  add_edit(r, EDIT_OPERAND, 0, NO_SPAN, text);
  return ARRAY_LAST(&r->edits->all);
}

void replace_expr(Rewrite *r, ExprId expr, Code code) {
  r->edits->has_expr_edits = true;
  add_edit(r, EDIT_EXPR, expr.index, ast_expr(r->ast, expr)->span, code);
}

void replace_stmt(Rewrite *r, StmtId stmt, Code code) {
  add_edit(r, EDIT_STMT, stmt.index, ast_stmt(r->ast, stmt)->span, code);
}

void prepend_stmts(Rewrite *r, StmtId block, Code code) {
  uint32_t brace = ast_stmt(r->ast, block)->span.start;
  add_edit(r, EDIT_BLOCK_START, block.index, (Span){brace, brace + 1}, code);
}

void replace_param(Rewrite *r, DeclId param, Code code) {
  add_edit(r, EDIT_PARAM, param.index, ast_decl(r->ast, param)->span, code);
}

void remove_param(Rewrite *r, DeclId param) { replace_param(r, param, build_list(r, NULL, 0)); }

void add_params(Rewrite *r, DeclId function, Code code) {
  add_edit(r, EDIT_PARAMS_END, function.index, ast_decl(r->ast, function)->span, code);
}

void add_globals(Rewrite *r, DeclId near, Code code) {
  add_edit(r, EDIT_GLOBALS, near.index, ast_decl(r->ast, near)->span, code);
}

void drop_unreached(Rewrite *r) { r->edits->must_prune = true; }

void rename_decl(Rewrite *r, DeclId decl, NameId name) {
  map_set(r->arena, &r->edits->new_names, decl.index, name.index);
}

CopyId copy_function(Rewrite *r, DeclId function, Code name) {
  Edits *edits = r->edits;
  if (edits->copies.count >= r->context->limits[UMBER_LIMIT_SPECIALIZED_COPIES])
    context_exceed(r->context, UMBER_LIMIT_SPECIALIZED_COPIES, ast_decl(r->ast, function)->span);
  const Global *body = ast_global(r->ast, function);
  uint64_t nodes = (uint64_t)range_count(body->exprs) + range_count(body->stmts);
  context_spend(r->context, nodes * WORK_PER_COPIED_NODE, ast_decl(r->ast, function)->span);
  ARRAY_PUSH(r->arena, &edits->copies, (FunctionCopy){function, name.value});
  return (CopyId){edits->copies.count};
}

void edit_copy(Rewrite *r, CopyId copy) { r->edits->current_copy = copy; }

void note_resource(Rewrite *r, Code resource, ResourceNote note) {
  ARRAY_PUSH(r->arena, &r->edits->notes, (NewNote){resource, note});
}

void note_host_value(Rewrite *r, Code variable, Code resource, HostValue value) {
  ARRAY_PUSH(r->arena, &r->edits->host_values, (NewHostValue){variable, resource, value});
}

// --- Parsing -------------------------------------------------------------------------------------

// The parser's places are in the new code, where the user's source cannot show them.
static void report_faulty_code(Context *context, uint32_t first_message, umber_string text) {
  for (uint32_t i = first_message; i < context->diagnostics.messages.count; i++)
    context->diagnostics.messages.items[i].span = NO_SPAN;
  diag_note(context, NO_SPAN, "this is a fault in a transform, which wrote:\n%s", text.data);
}

bool edits_parse(Rewrite *r, Ast *ast) {
  Edits *edits = r->edits;
  if (edits->text.chars.count == 0) return true;

  static const char padding[SOURCE_PADDING] = {0};
  text_add_string(&edits->text, (umber_string){padding, sizeof padding});
  umber_string text = {edits->text.chars.items, edits->text.chars.count - sizeof padding};
  uint32_t first_message = r->context->diagnostics.messages.count;
  if (!parse_module(r->context, text, r->arena, ast) || context_has_errors(r->context)) {
    report_faulty_code(r->context, first_message, text);
    return false;
  }

  uint32_t next = 0;
  for (uint32_t i = 0; i < edits->all.count; i++) {
    Edit *edit = edits->all.items[i];
    if (has_code(edit->built)) continue;
    uint32_t first = next;
    if (edit->kind == EDIT_GLOBALS)
      while (ast_decl(ast, global_decl(&ast->globals.items[next]))->kind != DECL_CONST_ASSERT)
        next++;
    edit->globals = (Range){first, edit->kind == EDIT_GLOBALS ? next : next + 1};
    next++;
  }
  return true;
}
