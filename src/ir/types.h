// The IR's types. Scalars, vectors and matrices have fixed ids, and the others belong to one Ir.
// Two types of data are the same when their ids are, and a type's parts have lower ids than it has.
//
// Nothing is abstract, no count depends on an override, and there are no pointer types: an
// instruction that denotes memory has the type of what is stored there (see ops.def).

#ifndef UMBER_IR_TYPES_H
#define UMBER_IR_TYPES_H

#include "base/names.h"
#include "base/number.h"

typedef struct {
  uint32_t index;
} IrTypeId;

typedef enum {
  IR_TYPE_VOID,
  IR_TYPE_SCALAR,
  IR_TYPE_VECTOR,
  IR_TYPE_MATRIX,
  IR_TYPE_ATOMIC, // Of an i32, a u32 or, for a 64-bit one, a vec2u.
  IR_TYPE_ARRAY,
  IR_TYPE_STRUCT,
  IR_TYPE_BYTES, // A storage buffer that IR_AT_BYTE addresses.
  IR_TYPE_SAMPLER,
  IR_TYPE_TEXTURE,
  IR_TYPE_BINDING_ARRAY,
} IrTypeKind;

typedef enum {
  IR_DIM_1D,
  IR_DIM_2D,
  IR_DIM_3D,
  IR_DIM_CUBE,
  IR_DIM_BUFFER,     // A texel buffer.
  IR_DIM_ATTACHMENT, // An input attachment, which is read at the fragment's own position.
} IrDimension;

// A texture or a sampler as it is bound, which may differ from how the WGSL declared it.
typedef struct {
  uint8_t dimension; // IrDimension
  bool is_arrayed, is_multisampled, is_depth;
  bool is_storage;          // It is bound for storage, and so has no levels and no sampler.
  bool can_read, can_write; // As declared.
  bool has_sampler;         // A combined image sampler.
  bool compares;            // A comparison sampler, or a texture that is combined with one.
  bool is_formatless;       // The code must not name the format.
  uint16_t format;          // A Word, of a storage texture or a texel buffer. Else WORD_NONE.
} IrHandleType;

typedef struct {
  umber_string name;
  IrTypeId type;
  uint32_t offset;
} IrMember;

typedef struct {
  uint8_t kind;    // IrTypeKind
  uint8_t scalar;  // ScalarKind: of a scalar, vector, matrix or atomic, and of a texture's texels.
  uint8_t width;   // 1 for a scalar, a vector's components, a matrix's rows. Otherwise 0.
  uint8_t columns; // Of a matrix. Otherwise 0.

  IrTypeId element; // A vector's scalar, a matrix's column, or what an atomic or an array holds.
  uint32_t count;   // Components, columns, elements or members. 0 for an array of run-time size.

  // WGSL's layout, in bytes. A runtime-sized array has the size of one element.
  uint32_t size, align;
  uint32_t stride; // From one component, column or element to the next.

  uint16_t depth;                       // How many arrays and structs nest in it, itself included.
  bool has_f16, has_atomic, has_matrix; // It is one, or holds one at any depth.
  bool is_runtime_sized; // It is, or ends in, an array whose binding decides its count.
  IrHandleType handle;

  umber_string name; // Of a struct. Empty for a builtin's result.
  const IrMember *members;
} IrType;

// The abstract scalar kinds leave unused ids, so that the ids can be computed.
enum {
  IR_FIRST_VECTOR_TYPE = 2,
  IR_FIRST_MATRIX_TYPE = IR_FIRST_VECTOR_TYPE + 4 * SCALAR_KIND_COUNT,
  IR_FIXED_TYPE_COUNT = IR_FIRST_MATRIX_TYPE + 3 * 9,
};
_Static_assert(SCALAR_F32 == SCALAR_ABSTRACT_FLOAT + 1 && SCALAR_F16 == SCALAR_ABSTRACT_FLOAT + 2,
               "matrix ids count the three float kinds");

extern const IrType ir_fixed_types[IR_FIXED_TYPE_COUNT];

// A width of 1 gives the scalar.
static inline IrTypeId ir_vector_type(ScalarKind scalar, uint32_t width) {
  return (IrTypeId){IR_FIRST_VECTOR_TYPE + 4 * scalar + (width - 1)};
}

static inline IrTypeId ir_scalar_type(ScalarKind scalar) { return ir_vector_type(scalar, 1); }

#define IR_VOID ((IrTypeId){1})
#define IR_BOOL ir_scalar_type(SCALAR_BOOL)
#define IR_I32 ir_scalar_type(SCALAR_I32)
#define IR_U32 ir_scalar_type(SCALAR_U32)
#define IR_F32 ir_scalar_type(SCALAR_F32)

static inline bool ir_same_type(IrTypeId a, IrTypeId b) { return a.index == b.index; }
static inline bool ir_is_fixed_type(IrTypeId id) { return id.index < IR_FIXED_TYPE_COUNT; }

static inline bool ir_is_scalar_or_vector(const IrType *type) {
  return type->kind == IR_TYPE_SCALAR || type->kind == IR_TYPE_VECTOR;
}

static inline bool ir_is_array_or_struct(const IrType *type) {
  return type->kind == IR_TYPE_ARRAY || type->kind == IR_TYPE_STRUCT;
}

// The type of a component, column, element or member.
static inline IrTypeId ir_part_type(const IrType *type, uint32_t index) {
  return type->kind == IR_TYPE_STRUCT ? type->members[index].type : type->element;
}

// How many components a texture's size has, without its layers.
static inline uint32_t ir_extent_width(const IrHandleType *texture) {
  if (texture->dimension == IR_DIM_1D || texture->dimension == IR_DIM_BUFFER) return 1;
  return texture->dimension == IR_DIM_3D ? 3 : 2;
}

static inline bool ir_has_levels(const IrHandleType *texture) {
  return !texture->is_storage && !texture->is_multisampled && texture->dimension != IR_DIM_BUFFER &&
         texture->dimension != IR_DIM_ATTACHMENT;
}

#endif
