// Struct members: their types, layout attributes and locations. These rules hold whether or not the
// struct is used.

#include "resolver/check/internal.h"

// "Structure Types". Null if the type may be there.
static const char *member_type_problem(const Type *type, bool is_last) {
  if (type->kind == TYPE_POINTER) return "pointers cannot be stored";
  if (type_is_handle(type)) return "each texture or sampler must be a module-scope variable";
  if (type->kind == TYPE_BUFFER) return "a buffer must be the whole type of a variable";
  if (type->flags & TYPE_HAS_OVERRIDE_SIZE)
    return "an array that an override sizes must be the whole type of a 'workgroup' variable";
  if (!(type->flags & TYPE_HAS_RUNTIME_SIZE)) return NULL;
  if (type->kind == TYPE_STRUCT) return "a struct that ends in a runtime-sized array cannot nest";
  return is_last ? NULL : "only the last member can be a runtime-sized array";
}

// "`align`" and "`size`".
static bool check_layout_attributes(Resolver *r, const StageValue *member) {
  const Type *type = module_type(r->module, member->type);
  const Attributes *attrs = member->attrs;
  if ((attrs->has & HAS_ALIGN) && attrs->align < type->align) {
    diag_error(r->context, attr_span(r, member->list, WORD_align),
               "'@align(%u)' is less than the alignment of '%s', which is %u", attrs->align,
               type_name(r, member->type), type->align);
    return false;
  }
  if (!(attrs->has & HAS_SIZE)) return true;
  Span span = attr_span(r, member->list, WORD_size);
  if (type->flags & TYPE_HAS_RUNTIME_SIZE)
    diag_error(r->context, span, "'@size' cannot be applied to a runtime-sized array");
  else if (attrs->size < type->size)
    diag_error(r->context, span, "'@size(%u)' is less than the size of '%s', which is %u",
               attrs->size, type_name(r, member->type), type->size);
  else
    return true;
  return false;
}

bool check_member(Resolver *r, DeclId id, bool is_last) {
  StageValue member = stage_value_of(r, id);
  const char *problem = member_type_problem(module_type(r->module, member.type), is_last);
  if (problem) {
    diag_error(r->context, type_span(r, id), "the member '%s' cannot have type '%s'",
               decl_name(r, id), type_name(r, member.type));
    diag_note(r->context, NO_SPAN, "%s", problem);
    return false;
  }
  if (!member.list.index) return true;
  return !(member.attrs->has & HAS_ERROR) && check_layout_attributes(r, &member) &&
         check_stage_value(r, &member);
}

// "Input-output Locations". Exactly two members have a location: one for each source, both at
// location 0 and of one type.
static void check_dual_sources(Resolver *r, DeclId decl) {
  DeclId sources[2] = {NO_DECL, NO_DECL};
  FOR_IDS(DeclId, id, ast_children(r->ast, decl)) {
    StageValue member = stage_value_of(r, id);
    if (!(member.attrs->has & HAS_LOCATION)) continue;
    if (!(member.attrs->has & HAS_BLEND_SRC) || member.attrs->location != 0 ||
        sources[member.attrs->blend_src].index) {
      diag_error(r->context, member.span,
                 "'%s' cannot have this location in a struct that uses '@blend_src'",
                 decl_name(r, id));
      diag_note(r->context, NO_SPAN,
                "there must be just '@location(0) @blend_src(0)' and '@location(0) @blend_src(1)'");
      return;
    }
    sources[member.attrs->blend_src] = id;
  }

  if (!sources[0].index || !sources[1].index) {
    diag_error(r->context, ast_decl(r->ast, decl)->span,
               "'%s' needs a member with '@location(0) @blend_src(%d)'", decl_name(r, decl),
               sources[0].index ? 1 : 0);
    return;
  }
  TypeId first = decl_info(r->module, sources[0])->type;
  TypeId second = decl_info(r->module, sources[1])->type;
  if (same_type(first, second)) return;
  diag_error(r->context, type_span(r, sources[1]),
             "the two blend sources must have the same type, but this is '%s'",
             type_name(r, second));
  diag_note(r->context, type_span(r, sources[0]), "the other is '%s'", type_name(r, first));
}

void check_struct(Resolver *r, DeclId decl) {
  uint32_t has = 0;
  FOR_IDS(DeclId, id, ast_children(r->ast, decl)) has |= decl_info(r->module, id)->attrs->has;
  if (!(has & (HAS_LOCATION | HAS_COLOR))) return;

  bool has_dual_sources = has & HAS_BLEND_SRC;
  if (has_dual_sources) check_dual_sources(r, decl);
  Locations locations = {0};
  FOR_IDS(DeclId, id, ast_children(r->ast, decl))
    if (!has_dual_sources || decl_info(r->module, id)->attrs->has & HAS_COLOR)
      claim_location(r, &locations, id);
}
