// Compiles a shader to each of the four languages, from C++.
#include <umber/reflection.h>

static umber_pipeline *compile(const umber_module *module, umber_output output) {
  umber_pipeline_desc desc{};
  desc.size = sizeof desc;
  desc.output = output;
  desc.reflect = true;
  umber_pipeline *pipeline = nullptr;
  umber_pipeline_create(module, &desc, &pipeline);
  return pipeline;
}

static bool writes_spirv(const umber_module *module) {
  umber_pipeline *pipeline = compile(module, UMBER_OUTPUT_SPIRV);
  bool works = umber_pipeline_spirv(pipeline).word_count > 0 &&
               umber_pipeline_reflection(pipeline)->entry_points[0]->workgroup_size[0] == 3;
  umber_pipeline_destroy(pipeline);
  return works;
}

static bool writes_text(const umber_module *module, umber_output output, const char *piece) {
  umber_pipeline *pipeline = compile(module, output);
  umber_string text = umber_pipeline_text(pipeline);
  bool works = text.length > 0 && strstr(text.data, piece) != nullptr;
  umber_pipeline_destroy(pipeline);
  return works;
}

int main() {
  umber_module_desc desc{};
  desc.size = sizeof desc;
  desc.source = umber_str("@compute @workgroup_size(3) fn main() {}");

  umber_module *module = nullptr;
  bool works = umber_module_create(&desc, &module) == UMBER_OK && writes_spirv(module) &&
               writes_text(module, UMBER_OUTPUT_MSL, "threadgroup(3)") &&
               writes_text(module, UMBER_OUTPUT_HLSL, "numthreads(3") &&
               writes_text(module, UMBER_OUTPUT_GLSL, "local_size_x = 3");
  umber_module_destroy(module);
  return works ? 0 : 1;
}
