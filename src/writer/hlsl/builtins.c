// The builtins whose spelling depends on a type or a literal, or that take a function of their own.

#include "writer/hlsl/internal.h"

static IrTypeId operand_type(const TextWriter *w, IrValue value) {
  return ir_at(w->ir, ir_operand(w->ir, value, 0))->type;
}

static TextPrecedence put_call(TextWriter *w, const char *name, IrValue value) {
  put(w, name);
  return put_pattern(w, "($*)", value);
}

// --- Bits ----------------------------------------------------------------------------------------

// For the intrinsics that are right only for `uint`.
static TextPrecedence put_unsigned_call(TextWriter *w, const char *name, IrValue value) {
  if (ir_type_of(w->ir, value)->scalar == SCALAR_U32) return put_call(w, name, value);
  put(w, "asint(");
  put(w, name);
  return put_pattern(w, "(asuint($0)))", value);
}

// The operand's sign matters here, but the result is a `uint` either way.
static TextPrecedence put_first_leading_bit(TextWriter *w, IrValue value) {
  bool is_signed = ir_type_of(w->ir, value)->scalar == SCALAR_I32;
  return put_pattern(w, is_signed ? "asint(firstbithigh($0))" : "firstbithigh($0)", value);
}

// The 32-bit casts convert a 16-bit operand, so halves go through `asuint16` and `asfloat16`. Each
// table is indexed by whether there are two words.
static const TextHelper halves_from_words[] = {
    {"halves_from_word", "$t $n(uint word) {\n"
                         "  return asfloat16(uint16_t2(word & 0xffffu, word >> 16u));\n"
                         "}\n"},
    {"halves_from_words",
     "$t $n(uint2 words) {\n"
     "  return asfloat16(uint16_t4(uint4(words & 0xffffu, words >> 16u).xzyw));\n"
     "}\n"},
};

static const TextHelper words_from_halves[] = {
    {"word_from_halves", "uint $n($t halves) {\n"
                         "  uint2 bits = uint2(asuint16(halves));\n"
                         "  return bits.x | (bits.y << 16u);\n"
                         "}\n"},
    {"words_from_halves", "uint2 $n($t halves) {\n"
                          "  uint4 bits = uint4(asuint16(halves));\n"
                          "  return bits.xz | (bits.yw << 16u);\n"
                          "}\n"},
};

static TextPrecedence put_bitcast(TextWriter *w, IrValue value) {
  IrTypeId from_id = operand_type(w, value);
  IrTypeId to_id = ir_at(w->ir, value)->type;
  const IrType *from = ir_type(w->ir, from_id);
  const IrType *to = ir_type(w->ir, to_id);
  if (from->scalar == to->scalar) return put_pattern(w, "@0", value);

  if (to->scalar == SCALAR_F16) {
    put_string(w, helper_name(w, &halves_from_words[from->width == 2], to_id));
    return put_pattern(w, from->scalar == SCALAR_U32 ? "($0)" : "(asuint($0))", value);
  }

  bool is_cast = to->scalar != SCALAR_U32;
  IrValue operand = ir_operand(w->ir, value, 0);
  if (is_cast) put(w, to->scalar == SCALAR_I32 ? "asint(" : "asfloat(");
  if (from->scalar == SCALAR_F16)
    put_helper_call(w, &words_from_halves[to->width == 2], from_id, value);
  else if (is_cast)
    put_argument(w, operand);
  else
    hlsl_put_as_words(w, operand, TEXT_PRIMARY);
  if (is_cast) put_char(w, ')');
  return TEXT_PRIMARY;
}

static const TextHelper pack_half = {"pack2x16float", "uint $n(float2 value) {\n"
                                                      "  uint2 bits = f32tof16(value);\n"
                                                      "  return bits.x | (bits.y << 16u);\n"
                                                      "}\n"};

static const TextHelper unpack_half = {"unpack2x16float",
                                       "float2 $n(uint word) {\n"
                                       "  return f16tof32(uint2(word & 0xffffu, word >> 16u));\n"
                                       "}\n"};

// --- The parts of a float ------------------------------------------------------------------------

// Declares `Result name(T x)`, where `body` is a pattern for T that sets `first` and `second`.
static void declare_splitter(TextWriter *w, umber_string name, IrTypeId result, const char *body) {
  put_type_pattern(w, "$t $n(", result, name);
  put_type_pattern(w, body, ir_type(w->ir, result)->members[0].type, name);
  put_type_pattern(w, "  $t parts = {first, second};\n  return parts;\n}\n", result, name);
}

// HLSL's drops the fraction's sign, and gives the exponent as a float.
static void declare_frexp(TextWriter *w, umber_string name, IrTypeId result) {
  declare_splitter(w, name, result,
                   "$t x) {\n"
                   "  $f exponent;\n"
                   "  $f size = frexp($f(x), exponent);\n"
                   "  $t first = $t(asfloat(asuint(size) | (asuint($f(x)) & 0x80000000u)));\n"
                   "  $i second = $i(exponent);\n");
}

static void declare_modf(TextWriter *w, umber_string name, IrTypeId result) {
  declare_splitter(w, name, result,
                   "$t x) {\n"
                   "  $t second = trunc(x);\n"
                   "  $t first = x - second;\n");
}

static const TextHelper frexp_helper = {"frexp", .declare = declare_frexp};
static const TextHelper modf_helper = {"modf", .declare = declare_modf};

// HLSL's multiplies by exp2(exponent), which overflows at 128, though the product need not. This
// multiplies by two exact powers of two, and `precise` keeps them apart. Below -252 the first is
// 0, which WGSL allows as the result.
static const TextHelper ldexp_helper = {
    "ldexp", "$t $n($t x, $i exponent) {\n"
             "  $i total = clamp(exponent, -254, 254);\n"
             "  $i part = total >> 1;\n"
             "  precise $f scaled = $f(x) * asfloat((part + 127) << 23) * "
             "asfloat((total - part + 127) << 23);\n"
             "  return $t(scaled);\n"
             "}\n"};

// --- Derivatives ---------------------------------------------------------------------------------

static const char *const x_derivatives[] = {[IR_PRECISION_ANY] = "ddx",
                                            [IR_PRECISION_COARSE] = "ddx_coarse",
                                            [IR_PRECISION_FINE] = "ddx_fine"};
static const char *const y_derivatives[] = {[IR_PRECISION_ANY] = "ddy",
                                            [IR_PRECISION_COARSE] = "ddy_coarse",
                                            [IR_PRECISION_FINE] = "ddy_fine"};

// DXC's `fwidth` is the coarse one.
static const TextHelper fine_width = {
    "fwidth_fine", "$t $n($t x) {\n  return abs(ddx_fine(x)) + abs(ddy_fine(x));\n}\n"};

// --- All of them ---------------------------------------------------------------------------------

static const char *const barriers[] = {[IR_BARRIER_WORKGROUP] = "GroupMemoryBarrierWithGroupSync",
                                       [IR_BARRIER_STORAGE] = "DeviceMemoryBarrierWithGroupSync",
                                       [IR_BARRIER_TEXTURE] = "DeviceMemoryBarrierWithGroupSync"};

static const char *const quad_swaps[] = {[IR_SWAP_X] = "QuadReadAcrossX",
                                         [IR_SWAP_Y] = "QuadReadAcrossY",
                                         [IR_SWAP_DIAGONAL] = "QuadReadAcrossDiagonal"};

TextPrecedence hlsl_put_builtin(TextWriter *w, IrValue value) {
  const IrInstruction *instruction = ir_at(w->ir, value);
  IrTypeId type = instruction->type;
  uint32_t literal = instruction->literal;
  switch (instruction->op) {
  case IR_BITCAST: return put_bitcast(w, value);
  case IR_COUNT_ONE_BITS: return put_unsigned_call(w, "countbits", value);
  case IR_REVERSE_BITS: return put_unsigned_call(w, "reversebits", value);
  case IR_FIRST_TRAILING_BIT: return put_unsigned_call(w, "firstbitlow", value);
  case IR_FIRST_LEADING_BIT: return put_first_leading_bit(w, value);
  case IR_PACK_HALF: return put_helper_call(w, &pack_half, type, value);
  case IR_UNPACK_HALF: return put_helper_call(w, &unpack_half, type, value);

  case IR_FREXP: return put_helper_call(w, &frexp_helper, type, value);
  case IR_MODF: return put_helper_call(w, &modf_helper, type, value);
  case IR_LDEXP: return put_helper_call(w, &ldexp_helper, type, value);

  case IR_DPDX: return put_call(w, x_derivatives[literal], value);
  case IR_DPDY: return put_call(w, y_derivatives[literal], value);
  case IR_FWIDTH:
    if (literal == IR_PRECISION_FINE) return put_helper_call(w, &fine_width, type, value);
    return put_call(w, "fwidth", value);

  case IR_BARRIER: return put_call(w, barriers[literal], value);
  case IR_SUBGROUP_ADD:
    return put_call(w, literal == IR_SCAN_NONE ? "WaveActiveSum" : "WavePrefixSum", value);
  case IR_SUBGROUP_MULTIPLY:
    return put_call(w, literal == IR_SCAN_NONE ? "WaveActiveProduct" : "WavePrefixProduct", value);
  case IR_SUBGROUP_AND: return put_unsigned_call(w, "WaveActiveBitAnd", value);
  case IR_SUBGROUP_OR: return put_unsigned_call(w, "WaveActiveBitOr", value);
  case IR_SUBGROUP_XOR: return put_unsigned_call(w, "WaveActiveBitXor", value);
  case IR_QUAD_SWAP: return put_call(w, quad_swaps[literal], value);
  default: return TEXT_DECLINED;
  }
}
