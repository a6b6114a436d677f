// The names of WGSL's enable-extensions and language features.

#ifndef UMBER_SYNTAX_FEATURES_H
#define UMBER_SYNTAX_FEATURES_H

#include "base/names.h"

#define ALL_FEATURES (UMBER_FEATURE_FRAMEBUFFER_FETCH * 2 - 1)

// A shader asks for these with `enable`. It may use any other feature that the host offers.
#define ENABLE_EXTENSIONS                                                                          \
  (UMBER_FEATURE_F16 | UMBER_FEATURE_CLIP_DISTANCES | UMBER_FEATURE_DUAL_SOURCE_BLENDING |         \
   UMBER_FEATURE_SUBGROUPS | UMBER_FEATURE_PRIMITIVE_INDEX | UMBER_FEATURE_SUBGROUP_SIZE_CONTROL | \
   UMBER_FEATURE_UNSIZED_BINDING_ARRAY | UMBER_FEATURE_SPARSE_RESIDENCY |                          \
   UMBER_FEATURE_ATOMIC_VEC2U_MIN_MAX | UMBER_FEATURE_FRAMEBUFFER_FETCH)

// WORD_NONE unless exactly one known bit is set.
Word feature_word(umber_features feature);

// 0 for any other name.
umber_features feature_named(NameId name);

#endif
