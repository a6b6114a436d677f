// The variables of textures, samplers and binding arrays. A handle is loaded where it is used, so
// that each variable can have the SPIR-V type that its binding calls for.

#include "base/texel_formats.h"
#include "writer/spirv/builtins.h"

// --- Declaring -----------------------------------------------------------------------------------

static SpvDim image_dimension(Writer *w, const Type *type, bool is_storage) {
  if (is_texel_buffer(type)) {
    need_capability(w, is_storage ? SpvCapabilityImageBuffer : SpvCapabilitySampledBuffer);
    return SpvDimBuffer;
  }
  switch ((Dimension)type->dim) {
  case DIM_1D:
    need_capability(w, is_storage ? SpvCapabilityImage1D : SpvCapabilitySampled1D);
    return SpvDim1D;
  case DIM_3D: return SpvDim3D;
  case DIM_CUBE: return SpvDimCube;
  case DIM_CUBE_ARRAY: need_capability(w, SpvCapabilitySampledCubeArray); return SpvDimCube;
  default: return SpvDim2D;
  }
}

static const uint8_t image_formats[WORD_COUNT] = {
    [WORD_r8unorm] = SpvImageFormatR8,
    [WORD_r8snorm] = SpvImageFormatR8Snorm,
    [WORD_r8uint] = SpvImageFormatR8ui,
    [WORD_r8sint] = SpvImageFormatR8i,
    [WORD_rg8unorm] = SpvImageFormatRg8,
    [WORD_rg8snorm] = SpvImageFormatRg8Snorm,
    [WORD_rg8uint] = SpvImageFormatRg8ui,
    [WORD_rg8sint] = SpvImageFormatRg8i,
    [WORD_rgba8unorm] = SpvImageFormatRgba8,
    [WORD_rgba8snorm] = SpvImageFormatRgba8Snorm,
    [WORD_rgba8uint] = SpvImageFormatRgba8ui,
    [WORD_rgba8sint] = SpvImageFormatRgba8i,
    [WORD_bgra8unorm] = SpvImageFormatRgba8,
    [WORD_r16unorm] = SpvImageFormatR16,
    [WORD_r16snorm] = SpvImageFormatR16Snorm,
    [WORD_r16uint] = SpvImageFormatR16ui,
    [WORD_r16sint] = SpvImageFormatR16i,
    [WORD_r16float] = SpvImageFormatR16f,
    [WORD_rg16unorm] = SpvImageFormatRg16,
    [WORD_rg16snorm] = SpvImageFormatRg16Snorm,
    [WORD_rg16uint] = SpvImageFormatRg16ui,
    [WORD_rg16sint] = SpvImageFormatRg16i,
    [WORD_rg16float] = SpvImageFormatRg16f,
    [WORD_rgba16unorm] = SpvImageFormatRgba16,
    [WORD_rgba16snorm] = SpvImageFormatRgba16Snorm,
    [WORD_rgba16uint] = SpvImageFormatRgba16ui,
    [WORD_rgba16sint] = SpvImageFormatRgba16i,
    [WORD_rgba16float] = SpvImageFormatRgba16f,
    [WORD_r32uint] = SpvImageFormatR32ui,
    [WORD_r32sint] = SpvImageFormatR32i,
    [WORD_r32float] = SpvImageFormatR32f,
    [WORD_rg32uint] = SpvImageFormatRg32ui,
    [WORD_rg32sint] = SpvImageFormatRg32i,
    [WORD_rg32float] = SpvImageFormatRg32f,
    [WORD_rgba32uint] = SpvImageFormatRgba32ui,
    [WORD_rgba32sint] = SpvImageFormatRgba32i,
    [WORD_rgba32float] = SpvImageFormatRgba32f,
    [WORD_rgb10a2unorm] = SpvImageFormatRgb10A2,
    [WORD_rgb10a2uint] = SpvImageFormatRgb10a2ui,
    [WORD_rg11b10ufloat] = SpvImageFormatR11fG11fB10f,
};

static SpvImageFormat image_format(Writer *w, const Type *type, const HandleVariable *variable) {
  if (!variable->is_storage || variable->is_formatless) return SpvImageFormatUnknown;
  const TexelFormat *format = texel_format(type->format);
  if (format->flags & FORMAT_EXTENDED) need_capability(w, SpvCapabilityStorageImageExtendedFormats);
  return (SpvImageFormat)image_formats[type->format];
}

// All but its id.
static HandleVariable describe(Writer *w, DeclId decl) {
  const Type *type = descriptor_of(w->module, decl);
  if (type->kind == TYPE_SAMPLER)
    return (HandleVariable){.type = intern_type(w, SpvOpTypeSampler, (const uint32_t[]){0}, 0)};

  ResourceNote note = shader_note(w->shader, decl);
  HandleVariable variable = {.is_formatless = note.is_formatless};
  variable.is_storage = is_texel_buffer(type)
                            ? type->access == ACCESS_READ_WRITE
                            : type->texture == TEXTURE_STORAGE && !note.is_sampled_image;
  bool is_depth = type->texture == TEXTURE_DEPTH || type->texture == TEXTURE_DEPTH_MULTISAMPLED;
  variable.type = variable.image_type = intern_type(
      w, SpvOpTypeImage,
      WORDS(type_id(w, scalar_type(type->scalar)), image_dimension(w, type, variable.is_storage),
            is_depth, is_arrayed(type), is_multisampled(type), variable.is_storage ? 2 : 1,
            image_format(w, type, &variable)));
  return variable;
}

static Id array_of(Writer *w, Id element, uint32_t count) {
  if (count) return intern_type(w, SpvOpTypeArray, WORDS(element, constant_u32(w, count)));
  need_capability(w, SpvCapabilityRuntimeDescriptorArray);
  return intern_type(w, SpvOpTypeRuntimeArray, WORDS(element));
}

// With a sampler, the variable is a combined image sampler.
static void declare(Writer *w, DeclId decl, DeclId sampler, umber_binding_point point) {
  HandleVariable variable = describe(w, decl);
  if (sampler.index) variable.type = intern_type(w, SpvOpTypeSampledImage, WORDS(variable.type));
  const Type *type = decl_type(w->module, decl);
  Id pointee = variable.type;
  if (type->kind == TYPE_BINDING_ARRAY) pointee = array_of(w, pointee, type->count);
  variable.id = declare_resource(w, decl, SpvStorageClassUniformConstant, pointee, point);
  ARRAY_PUSH(w->arena, &w->handles, variable);
  map_set(w->arena, &w->handle_ids, key_pair(decl.index, sampler.index), w->handles.count);

  // Loads and queries can use any of a texture's combinations.
  uint32_t *alone = map_at(w->arena, &w->handle_ids, key_pair(decl.index, 0));
  if (!*alone) *alone = w->handles.count;
}

static bool is_declared(const Writer *w, DeclId variable) {
  return map_get(&w->handle_ids, key_pair(variable.index, 0));
}

void declare_handle_variable(Writer *w, DeclId variable) {
  if (is_declared(w, variable)) return;
  if (w->shader->sdl3 && descriptor_of(w->module, variable)->kind == TYPE_SAMPLER) return;
  FOR_EACH(const CombinedBinding, binding, &w->shader->combined) {
    if (binding->pair.texture.index == variable.index)
      declare(w, variable, binding->pair.sampler, binding->point);
  }
  if (!is_declared(w, variable))
    declare(w, variable, NO_DECL, decl_info(w->module, variable)->attrs->point);
}

static HandleVariable find(const Writer *w, DeclId decl, DeclId sampler) {
  return w->handles.items[map_get(&w->handle_ids, key_pair(decl.index, sampler.index)) - 1];
}

HandleVariable handle_variable(const Writer *w, Handle texture) {
  return find(w, texture.variable, NO_DECL);
}

// --- Binding arrays ------------------------------------------------------------------------------

void need_indexing(Writer *w, Handle element) {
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
  const Type *type = descriptor_of(w->module, element.variable);
  bool is_buffer = is_texel_buffer(type);
  bool is_storage = type->kind == TYPE_TEXTURE && handle_variable(w, element).is_storage;
  need_capability(w, needs[is_buffer][is_storage].dynamic);
  if (!element.is_non_uniform) return;
  need_capability(w, SpvCapabilityShaderNonUniform);
  need_capability(w, needs[is_buffer][is_storage].non_uniform);
}

Handle index_binding_array(Writer *w, Handle array, ExprId subscript) {
  const Expr *expr = ast_expr(w->ast, subscript);
  ExprId index = expr->subscript.index;
  Handle element = {array.variable, unsigned_operand(w, index), false};
  if (expr_info(w->module, index)->value.index) return element;

  uint32_t count = expr_type(w->module, expr->subscript.base)->count;
  if (count && !w->desc->disable_robustness && operand_bounds(w, index).high >= count)
    element.index =
        EMIT_GLSL(w, GLSLstd450UMin, U32_TYPE, element.index, constant_u32(w, count - 1));
  element.is_non_uniform = !(expr->flags & EXPR_UNIFORM_INDEX);
  need_indexing(w, element);
  return element;
}

// --- Loading -------------------------------------------------------------------------------------

// Drivers look for the decoration at every step from the index to the access.
static Id mark(Writer *w, Id id, bool is_non_uniform) {
  if (is_non_uniform) DECORATE(w, id, SpvDecorationNonUniform);
  return id;
}

static Id load(Writer *w, HandleVariable variable, Handle handle) {
  Id pointer = use_variable(w, variable.id);
  if (handle.index) {
    Id type = pointer_type_id(w, SpvStorageClassUniformConstant, variable.type);
    pointer = mark(w, EMIT_TYPED(w, SpvOpAccessChain, type, pointer, handle.index),
                   handle.is_non_uniform);
  }
  return mark(w, EMIT_TYPED(w, SpvOpLoad, variable.type, pointer), handle.is_non_uniform);
}

Id load_image(Writer *w, Handle texture) {
  HandleVariable variable = handle_variable(w, texture);
  Id loaded = load(w, variable, texture);
  if (variable.type == variable.image_type) return loaded;
  return mark(w, EMIT_TYPED(w, SpvOpImage, variable.image_type, loaded), texture.is_non_uniform);
}

Id load_sampled_image(Writer *w, Handle texture, Handle sampler) {
  if (w->shader->sdl3) return load(w, find(w, texture.variable, sampler.variable), texture);
  HandleVariable image = handle_variable(w, texture);
  Id type = intern_type(w, SpvOpTypeSampledImage, WORDS(image.type));
  Id joined = EMIT_TYPED(w, SpvOpSampledImage, type, load(w, image, texture),
                         load(w, handle_variable(w, sampler), sampler));
  return mark(w, joined, texture.is_non_uniform || sampler.is_non_uniform);
}
