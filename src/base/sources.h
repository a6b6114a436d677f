// The texts that a module was made from. They share one space of offsets, so a Span alone says
// which file it is in. The main file is the first, starts at 0, and alone may have no name.

#ifndef UMBER_BASE_SOURCES_H
#define UMBER_BASE_SOURCES_H

#include "base/diagnostics.h"

enum { SOURCE_PADDING = 32 };

typedef struct {
  umber_string name; // Any bytes that the host chose, so escape it in an output.
  umber_string text; // Followed by SOURCE_PADDING NULs.
  uint32_t start;    // The offset of its first byte. The one after its last belongs to it too.
} SourceFile;

typedef struct {
  ARRAY(SourceFile) files;
  uint64_t size; // Of all the texts.
  bool is_wesl;
  bool is_borrowed; // From a module, which the call's result may outlive.
} Sources;

// Copies a file into the kept arena, as the last of the context's sources. If that passes the
// limit on source size, the error is at `cause`.
SourceFile sources_add(Context *context, umber_string name, umber_string text, Span cause);

// These start the context's sources as a module's. Only a copy can be added to.
void sources_borrow(Context *context, const Sources *sources);
void sources_copy(Context *context, const Sources *sources);

// The index of the file that holds an offset.
uint32_t sources_find(const Sources *sources, uint32_t offset);

// The text of a span.
umber_string sources_text(const Sources *sources, Span span);

// Finds lines and columns in the context's sources, which must not grow meanwhile. It reads each
// file once, and only as far as it is asked, so a query takes constant time in any order.
typedef struct Locator Locator;

typedef struct {
  uint32_t file;     // An index of Sources.files.
  umber_range range; // In that file.
} SourcePlace;

// It lives in the scratch arena.
Locator *locator_create(Context *context);

// All zero for NO_SPAN.
SourcePlace locate(Locator *locator, Span span);

#endif
