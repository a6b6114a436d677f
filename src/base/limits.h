// The limits that a host cannot change. docs/limits.md lists them with those that it can.

#ifndef UMBER_BASE_LIMITS_H
#define UMBER_BASE_LIMITS_H

enum {
  // These bound recursion. Chains of binary operators, accesses, `else if` and calls don't nest.
  MAX_STATEMENT_DEPTH = 255,  // Braces.
  MAX_EXPRESSION_DEPTH = 512, // Brackets, template lists and unary operators.
  MAX_TYPE_DEPTH = 255,

  // These are SPIR-V's.
  MAX_PARAMETERS = 255,
  MAX_STRUCT_MEMBERS = 16383,
  MAX_CASE_SELECTORS = 16383,
  MAX_CONSTRUCTOR_ARGUMENTS = 32767,
};

#endif
