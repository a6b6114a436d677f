// "Address Space Layout Constraints": the 16-byte rules of uniform buffers. Every other layout rule
// holds by construction, once each member's @align and @size fit its type. Each type is checked
// once.

#include "resolver/check/internal.h"

enum { UNIFORM_ALIGN = 16, SHOWN_MEMBERS = 6 };

// Lists the members up to the one at fault.
static void show_offsets(Resolver *r, const Type *type, uint32_t faulty) {
  uint32_t first = faulty < SHOWN_MEMBERS ? 0 : faulty + 1 - SHOWN_MEMBERS;
  for (const Member *member = type->members + first; member <= type->members + faulty; member++)
    diag_note(r->context, NO_SPAN, "offset %u, size %u, align %u: '%s: %s'", member->offset,
              member->size, member->align, show_name(r->context, member->name),
              type_name(r, member->type));
}

static void report_use(Resolver *r, Span use) {
  diag_note(r->context, use,
            "the rule is for uniform buffers, where the host does not offer "
            "'uniform_buffer_standard_layout'");
}

static bool check_offset(Resolver *r, const Type *type, uint32_t i, Span use) {
  const Member *member = &type->members[i];
  const Member *previous = member - 1;
  const Type *previous_type = module_type(r->module, previous->type);
  uint64_t room = round_up(previous_type->size, UNIFORM_ALIGN);
  Span span = ast_decl(r->ast, member->decl)->span;

  if (type_is_array_or_struct(module_type(r->module, member->type)) &&
      member->offset % UNIFORM_ALIGN)
    diag_error(r->context, span, "the member '%s' is at offset %u, which is not a multiple of 16",
               decl_name(r, member->decl), member->offset);
  else if (previous_type->kind == TYPE_STRUCT && member->offset - previous->offset < room)
    diag_error(r->context, span,
               "the member '%s' is %u bytes after the struct '%s', but must be at least %u",
               decl_name(r, member->decl), member->offset - previous->offset,
               decl_name(r, previous->decl), (uint32_t)room);
  else
    return true;

  report_use(r, use);
  show_offsets(r, type, i);
  diag_help(r->context, "write '@align(16)' before '%s'", decl_name(r, member->decl));
  return false;
}

static bool check_stride(Resolver *r, TypeId id, Span at, Span use) {
  const Type *array = module_type(r->module, id);
  if (array->stride % UNIFORM_ALIGN == 0) return true;
  diag_error(r->context, at, "the elements of '%s' are %u bytes apart, not a multiple of 16",
             type_name(r, id), array->stride);
  report_use(r, use);
  const Type *element = module_type(r->module, array->element);
  if (element->kind == TYPE_STRUCT)
    diag_help(r->context, "write '@align(16)' before '%s', the first member of '%s'",
              decl_name(r, element->members[0].decl), type_name(r, array->element));
  else
    diag_help(r->context,
              "use elements of four components, or wrap each in a struct with '@size(%u)'",
              (uint32_t)round_up(array->stride, UNIFORM_ALIGN));
  return false;
}

// `at` is where the type is written, and `use` where it enters the address space.
static bool check_layout(Resolver *r, TypeId id, Span at, Span use) {
  const Type *type = module_type(r->module, id);
  if (!type_is_array_or_struct(type)) return true;
  Answer known = map_get(&r->fits_uniform_layout, id.index);
  if (known != ANSWER_UNKNOWN) return known == ANSWER_YES;

  bool fits = true;
  if (type->kind == TYPE_ARRAY) {
    fits = check_layout(r, type->element, at, use) && check_stride(r, id, at, use);
  } else {
    for (uint32_t i = 0; fits && i < type->count; i++)
      fits = check_layout(r, type->members[i].type, type_span(r, type->members[i].decl), use) &&
             (i == 0 || check_offset(r, type, i, use));
  }
  map_set(&r->context->scratch, &r->fits_uniform_layout, id.index, fits ? ANSWER_YES : ANSWER_NO);
  return fits;
}

bool check_uniform_layout(Resolver *r, TypeId type, Span span) {
  return check_layout(r, type, span, span);
}
