// "Built-in Functions" and their overloads, one row each. A call takes the first overload that
// fits.
//
// In the first table, T is a scalar from the row's set, VEC_T a vector of it, and ANY_T either. A
// call has one T and one width. patterns.h has the rest of the notation.

#include "resolver/builtin/patterns.h"

#define T (SCALAR + OF_T)
#define VEC_T (VEC_N + OF_T)
#define ANY_T (ANY_N + OF_T)
#define BOOL (SCALAR + OF_BOOL)
#define I32 (SCALAR + OF_I32)
#define U32 (SCALAR + OF_U32)
#define INDEX (SCALAR + OF_INDEX)

// clang-format off
#define OVERLOADS(name, ...) static const Overload name[] = {__VA_ARGS__}

//                            T is              result  parameters
OVERLOADS(float_1,           {ANY_FLOAT,        ANY_T,  {ANY_T}});
OVERLOADS(float_2,           {ANY_FLOAT,        ANY_T,  {ANY_T, ANY_T}});
OVERLOADS(float_3,           {ANY_FLOAT,        ANY_T,  {ANY_T, ANY_T, ANY_T}});
OVERLOADS(number_1,          {ANY_NUMBER,       ANY_T,  {ANY_T}});
OVERLOADS(number_2,          {ANY_NUMBER,       ANY_T,  {ANY_T, ANY_T}});
OVERLOADS(number_3,          {ANY_NUMBER,       ANY_T,  {ANY_T, ANY_T, ANY_T}});
OVERLOADS(signed_1,          {ANY_SIGNED,       ANY_T,  {ANY_T}});
OVERLOADS(integer_1,         {CONCRETE_INTEGER, ANY_T,  {ANY_T}});
OVERLOADS(f32_1,             {ONLY_F32,         ANY_T,  {ANY_T}});
OVERLOADS(vector_1,          {ANY_FLOAT,        VEC_T,  {VEC_T}});
OVERLOADS(vector_2,          {ANY_FLOAT,        VEC_T,  {VEC_T, VEC_T}});
OVERLOADS(vector_3,          {ANY_FLOAT,        VEC_T,  {VEC_T, VEC_T, VEC_T}});
OVERLOADS(reduce_bools,      {ONLY_BOOL,        BOOL,   {ANY_N + OF_BOOL}});
OVERLOADS(select_rows,       {ANY_SCALAR,       ANY_T,  {ANY_T, ANY_T, BOOL}},
                             {ANY_SCALAR,       VEC_T,  {VEC_T, VEC_T, VEC_N + OF_BOOL}});
OVERLOADS(mix_rows,          {ANY_FLOAT,        ANY_T,  {ANY_T, ANY_T, ANY_T}},
                             {ANY_FLOAT,        VEC_T,  {VEC_T, VEC_T, T}});
OVERLOADS(cross_rows,        {ANY_FLOAT,        VEC3,   {VEC3, VEC3}});
OVERLOADS(dot_rows,          {ANY_NUMBER,       T,      {VEC_T, VEC_T}});
OVERLOADS(length_rows,       {ANY_FLOAT,        T,      {ANY_T}});
OVERLOADS(distance_rows,     {ANY_FLOAT,        T,      {ANY_T, ANY_T}});
OVERLOADS(refract_rows,      {ANY_FLOAT,        VEC_T,  {VEC_T, VEC_T, T}});
OVERLOADS(determinant_rows,  {ANY_FLOAT,        T,      {SQUARE}});
OVERLOADS(transpose_rows,    {ANY_FLOAT,        TRANSPOSED,   {MATRIX}});
OVERLOADS(frexp_rows,        {ANY_FLOAT,        FREXP_RESULT, {ANY_T}});
OVERLOADS(modf_rows,         {ANY_FLOAT,        MODF_RESULT,  {ANY_T}});
OVERLOADS(ldexp_rows,        {ANY_FLOAT,        ANY_T,  {ANY_T, ANY_N + OF_EXPONENT}});
OVERLOADS(extract_bits,      {CONCRETE_INTEGER, ANY_T,  {ANY_T, U32, U32}});
OVERLOADS(insert_bits,       {CONCRETE_INTEGER, ANY_T,  {ANY_T, ANY_T, U32, U32}});
OVERLOADS(dot_unsigned,      {0,                U32,    {U32, U32}});
OVERLOADS(dot_signed,        {0,                I32,    {U32, U32}});
OVERLOADS(pack_4f,           {0,                U32,    {VEC4 + OF_F32}});
OVERLOADS(pack_4i,           {0,                U32,    {VEC4 + OF_I32}});
OVERLOADS(pack_4u,           {0,                U32,    {VEC4 + OF_U32}});
OVERLOADS(pack_2f,           {0,                U32,    {VEC2 + OF_F32}});
OVERLOADS(unpack_4f,         {0,                VEC4 + OF_F32, {U32}});
OVERLOADS(unpack_4i,         {0,                VEC4 + OF_I32, {U32}});
OVERLOADS(unpack_4u,         {0,                VEC4 + OF_U32, {U32}});
OVERLOADS(unpack_2f,         {0,                VEC2 + OF_F32, {U32}});
OVERLOADS(array_length,      {0,                U32,     {PTR_RUNTIME_ARRAY}});
OVERLOADS(atomic_load,       {CONCRETE_INTEGER, T,       {PTR_ATOMIC}});
OVERLOADS(atomic_store,      {CONCRETE_INTEGER, NOTHING, {PTR_ATOMIC, T}});
OVERLOADS(atomic_update,     {CONCRETE_INTEGER, T,       {PTR_ATOMIC, T}});
OVERLOADS(atomic_exchange,   {CONCRETE_INTEGER, EXCHANGE_RESULT, {PTR_ATOMIC, T, T}});
OVERLOADS(atomic_vec2u,      {0,                NOTHING, {PTR_VEC2U_ATOMIC, VEC2 + OF_U32}});
OVERLOADS(barrier,           {0,                NOTHING, {0}});
OVERLOADS(uniform_load,      {0,                POINTEE, {PTR_WORKGROUP}});
OVERLOADS(concrete_1,        {CONCRETE_NUMBER,  ANY_T,   {ANY_T}});
OVERLOADS(from_lane,         {CONCRETE_NUMBER,  ANY_T,   {ANY_T, INDEX}});
OVERLOADS(from_delta,        {CONCRETE_NUMBER,  ANY_T,   {ANY_T, U32}});
OVERLOADS(vote,              {0,                BOOL,    {BOOL}});
OVERLOADS(ballot,            {0,                VEC4 + OF_U32, {BOOL}});
OVERLOADS(elect,             {0,                BOOL,    {0}});
OVERLOADS(residency,         {0,                BOOL,    {I32}});
OVERLOADS(buffer_view,       {0,                VIEW,    {PTR_BUFFER, INDEX}});
OVERLOADS(buffer_array_view, {0,                VIEW,    {PTR_BUFFER, INDEX, INDEX}});
OVERLOADS(buffer_length,     {0,                U32,     {PTR_BUFFER}});

// --- Textures ------------------------------------------------------------------------------------

#define PLAIN(dim) TEXTURE_BIT(TEXTURE_SAMPLED, DIM_##dim)
#define DEPTH(dim) TEXTURE_BIT(TEXTURE_DEPTH, DIM_##dim)
#define STORAGE(dim) TEXTURE_BIT(TEXTURE_STORAGE, DIM_##dim)

enum {
  GATHERED = PLAIN(2D) | PLAIN(2D_ARRAY) | PLAIN(CUBE) | PLAIN(CUBE_ARRAY),
  MIPMAPPED = GATHERED | PLAIN(3D),
  ALL_DEPTH = DEPTH(2D) | DEPTH(2D_ARRAY) | DEPTH(CUBE) | DEPTH(CUBE_ARRAY),
  WITH_LEVELS = MIPMAPPED | PLAIN(1D) | ALL_DEPTH,
  MULTISAMPLED = TEXTURE_BIT(TEXTURE_MULTISAMPLED, 0) | TEXTURE_BIT(TEXTURE_DEPTH_MULTISAMPLED, 0),
  EXTERNAL = TEXTURE_BIT(TEXTURE_EXTERNAL, 0),
  FLAT_STORAGE = STORAGE(1D) | STORAGE(2D) | STORAGE(3D) | TEXTURE_BIT(TEXTURE_TEXEL_BUFFER, 0),
  CUBES = PLAIN(CUBE) | PLAIN(CUBE_ARRAY) | DEPTH(CUBE) | DEPTH(CUBE_ARRAY),
  ARRAYED = PLAIN(2D_ARRAY) | PLAIN(CUBE_ARRAY) | DEPTH(2D_ARRAY) | DEPTH(CUBE_ARRAY) | STORAGE(2D_ARRAY),
  ALL_TEXTURES = WITH_LEVELS | MULTISAMPLED | EXTERNAL | FLAT_STORAGE | STORAGE(2D_ARRAY),
  NO_OFFSET = CUBES | PLAIN(1D),
};

#define TEXTURE ROLE_TEXTURE
#define COORDS ROLE_COORDS
#define LAYER ROLE_ARRAY_INDEX
#define SAMPLED_AT TEXTURE, ROLE_SAMPLER, COORDS,
#define GRADIENTS ROLE_DDX, ROLE_DDY,
#define THEN(role) ROLE_##role,

// With and without an array index, and with and without an offset.
#define SAMPLING(set, result, before, after)                                                       \
  {(set) & ~ARRAYED,                            result, {before SAMPLED_AT after}},                \
  {(set) & ~ARRAYED & ~NO_OFFSET,               result, {before SAMPLED_AT after ROLE_OFFSET}},    \
  {(set) & (ARRAYED | NEEDS_F32),               result, {before SAMPLED_AT LAYER, after}},         \
  {(set) & (ARRAYED | NEEDS_F32) & ~NO_OFFSET,  result, {before SAMPLED_AT LAYER, after ROLE_OFFSET}}

OVERLOADS(gather,         SAMPLING(GATHERED, VEC4, THEN(COMPONENT), ), SAMPLING(ALL_DEPTH, VEC4, , ));
OVERLOADS(gather_compare, SAMPLING(ALL_DEPTH, VEC4, , THEN(DEPTH_REF)));
OVERLOADS(sample,         SAMPLING(WITH_LEVELS | NEEDS_F32, TEXEL, , ));
OVERLOADS(sample_bias,    SAMPLING(MIPMAPPED | NEEDS_F32, TEXEL, , THEN(BIAS)));
OVERLOADS(sample_compare, SAMPLING(ALL_DEPTH, TEXEL, , THEN(DEPTH_REF)));
OVERLOADS(sample_grad,    SAMPLING(MIPMAPPED | NEEDS_F32, TEXEL, , GRADIENTS));
OVERLOADS(sample_level,   SAMPLING(WITH_LEVELS | NEEDS_F32, TEXEL, , THEN(LEVEL)));
OVERLOADS(sample_base,    {PLAIN(2D) | EXTERNAL | NEEDS_F32, TEXEL, {SAMPLED_AT}});
OVERLOADS(dimensions,     {ALL_TEXTURES, EXTENT, {TEXTURE}}, {WITH_LEVELS, EXTENT, {TEXTURE, ROLE_LEVEL}});
OVERLOADS(num_layers,     {ARRAYED,      U32, {TEXTURE}});
OVERLOADS(num_levels,     {WITH_LEVELS,  U32, {TEXTURE}});
OVERLOADS(num_samples,    {MULTISAMPLED, U32, {TEXTURE}});
OVERLOADS(load,           {WITH_LEVELS & ~CUBES & ~ARRAYED,  TEXEL, {TEXTURE, COORDS, ROLE_LEVEL}},
                          {WITH_LEVELS & ~CUBES & ARRAYED,   TEXEL, {TEXTURE, COORDS, LAYER, ROLE_LEVEL}},
                          {MULTISAMPLED,                     TEXEL, {TEXTURE, COORDS, ROLE_SAMPLE_INDEX}},
                          {FLAT_STORAGE | EXTERNAL,          TEXEL, {TEXTURE, COORDS}},
                          {STORAGE(2D_ARRAY),                TEXEL, {TEXTURE, COORDS, LAYER}});
OVERLOADS(store,          {FLAT_STORAGE,      NOTHING, {TEXTURE, COORDS, ROLE_VALUE}},
                          {STORAGE(2D_ARRAY), NOTHING, {TEXTURE, COORDS, LAYER, ROLE_VALUE}});

// --- The functions -------------------------------------------------------------------------------

enum {
  CONST = BUILTIN_CONST,
  PACKING = BUILTIN_CONST | BUILTIN_PACKING,
  PACKED = PACKING | BUILTIN_PACKED,
  DERIVATIVE = BUILTIN_DERIVATIVE,
  QUERY = BUILTIN_TEXTURE,
  FETCH = BUILTIN_TEXTURE | BUILTIN_READS,
  UPDATE = BUILTIN_ATOMIC | BUILTIN_MAY_IGNORE | BUILTIN_READS | BUILTIN_WRITES,
  BARRIER = BUILTIN_BARRIER | BUILTIN_MAY_IGNORE,
  SUBGROUP = BUILTIN_SUBGROUP,
  REDUCTION = BUILTIN_SUBGROUP | BUILTIN_SAME_IN_SUBGROUP,
  RELATIVE = BUILTIN_SUBGROUP | BUILTIN_UNIFORM_DELTA,
};

#define FN(name, flags, rows) [WORD_##name - FIRST_BUILTIN] = {flags, COUNT_OF(rows), rows}

static const Builtin builtins[] = {
    // Its overloads depend on its template argument: see bitcast.c.
    [WORD_bitcast - FIRST_BUILTIN] = {CONST | BUILTIN_TEMPLATE, 0, NULL},
    FN(all, CONST, reduce_bools),
    FN(any, CONST, reduce_bools),
    FN(select, CONST, select_rows),
    FN(arrayLength, 0, array_length),
    FN(abs, CONST, number_1),
    FN(acos, CONST, float_1),
    FN(acosh, CONST, float_1),
    FN(asin, CONST, float_1),
    FN(asinh, CONST, float_1),
    FN(atan, CONST, float_1),
    FN(atanh, CONST, float_1),
    FN(atan2, CONST, float_2),
    FN(ceil, CONST, float_1),
    FN(clamp, CONST, number_3),
    FN(cos, CONST, float_1),
    FN(cosh, CONST, float_1),
    FN(countLeadingZeros, CONST, integer_1),
    FN(countOneBits, CONST, integer_1),
    FN(countTrailingZeros, CONST, integer_1),
    FN(cross, CONST, cross_rows),
    FN(degrees, CONST, float_1),
    FN(determinant, CONST, determinant_rows),
    FN(distance, CONST, distance_rows),
    FN(dot, CONST, dot_rows),
    FN(dot4U8Packed, PACKED, dot_unsigned),
    FN(dot4I8Packed, PACKED, dot_signed),
    FN(exp, CONST, float_1),
    FN(exp2, CONST, float_1),
    FN(extractBits, CONST, extract_bits),
    FN(faceForward, CONST, vector_3),
    FN(firstLeadingBit, CONST, integer_1),
    FN(firstTrailingBit, CONST, integer_1),
    FN(floor, CONST, float_1),
    FN(fma, CONST, float_3),
    FN(fract, CONST, float_1),
    FN(frexp, CONST, frexp_rows),
    FN(insertBits, CONST, insert_bits),
    FN(inverseSqrt, CONST, float_1),
    FN(ldexp, CONST, ldexp_rows),
    FN(length, CONST, length_rows),
    FN(log, CONST, float_1),
    FN(log2, CONST, float_1),
    FN(max, CONST, number_2),
    FN(min, CONST, number_2),
    FN(mix, CONST, mix_rows),
    FN(modf, CONST, modf_rows),
    FN(normalize, CONST, vector_1),
    FN(pow, CONST, float_2),
    FN(quantizeToF16, CONST, f32_1),
    FN(radians, CONST, float_1),
    FN(reflect, CONST, vector_2),
    FN(refract, CONST, refract_rows),
    FN(reverseBits, CONST, integer_1),
    FN(round, CONST, float_1),
    FN(saturate, CONST, float_1),
    FN(sign, CONST, signed_1),
    FN(sin, CONST, float_1),
    FN(sinh, CONST, float_1),
    FN(smoothstep, CONST, float_3),
    FN(sqrt, CONST, float_1),
    FN(step, CONST, float_2),
    FN(tan, CONST, float_1),
    FN(tanh, CONST, float_1),
    FN(transpose, CONST, transpose_rows),
    FN(trunc, CONST, float_1),
    FN(pack4x8snorm, PACKING, pack_4f),
    FN(pack4x8unorm, PACKING, pack_4f),
    FN(pack4xI8, PACKED, pack_4i),
    FN(pack4xU8, PACKED, pack_4u),
    FN(pack4xI8Clamp, PACKED, pack_4i),
    FN(pack4xU8Clamp, PACKED, pack_4u),
    FN(pack2x16snorm, PACKING, pack_2f),
    FN(pack2x16unorm, PACKING, pack_2f),
    FN(pack2x16float, PACKING, pack_2f),
    FN(unpack4x8snorm, PACKING, unpack_4f),
    FN(unpack4x8unorm, PACKING, unpack_4f),
    FN(unpack4xI8, PACKED, unpack_4i),
    FN(unpack4xU8, PACKED, unpack_4u),
    FN(unpack2x16snorm, PACKING, unpack_2f),
    FN(unpack2x16unorm, PACKING, unpack_2f),
    FN(unpack2x16float, PACKING, unpack_2f),
    FN(dpdx, DERIVATIVE, f32_1),
    FN(dpdxCoarse, DERIVATIVE, f32_1),
    FN(dpdxFine, DERIVATIVE, f32_1),
    FN(dpdy, DERIVATIVE, f32_1),
    FN(dpdyCoarse, DERIVATIVE, f32_1),
    FN(dpdyFine, DERIVATIVE, f32_1),
    FN(fwidth, DERIVATIVE, f32_1),
    FN(fwidthCoarse, DERIVATIVE, f32_1),
    FN(fwidthFine, DERIVATIVE, f32_1),
    FN(textureDimensions, QUERY, dimensions),
    FN(textureNumLayers, QUERY, num_layers),
    FN(textureNumLevels, QUERY, num_levels),
    FN(textureNumSamples, QUERY, num_samples),
    FN(textureStore, BUILTIN_TEXTURE | BUILTIN_WRITES | BUILTIN_MAY_IGNORE, store),
    FN(textureSampleBaseClampToEdge, FETCH, sample_base),
    FN(textureGather, FETCH, gather),
    FN(textureGatherCompare, FETCH, gather_compare),
    FN(textureLoad, FETCH, load),
    FN(textureSample, FETCH | DERIVATIVE, sample),
    FN(textureSampleBias, FETCH | DERIVATIVE, sample_bias),
    FN(textureSampleCompare, FETCH | DERIVATIVE, sample_compare),
    FN(textureSampleCompareLevel, FETCH, sample_compare),
    FN(textureSampleGrad, FETCH, sample_grad),
    FN(textureSampleLevel, FETCH, sample_level),
    FN(textureGatherSparse, FETCH | BUILTIN_SPARSE, gather),
    FN(textureGatherCompareSparse, FETCH | BUILTIN_SPARSE, gather_compare),
    FN(textureLoadSparse, FETCH | BUILTIN_SPARSE, load),
    FN(textureSampleSparse, FETCH | DERIVATIVE | BUILTIN_SPARSE, sample),
    FN(textureSampleBiasSparse, FETCH | DERIVATIVE | BUILTIN_SPARSE, sample_bias),
    FN(textureSampleCompareSparse, FETCH | DERIVATIVE | BUILTIN_SPARSE, sample_compare),
    FN(textureSampleCompareLevelSparse, FETCH | BUILTIN_SPARSE, sample_compare),
    FN(textureSampleGradSparse, FETCH | BUILTIN_SPARSE, sample_grad),
    FN(textureSampleLevelSparse, FETCH | BUILTIN_SPARSE, sample_level),
    FN(sparseTexelsResident, 0, residency),
    FN(atomicLoad, UPDATE & ~BUILTIN_WRITES, atomic_load),
    FN(atomicStore, UPDATE & ~BUILTIN_READS, atomic_store),
    FN(atomicAdd, UPDATE, atomic_update),
    FN(atomicSub, UPDATE, atomic_update),
    FN(atomicMax, UPDATE, atomic_update),
    FN(atomicMin, UPDATE, atomic_update),
    FN(atomicAnd, UPDATE, atomic_update),
    FN(atomicOr, UPDATE, atomic_update),
    FN(atomicXor, UPDATE, atomic_update),
    FN(atomicExchange, UPDATE, atomic_update),
    FN(atomicCompareExchangeWeak, UPDATE, atomic_exchange),
    FN(atomicStoreMin, UPDATE, atomic_vec2u),
    FN(atomicStoreMax, UPDATE, atomic_vec2u),
    FN(storageBarrier, BARRIER, barrier),
    FN(textureBarrier, BARRIER, barrier),
    FN(workgroupBarrier, BARRIER, barrier),
    FN(workgroupUniformLoad, BUILTIN_BARRIER | BUILTIN_READS, uniform_load),
    FN(subgroupAdd, REDUCTION, concrete_1),
    FN(subgroupExclusiveAdd, SUBGROUP, concrete_1),
    FN(subgroupInclusiveAdd, SUBGROUP, concrete_1),
    FN(subgroupAll, REDUCTION, vote),
    FN(subgroupAnd, REDUCTION, integer_1),
    FN(subgroupAny, REDUCTION, vote),
    FN(subgroupBallot, REDUCTION, ballot),
    FN(subgroupBroadcast, REDUCTION, from_lane),
    FN(subgroupBroadcastFirst, REDUCTION, concrete_1),
    FN(subgroupElect, SUBGROUP, elect),
    FN(subgroupMax, REDUCTION, concrete_1),
    FN(subgroupMin, REDUCTION, concrete_1),
    FN(subgroupMul, REDUCTION, concrete_1),
    FN(subgroupExclusiveMul, SUBGROUP, concrete_1),
    FN(subgroupInclusiveMul, SUBGROUP, concrete_1),
    FN(subgroupOr, REDUCTION, integer_1),
    FN(subgroupShuffle, SUBGROUP, from_lane),
    FN(subgroupShuffleDown, RELATIVE, from_delta),
    FN(subgroupShuffleUp, RELATIVE, from_delta),
    FN(subgroupShuffleXor, RELATIVE, from_delta),
    FN(subgroupXor, REDUCTION, integer_1),
    FN(quadBroadcast, SUBGROUP, from_lane),
    FN(quadSwapDiagonal, SUBGROUP, concrete_1),
    FN(quadSwapX, SUBGROUP, concrete_1),
    FN(quadSwapY, SUBGROUP, concrete_1),
    FN(bufferView, BUILTIN_TEMPLATE, buffer_view),
    FN(bufferArrayView, BUILTIN_TEMPLATE, buffer_array_view),
    FN(bufferLength, 0, buffer_length),
};
// clang-format on
_Static_assert(COUNT_OF(builtins) == LAST_BUILTIN - FIRST_BUILTIN + 1, "a row for each");

Builtin builtin_named(Word name) { return builtins[name - FIRST_BUILTIN]; }
