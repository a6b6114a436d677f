// Each capability that the writer may need, with its extension and its Vulkan feature.

#include "writer/spirv/core.h"

typedef enum { NO_EXTENSION, DESCRIPTOR_INDEXING, DEMOTE, DOT_PRODUCT, EXTENSION_COUNT } Extension;

static const struct {
  char name[sizeof "SPV_EXT_demote_to_helper_invocation"];
  uint32_t core_from;
} extensions[EXTENSION_COUNT] = {
    [DESCRIPTOR_INDEXING] = {"SPV_EXT_descriptor_indexing", UMBER_SPIRV_VERSION_1_5},
    [DEMOTE] = {"SPV_EXT_demote_to_helper_invocation", UMBER_SPIRV_VERSION_1_6},
    [DOT_PRODUCT] = {"SPV_KHR_integer_dot_product", UMBER_SPIRV_VERSION_1_6},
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
        DESCRIPTOR_INDEXING, implied                                                               \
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
    {CAP(StorageBuffer16BitAccess), UMBER_VK_STORAGE_BUFFER_16_BIT_ACCESS},
    {CAP(UniformAndStorageBuffer16BitAccess), UMBER_VK_UNIFORM_AND_STORAGE_BUFFER_16_BIT_ACCESS, NO_EXTENSION, CAP(StorageBuffer16BitAccess)},
    {CAP(StoragePushConstant16), UMBER_VK_STORAGE_PUSH_CONSTANT_16},
    {CAP(StorageInputOutput16), UMBER_VK_STORAGE_INPUT_OUTPUT_16},
    {CAP(StorageImageExtendedFormats), UMBER_VK_SHADER_STORAGE_IMAGE_EXTENDED_FORMATS},
    {CAP(StorageImageReadWithoutFormat), UMBER_VK_SHADER_STORAGE_IMAGE_READ_WITHOUT_FORMAT},
    {CAP(StorageImageWriteWithoutFormat), UMBER_VK_SHADER_STORAGE_IMAGE_WRITE_WITHOUT_FORMAT},
    {CAP(SparseResidency), UMBER_VK_SHADER_RESOURCE_RESIDENCY},
    {CAP(GroupNonUniform), UMBER_VK_SUBGROUP_BASIC},
    SUBGROUP(Vote, VOTE),
    SUBGROUP(Arithmetic, ARITHMETIC),
    SUBGROUP(Ballot, BALLOT),
    SUBGROUP(Shuffle, SHUFFLE),
    SUBGROUP(ShuffleRelative, SHUFFLE_RELATIVE),
    SUBGROUP(Quad, QUAD),
    {CAP(SampledImageArrayDynamicIndexing), UMBER_VK_SHADER_SAMPLED_IMAGE_ARRAY_DYNAMIC_INDEXING},
    {CAP(StorageImageArrayDynamicIndexing), UMBER_VK_SHADER_STORAGE_IMAGE_ARRAY_DYNAMIC_INDEXING},
    {CAP(UniformTexelBufferArrayDynamicIndexing), UMBER_VK_SHADER_UNIFORM_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING, DESCRIPTOR_INDEXING, CAP(SampledBuffer)},
    {CAP(StorageTexelBufferArrayDynamicIndexing), UMBER_VK_SHADER_STORAGE_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING, DESCRIPTOR_INDEXING, CAP(ImageBuffer)},
    {CAP(ShaderNonUniform), 0, DESCRIPTOR_INDEXING},
    NON_UNIFORM(SampledImage, SAMPLED_IMAGE, CAP(ShaderNonUniform)),
    NON_UNIFORM(StorageImage, STORAGE_IMAGE, CAP(ShaderNonUniform)),
    NON_UNIFORM(UniformTexelBuffer, UNIFORM_TEXEL_BUFFER, CAP(ShaderNonUniform)),
    NON_UNIFORM(StorageTexelBuffer, STORAGE_TEXEL_BUFFER, CAP(ShaderNonUniform)),
    {CAP(RuntimeDescriptorArray), UMBER_VK_RUNTIME_DESCRIPTOR_ARRAY, DESCRIPTOR_INDEXING},
    {CAP(DemoteToHelperInvocationEXT), UMBER_VK_SHADER_DEMOTE_TO_HELPER_INVOCATION, DEMOTE},
    {CAP(DotProduct), UMBER_VK_SHADER_INTEGER_DOT_PRODUCT, DOT_PRODUCT},
    {CAP(DotProductInput4x8BitPacked), UMBER_VK_SHADER_INTEGER_DOT_PRODUCT, DOT_PRODUCT},
};
// clang-format on
_Static_assert(COUNT_OF(rows) <= 64, "a bit for each");

static uint64_t row_bit(SpvCapability capability) {
  uint32_t i = 0;
  while (rows[i].capability != capability) i++;
  return UINT64_C(1) << i;
}

void need_capability(Writer *w, SpvCapability capability) {
  w->capabilities |= row_bit(capability);
}

void put_capabilities(Writer *w, Words *section) {
  uint64_t implied = 0;
  bool is_needed[EXTENSION_COUNT] = {0};
  for (uint32_t i = 0; w->capabilities >> i; i++)
    if (w->capabilities >> i & 1 && rows[i].implies) implied |= row_bit(rows[i].implies);
  for (uint32_t i = 0; w->capabilities >> i; i++) {
    if (!(w->capabilities >> i & 1)) continue;
    w->features |= rows[i].features;
    is_needed[rows[i].extension] = true;
    if (!(implied >> i & 1)) put_words(w, section, SpvOpCapability, WORDS(rows[i].capability));
  }
  for (uint32_t i = 0; i < EXTENSION_COUNT; i++)
    if (is_needed[i] && w->version < extensions[i].core_from)
      put_with_string(w, section, SpvOpExtension, NULL, 0, umber_str(extensions[i].name), NULL);
}
