// The syntax tree: flat arrays of nodes that refer to each other by id. Index 0 of each is "none".
//
// The parser and the clone layer both keep these invariants:
// - Expressions are in postorder, operands left to right, and no node has two parents. A subtree is
//   the range from its root's `first` to its root, so a walk in evaluation order is a loop.
// - A module-scope declaration's expressions, statements and inner declarations are contiguous, in
//   source order, and its Global gives the ranges.
// - A statement comes before those inside it.
// - An identifier holds its declaration. One that holds none means the predeclared thing of its
//   name, whatever the shader declares. So spellings cannot capture, and need not be distinct.

#ifndef UMBER_SYNTAX_AST_H
#define UMBER_SYNTAX_AST_H

#include "base/context.h"
#include "base/number.h"

// clang-format off
typedef struct { uint32_t index; } ExprId;
typedef struct { uint32_t index; } StmtId;
typedef struct { uint32_t index; } DeclId;
typedef struct { uint32_t index; } AttrId;
typedef struct { uint32_t index; } ListId; // Of expressions. "None" is the empty list.
// clang-format on

#define NO_EXPR ((ExprId){0})
#define NO_STMT ((StmtId){0})
#define NO_DECL ((DeclId){0})
#define NO_ATTR ((AttrId){0})
#define NO_LIST ((ListId){0})

// The indices from `first` up to, but not including, `end`.
typedef struct {
  uint32_t first, end;
} Range;

#define FOR_IDS(Id, id, range) for (Id id = {(range).first}; id.index < (range).end; id.index++)

static inline uint32_t range_count(Range range) { return range.end - range.first; }

// --- Expressions. Types and enumerants are expressions too. Parentheses leave no node. -----------

typedef enum {
  OP_NONE,
  OP_NEGATE,
  OP_NOT,
  OP_COMPLEMENT,
  OP_ADDRESS_OF,
  OP_DEREFERENCE,
  OP_ADD,
  OP_SUBTRACT,
  OP_MULTIPLY,
  OP_DIVIDE,
  OP_REMAINDER,
  OP_AND,
  OP_OR,
  OP_XOR,
  OP_SHIFT_LEFT,
  OP_SHIFT_RIGHT,
  OP_EQUAL,
  OP_NOT_EQUAL,
  OP_LESS,
  OP_LESS_EQUAL,
  OP_GREATER,
  OP_GREATER_EQUAL,
  OP_LOGICAL_AND,
  OP_LOGICAL_OR,
  OP_COUNT,
} Operator;

const char *operator_text(Operator op);

// Sets of operators, named for the rules of "Operator Precedence and Associativity".
enum {
  UNARY_OPERATORS =
      1 << OP_NEGATE | 1 << OP_NOT | 1 << OP_COMPLEMENT | 1 << OP_ADDRESS_OF | 1 << OP_DEREFERENCE,
  MULTIPLICATIVE_OPERATORS = 1 << OP_MULTIPLY | 1 << OP_DIVIDE | 1 << OP_REMAINDER,
  ADDITIVE_OPERATORS = 1 << OP_ADD | 1 << OP_SUBTRACT,
  SHIFT_OPERATORS = 1 << OP_SHIFT_LEFT | 1 << OP_SHIFT_RIGHT,
  RELATIONAL_OPERATORS = 1 << OP_EQUAL | 1 << OP_NOT_EQUAL | 1 << OP_LESS | 1 << OP_LESS_EQUAL |
                         1 << OP_GREATER | 1 << OP_GREATER_EQUAL,
  SHORT_CIRCUIT_OPERATORS = 1 << OP_LOGICAL_AND | 1 << OP_LOGICAL_OR,
};
_Static_assert(OP_COUNT < 32, "a set has a bit for each");

static inline bool operator_is_unary(Operator op) { return UNARY_OPERATORS >> op & 1; }
static inline bool operator_is_shift(Operator op) { return SHIFT_OPERATORS >> op & 1; }
static inline bool operator_is_division(Operator op) {
  return op == OP_DIVIDE || op == OP_REMAINDER;
}

// "Comparison Expressions": these give bool, whatever their operands are.
static inline bool operator_is_comparison(Operator op) { return RELATIONAL_OPERATORS >> op & 1; }

// && and ||, whose right operand may not run.
static inline bool operator_short_circuits(Operator op) {
  return SHORT_CIRCUIT_OPERATORS >> op & 1;
}

// Precedence is a partial order. These say whether a binary operator can have another as its left
// or its right operand, with no parentheses.
bool operator_allows_left(Operator outer, Operator inner);
bool operator_allows_right(Operator outer, Operator inner);

typedef enum {
  EXPR_LITERAL,  // literal, of the ScalarKind in `op`. In range, rounded, and never negative.
  EXPR_IDENT,    // ident
  EXPR_TEMPLATE, // apply: an EXPR_IDENT and its template arguments
  EXPR_CALL,     // apply: an EXPR_IDENT or EXPR_TEMPLATE, and the arguments
  EXPR_INDEX,    // subscript
  EXPR_MEMBER,   // member, which may be a swizzle
  EXPR_UNARY,    // operand, with an Operator in `op`
  EXPR_BINARY,   // binary, with an Operator in `op`
} ExprKind;

enum {
  // On the left operand of && or ||, so that a loop knows where the branch goes.
  EXPR_LEFT_OF_AND = 1 << 0,
  EXPR_LEFT_OF_OR = 1 << 1,
  // On the EXPR_INDEX of a binding array, if the uniformity analysis proved the index uniform.
  // Clones keep it, because they are not analysed again.
  EXPR_UNIFORM_INDEX = 1 << 2,
};

typedef struct {
  uint8_t kind; // ExprKind
  uint8_t op;
  uint8_t flags;
  ExprId first;
  Span span;
  union {
    Scalar literal;
    ExprId operand;
    // clang-format off
    struct { NameId name; DeclId decl; } ident;
    struct { ExprId callee; ListId args; } apply;
    struct { ExprId base, index; } subscript;
    struct { ExprId base; NameId name; } member;
    struct { ExprId left, right; } binary;
    // clang-format on
  };
} Expr;
_Static_assert(sizeof(Expr) == 24, "expressions are most of a module");

typedef struct {
  const ExprId *items;
  uint32_t count;
} ExprList;

// --- Attributes and directives. The parser has checked their names and argument counts. ----------

typedef enum {
  SEVERITY_ERROR = MESSAGE_ERROR,
  SEVERITY_WARNING = MESSAGE_WARNING,
  SEVERITY_INFO = MESSAGE_INFO,
  SEVERITY_OFF,
} Severity;
_Static_assert(SEVERITY_ERROR == 0 && SEVERITY_WARNING == 1 && SEVERITY_INFO == 2 &&
                   SEVERITY_OFF == 3,
               "a zeroed severity is the default, and each is graver than the next");

// Such as WORD_warning, and back.
Word severity_word(Severity severity);
Severity severity_named(Word word);

typedef struct {
  Word kind; // Its name, such as WORD_location.
  AttrId next;
  Span span;
  union {
    ExprId args[3]; // Where attr_has_expressions. The absent ones are NO_EXPR.
    // clang-format off
    struct { Word value, depth_mode; } builtin; // WORD_NONE for what is not written.
    struct { Word type, sampling; } interpolate;
    struct { Severity severity; NameId prefix, rule; } diagnostic; // `prefix.rule`, or just `rule`.
    // clang-format on
  };
} Attr;

static inline bool attr_has_expressions(const Attr *attr) {
  return attr->kind != WORD_builtin && attr->kind != WORD_interpolate &&
         attr->kind != WORD_diagnostic;
}

// One for each name of an `enable` or `requires`, and one for each `diagnostic`.
typedef struct {
  Word kind; // WORD_enable, WORD_requires or WORD_diagnostic.
  Span span;
  umber_features feature;
  AttrId diagnostic;
  Word spelling; // The feature's name as written, since some have two. None in an added directive.
} Directive;

// --- Statements ----------------------------------------------------------------------------------

typedef enum {
  STMT_BLOCK,     // first
  STMT_DECL,      // decl: a var, let, const or const_assert
  STMT_ASSIGN,    // assign. `op` is set if it is compound. The target of `_ = x` is NO_EXPR.
  STMT_INCREMENT, // assign with no value. `op` is OP_ADD or OP_SUBTRACT.
  STMT_CALL,      // expr
  STMT_IF,        // branch. `otherwise` is none, a block, or a STMT_IF: follow those in a loop.
  STMT_SWITCH,    // select. The body is a block of STMT_CASE.
  STMT_CASE,      // clause. A selector of NO_EXPR is `default`.
  STMT_LOOP,      // loop: a body, and maybe a `continuing` block that is inside the body's scope
  STMT_FOR,       // loop: `continuing` is the update statement. All but the body is optional.
  STMT_WHILE,     // loop: a condition and a body
  STMT_BREAK,
  STMT_BREAK_IF, // expr. Only as the last statement of a `continuing` block.
  STMT_CONTINUE,
  STMT_RETURN, // expr, or none
  STMT_DISCARD,
} StmtKind;

typedef struct {
  uint8_t kind; // StmtKind
  uint8_t op;
  StmtId next; // In its block.
  AttrId attrs;
  Span span; // Of a block: its braces and all between. Of one that holds blocks: its keyword.
  union {
    StmtId first;
    DeclId decl;
    ExprId expr;
    // clang-format off
    struct { ExprId target, value; } assign;
    struct { ExprId condition; StmtId then, otherwise; } branch;
    struct { ExprId selector; StmtId body; } select;
    struct { ListId selectors; StmtId body; } clause;
    struct { StmtId init; ExprId condition; StmtId continuing, body; } loop;
    // clang-format on
  };
} Stmt;

// --- Declarations --------------------------------------------------------------------------------

typedef enum {
  DECL_VAR, // These four use `type`, `init` and, for a var, `space` and `access`. All are optional.
  DECL_LET,
  DECL_CONST,
  DECL_OVERRIDE,
  DECL_PARAM,        // type
  DECL_MEMBER,       // type
  DECL_ALIAS,        // type
  DECL_STRUCT,       // child_count members
  DECL_FUNCTION,     // child_count parameters, body, and optional `type` and `return_attrs`
  DECL_CONST_ASSERT, // init, and no name
} DeclKind;

typedef struct {
  uint8_t kind; // DeclKind
  bool is_global;
  bool is_generated; // By a transform, so its spelling gives way to the user's.
  bool is_hidden;    // An override that WESL keeps from the host. It has a default, and no @id.
  NameId name;
  Span span;       // Of the name.
  uint32_t global; // The Global that it is, or is inside.
  AttrId attrs;
  ExprId type;
  union {
    // clang-format off
    struct { ExprId init, space, access; };
    struct { uint32_t child_count; AttrId return_attrs; StmtId body; };
    // clang-format on
  };
} Decl;

// A module-scope declaration and all that is inside it.
typedef struct {
  Range decls; // Itself, then its members or parameters, then its locals.
  Range exprs; // Those of its attributes too.
  Range stmts;
} Global;

typedef ARRAY(DeclId) DeclArray;

typedef struct {
  Arena *arena;
  ARRAY(Expr) exprs;
  ARRAY(Stmt) stmts;
  ARRAY(Decl) decls;
  ARRAY(Attr) attrs;
  ARRAY(ExprId) lists; // Each list is its count, then its items.
  ARRAY(Directive) directives;
  ARRAY(Global) globals; // In source order, from index 0.
} Ast;

// Adds the "none" nodes, and makes room for about this many expressions and for the rest in step.
void ast_init(Ast *ast, Arena *arena, uint32_t expected_exprs);

// Gives back the room that a finished tree did not use.
void ast_trim(Ast *ast);

// `items` must not point into the tree.
ListId ast_add_list(Ast *ast, const ExprId *items, uint32_t count);

// These pointers dangle when the tree grows.
static inline const Expr *ast_expr(const Ast *ast, ExprId id) {
  return &ast->exprs.items[id.index];
}
static inline const Stmt *ast_stmt(const Ast *ast, StmtId id) {
  return &ast->stmts.items[id.index];
}
static inline const Decl *ast_decl(const Ast *ast, DeclId id) {
  return &ast->decls.items[id.index];
}
static inline const Attr *ast_attr(const Ast *ast, AttrId id) {
  return &ast->attrs.items[id.index];
}

static inline ExprList ast_list(const Ast *ast, ListId id) {
  const ExprId *list = &ast->lists.items[id.index];
  return (ExprList){list + 1, list->index};
}

// The arguments of an EXPR_CALL or EXPR_TEMPLATE.
static inline ExprList ast_args(const Ast *ast, ExprId id) {
  return ast_list(ast, ast_expr(ast, id)->apply.args);
}

// The identifier that a call calls.
static inline const Expr *ast_callee(const Ast *ast, ExprId call) {
  const Expr *callee = ast_expr(ast, ast_expr(ast, call)->apply.callee);
  return callee->kind == EXPR_TEMPLATE ? ast_expr(ast, callee->apply.callee) : callee;
}

static inline Range ast_subtree(const Ast *ast, ExprId root) {
  return (Range){ast_expr(ast, root)->first.index, root.index + 1};
}

// A struct's members or a function's parameters.
static inline Range ast_children(const Ast *ast, DeclId id) {
  return (Range){id.index + 1, id.index + 1 + ast_decl(ast, id)->child_count};
}

static inline DeclId ast_child(DeclId parent, uint32_t number) {
  return (DeclId){parent.index + 1 + number};
}

// The inverse of ast_child.
static inline uint32_t ast_child_number(DeclId parent, DeclId child) {
  return child.index - parent.index - 1;
}

static inline const Global *ast_global(const Ast *ast, DeclId id) {
  return &ast->globals.items[ast_decl(ast, id)->global];
}

static inline DeclId global_decl(const Global *global) { return (DeclId){global->decls.first}; }

// The first attribute of a kind in a list, or null.
const Attr *ast_find_attr(const Ast *ast, AttrId list, Word kind);

#endif
