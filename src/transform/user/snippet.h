// Parses a snippet on its own, so that its plain names can only mean its own declarations.
//
// The parser reads whole modules and knows no `$`. So it is given a rewritten text, with a
// declaration around the snippet and an identifier for each placeholder. All places and messages
// are then mapped back.

#ifndef UMBER_TRANSFORM_USER_SNIPPET_H
#define UMBER_TRANSFORM_USER_SNIPPET_H

#include "transform/user/plan.h"

// A placeholder, where it is written.
typedef struct {
  const Piece *piece;
  bool is_statement; // `$name;`, which the parser saw as a call.
} Hole;

typedef struct {
  const Piece *piece;
  uint32_t start; // Of its text, among the module's sources.

  Ast ast;
  Tree tree;
  const Node *first, *end; // Its items, which are siblings.

  const char *prefix;      // Starts each identifier that the rewritten text adds.
  ARRAY(uint32_t) offsets; // From each byte of the rewritten text to one of the snippet.
  ARRAY(Hole) holes;
  Map hole_indices; // From the NameId of a placeholder's identifier.
} Snippet;

// Needs `piece` and `start`. On any error it unwinds, and snippet_restore_messages must follow.
void snippet_parse(Context *context, Snippet *snippet, Syntax syntax);

// Makes the context's messages speak of the snippet as it was written.
void snippet_restore_messages(Context *context, const Snippet *snippet);

// From a span of the snippet's tree to one among the module's sources.
Span snippet_span(const Snippet *snippet, Span span);

// Null for a plain name.
const Hole *snippet_hole(const Snippet *snippet, NameId name);

// Whether a declaration may have this name.
bool is_valid_name(Context *context, umber_string text);

#endif
