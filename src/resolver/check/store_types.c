// Which types each address space can hold. A type's flags answer that at once, and only an error
// searches the type for the member at fault.

#include "resolver/check/internal.h"

// Something that a type is or holds, which keeps it out of some address space.
typedef enum {
  TRAIT_BOOL = 1 << 0,
  TRAIT_ATOMIC = 1 << 1,
  TRAIT_RUNTIME_SIZE = 1 << 2,
  TRAIT_OVERRIDE_SIZE = 1 << 3,
  TRAIT_ARRAY = 1 << 4,
  TRAIT_BUFFER = 1 << 5,
  TRAIT_VEC2U_ATOMIC = 1 << 6,
  NOT_CONSTRUCTIBLE = TRAIT_ATOMIC | TRAIT_RUNTIME_SIZE | TRAIT_OVERRIDE_SIZE | TRAIT_BUFFER,
} Trait;

// "`var` Declarations", "Host-shareable Types" and "Atomic Types".
static const uint8_t refused_by[] = {
    [SPACE_FUNCTION] = NOT_CONSTRUCTIBLE,
    [SPACE_PRIVATE] = NOT_CONSTRUCTIBLE,
    [SPACE_WORKGROUP] = TRAIT_RUNTIME_SIZE | TRAIT_VEC2U_ATOMIC,
    [SPACE_UNIFORM] = TRAIT_BOOL | TRAIT_ATOMIC | TRAIT_RUNTIME_SIZE | TRAIT_OVERRIDE_SIZE,
    [SPACE_STORAGE] = TRAIT_BOOL | TRAIT_OVERRIDE_SIZE,
    [SPACE_IMMEDIATE] = TRAIT_BOOL | NOT_CONSTRUCTIBLE | TRAIT_ARRAY,
};

// In the order in which they are reported.
static const struct {
  Trait trait;
  const char *thing, *help;
} trait_rows[] = {
    {TRAIT_BUFFER, "a buffer", "buffers are for 'storage', 'uniform' and 'workgroup' variables"},
    {TRAIT_ATOMIC, "an atomic", "atomics are for 'var<workgroup>' and 'var<storage, read_write>'"},
    {TRAIT_VEC2U_ATOMIC, "an 'atomic<vec2u>'", "'atomic<vec2u>' is for 'var<storage, read_write>'"},
    {TRAIT_RUNTIME_SIZE, "runtime-sized", "only a 'storage' variable can be runtime-sized"},
    {TRAIT_OVERRIDE_SIZE, "sized by an override",
     "only a 'workgroup' variable can be sized by an override"},
    {TRAIT_BOOL, "a 'bool'", "'bool' has no layout that the host can share: use 'u32'"},
    {TRAIT_ARRAY, "an array", "use a struct member for each element, or a uniform buffer"},
};

static uint32_t traits_of(const Resolver *r, TypeId id) {
  const Type *type = module_type(r->module, id);
  uint32_t traits = 0;
  if (type->flags & TYPE_HAS_ATOMIC) traits |= TRAIT_ATOMIC;
  if (type->flags & TYPE_HAS_VEC2U_ATOMIC) traits |= TRAIT_VEC2U_ATOMIC;
  if (type->flags & TYPE_HAS_RUNTIME_SIZE) traits |= TRAIT_RUNTIME_SIZE;
  if (type->flags & TYPE_HAS_OVERRIDE_SIZE) traits |= TRAIT_OVERRIDE_SIZE;
  if (type->flags & TYPE_HAS_ARRAY) traits |= TRAIT_ARRAY;
  if (type->kind == TYPE_BUFFER) return traits | TRAIT_BUFFER;
  // An override-sized array is not host-shareable either, but for a reason of its own.
  if (!(type->flags & (TYPE_IS_HOST_SHAREABLE | TYPE_HAS_OVERRIDE_SIZE))) traits |= TRAIT_BOOL;
  return traits;
}

static const Member *member_with_trait(const Resolver *r, const Type *type, Trait trait) {
  context_spend(r->context, type->count, NO_SPAN);
  for (uint32_t i = 0; i < type->count; i++)
    if (traits_of(r, type->members[i].type) & trait) return &type->members[i];
  return NULL;
}

// The innermost member that has the trait, or null if the type has it outside any struct.
static const Member *find_trait(const Resolver *r, TypeId id, Trait trait) {
  const Member *found = NULL;
  for (;;) {
    const Type *type = module_type(r->module, id);
    if (type->kind == TYPE_ARRAY && trait != TRAIT_ARRAY) {
      id = type->element;
      continue;
    }
    const Member *member = type->kind == TYPE_STRUCT ? member_with_trait(r, type, trait) : NULL;
    if (!member) return found;
    found = member;
    id = member->type;
  }
}

// Adds a note about the first of the traits, and returns the help for it.
static const char *explain_traits(Resolver *r, TypeId type, uint32_t traits) {
  size_t i = 0;
  while (!(traits & trait_rows[i].trait)) i++;
  const Member *member = find_trait(r, type, trait_rows[i].trait);
  if (member && member->decl.index)
    diag_note(r->context, ast_decl(r->ast, member->decl)->span,
              "the member '%s' is, or holds something that is, %s", decl_name(r, member->decl),
              trait_rows[i].thing);
  return trait_rows[i].help;
}

void explain_not_constructible(Resolver *r, TypeId id) {
  const Type *type = module_type(r->module, id);
  if (type_is_pointer_or_handle(type)) return;
  explain_traits(r, id, traits_of(r, id) & NOT_CONSTRUCTIBLE);
}

// "`var` Declarations" and "Atomic Types".
static bool check_access(Resolver *r, AddressSpace space, TypeId type, Access access, Span span) {
  if (space != SPACE_STORAGE || access == ACCESS_READ_WRITE) return true;
  if (access == ACCESS_WRITE)
    diag_error(r->context, span, "the 'storage' address space cannot be write-only");
  else if (traits_of(r, type) & TRAIT_ATOMIC)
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
  bool is_storable = !type_is_pointer_or_handle(type);
  uint32_t traits = is_storable ? traits_of(r, id) & refused_by[space] & ~tolerated : 0;
  if (!is_storable || traits) {
    diag_error(r->context, span, "the '%s' address space cannot hold '%s'", show_space(space),
               type_name(r, id));
    if (traits)
      diag_help(r->context, "%s", explain_traits(r, id, traits));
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
  if (r->has_buffer_types == ANSWER_UNKNOWN) {
    r->has_buffer_types = ANSWER_NO;
    FOR_EACH(const Expr, expr, &r->ast->exprs) {
      bool is_predeclared = expr->kind == EXPR_IDENT && !expr->ident.decl.index;
      if (is_predeclared && expr->ident.name.index == WORD_buffer) r->has_buffer_types = ANSWER_YES;
    }
  }
  return r->has_buffer_types == ANSWER_YES;
}

// "Reference and Pointer Types". A pointer type is valid if some variable or call in the program
// could give such a pointer. No uniform or workgroup variable is runtime-sized, but a view of a
// buffer there can be.
bool check_store_type(Resolver *r, AddressSpace space, TypeId type, Access access, Span span) {
  uint32_t traits = traits_of(r, type);
  bool is_viewable = traits & TRAIT_RUNTIME_SIZE && !(traits & (TRAIT_ATOMIC | TRAIT_BOOL));
  bool needs_view = space == SPACE_UNIFORM || space == SPACE_WORKGROUP;
  bool may_be_view = needs_view && is_viewable && module_has_buffers(r);
  return check_contents(r, space, type, access, span, may_be_view ? TRAIT_RUNTIME_SIZE : 0);
}
