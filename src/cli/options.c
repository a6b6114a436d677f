// One table of flags gives both the parsing and the help.

#include "cli/options.h"

#include <getopt.h>
#include <stdlib.h>

#include "cli/assignments.h"
#include "cli/choices.h"
#include "cli/files.h"
#include "cli/pipeline_json.h"

enum { MAX_PIPELINE_FILE_SIZE = 64 << 20, HELP_COLUMN = 32 };

// Stores a flag's value in `target`, a member of the options. Returns null, or else a complaint.
typedef const char *FlagRead(Options *options, const char *value, void *target);

typedef struct {
  const char *name;
  const char *short_name;
  const char *value_name; // Null for a switch, which may still be given "=true" or "=false".
  FlagRead *read;
  size_t offset;
  const char *help;    // A newline continues it on the next line.
  const char *heading; // Of the part of the help that starts here.
} Flag;

// --- Values --------------------------------------------------------------------------------------

static const char *choose(Options *options, Choices choices, const char *value, uint64_t *chosen) {
  const Choice *choice = find_choice(&choices, value);
  if (choice) {
    *chosen = choice->value;
    return NULL;
  }
  const char *advice = pool_adopt(&options->pool, choices_advice(&choices, value));
  return pool_adopt(&options->pool, new_text("unknown value '%s'; %s", value, advice));
}

// Defines a FlagRead that takes one of some names.
#define CHOICE_FLAG(name, type, ...)                                                               \
  static const char *name(Options *options, const char *value, void *target) {                     \
    uint64_t chosen = 0;                                                                           \
    const char *complaint = choose(options, __VA_ARGS__, value, &chosen);                          \
    *(type *)target = (type)chosen; /* NOLINT(bugprone-macro-parentheses) */                       \
    return complaint;                                                                              \
  }

// clang-format off
CHOICE_FLAG(read_switch, bool, (Choices){{{"true", true}, {"false", false}}})
CHOICE_FLAG(read_is_json, bool, (Choices){{{"plain", false}, {"json", true}}})
CHOICE_FLAG(read_spirv_version, umber_spirv_version, spirv_version_choices())
CHOICE_FLAG(read_target, umber_target, target_choices())
CHOICE_FLAG(read_preset_name, umber_preset, preset_choices())

CHOICE_FLAG(read_format, Format, (Choices){{
  {"spirv", FORMAT_SPIRV}, {"spvasm", FORMAT_SPVASM}, {"msl", FORMAT_MSL}, {"hlsl", FORMAT_HLSL},
  {"glsl", FORMAT_GLSL}, {"wgsl", FORMAT_WGSL}, {"json", FORMAT_JSON},
  {"c-header", FORMAT_C_HEADER}, {"ast", FORMAT_AST}, {"ir", FORMAT_IR}, {"none", FORMAT_NONE}}})

// The last three are Tint's names.
CHOICE_FLAG(read_color, ColorMode, (Choices){{
  {"auto", COLOR_AUTO}, {"always", COLOR_ALWAYS}, {"never", COLOR_NEVER},
  {"off", COLOR_NEVER}, {"dark", COLOR_ALWAYS}, {"light", COLOR_ALWAYS}}})
// clang-format on

static const char *read_text(Options *options, const char *value, void *target) {
  (void)options;
  *(const char **)target = value;
  return *value ? NULL : "the value is empty";
}

static const char *read_pipeline_name(Options *options, const char *value, void *target) {
  options->has_pipeline = true;
  *(umber_string *)target = umber_str(value);
  return *value ? NULL : "the value is empty";
}

static const char *read_overrides(Options *options, const char *value, void *target) {
  options->has_pipeline = true;
  return assign_overrides(&options->pool, value, target);
}

static const char *read_preset(Options *options, const char *value, void *target) {
  const umber_bindings **bindings = target;
  umber_bindings *changed = pool_array(&options->pool, 1, sizeof *changed);
  if (*bindings) *changed = **bindings;
  *bindings = changed;
  options->has_pipeline = true;
  return read_preset_name(options, value, &changed->preset);
}

// The flags add up, and together they replace the pipeline file's list.
static const char *read_workarounds(Options *options, const char *value, void *target) {
  const char *complaint = assign_workarounds(&options->pool, value, &options->workarounds);
  *(umber_workarounds *)target = options->workarounds;
  return complaint;
}

static const char *read_limits(Options *options, const char *value, void *target) {
  return assign_limits(&options->pool, value, target);
}

static const char *read_features(Options *options, const char *value, void *target) {
  options->has_features = true;
  return assign_features(&options->pool, value, target);
}

static const char *read_step_name(Options *options, const char *value, void *target) {
  Choices names = {{{"all", 0}, {"input", 0}}};
  const umber_transform_info *transform;
  for (size_t i = 0; (transform = umber_transform_at(i)); i++) {
    names.items[i + 2].name = transform->name.data;
  }
  *(const char **)target = value;
  return choose(options, names, value, &(uint64_t){0});
}

static const char *read_dump_ast(Options *options, const char *value, void *target) {
  bool is_on = false;
  const char *complaint = read_switch(options, value, &is_on);
  if (is_on) *(Format *)target = FORMAT_AST;
  return complaint;
}

// --- The flags -----------------------------------------------------------------------------------

// clang-format off
#define VALUE(name, short_name, value_name, read, member, ...)                                     \
  {name, short_name, value_name, read, offsetof(Options, member), .help = __VA_ARGS__}
#define SWITCH(name, member, ...) VALUE(name, NULL, NULL, read_switch, member, __VA_ARGS__)

static const Flag flags[] = {
  VALUE("format", "f", "FORMAT", read_format, format,
        "spirv, spvasm, msl, hlsl, glsl, wgsl, json (reflection),\n"
        "c-header, ast, ir, or none (only check).\n"
        "Default: by the extension, else spvasm", .heading = "Output"),
  VALUE("target", NULL, "LANGUAGE", read_target, desc.target,
        "What json and ir are for: spirv (default), msl, hlsl, glsl"),
  SWITCH("glsl-desktop", desc.glsl_desktop, "Write GLSL 4.50, not GLSL ES 3.10"),
  VALUE("output-name", "o", "FILE", read_text, output, "Write here, not to standard output"),
  SWITCH("validate", validate, "Check SPIR-V with SPIRV-Tools, or read WGSL again"),
  SWITCH("rename-all", desc.rename_all, "Replace the identifiers that the host doesn't use"),
  SWITCH("minify", desc.minify, "Print the shortest WGSL"),
  VALUE("header-prefix", NULL, "NAME", read_text, header_prefix,
        "Start a C header's names so. Default: the file's name"),

  VALUE("entry-point", "ep", "NAME", read_pipeline_name, desc.entry_point,
        "Compile this entry point. Default: all, in one module", .heading = "Pipeline"),
  VALUE("overrides", NULL, "LIST", read_overrides, desc,
        "Override values, by name or @id: scale=2,7=0.5"),
  VALUE("pipeline", NULL, "FILE", read_text, pipeline_file,
        "A pipeline description in JSON. Flags win over it"),
  VALUE("preset", NULL, "NAME", read_preset, desc.bindings,
        "sdl3: lay the bindings out as SDL3's GPU API does"),
  VALUE("emitted-name", NULL, "NAME", read_pipeline_name, desc.emitted_name,
        "The entry point's name in the output"),
  SWITCH("flip-y", desc.flip_y, "Negate the y of a vertex stage's position"),
  VALUE("features", NULL, "LIST", read_features, features,
        "The WGSL features on offer: f16,subgroups or -f16 or none"),
  VALUE("limits", NULL, "LIST", read_limits, desc,
        "Change limits: source-size, memory, type-size, work,\n"
        "specialized-copies, diagnostics, output-size. As work=1000"),

  VALUE("spirv-version", NULL, "VERSION", read_spirv_version, desc.spirv_version,
        "1.0 to 1.6. Default: 1.3, for Vulkan 1.1", .heading = "SPIR-V"),
  VALUE("workarounds", NULL, "LIST", read_workarounds, desc.workarounds,
        "Driver workarounds, by name or vendor, or all"),
  SWITCH("list-workarounds", list_workarounds, "List the workarounds, and who needs each"),
  SWITCH("emit-point-size", desc.emit_point_size, "Write a PointSize of 1, for drawing points"),
  SWITCH("emit-debug-names", desc.emit_debug_names, "Keep the shader's names for debuggers"),
  SWITCH("embed-binding-table", desc.embed_binding_table,
         "Store the bindings, for 'umber FILE.spv --format json'"),

  SWITCH("disable-robustness", desc.disable_robustness, "No bounds checks",
         .heading = "For trusted shaders"),
  SWITCH("disable-workgroup-init", desc.disable_workgroup_init, "Don't zero workgroup memory"),
  SWITCH("disable-loop-bounding", desc.disable_loop_bounding, "Don't force loops to end"),
  SWITCH("disable-integer-guards", desc.disable_integer_guards,
         "Don't guard division, remainder and shifts"),
  SWITCH("disable-conversion-guards", desc.disable_conversion_guards,
         "Don't clamp floats that become integers"),

  VALUE("dump-after", NULL, "NAME", read_step_name, dump_after,
        "Print the WGSL after a transform, or after all of them", .heading = "Inspection"),
  SWITCH("diff", diff, "Show what each transform changed"),
  VALUE("dump-ast", NULL, NULL, read_dump_ast, format, "The same as --format ast"),
  SWITCH("timings", timings, "Time each stage"),
  SWITCH("list-transforms", list_transforms, "List the transforms in the order that they run"),

  VALUE("diagnostics-format", NULL, "KIND", read_is_json, reporter.is_json,
        "plain (the default) or json", .heading = "Messages"),
  VALUE("color", NULL, "WHEN", read_color, reporter.color,
        "auto (on a terminal, unless NO_COLOR is set), always, never"),
  VALUE("help", "h", NULL, read_switch, help, "Print this help"),
  SWITCH("version", version, "Print the version"),
};
// clang-format on

static void print_flag(FILE *out, const Flag *flag) {
  if (flag->heading) fprintf(out, "\n%s:\n", flag->heading);
  int column = fprintf(out, "  ");
  if (flag->short_name) column += fprintf(out, "-%s, ", flag->short_name);
  column += fprintf(out, "--%s", flag->name);
  if (flag->value_name) column += fprintf(out, " %s", flag->value_name);
  for (const char *line = flag->help; *line; column = 0) {
    int length = (int)strcspn(line, "\n");
    fprintf(out, "%*s%.*s\n", HELP_COLUMN - column, "", length, line);
    line += length + (line[length] == '\n');
  }
}

char *options_help(void) {
  TextStream help;
  stream_open(&help);
  FILE *out = help.file;
  fputs("Usage: umber FILE [flags]\n\n"
        "Compiles a WGSL shader to SPIR-V, MSL, HLSL, GLSL or WGSL.\n"
        "With - for FILE, reads standard input.\n",
        out);
  for (size_t i = 0; i < COUNT_OF(flags); i++) print_flag(out, &flags[i]);
  fputs("\nExit status: 0 accepted, 1 rejected, 2 wrong usage or an I/O error.\n", out);
  return stream_close(&help);
}

// --- The command line ----------------------------------------------------------------------------

// What getopt returns for a word that is no flag. For flags[i], it returns FIRST_FLAG + i.
enum { NOT_A_FLAG = 1, FIRST_FLAG = 256 };

typedef struct {
  Options *options;
  const char *complaint; // The first. Reading goes on, to learn how to report it.
} Pass;

#define COMPLAIN(pass, ...)                                                                        \
  ((pass)->complaint = (pass)->complaint                                                           \
                           ? (pass)->complaint                                                     \
                           : pool_adopt(&(pass)->options->pool, new_text(__VA_ARGS__)))

// Short names are long options too, so that "-ep=main" and "-f=wgsl" work as in Tint.
static const struct option *getopt_table(Pool *pool) {
  struct option *table = pool_array(pool, 2 * COUNT_OF(flags) + 1, sizeof *table);
  struct option *row = table;
  for (int i = 0; i < (int)COUNT_OF(flags); i++) {
    int has_value = flags[i].value_name ? required_argument : optional_argument;
    *row++ = (struct option){flags[i].name, has_value, NULL, FIRST_FLAG + i};
    if (flags[i].short_name) {
      *row++ = (struct option){flags[i].short_name, has_value, NULL, FIRST_FLAG + i};
    }
  }
  return table;
}

static void take_input(Pass *pass, const char *path) {
  const char *earlier = pass->options->input;
  if (earlier) COMPLAIN(pass, "more than one shader is named: '%s' and '%s'", earlier, path);
  pass->options->input = path;
}

static void take_unknown_flag(Pass *pass, const char *typed) {
  Choices names = {0};
  for (size_t i = 0; i < COUNT_OF(flags); i++) names.items[i].name = flags[i].name;
  COMPLAIN(pass, "unknown flag '%s'; did you mean '--%s'? '--help' lists them all", typed,
           nearest_choice(&names, typed + strspn(typed, "-")));
}

// getopt also takes any unique start of a name, which a new flag could make ambiguous.
static bool is_spelled_out(const Flag *flag, const char *typed) {
  const char *name = typed + strspn(typed, "-");
  return strcmp(name, flag->name) == 0 || (flag->short_name && strcmp(name, flag->short_name) == 0);
}

static void take_flag(Pass *pass, int code, const char *word) {
  Options *options = pass->options;
  const char *typed = pool_adopt(&options->pool, or_exit(strndup(word, strcspn(word, "="))));
  bool lacks_value = code == ':';
  if (lacks_value) code = optopt;

  const Flag *flag = code >= FIRST_FLAG ? &flags[code - FIRST_FLAG] : NULL;
  if (!flag || !is_spelled_out(flag, typed)) {
    take_unknown_flag(pass, typed);
  } else if (lacks_value) {
    COMPLAIN(pass, "'%s' needs a value: %s %s", typed, typed, flag->value_name);
  } else {
    void *target = (char *)options + flag->offset;
    const char *complaint = flag->read(options, optarg ? optarg : "true", target);
    if (complaint) COMPLAIN(pass, "in '%s': %s", typed, complaint);
  }
}

static bool read_arguments(Options *options, int argc, char **argv) {
  Pass pass = {.options = options};
  const struct option *table = getopt_table(&options->pool);
  options->input = NULL;
  optind = 0; // Start afresh. "-:" keeps the words in order, and getopt silent.
  for (int at = 1, code; (code = getopt_long_only(argc, argv, "-:", table, NULL)) != -1;) {
    if (code == NOT_A_FLAG) {
      take_input(&pass, optarg);
    } else {
      take_flag(&pass, code, argv[at]);
    }
    at = optind;
  }
  while (optind < argc) take_input(&pass, argv[optind++]); // After "--".
  return !pass.complaint || report_error(&options->reporter, "%s", pass.complaint);
}

static bool check_files(Options *options) {
  Reporter *reporter = &options->reporter;
  const char *pipeline_file = options->pipeline_file;
  if (!options->input) {
    return report_error(reporter, "no shader is named; use 'umber FILE [flags]', or see '--help'");
  }
  if (pipeline_file && is_standard_stream(pipeline_file) && is_standard_stream(options->input)) {
    return report_error(reporter, "the shader and the pipeline cannot both be standard input");
  }
  if (is_same_regular_file(options->output, options->input) ||
      (pipeline_file && is_same_regular_file(options->output, pipeline_file))) {
    return report_error(reporter, "the output '%s' would replace an input", options->output);
  }
  return true;
}

static ExitStatus read_pipeline_file(Options *options) {
  Source file;
  if (!read_source(&options->reporter, &options->pool, options->pipeline_file,
                   MAX_PIPELINE_FILE_SIZE, &file)) {
    return EXIT_TROUBLE;
  }
  options->has_pipeline = true;
  PipelineJsonError error = {.message = "the pipeline file passes the limit of 64 MiB"};
  if (file.text.length <= MAX_PIPELINE_FILE_SIZE &&
      pipeline_from_json(&options->pool, file.text, &options->desc, &error)) {
    return EXIT_ACCEPTED;
  }
  report_error_at(&options->reporter, &file, error.range, error.message, error.help);
  return EXIT_REJECTED;
}

ExitStatus options_read(Options *options, int argc, char **argv) {
  options->output = "-";
  options->desc.size = sizeof options->desc;
  if (!read_arguments(options, argc, argv)) return EXIT_TROUBLE;
  bool needs_no_shader =
      options->help || options->version || options->list_transforms || options->list_workarounds;
  if (needs_no_shader) return EXIT_ACCEPTED;
  if (!check_files(options)) return EXIT_TROUBLE;
  if (!options->pipeline_file) return EXIT_ACCEPTED;

  ExitStatus status = read_pipeline_file(options);
  if (status != EXIT_ACCEPTED) return status;
  // The file replaced the description, and flags win over it.
  options->features = 0;
  return read_arguments(options, argc, argv) ? EXIT_ACCEPTED : EXIT_TROUBLE;
}
