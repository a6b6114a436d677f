// Functions' attributes, parameter types and return types. An entry point's go on to stage_io.c.

#include "resolver/check/internal.h"

// "Restrictions on Functions".
static bool check_parameter(Resolver *r, DeclId parameter) {
  TypeId id = decl_info(r->module, parameter)->type;
  const Type *type = module_type(r->module, id);
  Span span = type_span(r, parameter);
  if (type->kind == TYPE_INVALID) return false;
  if (type->flags & TYPE_IS_CONSTRUCTIBLE) return true;
  if (type->kind == TYPE_POINTER) {
    if (type->space != SPACE_FUNCTION && type->space != SPACE_PRIVATE)
      require_feature(r, UMBER_FEATURE_UNRESTRICTED_POINTER_PARAMETERS, span,
                      "a pointer parameter outside the 'function' and 'private' address spaces");
    return true;
  }
  if (type_is_handle(type)) return true;
  diag_error(r->context, span, "a parameter cannot have type '%s'", type_name(r, id));
  explain_not_constructible(r, id);
  diag_help(r->context, "pass a pointer to it");
  return false;
}

// "Restrictions on Functions".
static bool check_return_type(Resolver *r, DeclId function) {
  TypeId id = decl_info(r->module, function)->type;
  const Type *type = module_type(r->module, id);
  if (type->kind == TYPE_VOID || type->kind == TYPE_INVALID) return type->kind == TYPE_VOID;
  if (type->flags & TYPE_IS_CONSTRUCTIBLE) return true;
  diag_error(r->context, type_span(r, function), "a function cannot return '%s'", type_name(r, id));
  explain_not_constructible(r, id);
  return false;
}

// "`must_use`" and "Function Attributes for Entry Points".
static void check_function_attributes(Resolver *r, const Decl *decl, const Attributes *attrs) {
  if ((attrs->has & HAS_MUST_USE) && !decl->type.index)
    diag_error(r->context, attr_span(r, decl->attrs, WORD_must_use),
               "'@must_use' cannot be applied to a function that returns nothing");
  if (attrs->has & HAS_ERROR) return;

  if (attrs->stage == STAGE_COMPUTE && !(attrs->has & HAS_WORKGROUP_SIZE)) {
    diag_error(r->context, decl->span, "the compute entry point '%s' needs a '@workgroup_size'",
               show_name(r->context, decl->name));
  } else if (attrs->stage != STAGE_COMPUTE &&
             (attrs->has & (HAS_WORKGROUP_SIZE | HAS_SUBGROUP_SIZE))) {
    Word name = attrs->has & HAS_WORKGROUP_SIZE ? WORD_workgroup_size : WORD_subgroup_size;
    diag_error(r->context, attr_span(r, decl->attrs, name),
               "'@%s' is only for compute entry points", show_word(name));
    if (attrs->stage == STAGE_NONE) diag_help(r->context, "add '@compute'");
  }
}

// "Declaring a User-defined Function": only an entry point's parameters and result have attributes.
// Returns whether there are any.
static bool forbid_stage_attributes(Resolver *r, DeclId function, AttrId list,
                                    const Attributes *attrs) {
  if (!list.index) return false;
  if (attrs->has & HAS_ERROR) return true;
  const Attr *attr = ast_attr(r->ast, list);
  diag_error(r->context, attr->span, "'@%s' cannot be used here, since '%s' is not an entry point",
             show_word(attr->kind), decl_name(r, function));
  diag_help(r->context, "remove it, or mark the function '@vertex', '@fragment' or '@compute'");
  return true;
}

static void check_helper(Resolver *r, DeclId function) {
  FOR_IDS(DeclId, id, ast_children(r->ast, function))
    if (forbid_stage_attributes(r, function, ast_decl(r->ast, id)->attrs,
                                decl_info(r->module, id)->attrs))
      return;
  forbid_stage_attributes(r, function, ast_decl(r->ast, function)->return_attrs,
                          global_info(r->module, function)->function->return_attrs);
}

void check_signature(Resolver *r, DeclId function) {
  const Attributes *attrs = decl_info(r->module, function)->attrs;
  check_function_attributes(r, ast_decl(r->ast, function), attrs);

  bool is_valid = true;
  FOR_IDS(DeclId, id, ast_children(r->ast, function)) is_valid &= check_parameter(r, id);
  is_valid &= check_return_type(r, function);
  if (!is_valid) return;

  if (attrs->stage != STAGE_NONE)
    check_stage_interface(r, function);
  else if (!(attrs->has & (HAS_ERROR | HAS_WORKGROUP_SIZE)))
    check_helper(r, function);
}
