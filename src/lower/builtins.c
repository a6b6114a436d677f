// How each builtin function is lowered, one row each. The texture functions are in textures.c.

#include "lower/builtins.h"

#include "lower/expression.h"
#include "lower/memory.h"
#include "lower/textures.h"
#include "resolver/builtin/overloads.h"

IrValue lower_plainly(Lowering *l, const BuiltinCall *call) {
  return emit(l, call->op, call->result, call->literal, call->args, call->exprs.count);
}

static IrValue lower_array_length(Lowering *l, const BuiltinCall *call) {
  return place_array_length(l, operand_place(l, call->exprs.items[0]));
}

static IrValue lower_buffer_length(Lowering *l, const BuiltinCall *call) {
  return bytes_to_view_end(l, operand_place(l, call->exprs.items[0]));
}

typedef struct {
  uint8_t op; // IrOp
  uint8_t literal;
  IrValue (*lower)(Lowering *l, const BuiltinCall *call); // Default: lower_plainly.
} BuiltinRow;

#define ROW(name) [WORD_##name - FIRST_BUILTIN]

// clang-format off
static const BuiltinRow rows[LAST_BUILTIN - FIRST_BUILTIN + 1] = {
    ROW(bitcast)              = {.lower = lower_bitcast},
    ROW(all)                  = {IR_ALL, .lower = lower_all_or_any},
    ROW(any)                  = {IR_ANY, .lower = lower_all_or_any},
    ROW(select)               = {.lower = lower_select},
    ROW(arrayLength)          = {.lower = lower_array_length},
    ROW(bufferLength)         = {.lower = lower_buffer_length},

    ROW(abs)                  = {.lower = lower_abs},
    ROW(acos)                 = {IR_ACOS},
    ROW(acosh)                = {IR_ACOSH, .lower = lower_inverse_hyperbolic},
    ROW(asin)                 = {IR_ASIN},
    ROW(asinh)                = {IR_ASINH, .lower = lower_inverse_hyperbolic},
    ROW(atan)                 = {IR_ATAN},
    ROW(atanh)                = {IR_ATANH, .lower = lower_inverse_hyperbolic},
    ROW(atan2)                = {IR_ATAN2},
    ROW(ceil)                 = {IR_CEIL},
    ROW(clamp)                = {.lower = lower_clamp},
    ROW(cos)                  = {IR_COS},
    ROW(cosh)                 = {IR_COSH},
    ROW(cross)                = {IR_CROSS},
    ROW(degrees)              = {IR_DEGREES, .lower = lower_angle_unit},
    ROW(determinant)          = {IR_DETERMINANT},
    ROW(distance)             = {IR_DISTANCE, .lower = lower_length},
    ROW(dot)                  = {IR_DOT, .lower = lower_dot},
    ROW(exp)                  = {IR_EXP},
    ROW(exp2)                 = {IR_EXP2},
    ROW(faceForward)          = {IR_FACE_FORWARD},
    ROW(floor)                = {IR_FLOOR},
    ROW(fma)                  = {IR_FMA, .lower = lower_fma},
    ROW(fract)                = {IR_FRACT},
    ROW(frexp)                = {IR_FREXP},
    ROW(inverseSqrt)          = {IR_INVERSE_SQRT},
    ROW(ldexp)                = {IR_LDEXP},
    ROW(length)               = {IR_LENGTH, .lower = lower_length},
    ROW(log)                  = {IR_LOG},
    ROW(log2)                 = {IR_LOG2},
    ROW(max)                  = {IR_MAX, .lower = lower_min_or_max},
    ROW(min)                  = {IR_MIN, .lower = lower_min_or_max},
    ROW(mix)                  = {IR_MIX, .lower = lower_mix},
    ROW(modf)                 = {IR_MODF},
    ROW(normalize)            = {IR_NORMALIZE},
    ROW(pow)                  = {IR_POW},
    ROW(quantizeToF16)        = {IR_QUANTIZE, .lower = lower_quantize},
    ROW(radians)              = {IR_RADIANS, .lower = lower_angle_unit},
    ROW(reflect)              = {IR_REFLECT},
    ROW(refract)              = {IR_REFRACT},
    ROW(round)                = {IR_ROUND},
    ROW(saturate)             = {.lower = lower_saturate},
    ROW(sign)                 = {IR_SIGN, .lower = lower_sign},
    ROW(sin)                  = {IR_SIN},
    ROW(sinh)                 = {IR_SINH},
    ROW(smoothstep)           = {IR_SMOOTHSTEP, .lower = lower_smoothstep},
    ROW(sqrt)                 = {IR_SQRT},
    ROW(step)                 = {IR_STEP},
    ROW(tan)                  = {IR_TAN},
    ROW(tanh)                 = {IR_TANH},
    ROW(transpose)            = {IR_TRANSPOSE},
    ROW(trunc)                = {IR_TRUNC},

    ROW(countLeadingZeros)    = {.lower = lower_leading_zeros},
    ROW(countOneBits)         = {IR_COUNT_ONE_BITS},
    ROW(countTrailingZeros)   = {.lower = lower_trailing_zeros},
    ROW(extractBits)          = {IR_EXTRACT_BITS, .lower = lower_bit_field},
    ROW(firstLeadingBit)      = {IR_FIRST_LEADING_BIT},
    ROW(firstTrailingBit)     = {IR_FIRST_TRAILING_BIT},
    ROW(insertBits)           = {IR_INSERT_BITS, .lower = lower_bit_field},
    ROW(reverseBits)          = {IR_REVERSE_BITS},

    ROW(dot4U8Packed)         = {IR_PACKED_DOT, .lower = lower_packed_dot},
    ROW(dot4I8Packed)         = {IR_PACKED_DOT, .lower = lower_packed_dot},
    ROW(pack4x8snorm)         = {IR_PACK_SNORM, .lower = lower_pack_normalized},
    ROW(pack4x8unorm)         = {IR_PACK_UNORM, .lower = lower_pack_normalized},
    ROW(pack4xI8)             = {.lower = lower_pack_bytes},
    ROW(pack4xU8)             = {.lower = lower_pack_bytes},
    ROW(pack4xI8Clamp)        = {IR_NONE, PACK_CLAMPS, lower_pack_bytes},
    ROW(pack4xU8Clamp)        = {IR_NONE, PACK_CLAMPS, lower_pack_bytes},
    ROW(pack2x16snorm)        = {IR_PACK_SNORM, .lower = lower_pack_normalized},
    ROW(pack2x16unorm)        = {IR_PACK_UNORM, .lower = lower_pack_normalized},
    ROW(pack2x16float)        = {IR_PACK_HALF},
    ROW(unpack4x8snorm)       = {IR_UNPACK_SNORM, .lower = lower_unpack_normalized},
    ROW(unpack4x8unorm)       = {IR_UNPACK_UNORM, .lower = lower_unpack_normalized},
    ROW(unpack4xI8)           = {.lower = lower_unpack_bytes},
    ROW(unpack4xU8)           = {.lower = lower_unpack_bytes},
    ROW(unpack2x16snorm)      = {IR_UNPACK_SNORM, .lower = lower_unpack_normalized},
    ROW(unpack2x16unorm)      = {IR_UNPACK_UNORM, .lower = lower_unpack_normalized},
    ROW(unpack2x16float)      = {IR_UNPACK_HALF},

    ROW(dpdx)                 = {IR_DPDX},
    ROW(dpdxCoarse)           = {IR_DPDX, IR_PRECISION_COARSE},
    ROW(dpdxFine)             = {IR_DPDX, IR_PRECISION_FINE},
    ROW(dpdy)                 = {IR_DPDY},
    ROW(dpdyCoarse)           = {IR_DPDY, IR_PRECISION_COARSE},
    ROW(dpdyFine)             = {IR_DPDY, IR_PRECISION_FINE},
    ROW(fwidth)               = {IR_FWIDTH},
    ROW(fwidthCoarse)         = {IR_FWIDTH, IR_PRECISION_COARSE},
    ROW(fwidthFine)           = {IR_FWIDTH, IR_PRECISION_FINE},
    ROW(sparseTexelsResident) = {IR_IS_RESIDENT},

    ROW(atomicLoad)           = {IR_ATOMIC_LOAD, .lower = lower_atomic},
    ROW(atomicStore)          = {IR_ATOMIC_STORE, .lower = lower_atomic},
    ROW(atomicAdd)            = {IR_ATOMIC_ADD, .lower = lower_atomic},
    ROW(atomicSub)            = {IR_ATOMIC_SUBTRACT, .lower = lower_atomic},
    ROW(atomicMax)            = {IR_ATOMIC_MAX, .lower = lower_atomic},
    ROW(atomicMin)            = {IR_ATOMIC_MIN, .lower = lower_atomic},
    ROW(atomicAnd)            = {IR_ATOMIC_AND, .lower = lower_atomic},
    ROW(atomicOr)             = {IR_ATOMIC_OR, .lower = lower_atomic},
    ROW(atomicXor)            = {IR_ATOMIC_XOR, .lower = lower_atomic},
    ROW(atomicExchange)       = {IR_ATOMIC_EXCHANGE, .lower = lower_atomic},
    ROW(atomicCompareExchangeWeak) = {IR_ATOMIC_COMPARE_EXCHANGE, .lower = lower_atomic},
    ROW(atomicStoreMin)       = {IR_ATOMIC_STORE_MIN, .lower = lower_atomic},
    ROW(atomicStoreMax)       = {IR_ATOMIC_STORE_MAX, .lower = lower_atomic},
    ROW(storageBarrier)       = {IR_BARRIER, IR_BARRIER_STORAGE, lower_barrier},
    ROW(textureBarrier)       = {IR_BARRIER, IR_BARRIER_TEXTURE, lower_barrier},
    ROW(workgroupBarrier)     = {IR_BARRIER, IR_BARRIER_WORKGROUP, lower_barrier},
    ROW(workgroupUniformLoad) = {.lower = lower_uniform_load},

    ROW(subgroupAdd)          = {IR_SUBGROUP_ADD},
    ROW(subgroupExclusiveAdd) = {IR_SUBGROUP_ADD, IR_SCAN_EXCLUSIVE},
    ROW(subgroupInclusiveAdd) = {IR_SUBGROUP_ADD, IR_SCAN_INCLUSIVE, lower_subgroup_scan},
    ROW(subgroupMul)          = {IR_SUBGROUP_MULTIPLY},
    ROW(subgroupExclusiveMul) = {IR_SUBGROUP_MULTIPLY, IR_SCAN_EXCLUSIVE},
    ROW(subgroupInclusiveMul) = {IR_SUBGROUP_MULTIPLY, IR_SCAN_INCLUSIVE, lower_subgroup_scan},
    ROW(subgroupMax)          = {IR_SUBGROUP_MAX, .lower = lower_subgroup_extreme},
    ROW(subgroupMin)          = {IR_SUBGROUP_MIN, .lower = lower_subgroup_extreme},
    ROW(subgroupAnd)          = {IR_SUBGROUP_AND},
    ROW(subgroupOr)           = {IR_SUBGROUP_OR},
    ROW(subgroupXor)          = {IR_SUBGROUP_XOR},
    ROW(subgroupAll)          = {IR_SUBGROUP_ALL},
    ROW(subgroupAny)          = {IR_SUBGROUP_ANY},
    ROW(subgroupBallot)       = {IR_SUBGROUP_BALLOT},
    ROW(subgroupElect)        = {IR_SUBGROUP_ELECT},
    ROW(subgroupBroadcast)    = {.lower = lower_broadcast},
    ROW(subgroupBroadcastFirst) = {IR_SUBGROUP_BROADCAST_FIRST},
    ROW(subgroupShuffle)      = {.lower = lower_shuffle},
    ROW(subgroupShuffleDown)  = {IR_ADD, .lower = lower_relative_shuffle},
    ROW(subgroupShuffleUp)    = {IR_SUBTRACT, .lower = lower_relative_shuffle},
    ROW(subgroupShuffleXor)   = {IR_XOR, .lower = lower_relative_shuffle},
    ROW(quadBroadcast)        = {IR_QUAD_BROADCAST, .lower = lower_quad_broadcast},
    ROW(quadSwapX)            = {IR_QUAD_SWAP, IR_SWAP_X},
    ROW(quadSwapY)            = {IR_QUAD_SWAP, IR_SWAP_Y},
    ROW(quadSwapDiagonal)     = {IR_QUAD_SWAP, IR_SWAP_DIAGONAL},
};
// clang-format on

IrValue lower_builtin_call(Lowering *l, ExprId id) {
  Word name = call_name(l->module, id);
  if (call_flags(l->module, id) & BUILTIN_TEXTURE) return lower_texture_call(l, id);

  const BuiltinRow *row = &rows[name - FIRST_BUILTIN];
  BuiltinCall call = {.exprs = ast_args(l->ast, id),
                      .result = lower_type(l, expr_info(l->module, id)->type),
                      .op = row->op,
                      .literal = row->literal};
  for (uint32_t i = 0; i < call.exprs.count; i++)
    if (expr_type(l->module, call.exprs.items[i])->kind != TYPE_POINTER)
      call.args[i] = operand_value(l, call.exprs.items[i]);
  return row->lower ? row->lower(l, &call) : lower_plainly(l, &call);
}
