// Atomics. Metal's are C++'s, with the relaxed order alone, and they cannot be copied.

#include "writer/msl/writer.h"

void msl_put_atomic_type(TextWriter *w, const IrType *type) {
  if (ir_type(w->ir, type->element)->kind == IR_TYPE_VECTOR) {
    msl_of(w)->least_version = MAX(msl_of(w)->least_version, MSL_2_4);
    put(w, "atomic_ulong");
  } else {
    put_type_pattern(w, "atomic_$t", type->element, type->name);
  }
}

// --- Operations ----------------------------------------------------------------------------------

// Metal's may fail for no reason, and then leaves the expected value as it was.
#define COMPARE_EXCHANGE(space)                                                                    \
  "$t $n(" space " atomic_$t* place, $t expected, $t value) {\n"                                   \
  "  $t old = expected;\n"                                                                         \
  "  while (!atomic_compare_exchange_weak_explicit(place, &old, value, memory_order_relaxed,\n"    \
  "                                                memory_order_relaxed) && old == expected) {}\n" \
  "  return old;\n"                                                                                \
  "}\n"

static const TextHelper device_exchange = {"compare_exchange", COMPARE_EXCHANGE("device")};
static const TextHelper threadgroup_exchange = {"compare_exchange",
                                                COMPARE_EXCHANGE("threadgroup")};

static const char *function_stem(IrOp op) {
  switch (op) {
  case IR_ATOMIC_LOAD: return "load";
  case IR_ATOMIC_STORE: return "store";
  case IR_ATOMIC_ADD: return "fetch_add";
  case IR_ATOMIC_SUBTRACT: return "fetch_sub";
  case IR_ATOMIC_MIN: return "fetch_min";
  case IR_ATOMIC_MAX: return "fetch_max";
  case IR_ATOMIC_AND: return "fetch_and";
  case IR_ATOMIC_OR: return "fetch_or";
  case IR_ATOMIC_XOR: return "fetch_xor";
  case IR_ATOMIC_STORE_MIN: return "min";
  case IR_ATOMIC_STORE_MAX: return "max";
  default: return "exchange";
  }
}

// A word that two f16 share is declared as a plain one.
static void put_address(TextWriter *w, IrValue place) {
  if (ir_type_of(w->ir, place)->kind != IR_TYPE_ATOMIC) {
    put_char(w, '(');
    put(w, msl_space_name(ir_space_of(w->ir, place)));
    put(w, " atomic_uint*)");
  }
  put_char(w, '&');
  put_value(w, place, TEXT_PRIMARY);
}

TextPrecedence msl_put_atomic_operation(TextWriter *w, IrValue value) {
  IrOp op = ir_op(w->ir, value);
  IrValue place = ir_operand(w->ir, value, 0);
  if (op == IR_ATOMIC_COMPARE_EXCHANGE) {
    bool is_device = ir_space_of(w->ir, place) == IR_SPACE_STORAGE;
    put_string(w, helper_name(w, is_device ? &device_exchange : &threadgroup_exchange,
                              ir_at(w->ir, value)->type));
    return put_pattern(w, "(&$0, $1, $2)", value);
  }
  put(w, "atomic_");
  put(w, function_stem(op));
  put(w, "_explicit(");
  put_address(w, place);
  if (op == IR_ATOMIC_STORE_MIN || op == IR_ATOMIC_STORE_MAX)
    put_pattern(w, ", as_type<ulong>($1)", value);
  else if (op != IR_ATOMIC_LOAD)
    put_pattern(w, ", $1", value);
  return put_pattern(w, ", memory_order_relaxed)", value);
}

// --- Clearing ------------------------------------------------------------------------------------

static void declare_clearing(TextWriter *w, umber_string name, IrTypeId id);
static const TextHelper clearing = {"clear", .declare = declare_clearing};

// `path` is a pattern for the part, in which `$n` is `member`.
static void put_part_clearing(TextWriter *w, IrTypeId id, const char *path, umber_string member) {
  const IrType *type = ir_type(w->ir, id);
  bool is_aggregate = ir_is_array_or_struct(type);
  bool is_call = type->has_atomic || type->kind == IR_TYPE_ARRAY;
  if (is_call) {
    put_string(w, helper_name(w, &clearing, id));
    put_char(w, '(');
  }
  put_type_pattern(w, path, id, member);
  const char *assignment = is_aggregate ? " = $t{};\n" : " = $t($s(0));\n";
  put_type_pattern(w, is_call ? ");\n" : assignment, id, member);
}

static void declare_clearing(TextWriter *w, umber_string name, IrTypeId id) {
  const IrType *type = ir_type(w->ir, id);
  put_type_pattern(w, "void $n(threadgroup $t& place) {\n", id, name);
  if (type->kind == IR_TYPE_ATOMIC) {
    put_type_pattern(w, "  atomic_store_explicit(&place, $t(0), memory_order_relaxed);\n",
                     type->element, name);
  } else if (type->kind == IR_TYPE_ARRAY) {
    put(w, "  for (uint i = 0; i < ");
    put_number(w, type->count);
    put(w, "u; i++) ");
    put_part_clearing(w, type->element, "place[i]", name);
  } else {
    for (uint32_t i = 0; i < type->count; i++) {
      put(w, "  ");
      put_part_clearing(w, type->members[i].type, "place.$n", member_name(w, id, i));
    }
  }
  put(w, "}\n");
}

TextPrecedence msl_put_clearing(TextWriter *w, IrValue place) {
  put_string(w, helper_name(w, &clearing, ir_at(w->ir, place)->type));
  put_char(w, '(');
  put_argument(w, place);
  put_char(w, ')');
  return TEXT_PRIMARY;
}
