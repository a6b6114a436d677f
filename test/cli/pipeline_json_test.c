// Each key of a pipeline file reaches its field of the description.

#include "cli/pipeline_json.h"

#include <criterion/criterion.h>
#include <jansson.h>
#include <stdlib.h>

#include "cli/reflection_output.h"
#include "support/compile.h"

static Pool pool;

static void free_pool(void) { pool_free(&pool); }

TestSuite(pipeline_json, .fini = free_pool);

static umber_pipeline_desc read_keys(const char *json) {
  umber_pipeline_desc desc;
  PipelineJsonError error;
  cr_assert(pipeline_from_json(&pool, umber_str(json), &desc, &error), "%s", error.message);
  return desc;
}

Test(pipeline_json, keys_for_spirv) {
  umber_pipeline_desc desc = read_keys(
      "{\"workarounds\": [\"arm\", \"switch-as-if\"], \"onlyDeviceFeatures\": true, "
      "\"spirvVersion\": \"1.0\", \"device\": {\"vulkanMemoryModel\": true}, \"flipY\": true, "
      "\"colorInputs\": [{\"color\": 1, \"group\": 2, \"binding\": 3}], "
      "\"colorInputsAreMultisampled\": true}");
  cr_expect_eq(desc.workarounds, UMBER_WORKAROUND_EXPAND_4X8_NORM |
                                     UMBER_WORKAROUND_ZERO_WORKGROUP_BY_STORES |
                                     UMBER_WORKAROUND_SWITCH_AS_IF);
  cr_expect_eq(desc.spirv_version, UMBER_SPIRV_VERSION_1_0);
  cr_expect_eq(desc.device, UMBER_VK_VULKAN_MEMORY_MODEL);
  cr_expect(desc.only_device_features && desc.flip_y && desc.color_inputs_are_multisampled);
  cr_assert_eq(desc.color_input_count, 1);
  cr_expect_arr_eq(desc.color_inputs, (&(umber_color_input){1, {2, 3}}), sizeof(umber_color_input));
}

Test(pipeline_json, keys_for_text_targets) {
  umber_pipeline_desc desc = read_keys(
      "{\"target\": \"hlsl\", \"emittedName\": \"go\", \"immediates\": {\"index\": 29}, "
      "\"numWorkgroups\": {\"group\": 1, \"binding\": 2}, \"bufferSizes\": {\"index\": 30}, "
      "\"sampleMask\": 5, \"fragmentInputs\": [0, 4], \"glslDesktop\": true}");
  cr_expect_eq(desc.target, UMBER_TARGET_HLSL);
  cr_expect_str_eq(desc.emitted_name.data, "go");
  cr_expect(desc.immediates->index == 29 && desc.buffer_sizes->index == 30);
  cr_expect(desc.num_workgroups->point.group == 1 && desc.num_workgroups->point.binding == 2);
  cr_expect_eq(*desc.sample_mask, 5);
  cr_expect(desc.fragment_inputs->count == 2 && desc.fragment_inputs->items[1] == 4);
  cr_expect(desc.glsl_desktop);
}

Test(pipeline_json, a_remap_gives_a_place_or_an_index_or_both) {
  umber_pipeline_desc desc = read_keys(
      "{\"bindings\": {\"remap\": ["
      "{\"from\": {\"binding\": 1}, \"to\": {\"index\": 4}, \"sampler\": {\"binding\": 9}}, "
      "{\"from\": {\"binding\": 2}, \"to\": {\"group\": 5}}, "
      "{\"from\": {\"binding\": 3}, \"to\": {\"index\": 6, \"access\": \"read\"}}]}}");
  cr_assert(desc.index_move_count == 2 && desc.bindings->move_count == 2);
  const umber_index_move *indices = desc.index_moves;
  cr_expect(indices[0].from.binding == 1 && indices[0].index == 4);
  cr_expect_eq(indices[0].sampler->binding, 9);
  cr_expect(indices[1].from.binding == 3 && indices[1].index == 6 && !indices[1].sampler);
  const umber_binding_move *moves = desc.bindings->moves;
  cr_expect(moves[0].to.group == 5 && moves[0].to.binding == 2);
  cr_expect(moves[1].to.binding == 3 && moves[1].access == UMBER_ACCESS_READ);
}

Test(pipeline_json, tables_and_the_depth_range_can_join_the_host_values) {
  umber_pipeline_desc desc =
      read_keys("{\"hostValues\": {\"immediateOffset\": 16}, \"clampFragDepth\": \"hostValues\", "
                "\"texelBuffers\": {\"lengths\": \"hostValues\"}}");
  cr_expect(desc.host_values->is_immediate && desc.host_values->immediate_offset == 16);
  cr_expect_eq(desc.clamp_frag_depth->immediate_offset, UMBER_IN_HOST_VALUES);
  cr_expect(desc.texel_buffers->lengths->is_immediate);
  cr_expect_eq(desc.texel_buffers->lengths->immediate_offset, UMBER_IN_HOST_VALUES);
}

Test(pipeline_json, a_host_with_an_older_description_loses_no_key) {
  umber_pipeline_desc desc = {.size = offsetof(umber_pipeline_desc, target), .flip_y = true};
  umber_source_file old_keys = {.text = umber_str("{\"renameAll\": true}")};
  cr_assert_eq(umber_pipeline_file_describe(read_pipeline_json(&pool, old_keys), &desc), UMBER_OK);
  cr_expect(desc.rename_all && desc.size == offsetof(umber_pipeline_desc, target));
  cr_expect(desc.flip_y, "it wrote past the host's size");

  umber_source_file new_keys = {.text = umber_str("{\"flipY\": true}")};
  cr_expect_eq(umber_pipeline_file_describe(read_pipeline_json(&pool, new_keys), &desc),
               UMBER_REJECTED);
}

static size_t allocations_left;

static void *allocate_while_allowed(size_t size) {
  return allocations_left-- == 0 ? NULL : malloc(size); // Just one fails.
}

Test(pipeline_json, reflection_is_whole_or_out_of_memory) {
  const char *wgsl = test_read_file("samples/shaders/sprite.wgsl").data;
  TestResult result = test_compile(wgsl, (umber_pipeline_desc){.reflect = true});
  const char *whole = test_keep(reflection_json(result.pipeline));
  umber_reflection_json_desc desc = {sizeof desc, umber_pipeline_reflection(result.pipeline)};
  json_set_alloc_funcs(allocate_while_allowed, free);
  size_t refusals = 0;
  for (size_t allowed = 0; allocations_left > allowed || allowed == 0; allowed++) {
    allocations_left = allowed; // It wraps around if the failure is reached.
    umber_reflection_json *json;
    umber_status status = umber_reflection_json_write(&desc, &json);
    cr_assert_eq(status, json ? UMBER_OK : UMBER_OUT_OF_MEMORY);
    if (json) cr_assert_str_eq(umber_reflection_json_text(json).data, whole, "after %zu", allowed);
    refusals += !json;
    umber_reflection_json_destroy(json);
  }
  cr_expect_gt(refusals, 100);
}
