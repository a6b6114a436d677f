// Links WESL files, and prints and compiles the result. The input is the main file, and then each
// other one after a line such as `--- package/lighting/pbr`, as in test/link/.

#include "checks.h"

enum { MOST_FILES = 16 };

typedef struct {
  umber_string input;
  umber_source_file files[MOST_FILES]; // The first is the main file.
  bool was_loaded[MOST_FILES];
  size_t count;
} Project;

static const char *find_text(const char *at, const char *end, const char *wanted) {
  size_t length = strlen(wanted);
  for (; (size_t)(end - at) >= length; at++)
    if (memcmp(at, wanted, length) == 0) return at;
  return end;
}

static Project split_files(umber_string input) {
  static const char marker[] = "\n--- ";
  Project project = {.input = input};
  const char *at = input.data, *end = at + input.length;
  umber_string name = umber_str("main.wesl");
  for (;;) {
    const char *next = find_text(at, end, marker);
    project.files[project.count++] = (umber_source_file){name, {at, (size_t)(next - at)}};
    if (next == end || project.count == MOST_FILES) return project;
    name.data = next + strlen(marker);
    at = find_text(name.data, end, "\n");
    name.length = (size_t)(at - name.data);
  }
}

static bool is_named(umber_string name, const umber_load_request *request) {
  size_t slash = request->package.length;
  return name.length == slash + 1 + request->path.length &&
         memcmp(name.data, request->package.data, slash) == 0 && name.data[slash] == '/' &&
         memcmp(name.data + slash + 1, request->path.data, request->path.length) == 0;
}

static bool load(void *user, const umber_load_request *request, umber_load_result *result) {
  Project *project = user;
  const char *path = request->path.data;
  bool stays_inside = path[0] && path[0] != '/' && !strpbrk(path, ".\\:") && !strstr(path, "//");
  require(stays_inside && strlen(path) == request->path.length, "a path is not plain",
          project->input, (umber_diagnostics){0});
  for (size_t i = 1; i < project->count; i++) {
    if (!is_named(project->files[i].name, request)) continue;
    require(!project->was_loaded[i], "a file is loaded twice", project->input,
            (umber_diagnostics){0});
    project->was_loaded[i] = true;
    *result = (umber_load_result){project->files[i].text, project->files[i].name};
    return true;
  }
  return false;
}

static bool is_inside(umber_range range, const umber_source_file *file) {
  return range.line == 0 || (file && range.offset + range.length <= file->text.length);
}

static void check_diagnostics(umber_string input, umber_diagnostics diagnostics) {
  static char text[1 << 16];
  umber_diagnostics_render(diagnostics, &(umber_render_desc){sizeof(umber_render_desc)}, text,
                           sizeof text);
  require(!strchr(text, '\x1b'), "a control character is shown raw", input, diagnostics);
  for (size_t i = 0; i < diagnostics.count; i++) {
    const umber_diagnostic *item = diagnostics.items[i];
    bool holds = is_inside(item->range, item->file);
    for (size_t j = 0; j < item->note_count; j++)
      holds &= is_inside(item->notes[j]->range, item->notes[j]->file);
    require(holds, "a range is outside its file", input, diagnostics);
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const umber_limit limits[] = {{UMBER_LIMIT_MEMORY, 64 << 20},
                                       {UMBER_LIMIT_TYPE_SIZE, 64 << 10},
                                       {UMBER_LIMIT_WORK, 1 << 20},
                                       {UMBER_LIMIT_OUTPUT_SIZE, 128 << 10}};
  static const umber_condition conditions[] = {{{"yes", 3}, true}, {{"no", 2}, false}};
  static const umber_string packages[] = {{"lib", 3}, {"other", 5}};
  if (size == 0) return 0;
  umber_string input = {(const char *)data, size};
  Project project = split_files(input);
  umber_module_desc desc = {.size = sizeof desc,
                            .source = project.files[0].text,
                            .file_name = project.files[0].name,
                            .limits = limits,
                            .limit_count = sizeof limits / sizeof *limits,
                            .wesl = true,
                            .conditions = conditions,
                            .condition_count = sizeof conditions / sizeof *conditions,
                            .packages = packages,
                            .package_count = sizeof packages / sizeof *packages,
                            .loader = &(umber_loader){load, &project}};
  umber_module *module;
  umber_status status = umber_module_create(&desc, &module);
  umber_diagnostics diagnostics = umber_module_diagnostics(module);
  require(status == UMBER_OK || (status == UMBER_REJECTED && diagnostics.count),
          "it fails with no message", input, diagnostics);
  check_diagnostics(input, diagnostics);
  if (status == UMBER_OK) {
    umber_pipeline_desc print = {.output = UMBER_OUTPUT_WGSL, .as_written = true, .reflect = true};
    check_pipeline(module, input, print, true);
    check_pipeline(module, input, (umber_pipeline_desc){.output = UMBER_OUTPUT_SPIRV}, false);
  }
  umber_module_destroy(module);
  return 0;
}
