// New code that is built from pieces of syntax, and so is never spelled, lexed or parsed.
//
//   Code sum = build_binary(r, name_code(total), OP_ADD, build_u32(r, 1));
//
// WGSL text (code.h) is easier to read, and can say anything. This is for the transforms that most
// pipelines run, where parsing would cost more than all the rest, and has only what they need.
//
// An operand is any Code of an expression or a type, text included, and may be used any number of
// times. A name is a name_code or a new_name. Built statements, parameters and declarations go
// straight to an edit. Neither text nor replace_expr can take built code: the next clone reports
// it.

#ifndef UMBER_TRANSFORM_PIECES_H
#define UMBER_TRANSFORM_PIECES_H

#include "transform/rewrite.h"

// --- Expressions and types -----------------------------------------------------------------------

Code build_scalar(Rewrite *r, Scalar value, ScalarKind kind);
Code build_u32(Rewrite *r, uint32_t value);

Code build_unary(Rewrite *r, Operator op, Code operand);
Code build_binary(Rewrite *r, Code left, Operator op, Code right); // Not && or ||.
Code build_index(Rewrite *r, Code base, Code index);
Code build_member(Rewrite *r, Code base, Code name);
Code build_template(Rewrite *r, Word generator, Code argument);

Code build_call(Rewrite *r, Code callee, Code argument);
Code build_call_with(Rewrite *r, Code callee, const Code *arguments, uint32_t count);

// --- Statements and declarations -----------------------------------------------------------------

Code build_return(Rewrite *r, Code value);
Code build_assign(Rewrite *r, Code target, Code value);
Code build_if(Rewrite *r, Code condition, Code body);
Code build_let(Rewrite *r, Code name, Code value);
Code build_var(Rewrite *r, Code name, Code value);

// `type` may be NO_CODE.
Code build_const(Rewrite *r, Code name, Code type, Code value);

// `builtin` may be WORD_NONE.
Code build_param(Rewrite *r, Word builtin, Code name, Code type);

Code build_buffer(Rewrite *r, umber_binding_point point, Word space, Code name, Code type);
Code build_function(Rewrite *r, Code name, Code params, Code result, Code body);

// Any number of statements, of parameters or of declarations. None is a list itself.
Code build_list(Rewrite *r, const Code *items, uint32_t count);

// --- What the cloner reads -----------------------------------------------------------------------

typedef enum {
  PIECE_TEXT,    // An operand that `edit` has parsed.
  PIECE_LITERAL, // `op` is a ScalarKind.
  PIECE_EXPR,    // Any other ExprKind. The parts are its operands, and a member's name.
  PIECE_STMT,    // A StmtKind. The parts are its expressions, and the body of an `if`.
  PIECE_DECL,    // A DeclKind. The parts are as below.
  PIECE_LIST,
} PieceKind;

enum { PART_NAME, PART_TYPE, PART_VALUE, PART_PARAMS = PART_VALUE, PART_BODY };

struct Piece {
  uint8_t kind;      // PieceKind
  uint8_t node_kind; // ExprKind, StmtKind or DeclKind
  uint16_t op;       // An Operator, or the Word of a builtin or of a buffer's address space.
  uint32_t count;
  union {
    Scalar literal;
    umber_binding_point point;
    const struct Edit *edit;
  };
  Code parts[];
};

typedef struct {
  const Code *items;
  uint32_t count;
} CodeSpan;

// The items of a list, or else the one thing that `code` is.
static inline CodeSpan built_items(const Code *code) {
  const Piece *piece = code->piece;
  return piece->kind == PIECE_LIST ? (CodeSpan){piece->parts, piece->count} : (CodeSpan){code, 1};
}

#endif
