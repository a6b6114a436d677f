// Compiles a shader from C++.
#include <umber/reflection.h>

int main() {
  umber_module_desc module_desc{};
  module_desc.size = sizeof module_desc;
  module_desc.source = umber_str("@compute @workgroup_size(3) fn main() {}");
  umber_pipeline_desc desc{};
  desc.size = sizeof desc;
  desc.reflect = true;

  umber_module *module = nullptr;
  umber_pipeline *pipeline = nullptr;
  bool works = umber_module_create(&module_desc, &module) == UMBER_OK &&
               umber_pipeline_create(module, &desc, &pipeline) == UMBER_OK &&
               umber_pipeline_reflection(pipeline)->entry_points[0]->workgroup_size[0] == 3;
  umber_pipeline_destroy(pipeline);
  umber_module_destroy(module);
  return works ? 0 : 1;
}
