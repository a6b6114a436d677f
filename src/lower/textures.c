// "Texture Built-in Functions": what the kinds have in common, and the queries.

#include "lower/textures.h"

#include "lower/expression.h"
#include "lower/memory.h"

static IrValue emit_query(Lowering *l, IrOp op, IrTypeId type, const TextureCall *call,
                          IrValue level) {
  IrValue operands[IR_TEXTURE_OPERAND_COUNT] = {
      [IR_TEXTURE] = call->operands[IR_TEXTURE], [IR_LEVEL] = level};
  return emit(l, op, type, 0, operands, IR_TEXTURE_OPERAND_COUNT);
}

IrValue query_size(Lowering *l, const TextureCall *call, IrValue level) {
  uint32_t width = ir_extent_width(call->bound) + call->bound->is_arrayed;
  return emit_query(l, IR_TEXTURE_SIZE, ir_vector_type(SCALAR_U32, width), call, level);
}

IrValue query_base_size(Lowering *l, const TextureCall *call) {
  return query_size(l, call, ir_has_levels(call->bound) ? constant_u32(l, 0) : NO_IR_VALUE);
}

static IrValue query_count(Lowering *l, const TextureCall *call, umber_host_value_kind kind,
                           IrOp op) {
  IrValue supplied = load_host_value(l, kind, call->variable);
  return supplied.index ? supplied : emit_query(l, op, IR_U32, call, NO_IR_VALUE);
}

IrValue query_levels(Lowering *l, const TextureCall *call) {
  return query_count(l, call, UMBER_HOST_TEXTURE_LEVELS, IR_TEXTURE_LEVELS);
}

IrValue query_samples(Lowering *l, const TextureCall *call) {
  return query_count(l, call, UMBER_HOST_TEXTURE_SAMPLES, IR_TEXTURE_SAMPLES);
}

static TextureCall describe_call(Lowering *l, ExprId id) {
  TextureCall call = {.name = plain_form(call_name(l->module, id)),
                      .result = lower_type(l, expr_info(l->module, id)->type)};
  const Overload *overload = call_overload(l->module, id);
  ExprList args = ast_args(l->ast, id);
  for (uint32_t i = 0; i < args.count; i++) call.args[overload->params[i]] = args.items[i];

  Handle texture = operand_handle(l, call.args[ROLE_TEXTURE]), sampler = {0};
  if (has_argument(&call, ROLE_SAMPLER)) {
    sampler = operand_handle(l, call.args[ROLE_SAMPLER]);
    call.operands[IR_SAMPLER] = sampler_place(l, texture, sampler);
  }
  call.operands[IR_TEXTURE] = texture_place(l, texture, sampler);
  call.variable = texture.variable;
  call.declared = expr_type(l->module, call.args[ROLE_TEXTURE]);
  call.bound = &type_of(l, call.operands[IR_TEXTURE])->handle;
  return call;
}

IrValue lower_texture_call(Lowering *l, ExprId id) {
  TextureCall call = describe_call(l, id);
  uint32_t extent_width = ir_extent_width(call.bound);
  switch (call.name) {
  case WORD_textureDimensions:
    return emit_leading(l, query_size(l, &call, checked_level(l, &call)), extent_width);
  case WORD_textureNumLayers: return emit_extract(l, query_base_size(l, &call), extent_width);
  case WORD_textureNumLevels: return query_levels(l, &call);
  case WORD_textureNumSamples: return query_samples(l, &call);
  case WORD_textureLoad: return lower_texel_load(l, &call);
  case WORD_textureStore: lower_texel_store(l, &call); return NO_IR_VALUE;
  default: return lower_sampling(l, &call);
  }
}
