// Adds words to the immediate block.

#ifndef UMBER_TRANSFORM_IMMEDIATES_H
#define UMBER_TRANSFORM_IMMEDIATES_H

#include "transform/free_bindings.h"
#include "transform/resources.h"

uint32_t end_of_immediates(const Rewrite *r);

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
