// The rules that only reject programs, and the evaluation of attributes.

#ifndef UMBER_RESOLVER_CHECK_CHECK_H
#define UMBER_RESOLVER_CHECK_CHECK_H

#include "resolver/resolver.h"

// First of all: sets Module.available, and checks the global diagnostic filters.
void check_directives(Resolver *r);

typedef enum {
  ON_VARIABLE, // At module scope.
  ON_OVERRIDE,
  ON_MEMBER,
  ON_PARAMETER,
  ON_RETURN_TYPE,
  ON_FUNCTION,
  ON_STATEMENT,
} AttributeTarget;

extern const Attributes no_attributes;

// Resolves the arguments, and checks each attribute's place and value. Never null.
const Attributes *resolve_attributes(Resolver *r, AttrId list, AttributeTarget target);

// Each of these is called once the DeclInfo is complete and its type is valid.

// A var at either scope. Its space is SPACE_NONE where a module-scope one lacks it. The
// initializer, if it is valid, has been converted to the store type.
void check_variable(Resolver *r, DeclId var);
void check_override(Resolver *r, DeclId override);
// Whether a member's type may be there, and fits its attributes. Called before the layout is made.
bool check_member(Resolver *r, DeclId member, bool is_last);
// The rules that concern several members.
void check_struct(Resolver *r, DeclId decl);
// Parameter and return types with their attributes, and an entry point's inputs and outputs.
void check_signature(Resolver *r, DeclId function);

// Whether an address space can hold a type with an access mode, layout included. For variables,
// written pointer types and buffer views.
bool check_store_type(Resolver *r, AddressSpace space, TypeId type, Access access, Span span);

// These run last, on a module that has no error so far.

// For each entry point and all that it reaches: stages, binding collisions, immediates.
void check_entry_points(Resolver *r);
void check_aliasing(Resolver *r);
// Also sets EXPR_UNIFORM_INDEX.
void check_uniformity(Resolver *r);

#endif
