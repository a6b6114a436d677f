// Encodes the IR as SPIR-V for Vulkan.

#ifndef UMBER_WRITER_SPIRV_SPIRV_H
#define UMBER_WRITER_SPIRV_SPIRV_H

#include "ir/target.h"

// What SPIR-V needs from lowering, on the description's device.
Target spirv_target(const umber_pipeline_desc *desc);

// A Vulkan feature that the SPIR-V needs, and the first place that does.
typedef struct {
  umber_vulkan_features feature;
  Span span;
} FeatureUse;

typedef ARRAY(FeatureUse) FeatureUses;

typedef struct {
  umber_spirv code; // In the kept arena.
  umber_vulkan_features features;
  FeatureUses unoffered; // Those of them that `device` does not name, with `only_device_features`.
} SpirvOutput;

// One module for all the entry points.
SpirvOutput write_spirv(Context *context, const Ir *ir, const umber_pipeline_desc *desc);

#endif
