// Writes functions, in the forms that the plan chose. Regions are walked in a flat loop, so their
// depth costs no stack. What writes a marker returns where the walk goes on.

#include "base/sort.h"
#include "writer/text/expressions.h"
#include "writer/text/lines.h"
#include "writer/text/names.h"

static IrValue after(IrValue value) { return (IrValue){value.index + 1}; }

// --- Definitions ---------------------------------------------------------------------------------

static void put_new_name(TextWriter *w, IrValue value) {
  umber_string hint = ir_name_of(w->ir, value);
  if (hint.length) {
    give_name(w, value, new_local_name(w, hint));
  } else {
    plan_of(w, value)->flags |= PLAN_NUMBERED;
    plan_of(w, value)->name = ++w->last_value_number;
  }
  put_value(w, value, TEXT_PRIMARY);
}

static bool is_declared(const TextWriter *w, IrValue value) { return plan_of(w, value)->name != 0; }

static void put_declarator(TextWriter *w, IrValue value) {
  if (is_declared(w, value)) {
    put_value(w, value, TEXT_PRIMARY);
    return;
  }
  put_type(w, ir_at(w->ir, value)->type);
  put_char(w, ' ');
  put_new_name(w, value);
}

void put_definition(TextWriter *w, IrValue value) {
  put_indent(w);
  put_declarator(w, value);
  put(w, " = ");
}

void put_declaration(TextWriter *w, IrValue value) {
  if (is_declared(w, value)) return;
  put_indent(w);
  put_declarator(w, value);
  put(w, ";\n");
}

static void put_variable(TextWriter *w, IrValue variable) {
  put_declarator(w, variable);
  if (ir_at(w->ir, variable)->operand_count == 0) return;
  put(w, " = ");
  put_argument(w, ir_operand(w->ir, variable, 0));
}

// Braces are no expression, so a value that is already declared gets them by way of another.
static void put_braced_assignment(TextWriter *w, IrValue value) {
  umber_string parts = new_local_name(w, umber_str("parts"));
  put_indent(w);
  put_type_pattern(w, "$t $n = ", ir_at(w->ir, value)->type, parts);
  put_expression(w, value);
  put(w, ";\n");
  put_definition(w, value);
  put_string(w, parts);
}

static void put_simple_statement(TextWriter *w, IrValue value) {
  const IrInstruction *instruction = ir_at(w->ir, value);
  if (instruction->op == IR_CONSTRUCT && is_declared(w, value) &&
      w->language->aggregate_style == TEXT_AGGREGATE_INITIALIZER) {
    put_braced_assignment(w, value);
  } else if (instruction->op == IR_VARIABLE) {
    if (is_declared(w, value) && instruction->operand_count == 0) return;
    put_indent(w);
    put_variable(w, value);
  } else {
    if (instruction->use_count || instruction->op == IR_YIELD)
      put_definition(w, value);
    else
      put_indent(w);
    put_expression(w, value);
  }
  put(w, ";\n");
}

// --- Conditions and switches ---------------------------------------------------------------------

static void put_if(TextWriter *w, IrValue condition, bool is_negated) {
  put(w, "if (");
  if (is_negated)
    put_negation(w, condition);
  else
    put_argument(w, condition);
  put_char(w, ')');
}

static void put_break_if(TextWriter *w, IrValue condition, bool is_negated) {
  put_indent(w);
  put_if(w, condition, is_negated);
  put(w, " break;\n");
}

// A YIELD's value starts as what it is if the region does not run.
static void open_if(TextWriter *w, IrValue opener) {
  IrValue condition = ir_operand(w->ir, opener, 0);
  IrValue closer = ir_next_marker(w->ir, opener);
  if (ir_op(w->ir, closer) == IR_YIELD) {
    put_definition(w, closer);
    put_pattern(w, "$1;\n", closer);
    if (is_logical_yield(w, closer, opener)) condition = closer;
  }
  put_indent(w);
  put_if(w, condition, ir_op(w->ir, opener) == IR_UNLESS);
  put_open_block(w);
}

static IrValue open_else(TextWriter *w, IrValue marker) {
  w->indent--;
  put_indent(w);
  put(w, "} else");
  if (has_plan(w, marker, PLAN_ELSE_IF)) {
    marker = plan_of(w, marker)->partner;
    put_char(w, ' ');
    put_if(w, ir_operand(w->ir, marker, 0), ir_op(w->ir, marker) == IR_UNLESS);
  }
  put_open_block(w);
  return after(marker);
}

static void close_yield_block(TextWriter *w, IrValue yield, bool has_left) {
  if (!has_left) {
    put_definition(w, yield);
    put_pattern(w, "$0;\n", yield);
  }
  put_close_block(w, "");
}

static void close_case(TextWriter *w, bool has_left) {
  if (!has_left) put_line(w, "break;");
  put_close_block(w, "");
}

static void open_case(TextWriter *w, IrValue marker) {
  const IrInstruction *instruction = ir_at(w->ir, marker);
  for (uint32_t i = 0; i < instruction->operand_count; i++) {
    IrValue selector = ir_operands(w->ir, instruction)[i];
    if (i) put_char(w, '\n');
    put_indent(w);
    put(w, selector.index ? "case " : "default");
    if (selector.index) put_argument(w, selector);
    put_char(w, ':');
  }
  put_open_block(w);
}

static IrValue open_switch(TextWriter *w, IrValue opener) {
  put_indent(w);
  put_pattern(w, "switch ($0)", opener);
  put_open_block(w);
  IrValue first_case = ir_next_marker(w->ir, opener);
  open_case(w, first_case);
  return after(first_case);
}

// --- Loops ---------------------------------------------------------------------------------------

// The marker that ends all of an `if`, a switch or a loop.
static IrValue last_marker(const Ir *ir, IrValue marker) {
  while (ir_flags(ir, marker) & IR_OPENS) marker = ir_next_marker(ir, marker);
  return marker;
}

// Each round starts with the last one's continuing region, which must see that round's values. So
// they are declared before the loop, and the walk goes to that region first.
static IrValue open_loop_with_steps_at_start(TextWriter *w, IrValue loop) {
  IrValue continuing = ir_next_marker(w->ir, loop);
  for (IrValue at = after(loop); at.index < continuing.index; at = after(at)) {
    at = last_marker(w->ir, at);
    if (has_plan(w, at, PLAN_HOISTED)) put_declaration(w, at);
  }
  umber_string again = new_local_name(w, umber_str("again"));
  put_indent(w);
  put_type_pattern(w, "for (bool $n = false;; $n = true)", IR_BOOL, again);
  put_open_block(w);
  put_indent(w);
  put_type_pattern(w, "if ($n)", IR_BOOL, again);
  put_open_block(w);
  return after(continuing);
}

static IrValue next_statement(const TextWriter *w, IrValue at) {
  while (!is_statement(w, at)) at = after(at);
  return at;
}

static void put_steps(TextWriter *w, IrValue continuing) {
  const char *separator = " ";
  for (IrValue at = next_statement(w, after(continuing)); ir_op(w->ir, at) != IR_END_LOOP;
       at = next_statement(w, after(at))) {
    put(w, separator);
    put_expression(w, at);
    separator = ", ";
  }
}

static IrValue open_loop(TextWriter *w, IrValue loop) {
  if (has_plan(w, loop, PLAN_UPDATE_AT_START)) return open_loop_with_steps_at_start(w, loop);

  IrValue continuing = ir_next_marker(w->ir, loop);
  IrValue test = plan_of(w, loop)->partner;
  bool has_variable =
      ir_at(w->ir, loop)->operand_count && has_plan(w, ir_operand(w->ir, loop, 0), PLAN_NESTED);
  bool has_steps = has_plan(w, loop, PLAN_UPDATE_IN_HEAD) &&
                   ir_op(w->ir, next_statement(w, after(continuing))) != IR_END_LOOP;
  put_indent(w);
  if (has_variable || has_steps) {
    put(w, "for (");
    if (has_variable) put_variable(w, ir_operand(w->ir, loop, 0));
    put_pattern(w, test.index ? "; $0;" : ";;", test);
    if (has_steps) put_steps(w, continuing);
    put_char(w, ')');
  } else {
    put_pattern(w, test.index ? "while ($0)" : "while (true)", test);
  }
  put_open_block(w);
  return after(loop);
}

// Ends the loop here if its continuing region has been written, or cannot be reached.
static IrValue end_body(TextWriter *w, IrValue continuing, bool has_left) {
  IrValue end = ir_next_marker(w->ir, continuing);
  IrValue loop = plan_of(w, end)->partner;
  if (!has_left && !has_plan(w, loop, PLAN_UPDATE_IN_HEAD | PLAN_UPDATE_AT_START))
    return after(continuing);
  put_close_block(w, "");
  return after(end);
}

static IrValue end_continuing(TextWriter *w, IrValue end) {
  IrValue loop = plan_of(w, end)->partner;
  if (ir_at(w->ir, end)->operand_count) put_break_if(w, ir_operand(w->ir, end, 0), false);
  put_close_block(w, "");
  return after(has_plan(w, loop, PLAN_UPDATE_AT_START) ? loop : end);
}

// --- The walk ------------------------------------------------------------------------------------

// `has_left` says that the region which this marker ends has done so with a jump.
static IrValue put_marker(TextWriter *w, IrValue marker, bool has_left) {
  switch (ir_op(w->ir, marker)) {
  case IR_ELSE: return open_else(w, marker);
  case IR_SWITCH: return open_switch(w, marker);
  case IR_LOOP: return open_loop(w, marker);
  case IR_CONTINUING: return end_body(w, marker, has_left);
  case IR_END_LOOP: return end_continuing(w, marker);
  case IR_YIELD: close_yield_block(w, marker, has_left); break;
  case IR_END_IF:
    if (!has_plan(w, marker, PLAN_ELSE_IF)) put_close_block(w, "");
    break;
  case IR_CASE:
    close_case(w, has_left);
    open_case(w, marker);
    break;
  case IR_END_SWITCH:
    close_case(w, has_left);
    put_close_block(w, "");
    break;
  default: open_if(w, marker); break;
  }
  return after(marker);
}

static bool is_last_plain_return(const TextWriter *w, IrValue value) {
  return ir_op(w->ir, value) == IR_RETURN && !ir_at(w->ir, value)->operand_count && w->indent == 1;
}

static void put_return(TextWriter *w, IrValue value) {
  if (is_last_plain_return(w, value)) return;
  bool has_value = ir_at(w->ir, value)->operand_count != 0;
  put_indent(w);
  put_pattern(w, has_value ? "return $0;\n" : "return;\n", value);
}

static void put_statement(TextWriter *w, IrValue value) {
  if (w->language->statement && w->language->statement(w, value)) return;
  switch (ir_op(w->ir, value)) {
  case IR_RETURN: put_return(w, value); break;
  case IR_BREAK: put_line(w, "break;"); break;
  case IR_CONTINUE: put_line(w, "continue;"); break;
  case IR_WHILE: put_break_if(w, ir_operand(w->ir, value, 0), true); break;
  default: put_simple_statement(w, value); break;
  }
}

// A closing brace and a function's last `return;` need no line of the source.
static Span statement_span(const TextWriter *w, IrValue value) {
  const IrInstruction *instruction = ir_at(w->ir, value);
  if (instruction->op == IR_ELSE && has_plan(w, value, PLAN_ELSE_IF))
    return ir_at(w->ir, plan_of(w, value)->partner)->span;
  bool only_closes = ir_ops[instruction->op].flags & IR_CLOSES && instruction->operand_count == 0;
  return only_closes || is_last_plain_return(w, value) ? NO_SPAN : instruction->span;
}

static void put_body(TextWriter *w, const IrFunction *function) {
  bool has_left = false;
  for (IrValue at = {function->first}; at.index < function->end;) {
    if (!is_statement(w, at)) {
      at = after(at);
      continue;
    }
    uint32_t flags = ir_flags(w->ir, at);
    begin_span(w, statement_span(w, at));
    if (flags & (IR_OPENS | IR_CLOSES) && !has_plan(w, at, PLAN_IS_OPERATOR)) {
      at = put_marker(w, at, has_left);
    } else {
      put_statement(w, at);
      at = after(at);
    }
    has_left = flags & IR_LEAVES;
  }
  put_close_block(w, "");
}

// --- Functions -----------------------------------------------------------------------------------

static void put_signature(TextWriter *w, const IrFunction *function, TextFunction *text) {
  text->name = new_global_name(w, function->name);
  put_type_pattern(w, "$t $n(", function->result, text->name);
  bool follows_another = text->uses_variables && w->language->put_context_parameter;
  if (follows_another) w->language->put_context_parameter(w);

  for (IrValue at = {function->first}; ir_flags(w->ir, at) & (IR_IS_PARAMETER | IR_IS_MODULE_SCOPE);
       at = after(at)) {
    if (ir_flags(w->ir, at) & IR_IS_MODULE_SCOPE) continue;
    if (follows_another) put(w, ", ");
    if (ir_op(w->ir, at) == IR_POINTER)
      w->language->pointer_type(w, at);
    else
      put_type(w, ir_at(w->ir, at)->type);
    put_char(w, ' ');
    put_new_name(w, at);
    follows_another = true;
  }
  put_char(w, ')');
  put_open_block(w);
}

static void put_function(TextWriter *w, uint32_t index) {
  const IrFunction *function = &w->ir->functions.items[index];
  w->in_entry_point = index == w->entry_point->function;
  begin_span(w, function->span);
  w->last_value_number = 0;
  begin_local_names(w);
  plan_function(w, index);
  if (w->in_entry_point)
    w->language->begin_entry_point(w);
  else
    put_signature(w, function, &w->functions[index]);
  put_body(w, function);
}

void put_functions(TextWriter *w) {
  Arena *scratch = &w->context->scratch;
  uint32_t count = w->ir->functions.count;
  SortItem *order = NEW(scratch, SortItem, count);
  for (uint32_t i = 0; i < count; i++) {
    bool is_entry_point = i == w->entry_point->function;
    order[i] = (SortItem){key_pair(is_entry_point, w->ir->functions.items[i].rank), i};
  }
  sort_items(scratch, order, count);

  for (uint32_t i = 0; i < count; i++) {
    if (i) put_char(w, '\n');
    put_function(w, order[i].value);
  }
  w->code = w->out;
  w->out = (Text){.arena = scratch};
}
