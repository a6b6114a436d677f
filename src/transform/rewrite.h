// How a transform changes a module. It reads `r->module`, which never changes, and records edits.
// The chain then clones what the entry points reach, with the edits in place, and resolves that.
//
// New code is WGSL text, made with printf formats:
//
//   replace_expr(r, depth, "clamp(%s, 0, %s)", expr_code(r, depth), name_code(r, limit));
//
// In that text a name means what the text itself declares, or else the predeclared thing. All that
// is the user's comes in through the *_code functions, which return placeholders. So nothing can be
// captured, and a placeholder never needs parentheses. Never put a user's spelling in the text.
// Placeholders hold until the next clone.

#ifndef UMBER_TRANSFORM_REWRITE_H
#define UMBER_TRANSFORM_REWRITE_H

#include "transform/shader.h"

typedef struct Edits Edits;

// The one block of host values, as far as it has been filled.
typedef struct {
  bool has_values;
  bool is_immediate;
  uint32_t end;    // Where the next value goes, in bytes of its buffer.
  DeclId variable; // The uniform, once a clone holds it.
} HostBlock;

typedef struct {
  Context *context;
  Arena *arena; // Scratch.
  const umber_pipeline_desc *desc;
  Shader *shader;
  const Module *module;            // The same as shader->module,
  const Ast *ast;                  // and its tree.
  umber_features dropped_features; // The next clone leaves out the directives that name these.
  Edits *edits;
  HostBlock host_block;
  uint32_t compacted_end; // Compacting has given out no binding number from this one on.
} Rewrite;

// Transforms share a clone unless one asks to see what the earlier ones did. Call this once there
// is something to do, and before any edit. It may replace `r->module` and the shader's entries, and
// so every id. Overrides may still be there afterwards. Returns false after an error.
bool rewrite_settle(Rewrite *r);

// The same, but it applies every edit so far, so no override is left.
bool rewrite_flush(Rewrite *r);

// The same, but it always clones, and runs the alias and uniformity analysis that clones usually
// skip.
bool rewrite_check(Rewrite *r);

// The module-scope declarations that any of the entry points reach, each once and after all that it
// names. All of the module's, if there are no entries.
DeclArray reached_globals(Rewrite *r);

// --- Pieces of code ------------------------------------------------------------------------------

PRINTF_LIKE(2, 3) const char *code(Rewrite *r, const char *format, ...);

// A copy of a user's expression or type, with the edits inside it. In the replacement of that very
// expression, it is what stood there before.
const char *expr_code(Rewrite *r, ExprId expr);

// The same for a statement. It includes the semicolon.
const char *stmt_code(Rewrite *r, StmtId stmt);

// The name of any declaration, members too. Code that declares this name takes the declaration's
// place: the user's references then mean the new one.
const char *name_code(Rewrite *r, DeclId decl);

// A name to declare once and use in any piece of code. The format gives the preferred spelling.
// What is declared at module scope needs one. Locals, parameters and members can be spelled out.
PRINTF_LIKE(2, 3) const char *new_name(Rewrite *r, const char *format, ...);

// A declaration's spelling, only for making a new_name from.
const char *spelling_of(Rewrite *r, DeclId decl);

// For scalars, vectors, matrices and declared structs. For others, copy the user's type expression.
const char *type_code(Rewrite *r, TypeId type);

// A literal of a concrete kind, with its suffix.
const char *scalar_code(Rewrite *r, Scalar value, ScalarKind kind);

// --- Edits. Diagnostics about new code point at the node that is given. --------------------------

// Also for types, callees, and the arguments of attributes.
PRINTF_LIKE(3, 4) void replace_expr(Rewrite *r, ExprId expr, const char *format, ...);

// By any number of statements, but by at most one in the header of a `for`.
PRINTF_LIKE(3, 4) void replace_stmt(Rewrite *r, StmtId stmt, const char *format, ...);
void remove_stmt(Rewrite *r, StmtId stmt);

PRINTF_LIKE(3, 4) void prepend_stmts(Rewrite *r, StmtId block, const char *format, ...);

// By any number of parameters, with commas between. `add_params` puts them last.
PRINTF_LIKE(3, 4) void replace_param(Rewrite *r, DeclId param, const char *format, ...);
void remove_param(Rewrite *r, DeclId param);
PRINTF_LIKE(3, 4) void add_params(Rewrite *r, DeclId function, const char *format, ...);

// Module-scope declarations, printed beside the one that `near` is, or is in. One that declares a
// name_code replaces that declaration. The clone drops what the entry points don't reach.
PRINTF_LIKE(3, 4) void add_globals(Rewrite *r, DeclId near, const char *format, ...);

// Asks for a clone even if there is no other edit, to drop what the entry points don't reach.
void drop_unreached(Rewrite *r);

// References follow, to members too.
void rename_decl(Rewrite *r, DeclId decl, NameId name);

// Makes a copy of a function under a new_name. Edits go to the copy, and not to the original, until
// the next call of `edit_copy`. Placeholders mean the nodes of whichever copy they end up in.
typedef struct {
  uint32_t index;
} CopyId;
#define NO_COPY ((CopyId){0})
CopyId copy_function(Rewrite *r, DeclId function, const char *name);
void edit_copy(Rewrite *r, CopyId copy);

// Gives a resource, by its new_name or name_code, this note in the clone. `note.decl` is ignored.
void note_resource(Rewrite *r, const char *name, ResourceNote note);

#endif
