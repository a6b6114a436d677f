// What reflection and lowering must agree on about the subgroup functions.

#ifndef UMBER_RESOLVER_BUILTIN_SUBGROUPS_H
#define UMBER_RESOLVER_BUILTIN_SUBGROUPS_H

#include "resolver/builtin/overloads.h"

enum { LEAST_SUBGROUP_SIZE = 4 }; // WebGPU's subgroupMinSize is at least this.

// Whether a builtin call reads a lane whose number may be past the end of the subgroup. Lowering
// makes each such call a shuffle, from a lane that it has brought into range.
static inline bool may_leave_subgroup(const Module *module, ExprId call) {
  switch (call_name(module, call)) {
  case WORD_subgroupBroadcast:
    return expr_scalar(module, ast_args(&module->ast, call).items[1]).i >= LEAST_SUBGROUP_SIZE;
  case WORD_subgroupShuffle:
  case WORD_subgroupShuffleDown:
  case WORD_subgroupShuffleUp:
  case WORD_subgroupShuffleXor: return true;
  default: return false;
  }
}

#endif
