// What the files of the HLSL writer share. Most of these serve the hooks of writer/text/language.h.

#ifndef UMBER_WRITER_HLSL_INTERNAL_H
#define UMBER_WRITER_HLSL_INTERNAL_H

#include "writer/text/writer.h"

// --- language.c ----------------------------------------------------------------------------------

extern const TextLanguage hlsl_language;

// --- variables.c ---------------------------------------------------------------------------------

const char *hlsl_constant_qualifier(const IrType *type);

// All but the inputs and outputs.
void hlsl_declare_variables(TextWriter *w);

// At the start of the entry point, for those whose declaration leaves them zero.
void hlsl_set_private_variables(TextWriter *w);

// --- entry_point.c -------------------------------------------------------------------------------

void hlsl_begin_entry_point(TextWriter *w);

// Writes the entry point's RETURN, or returns false if it has no outputs.
OUT_OF_LINE bool hlsl_return_outputs(TextWriter *w);

// --- builtins.c ----------------------------------------------------------------------------------

// For the operations whose spelling depends on a type or a literal. It declines the others.
OUT_OF_LINE TextPrecedence hlsl_put_builtin(TextWriter *w, IrValue value);

// --- memory.c ------------------------------------------------------------------------------------

static inline bool hlsl_is_in_buffer(const TextWriter *w, IrValue place) {
  return ir_op(w->ir, place) == IR_AT_BYTE;
}

// The bits of an i32 or f32, or a vector of them, with no cast that only undoes another.
void hlsl_put_as_words(TextWriter *w, IrValue value, TextPrecedence least);

// For a place in a storage buffer.
OUT_OF_LINE TextPrecedence hlsl_put_load(TextWriter *w, IrValue load);
OUT_OF_LINE TextPrecedence hlsl_put_store(TextWriter *w, IrValue store);

OUT_OF_LINE TextPrecedence hlsl_put_byte_length(TextWriter *w, IrValue query);
OUT_OF_LINE void hlsl_write_atomic(TextWriter *w, IrValue atomic);

// --- textures.c ----------------------------------------------------------------------------------

void hlsl_put_texture_type(TextWriter *w, const IrType *texture);
OUT_OF_LINE TextPrecedence hlsl_put_texture_operation(TextWriter *w, IrValue value);

// A read that also tells whether its texels were in memory is several statements.
static inline bool hlsl_is_sparse_read(const Ir *ir, IrValue value) {
  return ir_ops[ir_op(ir, value)].rule == IR_RULE_TEXTURE &&
         ir_type_of(ir, value)->kind == IR_TYPE_STRUCT;
}

OUT_OF_LINE void hlsl_write_sparse_read(TextWriter *w, IrValue read);

#endif
