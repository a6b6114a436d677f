// Cache keys, and reflection that is stored and read back.

#include <criterion/criterion.h>

#include "api/sha256.h"
#include "cli/memory.h"
#include "cli/reflection_output.h"
#include "support/compile.h"
#include "support/shell.h"

static const char *sha256_of(const char *text, size_t repeats) {
  Sha256 hash = sha256_begin();
  for (size_t i = 0; i < repeats; i++) sha256_add(&hash, text, strlen(text));
  uint8_t digest[SHA256_DIGEST_SIZE];
  sha256_finish(&hash, digest);
  const char *hex = "";
  for (size_t i = 0; i < sizeof digest; i++) hex = test_format("%s%02x", hex, digest[i]);
  return hex;
}

// The lengths are those around which the padding needs another block.
Test(caching, the_hash_is_sha256) {
  static const size_t repeats[] = {0, 1, 55, 56, 63, 64, 65, 1000};
  for (size_t i = 0; i < COUNT_OF(repeats); i++) {
    ShellResult sum = test_shell("head -c %zu /dev/zero | tr '\\0' a | sha256sum", repeats[i]);
    cr_expect_str_eq(test_format("%.64s", sum.out), sha256_of("a", repeats[i]));
  }
}

Test(caching, the_build_id_is_that_of_the_source) {
  ShellResult sum = test_shell(
      "cd \"$ROOT\" && find include src -path src/cli -prune -o -type f -print | "
      "grep -E '\\.(c|h|def|inc)$' | LC_ALL=C sort | xargs sha256sum | sed 's/  / /' | sha256sum");
  cr_expect_str_eq(test_format("%.64s", sum.out), umber_build_id().data);
}

static umber_cache_key key_of(umber_module_desc module, umber_pipeline_desc pipeline) {
  module.size = sizeof module;
  pipeline.size = sizeof pipeline;
  umber_cache_key key;
  cr_assert_eq(umber_cache_key_compute(&module, &pipeline, &key), UMBER_OK);
  return key;
}

// With ' for ". Neighbours differ in one value.
static const char *const pipelines[] = {
    "",
    "'entryPoint': 'a'",
    "'emittedName': 'a'",
    "'constants': {'a': 0}",
    "'constants': {'a': 1}",
    "'constants': {'b': 1}",
    "'vertexPulling': {}",
    "'vertexPulling': {'group': 1}",
    "'vertexPulling': {'offsets': {}}",
    "'vertexPulling': {'offsets': {'immediateOffset': 0}}",
    "'vertexPulling': {'offsets': 'hostValues'}",
    "'vertexPulling': {'buffers': [null]}",
    "'vertexPulling': {'buffers': [{'arrayStride': 4}]}",
    "'vertexPulling': {'buffers': [{'arrayStride': 4, 'stepMode': 'instance'}]}",
    "'vertexPulling': {'buffers': [{'arrayStride': 4, 'attributes': [{'format': 'uint8'}]}]}",
    "'vertexPulling': {'buffers': [{'arrayStride': 4, 'attributes': [{'format': 'sint8'}]}]}",
    "'externalTextures': [{'texture': {}, 'plane1': {}, 'params': {'group': 1}}]",
    "'externalTextures': [{'texture': {}, 'plane1': {'group': 1}, 'params': {}}]",
    "'texelBuffers': {}",
    "'texelBuffers': {'mode': 'texture-2d'}",
    "'texelBuffers': {'lengths': {}}",
    "'clampFragDepth': {}",
    "'clampFragDepth': {'immediateOffset': 4}",
    "'bindings': {}",
    "'bindings': {'marks': [{'at': {}}]}",
    "'bindings': {'marks': [{'at': {}, 'aliased': true}]}",
    "'bindings': {'remap': [{'from': {}, 'to': {}}]}",
    "'bindings': {'remap': [{'from': {}, 'to': {'access': 'read'}}]}",
    "'bindings': {'remap': [{'from': {}, 'to': {'index': 0}}]}",
    "'bindings': {'remap': [{'from': {}, 'to': {'index': 1}}]}",
    "'bindings': {'remap': [{'from': {}, 'to': {'index': 1}, 'sampler': {}}]}",
    "'bindings': {'compact': true}",
    "'bindings': {'singleSet': true}",
    "'bindings': {'arrays': 'webgpu'}",
    "'bindings': {'preset': 'sdl3'}",
    "'bindings': {'compactWith': ['ab', 'c']}",
    "'bindings': {'compactWith': ['a', 'bc']}",
    "'renameAll': true",
    "'device': {'vulkanMemoryModel': true}",
    "'spirvVersion': '1.0'",
    "'workarounds': ['arm']",
    "'onlyDeviceFeatures': true",
    "'colorInputsAreMultisampled': true",
    "'colorInputs': [{'color': 0, 'group': 0, 'binding': 0}]",
    "'target': 'msl'",
    "'flipY': true",
    "'hostValues': {}",
    "'hostValues': {'index': 1}",
    "'hostValues': {'immediateOffset': 0}",
    "'immediates': {}",
    "'numWorkgroups': {}",
    "'bufferSizes': {}",
    "'sampleMask': 0",
    "'sampleMask': 1",
    "'fragmentInputs': []",
    "'fragmentInputs': [0]",
    "'fragmentInputs': [1]",
    "'bgraAttributes': [1]",
    "'positionWAtSample': true",
    "'glslDesktop': true",
    "'emitPointSize': true",
    "'emitDebugNames': true",
    "'embedBindingTable': true",
    "'disableRobustness': true",
    "'disableWorkgroupInit': true",
    "'disableLoopBounding': true",
    "'disableIntegerGuards': true",
    "'disableConversionGuards': true",
    "'minify': true",
    "'limits': {'work': 1}",
};

static umber_pipeline_desc read_pipeline(const char *keys) {
  char *json = test_keep(new_text("{%s}", keys));
  for (char *quote = json; (quote = strchr(quote, '\''));) *quote = '"';
  return test_pipeline_json(json);
}

Test(caching, every_field_changes_the_key_and_no_address_does) {
  static const umber_pipeline_desc without_json[] = {
      {.output = UMBER_OUTPUT_NONE},
      {.output = UMBER_OUTPUT_NONE, .as_written = true},
      {.reflect = true},
      {.keep_steps = true},
      {.store_reflection = true}};
  const umber_module_desc none = {0};
  const umber_module_desc modules[] = {
      {.source = umber_str(" ")},
      {.features = &(umber_features){0}},
      {.limits = &(umber_limit){UMBER_LIMIT_WORK, 1}, .limit_count = 1}};
  umber_cache_key keys[COUNT_OF(pipelines) + COUNT_OF(without_json) + COUNT_OF(modules)];
  size_t count = 0;
  for (size_t i = 0; i < COUNT_OF(pipelines); i++) {
    keys[count++] = key_of(none, read_pipeline(pipelines[i]));
    umber_cache_key again = key_of(none, read_pipeline(pipelines[i]));
    cr_expect_arr_eq(&keys[i], &again, sizeof again, "%s", pipelines[i]);
  }
  for (size_t i = 0; i < COUNT_OF(without_json); i++) keys[count++] = key_of(none, without_json[i]);
  for (size_t i = 0; i < COUNT_OF(modules); i++)
    keys[count++] = key_of(modules[i], (umber_pipeline_desc){0});
  for (size_t i = 0; i < count; i++)
    for (size_t j = 0; j < i; j++)
      cr_assert_arr_neq(&keys[i], &keys[j], sizeof *keys, "%zu and %zu", i, j);
}

Test(caching, a_bad_description_has_no_key) {
  umber_module_desc module = {.size = sizeof module};
  umber_pipeline_desc pipeline = {.size = sizeof pipeline, .constant_count = 1};
  umber_cache_key key;
  cr_expect_eq(umber_cache_key_compute(&module, &pipeline, &key), UMBER_INVALID_ARGUMENT);
  cr_expect_eq(umber_cache_key_compute(NULL, NULL, &key), UMBER_INVALID_ARGUMENT);
  cr_expect_eq(umber_cache_key_compute(&module, NULL, NULL), UMBER_INVALID_ARGUMENT);
  cr_expect_eq(umber_cache_key_compute(&module, NULL, &key), UMBER_OK);
}

Test(caching, a_stored_reflection_reads_back_whole_or_not_at_all) {
  umber_pipeline_desc desc = read_pipeline("'target': 'msl'");
  desc.output = UMBER_OUTPUT_NONE;
  desc.reflect = desc.store_reflection = true;
  TestResult result = test_compile(test_read_file("samples/shaders/double.wgsl").data, desc);
  cr_assert_eq(result.status, UMBER_OK, "%s", result.diagnostics);
  umber_string stored = umber_pipeline_stored_reflection(result.pipeline);

  char *complaint = NULL;
  const char *json = test_keep(binding_table_json(stored, &complaint));
  cr_assert_str_eq(json, test_keep(reflection_json(result.pipeline)));
  cr_expect_not_null(strstr(json, "\"buffer-size\""));
  while (stored.length--) {
    cr_assert_null(binding_table_json(stored, &complaint));
    test_keep(complaint);
  }
}
