// The one function that the page calls. src/compiler.ts describes the JSON that it takes and gives.

#include <jansson.h>
#include <stdlib.h>

#include "umber/json.h"

typedef struct {
  const char *format;      // As the command's --format, or "steps" or "layouts".
  const char *entry_point; // For a pipeline file that names none. May be empty.
  int marks_lines;         // Have the output say which line each part came from.
} Request;

typedef struct {
  Request request;
  umber_pipeline_file *file;
  umber_module *module;
  json_t *result, *diagnostics;
} Compilation;

static json_t *text(umber_string string) {
  return json_stringn(string.length ? string.data : "", string.length);
}

// A message about malformed JSON may quote a part of a character, which JSON cannot carry.
static json_t *message_json(umber_string message) {
  json_t *whole = text(message);
  if (whole) return whole;
  size_t ascii = 0;
  while (ascii < message.length && (unsigned char)message.data[ascii] < 0x80) ascii++;
  return json_pack("s#+", message.data, (int)ascii, "...");
}

static void set(Compilation *compilation, const char *key, json_t *value) {
  json_object_set_new(compilation->result, key, value);
}

static bool asks_for(const Compilation *compilation, const char *format) {
  return strcmp(compilation->request.format, format) == 0;
}

// --- Diagnostics ---------------------------------------------------------------------------------

static json_t *place_json(const char *source, umber_range range) {
  if (!range.line) return json_null();
  return json_pack("{ss si si si si}", "source", source, "line", (int)range.line, "column",
                   (int)range.column, "from", (int)range.utf16_offset, "to",
                   (int)(range.utf16_offset + range.utf16_length));
}

static void add_note(json_t *notes, bool is_help, umber_string message, json_t *place) {
  json_array_append_new(notes, json_pack("{ss so so}", "kind", is_help ? "help" : "note", "message",
                                         message_json(message), "place", place));
}

// A message about a value of the pipeline is placed at that value, and its place in the shader
// becomes a note.
static void report(Compilation *compilation, const char *source, const umber_diagnostic *found) {
  static const char *const severities[] = {[UMBER_SEVERITY_ERROR] = "error",
                                           [UMBER_SEVERITY_WARNING] = "warning",
                                           [UMBER_SEVERITY_INFO] = "info"};
  json_t *notes = json_array(), *place = place_json(source, found->range);
  umber_range value = umber_pipeline_file_locate(compilation->file, found->field);
  if (value.line && strcmp(source, "shader") == 0) {
    if (found->range.line) add_note(notes, false, umber_str("it applies to this"), place);
    place = place_json("pipeline", value);
  }
  for (size_t i = 0; i < found->note_count; i++) {
    const umber_note *note = found->notes[i];
    add_note(notes, note->is_help, note->message, place_json(source, note->range));
  }
  json_array_append_new(compilation->diagnostics,
                        json_pack("{ss so so so}", "severity", severities[found->severity],
                                  "message", message_json(found->message), "place", place, "notes",
                                  notes));
}

// Returns whether the call that gave `status` succeeded.
static bool report_all(Compilation *compilation, const char *source, umber_status status,
                       umber_diagnostics found) {
  for (size_t i = 0; i < found.count; i++) report(compilation, source, found.items[i]);
  if (status != UMBER_OK && !found.count)
    report(compilation, source, &(umber_diagnostic){.message = umber_status_text(status)});
  return status == UMBER_OK;
}

// --- Results -------------------------------------------------------------------------------------

static json_t *type_json(const umber_type *type) {
  json_t *members = json_array();
  for (size_t i = 0; i < type->member_count; i++) {
    const umber_member *member = type->members[i];
    json_array_append_new(members, json_pack("{so so sI}", "name", text(member->name), "type",
                                             text(member->type->name), "offset",
                                             (json_int_t)member->offset));
  }
  json_t *object = json_pack("{so sI sI sb so}", "name", text(type->name), "size",
                             (json_int_t)type->size, "alignment", (json_int_t)type->alignment,
                             "isRuntimeSized", type->is_runtime_sized, "members", members);
  if (type->element)
    json_object_set_new(object, "elements",
                        json_pack("{so sI sI}", "type", text(type->element->name), "count",
                                  (json_int_t)type->count, "stride", (json_int_t)type->stride));
  return object;
}

static void add_types(Compilation *compilation, const umber_reflection *reflection) {
  json_t *types = json_object_get(compilation->result, "types");
  for (size_t i = 0; i < reflection->type_count; i++)
    json_array_append_new(types, type_json(reflection->types[i]));
}

static void add_steps(Compilation *compilation, umber_steps steps) {
  json_t *list = json_object_get(compilation->result, "steps");
  for (size_t i = 0; i < steps.count; i++)
    json_array_append_new(list, json_pack("{so so}", "name", text(steps.items[i]->name), "wgsl",
                                          text(steps.items[i]->wgsl)));
}

static void set_spirv(Compilation *compilation, umber_spirv spirv) {
  json_t *words = json_array();
  for (size_t i = 0; i < spirv.word_count; i++)
    json_array_append_new(words, json_integer(spirv.words[i]));
  set(compilation, "spirv", words);
}

static void set_reflection(Compilation *compilation, const umber_pipeline *pipeline) {
  umber_reflection_json_desc desc = {.size = sizeof desc,
                                     .reflection = umber_pipeline_reflection(pipeline),
                                     .renames = umber_pipeline_renames(pipeline)};
  umber_reflection_json *json;
  umber_status status = umber_reflection_json_write(&desc, &json);
  if (report_all(compilation, "shader", status, umber_reflection_json_diagnostics(json)))
    set(compilation, "text", text(umber_reflection_json_text(json)));
  umber_reflection_json_destroy(json);
}

// --- Compiling -----------------------------------------------------------------------------------

// Lists what the module declares, whatever the pipeline keeps of it. Returns the entry point for a
// language that holds only one: the requested one if there is such, or else the first.
static umber_string survey_module(Compilation *compilation) {
  umber_pipeline_desc desc = {
      .size = sizeof desc, .output = UMBER_OUTPUT_NONE, .as_written = true, .reflect = true};
  umber_pipeline *pipeline;
  json_t *names = json_object_get(compilation->result, "entryPoints");
  const char *chosen = NULL;
  if (umber_pipeline_create(compilation->module, &desc, &pipeline) == UMBER_OK) {
    const umber_reflection *reflection = umber_pipeline_reflection(pipeline);
    for (size_t i = 0; i < reflection->entry_point_count; i++) {
      json_t *name = text(reflection->entry_points[i]->name);
      json_array_append_new(names, name);
      if (!chosen || strcmp(json_string_value(name), compilation->request.entry_point) == 0)
        chosen = json_string_value(name);
    }
    if (asks_for(compilation, "layouts")) add_types(compilation, reflection);
  }
  umber_pipeline_destroy(pipeline);
  return umber_str(chosen);
}

static void choose_output(const Compilation *compilation, umber_pipeline_desc *desc) {
  static const struct {
    const char *format;
    umber_output output;
  } languages[] = {[UMBER_TARGET_SPIRV] = {"spirv", UMBER_OUTPUT_SPIRV},
                   [UMBER_TARGET_MSL] = {"msl", UMBER_OUTPUT_MSL},
                   [UMBER_TARGET_HLSL] = {"hlsl", UMBER_OUTPUT_HLSL},
                   [UMBER_TARGET_GLSL] = {"glsl", UMBER_OUTPUT_GLSL}};
  desc->output = asks_for(compilation, "ir") ? UMBER_OUTPUT_IR : UMBER_OUTPUT_WGSL;
  // A text target's writer adds to its reflection.
  if (asks_for(compilation, "json") && desc->target != UMBER_TARGET_SPIRV)
    desc->output = languages[desc->target].output;
  for (size_t target = 0; target < sizeof languages / sizeof *languages; target++) {
    if (!asks_for(compilation, languages[target].format)) continue;
    desc->output = languages[target].output;
    desc->target = (umber_target)target;
  }
}

static void adapt_to_request(const Compilation *compilation, umber_pipeline_desc *desc) {
  choose_output(compilation, desc);
  desc->keep_steps = asks_for(compilation, "steps");
  desc->reflect = asks_for(compilation, "json") || asks_for(compilation, "layouts");
  // The structs that transforms add are shown beside the declared ones, so names must agree.
  if (asks_for(compilation, "layouts")) desc->rename_all = desc->minify = false;
  if (compilation->request.marks_lines) {
    desc->debug_info = true;
    desc->device &= ~UMBER_VK_SHADER_NON_SEMANTIC_INFO; // So that SPIR-V has OpLine.
  }
}

static void run_pipeline(Compilation *compilation, umber_pipeline_desc desc, umber_string entry) {
  adapt_to_request(compilation, &desc);
  if (desc.target != UMBER_TARGET_SPIRV && !desc.entry_point.length) {
    desc.entry_point = entry;
    set(compilation, "chosenEntryPoint", text(entry));
  }
  set(compilation, "isMinified", json_boolean(desc.minify));

  umber_pipeline *pipeline;
  umber_status status = umber_pipeline_create(compilation->module, &desc, &pipeline);
  add_steps(compilation, umber_pipeline_steps(pipeline));
  if (report_all(compilation, "shader", status, umber_pipeline_diagnostics(pipeline))) {
    if (asks_for(compilation, "spirv"))
      set_spirv(compilation, umber_pipeline_spirv(pipeline));
    else if (asks_for(compilation, "json"))
      set_reflection(compilation, pipeline);
    else if (asks_for(compilation, "layouts"))
      add_types(compilation, umber_pipeline_reflection(pipeline));
    else
      set(compilation, "text", text(umber_pipeline_text(pipeline)));
  }
  umber_pipeline_destroy(pipeline);
}

static void compile(Compilation *compilation, umber_string wgsl, umber_string pipeline) {
  umber_module_desc module_desc = {.size = sizeof module_desc, .source = wgsl};
  umber_status status = umber_module_create(&module_desc, &compilation->module);
  bool is_valid =
      report_all(compilation, "shader", status, umber_module_diagnostics(compilation->module));

  umber_pipeline_file_desc file_desc = {.size = sizeof file_desc, .text = pipeline};
  status = umber_pipeline_file_read(&file_desc, &compilation->file);
  report_all(compilation, "pipeline", status, umber_pipeline_file_diagnostics(compilation->file));
  if (!is_valid) return;

  umber_string entry_point = survey_module(compilation);
  umber_pipeline_desc desc = {.size = sizeof desc};
  if (umber_pipeline_file_describe(compilation->file, &desc) == UMBER_OK)
    run_pipeline(compilation, desc, entry_point);
}

// Returns null for a malformed request, or without memory. Free the result.
char *playground_compile(const char *wgsl, size_t wgsl_length, const char *pipeline,
                         size_t pipeline_length, const char *request, size_t request_length) {
  Compilation compilation = {.diagnostics = json_array()};
  compilation.result = json_pack("{so s[] s[] s[]}", "diagnostics", compilation.diagnostics,
                                 "entryPoints", "steps", "types");
  json_t *fields = json_loadb(request, request_length, 0, NULL);
  Request *asked = &compilation.request;
  char *dump = NULL;
  if (json_unpack(fields, "{ss ss sb}", "format", &asked->format, "entryPoint", &asked->entry_point,
                  "marksLines", &asked->marks_lines) == 0) {
    compile(&compilation, (umber_string){wgsl, wgsl_length},
            (umber_string){pipeline, pipeline_length});
    dump = json_dumps(compilation.result, JSON_COMPACT);
  }
  umber_pipeline_file_destroy(compilation.file);
  umber_module_destroy(compilation.module);
  json_decref(compilation.result);
  json_decref(fields);
  return dump;
}
