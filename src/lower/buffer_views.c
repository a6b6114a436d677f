// bufferView, bufferArrayView and bufferLength. A view is an offset and an end in an untyped
// variable.

#include "lower/arithmetic.h"
#include "lower/expression.h"
#include "lower/memory.h"
#include "resolver/builtin/overloads.h"

IrValue view_end(Lowering *l, const Place *place) {
  const Type *type = place_type(l, place);
  if (type->kind == TYPE_BUFFER && type->count) return constant_u32(l, type->count);
  return place->end.index ? place->end : variable_byte_length(l, place);
}

IrValue bytes_to_view_end(Lowering *l, const Place *place) {
  IrValue end = view_end(l, place);
  if (!place->offset.index && !place->fixed_offset) return end;
  IrValue start = byte_offset(l, place);
  if (is_in_buffer_type(l, place)) start = emit_min(l, start, end);
  return emit_binary(l, IR_SUBTRACT, end, start);
}

Place lower_buffer_view(Lowering *l, ExprId call) {
  ExprList args = ast_args(l->ast, call);
  Place view = *operand_place(l, args.items[0]);
  TypeId type = expr_type(l->module, call)->element;
  if (module_type(l->module, type)->flags & TYPE_HAS_RUNTIME_SIZE) view.end = view_end(l, &view);
  view.type = type;

  // "bufferView": a run-time offset is rounded down to the type's alignment.
  if (is_constant_expr(l, args.items[1]))
    view.fixed_offset = (uint32_t)expr_scalar(l->module, args.items[1]).i;
  else
    view.offset = emit_with_int(l, IR_AND, unsigned_operand(l, args.items[1]),
                                0 - view_layout(l->module, call).align);
  if (args.count < 3) return view;

  IrValue start = byte_offset(l, &view);
  IrValue end = emit_binary(l, IR_ADD, start, unsigned_operand(l, args.items[2]));
  view.end = emit_min(l, end, view.end);
  return view;
}
