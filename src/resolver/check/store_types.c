// Which types each address space can hold.

#include "resolver/check/internal.h"

// What keeps a type out of some address space.
typedef enum {
  FLAW_BOOL = 1 << 0,
  FLAW_ATOMIC = 1 << 1,
  FLAW_RUNTIME_SIZE = 1 << 2,
  FLAW_OVERRIDE_SIZE = 1 << 3,
  FLAW_ARRAY = 1 << 4,
  FLAW_BUFFER = 1 << 5,
  FLAW_VEC2U_ATOMIC = 1 << 6,
  NOT_CONSTRUCTIBLE = FLAW_ATOMIC | FLAW_RUNTIME_SIZE | FLAW_OVERRIDE_SIZE | FLAW_BUFFER,
} Flaw;

static const uint8_t refused_by[] = {
    [SPACE_FUNCTION] = NOT_CONSTRUCTIBLE,
    [SPACE_PRIVATE] = NOT_CONSTRUCTIBLE,
    [SPACE_WORKGROUP] = FLAW_RUNTIME_SIZE | FLAW_VEC2U_ATOMIC,
    [SPACE_UNIFORM] = FLAW_BOOL | FLAW_ATOMIC | FLAW_RUNTIME_SIZE | FLAW_OVERRIDE_SIZE,
    [SPACE_STORAGE] = FLAW_BOOL | FLAW_OVERRIDE_SIZE,
    [SPACE_IMMEDIATE] = FLAW_BOOL | NOT_CONSTRUCTIBLE | FLAW_ARRAY,
};

// In the order in which they are reported.
static const struct {
  Flaw flaw;
  const char *thing, *help;
} flaw_rows[] = {
    {FLAW_BUFFER, "a buffer", "buffers are for 'storage', 'uniform' and 'workgroup' variables"},
    {FLAW_ATOMIC, "an atomic", "atomics are for 'var<workgroup>' and 'var<storage, read_write>'"},
    {FLAW_VEC2U_ATOMIC, "an 'atomic<vec2u>'", "'atomic<vec2u>' is for 'var<storage, read_write>'"},
    {FLAW_RUNTIME_SIZE, "runtime-sized", "only a 'storage' variable can be runtime-sized"},
    {FLAW_OVERRIDE_SIZE, "sized by an override",
     "only a 'workgroup' variable can be sized by an override"},
    {FLAW_BOOL, "a 'bool'", "'bool' has no layout that the host can share: use 'u32'"},
    {FLAW_ARRAY, "an array", "use a struct member for each element, or a uniform buffer"},
};

static uint32_t flaws_of(const Resolver *r, TypeId id) {
  const Type *type = module_type(r->module, id);
  uint32_t flaws = 0;
  if (type->flags & TYPE_HAS_ATOMIC) flaws |= FLAW_ATOMIC;
  if (type->flags & TYPE_HAS_VEC2U_ATOMIC) flaws |= FLAW_VEC2U_ATOMIC;
  if (type->flags & TYPE_HAS_RUNTIME_SIZE) flaws |= FLAW_RUNTIME_SIZE;
  if (type->flags & TYPE_HAS_OVERRIDE_SIZE) flaws |= FLAW_OVERRIDE_SIZE;
  if (type->flags & TYPE_HAS_ARRAY) flaws |= FLAW_ARRAY;
  if (type->kind == TYPE_BUFFER) return flaws | FLAW_BUFFER;
  // An override-sized array is not host-shareable either, but for a reason of its own.
  if (!(type->flags & (TYPE_IS_HOST_SHAREABLE | TYPE_HAS_OVERRIDE_SIZE))) flaws |= FLAW_BOOL;
  return flaws;
}

static const Member *flawed_member(const Resolver *r, const Type *type, Flaw flaw) {
  context_spend(r->context, type->count, NO_SPAN);
  for (uint32_t i = 0; i < type->count; i++)
    if (flaws_of(r, type->members[i].type) & flaw) return &type->members[i];
  return NULL;
}

// The innermost member that has the flaw, or null if the type has it outside any struct.
static const Member *find_flaw(const Resolver *r, TypeId id, Flaw flaw) {
  const Member *found = NULL;
  for (;;) {
    const Type *type = module_type(r->module, id);
    if (type->kind == TYPE_ARRAY && flaw != FLAW_ARRAY) {
      id = type->element;
      continue;
    }
    const Member *member = type->kind == TYPE_STRUCT ? flawed_member(r, type, flaw) : NULL;
    if (!member) return found;
    found = member;
    id = member->type;
  }
}

// Adds a note about the first of the flaws, and returns the help for it.
static const char *explain_flaws(Resolver *r, TypeId type, uint32_t flaws) {
  size_t i = 0;
  while (!(flaws & flaw_rows[i].flaw)) i++;
  const Member *member = find_flaw(r, type, flaw_rows[i].flaw);
  if (member && member->decl.index)
    diag_note(r->context, ast_decl(r->ast, member->decl)->span,
              "the member '%s' is, or holds something that is, %s", decl_name(r, member->decl),
              flaw_rows[i].thing);
  return flaw_rows[i].help;
}

void explain_not_constructible(Resolver *r, TypeId id) {
  const Type *type = module_type(r->module, id);
  if (type->kind == TYPE_POINTER || type_is_handle(type)) return;
  explain_flaws(r, id, flaws_of(r, id) & NOT_CONSTRUCTIBLE);
}

static bool check_access(Resolver *r, AddressSpace space, TypeId type, Access access, Span span) {
  if (space != SPACE_STORAGE || access == ACCESS_READ_WRITE) return true;
  if (access == ACCESS_WRITE)
    diag_error(r->context, span, "the 'storage' address space cannot be write-only");
  else if (flaws_of(r, type) & FLAW_ATOMIC)
    diag_error(r->context, span, "'%s' cannot be in read-only storage, because of its atomics",
               type_name(r, type));
  else
    return true;
  diag_help(r->context, "use the access mode 'read_write'");
  return false;
}

static bool check_contents(Resolver *r, AddressSpace space, TypeId id, Access access, Span span,
                           uint32_t tolerated) {
  const Type *type = module_type(r->module, id);
  bool is_storable = type->kind != TYPE_POINTER && !type_is_handle(type);
  uint32_t flaws = is_storable ? flaws_of(r, id) & refused_by[space] & ~tolerated : 0;
  if (!is_storable || flaws) {
    diag_error(r->context, span, "the '%s' address space cannot hold '%s'", show_space(space),
               type_name(r, id));
    if (flaws)
      diag_help(r->context, "%s", explain_flaws(r, id, flaws));
    else if (type_is_handle(type))
      diag_help(r->context, "declare it at module scope with a plain 'var', and pass it by value");
    return false;
  }

  if (space == SPACE_IMMEDIATE)
    require_feature(r, UMBER_FEATURE_IMMEDIATE_ADDRESS_SPACE, span,
                    "the 'immediate' address space");
  if (space == SPACE_UNIFORM &&
      !(r->module->available & UMBER_FEATURE_UNIFORM_BUFFER_STANDARD_LAYOUT))
    return check_uniform_layout(r, id, span);
  return check_access(r, space, id, access, span);
}

bool check_variable_type(Resolver *r, AddressSpace space, TypeId type, Access access, Span span) {
  return check_contents(r, space, type, access, span, 0);
}

static bool module_has_buffers(Resolver *r) {
  if (r->options.is_clone) return true;
  uint32_t *known = checked_at(r, CHECKED_FOR_BUFFERS, 0);
  if (*known) return *known == 1;
  *known = 2;
  FOR_EACH(const Expr, expr, &r->ast->exprs)
    if (expr->kind == EXPR_IDENT && expr->ident.name.index == WORD_buffer &&
        !expr->ident.decl.index)
      *known = 1;
  return *known == 1;
}

// A pointer type is valid if some variable or call in the program could give such a pointer. No
// uniform or workgroup variable is runtime-sized, but a view of a buffer there can be.
bool check_store_type(Resolver *r, AddressSpace space, TypeId type, Access access, Span span) {
  bool may_be_view =
      (space == SPACE_UNIFORM || space == SPACE_WORKGROUP) &&
      (flaws_of(r, type) & (FLAW_RUNTIME_SIZE | FLAW_ATOMIC | FLAW_BOOL)) == FLAW_RUNTIME_SIZE &&
      module_has_buffers(r);
  return check_contents(r, space, type, access, span, may_be_view ? FLAW_RUNTIME_SIZE : 0);
}
