// One walk over a function, in the order of evaluation. A value that is used once, in its own
// region, is nested in its user unless that would carry it past something that it must precede:
// - What reads or converges may not pass what acts. Every marker of a region acts.
// - What acts may not pass anything that reads, converges or acts.
// So an expression never holds two parts whose order matters, unless one is the other's operand.

#include "writer/text/plan.h"

enum {
  DEEPEST_EXPRESSION = 24, // Compilers recurse on the text, and so does this layer.
  MOST_STEPS_IN_HEAD = 3,
  EFFECT_IS_ORDERED = EFFECT_READS | EFFECT_ACTS | EFFECT_CONVERGES,
  EFFECT_MUST_RUN = EFFECT_ACTS | EFFECT_CONVERGES,
};

// The indices of the last instructions that others may not pass.
typedef struct {
  uint32_t last_act, last_ordered;
} Clock;

typedef struct {
  IrValue opener;      // The IF, UNLESS, SWITCH or LOOP.
  IrValue marker;      // What began the present region: the opener, or an ELSE, CASE or CONTINUING.
  IrValue loop;        // The marker, if that is a LOOP.
  uint32_t statements; // In that region: the instructions that nothing has nested so far.
  IrValue last_if;     // The last IF or UNLESS in it that an END_IF closed.
  Clock before;        // At the opener.
  uint32_t loop_depth; // Of the innermost loop's Region.
  bool has_continue;
} Region;

typedef struct {
  TextWriter *w;
  const Ir *ir;
  TextFunction *function;
  Region region;         // The innermost.
  ARRAY(Region) outside; // Those around it. The function's own is first.
  Clock clock;
} Planner;

bool value_is_nested(const TextWriter *w, IrValue value) {
  return has_plan(w, value, PLAN_NESTED) && ir_op(w->ir, value) != IR_VARIABLE;
}

static uint32_t traits_of(TextWriter *w, IrValue value) {
  uint32_t traits = w->language->ops[ir_op(w->ir, value)].traits;
  return traits & TEXT_TRAITS_VARY ? w->language->traits(w, value) : traits;
}

// --- Effects -------------------------------------------------------------------------------------

static bool can_change(const Ir *ir, IrValue place) {
  IrValue root = ir_root(ir, place);
  if (ir_op(ir, root) == IR_VARIABLE) return true;
  const IrVariable *variable = ir_variable_of(ir, root);
  switch (ir_space_of(ir, root)) {
  case IR_SPACE_UNIFORM:
  case IR_SPACE_IMMEDIATE:
  case IR_SPACE_INPUT: return false;
  case IR_SPACE_STORAGE:
    return !variable || variable->is_writable || variable->is_aliased || variable->is_volatile;
  default: return !variable || !variable->is_constant;
  }
}

static uint32_t own_effects(const Planner *p, IrValue value, const IrInstruction *instruction) {
  switch (instruction->op) {
  case IR_CALL: return p->w->functions[instruction->literal].effects | EFFECT_NEEDS_GUARD;
  case IR_LOAD: return can_change(p->ir, ir_operand(p->ir, value, 0)) ? EFFECT_READS : 0;
  case IR_COMPONENT: return EFFECT_NEEDS_GUARD;
  case IR_DIVIDE:
  case IR_REMAINDER:
    return scalar_is_float((ScalarKind)ir_type_of(p->ir, value)->scalar) ? 0 : EFFECT_NEEDS_GUARD;
  default: break;
  }
  const IrOpInfo *op = &ir_ops[instruction->op];
  return (op->flags & IR_READS ? EFFECT_READS : 0) | (op->flags & IR_ACTS ? EFFECT_ACTS : 0) |
         (op->flags & IR_CONVERGES ? EFFECT_CONVERGES : 0) |
         (op->rule == IR_RULE_TEXTURE ? EFFECT_NEEDS_GUARD : 0);
}

// A caller sees neither a function's own variables nor its control flow.
static bool caller_sees(const Ir *ir, IrValue value) {
  IrOp op = ir_op(ir, value);
  if (op == IR_LOAD || op == IR_STORE)
    return ir_op(ir, ir_root(ir, ir_operand(ir, value, 0))) != IR_VARIABLE;
  return op != IR_RETURN && op != IR_BREAK && op != IR_CONTINUE && op != IR_WHILE;
}

static void advance_clock(Planner *p, IrValue value, uint32_t effects) {
  if (effects & EFFECT_ACTS) p->clock.last_act = value.index;
  if (effects & EFFECT_IS_ORDERED) p->clock.last_ordered = value.index;
}

// --- Operands ------------------------------------------------------------------------------------

// Whether it could be evaluated here instead of where it stands.
static inline bool can_move_here(const Planner *p, IrValue value) {
  uint32_t effects = plan_of(p->w, value)->effects;
  if (value.index <= p->region.marker.index) return false;
  if (effects & EFFECT_ACTS) return p->clock.last_ordered <= value.index;
  return !(effects & EFFECT_IS_ORDERED) || p->clock.last_act <= value.index;
}

static inline bool needs_name(const Planner *p, IrValue value, IrOp op, uint32_t traits) {
  if (op == IR_CONSTRUCT && p->w->language->aggregate_style == TEXT_AGGREGATE_INITIALIZER &&
      ir_is_array_or_struct(ir_type_of(p->ir, value)))
    return true;
  return op == IR_VARIABLE || traits & TEXT_IS_STATEMENT || ir_has_name(p->ir, value) ||
         plan_of(p->w, value)->depth >= DEEPEST_EXPRESSION;
}

// A small variable is read again at each use, if all of them allow that. A copy would only hide it.
static bool is_cheap_to_repeat(const Ir *ir, IrValue value) {
  const IrInstruction *instruction = ir_at(ir, value);
  if (instruction->op != IR_LOAD || instruction->use_count == UINT8_MAX) return false;
  IrValue place = ir_operand(ir, value, 0);
  return ir_op(ir, place) == IR_VARIABLE && ir_is_scalar_or_vector(ir_type_of(ir, value));
}

typedef struct {
  ValuePlan *user;
  uint32_t refused_effects; // An operand that has one of these is not nested.
  bool refuses_all;
  uint8_t uses; // How many of the operand's uses this one spelling stands for.
} OperandUse;

static inline void note_use(Planner *p, ValuePlan *plan) {
  plan->flags |= PLAN_USED;
  if (plan->loop.index && has_plan(p->w, plan->loop, PLAN_IN_CONTINUING)) {
    plan->flags |= PLAN_HOISTED;
    plan_of(p->w, plan->loop)->flags |= PLAN_HOISTED;
  }
}

static void absorb(ValuePlan *outer, const ValuePlan *inner) {
  outer->effects |= inner->effects;
  outer->depth = (uint8_t)MAX(outer->depth, inner->depth + 1);
}

static inline bool can_nest(const Planner *p, const OperandUse *use, IrValue value) {
  const ValuePlan *plan = plan_of(p->w, value);
  return plan->flags & PLAN_CAN_NEST && !use->refuses_all &&
         !(plan->effects & use->refused_effects) && can_move_here(p, value) &&
         (ir_at(p->ir, value)->use_count == use->uses || is_cheap_to_repeat(p->ir, value));
}

static void plan_path(Planner *p, const OperandUse *use, IrValue place);

static IN_LINE void plan_operand(Planner *p, const OperandUse *use, IrValue value) {
  const IrInstruction *instruction = ir_at(p->ir, value);
  ValuePlan *plan = plan_of(p->w, value);
  uint32_t flags = ir_ops[instruction->op].flags;
  if (flags & (IR_IS_STEP | IR_IS_MODULE_SCOPE)) {
    if (flags & IR_IS_PLACE) plan_path(p, use, value);
  } else if (!can_nest(p, use, value)) {
    note_use(p, plan);
  } else {
    absorb(use->user, plan);
    plan->nested_uses += use->uses;
    if (plan->nested_uses < instruction->use_count) return;
    plan->flags |= PLAN_NESTED;
    p->region.statements--;
  }
}

// For the few operands that are not planned with all of their user's.
OUT_OF_LINE static void plan_lone_operand(Planner *p, OperandUse use, IrValue value) {
  plan_operand(p, &use, value);
}

static void plan_path(Planner *p, const OperandUse *use, IrValue place) {
  const Ir *ir = p->ir;
  for (; ir_flags(ir, place) & IR_IS_STEP; place = ir_operand(ir, place, 0)) {
    if (ir_op(ir, place) == IR_MEMBER) continue;
    IrValue index = ir_operand(ir, place, 1);
    if (ir_is_constant(ir, index)) continue;
    use->user->effects |= EFFECT_NEEDS_GUARD;
    plan_lone_operand(p, *use, index);
  }
  const IrInstruction *root = ir_at(ir, place);
  if (root->op != IR_GLOBAL)
    note_use(p, plan_of(p->w, place));
  else if (!ir->variables.items[root->literal].is_constant)
    p->function->uses_variables = true;
}

static bool has_place_operand(const Ir *ir, const IrInstruction *instruction) {
  for (uint32_t i = 0; i < instruction->operand_count; i++)
    if (ir_flags(ir, ir_operands(ir, instruction)[i]) & IR_IS_PLACE) return true;
  return false;
}

static inline uint32_t refused_effects(const Planner *p, const IrInstruction *instruction) {
  switch (instruction->op) {
  // `&&`, `||` and `?:` may skip an operand.
  case IR_AND:
  case IR_OR: return ir_type(p->ir, instruction->type)->scalar == SCALAR_BOOL ? EFFECT_MUST_RUN : 0;
  case IR_SELECT: return EFFECT_MUST_RUN;
  // An `inout` argument is copied in among the other arguments.
  case IR_CALL: return has_place_operand(p->ir, instruction) ? EFFECT_ACTS : 0;
  // An array or a vector may be read before its index is evaluated.
  case IR_LOAD: return EFFECT_ACTS;
  default: return 0;
  }
}

static IN_LINE void plan_operands(Planner *p, IrValue user, uint32_t traits, uint32_t refused) {
  const IrInstruction *instruction = ir_at(p->ir, user);
  OperandUse use = {plan_of(p->w, user), refused, traits & TEXT_REPEATS_OPERANDS, 1};
  const IrValue *operand = ir_operands(p->ir, instruction);
  for (const IrValue *end = operand + instruction->operand_count; operand != end; operand++)
    if (operand->index) plan_operand(p, &use, *operand);
}

// Its first, if it has one.
static void plan_marker_operand(Planner *p, IrValue marker) {
  if (ir_at(p->ir, marker)->operand_count)
    plan_lone_operand(p, (OperandUse){plan_of(p->w, marker), .uses = 1},
                      ir_operand(p->ir, marker, 0));
}

static void add_statement(Planner *p, ValuePlan *plan) {
  p->region.statements++;
  plan->loop = p->region.loop;
}

// --- Regions -------------------------------------------------------------------------------------

static void open_region(Planner *p, IrValue opener) {
  ARRAY_PUSH(&p->w->context->scratch, &p->outside, p->region);
  p->region = (Region){
      .opener = opener, .marker = opener, .before = p->clock, .loop_depth = p->region.loop_depth};
  if (ir_op(p->ir, opener) != IR_LOOP) return;
  p->region.loop = opener;
  p->region.loop_depth = p->outside.count;
}

static Region close_region(Planner *p) {
  Region closed = p->region;
  p->region = ARRAY_POP(&p->outside);
  return closed;
}

static Region *innermost_loop(Planner *p) {
  uint32_t depth = p->region.loop_depth;
  return depth == p->outside.count ? &p->region : &p->outside.items[depth];
}

static void open_condition(Planner *p, IrValue opener) {
  IrValue condition = ir_operand(p->ir, opener, 0);
  IrValue closer = ir_next_marker(p->ir, opener);
  OperandUse use = {plan_of(p->w, opener), .uses = 1};
  if (ir_op(p->ir, closer) == IR_YIELD) {
    if (is_logical_yield(p->w, closer, opener)) {
      use.uses = 2;
    } else {
      OperandUse otherwise = {use.user, EFFECT_IS_ORDERED, false, 1};
      plan_lone_operand(p, otherwise, ir_operand(p->ir, closer, 1));
    }
  }
  plan_lone_operand(p, use, condition);
  open_region(p, opener);
}

static bool can_be_operator(const Planner *p, IrValue yield) {
  if (p->region.statements || !ir_is_scalar_or_vector(ir_type_of(p->ir, yield))) return false;
  return !p->w->language->evaluates_both_sides ||
         !(plan_of(p->w, yield)->effects & (EFFECT_MUST_RUN | EFFECT_NEEDS_GUARD));
}

static void close_yield(Planner *p, IrValue yield) {
  plan_marker_operand(p, yield);
  bool is_operator = can_be_operator(p, yield);
  Region closed = close_region(p);
  ValuePlan *plan = plan_of(p->w, yield);
  plan->partner = closed.opener;
  add_statement(p, plan);
  if (!is_operator) {
    advance_clock(p, yield, EFFECT_ACTS);
    return;
  }
  plan->flags |= PLAN_IS_OPERATOR;
  plan_of(p->w, closed.opener)->flags &= (uint16_t)~PLAN_STANDS;
  absorb(plan, plan_of(p->w, closed.opener));
  if (!needs_name(p, yield, IR_YIELD, 0)) plan->flags |= PLAN_CAN_NEST;
  p->clock = closed.before;
  advance_clock(p, yield, plan->effects);
}

static void close_if(Planner *p, IrValue end) {
  Region closed = close_region(p);
  if (ir_op(p->ir, closed.marker) == IR_ELSE && closed.statements == 1 && closed.last_if.index) {
    plan_of(p->w, closed.marker)->flags |= PLAN_ELSE_IF;
    plan_of(p->w, closed.marker)->partner = closed.last_if;
    plan_of(p->w, end)->flags |= PLAN_ELSE_IF;
  }
  p->region.statements++;
  p->region.last_if = closed.opener;
}

// --- Loops ---------------------------------------------------------------------------------------

static void open_loop(Planner *p, IrValue loop) {
  if (ir_at(p->ir, loop)->operand_count) {
    IrValue variable = ir_operand(p->ir, loop, 0);
    if (!has_plan(p->w, variable, PLAN_USED) && can_move_here(p, variable) &&
        !(traits_of(p->w, variable) & TEXT_IS_STATEMENT))
      plan_of(p->w, variable)->flags |= PLAN_NESTED;
  }
  open_region(p, loop);
}

static void plan_while(Planner *p, IrValue value) {
  // The condition was just added, as the only statement so far.
  if (p->region.statements != 1) return;
  plan_of(p->w, value)->flags |= PLAN_IN_HEAD;
  plan_of(p->w, p->region.opener)->partner = value;
}

// Whether the continuing region is a few assignments and calls, which see only what the head sees.
static bool steps_fit_in_head(const Planner *p, IrValue end) {
  const Region *loop = &p->region;
  if (loop->statements > MOST_STEPS_IN_HEAD || ir_at(p->ir, end)->operand_count ||
      has_plan(p->w, loop->opener, PLAN_HOISTED))
    return false;
  for (IrValue at = {loop->marker.index + 1}; at.index < end.index; at.index++) {
    const IrInstruction *instruction = ir_at(p->ir, at);
    if (!is_statement(p->w, at)) continue;
    bool is_simple =
        instruction->op == IR_STORE || (instruction->op == IR_CALL && instruction->use_count == 0);
    if (!is_simple || traits_of(p->w, at) & TEXT_IS_STATEMENT) return false;
  }
  return true;
}

static void close_loop(Planner *p, IrValue end) {
  plan_marker_operand(p, end);
  const Region *closed = &p->region;
  ValuePlan *loop = plan_of(p->w, closed->opener);
  plan_of(p->w, end)->partner = closed->opener;
  loop->flags &= (uint16_t)~PLAN_IN_CONTINUING;

  if (steps_fit_in_head(p, end)) {
    loop->flags |= PLAN_UPDATE_IN_HEAD;
  } else if (closed->has_continue) {
    // The head is needed for the flag that marks the first round.
    loop->flags |= PLAN_UPDATE_AT_START;
    plan_of(p->w, loop->partner)->flags &= (uint16_t)~PLAN_IN_HEAD;
    if (ir_at(p->ir, closed->opener)->operand_count)
      plan_of(p->w, ir_operand(p->ir, closed->opener, 0))->flags &= (uint16_t)~PLAN_NESTED;
  }
  close_region(p);
  p->region.statements++;
}

// --- The walk ------------------------------------------------------------------------------------

static void begin_next_region(Planner *p, IrValue marker) {
  Region *here = &p->region;
  here->marker = marker;
  here->loop = NO_IR_VALUE;
  here->statements = 0;
  here->last_if = NO_IR_VALUE;
  if (ir_op(p->ir, marker) == IR_CONTINUING)
    plan_of(p->w, here->opener)->flags |= PLAN_IN_CONTINUING;
}

OUT_OF_LINE static void plan_marker(Planner *p, IrValue marker) {
  plan_of(p->w, marker)->flags |= PLAN_STANDS;
  switch (ir_op(p->ir, marker)) {
  case IR_IF:
  case IR_UNLESS: open_condition(p, marker); break;
  case IR_YIELD: close_yield(p, marker); return;
  case IR_END_IF: close_if(p, marker); break;
  case IR_LOOP: open_loop(p, marker); break;
  case IR_END_LOOP: close_loop(p, marker); break;
  case IR_SWITCH:
    plan_marker_operand(p, marker);
    open_region(p, marker);
    break;
  case IR_END_SWITCH:
    close_region(p);
    p->region.statements++;
    break;
  default: begin_next_region(p, marker); break;
  }
  advance_clock(p, marker, EFFECT_ACTS);
}

static void plan_instruction(Planner *p, IrValue value, const IrInstruction *instruction) {
  ValuePlan *plan = plan_of(p->w, value);
  uint32_t traits = traits_of(p->w, value);
  if (traits & TEXT_NEEDS_CONTEXT) p->function->uses_variables = true;
  plan_operands(p, value, traits, refused_effects(p, instruction));
  add_statement(p, plan);
  plan->flags |= PLAN_STANDS | (needs_name(p, value, instruction->op, traits) ? 0 : PLAN_CAN_NEST);

  uint32_t effects = own_effects(p, value, instruction);
  if (!effects) return;
  plan->effects |= (uint8_t)effects;
  advance_clock(p, value, effects);
  if (effects & ~p->function->effects && caller_sees(p->ir, value))
    p->function->effects |= (uint8_t)effects;

  if (instruction->op == IR_CALL)
    p->function->uses_variables |= p->w->functions[instruction->literal].uses_variables;
  else if (instruction->op == IR_CONTINUE)
    innermost_loop(p)->has_continue = true;
  else if (instruction->op == IR_WHILE)
    plan_while(p, value);
}

// Most instructions only work out a value from their operands, and have no effects or traits.
static const bool only_computes[IR_OP_COUNT] = {
    [IR_ADD] = true,     [IR_SUBTRACT] = true, [IR_MULTIPLY] = true, [IR_SCALE] = true,
    [IR_SWIZZLE] = true, [IR_EXTRACT] = true,  [IR_SPLAT] = true,    [IR_BITCAST] = true,
};

static void plan_computation(Planner *p, IrValue value, IrOp op) {
  ValuePlan *plan = plan_of(p->w, value);
  plan_operands(p, value, 0, 0);
  add_statement(p, plan);
  plan->flags |= PLAN_STANDS | (needs_name(p, value, op, 0) ? 0 : PLAN_CAN_NEST);
}

OUT_OF_LINE void plan_function(TextWriter *w, uint32_t index) {
  const IrFunction *function = &w->ir->functions.items[index];
  Planner planner = {.w = w, .ir = w->ir, .function = &w->functions[index]};
  for (IrValue at = {function->first}; at.index < function->end; at.index++) {
    const IrInstruction *instruction = ir_at(w->ir, at);
    if (only_computes[instruction->op]) {
      if (instruction->use_count) plan_computation(&planner, at, instruction->op);
      continue;
    }
    uint32_t flags = ir_ops[instruction->op].flags;
    if (!ir_is_needed(instruction) || flags & (IR_IS_STEP | IR_IS_PARAMETER)) continue;
    if (flags & (IR_OPENS | IR_CLOSES))
      plan_marker(&planner, at);
    else
      plan_instruction(&planner, at, instruction);
  }
  ARRAY_RELEASE(&w->context->scratch, &planner.outside);
}
