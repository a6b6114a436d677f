// Turns WESL files into one tree, for the linker. WESL is WGSL with imports, paths, visibility and
// conditions. Conditions are decided while parsing, so the tree holds only what they keep. Locals
// are bound as in WGSL, and every other identifier is left for the linker.

#ifndef UMBER_SYNTAX_WESL_H
#define UMBER_SYNTAX_WESL_H

#include "syntax/ast.h"

typedef struct {
  uint32_t index;
} PathId;

#define NO_PATH ((PathId){0})

// A path is its last segment and the path before that, which the members of `a::{b, c}` share.
// Only the first may be `package`, and only the first few `super`.
typedef struct {
  NameId name;
  Span span; // Of that segment.
  PathId parent;
  uint32_t length;
} Path;

// "Suppressible diagnostics". They are the linker's, so their filters leave no node in the tree.
enum {
  FIRST_LINK_RULE = WORD_unsupported_wildcard,
  LINK_RULE_COUNT = WORD_builtin_shadow + 1 - FIRST_LINK_RULE,
};
_Static_assert(LINK_RULE_COUNT == 4, "words.def keeps the rules together");

typedef struct {
  bool is_set[LINK_RULE_COUNT];
  uint8_t severities[LINK_RULE_COUNT]; // Severity
} LinkFilters;

// One member of an `import` statement.
typedef struct {
  PathId path;
  NameId name; // What it binds. NO_NAME for `path::*`.
  Span span;   // Of that name, or of the `*`.
  bool is_public;
  LinkFilters filters;
} Import;

// An EXPR_IDENT that was written as a path.
typedef struct {
  ExprId ident;
  PathId path;
} InlinePath;

// Each is wider than the one before.
typedef enum { VISIBILITY_PRIVATE, VISIBILITY_PACKAGE, VISIBILITY_PUBLIC } Visibility;

// What the linker needs beside a Global.
typedef struct {
  Visibility visibility;
  LinkFilters filters;
  Range attrs, lists, inline_paths;
} WeslGlobal;

typedef struct {
  Range imports, directives, globals;
  LinkFilters filters;
  bool is_wildcardable;
} WeslFile;

// All the files so far. It is in the scratch arena, and moves when another file is parsed.
typedef struct {
  Ast ast;
  ARRAY(WeslGlobal) globals; // Parallel to ast.globals.
  ARRAY(Path) paths;         // Index 0 is "none".
  ARRAY(Import) imports;
  ARRAY(InlinePath) inline_paths; // In the order of their identifiers.
  Map local_names; // Those of all locals and parameters, even the ones that conditions remove.
} WeslTree;

typedef struct WeslParser WeslParser;

// Starts `tree` empty. The tree and the conditions must outlive the parser.
WeslParser *wesl_parser_create(Context *context, WeslTree *tree, const umber_condition *conditions,
                               size_t condition_count);

// Adds one of the context's sources to the tree. Returns false if it is too broken to link.
bool parse_wesl_file(WeslParser *parser, SourceFile source, WeslFile *file);

#endif
