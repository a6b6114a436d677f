// Compiles shaders with umber, checks them with SPIRV-Tools and hands them to the device.

#include "internal.h"

#include <spirv/unified1/spirv.h>
#include <stdlib.h>

#include "cli/spirv_tools.h"

static void destroy_module(void *module) { umber_module_destroy(module); }
static void destroy_pipeline(void *pipeline) { umber_pipeline_destroy(pipeline); }

// What GLSL lacks is reported as "GLSL ES 3.10 has no FEATURE".
static void skip_if_glsl_lacks(umber_diagnostics diagnostics) {
  static const char verb[] = " has no ";
  for (size_t i = 0; i < diagnostics.count; i++) {
    const char *message = diagnostics.items[i]->message.data;
    const char *lack = strstr(message, verb);
    if (lack && strncmp(message, "GLSL ", strlen("GLSL ")) == 0) gpu_skip(lack + strlen(verb));
  }
}

static void check_status(umber_status status, umber_diagnostics diagnostics, const char *wgsl) {
  if (status == UMBER_OK) return;
  skip_if_glsl_lacks(diagnostics);
  char text[4096];
  umber_render_desc desc = {.size = sizeof desc, .source = umber_str(wgsl)};
  umber_diagnostics_render(diagnostics, &desc, text, sizeof text);
  gpu_fail("%s\n%s", umber_status_text(status).data, text);
}

// Only the features that the pipeline owns up to relax the rules.
void gpu_validate(const umber_pipeline *pipeline) {
  char *complaint =
      spirv_complaint(umber_pipeline_spirv(pipeline), umber_pipeline_vulkan_features(pipeline));
  gpu_defer(free, complaint);
  if (complaint) gpu_fail("invalid SPIR-V: %s", complaint);
}

const umber_pipeline *gpu_compile(const char *wgsl, umber_pipeline_desc desc) {
  umber_module *module;
  umber_module_desc module_desc = {.size = sizeof module_desc, .source = umber_str(wgsl)};
  umber_status status = umber_module_create(&module_desc, &module);
  gpu_defer(destroy_module, module);
  check_status(status, umber_module_diagnostics(module), wgsl);

  umber_pipeline *pipeline;
  desc.size = sizeof desc;
  status = umber_pipeline_create(module, &desc, &pipeline);
  gpu_defer(destroy_pipeline, pipeline);
  check_status(status, umber_pipeline_diagnostics(pipeline), wgsl);
  if (desc.output != UMBER_OUTPUT_SPIRV) return pipeline;
  gpu_validate(pipeline);
  gpu_remember_source(pipeline, wgsl, desc);
  return pipeline;
}

static const char *print_after(const char *wgsl, umber_pipeline_desc step) {
  step.output = UMBER_OUTPUT_WGSL;
  return umber_pipeline_text(gpu_compile(wgsl, step)).data;
}

const umber_pipeline *gpu_compile_in_steps(const char *wgsl, umber_pipeline_desc desc) {
  // External textures are expanded by whichever pipeline comes first.
  wgsl = print_after(wgsl, (umber_pipeline_desc){
                               .entry_point = desc.entry_point,
                               .constants = desc.constants,
                               .constant_count = desc.constant_count,
                               .external_textures = desc.external_textures,
                               .external_texture_count = desc.external_texture_count,
                           });
  wgsl = print_after(wgsl, (umber_pipeline_desc){.vertex_pulling = desc.vertex_pulling});
  wgsl = print_after(wgsl, (umber_pipeline_desc){.texel_buffers = desc.texel_buffers});
  wgsl = print_after(wgsl, (umber_pipeline_desc){.clamp_frag_depth = desc.clamp_frag_depth});

  // WGSL cannot spell marks or combined samplers, so those stay for the last pipeline.
  if (desc.bindings && !desc.bindings->mark_count && !desc.bindings->preset) {
    wgsl = print_after(wgsl, (umber_pipeline_desc){.bindings = desc.bindings});
    desc.bindings = NULL;
  }
  desc.entry_point = umber_str(NULL);
  desc.constant_count = desc.external_texture_count = 0;
  desc.vertex_pulling = NULL;
  desc.texel_buffers = NULL;
  desc.clamp_frag_depth = NULL;
  return gpu_compile(wgsl, desc);
}

// The operands of the first instruction with this opcode that has `value` as operand `index`.
static const uint32_t *find_instruction(umber_spirv spirv, SpvOp op, size_t index, uint32_t value) {
  enum { HEADER_WORDS = 5 };
  for (size_t at = HEADER_WORDS; at < spirv.word_count;
       at += spirv.words[at] >> SpvWordCountShift) {
    const uint32_t *operands = &spirv.words[at + 1];
    if ((spirv.words[at] & SpvOpCodeMask) == op && operands[index] == value) return operands;
  }
  return NULL;
}

bool gpu_uses_workgroup_memory(const umber_pipeline *shader) {
  return find_instruction(umber_pipeline_spirv(shader), SpvOpVariable, 2, SpvStorageClassWorkgroup);
}

VkPipelineShaderStageCreateInfo gpu_stage(const umber_pipeline *shader, umber_spirv code,
                                          VkShaderStageFlagBits stage) {
  gpu_require(umber_pipeline_vulkan_features(shader));
  if (!code.words) code = umber_pipeline_spirv(shader);
  SpvExecutionModel model = SpvExecutionModelGLCompute;
  if (stage == VK_SHADER_STAGE_VERTEX_BIT) model = SpvExecutionModelVertex;
  if (stage == VK_SHADER_STAGE_FRAGMENT_BIT) model = SpvExecutionModelFragment;
  const uint32_t *entry_point = find_instruction(code, SpvOpEntryPoint, 0, model);
  if (!entry_point) gpu_fail("the shader has no entry point for the stage");

  VkPipelineShaderStageCreateInfo info = {.sType =
                                              VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                          .stage = stage,
                                          .pName = (const char *)&entry_point[2]};
  VkShaderModuleCreateInfo module = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                     .codeSize = code.word_count * sizeof(uint32_t),
                                     .pCode = code.words};
  GPU_CREATE(ShaderModule, &module, &info.module);
  return info;
}
