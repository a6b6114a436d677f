// Makes a pipeline for each language and stage, and prints the header's sections in order.

#include "cli/c_header/c_header.h"

#include "cli/c_header/header.h"
#include "cli/paths.h"

typedef struct {
  Part *items;
  size_t count;
} Parts;

// --- The pipelines -------------------------------------------------------------------------------

static umber_pipeline_desc describe_part(const Options *options, umber_target target) {
  umber_pipeline_desc desc = options->desc;
  desc.output = output_for(target);
  desc.target = target;
  desc.reflect = true;
  return desc;
}

static bool keep_part(Job *job, Parts *parts, umber_status status, const umber_pipeline *pipeline) {
  if (!job_report(job, status, umber_pipeline_diagnostics(pipeline))) return false;
  const umber_reflection *reflection = umber_pipeline_reflection(pipeline);
  parts->items = pool_grow(&job->pool, parts->items, parts->count, sizeof *parts->items);
  parts->items[parts->count++] = (Part){pipeline, reflection, reflection->target};
  bool checks = job->options->validate && reflection->target == UMBER_TARGET_SPIRV;
  return !checks || job_validate_spirv(job, pipeline);
}

static bool add_part(Job *job, Parts *parts, umber_pipeline_desc desc) {
  umber_pipeline *pipeline;
  umber_status status = job_create_pipeline(job, desc, &pipeline);
  return keep_part(job, parts, status, pipeline);
}

// Null after a reported fault.
static const umber_reflection *reflect_as_written(Job *job) {
  umber_pipeline_desc desc = {
      .size = sizeof desc, .output = UMBER_OUTPUT_NONE, .as_written = true, .reflect = true};
  umber_pipeline *pipeline;
  job_report(job, job_create_pipeline(job, desc, &pipeline), (umber_diagnostics){0});
  return umber_pipeline_reflection(pipeline);
}

// One description serves every stage, and each takes the keys that are for it.
static bool add_stage(Job *job, Parts *parts, umber_target target, const umber_entry_point *entry) {
  umber_pipeline_desc desc = describe_part(job->options, target);
  desc.entry_point = entry->name;
  if (entry->stage != UMBER_STAGE_VERTEX) desc.vertex_pulling = NULL;
  if (entry->stage != UMBER_STAGE_FRAGMENT) desc.clamp_frag_depth = NULL;
  return add_part(job, parts, desc);
}

// Each part holds memory until the header is done, so their code counts against the limit.
static size_t code_size(const Part *part) {
  return umber_pipeline_text(part->pipeline).length +
         umber_pipeline_spirv(part->pipeline).word_count * sizeof(uint32_t);
}

static bool obeys(Job *job, LimitComplaint complaint) {
  if (!*complaint.text) return true;
  report_error_at(&job->options->reporter, &job->source, (umber_range){0}, complaint.text, NULL);
  return false;
}

static bool add_each_stage(Job *job, Parts *parts, const umber_reflection *module) {
  const Options *options = job->options;
  OutputLimits limits = output_limits(options->desc.limits, options->desc.limit_count);
  uint64_t size = 0;
  bool is_accepted = true;
  for (size_t i = 0; i < options->target_count; i++) {
    for (size_t j = 0; j < module->entry_point_count; j++) {
      bool is_added = add_stage(job, parts, options->targets[i], module->entry_points[j]);
      if (is_added) size += code_size(&parts->items[parts->count - 1]);
      if (!obeys(job, limit_complaint(limits, size, size))) return false;
      is_accepted &= is_added;
    }
  }
  return is_accepted;
}

// SPIR-V alone is one module, if the pipeline allows. Anything else has one for each stage.
static bool make_parts(Job *job, Parts *parts) {
  const Options *options = job->options;
  const umber_pipeline_desc *desc = &options->desc;
  if (options->target_count == 1 && desc->target == UMBER_TARGET_SPIRV) {
    umber_pipeline *whole;
    umber_status status = job_create_pipeline(job, describe_part(options, desc->target), &whole);
    bool wants_one_stage = desc->vertex_pulling || (desc->bindings && desc->bindings->preset);
    if (status != UMBER_REJECTED || !wants_one_stage) return keep_part(job, parts, status, whole);
  }

  if (!desc->entry_point.length) {
    const umber_reflection *module = reflect_as_written(job);
    if (!module) return false;
    if (module->entry_point_count > 1) return add_each_stage(job, parts, module);
  }
  bool is_accepted = true;
  for (size_t i = 0; i < options->target_count; i++) {
    is_accepted &= add_part(job, parts, describe_part(options, options->targets[i]));
  }
  return is_accepted;
}

// --- The text ------------------------------------------------------------------------------------

// Null if there is none, or more than one.
static const Part *only_spirv_of(Parts parts) {
  const Part *only = NULL;
  for (const Part *part = parts.items; part < parts.items + parts.count; part++) {
    if (part->target != UMBER_TARGET_SPIRV) continue;
    if (only) return NULL;
    only = part;
  }
  return only;
}

// Where two things want one name, the first keeps it. So a new kind of name goes after the others.
static void print_header(Header *h, Parts parts) {
  const Part *only_spirv = only_spirv_of(parts), *end = parts.items + parts.count;
  claim_stage_type(h);
  const char *guard = claim_macro(h, "umber_h");
  const char *words = claim_variable(h, "spirv");
  fprintf(h->out, "// Generated by umber.\n\n#ifndef %s\n#define %s\n\n", guard, guard);
  fputs("#include <assert.h>\n#include <stddef.h>\n#include <stdint.h>\n\n", h->out);

  for (const Part *part = parts.items; part < end; part++) {
    print_module_numbers(h, part, part == only_spirv);
  }
  for (const Part *part = parts.items; part < end; part++) print_structs(h, part->reflection);
  print_consts(h, parts.items[0].reflection);
  for (const Part *part = parts.items; part < end; part++) {
    print_stage_numbers(h, part, part == only_spirv);
  }
  print_stage_type(h);
  for (const Part *part = parts.items; part < end; part++) {
    print_code(h, part, part == only_spirv ? words : NULL);
  }
  fputs("\n#endif\n", h->out);
}

static const char *prefix_of(Job *job, const Output *output) {
  if (job->options->header_prefix) return job->options->header_prefix;
  const char *path = is_standard_stream(output->path) ? job->input : output->path;
  return is_standard_stream(path) ? "shader" : path_stem(&job->pool, path);
}

bool make_c_header(Job *job, Output *output) {
  const Options *options = job->options;
  Parts parts = {0};
  if (!make_parts(job, &parts) || !parts.items) return false;

  TextStream stream;
  stream_open(&stream);
  Header h = {.out = stream.file,
              .prefix = prefix_of(job, output),
              .shares_structs = options->share_structs || job_is_wesl(job),
              .limits = output_limits(options->desc.limits, options->desc.limit_count)};
  json_t **tables[] = {&h.taken, &h.defined, &h.struct_names, &h.struct_hashes, &h.printed_structs};
  for (size_t i = 0; i < COUNT_OF(tables); i++) *tables[i] = or_exit(json_object());
  print_header(&h, parts);
  header_has_room(&h);
  for (size_t i = 0; i < COUNT_OF(tables); i++) json_decref(*tables[i]);
  pool_free(&h.pool);

  output->bytes = umber_str(pool_adopt(&job->pool, stream_close(&stream)));
  return obeys(job, h.complaint);
}
