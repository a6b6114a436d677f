// Records pieces of syntax, which clone_pieces.c turns into nodes.

#include "transform/pieces.h"

#include <math.h>

#include "transform/edits.h"

static Code piece_code(const Piece *piece) { return (Code){CODE_BUILT, .piece = piece}; }

static inline Piece *add_piece(Rewrite *r, PieceKind kind, uint32_t node_kind, uint32_t count) {
  Piece *piece = arena_alloc(r->arena, sizeof(Piece) + count * sizeof(Code));
  *piece = (Piece){.kind = (uint8_t)kind, .node_kind = (uint8_t)node_kind, .count = count};
  r->edits->built_parts += count;
  return piece;
}

static Code text_piece(Rewrite *r, Code text) {
  Piece *piece = add_piece(r, PIECE_TEXT, 0, 0);
  piece->edit = add_operand(r, text);
  return piece_code(piece);
}

static inline Code operand_of(Rewrite *r, Code code) {
  return code.kind == CODE_TEXT ? text_piece(r, code) : code;
}

// --- Expressions and types -----------------------------------------------------------------------

static Code build_literal(Rewrite *r, Scalar value, ScalarKind kind) {
  Piece *piece = add_piece(r, PIECE_LITERAL, EXPR_LITERAL, 0);
  piece->op = (uint16_t)kind;
  piece->literal = value;
  return piece_code(piece);
}

// A literal has no sign, and the least i32 has no positive twin.
Code build_scalar(Rewrite *r, Scalar value, ScalarKind kind) {
  if (kind == SCALAR_I32 && value.i == INT32_MIN) return operand_of(r, scalar_code(r, value, kind));
  bool is_float = scalar_is_float(kind);
  if (is_float ? !signbit(value.f) : value.i >= 0) return build_literal(r, value, kind);
  Scalar magnitude = is_float ? (Scalar){.f = -value.f} : (Scalar){.i = -value.i};
  return build_unary(r, OP_NEGATE, build_literal(r, magnitude, kind));
}

Code build_u32(Rewrite *r, uint32_t value) {
  return build_literal(r, (Scalar){.i = value}, SCALAR_U32);
}

Code build_unary(Rewrite *r, Operator op, Code operand) {
  Piece *piece = add_piece(r, PIECE_EXPR, EXPR_UNARY, 1);
  piece->op = (uint16_t)op;
  piece->parts[0] = operand_of(r, operand);
  return piece_code(piece);
}

static Code build_pair(Rewrite *r, ExprKind kind, Operator op, Code first, Code second) {
  Piece *piece = add_piece(r, PIECE_EXPR, kind, 2);
  piece->op = (uint16_t)op;
  piece->parts[0] = operand_of(r, first);
  piece->parts[1] = operand_of(r, second);
  return piece_code(piece);
}

Code build_binary(Rewrite *r, Code left, Operator op, Code right) {
  return build_pair(r, EXPR_BINARY, op, left, right);
}

Code build_index(Rewrite *r, Code base, Code index) {
  return build_pair(r, EXPR_INDEX, OP_NONE, base, index);
}

Code build_member(Rewrite *r, Code base, Code name) {
  return build_pair(r, EXPR_MEMBER, OP_NONE, base, name);
}

Code build_template(Rewrite *r, Word generator, Code argument) {
  return build_pair(r, EXPR_TEMPLATE, OP_NONE, word_code(generator), argument);
}

Code build_call(Rewrite *r, Code callee, Code argument) {
  return build_pair(r, EXPR_CALL, OP_NONE, callee, argument);
}

Code build_call_with(Rewrite *r, Code callee, const Code *arguments, uint32_t count) {
  Piece *piece = add_piece(r, PIECE_EXPR, EXPR_CALL, 1 + count);
  piece->parts[0] = operand_of(r, callee);
  for (uint32_t i = 0; i < count; i++) piece->parts[1 + i] = operand_of(r, arguments[i]);
  return piece_code(piece);
}

// --- Statements and declarations -----------------------------------------------------------------

Code build_return(Rewrite *r, Code value) {
  Piece *piece = add_piece(r, PIECE_STMT, STMT_RETURN, 1);
  piece->parts[0] = operand_of(r, value);
  return piece_code(piece);
}

Code build_assign(Rewrite *r, Code target, Code value) {
  Piece *piece = add_piece(r, PIECE_STMT, STMT_ASSIGN, 2);
  piece->parts[0] = operand_of(r, target);
  piece->parts[1] = operand_of(r, value);
  return piece_code(piece);
}

Code build_if(Rewrite *r, Code condition, Code body) {
  Piece *piece = add_piece(r, PIECE_STMT, STMT_IF, 2);
  piece->parts[0] = operand_of(r, condition);
  piece->parts[1] = body;
  return piece_code(piece);
}

static Piece *add_decl(Rewrite *r, DeclKind kind, Code name, Code type, Code value) {
  Piece *piece = add_piece(r, PIECE_DECL, kind, PART_BODY + (kind == DECL_FUNCTION));
  piece->parts[PART_NAME] = name;
  piece->parts[PART_TYPE] = operand_of(r, type);
  piece->parts[PART_VALUE] = operand_of(r, value);
  return piece;
}

Code build_let(Rewrite *r, Code name, Code value) {
  return piece_code(add_decl(r, DECL_LET, name, NO_CODE, value));
}

Code build_var(Rewrite *r, Code name, Code value) {
  return piece_code(add_decl(r, DECL_VAR, name, NO_CODE, value));
}

Code build_const(Rewrite *r, Code name, Code type, Code value) {
  return piece_code(add_decl(r, DECL_CONST, name, type, value));
}

Code build_param(Rewrite *r, Word builtin, Code name, Code type) {
  Piece *piece = add_decl(r, DECL_PARAM, name, type, NO_CODE);
  piece->op = (uint16_t)builtin;
  return piece_code(piece);
}

Code build_buffer(Rewrite *r, umber_binding_point point, Word space, Code name, Code type) {
  Piece *piece = add_decl(r, DECL_VAR, name, type, NO_CODE);
  piece->op = (uint16_t)space;
  piece->point = point;
  return piece_code(piece);
}

Code build_function(Rewrite *r, Code name, Code params, Code result, Code body) {
  Piece *piece = add_decl(r, DECL_FUNCTION, name, result, params);
  piece->parts[PART_BODY] = body;
  return piece_code(piece);
}

Code build_list(Rewrite *r, const Code *items, uint32_t count) {
  Piece *piece = add_piece(r, PIECE_LIST, 0, count);
  for (uint32_t i = 0; i < count; i++) piece->parts[i] = items[i];
  return piece_code(piece);
}
