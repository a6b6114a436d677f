// Writes HLSL 2018 for DXC and Direct3D 12. docs/hlsl.md says what the host gets.

#ifndef UMBER_WRITER_HLSL_HLSL_H
#define UMBER_WRITER_HLSL_HLSL_H

#include "writer/text/output.h"

Target hlsl_target(const umber_pipeline_desc *desc);

// The IR has one entry point, and was lowered for hlsl_target.
TextOutput write_hlsl(Context *context, const Ir *ir, const umber_pipeline_desc *desc);

#endif
