// Decides, before a function is written, which values are nested in their user and which get a
// name, and which form each `if` and loop takes.

#ifndef UMBER_WRITER_TEXT_PLAN_H
#define UMBER_WRITER_TEXT_PLAN_H

#include "writer/text/writer.h"

// What evaluating an expression does, with all that is nested in it.
enum {
  EFFECT_READS = 1 << 0, // Memory that can change.
  EFFECT_ACTS = 1 << 1,
  EFFECT_CONVERGES = 1 << 2,
  EFFECT_NEEDS_GUARD = 1 << 3, // It may be safe only because of a condition around it.
};

enum {
  PLAN_NESTED = 1 << 0,        // Its user spells it. A VARIABLE is declared by its `for`.
  PLAN_USED = 1 << 1,          // By what has been planned so far.
  PLAN_HOISTED = 1 << 2,       // Its loop's continuing region uses it. Also that LOOP.
  PLAN_NUMBERED = 1 << 3,      // Its name is `_` and a number.
  PLAN_IS_OPERATOR = 1 << 4,   // A YIELD that, with its IF, is `&&`, `||` or `?:`.
  PLAN_ELSE_IF = 1 << 5,       // An ELSE that holds only an IF, and the END_IF that they make idle.
  PLAN_IN_HEAD = 1 << 6,       // A WHILE that is its loop's condition.
  PLAN_IN_CONTINUING = 1 << 7, // A LOOP whose continuing region is being planned.
  // Where a LOOP's continuing region goes. With neither, it follows the body.
  PLAN_UPDATE_IN_HEAD = 1 << 8,  // In the head of a `for`.
  PLAN_UPDATE_AT_START = 1 << 9, // Before the body, on each round but the first.
  PLAN_STANDS = 1 << 10,         // It is written where it stands, unless it is nested or in a head.
  PLAN_CAN_NEST = 1 << 11,       // Nothing about itself calls for a name.
};

typedef struct ValuePlan {
  uint16_t flags;
  uint8_t effects;
  uint8_t depth;       // Of its expression.
  uint8_t nested_uses; // So far, the uses that could spell it.
  // A YIELD's IF, the IF of an `else if`, the WHILE in a LOOP's head, or an END_LOOP's LOOP.
  IrValue partner;
  IrValue loop;  // The LOOP in whose body, and in no deeper region, it is.
  uint32_t name; // A number, or one more than an index of `value_names`. 0 if it has none yet.
} ValuePlan;

// The functions that it calls must have been planned.
void plan_function(TextWriter *w, uint32_t index);

static inline ValuePlan *plan_of(const TextWriter *w, IrValue value) {
  return &w->plans[value.index];
}

static inline bool has_plan(const TextWriter *w, IrValue value, uint32_t flag) {
  return plan_of(w, value)->flags & flag;
}

// Whether the walk over a function writes anything where it stands.
static inline bool is_statement(const TextWriter *w, IrValue value) {
  return (plan_of(w, value)->flags & (PLAN_STANDS | PLAN_NESTED | PLAN_IN_HEAD)) == PLAN_STANDS;
}

// Whether it is `a && b` or `a || b`, whose second operand is the condition once more.
static inline bool is_logical_yield(const TextWriter *w, IrValue yield, IrValue opener) {
  return ir_operand(w->ir, yield, 1).index == ir_operand(w->ir, opener, 0).index;
}

#endif
