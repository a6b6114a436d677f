// Wrong arguments, lifetimes, and the ranges of diagnostics.

#include <criterion/criterion.h>

#include "support/compile.h"
#include "umber/reflection.h"

static const char shader[] = "@compute @workgroup_size(1) fn main() {}";

Test(arguments, null_pointers_and_wrong_sizes) {
  umber_module *module = test_module((umber_module_desc){.source = umber_str(shader)}).module,
               *none;
  umber_pipeline *pipeline;
  umber_binding_table *table;
  umber_pipeline_desc desc = {.size = sizeof desc};
  cr_expect_eq(umber_module_create(NULL, &none), UMBER_INVALID_ARGUMENT);
  cr_expect_eq(umber_module_create(&(umber_module_desc){.size = sizeof(umber_module_desc)}, NULL),
               UMBER_INVALID_ARGUMENT);
  cr_expect_eq(umber_module_create(&(umber_module_desc){0}, &none), UMBER_INVALID_ARGUMENT);
  cr_expect_null(none);
  cr_expect_eq(test_module((umber_module_desc){.source = {NULL, 1}}).status,
               UMBER_INVALID_ARGUMENT);
  cr_expect_eq(test_module((umber_module_desc){.allocator = &(umber_allocator){0}}).status,
               UMBER_INVALID_ARGUMENT);
  cr_expect_eq(umber_pipeline_create(NULL, &desc, &pipeline), UMBER_INVALID_ARGUMENT);
  cr_expect_eq(umber_pipeline_create(module, NULL, &pipeline), UMBER_INVALID_ARGUMENT);
  cr_expect_eq(umber_pipeline_create(module, &(umber_pipeline_desc){.size = 8}, &pipeline),
               UMBER_INVALID_ARGUMENT);
  cr_expect_eq(umber_pipeline_create(test_module((umber_module_desc){.source = {"x", 1}}).module,
                                     &desc, &pipeline),
               UMBER_INVALID_ARGUMENT);
  cr_expect_eq(umber_binding_table_read(NULL, &table), UMBER_INVALID_ARGUMENT);

  cr_expect_eq(umber_module_diagnostics(NULL).count + umber_pipeline_spirv(NULL).word_count +
                   umber_pipeline_text(NULL).length,
               0);
  cr_expect_null(umber_binding_table_reflection(NULL));
}

Test(arguments, a_later_description_may_only_add_defaults) {
  struct {
    umber_module_desc desc;
    size_t later;
  } longer = {{.size = sizeof longer}, 0};
  umber_module *module;
  cr_expect_eq(umber_module_create(&longer.desc, &module), UMBER_OK);
  umber_module_destroy(module);
  longer.later = 1;
  cr_expect_eq(umber_module_create(&longer.desc, &module), UMBER_INVALID_ARGUMENT);
}

// umber_pipeline_desc as release 0.1.0 declared it.
typedef struct {
  size_t size;
  umber_output output;
  umber_string entry_point;
  const umber_constant *constants;
  size_t constant_count;
  const umber_vertex_pulling *vertex_pulling;
  const umber_external_texture *external_textures;
  size_t external_texture_count;
  const umber_texel_buffers *texel_buffers;
  const umber_clamp_frag_depth *clamp_frag_depth;
  const umber_bindings *bindings;
  bool rename_all;
  bool as_written;
  umber_vulkan_features device;
  umber_spirv_version spirv_version;
  bool emit_point_size;
  bool emit_debug_names;
  bool embed_binding_table;
  bool disable_robustness;
  bool disable_workgroup_init;
  bool disable_loop_bounding;
  bool disable_integer_guards;
  bool disable_conversion_guards;
  bool minify;
  bool reflect;
  bool keep_steps;
  const umber_allocator *allocator;
  const umber_limit *limits;
  size_t limit_count;
  const umber_observer *observer;
} FirstPipelineDesc;

Test(arguments, the_first_release_s_description_is_read_and_nothing_after_it) {
  struct {
    FirstPipelineDesc desc;
    char after[sizeof(umber_pipeline_desc)];
  } memory = {{.size = sizeof memory.desc, .entry_point = umber_str("main"), .reflect = true}};
  memset(memory.after, 0xFF, sizeof memory.after);
  cr_assert_lt(sizeof memory.desc, sizeof(umber_pipeline_desc));

  umber_module *module = test_module((umber_module_desc){.source = umber_str(shader)}).module;
  umber_pipeline *pipeline;
  cr_assert_eq(umber_pipeline_create(module, (const void *)&memory, &pipeline), UMBER_OK);
  cr_expect_gt(umber_pipeline_spirv(pipeline).word_count, 0);
  cr_expect_not_null(umber_pipeline_reflection(pipeline));
  umber_pipeline_destroy(pipeline);

  memory.desc.size -= sizeof(void *);
  cr_expect_eq(umber_pipeline_create(module, (const void *)&memory, &pipeline),
               UMBER_INVALID_ARGUMENT);
}

Test(arguments, a_bad_field_is_named) {
  const struct {
    umber_pipeline_desc desc;
    const char *field;
  } cases[] = {
      {{.output = (umber_output)9}, "'output'"},
      {{.spirv_version = (umber_spirv_version)0x10301}, "'spirv_version'"},
      {{.target = (umber_target)4}, "'target'"},
      {{.workarounds = UINT64_C(1) << 63}, "'workarounds'"},
      {{.color_input_count = 1}, "'color_inputs'"},
      {{.index_move_count = 1}, "'index_moves'"},
      {{.fragment_inputs = &(umber_locations){NULL, 1}}, "'fragment_inputs'"},
      {{.emitted_name = {"a\0b", 3}}, "'emitted_name'"},
      {{.emitted_name = umber_str("\xFF")}, "'emitted_name'"},
      {{.output = UMBER_OUTPUT_MSL, .emitted_name = umber_str("a(){} void b")}, "'emitted_name'"},
      {{.output = UMBER_OUTPUT_HLSL, .emitted_name = umber_str("1a")}, "'emitted_name'"},
      {{.output = UMBER_OUTPUT_GLSL, .as_written = true}, "'as_written'"},
      {{.constant_count = 1}, "'constants'"},
      {{.entry_point = {NULL, 4}}, "'entry_point'"},
      {{.as_written = true}, "'as_written'"},
      {{.limits = &(umber_limit){(umber_limit_kind)99, 1}, .limit_count = 1}, "'limits.kind'"},
      {{.texel_buffers = &(umber_texel_buffers){(umber_texel_buffer_mode)3}},
       "'texel_buffers.mode'"},
      {{.bindings = &(umber_bindings){.preset = (umber_preset)2}}, "'bindings.preset'"},
      {{.vertex_pulling =
            &(umber_vertex_pulling){
                0, &(umber_vertex_buffer){0, 0, &(umber_vertex_attribute){0}, 1}, 1}},
       "attributes.format'"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    TestResult result = test_compile(shader, cases[i].desc);
    cr_expect_eq(result.status, UMBER_INVALID_ARGUMENT, "%s", cases[i].field);
    cr_expect_not_null(strstr(result.diagnostics, cases[i].field), "%s", result.diagnostics);
  }
}

Test(arguments, a_pipeline_outlives_its_module) {
  umber_module *module;
  umber_pipeline *pipeline;
  umber_module_create(&(umber_module_desc){sizeof(umber_module_desc), umber_str(shader)}, &module);
  umber_pipeline_create(
      module, &(umber_pipeline_desc){.size = sizeof(umber_pipeline_desc), .reflect = true},
      &pipeline);
  umber_module_destroy(module);
  cr_expect_str_eq(umber_pipeline_reflection(pipeline)->entry_points[0]->name.data, "main");
  umber_pipeline_destroy(pipeline);
}

Test(arguments, ranges_come_in_bytes_and_in_utf16) {
  const char *source = "// \xC3\xA9\r\n/* \xF0\x9F\x98\x80 */ const a = \xF0\x90\x90\x80x;";
  umber_range range =
      umber_module_diagnostics(test_module((umber_module_desc){.source = umber_str(source)}).module)
          .items[0]
          ->range;
  cr_expect_arr_eq(&range, (&(umber_range){2, 19, 28, 5, 20, 25, 3}), sizeof range);
}
