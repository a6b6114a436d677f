// Checks the structure that ir.h promises: regions, scopes and exits. verify_types.c checks the
// types.

#include "ir/verify_types.h"

typedef struct {
  IrValue marker;       // The one that began this part of the construct.
  uint32_t scope_start; // Its values are those of Verifier.in_scope from here.
  bool can_break, can_continue, can_return;
} OpenRegion;

typedef struct {
  Arena *arena;
  const Ir *ir;
  const IrFunction *function;
  ARRAY(OpenRegion) regions; // The first is the function's body.
  ARRAY(IrValue) in_scope;
  bool *is_in_scope; // For each instruction.
  bool has_left;     // The last instruction left its region.
} Verifier;

// Each check gives what is wrong, or null.
typedef const char *Fault;

// --- Operands ------------------------------------------------------------------------------------

static Fault check_operands(const Verifier *v, IrValue value) {
  const IrInstruction *instruction = ir_at(v->ir, value);
  const IrOpInfo *info = &ir_ops[instruction->op];
  if (info->operand_count != IR_ANY_OPERAND_COUNT &&
      info->operand_count != instruction->operand_count)
    return "has the wrong number of operands";
  for (uint32_t i = 0; i < instruction->operand_count; i++) {
    IrValue operand = ir_operands(v->ir, instruction)[i];
    bool may_be_absent =
        instruction->op == IR_CASE || (info->rule == IR_RULE_TEXTURE && i != IR_TEXTURE);
    if (!operand.index && may_be_absent) continue;
    if (!operand.index || operand.index >= value.index)
      return "has an operand that does not come before it";
    if (!(ir_flags(v->ir, operand) & IR_IS_MODULE_SCOPE) && !v->is_in_scope[operand.index])
      return "has an operand that is out of scope";
    if (ir_is_needed(instruction) && !ir_at(v->ir, operand)->use_count)
      return "has an operand that counts no use";
  }
  return ir_has_right_types(v->ir, v->function, instruction) ? NULL : "has the wrong types";
}

// --- Regions -------------------------------------------------------------------------------------

static bool may_close(IrOp closer, IrOp opener) {
  switch (closer) {
  case IR_ELSE: return opener == IR_IF;
  case IR_END_IF: return opener == IR_IF || opener == IR_UNLESS || opener == IR_ELSE;
  case IR_YIELD: return opener == IR_IF || opener == IR_UNLESS;
  case IR_CASE: return opener == IR_SWITCH || opener == IR_CASE;
  case IR_END_SWITCH: return opener == IR_CASE;
  case IR_CONTINUING: return opener == IR_LOOP;
  default: return opener == IR_CONTINUING;
  }
}

static void end_scope(Verifier *v, uint32_t start) {
  while (v->in_scope.count > start) v->is_in_scope[ARRAY_POP(&v->in_scope).index] = false;
}

static void open_region(Verifier *v, IrValue marker, uint32_t scope_start) {
  IrOp op = ir_op(v->ir, marker);
  OpenRegion region = ARRAY_LAST(&v->regions);
  region.marker = marker;
  region.scope_start = scope_start;
  if (op == IR_LOOP) region.can_break = region.can_continue = true;
  if (op == IR_CASE) region.can_break = true;
  if (op == IR_CONTINUING) region.can_break = region.can_continue = region.can_return = false;
  ARRAY_PUSH(v->arena, &v->regions, region);
}

static Fault check_marker(Verifier *v, IrValue marker) {
  IrOp op = ir_op(v->ir, marker);
  uint32_t scope_start = v->in_scope.count;
  if (ir_ops[op].flags & IR_CLOSES) {
    OpenRegion region = ARRAY_POP(&v->regions);
    if (!region.marker.index || !may_close(op, ir_op(v->ir, region.marker)))
      return "closes the wrong kind of region";
    if (ir_next_marker(v->ir, region.marker).index != marker.index)
      return "is not where its region says";
    if (op == IR_YIELD && v->has_left) return "follows an instruction that leaves";
    scope_start = region.scope_start;
    if (op != IR_CONTINUING) end_scope(v, scope_start);
    IrValue outside = op == IR_YIELD ? ir_operand(v->ir, marker, 1) : NO_IR_VALUE;
    if (outside.index && !ir_is_constant(v->ir, outside) && !v->is_in_scope[outside.index])
      return "has a second operand from inside its region";
  }
  if (ir_ops[op].flags & IR_OPENS) open_region(v, marker, scope_start);
  return NULL;
}

static bool is_allowed_here(const Verifier *v, IrValue value) {
  const OpenRegion *region = &ARRAY_LAST(&v->regions);
  IrOp op = ir_op(v->ir, value), opener = ir_op(v->ir, region->marker);
  if (ir_ops[op].flags & IR_CLOSES) return true;
  if (v->has_left || opener == IR_SWITCH) return false;
  if (ir_ops[op].flags & IR_IS_PARAMETER)
    return v->in_scope.count == value.index - v->function->first &&
           (!v->in_scope.count || ir_flags(v->ir, ARRAY_LAST(&v->in_scope)) & IR_IS_PARAMETER);
  switch (op) {
  case IR_BREAK: return region->can_break;
  case IR_CONTINUE: return region->can_continue;
  case IR_RETURN:
  case IR_KILL: return region->can_return;
  case IR_WHILE: return opener == IR_LOOP;
  default: return true;
  }
}

// --- Functions -----------------------------------------------------------------------------------

static Fault check_instruction(Verifier *v, IrValue value) {
  uint32_t flags = ir_flags(v->ir, value);
  if (flags & IR_IS_MODULE_SCOPE) return check_operands(v, value);
  if (!is_allowed_here(v, value)) return "is out of place";
  Fault fault = check_operands(v, value);
  if (!fault && flags & (IR_OPENS | IR_CLOSES)) fault = check_marker(v, value);
  if (fault) return fault;

  v->has_left = flags & IR_LEAVES;
  v->is_in_scope[value.index] = true;
  ARRAY_PUSH(v->arena, &v->in_scope, value);
  bool is_last = value.index + 1 == v->function->end;
  bool ends_function = ir_op(v->ir, value) == IR_RETURN && v->regions.count == 1;
  return is_last == ends_function ? NULL : "does not end its function with one return";
}

static bool verify_function(Context *context, Verifier *v, const IrFunction *function) {
  v->function = function;
  v->has_left = false;
  v->regions.count = 0;
  ARRAY_PUSH(v->arena, &v->regions, (OpenRegion){.can_return = true});
  for (IrValue value = {function->first}; value.index < function->end; value.index++) {
    Fault fault = check_instruction(v, value);
    if (!fault) continue;
    diag_error(context, ir_at(v->ir, value)->span, "internal error: the IR's %s %s",
               ir_op_name(ir_op(v->ir, value)), fault);
    return false;
  }
  end_scope(v, 0);
  return true;
}

bool ir_verify(Context *context, const Ir *ir) {
  Verifier v = {&context->scratch, ir,
                .is_in_scope = NEW(&context->scratch, bool, ir->instructions.count)};
  FOR_EACH(const IrFunction, function, &ir->functions)
    if (!verify_function(context, &v, function)) return false;
  return true;
}
