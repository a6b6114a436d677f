// The writer of the Metal Shading Language, 2.3 and later. docs/msl.md describes its output.

#ifndef UMBER_WRITER_MSL_MSL_H
#define UMBER_WRITER_MSL_MSL_H

#include "writer/text/output.h"

Target msl_target(const umber_pipeline_desc *desc);

// The IR has one entry point.
TextOutput write_msl(Context *context, const Ir *ir, const umber_pipeline_desc *desc);

#endif
