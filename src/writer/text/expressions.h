// What the layer's files for expressions, constants and statements give each other.

#ifndef UMBER_WRITER_TEXT_EXPRESSIONS_H
#define UMBER_WRITER_TEXT_EXPRESSIONS_H

#include "writer/text/plan.h"

// Spells it, even if it has a name.
TextPrecedence put_expression(TextWriter *w, IrValue value);

void put_negation(TextWriter *w, IrValue condition); // For between parentheses.

// The operands as the parts of a composite, in the language's style.
TextPrecedence put_construction(TextWriter *w, IrValue value);

// `name` must be padded, as those from names.h are.
void give_name(TextWriter *w, IrValue value, umber_string name);

// --- constants.c ---------------------------------------------------------------------------------

// Declares it at module scope, and gives it a name, if it is large or often used.
void declare_constant_if_needed(TextWriter *w, IrValue constant);

TextPrecedence put_constant(TextWriter *w, IrValue constant);

// The scalar of a SPLAT or of a vector CONSTANT.
void put_splat_scalar(TextWriter *w, IrValue splat, TextPrecedence least);

void parenthesize_from(TextWriter *w, uint32_t start);

#endif
