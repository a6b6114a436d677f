// What an entry point reaches, reads, writes and samples together: one walk over the direct uses
// that the resolver recorded. It costs only what is reached.

#ifndef UMBER_RESOLVER_USAGE_H
#define UMBER_RESOLVER_USAGE_H

#include "resolver/module.h"

typedef struct {
  DeclId entry;
  Stage stage;
  // The module-scope declarations of every kind, in Module.order, so the entry point is the last.
  DeclArray reached;
  ARRAY(SamplerPair) pairs; // Each once.
  Map uses;
  bool has_overrides;
  bool discards;
} Usage;

// The result is in the context's scratch arena.
const Usage *find_usage(Context *context, const Module *module, DeclId entry);

// USE_ bits. 0 if it is not reached.
static inline uint32_t usage_of(const Usage *usage, DeclId decl) {
  return map_get(&usage->uses, decl.index);
}

#endif
