// Keeps the order of evaluation. Code runs where it is put, so an edit can only disturb the order
// by repeating or swapping placeholders. Within a statement, that is an error for the module's
// calls that have effects.

#include "transform/user/builder.h"

static bool function_has_effects(const Builder *b, DeclId function) {
  const Module *module = b->plan->module;
  const GlobalInfo *info = global_info(module, function);
  if (info->function->discards) return true;
  FOR_IDS(DeclId, param, ast_children(&module->ast, function))
    if (decl_info(module, param)->uses & USE_WRITE) return true;
  for (const Use *use = info->uses; use != info->uses + info->use_count; use++)
    if (use->uses & USE_WRITE || b->has_effects[ast_decl(&module->ast, use->decl)->global])
      return true;
  return false;
}

void find_effects(Builder *b) {
  const Module *module = b->plan->module;
  b->has_effects = NEW(b->arena, bool, module->ast.globals.count);
  FOR_EACH(const DeclId, id, &module->order) {
    const Decl *decl = ast_decl(&module->ast, *id);
    if (decl->kind == DECL_FUNCTION) b->has_effects[decl->global] = function_has_effects(b, *id);
  }
}

// Of the builtin functions that return a value, only the atomic ones write.
static bool call_has_effects(const Builder *b, ExprId call) {
  const Module *module = b->plan->module;
  const Expr *callee = ast_callee(&module->ast, call);
  if (callee->ident.decl.index)
    return b->has_effects[ast_decl(&module->ast, callee->ident.decl)->global];
  ExprList args = ast_args(&module->ast, call);
  if (args.count == 0 || callee->ident.name.index == WORD_atomicLoad) return false;
  const Type *first = expr_type(module, args.items[0]);
  return first->kind == TYPE_POINTER && module_type(module, first->element)->kind == TYPE_ATOMIC;
}

void check_order_of_effects(Builder *b, ExprId call) {
  if (!call_has_effects(b, call)) return;
  const Ast *ast = &b->plan->module->ast;
  Span span = ast_expr(ast, call)->span;
  if (call.index == b->last_effect.index) {
    diag_error(b->context, span, "this call has effects, and the edits would run it twice");
    diag_help(b->context, "pass its result to a function, and use the parameter twice");
    stop_building(b);
  }
  if (call.index < b->last_effect.index) {
    diag_error(b->context, span,
               "this call has effects, and the edits would run it after a later one");
    diag_note(b->context, ast_expr(ast, b->last_effect)->span, "the later call is here");
    stop_building(b);
  }
  b->last_effect = call;
}
