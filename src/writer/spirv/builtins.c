// Calls to builtin functions. Those that only compute a value are written here, from one table.

#include "writer/spirv/builtins.h"

typedef struct {
  ExprList exprs;
  Id args[4];
  TypeId result;
  const Type *first; // The type of the first argument.
  uint32_t op;       // From the function's row.
} Call;

static bool is_constant(const Writer *w, ExprId expr) {
  return expr_info(w->module, expr)->value.index;
}

Id unsigned_operand(Writer *w, ExprId expr) {
  const Type *type = expr_type(w->module, expr);
  if (type->width == 1 && is_constant(w, expr))
    return constant_u32(w, (uint32_t)expr_scalar(w->module, expr).i);
  Id value = operand_value(w, expr);
  if (type->scalar == SCALAR_U32) return value;
  return EMIT(w, SpvOpBitcast, vector_type(SCALAR_U32, type->width), value);
}

// --- One instruction -----------------------------------------------------------------------------

static Id core(Writer *w, const Call *c) {
  return emit_value(w, (SpvOp)c->op, c->result, c->args, c->exprs.count);
}

// With no instruction, the result is the argument.
static Id glsl(Writer *w, const Call *c) {
  if (!c->op) return c->args[0];
  return emit_glsl(w, (enum GLSLstd450)c->op, c->result, c->args, c->exprs.count);
}

static Id reduce_bools(Writer *w, const Call *c) {
  return c->first->width == 1 ? c->args[0] : core(w, c);
}

static Id controlled_derivative(Writer *w, const Call *c) {
  need_capability(w, SpvCapabilityDerivativeControl);
  return core(w, c);
}

static Id residency(Writer *w, const Call *c) {
  need_capability(w, SpvCapabilitySparseResidency);
  return core(w, c);
}

// --- Numbers -------------------------------------------------------------------------------------

static bool last_is_scalar(const Writer *w, const Call *c) {
  return expr_type(w->module, c->exprs.items[c->exprs.count - 1])->width == 1;
}

static Id choose(Writer *w, const Call *c) {
  return emit_select(w, c->result, c->args[2], last_is_scalar(w, c), c->args[1], c->args[0]);
}

static Id mix(Writer *w, const Call *c) {
  Id weight = c->args[2];
  if (last_is_scalar(w, c)) weight = emit_splat(w, c->first->scalar, c->first->width, weight);
  return EMIT_GLSL(w, GLSLstd450FMix, c->result, c->args[0], c->args[1], weight);
}

// The Clamp instructions are undefined for low > high, which only constants are checked for.
static Id clamp(Writer *w, const Call *c) {
  if (is_constant(w, c->exprs.items[1]) && is_constant(w, c->exprs.items[2])) return glsl(w, c);
  enum GLSLstd450 max = GLSLstd450NMax, min = GLSLstd450NMin;
  if (c->first->scalar == SCALAR_I32) max = GLSLstd450SMax, min = GLSLstd450SMin;
  if (c->first->scalar == SCALAR_U32) max = GLSLstd450UMax, min = GLSLstd450UMin;
  Id raised = EMIT_GLSL(w, max, c->result, c->args[0], c->args[1]);
  return EMIT_GLSL(w, min, c->result, raised, c->args[2]);
}

static Id clamp_to_unit(Writer *w, TypeId type, Id value) {
  return EMIT_GLSL(w, GLSLstd450NClamp, type, value, constant_float(w, type, 0),
                   constant_float(w, type, 1));
}

static Id saturate(Writer *w, const Call *c) { return clamp_to_unit(w, c->result, c->args[0]); }

// The SmoothStep instruction is undefined for reversed edges.
static Id smoothstep(Writer *w, const Call *c) {
  TypeId type = c->result;
  Id ratio = EMIT(w, SpvOpFDiv, type, EMIT(w, SpvOpFSub, type, c->args[2], c->args[0]),
                  EMIT(w, SpvOpFSub, type, c->args[1], c->args[0]));
  Id t = clamp_to_unit(w, type, ratio);
  Id twice = EMIT(w, SpvOpFMul, type, constant_float(w, type, 2), t);
  Id slope = EMIT(w, SpvOpFSub, type, constant_float(w, type, 3), twice);
  return EMIT(w, SpvOpFMul, type, EMIT(w, SpvOpFMul, type, t, t), slope);
}

static Id integer_dot(Writer *w, ScalarKind scalar, uint32_t width, Id left, Id right) {
  TypeId type = scalar_type(scalar);
  Id products = EMIT(w, SpvOpIMul, vector_type(scalar, width), left, right);
  Id sum = EMIT(w, SpvOpCompositeExtract, type, products, 0);
  for (uint32_t i = 1; i < width; i++)
    sum = EMIT(w, SpvOpIAdd, type, sum, EMIT(w, SpvOpCompositeExtract, type, products, i));
  return sum;
}

static Id dot(Writer *w, const Call *c) {
  if (scalar_is_float(c->first->scalar)) return core(w, c);
  return integer_dot(w, c->first->scalar, c->first->width, c->args[0], c->args[1]);
}

// --- Bits ----------------------------------------------------------------------------------------

// Both Find instructions give -1 for 0, and both counts then come out as 32.
static Id leading_zeros(Writer *w, const Call *c) {
  return EMIT(w, SpvOpISub, c->result, constant_int(w, c->result, 31),
              EMIT_GLSL(w, GLSLstd450FindUMsb, c->result, c->args[0]));
}

static Id trailing_zeros(Writer *w, const Call *c) {
  return EMIT_GLSL(w, GLSLstd450UMin, c->result, constant_int(w, c->result, 32),
                   EMIT_GLSL(w, GLSLstd450FindILsb, c->result, c->args[0]));
}

// The last two arguments are an offset and a count, which must stay inside the word.
static Id bit_field(Writer *w, const Call *c) {
  uint32_t offset = c->exprs.count - 2, count = offset + 1;
  uint64_t end = (uint64_t)operand_bounds(w, c->exprs.items[offset]).high +
                 operand_bounds(w, c->exprs.items[count]).high;
  if (end <= 32) return core(w, c);
  Call safe = *c;
  Id bits = constant_u32(w, 32);
  safe.args[offset] = EMIT_GLSL(w, GLSLstd450UMin, U32_TYPE, c->args[offset], bits);
  safe.args[count] = EMIT_GLSL(w, GLSLstd450UMin, U32_TYPE, c->args[count],
                               EMIT(w, SpvOpISub, U32_TYPE, bits, safe.args[offset]));
  return core(w, &safe);
}

// --- Packing -------------------------------------------------------------------------------------

// WGSL rounds halves up, and the Pack instructions either way. So they get whole steps.
static Id pack_normalized(Writer *w, const Call *c) {
  bool is_signed = c->op == GLSLstd450PackSnorm4x8 || c->op == GLSLstd450PackSnorm2x16;
  double steps = (1U << (32U / c->first->width - is_signed)) - 1;
  TypeId type = vector_type(SCALAR_F32, c->first->width);
  Id scaled = EMIT(w, SpvOpFMul, type, c->args[0], constant_float(w, type, steps));
  Id raised = EMIT(w, SpvOpFAdd, type, scaled, constant_float(w, type, 0.5));
  Id rounded = EMIT(w, SpvOpFMul, type, EMIT_GLSL(w, GLSLstd450Floor, type, raised),
                    constant_float(w, type, round_float(1 / steps, SCALAR_F32)));
  return EMIT_GLSL(w, (enum GLSLstd450)c->op, U32_TYPE, rounded);
}

// The instruction, if there is one, clamps to a byte's range.
static Id pack_bytes(Writer *w, const Call *c) {
  TypeId type = vector_type(c->first->scalar, 4);
  bool is_signed = c->first->scalar == SCALAR_I32;
  Id bytes = c->args[0];
  if (c->op)
    bytes = EMIT_GLSL(w, (enum GLSLstd450)c->op, type, bytes,
                      constant_int(w, type, is_signed ? INT8_MIN : 0),
                      constant_int(w, type, is_signed ? INT8_MAX : UINT8_MAX));
  if (is_signed) bytes = EMIT(w, SpvOpBitcast, vector_type(SCALAR_U32, 4), bytes);
  Id word = EMIT(w, SpvOpCompositeExtract, U32_TYPE, bytes, 0);
  for (uint32_t i = 1; i < 4; i++)
    word = EMIT(w, SpvOpBitFieldInsert, U32_TYPE, word,
                EMIT(w, SpvOpCompositeExtract, U32_TYPE, bytes, i), constant_u32(w, 8 * i),
                constant_u32(w, 8));
  return word;
}

static Id split_word(Writer *w, ScalarKind scalar, Id word) {
  SpvOp extract = scalar == SCALAR_I32 ? SpvOpBitFieldSExtract : SpvOpBitFieldUExtract;
  if (scalar == SCALAR_I32) word = EMIT(w, SpvOpBitcast, I32_TYPE, word);
  Id bytes[4];
  for (uint32_t i = 0; i < 4; i++)
    bytes[i] =
        EMIT(w, extract, scalar_type(scalar), word, constant_u32(w, 8 * i), constant_u32(w, 8));
  return emit_value(w, SpvOpCompositeConstruct, vector_type(scalar, 4), bytes, 4);
}

static Id unpack_bytes(Writer *w, const Call *c) {
  return split_word(w, module_type(w->module, c->result)->scalar, c->args[0]);
}

static Id packed_dot(Writer *w, const Call *c) {
  if (use_device_feature(w, UMBER_VK_SHADER_INTEGER_DOT_PRODUCT)) {
    need_capability(w, SpvCapabilityDotProduct);
    need_capability(w, SpvCapabilityDotProductInput4x8BitPacked);
    return EMIT(w, (SpvOp)c->op, c->result, c->args[0], c->args[1],
                SpvPackedVectorFormatPackedVectorFormat4x8Bit);
  }
  ScalarKind scalar = module_type(w->module, c->result)->scalar;
  Id left = split_word(w, scalar, c->args[0]);
  return integer_dot(w, scalar, 4, left, split_word(w, scalar, c->args[1]));
}

// --- The table -----------------------------------------------------------------------------------

typedef struct {
  Id (*emit)(Writer *w, const Call *c);
  // The instruction. Where integers have others, those for a first argument of i32 and of u32.
  uint16_t op, signed_op, unsigned_op;
} Row;

#define ROW(name) [WORD_##name - FIRST_BUILTIN]
#define SAME(op) op, op, op
#define CORE(op) core, SAME(SpvOp##op)
#define GLSL(op) glsl, SAME(GLSLstd450##op)

static const Row rows[] = {
    ROW(all) = {reduce_bools, SAME(SpvOpAll)},
    ROW(any) = {reduce_bools, SAME(SpvOpAny)},
    ROW(select) = {choose, SAME(0)},
    ROW(abs) = {glsl, GLSLstd450FAbs, GLSLstd450SAbs, 0},
    ROW(acos) = {GLSL(Acos)},
    ROW(acosh) = {GLSL(Acosh)},
    ROW(asin) = {GLSL(Asin)},
    ROW(asinh) = {GLSL(Asinh)},
    ROW(atan) = {GLSL(Atan)},
    ROW(atanh) = {GLSL(Atanh)},
    ROW(atan2) = {GLSL(Atan2)},
    ROW(ceil) = {GLSL(Ceil)},
    ROW(clamp) = {clamp, GLSLstd450NClamp, GLSLstd450SClamp, GLSLstd450UClamp},
    ROW(cos) = {GLSL(Cos)},
    ROW(cosh) = {GLSL(Cosh)},
    ROW(countLeadingZeros) = {leading_zeros, SAME(0)},
    ROW(countOneBits) = {CORE(BitCount)},
    ROW(countTrailingZeros) = {trailing_zeros, SAME(0)},
    ROW(cross) = {GLSL(Cross)},
    ROW(degrees) = {GLSL(Degrees)},
    ROW(determinant) = {GLSL(Determinant)},
    ROW(distance) = {GLSL(Distance)},
    ROW(dot) = {dot, SpvOpDot, 0, 0},
    ROW(dot4U8Packed) = {packed_dot, SAME(SpvOpUDot)},
    ROW(dot4I8Packed) = {packed_dot, SAME(SpvOpSDot)},
    ROW(exp) = {GLSL(Exp)},
    ROW(exp2) = {GLSL(Exp2)},
    ROW(extractBits) = {bit_field, 0, SpvOpBitFieldSExtract, SpvOpBitFieldUExtract},
    ROW(faceForward) = {GLSL(FaceForward)},
    ROW(firstLeadingBit) = {glsl, 0, GLSLstd450FindSMsb, GLSLstd450FindUMsb},
    ROW(firstTrailingBit) = {GLSL(FindILsb)},
    ROW(floor) = {GLSL(Floor)},
    ROW(fma) = {GLSL(Fma)},
    ROW(fract) = {GLSL(Fract)},
    ROW(frexp) = {GLSL(FrexpStruct)},
    ROW(insertBits) = {bit_field, SAME(SpvOpBitFieldInsert)},
    ROW(inverseSqrt) = {GLSL(InverseSqrt)},
    ROW(ldexp) = {GLSL(Ldexp)},
    ROW(length) = {GLSL(Length)},
    ROW(log) = {GLSL(Log)},
    ROW(log2) = {GLSL(Log2)},
    ROW(max) = {glsl, GLSLstd450FMax, GLSLstd450SMax, GLSLstd450UMax},
    ROW(min) = {glsl, GLSLstd450FMin, GLSLstd450SMin, GLSLstd450UMin},
    ROW(mix) = {mix, SAME(0)},
    ROW(modf) = {GLSL(ModfStruct)},
    ROW(normalize) = {GLSL(Normalize)},
    ROW(pow) = {GLSL(Pow)},
    ROW(quantizeToF16) = {CORE(QuantizeToF16)},
    ROW(radians) = {GLSL(Radians)},
    ROW(reflect) = {GLSL(Reflect)},
    ROW(refract) = {GLSL(Refract)},
    ROW(reverseBits) = {CORE(BitReverse)},
    ROW(round) = {GLSL(RoundEven)},
    ROW(saturate) = {saturate, SAME(0)},
    ROW(sign) = {glsl, GLSLstd450FSign, GLSLstd450SSign, 0},
    ROW(sin) = {GLSL(Sin)},
    ROW(sinh) = {GLSL(Sinh)},
    ROW(smoothstep) = {smoothstep, SAME(0)},
    ROW(sqrt) = {GLSL(Sqrt)},
    ROW(step) = {GLSL(Step)},
    ROW(tan) = {GLSL(Tan)},
    ROW(tanh) = {GLSL(Tanh)},
    ROW(transpose) = {CORE(Transpose)},
    ROW(trunc) = {GLSL(Trunc)},
    ROW(pack4x8snorm) = {pack_normalized, SAME(GLSLstd450PackSnorm4x8)},
    ROW(pack4x8unorm) = {pack_normalized, SAME(GLSLstd450PackUnorm4x8)},
    ROW(pack4xI8) = {pack_bytes, SAME(0)},
    ROW(pack4xU8) = {pack_bytes, SAME(0)},
    ROW(pack4xI8Clamp) = {pack_bytes, SAME(GLSLstd450SClamp)},
    ROW(pack4xU8Clamp) = {pack_bytes, SAME(GLSLstd450UClamp)},
    ROW(pack2x16snorm) = {pack_normalized, SAME(GLSLstd450PackSnorm2x16)},
    ROW(pack2x16unorm) = {pack_normalized, SAME(GLSLstd450PackUnorm2x16)},
    ROW(pack2x16float) = {GLSL(PackHalf2x16)},
    ROW(unpack4x8snorm) = {GLSL(UnpackSnorm4x8)},
    ROW(unpack4x8unorm) = {GLSL(UnpackUnorm4x8)},
    ROW(unpack4xI8) = {unpack_bytes, SAME(0)},
    ROW(unpack4xU8) = {unpack_bytes, SAME(0)},
    ROW(unpack2x16snorm) = {GLSL(UnpackSnorm2x16)},
    ROW(unpack2x16unorm) = {GLSL(UnpackUnorm2x16)},
    ROW(unpack2x16float) = {GLSL(UnpackHalf2x16)},
    ROW(dpdx) = {CORE(DPdx)},
    ROW(dpdxCoarse) = {controlled_derivative, SAME(SpvOpDPdxCoarse)},
    ROW(dpdxFine) = {controlled_derivative, SAME(SpvOpDPdxFine)},
    ROW(dpdy) = {CORE(DPdy)},
    ROW(dpdyCoarse) = {controlled_derivative, SAME(SpvOpDPdyCoarse)},
    ROW(dpdyFine) = {controlled_derivative, SAME(SpvOpDPdyFine)},
    ROW(fwidth) = {CORE(Fwidth)},
    ROW(fwidthCoarse) = {controlled_derivative, SAME(SpvOpFwidthCoarse)},
    ROW(fwidthFine) = {controlled_derivative, SAME(SpvOpFwidthFine)},
    ROW(sparseTexelsResident) = {residency, SAME(SpvOpImageSparseTexelsResident)},
};

Id emit_builtin_call(Writer *w, ExprId call) {
  uint32_t flags = call_flags(w->module, call);
  if (flags & BUILTIN_TEXTURE) return emit_texture_call(w, call);
  if (flags & BUILTIN_BARRIER) return emit_barrier_call(w, call);
  if (flags & BUILTIN_ATOMIC) return emit_atomic_call(w, call);
  if (flags & BUILTIN_SUBGROUP) return emit_subgroup_call(w, call);

  const Row *row = &rows[call_name(w->module, call) - FIRST_BUILTIN];
  Call c = {.exprs = ast_args(w->ast, call), .result = expr_info(w->module, call)->type};
  for (uint32_t i = 0; i < c.exprs.count; i++) c.args[i] = operand_value(w, c.exprs.items[i]);
  c.first = expr_type(w->module, c.exprs.items[0]);
  c.op = row->op;
  if (c.first->scalar == SCALAR_I32) c.op = row->signed_op;
  if (c.first->scalar == SCALAR_U32) c.op = row->unsigned_op;
  return row->emit(w, &c);
}
