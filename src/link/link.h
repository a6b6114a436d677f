// Links WESL: turns a main file, and what it uses of other files, into one tree of plain WGSL.

#ifndef UMBER_LINK_LINK_H
#define UMBER_LINK_LINK_H

#include "syntax/ast.h"

// The main file must be the context's only source, and the files that are loaded join it. The tree
// is in the kept arena and as parse_module makes it, and no two of its module-scope declarations
// have one name. Returns false after any error.
bool link_wesl(Context *context, const umber_module_desc *desc, Ast *ast);

#endif
