// Declarations of every kind, at either scope. Each gets its DeclInfo here, and check/ then applies
// the rules that only reject. One that fails is left with NO_TYPE, so that its uses cause no more
// errors.

#include "resolver/check/check.h"

// --- Variables and values ------------------------------------------------------------------------

// "Variable and Value Declarations". The written type, or else the initializer's. The initializer
// is converted to it.
static TypeId resolve_initialized(Resolver *r, const Decl *decl) {
  TypeId type = decl->type.index ? resolve_type(r, decl->type) : NO_TYPE;
  if (!decl->init.index) {
    if (!decl->type.index)
      diag_error(r->context, decl->span, "'%s' needs a type or an initializer",
                 show_name(r->context, decl->name));
    return type;
  }
  if (!resolve_value(r, decl->init)) return type;
  if (decl->type.index) {
    if (!expect_type(r, decl->init, type, "the initializer"))
      info_of(r, decl->init)->category = IS_INVALID;
    return type;
  }
  if (decl->kind != DECL_CONST && !make_concrete(r, decl->init)) return NO_TYPE;
  return info_of(r, decl->init)->type;
}

// "`var` Declarations".
static void resolve_var(Resolver *r, DeclId id, const Decl *decl, DeclInfo *info) {
  if (decl->attrs.index) info->attrs = resolve_attributes(r, decl->attrs, ON_VARIABLE);
  AddressSpace space = decl->is_global ? SPACE_NONE : SPACE_FUNCTION;
  if (decl->space.index) {
    resolve_tree(r, decl->space);
    space = use_as_space(r, decl->space);
  }
  Access access = default_access(space);
  if (decl->access.index) {
    resolve_tree(r, decl->access);
    access = use_as_access(r, decl->access);
  }
  TypeId type = resolve_initialized(r, decl);
  if (!type.index || !access || (decl->space.index && !space)) return;
  if (!space && type_is_handle(module_type(r->module, type))) space = SPACE_HANDLE;

  info->type = type;
  info->space = (uint8_t)space;
  info->access = (uint8_t)access;
  uint32_t errors = r->context->diagnostics.error_count;
  check_variable(r, id);
  if (r->context->diagnostics.error_count > errors) info->type = NO_TYPE;
}

// "`let` Declarations".
static void resolve_let(Resolver *r, const Decl *decl, DeclInfo *info) {
  TypeId id = resolve_initialized(r, decl);
  const Type *type = module_type(r->module, id);
  const ExprInfo *init = info_of(r, decl->init);
  if (type->flags & TYPE_IS_CONSTRUCTIBLE) {
    info->type = id;
    return;
  }
  if (!id.index || init->category == IS_INVALID) return;
  if (type_is_handle(type))
    require_feature(r, UMBER_FEATURE_TEXTURE_AND_SAMPLER_LET, decl->span,
                    "a 'let' of a texture or sampler");
  info->type = id;
  info->root = init->root;
  info->space = init->space;
  info->access = init->access;
}

// "`const` Declarations".
static void resolve_const(Resolver *r, const Decl *decl, DeclInfo *info) {
  TypeId type = resolve_initialized(r, decl);
  if (!type.index || info_of(r, decl->init)->category == IS_INVALID) return;
  if (!expect_phase(r, decl->init, PHASE_CONST, "the initializer of a 'const'")) {
    if (!decl->is_global) diag_help(r->context, "declare it with 'let'");
    return;
  }
  info->type = type;
  info->value = info_of(r, decl->init)->value;
}

// "`override` Declarations".
static void resolve_override(Resolver *r, DeclId id, const Decl *decl, DeclInfo *info) {
  info->attrs = resolve_attributes(r, decl->attrs, ON_OVERRIDE);
  info->type = resolve_initialized(r, decl);
  if (info->type.index) check_override(r, id);
  if (decl_type(r->module, id)->kind != TYPE_SCALAR) info->type = NO_TYPE;
}

// "Const Assertion Statement".
static void resolve_const_assert(Resolver *r, const Decl *decl) {
  const char *what = "the condition of a 'const_assert'";
  bool is_constant = resolve_value(r, decl->init) && expect_type(r, decl->init, BOOL_TYPE, what) &&
                     expect_phase(r, decl->init, PHASE_CONST, what);
  if (is_constant && !expr_scalar(r->module, decl->init).i)
    diag_error(r->context, span_of(r, decl->init), "this assertion is false");
}

// --- Structs -------------------------------------------------------------------------------------

static bool resolve_struct_member(Resolver *r, DeclId id, bool is_last, Member *member) {
  const Decl *decl = ast_decl(r->ast, id);
  DeclInfo *info = &r->module->decls[id.index];
  const Attributes *attrs = info->attrs = resolve_attributes(r, decl->attrs, ON_MEMBER);
  info->type = resolve_type(r, decl->type);
  if (!info->type.index || !check_member(r, id, is_last)) return false;

  const Type *type = module_type(r->module, info->type);
  if (type->depth >= MAX_TYPE_DEPTH)
    context_exceed_fixed(r->context, "type nesting", MAX_TYPE_DEPTH, decl->span);
  *member = (Member){.name = decl->name,
                     .type = info->type,
                     .decl = id,
                     .size = attrs->has & HAS_SIZE ? attrs->size : type->size,
                     .align = attrs->has & HAS_ALIGN ? attrs->align : type->align};
  return true;
}

// "Structure Types".
static void resolve_struct(Resolver *r, DeclId id, const Decl *decl, DeclInfo *info) {
  uint32_t count = decl->child_count;
  if (count > MAX_STRUCT_MEMBERS)
    context_exceed_fixed(r->context, "struct member", MAX_STRUCT_MEMBERS, decl->span);
  Member *members = arena_array(r->ast->arena, count, sizeof *members);
  bool is_valid = true;
  for (uint32_t i = 0; i < count; i++)
    is_valid &= resolve_struct_member(r, ast_child(id, i), i + 1 == count, &members[i]);
  if (!is_valid) return;

  info->type = struct_type(r->types, id, decl->name, members, count);
  if (info->type.index)
    check_struct(r, id);
  else
    diag_error(r->context, decl->span, "this struct is past the limit of 4 GiB for a type");
}

// --- Functions -----------------------------------------------------------------------------------

static void resolve_parameter(Resolver *r, DeclId id) {
  const Decl *decl = ast_decl(r->ast, id);
  DeclInfo *info = &r->module->decls[id.index];
  info->attrs = resolve_attributes(r, decl->attrs, ON_PARAMETER);
  info->type = resolve_type(r, decl->type);
  const Type *type = module_type(r->module, info->type);
  if (!type_is_pointer_or_handle(type)) return;
  info->root = id;
  info->space = type->kind == TYPE_POINTER ? type->space : SPACE_HANDLE;
  info->access = type->access;
}

// "Declaring a User-defined Function".
static void resolve_function(Resolver *r, DeclId id, const Decl *decl, DeclInfo *info) {
  if (decl->child_count > MAX_PARAMETERS)
    context_exceed_fixed(r->context, "parameter", MAX_PARAMETERS, decl->span);
  FunctionInfo *function = NEW(r->ast->arena, FunctionInfo, 1);
  r->module->globals[decl->global].function = function;
  info->attrs = resolve_attributes(r, decl->attrs, ON_FUNCTION);
  FOR_IDS(DeclId, param, ast_children(r->ast, id)) resolve_parameter(r, param);
  function->return_attrs = resolve_attributes(r, decl->return_attrs, ON_RETURN_TYPE);
  info->type = decl->type.index ? resolve_type(r, decl->type) : VOID_TYPE;
  check_signature(r, id);

  r->function = function;
  resolve_body(r, id);
  r->function = NULL;
}

void resolve_decl(Resolver *r, DeclId id) {
  const Decl *decl = ast_decl(r->ast, id);
  DeclInfo *info = &r->module->decls[id.index];
  switch ((DeclKind)decl->kind) {
  case DECL_VAR: resolve_var(r, id, decl, info); break;
  case DECL_LET: resolve_let(r, decl, info); break;
  case DECL_CONST: resolve_const(r, decl, info); break;
  case DECL_OVERRIDE: resolve_override(r, id, decl, info); break;
  case DECL_CONST_ASSERT: resolve_const_assert(r, decl); break;
  case DECL_ALIAS: info->type = resolve_type(r, decl->type); break;
  case DECL_STRUCT: resolve_struct(r, id, decl, info); break;
  case DECL_FUNCTION: resolve_function(r, id, decl, info); break;
  case DECL_PARAM:
  case DECL_MEMBER: break; // Resolved with their parents.
  }
}
