// The notation of the builtin table, and how a call is matched against it. Private to this folder.

#ifndef UMBER_RESOLVER_BUILTIN_PATTERNS_H
#define UMBER_RESOLVER_BUILTIN_PATTERNS_H

#include "resolver/builtin/builtin.h"
#include "resolver/builtin/overloads.h"

// A Pattern is a shape plus an element. A call has one T, and one N for all its vectors.
typedef enum {
  OF_T,
  OF_BOOL,
  OF_I32,
  OF_U32,
  OF_F32,
  OF_INDEX,    // i32 or u32, whatever the other arguments are.
  OF_EXPONENT, // AbstractInt if both T and the argument are abstract, and otherwise i32.
  ELEMENT_MASK = 7,
} Element;

typedef enum {
  SCALAR = 2 * 8, // Above the roles.
  VEC2 = SCALAR + 8,
  VEC3 = VEC2 + 8,
  VEC4 = VEC3 + 8,
  VEC_N = VEC4 + 8,
  ANY_N = VEC_N + 8, // A scalar or a vector.
  MATRIX = ANY_N + 8,
  SQUARE = MATRIX + 8,
  // These are parameters that take the argument's own type, if it is of the right sort.
  PTR_ATOMIC = SQUARE + 8,
  PTR_VEC2U_ATOMIC = PTR_ATOMIC + 8,
  PTR_RUNTIME_ARRAY = PTR_VEC2U_ATOMIC + 8,
  PTR_WORKGROUP = PTR_RUNTIME_ARRAY + 8,
  PTR_BUFFER = PTR_WORKGROUP + 8,
  // These are results.
  NOTHING = PTR_BUFFER + 8,
  TRANSPOSED = NOTHING + 8,
  FREXP_RESULT = TRANSPOSED + 8,
  MODF_RESULT = FREXP_RESULT + 8,
  EXCHANGE_RESULT = MODF_RESULT + 8,
  POINTEE = EXCHANGE_RESULT + 8,
  VIEW = POINTEE + 8, // A pointer to the template argument.
  TEXEL = VIEW + 8,   // A vec4 of the texture's scalar, or an f32 for a depth texture.
  EXTENT = TEXEL + 8,
} Shape;
_Static_assert(VEC2 - SCALAR == ELEMENT_MASK + 1, "an element fits between two shapes");
_Static_assert((int)ROLE_COUNT <= (int)SCALAR, "a parameter is a role or a pattern");

static inline Shape pattern_shape(uint32_t pattern) { return (Shape)(pattern & ~ELEMENT_MASK); }

// Whether a parameter of this shape takes the argument's own type.
static inline bool shape_is_pointer(Shape shape) {
  return shape == PTR_ATOMIC || shape == PTR_VEC2U_ATOMIC || shape == PTR_RUNTIME_ARRAY ||
         shape == PTR_WORKGROUP || shape == PTR_BUFFER;
}

// Sets of texture types. Three kinds have a bit for each Dimension, and the others one bit each.
_Static_assert(DIM_1D == 0 && DIM_2D == 1 && DIM_2D_ARRAY == 2 && DIM_3D == 3 && DIM_CUBE == 4 &&
                   DIM_CUBE_ARRAY == 5,
               "six bits serve any kind, and four a storage texture");
#define TEXTURE_BIT(kind, dim)                                                                     \
  (1U << ((kind) == TEXTURE_SAMPLED   ? (dim)                                                      \
          : (kind) == TEXTURE_DEPTH   ? 6 + (dim)                                                  \
          : (kind) == TEXTURE_STORAGE ? 12 + (dim)                                                 \
                                      : 16 + (kind)))
enum { NEEDS_F32 = 1 << 24 }; // In such a set: the texels must be floats.

// One overload, tried on a call's arguments.
typedef struct {
  const Overload *overload;
  ScalarKind scalar;                 // T
  uint32_t width;                    // N
  const Type *first;                 // The texture, or else the first argument.
  TypeId wanted[MAX_BUILTIN_PARAMS]; // NO_TYPE where nothing like the argument would do.
  uint32_t fitting;                  // How many arguments fit, from the first on.
} Match;

static inline uint32_t parameter_count(const Overload *overload) {
  uint32_t count = 0;
  while (count < MAX_BUILTIN_PARAMS && overload->params[count]) count++;
  return count;
}

// The best kind of a set to which `from` converts, or SCALAR_KIND_COUNT. Only a const-expression
// can be abstract.
static inline ScalarKind choose_scalar(ScalarKind from, uint32_t set, Phase phase) {
  if (phase != PHASE_CONST) set &= ~(uint32_t)ABSTRACT;
  if (!scalar_is_abstract(from)) return scalar_is_in(from, set) ? from : SCALAR_KIND_COUNT;
  // number.h pins the kinds in the order of their ranks.
  while (from < SCALAR_KIND_COUNT && !scalar_is_in(from, set)) from++;
  return from;
}

Phase latest_phase(const Resolver *r, ExprList args);

// --- match.c -------------------------------------------------------------------------------------

bool takes_texture(const Overload *overload, Builtin builtin, const Type *texture);
TypeId role_type(const Overload *overload, Role role, const Type *texture, ScalarKind given);

// The overload has as many parameters as there are arguments. Returns whether all fit.
bool match_overload(Resolver *r, Builtin builtin, ExprList args, Phase phase, Match *match);
TypeId match_result(Resolver *r, ExprId call, const Match *match);

// --- The other files -----------------------------------------------------------------------------

void report_mismatch(Resolver *r, ExprId call, Builtin builtin);

// "(f32, vec2<i32>)"
const char *show_argument_types(const Resolver *r, ExprList args);

// The rules about arguments that are constants. The call's ExprInfo is set.
bool check_arguments(Resolver *r, ExprId call, Word name);
bool check_buffer_view(Resolver *r, ExprId call);

void resolve_bitcast(Resolver *r, ExprId call);

#endif
