// Reads the command line. docs/command.md describes the flags.

#pragma once

#include "cli/formats.h"
#include "cli/report.h"
#include "umber/json.h"

enum { TARGET_COUNT = UMBER_TARGET_GLSL + 1 };

// Where a WESL package's files are.
typedef struct {
  const char *name, *root;
} Package;

typedef struct {
  Pool pool; // Owns what the options point to.
  Reporter reporter;

  const char **inputs;
  size_t input_count;
  umber_condition *conditions;
  size_t condition_count;
  Package *packages;
  size_t package_count;

  const char *output; // "-" if none is named.
  const char *output_dir, *output_stem;
  const char *depfile;
  Format formats[FORMAT_COUNT]; // At least one, and none twice.
  size_t format_count;
  bool has_format;                    // A flag named them.
  umber_target targets[TARGET_COUNT]; // Likewise. The first is the description's.
  size_t target_count;
  const char *header_prefix;
  bool share_structs;

  const char *pipeline_path;
  umber_source_file pipeline_source;
  const umber_pipeline_file *pipeline_file;

  const char *dump_after;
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

static inline bool options_show_steps(const Options *options) {
  return options->dump_after || options->diff;
}

// Where the pipeline file gives a diagnostic's `field`. Zero if it does not, or if a flag won.
umber_range options_locate(const Options *options, umber_string field);

// The output that is the code of a target.
umber_output output_for(umber_target target);
