// Modules: a copy of the source, parsed, linked if it is WESL, and resolved.

#include "api/objects.h"
#include "link/link.h"
#include "syntax/features.h"
#include "syntax/parser.h"

typedef struct {
  const umber_module_desc *desc;
  umber_module result;
} ModuleJob;

// Names are densest in a short shader, which uses each only a few times.
static uint32_t usual_name_count(size_t bytes) {
  enum { MOST_EXPECTED = 1 << 12 };
  return (uint32_t)MIN(MIN(bytes / 32, 32 + bytes / 64), MOST_EXPECTED);
}

bool read_sources(Context *context, const umber_module_desc *desc, Ast *ast) {
  context->sources.is_wesl = desc->wesl;
  umber_string source = sources_add(context, desc->file_name, desc->source, NO_SPAN).text;
  context->names = names_create(&context->kept, NULL, usual_name_count(source.length));
  if (desc->wesl) return link_wesl(context, desc, ast);
  return parse_module(context, source, &context->kept, ast);
}

static void build_module(Context *context, void *data) {
  ModuleJob *job = data;
  const umber_module_desc *desc = job->desc;
  apply_limits(context, desc->limits, desc->limit_count);
  memcpy(job->result.limits, context->limits, sizeof context->limits);
  check_module_desc(context, desc);
  job->result.features = desc->features ? *desc->features : ALL_FEATURES;

  Ast ast;
  if (!read_sources(context, desc, &ast)) return;
  ast_trim(&ast);
  context_stage_done(context, "parse");
  job->result.module =
      resolve_module(context, &ast, (ResolveOptions){.offered = job->result.features});
  context_stage_done(context, "resolve");
}

umber_status umber_module_create(const umber_module_desc *desc, umber_module **module) {
  if (module) *module = NULL;
  umber_module_desc whole;
  if (!module || !read_module_desc(desc, &whole) || !is_valid_allocator(whole.allocator))
    return UMBER_INVALID_ARGUMENT;
  Context context;
  context_init(&context, whole.allocator);
  StackChunk chunk;
  arena_start_in(&context.scratch, &chunk);
  context.observer = whole.observer;
  ModuleJob job = {&whole};
  umber_status status = context_run(&context, build_module, &job);
  job.result.sources = context.sources;
  *module = finish_call(&context, &status, &job.result, sizeof job.result);
  return status;
}

void umber_module_destroy(umber_module *module) { destroy_object((Owner *)module); }

umber_diagnostics umber_module_diagnostics(const umber_module *module) {
  return module ? module->owner.diagnostics : (umber_diagnostics){0};
}
