// Says what a program must leave in its buffers. It is written from the WGSL specification, and
// shares no logic with umber. Where WGSL lets an index out of range do several things, it makes
// umber's choice: the index is read as a u32, and clamped to the last element.

#pragma once

#include "language/program.h"

// What a run relied on.
typedef uint32_t Needs;
enum {
  NEEDS_INDEX_CLAMP = 1 << 0,
  NEEDS_RUNTIME_ARRAY_CLAMP = 1 << 1,
  NEEDS_INTEGER_GUARDS = 1 << 2,
  NEEDS_CONVERSION_GUARDS = 1 << 3,
  NEEDS_WORKGROUP_ZEROED = 1 << 4,
  // With one of these, the result is not known.
  NEEDS_ROUNDING = 1 << 5,
  NEEDS_MORE_ITERATIONS = 1 << 6,
};

typedef struct {
  uint8_t *bytes;
  uint8_t *free_bits; // Those that may have either value: the sign of a float that is zero.
  bool *is_unwritten; // For workgroup memory. Otherwise null.
} Memory;

typedef struct {
  Needs needs;
  Memory buffers[MAX_GLOBALS]; // In the order of the program's globals.
} Outcome;

// The memory belongs to `pool`.
Outcome interpret(const Program *program, Pool *pool);

// One component of an operation. `from` is the type of its first operand, and `to` of its result.
uint32_t apply_to_scalars(Op op, Scalar from, Scalar to, const uint32_t operands[4], Needs *needs);

// Writes a value with WGSL's layout, and leaves the padding alone.
void store_words(const Memory *memory, uint32_t offset, const Type *type, const uint32_t *words);
