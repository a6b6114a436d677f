// Pipelines: the chain of transforms, then the writer and the reflection.

#include "api/generate.h"
#include "api/objects.h"
#include "reflect/reflect.h"
#include "transform/chain.h"
#include "writer/wgsl/wgsl.h"

struct umber_pipeline {
  Owner owner;
  Generated code;
  WgslOutput text;
  umber_steps steps;
  const umber_reflection *reflection;
  umber_string stored_reflection;
};

typedef struct {
  const umber_module *module;
  const umber_pipeline_desc *desc;
  ARRAY(const umber_step *) steps;
  umber_pipeline result;
} PipelineJob;

// Comments would give away the names that renaming hides.
static WgslStyle wgsl_style(const umber_pipeline_desc *desc) {
  if (desc->minify) return WGSL_MINIFIED;
  return desc->rename_all ? WGSL_WITHOUT_COMMENTS : WGSL_LIKE_SOURCE;
}

static void keep_step(Context *context, void *user, umber_string name, const Shader *shader) {
  PipelineJob *job = user;
  bool is_renamed =
      wgsl_style(job->desc) != WGSL_LIKE_SOURCE && string_equal(name, umber_str("rename"));
  WgslStyle style = is_renamed ? WGSL_WITHOUT_COMMENTS : WGSL_LIKE_SOURCE;
  umber_step step = {name, write_wgsl(context, shader->module, style).text, false};
  step.changed = job->steps.count && !string_equal(step.wgsl, ARRAY_LAST(&job->steps)->wgsl);
  const umber_step *copy = arena_copy(&context->kept, &step, sizeof step);
  ARRAY_PUSH(&context->kept, &job->steps, copy);
}

static void add_reflection(Context *context, PipelineJob *job, const Shader *shader) {
  const umber_pipeline_desc *desc = job->desc;
  umber_pipeline *result = &job->result;
  bool embeds = desc->embed_binding_table && desc->output == UMBER_OUTPUT_SPIRV;
  if (!desc->reflect && !embeds && !desc->store_reflection) return;

  WriterFacts facts = {result->code.features, result->code.least_version, result->code.entry_name};
  bool is_for_driver = generates_code(desc->output) && desc->output != UMBER_OUTPUT_IR;
  const umber_reflection *reflection =
      reflect_shader(context, shader, desc, is_for_driver ? &facts : NULL);
  if (embeds) result->code.spirv = embed_table(context, result->code.spirv, reflection);
  if (desc->store_reflection) result->stored_reflection = store_table(context, reflection);
  if (desc->reflect) result->reflection = reflection;
  context_stage_done(context, "reflect");
}

// An output in a text language holds one entry point, and a name can be given to only one.
static bool check_entry_point_count(Context *context, const Module *module,
                                    const umber_pipeline_desc *desc) {
  bool is_text = target_of(desc) != UMBER_TARGET_SPIRV;
  bool needs_one = is_text || desc->emitted_name.length;
  uint32_t count = module->entry_points.count;
  if (!needs_one || desc->entry_point.length || count == 1) return true;
  const char *needer = is_text ? "MSL, HLSL and GLSL hold" : "an emitted name is for";
  if (count == 0)
    diag_error(context, NO_SPAN, "%s one entry point, but the module has none", needer);
  else
    diag_error(context, NO_SPAN, "%s one entry point, but the module has %u; name one", needer,
               count);
  return false;
}

static void build_pipeline(Context *context, void *data) {
  PipelineJob *job = data;
  const umber_pipeline_desc *desc = job->desc;
  const Module *module = job->module->module;
  check_pipeline_desc(context, desc);
  memcpy(context->limits, job->module->limits, sizeof context->limits);
  apply_limits(context, desc->limits, desc->limit_count);
  context->names = names_create(&context->scratch, module->names, 0);

  if (!check_entry_point_count(context, module, desc)) return;

  Shader shader = {.module = module};
  if (desc->keep_steps) keep_step(context, job, umber_str("input"), &shader);
  if (!run_chain(context, module, desc, (StepListener){keep_step, job}, &shader)) return;
  if (generates_code(desc->output)) {
    job->result.code = generate_code(context, &shader, desc);
    job->result.text.text = job->result.code.text;
  }
  if (context_has_errors(context)) return;
  if (desc->output == UMBER_OUTPUT_WGSL)
    job->result.text = write_wgsl(context, shader.module, wgsl_style(desc));
  if (desc->output == UMBER_OUTPUT_AST) job->result.text.text = write_ast(context, shader.module);
  context_stage_done(context, "write");
  add_reflection(context, job, &shader);
}

umber_status umber_pipeline_create(const umber_module *module, const umber_pipeline_desc *desc,
                                   umber_pipeline **pipeline) {
  if (pipeline) *pipeline = NULL;
  umber_pipeline_desc whole;
  if (!pipeline || !module || !module->module || !read_pipeline_desc(desc, &whole) ||
      !is_valid_allocator(whole.allocator))
    return UMBER_INVALID_ARGUMENT;
  Context context;
  context_init(&context, whole.allocator ? whole.allocator : &module->owner.allocator);
  StackChunk chunk;
  arena_start_in(&context.scratch, &chunk);
  context.observer = whole.observer;
  sources_borrow(&context, &module->sources);
  PipelineJob job = {module, &whole};
  umber_status status = context_run(&context, build_pipeline, &job);
  if (status != UMBER_OK) job.result = (umber_pipeline){0};
  job.result.steps = (umber_steps){job.steps.items, job.steps.count};
  *pipeline = finish_call(&context, &status, &job.result, sizeof job.result);
  return status;
}

void umber_pipeline_destroy(umber_pipeline *pipeline) { destroy_object((Owner *)pipeline); }

static const umber_pipeline *or_empty(const umber_pipeline *pipeline) {
  static const umber_pipeline empty;
  return pipeline ? pipeline : &empty;
}

umber_diagnostics umber_pipeline_diagnostics(const umber_pipeline *pipeline) {
  return or_empty(pipeline)->owner.diagnostics;
}

umber_spirv umber_pipeline_spirv(const umber_pipeline *pipeline) {
  return or_empty(pipeline)->code.spirv;
}

umber_vulkan_features umber_pipeline_vulkan_features(const umber_pipeline *pipeline) {
  return or_empty(pipeline)->code.features;
}

umber_string umber_pipeline_text(const umber_pipeline *pipeline) {
  umber_string text = or_empty(pipeline)->text.text;
  return text.data ? text : umber_str("");
}

umber_renames umber_pipeline_renames(const umber_pipeline *pipeline) {
  return or_empty(pipeline)->text.renames;
}

umber_steps umber_pipeline_steps(const umber_pipeline *pipeline) {
  return or_empty(pipeline)->steps;
}

const umber_reflection *umber_pipeline_reflection(const umber_pipeline *pipeline) {
  return or_empty(pipeline)->reflection;
}

umber_string umber_pipeline_stored_reflection(const umber_pipeline *pipeline) {
  umber_string stored = or_empty(pipeline)->stored_reflection;
  return stored.data ? stored : umber_str("");
}
