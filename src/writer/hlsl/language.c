// HLSL as the text layer sees it: the table of spellings, and the hooks, which hand each operation
// to the file that knows it.
//
// HLSL indexes and constructs a matrix by rows, and WGSL by columns. So a matCxR is a floatCxR,
// which is its transpose, and a product has its operands swapped.

#include "writer/hlsl/internal.h"

static const IrType *operand_type(const TextWriter *w, IrValue value) {
  return ir_type_of(w->ir, ir_operand(w->ir, value, 0));
}

static bool accesses_buffer(const TextWriter *w, IrValue access) {
  return hlsl_is_in_buffer(w, ir_operand(w->ir, access, 0));
}

static TextPrecedence put_element(TextWriter *w, IrValue element) {
  bool may_vary =
      ir_at(w->ir, element)->literal && operand_type(w, element)->kind == IR_TYPE_BINDING_ARRAY;
  return may_vary ? put_pattern(w, "@0[NonUniformResourceIndex($1)]", element) : TEXT_DECLINED;
}

// DXC cannot take a part of a cast such as `(T)0`. Each part of that is zero too.
static TextPrecedence put_extract(TextWriter *w, IrValue part) {
  IrValue whole = ir_operand(w->ir, part, 0);
  while (ir_op(w->ir, whole) == IR_EXTRACT && value_is_nested(w, whole))
    whole = ir_operand(w->ir, whole, 0);
  if (ir_op(w->ir, whole) != IR_ZERO) return TEXT_DECLINED;
  put_pattern(w, "($t)0", part);
  return TEXT_UNARY;
}

static TextPrecedence expression_hook(TextWriter *w, IrValue value) {
  IrOp op = ir_op(w->ir, value);
  switch (op) {
  case IR_LOAD: return accesses_buffer(w, value) ? hlsl_put_load(w, value) : TEXT_DECLINED;
  case IR_STORE: return accesses_buffer(w, value) ? hlsl_put_store(w, value) : TEXT_DECLINED;
  case IR_BYTE_LENGTH: return hlsl_put_byte_length(w, value);
  case IR_ELEMENT: return put_element(w, value);
  case IR_EXTRACT: return put_extract(w, value);
  default:
    if (ir_ops[op].rule == IR_RULE_TEXTURE) return hlsl_put_texture_operation(w, value);
    return hlsl_put_builtin(w, value);
  }
}

static bool statement_hook(TextWriter *w, IrValue value) {
  IrOp op = ir_op(w->ir, value);
  if (op == IR_RETURN) return w->in_entry_point && hlsl_return_outputs(w);
  if (ir_ops[op].rule == IR_RULE_ATOMIC)
    hlsl_write_atomic(w, value);
  else if (hlsl_is_sparse_read(w->ir, value))
    hlsl_write_sparse_read(w, value);
  else
    return false;
  return true;
}

static uint32_t traits_hook(TextWriter *w, IrValue value) {
  return hlsl_is_sparse_read(w->ir, value) ? TEXT_IS_STATEMENT : 0;
}

static bool type_hook(TextWriter *w, IrTypeId id) {
  const IrType *type = ir_type(w->ir, id);
  if (type->kind == IR_TYPE_TEXTURE)
    hlsl_put_texture_type(w, type);
  else if (type->kind == IR_TYPE_SAMPLER)
    put(w, type->handle.compares ? "SamplerComparisonState" : "SamplerState");
  else
    return false;
  return true;
}

static void put_pointer_type(TextWriter *w, IrValue value) {
  const IrInstruction *pointer = ir_at(w->ir, value);
  if (pointer->literal & IR_POINTER_WRITES) put(w, "inout ");
  put_type(w, pointer->type);
}

// DXC 1.9 crashes on an array of one struct that holds a matrix. Each padded array doubles the size
// of those around it, so deep ones are left as they are.
static bool pads_array(const Ir *ir, const IrType *array) {
  enum { DEEPEST_PADDED = 8 };
  return array->count == 1 && array->has_matrix && array->depth <= DEEPEST_PADDED &&
         ir_type(ir, array->element)->kind == IR_TYPE_STRUCT;
}

static const char reserved_words[] =
    // Keywords, with those that DXC keeps from C++ and from effect files.
    "alignas alignof asm asm_fragment auto break case catch cbuffer center centroid char class "
    "column_major compile compile_fragment const const_cast constexpr continue decltype default "
    "delete discard do dynamic_cast else enum explicit export extern false for friend fxgroup "
    "globallycoherent goto groupshared if in indices inline inout interface line lineadj linear "
    "long mutable namespace new noexcept nointerpolation noperspective nullptr operator out "
    "packoffset pass payload pixelfragment point precise primitives private protected public "
    "register reinterpret_cast reordercoherent return row_major sample sampler_state shared short "
    "signed sizeof snorm stateblock stateblock_state static static_assert static_cast struct "
    "switch "
    "tbuffer Technique technique technique10 technique11 template this throw triangle triangleadj "
    "true try typedef typeid typename typeof uniform union unorm unsigned using vertexfragment "
    "vertices virtual void volatile wchar_t while defined dx hlsl std vk "
    "_Alignas _Alignof _Atomic _Bool _Complex _Decimal32 _Decimal64 _Decimal128 _Generic "
    "_Imaginary "
    "_Noreturn _Nonnull _Nullable _Null_unspecified _Pragma _Static_assert _Thread_local "
    // Types.
    "bool double dword float float16_t float32_t float64_t half int int16_t int32_t int64_t "
    "int8_t4_packed matrix min10float min12int min16float min16int min16uint sampler sampler1D "
    "sampler2D sampler3D samplerCUBE string texture uint uint16_t uint32_t uint64_t "
    "uint8_t4_packed "
    "vector AppendStructuredBuffer BlendState Buffer BuiltInTriangleIntersectionAttributes "
    "ByteAddressBuffer CompileShader ComputeShader ConstantBuffer ConsumeStructuredBuffer "
    "DepthStencilState DepthStencilView DispatchNodeInputRecord DomainShader EmptyNodeInput "
    "EmptyNodeOutput EmptyNodeOutputArray FeedbackTexture2D FeedbackTexture2DArray GeometryShader "
    "GlobalRootSignature GroupNodeInputRecords GroupNodeOutputRecords HullShader InputPatch "
    "LineStream LocalRootSignature NodeOutput NodeOutputArray OutputPatch PixelShader PointStream "
    "ProceduralPrimitiveHitGroup RasterizerOrderedBuffer RasterizerOrderedByteAddressBuffer "
    "RasterizerOrderedStructuredBuffer RasterizerOrderedTexture1D RasterizerOrderedTexture1DArray "
    "RasterizerOrderedTexture2D RasterizerOrderedTexture2DArray RasterizerOrderedTexture3D "
    "RasterizerState RayDesc RayQuery RaytracingAccelerationStructure RaytracingPipelineConfig "
    "RaytracingPipelineConfig1 RaytracingShaderConfig RenderTargetView ResourceDescriptorHeap "
    "RWBuffer RWByteAddressBuffer RWDispatchNodeInputRecord RWGroupNodeInputRecords "
    "RWStructuredBuffer RWTexture1D RWTexture1DArray RWTexture2D RWTexture2DArray RWTexture2DMS "
    "RWTexture2DMSArray RWTexture3D RWThreadNodeInputRecord SamplerComparisonState "
    "SamplerDescriptorHeap SamplerState StateObjectConfig StructuredBuffer "
    "SubpassInput SubpassInputMS "
    "SubobjectToExportsAssociation Texture Texture1D Texture1DArray Texture2D Texture2DArray "
    "Texture2DMS Texture2DMSArray Texture3D TextureBuffer TextureCube TextureCubeArray "
    "ThreadNodeInputRecord ThreadNodeOutputRecords TriangleHitGroup TriangleStream VertexShader "
    // What the hooks write.
    "Inputs Outputs asfloat asfloat16 asint asuint asuint16 countbits ddx ddx_coarse ddx_fine ddy "
    "ddy_coarse ddy_fine f16tof32 f32tof16 firstbithigh firstbitlow frexp fwidth modf mul "
    "reversebits sign CheckAccessFullyMapped DeviceMemoryBarrierWithGroupSync "
    "GroupMemoryBarrierWithGroupSync InterlockedAdd InterlockedAnd InterlockedCompareExchange "
    "InterlockedExchange InterlockedMax InterlockedMin InterlockedOr InterlockedXor "
    "NonUniformResourceIndex QuadReadAcrossDiagonal QuadReadAcrossX QuadReadAcrossY "
    "WaveActiveBitAnd WaveActiveBitOr WaveActiveBitXor WaveActiveProduct WaveActiveSum "
    "WaveGetLaneCount WaveGetLaneIndex WavePrefixProduct WavePrefixSum";

#define STATEMENT                                                                                  \
  { .traits = TEXT_IS_STATEMENT }
#define MAYBE_SPARSE                                                                               \
  { .traits = TEXT_TRAITS_VARY }

const TextLanguage hlsl_language = {
    .name = "HLSL",
    // A bare literal may be taken as 64 bits wide. `half` would be 32 bits without DXC's flag,
    // where `float16_t` is an error.
    .scalars =
        {
            [SCALAR_BOOL] = {"bool", "bool"},
            [SCALAR_I32] = {"int", "int", NULL, "int(", ")"},
            [SCALAR_U32] = {"uint", "uint", NULL, NULL, "u"},
            [SCALAR_F32] = {"float", "float", "float", NULL, "f"},
            [SCALAR_F16] = {"float16_t", "float16_t", "float16_t", "float16_t(", "h)"},
        },
    .array_style = TEXT_ARRAY_TYPEDEF,
    .aggregate_style = TEXT_AGGREGATE_INITIALIZER,
    .constant_qualifier = hlsl_constant_qualifier,
    .pads_array = pads_array,
    .evaluates_both_sides = true,
    .reserved_words = reserved_words,
    .ops =
        {
            [IR_ZERO] = {"($t)0", TEXT_UNARY},
            [IR_SPLAT] = {"($t)@0", TEXT_UNARY},
            [IR_SELECT] = {"@0 ? @1 : @2", TEXT_CONDITIONAL},
            [IR_MATRIX_PRODUCT] = {"mul($1, $0)"},

            [IR_ALL] = {"all"},
            [IR_ANY] = {"any"},
            [IR_ABS] = {"abs"},
            [IR_SIGN] = {"$t(sign($0))"},
            [IR_MIN] = {"min"},
            [IR_MAX] = {"max"},
            [IR_CLAMP] = {"clamp"},
            [IR_SATURATE] = {"saturate"},
            [IR_MIX] = {"lerp"},
            [IR_STEP] = {"step"},
            [IR_SMOOTHSTEP] = {"smoothstep"},
            [IR_FMA] = {"mad"},
            [IR_CEIL] = {"ceil"},
            [IR_FLOOR] = {"floor"},
            [IR_ROUND] = {"round"},
            [IR_TRUNC] = {"trunc"},
            [IR_FRACT] = {"frac"},
            [IR_QUANTIZE] = {"f16tof32(f32tof16($0))"},
            [IR_SQRT] = {"sqrt"},
            [IR_INVERSE_SQRT] = {"rsqrt"},
            [IR_POW] = {"pow"},
            [IR_EXP] = {"exp"},
            [IR_EXP2] = {"exp2"},
            [IR_LOG] = {"log"},
            [IR_LOG2] = {"log2"},
            [IR_DEGREES] = {"degrees"},
            [IR_RADIANS] = {"radians"},
            [IR_SIN] = {"sin"},
            [IR_COS] = {"cos"},
            [IR_TAN] = {"tan"},
            [IR_ASIN] = {"asin"},
            [IR_ACOS] = {"acos"},
            [IR_ATAN] = {"atan"},
            [IR_ATAN2] = {"atan2"},
            [IR_SINH] = {"sinh"},
            [IR_COSH] = {"cosh"},
            [IR_TANH] = {"tanh"},
            [IR_DOT] = {"dot"},
            [IR_LENGTH] = {"length"},
            [IR_DISTANCE] = {"distance"},
            [IR_NORMALIZE] = {"normalize"},
            [IR_CROSS] = {"cross"},
            [IR_REFLECT] = {"reflect"},
            [IR_REFRACT] = {"refract"},
            [IR_FACE_FORWARD] = {"faceforward"},
            [IR_DETERMINANT] = {"determinant"},
            [IR_TRANSPOSE] = {"transpose"},

            [IR_SAMPLE] = MAYBE_SPARSE,
            [IR_SAMPLE_LEVEL] = MAYBE_SPARSE,
            [IR_SAMPLE_GRAD] = MAYBE_SPARSE,
            [IR_GATHER] = MAYBE_SPARSE,
            [IR_TEXEL_LOAD] = MAYBE_SPARSE,
            [IR_IS_RESIDENT] = {"bool($0)"},

            [IR_ATOMIC_LOAD] = STATEMENT,
            [IR_ATOMIC_STORE] = STATEMENT,
            [IR_ATOMIC_ADD] = STATEMENT,
            [IR_ATOMIC_SUBTRACT] = STATEMENT,
            [IR_ATOMIC_MIN] = STATEMENT,
            [IR_ATOMIC_MAX] = STATEMENT,
            [IR_ATOMIC_AND] = STATEMENT,
            [IR_ATOMIC_OR] = STATEMENT,
            [IR_ATOMIC_XOR] = STATEMENT,
            [IR_ATOMIC_EXCHANGE] = STATEMENT,
            [IR_ATOMIC_COMPARE_EXCHANGE] = STATEMENT,
            [IR_ATOMIC_STORE_MIN] = STATEMENT,
            [IR_ATOMIC_STORE_MAX] = STATEMENT,
            [IR_DEMOTE] = {"discard", .traits = TEXT_IS_STATEMENT},

            [IR_SUBGROUP_MIN] = {"WaveActiveMin"},
            [IR_SUBGROUP_MAX] = {"WaveActiveMax"},
            [IR_SUBGROUP_ALL] = {"WaveActiveAllTrue"},
            [IR_SUBGROUP_ANY] = {"WaveActiveAnyTrue"},
            [IR_SUBGROUP_BALLOT] = {"WaveActiveBallot"},
            [IR_SUBGROUP_ELECT] = {"WaveIsFirstLane"},
            [IR_SUBGROUP_BROADCAST_FIRST] = {"WaveReadLaneFirst"},
            [IR_SUBGROUP_BROADCAST] = {"WaveReadLaneAt"},
            [IR_SUBGROUP_SHUFFLE] = {"WaveReadLaneAt"},
            [IR_QUAD_BROADCAST] = {"QuadReadLaneAt"},
        },
    .expression = expression_hook,
    .statement = statement_hook,
    .traits = traits_hook,
    .type = type_hook,
    .pointer_type = put_pointer_type,
    .begin_entry_point = hlsl_begin_entry_point,
};
