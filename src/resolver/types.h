// Interned types: two are the same when their ids are. Scalars, vectors, matrices and a few more
// have fixed ids. Every other id belongs to one module, and a clone has its own.
//
// There is no reference type. A reference is an expression's category: see module.h.

#ifndef UMBER_RESOLVER_TYPES_H
#define UMBER_RESOLVER_TYPES_H

#include "syntax/ast.h"

typedef struct {
  uint32_t index;
} TypeId;

typedef enum {
  TYPE_INVALID, // Of something whose error has been reported.
  TYPE_VOID,
  TYPE_SCALAR,
  TYPE_VECTOR,
  TYPE_MATRIX,
  TYPE_ATOMIC,
  TYPE_ARRAY,
  TYPE_STRUCT,
  TYPE_BUFFER,
  TYPE_POINTER,
  TYPE_SAMPLER,
  TYPE_TEXTURE, // Texel buffers too.
  TYPE_BINDING_ARRAY,
} TypeKind;

typedef enum {
  SPACE_NONE,
  SPACE_FUNCTION,
  SPACE_PRIVATE,
  SPACE_WORKGROUP,
  SPACE_UNIFORM,
  SPACE_STORAGE,
  SPACE_IMMEDIATE,
  SPACE_HANDLE,
} AddressSpace;

// The same values as umber_access, and also two bits.
typedef enum { ACCESS_NONE, ACCESS_READ, ACCESS_WRITE, ACCESS_READ_WRITE } Access;
_Static_assert(ACCESS_READ == 1 && ACCESS_WRITE == 2 && ACCESS_READ_WRITE == 3, "two bits");

// The word for each, and back. SPACE_HANDLE cannot be written, and has WORD_NONE. Any other word
// gives SPACE_NONE or ACCESS_NONE.
Word space_word(AddressSpace space);
Word access_word(Access access);
AddressSpace space_named(Word word);
Access access_named(Word word);

// "Resource Interface": the host binds a variable in one of these.
static inline bool space_holds_resources(AddressSpace space) {
  return space == SPACE_UNIFORM || space == SPACE_STORAGE || space == SPACE_HANDLE;
}

// The host supplies what a variable in one of these holds.
static inline bool space_is_filled_by_host(AddressSpace space) {
  return space_holds_resources(space) || space == SPACE_IMMEDIATE;
}

// "Address Spaces".
static inline Access default_access(AddressSpace space) {
  return space_is_filled_by_host(space) ? ACCESS_READ : ACCESS_READ_WRITE;
}

const char *show_space(AddressSpace space);

typedef enum {
  TEXTURE_SAMPLED,
  TEXTURE_MULTISAMPLED,
  TEXTURE_DEPTH,
  TEXTURE_DEPTH_MULTISAMPLED,
  TEXTURE_STORAGE,
  TEXTURE_EXTERNAL,
  TEXTURE_TEXEL_BUFFER,
} TextureKind;

typedef enum { DIM_1D, DIM_2D, DIM_2D_ARRAY, DIM_3D, DIM_CUBE, DIM_CUBE_ARRAY } Dimension;

// How many components a texture's coordinates have, without any array index.
static inline uint32_t dim_coordinate_count(Dimension dim) {
  if (dim == DIM_1D) return 1;
  return dim == DIM_2D || dim == DIM_2D_ARRAY ? 2 : 3;
}

// How many components textureDimensions gives. A cube's faces are squares.
static inline uint32_t dim_size_count(Dimension dim) {
  return dim == DIM_CUBE || dim == DIM_CUBE_ARRAY ? 2 : dim_coordinate_count(dim);
}

enum {
  TYPE_IS_CONSTRUCTIBLE = 1 << 0, // Abstract types have this too.
  TYPE_IS_HOST_SHAREABLE = 1 << 1,
  TYPE_IS_ABSTRACT = 1 << 2,
  // These hold for a type if they hold for anything inside it, but not through a pointer.
  TYPE_HAS_ATOMIC = 1 << 3,
  TYPE_HAS_F16 = 1 << 4,
  TYPE_HAS_ARRAY = 1 << 5,
  TYPE_HAS_MATRIX = 1 << 6,
  TYPE_HAS_RUNTIME_SIZE = 1 << 7,
  TYPE_HAS_OVERRIDE_SIZE = 1 << 8,
  TYPE_HAS_PADDING = 1 << 9,       // Some of its `size` bytes belong to no scalar.
  TYPE_HAS_VEC2U_ATOMIC = 1 << 10, // Along with TYPE_HAS_ATOMIC.
};

typedef struct {
  NameId name;
  TypeId type;
  DeclId decl;                  // None in a builtin's result.
  uint32_t offset, size, align; // With @size and @align applied.
} Member;

// The structs that builtins return, which WGSL cannot spell.
typedef enum {
  RESULT_NONE,
  RESULT_FREXP,            // fract, exp
  RESULT_MODF,             // fract, whole
  RESULT_COMPARE_EXCHANGE, // old_value, exchanged
  RESULT_SPARSE,           // code (an i32), texel
} ResultKind;

typedef struct {
  uint8_t kind; // TypeKind
  // ScalarKind. Of a scalar, vector, matrix or atomic, of an array's or a result struct's element,
  // and of a texture's texels.
  uint8_t scalar;
  uint8_t width;   // 1 for a scalar, a vector's components, a matrix's rows. Otherwise 0.
  uint8_t columns; // Of a matrix. Otherwise 0.
  uint8_t space;   // AddressSpace, of a pointer.
  uint8_t access;  // Access, of a pointer, a storage texture or a texel buffer.
  uint8_t texture; // TextureKind
  uint8_t dim;     // Dimension. A texel buffer is DIM_1D.
  uint8_t result;  // ResultKind, of a struct.
  uint16_t format; // Word, of a storage texture or a texel buffer.
  uint16_t flags;
  uint16_t depth; // Of nesting: 0 for a scalar.

  // A vector's scalar, what an atomic holds, a matrix's column, an array's or binding array's
  // element, what a pointer points to, and the type that a result struct was made for.
  TypeId element;
  // Components, columns, elements, members, or a buffer's bytes. 0 if it is not a constant.
  uint32_t count;
  ExprId count_expr; // The override-expression that gives the count.
  DeclId decl;       // Of a struct. Or the override that count_expr names.
  NameId name;       // Of a declared struct.

  // WGSL's layout. Where the count is not a constant, `size` is that of one element.
  uint32_t size, align;
  uint32_t stride; // From one component, column or element to the next.
  const Member *members;
} Type;

enum {
  FIRST_VECTOR_TYPE = 2, // Each scalar kind has a scalar, then three vectors.
  FIRST_MATRIX_TYPE = FIRST_VECTOR_TYPE + 4 * SCALAR_KIND_COUNT,
  SAMPLER_TYPE = FIRST_MATRIX_TYPE + 3 * 9,
  COMPARISON_SAMPLER_TYPE,
  FIXED_TYPE_COUNT,
};

// A width of 1 gives the scalar.
static inline TypeId vector_type(ScalarKind scalar, uint32_t width) {
  return (TypeId){FIRST_VECTOR_TYPE + 4 * scalar + (width - 1)};
}

static inline TypeId scalar_type(ScalarKind scalar) { return vector_type(scalar, 1); }

static inline TypeId matrix_type(ScalarKind scalar, uint32_t columns, uint32_t rows) {
  uint32_t float_number = scalar - SCALAR_ABSTRACT_FLOAT; // number.h pins the order.
  return (TypeId){FIRST_MATRIX_TYPE + 9 * float_number + 3 * (columns - 2) + (rows - 2)};
}

#define NO_TYPE ((TypeId){0})
#define VOID_TYPE ((TypeId){1})
#define BOOL_TYPE scalar_type(SCALAR_BOOL)
#define I32_TYPE scalar_type(SCALAR_I32)
#define U32_TYPE scalar_type(SCALAR_U32)
#define F32_TYPE scalar_type(SCALAR_F32)
#define VEC2U_TYPE vector_type(SCALAR_U32, 2)

static inline bool same_type(TypeId a, TypeId b) { return a.index == b.index; }

typedef struct {
  Arena *arena;
  ARRAY(const Type *) all; // The fixed ones too, so that a lookup has no branch.
  Interner interner;
  Map member_indices; // (struct, name) to an index, for structs too large to search.
  Map with_scalar;    // (abstract array, scalar) to a type, since arrays nest deeply.
} Types;

extern const Type fixed_types[FIXED_TYPE_COUNT];

void types_init(Types *types, Arena *arena);

// The pointer stays valid when types are added.
static inline const Type *type_get(const Types *types, TypeId id) {
  return types->all.items[id.index];
}

static inline uint32_t types_end(const Types *types) { return types->all.count; }

static inline bool type_is_scalar_or_vector(const Type *type) {
  return type->kind == TYPE_SCALAR || type->kind == TYPE_VECTOR;
}

// A scalar, a vector or a matrix: what has a `width`, and a fixed id.
static inline bool type_is_made_of_scalars(const Type *type) {
  return type_is_scalar_or_vector(type) || type->kind == TYPE_MATRIX;
}

static inline bool type_is_array_or_struct(const Type *type) {
  return type->kind == TYPE_ARRAY || type->kind == TYPE_STRUCT;
}

// "Plain Types": a scalar, an atomic or a composite.
static inline bool type_is_plain(const Type *type) {
  return type_is_made_of_scalars(type) || type->kind == TYPE_ATOMIC ||
         type_is_array_or_struct(type);
}

// What lives in the `handle` address space.
static inline bool type_is_handle(const Type *type) {
  return type->kind == TYPE_SAMPLER || type->kind == TYPE_TEXTURE ||
         type->kind == TYPE_BINDING_ARRAY;
}

// A value of one of these stands for a variable, its "Root Identifier".
static inline bool type_is_pointer_or_handle(const Type *type) {
  return type->kind == TYPE_POINTER || type_is_handle(type);
}

static inline bool type_is_integer_scalar(const Type *type) {
  return type->kind == TYPE_SCALAR && scalar_is_integer(type->scalar);
}

// The type of a composite's component, column, element or member.
static inline TypeId type_part(const Type *type, uint32_t index) {
  return type->kind == TYPE_STRUCT ? type->members[index].type : type->element;
}

static inline uint64_t round_up(uint64_t value, uint32_t align) {
  return (value + align - 1) / align * align;
}

// The count of an array, binding array or buffer. All zero for a runtime-sized one.
typedef struct {
  uint32_t constant;
  ExprId override_expr;
  DeclId override; // Where the expression is just its name.
} Count;

// The caller has checked that the parts are allowed, and that the size fits in 32 bits.
TypeId atomic_type(Types *types, TypeId element);
TypeId array_type(Types *types, TypeId element, Count count);
TypeId binding_array_type(Types *types, TypeId element, Count count);
TypeId buffer_type(Types *types, Count count);
TypeId pointer_type(Types *types, AddressSpace space, TypeId element, Access access);
TypeId texture_type(Types *types, TextureKind kind, Dimension dim, ScalarKind scalar);
TypeId storage_texture_type(Types *types, TextureKind kind, Dimension dim, Word format,
                            Access access);
TypeId result_type(Types *types, ResultKind kind, TypeId of);

// Sets each member's offset from the sizes and alignments, and keeps `members`. Returns NO_TYPE if
// the size does not fit in 32 bits.
TypeId struct_type(Types *types, DeclId decl, NameId name, Member *members, uint32_t count);

// The kind to which both convert automatically, or SCALAR_KIND_COUNT.
ScalarKind scalar_join(ScalarKind a, ScalarKind b);

static inline ScalarKind scalar_concrete(ScalarKind kind) {
  if (kind == SCALAR_ABSTRACT_INT) return SCALAR_I32;
  return kind == SCALAR_ABSTRACT_FLOAT ? SCALAR_F32 : kind;
}

// A member's index, or -1.
int32_t type_find_member(const Types *types, TypeId id, NameId name);

// The same shape with another scalar. For scalars, vectors, matrices, and abstract types.
TypeId type_with_scalar(Types *types, TypeId id, ScalarKind scalar);

// What an abstract type becomes when nothing asks for another. Any other type stays.
TypeId type_concrete(Types *types, TypeId id);

// The specification's ConversionRank, or -1 where there is no automatic conversion.
int scalar_conversion_rank(ScalarKind from, ScalarKind to);
int type_conversion_rank(const Types *types, TypeId from, TypeId to);

// Whether a pointer to a buffer may be passed as another, to a smaller or an unsized buffer.
bool buffer_pointer_converts(const Types *types, TypeId from, TypeId to);

static inline bool type_is_texture(const Type *type, TextureKind kind) {
  return type->kind == TYPE_TEXTURE && type->texture == kind;
}

static inline bool is_texel_buffer(const Type *type) {
  return type_is_texture(type, TEXTURE_TEXEL_BUFFER);
}

static inline bool is_external_texture(const Type *type) {
  return type_is_texture(type, TEXTURE_EXTERNAL);
}

static inline bool type_is_depth_texture(const Type *type) {
  return type_is_texture(type, TEXTURE_DEPTH) || type_is_texture(type, TEXTURE_DEPTH_MULTISAMPLED);
}

// What a word such as `f32`, `vec3u` or `mat4x4` spells or generates. For any other word, all is 0.
typedef struct {
  uint8_t width, columns; // As in Type.
  uint8_t scalar;         // ScalarKind. Not for a type-generator.
} NumericShape;

NumericShape numeric_shape_named(Word word);

static inline TypeId numeric_shape_type(NumericShape shape, ScalarKind scalar) {
  return shape.columns ? matrix_type(scalar, shape.columns, shape.width)
                       : vector_type(scalar, shape.width);
}

// The texture that a word spells or generates, with no scalar, format or access yet.
Type texture_named(Word word);

// The word that spells a texture type, or its generator.
Word texture_word(const Type *type);

// As WGSL spells it, for a message.
const char *show_type(Context *context, const Types *types, TypeId type);

#endif
