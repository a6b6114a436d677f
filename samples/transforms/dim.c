// Multiplies all that `shade` returns by a new override.
#include <stdio.h>
#include <umber/transform.h>

static const char wgsl[] = "@fragment fn shade(@location(0) light: f32) -> @location(0) vec4f {\n"
                           "  if light < 0 { return vec4f(1, 0, 0, 1); }\n"
                           "  return vec4f(light) + 0.25;\n"
                           "}\n";

static void dim(umber_transform *t) {
  const umber_node *shade = umber_node_find(umber_transform_root(t), umber_str("shade"));
  const umber_code *level = umber_code_name(t, umber_str("level"));
  umber_edit_insert_before(t, shade, UMBER_CODE(t, "override $level = 0.5;", {"level", level}));

  for (const umber_node *node = shade; node; node = umber_node_walk(node, shade)) {
    if (umber_node_kind_of(node) != UMBER_NODE_RETURN) continue;
    const umber_node *value = umber_node_child(node, UMBER_PART_VALUE);
    const umber_code *old = umber_code_node(t, value);
    umber_edit_replace(t, value, UMBER_CODE(t, "$old * $level", {"old", old}, {"level", level}));
  }
}

int main(void) {
  umber_module *module, *dimmed;
  umber_module_desc module_desc = {.size = sizeof module_desc, .source = umber_str(wgsl)};
  umber_module_create(&module_desc, &module);

  umber_transform *t;
  umber_transform_desc desc = {.size = sizeof desc, .name = umber_str("dim")};
  umber_transform_create(module, &desc, &t);
  dim(t);
  umber_status status = umber_transform_apply(t, &dimmed); // Any earlier failure shows here.

  char errors[4096];
  umber_render_desc render = {.size = sizeof render, .source = umber_str(wgsl)};
  umber_diagnostics_render(umber_module_diagnostics(t ? dimmed : module), &render, errors,
                           sizeof errors);
  umber_transform_destroy(t);
  umber_module_destroy(module);

  umber_pipeline *pipeline;
  umber_pipeline_desc print = {
      .size = sizeof print, .output = UMBER_OUTPUT_WGSL, .as_written = true};
  umber_pipeline_create(dimmed, &print, &pipeline);
  printf("%s%s", errors, umber_pipeline_text(pipeline).data);
  umber_pipeline_destroy(pipeline);
  umber_module_destroy(dimmed);
  return status != UMBER_OK;
}
