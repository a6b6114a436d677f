// Statements. Code that cannot be reached is not lowered.

#include "lower/arithmetic.h"
#include "lower/expression.h"
#include "lower/functions.h"
#include "lower/memory.h"

// --- Declarations --------------------------------------------------------------------------------

// A value that is indexed at run time is put in memory once, here, and not at each index.
static bool needs_memory(const Lowering *l, const DeclInfo *info) {
  return info->uses & USE_INDEXED &&
         module_type(l->module, info->type)->flags & (TYPE_HAS_ARRAY | TYPE_HAS_MATRIX);
}

static void bind_value(Lowering *l, DeclId id, IrValue value) {
  const DeclInfo *info = decl_info(l->module, id);
  Local *local = local_of(l, id);
  if (needs_memory(l, info)) {
    *local = (Local){place_operand(local_place(l, info->type, value))};
    value = local->operand.place.at;
  } else {
    *local = (Local){.operand.value = value};
  }
  if (l->target->keeps_names) name_value(l, value, decl_name(l, id));
}

void bind_local(Lowering *l, DeclId id, Operand operand) {
  if (operand.kind == OPERAND_VALUE)
    bind_value(l, id, operand.value);
  else
    *local_of(l, id) = (Local){operand};
}

// "`var` Declarations": with no initializer it is zero, each time that it is reached.
static void lower_variable(Lowering *l, DeclId id, const Decl *decl) {
  const DeclInfo *info = decl_info(l->module, id);
  IrValue value =
      decl->init.index ? lower_value(l, decl->init) : constant_zero(l, lower_type(l, info->type));
  Local *local = local_of(l, id);
  *local = (Local){.operand.kind = OPERAND_PLACE, .first_value = value};
  Place *place = &local->operand.place;
  *place = local_place(l, info->type, value);
  if (l->target->keeps_names) name_value(l, place->at, decl_name(l, id));
  // One that is never written keeps the range that it starts with.
  if (!(info->uses & USE_WRITE) && type_is_integer_scalar(place_type(l, place)))
    local->range = add_known_range(l, range_of(l, value));
}

static void lower_declaration(Lowering *l, DeclId id) {
  const Decl *decl = ast_decl(l->ast, id);
  if (decl->kind == DECL_VAR) lower_variable(l, id, decl);
  if (decl->kind != DECL_LET) return;
  lower_expression(l, decl->init);
  if (type_is_pointer_or_handle(decl_type(l->module, id)))
    bind_local(l, id, operand_of(l, decl->init));
  else
    bind_value(l, id, operand_value(l, decl->init));
}

// --- Assignments ---------------------------------------------------------------------------------

// The local `var` that is the whole of an assignment's target, or null.
static Local *assigned_local(const Lowering *l, ExprId target) {
  const Expr *expr = ast_expr(l->ast, target);
  bool is_local = expr->kind == EXPR_IDENT && !ast_decl(l->ast, expr->ident.decl)->is_global;
  return is_local ? local_of(l, expr->ident.decl) : NULL;
}

// "Compound Assignment": the place is found once, and loaded before the right side runs.
static IrValue lower_compound(Lowering *l, const Stmt *stmt, const Place *place,
                              const Local *local) {
  IrValue old = load_place(l, place);
  if (local) set_known_range(l, old, local->range);
  IrTypeId type = type_id_of(l, old);
  IrValue right =
      stmt->assign.value.index ? lower_value(l, stmt->assign.value) : constant_int(l, type, 1);
  return lower_binary(l, stmt->op, type, old, right);
}

static void lower_assignment(Lowering *l, const Stmt *stmt) {
  ExprId target = stmt->assign.target;
  if (!target.index) {
    lower_expression(l, stmt->assign.value);
    return;
  }
  lower_expression(l, target);
  Place place = *operand_place(l, target);
  Local *local = assigned_local(l, target);
  IrValue value = stmt->op == OP_NONE ? lower_value(l, stmt->assign.value)
                                      : lower_compound(l, stmt, &place, local);
  store_place(l, &place, value);
  if (local) forget_counter_range(local);
}

// --- Statements ----------------------------------------------------------------------------------

static void lower_block(Lowering *l, const Stmt *block) {
  for (StmtId id = block->first; id.index; id = ast_stmt(l->ast, id)->next) {
    lower_statement(l, id);
    if (!(behavior_of(l, id) & BEHAVIOR_NEXT)) return;
  }
}

void lower_statement(Lowering *l, StmtId id) {
  const Stmt *stmt = ast_stmt(l->ast, id);
  l->emitter.span = stmt->span;
  switch ((StmtKind)stmt->kind) {
  case STMT_BLOCK: lower_block(l, stmt); break;
  case STMT_DECL: lower_declaration(l, stmt->decl); break;
  case STMT_ASSIGN:
  case STMT_INCREMENT: lower_assignment(l, stmt); break;
  case STMT_CALL: lower_expression(l, stmt->expr); break;
  case STMT_IF: lower_if(l, id); break;
  case STMT_SWITCH:
    lower_switch(l, stmt);
    pass_on_return(l, behavior_of(l, id));
    break;
  case STMT_LOOP:
  case STMT_FOR:
  case STMT_WHILE:
    lower_loop(l, id);
    pass_on_return(l, behavior_of(l, id));
    break;
  case STMT_BREAK: emit_statement(l, IR_BREAK, NO_IR_VALUE); break;
  case STMT_CONTINUE: emit_statement(l, IR_CONTINUE, NO_IR_VALUE); break;
  case STMT_DISCARD: lower_discard(l); break;
  case STMT_RETURN:
    lower_return(l, stmt->expr.index ? lower_value(l, stmt->expr) : NO_IR_VALUE);
    break;
  case STMT_BREAK_IF:
  case STMT_CASE: break; // Its loop or its switch lowers it.
  }
}
