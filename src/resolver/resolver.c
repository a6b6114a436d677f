// Resolves a module, and keeps the records of what each declaration uses. Start at resolve_module:
// it resolves each declaration after those that it names, and then, if all are valid, runs the
// checks that span functions.

#include "resolver/check/check.h"
#include "syntax/features.h"

// "Extensions".
bool require_feature(Resolver *r, umber_features feature, Span span, const char *what) {
  if (r->module->available & feature) return true;
  if (r->reported_features & feature) return false;
  r->reported_features |= feature;
  const char *name = word_text(feature_word(feature)).data;
  if (feature & r->options.offered) {
    diag_error(r->context, span, "%s needs the extension '%s'", what, name);
    diag_help(r->context, "add 'enable %s;' at the top of the shader", name);
  } else {
    diag_error(r->context, span, "%s needs '%s', which the host does not offer", what, name);
  }
  return false;
}

void record_use(Resolver *r, ExprId id, uint32_t uses) {
  DeclId root = info_of(r, id)->root;
  const Decl *decl = ast_decl(r->ast, root);
  if (decl->is_global) {
    global_info(r->module, r->global)->uses[r->use_slots[decl->global]].uses |= uses;
    return;
  }
  DeclInfo *local = &r->module->decls[root.index];
  bool is_second_write = uses & local->uses & USE_WRITE;
  local->uses |= (uint8_t)(is_second_write ? uses | USE_WRITTEN_TWICE : uses);
}

void record_sampling(Resolver *r, SamplerPair pair) {
  if (!r->function) return;
  uint64_t key = key_pair(pair.texture.index, pair.sampler.index);
  if (map_add_key(&r->context->scratch, &r->pairs_seen, key))
    ARRAY_PUSH(r->ast->arena, &r->function->pairs, pair);
}

void record_stages(Resolver *r, Stage stages, Word what, Span span) {
  if (!r->function) return;
  for (uint32_t i = 0; i < STAGE_COUNT; i++) {
    StageRestriction *first = &r->function->restrictions[i];
    if (!(stages & stage_numbered(i)) && !first->what) *first = (StageRestriction){span, what};
  }
}

static void resolve_global(Resolver *r, DeclId id) {
  const GlobalInfo *global = global_info(r->module, id);
  for (uint32_t i = 0; i < global->use_count; i++)
    r->use_slots[ast_decl(r->ast, global->uses[i].decl)->global] = i;
  r->global = id;
  r->last_expr.index = ast_global(r->ast, id)->exprs.first - 1;
  resolve_decl(r, id);
  if (r->pairs_seen.count) map_release(&r->context->scratch, &r->pairs_seen);
}

static void list_globals(Module *module) {
  const Ast *ast = &module->ast;
  FOR_EACH(const Global, global, &ast->globals) {
    DeclId id = global_decl(global);
    if (decl_info(module, id)->attrs->stage) {
      ARRAY_PUSH(ast->arena, &module->entry_points, id);
      map_set(ast->arena, &module->entry_point_names, ast_decl(ast, id)->name.index, id.index);
    }
    if (ast_decl(ast, id)->kind == DECL_OVERRIDE) ARRAY_PUSH(ast->arena, &module->overrides, id);
  }
}

// A long shader repeats most of its constants.
static uint32_t usual_value_count(uint32_t expr_count) {
  return MIN(expr_count / 5, 24 + expr_count / 16);
}

static Module *create_module(Context *context, const Ast *ast) {
  Arena *arena = ast->arena;
  Module *module = NEW(arena, Module, 1);
  module->ast = *ast;
  module->names = context->names;
  types_init(&module->types, arena);
  values_init(&module->values, arena, usual_value_count(ast->exprs.count));
  module->exprs = NEW(arena, ExprInfo, ast->exprs.count);
  module->behaviors = NEW(arena, uint8_t, ast->stmts.count);
  module->globals = NEW(arena, GlobalInfo, ast->globals.count);
  module->decls = arena_array(arena, ast->decls.count, sizeof(DeclInfo));
  for (uint32_t i = 0; i < ast->decls.count; i++)
    module->decls[i] = (DeclInfo){.attrs = &no_attributes};
  return module;
}

const Module *resolve_module(Context *context, const Ast *ast, ResolveOptions options) {
  Module *module = create_module(context, ast);
  Resolver r = {.context = context,
                .module = module,
                .ast = &module->ast,
                .types = &module->types,
                .values = &module->values,
                .infos = module->exprs,
                .options = options,
                .use_slots = NEW(&context->scratch, uint32_t, ast->globals.count)};
  check_directives(&r);
  if (!order_globals(&r)) return NULL;
  FOR_EACH(const DeclId, id, &module->order) resolve_global(&r, *id);
  if (context_has_errors(context)) return NULL;

  list_globals(module);
  check_entry_points(&r);
  if (!options.is_clone || options.is_thorough) {
    check_aliasing(&r);
    if (module->needs_uniformity) check_uniformity(&r);
  }
  return context_has_errors(context) ? NULL : module;
}
