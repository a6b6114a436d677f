// Names the outputs, has each input compiled, and writes an input's outputs once all are made.

#include "cli/batch.h"

#include <jansson.h>
#include <stdlib.h>

#include "cli/compile.h"
#include "cli/depfile.h"
#include "cli/files.h"
#include "cli/system.h"

typedef struct {
  Options *options;
  Reporter *reporter;
  json_t *files_in_use; // From a file's identity to "an input" or "another output".
  TextStream rules;     // The depfile, if there is one.
  bool has_output;      // Some output was written.
} Batch;

// --- Where outputs go ----------------------------------------------------------------------------

static const char *output_path(Pool *pool, const Options *options, const char *input,
                               Format format) {
  if (!options->output_dir) return options->output;
  if (format == FORMAT_NONE) return "-";
  const char *stem = options->output_stem;
  if (!stem) stem = is_standard_stream(input) ? "shader" : path_stem(pool, input);
  return path_in(pool, options->output_dir,
                 pool_text(pool, "%s%s", stem, format_extension(format)));
}

static void mark_in_use(Batch *batch, const char *path, const char *use) {
  char *identity = is_standard_stream(path) ? NULL : system_file_identity(path);
  if (identity) json_object_set_new(batch->files_in_use, identity, or_exit(json_string(use)));
  free(identity);
}

static bool may_replace(Batch *batch, const char *output) {
  char *identity = is_standard_stream(output) ? NULL : system_file_identity(output);
  const char *use =
      identity ? json_string_value(json_object_get(batch->files_in_use, identity)) : NULL;
  free(identity);
  return !use || report_error(batch->reporter, "the output '%s' would replace %s", output, use);
}

// `makers` leads from the path of each output so far to the position of its input.
static bool check_output(Batch *batch, json_t *makers, size_t input, const char *path) {
  const char *const *inputs = batch->options->inputs;
  if (is_standard_stream(path)) return true;
  const char *depfile = batch->options->depfile;
  if (depfile && strcmp(path, depfile) == 0) {
    return report_error(batch->reporter, "'%s' is both an output and the depfile", path);
  }
  json_t *earlier = json_object_get(makers, path);
  if (earlier) {
    return report_error(batch->reporter,
                        "'%s' and '%s' would both become '%s'; compile them to different folders",
                        inputs[json_integer_value(earlier)], inputs[input], path);
  }
  json_object_set_new_nocheck(makers, path, or_exit(json_integer((json_int_t)input)));
  return may_replace(batch, path);
}

// Finds each clash that is known before anything is written.
static bool check_outputs(Batch *batch) {
  Options *options = batch->options;
  for (size_t i = 0; i < options->input_count; i++) {
    mark_in_use(batch, options->inputs[i], "an input");
  }
  if (options->pipeline_path) mark_in_use(batch, options->pipeline_path, "an input");

  bool is_clear = !options->depfile || may_replace(batch, options->depfile);
  json_t *makers = or_exit(json_object());
  for (size_t i = 0; i < options->input_count; i++) {
    for (size_t j = 0; j < options->format_count; j++) {
      const char *path =
          output_path(&options->pool, options, options->inputs[i], options->formats[j]);
      is_clear &= check_output(batch, makers, i, path);
    }
  }
  json_decref(makers);
  return is_clear;
}

// --- One input -----------------------------------------------------------------------------------

static bool write_outputs(Batch *batch, const Job *job) {
  for (size_t i = 1; i < job->files_read.count; i++) { // The first is marked already.
    mark_in_use(batch, job->files_read.items[i], "an input");
  }
  for (size_t i = 0; i < job->output_count; i++) {
    if (!may_replace(batch, job->outputs[i].path)) return false;
  }
  for (const Output *output = job->outputs; output < job->outputs + job->output_count; output++) {
    if (output->format == FORMAT_NONE) continue;
    bool is_binary = output->format == FORMAT_SPIRV;
    if (!write_output(batch->reporter, output->path, output->bytes, is_binary)) return false;
    mark_in_use(batch, output->path, "another output");
    batch->has_output = true;
  }
  return true;
}

// A run that writes no other file has the depfile as its target.
static bool add_rule(Batch *batch, Job *job) {
  const Options *options = batch->options;
  Paths targets = {0}, sources = {0};
  for (const Output *output = job->outputs; output < job->outputs + job->output_count; output++) {
    if (output->format == FORMAT_NONE || is_standard_stream(output->path)) continue;
    paths_add(&job->pool, &targets, output->path);
  }
  if (targets.count == 0) paths_add(&job->pool, &targets, options->depfile);

  if (options->pipeline_path) paths_add(&job->pool, &job->files_read, options->pipeline_path);
  for (size_t i = 0; i < job->files_read.count; i++) {
    const char *path = job->files_read.items[i];
    if (!is_standard_stream(path)) paths_add(&job->pool, &sources, path);
  }
  const char *unquotable = print_make_rule(batch->rules.file, targets, sources);
  if (!unquotable) return true;
  return report_error(
      batch->reporter,
      "a depfile cannot name '%s': Make would misread a ';', an '=', a control character "
      "or a final '\\'",
      unquotable);
}

static ExitStatus run_input(Batch *batch, const char *input) {
  Options *options = batch->options;
  Job job = {.options = options, .input = input, .output_count = options->format_count};
  for (size_t i = 0; i < job.output_count; i++) {
    Format format = options->formats[i];
    job.outputs[i] = (Output){format, output_path(&job.pool, options, input, format)};
  }
  ExitStatus status = compile(&job);
  if (options->depfile && !add_rule(batch, &job)) status = EXIT_TROUBLE;
  if (status == EXIT_ACCEPTED && !write_outputs(batch, &job)) status = EXIT_TROUBLE;
  pool_free(&job.pool);
  return status;
}

// --- The run -------------------------------------------------------------------------------------

static ExitStatus run_inputs(Batch *batch) {
  ExitStatus status = EXIT_ACCEPTED;
  for (size_t i = 0; i < batch->options->input_count; i++) {
    status = worse_status(status, run_input(batch, batch->options->inputs[i]));
  }
  return status;
}

// The depfile describes the outputs, so it stays as it was if they all did.
static ExitStatus run_inputs_with_depfile(Batch *batch) {
  const char *depfile = batch->options->depfile;
  stream_open(&batch->rules);
  ExitStatus status = run_inputs(batch);
  umber_string rules = umber_str(pool_adopt(&batch->options->pool, stream_close(&batch->rules)));
  if (status != EXIT_ACCEPTED && !batch->has_output) return status;
  bool is_written =
      may_replace(batch, depfile) && write_output(batch->reporter, depfile, rules, false);
  return is_written ? status : EXIT_TROUBLE;
}

ExitStatus run_batch(Options *options) {
  Batch batch = {options, &options->reporter, or_exit(json_object())};
  ExitStatus status = EXIT_TROUBLE;
  if (check_outputs(&batch) &&
      (!options->output_dir || make_folders(batch.reporter, options->output_dir))) {
    status = options->depfile ? run_inputs_with_depfile(&batch) : run_inputs(&batch);
  }
  json_decref(batch.files_in_use);
  return status;
}
