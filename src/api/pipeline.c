// Pipelines: the chain of transforms, then the writer and the reflection.

#include "api/generate.h"
#include "api/objects.h"
#include "reflect/reflect.h"
#include "transform/chain.h"
#include "writer/spirv/spirv.h"
#include "writer/wgsl/wgsl.h"

struct umber_pipeline {
  Owner owner;
  Generated code;
  WgslOutput text;
  umber_steps steps;
  const umber_reflection *reflection;
};

typedef struct {
  const umber_module *module;
  const umber_pipeline_desc *desc;
  ARRAY(const umber_step *) steps;
  umber_pipeline result;
} PipelineJob;

static void keep_step(Context *context, void *user, umber_string name, const Shader *shader) {
  PipelineJob *job = user;
  umber_step step = {name, write_wgsl(context, shader->module, false).text, false};
  step.changed = job->steps.count && !string_equal(step.wgsl, ARRAY_LAST(&job->steps)->wgsl);
  const umber_step *copy = arena_copy(&context->kept, &step, sizeof step);
  ARRAY_PUSH(&context->kept, &job->steps, copy);
}

static bool can_write_alone(const Module *module, const Usage *usage) {
  FOR_EACH(const DeclId, decl, &usage->reached)
    if (is_external_texture(decl_type(module, *decl))) return false;
  return !usage->has_overrides;
}

// Only the writer knows what an entry point needs.
static void add_features(Context *context, const PipelineJob *job, const Shader *shader,
                         uint32_t index, umber_entry_point *entry) {
  entry->has_vulkan_features = can_write_alone(shader->module, shader->entries.items[index]);
  entry->vulkan_features = job->result.code.features;
  if (target_of(job->desc) != UMBER_TARGET_SPIRV) entry->has_vulkan_features = false;
  if (!entry->has_vulkan_features || job->desc->output == UMBER_OUTPUT_SPIRV) return;
  Shader alone = *shader;
  alone.entries.items += index;
  alone.entries.count = 1;
  SpirvOutput output = write_spirv(context, &alone, job->desc, &context->scratch);
  entry->vulkan_features = output.features;
  arena_release(&context->scratch, (void *)output.code.words,
                output.code.word_count * sizeof(uint32_t));
}

static void add_reflection(Context *context, PipelineJob *job, const Shader *shader) {
  const umber_pipeline_desc *desc = job->desc;
  bool embeds = desc->embed_binding_table && desc->output == UMBER_OUTPUT_SPIRV;
  if (!desc->reflect && !embeds) return;
  umber_entry_point **entries;
  const umber_reflection *reflection = reflect_shader(context, shader, desc->as_written, &entries);
  for (uint32_t i = 0; i < shader->entries.count; i++)
    add_features(context, job, shader, i, entries[i]);
  if (embeds) job->result.code.spirv = embed_table(context, job->result.code.spirv, reflection);
  if (desc->reflect) job->result.reflection = reflection;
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
    job->result.text = write_wgsl(context, shader.module, desc->minify);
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
  context.observer = whole.observer;
  PipelineJob job = {module, &whole};
  umber_status status = context_run(&context, build_pipeline, &job);
  if (status != UMBER_OK) job.result = (umber_pipeline){0};
  job.result.steps = (umber_steps){job.steps.items, job.steps.count};
  *pipeline = finish_call(&context, &status, module->source, &job.result, sizeof job.result);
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
