// Lowers the shader for the language that the description asks for, and runs that writer.

#include "api/generate.h"

#include "lower/lower.h"
#include "writer/spirv/spirv.h"
#include "writer/text/output.h"

#ifdef UMBER_WRITE_MSL
#include "writer/msl/msl.h"
#endif
#ifdef UMBER_WRITE_HLSL
#include "writer/hlsl/hlsl.h"
#endif
#ifdef UMBER_WRITE_GLSL
#include "writer/glsl/glsl.h"
#endif

// Builds for tests and fuzzers verify every IR. Others verify only one that is printed.
#ifdef UMBER_VERIFY_IR
enum { VERIFIES_EVERY_IR = true };
#else
enum { VERIFIES_EVERY_IR = false };
#endif

typedef struct {
  Target (*target)(const umber_pipeline_desc *desc); // Null if the build left the writer out.
  TextOutput (*write_text)(Context *context, const Ir *ir, const umber_pipeline_desc *desc);
} Backend;

static const Backend backends[UMBER_TARGET_GLSL + 1] = {
    [UMBER_TARGET_SPIRV] = {spirv_target},
#ifdef UMBER_WRITE_MSL
    [UMBER_TARGET_MSL] = {msl_target, write_msl},
#endif
#ifdef UMBER_WRITE_HLSL
    [UMBER_TARGET_HLSL] = {hlsl_target, write_hlsl},
#endif
#ifdef UMBER_WRITE_GLSL
    [UMBER_TARGET_GLSL] = {glsl_target, write_glsl},
#endif
};

static void report_missing_writer(Context *context, umber_target target) {
  static const char languages[][sizeof "HLSL"] = {
      [UMBER_TARGET_MSL] = "MSL", [UMBER_TARGET_HLSL] = "HLSL", [UMBER_TARGET_GLSL] = "GLSL"};
  diag_error(context, NO_SPAN, "this build of umber has no %s writer", languages[target]);
  diag_help(context, "build it with the CMake option UMBER_WRITE_%s on", languages[target]);
}

static Generated generate_spirv(Context *context, const Ir *ir, const umber_pipeline_desc *desc) {
  SpirvOutput output = write_spirv(context, ir, desc);
  FOR_EACH(const FeatureUse, use, &output.unoffered)
    diag_error(context, use->span,
               "this needs the Vulkan feature '%s', which the device does not offer",
               umber_vulkan_feature_name(use->feature).data);
  Generated generated = {.spirv = output.code, .features = output.features};
  if (desc->emitted_name.length)
    generated.entry_name = arena_string(&context->kept, desc->emitted_name);
  return generated;
}

static Generated write_output(Context *context, const Ir *ir, const umber_pipeline_desc *desc) {
  if (desc->output == UMBER_OUTPUT_IR)
    return (Generated){.text = ir_print(context, ir, desc->debug_info)};
  if (desc->output == UMBER_OUTPUT_SPIRV) return generate_spirv(context, ir, desc);
  TextOutput output = backends[target_of(desc)].write_text(context, ir, desc);
  return (Generated){
      .text = output.text, .least_version = output.least_version, .entry_name = output.entry_name};
}

Generated generate_code(Context *context, const Shader *shader, const umber_pipeline_desc *desc) {
  const Backend *backend = &backends[target_of(desc)];
  if (!backend->target) {
    report_missing_writer(context, target_of(desc));
    return (Generated){0};
  }
  if (shader->entries.count == 0) { // The transforms refuse that for every other output.
    diag_error(context, NO_SPAN, "the IR needs an entry point, and the shader has none");
    return (Generated){0};
  }
  Target target = backend->target(desc);
  const Ir *ir = lower_shader(context, shader, &target);
  context_stage_done(context, "lower");
  bool is_verified = VERIFIES_EVERY_IR || desc->output == UMBER_OUTPUT_IR;
  if (is_verified && !ir_verify(context, ir)) return (Generated){0};
  return write_output(context, ir, desc);
}
