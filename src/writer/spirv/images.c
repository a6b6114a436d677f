// Image types and instructions. A handle is loaded where it is used, since SPIR-V lets only the
// block that loads it use it.

#include "base/texel_formats.h"
#include "writer/spirv/writer.h"

// --- Types ---------------------------------------------------------------------------------------

#define FORMAT(name) [WORD_##name - FIRST_TEXEL_FORMAT]

// SPIR-V has no bgra8unorm.
static const uint8_t image_formats[] = {
    FORMAT(r8unorm) = SpvImageFormatR8,
    FORMAT(r8snorm) = SpvImageFormatR8Snorm,
    FORMAT(r8uint) = SpvImageFormatR8ui,
    FORMAT(r8sint) = SpvImageFormatR8i,
    FORMAT(rg8unorm) = SpvImageFormatRg8,
    FORMAT(rg8snorm) = SpvImageFormatRg8Snorm,
    FORMAT(rg8uint) = SpvImageFormatRg8ui,
    FORMAT(rg8sint) = SpvImageFormatRg8i,
    FORMAT(rgba8unorm) = SpvImageFormatRgba8,
    FORMAT(rgba8snorm) = SpvImageFormatRgba8Snorm,
    FORMAT(rgba8uint) = SpvImageFormatRgba8ui,
    FORMAT(rgba8sint) = SpvImageFormatRgba8i,
    FORMAT(r16unorm) = SpvImageFormatR16,
    FORMAT(r16snorm) = SpvImageFormatR16Snorm,
    FORMAT(r16uint) = SpvImageFormatR16ui,
    FORMAT(r16sint) = SpvImageFormatR16i,
    FORMAT(r16float) = SpvImageFormatR16f,
    FORMAT(rg16unorm) = SpvImageFormatRg16,
    FORMAT(rg16snorm) = SpvImageFormatRg16Snorm,
    FORMAT(rg16uint) = SpvImageFormatRg16ui,
    FORMAT(rg16sint) = SpvImageFormatRg16i,
    FORMAT(rg16float) = SpvImageFormatRg16f,
    FORMAT(rgba16unorm) = SpvImageFormatRgba16,
    FORMAT(rgba16snorm) = SpvImageFormatRgba16Snorm,
    FORMAT(rgba16uint) = SpvImageFormatRgba16ui,
    FORMAT(rgba16sint) = SpvImageFormatRgba16i,
    FORMAT(rgba16float) = SpvImageFormatRgba16f,
    FORMAT(r32uint) = SpvImageFormatR32ui,
    FORMAT(r32sint) = SpvImageFormatR32i,
    FORMAT(r32float) = SpvImageFormatR32f,
    FORMAT(rg32uint) = SpvImageFormatRg32ui,
    FORMAT(rg32sint) = SpvImageFormatRg32i,
    FORMAT(rg32float) = SpvImageFormatRg32f,
    FORMAT(rgba32uint) = SpvImageFormatRgba32ui,
    FORMAT(rgba32sint) = SpvImageFormatRgba32i,
    FORMAT(rgba32float) = SpvImageFormatRgba32f,
    FORMAT(rgb10a2unorm) = SpvImageFormatRgb10A2,
    FORMAT(rgb10a2uint) = SpvImageFormatRgb10a2ui,
    FORMAT(rg11b10ufloat) = SpvImageFormatR11fG11fB10f,
};

static SpvImageFormat image_format(Writer *w, const IrHandleType *texture) {
  if (!texture->is_storage || texture->is_formatless) return SpvImageFormatUnknown;
  if (texel_format(texture->format)->flags & FORMAT_EXTENDED)
    need_capability(w, SpvCapabilityStorageImageExtendedFormats);
  return (SpvImageFormat)image_formats[texture->format - FIRST_TEXEL_FORMAT];
}

static SpvDim image_dimension(Writer *w, const IrHandleType *texture) {
  static const struct {
    uint8_t dim, sampled_capability, storage_capability;
  } dimensions[] = {
      [IR_DIM_1D] = {SpvDim1D, SpvCapabilitySampled1D, SpvCapabilityImage1D},
      [IR_DIM_2D] = {SpvDim2D},
      [IR_DIM_3D] = {SpvDim3D},
      [IR_DIM_CUBE] = {SpvDimCube},
      [IR_DIM_BUFFER] = {SpvDimBuffer, SpvCapabilitySampledBuffer, SpvCapabilityImageBuffer},
      [IR_DIM_ATTACHMENT] = {SpvDimSubpassData, SpvCapabilityInputAttachment},
  };
  SpvCapability capability = texture->is_storage
                                 ? dimensions[texture->dimension].storage_capability
                                 : dimensions[texture->dimension].sampled_capability;
  if (texture->dimension == IR_DIM_CUBE && texture->is_arrayed)
    capability = SpvCapabilitySampledCubeArray;
  if (capability) need_capability(w, capability);
  return (SpvDim)dimensions[texture->dimension].dim;
}

// Whether it is read with OpImageRead, and not sampled or fetched.
static bool is_read_directly(const IrHandleType *texture) {
  return texture->is_storage || texture->dimension == IR_DIM_ATTACHMENT;
}

Id image_type(Writer *w, const IrType *type) {
  // Vulkan ignores the Depth operand, and some drivers mishandle any value but 0.
  enum { NOT_DEPTH = 0, SAMPLED = 1, NOT_SAMPLED = 2 };
  const IrHandleType *texture = &type->handle;
  return intern_type(w, SpvOpTypeImage,
                     WORDS(type_id(w, ir_scalar_type(type->scalar)), image_dimension(w, texture),
                           NOT_DEPTH, texture->is_arrayed, texture->is_multisampled,
                           is_read_directly(texture) ? NOT_SAMPLED : SAMPLED,
                           image_format(w, texture)));
}

// --- Handles -------------------------------------------------------------------------------------

static bool is_non_uniform(const Writer *w, IrValue place) {
  return ir_op(w->ir, place) == IR_ELEMENT && ir_at(w->ir, place)->literal;
}

// Drivers look for the decoration at every step from the index to the access.
static Id mark(Writer *w, Id id, bool is_marked) {
  if (is_marked) DECORATE(w, id, SpvDecorationNonUniform);
  return id;
}

static void need_indexing(Writer *w, IrValue element) {
  // By whether it is a texel buffer, then whether it is for storage. Samplers go with textures.
  static const struct {
    SpvCapability dynamic, non_uniform;
  } needs[2][2] = {
      {{SpvCapabilitySampledImageArrayDynamicIndexing,
        SpvCapabilitySampledImageArrayNonUniformIndexing},
       {SpvCapabilityStorageImageArrayDynamicIndexing,
        SpvCapabilityStorageImageArrayNonUniformIndexing}},
      {{SpvCapabilityUniformTexelBufferArrayDynamicIndexing,
        SpvCapabilityUniformTexelBufferArrayNonUniformIndexing},
       {SpvCapabilityStorageTexelBufferArrayDynamicIndexing,
        SpvCapabilityStorageTexelBufferArrayNonUniformIndexing}},
  };
  const IrHandleType *handle = &ir_type_of(w->ir, element)->handle;
  bool is_buffer = handle->dimension == IR_DIM_BUFFER;
  if (!ir_is_constant(w->ir, ir_operand(w->ir, element, 1)))
    need_capability(w, needs[is_buffer][handle->is_storage].dynamic);
  if (!is_non_uniform(w, element)) return;
  need_capability(w, SpvCapabilityShaderNonUniform);
  need_capability(w, needs[is_buffer][handle->is_storage].non_uniform);
}

static Id load_handle(Writer *w, IrValue place) {
  if (ir_op(w->ir, place) == IR_ELEMENT) need_indexing(w, place);
  bool is_marked = is_non_uniform(w, place);
  Id pointer = mark(w, pointer_id(w, place), is_marked);
  return mark(w, RESULT(w, SpvOpLoad, type_id(w, ir_at(w->ir, place)->type), pointer), is_marked);
}

static Id load_image(Writer *w, IrValue texture) {
  const IrType *type = ir_type_of(w->ir, texture);
  Id loaded = load_handle(w, texture);
  if (!type->handle.has_sampler) return loaded;
  return mark(w, RESULT(w, SpvOpImage, image_type(w, type), loaded), is_non_uniform(w, texture));
}

static Id load_sampled_image(Writer *w, IrValue texture, IrValue sampler) {
  if (!sampler.index) return load_handle(w, texture);
  Id type = intern_type(w, SpvOpTypeSampledImage, WORDS(type_id(w, ir_at(w->ir, texture)->type)));
  Id joined = RESULT(w, SpvOpSampledImage, type, load_handle(w, texture), load_handle(w, sampler));
  return mark(w, joined, is_non_uniform(w, texture) || is_non_uniform(w, sampler));
}

// --- Operands ------------------------------------------------------------------------------------

// The fixed ones, a mask, and those that the mask announces.
typedef struct {
  uint32_t words[8];
  uint32_t count, mask_at;
} ImageOperands;

static void add_operand(ImageOperands *operands, Id id) { operands->words[operands->count++] = id; }

static void add_flag(ImageOperands *operands, SpvImageOperandsMask bit) {
  if (!operands->mask_at) operands->mask_at = operands->count++;
  operands->words[operands->mask_at] |= bit;
}

static void add_optional_operands(Writer *w, ImageOperands *operands, const IrValue *given) {
  // In the order of their bits.
  static const struct {
    uint8_t operand, bit;
  } optional[] = {
      {IR_BIAS, SpvImageOperandsBiasMask},          {IR_LEVEL, SpvImageOperandsLodMask},
      {IR_GRADIENT_X, SpvImageOperandsGradMask},    {IR_GRADIENT_Y, SpvImageOperandsGradMask},
      {IR_OFFSET, SpvImageOperandsConstOffsetMask}, {IR_SAMPLE_INDEX, SpvImageOperandsSampleMask},
  };
  for (size_t i = 0; i < COUNT_OF(optional); i++) {
    IrValue value = given[optional[i].operand];
    if (!value.index) continue;
    add_flag(operands, optional[i].bit);
    add_operand(operands, id_of(w, value));
  }
  // As memory.c does for buffers.
  const IrVariable *variable = ir_variable_of(w->ir, given[IR_TEXTURE]);
  if (!w->has_vulkan_model || !ir_type_of(w->ir, given[IR_TEXTURE])->handle.is_storage) return;
  if (variable->is_written || variable->is_aliased)
    add_flag(operands, SpvImageOperandsNonPrivateTexelMask);
  if (variable->is_volatile) add_flag(operands, SpvImageOperandsVolatileTexelMask);
}

// --- Reading -------------------------------------------------------------------------------------

typedef struct {
  uint16_t plain, sparse;
} ReadOps;

#define READ_OPS(name) ((ReadOps){SpvOpImage##name, SpvOpImageSparse##name})

// Writes an instruction that reads a texel, or its sparse twin, and gives the IR's result.
static Id read_texel(Writer *w, const IrInstruction *instruction, ReadOps ops,
                     ImageOperands *operands) {
  const IrValue *given = ir_operands(w->ir, instruction);
  add_optional_operands(w, operands, given);
  const IrType *result = ir_type(w->ir, instruction->type);
  bool is_sparse = result->kind == IR_TYPE_STRUCT;
  IrTypeId wanted = is_sparse ? result->members[1].type : instruction->type;
  // Only comparisons give a scalar. Other reads of a depth texture give a vector.
  IrTypeId read =
      given[IR_DEPTH].index ? wanted : ir_vector_type(ir_type(w->ir, wanted)->scalar, 4);

  Id type = type_id(w, read), texel = 0, residency = 0;
  if (is_sparse) {
    need_capability(w, SpvCapabilitySparseResidency);
    Id code_type = type_id(w, IR_I32),
       pair = intern_type(w, SpvOpTypeStruct, WORDS(code_type, type));
    Id both = put_result(w, &w->sections.code, ops.sparse, pair, operands->words, operands->count);
    residency = RESULT(w, SpvOpCompositeExtract, code_type, both, 0);
    texel = RESULT(w, SpvOpCompositeExtract, type, both, 1);
  } else {
    texel = put_result(w, &w->sections.code, ops.plain, type, operands->words, operands->count);
  }
  if (!ir_same_type(read, wanted))
    texel = RESULT(w, SpvOpCompositeExtract, type_id(w, wanted), texel, 0);
  if (!is_sparse) return texel;
  return RESULT(w, SpvOpCompositeConstruct, type_id(w, instruction->type), residency, texel);
}

static ReadOps sampling_ops(IrOp op, bool compares) {
  if (op == IR_GATHER) return compares ? READ_OPS(DrefGather) : READ_OPS(Gather);
  if (op == IR_SAMPLE)
    return compares ? READ_OPS(SampleDrefImplicitLod) : READ_OPS(SampleImplicitLod);
  return compares ? READ_OPS(SampleDrefExplicitLod) : READ_OPS(SampleExplicitLod);
}

Id encode_sample(Writer *w, const IrInstruction *instruction) {
  const IrValue *given = ir_operands(w->ir, instruction);
  bool compares = given[IR_DEPTH].index;
  Id image = load_sampled_image(w, given[IR_TEXTURE], given[IR_SAMPLER]);
  ImageOperands operands = {{image, id_of(w, given[IR_COORDS])}, 2};
  if (compares)
    add_operand(&operands, id_of(w, given[IR_DEPTH]));
  else if (instruction->op == IR_GATHER)
    add_operand(&operands, u32_id(w, instruction->literal));
  return read_texel(w, instruction, sampling_ops(instruction->op, compares), &operands);
}

Id encode_texel_load(Writer *w, const IrInstruction *instruction) {
  const IrValue *given = ir_operands(w->ir, instruction);
  const IrHandleType *texture = &ir_type_of(w->ir, given[IR_TEXTURE])->handle;
  Id image = load_image(w, given[IR_TEXTURE]);
  // An attachment's coordinates count from the fragment's own.
  Id coords = given[IR_COORDS].index ? id_of(w, given[IR_COORDS])
                                     : constant_id(w, ir_vector_type(SCALAR_I32, 2), 0);
  ImageOperands operands = {{image, coords}, 2};
  if (texture->is_storage && texture->is_formatless)
    need_capability(w, SpvCapabilityStorageImageReadWithoutFormat);
  return read_texel(w, instruction, is_read_directly(texture) ? READ_OPS(Read) : READ_OPS(Fetch),
                    &operands);
}

// --- Writing and queries -------------------------------------------------------------------------

Id encode_texel_store(Writer *w, const IrInstruction *instruction) {
  const IrValue *given = ir_operands(w->ir, instruction);
  if (ir_type_of(w->ir, given[IR_TEXTURE])->handle.is_formatless)
    need_capability(w, SpvCapabilityStorageImageWriteWithoutFormat);
  ImageOperands operands = {
      {load_image(w, given[IR_TEXTURE]), id_of(w, given[IR_COORDS]), id_of(w, given[IR_TEXEL])}, 3};
  add_optional_operands(w, &operands, given);
  put_words(w, &w->sections.code, SpvOpImageWrite, operands.words, operands.count);
  return 0;
}

Id encode_image_query(Writer *w, const IrInstruction *instruction) {
  const IrValue *given = ir_operands(w->ir, instruction);
  need_capability(w, SpvCapabilityImageQuery);
  Id type = type_id(w, instruction->type), image = load_image(w, given[IR_TEXTURE]);
  if (instruction->op == IR_TEXTURE_LEVELS) return RESULT(w, SpvOpImageQueryLevels, type, image);
  if (instruction->op == IR_TEXTURE_SAMPLES) return RESULT(w, SpvOpImageQuerySamples, type, image);
  if (!given[IR_LEVEL].index) return RESULT(w, SpvOpImageQuerySize, type, image);
  return RESULT(w, SpvOpImageQuerySizeLod, type, image, id_of(w, given[IR_LEVEL]));
}
