// How GLSL spells types, operators, built-in functions and statements.

#include "writer/glsl/writer.h"

// --- Helper functions ----------------------------------------------------------------------------

// In ES these built-ins have a result of low or medium precision, and so would any arithmetic on
// it. A variable or a function's result has the default, which is high.
#define BIT_COUNT_HELPER(function)                                                                 \
  "$t $n($t value) {\n"                                                                            \
  "  $i count = " function "(value);\n"                                                            \
  "  return $t(count);\n"                                                                          \
  "}\n"

static const TextHelper count_one_bits = {"count_one_bits", BIT_COUNT_HELPER("bitCount")};
static const TextHelper first_leading_bit = {"first_leading_bit", BIT_COUNT_HELPER("findMSB")};
static const TextHelper first_trailing_bit = {"first_trailing_bit", BIT_COUNT_HELPER("findLSB")};

static const TextHelper unpack_half = {"unpack_half", "vec2 $n(uint halves) {\n"
                                                      "  return unpackHalf2x16(halves);\n"
                                                      "}\n"};

static const TextHelper quantize = {"quantize_to_f16",
                                    "float $n(float value) {\n"
                                    "  return unpackHalf2x16(packHalf2x16(vec2(value))).x;\n"
                                    "}\n"};

// The built-in gives the struct's first member, and puts the second in an out parameter.
static void declare_splitter(TextWriter *w, umber_string name, IrTypeId id, const char *function) {
  const IrMember *members = ir_type(w->ir, id)->members;
  put_type_pattern(w, "$t $n(", id, name);
  put_type_pattern(w, "$t value) {\n", members[0].type, name);
  put_type_pattern(w, "  $t second;\n", members[1].type, name);
  put_type_pattern(w, "  $t first = $n(value, second);\n", members[0].type, umber_str(function));
  put_type_pattern(w, "  return $t(first, second);\n}\n", id, name);
}

static void declare_frexp(TextWriter *w, umber_string name, IrTypeId type) {
  declare_splitter(w, name, type, "frexp");
}

static void declare_modf(TextWriter *w, umber_string name, IrTypeId type) {
  declare_splitter(w, name, type, "modf");
}

static const TextHelper frexp_struct = {"frexp", .declare = declare_frexp};
static const TextHelper modf_struct = {"modf", .declare = declare_modf};

static const TextHelper *const helpers[IR_OP_COUNT] = {
    [IR_COUNT_ONE_BITS] = &count_one_bits,
    [IR_FIRST_LEADING_BIT] = &first_leading_bit,
    [IR_FIRST_TRAILING_BIT] = &first_trailing_bit,
    [IR_UNPACK_HALF] = &unpack_half,
    [IR_QUANTIZE] = &quantize,
    [IR_FREXP] = &frexp_struct,
    [IR_MODF] = &modf_struct,
};

// --- Expressions ---------------------------------------------------------------------------------

// The operators that take only scalars, for a vector of bools as the result.
static const char *const bool_vector_patterns[IR_OP_COUNT] = {
    [IR_NOT] = "not($0)",
    [IR_AND] = "$t($u($0) & $u($1))",
    [IR_OR] = "$t($u($0) | $u($1))",
    [IR_EQUAL] = "equal($*)",
    [IR_NOT_EQUAL] = "notEqual($*)",
    [IR_LESS] = "lessThan($*)",
    [IR_LESS_EQUAL] = "lessThanEqual($*)",
    [IR_GREATER] = "greaterThan($*)",
    [IR_GREATER_EQUAL] = "greaterThanEqual($*)",
};

static const char *bitcast_pattern(ScalarKind from, ScalarKind to) {
  if (from == to || (from != SCALAR_F32 && to != SCALAR_F32)) return "$t($0)";
  if (from == SCALAR_F32) return to == SCALAR_I32 ? "floatBitsToInt($0)" : "floatBitsToUint($0)";
  return from == SCALAR_I32 ? "intBitsToFloat($0)" : "uintBitsToFloat($0)";
}

// ES has only the plain ones, which may be coarse.
static const char *derivative_pattern(const TextWriter *w, const IrInstruction *instruction) {
  static const char *const patterns[][3] = {
      [IR_PRECISION_ANY] = {"dFdx($0)", "dFdy($0)", "fwidth($0)"},
      [IR_PRECISION_COARSE] = {"dFdxCoarse($0)", "dFdyCoarse($0)", "fwidthCoarse($0)"},
      [IR_PRECISION_FINE] = {"dFdxFine($0)", "dFdyFine($0)", "fwidthFine($0)"},
  };
  _Static_assert(IR_DPDY == IR_DPDX + 1 && IR_FWIDTH == IR_DPDX + 2, "the order of the columns");
  uint32_t precision = glsl_of(w)->is_desktop ? instruction->literal : IR_PRECISION_ANY;
  return patterns[precision][instruction->op - IR_DPDX];
}

// For an operation whose spelling depends on its types or its literal. Else null.
static const char *varying_pattern(const TextWriter *w, IrValue value) {
  const IrInstruction *instruction = ir_at(w->ir, value);
  const IrType *result = ir_type(w->ir, instruction->type);
  if (result->kind == IR_TYPE_VECTOR && result->scalar == SCALAR_BOOL)
    return bool_vector_patterns[instruction->op];

  const IrType *first = NULL;
  switch (instruction->op) {
  case IR_BITCAST:
    first = ir_type_of(w->ir, ir_operand(w->ir, value, 0));
    return bitcast_pattern(first->scalar, result->scalar);
  case IR_PACK_SNORM:
    first = ir_type_of(w->ir, ir_operand(w->ir, value, 0));
    return first->width == 2 ? "packSnorm2x16($0)" : "packSnorm4x8($0)";
  case IR_PACK_UNORM:
    first = ir_type_of(w->ir, ir_operand(w->ir, value, 0));
    return first->width == 2 ? "packUnorm2x16($0)" : "packUnorm4x8($0)";
  case IR_UNPACK_SNORM: return result->width == 2 ? "unpackSnorm2x16($0)" : "unpackSnorm4x8($0)";
  case IR_UNPACK_UNORM: return result->width == 2 ? "unpackUnorm2x16($0)" : "unpackUnorm4x8($0)";
  case IR_ATOMIC_LOAD: return result->scalar == SCALAR_U32 ? "atomicOr($0, 0u)" : "atomicOr($0, 0)";
  case IR_DPDX:
  case IR_DPDY:
  case IR_FWIDTH: return derivative_pattern(w, instruction);
  default: return NULL;
  }
}

// The text layer may make it the initializer of a constant, where no function can be called.
static TextPrecedence put_composite(TextWriter *w, IrValue value) {
  glsl_of(w)->constant_depth++;
  TextPrecedence precedence = put_default_expression(w, value);
  glsl_of(w)->constant_depth--;
  return precedence;
}

static TextPrecedence put_expression(TextWriter *w, IrValue value) {
  const IrInstruction *instruction = ir_at(w->ir, value);
  IrOp op = instruction->op;
  if (op == IR_ZERO) return glsl_put_zero(w, instruction->type);
  if (op == IR_COMPOSITE) return put_composite(w, value);
  if (op == IR_STORE) return glsl_put_builtin_store(w, value);
  if (ir_ops[op].rule == IR_RULE_TEXTURE) return glsl_put_texture_operation(w, value);
  if (helpers[op]) return put_helper_call(w, helpers[op], instruction->type, value);
  const char *pattern = varying_pattern(w, value);
  return pattern ? put_pattern(w, pattern, value) : TEXT_DECLINED;
}

// --- Statements and functions --------------------------------------------------------------------

static bool starts_as_long_zero(const TextWriter *w, IrValue variable) {
  return ir_at(w->ir, variable)->operand_count &&
         glsl_is_long_zero(w, ir_operand(w->ir, variable, 0));
}

static uint32_t traits_of(TextWriter *w, IrValue value) {
  if (ir_op(w->ir, value) == IR_SAMPLE) return glsl_sample_traits(w, value);
  return starts_as_long_zero(w, value) ? TEXT_IS_STATEMENT : 0;
}

static bool put_statement(TextWriter *w, IrValue value) {
  static const char *const memory_barriers[] = {[IR_BARRIER_WORKGROUP] = "memoryBarrierShared();",
                                                [IR_BARRIER_STORAGE] = "memoryBarrierBuffer();",
                                                [IR_BARRIER_TEXTURE] = "memoryBarrierImage();"};
  const IrInstruction *instruction = ir_at(w->ir, value);
  if (instruction->op == IR_BARRIER) {
    put_line(w, memory_barriers[instruction->literal]);
    put_line(w, "barrier();");
    return true;
  }
  if (instruction->op == IR_VARIABLE && starts_as_long_zero(w, value)) {
    put_declaration(w, value);
    glsl_put_zeroing(w, value);
    return true;
  }
  return false;
}

static void put_pointer_type(TextWriter *w, IrValue pointer) {
  const IrInstruction *instruction = ir_at(w->ir, pointer);
  if (instruction->literal & IR_POINTER_WRITES) put(w, "inout ");
  put_type(w, instruction->type);
}

static void begin_main(TextWriter *w) {
  put(w, "void main()");
  put_open_block(w);
  FOR_EACH(const IrVariable, variable, &w->ir->variables)
    if (glsl_is_long_zero(w, variable->initializer)) glsl_put_zeroing(w, variable->place);
}

static const char *constant_qualifier(const IrType *type) {
  (void)type;
  return "const";
}

const TextLanguage glsl_language = {
    .name = "GLSL",
    .scalars =
        {
            [SCALAR_BOOL] = {"bool", "bvec"},
            [SCALAR_I32] = {"int", "ivec"},
            [SCALAR_U32] = {"uint", "uvec", .literal_suffix = "u"},
            [SCALAR_F32] = {"float", "vec", "mat"},
        },
    .array_style = TEXT_ARRAY_SUFFIX,
    .aggregate_style = TEXT_AGGREGATE_CALL,
    .constant_qualifier = constant_qualifier,
    .ops =
        {
            [IR_VARIABLE] = {.traits = TEXT_TRAITS_VARY},
            [IR_ARRAY_LENGTH] = {"uint(@0.length())"},
            [IR_KILL] = {"discard"},
            [IR_SELECT] = {"mix($2, $1, $0)"},

            [IR_ALL] = {"all"},
            [IR_ANY] = {"any"},
            [IR_ABS] = {"abs"},
            [IR_SIGN] = {"sign"},
            [IR_MIN] = {"min"},
            [IR_MAX] = {"max"},
            [IR_CLAMP] = {"clamp"},
            [IR_SATURATE] = {"clamp($0, 0.0, 1.0)"},
            [IR_MIX] = {"mix"},
            [IR_STEP] = {"step"},
            [IR_SMOOTHSTEP] = {"smoothstep"},
            [IR_FMA] = {"fma"},
            [IR_CEIL] = {"ceil"},
            [IR_FLOOR] = {"floor"},
            [IR_ROUND] = {"roundEven"},
            [IR_TRUNC] = {"trunc"},
            [IR_FRACT] = {"fract"},
            [IR_LDEXP] = {"ldexp"},
            [IR_SQRT] = {"sqrt"},
            [IR_INVERSE_SQRT] = {"inversesqrt"},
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
            [IR_ATAN2] = {"atan"},
            [IR_SINH] = {"sinh"},
            [IR_COSH] = {"cosh"},
            [IR_TANH] = {"tanh"},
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
            [IR_REVERSE_BITS] = {"bitfieldReverse"},
            [IR_EXTRACT_BITS] = {"bitfieldExtract($0, int($1), int($2))"},
            [IR_INSERT_BITS] = {"bitfieldInsert($0, $1, int($2), int($3))"},
            [IR_PACK_HALF] = {"packHalf2x16"},

            [IR_SAMPLE] = {.traits = TEXT_TRAITS_VARY},

            [IR_ATOMIC_STORE] = {"atomicExchange"},
            [IR_ATOMIC_ADD] = {"atomicAdd"},
            [IR_ATOMIC_SUBTRACT] = {"atomicAdd($0, -@1)"},
            [IR_ATOMIC_MIN] = {"atomicMin"},
            [IR_ATOMIC_MAX] = {"atomicMax"},
            [IR_ATOMIC_AND] = {"atomicAnd"},
            [IR_ATOMIC_OR] = {"atomicOr"},
            [IR_ATOMIC_XOR] = {"atomicXor"},
            [IR_ATOMIC_EXCHANGE] = {"atomicExchange"},
            [IR_ATOMIC_COMPARE_EXCHANGE] = {"atomicCompSwap"},
            [IR_BARRIER] = {.traits = TEXT_IS_STATEMENT},
        },
    .expression = put_expression,
    .statement = put_statement,
    .traits = traits_of,
    .pointer_type = put_pointer_type,
    .begin_entry_point = begin_main,
};
