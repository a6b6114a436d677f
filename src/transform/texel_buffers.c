// texel-buffers: replaces each texel buffer, and the calls on it, with texel_helpers.c's code.
//
// A storage buffer cannot be passed as a handle is, and two pointers to it would alias. So a
// function that takes texel buffers is copied for each set of them, and names them directly.

#include "base/sort.h"
#include "resolver/builtin/overloads.h"
#include "transform/immediates.h"
#include "transform/texel_helpers.h"
#include "transform/transforms.h"

typedef struct {
  DeclId function;
  const DeclId *buffers; // What each parameter is, or NO_DECL. Null for a function as it stands.
  const char *name;
  CopyId copy;
} Version;

typedef struct {
  Rewrite *r;
  TexelHelpers *helpers;
  Map helper_indices; // From a variable.
  const char *barrier;
  ARRAY(Version) versions;
  Map prefixes;        // A trie: from a node and the next buffer, to a node.
  Map version_indices; // From a last node, to an index + 1.
} Emulator;

static bool holds_texel_buffer(const Emulator *e, ExprId expr) {
  return is_texel_buffer(expr_type(e->r->module, expr));
}

static DeclId buffer_of(const Emulator *e, const Version *in, ExprId expr) {
  DeclId root = expr_info(e->r->module, expr)->root;
  return ast_decl(e->r->ast, root)->is_global ? root
                                              : in->buffers[root.index - in->function.index - 1];
}

// --- Calls ---------------------------------------------------------------------------------------

static uint32_t descend(Emulator *e, uint32_t node, DeclId next) {
  uint32_t *child = map_at(e->r->arena, &e->prefixes, key_pair(node, next.index));
  if (!*child) *child = e->prefixes.count;
  return *child;
}

static const char *find_version(Emulator *e, const Version *in, ExprId call) {
  Rewrite *r = e->r;
  DeclId callee = ast_callee(r->ast, call)->ident.decl;
  ExprList args = ast_args(r->ast, call);
  DeclId *buffers = NEW(r->arena, DeclId, args.count);
  uint32_t node = descend(e, 0, callee);
  for (uint32_t i = 0; i < args.count; i++) {
    if (!holds_texel_buffer(e, args.items[i])) continue;
    buffers[i] = buffer_of(e, in, args.items[i]);
    node = descend(e, node, buffers[i]);
  }
  uint32_t *index = map_at(r->arena, &e->version_indices, node);
  if (!*index) {
    const char *name = new_name(r, "%s", spelling_of(r, callee));
    Version version = {callee, buffers, name, copy_function(r, callee, name)};
    edit_copy(r, in->copy);
    ARRAY_PUSH(r->arena, &e->versions, version);
    *index = e->versions.count;
  }
  return e->versions.items[*index - 1].name;
}

static void rewrite_user_call(Emulator *e, const Version *in, ExprId call) {
  ExprList args = ast_args(e->r->ast, call);
  bool has_buffers = false;
  FOR_EACH(const ExprId, arg, &args) has_buffers |= holds_texel_buffer(e, *arg);
  if (!has_buffers) return;
  Text others = {.arena = e->r->arena};
  FOR_EACH(const ExprId, arg, &args)
    if (!holds_texel_buffer(e, *arg)) text_format(&others, "%s, ", expr_code(e->r, *arg));
  replace_expr(e->r, call, "%s(%s)", find_version(e, in, call), text_string(&others).data);
}

static void rewrite_builtin_call(Emulator *e, const Version *in, ExprId call) {
  Rewrite *r = e->r;
  ExprList args = ast_args(r->ast, call);
  if (call_name(r->module, call) == WORD_textureBarrier && e->barrier)
    replace_expr(r, call, "%s()", e->barrier);
  if (args.count == 0 || !holds_texel_buffer(e, args.items[0])) return;

  const TexelHelpers *helpers =
      &e->helpers[map_get(&e->helper_indices, buffer_of(e, in, args.items[0]).index)];
  const char *index = args.count > 1 ? unsigned_code(r, args.items[1]) : NULL;
  if (args.count == 1) replace_expr(r, call, "%s()", helpers->length);
  if (args.count == 2) replace_expr(r, call, "%s(%s)", helpers->load, index);
  if (args.count == 3)
    replace_expr(r, call, "%s(%s, %s)", helpers->store, index, expr_code(r, args.items[2]));
}

// A let of one, or `_ = buffer`, still counts as a use of its binding.
static void rewrite_statement(Emulator *e, const Version *in, StmtId id) {
  const Stmt *stmt = ast_stmt(e->r->ast, id);
  ExprId value = stmt->kind == STMT_ASSIGN ? stmt->assign.value : NO_EXPR;
  if (stmt->kind == STMT_DECL) value = ast_decl(e->r->ast, stmt->decl)->init;
  if (!holds_texel_buffer(e, value)) return;
  bool is_texture = e->r->desc->texel_buffers->mode == UMBER_TEXEL_BUFFER_MODE_TEXTURE_2D;
  replace_stmt(e->r, id, "_ = %s%s;", is_texture ? "" : "&",
               name_code(e->r, buffer_of(e, in, value)));
}

static void rewrite_version(Emulator *e, Version version) {
  Rewrite *r = e->r;
  const FunctionInfo *function = global_info(r->module, version.function)->function;
  const Global *global = ast_global(r->ast, version.function);
  context_spend(r->context, range_count(global->exprs), ast_decl(r->ast, version.function)->span);
  edit_copy(r, version.copy);
  FOR_IDS(DeclId, id, ast_children(r->ast, version.function))
    if (is_texel_buffer(decl_type(r->module, id))) remove_param(r, id);
  FOR_EACH(const ExprId, call, &function->calls) rewrite_user_call(e, &version, *call);
  FOR_EACH(const ExprId, call, &function->builtin_calls) rewrite_builtin_call(e, &version, *call);
  FOR_IDS(StmtId, id, global->stmts) rewrite_statement(e, &version, id);
}

static bool takes_texel_buffers(const Rewrite *r, DeclId function) {
  FOR_IDS(DeclId, id, ast_children(r->ast, function))
    if (is_texel_buffer(decl_type(r->module, id))) return true;
  return false;
}

// --- Variables -----------------------------------------------------------------------------------

static bool is_texel_variable(const Module *module, DeclId decl) {
  return decl_is_resource(module, decl) && is_texel_buffer(decl_type(module, decl));
}

// The slots follow the bindings of all the user's texel buffers, so entry points agree on them.
static Map number_slots(Rewrite *r) {
  const Module *source = r->shader->source;
  ARRAY(SortItem) points = {0};
  FOR_EACH(const DeclId, decl, &source->order)
    if (is_texel_variable(source, *decl))
      ARRAY_PUSH(r->arena, &points,
                 (SortItem){point_key(decl_info(source, *decl)->attrs->point), 0});
  sort_items(r->arena, points.items, points.count);
  Map slots = {0};
  FOR_EACH(const SortItem, point, &points) {
    uint32_t *slot = map_at(r->arena, &slots, point->key);
    *slot = slots.count - 1;
  }
  return slots;
}

static bool is_written(const Rewrite *r, DeclId variable) {
  context_spend(r->context, r->shader->entries.count, NO_SPAN);
  for (uint32_t i = 0; i < r->shader->entries.count; i++)
    if (usage_of(r->shader->entries.items[i], variable) & USE_WRITE) return true;
  return false;
}

static void emulate_variables(Emulator *e, const DeclArray *buffers) {
  Rewrite *r = e->r;
  const umber_table_place *place = r->desc->texel_buffers->lengths;
  const char **lengths = NULL;
  Map slots = {0};
  if (place) {
    TakenBindings taken = taken_bindings(r, entries_with_textures(r, TEXTURE_TEXEL_BUFFER));
    slots = number_slots(r);
    lengths =
        add_table(r, &taken, place,
                  (TableDesc){"the texel buffer lengths", "texel_lengths",
                              UMBER_ROLE_TEXEL_BUFFER_LENGTHS, slots.count, buffers->items[0]});
  }
  for (uint32_t i = 0; i < buffers->count; i++) {
    DeclId variable = buffers->items[i];
    ResourceNote note = shader_note(r->shader, variable);
    note.role = UMBER_ROLE_EMULATED_TEXEL_BUFFER;
    note.texel_format = decl_type(r->module, variable)->format;
    note.has_slot = lengths;
    note.slot = map_get(&slots, point_key(note.original));
    note_resource(r, name_code(r, variable), note);
    e->helpers[i] = add_texel_helpers(r, variable, is_written(r, variable),
                                      lengths ? lengths[note.slot] : NULL);
    map_set(r->arena, &e->helper_indices, variable.index, i);
  }
}

static bool check_no_arrays(Rewrite *r, const DeclArray *buffers) {
  FOR_EACH(const DeclId, decl, buffers) {
    if (decl_type(r->module, *decl)->kind != TYPE_BINDING_ARRAY) continue;
    diag_error(r->context, ast_decl(r->ast, *decl)->span,
               "a binding array of texel buffers cannot be emulated");
    diag_help(r->context,
              "declare each element as a variable of its own, or use the mode 'native'");
    return false;
  }
  return true;
}

void emulate_texel_buffers(Rewrite *r) {
  const umber_texel_buffers *desc = r->desc->texel_buffers;
  if (!desc || desc->mode == UMBER_TEXEL_BUFFER_MODE_NATIVE || !rewrite_settle(r)) return;
  FOR_EACH(const Directive, directive, &r->ast->directives)
    r->dropped_features |= directive->feature & UMBER_FEATURE_TEXEL_BUFFERS;
  DeclArray buffers = reached_textures(r, TEXTURE_TEXEL_BUFFER), reached = reached_globals(r);
  if (buffers.count == 0 || r->shader->entries.count == 0 || !check_no_arrays(r, &buffers)) return;

  Emulator e = {.r = r, .helpers = NEW(r->arena, TexelHelpers, buffers.count)};
  emulate_variables(&e, &buffers);
  if (desc->mode == UMBER_TEXEL_BUFFER_MODE_STORAGE_BUFFER) {
    e.barrier = new_name(r, "texel_barrier");
    add_globals(r, buffers.items[0], "fn %s() { textureBarrier(); storageBarrier(); }", e.barrier);
  }
  FOR_EACH(const DeclId, decl, &reached)
    if (ast_decl(r->ast, *decl)->kind == DECL_FUNCTION && !takes_texel_buffers(r, *decl))
      ARRAY_PUSH(r->arena, &e.versions, (Version){.function = *decl});
  for (uint32_t i = 0; i < e.versions.count; i++) rewrite_version(&e, e.versions.items[i]);
}
