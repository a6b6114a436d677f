#include "transform/edits.h"

#include "syntax/parser.h"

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

// --- Placeholders --------------------------------------------------------------------------------

static const char *hole_code(Rewrite *r, uint32_t index) {
  char *start = (char *)arena_alloc(r->arena, sizeof "_4294967295") + sizeof "_4294967295";
  *--start = '\0';
  do {
    *--start = (char)('0' + index % 10);
    index /= 10;
  } while (index);
  *--start = '_';
  return start;
}

const Hole *edits_hole(const Edits *edits, umber_string name) {
  if (name.data[0] != '_' || name.data[1] < '0' || name.data[1] > '9') return NULL;
  uint32_t index = 0;
  for (size_t i = 1; i < name.length; i++) index = index * 10 + (uint32_t)(name.data[i] - '0');
  return &edits->holes.items[index];
}

static uint32_t hole_index(const Edits *edits, const char *name) {
  return (uint32_t)(edits_hole(edits, umber_str(name)) - edits->holes.items);
}

static const char *add_hole(Rewrite *r, Hole hole) {
  ARRAY_PUSH(r->arena, &r->edits->holes, hole);
  return hole_code(r, r->edits->holes.count - 1);
}

const char *expr_code(Rewrite *r, ExprId expr) {
  return add_hole(r, (Hole){.kind = HOLE_EXPR, .node = expr.index});
}

const char *stmt_code(Rewrite *r, StmtId stmt) {
  return code(r, "%s();", add_hole(r, (Hole){.kind = HOLE_STMT, .node = stmt.index}));
}

const char *name_code(Rewrite *r, DeclId decl) {
  uint32_t *known = map_at(r->arena, &r->edits->name_holes, decl.index);
  if (*known) return hole_code(r, *known - 1);
  *known = r->edits->holes.count + 1;
  return add_hole(r, (Hole){HOLE_NAME, decl.index, ast_decl(r->ast, decl)->name});
}

// --- Other pieces of code ------------------------------------------------------------------------

#define ADD_FORMATTED(text, format)                                                                \
  do {                                                                                             \
    va_list args;                                                                                  \
    va_start(args, format);                                                                        \
    text_vformat(text, format, args);                                                              \
    va_end(args);                                                                                  \
  } while (0)

const char *code(Rewrite *r, const char *format, ...) {
  Text text = {.arena = r->arena};
  ADD_FORMATTED(&text, format);
  return text_string(&text).data;
}

const char *new_name(Rewrite *r, const char *format, ...) {
  Text text = {.arena = r->arena};
  ADD_FORMATTED(&text, format);
  NameId name = names_intern(r->context->names, text_string(&text));
  return add_hole(r, (Hole){.kind = HOLE_NAME, .name = name});
}

const char *spelling_of(Rewrite *r, DeclId decl) {
  return arena_string(r->arena, name_text(r->context->names, ast_decl(r->ast, decl)->name)).data;
}

const char *type_code(Rewrite *r, TypeId type) {
  const Type *info = module_type(r->module, type);
  const char *suffix = info->scalar == SCALAR_BOOL ? "<bool>" : scalar_suffix(info->scalar);
  if (info->kind == TYPE_STRUCT) return name_code(r, info->decl);
  if (info->kind == TYPE_MATRIX) return code(r, "mat%ux%u%s", info->columns, info->width, suffix);
  if (info->kind == TYPE_VECTOR) return code(r, "vec%u%s", info->width, suffix);
  return scalar_name(info->scalar);
}

const char *scalar_code(Rewrite *r, Scalar value, ScalarKind kind) {
  if (kind == SCALAR_BOOL) return value.i ? "true" : "false";
  if (kind == SCALAR_I32 && value.i == INT32_MIN) return "i32(-2147483648)";
  Text text = {.arena = r->arena};
  text_add_scalar(&text, value, kind);
  text_add(&text, scalar_suffix(kind));
  return text_string(&text).data;
}

// --- Edits ---------------------------------------------------------------------------------------

static uint64_t edit_key(EditKind kind, CopyId copy, uint32_t node) {
  return key_pair(copy.index << 3 | kind, node);
}

const Edit *edits_search(const Edits *edits, EditKind kind, CopyId copy, uint32_t node) {
  uint32_t found = map_get(&edits->latest, edit_key(kind, copy, node));
  if (!found && copy.index) found = map_get(&edits->latest, edit_key(kind, NO_COPY, node));
  return found ? edits->all.items[found - 1] : NULL;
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
};

static void begin_edit(Rewrite *r, EditKind kind, uint32_t node, Span span) {
  Edits *edits = r->edits;
  Edit *edit = NEW(r->arena, Edit, 1);
  *edit = (Edit){.kind = kind, .node = node, .span = span};
  ARRAY_PUSH(r->arena, &edits->all, edit);
  if (kind != EDIT_GLOBALS) {
    edit->previous = edits_find(edits, kind, edits->current_copy, node);
    map_set(r->arena, &edits->latest, edit_key(kind, edits->current_copy, node), edits->all.count);
    edits->filter[node % EDIT_FILTER_BITS / 64] |= UINT64_C(1) << (node % 64);
  }
  if (wrappers[kind].is_function) {
    text_add(&edits->text, "fn wrapper");
    text_add(&edits->text, hole_code(r, edits->all.count));
  }
  text_add(&edits->text, wrappers[kind].before);
}

static void end_edit(Rewrite *r) {
  text_add(&r->edits->text, wrappers[ARRAY_LAST(&r->edits->all)->kind].after);
}

void replace_expr(Rewrite *r, ExprId expr, const char *format, ...) {
  begin_edit(r, EDIT_EXPR, expr.index, ast_expr(r->ast, expr)->span);
  ADD_FORMATTED(&r->edits->text, format);
  end_edit(r);
}

void replace_stmt(Rewrite *r, StmtId stmt, const char *format, ...) {
  begin_edit(r, EDIT_STMT, stmt.index, ast_stmt(r->ast, stmt)->span);
  ADD_FORMATTED(&r->edits->text, format);
  end_edit(r);
}

void remove_stmt(Rewrite *r, StmtId stmt) { replace_stmt(r, stmt, " "); }

void prepend_stmts(Rewrite *r, StmtId block, const char *format, ...) {
  uint32_t brace = ast_stmt(r->ast, block)->span.start;
  begin_edit(r, EDIT_BLOCK_START, block.index, (Span){brace, brace + 1});
  ADD_FORMATTED(&r->edits->text, format);
  end_edit(r);
}

void replace_param(Rewrite *r, DeclId param, const char *format, ...) {
  begin_edit(r, EDIT_PARAM, param.index, ast_decl(r->ast, param)->span);
  ADD_FORMATTED(&r->edits->text, format);
  end_edit(r);
}

void remove_param(Rewrite *r, DeclId param) { replace_param(r, param, " "); }

void add_params(Rewrite *r, DeclId function, const char *format, ...) {
  begin_edit(r, EDIT_PARAMS_END, function.index, ast_decl(r->ast, function)->span);
  ADD_FORMATTED(&r->edits->text, format);
  end_edit(r);
}

void add_globals(Rewrite *r, DeclId near, const char *format, ...) {
  begin_edit(r, EDIT_GLOBALS, near.index, ast_decl(r->ast, near)->span);
  ADD_FORMATTED(&r->edits->text, format);
  end_edit(r);
}

void drop_unreached(Rewrite *r) { r->edits->must_prune = true; }

void rename_decl(Rewrite *r, DeclId decl, NameId name) {
  map_set(r->arena, &r->edits->new_names, decl.index, name.index);
}

CopyId copy_function(Rewrite *r, DeclId function, const char *name) {
  Edits *edits = r->edits;
  if (edits->copies.count >= r->context->limits[UMBER_LIMIT_SPECIALIZED_COPIES])
    context_exceed(r->context, UMBER_LIMIT_SPECIALIZED_COPIES, ast_decl(r->ast, function)->span);
  ARRAY_PUSH(r->arena, &edits->copies, (FunctionCopy){function, hole_index(edits, name)});
  edits->current_copy = (CopyId){edits->copies.count};
  return edits->current_copy;
}

void edit_copy(Rewrite *r, CopyId copy) { r->edits->current_copy = copy; }

void note_resource(Rewrite *r, const char *name, ResourceNote note) {
  ARRAY_PUSH(r->arena, &r->edits->notes, (NewNote){hole_index(r->edits, name), note});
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
  if (edits->all.count == 0) return true;

  static const char padding[SOURCE_PADDING] = {0};
  text_add_string(&edits->text, (umber_string){padding, sizeof padding});
  umber_string text = {edits->text.chars.items, edits->text.chars.count - sizeof padding};
  uint32_t first_message = r->context->diagnostics.messages.count;
  if (!parse_module(r->context, text, r->arena, ast) || context_has_errors(r->context)) {
    report_faulty_code(r->context, first_message, text);
    return false;
  }

  uint32_t next = 0;
  for (uint32_t i = 0; i < edits->all.count; i++, next++) {
    Edit *edit = edits->all.items[i];
    edit->globals = (Range){next, next + 1};
    if (edit->kind != EDIT_GLOBALS) continue;
    while (ast_decl(ast, global_decl(&ast->globals.items[next]))->kind != DECL_CONST_ASSERT) next++;
    edit->globals.end = next;
  }
  return true;
}
