// Statements. Nothing is written after a terminator, nor for code that cannot be reached.

#include "writer/spirv/core.h"

static uint32_t behavior_of(const Writer *w, StmtId id) { return w->module->behaviors[id.index]; }

static void terminate(Writer *w, SpvOp op, Id operand) {
  put_words(w, &w->code, op, &operand, operand != 0);
  w->block = 0;
}

void emit_default_return(Writer *w) {
  TypeId type = decl_info(w->module, w->core->function)->type;
  if (same_type(type, VOID_TYPE))
    terminate(w, SpvOpReturn, 0);
  else
    terminate(w, SpvOpReturnValue, constant_zero(w, type));
}

// Ends the merge block of a statement that never goes on. A continue construct can hold no
// OpUnreachable, but such a statement is there only inside something that it can break from.
static void end_dead_block(Writer *w) {
  if (w->core->targets.is_in_continuing)
    branch_to(w, w->core->targets.break_to);
  else
    terminate(w, SpvOpUnreachable, 0);
}

// --- Declarations and assignments ----------------------------------------------------------------

void bind_value(Writer *w, DeclId id, Operand operand) {
  const DeclInfo *info = decl_info(w->module, id);
  if (info->uses & USE_INDEXED &&
      module_type(w->module, info->type)->flags & (TYPE_HAS_ARRAY | TYPE_HAS_MATRIX))
    operand = place_operand(spill(w, info->type, operand.id));
  local_of(w, id)->operand = operand;
}

// An OpVariable's initializer runs once for each call, which is not enough inside a loop.
static void emit_variable(Writer *w, DeclId id, const Decl *decl) {
  const DeclInfo *info = decl_info(w->module, id);
  Id value = decl->init.index ? emit_value_of(w, decl->init) : constant_zero(w, info->type);
  bool is_constant = expr_info(w->module, decl->init)->phase == PHASE_CONST;
  Place place = is_constant && !w->core->targets.is_in_loop
                    ? declare_local_variable(w, info->type, value)
                    : spill(w, info->type, value);
  name_id(w, place.base, decl->name);
  *local_of(w, id) = (Local){place_operand(place), ANY_BOUNDS};
  w->core->declared_bounds = decl->init.index ? operand_bounds(w, decl->init) : (Bounds){0, 0};
}

static void emit_declaration(Writer *w, DeclId id) {
  const Decl *decl = ast_decl(w->ast, id);
  if (decl->kind == DECL_VAR) emit_variable(w, id, decl);
  if (decl->kind != DECL_LET) return;
  emit_expr(w, decl->init);
  bind_value(w, id, operand_of(w, decl->init));
}

// The address is found once, and the old value is loaded before the right side runs.
static void emit_assignment(Writer *w, const Stmt *stmt) {
  ExprId target = stmt->assign.target, value = stmt->assign.value;
  if (!target.index) {
    emit_expr(w, value);
    return;
  }
  emit_expr(w, target);
  Place place = *operand_place(w, target);
  if (stmt->op == OP_NONE) {
    store_place(w, &place, emit_value_of(w, value));
    return;
  }
  TypeId type = expr_info(w->module, target)->type;
  Side left = {load_place(w, &place), ANY_BOUNDS, type};
  if (value.index) emit_expr(w, value);
  Side right = value.index ? side_of(w, value) : (Side){constant_int(w, type, 1), {1, 1}, type};
  store_place(w, &place, emit_binary(w, stmt->op, type, left, right).id);
}

static void emit_discard(Writer *w) {
  if (w->core->discarded)
    EMIT_VOID(w, SpvOpStore, w->core->discarded, constant_int(w, BOOL_TYPE, true));
  else
    put_words(w, &w->code, SpvOpDemoteToHelperInvocationEXT, NULL, 0);
}

// --- Selections ----------------------------------------------------------------------------------

static bool is_if(const Writer *w, StmtId id) { return ast_stmt(w->ast, id)->kind == STMT_IF; }

static void emit_nested_if(Writer *w, const Stmt *stmt) {
  Id condition = emit_value_of(w, stmt->branch.condition);
  Id then = new_id(w), merge = new_id(w),
     otherwise = stmt->branch.otherwise.index ? new_id(w) : merge;
  enter_construct(w);
  EMIT_VOID(w, SpvOpSelectionMerge, merge, SpvSelectionControlMaskNone);
  EMIT_VOID(w, SpvOpBranchConditional, condition, then, otherwise);
  begin_block(w, then);
  emit_stmt(w, stmt->branch.then);
  branch_to(w, merge);
  if (otherwise != merge) {
    begin_block(w, otherwise);
    emit_stmt(w, stmt->branch.otherwise);
    branch_to(w, merge);
  }
  begin_block(w, merge);
  w->core->depth--;
}

// Each arm is a selection beside the others, and a bool says whether an earlier one was taken.
static void emit_flat_if(Writer *w, StmtId id) {
  Id is_done = 0;
  for (; is_if(w, id); id = ast_stmt(w->ast, id)->branch.otherwise) {
    Selection testing = is_done ? begin_branch(w, is_done, false) : (Selection){0};
    Id condition = emit_value_of(w, ast_stmt(w->ast, id)->branch.condition);
    Selection arm = begin_if(w, condition);
    emit_stmt(w, ast_stmt(w->ast, id)->branch.then);
    end_if(w, arm);
    is_done = is_done ? end_if_value(w, testing, BOOL_TYPE, condition, is_done) : condition;
  }
  if (!id.index) return;
  Selection last = begin_branch(w, is_done, false);
  emit_stmt(w, id);
  end_if(w, last);
}

static void emit_if(Writer *w, StmtId id) {
  enum { DEEPEST_CHAIN = 32 };
  uint32_t depth = w->core->depth;
  for (StmtId arm = id; is_if(w, arm) && depth <= DEEPEST_CHAIN;
       arm = ast_stmt(w->ast, arm)->branch.otherwise)
    depth++;
  if (depth > DEEPEST_CHAIN && is_if(w, ast_stmt(w->ast, id)->branch.otherwise))
    emit_flat_if(w, id);
  else
    emit_nested_if(w, ast_stmt(w->ast, id));
}

// The clauses' labels are consecutive ids. Returns the first.
static Id emit_dispatch(Writer *w, const Stmt *stmt, Id merge) {
  Words *stack = &w->core->scratch;
  Id selector = emit_value_of(w, stmt->select.selector), first = w->next_id;
  uint32_t base = stack->count;
  push_id(w, selector);
  push_id(w, 0);
  for (StmtId id = ast_stmt(w->ast, stmt->select.body)->first; id.index;
       id = ast_stmt(w->ast, id)->next) {
    Id label = new_id(w);
    ExprList selectors = ast_list(w->ast, ast_stmt(w->ast, id)->clause.selectors);
    FOR_EACH(const ExprId, value, &selectors) {
      if (!value->index) {
        stack->items[base + 1] = label;
        continue;
      }
      push_id(w, (uint32_t)expr_scalar(w->module, *value).i);
      push_id(w, label);
    }
  }
  EMIT_VOID(w, SpvOpSelectionMerge, merge, SpvSelectionControlMaskNone);
  put_words(w, &w->code, SpvOpSwitch, stack->items + base, stack->count - base);
  stack->count = base;
  return first;
}

static void emit_switch(Writer *w, const Stmt *stmt) {
  Id merge = new_id(w), label = emit_dispatch(w, stmt, merge), outer = w->core->targets.break_to;
  enter_construct(w);
  w->core->targets.break_to = merge;
  for (StmtId id = ast_stmt(w->ast, stmt->select.body)->first; id.index;
       id = ast_stmt(w->ast, id)->next) {
    begin_block(w, label++);
    emit_stmt(w, ast_stmt(w->ast, id)->clause.body);
    branch_to(w, merge);
  }
  w->core->targets.break_to = outer;
  w->core->depth--;
  begin_block(w, merge);
}

// --- Statements ----------------------------------------------------------------------------------

void emit_stmt(Writer *w, StmtId id) {
  const Stmt *stmt = ast_stmt(w->ast, id);
  w->span = stmt->span;
  switch ((StmtKind)stmt->kind) {
  case STMT_BLOCK:
    for (StmtId inner = stmt->first; inner.index && w->block; inner = ast_stmt(w->ast, inner)->next)
      emit_stmt(w, inner);
    break;
  case STMT_DECL: emit_declaration(w, stmt->decl); break;
  case STMT_ASSIGN:
  case STMT_INCREMENT: emit_assignment(w, stmt); break;
  case STMT_CALL: emit_expr(w, stmt->expr); break;
  case STMT_IF: emit_if(w, id); break;
  case STMT_SWITCH: emit_switch(w, stmt); break;
  case STMT_LOOP:
  case STMT_FOR:
  case STMT_WHILE: emit_loop(w, id); break;
  case STMT_BREAK: branch_to(w, w->core->targets.break_to); break;
  case STMT_BREAK_IF: w->core->break_if = emit_value_of(w, stmt->expr); break;
  case STMT_CONTINUE: branch_to(w, w->core->targets.continue_to); break;
  case STMT_DISCARD: emit_discard(w); break;
  case STMT_RETURN:
    terminate(w, stmt->expr.index ? SpvOpReturnValue : SpvOpReturn,
              stmt->expr.index ? emit_value_of(w, stmt->expr) : 0);
    break;
  case STMT_CASE: break; // Written with its switch.
  }
  if (w->block && !(behavior_of(w, id) & BEHAVIOR_NEXT)) end_dead_block(w);
}
