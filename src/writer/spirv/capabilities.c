// Each capability that the writer may need, with its extension and its Vulkan feature.

#include "writer/spirv/writer.h"

static const struct {
  char name[sizeof "SPV_KHR_subgroup_uniform_control_flow"];
  uint32_t core_from; // The version that has it built in, or 0.
} extensions[EXTENSION_COUNT] = {
    [EXTENSION_16_BIT_STORAGE] = {"SPV_KHR_16bit_storage", UMBER_SPIRV_VERSION_1_3},
    [EXTENSION_DESCRIPTOR_INDEXING] = {"SPV_EXT_descriptor_indexing", UMBER_SPIRV_VERSION_1_5},
    [EXTENSION_DEMOTE] = {"SPV_EXT_demote_to_helper_invocation", UMBER_SPIRV_VERSION_1_6},
    [EXTENSION_DOT_PRODUCT] = {"SPV_KHR_integer_dot_product", UMBER_SPIRV_VERSION_1_6},
    [EXTENSION_VULKAN_MEMORY_MODEL] = {"SPV_KHR_vulkan_memory_model", UMBER_SPIRV_VERSION_1_5},
    [EXTENSION_MAXIMAL_RECONVERGENCE] = {"SPV_KHR_maximal_reconvergence"},
    [EXTENSION_UNIFORM_CONTROL_FLOW] = {"SPV_KHR_subgroup_uniform_control_flow"},
    [EXTENSION_NON_SEMANTIC_INFO] = {"SPV_KHR_non_semantic_info", UMBER_SPIRV_VERSION_1_6},
};

#define CAP(name) SpvCapability##name
#define SUBGROUP(name, feature)                                                                    \
  {                                                                                                \
    CAP(GroupNonUniform##name), UMBER_VK_SUBGROUP_BASIC | UMBER_VK_SUBGROUP_##feature,             \
        NO_EXTENSION, CAP(GroupNonUniform)                                                         \
  }
#define NON_UNIFORM(name, feature, implied)                                                        \
  {                                                                                                \
    CAP(name##ArrayNonUniformIndexing), UMBER_VK_SHADER_##feature##_ARRAY_NON_UNIFORM_INDEXING,    \
        EXTENSION_DESCRIPTOR_INDEXING, implied                                                     \
  }

// clang-format off
static const struct {
  SpvCapability capability;
  umber_vulkan_features features;
  Extension extension;
  SpvCapability implies; // That one then goes without saying.
} rows[] = {
    {CAP(Shader), 0},
    {CAP(Float16), UMBER_VK_SHADER_FLOAT_16},
    {CAP(Int64), UMBER_VK_SHADER_INT_64},
    {CAP(Int64Atomics), UMBER_VK_SHADER_BUFFER_INT_64_ATOMICS, NO_EXTENSION, CAP(Int64)},
    {CAP(InputAttachment), 0},
    {CAP(ImageQuery), 0},
    {CAP(DerivativeControl), 0},
    {CAP(Sampled1D), 0},
    {CAP(Image1D), 0, NO_EXTENSION, CAP(Sampled1D)},
    {CAP(SampledBuffer), 0},
    {CAP(ImageBuffer), 0, NO_EXTENSION, CAP(SampledBuffer)},
    {CAP(SampledCubeArray), UMBER_VK_IMAGE_CUBE_ARRAY},
    {CAP(ClipDistance), UMBER_VK_SHADER_CLIP_DISTANCE},
    {CAP(SampleRateShading), UMBER_VK_SAMPLE_RATE_SHADING},
    {CAP(Geometry), UMBER_VK_GEOMETRY_SHADER},
    {CAP(StorageBuffer16BitAccess), UMBER_VK_STORAGE_BUFFER_16_BIT_ACCESS, EXTENSION_16_BIT_STORAGE},
    {CAP(UniformAndStorageBuffer16BitAccess), UMBER_VK_UNIFORM_AND_STORAGE_BUFFER_16_BIT_ACCESS, EXTENSION_16_BIT_STORAGE, CAP(StorageBuffer16BitAccess)},
    {CAP(StorageInputOutput16), UMBER_VK_STORAGE_INPUT_OUTPUT_16, EXTENSION_16_BIT_STORAGE},
    {CAP(StorageImageExtendedFormats), UMBER_VK_SHADER_STORAGE_IMAGE_EXTENDED_FORMATS},
    {CAP(StorageImageReadWithoutFormat), UMBER_VK_SHADER_STORAGE_IMAGE_READ_WITHOUT_FORMAT},
    {CAP(StorageImageWriteWithoutFormat), UMBER_VK_SHADER_STORAGE_IMAGE_WRITE_WITHOUT_FORMAT},
    {CAP(SparseResidency), UMBER_VK_SHADER_RESOURCE_RESIDENCY},
    {CAP(GroupNonUniform), UMBER_VK_SUBGROUP_BASIC},
    SUBGROUP(Vote, VOTE),
    SUBGROUP(Arithmetic, ARITHMETIC),
    SUBGROUP(Ballot, BALLOT),
    SUBGROUP(Shuffle, SHUFFLE),
    SUBGROUP(Quad, QUAD),
    {CAP(SampledImageArrayDynamicIndexing), UMBER_VK_SHADER_SAMPLED_IMAGE_ARRAY_DYNAMIC_INDEXING},
    {CAP(StorageImageArrayDynamicIndexing), UMBER_VK_SHADER_STORAGE_IMAGE_ARRAY_DYNAMIC_INDEXING},
    {CAP(UniformTexelBufferArrayDynamicIndexing), UMBER_VK_SHADER_UNIFORM_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING, EXTENSION_DESCRIPTOR_INDEXING, CAP(SampledBuffer)},
    {CAP(StorageTexelBufferArrayDynamicIndexing), UMBER_VK_SHADER_STORAGE_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING, EXTENSION_DESCRIPTOR_INDEXING, CAP(ImageBuffer)},
    {CAP(ShaderNonUniform), 0, EXTENSION_DESCRIPTOR_INDEXING},
    NON_UNIFORM(SampledImage, SAMPLED_IMAGE, CAP(ShaderNonUniform)),
    NON_UNIFORM(StorageImage, STORAGE_IMAGE, CAP(ShaderNonUniform)),
    NON_UNIFORM(UniformTexelBuffer, UNIFORM_TEXEL_BUFFER, CAP(ShaderNonUniform)),
    NON_UNIFORM(StorageTexelBuffer, STORAGE_TEXEL_BUFFER, CAP(ShaderNonUniform)),
    {CAP(RuntimeDescriptorArray), UMBER_VK_RUNTIME_DESCRIPTOR_ARRAY, EXTENSION_DESCRIPTOR_INDEXING},
    {CAP(DemoteToHelperInvocationEXT), UMBER_VK_SHADER_DEMOTE_TO_HELPER_INVOCATION, EXTENSION_DEMOTE},
    {CAP(DotProduct), UMBER_VK_SHADER_INTEGER_DOT_PRODUCT, EXTENSION_DOT_PRODUCT},
    {CAP(DotProductInput4x8BitPacked), UMBER_VK_SHADER_INTEGER_DOT_PRODUCT, EXTENSION_DOT_PRODUCT},
    {CAP(VulkanMemoryModel), UMBER_VK_VULKAN_MEMORY_MODEL, EXTENSION_VULKAN_MEMORY_MODEL},
};
// clang-format on
_Static_assert(COUNT_OF(rows) <= 64, "a bit for each");

static uint32_t row_of(SpvCapability capability) {
  uint32_t i = 0;
  while (rows[i].capability != capability) i++;
  return i;
}

void need_features(Writer *w, umber_vulkan_features features) {
  Requirements *requirements = &w->requirements;
  umber_vulkan_features unoffered = features & ~requirements->features & ~w->desc->device;
  requirements->features |= features;
  if (!w->desc->only_device_features) return;
  for (umber_vulkan_features feature = 1; feature && feature <= unoffered; feature <<= 1)
    if (unoffered & feature)
      ARRAY_PUSH(w->arena, &requirements->unoffered, (FeatureUse){feature, w->span});
}

void need_extension(Writer *w, Extension extension) {
  bool is_built_in =
      extensions[extension].core_from && w->version >= extensions[extension].core_from;
  if (extension != NO_EXTENSION && !is_built_in) w->requirements.extensions |= 1U << extension;
}

// Subgroups are all that WGSL has and that no extension brings to an older SPIR-V.
static void check_version(Writer *w, umber_vulkan_features features) {
  bool is_first_use = features & ~w->requirements.features & UMBER_VK_SUBGROUP_BASIC;
  if (!is_first_use || w->version >= UMBER_SPIRV_VERSION_1_3) return;
  diag_error(w->context, w->span,
             "the 'subgroups' feature needs SPIR-V 1.3, but the pipeline asks for 1.%u",
             w->version >> 8 & 0xFF);
  diag_help(w->context, "ask for SPIR-V 1.3 or later, which needs Vulkan 1.1");
}

void need_capability(Writer *w, SpvCapability capability) {
  uint32_t row = row_of(capability);
  if (w->requirements.capabilities >> row & 1) return;
  w->requirements.capabilities |= UINT64_C(1) << row;
  check_version(w, rows[row].features);
  need_features(w, rows[row].features);
  need_extension(w, rows[row].extension);
}

void put_capabilities(Writer *w, Words *section) {
  uint64_t needed = w->requirements.capabilities, implied = 0;
  for (uint32_t i = 0; needed >> i; i++)
    if (needed >> i & 1 && rows[i].implies) implied |= UINT64_C(1) << row_of(rows[i].implies);
  for (uint32_t i = 0; needed >> i; i++)
    if ((needed & ~implied) >> i & 1)
      put_words(w, section, SpvOpCapability, WORDS(rows[i].capability));
  for (uint32_t i = 0; i < EXTENSION_COUNT; i++)
    if (w->requirements.extensions >> i & 1)
      put_with_string(w, section, SpvOpExtension, NULL, 0, umber_str(extensions[i].name), NULL);
}
