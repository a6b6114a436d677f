// What reflection tells a host to bind, to supply and to validate.

#include <criterion/criterion.h>

#include "cli/memory.h"
#include "support/compile.h"
#include "umber/reflection.h"

#define AT(binding) "@group(0) @binding(" #binding ") "
#define MAIN "@compute @workgroup_size(1) fn main() "

static const umber_reflection *reflect(const char *shader, const char *json) {
  umber_pipeline_desc desc = test_pipeline_json(json);
  desc.output = UMBER_OUTPUT_NONE;
  desc.reflect = true;
  TestResult result = test_compile(shader, desc);
  cr_assert_eq(result.status, UMBER_OK, "%s\n%s", shader, result.diagnostics);
  return umber_pipeline_reflection(result.pipeline);
}

static const umber_entry_point *first_entry(const char *shader, const char *json) {
  return reflect(shader, json)->entry_points[0];
}

Test(entry_point, bgra_storage_names_the_view_that_the_output_needs) {
  static const struct {
    const char *json, *view;
  } cases[] = {
      {"{}", "rgba8unorm"},
      {"{\"target\": \"glsl\"}", "rgba8unorm"},
      {"{\"target\": \"msl\"}", "bgra8unorm"},
      {"{\"target\": \"hlsl\"}", "bgra8unorm"},
      {"{\"bindings\": {\"marks\": [{\"at\": {}, \"formatless\": true}]}}", "bgra8unorm"},
  };
  const char *shader = AT(0) "var t: texture_storage_2d<bgra8unorm, write>;" MAIN
                             "{ textureStore(t, vec2(0), vec4f()); }";
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    const umber_binding *binding = first_entry(shader, cases[i].json)->bindings[0];
    cr_expect_str_eq(binding->format.data, "bgra8unorm");
    cr_expect_str_eq(binding->view_format.data, cases[i].view, "%s", cases[i].json);
  }
}

Test(entry_point, a_buffer_needs_room_for_its_largest_view) {
  const umber_reflection *reflection = reflect(
      "struct Tail { head: vec4f, rest: array<vec2f> }" //
      AT(0) "var<storage> a: buffer;" AT(
          1) "var<storage> b: buffer;"
             "fn inner(p: ptr<storage, buffer>) { let q = p; _ = *bufferView<mat4x4f>(q, 64); }"
             "fn outer(p: ptr<storage, buffer>, q: ptr<storage, buffer>) {"
             "  inner(q); _ = bufferView<Tail>(p, 0).head;"
             "}"
             "@fragment fn both() { outer(&a, &b); _ = *bufferView<u32>(&b, 0); }"
             "@fragment fn small() { _ = *bufferView<vec2u>(&b, 0); _ = bufferLength(&a); }",
      NULL);
  const umber_binding *const *both = reflection->entry_points[0]->bindings;
  const umber_binding *const *small = reflection->entry_points[1]->bindings;
  cr_expect_eq(both[0]->min_binding_size, 24);
  cr_expect_eq(both[1]->min_binding_size, 64);
  cr_expect_eq(small[0]->min_binding_size, 4);
  cr_expect_eq(small[1]->min_binding_size, 8);
}

Test(entry_point, no_limit_of_a_writer_applies) {
  const char *shader = "var<workgroup> w: array<u32, 5000000>;" MAIN "{ w[0] = 1; }";
  TestResult result = test_compile(
      shader,
      (umber_pipeline_desc){.output = UMBER_OUTPUT_NONE, .as_written = true, .reflect = true});
  cr_assert_eq(result.status, UMBER_OK, "%s", result.diagnostics);
  const umber_entry_point *entry = umber_pipeline_reflection(result.pipeline)->entry_points[0];
  cr_expect(entry->workgroup_storage_size == 20000000 && entry->has_vulkan_features);
}

Test(entry_point, what_compatibility_mode_validates) {
  static const struct {
    const char *parameters, *body;
    umber_uses uses;
  } cases[] = {
      {"", "_ = textureSampleCompare(d, c, vec2f(), 0) + dpdx(1f);", 0},
      {"", "load(d);", UMBER_USES_DEPTH_TEXTURE_LOAD},
      {"", "_ = textureGather(d, s, vec2f());", UMBER_USES_DEPTH_TEXTURE_WITHOUT_COMPARISON},
      {"", "_ = fwidthFine(1f);", UMBER_USES_FINE_DERIVATIVES},
      {"", "discard;", UMBER_USES_DISCARD},
      {"@builtin(sample_index) i: u32", "", UMBER_USES_SAMPLE_INDEX},
      {"@builtin(sample_mask) i: u32", "", UMBER_USES_SAMPLE_MASK_INPUT},
      {"@location(0) @interpolate(flat) i: u32", "", UMBER_USES_FLAT_FIRST_INTERPOLATION},
      {"@location(0) @interpolate(flat, either) i: u32", "", 0},
      {"@location(0) @interpolate(linear, sample) x: f32", "",
       UMBER_USES_LINEAR_INTERPOLATION | UMBER_USES_SAMPLE_INTERPOLATION},
  };
  const char *globals = AT(0) "var d: texture_depth_2d;" AT(1) "var s: sampler;" //
      AT(2) "var c: sampler_comparison;"
            "fn load(t: texture_depth_2d) { _ = textureLoad(t, vec2(0), 0); }";
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    const char *shader =
        test_format("%s @fragment fn main(%s) { %s }", globals, cases[i].parameters, cases[i].body);
    cr_expect_eq(first_entry(shader, NULL)->uses, cases[i].uses, "%s", shader);
  }
  const char *outputs = "struct F { @builtin(sample_mask) m: u32, @builtin(frag_depth) d: f32 }"
                        "@fragment fn main() -> F { return F(); }";
  cr_expect_eq(first_entry(outputs, NULL)->uses,
               UMBER_USES_SAMPLE_MASK_OUTPUT | UMBER_USES_FRAG_DEPTH);
}

Test(entry_point, subgroup_code_gets_its_stage_flags) {
  const umber_reflection *reflection =
      reflect("enable subgroups, subgroup_size_control;"
              "@compute @workgroup_size(8) fn plain() {}"
              "@compute @workgroup_size(8) fn varying_size() { _ = subgroupElect(); }"
              "@compute @workgroup_size(8) @subgroup_size(8) fn fixed() { _ = subgroupElect(); }",
              NULL);
  const umber_entry_point *const *entries = reflection->entry_points;
  cr_expect_eq(entries[0]->vulkan_stage_flags, 0);
  cr_expect_eq(entries[1]->vulkan_stage_flags, UMBER_VK_STAGE_ALLOW_VARYING_SUBGROUP_SIZE);
  cr_expect_eq(entries[2]->vulkan_stage_flags, UMBER_VK_STAGE_REQUIRE_FULL_SUBGROUPS);
  cr_expect_eq(reflection->declared_features,
               UMBER_FEATURE_SUBGROUPS | UMBER_FEATURE_SUBGROUP_SIZE_CONTROL);
}

Test(entry_point, padding_is_not_among_the_immediate_words) {
  const char *shader = "struct I { a: f32, m: mat2x3f } var<immediate> i: I;" MAIN "{ _ = i.a; }";
  cr_expect_eq(first_entry(shader, NULL)->immediate_words, 0x771);
}

Test(entry_point, a_color_input_has_an_input_attachment) {
  const char *shader = "enable umber_framebuffer_fetch; @fragment fn main(@color(2) c: vec4u) {}";
  const umber_entry_point *entry =
      first_entry(shader, "{\"colorInputs\": [{\"color\": 2, \"group\": 1, \"binding\": 5}]}");
  cr_expect(entry->inputs[0]->has_color && entry->inputs[0]->color == 2);
  cr_assert_eq(entry->binding_count, 1);
  const umber_binding *binding = entry->bindings[0];
  cr_expect(binding->point.group == 1 && binding->point.binding == 5 && binding->slot == 2);
  cr_expect_eq(binding->descriptor_type, UMBER_DESCRIPTOR_INPUT_ATTACHMENT);
  cr_expect_eq(binding->sample_type, UMBER_SAMPLE_UINT);
  cr_expect_eq(first_entry(shader, "{\"target\": \"msl\"}")->binding_count, 0);
}

Test(entry_point, the_external_texture_struct_has_the_shader_s_layout) {
#define MEMBER(name)                                                                               \
  { #name, offsetof(umber_external_texture_params, name) }
  static const struct {
    const char *name;
    size_t offset;
  } members[] = {MEMBER(yuv_to_rgb),
                 MEMBER(gamut),
                 MEMBER(decode),
                 MEMBER(encode),
                 MEMBER(sample_transform),
                 MEMBER(load_transform),
                 MEMBER(plane0_rect),
                 MEMBER(plane1_rect),
                 MEMBER(size),
                 MEMBER(plane_count),
                 MEMBER(converts_gamut)};
  const char *shader = AT(0) "var t: texture_external;" MAIN "{ _ = textureLoad(t, vec2(0)); }";
  const umber_binding *params = first_entry(shader, NULL)->bindings[2];
  cr_assert_eq(params->role, UMBER_ROLE_EXTERNAL_PARAMS);
  cr_expect_eq(params->min_binding_size, sizeof(umber_external_texture_params));
  cr_assert_eq(params->type->member_count, COUNT_OF(members));
  for (size_t i = 0; i < COUNT_OF(members); i++) {
    cr_expect_str_eq(params->type->members[i]->name.data, members[i].name);
    cr_expect_eq(params->type->members[i]->offset, members[i].offset);
  }
}

// --- Text targets --------------------------------------------------------------------------------

static const char resources[] =
    AT(0) "var<uniform> u: vec2f;" AT(1) "var<storage, read_write> o: array<vec4f>;" //
    AT(2) "var t: texture_2d<f32>;" AT(3) "var s: sampler;" AT(
        4) "var<storage> r: f32;"
           "var<immediate> i: u32;"
           "@compute @workgroup_size(1) fn main(@builtin(num_workgroups) n: vec3u) {"
           "  o[n.x + i] = textureSampleLevel(t, s, u, r);"
           "}";

Test(entry_point, hlsl_has_register_classes) {
  static const umber_register_class classes[] = {
      UMBER_REGISTER_B, UMBER_REGISTER_U, UMBER_REGISTER_T, UMBER_REGISTER_S, UMBER_REGISTER_T};
  const umber_entry_point *entry =
      first_entry(resources, "{\"target\": \"hlsl\", \"immediates\": {\"group\": 7}, "
                             "\"numWorkgroups\": {\"group\": 8}}");
  cr_assert_eq(entry->binding_count, COUNT_OF(classes));
  for (size_t i = 0; i < COUNT_OF(classes); i++)
    cr_expect_eq(entry->bindings[i]->register_class, classes[i], "%zu", i);
  cr_expect(entry->has_immediate_slot && entry->immediate_slot.point.group == 7);
  cr_assert_eq(entry->host_value_count, 1);
  const umber_host_value *value = entry->host_values[0];
  cr_expect(value->kind == UMBER_HOST_NUM_WORKGROUPS && value->uniform.point.group == 8);
  cr_expect_not(entry->has_vulkan_features);
}

Test(entry_point, msl_has_indices_and_buffer_sizes) {
  const umber_entry_point *entry = first_entry(
      resources, "{\"target\": \"msl\", \"bufferSizes\": {\"index\": 30}, \"bindings\": "
                 "{\"remap\": [{\"from\": {\"binding\": 1}, \"to\": {\"index\": 9}}]}}");
  cr_expect(entry->bindings[1]->has_index && entry->bindings[1]->index == 9);
  cr_assert_eq(entry->host_value_count, 1);
  const umber_host_value *size = entry->host_values[0];
  cr_expect(size->kind == UMBER_HOST_BUFFER_SIZE && size->uniform.index == 30);
  cr_expect_eq(size->offset, 9 * 4);
  cr_expect_str_eq(size->resource_name.data, "o");
}

Test(entry_point, glsl_has_a_unit_for_each_pair) {
  const umber_entry_point *entry =
      first_entry(resources, "{\"target\": \"glsl\", \"bindings\": {\"remap\": "
                             "[{\"from\": {\"binding\": 2}, \"to\": {\"index\": 6}}]}}");
  cr_assert_eq(entry->binding_count, 4);
  cr_expect_eq(entry->bindings[2]->index, 6);
  cr_expect_str_eq(entry->bindings[2]->sampler_name.data, "s");
  cr_expect(entry->sampler_pairs[0]->has_index && entry->sampler_pairs[0]->index == 6);
}
