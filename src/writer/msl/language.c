// MSL's spellings: a table, and the few operations whose spelling depends on their types.

#include "writer/msl/writer.h"

const char *msl_space_name(IrSpace space) {
  switch (space) {
  case IR_SPACE_WORKGROUP: return "threadgroup";
  case IR_SPACE_STORAGE: return "device";
  case IR_SPACE_UNIFORM:
  case IR_SPACE_IMMEDIATE: return "constant";
  default: return "thread";
  }
}

// --- Types ---------------------------------------------------------------------------------------

static bool put_msl_type(TextWriter *w, IrTypeId id) {
  const IrType *type = ir_type(w->ir, id);
  switch (type->kind) {
  case IR_TYPE_ATOMIC: msl_put_atomic_type(w, type); return true;
  case IR_TYPE_TEXTURE: msl_put_texture_type(w, type); return true;
  case IR_TYPE_SAMPLER: put(w, "sampler"); return true;
  case IR_TYPE_BINDING_ARRAY:
    put_type_pattern(w, "array<$t, ", type->element, type->name);
    put_number(w, type->count);
    put_char(w, '>');
    return true;
  default: return false;
  }
}

static void put_pointer_type(TextWriter *w, IrValue pointer) {
  put(w, msl_space_name(ir_pointer_space(ir_at(w->ir, pointer))));
  put_pattern(w, " $t&", pointer);
}

// --- Helper functions ----------------------------------------------------------------------------

// Metal gives the second result through a reference, which a struct's member can be.
static void declare_split(TextWriter *w, umber_string name, IrTypeId result, const char *function) {
  put_type_pattern(w, "$t $n(", result, name);
  put_type_pattern(w, "$t x) {\n", ir_part_type(ir_type(w->ir, result), 0), name);
  put_type_pattern(w, "  $t parts;\n  parts.$n = ", result, member_name(w, result, 0));
  put(w, function);
  put_type_pattern(w, "(x, parts.$n);\n  return parts;\n}\n", result, member_name(w, result, 1));
}

static void declare_frexp(TextWriter *w, umber_string name, IrTypeId result) {
  declare_split(w, name, result, "frexp");
}

static void declare_modf(TextWriter *w, umber_string name, IrTypeId result) {
  declare_split(w, name, result, "modf");
}

static const TextHelper frexp_helper = {"frexp", .declare = declare_frexp};
static const TextHelper modf_helper = {"modf", .declare = declare_modf};

// The bits beyond the SIMD-group's size are undefined.
static const TextHelper ballot_helper = {
    "ballot", "uint4 $n(bool vote, uint size) {\n"
              "  ulong votes = ulong(simd_ballot(vote)) & (~0ul >> (64u - size));\n"
              "  return uint4(as_type<uint2>(votes), 0u, 0u);\n"
              "}\n"};

// --- Expressions ---------------------------------------------------------------------------------

static TextPrecedence put_ballot(TextWriter *w, IrValue value) {
  put_string(w, helper_name(w, &ballot_helper, IR_VOID));
  put_pattern(w, "($0, ", value);
  msl_put_subgroup_size(w);
  return put_pattern(w, ")", value);
}

static TextPrecedence put_scan(TextWriter *w, IrValue value, const char *call) {
  static const char prefixes[][sizeof "simd_prefix_exclusive_"] = {
      [IR_SCAN_NONE] = "simd_",
      [IR_SCAN_EXCLUSIVE] = "simd_prefix_exclusive_",
      [IR_SCAN_INCLUSIVE] = "simd_prefix_inclusive_"};
  put(w, prefixes[ir_at(w->ir, value)->literal]);
  return put_pattern(w, call, value);
}

// A quad's lanes are numbered along x first.
static TextPrecedence put_quad_swap(TextWriter *w, IrValue value) {
  static const uint8_t masks[] = {[IR_SWAP_X] = 1, [IR_SWAP_Y] = 2, [IR_SWAP_DIAGONAL] = 3};
  put_pattern(w, "quad_shuffle_xor($0, ushort(", value);
  put_number(w, masks[ir_at(w->ir, value)->literal]);
  return put_pattern(w, "))", value);
}

static TextPrecedence put_barrier(TextWriter *w, IrValue value) {
  static const char memories[][sizeof "threadgroup"] = {[IR_BARRIER_WORKGROUP] = "threadgroup",
                                                        [IR_BARRIER_STORAGE] = "device",
                                                        [IR_BARRIER_TEXTURE] = "texture"};
  put(w, "threadgroup_barrier(mem_flags::mem_");
  put(w, memories[ir_at(w->ir, value)->literal]);
  return put_pattern(w, ")", value);
}

// For a packing, by the width of its vector of floats.
static TextPrecedence put_by_width(TextWriter *w, IrValue value, const char *of_two,
                                   const char *of_four) {
  uint32_t width =
      MAX(ir_type_of(w->ir, value)->width, ir_type_of(w->ir, ir_operand(w->ir, value, 0))->width);
  return put_pattern(w, width == 2 ? of_two : of_four, value);
}

static TextPrecedence put_store(TextWriter *w, IrValue store) {
  IrValue place = ir_operand(w->ir, store, 0);
  if (ir_type_of(w->ir, place)->has_atomic) return msl_put_clearing(w, place);
  return msl_put_packed_store(w, store);
}

// Where it does not apply, the table or the layer has the spelling.
static TextPrecedence put_by_type(TextWriter *w, IrValue value, const char *pattern, bool applies) {
  return applies ? put_pattern(w, pattern, value) : TEXT_DECLINED;
}

static bool takes_integers(const TextWriter *w, IrValue value) {
  return scalar_is_integer((ScalarKind)ir_type_of(w->ir, ir_operand(w->ir, value, 0))->scalar);
}

static TextPrecedence put_msl_expression(TextWriter *w, IrValue value) {
  const IrInstruction *instruction = ir_at(w->ir, value);
  const IrType *type = ir_type(w->ir, instruction->type);
  switch (instruction->op) {
  case IR_GLOBAL: return msl_put_variable(w, &w->ir->variables.items[instruction->literal]);
  case IR_ELEMENT: return msl_put_packed_element(w, value);
  case IR_LOAD: return msl_put_packed_load(w, value);
  case IR_STORE: return put_store(w, value);
  case IR_EXTRACT: return msl_put_part_of_size(w, value);

  case IR_ZERO: return put_by_type(w, value, "$t($s(0))", type->kind == IR_TYPE_MATRIX);
  case IR_REMAINDER: return put_by_type(w, value, "fmod($*)", !takes_integers(w, value));
  case IR_TANH: return put_by_type(w, value, "$t(precise::tanh($f($0)))", type->has_f16);
  case IR_BITCAST:
    return put_by_type(w, value, "$t($0)",
                       scalar_is_integer((ScalarKind)type->scalar) && takes_integers(w, value));
  case IR_FIRST_LEADING_BIT:
    return put_by_type(w, value, "(31 - clz(@0 ^ (@0 >> 31)))", type->scalar == SCALAR_I32);

  case IR_FREXP: return put_helper_call(w, &frexp_helper, instruction->type, value);
  case IR_MODF: return put_helper_call(w, &modf_helper, instruction->type, value);
  case IR_PACK_SNORM:
    return put_by_width(w, value, "pack_float_to_snorm2x16($0)", "pack_float_to_snorm4x8($0)");
  case IR_PACK_UNORM:
    return put_by_width(w, value, "pack_float_to_unorm2x16($0)", "pack_float_to_unorm4x8($0)");
  case IR_UNPACK_SNORM:
    return put_by_width(w, value, "unpack_snorm2x16_to_float($0)", "unpack_snorm4x8_to_float($0)");
  case IR_UNPACK_UNORM:
    return put_by_width(w, value, "unpack_unorm2x16_to_float($0)", "unpack_unorm4x8_to_float($0)");

  case IR_BARRIER: return put_barrier(w, value);
  case IR_SUBGROUP_ADD: return put_scan(w, value, "sum($0)");
  case IR_SUBGROUP_MULTIPLY: return put_scan(w, value, "product($0)");
  case IR_SUBGROUP_BALLOT: return put_ballot(w, value);
  case IR_QUAD_SWAP: return put_quad_swap(w, value);
  default: break;
  }
  switch (ir_ops[instruction->op].rule) {
  case IR_RULE_TEXTURE: return msl_put_texture_operation(w, value);
  case IR_RULE_ATOMIC: return msl_put_atomic_operation(w, value);
  default: return TEXT_DECLINED;
  }
}

static bool put_msl_statement(TextWriter *w, IrValue value) {
  switch (ir_op(w->ir, value)) {
  case IR_RETURN: return w->in_entry_point && msl_put_entry_return(w);
  case IR_TEXEL_STORE: msl_put_texel_store(w, value); return true;
  default: return false;
  }
}

// --- The table -----------------------------------------------------------------------------------

static const char *constant_qualifier(const IrType *type) {
  (void)type;
  return "constant";
}

const TextLanguage msl_language = {
    .name = "MSL",
    .scalars =
        {
            [SCALAR_BOOL] = {"bool", "bool"},
            [SCALAR_I32] = {"int", "int"},
            [SCALAR_U32] = {"uint", "uint", .literal_suffix = "u"},
            [SCALAR_F32] = {"float", "float", "float", .literal_suffix = "f"},
            [SCALAR_F16] = {"half", "half", "half", .literal_suffix = "h"},
        },
    .array_style = TEXT_ARRAY_TEMPLATE,
    .aggregate_style = TEXT_AGGREGATE_BRACES,
    .constant_qualifier = constant_qualifier,
    .reserved_words =
        // C++
    "alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char char8_t "
    "char16_t char32_t class co_await co_return co_yield compl concept const const_cast "
    "consteval constexpr constinit continue decltype default defined delete do double "
    "dynamic_cast else enum explicit export extern false float for friend goto if inline int "
    "long main mutable namespace new noexcept not not_eq nullptr offsetof operator or or_eq "
    "private protected public register reinterpret_cast requires restrict return short signed "
    "sizeof static static_assert static_cast struct switch template this thread_local throw "
    "true try typedef typeid typename typeof union unsigned using virtual void volatile "
    "wchar_t while xor xor_eq "
    // Metal's keywords, and the types and namespaces that it puts at program scope
    "bfloat constant device fragment half int8_t int16_t int32_t int64_t intptr_t kernel metal "
    "object_data packed_bool packed_char packed_float packed_half packed_int packed_long "
    "packed_short packed_uchar packed_uint packed_ulong packed_ushort ptrdiff_t ray_data simd "
    "size_t stage_in thread threadgroup threadgroup_imageblock uchar uint uint8_t uint16_t "
    "uint32_t uint64_t uintptr_t ulong ushort vec vertex visible "
    // What an entry point's own text may mention, beside the names in the table
    "Globals Inputs Outputs access array atomic_int atomic_uint atomic_ulong "
    "atomic_exchange_explicit atomic_load_explicit depth2d depth2d_array depth2d_ms depthcube "
    "depthcube_array mem_flags memory_order_relaxed sampler texture1d texture2d "
    "texture2d_array texture2d_ms texture3d texture_buffer texturecube texturecube_array "
    "threadgroup_barrier",
    .inner_words = "clz ctz tanh",
    .ops =
        {
            [IR_ZERO] = {"$t{}"},
            [IR_KILL] = {"discard_fragment()"},
            [IR_BITCAST] = {"as_type<$t>($0)"},
            [IR_SELECT] = {"select($2, $1, $0)"},

            [IR_ALL] = {"all"},
            [IR_ANY] = {"any"},
            [IR_ABS] = {"abs"},
            [IR_SIGN] = {"sign"},
            [IR_MIN] = {"min"},
            [IR_MAX] = {"max"},
            [IR_CLAMP] = {"clamp"},
            [IR_SATURATE] = {"saturate"},
            [IR_MIX] = {"mix"},
            [IR_STEP] = {"step"},
            [IR_SMOOTHSTEP] = {"smoothstep"},
            [IR_FMA] = {"fma"},
            [IR_CEIL] = {"ceil"},
            [IR_FLOOR] = {"floor"},
            [IR_ROUND] = {"rint"},
            [IR_TRUNC] = {"trunc"},
            [IR_FRACT] = {"fract"},
            [IR_QUANTIZE] = {"float(half($0))"},
            [IR_LDEXP] = {"ldexp"},
            [IR_SQRT] = {"sqrt"},
            [IR_INVERSE_SQRT] = {"rsqrt"},
            [IR_POW] = {"pow"},
            [IR_EXP] = {"exp"},
            [IR_EXP2] = {"exp2"},
            [IR_LOG] = {"log"},
            [IR_LOG2] = {"log2"},
            [IR_SIN] = {"sin"},
            [IR_COS] = {"cos"},
            [IR_TAN] = {"tan"},
            [IR_ASIN] = {"asin"},
            [IR_ACOS] = {"acos"},
            [IR_ATAN] = {"atan"},
            [IR_ATAN2] = {"atan2"},
            [IR_SINH] = {"sinh"},
            [IR_COSH] = {"cosh"},
            [IR_TANH] = {"precise::tanh"}, // The fast one is NaN for large arguments.
            [IR_ASINH] = {"asinh"},
            [IR_ACOSH] = {"acosh"},
            [IR_ATANH] = {"atanh"},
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

            [IR_COUNT_ONE_BITS] = {"popcount"},
            [IR_REVERSE_BITS] = {"reverse_bits"},
            [IR_FIRST_LEADING_BIT] = {"31u - clz($0)", TEXT_SUM, TEXT_REPEATS_OPERANDS},
            [IR_FIRST_TRAILING_BIT] = {"select(ctz($0), ~$t(0), @0 == $t(0))",
                                       .traits = TEXT_REPEATS_OPERANDS},
            [IR_EXTRACT_BITS] = {"extract_bits"},
            [IR_INSERT_BITS] = {"insert_bits"},
            [IR_PACK_HALF] = {"as_type<uint>(half2($0))"},
            [IR_UNPACK_HALF] = {"float2(as_type<half2>($0))"},

            // Metal has no choice between coarse and fine, and WGSL allows either to be the other.
            [IR_DPDX] = {"dfdx"},
            [IR_DPDY] = {"dfdy"},
            [IR_FWIDTH] = {"fwidth"},

            [IR_SAMPLE_LEVEL] = {.traits = TEXT_TRAITS_VARY},
            [IR_TEXEL_LOAD] = {.traits = TEXT_TRAITS_VARY},
            [IR_TEXEL_STORE] = {.traits = TEXT_TRAITS_VARY},
            [IR_TEXTURE_SIZE] = {.traits = TEXT_REPEATS_OPERANDS},
            [IR_TEXTURE_LEVELS] = {.traits = TEXT_REPEATS_OPERANDS},
            [IR_IS_RESIDENT] = {"@0 != 0", TEXT_COMPARISON},

            [IR_SUBGROUP_MIN] = {"simd_min"},
            [IR_SUBGROUP_MAX] = {"simd_max"},
            [IR_SUBGROUP_AND] = {"simd_and"},
            [IR_SUBGROUP_OR] = {"simd_or"},
            [IR_SUBGROUP_XOR] = {"simd_xor"},
            [IR_SUBGROUP_ALL] = {"simd_all"},
            [IR_SUBGROUP_ANY] = {"simd_any"},
            [IR_SUBGROUP_BALLOT] = {.traits = TEXT_NEEDS_CONTEXT},
            [IR_SUBGROUP_ELECT] = {"simd_is_first"},
            [IR_SUBGROUP_BROADCAST_FIRST] = {"simd_broadcast_first"},
            [IR_SUBGROUP_BROADCAST] = {"simd_broadcast($0, ushort($1))"},
            [IR_SUBGROUP_SHUFFLE] = {"simd_shuffle($0, ushort($1))"},
            [IR_QUAD_BROADCAST] = {"quad_broadcast($0, ushort($1))"},
        },
    .expression = put_msl_expression,
    .statement = put_msl_statement,
    .traits = msl_texture_traits,
    .type = put_msl_type,
    .pointer_type = put_pointer_type,
    .put_context_parameter = msl_put_globals_parameter,
    .context_argument = "g",
    .begin_entry_point = msl_begin_entry_point,
};
