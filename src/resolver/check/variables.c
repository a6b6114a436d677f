// `var` and `override` declarations.

#include "resolver/check/internal.h"

static bool is_bound(AddressSpace space) {
  return space == SPACE_UNIFORM || space == SPACE_STORAGE || space == SPACE_HANDLE;
}

static bool check_scope(Resolver *r, const Decl *decl, AddressSpace space) {
  if (space == SPACE_NONE) {
    diag_error(r->context, decl->span, "the module-scope variable '%s' needs an address space",
               show_name(r->context, decl->name));
    diag_help(r->context, "write %s",
              decl->attrs.index ? "'var<uniform>' or 'var<storage>'"
                                : "'var<private>', or 'const' if it never changes");
    return false;
  }
  if (decl->is_global != (space == SPACE_FUNCTION)) return true;
  Span span = decl->space.index ? span_of(r, decl->space) : decl->span;
  diag_error(r->context, span, "a '%s' variable must be declared %s", show_space(space),
             decl->is_global ? "inside a function" : "at module scope");
  return false;
}

static bool check_access_mode(Resolver *r, const Decl *decl, AddressSpace space) {
  if (!decl->access.index || space == SPACE_STORAGE) return true;
  diag_error(r->context, span_of(r, decl->access),
             "a '%s' variable cannot have an access mode written", show_space(space));
  diag_note(r->context, NO_SPAN, "it is always '%s'",
            show_word(access_word(default_access(space))));
  return false;
}

static void check_initializer(Resolver *r, const Decl *decl, AddressSpace space) {
  if (!decl->init.index || space == SPACE_FUNCTION) return;
  if (space == SPACE_PRIVATE) {
    if (info_of(r, decl->init)->category != IS_INVALID)
      expect_phase(r, decl->init, PHASE_OVERRIDE, "the initializer of a 'private' variable");
    return;
  }
  diag_error(r->context, span_of(r, decl->init), "%s variable cannot have an initializer",
             is_bound(space)            ? "a resource"
             : space == SPACE_WORKGROUP ? "a 'workgroup'"
                                        : "an 'immediate'");
  diag_note(r->context, NO_SPAN, "%s",
            space == SPACE_WORKGROUP ? "it starts as zero" : "the host supplies its contents");
}

static void check_binding_point(Resolver *r, const Decl *decl, const DeclInfo *info) {
  uint32_t has = info->attrs->has;
  uint32_t wanted = is_bound(info->space) ? HAS_GROUP | HAS_BINDING : 0;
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
  uint32_t *owner = checked_at(r, CHECKED_OVERRIDE_ID, info->attrs->id);
  DeclId other = {*owner};
  *owner = override.index;
  if (!other.index) return;
  diag_error(r->context, attr_span(r, decl->attrs, WORD_id),
             "the overrides '%s' and '%s' both have '@id(%u)'", decl_name(r, other),
             decl_name(r, override), info->attrs->id);
  diag_note(r->context, ast_decl(r->ast, other)->span, "'%s' is declared here",
            decl_name(r, other));
}
