// One table of flags gives both the parsing and the help.

#include "cli/flags.h"

#include <ctype.h>
#include <getopt.h>
#include <stdlib.h>

#include "cli/assignments.h"
#include "cli/choices.h"

enum { HELP_COLUMN = 32 };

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
  return pool_text(&options->pool, "unknown value '%s'; %s", value,
                   choices_advice(&choices, value).text);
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
CHOICE_FLAG(read_preset_name, umber_preset, preset_choices())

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

// Reads a list of names into `chosen`, with each value once. The values are below 32.
static const char *choose_several(Options *options, Choices choices, const char *list,
                                  uint32_t *chosen, size_t *count) {
  uint32_t seen = 0;
  *count = 0;
  char *rest = pool_text(&options->pool, "%s", list);
  for (const char *name; (name = next_list_item(&rest));) {
    uint64_t value = 0;
    const char *complaint = choose(options, choices, name, &value);
    if (complaint) return complaint;
    if (!(seen >> value & 1)) chosen[(*count)++] = (uint32_t)value;
    seen |= UINT32_C(1) << value;
  }
  return *count ? NULL : "the value is empty";
}

static const char *read_formats(Options *options, const char *value, void *target) {
  uint32_t chosen[FORMAT_COUNT];
  const char *complaint =
      choose_several(options, format_choices(), value, chosen, &options->format_count);
  for (size_t i = 0; i < options->format_count; i++) ((Format *)target)[i] = (Format)chosen[i];
  options->has_format = true;
  return complaint;
}

static const char *read_targets(Options *options, const char *value, void *target) {
  uint32_t chosen[TARGET_COUNT];
  const char *complaint =
      choose_several(options, target_choices(), value, chosen, &options->target_count);
  for (size_t i = 0; i < options->target_count; i++) options->targets[i] = (umber_target)chosen[i];
  *(umber_target *)target = options->targets[0];
  return complaint;
}

// Splits NAME=VALUE. Returns the value, or null if there is no '='.
static const char *split_name(Options *options, const char *text, const char **name) {
  const char *equals = strchr(text, '=');
  *name = equals ? pool_text(&options->pool, "%.*s", (int)(equals - text), text) : text;
  return equals ? equals + 1 : NULL;
}

static bool is_identifier(const char *name) {
  for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
    if (!isalnum(*at) && *at != '_' && *at < 0x80) return false;
  }
  return *name && !isdigit((unsigned char)*name);
}

static const char *read_condition(Options *options, const char *value, void *target) {
  static const Choices truths = {{{"true", true}, {"false", false}, {"1", true}, {"0", false}}};
  const char *name, *truth = split_name(options, value, &name);
  if (!is_identifier(name)) return pool_text(&options->pool, "'%s' is not a name", name);
  uint64_t is_true = 0;
  const char *complaint = choose(options, truths, truth ? truth : "true", &is_true);
  umber_condition **list = target;
  *list = pool_grow(&options->pool, *list, options->condition_count, sizeof **list);
  (*list)[options->condition_count++] = (umber_condition){umber_str(name), is_true};
  return complaint;
}

static const char *read_package(Options *options, const char *value, void *target) {
  const char *name, *root = split_name(options, value, &name);
  if (!root || !*root) return pool_text(&options->pool, "'%s' is not of the form NAME=DIR", value);
  if (!is_identifier(name)) return pool_text(&options->pool, "'%s' is not a name", name);
  Package **list = target;
  *list = pool_grow(&options->pool, *list, options->package_count, sizeof **list);
  (*list)[options->package_count++] = (Package){name, root};
  return NULL;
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
  return is_on ? read_formats(options, "ast", target) : complaint;
}

// --- The flags -----------------------------------------------------------------------------------

// clang-format off
#define VALUE(name, short_name, value_name, read, member, ...)                                     \
  {name, short_name, value_name, read, offsetof(Options, member), .help = __VA_ARGS__}
#define SWITCH(name, member, ...) VALUE(name, NULL, NULL, read_switch, member, __VA_ARGS__)

static const Flag flags[] = {
  VALUE("format", "f", "LIST", read_formats, formats,
        "spirv, spvasm, msl, hlsl, glsl, wgsl, json (reflection),\n"
        "c-header, ast, ir, or none (only check).\n"
        "Default: by the extension, else spvasm", .heading = "Output"),
  VALUE("target", NULL, "LIST", read_targets, desc.target,
        "What json and ir are for: spirv (default), msl, hlsl, glsl.\n"
        "A C header may hold several"),
  SWITCH("glsl-desktop", desc.glsl_desktop, "Write GLSL 4.50, not GLSL ES 3.10"),
  VALUE("output-name", "o", "FILE", read_text, output, "Write here, not to standard output"),
  VALUE("output-dir", NULL, "DIR", read_text, output_dir,
        "Write here, for many inputs or formats: a.wgsl to a.spv"),
  VALUE("output-stem", NULL, "NAME", read_text, output_stem,
        "Name the files in --output-dir so, not after the input"),
  VALUE("depfile", NULL, "FILE", read_text, depfile, "Write Make rules that list every file read"),
  SWITCH("validate", validate, "Check SPIR-V with SPIRV-Tools, or read WGSL again"),
  SWITCH("rename-all", desc.rename_all, "Replace the identifiers that the host doesn't use"),
  SWITCH("minify", desc.minify, "Print the shortest WGSL"),
  VALUE("header-prefix", NULL, "NAME", read_text, header_prefix,
        "Start a C header's names so. Default: the file's name"),
  SWITCH("share-structs", share_structs,
         "Make equal structs one type across C headers, as for WESL"),

  VALUE("define", "D", "NAME[=false]", read_condition, conditions,
        "Set a condition for @if", .heading = "WESL"),
  VALUE("package", NULL, "NAME=DIR", read_package, packages,
        "Where a package's files are. 'package' is the input's own"),

  VALUE("entry-point", "ep", "NAME", read_pipeline_name, desc.entry_point,
        "Compile this entry point. Default: all, in one module", .heading = "Pipeline"),
  VALUE("overrides", NULL, "LIST", read_overrides, desc,
        "Override values, by name or @id: scale=2,7=0.5"),
  VALUE("pipeline", NULL, "FILE", read_text, pipeline_path,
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
  SWITCH("debug-info", desc.debug_info, "Embed the source, its lines and its names"),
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
  VALUE("dump-ast", NULL, NULL, read_dump_ast, formats, "The same as --format ast"),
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

char *flags_help(void) {
  TextStream help;
  stream_open(&help);
  FILE *out = help.file;
  fputs("Usage: umber FILE... [flags]\n\n"
        "Compiles WGSL or WESL shaders to SPIR-V, MSL, HLSL, GLSL or WGSL.\n"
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
  ((pass)->complaint =                                                                             \
       (pass)->complaint ? (pass)->complaint : pool_text(&(pass)->options->pool, __VA_ARGS__))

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
  Options *options = pass->options;
  options->inputs =
      pool_grow(&options->pool, options->inputs, options->input_count, sizeof *options->inputs);
  options->inputs[options->input_count++] = path;
}

static void take_condition(Pass *pass, const char *value) {
  const char *complaint = read_condition(pass->options, value, &pass->options->conditions);
  if (complaint) COMPLAIN(pass, "in '-D': %s", complaint);
}

static void take_unknown_flag(Pass *pass, const char *typed) {
  _Static_assert(COUNT_OF(flags) < COUNT_OF(((Choices *)0)->items), "the names fit");
  Choices names = {0};
  for (size_t i = 0; i < COUNT_OF(flags); i++) names.items[i].name = flags[i].name;
  const char *close = close_choice(&names, typed + strspn(typed, "-"));
  if (close) COMPLAIN(pass, "unknown flag '%s'; did you mean '--%s'?", typed, close);
  COMPLAIN(pass, "unknown flag '%s'; '--help' lists the flags", typed);
}

// getopt also takes any unique start of a name, which a new flag could make ambiguous.
static bool is_spelled_out(const Flag *flag, const char *typed) {
  const char *name = typed + strspn(typed, "-");
  return strcmp(name, flag->name) == 0 || (flag->short_name && strcmp(name, flag->short_name) == 0);
}

static void take_flag(Pass *pass, int code, const char *word) {
  Options *options = pass->options;
  const char *typed = pool_text(&options->pool, "%.*s", (int)strcspn(word, "="), word);
  bool lacks_value = code == ':';
  if (lacks_value) code = optopt;
  if (code == 'D') {
    COMPLAIN(pass, "'-D' needs a value: -D NAME[=false]");
    return;
  }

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

bool read_arguments(Options *options, int argc, char **argv) {
  Pass pass = {.options = options};
  const struct option *table = getopt_table(&options->pool);
  options->input_count = options->condition_count = options->package_count = 0;
  optind = 0; // Start afresh. "-:" keeps the words in order, and getopt silent.
  for (int at = 1, code; (code = getopt_long_only(argc, argv, "-:D:", table, NULL)) != -1;) {
    if (code == NOT_A_FLAG) {
      take_input(&pass, optarg);
    } else if (code == 'D') { // With its value in the same word, as C compilers take it.
      take_condition(&pass, optarg);
    } else {
      take_flag(&pass, code, argv[at]);
    }
    at = optind;
  }
  while (optind < argc) take_input(&pass, argv[optind++]); // After "--".
  return !pass.complaint || report_error(&options->reporter, "%s", pass.complaint);
}
