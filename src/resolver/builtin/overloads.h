// The table of builtin functions, as the analyses and the writers read it.

#ifndef UMBER_RESOLVER_BUILTIN_OVERLOADS_H
#define UMBER_RESOLVER_BUILTIN_OVERLOADS_H

#include "resolver/module.h"

// What a texture function's parameter is for. Its type follows from that and from the texture.
typedef enum {
  ROLE_NONE,
  ROLE_COMPONENT, // A constant i32 or u32, from 0 to 3. Depth textures have none.
  ROLE_TEXTURE,
  ROLE_SAMPLER,
  ROLE_COORDS,       // Of f32 if there is a sampler. Otherwise of i32 or u32.
  ROLE_ARRAY_INDEX,  // i32 or u32
  ROLE_LEVEL,        // f32 if there is a sampler and the texture is not depth. Else i32 or u32.
  ROLE_SAMPLE_INDEX, // i32 or u32
  ROLE_BIAS,
  ROLE_DEPTH_REF,
  ROLE_DDX,
  ROLE_DDY,
  ROLE_OFFSET, // A constant vector of i32.
  ROLE_VALUE,  // The texel that textureStore writes.
  ROLE_COUNT,
} Role;

// Sets of scalar kinds.
enum {
  ONLY_BOOL = 1 << SCALAR_BOOL,
  ONLY_F32 = 1 << SCALAR_F32,
  ABSTRACT = 1 << SCALAR_ABSTRACT_INT | 1 << SCALAR_ABSTRACT_FLOAT,
  CONCRETE_INTEGER = 1 << SCALAR_I32 | 1 << SCALAR_U32,
  ANY_INTEGER = CONCRETE_INTEGER | 1 << SCALAR_ABSTRACT_INT,
  ANY_FLOAT = 1 << SCALAR_ABSTRACT_FLOAT | ONLY_F32 | 1 << SCALAR_F16,
  ANY_32_BITS = CONCRETE_INTEGER | ONLY_F32,
  ANY_NUMBER = ANY_INTEGER | ANY_FLOAT,
  ANY_SIGNED = ANY_NUMBER & ~(1 << SCALAR_U32),
  CONCRETE_NUMBER = ANY_NUMBER & ~ABSTRACT,
  ANY_SCALAR = ANY_NUMBER | ONLY_BOOL,
};

static inline bool scalar_is_in(ScalarKind kind, uint32_t set) { return set >> kind & 1; }

enum { MAX_BUILTIN_PARAMS = 7 };

typedef struct {
  uint32_t accepts; // A set: of the scalars that T may be, or of texture types. See patterns.h.
  uint8_t result;   // Pattern
  uint8_t params[MAX_BUILTIN_PARAMS]; // Each is a Role or a Pattern. The rest are 0.
} Overload;

enum {
  BUILTIN_CONST = 1 << 0,
  BUILTIN_MAY_IGNORE = 1 << 1, // It is not @must_use.
  BUILTIN_SPARSE = 1 << 2,     // It gives a RESULT_SPARSE of its plain form's result.

  // What it does through its pointer or texture argument. The resolver has recorded these as uses.
  BUILTIN_READS = 1 << 3,
  BUILTIN_WRITES = 1 << 4,

  // These three need uniform control flow.
  // No filter applies. The result is uniform, and an argument must be too.
  BUILTIN_BARRIER = 1 << 5,
  // Under derivative_uniformity. The result is not uniform.
  BUILTIN_DERIVATIVE = 1 << 6,
  // Under subgroup_uniformity, quad operations included. The result is not uniform, but for:
  BUILTIN_SUBGROUP = 1 << 7,
  BUILTIN_SAME_IN_SUBGROUP = 1 << 8, // At subgroup scope, it is as uniform as its arguments.
  BUILTIN_UNIFORM_DELTA = 1 << 9,    // Its second argument must be uniform, under the same rule.

  BUILTIN_ATOMIC = 1 << 10,
  BUILTIN_TEXTURE = 1 << 11,  // Its parameters are roles.
  BUILTIN_TEMPLATE = 1 << 12, // It takes a type as its template argument.
  BUILTIN_PACKED = 1 << 13,   // It needs packed_4x8_integer_dot_product.
  BUILTIN_PACKING = 1 << 14,  // It packs numbers into the bits of a u32, or takes them out.

  // "Collective Operations".
  BUILTIN_COLLECTIVE = BUILTIN_BARRIER | BUILTIN_DERIVATIVE | BUILTIN_SUBGROUP,
};

typedef struct {
  uint16_t flags;
  uint16_t overload_count;
  const Overload *overloads;
} Builtin;

// WORD_textureLoad for WORD_textureLoadSparse, and so on. Any other name stays.
static inline Word plain_form(Word name) {
  switch (name) {
  case WORD_textureGatherSparse: return WORD_textureGather;
  case WORD_textureGatherCompareSparse: return WORD_textureGatherCompare;
  case WORD_textureLoadSparse: return WORD_textureLoad;
  case WORD_textureSampleSparse: return WORD_textureSample;
  case WORD_textureSampleBiasSparse: return WORD_textureSampleBias;
  case WORD_textureSampleCompareSparse: return WORD_textureSampleCompare;
  case WORD_textureSampleCompareLevelSparse: return WORD_textureSampleCompareLevel;
  case WORD_textureSampleGradSparse: return WORD_textureSampleGrad;
  case WORD_textureSampleLevelSparse: return WORD_textureSampleLevel;
  default: return name;
  }
}

// For a name from FIRST_BUILTIN to LAST_BUILTIN. A sparse form has the overloads of its plain form.
Builtin builtin_named(Word name);

// --- These take a call whose call_kind is CALL_BUILTIN. ------------------------------------------

static inline Word call_name(const Module *module, ExprId call) {
  return (Word)ast_callee(&module->ast, call)->ident.name.index;
}

// BUILTIN_ bits.
static inline uint32_t call_flags(const Module *module, ExprId call) {
  return builtin_named(call_name(module, call)).flags;
}

static inline const Overload *call_overload(const Module *module, ExprId call) {
  return &builtin_named(call_name(module, call)).overloads[expr_info(module, call)->detail];
}

// NO_EXPR if this overload has no such parameter.
static inline ExprId call_argument(const Module *module, ExprId call, Role role) {
  const Overload *overload = call_overload(module, call);
  ExprList args = ast_args(&module->ast, call);
  for (uint32_t i = 0; i < args.count; i++)
    if (overload->params[i] == role) return args.items[i];
  return NO_EXPR;
}

// Of the type that bufferView or bufferArrayView gives.
typedef struct {
  uint32_t align, least_size;
  uint32_t array_offset, stride; // Of its runtime-sized array, if it has one.
} ViewLayout;

ViewLayout view_layout(const Module *module, ExprId call);

// Whether it reads what other invocations can write: an atomic, or a read_write texture or texel
// buffer. The result is then not uniform, whatever the arguments are.
static inline bool call_reads_shared_memory(const Module *module, ExprId call) {
  uint32_t flags = call_flags(module, call);
  if (flags & BUILTIN_ATOMIC) return true;
  if (!(flags & BUILTIN_TEXTURE) || !(flags & BUILTIN_READS)) return false;
  return expr_type(module, call_argument(module, call, ROLE_TEXTURE))->access == ACCESS_READ_WRITE;
}

#endif
