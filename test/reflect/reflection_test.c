// Reflection as JSON, and the table that SPIR-V can hold.

#include <criterion/criterion.h>
#include <stdlib.h>

#include "cli/reflection_output.h"
#include "support/compile.h"

static TestResult compile(umber_pipeline_desc desc) {
  desc.reflect = true;
  TestResult result = test_compile(test_read_file("test/reflect/everything.wgsl").data, desc);
  cr_assert_eq(result.status, UMBER_OK, "%s", result.diagnostics);
  return result;
}

// The table as JSON, or else the complaint.
static const char *read_table(const void *bytes, size_t size) {
  char *complaint = NULL, *json = binding_table_json((umber_string){bytes, size}, &complaint);
  return test_keep(json ? json : complaint);
}

Test(reflection, as_written) {
  TestResult result =
      compile((umber_pipeline_desc){.output = UMBER_OUTPUT_NONE, .as_written = true});
  cr_expect_str_eq(test_keep(reflection_json(result.pipeline)),
                   test_read_file("test/reflect/everything.json").data);
}

Test(reflection, after_the_transforms) {
  TestResult result =
      compile(test_pipeline_json("{\"entryPoint\": \"simulate\", \"constants\": {\"width\": 5}, "
                                 "\"bindings\": {\"compact\": true},"
                                 " \"texelBuffers\": {\"mode\": \"storage-buffer\", \"lengths\": "
                                 "{\"immediateOffset\": 16}}}"));
  const umber_entry_point *entry = umber_pipeline_reflection(result.pipeline)->entry_points[0];
  cr_expect(entry->workgroup_size[0] == 5 && entry->workgroup_storage_size == 32 &&
            entry->immediate_size == 20);
  const umber_binding *texels = entry->bindings[3];
  cr_expect(texels->point.binding == 1 && texels->original.binding == 5 && texels->has_slot &&
            texels->slot == 0);
  cr_expect(texels->role == UMBER_ROLE_EMULATED_TEXEL_BUFFER &&
            texels->buffer_type == UMBER_BUFFER_READ_ONLY_STORAGE);
  cr_expect_str_eq(texels->format.data, "r8sint");
}

Test(binding_table, reads_back_in_either_byte_order) {
  TestResult result = compile((umber_pipeline_desc){.embed_binding_table = true});
  const char *wanted = test_keep(reflection_json(result.pipeline));
  size_t size = result.spirv.word_count * 4;
  cr_expect_str_eq(read_table(result.spirv.words, size), wanted);
  char *swapped = test_keep(malloc(size));
  for (size_t i = 0; i < size; i++) swapped[i] = ((const char *)result.spirv.words)[i ^ 3];
  cr_expect_str_eq(read_table(swapped, size), wanted);
}

// Never make this file again: it stands for what users have stored.
Test(binding_table, version_1_stays_readable) {
  umber_string stored = test_read_file("test/reflect/version-1.spv");
  cr_expect_str_eq(read_table(stored.data, stored.length),
                   test_read_file("test/reflect/version-1.json").data);
}

Test(binding_table, bad_files_get_a_reason) {
  umber_string stored = test_read_file("test/reflect/version-1.spv");
  for (size_t size = 4; size < stored.length; size++)
    cr_assert_str_eq(read_table(stored.data, size), "the SPIR-V is cut short", "at %zu", size);
  cr_expect_str_eq(read_table("\x89PNG\r\n\x1a\n", 8), "this is not a SPIR-V module");
  umber_spirv plain = compile((umber_pipeline_desc){0}).spirv;
  cr_expect_not_null(strstr(read_table(plain.words, plain.word_count * 4), "has no binding table"));

  char *version = (char *)memmem(stored.data, stored.length, "table:1 ", 8) + 6;
  version[0] = '9';
  cr_expect_not_null(strstr(read_table(stored.data, stored.length), "has version 9"));
  version[0] = '1';
  version[2] = 'x';
  cr_expect_str_eq(read_table(stored.data, stored.length), "the binding table is damaged");
}
