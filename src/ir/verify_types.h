// The part of the verifier that checks types.

#ifndef UMBER_IR_VERIFY_TYPES_H
#define UMBER_IR_VERIFY_TYPES_H

#include "ir/ir.h"

// Whether an instruction of this function has the types that its operation asks for. Its operands
// must be known to exist, and to be as many as the table says.
bool ir_has_right_types(const Ir *ir, const IrFunction *function, const IrInstruction *instruction);

#endif
