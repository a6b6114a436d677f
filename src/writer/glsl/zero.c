// Zero values. GLSL can only spell an array or a struct part by part, and drivers stall on a long
// constructor. So a long zero is made by loops, unless it is part of a constant.

#include "writer/glsl/writer.h"

static bool is_long(const IrType *type) {
  enum { LONGEST_SPELT = 256 }; // In bytes.
  return ir_is_array_or_struct(type) && type->size > LONGEST_SPELT;
}

bool glsl_is_long_zero(const TextWriter *w, IrValue value) {
  return value.index && ir_op(w->ir, value) == IR_ZERO && is_long(ir_type_of(w->ir, value));
}

// --- Zeroing in place ----------------------------------------------------------------------------

// A variable, or a part of one.
typedef struct Part {
  const struct Part *outer;
  IrTypeId type;
  IrValue variable;    // If there is nothing outer. With no value either, it is called `zero`.
  umber_string member; // Empty for an element, whose index is the innermost loop's counter.
  uint32_t loop_count; // Of the loops around it.
} Part;

static void put_counter(TextWriter *w, uint32_t loop) {
  put_char(w, 'i');
  put_number(w, loop);
}

static void put_part(TextWriter *w, const Part *part) {
  if (!part->outer) {
    if (part->variable.index)
      put_value(w, part->variable, TEXT_PRIMARY);
    else
      put(w, "zero");
    return;
  }
  put_part(w, part->outer);
  if (part->member.length) {
    put_char(w, '.');
    put_string(w, part->member);
  } else {
    put_char(w, '[');
    put_counter(w, part->outer->loop_count);
    put_char(w, ']');
  }
}

static void begin_loop(TextWriter *w, uint32_t loop, uint32_t count) {
  put_indent(w);
  put(w, "for (int ");
  put_counter(w, loop);
  put(w, " = 0; ");
  put_counter(w, loop);
  put(w, " < ");
  put_number(w, count);
  put(w, "; ");
  put_counter(w, loop);
  put(w, "++)");
  put_open_block(w);
}

// A struct inside another is left to its own function, or the text could grow exponentially.
static void zero_part(TextWriter *w, const Part *part, bool is_in_struct) {
  const IrType *type = ir_type(w->ir, part->type);
  if (is_long(type) && type->kind == IR_TYPE_ARRAY) {
    begin_loop(w, part->loop_count, type->count);
    zero_part(w, &(Part){part, type->element, .loop_count = part->loop_count + 1}, is_in_struct);
    put_close_block(w, "");
  } else if (is_long(type) && !is_in_struct) {
    for (uint32_t i = 0; i < type->count; i++) {
      Part member = {part, type->members[i].type, .member = member_name(w, part->type, i),
                     .loop_count = part->loop_count};
      zero_part(w, &member, true);
    }
  } else {
    put_indent(w);
    put_part(w, part);
    put(w, " = ");
    glsl_put_zero(w, part->type);
    put(w, ";\n");
  }
}

void glsl_put_zeroing(TextWriter *w, IrValue variable) {
  zero_part(w, &(Part){.type = ir_at(w->ir, variable)->type, .variable = variable}, false);
}

// --- Zero as a value -----------------------------------------------------------------------------

static void declare_function(TextWriter *w, umber_string name, IrTypeId type) {
  put_type_pattern(w, "$t $n()", type, name);
  put_open_block(w);
  put_indent(w);
  put_type_pattern(w, "$t zero;\n", type, name);
  zero_part(w, &(Part){.type = type}, false);
  put_line(w, "return zero;");
  put_close_block(w, "");
}

TextPrecedence glsl_put_zero(TextWriter *w, IrTypeId type) {
  static const TextHelper zero_function = {"make_zero", .declare = declare_function};
  if (is_long(ir_type(w->ir, type)) && !glsl_of(w)->constant_depth) {
    put_string(w, helper_name(w, &zero_function, type));
    put(w, "()");
  } else {
    put_zero(w, type);
  }
  return TEXT_PRIMARY;
}
