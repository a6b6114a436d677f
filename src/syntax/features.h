// The names of WGSL's enable-extensions and language features.

#ifndef UMBER_SYNTAX_FEATURES_H
#define UMBER_SYNTAX_FEATURES_H

#include "base/names.h"

#define ALL_FEATURES (UMBER_FEATURE_SIZED_BINDING_ARRAY * 2 - 1)

// A shader asks for these with `enable`. It may use any other feature that the host offers.
#define ENABLE_EXTENSIONS (UMBER_FEATURE_SPARSE_RESIDENCY * 2 - 1)

// WORD_NONE unless exactly one known bit is set.
Word feature_word(umber_features feature);

// 0 for any other name.
umber_features feature_named(NameId name);

#endif
