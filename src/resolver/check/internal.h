// What the files of this folder offer each other.

#ifndef UMBER_RESOLVER_CHECK_INTERNAL_H
#define UMBER_RESOLVER_CHECK_INTERNAL_H

#include "resolver/check/check.h"

static inline const char *show_word(Word word) { return word_text(word).data; }

// The span of a declaration's written type, or else of its name.
static inline Span type_span(const Resolver *r, DeclId id) {
  const Decl *decl = ast_decl(r->ast, id);
  return decl->type.index ? span_of(r, decl->type) : decl->span;
}

// Of an attribute that is in the list.
static inline Span attr_span(const Resolver *r, AttrId list, Word kind) {
  return ast_find_attr(r->ast, list, kind)->span;
}

static inline const char *show_stage(Stage stage) {
  return stage == STAGE_VERTEX ? "vertex" : stage == STAGE_FRAGMENT ? "fragment" : "compute";
}

// The diagnostic filters that share one range: the whole module, or one attribute list.
typedef struct {
  Map by_rule; // To the AttrId.
  bool allows_repeats;
} FilterSet;

void check_filter(Resolver *r, FilterSet *set, AttrId id);

// Like check_store_type, but for a variable, which a buffer view cannot stand in for.
bool check_variable_type(Resolver *r, AddressSpace space, TypeId type, Access access, Span span);

// Adds a note that says why a type is not constructible.
void explain_not_constructible(Resolver *r, TypeId id);

// The rules of uniform buffers where uniform_buffer_standard_layout is not on offer.
bool check_uniform_layout(Resolver *r, TypeId type, Span span);

// A member, parameter or result that may have @builtin or @location.
typedef struct {
  AttrId list;
  const Attributes *attrs;
  TypeId type;
  Span span;
} StageValue;

StageValue stage_value_of(const Resolver *r, DeclId id);

// The rules that hold for any stage, even in a struct that no entry point uses.
bool check_stage_value(Resolver *r, const StageValue *value);
void check_stage_interface(Resolver *r, DeclId entry);

// The member or parameter that has each @location, and each @color.
typedef struct {
  DeclId low_locations[32]; // Enough for real shaders, which then need no map.
  Map others;               // From an attribute's name and its number.
} Locations;

// Reports an error if the declaration has a @location or a @color that is taken.
void claim_location(Resolver *r, Locations *locations, DeclId decl);

#endif
