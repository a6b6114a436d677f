// What the files of the generator share.
//
// WGSL makes errors of many things that are fine at run time, such as a constant that overflows.
// So every expression but a literal has a part that is known only at run time, and a literal
// divisor, shift count or index is chosen to be legal.

#pragma once

#include "generator/generate.h"
#include "reference/reference.h"

enum { MAX_VISIBLE = 512, MAX_PALETTE = 16 };

typedef struct {
  Stmt *first, *last;
} Block;

// What holds at one point of a function. Leaving a block restores it.
typedef struct {
  Block block; // New statements go at its end.
  uint32_t visible_count, depth, loop_depth;
  bool can_break, can_continue, can_return;
  const Symbol *counter; // Of the innermost loop, or null.
} Scope;

typedef struct {
  Program *program;
  Types *types;
  Random *random;
  Needs avoided; // Guarantees that this program tries to do without, so that they can be disabled.

  // The few types that most declarations have, so that they fit each other. The first is an array
  // of integers.
  const Type *palette[MAX_PALETTE];
  uint32_t palette_count;

  // A vec4u that gets new edge values in each turn, and those values.
  const Symbol *noise;
  Guess noise_values[4];

  const Symbol *visible[MAX_VISIBLE];
  Scope scope;

  // The function that is being made. Its cost is about the size of its code after inlining.
  Function *function;
  uint32_t budget;
  uint32_t hidden_globals; // Those that its pointer parameters may point into.
} Generator;

static inline bool has_budget(const Generator *g) { return g->function->cost < g->budget; }

// --- nodes.c -------------------------------------------------------------------------------------

Symbol *new_symbol(Generator *g, SymbolKind kind, const char *prefix, const Type *type);
void make_visible(Generator *g, const Symbol *symbol);

Expr *new_expr(Generator *g, ExprKind kind, const Type *type);
void add_argument(Expr *expr, const Expr *argument);
const Expr *literal(Generator *g, const Type *type, Value value);
const Expr *number(Generator *g, const Type *type, double value); // In every component.
const Expr *name(Generator *g, const Symbol *symbol);
Expr *member(Generator *g, const Expr *base, uint32_t part);
const Expr *element(Generator *g, const Expr *base, const Expr *index);
const Expr *address(Generator *g, const Expr *reference);
const Expr *splat(Generator *g, const Type *type, const Expr *scalar);

// The operands end at the first null.
const Expr *operation(Generator *g, Op op, const Type *result, const Expr *const operands[4]);
const Expr *unary(Generator *g, Op op, const Expr *operand);
const Expr *binary(Generator *g, Op op, const Expr *left, const Expr *right);
const Expr *with_number(Generator *g, Op op, const Expr *left, double right);
const Expr *clamp(Generator *g, const Expr *operand, double low, double high);
const Expr *compare(Generator *g, Op op, const Expr *left, const Expr *right);
const Expr *convert(Generator *g, Scalar to, const Expr *operand);
const Expr *bitcast(Generator *g, Scalar to, const Expr *operand);

// The same number of components, of another scalar type.
const Type *with_scalar(Generator *g, const Type *type, Scalar scalar);

Stmt *new_stmt(Generator *g, Stmt stmt);
Stmt *append(Generator *g, Stmt stmt);
Symbol *declare(Generator *g, SymbolKind kind, const Type *type, const Expr *value);
void note(Generator *g, const Expr *value);

// Returns the outer scope, which close_block restores. That returns the block's statements.
Scope open_block(Generator *g);
Stmt *close_block(Generator *g, Scope outer);

// --- types.c and literals.c ----------------------------------------------------------------------

void choose_palette(Generator *g);
Scalar choose_integer_scalar(Generator *g);
const Type *choose_type(Generator *g);
const Type *choose_variable_type(Generator *g, Space space);
const Type *choose_runtime_sized_type(Generator *g, uint32_t *buffer_size);

uint32_t choose_word(Generator *g, Scalar scalar);
const Expr *choose_literal(Generator *g, const Type *type);

// The literal, or sometimes the name of a new const or override with its value.
const Expr *disguise(Generator *g, const Expr *value);

// --- places.c ------------------------------------------------------------------------------------

typedef enum { WANT_TYPE, WANT_VALUE, WANT_ATOMIC, WANT_RUNTIME_ARRAY } WantKind;

typedef struct {
  WantKind kind;
  const Type *type; // For WANT_TYPE.
  bool is_writable, is_addressable;
  const Space *space;
  uint32_t excluded_globals;
  const Symbol *excluded_roots[MAX_PARAMETERS];
} Wanted;

// A path from a visible name. Null if there is none. `depth` limits the nesting of expressions.
const Expr *choose_place(Generator *g, Wanted wanted, int depth);

// --- bounded.c and edges.c -----------------------------------------------------------------------

const Expr *choose_noise(Generator *g, Scalar scalar);
const Expr *choose_unbounded(Generator *g, Scalar scalar, int depth);

// An integer with a small range, made in the ways that a compiler can follow.
const Expr *choose_bounded(Generator *g, Scalar scalar, int depth);

// These just do, or just don't, need their guards. They are not literals.
const Expr *choose_index(Generator *g, const Type *indexed, int depth);
const Expr *choose_divisor(Generator *g, Scalar scalar, int depth);
const Expr *choose_shift_count(Generator *g, int depth);

// Adds a statement whose result is wrong if the compiler mistakes the integer's range. `may_stray`
// says that the integer may take other values than its guesses.
void probe_range(Generator *g, const Expr *integer, bool may_stray);

// --- expressions.c, integers.c and floats.c ------------------------------------------------------

const Expr *choose_value(Generator *g, const Type *type, int depth);   // Not a literal.
const Expr *choose_operand(Generator *g, const Type *type, int depth); // May be one.
const Expr *choose_condition(Generator *g, int depth);

// Null if there is no variable for a pointer parameter.
const Expr *choose_call(Generator *g, const Function *function, int depth);
bool can_call(const Generator *g, const Function *function);

Op choose_integer_operator(Generator *g);
const Expr *choose_right_operand(Generator *g, Op op, const Type *type, int depth);
const Expr *choose_integer(Generator *g, const Type *type, int depth);

// Null if no atomic is in reach. With a null `result`, it may be a store.
const Expr *choose_atomic(Generator *g, const Type *result, int depth);

const Expr *choose_float(Generator *g, const Type *type, int depth);
const Expr *choose_matrix(Generator *g, const Type *type, int depth);
const Expr *choose_small_float(Generator *g, const Type *type, int depth);
const Expr *float_to_integer(Generator *g, Scalar to, const Expr *operand);

// --- statements.c and loops.c --------------------------------------------------------------------

void add_statements(Generator *g, uint32_t count);
void add_guarded_use(Generator *g);
void add_range_probe(Generator *g);
void add_indexed_stores(Generator *g);
void add_call(Generator *g, const Function *function);
void add_loop(Generator *g);

// Notes what the variables hold that became visible after the first `visible_count` names.
void note_variables(Generator *g, uint32_t visible_count);
