// What the files of the MSL writer give each other.

#ifndef UMBER_WRITER_MSL_WRITER_H
#define UMBER_WRITER_MSL_WRITER_H

#include "writer/text/writer.h"

enum { MSL_2_3 = 203, MSL_2_4 = 204 };

typedef struct {
  uint32_t least_version;
  struct MslLayout *layouts; // One for each type that is not fixed.
  bool has_globals;          // Some function takes `Globals`.
  bool needs_subgroup_size;
} MslWriter;

static inline MslWriter *msl_of(const TextWriter *w) { return w->state; }

// --- language.c ----------------------------------------------------------------------------------

extern const TextLanguage msl_language;

const char *msl_space_name(IrSpace space);

// --- buffers.c -----------------------------------------------------------------------------------

void msl_lay_out_types(TextWriter *w);

// Such as "const device Light_&". An array of run-time size is a pointer.
void msl_put_buffer_reference(TextWriter *w, const IrVariable *buffer);

// Each declines unless the place is declared with another type than its values have.
OUT_OF_LINE TextPrecedence msl_put_packed_element(TextWriter *w, IrValue element);
OUT_OF_LINE TextPrecedence msl_put_packed_load(TextWriter *w, IrValue load);
OUT_OF_LINE TextPrecedence msl_put_packed_store(TextWriter *w, IrValue store);

// --- textures.c ----------------------------------------------------------------------------------

void msl_put_texture_type(TextWriter *w, const IrType *type);
uint32_t msl_texture_traits(TextWriter *w, IrValue value);
OUT_OF_LINE TextPrecedence msl_put_texture_operation(TextWriter *w, IrValue value);
OUT_OF_LINE TextPrecedence msl_put_part_of_size(TextWriter *w,
                                                IrValue extract);   // Declines any other EXTRACT.
OUT_OF_LINE void msl_put_texel_store(TextWriter *w, IrValue store); // Whole lines.

// --- atomics.c -----------------------------------------------------------------------------------

void msl_put_atomic_type(TextWriter *w, const IrType *type);
OUT_OF_LINE TextPrecedence msl_put_atomic_operation(TextWriter *w, IrValue value);

// A STORE of zero to workgroup memory that holds atomics.
OUT_OF_LINE TextPrecedence msl_put_clearing(TextWriter *w, IrValue place);

// --- entry_point.c -------------------------------------------------------------------------------

void msl_declare_tables(TextWriter *w);
void msl_put_globals_parameter(TextWriter *w);
OUT_OF_LINE TextPrecedence msl_put_variable(TextWriter *w, const IrVariable *variable);
void msl_put_subgroup_size(TextWriter *w);
void msl_begin_entry_point(TextWriter *w);
OUT_OF_LINE bool msl_put_entry_return(TextWriter *w); // False if a plain `return` will do.

#endif
