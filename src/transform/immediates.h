// Adds the host's words to the immediate block.
//
// An entry point can have only one immediate variable. So that becomes a struct, the "merged"
// struct, of the shader's own data and the added words, each member sized to reach the next.

#ifndef UMBER_TRANSFORM_IMMEDIATES_H
#define UMBER_TRANSFORM_IMMEDIATES_H

#include "transform/rewrite.h"

// Consecutive 32-bit members.
typedef struct {
  const char *what; // For messages, such as "the depth range".
  uint32_t offset;
  TypeId type;
  const char *const *names;
  uint32_t count;
} ImmediateWords;

// A variable that is to get them.
typedef struct {
  DeclId variable; // NO_DECL for a new one,
  DeclId near;     // which is declared beside this.
  Code name;       // The result: the variable whose members the words are.
} ImmediateBlock;

// No variable may be in `blocks` twice. Returns false after an error.
bool add_immediates(Rewrite *r, ImmediateWords words, ImmediateBlock *blocks, uint32_t count);

// --- For words that lowering adds to the only entry point's block --------------------------------

// The first byte past the variable.
uint32_t end_of_immediates(const Rewrite *r);

// Reports an error, and returns false, unless those bytes are free.
bool check_immediate_range(Rewrite *r, ImmediateRange range);

#endif
