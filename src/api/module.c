// Modules: a copy of the source, parsed and resolved.

#include "api/objects.h"
#include "syntax/features.h"
#include "syntax/parser.h"

typedef struct {
  const umber_module_desc *desc;
  umber_module result;
} ModuleJob;

static umber_string keep_source(Context *context, umber_string source) {
  check_source(context, source);
  if (source.length > context->limits[UMBER_LIMIT_SOURCE_SIZE])
    context_exceed(context, UMBER_LIMIT_SOURCE_SIZE, NO_SPAN);
  char *copy = arena_alloc(&context->kept, source.length + SOURCE_PADDING);
  if (source.length) memcpy(copy, source.data, source.length);
  memset(copy + source.length, 0, SOURCE_PADDING);
  return (umber_string){copy, source.length};
}

static void build_module(Context *context, void *data) {
  enum { USUAL_BYTES_PER_NAME = 64, MOST_NAMES_EXPECTED = 1 << 12 };
  ModuleJob *job = data;
  const umber_module_desc *desc = job->desc;
  apply_limits(context, desc->limits, desc->limit_count);
  memcpy(job->result.limits, context->limits, sizeof context->limits);
  umber_string source = job->result.source = keep_source(context, desc->source);
  context->names =
      names_create(&context->kept, NULL,
                   (uint32_t)MIN(source.length / USUAL_BYTES_PER_NAME, MOST_NAMES_EXPECTED));

  Ast ast;
  if (!parse_module(context, source, &context->kept, &ast)) return;
  context_stage_done(context, "parse");
  job->result.module = resolve_module(
      context, &ast, (ResolveOptions){.offered = desc->features ? *desc->features : ALL_FEATURES});
  context_stage_done(context, "resolve");
}

umber_status umber_module_create(const umber_module_desc *desc, umber_module **module) {
  if (module) *module = NULL;
  if (!module || !has_valid_size(desc, sizeof *desc) || !is_valid_allocator(desc->allocator))
    return UMBER_INVALID_ARGUMENT;
  Context context;
  context_init(&context, desc->allocator);
  context.observer = desc->observer;
  ModuleJob job = {desc};
  umber_status status = context_run(&context, build_module, &job);
  *module = finish_call(&context, &status, job.result.source, &job.result, sizeof job.result);
  return status;
}

void umber_module_destroy(umber_module *module) { destroy_object((Owner *)module); }

umber_diagnostics umber_module_diagnostics(const umber_module *module) {
  return module ? module->owner.diagnostics : (umber_diagnostics){0};
}
