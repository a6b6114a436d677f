// "Numeric Built-in Functions" and "Logical Built-in Functions" that are more than one operation.

#include "lower/arithmetic.h"
#include "lower/builtins.h"
#include "lower/expression.h"
#include "lower/workarounds.h"

static IrValue emit_same(Lowering *l, IrOp op, IrValue value) {
  return emit_unary(l, op, type_id_of(l, value), value);
}

static bool is_scalar(const Lowering *l, IrValue value) { return type_of(l, value)->width == 1; }

IrValue lower_bitcast(Lowering *l, const BuiltinCall *call) {
  return emit_bitcast(l, call->result, call->args[0]);
}

IrValue lower_all_or_any(Lowering *l, const BuiltinCall *call) {
  return is_scalar(l, call->args[0]) ? call->args[0] : lower_plainly(l, call);
}

IrValue lower_select(Lowering *l, const BuiltinCall *call) {
  return emit_select(l, call->args[2], call->args[1], call->args[0]);
}

// --- Limits --------------------------------------------------------------------------------------

IrValue lower_abs(Lowering *l, const BuiltinCall *call) { return emit_abs(l, call->args[0]); }

IrValue lower_min_or_max(Lowering *l, const BuiltinCall *call) {
  return call->op == IR_MIN ? emit_min(l, call->args[0], call->args[1])
                            : emit_max(l, call->args[0], call->args[1]);
}

// Other languages leave crossed bounds undefined, and the resolver has ruled out only constant
// ones.
IrValue lower_clamp(Lowering *l, const BuiltinCall *call) {
  const IrValue *args = call->args;
  if (is_constant_expr(l, call->exprs.items[1]) && is_constant_expr(l, call->exprs.items[2]))
    return emit_clamp(l, args[0], args[1], args[2]);
  return emit_min(l, emit_max(l, args[0], args[1]), args[2]);
}

static IrValue emit_saturate(Lowering *l, IrValue value) {
  IrValue zero = constant_float(l, type_id_of(l, value), 0);
  IrValue one = constant_float(l, type_id_of(l, value), 1);
  if (has_workaround(l, UMBER_WORKAROUND_F16_SATURATE_AS_MIN_MAX) && type_of(l, value)->has_f16)
    return emit_max(l, emit_min(l, value, one), zero);
  if (target_lacks(l, TARGET_LACKS_SATURATE)) return emit_clamp(l, value, zero, one);
  return emit_same(l, IR_SATURATE, value);
}

IrValue lower_saturate(Lowering *l, const BuiltinCall *call) {
  return emit_saturate(l, call->args[0]);
}

IrValue lower_sign(Lowering *l, const BuiltinCall *call) {
  bool is_integer = type_of(l, call->args[0])->scalar == SCALAR_I32;
  if (!is_integer || !target_lacks(l, TARGET_LACKS_INTEGER_SIGN)) return lower_plainly(l, call);
  return emit_clamp(l, call->args[0], constant_int(l, call->result, -1),
                    constant_int(l, call->result, 1));
}

// --- Interpolation -------------------------------------------------------------------------------

IrValue lower_mix(Lowering *l, const BuiltinCall *call) {
  BuiltinCall widened = *call;
  widened.args[2] = emit_splat(l, call->args[2], type_of(l, call->args[0])->width);
  return lower_plainly(l, &widened);
}

static bool are_rising_constants(const Lowering *l, IrValue low, IrValue high) {
  return ir_op(&l->ir, low) == IR_CONSTANT && ir_op(&l->ir, high) == IR_CONSTANT &&
         ir_constant_scalar(&l->ir, low).f < ir_constant_scalar(&l->ir, high).f;
}

// WGSL allows reversed edges, which other languages leave undefined.
IrValue lower_smoothstep(Lowering *l, const BuiltinCall *call) {
  IrValue low = call->args[0], high = call->args[1];
  if (are_rising_constants(l, low, high)) return lower_plainly(l, call);
  IrValue distance = emit_binary(l, IR_SUBTRACT, call->args[2], low);
  IrValue width = emit_binary(l, IR_SUBTRACT, high, low);
  IrValue t = emit_saturate(l, emit_binary(l, IR_DIVIDE, distance, width));
  IrValue square = emit_binary(l, IR_MULTIPLY, t, t);
  IrValue twice = emit_binary(l, IR_MULTIPLY, constant_float(l, call->result, 2), t);
  IrValue slope = emit_binary(l, IR_SUBTRACT, constant_float(l, call->result, 3), twice);
  return emit_binary(l, IR_MULTIPLY, square, slope);
}

// --- Vectors -------------------------------------------------------------------------------------

IrValue emit_reduction(Lowering *l, IrOp op, IrValue vector) {
  IrValue result = emit_extract(l, vector, 0);
  for (uint32_t i = 1; i < type_of(l, vector)->width; i++)
    result = emit_binary(l, op, result, emit_extract(l, vector, i));
  return result;
}

IrValue emit_integer_dot(Lowering *l, IrValue left, IrValue right) {
  IrTypeId result = type_of(l, left)->element;
  left = emit_unsigned(l, left);
  right = emit_unsigned(l, right);
  return emit_bitcast(l, result,
                      emit_reduction(l, IR_ADD, emit_binary(l, IR_MULTIPLY, left, right)));
}

IrValue lower_dot(Lowering *l, const BuiltinCall *call) {
  if (scalar_is_float(type_of(l, call->args[0])->scalar)) return lower_plainly(l, call);
  return emit_integer_dot(l, call->args[0], call->args[1]);
}

IrValue lower_length(Lowering *l, const BuiltinCall *call) {
  bool avoids_scalars = target_lacks(l, TARGET_LACKS_SCALAR_LENGTH) ||
                        has_workaround(l, UMBER_WORKAROUND_SCALAR_LENGTH_AS_ABS);
  if (!avoids_scalars || !is_scalar(l, call->args[0])) return lower_plainly(l, call);
  if (call->op == IR_LENGTH) return emit_abs(l, call->args[0]);
  return emit_abs(l, emit_binary(l, IR_SUBTRACT, call->args[0], call->args[1]));
}

// Some drivers get the vector form wrong.
IrValue lower_quantize(Lowering *l, const BuiltinCall *call) {
  return emit_by_component(l, call->op, call->args, 1);
}

// --- What some languages lack, by the formulas that "Floating Point Accuracy" allows -------------

IrValue lower_fma(Lowering *l, const BuiltinCall *call) {
  if (!target_lacks(l, TARGET_LACKS_FMA)) return lower_plainly(l, call);
  IrValue product = emit_binary(l, IR_MULTIPLY, call->args[0], call->args[1]);
  return emit_binary(l, IR_ADD, product, call->args[2]);
}

IrValue lower_angle_unit(Lowering *l, const BuiltinCall *call) {
  const double degrees_per_radian = 57.295779513082322865;
  if (!target_lacks(l, TARGET_LACKS_ANGLE_UNITS)) return lower_plainly(l, call);
  double factor = call->op == IR_DEGREES ? degrees_per_radian : 1 / degrees_per_radian;
  return emit_with_float(l, IR_MULTIPLY, call->args[0], factor);
}

IrValue lower_inverse_hyperbolic(Lowering *l, const BuiltinCall *call) {
  if (!target_lacks(l, TARGET_LACKS_INVERSE_HYPERBOLICS)) return lower_plainly(l, call);
  IrValue x = call->args[0], one = constant_float(l, call->result, 1);
  if (call->op == IR_ATANH) {
    IrValue above = emit_binary(l, IR_ADD, one, x);
    IrValue below = emit_binary(l, IR_SUBTRACT, one, x);
    IrValue logarithm = emit_same(l, IR_LOG, emit_binary(l, IR_DIVIDE, above, below));
    return emit_with_float(l, IR_MULTIPLY, logarithm, 0.5);
  }
  IrValue square = emit_binary(l, IR_MULTIPLY, x, x);
  IrValue root = emit_same(
      l, IR_SQRT, emit_binary(l, call->op == IR_ASINH ? IR_ADD : IR_SUBTRACT, square, one));
  return emit_same(l, IR_LOG, emit_binary(l, IR_ADD, x, root));
}
