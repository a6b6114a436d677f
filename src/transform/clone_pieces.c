// Adds the nodes of built code to the clone. They all have the span of the edit that holds them.

#include "transform/cloner.h"

// --- Expressions ---------------------------------------------------------------------------------

// `first` is the start of its subtree. The caller fills in the rest where it lies, since a
// processor stalls if it copies whole a struct that was just written in pieces.
static inline Expr *add_expr(Cloner *c, ExprKind kind, uint32_t first, Span span) {
  ARRAY_RESERVE(c->arena, &c->out.exprs, 1);
  Expr *expr = &c->out.exprs.items[c->out.exprs.count++];
  *expr = (Expr){(uint8_t)kind, .first = {first}, .span = span};
  return expr;
}

static ExprId last_expr(const Cloner *c) { return (ExprId){c->out.exprs.count - 1}; }

static ExprId add_literal(Cloner *c, Span span, uint32_t kind, Scalar value) {
  Expr *literal = add_expr(c, EXPR_LITERAL, c->out.exprs.count, span);
  literal->op = (uint8_t)kind;
  literal->literal = value;
  return last_expr(c);
}

// As number_code spells it.
static ExprId add_number(Cloner *c, Span span, uint32_t number) {
  ScalarKind kind = number > INT32_MAX ? SCALAR_U32 : SCALAR_ABSTRACT_INT;
  return add_literal(c, span, kind, (Scalar){.i = number});
}

static ExprId add_predeclared(Cloner *c, Span span, Word word) {
  add_expr(c, EXPR_IDENT, c->out.exprs.count, span)->ident.name = word_name(word);
  return last_expr(c);
}

static ExprId add_reference(Cloner *c, Span span, Code name) {
  Expr bound = {EXPR_IDENT}; // clone_refer wants a node that is not in the tree yet.
  clone_refer(c, &bound, clone_code_referent(c, name));
  Expr *ident = add_expr(c, EXPR_IDENT, c->out.exprs.count, span);
  ident->ident.name = bound.ident.name;
  ident->ident.decl = bound.ident.decl;
  return last_expr(c);
}

static ExprId add_operand_nodes(Cloner *c, Span span, Code code);

static ListId add_arguments(Cloner *c, Span span, const Code *arguments, uint32_t count) {
  ARRAY_RESERVE(c->arena, &c->out.lists, count + 1);
  ListId list = {c->out.lists.count};
  c->out.lists.count += count + 1;
  c->out.lists.items[list.index].index = count;
  for (uint32_t i = 0; i < count; i++) {
    ExprId argument = add_operand_nodes(c, span, arguments[i]);
    c->out.lists.items[list.index + 1 + i] = argument;
  }
  return list;
}

// What a node holds beside its first operand: an expression, a name or a list.
static uint32_t add_second_part(Cloner *c, Span span, const Piece *piece) {
  switch (piece->node_kind) {
  case EXPR_UNARY: return 0;
  case EXPR_BINARY:
  case EXPR_INDEX: return add_operand_nodes(c, span, piece->parts[1]).index;
  case EXPR_MEMBER: return clone_code_name(c, piece->parts[1]).index;
  default: return add_arguments(c, span, piece->parts + 1, piece->count - 1).index;
  }
}

static ExprId add_operation(Cloner *c, Span span, const Piece *piece) {
  uint32_t start = c->out.exprs.count;
  ExprId first = add_operand_nodes(c, span, piece->parts[0]);
  uint32_t second = add_second_part(c, span, piece);
  Expr *expr = add_expr(c, piece->node_kind, start, span);
  expr->op = (uint8_t)piece->op;
  expr->binary.left = first; // These two cover the whole union.
  expr->binary.right.index = second;
  return last_expr(c);
}

static ExprId add_parsed(Cloner *c, Span span, const Edit *operand) {
  Edit edit = *operand;
  edit.span = span;
  return clone_expr(c, &edit, ast_decl(&c->code, edit_wrapper(c, &edit))->init);
}

// What is no expression, or a name that nothing declares, becomes an identifier with no name. The
// resolver refuses that.
static ExprId add_operand_nodes(Cloner *c, Span span, Code code) {
  switch (code.kind) {
  case CODE_NUMBER: return add_number(c, span, code.value);
  case CODE_EXPR: return clone_expr(c, NULL, (ExprId){code.value});
  case CODE_WORD: return add_predeclared(c, span, code.value);
  case CODE_NAME:
  case CODE_NEW_NAME: return add_reference(c, span, code);
  case CODE_BUILT:
    if (code.piece->kind == PIECE_EXPR) return add_operation(c, span, code.piece);
    if (code.piece->kind == PIECE_TEXT) return add_parsed(c, span, code.piece->edit);
    if (code.piece->kind == PIECE_LITERAL)
      return add_literal(c, span, code.piece->op, code.piece->literal);
    break;
  default: break;
  }
  return add_predeclared(c, span, WORD_NONE);
}

static ExprId add_optional(Cloner *c, Span span, Code code) {
  return has_code(code) ? add_operand_nodes(c, span, code) : NO_EXPR;
}

// --- Statements ----------------------------------------------------------------------------------

// A statement comes before those inside it.
static StmtId reserve_stmt(Cloner *c) {
  ARRAY_PUSH(c->arena, &c->out.stmts, (Stmt){0});
  return (StmtId){c->out.stmts.count - 1};
}

static StmtId add_block(Cloner *c, Span span, Code body) {
  StmtId id = reserve_stmt(c);
  StmtList list = {0};
  clone_built_stmts(c, &list, span, body);
  c->out.stmts.items[id.index] = (Stmt){STMT_BLOCK, .span = span, .first = list.first};
  return id;
}

static StmtId add_stmt(Cloner *c, Span span, const Piece *piece) {
  StmtId id = reserve_stmt(c);
  Stmt stmt = {piece->kind == PIECE_DECL ? STMT_DECL : piece->node_kind, .span = span};
  if (stmt.kind == STMT_DECL) {
    stmt.decl = clone_built_decl(c, span, piece, false);
  } else if (stmt.kind == STMT_ASSIGN) {
    stmt.assign.target = add_operand_nodes(c, span, piece->parts[0]);
    stmt.assign.value = add_operand_nodes(c, span, piece->parts[1]);
  } else if (stmt.kind == STMT_IF) {
    stmt.branch.condition = add_operand_nodes(c, span, piece->parts[0]);
    stmt.branch.then = add_block(c, span, piece->parts[1]);
  } else {
    stmt.expr = add_operand_nodes(c, span, piece->parts[0]);
  }
  c->out.stmts.items[id.index] = stmt;
  return id;
}

void clone_built_stmts(Cloner *c, StmtList *list, Span span, Code stmts) {
  CodeSpan items = built_items(&stmts);
  FOR_EACH(const Code, item, &items) link_stmt(c, list, add_stmt(c, span, item->piece));
}

// --- Declarations --------------------------------------------------------------------------------

static AttrId add_attr(Cloner *c, Attr attr) {
  ARRAY_PUSH(c->arena, &c->out.attrs, attr);
  return (AttrId){c->out.attrs.count - 1};
}

static AttrId add_binding(Cloner *c, Span span, umber_binding_point point) {
  AttrId next = {c->out.attrs.count + 1};
  AttrId first = add_attr(c, (Attr){WORD_group, next, span, {{add_number(c, span, point.group)}}});
  add_attr(c, (Attr){WORD_binding, NO_ATTR, span, {{add_number(c, span, point.binding)}}});
  return first;
}

void clone_built_params(Cloner *c, Span span, Code params) {
  CodeSpan items = built_items(&params);
  FOR_EACH(const Code, item, &items) clone_built_decl(c, span, item->piece, false);
}

DeclId clone_built_decl(Cloner *c, Span span, const Piece *piece, bool is_global) {
  DeclId id = {c->out.decls.count};
  Code name = piece->parts[PART_NAME];
  Decl decl = {.kind = piece->node_kind,
               .is_global = is_global,
               .is_generated = clone_is_generated(c, name),
               .name = clone_code_name(c, name),
               .span = span};
  ARRAY_PUSH(c->arena, &c->out.decls, decl);
  if (decl.kind == DECL_FUNCTION) {
    clone_built_params(c, span, piece->parts[PART_PARAMS]);
    decl.child_count = c->out.decls.count - id.index - 1;
  } else if (decl.kind == DECL_VAR && piece->op) {
    decl.attrs = add_binding(c, span, piece->point);
    decl.space = add_predeclared(c, span, piece->op);
  } else if (decl.kind == DECL_PARAM && piece->op) {
    decl.attrs = add_attr(c, (Attr){WORD_builtin, .span = span, .builtin = {piece->op}});
  }
  decl.type = add_optional(c, span, piece->parts[PART_TYPE]);
  if (decl.kind == DECL_FUNCTION)
    decl.body = add_block(c, span, piece->parts[PART_BODY]);
  else
    decl.init = add_optional(c, span, piece->parts[PART_VALUE]);
  c->out.decls.items[id.index] = decl;
  if (!is_global) clone_bind_code(c, name, id);
  return id;
}
