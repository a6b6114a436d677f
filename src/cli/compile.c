// Takes one input to its output: reads it, calls the library, checks the result and writes it.

#include "cli/compile.h"

#include <spirv/unified1/spirv.h>
#include <stdlib.h>
#include <strings.h>

#include "cli/choices.h"
#include "cli/files.h"
#include "cli/inspect.h"
#include "cli/reflection_output.h"
#include "cli/spirv_tools.h"

// More than the library takes by default, so that the library is the one to refuse a large file.
#define READ_LIMIT ((uint64_t)256 << 20)

typedef struct {
  Options *options;
  Reporter *reporter;
  Format format;
  Source source;
  Stopwatch stopwatch;
  umber_module *module;
  umber_pipeline *pipeline;
} Run;

static char *keep(Run *run, char *text) { return pool_adopt(&run->options->pool, text); }

static ExitStatus write_bytes(Run *run, umber_string bytes, bool is_binary) {
  bool is_written = write_output(run->reporter, run->options->output, bytes, is_binary);
  return is_written ? EXIT_ACCEPTED : EXIT_TROUBLE;
}

// --- What to make --------------------------------------------------------------------------------

static bool shows_steps(const Options *options) { return options->dump_after || options->diff; }

static Format choose_format(const Options *options) {
  static const Choice extensions[] = {
      {".spv", FORMAT_SPIRV}, {".spvasm", FORMAT_SPVASM}, {".wgsl", FORMAT_WGSL},
      {".json", FORMAT_JSON}, {".h", FORMAT_C_HEADER},    {".hpp", FORMAT_C_HEADER},
      {".metal", FORMAT_MSL}, {".msl", FORMAT_MSL},       {".hlsl", FORMAT_HLSL},
      {".glsl", FORMAT_GLSL}, {".ir", FORMAT_IR},
  };
  if (options->format != FORMAT_DEFAULT) return options->format;
  for (size_t i = 0; i < COUNT_OF(extensions); i++) {
    if (strcasecmp(path_extension(options->output), extensions[i].name) == 0) {
      return (Format)extensions[i].value;
    }
  }
  if (shows_steps(options) && is_standard_stream(options->output)) return FORMAT_NONE;
  return options->desc.minify ? FORMAT_WGSL : FORMAT_SPVASM;
}

// Whether the output covers the whole module, with its overrides.
static bool is_as_written(const Run *run) {
  if (run->options->has_pipeline || run->options->desc.target != UMBER_TARGET_SPIRV) return false;
  switch (run->format) {
  case FORMAT_WGSL:
  case FORMAT_JSON:
  case FORMAT_AST: return true;
  case FORMAT_NONE: return run->options->format == FORMAT_NONE; // Else the steps are the output.
  default: return false;
  }
}

static bool checks_spirv_alone(const Run *run) {
  const Options *options = run->options;
  return options->validate && !is_as_written(run) && options->desc.target == UMBER_TARGET_SPIRV;
}

// A writer adds to the reflection: the names that printing WGSL changes, or a text target's least
// version and emitted name.
static umber_output output_behind_json(umber_target target) {
  switch (target) {
  case UMBER_TARGET_MSL: return UMBER_OUTPUT_MSL;
  case UMBER_TARGET_HLSL: return UMBER_OUTPUT_HLSL;
  case UMBER_TARGET_GLSL: return UMBER_OUTPUT_GLSL;
  default: return UMBER_OUTPUT_WGSL;
  }
}

static umber_output choose_output(const Run *run) {
  switch (run->format) {
  case FORMAT_WGSL: return UMBER_OUTPUT_WGSL;
  case FORMAT_JSON: return output_behind_json(run->options->desc.target);
  case FORMAT_AST: return UMBER_OUTPUT_AST;
  case FORMAT_IR: return UMBER_OUTPUT_IR;
  case FORMAT_MSL: return UMBER_OUTPUT_MSL;
  case FORMAT_HLSL: return UMBER_OUTPUT_HLSL;
  case FORMAT_GLSL: return UMBER_OUTPUT_GLSL;
  case FORMAT_NONE: return checks_spirv_alone(run) ? UMBER_OUTPUT_SPIRV : UMBER_OUTPUT_NONE;
  default: return UMBER_OUTPUT_SPIRV;
  }
}

// --- Compiling -----------------------------------------------------------------------------------

static bool check_result(Run *run, umber_status status, umber_diagnostics diagnostics) {
  report_diagnostics(run->reporter, &run->source, diagnostics);
  if (status == UMBER_OK) return true;
  if (status != UMBER_OUT_OF_MEMORY && diagnostics.count) return false;
  return report_error(run->reporter, "%s", umber_status_text(status).data);
}

static bool create_module(Run *run) {
  const Options *options = run->options;
  umber_observer observer = stopwatch_start(&run->stopwatch);
  umber_module_desc desc = {.size = sizeof desc,
                            .source = run->source.text,
                            .features = options->has_features ? &options->features : NULL,
                            .limits = options->desc.limits,
                            .limit_count = options->desc.limit_count,
                            .observer = options->timings ? &observer : NULL};
  umber_status status = umber_module_create(&desc, &run->module);
  return check_result(run, status, umber_module_diagnostics(run->module));
}

static bool create_pipeline(Run *run) {
  umber_pipeline_desc desc = run->options->desc;
  desc.output = choose_output(run);
  desc.as_written = is_as_written(run);
  desc.reflect = run->format == FORMAT_JSON || run->format == FORMAT_C_HEADER;
  desc.keep_steps = shows_steps(run->options);
  if (run->format == FORMAT_NONE && desc.as_written && !desc.keep_steps) return true;

  umber_observer observer = stopwatch_start(&run->stopwatch);
  desc.observer = run->options->timings ? &observer : NULL;
  umber_status status = umber_pipeline_create(run->module, &desc, &run->pipeline);
  if (status == UMBER_REJECTED && run->format == FORMAT_JSON) {
    // What only the writer refuses can still be reflected.
    umber_pipeline_destroy(run->pipeline);
    desc.output = UMBER_OUTPUT_NONE;
    status = umber_pipeline_create(run->module, &desc, &run->pipeline);
  }
  return check_result(run, status, umber_pipeline_diagnostics(run->pipeline));
}

static bool validate_spirv(Run *run) {
  umber_spirv spirv = umber_pipeline_spirv(run->pipeline);
  const char *complaint = keep(run, spirv_complaint(spirv, run->options->desc.device));
  return !complaint || report_error(run->reporter, "SPIRV-Tools rejects the output: %s", complaint);
}

static bool validate_wgsl(Run *run) {
  Source printed = {"<output>", umber_pipeline_text(run->pipeline)};
  umber_module *module;
  umber_module_desc desc = {.size = sizeof desc,
                            .source = printed.text,
                            .limits = run->options->desc.limits,
                            .limit_count = run->options->desc.limit_count};
  bool is_valid = umber_module_create(&desc, &module) == UMBER_OK;
  if (!is_valid) {
    report_error(run->reporter, "the printed WGSL cannot be read again");
    report_diagnostics(run->reporter, &printed, umber_module_diagnostics(module));
  }
  umber_module_destroy(module);
  return is_valid;
}

static bool validate(Run *run) {
  if (choose_output(run) == UMBER_OUTPUT_SPIRV) return validate_spirv(run);
  return run->format != FORMAT_WGSL || validate_wgsl(run);
}

// --- Writing -------------------------------------------------------------------------------------

// The steps give way to any other output that goes to standard output.
static bool show_steps(Run *run) {
  const Options *options = run->options;
  bool is_stdout_taken = run->format != FORMAT_NONE && is_standard_stream(options->output);
  umber_steps steps = umber_pipeline_steps(run->pipeline);
  const char *name = options->dump_after ? options->dump_after : "all";
  bool color = wants_color(run->reporter->color, is_stdout_taken ? stderr : stdout);

  char *text = keep(run, options->diff ? diff_steps(steps, name, color) : dump_steps(steps, name));
  if (!is_stdout_taken) return write_output(run->reporter, "-", umber_str(text), false);
  if (!run->reporter->is_json) return fputs(text, stderr) >= 0;
  report_note(run->reporter, "%s", text);
  return true;
}

static void report_renames(Run *run) {
  umber_renames renames = umber_pipeline_renames(run->pipeline);
  for (size_t i = 0; i < renames.count; i++) {
    report_note(run->reporter, "'%s' is spelled '%s' in the output", renames.items[i]->from.data,
                renames.items[i]->to.data);
  }
}

static const char *header_prefix(Run *run) {
  const Options *options = run->options;
  if (options->header_prefix) return options->header_prefix;
  const char *path = is_standard_stream(options->output) ? options->input : options->output;
  if (is_standard_stream(path)) return "shader";
  const char *name = path_name(path);
  return keep(run, new_text("%.*s", (int)(path_extension(name) - name), name));
}

static ExitStatus write_assembly(Run *run) {
  bool color =
      is_standard_stream(run->options->output) && wants_color(run->reporter->color, stdout);
  char *assembly = keep(run, spirv_disassemble(umber_pipeline_spirv(run->pipeline), color));
  if (assembly) return write_bytes(run, umber_str(assembly), false);
  report_error(run->reporter, "SPIRV-Tools cannot disassemble the output; use '--format spirv'");
  return EXIT_REJECTED;
}

static OutputLimits limits_of(const Run *run) {
  return output_limits(run->options->desc.limits, run->options->desc.limit_count);
}

// Takes over both texts, of which one is null.
static ExitStatus write_or_complain(Run *run, char *text, char *complaint) {
  if (text) return write_bytes(run, umber_str(keep(run, text)), false);
  report_error_at(run->reporter, &run->source, (umber_range){0}, keep(run, complaint), NULL);
  return EXIT_REJECTED;
}

static ExitStatus write_reflection(Run *run) {
  const umber_pipeline *pipeline = run->pipeline;
  char *complaint = NULL, *text;
  if (run->format == FORMAT_C_HEADER) {
    text = c_header(pipeline, header_prefix(run), limits_of(run), &complaint);
  } else {
    text = limited_json(umber_pipeline_reflection(pipeline), umber_pipeline_renames(pipeline),
                        limits_of(run), &complaint);
  }
  return write_or_complain(run, text, complaint);
}

static ExitStatus write_result(Run *run) {
  umber_spirv spirv = umber_pipeline_spirv(run->pipeline);
  umber_string text = umber_pipeline_text(run->pipeline);
  switch (run->format) {
  case FORMAT_NONE: return EXIT_ACCEPTED;
  case FORMAT_SPVASM: return write_assembly(run);
  case FORMAT_SPIRV:
    text = (umber_string){(const char *)spirv.words, spirv.word_count * sizeof *spirv.words};
    break;
  case FORMAT_JSON:
  case FORMAT_C_HEADER: return write_reflection(run);
  default: report_renames(run); break;
  }
  return write_bytes(run, text, run->format == FORMAT_SPIRV);
}

// --- The two kinds of input ----------------------------------------------------------------------

static ExitStatus compile_wgsl(Run *run) {
  if (!create_module(run)) return EXIT_REJECTED;
  bool is_accepted = create_pipeline(run);
  // The steps before a failure help to explain it.
  if (shows_steps(run->options) && !show_steps(run)) return EXIT_TROUBLE;
  if (!is_accepted || (run->options->validate && !validate(run))) return EXIT_REJECTED;
  return write_result(run);
}

static bool is_spirv(const Source *source) {
  uint32_t first_word = 0;
  if (source->text.length >= 4) memcpy(&first_word, source->text.data, 4);
  return first_word == SpvMagicNumber || strcasecmp(path_extension(source->name), ".spv") == 0;
}

static ExitStatus print_binding_table(Run *run) {
  bool is_default = run->options->format == FORMAT_DEFAULT && run->format == FORMAT_SPVASM;
  if ((run->format != FORMAT_JSON && !is_default) || run->options->has_pipeline) {
    report_error(run->reporter,
                 "'%s' is SPIR-V, of which umber reads only the binding table; use "
                 "'--format json' alone",
                 run->source.name);
    return EXIT_TROUBLE;
  }
  char *complaint = NULL;
  char *json = limited_table_json(run->source.text, limits_of(run), &complaint);
  return write_or_complain(run, json, complaint);
}

static size_t read_limit(const umber_pipeline_desc *desc) {
  uint64_t most = READ_LIMIT;
  for (size_t i = 0; i < desc->limit_count; i++) {
    umber_limit limit = desc->limits[i];
    if (limit.kind == UMBER_LIMIT_SOURCE_SIZE && limit.value > most) most = limit.value;
  }
  return most < SIZE_MAX / 2 ? most : SIZE_MAX / 2;
}

ExitStatus compile(Options *options) {
  Run run = {.options = options, .reporter = &options->reporter, .format = choose_format(options)};
  size_t most = read_limit(&options->desc);
  if (!read_source(run.reporter, &options->pool, options->input, most, &run.source)) {
    return EXIT_TROUBLE;
  }
  ExitStatus status = is_spirv(&run.source) ? print_binding_table(&run) : compile_wgsl(&run);
  if (options->timings) {
    const char *table = keep(&run, stopwatch_finish(&run.stopwatch));
    report_note(run.reporter, "the time of each stage\n%s", table);
  }
  umber_pipeline_destroy(run.pipeline);
  umber_module_destroy(run.module);
  return status;
}
