// A compute shader as a tree, which the generator makes, the printer spells and the reference runs.
//
// One workgroup runs the entry point's body TURNS times. Its invocations take those turns in
// rotation, with barriers between, so they share memory without a race. A `note` statement folds a
// value into the invocation's digest, which is stored at the end of each turn.

#pragma once

#include <string.h>

#include "language/types.h"

enum { TURNS = 32, MAX_ARGUMENTS = 16, MAX_PARAMETERS = 3, MAX_FUNCTIONS = 4, MAX_GLOBALS = 32 };
enum { DIGEST_FACTOR = 1000003 };

typedef enum {
  OP_NONE,
#define INFIX(name, spelling) OP_##name,
#define PREFIX INFIX
#define BUILTIN INFIX
#include "language/operations.def"
} Op;

// The scalars of a value, in order. A bool is 0 or 1, and an f16 has the bits of the equal f32.
typedef struct {
  uint32_t words[MAX_SCALARS];
} Value;

static inline float word_to_float(uint32_t word) {
  float value;
  memcpy(&value, &word, sizeof value);
  return value;
}

static inline uint32_t float_to_word(float value) {
  uint32_t word;
  memcpy(&word, &value, sizeof word);
  return word;
}

// What the generator expects of a scalar in each turn. It only aims by it, so it may be wrong.
typedef struct {
  uint32_t in_turn[TURNS];
} Guess;

typedef enum {
  SPACE_FUNCTION,
  SPACE_PRIVATE,
  SPACE_WORKGROUP,
  SPACE_STORAGE,
  SPACE_READ_ONLY_STORAGE,
  SPACE_UNIFORM
} Space;

static inline bool is_buffer_space(Space space) {
  return space == SPACE_STORAGE || space == SPACE_READ_ONLY_STORAGE || space == SPACE_UNIFORM;
}

// A let or a parameter is a value or a pointer.
typedef enum {
  SYMBOL_VARIABLE,
  SYMBOL_VALUE,
  SYMBOL_POINTER,
  SYMBOL_CONSTANT,
  SYMBOL_OVERRIDE
} SymbolKind;

typedef struct Expr Expr;
typedef struct Stmt Stmt;
typedef struct Symbol Symbol;

struct Symbol {
  SymbolKind kind;
  uint32_t id;
  const char *name;
  const Type *type; // For a pointer, what it points to.
  Space space;
  bool is_removed; // By the reducer.

  // At module scope.
  const Expr *initializer; // A literal.
  bool is_set_by_host;     // An override that gets that value from the pipeline.
  uint32_t binding, buffer_size;
  uint8_t *contents; // Of a buffer, before the dispatch.

  // For the generator.
  const Symbol *root;  // "Root identifier": itself, but for a let of a pointer.
  uint32_t global_bit; // Stands for a module-scope variable in a set of them.
  bool is_writable, is_bounded;
  Guess guess;
};

typedef struct {
  const char *name;
  const Symbol *parameters[MAX_PARAMETERS];
  uint32_t parameter_count;
  const Type *result; // May be null.
  Stmt *body;
  bool is_removed;

  // For the generator. Both include the functions that it calls.
  uint32_t globals_used, cost;
} Function;

typedef enum {
  EXPR_LITERAL,   // `value`, of any type.
  EXPR_NAME,      // `symbol`. A pointer's name stands for what it points to.
  EXPR_MEMBER,    // Part `parts[0]` of a struct or a vector.
  EXPR_SWIZZLE,   // Two or more `parts` of a vector.
  EXPR_INDEX,     // args[0][args[1]]
  EXPR_ADDRESS,   // &args[0], with the type of args[0].
  EXPR_CONSTRUCT, // The scalars of the arguments. One scalar fills a vector, and none gives zero.
  EXPR_OPERATION, // `op`
  EXPR_CALL,      // `function`
} ExprKind;

struct Expr {
  ExprKind kind;
  const Type *type; // Null for a call with no result.
  Op op;
  const Expr *args[MAX_ARGUMENTS];
  uint32_t arg_count;
  uint32_t parts[4];
  const Symbol *symbol; // For a member, index or address: the name that its path starts at, if any.
  const Function *function;
  Value value;
  Guess guess; // Of its first scalar.
};

// Whether it names memory, which is read only when the whole path has been evaluated.
static inline bool is_reference(const Expr *expr) {
  bool is_path = expr->kind == EXPR_NAME || expr->kind == EXPR_MEMBER || expr->kind == EXPR_INDEX;
  return is_path && expr->symbol &&
         (expr->symbol->kind == SYMBOL_VARIABLE || expr->symbol->kind == SYMBOL_POINTER);
}

typedef enum {
  STMT_DECLARE,   // `symbol`, with an optional `value`.
  STMT_ASSIGN,    // `target` `op`= `value`
  STMT_INCREMENT, // The same, with a value of 1, spelled ++ or --.
  STMT_EVALUATE,  // `value`, for its effects.
  STMT_NOTE,      // `value`
  STMT_IF,        // `value`, `body`, `otherwise`
  STMT_SWITCH,    // `value`. Its `body` is a list of cases.
  STMT_CASE,      // `selectors`, `is_default`, `body`
  STMT_FOR,       // `init`, `value`, `continuing`, `body`
  STMT_WHILE,     // `value`, `body`
  STMT_LOOP,      // `body`, `continuing`, and an optional `value` for `break if`.
  STMT_BREAK,
  STMT_CONTINUE,
  STMT_RETURN, // An optional `value`.
} StmtKind;

struct Stmt {
  StmtKind kind;
  Op op;
  const Symbol *symbol;
  const Expr *target, *value;
  Stmt *init, *body, *otherwise, *continuing;
  const Expr *selectors[2];
  uint32_t selector_count;
  bool is_default, is_removed;
  Stmt *next;
};

typedef struct {
  Pool pool; // Owns every node.
  Types types;
  bool has_f16;
  uint32_t symbol_count;
  Symbol *globals[MAX_GLOBALS];
  uint32_t global_count;
  Function functions[MAX_FUNCTIONS]; // Each calls only those before it.
  uint32_t function_count;

  // The entry point.
  uint32_t width, height;
  const Symbol *turn, *lane, *lane_id; // The last two: local_invocation_index and _id.
  const Symbol *digests;               // A buffer with a word for each turn.
  Stmt *body;
} Program;
