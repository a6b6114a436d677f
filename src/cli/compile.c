// Decides which pipeline each format needs, and turns its results into bytes.

#include "cli/compile.h"

#include <spirv/unified1/spirv.h>

#include "cli/c_header/c_header.h"
#include "cli/files.h"
#include "umber/json.h"

// --- What to make --------------------------------------------------------------------------------

// Whether the output covers the whole module, with its overrides.
static bool is_as_written(const Options *options, Format format) {
  if (options->has_pipeline || options->desc.target != UMBER_TARGET_SPIRV) return false;
  switch (format) {
  case FORMAT_WGSL:
  case FORMAT_JSON:
  case FORMAT_AST: return true;
  case FORMAT_NONE: return options->has_format; // Else the steps are the output.
  default: return false;
  }
}

static bool checks_spirv_alone(const Options *options) {
  return options->validate && !is_as_written(options, FORMAT_NONE) &&
         options->desc.target == UMBER_TARGET_SPIRV;
}

static umber_output choose_output(const Options *options, Format format) {
  umber_target target = options->desc.target;
  switch (format) {
  case FORMAT_WGSL: return UMBER_OUTPUT_WGSL;
  // A writer adds to the reflection: the names that printing WGSL changes, or a text target's least
  // version and emitted name.
  case FORMAT_JSON: return target == UMBER_TARGET_SPIRV ? UMBER_OUTPUT_WGSL : output_for(target);
  case FORMAT_AST: return UMBER_OUTPUT_AST;
  case FORMAT_IR: return UMBER_OUTPUT_IR;
  case FORMAT_MSL: return UMBER_OUTPUT_MSL;
  case FORMAT_HLSL: return UMBER_OUTPUT_HLSL;
  case FORMAT_GLSL: return UMBER_OUTPUT_GLSL;
  case FORMAT_NONE: return checks_spirv_alone(options) ? UMBER_OUTPUT_SPIRV : UMBER_OUTPUT_NONE;
  default: return UMBER_OUTPUT_SPIRV;
  }
}

static umber_pipeline_desc describe_pipeline(const Options *options, Format format) {
  umber_pipeline_desc desc = options->desc;
  desc.output = choose_output(options, format);
  desc.as_written = is_as_written(options, format);
  desc.reflect = format == FORMAT_JSON;
  // In a list of formats, `--target` is for those that name no language themselves.
  bool names_language = format <= FORMAT_GLSL;
  if (options->format_count > 1 && names_language) desc.target = UMBER_TARGET_SPIRV;
  return desc;
}

// --- Compiling -----------------------------------------------------------------------------------

static bool create_pipeline(Job *job, umber_pipeline_desc desc, umber_pipeline **pipeline) {
  umber_status status = job_create_pipeline(job, desc, pipeline);
  if (status == UMBER_REJECTED && desc.reflect) {
    // What only the writer refuses can still be reflected.
    desc.output = UMBER_OUTPUT_NONE;
    status = job_create_pipeline(job, desc, pipeline);
  }
  return job_report(job, status, umber_pipeline_diagnostics(*pipeline));
}

static bool validate_wgsl(Job *job, const umber_pipeline *pipeline) {
  Reporter *reporter = &job->options->reporter;
  Source printed = {"<output>", umber_pipeline_text(pipeline)};
  umber_module *module;
  umber_module_desc desc = {.size = sizeof desc,
                            .source = printed.text,
                            .limits = job->options->desc.limits,
                            .limit_count = job->options->desc.limit_count};
  bool is_valid = umber_module_create(&desc, &module) == UMBER_OK;
  if (!is_valid) {
    report_error(reporter, "the printed WGSL of '%s' cannot be read again", job->source.name);
    report_diagnostics(reporter, &printed, umber_module_diagnostics(module));
  }
  umber_module_destroy(module);
  return is_valid;
}

static bool validate(Job *job, Format format, const umber_pipeline *pipeline) {
  if (choose_output(job->options, format) == UMBER_OUTPUT_SPIRV) {
    return job_validate_spirv(job, pipeline);
  }
  return format != FORMAT_WGSL || validate_wgsl(job, pipeline);
}

// The steps give way to any other output that goes to standard output.
static bool show_steps(Job *job, const Output *output, const umber_pipeline *pipeline) {
  Options *options = job->options;
  Reporter *reporter = &options->reporter;
  bool is_stdout_taken = output->format != FORMAT_NONE && is_standard_stream(output->path);
  umber_steps steps = umber_pipeline_steps(pipeline);
  const char *name = options->dump_after ? options->dump_after : "all";
  bool color = wants_color(reporter->color, is_stdout_taken ? stderr : stdout);

  char *text = options->diff ? diff_steps(steps, name, color) : dump_steps(steps, name);
  pool_adopt(&job->pool, text);
  if (!is_stdout_taken) return write_output(reporter, "-", umber_str(text), false);
  if (!reporter->is_json) return fputs(text, stderr) >= 0;
  report_note(reporter, "%s", text);
  return true;
}

// --- Bytes ---------------------------------------------------------------------------------------

static void report_renames(Job *job, umber_renames renames) {
  for (size_t i = 0; i < renames.count; i++) {
    report_note(&job->options->reporter, "'%s' is spelled '%s' in the output",
                renames.items[i]->from.data, renames.items[i]->to.data);
  }
}

static void release_json(void *json) { umber_reflection_json_destroy(json); }

static bool make_json(Job *job, const umber_reflection *reflection, umber_renames renames,
                      Output *output) {
  const umber_pipeline_desc *pipeline = &job->options->desc;
  umber_reflection_json_desc desc = {sizeof desc, reflection, renames, pipeline->limits,
                                     pipeline->limit_count};
  umber_reflection_json *json;
  umber_status status = umber_reflection_json_write(&desc, &json);
  output->bytes = umber_reflection_json_text(pool_own(&job->pool, json, release_json));
  return job_report(job, status, umber_reflection_json_diagnostics(json));
}

static bool make_assembly(Job *job, const umber_pipeline *pipeline, Output *output) {
  bool color =
      is_standard_stream(output->path) && wants_color(job->options->reporter.color, stdout);
  output->bytes = umber_str(job_disassemble(job, pipeline, color));
  return output->bytes.data != NULL;
}

static bool make_bytes(Job *job, const umber_pipeline *pipeline, Output *output) {
  umber_spirv spirv = umber_pipeline_spirv(pipeline);
  umber_renames renames = umber_pipeline_renames(pipeline);
  switch (output->format) {
  case FORMAT_NONE: return true;
  case FORMAT_SPVASM: return make_assembly(job, pipeline, output);
  case FORMAT_JSON: return make_json(job, umber_pipeline_reflection(pipeline), renames, output);
  case FORMAT_C_HEADER: return make_c_header(job, output);
  case FORMAT_SPIRV:
    output->bytes = (umber_string){(const char *)spirv.words, spirv.word_count * sizeof(uint32_t)};
    return true;
  default:
    report_renames(job, renames);
    output->bytes = umber_pipeline_text(pipeline);
    return true;
  }
}

// --- The two kinds of input ----------------------------------------------------------------------

static ExitStatus make_output(Job *job, Output *output) {
  const Options *options = job->options;
  Format format = output->format;
  umber_pipeline_desc desc = describe_pipeline(options, format);
  desc.keep_steps = options_show_steps(options) && output == job->outputs;
  bool needs_pipeline = format != FORMAT_C_HEADER && !(format == FORMAT_NONE && desc.as_written);

  umber_pipeline *pipeline = NULL;
  if (needs_pipeline || desc.keep_steps) {
    bool is_accepted = create_pipeline(job, desc, &pipeline);
    // The steps before a failure help to explain it.
    if (desc.keep_steps && !show_steps(job, output, pipeline)) return EXIT_TROUBLE;
    if (!is_accepted || (options->validate && !validate(job, format, pipeline))) {
      return EXIT_REJECTED;
    }
  }
  return make_bytes(job, pipeline, output) ? EXIT_ACCEPTED : EXIT_REJECTED;
}

static ExitStatus compile_shader(Job *job) {
  ExitStatus status = job_create_module(job);
  if (status != EXIT_ACCEPTED) return status;
  for (size_t i = 0; i < job->output_count; i++) {
    status = worse_status(status, make_output(job, &job->outputs[i]));
  }
  return status;
}

static bool is_spirv(const Source *source) {
  uint32_t first_word = 0;
  if (source->text.length >= 4) memcpy(&first_word, source->text.data, 4);
  return first_word == SpvMagicNumber || has_extension(source->name, ".spv");
}

static ExitStatus read_binding_table(Job *job) {
  Options *options = job->options;
  Output *output = job->outputs;
  bool is_default = !options->has_format && !options->output_dir && output->format == FORMAT_SPVASM;
  if ((output->format != FORMAT_JSON && !is_default) || job->output_count > 1 ||
      options->has_pipeline) {
    report_error(&options->reporter,
                 "'%s' is SPIR-V, of which umber reads only the binding table; use "
                 "'--format json' alone",
                 job->source.name);
    return EXIT_TROUBLE;
  }
  umber_binding_table *table;
  umber_binding_table_desc desc = {sizeof desc, job->source.text.data, job->source.text.length};
  umber_status status = umber_binding_table_read(&desc, &table);
  bool is_read = job_report(job, status, umber_binding_table_diagnostics(table)) &&
                 make_json(job, umber_binding_table_reflection(table), (umber_renames){0}, output);
  umber_binding_table_destroy(table);
  return is_read ? EXIT_ACCEPTED : EXIT_REJECTED;
}

ExitStatus compile(Job *job) {
  if (!job_read(job)) return EXIT_TROUBLE;
  ExitStatus status = is_spirv(&job->source) ? read_binding_table(job) : compile_shader(job);
  if (job->options->timings) {
    const char *table = pool_adopt(&job->pool, stopwatch_finish(&job->stopwatch));
    report_note(&job->options->reporter, "the time of each stage for '%s'\n%s", job->source.name,
                table);
  }
  return status;
}
