// Maps between the UMBER_FEATURE_ bits and the names that "Extensions" gives them in a shader.

#include "syntax/features.h"

// By bit number.
static const uint16_t feature_words[] = {
    WORD_f16,
    WORD_clip_distances,
    WORD_dual_source_blending,
    WORD_subgroups,
    WORD_primitive_index,
    WORD_subgroup_size_control,
    WORD_umber_unsized_binding_array,
    WORD_umber_sparse_residency,
    WORD_readonly_and_readwrite_storage_textures,
    WORD_packed_4x8_integer_dot_product,
    WORD_unrestricted_pointer_parameters,
    WORD_pointer_composite_access,
    WORD_uniform_buffer_standard_layout,
    WORD_subgroup_id,
    WORD_subgroup_uniformity,
    WORD_texture_and_sampler_let,
    WORD_texture_formats_tier1,
    WORD_linear_indexing,
    WORD_immediate_address_space,
    WORD_fragment_depth,
    WORD_buffer_view,
    WORD_swizzle_assignment,
    WORD_texel_buffers,
    WORD_sized_binding_array,
    WORD_atomic_vec2u_min_max,
    WORD_umber_framebuffer_fetch,
};
_Static_assert((UINT64_C(1) << COUNT_OF(feature_words)) - 1 == ALL_FEATURES, "a word for each");

Word feature_word(umber_features feature) {
  for (uint32_t bit = 0; bit < COUNT_OF(feature_words); bit++)
    if (feature == UINT64_C(1) << bit) return feature_words[bit];
  return WORD_NONE;
}

umber_features feature_named(NameId name) {
  if (name.index == WORD_texel_buffer) return UMBER_FEATURE_TEXEL_BUFFERS; // As in the proposal.
  if (name.index == WORD_chromium_experimental_framebuffer_fetch)          // As in Tint.
    return UMBER_FEATURE_FRAMEBUFFER_FETCH;
  for (uint32_t bit = 0; bit < COUNT_OF(feature_words); bit++)
    if (name.index == feature_words[bit]) return UINT64_C(1) << bit;
  return 0;
}
