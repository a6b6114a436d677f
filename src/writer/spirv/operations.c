// The SPIR-V instruction for each operation of the IR, one row each.

#include "writer/spirv/writer.h"

Id put_operation(Writer *w, SpvOp op, const IrInstruction *instruction, const uint32_t *before,
                 uint32_t before_count) {
  // Types and constants go in another section, so declaring them does not move these words.
  uint32_t *words =
      add_instruction(w, &w->sections.code, op, 2 + before_count + instruction->operand_count);
  words[0] = type_id(w, instruction->type);
  uint32_t *next = words + 2;
  for (uint32_t i = 0; i < before_count; i++) *next++ = before[i];
  const IrValue *operands = ir_operands(w->ir, instruction);
  for (uint32_t i = 0; i < instruction->operand_count; i++) *next++ = id_of(w, operands[i]);
  return words[1] = new_id(w);
}

static Id put_core(Writer *w, SpvOp op, const IrInstruction *instruction) {
  return put_operation(w, op, instruction, NULL, 0);
}

static Id put_glsl(Writer *w, uint32_t op, const IrInstruction *instruction) {
  if (!w->glsl) w->glsl = new_id(w);
  return put_operation(w, SpvOpExtInst, instruction, WORDS(w->glsl, op));
}

static IrValue operand(const Writer *w, const IrInstruction *instruction, uint32_t i) {
  return ir_operands(w->ir, instruction)[i];
}

static const IrType *operand_type(const Writer *w, const IrInstruction *instruction, uint32_t i) {
  return ir_type_of(w->ir, operand(w, instruction, i));
}

// --- Composites and conversions ------------------------------------------------------------------

static Id put_splat(Writer *w, IrTypeId vector, Id value) {
  return put_result(w, &w->sections.code, SpvOpCompositeConstruct, type_id(w, vector),
                    (Id[]){value, value, value, value}, ir_type(w->ir, vector)->width);
}

static Id encode_splat(Writer *w, const IrInstruction *instruction) {
  return put_splat(w, instruction->type, id_of(w, operand(w, instruction, 0)));
}

static Id encode_extract(Writer *w, const IrInstruction *instruction) {
  Id composite = id_of(w, operand(w, instruction, 0));
  return RESULT(w, SpvOpCompositeExtract, type_id(w, instruction->type), composite,
                instruction->literal);
}

static Id encode_swizzle(Writer *w, const IrInstruction *instruction) {
  Id vector = id_of(w, operand(w, instruction, 0));
  uint32_t operands[6] = {vector, vector}, count = ir_type(w->ir, instruction->type)->width;
  for (uint32_t i = 0; i < count; i++)
    operands[2 + i] = ir_swizzle_component(instruction->literal, i);
  return put_result(w, &w->sections.code, SpvOpVectorShuffle, type_id(w, instruction->type),
                    operands, 2 + count);
}

static Id convert_bool(Writer *w, const IrInstruction *instruction) {
  static const uint32_t bits_of_one[SCALAR_KIND_COUNT] = {
      [SCALAR_I32] = 1, [SCALAR_U32] = 1, [SCALAR_F32] = 0x3F800000, [SCALAR_F16] = 0x3C00};
  IrTypeId to = instruction->type;
  Id type = type_id(w, to);
  return RESULT(w, SpvOpSelect, type, id_of(w, operand(w, instruction, 0)),
                constant_id(w, to, bits_of_one[ir_type(w->ir, to)->scalar]), constant_id(w, to, 0));
}

static Id encode_convert(Writer *w, const IrInstruction *instruction) {
  ScalarKind to = ir_type(w->ir, instruction->type)->scalar;
  switch (operand_type(w, instruction, 0)->scalar) {
  case SCALAR_BOOL: return convert_bool(w, instruction);
  case SCALAR_I32: return put_core(w, SpvOpConvertSToF, instruction);
  case SCALAR_U32: return put_core(w, SpvOpConvertUToF, instruction);
  default:
    if (scalar_is_float(to)) return put_core(w, SpvOpFConvert, instruction);
    return put_core(w, to == SCALAR_I32 ? SpvOpConvertFToS : SpvOpConvertFToU, instruction);
  }
}

// Before SPIR-V 1.4, the condition is as wide as the values.
static Id encode_select(Writer *w, const IrInstruction *instruction) {
  uint32_t width = ir_type(w->ir, instruction->type)->width;
  if (operand_type(w, instruction, 0)->width == width || w->version >= UMBER_SPIRV_VERSION_1_4)
    return put_core(w, SpvOpSelect, instruction);
  Id condition =
      put_splat(w, ir_vector_type(SCALAR_BOOL, width), id_of(w, operand(w, instruction, 0)));
  Id type = type_id(w, instruction->type);
  return RESULT(w, SpvOpSelect, type, condition, id_of(w, operand(w, instruction, 1)),
                id_of(w, operand(w, instruction, 2)));
}

// --- Arithmetic ----------------------------------------------------------------------------------

static Id encode_product(Writer *w, const IrInstruction *instruction) {
  bool is_left_matrix = operand_type(w, instruction, 0)->kind == IR_TYPE_MATRIX;
  switch (operand_type(w, instruction, 1)->kind) {
  case IR_TYPE_SCALAR:
    return put_core(w, is_left_matrix ? SpvOpMatrixTimesScalar : SpvOpVectorTimesScalar,
                    instruction);
  case IR_TYPE_VECTOR: return put_core(w, SpvOpMatrixTimesVector, instruction);
  default:
    return put_core(w, is_left_matrix ? SpvOpMatrixTimesMatrix : SpvOpVectorTimesMatrix,
                    instruction);
  }
}

static Id encode_normalized(Writer *w, const IrInstruction *instruction) {
  bool has_four =
      operand_type(w, instruction, 0)->width == 4 || ir_type(w->ir, instruction->type)->width == 4;
  switch (instruction->op) {
  case IR_PACK_SNORM:
    return put_glsl(w, has_four ? GLSLstd450PackSnorm4x8 : GLSLstd450PackSnorm2x16, instruction);
  case IR_PACK_UNORM:
    return put_glsl(w, has_four ? GLSLstd450PackUnorm4x8 : GLSLstd450PackUnorm2x16, instruction);
  case IR_UNPACK_SNORM:
    return put_glsl(w, has_four ? GLSLstd450UnpackSnorm4x8 : GLSLstd450UnpackSnorm2x16,
                    instruction);
  default:
    return put_glsl(w, has_four ? GLSLstd450UnpackUnorm4x8 : GLSLstd450UnpackUnorm2x16,
                    instruction);
  }
}

static Id encode_packed_dot(Writer *w, const IrInstruction *instruction) {
  need_capability(w, SpvCapabilityDotProduct);
  need_capability(w, SpvCapabilityDotProductInput4x8BitPacked);
  Id type = type_id(w, instruction->type);
  return RESULT(w, ir_same_type(instruction->type, IR_I32) ? SpvOpSDot : SpvOpUDot, type,
                id_of(w, operand(w, instruction, 0)), id_of(w, operand(w, instruction, 1)),
                SpvPackedVectorFormatPackedVectorFormat4x8Bit);
}

// --- Fragments and subgroups ---------------------------------------------------------------------

static Id encode_demote(Writer *w, const IrInstruction *instruction) {
  (void)instruction;
  need_capability(w, SpvCapabilityDemoteToHelperInvocationEXT);
  put_words(w, &w->sections.code, SpvOpDemoteToHelperInvocationEXT, NULL, 0);
  return 0;
}

static Id encode_is_resident(Writer *w, const IrInstruction *instruction) {
  need_capability(w, SpvCapabilitySparseResidency);
  return put_core(w, SpvOpImageSparseTexelsResident, instruction);
}

static Id put_subgroup(Writer *w, SpvOp op, SpvCapability capability,
                       const IrInstruction *instruction) {
  static const uint8_t scans[] = {[IR_SCAN_NONE] = SpvGroupOperationReduce,
                                  [IR_SCAN_EXCLUSIVE] = SpvGroupOperationExclusiveScan,
                                  [IR_SCAN_INCLUSIVE] = SpvGroupOperationInclusiveScan};
  static const uint8_t directions[] = {[IR_SWAP_X] = 0, [IR_SWAP_Y] = 1, [IR_SWAP_DIAGONAL] = 2};
  need_capability(w, capability);
  if (ir_type(w->ir, instruction->type)->has_f16)
    need_features(w, UMBER_VK_SHADER_SUBGROUP_EXTENDED_TYPES);
  Id scope = u32_id(w, SpvScopeSubgroup);
  if (capability == SpvCapabilityGroupNonUniformArithmetic)
    return put_operation(w, op, instruction, WORDS(scope, scans[instruction->literal]));
  if (instruction->op != IR_QUAD_SWAP) return put_operation(w, op, instruction, WORDS(scope));
  Id type = type_id(w, instruction->type);
  return RESULT(w, op, type, scope, id_of(w, operand(w, instruction, 0)),
                u32_id(w, directions[instruction->literal]));
}

// --- The table -----------------------------------------------------------------------------------

typedef enum {
  BY_ENCODER,
  BY_CORE,       // The operands follow the opcode as they are.
  BY_GLSL,       // The same, in GLSL.std.450.
  BY_DERIVATIVE, // The first three opcodes are for each IrPrecision.
  BY_ATOMIC,
  BY_SUBGROUP,
} Encoding;

enum { FOR_FLOAT, FOR_I32, FOR_U32, FOR_BOOL };

typedef struct {
  uint8_t encoding;
  uint8_t capability;  // Of a subgroup operation.
  uint16_t opcodes[4]; // By the first operand's scalar.
  Encoder *encode;
} OperationRow;

// clang-format off
#define FOUR(op)               {op, op, op, op}
#define ENCODER(function)      {.encode = function}
#define CORE(op)               {BY_CORE, 0, FOUR(SpvOp##op)}
#define CORE_BY_SCALAR(f, i, u, b) {BY_CORE, 0, {SpvOp##f, SpvOp##i, SpvOp##u, SpvOp##b}}
#define GLSL(op)               {BY_GLSL, 0, FOUR(GLSLstd450##op)}
#define GLSL_BY_SCALAR(f, i, u) {BY_GLSL, 0, {GLSLstd450##f, GLSLstd450##i, GLSLstd450##u}}
#define DERIVATIVE(op)         {BY_DERIVATIVE, 0, {[IR_PRECISION_ANY] = SpvOp##op, \
                                [IR_PRECISION_COARSE] = SpvOp##op##Coarse, [IR_PRECISION_FINE] = SpvOp##op##Fine}}
#define ATOMIC(i, u)           {BY_ATOMIC, 0, {0, SpvOpAtomic##i, SpvOpAtomic##u}}
#define SUBGROUP(kind, op)     {BY_SUBGROUP, SpvCapabilityGroupNonUniform##kind, FOUR(SpvOpGroupNonUniform##op)}
#define SUBGROUP_BY_SCALAR(f, i, u) {BY_SUBGROUP, SpvCapabilityGroupNonUniformArithmetic, \
                                {SpvOpGroupNonUniform##f, SpvOpGroupNonUniform##i, SpvOpGroupNonUniform##u}}

// Constants, parameters and steps have no row, nor has what spirv_target says that SPIR-V lacks.
static const OperationRow rows[IR_OP_COUNT] = {
    [IR_VARIABLE]       = ENCODER(encode_variable),
    [IR_LOAD]           = ENCODER(encode_load),
    [IR_STORE]          = ENCODER(encode_store),
    [IR_ARRAY_LENGTH]   = ENCODER(encode_array_length),
    [IR_CALL]           = ENCODER(encode_call),
    [IR_RETURN]         = ENCODER(encode_leave),
    [IR_IF]             = ENCODER(encode_if),
    [IR_UNLESS]         = ENCODER(encode_if),
    [IR_ELSE]           = ENCODER(encode_next_region),
    [IR_END_IF]         = ENCODER(encode_end_selection),
    [IR_YIELD]          = ENCODER(encode_yield),
    [IR_SWITCH]         = ENCODER(encode_switch),
    [IR_CASE]           = ENCODER(encode_next_region),
    [IR_END_SWITCH]     = ENCODER(encode_end_selection),
    [IR_LOOP]           = ENCODER(encode_loop),
    [IR_CONTINUING]     = ENCODER(encode_continuing),
    [IR_END_LOOP]       = ENCODER(encode_end_loop),
    [IR_WHILE]          = ENCODER(encode_while),
    [IR_BREAK]          = ENCODER(encode_leave),
    [IR_CONTINUE]       = ENCODER(encode_leave),
    [IR_DEMOTE]         = ENCODER(encode_demote),
    [IR_KILL]           = ENCODER(encode_leave),

    [IR_CONSTRUCT]      = CORE(CompositeConstruct),
    [IR_SPLAT]          = ENCODER(encode_splat),
    [IR_EXTRACT]        = ENCODER(encode_extract),
    [IR_COMPONENT]      = CORE(VectorExtractDynamic),
    [IR_SWIZZLE]        = ENCODER(encode_swizzle),
    [IR_CONVERT]        = ENCODER(encode_convert),
    [IR_BITCAST]        = CORE(Bitcast),
    [IR_SELECT]         = ENCODER(encode_select),

    [IR_NEGATE]         = CORE_BY_SCALAR(FNegate, SNegate, Nop, Nop),
    [IR_NOT]            = CORE(LogicalNot),
    [IR_COMPLEMENT]     = CORE(Not),
    [IR_ADD]            = CORE_BY_SCALAR(FAdd, IAdd, IAdd, Nop),
    [IR_SUBTRACT]       = CORE_BY_SCALAR(FSub, ISub, ISub, Nop),
    [IR_MULTIPLY]       = CORE_BY_SCALAR(FMul, IMul, IMul, Nop),
    [IR_DIVIDE]         = CORE_BY_SCALAR(FDiv, SDiv, UDiv, Nop),
    [IR_REMAINDER]      = CORE_BY_SCALAR(FRem, SRem, UMod, Nop),
    [IR_AND]            = CORE_BY_SCALAR(Nop, BitwiseAnd, BitwiseAnd, LogicalAnd),
    [IR_OR]             = CORE_BY_SCALAR(Nop, BitwiseOr, BitwiseOr, LogicalOr),
    [IR_XOR]            = CORE(BitwiseXor),
    [IR_SHIFT_LEFT]     = CORE(ShiftLeftLogical),
    [IR_SHIFT_RIGHT]    = CORE_BY_SCALAR(Nop, ShiftRightArithmetic, ShiftRightLogical, Nop),
    [IR_EQUAL]          = CORE_BY_SCALAR(FOrdEqual, IEqual, IEqual, LogicalEqual),
    [IR_NOT_EQUAL]      = CORE_BY_SCALAR(FUnordNotEqual, INotEqual, INotEqual, LogicalNotEqual),
    [IR_LESS]           = CORE_BY_SCALAR(FOrdLessThan, SLessThan, ULessThan, Nop),
    [IR_LESS_EQUAL]     = CORE_BY_SCALAR(FOrdLessThanEqual, SLessThanEqual, ULessThanEqual, Nop),
    [IR_GREATER]        = CORE_BY_SCALAR(FOrdGreaterThan, SGreaterThan, UGreaterThan, Nop),
    [IR_GREATER_EQUAL]  = CORE_BY_SCALAR(FOrdGreaterThanEqual, SGreaterThanEqual, UGreaterThanEqual, Nop),
    [IR_SCALE]          = ENCODER(encode_product),
    [IR_MATRIX_PRODUCT] = ENCODER(encode_product),

    [IR_ALL]            = CORE(All),
    [IR_ANY]            = CORE(Any),
    [IR_ABS]            = GLSL(FAbs),
    [IR_SIGN]           = GLSL_BY_SCALAR(FSign, SSign, Bad),
    [IR_MIN]            = GLSL_BY_SCALAR(FMin, SMin, UMin),
    [IR_MAX]            = GLSL_BY_SCALAR(FMax, SMax, UMax),
    [IR_CLAMP]          = GLSL_BY_SCALAR(NClamp, SClamp, UClamp),
    [IR_MIX]            = GLSL(FMix),
    [IR_STEP]           = GLSL(Step),
    [IR_SMOOTHSTEP]     = GLSL(SmoothStep),
    [IR_FMA]            = GLSL(Fma),
    [IR_CEIL]           = GLSL(Ceil),
    [IR_FLOOR]          = GLSL(Floor),
    [IR_ROUND]          = GLSL(RoundEven),
    [IR_TRUNC]          = GLSL(Trunc),
    [IR_FRACT]          = GLSL(Fract),
    [IR_QUANTIZE]       = CORE(QuantizeToF16),
    [IR_FREXP]          = GLSL(FrexpStruct),
    [IR_MODF]           = GLSL(ModfStruct),
    [IR_LDEXP]          = GLSL(Ldexp),
    [IR_SQRT]           = GLSL(Sqrt),
    [IR_INVERSE_SQRT]   = GLSL(InverseSqrt),
    [IR_POW]            = GLSL(Pow),
    [IR_EXP]            = GLSL(Exp),
    [IR_EXP2]           = GLSL(Exp2),
    [IR_LOG]            = GLSL(Log),
    [IR_LOG2]           = GLSL(Log2),
    [IR_DEGREES]        = GLSL(Degrees),
    [IR_RADIANS]        = GLSL(Radians),
    [IR_SIN]            = GLSL(Sin),
    [IR_COS]            = GLSL(Cos),
    [IR_TAN]            = GLSL(Tan),
    [IR_ASIN]           = GLSL(Asin),
    [IR_ACOS]           = GLSL(Acos),
    [IR_ATAN]           = GLSL(Atan),
    [IR_ATAN2]          = GLSL(Atan2),
    [IR_SINH]           = GLSL(Sinh),
    [IR_COSH]           = GLSL(Cosh),
    [IR_TANH]           = GLSL(Tanh),
    [IR_ASINH]          = GLSL(Asinh),
    [IR_ACOSH]          = GLSL(Acosh),
    [IR_ATANH]          = GLSL(Atanh),
    [IR_DOT]            = CORE(Dot),
    [IR_LENGTH]         = GLSL(Length),
    [IR_DISTANCE]       = GLSL(Distance),
    [IR_NORMALIZE]      = GLSL(Normalize),
    [IR_CROSS]          = GLSL(Cross),
    [IR_REFLECT]        = GLSL(Reflect),
    [IR_REFRACT]        = GLSL(Refract),
    [IR_FACE_FORWARD]   = GLSL(FaceForward),
    [IR_DETERMINANT]    = GLSL(Determinant),
    [IR_TRANSPOSE]      = CORE(Transpose),

    [IR_COUNT_ONE_BITS]     = CORE(BitCount),
    [IR_REVERSE_BITS]       = CORE(BitReverse),
    [IR_FIRST_LEADING_BIT]  = GLSL_BY_SCALAR(Bad, FindSMsb, FindUMsb),
    [IR_FIRST_TRAILING_BIT] = GLSL(FindILsb),
    [IR_EXTRACT_BITS]       = CORE_BY_SCALAR(Nop, BitFieldSExtract, BitFieldUExtract, Nop),
    [IR_INSERT_BITS]        = CORE(BitFieldInsert),
    [IR_PACKED_DOT]         = ENCODER(encode_packed_dot),
    [IR_PACK_SNORM]         = ENCODER(encode_normalized),
    [IR_PACK_UNORM]         = ENCODER(encode_normalized),
    [IR_PACK_HALF]          = GLSL(PackHalf2x16),
    [IR_UNPACK_SNORM]       = ENCODER(encode_normalized),
    [IR_UNPACK_UNORM]       = ENCODER(encode_normalized),
    [IR_UNPACK_HALF]        = GLSL(UnpackHalf2x16),

    [IR_DPDX]            = DERIVATIVE(DPdx),
    [IR_DPDY]            = DERIVATIVE(DPdy),
    [IR_FWIDTH]          = DERIVATIVE(Fwidth),
    [IR_SAMPLE]          = ENCODER(encode_sample),
    [IR_SAMPLE_LEVEL]    = ENCODER(encode_sample),
    [IR_SAMPLE_GRAD]     = ENCODER(encode_sample),
    [IR_GATHER]          = ENCODER(encode_sample),
    [IR_TEXEL_LOAD]      = ENCODER(encode_texel_load),
    [IR_TEXEL_STORE]     = ENCODER(encode_texel_store),
    [IR_TEXTURE_SIZE]    = ENCODER(encode_image_query),
    [IR_TEXTURE_LEVELS]  = ENCODER(encode_image_query),
    [IR_TEXTURE_SAMPLES] = ENCODER(encode_image_query),
    [IR_IS_RESIDENT]     = ENCODER(encode_is_resident),

    [IR_ATOMIC_LOAD]             = ATOMIC(Load, Load),
    [IR_ATOMIC_STORE]            = ATOMIC(Store, Store),
    [IR_ATOMIC_ADD]              = ATOMIC(IAdd, IAdd),
    [IR_ATOMIC_SUBTRACT]         = ATOMIC(ISub, ISub),
    [IR_ATOMIC_MIN]              = ATOMIC(SMin, UMin),
    [IR_ATOMIC_MAX]              = ATOMIC(SMax, UMax),
    [IR_ATOMIC_AND]              = ATOMIC(And, And),
    [IR_ATOMIC_OR]               = ATOMIC(Or, Or),
    [IR_ATOMIC_XOR]              = ATOMIC(Xor, Xor),
    [IR_ATOMIC_EXCHANGE]         = ATOMIC(Exchange, Exchange),
    [IR_ATOMIC_COMPARE_EXCHANGE] = ATOMIC(CompareExchange, CompareExchange),
    [IR_ATOMIC_STORE_MIN]        = ATOMIC(UMin, UMin),
    [IR_ATOMIC_STORE_MAX]        = ATOMIC(UMax, UMax),
    [IR_BARRIER]                 = ENCODER(encode_barrier),

    [IR_SUBGROUP_ADD]             = SUBGROUP_BY_SCALAR(FAdd, IAdd, IAdd),
    [IR_SUBGROUP_MULTIPLY]        = SUBGROUP_BY_SCALAR(FMul, IMul, IMul),
    [IR_SUBGROUP_MIN]             = SUBGROUP_BY_SCALAR(FMin, SMin, UMin),
    [IR_SUBGROUP_MAX]             = SUBGROUP_BY_SCALAR(FMax, SMax, UMax),
    [IR_SUBGROUP_AND]             = SUBGROUP(Arithmetic, BitwiseAnd),
    [IR_SUBGROUP_OR]              = SUBGROUP(Arithmetic, BitwiseOr),
    [IR_SUBGROUP_XOR]             = SUBGROUP(Arithmetic, BitwiseXor),
    [IR_SUBGROUP_ALL]             = SUBGROUP(Vote, All),
    [IR_SUBGROUP_ANY]             = SUBGROUP(Vote, Any),
    [IR_SUBGROUP_BALLOT]          = SUBGROUP(Ballot, Ballot),
    [IR_SUBGROUP_ELECT]           = SUBGROUP(, Elect),
    [IR_SUBGROUP_BROADCAST_FIRST] = SUBGROUP(Ballot, BroadcastFirst),
    [IR_SUBGROUP_BROADCAST]       = SUBGROUP(Ballot, Broadcast),
    [IR_SUBGROUP_SHUFFLE]         = SUBGROUP(Shuffle, Shuffle),
    [IR_QUAD_BROADCAST]           = SUBGROUP(Quad, QuadBroadcast),
    [IR_QUAD_SWAP]                = SUBGROUP(Quad, QuadSwap),
};
// clang-format on

static SpvOp opcode_of(const Writer *w, const OperationRow *row, const IrInstruction *instruction) {
  static const uint8_t columns[SCALAR_KIND_COUNT] = {[SCALAR_BOOL] = FOR_BOOL,
                                                     [SCALAR_I32] = FOR_I32,
                                                     [SCALAR_U32] = FOR_U32,
                                                     [SCALAR_F32] = FOR_FLOAT,
                                                     [SCALAR_F16] = FOR_FLOAT};
  ScalarKind scalar =
      instruction->operand_count ? operand_type(w, instruction, 0)->scalar : SCALAR_BOOL;
  return (SpvOp)row->opcodes[columns[scalar]];
}

Id encode_instruction(Writer *w, const IrInstruction *instruction) {
  const OperationRow *row = &rows[instruction->op];
  switch ((Encoding)row->encoding) {
  case BY_CORE: return put_core(w, opcode_of(w, row, instruction), instruction);
  case BY_GLSL: return put_glsl(w, opcode_of(w, row, instruction), instruction);
  case BY_DERIVATIVE:
    if (instruction->literal != IR_PRECISION_ANY)
      need_capability(w, SpvCapabilityDerivativeControl);
    return put_core(w, (SpvOp)row->opcodes[instruction->literal], instruction);
  case BY_ATOMIC: return encode_atomic(w, instruction, opcode_of(w, row, instruction));
  case BY_SUBGROUP:
    return put_subgroup(w, opcode_of(w, row, instruction), row->capability, instruction);
  default: return row->encode(w, instruction);
  }
}
