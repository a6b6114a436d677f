// Storage buffers, which are ByteAddressBuffers, and the atomics in them and in workgroup memory.

#include "writer/hlsl/internal.h"

// --- Loads and stores ----------------------------------------------------------------------------

// As `buffer.Load3(offset`, or `buffer.Load<float16_t3>(offset`.
static void begin_access(TextWriter *w, const char *method, IrValue place) {
  const IrType *type = ir_type_of(w->ir, place);
  put_value(w, ir_operand(w->ir, place, 0), TEXT_PRIMARY);
  put(w, method);
  if (type->scalar == SCALAR_F16)
    put_pattern(w, "<$t>", place);
  else if (type->width > 1)
    put_number(w, type->width);
  put_char(w, '(');
  put_argument(w, ir_operand(w->ir, place, 1));
}

// Null unless the value is spelt where it is used, by this operation.
static const IrValue *operands_if_nested(const TextWriter *w, IrValue value, IrOp op) {
  bool is_match = ir_op(w->ir, value) == op && value_is_nested(w, value);
  return is_match ? ir_operands(w->ir, ir_at(w->ir, value)) : NULL;
}

void hlsl_put_as_words(TextWriter *w, IrValue value, TextPrecedence least) {
  const IrValue *cast = operands_if_nested(w, value, IR_BITCAST);
  const IrValue *load = operands_if_nested(w, value, IR_LOAD);
  if (cast && ir_type_of(w->ir, cast[0])->scalar == SCALAR_U32) {
    put_value(w, cast[0], least);
    return;
  }
  if (load && hlsl_is_in_buffer(w, load[0])) {
    begin_access(w, ".Load", load[0]);
  } else {
    put(w, "asuint(");
    put_argument(w, value);
  }
  put_char(w, ')');
}

TextPrecedence hlsl_put_load(TextWriter *w, IrValue load) {
  IrValue place = ir_operand(w->ir, load, 0);
  ScalarKind scalar = ir_type_of(w->ir, place)->scalar;
  bool is_cast = scalar == SCALAR_I32 || scalar == SCALAR_F32;
  if (is_cast) put(w, scalar == SCALAR_I32 ? "asint(" : "asfloat(");
  begin_access(w, ".Load", place);
  put(w, is_cast ? "))" : ")");
  return TEXT_PRIMARY;
}

TextPrecedence hlsl_put_store(TextWriter *w, IrValue store) {
  IrValue place = ir_operand(w->ir, store, 0);
  ScalarKind scalar = ir_type_of(w->ir, place)->scalar;
  bool is_cast = scalar == SCALAR_I32 || scalar == SCALAR_F32;
  begin_access(w, ".Store", place);
  if (!is_cast) return put_pattern(w, ", $1)", store);
  put(w, ", ");
  hlsl_put_as_words(w, ir_operand(w->ir, store, 1), TEXT_CONDITIONAL);
  put_char(w, ')');
  return TEXT_PRIMARY;
}

#define BYTE_LENGTH(buffer_type)                                                                   \
  "uint $n(" buffer_type " buffer) {\n"                                                            \
  "  uint size;\n"                                                                                 \
  "  buffer.GetDimensions(size);\n"                                                                \
  "  return size;\n"                                                                               \
  "}\n"

TextPrecedence hlsl_put_byte_length(TextWriter *w, IrValue query) {
  static const TextHelper read_only = {"byte_length", BYTE_LENGTH("ByteAddressBuffer")};
  static const TextHelper writable = {"rw_byte_length", BYTE_LENGTH("RWByteAddressBuffer")};
  const IrVariable *buffer = ir_variable_of(w->ir, ir_operand(w->ir, query, 0));
  return put_helper_call(w, buffer->is_writable ? &writable : &read_only, IR_U32, query);
}

// --- Atomics -------------------------------------------------------------------------------------

typedef struct {
  const char *name;
  const char *operands; // A pattern for what follows the place.
  bool gives_old_value; // It has no form without the `out` argument.
} Interlocked;

#define ROW(name) [IR_ATOMIC_##name - IR_ATOMIC_LOAD]

// The type of the operand decides whether a minimum or a maximum is signed.
static const Interlocked interlocked_functions[] = {
    ROW(LOAD) = {"InterlockedOr(", ", $t(0)"},
    ROW(STORE) = {"InterlockedExchange(", ", $1", true},
    ROW(ADD) = {"InterlockedAdd(", ", $1"},
    ROW(SUBTRACT) = {"InterlockedAdd(", ", $t(0u - asuint($1))"},
    ROW(MIN) = {"InterlockedMin(", ", $1"},
    ROW(MAX) = {"InterlockedMax(", ", $1"},
    ROW(AND) = {"InterlockedAnd(", ", $1"},
    ROW(OR) = {"InterlockedOr(", ", $1"},
    ROW(XOR) = {"InterlockedXor(", ", $1"},
    ROW(EXCHANGE) = {"InterlockedExchange(", ", $1", true},
    ROW(COMPARE_EXCHANGE) = {"InterlockedCompareExchange(", ", $1, $2", true},
    ROW(STORE_MIN) = {"InterlockedMin64("},
    ROW(STORE_MAX) = {"InterlockedMax64("},
};

// Declares where an old value goes that nothing reads.
static umber_string declare_unused(TextWriter *w, IrValue place) {
  umber_string name = new_local_name(w, umber_str("unused"));
  put_indent(w);
  put(w, ir_type_of(w->ir, place)->scalar == SCALAR_I32 ? "int " : "uint ");
  put_string(w, name);
  put(w, ";\n");
  return name;
}

static void put_64_bit_operand(TextWriter *w, IrValue atomic) {
  static const TextHelper join = {"join_words",
                                  "uint64_t $n(uint2 words) {\n"
                                  "  return uint64_t(words.x) | (uint64_t(words.y) << 32u);\n"
                                  "}\n"};
  put(w, ", ");
  put_string(w, helper_name(w, &join, IR_U32));
  put_pattern(w, "($1)", atomic);
}

void hlsl_write_atomic(TextWriter *w, IrValue atomic) {
  const IrInstruction *instruction = ir_at(w->ir, atomic);
  const Interlocked *function = &interlocked_functions[instruction->op - IR_ATOMIC_LOAD];
  IrValue place = ir_operand(w->ir, atomic, 0);
  umber_string unused = {0};
  if (instruction->use_count)
    put_declaration(w, atomic);
  else if (function->gives_old_value)
    unused = declare_unused(w, place);

  put_indent(w);
  if (hlsl_is_in_buffer(w, place)) put_pattern(w, "@0.", place);
  put(w, function->name);
  put_argument(w, hlsl_is_in_buffer(w, place) ? ir_operand(w->ir, place, 1) : place);
  if (function->operands)
    put_pattern(w, function->operands, atomic);
  else
    put_64_bit_operand(w, atomic);

  if (instruction->use_count || unused.length) put(w, ", ");
  if (instruction->use_count) put_argument(w, atomic);
  if (unused.length) put_string(w, unused);
  put(w, ");\n");
}
