// The guarantee of "Discard Statement": the invocation goes on as a helper, for its neighbours'
// derivatives, but nothing that it writes is seen. Where the target cannot demote an invocation, it
// sets a flag, skips its writes, and is killed at the very end.

#include "lower/memory.h"

bool guards_writes(const Lowering *l) {
  return l->entry.usage->discards && target_lacks(l, TARGET_LACKS_DEMOTE);
}

static IrValue discard_flag(Lowering *l) {
  if (!l->shared.discarded.index)
    l->shared.discarded = add_private(l, "is_discarded", constant_zero(l, IR_BOOL));
  return l->shared.discarded;
}

void begin_visible_write(Lowering *l) {
  if (guards_writes(l)) emit_statement(l, IR_UNLESS, emit_load(l, discard_flag(l)));
}

void end_visible_write(Lowering *l) {
  if (guards_writes(l)) emit_statement(l, IR_END_IF, NO_IR_VALUE);
}

IrValue end_visible_update(Lowering *l, IrValue result, IrValue skipped) {
  return guards_writes(l) ? emit_yield(l, result, skipped) : result;
}

void lower_discard(Lowering *l) {
  if (guards_writes(l))
    emit_store(l, discard_flag(l), constant_int(l, IR_BOOL, true));
  else
    emit_statement(l, IR_DEMOTE, NO_IR_VALUE);
}

void kill_if_discarded(Lowering *l) {
  if (!guards_writes(l)) return;
  emit_statement(l, IR_IF, emit_load(l, discard_flag(l)));
  emit_statement(l, IR_KILL, NO_IR_VALUE);
  emit_statement(l, IR_END_IF, NO_IR_VALUE);
}
