// Expressions, lowered in one loop over their nodes.

#ifndef UMBER_LOWER_EXPRESSION_H
#define UMBER_LOWER_EXPRESSION_H

#include "lower/emit.h"

// What each of its nodes gave can be asked for below, until the next expression is lowered. But a
// node's result takes the place of its leftmost operand's.
void lower_expression(Lowering *l, ExprId root);
IrValue lower_value(Lowering *l, ExprId root); // And gives the root's value.

static inline bool is_constant_expr(const Lowering *l, ExprId expr) {
  return expr_info(l->module, expr)->value.index;
}

// These two may emit an instruction.
IrValue operand_value(Lowering *l, ExprId expr);
IrValue unsigned_operand(Lowering *l, ExprId expr); // An integer's bits as u32.

// The left operand of a binary operator that has been lowered, other than && and ||.
IrValue left_value(const Lowering *l, ExprId binary);

Operand operand_of(Lowering *l, ExprId expr); // A value, a pointer's place, or a handle.
Handle operand_handle(const Lowering *l, ExprId expr);
const Place *operand_place(const Lowering *l, ExprId expr); // Of a pointer or a reference.

// --- constructors.c ------------------------------------------------------------------------------

IrValue lower_constructor(Lowering *l, ExprId call);

#endif
