// The rules of "`var` Declarations" and "`override` Declarations". A variable gets only the first
// error that applies to its address space or type.

#include "resolver/check/internal.h"

// "`var` Declarations": where each address space may be declared.
static bool check_scope(Resolver *r, const Decl *decl, AddressSpace space) {
  if (space == SPACE_NONE) {
    diag_error(r->context, decl->span, "the module-scope variable '%s' needs an address space",
               show_name(r->context, decl->name));
    diag_help(r->context, "write %s",
              decl->attrs.index ? "'var<uniform>' or 'var<storage>'"
                                : "'var<private>', or 'const' if it never changes");
    return false;
  }
  bool belongs_at_module_scope = space != SPACE_FUNCTION;
  if (decl->is_global == belongs_at_module_scope) return true;
  Span span = decl->space.index ? span_of(r, decl->space) : decl->span;
  diag_error(r->context, span, "a '%s' variable must be declared %s", show_space(space),
             decl->is_global ? "inside a function" : "at module scope");
  return false;
}

// "`var` Declarations": only `storage` has a choice of access mode.
static bool check_access_mode(Resolver *r, const Decl *decl, AddressSpace space) {
  if (!decl->access.index || space == SPACE_STORAGE) return true;
  diag_error(r->context, span_of(r, decl->access),
             "a '%s' variable cannot have an access mode written", show_space(space));
  diag_note(r->context, NO_SPAN, "it is always '%s'",
            show_word(access_word(default_access(space))));
  return false;
}

// "`var` Declarations": which variables may have an initializer.
static void check_initializer(Resolver *r, const Decl *decl, AddressSpace space) {
  if (!decl->init.index || space == SPACE_FUNCTION) return;
  if (space == SPACE_PRIVATE) {
    if (info_of(r, decl->init)->category != IS_INVALID)
      expect_phase(r, decl->init, PHASE_OVERRIDE, "the initializer of a 'private' variable");
    return;
  }
  const char *kind = "a resource";
  if (space == SPACE_WORKGROUP) kind = "a 'workgroup'";
  if (space == SPACE_IMMEDIATE) kind = "an 'immediate'";
  diag_error(r->context, span_of(r, decl->init), "%s variable cannot have an initializer", kind);
  diag_note(r->context, NO_SPAN, "%s",
            space == SPACE_WORKGROUP ? "it starts as zero" : "the host supplies its contents");
}

// "Resource Interface".
static void check_binding_point(Resolver *r, const Decl *decl, const DeclInfo *info) {
  uint32_t has = info->attrs->has;
  uint32_t wanted = space_holds_resources(info->space) ? HAS_GROUP | HAS_BINDING : 0;
  if (has == wanted || (has & HAS_ERROR)) return;
  if (wanted) {
    const char *missing = !has               ? "'@group' and '@binding'"
                          : has == HAS_GROUP ? "'@binding'"
                                             : "'@group'";
    diag_error(r->context, decl->span, "the resource '%s' needs %s",
               show_name(r->context, decl->name), missing);
  } else {
    const Attr *attr = ast_attr(r->ast, decl->attrs);
    diag_error(r->context, attr->span,
               "'@%s' cannot be applied to a variable in the '%s' address space",
               show_word(attr->kind), show_space(info->space));
    diag_note(r->context, NO_SPAN, "it is for uniform and storage buffers, textures and samplers");
  }
}

void check_variable(Resolver *r, DeclId var) {
  const Decl *decl = ast_decl(r->ast, var);
  const DeclInfo *info = decl_info(r->module, var);
  AddressSpace space = info->space;
  if (!check_scope(r, decl, space) || !check_access_mode(r, decl, space)) return;

  if (space != SPACE_HANDLE &&
      !check_variable_type(r, space, info->type, info->access, type_span(r, var)))
    return;
  check_initializer(r, decl, space);
  check_binding_point(r, decl, info);
}

// "`override` Declarations" and "`id`".
void check_override(Resolver *r, DeclId override) {
  const Decl *decl = ast_decl(r->ast, override);
  const DeclInfo *info = decl_info(r->module, override);
  if (module_type(r->module, info->type)->kind != TYPE_SCALAR) {
    diag_error(r->context, type_span(r, override), "an override must be a scalar, not '%s'",
               type_name(r, info->type));
    return;
  }
  if (decl->init.index && info_of(r, decl->init)->category != IS_INVALID)
    expect_phase(r, decl->init, PHASE_OVERRIDE, "the initializer of an override");

  if (!(info->attrs->has & HAS_ID)) return;
  uint32_t *owner = map_at(&r->context->scratch, &r->override_ids, info->attrs->id);
  DeclId other = {*owner};
  *owner = override.index;
  if (!other.index) return;
  diag_error(r->context, attr_span(r, decl->attrs, WORD_id),
             "the overrides '%s' and '%s' both have '@id(%u)'", decl_name(r, other),
             decl_name(r, override), info->attrs->id);
  diag_note(r->context, ast_decl(r->ast, other)->span, "'%s' is declared here",
            decl_name(r, other));
}
