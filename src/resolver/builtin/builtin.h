// Operators, constructors and builtin functions: their overloads and their constant evaluation.
//
// The caller has applied use_as_value to every operand, and all are valid. These functions convert
// the operands, set the result's ExprInfo, which stays IS_INVALID after an error, and fold it if it
// is constant and is_evaluating.

#ifndef UMBER_RESOLVER_BUILTIN_BUILTIN_H
#define UMBER_RESOLVER_BUILTIN_BUILTIN_H

#include "resolver/resolver.h"

// For `-`, `!` and `~`.
void resolve_unary_operator(Resolver *r, ExprId id);

// For all but && and ||. It also serves `left op= right`, where `left` is a reference or view that
// has not been loaded, and `result` is not in the tree.
void resolve_binary_operator(Resolver *r, Operator op, ExprId left, ExprId right, Span span,
                             ExprInfo *result);

// The callee is IS_TYPE or IS_GENERATOR. Structs and zero values are made here too.
void resolve_constructor(Resolver *r, ExprId call);

// The callee's `type` is its one template argument, or NO_TYPE. Also checks features, and records
// uses, samplings and the call. A pointer result gets its root, space and access.
void resolve_builtin_call(Resolver *r, ExprId call);

// Whether its first parameter is a pointer.
bool builtin_takes_pointer(Word name);

// Of a call that resolved.
bool builtin_must_be_used(const Resolver *r, ExprId call);

// An automatic conversion, of composites too. Reports an error and returns NO_VALUE if the value
// does not fit.
ValueId convert_value(Resolver *r, ValueId id, TypeId type, Span span);

#endif
