// What transforms share for giving the host's data to new code: bindings, words of the immediate
// block, and tables that may be in either. Call rewrite_settle first.

#ifndef UMBER_TRANSFORM_RESOURCES_H
#define UMBER_TRANSFORM_RESOURCES_H

#include "transform/rewrite.h"

// The bindings of one entry point, with those that a transform has added so far.
typedef struct {
  const Usage *usage;
  Map declared; // From a binding point to the variable.
  Map claimed;  // From a binding point to an index + 1 of `claimants`.
  ARRAY(const char *) claimants;
} TakenBindings;

TakenBindings taken_bindings(Rewrite *r, const Usage *usage);
bool binding_is_taken(const TakenBindings *taken, umber_binding_point point);

// Reports an error if it is taken. `claimant` is such as "vertex buffer 2".
bool claim_binding(Rewrite *r, TakenBindings *taken, umber_binding_point point,
                   const char *claimant);

// Consecutive 32-bit members for the immediate block.
typedef struct {
  const char *what; // For messages, such as "the depth range".
  uint32_t offset;
  TypeId type;
  const char *const *names;
  uint32_t count;
} ImmediateWords;

// The immediate variable that an entry point uses, or NO_DECL.
DeclId find_immediate(const Rewrite *r, const Usage *usage);

// Adds the words to that variable, or to a new one near `entry` if there is none. Do so once for
// each variable. Returns the code that reads each word, or null after an error.
const char **add_immediates(Rewrite *r, DeclId variable, DeclId entry, ImmediateWords words);

typedef struct {
  const char *what; // For messages, such as "the vertex offsets".
  const char *name; // Such as "vertex_offsets".
  ResourceRole role;
  uint32_t word_count;
} TableDesc;

// Declares a table of u32 for all the entry points, and checks its place against what they use now.
// Returns the code that reads each word, or null after an error.
const char **add_table(Rewrite *r, const umber_table_place *place, TableDesc table);

#endif
