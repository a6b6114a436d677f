// Calls the library for one input, and reports what it says.

#include "cli/job.h"

#include <jansson.h>

#include "cli/files.h"
#include "cli/spirv_tools.h"

// More than the library takes by default, so that the library is the one to refuse a large file.
#define READ_LIMIT ((uint64_t)256 << 20)

static size_t read_limit(const umber_pipeline_desc *desc) {
  uint64_t most = READ_LIMIT;
  for (size_t i = 0; i < desc->limit_count; i++) {
    umber_limit limit = desc->limits[i];
    if (limit.kind == UMBER_LIMIT_SOURCE_SIZE && limit.value > most) most = limit.value;
  }
  return most < SIZE_MAX / 2 ? most : SIZE_MAX / 2;
}

bool job_read(Job *job) {
  paths_add(&job->pool, &job->files_read, job->input);
  return read_source(&job->options->reporter, &job->pool, job->input,
                     read_limit(&job->options->desc), &job->source);
}

// --- Reporting -----------------------------------------------------------------------------------

static void release_json(void *value) { json_decref(value); }

static bool is_repeat(Job *job, const umber_diagnostic *diagnostic) {
  if (!job->reported) job->reported = pool_own(&job->pool, or_exit(json_object()), release_json);
  const char *key =
      pool_text(&job->pool, "%s %lu %s %s", diagnostic->file ? diagnostic->file->name.data : "",
                0UL + diagnostic->range.offset,
                diagnostic->field.length ? diagnostic->field.data : "", diagnostic->message.data);
  if (json_object_get(job->reported, key)) return true;
  json_object_set_new_nocheck(job->reported, key, json_true());
  return false;
}

// A message about a value of the pipeline file points at that value too: in a note if it has a
// place in the shader, and otherwise as its own place.
static umber_diagnostic with_pipeline_place(Job *job, umber_diagnostic diagnostic) {
  const Options *options = job->options;
  umber_range range = options_locate(options, diagnostic.field);
  if (!range.line) return diagnostic;

  umber_note *note = pool_array(&job->pool, 1, sizeof *note);
  if (diagnostic.range.line) {
    *note = (umber_note){umber_str("the pipeline gives the value here"), range,
                         .file = &options->pipeline_source};
  } else {
    note->message = umber_str(pool_text(&job->pool, "the shader is '%s'", job->source.name));
    diagnostic.range = range;
    diagnostic.file = &options->pipeline_source;
  }
  const umber_note **notes =
      pool_array(&job->pool, diagnostic.note_count + 1, sizeof(const umber_note *));
  for (size_t i = 0; i < diagnostic.note_count; i++) notes[i] = diagnostic.notes[i];
  notes[diagnostic.note_count++] = note;
  diagnostic.notes = notes;
  return diagnostic;
}

bool job_report(Job *job, umber_status status, umber_diagnostics diagnostics) {
  Reporter *reporter = &job->options->reporter;
  for (size_t i = 0; i < diagnostics.count; i++) {
    if (job->module && is_repeat(job, diagnostics.items[i])) continue;
    umber_diagnostic placed = with_pipeline_place(job, *diagnostics.items[i]);
    report_diagnostic(reporter, &job->source, &placed);
  }
  if (status == UMBER_OK) return true;
  if (status != UMBER_OUT_OF_MEMORY && diagnostics.count) return false;
  report_error_at(reporter, &job->source, (umber_range){0}, umber_status_text(status).data, NULL);
  return false;
}

// --- The library's objects -----------------------------------------------------------------------

static void release_module(void *module) { umber_module_destroy(module); }
static void release_pipeline(void *pipeline) { umber_pipeline_destroy(pipeline); }

bool job_is_wesl(const Job *job) {
  const Options *options = job->options;
  return has_extension(job->input, ".wesl") || options->condition_count || options->package_count;
}

ExitStatus job_create_module(Job *job) {
  const Options *options = job->options;
  umber_observer observer = stopwatch_start(&job->stopwatch);
  umber_module_desc desc = {.size = sizeof desc,
                            .source = job->source.text,
                            .file_name = umber_str(job->source.name),
                            .features = options->has_features ? &options->features : NULL,
                            .limits = options->desc.limits,
                            .limit_count = options->desc.limit_count,
                            .observer = options->timings ? &observer : NULL};
  Loader loader = {options, &job->pool, &job->files_read, read_limit(&options->desc)};
  if (job_is_wesl(job)) describe_wesl(&loader, job->input, &desc);

  umber_module *module;
  umber_status status = umber_module_create(&desc, &module);
  bool is_accepted = job_report(job, status, umber_module_diagnostics(module));
  job->module = pool_own(&job->pool, module, release_module);
  if (is_accepted) return EXIT_ACCEPTED;
  return loader.has_trouble ? EXIT_TROUBLE : EXIT_REJECTED;
}

umber_status job_create_pipeline(Job *job, umber_pipeline_desc desc, umber_pipeline **pipeline) {
  umber_observer observer = stopwatch_start(&job->stopwatch);
  desc.observer = job->options->timings ? &observer : NULL;
  umber_status status = umber_pipeline_create(job->module, &desc, pipeline);
  pool_own(&job->pool, *pipeline, release_pipeline);
  return status;
}

// --- SPIRV-Tools ---------------------------------------------------------------------------------

static void complain(Job *job, const char *message) {
  report_error_at(&job->options->reporter, &job->source, (umber_range){0}, message, NULL);
}

#ifdef UMBER_HAVE_SPIRV_TOOLS

bool job_validate_spirv(Job *job, const umber_pipeline *pipeline) {
  umber_spirv spirv = umber_pipeline_spirv(pipeline);
  const char *complaint = pool_adopt(&job->pool, spirv_complaint(spirv, job->options->desc.device));
  if (complaint)
    complain(job, pool_text(&job->pool, "SPIRV-Tools rejects the output: %s", complaint));
  return !complaint;
}

const char *job_disassemble(Job *job, const umber_pipeline *pipeline, bool color) {
  char *assembly = pool_adopt(&job->pool, spirv_disassemble(umber_pipeline_spirv(pipeline), color));
  if (!assembly) complain(job, "SPIRV-Tools cannot disassemble the output; use '--format spirv'");
  return assembly;
}

#else

bool job_validate_spirv(Job *job, const umber_pipeline *pipeline) {
  (void)pipeline;
  complain(job, "this build of umber has no SPIRV-Tools, which '--validate' needs");
  return false;
}

const char *job_disassemble(Job *job, const umber_pipeline *pipeline, bool color) {
  (void)pipeline, (void)color;
  complain(job, "this build of umber has no SPIRV-Tools, which spvasm needs; use '--format spirv'");
  return NULL;
}

#endif
