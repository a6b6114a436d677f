// The names of one text, for the rest of the layer. writer.h has what a language needs.

#ifndef UMBER_WRITER_TEXT_NAMES_H
#define UMBER_WRITER_TEXT_NAMES_H

#include "writer/text/writer.h"

void names_init(TextWriter *w);

enum { NAME_PADDING = 16 };

// Each name that this file gives is such a copy: it is followed by a NUL and by padding.
umber_string copy_name(TextWriter *w, umber_string text);

// For one of those. With the padding, most take one move.
static inline void put_name(TextWriter *w, umber_string name) {
  ARRAY_RESERVE(w->out.arena, &w->out.chars, name.length + NAME_PADDING);
  char *end = w->out.chars.items + w->out.chars.count;
  w->out.chars.count += (uint32_t)name.length;
  size_t at = 0;
  do memcpy(end + at, name.data + at, NAME_PADDING);
  while ((at += NAME_PADDING) < name.length);
}

umber_string new_type_name(TextWriter *w, umber_string hint);

// Each of these frees the names that the last function, or the last struct, took.
void begin_local_names(TextWriter *w);
void begin_member_names(TextWriter *w);

// It differs from the names of all types so far, since in C++ a member would hide one.
umber_string new_member_name(TextWriter *w, umber_string hint);

#endif
