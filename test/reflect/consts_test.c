// What reflection gives a host beyond the entry points' layouts: constants, and sizes to round to.

#include <criterion/criterion.h>

#include "support/compile.h"
#include "umber/reflection.h"

Test(reflection, scalar_constants_are_listed_as_written) {
  TestResult result = test_compile(
      "const big = -(1 << 62) - 1; const half = 0.5; const on = true; const list = vec2(1, 2);"
      "override n = 1; @compute @workgroup_size(n) fn main() { const local = 1u; }",
      (umber_pipeline_desc){.reflect = true});
  const umber_reflection *reflection = umber_pipeline_reflection(result.pipeline);
  cr_assert(reflection, "%s", result.diagnostics);
  cr_assert_eq(reflection->const_count, 3);
  const umber_const *const *consts = reflection->consts;
  cr_expect_str_eq(consts[0]->name.data, "big");
  cr_expect(consts[0]->type == UMBER_SCALAR_I32 && consts[0]->integer == -(INT64_C(1) << 62) - 1);
  cr_expect(consts[1]->type == UMBER_SCALAR_F32 && consts[1]->value == 0.5);
  cr_expect(consts[2]->type == UMBER_SCALAR_BOOL && consts[2]->integer == 1);
  cr_expect_null(reflection->entry_points[0]->place);
}

Test(reflection, a_pulled_vertex_buffer_is_whole_words) {
  umber_pipeline_desc desc =
      test_pipeline_json("{\"vertexPulling\": {\"group\": 1, \"buffers\": [{\"arrayStride\": 4, "
                         "\"attributes\": [{\"format\": \"unorm8x2\", \"offset\": 0, "
                         "\"shaderLocation\": 0}]}]}}");
  desc.reflect = desc.store_reflection = true;
  TestResult result =
      test_compile("@group(0) @binding(0) var<uniform> u: vec2f;"
                   "@vertex fn main(@location(0) p: vec2f) -> @builtin(position) vec4f {"
                   "  return vec4f(p, u); }",
                   desc);
  umber_string stored = umber_pipeline_stored_reflection(result.pipeline);
  umber_binding_table *table;
  umber_binding_table_desc read = {sizeof read, stored.data, stored.length};
  cr_assert_eq(umber_binding_table_read(&read, &table), UMBER_OK, "%s", result.diagnostics);
  const umber_reflection *both[] = {umber_pipeline_reflection(result.pipeline),
                                    umber_binding_table_reflection(table)};
  for (size_t i = 0; i < 2; i++) {
    cr_expect_eq(both[i]->entry_points[0]->bindings[0]->size_multiple, 0);
    cr_expect_eq(both[i]->entry_points[0]->bindings[1]->size_multiple, 4);
  }
  umber_binding_table_destroy(table);
}
