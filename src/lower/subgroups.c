// "Subgroup Built-in Functions", with the guarantee that a shuffle reads a lane of its own
// subgroup. WGSL gives an indeterminate value for any other lane, but a driver may read a register
// that is not the shader's. A subgroup's size is a power of two, so a mask keeps the lane inside.

#include "resolver/builtin/subgroups.h"
#include "lower/arithmetic.h"
#include "lower/builtins.h"
#include "lower/memory.h"
#include "lower/range.h"
#include "lower/stages.h"

// --- The subgroup's size and the invocation's own lane, which any function may need --------------

static bool entry_needs_lanes(const Lowering *l) {
  if (!(l->module->available & UMBER_FEATURE_SUBGROUPS)) return false;
  FOR_EACH(const DeclId, decl, &l->entry.usage->reached) {
    const FunctionInfo *function = global_info(l->module, *decl)->function;
    if (!function) continue;
    context_spend(l->context, function->builtin_calls.count, l->emitter.span);
    FOR_EACH(const ExprId, call, &function->builtin_calls)
      if (!(expr_info(l->module, *call)->flags & INFO_UNEVALUATED) &&
          may_leave_subgroup(l->module, *call))
        return true;
  }
  return false;
}

void prepare_subgroup_lanes(Lowering *l) {
  if (!entry_needs_lanes(l)) return;
  SharedState *shared = &l->shared;
  if (!shared->last_lane.index) {
    shared->last_lane = add_private(l, "last_lane", constant_u32(l, 0));
    shared->own_lane = add_private(l, "own_lane", constant_u32(l, 0));
  }
  IrValue size = load_builtin(l, IR_BUILTIN_SUBGROUP_SIZE);
  emit_store(l, shared->last_lane, emit_with_int(l, IR_SUBTRACT, size, 1));
  emit_store(l, shared->own_lane, load_builtin(l, IR_BUILTIN_SUBGROUP_INVOCATION_ID));
}

// --- Reading another lane ------------------------------------------------------------------------

static IrValue emit_shuffle(Lowering *l, IrValue value, IrValue lane) {
  bool is_proved_inside = range_of(l, lane).high < LEAST_SUBGROUP_SIZE;
  if (!is_proved_inside) lane = emit_binary(l, IR_AND, lane, emit_load(l, l->shared.last_lane));
  return emit_binary(l, IR_SUBGROUP_SHUFFLE, value, lane);
}

IrValue lower_shuffle(Lowering *l, const BuiltinCall *call) {
  return emit_shuffle(l, call->args[0], emit_unsigned(l, call->args[1]));
}

IrValue lower_relative_shuffle(Lowering *l, const BuiltinCall *call) {
  IrValue lane = emit_binary(l, call->op, emit_load(l, l->shared.own_lane), call->args[1]);
  return emit_shuffle(l, call->args[0], lane);
}

static IrValue emit_broadcast(Lowering *l, IrValue value, IrValue lane) {
  if (range_of(l, lane).high >= LEAST_SUBGROUP_SIZE) return emit_shuffle(l, value, lane);
  return emit_binary(l, IR_SUBGROUP_BROADCAST, value, lane);
}

IrValue lower_broadcast(Lowering *l, const BuiltinCall *call) {
  IrValue value = call->args[0], lane = emit_unsigned(l, call->args[1]);
  if (!type_of(l, value)->has_f16 || !has_workaround(l, UMBER_WORKAROUND_F16_BROADCAST_AS_U32))
    return emit_broadcast(l, value, lane);
  IrTypeId wide = with_scalar(l, value, SCALAR_F32);
  IrValue bits = emit_unsigned(l, lower_conversion(l, wide, value));
  return lower_conversion(l, call->result, emit_bitcast(l, wide, emit_broadcast(l, bits, lane)));
}

IrValue lower_quad_broadcast(Lowering *l, const BuiltinCall *call) {
  return emit_binary(l, call->op, call->args[0], emit_unsigned(l, call->args[1]));
}

// --- Arithmetic ----------------------------------------------------------------------------------

IrValue lower_subgroup_scan(Lowering *l, const BuiltinCall *call) {
  if (!target_lacks(l, TARGET_LACKS_INCLUSIVE_SCAN)) return lower_plainly(l, call);
  IrValue before = emit(l, call->op, call->result, IR_SCAN_EXCLUSIVE, call->args, 1);
  Operator join = call->op == IR_SUBGROUP_ADD ? OP_ADD : OP_MULTIPLY;
  return lower_binary(l, join, call->result, before, call->args[0]);
}

// The least or greatest of a value that is the same in every lane is that value.
IrValue lower_subgroup_extreme(Lowering *l, const BuiltinCall *call) {
  IrOp inner = ir_op(&l->ir, call->args[0]);
  bool is_nested = inner == IR_SUBGROUP_MIN || inner == IR_SUBGROUP_MAX;
  if (is_nested && has_workaround(l, UMBER_WORKAROUND_COLLAPSE_SUBGROUP_MIN_MAX))
    return call->args[0];
  return lower_plainly(l, call);
}
