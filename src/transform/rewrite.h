// How a transform changes a module. It reads `r->module`, which never changes, and records edits.
// The chain then clones what the entry points reach, with the edits in place, and resolves that.
// code.h and pieces.h say how to write the new code.

#ifndef UMBER_TRANSFORM_REWRITE_H
#define UMBER_TRANSFORM_REWRITE_H

#include "transform/code.h"
#include "transform/shader.h"

typedef struct Edits Edits;

// What the work limit is charged where one node or name may be copied many times. Copies stay in
// memory, so each counts for more than a step that only takes time.
enum { WORK_PER_COPIED_NODE = 16, WORK_PER_COPIED_CHAR = 4 };

// The one block of host values, as far as it has been filled.
typedef struct {
  bool has_values;
  bool is_immediate;
  uint32_t end; // Where the next value goes, in bytes of its buffer.
} HostBlock;

// Bytes of the immediate block that hold the host's values.
typedef struct {
  const char *what; // For messages, such as "the depth range".
  uint32_t offset, size;
} ImmediateRange;

// The state of one run of the chain.
struct Rewrite {
  Context *context;
  Arena *arena; // Scratch.
  const umber_pipeline_desc *desc;
  Shader *shader;
  const Module *module; // The same as shader->module,
  const Ast *ast;       // and its tree.

  // For the next clone.
  Edits *edits;
  umber_features dropped_features; // It leaves out the directives that name these.

  // The room that transforms have given out so far.
  HostBlock host_block;
  ARRAY(ImmediateRange) immediate_ranges;
  uint32_t compacted_end; // Compacting has given out no binding number from this one on.
};

// --- Seeing earlier edits ------------------------------------------------------------------------
//
// Transforms share a clone unless one asks to see what the earlier ones did. Each of these may
// replace `r->module` and the shader's entries, and so every id. They return false after an error.

// Call this once there is something to do, and before any edit. It clones only if an earlier edit
// may matter to other transforms, so overrides may still be there afterwards.
bool apply_earlier_edits(Rewrite *r);

// Clones if there is any edit at all, so no override is left.
bool apply_all_edits(Rewrite *r);

// Always clones, and runs the alias and uniformity analysis that clones usually skip.
bool apply_edits_and_analyze(Rewrite *r);

// The module-scope declarations that any of the entry points reach, each once and after all that it
// names. All of the module's, if there are no entries.
DeclArray reached_globals(Rewrite *r);

// --- Edits. Diagnostics about new code point at the node that is given. --------------------------

// Also for types, callees, and the arguments of attributes.
void replace_expr(Rewrite *r, ExprId expr, Code code);

// By any number of statements, but by at most one in the header of a `for`.
void replace_stmt(Rewrite *r, StmtId stmt, Code code);
void prepend_stmts(Rewrite *r, StmtId block, Code code);

// By any number of parameters, with commas between. `add_params` puts them last.
void replace_param(Rewrite *r, DeclId param, Code code);
void remove_param(Rewrite *r, DeclId param);
void add_params(Rewrite *r, DeclId function, Code code);

// Module-scope declarations, printed beside the one that `near` is, or is in. One that declares a
// name_code replaces that declaration. The clone drops what the entry points don't reach.
void add_globals(Rewrite *r, DeclId near, Code code);

// Asks for a clone even if there is no other edit, to drop what the entry points don't reach.
void drop_unreached(Rewrite *r);

// References follow, to members too.
void rename_decl(Rewrite *r, DeclId decl, NameId name);

typedef struct {
  uint32_t index;
} CopyId;

#define NO_COPY ((CopyId){0})

// Makes a copy of a function under a new_name.
CopyId copy_function(Rewrite *r, DeclId function, Code name);

// Sends the edits that follow to a copy or, with NO_COPY, to the originals. The user's nodes in
// their code mean those of whichever copy they end up in.
void edit_copy(Rewrite *r, CopyId copy);

// --- Facts for the clone's Shader. Declarations are given by their new_name or name_code. --------

// `note.decl` is ignored.
void note_resource(Rewrite *r, Code resource, ResourceNote note);

// `variable` holds the value, and `resource` is NO_CODE or what it describes. They replace those
// fields of `value`. The value is listed only if the clone keeps them.
void note_host_value(Rewrite *r, Code variable, Code resource, HostValue value);

#endif
