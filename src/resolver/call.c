// "Function Calls". Those to builtin functions and constructors go on to builtin/. A callee is
// resolved before its callers, so a call passes on to its arguments what the callee does through
// its parameters.

#include "resolver/builtin/builtin.h"

static void note_function(Resolver *r, DeclId function) {
  diag_note(r->context, ast_decl(r->ast, function)->span, "'%s' is declared here",
            decl_name(r, function));
}

static bool pass_argument(Resolver *r, ExprId arg, DeclId param) {
  const DeclInfo *info = decl_info(r->module, param);
  TypeId given = info_of(r, arg)->type;
  if (!info->type.index) return false;
  if (expr_conversion_rank(r, arg, info->type) >= 0) {
    if (!convert_expr(r, arg, info->type)) return false;
  } else if (!buffer_pointer_converts(r->types, given, info->type)) {
    expect_type(r, arg, info->type,
                arena_format(&r->context->scratch, "the argument for '%s'", decl_name(r, param)));
    diag_note(r->context, ast_decl(r->ast, param)->span, "the parameter is declared here");
    return false;
  }
  if (info->root.index) record_use(r, arg, info->uses);
  return true;
}

static DeclId argument_root(const Resolver *r, DeclId callee, ExprList args, DeclId handle) {
  if (ast_decl(r->ast, handle)->is_global) return handle;
  return info_of(r, args.items[ast_child_number(callee, handle)])->root;
}

// What the callee samples through its parameters, the caller samples through its arguments.
static void inherit_pairs(Resolver *r, ExprId call, DeclId callee) {
  const FunctionInfo *function = global_info(r->module, callee)->function;
  ExprList args = ast_args(r->ast, call);
  uint32_t known_count = r->function->pairs.count;
  FOR_EACH(const SamplerPair, pair, &function->pairs) {
    SamplerPair ours = {argument_root(r, callee, args, pair->texture),
                        argument_root(r, callee, args, pair->sampler)};
    if (ours.texture.index != pair->texture.index || ours.sampler.index != pair->sampler.index)
      record_sampling(r, ours);
  }
  // A new pair is stored twice, in a list and in a map.
  uint64_t records = 2 * (uint64_t)(r->function->pairs.count - known_count);
  uint64_t lookups = 2 * (uint64_t)function->pairs.count;
  context_spend(r->context, STEPS_PER_LOOKUP * lookups + STEPS_PER_RECORD * records,
                span_of(r, call));
}

// "Function Calls" and "Restrictions on Functions".
static bool check_callee(Resolver *r, ExprId call, DeclId callee) {
  uint32_t given = ast_args(r->ast, call).count, wanted = ast_decl(r->ast, callee)->child_count;
  const char *fault;
  if (!r->function)
    fault = "can be called only inside a function";
  else if (decl_info(r->module, callee)->attrs->stage)
    fault = "is an entry point, and cannot be called";
  else if (given != wanted)
    fault = arena_format(&r->context->scratch, "takes %u argument%s, but is given %u", wanted,
                         plural(wanted), given);
  else
    return true;
  diag_error(r->context, span_of(r, call), "'%s' %s", decl_name(r, callee), fault);
  note_function(r, callee);
  return false;
}

static void resolve_user_call(Resolver *r, ExprId call, DeclId callee) {
  if (!check_callee(r, call, callee)) return;
  ExprList args = ast_args(r->ast, call);
  bool is_valid = true, has_handles = false;
  for (uint32_t i = 0; i < args.count; i++) {
    is_valid &= pass_argument(r, args.items[i], ast_child(callee, i));
    has_handles |= type_is_handle(type_of(r, args.items[i]));
  }
  if (!is_valid) return;
  if (has_handles) inherit_pairs(r, call, callee);
  ARRAY_PUSH(r->ast->arena, &r->function->calls, call);
  *info_of(r, call) = (ExprInfo){
      .type = decl_info(r->module, callee)->type, .category = IS_VALUE, .phase = PHASE_RUNTIME};
}

void resolve_call(Resolver *r, ExprId id) {
  ExprId callee = ast_expr(r->ast, id)->apply.callee;
  ExprList args = ast_args(r->ast, id);
  Category category = info_of(r, callee)->category;
  bool is_valid = category != IS_INVALID;
  for (uint32_t i = 0; i < args.count; i++) is_valid &= use_as_value(r, args.items[i]);
  if (!is_valid) return;

  const Expr *ident = ast_callee(r->ast, id);
  if (category == IS_TYPE || category == IS_GENERATOR) {
    resolve_constructor(r, id);
  } else if (category != IS_FUNCTION) {
    diag_error(r->context, ident->span, "'%s' is not a function",
               show_name(r->context, ident->ident.name));
    if (ident->ident.decl.index) note_function(r, ident->ident.decl);
  } else if (ident->ident.decl.index) {
    resolve_user_call(r, id, ident->ident.decl);
  } else {
    resolve_builtin_call(r, id);
  }
}
