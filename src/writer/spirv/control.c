// Blocks for the IR's regions. Nothing is written after a terminator, but merge blocks and continue
// targets are written even if nothing reaches them. A marker's entry in Writer.ids is its label,
// from when something branches to it until it is reached.

#include "writer/spirv/writer.h"

enum { MAX_CONTROL_DEPTH = 1023 };

static void begin_block(Writer *w, Id label) {
  CODE(w, SpvOpLabel, label);
  w->body.block = label;
}

// Unless the block has ended.
static void branch_to(Writer *w, Id label) {
  if (w->body.block) CODE(w, SpvOpBranch, label);
  w->body.block = 0;
}

static void continue_in(Writer *w, Id label) {
  branch_to(w, label);
  begin_block(w, label);
}

static Construct *innermost(const Writer *w) { return &ARRAY_LAST(&w->body.constructs); }

static Construct *begin_construct(Writer *w) {
  FunctionBody *body = &w->body;
  if (body->constructs.count + 1 >= MAX_CONTROL_DEPTH)
    context_exceed_fixed(w->context, "SPIR-V control flow nesting", MAX_CONTROL_DEPTH, w->span);
  Construct construct = body->constructs.count ? *innermost(w) : (Construct){0};
  construct.merge = new_id(w);
  construct.start = body->block;
  ARRAY_PUSH(w->arena, &body->constructs, construct);
  return innermost(w);
}

static Id first_operand(Writer *w, const IrInstruction *instruction) {
  return id_of(w, ir_operands(w->ir, instruction)[0]);
}

static Id own_label(const Writer *w, const IrInstruction *marker) {
  return w->ids[marker - w->ir->instructions.items];
}

// --- Selections ----------------------------------------------------------------------------------

Id encode_if(Writer *w, const IrInstruction *instruction) {
  Id condition = first_operand(w, instruction), merge = begin_construct(w)->merge;
  Id inside = new_id(w), outside = merge;
  IrValue next = {instruction->literal};
  if (ir_op(w->ir, next) == IR_ELSE) outside = w->ids[next.index] = new_id(w);
  bool when = instruction->op == IR_IF;
  CODE(w, SpvOpSelectionMerge, merge, SpvSelectionControlMaskNone);
  CODE(w, SpvOpBranchConditional, condition, when ? inside : outside, when ? outside : inside);
  begin_block(w, inside);
  return 0;
}

// IR_ELSE and IR_CASE.
Id encode_next_region(Writer *w, const IrInstruction *instruction) {
  branch_to(w, innermost(w)->merge);
  begin_block(w, own_label(w, instruction));
  return 0;
}

Id encode_end_selection(Writer *w, const IrInstruction *instruction) {
  (void)instruction;
  continue_in(w, ARRAY_POP(&w->body.constructs).merge);
  return 0;
}

Id encode_yield(Writer *w, const IrInstruction *instruction) {
  const IrValue *operands = ir_operands(w->ir, instruction);
  Id last_inside = w->body.block, before = innermost(w)->start;
  encode_end_selection(w, instruction);
  if (!instruction->use_count) return 0;
  Id type = type_id(w, instruction->type);
  return RESULT(w, SpvOpPhi, type, id_of(w, operands[0]), last_inside, id_of(w, operands[1]),
                before);
}

// Each value and its label, after the selector and the default's label.
static uint32_t count_switch_words(const Ir *ir, IrValue first_case) {
  uint32_t choices = 0; // The default is one of them.
  for (IrValue clause = first_case; ir_op(ir, clause) == IR_CASE;
       clause = ir_next_marker(ir, clause))
    choices += ir_at(ir, clause)->operand_count;
  return 2 + 2 * (choices - 1);
}

Id encode_switch(Writer *w, const IrInstruction *instruction) {
  const Ir *ir = w->ir;
  Id selector = first_operand(w, instruction);
  Construct *construct = begin_construct(w);
  construct->break_to = construct->merge;
  CODE(w, SpvOpSelectionMerge, construct->merge, SpvSelectionControlMaskNone);

  IrValue first_case = {instruction->literal};
  uint32_t *words =
      add_instruction(w, &w->sections.code, SpvOpSwitch, count_switch_words(ir, first_case));
  uint32_t *default_label = &words[1], *next = &words[2];
  words[0] = selector;
  for (IrValue clause = first_case; ir_op(ir, clause) == IR_CASE;
       clause = ir_next_marker(ir, clause)) {
    Id label = w->ids[clause.index] = new_id(w);
    for (uint32_t i = 0; i < ir_at(ir, clause)->operand_count; i++) {
      IrValue value = ir_operand(ir, clause, i);
      if (value.index) {
        *next++ = ir_at(ir, value)->literal;
        *next++ = label;
      } else {
        *default_label = label;
      }
    }
  }
  w->body.block = 0;
  return 0;
}

// --- Loops ---------------------------------------------------------------------------------------

Id encode_loop(Writer *w, const IrInstruction *instruction) {
  (void)instruction;
  continue_in(w, new_id(w));
  Construct *loop = begin_construct(w);
  loop->break_to = loop->merge;
  loop->continue_to = new_id(w);
  CODE(w, SpvOpLoopMerge, loop->merge, loop->continue_to, SpvLoopControlMaskNone);
  continue_in(w, new_id(w));
  return 0;
}

Id encode_while(Writer *w, const IrInstruction *instruction) {
  Id condition = first_operand(w, instruction), rest = new_id(w);
  CODE(w, SpvOpBranchConditional, condition, rest, innermost(w)->merge);
  begin_block(w, rest);
  return 0;
}

Id encode_continuing(Writer *w, const IrInstruction *instruction) {
  (void)instruction;
  continue_in(w, innermost(w)->continue_to);
  return 0;
}

Id encode_end_loop(Writer *w, const IrInstruction *instruction) {
  Construct loop = ARRAY_POP(&w->body.constructs);
  if (instruction->operand_count)
    CODE(w, SpvOpBranchConditional, first_operand(w, instruction), loop.merge, loop.start);
  else
    branch_to(w, loop.start);
  begin_block(w, loop.merge);
  return 0;
}

// --- Leaving -------------------------------------------------------------------------------------

Id encode_leave(Writer *w, const IrInstruction *instruction) {
  switch (instruction->op) {
  case IR_BREAK: branch_to(w, innermost(w)->break_to); break;
  case IR_CONTINUE: branch_to(w, innermost(w)->continue_to); break;
  case IR_KILL: put_words(w, &w->sections.code, SpvOpKill, NULL, 0); break;
  default:
    if (instruction->operand_count)
      CODE(w, SpvOpReturnValue, first_operand(w, instruction));
    else
      put_words(w, &w->sections.code, SpvOpReturn, NULL, 0);
  }
  w->body.block = 0;
  return 0;
}
