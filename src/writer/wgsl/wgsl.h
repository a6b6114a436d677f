// Prints a module as WGSL, and picks a spelling for each declaration.

#ifndef UMBER_WRITER_WGSL_WGSL_H
#define UMBER_WRITER_WGSL_WGSL_H

#include "resolver/module.h"

typedef struct {
  umber_string text;     // In the context's kept arena, like the renames.
  umber_renames renames; // Of entry points, and of overrides that have no @id.
} WgslOutput;

typedef enum {
  WGSL_LIKE_SOURCE,
  WGSL_MINIFIED,
  WGSL_WITHOUT_COMMENTS, // After renaming, where they would give the old names away.
} WgslStyle;

WgslOutput write_wgsl(Context *context, const Module *module, WgslStyle style);

// The tree with its resolved types, in the kept arena.
umber_string write_ast(Context *context, const Module *module);

#endif
