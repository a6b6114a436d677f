// Gives new code the values that only the host knows, and lists each one's place in the Shader.
//
// The values come in tables of words. A table has a place of its own, or is a part of the one block
// of host values. Either may be a uniform `array<vec4u, N>`, or words of the immediate block.

#ifndef UMBER_TRANSFORM_HOST_VALUES_H
#define UMBER_TRANSFORM_HOST_VALUES_H

#include "transform/free_bindings.h"

typedef struct {
  const char *what;  // For messages, such as "the vertex offsets".
  const char *name;  // For new names, such as "vertex_offsets".
  const char *field; // The description's field that places it, such as "vertex_pulling.offsets".
  umber_host_value_kind kind;
  umber_binding_role role; // Of a uniform of its own.
  uint32_t word_count;
  DeclId near;

  // From place_table.
  bool is_in_block, is_immediate;
  umber_binding_point point; // Of a uniform of its own.
  uint32_t offset;           // Of the first word, in bytes.

  // From declare_table.
  Code variable;
  const char **members; // Of an immediate variable, for each word.
} HostTable;

// Decides where the table is. In the block of host values, it takes the next words.
void place_table(Rewrite *r, HostTable *table, const umber_table_place *place);

// Declares a table for the entry points of `taken`. Returns false after an error.
bool declare_table(Rewrite *r, HostTable *table, TakenBindings *taken);

// Says that the last error is about where the description puts the table.
void blame_place(Rewrite *r, const HostTable *table);

// The u32 that is one of its words.
Code table_word(Rewrite *r, const HostTable *table, uint32_t word);

// Lists some of its words as one value, which describes `resource` unless that is NO_CODE.
void list_host_value(Rewrite *r, const HostTable *table, Code resource, uint32_t first_word,
                     uint32_t word_count);

// After the last clone: gives values that lowering reads the next words of the block, and lists
// them. Each needs only its `kind`, `resource` and `size`.
void append_to_host_block(Rewrite *r, const HostValue *values, uint32_t count);

#endif
