// Puts the flags and the pipeline file together, and checks that they fit each other.

#include "cli/options.h"

#include <stdlib.h>

#include "cli/files.h"
#include "cli/flags.h"
#include "cli/pipeline_json.h"

// More than the JSON library takes, so that the library is the one to refuse a large file.
enum { PIPELINE_READ_LIMIT = 128 << 20 };

umber_output output_for(umber_target target) {
  static const umber_output outputs[TARGET_COUNT] = {[UMBER_TARGET_SPIRV] = UMBER_OUTPUT_SPIRV,
                                                     [UMBER_TARGET_MSL] = UMBER_OUTPUT_MSL,
                                                     [UMBER_TARGET_HLSL] = UMBER_OUTPUT_HLSL,
                                                     [UMBER_TARGET_GLSL] = UMBER_OUTPUT_GLSL};
  return outputs[target];
}

// --- Checks --------------------------------------------------------------------------------------

static bool asks_for(const Options *options, Format format) {
  for (size_t i = 0; i < options->format_count; i++) {
    if (options->formats[i] == format) return true;
  }
  return false;
}

static const char *input_complaint(const Options *options) {
  if (options->input_count == 0) {
    return "no shader is named; use 'umber FILE [flags]', or see '--help'";
  }
  size_t streams = 0;
  for (size_t i = 0; i < options->input_count; i++)
    streams += is_standard_stream(options->inputs[i]);
  if (streams > 1) return "only one shader can be standard input";
  if (streams && options->pipeline_path && is_standard_stream(options->pipeline_path)) {
    return "the shader and the pipeline cannot both be standard input";
  }
  return NULL;
}

static const char *output_complaint(const Options *options) {
  bool has_many_inputs = options->input_count > 1;
  if (options->output_dir && !is_standard_stream(options->output)) {
    return "'--output-name' and '--output-dir' cannot go together; '--output-stem' names the files "
           "in a folder";
  }
  if (options->output_stem && (!options->output_dir || has_many_inputs)) {
    return "'--output-stem' needs '--output-dir', and one shader";
  }
  if (options->header_prefix && has_many_inputs) return "'--header-prefix' needs one shader";
  if (options->output_dir) return NULL;
  if (options->format_count > 1) return "more than one format is named; add '--output-dir DIR'";
  bool only_checks = options->has_format && options->formats[0] == FORMAT_NONE;
  if (has_many_inputs && !only_checks) {
    return "more than one shader is named; add '--output-dir DIR', or '--format none'";
  }
  return NULL;
}

static const char *target_complaint(const Options *options) {
  bool takes_list = asks_for(options, FORMAT_C_HEADER) && !asks_for(options, FORMAT_JSON) &&
                    !asks_for(options, FORMAT_IR);
  if (options->target_count <= 1 || takes_list) return NULL;
  return "only a C header can have more than one '--target'";
}

static bool complain(Options *options, const char *complaint) {
  return !complaint || report_error(&options->reporter, "%s", complaint);
}

// --- The pipeline file ---------------------------------------------------------------------------

static ExitStatus read_pipeline_file(Options *options) {
  Source file;
  if (!read_source(&options->reporter, &options->pool, options->pipeline_path, PIPELINE_READ_LIMIT,
                   &file)) {
    return EXIT_TROUBLE;
  }
  options->has_pipeline = true;
  options->pipeline_source = (umber_source_file){umber_str(file.name), file.text};
  options->pipeline_file = read_pipeline_json(&options->pool, options->pipeline_source);
  report_diagnostics(&options->reporter, &file,
                     umber_pipeline_file_diagnostics(options->pipeline_file));
  bool is_accepted =
      umber_pipeline_file_describe(options->pipeline_file, &options->desc) == UMBER_OK;
  return is_accepted ? EXIT_ACCEPTED : EXIT_REJECTED;
}

static umber_preset preset_of(const umber_pipeline_desc *desc) {
  return desc->bindings ? desc->bindings->preset : UMBER_PRESET_NONE;
}

// A text that came from the file is still the file's own copy.
static bool is_from_flag(const umber_pipeline_desc *desc, const umber_pipeline_desc *file,
                         const char *field) {
  static const char constant[] = "constants[";
  if (strncmp(field, constant, strlen(constant)) == 0) {
    size_t i = strtoul(field + strlen(constant), NULL, 10);
    return i >= file->constant_count || desc->constants[i].key.data != file->constants[i].key.data;
  }
  if (!strcmp(field, "entry_point")) return desc->entry_point.data != file->entry_point.data;
  if (!strcmp(field, "emitted_name")) return desc->emitted_name.data != file->emitted_name.data;
  return !strcmp(field, "bindings.preset") && preset_of(desc) != preset_of(file);
}

umber_range options_locate(const Options *options, umber_string field) {
  umber_pipeline_desc from_file = {.size = sizeof from_file};
  if (!field.length || !options->pipeline_file) return (umber_range){0};
  umber_pipeline_file_describe(options->pipeline_file, &from_file);
  if (is_from_flag(&options->desc, &from_file, field.data)) return (umber_range){0};
  return umber_pipeline_file_locate(options->pipeline_file, field);
}

// --- The whole -----------------------------------------------------------------------------------

static Format default_format(const Options *options) {
  Format format = format_of_path(options->output);
  if (format != FORMAT_DEFAULT) return format;
  bool has_file = options->output_dir || !is_standard_stream(options->output);
  if (options_show_steps(options) && !has_file) return FORMAT_NONE;
  return options->desc.minify ? FORMAT_WGSL : FORMAT_SPVASM;
}

ExitStatus options_read(Options *options, int argc, char **argv) {
  options->output = "-";
  options->desc.size = sizeof options->desc;
  if (!read_arguments(options, argc, argv)) return EXIT_TROUBLE;
  bool needs_no_shader =
      options->help || options->version || options->list_transforms || options->list_workarounds;
  if (needs_no_shader) return EXIT_ACCEPTED;
  if (!complain(options, input_complaint(options)) ||
      !complain(options, output_complaint(options))) {
    return EXIT_TROUBLE;
  }

  if (options->pipeline_path) {
    ExitStatus status = read_pipeline_file(options);
    if (status != EXIT_ACCEPTED) return status;
    // The file replaced the description, and flags win over it.
    options->features = 0;
    if (!read_arguments(options, argc, argv)) return EXIT_TROUBLE;
  }
  if (!options->has_format) options->formats[options->format_count++] = default_format(options);
  if (!options->target_count) options->targets[options->target_count++] = options->desc.target;
  return complain(options, target_complaint(options)) ? EXIT_ACCEPTED : EXIT_TROUBLE;
}
