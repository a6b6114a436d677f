// The names of one text, for the rest of the layer. writer.h has what a language needs.

#ifndef UMBER_WRITER_TEXT_NAMES_H
#define UMBER_WRITER_TEXT_NAMES_H

#include "writer/text/writer.h"

void names_init(TextWriter *w);

umber_string new_type_name(TextWriter *w, umber_string hint);

// Each of these frees the names that the last function, or the last struct, took.
void begin_local_names(TextWriter *w);
void begin_member_names(TextWriter *w);

// It differs from the names of all types so far, since in C++ a member would hide one.
umber_string new_member_name(TextWriter *w, umber_string hint);

#endif
