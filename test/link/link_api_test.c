// WESL through the C API: the loader, limits, cache keys, and the places that results name.

#include <criterion/criterion.h>
#include <stdlib.h>

#include "support/compile.h"
#include "umber/reflection.h"

static const char main_text[] = "public import package::light::{gain, values};\n"
                                "import package::light::shade;\n"
                                "@compute @workgroup_size(1) fn main() { shade(); }\n";
static const char light_text[] =
    "public override gain: u32;\n"
    "@id(3) override bias = 2u;\n"
    "@group(0) @binding(0) public var<storage, read_write> values: array<u32, 4>;\n"
    "fn shade() { values[gain] = bias; }\n"
    "const unused = 1;\n";

typedef struct {
  const char *text;
  const char *requests;
} Host;

static bool load(void *user, const umber_load_request *request, umber_load_result *result) {
  Host *host = user;
  host->requests = test_format("%s%s:%s ", host->requests ? host->requests : "",
                               request->package.data, request->path.data);
  *result = (umber_load_result){umber_str(host->text), umber_str("light.wesl")};
  return true;
}

static umber_module_desc describe(const char *source, Host *host) {
  umber_loader *loader = test_keep(malloc(sizeof *loader));
  *loader = (umber_loader){load, host};
  return (umber_module_desc){.size = sizeof(umber_module_desc),
                             .source = umber_str(source),
                             .file_name = umber_str("main.wesl"),
                             .wesl = true,
                             .loader = loader};
}

static umber_status compile(umber_constant constant, umber_pipeline **pipeline) {
  umber_module_desc desc = describe(main_text, &(Host){light_text});
  umber_module *module;
  cr_assert_eq(umber_module_create(&desc, &module), UMBER_OK);
  umber_pipeline_desc options = {
      .size = sizeof options, .constants = &constant, .constant_count = 1, .reflect = true};
  umber_status status = umber_pipeline_create(module, &options, pipeline);
  umber_module_destroy(module);
  return status;
}

static void expect_place(const umber_place *place, const char *file, uint32_t line) {
  cr_assert(place);
  cr_expect_str_eq(place->file_name.data, file);
  cr_expect_eq(place->line, line);
}

Test(link, reflection_names_files_and_hides_private_overrides) {
  umber_pipeline *pipeline;
  cr_assert_eq(compile((umber_constant){umber_str("gain"), 1}, &pipeline), UMBER_OK);
  cr_expect_null(test_spirv_complaint(umber_pipeline_spirv(pipeline), 0));
  const umber_reflection *reflection = umber_pipeline_reflection(pipeline);
  cr_assert_eq(reflection->override_count, 1);
  cr_expect_str_eq(reflection->overrides[0]->name.data, "gain");
  expect_place(reflection->overrides[0]->place, "light.wesl", 1);
  const umber_entry_point *entry = reflection->entry_points[0];
  expect_place(entry->place, "main.wesl", 3);
  cr_expect_str_eq(entry->bindings[0]->name.data, "values");
  expect_place(entry->bindings[0]->place, "light.wesl", 3);
  umber_pipeline_destroy(pipeline);
}

Test(link, a_pipeline_quotes_a_file_after_its_module_is_gone) {
  umber_pipeline *pipeline;
  cr_assert_eq(compile((umber_constant){umber_str("gain"), 4}, &pipeline), UMBER_REJECTED);
  const char *text = test_render(umber_pipeline_diagnostics(pipeline), umber_str(""));
  cr_expect(strstr(text, "light.wesl:4:21: error:") && strstr(text, "4 | fn shade()"), "%s", text);
  umber_pipeline_destroy(pipeline);
}

Test(link, a_hidden_override_has_no_id) {
  umber_pipeline *pipeline;
  cr_assert_eq(compile((umber_constant){umber_str("3"), 1}, &pipeline), UMBER_REJECTED);
  const char *text = test_render(umber_pipeline_diagnostics(pipeline), umber_str(""));
  cr_expect(strstr(text, "no override has the name or id '3'"), "%s", text);
  umber_pipeline_destroy(pipeline);
}

Test(link, the_loader_is_asked_once_and_only_for_what_is_used) {
  Host host = {"public const k = 1;"};
  umber_module_desc desc = describe("import package::never::k as unused;\n"
                                    "const a = super::x::k + package::my_dir::x::k + package::k;\n"
                                    "const b = lib::k + lib::a::b::k + super::lit::a;\n",
                                    &host);
  desc.module_path = umber_str("my_dir/lit");
  desc.packages = (umber_string[]){umber_str("lib")};
  desc.package_count = 1;
  cr_expect_str_empty(test_module(desc).diagnostics);
  cr_expect_str_eq(host.requests, "package:my_dir/x package:package lib:package lib:a/b ");
}

Test(link, the_main_file_is_inside_its_package) {
  static const char *const outside[] = {"../a", "a/../../b", "/a", "a//b", "a/", "c:/a", "..\\x/a"};
  umber_module_desc desc = describe("", &(Host){""});
  for (size_t i = 0; i < sizeof outside / sizeof *outside; i++) {
    desc.module_path = umber_str(outside[i]);
    cr_expect_eq(test_module(desc).status, UMBER_INVALID_ARGUMENT, "%s", outside[i]);
  }
  desc.module_path = umber_str("my-dir/lit.frag");
  cr_expect_eq(test_module(desc).status, UMBER_OK);
}

Test(link, the_source_limit_covers_all_files) {
  umber_module_desc desc = describe(main_text, &(Host){light_text});
  umber_limit limit = {UMBER_LIMIT_SOURCE_SIZE, strlen(main_text) + strlen(light_text)};
  desc.limits = &limit;
  desc.limit_count = 1;
  cr_expect_eq(test_module(desc).status, UMBER_OK);
  limit.value--;
  cr_expect(strstr(test_module(desc).diagnostics, "main.wesl:1:24: error: the source size limit"));
}

Test(link, a_loader_that_never_ends_meets_a_limit) {
  Host host = {"const k = super::deeper::next::k;"};
  umber_module_desc desc = describe(host.text, &host);
  desc.limits = &(umber_limit){UMBER_LIMIT_WORK, 100000};
  desc.limit_count = 1;
  cr_expect(strstr(test_module(desc).diagnostics, "the work limit"));
}

static umber_cache_key key_of(umber_module_desc desc) {
  umber_cache_key key;
  cr_assert_eq(umber_cache_key_compute(&desc, NULL, &key), UMBER_OK);
  return key;
}

static bool are_same(umber_cache_key a, umber_cache_key b) { return memcmp(&a, &b, sizeof a) == 0; }

Test(link, the_cache_key_covers_files_and_conditions) {
  Host host = {"const k = 1;"};
  umber_condition fast = {umber_str("fast"), true};
  umber_module_desc desc = describe("const a = package::x::k; @if(fast) const b = 1;", &host);
  desc.conditions = &fast;
  desc.condition_count = 1;
  umber_cache_key first = key_of(desc);
  cr_expect(are_same(first, key_of(desc)));
  fast.value = false;
  cr_expect(!are_same(first, key_of(desc)));
  fast.value = true;
  host.text = "const k = 2;";
  cr_expect(!are_same(first, key_of(desc)));

  host.text = "";
  umber_cache_key key;
  cr_expect_eq(umber_cache_key_compute(&desc, NULL, &key), UMBER_REJECTED);
  cr_expect(are_same(key, (umber_cache_key){0}));
}

Test(link, a_description_of_the_first_release_is_plain_wgsl) {
  umber_module_desc desc = describe("@if(true) const a = 1;", &(Host){""});
  cr_expect_eq(test_module(desc).status, UMBER_OK);
  desc.size = offsetof(umber_module_desc, file_name);
  cr_expect(strstr(test_module(desc).diagnostics, "test.wgsl:1:2: error: '@if' is WESL"));
}
