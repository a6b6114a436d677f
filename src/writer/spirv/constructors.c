// Constructors, conversions and bitcasts.

#include "writer/spirv/core.h"

// The bounds are the integer's, where the float's type holds them exactly, or else the nearest.
static Id float_to_integer(Writer *w, TypeId from, TypeId to, Id value) {
  bool is_signed = fixed_types[to.index].scalar == SCALAR_I32;
  double low = is_signed ? -2147483648.0 : 0, high = is_signed ? 2147483520.0 : 4294967040.0;
  double most = float_max(fixed_types[from.index].scalar);
  if (!w->desc->disable_conversion_guards)
    value = EMIT_GLSL(w, GLSLstd450NClamp, from, value, constant_float(w, from, MAX(low, -most)),
                      constant_float(w, from, MIN(high, most)));
  return EMIT(w, is_signed ? SpvOpConvertFToS : SpvOpConvertFToU, to, value);
}

static Id convert_vector(Writer *w, TypeId from, TypeId to, Id value) {
  ScalarKind source = fixed_types[from.index].scalar, target = fixed_types[to.index].scalar;
  bool from_float = scalar_is_float(source), to_float = scalar_is_float(target);
  if (target == SCALAR_BOOL)
    return EMIT(w, from_float ? SpvOpFUnordNotEqual : SpvOpINotEqual, to, value,
                constant_zero(w, from));
  if (source == SCALAR_BOOL)
    return EMIT(w, SpvOpSelect, to, value,
                to_float ? constant_float(w, to, 1) : constant_int(w, to, 1), constant_zero(w, to));
  if (from_float)
    return to_float ? EMIT(w, SpvOpFConvert, to, value) : float_to_integer(w, from, to, value);
  if (!to_float) return EMIT(w, SpvOpBitcast, to, value);
  return EMIT(w, source == SCALAR_I32 ? SpvOpConvertSToF : SpvOpConvertUToF, to, value);
}

// The bounds are of bits, which only a conversion between integers keeps.
static Bounds converted_bounds(ScalarKind from, ScalarKind to, Bounds bounds) {
  if (!scalar_is_integer(to) || scalar_is_float(from)) return ANY_BOUNDS;
  return from == SCALAR_BOOL ? (Bounds){0, 1} : bounds;
}

static Operand convert(Writer *w, Side value, TypeId to) {
  const Type *source = &fixed_types[value.type.index], *target = &fixed_types[to.index];
  if (same_type(value.type, to)) return (Operand){.id = value.id, .bounds = value.bounds};
  if (!target->columns)
    return (Operand){.id = convert_vector(w, value.type, to, value.id),
                     .bounds = converted_bounds(source->scalar, target->scalar, value.bounds)};
  Id columns[4];
  for (uint32_t i = 0; i < target->columns; i++)
    columns[i] = EMIT(w, SpvOpFConvert, target->element,
                      EMIT(w, SpvOpCompositeExtract, source->element, value.id, i));
  return value_operand(emit_value(w, SpvOpCompositeConstruct, to, columns, target->columns));
}

Operand emit_constructor(Writer *w, ExprId call) {
  ExprList args = ast_args(w->ast, call);
  TypeId id = expr_info(w->module, call)->type;
  const Type *type = module_type(w->module, id), *first = expr_type(w->module, args.items[0]);
  if (args.count == 1 && type->width) {
    Side value = side_of(w, args.items[0]);
    if (first->kind == type->kind) return convert(w, value, id);
    return (Operand){.id = emit_splat(w, type->scalar, type->width, value.id),
                     .bounds = value.bounds};
  }
  uint32_t base = w->core->scratch.count;
  bool makes_columns = type->columns && first->kind == TYPE_SCALAR;
  for (uint32_t i = 0; i < args.count; i++) {
    push_id(w, operand_value(w, args.items[i]));
    if (makes_columns && (i + 1) % type->width == 0)
      push_id(w, emit_pushed(w, SpvOpCompositeConstruct, type->element,
                             w->core->scratch.count - type->width));
  }
  return value_operand(emit_pushed(w, SpvOpCompositeConstruct, id, base));
}

Operand emit_bitcast(Writer *w, ExprId call) {
  Side value = side_of(w, ast_args(w->ast, call).items[0]);
  TypeId type = expr_info(w->module, call)->type;
  if (!same_type(type, value.type)) value.id = EMIT(w, SpvOpBitcast, type, value.id);
  return scalar_is_integer(fixed_types[type.index].scalar)
             ? (Operand){.id = value.id, .bounds = value.bounds}
             : value_operand(value.id);
}
