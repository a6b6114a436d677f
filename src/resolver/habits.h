// Helps for what GLSL, HLSL or Rust allow and WGSL does not. Only errors reach these.

#ifndef UMBER_RESOLVER_HABITS_H
#define UMBER_RESOLVER_HABITS_H

#include "resolver/resolver.h"

// The expression as the user wrote it, if that is short and can take a `.x`. Otherwise "...".
const char *show_operand(const Resolver *r, ExprId id);

// The error for memory, such as an atomic, that is used as a value but cannot be loaded.
void report_unloadable(Resolver *r, ExprId id);

// These add a help to the last error if they see the mistake, and return whether they did.

// For a vector that has to be shorter, longer, or one bool.
bool explain_vector_shape(Resolver *r, ExprId id, const Type *wanted);
bool explain_operands(Resolver *r, Operator op, ExprId left, ExprId right);
bool explain_dereference(Resolver *r, const Expr *dereference);
bool explain_arguments(Resolver *r, Word builtin, ExprList args);
bool explain_construction(Resolver *r, const Type *wanted, ExprList args);

#endif
