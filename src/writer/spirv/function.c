// Functions, their variables and calls.

#include "writer/spirv/writer.h"

enum { MAX_LOCAL_VARIABLES = 524287 };

static IrValue value_of(const Writer *w, const IrInstruction *instruction) {
  return (IrValue){(uint32_t)(instruction - w->ir->instructions.items)};
}

// An OpVariable's initializer must be a constant, and runs once for each call, which is not enough
// inside a loop.
Id encode_variable(Writer *w, const IrInstruction *instruction) {
  FunctionBody *body = &w->body;
  if (++body->variable_count > MAX_LOCAL_VARIABLES)
    context_exceed_fixed(w->context, "SPIR-V local variable", MAX_LOCAL_VARIABLES, w->span);
  IrValue value = instruction->operand_count ? ir_operands(w->ir, instruction)[0] : NO_IR_VALUE;
  bool is_in_loop = body->constructs.count && ARRAY_LAST(&body->constructs).continue_to;
  bool has_initializer = value.index && ir_is_constant(w->ir, value) && !is_in_loop;

  Id first_value = value.index ? id_of(w, value) : 0;
  Id pointer = pointer_to(w, IR_SPACE_FUNCTION, instruction->type);
  Id variable =
      put_result(w, &body->variables, SpvOpVariable, pointer,
                 (const uint32_t[]){SpvStorageClassFunction, first_value}, has_initializer ? 2 : 1);
  if (first_value && !has_initializer) CODE(w, SpvOpStore, variable, first_value);
  return variable;
}

// A place that is an argument is a whole variable.
Id encode_call(Writer *w, const IrInstruction *instruction) {
  if (lists_all_variables(w)) {
    add_reference(w, value_of(w, instruction));
    const IrValue *arguments = ir_operands(w->ir, instruction);
    for (uint32_t i = 0; i < instruction->operand_count; i++)
      if (ir_op(w->ir, arguments[i]) == IR_GLOBAL) add_reference(w, arguments[i]);
  }
  return put_operation(w, SpvOpFunctionCall, instruction,
                       WORDS(w->first_function + instruction->literal));
}

// --- Functions -----------------------------------------------------------------------------------

static Id parameter_type(Writer *w, const IrInstruction *parameter) {
  if (parameter->op == IR_PARAMETER) return type_id(w, parameter->type);
  return pointer_to(w, ir_pointer_space(parameter), parameter->type);
}

// Gives the number of parameters.
static uint32_t write_header(Writer *w, const IrFunction *function, Id id) {
  const IrInstruction *parameters = ir_at(w->ir, (IrValue){function->first});
  Id signature[1 + MAX_PARAMETERS];
  signature[0] = type_id(w, function->result);
  uint32_t count = 0;
  for (; ir_ops[parameters[count].op].flags & IR_IS_PARAMETER; count++)
    signature[1 + count] = parameter_type(w, &parameters[count]);

  Words *section = &w->sections.code;
  Id type = intern_type(w, SpvOpTypeFunction, signature, 1 + count);
  put_words(w, section, SpvOpFunction, WORDS(signature[0], id, SpvFunctionControlMaskNone, type));
  for (uint32_t i = 0; i < count; i++)
    w->ids[function->first + i] =
        put_result(w, section, SpvOpFunctionParameter, signature[1 + i], NULL, 0);
  w->body.block = new_id(w);
  put_words(w, section, SpvOpLabel, WORDS(w->body.block));
  return count;
}

static void name_locals(Writer *w, const IrFunction *function) {
  for (IrValue value = {function->first}; value.index < function->end; value.index++)
    if (w->ids[value.index]) name_id(w, w->ids[value.index], ir_name_of(w->ir, value));
}

void write_function(Writer *w, uint32_t index) {
  const IrFunction *function = &w->ir->functions.items[index];
  FunctionBody *body = &w->body;
  body->variables.count = body->variable_count = 0;
  if (lists_all_variables(w)) begin_references(w, index);
  w->span = function->span;
  Id id = w->first_function + index;
  uint32_t parameter_count = write_header(w, function, id);
  uint32_t first_block = w->sections.code.count;
  if (w->debug) debug_begin_function(w, index);

  for (uint32_t i = function->first + parameter_count; i < function->end; i++) {
    const IrInstruction *instruction = &w->ir->instructions.items[i];
    // A step is written by each of its users, as one whole access chain.
    if (!ir_is_needed(instruction) || ir_ops[instruction->op].flags & IR_IS_STEP) continue;
    w->span = instruction->span;
    if (w->debug) debug_before_instruction(w, instruction);
    w->ids[i] = encode_instruction(w, instruction);
    if (w->debug) debug_after_instruction(w, (IrValue){i});
  }

  insert_words(w, &w->sections.code, first_block, &body->variables);
  put_words(w, &w->sections.code, SpvOpFunctionEnd, NULL, 0);
  if (!wants_names(w->desc)) return;
  name_id(w, id, function->name);
  name_locals(w, function);
}
