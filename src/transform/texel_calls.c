// Turns the builtin calls on texel buffers into calls of their helpers.
//
// A storage buffer cannot be passed as a handle is, and two pointers to it would alias. So a
// function that takes texel buffers is copied for each set of variables behind them, and names
// their helpers directly. Only which element of an array is meant is left until run time: such a
// texel buffer becomes its index, a u32, in lets and parameters too.

#include "transform/texel_calls.h"

#include "resolver/builtin/overloads.h"

// A function as it stands, or one of its copies.
typedef struct {
  DeclId function;
  const DeclId *variables; // The one behind each parameter, or NO_DECL. Null for no copy.
  Code name;
  CopyId copy;
} Version;

typedef struct {
  Rewrite *r;
  const TexelHelpers *helpers;
  Map helper_indices; // From a variable.
  Code barrier;       // What replaces textureBarrier, or NO_CODE.

  ARRAY(Version) versions;
  // A copy's key is its function and then its variables. Each prefix of a key gets a number.
  Map prefixes;        // From the key_pair of a prefix and what follows it, to the longer prefix.
  Map version_indices; // From a whole key's number.
} Rewriter;

// --- What an expression refers to ----------------------------------------------------------------

// Whether it is a texel buffer, or an array of them.
static bool holds_texels(const Module *module, const Type *type) {
  if (type->kind == TYPE_BINDING_ARRAY) type = module_type(module, type->element);
  return is_texel_buffer(type);
}

static bool expr_holds_texels(const Rewriter *w, ExprId expr) {
  return holds_texels(w->r->module, expr_type(w->r->module, expr));
}

static DeclId variable_behind(const Rewriter *w, const Version *in, DeclId root) {
  if (ast_decl(w->r->ast, root)->is_global) return root;
  return in->variables[root.index - ast_children(w->r->ast, in->function).first];
}

static DeclId variable_of(const Rewriter *w, const Version *in, ExprId expr) {
  return variable_behind(w, in, expr_info(w->r->module, expr)->root);
}

static const TexelHelpers *helpers_of(const Rewriter *w, DeclId variable) {
  return &w->helpers[index_of(map_get_index(&w->helper_indices, variable.index))];
}

// Whether something of this type is one element of the variable, and so becomes its index.
static bool is_element(const Rewriter *w, const Type *type, DeclId variable) {
  return is_texel_buffer(type) && decl_type(w->r->module, variable)->kind == TYPE_BINDING_ARRAY;
}

static bool expr_is_element(const Rewriter *w, const Version *in, ExprId expr) {
  return is_element(w, expr_type(w->r->module, expr), variable_of(w, in, expr));
}

// --- Calls ---------------------------------------------------------------------------------------

static uint32_t extend_prefix(Rewriter *w, uint32_t prefix, DeclId next) {
  uint32_t *longer = map_at(w->r->arena, &w->prefixes, key_pair(prefix, next.index));
  if (!*longer) *longer = w->prefixes.count;
  return *longer;
}

// Returns the name of the copy that this call needs.
static Code find_version(Rewriter *w, const Version *in, ExprId call) {
  Rewrite *r = w->r;
  DeclId callee = ast_callee(r->ast, call)->ident.decl;
  ExprList args = ast_args(r->ast, call);
  DeclId *variables = NEW(r->arena, DeclId, args.count);
  uint32_t key = extend_prefix(w, 0, callee);
  for (uint32_t i = 0; i < args.count; i++) {
    if (!expr_holds_texels(w, args.items[i])) continue;
    variables[i] = variable_of(w, in, args.items[i]);
    key = extend_prefix(w, key, variables[i]);
  }
  MaybeIndex known = map_get_index(&w->version_indices, key);
  if (has_index(known)) return w->versions.items[index_of(known)].name;

  Code name = new_name(r, "%s", spelling_of(r, callee));
  Version version = {callee, variables, name, copy_function(r, callee, name)};
  map_set_index(r->arena, &w->version_indices, key, w->versions.count);
  ARRAY_PUSH(r->arena, &w->versions, version);
  return name;
}

static void replace_call(Rewrite *r, ExprId call, Code callee, CodeList *args) {
  replace_expr(r, call,
               EXPR(r, "$callee($args)", {"callee", callee}, {"args", list_code(r, args)}));
}

static void rewrite_user_call(Rewriter *w, const Version *in, ExprId call) {
  Rewrite *r = w->r;
  ExprList args = ast_args(r->ast, call);
  bool passes_texels = false;
  FOR_EACH(const ExprId, arg, &args) passes_texels |= expr_holds_texels(w, *arg);
  if (!passes_texels) return;

  CodeList kept = COMMA_LIST;
  FOR_EACH(const ExprId, arg, &args)
    if (!expr_holds_texels(w, *arg) || expr_is_element(w, in, *arg))
      add_code(r, &kept, expr_code(*arg));
  replace_call(r, call, find_version(w, in, call), &kept);
}

static void rewrite_builtin_call(Rewriter *w, const Version *in, ExprId call) {
  Rewrite *r = w->r;
  Word builtin = call_name(r->module, call);
  ExprList args = ast_args(r->ast, call);
  CodeList new_args = COMMA_LIST;
  if (builtin == WORD_textureBarrier && has_code(w->barrier))
    replace_call(r, call, w->barrier, &new_args);
  if (args.count == 0 || !expr_holds_texels(w, args.items[0])) return;

  ExprId texels = args.items[0];
  const TexelHelpers *helpers = helpers_of(w, variable_of(w, in, texels));
  if (expr_is_element(w, in, texels)) add_code(r, &new_args, expr_code(texels));
  if (builtin == WORD_textureDimensions) {
    replace_call(r, call, helpers->length, &new_args);
    return;
  }
  add_code(r, &new_args, unsigned_code(r, args.items[1]));
  if (builtin == WORD_textureStore) add_code(r, &new_args, expr_code(args.items[2]));
  replace_call(r, call, builtin == WORD_textureStore ? helpers->store : helpers->load, &new_args);
}

// --- Other uses ----------------------------------------------------------------------------------

static Code element_code(Rewriter *w, DeclId array, Code index) {
  return EXPR(w->r, "$element($index)", {"element", helpers_of(w, array)->element},
              {"index", index});
}

static void rewrite_indexing(Rewriter *w, const Version *in, ExprId id) {
  const Expr *expr = ast_expr(w->r->ast, id);
  if (expr->kind != EXPR_INDEX || !expr_holds_texels(w, id)) return;
  Code index = unsigned_code(w->r, expr->subscript.index);
  replace_expr(w->r, id, element_code(w, variable_of(w, in, id), index));
}

static void rewrite_parameter(Rewriter *w, const Version *in, DeclId parameter) {
  Rewrite *r = w->r;
  const Type *type = decl_type(r->module, parameter);
  if (!holds_texels(r->module, type)) return;
  if (is_element(w, type, variable_behind(w, in, parameter)))
    replace_expr(r, ast_decl(r->ast, parameter)->type, text_code("u32"));
  else
    remove_param(r, parameter);
}

// An expression that does nothing but count as a use of the variable's bindings.
static Code use_code(Rewriter *w, DeclId variable) {
  Rewrite *r = w->r;
  if (decl_type(r->module, variable)->kind == TYPE_BINDING_ARRAY)
    return element_code(w, variable, number_code(0));
  bool is_texture = r->desc->texel_buffers->mode == UMBER_TEXEL_BUFFER_MODE_TEXTURE_2D;
  return EXPR(r, is_texture ? "$variable" : "&$variable", {"variable", name_code(variable)});
}

// A let or a phony assignment.
static void rewrite_statement(Rewriter *w, const Version *in, StmtId id) {
  Rewrite *r = w->r;
  const Stmt *stmt = ast_stmt(r->ast, id);
  const Decl *let = stmt->kind == STMT_DECL ? ast_decl(r->ast, stmt->decl) : NULL;
  ExprId value = stmt->kind == STMT_ASSIGN ? stmt->assign.value : NO_EXPR;
  if (let) value = let->init;
  if (!expr_holds_texels(w, value)) return;

  if (!expr_is_element(w, in, value))
    replace_stmt(r, id, CODE(r, "_ = $use;", {"use", use_code(w, variable_of(w, in, value))}));
  else if (let && let->type.index)
    replace_expr(r, let->type, text_code("u32"));
}

// --- Functions -----------------------------------------------------------------------------------

static void rewrite_version(Rewriter *w, Version version) {
  Rewrite *r = w->r;
  const FunctionInfo *function = global_info(r->module, version.function)->function;
  const Global *global = ast_global(r->ast, version.function);
  edit_copy(r, version.copy);
  FOR_IDS(DeclId, id, ast_children(r->ast, version.function)) rewrite_parameter(w, &version, id);
  FOR_EACH(const ExprId, call, &function->calls) rewrite_user_call(w, &version, *call);
  FOR_EACH(const ExprId, call, &function->builtin_calls) rewrite_builtin_call(w, &version, *call);
  FOR_IDS(StmtId, id, global->stmts) rewrite_statement(w, &version, id);
  if (function->indexes_binding_array)
    FOR_IDS(ExprId, id, global->exprs) rewrite_indexing(w, &version, id);
}

static bool takes_texels(const Rewrite *r, DeclId function) {
  FOR_IDS(DeclId, id, ast_children(r->ast, function))
    if (holds_texels(r->module, decl_type(r->module, id))) return true;
  return false;
}

void rewrite_texel_calls(Rewrite *r, const DeclArray *variables, const TexelHelpers *helpers) {
  Rewriter w = {.r = r, .helpers = helpers};
  for (uint32_t i = 0; i < variables->count; i++)
    map_set_index(r->arena, &w.helper_indices, variables->items[i].index, i);
  if (r->desc->texel_buffers->mode == UMBER_TEXEL_BUFFER_MODE_STORAGE_BUFFER) {
    w.barrier = new_name(r, "texel_barrier");
    add_globals(r, variables->items[0],
                CODE(r, "fn $name() { textureBarrier(); storageBarrier(); }", {"name", w.barrier}));
  }

  DeclArray reached = reached_globals(r);
  FOR_EACH(const DeclId, decl, &reached)
    if (ast_decl(r->ast, *decl)->kind == DECL_FUNCTION && !takes_texels(r, *decl))
      ARRAY_PUSH(r->arena, &w.versions, (Version){.function = *decl});
  // Rewriting a version's calls may add more.
  for (uint32_t i = 0; i < w.versions.count; i++) rewrite_version(&w, w.versions.items[i]);
}
