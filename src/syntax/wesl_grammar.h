// The state that the parser has only for WESL, and what the files of WESL's rules offer each other.

#ifndef UMBER_SYNTAX_WESL_GRAMMAR_H
#define UMBER_SYNTAX_WESL_GRAMMAR_H

#include "syntax/grammar.h"

// The parts of a file, in the order that they must have.
typedef enum { PART_IMPORTS, PART_DIRECTIVES, PART_DECLARATIONS } FilePart;

struct WeslParser {
  Parser parser;
  WeslTree *tree;
  WeslFile file; // The one being read.
  FilePart part;

  const umber_condition *conditions;
  size_t condition_count;
  Names *condition_names; // A table of their own, since they have a scope of their own.
  Map condition_indices;  // From a name in that table, to an index of `conditions`.
  Map unset_conditions;   // The names that have been reported.
  ARRAY(bool) operands;   // Of the condition being evaluated.
};

// Fills in the two tables of conditions.
void index_conditions(WeslParser *wesl);

// Adds to the tree's `local_names`, from this declaration on.
void record_local_names(Parser *p, uint32_t first_decl);

// Reads from `import` to the semicolon. `common` has what all its members share.
void parse_import_statement(Parser *p, Import common);

#endif
