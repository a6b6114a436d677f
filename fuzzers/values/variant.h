// A way to compile a case that must not change its result.

#pragma once

#include "case.h"

typedef enum { BINDINGS_AS_WRITTEN, BINDINGS_COMPACT, BINDINGS_REVERSED } BindingChange;

// Zeroed, it is the plain way.
typedef struct {
  umber_pipeline_desc desc; // Without its output, constants and bindings.
  BindingChange bindings;
  bool makes_buffers_writable;
  bool is_printed_first; // The transforms write WGSL, and that is compiled.
} Variant;

// Takes no guarantee away that is among `needs`, and offers umber only features among `device`.
Variant choose_variant(Random *random, Needs needs, umber_vulkan_features device);

// Whether the case can do without what the variant takes away.
bool variant_suits(const Variant *variant, Needs needs);

// Where the variant puts the case's buffer with this index.
umber_binding_point variant_binding(const Variant *variant, const Case *c, size_t index);

void print_variant(FILE *out, const Variant *variant);
