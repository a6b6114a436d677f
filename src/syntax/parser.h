// Turns WGSL text into a tree whose identifiers are bound to their declarations.

#ifndef UMBER_SYNTAX_PARSER_H
#define UMBER_SYNTAX_PARSER_H

#include "syntax/ast.h"

// `source` must outlive the tree and context->names, and be followed by SOURCE_PADDING NULs.
// Returns false if the tree is too broken to resolve. After lesser errors, such as a name declared
// twice, it returns true. An unknown name is left unbound, for the resolver to report.
bool parse_module(Context *context, umber_string source, Arena *arena, Ast *ast);

#endif
