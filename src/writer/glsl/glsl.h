// Writes GLSL ES 3.10 or, if the description asks for it, desktop GLSL 4.50.

#ifndef UMBER_WRITER_GLSL_GLSL_H
#define UMBER_WRITER_GLSL_GLSL_H

#include "writer/text/output.h"

Target glsl_target(const umber_pipeline_desc *desc);

// The IR has one entry point. What the language lacks is reported as an error.
TextOutput write_glsl(Context *context, const Ir *ir, const umber_pipeline_desc *desc);

#endif
