// The table of parts. umber/transform.h promises its rows and their order.

#include "transform/user/parts.h"

umber_node_kind kind_of_node(const Ast *ast, NodeId id) {
  static const uint8_t decls[] = {
      [DECL_VAR] = UMBER_NODE_VAR,           [DECL_LET] = UMBER_NODE_LET,
      [DECL_CONST] = UMBER_NODE_CONST,       [DECL_OVERRIDE] = UMBER_NODE_OVERRIDE,
      [DECL_PARAM] = UMBER_NODE_PARAMETER,   [DECL_MEMBER] = UMBER_NODE_MEMBER,
      [DECL_ALIAS] = UMBER_NODE_ALIAS,       [DECL_STRUCT] = UMBER_NODE_STRUCT,
      [DECL_FUNCTION] = UMBER_NODE_FUNCTION, [DECL_CONST_ASSERT] = UMBER_NODE_CONST_ASSERT,
  };
  static const uint8_t stmts[] = {
      [STMT_BLOCK] = UMBER_NODE_BLOCK,         [STMT_DECL] = UMBER_NODE_DECLARATION_STATEMENT,
      [STMT_ASSIGN] = UMBER_NODE_ASSIGNMENT,   [STMT_INCREMENT] = UMBER_NODE_INCREMENT,
      [STMT_CALL] = UMBER_NODE_CALL_STATEMENT, [STMT_IF] = UMBER_NODE_IF,
      [STMT_SWITCH] = UMBER_NODE_SWITCH,       [STMT_CASE] = UMBER_NODE_CASE,
      [STMT_LOOP] = UMBER_NODE_LOOP,           [STMT_FOR] = UMBER_NODE_FOR,
      [STMT_WHILE] = UMBER_NODE_WHILE,         [STMT_BREAK] = UMBER_NODE_BREAK,
      [STMT_BREAK_IF] = UMBER_NODE_BREAK_IF,   [STMT_CONTINUE] = UMBER_NODE_CONTINUE,
      [STMT_RETURN] = UMBER_NODE_RETURN,       [STMT_DISCARD] = UMBER_NODE_DISCARD,
  };
  static const uint8_t exprs[] = {
      [EXPR_LITERAL] = UMBER_NODE_LITERAL,   [EXPR_IDENT] = UMBER_NODE_IDENTIFIER,
      [EXPR_TEMPLATE] = UMBER_NODE_TEMPLATE, [EXPR_CALL] = UMBER_NODE_CALL,
      [EXPR_INDEX] = UMBER_NODE_INDEX,       [EXPR_MEMBER] = UMBER_NODE_MEMBER_ACCESS,
      [EXPR_UNARY] = UMBER_NODE_UNARY,       [EXPR_BINARY] = UMBER_NODE_BINARY,
  };
  switch (id.array) {
  case IN_DECLS: return decls[ast->decls.items[id.index].kind];
  case IN_STMTS: return stmts[ast->stmts.items[id.index].kind];
  case IN_EXPRS: return exprs[ast->exprs.items[id.index].kind];
  case IN_ATTRS: return UMBER_NODE_ATTRIBUTE;
  default: return UMBER_NODE_WORD;
  }
}

void *record_of_node(const Ast *ast, NodeId id) {
  switch (id.array) {
  case IN_DECLS: return &ast->decls.items[id.index];
  case IN_STMTS: return &ast->stmts.items[id.index];
  case IN_EXPRS: return &ast->exprs.items[id.index];
  case IN_ATTRS: return &ast->attrs.items[id.index];
  default: return NULL;
  }
}

// clang-format off
#define PART(part, syntax, array, holder, Record, field) \
  {UMBER_PART_##part, SYNTAX_##syntax, IN_##array, HOLDS_##holder, offsetof(Record, field)}
#define EXPRESSION(part, holder, Record, field) PART(part, EXPRESSIONS, EXPRS, holder, Record, field)
#define BLOCK(part, holder, Record, field)      PART(part, BLOCK, STMTS, holder, Record, field)
#define HEADER(part, field)                     PART(part, STATEMENTS, STMTS, ONE_OR_NONE, Stmt, field)
#define ATTRIBUTES(Record)                      PART(ATTRIBUTE, ATTRIBUTES, ATTRS, CHAIN, Record, attrs)

enum { MOST_PARTS = 5 };

static const Part parts[][MOST_PARTS + 1] = {
  [UMBER_NODE_MODULE]    = {{UMBER_PART_DECLARATION, SYNTAX_DECLARATIONS, IN_DECLS, HOLDS_GLOBALS, 0}},
  [UMBER_NODE_ATTRIBUTE] = {EXPRESSION(ARGUMENT, ARGUMENTS, Attr, args)},

  [UMBER_NODE_VAR]          = {ATTRIBUTES(Decl),
                               EXPRESSION(ADDRESS_SPACE, ONE_OR_NONE, Decl, space),
                               EXPRESSION(ACCESS_MODE, ONE_OR_NONE, Decl, access),
                               EXPRESSION(TYPE, ONE_OR_NONE, Decl, type),
                               EXPRESSION(VALUE, ONE_OR_NONE, Decl, init)},
  [UMBER_NODE_LET]          = {EXPRESSION(TYPE, ONE_OR_NONE, Decl, type), EXPRESSION(VALUE, ONE, Decl, init)},
  [UMBER_NODE_CONST]        = {EXPRESSION(TYPE, ONE_OR_NONE, Decl, type), EXPRESSION(VALUE, ONE, Decl, init)},
  [UMBER_NODE_OVERRIDE]     = {ATTRIBUTES(Decl),
                               EXPRESSION(TYPE, ONE_OR_NONE, Decl, type),
                               EXPRESSION(VALUE, ONE_OR_NONE, Decl, init)},
  [UMBER_NODE_PARAMETER]    = {ATTRIBUTES(Decl), EXPRESSION(TYPE, ONE, Decl, type)},
  [UMBER_NODE_MEMBER]       = {ATTRIBUTES(Decl), EXPRESSION(TYPE, ONE, Decl, type)},
  [UMBER_NODE_ALIAS]        = {EXPRESSION(TYPE, ONE, Decl, type)},
  [UMBER_NODE_STRUCT]       = {PART(MEMBER, MEMBERS, DECLS, CHILDREN, Decl, child_count)},
  [UMBER_NODE_FUNCTION]     = {ATTRIBUTES(Decl),
                               PART(PARAMETER, PARAMETERS, DECLS, CHILDREN, Decl, child_count),
                               PART(RETURN_ATTRIBUTE, ATTRIBUTES, ATTRS, CHAIN, Decl, return_attrs),
                               EXPRESSION(TYPE, ONE_OR_NONE, Decl, type),
                               BLOCK(BODY, ONE, Decl, body)},
  [UMBER_NODE_CONST_ASSERT] = {EXPRESSION(CONDITION, ONE, Decl, init)},

  [UMBER_NODE_BLOCK]                 = {ATTRIBUTES(Stmt), PART(STATEMENT, STATEMENTS, STMTS, CHAIN, Stmt, first)},
  [UMBER_NODE_DECLARATION_STATEMENT] = {PART(DECLARATION, FIXED, DECLS, ONE, Stmt, decl)},
  [UMBER_NODE_ASSIGNMENT]            = {EXPRESSION(TARGET, ONE, Stmt, assign.target),
                                        EXPRESSION(VALUE, ONE, Stmt, assign.value)},
  [UMBER_NODE_INCREMENT]             = {EXPRESSION(TARGET, ONE, Stmt, assign.target)},
  [UMBER_NODE_CALL_STATEMENT]        = {EXPRESSION(VALUE, ONE, Stmt, expr)},
  [UMBER_NODE_IF]                    = {ATTRIBUTES(Stmt),
                                        EXPRESSION(CONDITION, ONE, Stmt, branch.condition),
                                        BLOCK(BODY, ONE, Stmt, branch.then),
                                        BLOCK(ELSE, ONE_OR_NONE, Stmt, branch.otherwise)},
  [UMBER_NODE_SWITCH]                = {ATTRIBUTES(Stmt),
                                        EXPRESSION(VALUE, ONE, Stmt, select.selector),
                                        PART(BODY, FIXED, STMTS, ONE, Stmt, select.body)},
  [UMBER_NODE_CASE]                  = {EXPRESSION(SELECTOR, LIST, Stmt, clause.selectors),
                                        BLOCK(BODY, ONE, Stmt, clause.body)},
  [UMBER_NODE_LOOP]                  = {ATTRIBUTES(Stmt),
                                        BLOCK(BODY, ONE, Stmt, loop.body),
                                        BLOCK(CONTINUING, ONE_OR_NONE, Stmt, loop.continuing)},
  [UMBER_NODE_FOR]                   = {ATTRIBUTES(Stmt),
                                        HEADER(INITIALIZER, loop.init),
                                        EXPRESSION(CONDITION, ONE_OR_NONE, Stmt, loop.condition),
                                        HEADER(UPDATE, loop.continuing),
                                        BLOCK(BODY, ONE, Stmt, loop.body)},
  [UMBER_NODE_WHILE]                 = {ATTRIBUTES(Stmt),
                                        EXPRESSION(CONDITION, ONE, Stmt, loop.condition),
                                        BLOCK(BODY, ONE, Stmt, loop.body)},
  [UMBER_NODE_BREAK_IF]              = {EXPRESSION(CONDITION, ONE, Stmt, expr)},
  [UMBER_NODE_RETURN]                = {EXPRESSION(VALUE, ONE_OR_NONE, Stmt, expr)},

  [UMBER_NODE_TEMPLATE]      = {EXPRESSION(CALLEE, ONE, Expr, apply.callee), EXPRESSION(ARGUMENT, LIST, Expr, apply.args)},
  [UMBER_NODE_CALL]          = {EXPRESSION(CALLEE, ONE, Expr, apply.callee), EXPRESSION(ARGUMENT, LIST, Expr, apply.args)},
  [UMBER_NODE_INDEX]         = {EXPRESSION(BASE, ONE, Expr, subscript.base), EXPRESSION(INDEX, ONE, Expr, subscript.index)},
  [UMBER_NODE_MEMBER_ACCESS] = {EXPRESSION(BASE, ONE, Expr, member.base)},
  [UMBER_NODE_UNARY]         = {EXPRESSION(VALUE, ONE, Expr, operand)},
  [UMBER_NODE_BINARY]        = {EXPRESSION(LEFT, ONE, Expr, binary.left), EXPRESSION(RIGHT, ONE, Expr, binary.right)},
};

static const Part parts_of_switch_body[] = {ATTRIBUTES(Stmt), PART(CASE, CASES, STMTS, CHAIN, Stmt, first), {0}};
// clang-format on

const Part *parts_of_kind(umber_node_kind kind, const Part *own) {
  bool is_switch_body = kind == UMBER_NODE_BLOCK && own && own->syntax == SYNTAX_FIXED;
  return is_switch_body ? parts_of_switch_body : parts[kind];
}

const char *part_name(umber_part part) {
  static const char *const names[] = {
      [UMBER_PART_DECLARATION] = "declaration",
      [UMBER_PART_ATTRIBUTE] = "attribute",
      [UMBER_PART_RETURN_ATTRIBUTE] = "return attribute",
      [UMBER_PART_PARAMETER] = "parameter",
      [UMBER_PART_MEMBER] = "member",
      [UMBER_PART_ADDRESS_SPACE] = "address space",
      [UMBER_PART_ACCESS_MODE] = "access mode",
      [UMBER_PART_TYPE] = "type",
      [UMBER_PART_VALUE] = "value",
      [UMBER_PART_BODY] = "body",
      [UMBER_PART_STATEMENT] = "statement",
      [UMBER_PART_TARGET] = "target",
      [UMBER_PART_CONDITION] = "condition",
      [UMBER_PART_ELSE] = "'else'",
      [UMBER_PART_CASE] = "case",
      [UMBER_PART_SELECTOR] = "selector",
      [UMBER_PART_CONTINUING] = "'continuing' block",
      [UMBER_PART_INITIALIZER] = "initializer",
      [UMBER_PART_UPDATE] = "update",
      [UMBER_PART_CALLEE] = "callee",
      [UMBER_PART_ARGUMENT] = "argument",
      [UMBER_PART_BASE] = "base",
      [UMBER_PART_INDEX] = "index",
      [UMBER_PART_LEFT] = "left operand",
      [UMBER_PART_RIGHT] = "right operand",
  };
  return (uint32_t)part < COUNT_OF(names) && names[part] ? names[part] : "such part";
}
