// What the files of the reference share.

#pragma once

#include "reference/reference.h"

typedef struct {
  const Memory *memory;
  uint32_t offset;
} Address;

// What a symbol stands for. WGSL has no recursion, so one for each is enough.
typedef struct {
  Value value;     // Of a let, parameter or constant.
  Address address; // Of a variable, or in a pointer.
} Slot;

typedef struct {
  Pool *pool;
  Slot *slots; // By the symbol's id.
  Needs needs;
  uint32_t iterations, digest;
  Value returned;
} Machine;

Memory *new_memory(Pool *pool, uint32_t size);
Value load(Machine *machine, Address address, const Type *type);
void store(Address address, const Type *type, const Value *value);

// An operation on values. Each of `operands` has the type at the same place in `types`.
Value apply(Op op, const Type *result, const Type *const *types, const Value *operands,
            uint32_t count, Needs *needs);

Value evaluate(Machine *machine, const Expr *expr);
Address locate(Machine *machine, const Expr *reference);

// The value of an argument or initializer, which may be a pointer.
Slot evaluate_slot(Machine *machine, const Expr *expr);

// How a statement ends.
typedef enum { FLOW_NEXT, FLOW_BREAK, FLOW_CONTINUE, FLOW_RETURN } Flow;

Flow execute(Machine *machine, const Stmt *first);
