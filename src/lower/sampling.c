// The texture functions that take a sampler.

#include "lower/arithmetic.h"
#include "lower/expression.h"
#include "lower/memory.h"
#include "lower/range.h"
#include "lower/textures.h"
#include "lower/workarounds.h"

static IrValue argument(Lowering *l, const TextureCall *call, Role role) {
  return has_argument(call, role) ? operand_value(l, call->args[role]) : NO_IR_VALUE;
}

static IrValue base_extent(Lowering *l, const TextureCall *call) {
  IrValue extent = emit_leading(l, query_base_size(l, call), 2);
  return lower_conversion(l, ir_vector_type(SCALAR_F32, 2), extent);
}

// --- Coordinates ---------------------------------------------------------------------------------

// "textureSampleBaseClampToEdge": half a texel from the edge, filtering never wraps around.
static IrValue clamp_to_edge(Lowering *l, const TextureCall *call, IrValue coords) {
  IrTypeId type = type_id_of(l, coords);
  IrValue low = emit_binary(l, IR_DIVIDE, constant_float(l, type, 0.5), base_extent(l, call));
  IrValue high = emit_binary(l, IR_SUBTRACT, constant_float(l, type, 1), low);
  return emit_min(l, emit_max(l, coords, low), high);
}

// The device clamps the layer, but may first turn a huge one into a negative integer.
static IrValue float_layer(Lowering *l, IrValue layer) {
  enum { PAST_ANY_LAYER = 1 << 20 };
  if (range_of(l, layer).high > PAST_ANY_LAYER)
    layer = emit_min(l, layer, constant_int(l, type_id_of(l, layer), PAST_ANY_LAYER));
  return lower_conversion(l, IR_F32, layer);
}

// The sampling functions clamp the layer at both ends.
static IrValue integer_layer(Lowering *l, const TextureCall *call, IrValue layer) {
  IntRange range = range_of(l, layer);
  if (range.low < 0) layer = emit_max(l, layer, constant_zero(l, IR_I32));
  layer = emit_unsigned(l, layer);
  if (range.high <= 0) return layer;
  IrValue count = emit_extract(l, query_base_size(l, call), ir_extent_width(call->bound));
  return clamp_below(l, layer, count);
}

static void set_coords(Lowering *l, TextureCall *call, IrValue coords) {
  IrValue layer = argument(l, call, ROLE_ARRAY_INDEX);
  if (layer.index && l->target->textures.joins_layer) {
    layer = float_layer(l, layer);
    IrTypeId joined = ir_vector_type(SCALAR_F32, type_of(l, coords)->width + 1U);
    coords = emit(l, IR_CONSTRUCT, joined, 0, OPERANDS(coords, layer));
  } else if (layer.index) {
    call->operands[IR_LAYER] = integer_layer(l, call, layer);
  }
  call->operands[IR_COORDS] = coords;
}

// --- Comparing by a gather -----------------------------------------------------------------------

static bool compares_by_gather(const Lowering *l, const TextureCall *call) {
  bool samples =
      call->name == WORD_textureSampleCompare || call->name == WORD_textureSampleCompareLevel;
  if (!samples || !ir_same_type(call->result, IR_F32)) return false;
  if (call->bound->dimension == IR_DIM_2D)
    return has_workaround(l, UMBER_WORKAROUND_GATHER_COMPARE_2D);
  return call->bound->is_arrayed && has_workaround(l, UMBER_WORKAROUND_GATHER_COMPARE_CUBE_ARRAY);
}

// It reads level 0 and filters linearly, since a shader cannot ask how its sampler filters.
static IrValue compare_by_gather(Lowering *l, TextureCall *call, IrValue coords) {
  IrValue size = base_extent(l, call);
  IrValue weights = call->bound->dimension == IR_DIM_2D ? bilinear_weights_2d(l, &coords, size)
                                                        : bilinear_weights_cube(l, coords, size);
  set_coords(l, call, coords);
  IrValue texels = emit_texture_op(l, IR_GATHER, ir_vector_type(SCALAR_F32, 4), call);
  return filter_gathered(l, texels, weights);
}

// --- The functions -------------------------------------------------------------------------------

// "textureSampleBias" clamps it to this range.
static IrValue clamped_bias(Lowering *l, IrValue bias) {
  return emit_clamp(l, bias, constant_float(l, IR_F32, -16), constant_float(l, IR_F32, 15.99));
}

// Sets the operands that only this function has, and gives its operation.
static IrOp choose_operation(Lowering *l, TextureCall *call) {
  IrValue *operands = call->operands;
  switch (call->name) {
  case WORD_textureGather:
  case WORD_textureGatherCompare: return IR_GATHER;
  case WORD_textureSample:
  case WORD_textureSampleCompare: return IR_SAMPLE;
  case WORD_textureSampleBias:
    operands[IR_BIAS] = clamped_bias(l, argument(l, call, ROLE_BIAS));
    return IR_SAMPLE;
  case WORD_textureSampleGrad:
    operands[IR_GRADIENT_X] = argument(l, call, ROLE_DDX);
    operands[IR_GRADIENT_Y] = argument(l, call, ROLE_DDY);
    return IR_SAMPLE_GRAD;
  default:
    operands[IR_LEVEL] = has_argument(call, ROLE_LEVEL)
                             ? lower_conversion(l, IR_F32, argument(l, call, ROLE_LEVEL))
                             : constant_zero(l, IR_F32);
    return IR_SAMPLE_LEVEL;
  }
}

IrValue lower_sampling(Lowering *l, TextureCall *call) {
  IrValue coords = argument(l, call, ROLE_COORDS);
  call->operands[IR_DEPTH] = argument(l, call, ROLE_DEPTH_REF);
  call->operands[IR_OFFSET] = argument(l, call, ROLE_OFFSET);
  if (compares_by_gather(l, call)) return compare_by_gather(l, call, coords);

  if (call->name == WORD_textureSampleBaseClampToEdge) coords = clamp_to_edge(l, call, coords);
  set_coords(l, call, coords);
  IrOp op = choose_operation(l, call);
  uint32_t component = 0;
  if (has_argument(call, ROLE_COMPONENT))
    component = (uint32_t)expr_scalar(l->module, call->args[ROLE_COMPONENT]).i;
  return emit(l, op, call->result, component, call->operands, IR_TEXTURE_OPERAND_COUNT);
}
