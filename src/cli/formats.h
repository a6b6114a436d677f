// The formats of the command's output, and their files' extensions.

#pragma once

#include "cli/choices.h"

typedef enum {
  FORMAT_DEFAULT,
  FORMAT_SPIRV,
  FORMAT_SPVASM,
  FORMAT_MSL,
  FORMAT_HLSL,
  FORMAT_GLSL,
  FORMAT_WGSL,
  FORMAT_JSON,
  FORMAT_C_HEADER,
  FORMAT_AST,
  FORMAT_IR,
  FORMAT_NONE,
  FORMAT_COUNT,
} Format;

Choices format_choices(void);

// With its dot.
const char *format_extension(Format format);

// FORMAT_DEFAULT if the path's extension names none.
Format format_of_path(const char *path);
