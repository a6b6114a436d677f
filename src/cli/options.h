// Reads the command line. docs/command.md describes the flags.

#pragma once

#include "cli/report.h"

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
} Format;

typedef struct {
  Pool pool; // Owns what the options point to.
  Reporter reporter;

  const char *input;
  const char *output; // "-" if none is named.
  const char *pipeline_file;
  const char *header_prefix;
  const char *dump_after;
  Format format;
  bool validate, diff, timings;
  bool help, version, list_transforms, list_workarounds;

  bool has_pipeline; // A pipeline file is given, or a flag that only a pipeline can have.
  bool has_features;
  umber_features features;
  umber_workarounds workarounds; // Those of the flags.
  umber_pipeline_desc desc;      // The pipeline file, with the flags over it.
} Options;

// Fills zeroed options, and reads the pipeline file that they name. Reports any fault.
ExitStatus options_read(Options *options, int argc, char **argv);

// Free the result.
char *options_help(void);
