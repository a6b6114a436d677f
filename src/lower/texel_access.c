// "textureLoad" and "textureStore", with the guarantee that they stay inside the texture. A load
// may give any texel of it, so its address is clamped. A store must not land on another, so it is
// skipped.

#include "base/texel_formats.h"
#include "lower/arithmetic.h"
#include "lower/expression.h"
#include "lower/memory.h"
#include "lower/range.h"
#include "lower/textures.h"

// --- Addresses -----------------------------------------------------------------------------------

// Every texture has level 0 and sample 0.
static bool is_always_zero(const Lowering *l, IrValue number) {
  return range_of(l, number).high == 0;
}

// A device that checks texels does not check the level.
IrValue checked_level(Lowering *l, const TextureCall *call) {
  if (!ir_has_levels(call->bound)) return NO_IR_VALUE;
  if (!has_argument(call, ROLE_LEVEL)) return constant_u32(l, 0);
  IrValue level = unsigned_operand(l, call->args[ROLE_LEVEL]);
  if (!l->target->guarantees.checks_bounds || is_always_zero(l, level)) return level;
  return clamp_below(l, level, query_levels(l, call));
}

// A texel buffer is not an image to Vulkan, whose robustBufferAccess lets a stray store land
// inside.
static bool checks_address(Lowering *l, const TextureCall *call) {
  if (!l->target->guarantees.checks_bounds) return false;
  if (call->bound->dimension == IR_DIM_BUFFER || !l->target->textures.device_checks_texels)
    return true;
  l->ir.needs |= IR_NEEDS_CHECKED_TEXELS;
  return false;
}

// The coordinates and any layer, as u32, so that one comparison also catches the negative ones.
static IrValue texel_address(Lowering *l, const TextureCall *call) {
  IrValue coords = unsigned_operand(l, call->args[ROLE_COORDS]);
  if (!has_argument(call, ROLE_ARRAY_INDEX)) return coords;
  IrValue layer = unsigned_operand(l, call->args[ROLE_ARRAY_INDEX]);
  return emit(l, IR_CONSTRUCT, ir_vector_type(SCALAR_U32, 3), 0, OPERANDS(coords, layer));
}

static void set_address(Lowering *l, TextureCall *call, IrValue address) {
  call->operands[IR_COORDS] = address;
  if (!call->bound->is_arrayed || l->target->textures.joins_layer) return;
  call->operands[IR_COORDS] = emit_leading(l, address, 2);
  call->operands[IR_LAYER] = emit_extract(l, address, 2);
}

// --- Texels --------------------------------------------------------------------------------------

// It is bgra8unorm, but is bound as rgba8unorm.
static bool swaps_channels(const TextureCall *call) {
  return call->bound->format != call->declared->format;
}

static IrValue swap_loaded_channels(Lowering *l, IrValue result) {
  if (type_of(l, result)->kind != IR_TYPE_STRUCT) return emit_swap_red_and_blue(l, result);
  IrValue residency = emit_extract(l, result, 0);
  IrValue texel = emit_swap_red_and_blue(l, emit_extract(l, result, 1));
  return emit(l, IR_CONSTRUCT, type_id_of(l, result), 0, OPERANDS(residency, texel));
}

// "Texel Formats" clamps an integer that does not fit its channel. Vulkan leaves it undefined.
static IrValue fit_channels(Lowering *l, const TextureCall *call, IrValue texel) {
  const TexelFormat *format = texel_format(call->declared->format);
  ScalarKind scalar = call->declared->scalar;
  if (call->bound->is_formatless || format->bits[0] == 32 || scalar == SCALAR_F32) return texel;
  IrTypeId type = type_id_of(l, texel);
  uint32_t most = (1U << format->bits[0]) - 1;
  if (scalar == SCALAR_I32)
    return emit_clamp(l, texel, constant_int(l, type, -(int64_t)(most / 2) - 1),
                      constant_int(l, type, most / 2));
  if (!format->bits[3] || format->bits[3] == format->bits[0])
    return emit_min(l, texel, constant_int(l, type, most));
  uint32_t most_alpha = (1U << format->bits[3]) - 1;
  return emit_min(l, texel, constant_ints(l, type, (uint32_t[]){most, most, most, most_alpha}));
}

// --- Loads and stores ----------------------------------------------------------------------------

IrValue lower_texel_load(Lowering *l, TextureCall *call) {
  bool is_checked = checks_address(l, call);
  IrValue level = checked_level(l, call);
  IrValue address = texel_address(l, call);
  if (is_checked) address = clamp_below(l, address, query_size(l, call, level));
  call->operands[IR_LEVEL] = level;
  set_address(l, call, address);

  if (has_argument(call, ROLE_SAMPLE_INDEX)) {
    IrValue sample = unsigned_operand(l, call->args[ROLE_SAMPLE_INDEX]);
    if (is_checked && !is_always_zero(l, sample))
      sample = clamp_below(l, sample, query_samples(l, call));
    call->operands[IR_SAMPLE_INDEX] = sample;
  }
  IrValue result = emit_texture_op(l, IR_TEXEL_LOAD, call->result, call);
  return swaps_channels(call) ? swap_loaded_channels(l, result) : result;
}

static IrValue is_inside(Lowering *l, const TextureCall *call, IrValue address) {
  IrValue is_below = emit_compare(l, IR_LESS, address, query_base_size(l, call));
  return type_of(l, address)->width == 1 ? is_below : emit_unary(l, IR_ALL, IR_BOOL, is_below);
}

void lower_texel_store(Lowering *l, TextureCall *call) {
  IrValue address = texel_address(l, call);
  IrValue texel = fit_channels(l, call, operand_value(l, call->args[ROLE_VALUE]));
  call->operands[IR_TEXEL] = swaps_channels(call) ? emit_swap_red_and_blue(l, texel) : texel;

  bool is_checked = checks_address(l, call);
  begin_visible_write(l);
  if (is_checked) emit_statement(l, IR_IF, is_inside(l, call, address));
  set_address(l, call, address);
  emit_texture_op(l, IR_TEXEL_STORE, IR_VOID, call);
  if (is_checked) emit_statement(l, IR_END_IF, NO_IR_VALUE);
  end_visible_write(l);
}
