// Spells constants. One that is large is declared once and named, so that the text stays linear in
// the IR's size however its parts are shared.

#include "writer/text/expressions.h"
#include "writer/text/names.h"

enum {
  LARGEST_INLINE_BYTES = 64, // A mat4x4f.
  LARGEST_REPEATED_BYTES = 16,
  MOST_REPEATS = 2,
};

// A mask or a hash reads best in hexadecimal.
static void put_unsigned(TextWriter *w, uint32_t number) {
  bool is_mask = number >= UINT16_MAX && (number & (number + 1)) == 0;
  if (!is_mask && number <= INT32_MAX) {
    put_number(w, number);
    return;
  }
  put(w, "0x");
  char buffer[DIGIT_BUFFER_SIZE];
  put_string(w, write_digits(buffer, number, 16));
}

// Most floats in shaders are small whole numbers, whose digits need no search.
static void put_float(TextWriter *w, double value, ScalarKind kind) {
  enum { EXACT_DIGITS_BELOW = 1 << 24 };
  bool is_whole = value >= 1 && value < EXACT_DIGITS_BELOW && value == (uint32_t)value;
  if (!is_whole && f32_to_bits(value) != 0) {
    text_add_scalar(&w->out, (Scalar){.f = value}, kind);
    return;
  }
  put_number(w, (uint32_t)value);
  put(w, ".0");
}

TextPrecedence put_literal(TextWriter *w, Scalar value, ScalarKind kind) {
  const TextScalar *scalar = &w->language->scalars[kind];
  if (scalar->literal_prefix) put_until_placeholder(w, scalar->literal_prefix);
  uint32_t start = w->out.chars.count;
  if (kind == SCALAR_BOOL) {
    put(w, value.i ? "true" : "false");
  } else if (scalar_is_float(kind)) {
    put_float(w, value.f, kind);
  } else if (kind == SCALAR_U32) {
    put_unsigned(w, (uint32_t)value.i);
  } else if (value.i == INT32_MIN) {
    put(w, "(-2147483647 - 1)"); // 2147483648 is no int.
  } else {
    if (value.i < 0) put_char(w, '-');
    put_number(w, (uint32_t)(value.i < 0 ? -value.i : value.i));
  }
  if (scalar->literal_suffix) put_until_placeholder(w, scalar->literal_suffix);
  return w->out.chars.items[start] == '-' && !scalar->literal_prefix ? TEXT_UNARY : TEXT_PRIMARY;
}

void put_splat_scalar(TextWriter *w, IrValue splat, TextPrecedence least) {
  if (ir_op(w->ir, splat) == IR_SPLAT) {
    put_value(w, ir_operand(w->ir, splat, 0), least);
    return;
  }
  uint32_t start = w->out.chars.count;
  ScalarKind kind = (ScalarKind)ir_type_of(w->ir, splat)->scalar;
  if (put_literal(w, ir_constant_scalar(w->ir, splat), kind) < least) parenthesize_from(w, start);
}

// --- Zeros, for a language that has no short way to write one ------------------------------------

static void declare_zero(TextWriter *w, umber_string name, IrTypeId type);
static const TextHelper zero_helper = {.name = "zero", .declare = declare_zero};

void put_zero(TextWriter *w, IrTypeId type) {
  const IrType *info = ir_type(w->ir, type);
  if (info->kind == IR_TYPE_ATOMIC) {
    put_zero(w, info->element);
  } else if (ir_is_array_or_struct(info)) {
    put_string(w, helper_name(w, &zero_helper, type));
  } else if (info->kind == IR_TYPE_SCALAR) {
    put_literal(w, (Scalar){0}, (ScalarKind)info->scalar);
  } else {
    put_type(w, type);
    put_char(w, '(');
    put_literal(w, (Scalar){0}, (ScalarKind)info->scalar);
    put_char(w, ')');
  }
}

static void begin_constant(TextWriter *w, IrTypeId type, umber_string name) {
  put(w, w->language->constant_qualifier(ir_type(w->ir, type)));
  put_type_pattern(w, " $t $n = ", type, name);
}

static void declare_zero(TextWriter *w, umber_string name, IrTypeId type) {
  const IrType *info = ir_type(w->ir, type);
  begin_constant(w, type, name);
  put_type(w, type);
  put_char(w, '(');
  for (uint32_t i = 0; i < info->count; i++) {
    if (i) put(w, ", ");
    put_zero(w, ir_part_type(info, i));
    check_output_size(w);
  }
  put(w, ");\n");
}

// --- Any constant --------------------------------------------------------------------------------

// If it will be needed again, its spelling serves as its name.
static TextPrecedence put_scalar(TextWriter *w, IrValue constant, ScalarKind kind) {
  uint32_t start = w->out.chars.count;
  TextPrecedence precedence = put_literal(w, ir_constant_scalar(w->ir, constant), kind);
  umber_string spelling = {w->out.chars.items + start, w->out.chars.count - start};
  if (precedence == TEXT_PRIMARY && ir_at(w->ir, constant)->use_count > MOST_REPEATS)
    give_name(w, constant, copy_name(w, spelling));
  return precedence;
}

TextPrecedence put_constant(TextWriter *w, IrValue constant) {
  const IrInstruction *instruction = ir_at(w->ir, constant);
  const IrType *type = ir_type(w->ir, instruction->type);
  if (instruction->op == IR_COMPOSITE) return put_construction(w, constant);
  if (instruction->op == IR_ZERO) {
    put_zero(w, instruction->type);
    return TEXT_PRIMARY;
  }
  return put_scalar(w, constant, (ScalarKind)type->scalar);
}

void put_initializer(TextWriter *w, IrValue constant) { put_expression(w, constant); }

static bool deserves_name(const TextWriter *w, IrValue constant) {
  const IrType *type = ir_type_of(w->ir, constant);
  if (type->size > LARGEST_INLINE_BYTES) return true;
  if (w->language->aggregate_style == TEXT_AGGREGATE_INITIALIZER && ir_is_array_or_struct(type))
    return true;
  return type->size > LARGEST_REPEATED_BYTES && ir_at(w->ir, constant)->use_count > MOST_REPEATS;
}

void declare_constant_if_needed(TextWriter *w, IrValue constant) {
  if (plan_of(w, constant)->name || !deserves_name(w, constant)) return;
  umber_string name = new_global_name(w, umber_str("constant"));
  TextMark mark = begin_declaration(w);
  begin_constant(w, ir_at(w->ir, constant)->type, name);
  put_initializer(w, constant);
  put(w, ";\n");
  end_declaration(w, mark);
  give_name(w, constant, name);
}
