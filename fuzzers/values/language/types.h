// WGSL's types, with the layout of "Memory Layout". Equal types are one object.

#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "cli/memory.h"

typedef enum { BOOL, I32, U32, F32, F16 } Scalar;

typedef enum {
  TYPE_SCALAR,
  TYPE_VECTOR,
  TYPE_MATRIX,
  TYPE_ARRAY,
  TYPE_STRUCT,
  TYPE_ATOMIC
} TypeKind;

enum { MAX_MEMBERS = 4, MAX_SCALARS = 32, MAX_TYPES = 256 };

typedef struct Type Type;

typedef struct {
  const Type *type;
  uint32_t size, align; // The attributes, or 0.
  uint32_t offset;
} Member;

struct Type {
  TypeKind kind;
  uint32_t id;
  const char *name;
  Scalar scalar;       // Of all but arrays and structs.
  const Type *element; // A component, column or element, or the integer in an atomic.
  uint32_t count;      // Of those, or of members. For a run-time array, how many its buffer holds.
  Member members[MAX_MEMBERS];
  uint32_t size, align, stride;
  uint32_t scalar_count;
  bool is_value; // Constructible, and of at most MAX_SCALARS scalars.
  bool is_runtime_sized, has_bool;
};

typedef struct {
  Pool *pool;
  const Type *all[MAX_TYPES]; // Each comes after its parts.
  uint32_t count;
} Types;

const Type *scalar_type(Types *types, Scalar scalar);
const Type *vector_type(Types *types, Scalar scalar, uint32_t width); // Width 1 gives the scalar.
const Type *matrix_type(Types *types, Scalar scalar, uint32_t columns, uint32_t rows);
const Type *atomic_type(Types *types, Scalar scalar);
const Type *array_type(Types *types, const Type *element, uint32_t count);

// These make a new type each time. A run-time array has one element until the caller says more.
Type *runtime_array_type(Types *types, const Type *element);
const Type *override_array_type(Types *types, const Type *element, uint32_t count,
                                const char *override);
const Type *struct_type(Types *types, const Member *members, uint32_t count);

// The parts of a vector, matrix, array or struct.
const Type *part_type(const Type *type, uint32_t index);
uint32_t part_offset(const Type *type, uint32_t index);

static inline bool is_composite(const Type *type) {
  return type->kind != TYPE_SCALAR && type->kind != TYPE_ATOMIC;
}
static inline bool is_scalar_or_vector(const Type *type) {
  return type->kind == TYPE_SCALAR || type->kind == TYPE_VECTOR;
}
static inline bool is_float(Scalar scalar) { return scalar == F32 || scalar == F16; }
static inline bool is_integer(Scalar scalar) { return scalar == I32 || scalar == U32; }

static inline uint32_t round_up(uint32_t multiple, uint32_t value) {
  return (value + multiple - 1) / multiple * multiple;
}
