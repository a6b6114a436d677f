// Where in the source the text that follows comes from.

#ifndef UMBER_WRITER_TEXT_LINES_H
#define UMBER_WRITER_TEXT_LINES_H

#include "writer/text/writer.h"

// Writes one unless the next line already has the span's number, or there is no span.
void put_line_directive(TextWriter *w, Span span);

// Between the lines of a function.
static inline void begin_span(TextWriter *w, Span span) {
  w->span = span;
  if (w->lines) put_line_directive(w, span);
}

#endif
