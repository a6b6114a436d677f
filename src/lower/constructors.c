// "Value Constructor Built-in Functions" that have a run-time argument.

#include "lower/arithmetic.h"
#include "lower/expression.h"

IrValue lower_constructor(Lowering *l, ExprId call) {
  ExprList args = ast_args(l->ast, call);
  const Type *type = expr_type(l->module, call), *first = expr_type(l->module, args.items[0]);
  IrTypeId result = lower_type(l, expr_info(l->module, call)->type);
  if (args.count == 1 && type->width) {
    IrValue value = operand_value(l, args.items[0]);
    if (first->kind == type->kind) return lower_conversion(l, result, value);
    return emit_splat(l, value, type->width);
  }

  bool makes_columns = type->columns && first->kind == TYPE_SCALAR;
  uint32_t base = stack_height(l);
  for (uint32_t i = 0; i < args.count; i++) {
    push_operand(l, operand_value(l, args.items[i]));
    if (!makes_columns || (i + 1) % type->width) continue;
    IrTypeId column = lower_type(l, type->element);
    IrValue whole = emit_pushed(l, IR_CONSTRUCT, column, 0, stack_height(l) - type->width);
    push_operand(l, whole);
  }
  return emit_pushed(l, IR_CONSTRUCT, result, 0, base);
}
