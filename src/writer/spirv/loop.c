// Loops. Drivers assume that a loop ends, and may drop bounds checks if one does not. So unless its
// header proves that it ends, a loop counts its iterations in 64 bits, and ends when they run out.

#include "writer/spirv/core.h"

// Gives whether the count has run out. It need not start again when an outer loop repeats.
static Id count_iteration(Writer *w) {
  TypeId pair = vector_type(SCALAR_U32, 2);
  Place count = declare_local_variable(w, pair, constant_zero(w, pair));
  Id old = load_place(w, &count), one = constant_u32(w, 1), zero = constant_u32(w, 0);
  Id low = EMIT(w, SpvOpCompositeExtract, U32_TYPE, old, 0);
  Id carry = EMIT(w, SpvOpSelect, U32_TYPE,
                  EMIT(w, SpvOpIEqual, BOOL_TYPE, low, constant_u32(w, UINT32_MAX)), one, zero);
  Id next = EMIT(w, SpvOpIAdd, pair, old, EMIT(w, SpvOpCompositeConstruct, pair, one, carry));
  store_place(w, &count, next);
  return EMIT(w, SpvOpIEqual, BOOL_TYPE, EMIT(w, SpvOpCompositeExtract, U32_TYPE, old, 1),
              constant_u32(w, UINT32_MAX));
}

static LoopProof emit_condition(Writer *w, const Stmt *stmt, Bounds start) {
  if (!stmt->loop.condition.index) return (LoopProof){0};
  Id condition = emit_value_of(w, stmt->loop.condition), body = new_id(w);
  EMIT_VOID(w, SpvOpBranchConditional, condition, body, w->core->targets.break_to);
  begin_block(w, body);
  return prove_loop(w, stmt, start);
}

static void emit_continuing(Writer *w, const Stmt *stmt, Id header, bool is_counted) {
  Core *core = w->core;
  core->targets.is_in_continuing = true;
  if (stmt->loop.continuing.index) emit_stmt(w, stmt->loop.continuing);
  Id exit = core->break_if;
  core->break_if = 0;
  if (is_counted) {
    Id is_spent = count_iteration(w);
    exit = exit ? EMIT(w, SpvOpLogicalOr, BOOL_TYPE, exit, is_spent) : is_spent;
  }
  if (exit)
    EMIT_VOID(w, SpvOpBranchConditional, exit, core->targets.break_to, header);
  else
    branch_to(w, header);
}

void emit_loop(Writer *w, StmtId id) {
  Core *core = w->core;
  const Stmt *stmt = ast_stmt(w->ast, id);
  if (stmt->loop.init.index) emit_stmt(w, stmt->loop.init);
  Bounds start = core->declared_bounds;
  Targets outer = core->targets;
  Id header = new_id(w), first = new_id(w), merge = new_id(w), continue_to = new_id(w);
  core->targets = (Targets){merge, continue_to, true, outer.is_in_continuing};
  enter_construct(w);
  branch_to(w, header);
  begin_block(w, header);
  EMIT_VOID(w, SpvOpLoopMerge, merge, continue_to, SpvLoopControlMaskNone);
  branch_to(w, first);
  begin_block(w, first);

  LoopProof proof = emit_condition(w, stmt, start);
  if (proof.ends) local_of(w, proof.counter)->bounds = proof.bounds;
  emit_stmt(w, stmt->loop.body);
  if (proof.ends) local_of(w, proof.counter)->bounds = ANY_BOUNDS;
  branch_to(w, continue_to);

  bool repeats = w->module->behaviors[stmt->loop.body.index] & (BEHAVIOR_NEXT | BEHAVIOR_CONTINUE);
  bool is_counted = repeats && !proof.ends && !w->desc->disable_loop_bounding;
  begin_block(w, continue_to);
  if (repeats)
    emit_continuing(w, stmt, header, is_counted);
  else
    branch_to(w, header);
  core->targets = outer;
  core->depth--;
  begin_block(w, merge);
  if (is_counted && !(w->module->behaviors[id.index] & BEHAVIOR_NEXT)) emit_default_return(w);
}
