// The texture functions, with their bounds checks. External textures have been expanded by now.

#include "base/texel_formats.h"
#include "writer/spirv/builtins.h"

typedef struct {
  Word name;               // The plain form's.
  ExprId args[ROLE_COUNT]; // NO_EXPR for those that this overload lacks.
  const Type *type;        // The texture's.
  TypeId result;
  Handle texture;
  HandleVariable variable;
} TextureCall;

// An image instruction's operands: the fixed ones, a mask, and those that the mask announces.
typedef struct {
  Id words[8];
  uint32_t count, mask_at;
} ImageOperands;

static void add_operand(ImageOperands *operands, Id id) { operands->words[operands->count++] = id; }

// Call it in the order of the bits.
static void add_optional(ImageOperands *operands, SpvImageOperandsMask bit, Id id) {
  if (!operands->mask_at) operands->mask_at = operands->count++;
  operands->words[operands->mask_at] |= bit;
  add_operand(operands, id);
}

static bool has(const TextureCall *c, Role role) { return c->args[role].index; }

static bool has_levels(const TextureCall *c) {
  return !c->variable.is_storage && !is_multisampled(c->type) &&
         c->type->texture != TEXTURE_TEXEL_BUFFER;
}

// --- Queries -------------------------------------------------------------------------------------

// How many components textureDimensions gives.
static uint32_t extent_width(const TextureCall *c) {
  if (c->type->dim == DIM_1D) return 1;
  return c->type->dim == DIM_3D ? 3 : 2;
}

// The extent and, last, any layers.
static TypeId size_type(const TextureCall *c) {
  return vector_type(SCALAR_U32, extent_width(c) + is_arrayed(c->type));
}

static Id query(Writer *w, SpvOp op, Id image) {
  need_capability(w, SpvCapabilityImageQuery);
  return EMIT(w, op, U32_TYPE, image);
}

static Id query_size(Writer *w, const TextureCall *c, Id image, Id level) {
  need_capability(w, SpvCapabilityImageQuery);
  if (!level) return EMIT(w, SpvOpImageQuerySize, size_type(c), image);
  return EMIT(w, SpvOpImageQuerySizeLod, size_type(c), image, level);
}

static Id clamp_below(Writer *w, TypeId type, Id value, Id limit) {
  return EMIT_GLSL(w, GLSLstd450UMin, type, value,
                   EMIT(w, SpvOpISub, type, limit, constant_int(w, type, 1)));
}

// A level or a sample's index. Every image has number 0.
static Id checked_number(Writer *w, ExprId expr, SpvOp count_query, Id image, bool is_checked) {
  Id number = unsigned_operand(w, expr);
  if (!is_checked || operand_bounds(w, expr).high == 0) return number;
  return clamp_below(w, U32_TYPE, number, query(w, count_query, image));
}

// 0 for an image that has no levels. robustImageAccess does not cover the level.
static Id checked_level(Writer *w, const TextureCall *c, Id image) {
  if (!has_levels(c)) return 0;
  if (!has(c, ROLE_LEVEL)) return constant_u32(w, 0);
  return checked_number(w, c->args[ROLE_LEVEL], SpvOpImageQueryLevels, image,
                        !w->desc->disable_robustness);
}

static Id emit_size_query(Writer *w, const TextureCall *c) {
  Id image = load_image(w, c->texture);
  Id size = query_size(w, c, image, checked_level(w, c, image));
  if (!is_arrayed(c->type)) return size;
  if (c->name == WORD_textureNumLayers) return EMIT(w, SpvOpCompositeExtract, U32_TYPE, size, 2);
  return EMIT(w, SpvOpVectorShuffle, c->result, size, size, 0, 1);
}

// --- Texels --------------------------------------------------------------------------------------

// The format that the SPIR-V declares. Null where only the bound view has one.
static const TexelFormat *declared_format(const TextureCall *c) {
  if (!c->variable.is_storage || c->variable.is_formatless) return NULL;
  return texel_format(c->type->format);
}

// SPIR-V has no bgra8unorm, so that is declared and bound as rgba8unorm.
static Id reorder_channels(Writer *w, const TextureCall *c, Id texel) {
  const TexelFormat *format = declared_format(c);
  if (!format || !(format->flags & FORMAT_BGRA)) return texel;
  return EMIT(w, SpvOpVectorShuffle, vector_type(SCALAR_F32, 4), texel, texel, 2, 1, 0, 3);
}

// Vulkan leaves an integer that does not fit its channel undefined, where WGSL clamps it.
static Id fit_channels(Writer *w, const TextureCall *c, Id texel) {
  const TexelFormat *format = declared_format(c);
  if (!format || format->bits[0] == 32 || c->type->scalar == SCALAR_F32) return texel;
  TypeId type = vector_type(c->type->scalar, 4);
  int64_t max = (INT64_C(1) << format->bits[0]) - 1;
  if (c->type->scalar == SCALAR_I32)
    return EMIT_GLSL(w, GLSLstd450SClamp, type, texel, constant_int(w, type, -(max / 2) - 1),
                     constant_int(w, type, max / 2));
  Id limits = constant_int(w, type, max);
  if (format->bits[3] && format->bits[3] != format->bits[0])
    limits = EMIT(w, SpvOpCompositeInsert, type, constant_u32(w, (1U << format->bits[3]) - 1),
                  limits, 3);
  return EMIT_GLSL(w, GLSLstd450UMin, type, texel, limits);
}

static SpvOp sparse_op(SpvOp op) {
  switch (op) {
  case SpvOpImageFetch: return SpvOpImageSparseFetch;
  case SpvOpImageRead: return SpvOpImageSparseRead;
  case SpvOpImageGather: return SpvOpImageSparseGather;
  case SpvOpImageDrefGather: return SpvOpImageSparseDrefGather;
  default: return (SpvOp)(op - SpvOpImageSampleImplicitLod + SpvOpImageSparseSampleImplicitLod);
  }
}

// Writes an instruction that reads a texel, or its sparse twin, and gives the call's result.
static Id read_texel(Writer *w, const TextureCall *c, SpvOp op, const ImageOperands *operands) {
  const Type *result = module_type(w->module, c->result);
  bool is_sparse = result->kind == TYPE_STRUCT;
  TypeId wanted = is_sparse ? result->members[1].type : c->result;
  // Only comparisons give a scalar. Other reads of a depth texture give a vector.
  TypeId given = has(c, ROLE_DEPTH_REF) ? wanted : vector_type(c->type->scalar, 4);
  Id texel = 0, code = 0;
  if (is_sparse) {
    need_capability(w, SpvCapabilitySparseResidency);
    Id type = intern_type(w, SpvOpTypeStruct, WORDS(type_id(w, I32_TYPE), type_id(w, given)));
    Id both = emit_typed(w, sparse_op(op), type, operands->words, operands->count);
    code = EMIT(w, SpvOpCompositeExtract, I32_TYPE, both, 0);
    texel = EMIT(w, SpvOpCompositeExtract, given, both, 1);
  } else {
    texel = emit_value(w, op, given, operands->words, operands->count);
  }
  if (!same_type(given, wanted)) texel = EMIT(w, SpvOpCompositeExtract, wanted, texel, 0);
  texel = reorder_channels(w, c, texel);
  return is_sparse ? EMIT(w, SpvOpCompositeConstruct, c->result, code, texel) : texel;
}

// --- Loads and stores ----------------------------------------------------------------------------

// As unsigned numbers, so that one comparison also catches the negative ones.
static Id texel_address(Writer *w, const TextureCall *c) {
  Id coords = unsigned_operand(w, c->args[ROLE_COORDS]);
  if (!has(c, ROLE_ARRAY_INDEX)) return coords;
  return EMIT(w, SpvOpCompositeConstruct, size_type(c), coords,
              unsigned_operand(w, c->args[ROLE_ARRAY_INDEX]));
}

// robustBufferAccess is not enough for a texel buffer: it lets a stray store land inside.
static bool needs_address_check(Writer *w, const TextureCall *c) {
  if (w->desc->disable_robustness) return false;
  return c->type->texture == TEXTURE_TEXEL_BUFFER ||
         !use_device_feature(w, UMBER_VK_ROBUST_IMAGE_ACCESS);
}

static Id emit_texel_load(Writer *w, const TextureCall *c) {
  bool is_checked = needs_address_check(w, c);
  Id image = load_image(w, c->texture);
  Id level = checked_level(w, c, image);
  Id address = texel_address(w, c);
  if (is_checked) address = clamp_below(w, size_type(c), address, query_size(w, c, image, level));

  ImageOperands operands = {{image, address}, 2, 0};
  if (level) add_optional(&operands, SpvImageOperandsLodMask, level);
  if (has(c, ROLE_SAMPLE_INDEX))
    add_optional(
        &operands, SpvImageOperandsSampleMask,
        checked_number(w, c->args[ROLE_SAMPLE_INDEX], SpvOpImageQuerySamples, image, is_checked));
  if (!c->variable.is_storage) return read_texel(w, c, SpvOpImageFetch, &operands);
  if (c->variable.is_formatless) need_capability(w, SpvCapabilityStorageImageReadWithoutFormat);
  return read_texel(w, c, SpvOpImageRead, &operands);
}

static Id is_in_range(Writer *w, const TextureCall *c, Id address) {
  uint32_t width = module_type(w->module, size_type(c))->width;
  Id size = query_size(w, c, load_image(w, c->texture), 0);
  Id below = EMIT(w, SpvOpULessThan, vector_type(SCALAR_BOOL, width), address, size);
  return width == 1 ? below : EMIT(w, SpvOpAll, BOOL_TYPE, below);
}

static void emit_texel_store(Writer *w, const TextureCall *c) {
  if (c->variable.is_formatless) need_capability(w, SpvCapabilityStorageImageWriteWithoutFormat);
  Id address = texel_address(w, c);
  Id texel = fit_channels(w, c, operand_value(w, c->args[ROLE_VALUE]));
  texel = reorder_channels(w, c, texel);

  Selection alive = begin_visible_write(w);
  Selection inside = {0};
  if (needs_address_check(w, c)) inside = begin_if(w, is_in_range(w, c, address));
  EMIT_VOID(w, SpvOpImageWrite, load_image(w, c->texture), address, texel);
  end_if(w, inside);
  end_if(w, alive);
}

// --- Sampling ------------------------------------------------------------------------------------

static Id float_operand(Writer *w, ExprId expr) {
  ScalarKind scalar = expr_type(w->module, expr)->scalar;
  Id value = operand_value(w, expr);
  if (scalar == SCALAR_F32) return value;
  return EMIT(w, scalar == SCALAR_I32 ? SpvOpConvertSToF : SpvOpConvertUToF, F32_TYPE, value);
}

// Half a texel from the edge, filtering never wraps around.
static Id clamp_to_edge(Writer *w, const TextureCall *c, Id coords) {
  TypeId type = vector_type(SCALAR_F32, 2);
  Id image = load_image(w, c->texture);
  Id size = EMIT(w, SpvOpConvertUToF, type, query_size(w, c, image, constant_u32(w, 0)));
  Id low = EMIT(w, SpvOpFDiv, type, constant_float(w, type, 0.5), size);
  Id high = EMIT(w, SpvOpFSub, type, constant_float(w, type, 1), low);
  return EMIT_GLSL(w, GLSLstd450NMin, type, EMIT_GLSL(w, GLSLstd450NMax, type, coords, low), high);
}

// The device clamps the layer, but may first turn a huge one into a negative integer.
static Id layer_operand(Writer *w, ExprId layer) {
  enum { PAST_ANY_LAYER = 1 << 20 };
  if (operand_bounds(w, layer).high <= PAST_ANY_LAYER) return float_operand(w, layer);
  return EMIT_GLSL(w, GLSLstd450FMin, F32_TYPE, float_operand(w, layer),
                   constant_float(w, F32_TYPE, PAST_ANY_LAYER));
}

static Id sample_coords(Writer *w, const TextureCall *c) {
  Id coords = operand_value(w, c->args[ROLE_COORDS]);
  if (c->name == WORD_textureSampleBaseClampToEdge) return clamp_to_edge(w, c, coords);
  if (!has(c, ROLE_ARRAY_INDEX)) return coords;
  uint32_t width = expr_type(w->module, c->args[ROLE_COORDS])->width + 1U;
  return EMIT(w, SpvOpCompositeConstruct, vector_type(SCALAR_F32, width), coords,
              layer_operand(w, c->args[ROLE_ARRAY_INDEX]));
}

static Id clamped_bias(Writer *w, ExprId bias) {
  return EMIT_GLSL(w, GLSLstd450NClamp, F32_TYPE, operand_value(w, bias),
                   constant_float(w, F32_TYPE, -16), constant_float(w, F32_TYPE, 15.99F));
}

// Adds the operands that only this function has, and gives its instruction.
static SpvOp add_sampling_operands(Writer *w, const TextureCall *c, ImageOperands *operands) {
  const ExprId *args = c->args;
  switch (c->name) {
  case WORD_textureGather:
    add_operand(operands, has(c, ROLE_COMPONENT) ? unsigned_operand(w, args[ROLE_COMPONENT])
                                                 : constant_u32(w, 0));
    return SpvOpImageGather;
  case WORD_textureGatherCompare: return SpvOpImageDrefGather;
  case WORD_textureSample: return SpvOpImageSampleImplicitLod;
  case WORD_textureSampleBias:
    add_optional(operands, SpvImageOperandsBiasMask, clamped_bias(w, args[ROLE_BIAS]));
    return SpvOpImageSampleImplicitLod;
  case WORD_textureSampleCompare: return SpvOpImageSampleDrefImplicitLod;
  case WORD_textureSampleGrad:
    add_optional(operands, SpvImageOperandsGradMask, operand_value(w, args[ROLE_DDX]));
    add_operand(operands, operand_value(w, args[ROLE_DDY]));
    return SpvOpImageSampleExplicitLod;
  default:
    add_optional(operands, SpvImageOperandsLodMask,
                 has(c, ROLE_LEVEL) ? float_operand(w, args[ROLE_LEVEL])
                                    : constant_float(w, F32_TYPE, 0));
    return has(c, ROLE_DEPTH_REF) ? SpvOpImageSampleDrefExplicitLod : SpvOpImageSampleExplicitLod;
  }
}

static Id emit_sample(Writer *w, const TextureCall *c) {
  Id image = load_sampled_image(w, c->texture, operand_handle(w, c->args[ROLE_SAMPLER]));
  ImageOperands operands = {{image, sample_coords(w, c)}, 2, 0};
  if (has(c, ROLE_DEPTH_REF)) add_operand(&operands, operand_value(w, c->args[ROLE_DEPTH_REF]));
  SpvOp op = add_sampling_operands(w, c, &operands);
  if (has(c, ROLE_OFFSET))
    add_optional(&operands, SpvImageOperandsConstOffsetMask,
                 operand_value(w, c->args[ROLE_OFFSET]));
  return read_texel(w, c, op, &operands);
}

Id emit_texture_call(Writer *w, ExprId call) {
  TextureCall c = {.name = plain_form(call_name(w->module, call)),
                   .result = expr_info(w->module, call)->type};
  const Overload *overload = call_overload(w->module, call);
  ExprList args = ast_args(w->ast, call);
  for (uint32_t i = 0; i < args.count; i++) c.args[overload->params[i]] = args.items[i];
  c.type = expr_type(w->module, c.args[ROLE_TEXTURE]);
  c.texture = operand_handle(w, c.args[ROLE_TEXTURE]);
  c.variable = handle_variable(w, c.texture);

  switch (c.name) {
  case WORD_textureDimensions:
  case WORD_textureNumLayers: return emit_size_query(w, &c);
  case WORD_textureNumLevels: return query(w, SpvOpImageQueryLevels, load_image(w, c.texture));
  case WORD_textureNumSamples: return query(w, SpvOpImageQuerySamples, load_image(w, c.texture));
  case WORD_textureLoad: return emit_texel_load(w, &c);
  case WORD_textureStore: emit_texel_store(w, &c); return 0;
  default: return emit_sample(w, &c);
  }
}
