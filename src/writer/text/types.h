// What the layer remembers of each array and struct type.

#ifndef UMBER_WRITER_TEXT_TYPES_H
#define UMBER_WRITER_TEXT_TYPES_H

#include "writer/text/writer.h"

typedef struct TextType {
  umber_string name; // Empty until it is declared.
  umber_string *member_names;
  bool is_declared;
} TextType;

// Writes the type that a pattern's `$` and this letter stand for.
void put_type_placeholder(TextWriter *w, char letter, IrTypeId result);

bool is_padded_array(const TextWriter *w, const IrType *type); // See TextLanguage.pads_array.

#endif
