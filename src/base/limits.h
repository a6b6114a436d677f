// The limits that a host cannot change. docs/limits.md lists them with those that it can.

#ifndef UMBER_BASE_LIMITS_H
#define UMBER_BASE_LIMITS_H

enum {
  // These bound recursion. Chains of binary operators, accesses, `else if` and calls don't nest.
  MAX_STATEMENT_DEPTH = 255,  // Braces.
  MAX_EXPRESSION_DEPTH = 512, // Brackets, template lists and unary operators.
  MAX_TYPE_DEPTH = 255,
  MAX_PATH_SEGMENTS = 64, // Of one WESL path, such as `package::lighting::pbr`.

  // The slots that one search of a hash table may look at. A Map is at most 3/4 full and an
  // Interner 1/2, so a key that was not chosen for it needs more with a chance below 1 in 10^15.
  MAX_MAP_PROBES = 128,
  MAX_INTERNER_PROBES = 64,

  // These are SPIR-V's.
  MAX_PARAMETERS = 255,
  MAX_STRUCT_MEMBERS = 16383,
  MAX_CASE_SELECTORS = 16383,
  MAX_CONSTRUCTOR_ARGUMENTS = 32767,
};

#endif
