// A reflection as text. docs/reflection.md describes the format.

#ifndef UMBER_REFLECT_TABLE_TEXT_H
#define UMBER_REFLECT_TABLE_TEXT_H

#include "base/context.h"
#include "umber/reflection.h"

// The text is in the scratch arena, and the reflection in the kept one. A fault unwinds.
umber_string table_to_text(Context *context, const umber_reflection *reflection);
const umber_reflection *table_from_text(Context *context, umber_string text);

_Noreturn void reject_table(Context *context, const char *message);

#endif
