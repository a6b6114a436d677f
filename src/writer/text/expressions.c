// Spells values and places, with the parentheses that C's precedence needs, and those whose absence
// compilers warn of.

#include "writer/text/expressions.h"

#include "writer/text/names.h"
#include "writer/text/types.h"

typedef struct {
  ShortText symbol;
  uint8_t precedence;
  uint8_t least_operand; // A left operand may also have the operator's own precedence.
} Operator;

static const Operator operators[IR_OP_COUNT] = {
    [IR_MULTIPLY] = {STRING(" * "), TEXT_PRODUCT, TEXT_UNARY},
    [IR_SCALE] = {STRING(" * "), TEXT_PRODUCT, TEXT_UNARY},
    [IR_MATRIX_PRODUCT] = {STRING(" * "), TEXT_PRODUCT, TEXT_UNARY},
    [IR_DIVIDE] = {STRING(" / "), TEXT_PRODUCT, TEXT_UNARY},
    [IR_REMAINDER] = {STRING(" % "), TEXT_PRODUCT, TEXT_UNARY},
    [IR_ADD] = {STRING(" + "), TEXT_SUM, TEXT_PRODUCT},
    [IR_SUBTRACT] = {STRING(" - "), TEXT_SUM, TEXT_PRODUCT},
    [IR_SHIFT_LEFT] = {STRING(" << "), TEXT_SHIFT, TEXT_UNARY},
    [IR_SHIFT_RIGHT] = {STRING(" >> "), TEXT_SHIFT, TEXT_UNARY},
    [IR_AND] = {STRING(" & "), TEXT_BIT_AND, TEXT_UNARY},
    [IR_XOR] = {STRING(" ^ "), TEXT_BIT_XOR, TEXT_UNARY},
    [IR_OR] = {STRING(" | "), TEXT_BIT_OR, TEXT_UNARY},
    [IR_EQUAL] = {STRING(" == "), TEXT_COMPARISON, TEXT_SUM},
    [IR_NOT_EQUAL] = {STRING(" != "), TEXT_COMPARISON, TEXT_SUM},
    [IR_LESS] = {STRING(" < "), TEXT_COMPARISON, TEXT_SUM},
    [IR_LESS_EQUAL] = {STRING(" <= "), TEXT_COMPARISON, TEXT_SUM},
    [IR_GREATER] = {STRING(" > "), TEXT_COMPARISON, TEXT_SUM},
    [IR_GREATER_EQUAL] = {STRING(" >= "), TEXT_COMPARISON, TEXT_SUM},
};

static const Operator logical_and = {STRING(" && "), TEXT_LOGICAL_AND, TEXT_COMPARISON};
static const Operator logical_or = {STRING(" || "), TEXT_LOGICAL_OR, TEXT_COMPARISON};

// --- Names and parentheses -----------------------------------------------------------------------

void give_name(TextWriter *w, IrValue value, umber_string name) {
  ARRAY_PUSH(&w->context->scratch, &w->value_names, name);
  plan_of(w, value)->name = w->value_names.count;
}

// An expression's precedence is known only once it is written. The plan bounds the nesting, and so
// how often a character moves.
void parenthesize_from(TextWriter *w, uint32_t start) {
  size_t length = w->out.chars.count - start;
  put(w, "))");
  memmove(w->out.chars.items + start + 1, w->out.chars.items + start, length);
  w->out.chars.items[start] = '(';
}

OUT_OF_LINE static TextPrecedence put_value_name(TextWriter *w, const ValuePlan *plan) {
  if (plan->flags & PLAN_NUMBERED) {
    put_char(w, '_');
    put_number(w, plan->name);
  } else {
    put_name(w, w->value_names.items[plan->name - 1]);
  }
  return TEXT_PRIMARY;
}

static inline TextPrecedence put_bare_value(TextWriter *w, IrValue value) {
  const ValuePlan *plan = plan_of(w, value);
  if (!plan->name && ir_op(w->ir, value) == IR_COMPOSITE) declare_constant_if_needed(w, value);
  return plan->name ? put_value_name(w, plan) : put_expression(w, value);
}

OUT_OF_LINE static void put_unnamed_value(TextWriter *w, IrValue value, TextPrecedence least) {
  uint32_t start = w->out.chars.count;
  if (put_bare_value(w, value) < least) parenthesize_from(w, start);
}

void put_value(TextWriter *w, IrValue value, TextPrecedence least) {
  const ValuePlan *plan = plan_of(w, value);
  if (plan->name)
    put_value_name(w, plan);
  else
    put_unnamed_value(w, value, least);
}

static void put_operand(TextWriter *w, IrValue value, uint32_t i, TextPrecedence least) {
  if (ir_op(w->ir, value) == IR_CONSTANT)
    put_splat_scalar(w, value, least);
  else
    put_value(w, ir_operand(w->ir, value, i), least);
}

static void put_arguments(TextWriter *w, IrValue value, bool follows_another) {
  const IrInstruction *instruction = ir_at(w->ir, value);
  if (instruction->op == IR_CONSTANT) put_splat_scalar(w, value, TEXT_CONDITIONAL);
  for (uint32_t i = 0; i < instruction->operand_count; i++) {
    IrValue operand = ir_operands(w->ir, instruction)[i];
    if (!operand.index) continue;
    if (follows_another) put(w, ", ");
    put_argument(w, operand);
    follows_another = true;
  }
}

// --- Patterns ------------------------------------------------------------------------------------

static void put_placeholder(TextWriter *w, char sign, char letter, IrValue value) {
  if (letter >= '0' && letter <= '9')
    put_operand(w, value, (uint32_t)(letter - '0'), sign == '@' ? TEXT_PRIMARY : TEXT_CONDITIONAL);
  else if (letter == '*')
    put_arguments(w, value, false);
  else if (letter == 'T')
    put_type(w, ir_at(w->ir, ir_operand(w->ir, value, 0))->type);
  else
    put_type_placeholder(w, letter, ir_at(w->ir, value)->type);
}

TextPrecedence put_pattern(TextWriter *w, const char *pattern, IrValue value) {
  while (*pattern) {
    if (*pattern != '$' && *pattern != '@') pattern = put_until_placeholder(w, pattern);
    if (!*pattern) break;
    put_placeholder(w, pattern[0], pattern[1], value);
    pattern += 2;
  }
  return TEXT_PRIMARY;
}

static TextPrecedence put_argument_list(TextWriter *w, IrValue value) {
  put_char(w, '(');
  put_arguments(w, value, false);
  put_char(w, ')');
  return TEXT_PRIMARY;
}

// As `T(a, b)`.
OUT_OF_LINE static TextPrecedence put_constructor_call(TextWriter *w, IrValue value) {
  put_type(w, ir_at(w->ir, value)->type);
  return put_argument_list(w, value);
}

static bool is_keyword(const TextWriter *w, IrValue value) {
  return ir_same_type(ir_at(w->ir, value)->type, IR_VOID) &&
         ir_ops[ir_op(w->ir, value)].operand_count == 0;
}

OUT_OF_LINE static TextPrecedence put_op(TextWriter *w, const TextOp *op, IrValue value) {
  const char *rest = put_until_placeholder(w, op->pattern);
  if (*rest)
    put_pattern(w, rest, value);
  else if (rest[-1] != ')' && !is_keyword(w, value))
    put_argument_list(w, value);
  return op->precedence ? (TextPrecedence)op->precedence : TEXT_PRIMARY;
}

// --- Parts and composites ------------------------------------------------------------------------

void put_index(TextWriter *w, IrValue index) {
  put_char(w, '[');
  if (ir_op(w->ir, index) == IR_CONSTANT)
    put_number(w, ir_at(w->ir, index)->literal);
  else
    put_argument(w, index);
  put_char(w, ']');
}

OUT_OF_LINE static TextPrecedence put_part(TextWriter *w, IrValue whole, uint32_t part) {
  IrTypeId type = ir_at(w->ir, whole)->type;
  put_value(w, whole, TEXT_PRIMARY);
  switch (ir_type(w->ir, type)->kind) {
  case IR_TYPE_STRUCT:
    put_char(w, '.');
    put_name(w, member_name(w, type, part));
    break;
  case IR_TYPE_VECTOR:
    put_char(w, '.');
    put_char(w, "xyzw"[part & 3]);
    break;
  default:
    put_char(w, '[');
    put_number(w, part);
    put_char(w, ']');
    break;
  }
  return TEXT_PRIMARY;
}

OUT_OF_LINE static TextPrecedence put_element(TextWriter *w, IrValue whole, IrValue index) {
  if (ir_op(w->ir, index) == IR_CONSTANT) return put_part(w, whole, ir_at(w->ir, index)->literal);
  put_value(w, whole, TEXT_PRIMARY);
  put_index(w, index);
  return TEXT_PRIMARY;
}

OUT_OF_LINE static TextPrecedence put_swizzle(TextWriter *w, IrValue value) {
  put_value(w, ir_operand(w->ir, value, 0), TEXT_PRIMARY);
  uint32_t components = ir_at(w->ir, value)->literal, width = ir_type_of(w->ir, value)->width;
  put_char(w, '.');
  for (uint32_t i = 0; i < width; i++) put_char(w, "xyzw"[ir_swizzle_component(components, i)]);
  return TEXT_PRIMARY;
}

TextPrecedence put_construction(TextWriter *w, IrValue value) {
  TextAggregateStyle style = w->language->aggregate_style;
  if (style == TEXT_AGGREGATE_CALL || !ir_is_array_or_struct(ir_type_of(w->ir, value)))
    return put_constructor_call(w, value);
  if (style == TEXT_AGGREGATE_BRACES) return put_pattern(w, "$t{$*}", value);
  const IrType *type = ir_type_of(w->ir, value);
  put_pattern(w, "{$*", value);
  if (is_padded_array(w, type)) put_type_pattern(w, ", ($t)0", type->element, umber_str(""));
  put_char(w, '}');
  return TEXT_PRIMARY;
}

// --- Operators -----------------------------------------------------------------------------------

// Whether it is a vector that would be spelt here, out of one scalar.
static bool is_spelt_splat(const TextWriter *w, IrValue value) {
  IrOp op = ir_op(w->ir, value);
  if (op == IR_SPLAT) return value_is_nested(w, value);
  return op == IR_CONSTANT && ir_type_of(w->ir, value)->kind == IR_TYPE_VECTOR;
}

static void put_maybe_splat(TextWriter *w, IrValue value, TextPrecedence least) {
  if (is_spelt_splat(w, value))
    put_splat_scalar(w, value, least);
  else
    put_value(w, value, least);
}

static void put_left_operand(TextWriter *w, const Operator *op, IrValue value) {
  uint32_t start = w->out.chars.count;
  TextPrecedence precedence = put_bare_value(w, value);
  if (precedence < op->least_operand && precedence != op->precedence) parenthesize_from(w, start);
}

static TextPrecedence put_logical(TextWriter *w, bool is_and, IrValue left, IrValue right) {
  const Operator *op = is_and ? &logical_and : &logical_or;
  put_left_operand(w, op, left);
  put_short(w, &op->symbol);
  put_value(w, right, (TextPrecedence)op->least_operand);
  return (TextPrecedence)op->precedence;
}

OUT_OF_LINE static TextPrecedence put_binary(TextWriter *w, IrOp code, IrValue value) {
  const Operator *op = &operators[code];
  TextPrecedence least = (TextPrecedence)op->least_operand;
  IrValue left = ir_operand(w->ir, value, 0);
  IrValue right = ir_operand(w->ir, value, 1);
  const IrType *operand_type = ir_type_of(w->ir, left);
  bool takes_bools = operand_type->scalar == SCALAR_BOOL;

  if (op->precedence == TEXT_COMPARISON) {
    put_value(w, left, takes_bools ? TEXT_PRIMARY : least);
    put_short(w, &op->symbol);
    put_value(w, right, least);
    return TEXT_COMPARISON;
  }
  if (takes_bools) return put_logical(w, code == IR_AND, left, right);

  // One side stays a vector, and a shift's must be the left. The two products mean something else
  // with a scalar.
  bool may_drop_splat =
      code != IR_SCALE && code != IR_MATRIX_PRODUCT && operand_type->kind == IR_TYPE_VECTOR;
  bool drops_right = may_drop_splat && is_spelt_splat(w, right);
  if (may_drop_splat && !drops_right && op->precedence != TEXT_SHIFT && is_spelt_splat(w, left))
    put_splat_scalar(w, left, least);
  else
    put_left_operand(w, op, left);
  put_short(w, &op->symbol);
  if (drops_right)
    put_splat_scalar(w, right, least);
  else
    put_value(w, right, least);
  return (TextPrecedence)op->precedence;
}

OUT_OF_LINE static TextPrecedence put_unary(TextWriter *w, char symbol, IrValue operand) {
  put_char(w, symbol);
  put_value(w, operand, TEXT_PRIMARY);
  return TEXT_UNARY;
}

// The comparison that is true when this one is false, or IR_NONE. NaN leaves floats without one.
static IrOp opposite_comparison(const Ir *ir, IrValue value) {
  static const uint8_t opposites[IR_OP_COUNT] = {
      [IR_EQUAL] = IR_NOT_EQUAL,    [IR_NOT_EQUAL] = IR_EQUAL,    [IR_LESS] = IR_GREATER_EQUAL,
      [IR_GREATER_EQUAL] = IR_LESS, [IR_GREATER] = IR_LESS_EQUAL, [IR_LESS_EQUAL] = IR_GREATER};
  IrOp opposite = (IrOp)opposites[ir_op(ir, value)];
  if (opposite == IR_NONE) return IR_NONE;
  return scalar_is_integer((ScalarKind)ir_type_of(ir, ir_operand(ir, value, 0))->scalar) ? opposite
                                                                                         : IR_NONE;
}

void put_negation(TextWriter *w, IrValue condition) {
  bool is_nested = value_is_nested(w, condition);
  IrOp opposite = opposite_comparison(w->ir, condition);
  if (is_nested && ir_op(w->ir, condition) == IR_NOT)
    put_argument(w, ir_operand(w->ir, condition, 0));
  else if (is_nested && opposite != IR_NONE)
    put_binary(w, opposite, condition);
  else
    put_unary(w, '!', condition);
}

OUT_OF_LINE static TextPrecedence put_conditional(TextWriter *w, IrValue condition, IrValue if_true,
                                                  IrValue if_false) {
  put_value(w, condition, TEXT_LOGICAL_OR);
  put(w, " ? ");
  put_value(w, if_true, TEXT_LOGICAL_OR);
  put(w, " : ");
  put_value(w, if_false, TEXT_CONDITIONAL);
  return TEXT_CONDITIONAL;
}

OUT_OF_LINE static TextPrecedence put_yield(TextWriter *w, IrValue yield) {
  IrValue opener = plan_of(w, yield)->partner;
  IrValue condition = ir_operand(w->ir, opener, 0);
  IrValue inside = ir_operand(w->ir, yield, 0);
  IrValue otherwise = ir_operand(w->ir, yield, 1);
  bool is_if = ir_op(w->ir, opener) == IR_IF;
  if (is_logical_yield(w, yield, opener)) return put_logical(w, is_if, condition, inside);
  return put_conditional(w, condition, is_if ? inside : otherwise, is_if ? otherwise : inside);
}

// --- Assignments and calls -----------------------------------------------------------------------

static bool is_same_place(const Ir *ir, IrValue a, IrValue b) {
  for (; a.index != b.index; a = ir_operand(ir, a, 0), b = ir_operand(ir, b, 0)) {
    IrOp op = ir_op(ir, a);
    if (op != ir_op(ir, b) || !(ir_ops[op].flags & IR_IS_STEP)) return false;
    bool is_same_step = op == IR_MEMBER ? ir_at(ir, a)->literal == ir_at(ir, b)->literal
                                        : ir_operand(ir, a, 1).index == ir_operand(ir, b, 1).index;
    if (!is_same_step) return false;
  }
  return true;
}

// Whether the value is `place op something`, for an operator that has a form with `=`.
static bool updates_place(const TextWriter *w, IrValue place, IrValue value) {
  IrOp op = ir_op(w->ir, value);
  ScalarKind scalar = (ScalarKind)ir_type_of(w->ir, value)->scalar;
  if (!value_is_nested(w, value) || !operators[op].precedence || op == IR_MATRIX_PRODUCT ||
      w->language->ops[op].pattern || scalar == SCALAR_BOOL ||
      (op == IR_REMAINDER && scalar_is_float(scalar)))
    return false;
  IrValue old = ir_operand(w->ir, value, 0);
  return ir_op(w->ir, old) == IR_LOAD && value_is_nested(w, old) &&
         is_same_place(w->ir, place, ir_operand(w->ir, old, 0));
}

static bool is_integer_one(const Ir *ir, IrValue value) {
  const IrType *type = ir_type_of(ir, value);
  return ir_op(ir, value) == IR_CONSTANT && ir_at(ir, value)->literal == 1 && type->width == 1 &&
         scalar_is_integer((ScalarKind)type->scalar);
}

OUT_OF_LINE static TextPrecedence put_store(TextWriter *w, IrValue place, IrValue value) {
  put_value(w, place, TEXT_PRIMARY);
  if (!updates_place(w, place, value)) {
    put(w, " = ");
    put_argument(w, value);
    return TEXT_ASSIGNMENT;
  }
  IrOp op = ir_op(w->ir, value);
  IrValue change = ir_operand(w->ir, value, 1);
  if ((op == IR_ADD || op == IR_SUBTRACT) && is_integer_one(w->ir, change)) {
    put(w, op == IR_ADD ? "++" : "--");
  } else {
    put_string(w, (umber_string){operators[op].symbol.chars, operators[op].symbol.length - 1U});
    put(w, "= ");
    put_maybe_splat(w, change, TEXT_CONDITIONAL);
  }
  return TEXT_ASSIGNMENT;
}

OUT_OF_LINE static TextPrecedence put_call(TextWriter *w, IrValue call) {
  const TextFunction *callee = &w->functions[ir_at(w->ir, call)->literal];
  bool passes_context = callee->uses_variables && w->language->context_argument;
  put_name(w, callee->name);
  put_char(w, '(');
  if (passes_context) put(w, w->language->context_argument);
  put_arguments(w, call, passes_context);
  put_char(w, ')');
  return TEXT_PRIMARY;
}

// --- Any expression ------------------------------------------------------------------------------

OUT_OF_LINE static TextPrecedence put_global(TextWriter *w, const IrVariable *variable) {
  put_string(w, variable_name(w, variable));
  return TEXT_PRIMARY;
}

OUT_OF_LINE static TextPrecedence put_loaded_place(TextWriter *w, IrValue place) {
  return put_bare_value(w, place);
}

FOR_ERRORS static TextPrecedence report_no_spelling(TextWriter *w, const IrInstruction *unknown) {
  diag_error(w->context, unknown->span, "internal error: %s has no spelling for %s",
             w->language->name, ir_op_name((IrOp)unknown->op));
  return TEXT_PRIMARY;
}

// The row of the language's table that serves it, or null.
static const TextOp *op_with_pattern(const TextWriter *w, IrValue value) {
  IrOp op = ir_op(w->ir, value);
  if (op == IR_CONSTANT && ir_type_of(w->ir, value)->kind == IR_TYPE_VECTOR) op = IR_SPLAT;
  if (op == IR_SELECT && ir_type_of(w->ir, ir_operand(w->ir, value, 0))->width == 1) return NULL;
  return w->language->ops[op].pattern ? &w->language->ops[op] : NULL;
}

TextPrecedence put_default_expression(TextWriter *w, IrValue value) {
  const TextOp *op = op_with_pattern(w, value);
  if (op) return put_op(w, op, value);

  const IrInstruction *instruction = ir_at(w->ir, value);
  const IrValue *operands = ir_operands(w->ir, instruction);
  switch (instruction->op) {
  case IR_CONSTANT:
    if (ir_type_of(w->ir, value)->kind == IR_TYPE_VECTOR) return put_constructor_call(w, value);
    return put_constant(w, value);
  case IR_ZERO:
  case IR_COMPOSITE: return put_constant(w, value);
  case IR_GLOBAL: return put_global(w, &w->ir->variables.items[instruction->literal]);
  case IR_MEMBER:
  case IR_EXTRACT: return put_part(w, operands[0], instruction->literal);
  case IR_ELEMENT:
  case IR_COMPONENT: return put_element(w, operands[0], operands[1]);
  case IR_LOAD: return put_loaded_place(w, operands[0]);
  case IR_STORE: return put_store(w, operands[0], operands[1]);
  case IR_CALL: return put_call(w, value);
  case IR_YIELD: return put_yield(w, value);
  case IR_CONSTRUCT: return put_construction(w, value);
  case IR_SPLAT:
  case IR_CONVERT: return put_constructor_call(w, value);
  case IR_SWIZZLE: return put_swizzle(w, value);
  case IR_SELECT: return put_conditional(w, operands[0], operands[1], operands[2]);
  case IR_NEGATE: return put_unary(w, '-', operands[0]);
  case IR_NOT: return put_unary(w, '!', operands[0]);
  case IR_COMPLEMENT: return put_unary(w, '~', operands[0]);
  default: break;
  }
  if (operators[instruction->op].precedence) return put_binary(w, (IrOp)instruction->op, value);
  return report_no_spelling(w, instruction);
}

// These need no hook, since all three languages spell them as C does or by a pattern.
static const bool needs_no_hook[IR_OP_COUNT] = {
    [IR_CONSTANT] = true, [IR_MEMBER] = true,   [IR_CONSTRUCT] = true, [IR_SPLAT] = true,
    [IR_SWIZZLE] = true,  [IR_CONVERT] = true,  [IR_CALL] = true,      [IR_NEGATE] = true,
    [IR_ADD] = true,      [IR_SUBTRACT] = true, [IR_MULTIPLY] = true,  [IR_DIVIDE] = true,
    [IR_SCALE] = true,    [IR_MIN] = true,      [IR_MAX] = true,       [IR_DOT] = true,
};

OUT_OF_LINE static TextPrecedence put_by_hook_or_default(TextWriter *w, IrValue value) {
  TextPrecedence precedence = w->language->expression(w, value);
  return precedence == TEXT_DECLINED ? put_default_expression(w, value) : precedence;
}

TextPrecedence put_expression(TextWriter *w, IrValue value) {
  IrOp op = ir_op(w->ir, value);
  if (needs_no_hook[op]) return put_default_expression(w, value);
  if (op == IR_LOAD || op == IR_STORE) {
    IrValue place = ir_operand(w->ir, value, 0);
    if (ir_op(w->ir, place) == IR_VARIABLE)
      return op == IR_LOAD ? put_value_name(w, plan_of(w, place))
                           : put_store(w, place, ir_operand(w->ir, value, 1));
  }
  return put_by_hook_or_default(w, value);
}
