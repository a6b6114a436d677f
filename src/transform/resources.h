// What transforms share for giving the host's data to new code: bindings, words of the immediate
// block, and tables that may be in either. Call rewrite_settle first.

#ifndef UMBER_TRANSFORM_RESOURCES_H
#define UMBER_TRANSFORM_RESOURCES_H

#include "transform/rewrite.h"

static inline uint64_t point_key(umber_binding_point point) {
  return key_pair(point.group, point.binding);
}

// The resources that the entry points reach.
DeclArray reached_resources(Rewrite *r);
DeclArray reached_textures(Rewrite *r, TextureKind kind); // Binding arrays of them too.
Entries entries_with_textures(Rewrite *r, TextureKind kind);

// The bindings of some entry points, with those that a transform has added to them so far.
typedef struct {
  Entries entries;
  Map declared; // From a binding point to the variable.
  Map claimed;  // From a binding point to an index + 1 of `claimants`.
  ARRAY(const char *) claimants;
} TakenBindings;

TakenBindings taken_bindings(Rewrite *r, Entries entries);

// Reports an error if it is taken. `claimant` is such as "vertex buffer 2".
bool claim_binding(Rewrite *r, TakenBindings *taken, umber_binding_point point,
                   const char *claimant);

// "@group(0) @binding(1)"
const char *binding_code(Rewrite *r, umber_binding_point point);

// A copy of an integer argument, as a u32 or a vector of them with the same bits.
const char *unsigned_code(Rewrite *r, ExprId expr);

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
  umber_binding_role role;
  uint32_t word_count;
  DeclId near;
} TableDesc;

// Declares a table of u32 for the entry points of `taken`.
// Returns the code that reads each word, or null after an error.
const char **add_table(Rewrite *r, TakenBindings *taken, const umber_table_place *place,
                       TableDesc table);

#endif
