// Finds room among the bindings for what umber adds: checks a place that the description names, or
// picks one that nothing has.

#ifndef UMBER_TRANSFORM_FREE_BINDINGS_H
#define UMBER_TRANSFORM_FREE_BINDINGS_H

#include "transform/rewrite.h"

// The bindings of some entry points, with those that a transform has added to them so far.
typedef struct {
  Entries entries;
  Map declared; // From a binding point to the variable.
  Map claimed;  // From a binding point to its entry in `claimants`.
  ARRAY(const char *) claimants;
} TakenBindings;

TakenBindings taken_bindings(Rewrite *r, Entries entries);

// Reports an error if it is taken. `claimant` is such as "vertex buffer 2".
bool claim_binding(Rewrite *r, TakenBindings *taken, umber_binding_point point,
                   const char *claimant);

// Each value is how far past the module's own bindings that thing goes. So stages that are compiled
// apart agree on the places, and one's block of host values is not the other's.
typedef enum {
  FREE_FOR_HOST_VALUES = 0,
  FREE_FOR_FRAGMENT_HOST_VALUES = 1,
  FREE_FOR_IMMEDIATES = 2,
  FREE_FOR_COLORS = 3, // The first of them: `@color(n)` is n further.
} FreeBindingUse;

static inline FreeBindingUse host_block_use(Stage stage) {
  return stage == STAGE_FRAGMENT ? FREE_FOR_FRAGMENT_HOST_VALUES : FREE_FOR_HOST_VALUES;
}

// A binding in group 0, past all that the user's module and the description have there.
umber_binding_point free_binding(Rewrite *r, FreeBindingUse use);

#endif
