#include "checks.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/spirv_tools.h"
#include "hash.h"

static const umber_limit limits[] = {
    {UMBER_LIMIT_MEMORY, 64 << 20},       {UMBER_LIMIT_TYPE_SIZE, 64 << 10},
    {UMBER_LIMIT_WORK, 1 << 20},          {UMBER_LIMIT_SPECIALIZED_COPIES, 64},
    {UMBER_LIMIT_OUTPUT_SIZE, 128 << 10},
};

// Rendering is part of what is fuzzed.
static const char *render(umber_string source, umber_diagnostics diagnostics) {
  static char text[1 << 16];
  umber_diagnostics_render(diagnostics, &(umber_render_desc){sizeof(umber_render_desc), source},
                           text, sizeof text);
  return text;
}

void require(bool holds, const char *what, umber_string source, umber_diagnostics diagnostics) {
  if (holds) return;
  fprintf(stderr, "%.*s\n%sFAILED: %s\n", (int)source.length, source.data,
          render(source, diagnostics), what);
  abort();
}

static bool hit_a_limit(umber_diagnostics diagnostics) {
  return diagnostics.count &&
         strstr(diagnostics.items[diagnostics.count - 1]->message.data, " limit of ");
}

static bool has_internal_error(umber_diagnostics diagnostics) {
  static const char prefix[] = "internal error";
  for (size_t i = 0; i < diagnostics.count; i++) {
    if (strncmp(diagnostics.items[i]->message.data, prefix, sizeof prefix - 1) == 0) return true;
  }
  return false;
}

umber_module *open_module(umber_string source, bool must_be_valid) {
  umber_module *module;
  umber_module_desc desc = {.size = sizeof desc,
                            .source = source,
                            .limits = limits,
                            .limit_count = sizeof limits / sizeof *limits};
  umber_status status = umber_module_create(&desc, &module);
  umber_diagnostics diagnostics = umber_module_diagnostics(module);
  require(!strchr(render(source, diagnostics), '\x1b'), "a control character is shown raw", source,
          diagnostics);
  require(!has_internal_error(diagnostics), "an internal error", source, diagnostics);
  if (status == UMBER_OK) return module;
  require(status == UMBER_REJECTED && diagnostics.count, "it fails with no message", source,
          diagnostics);
  require(!must_be_valid || hit_a_limit(diagnostics), "valid WGSL is rejected", source,
          diagnostics);
  umber_module_destroy(module);
  return NULL;
}

static void check_printed(umber_string text, bool is_minified) {
  umber_module *module = open_module(text, true);
  if (!module) return;
  umber_pipeline *again;
  umber_pipeline_desc desc = {.size = sizeof desc, .output = UMBER_OUTPUT_WGSL, .as_written = true};
  if (umber_pipeline_create(module, &desc, &again) == UMBER_OK && !is_minified)
    require(strcmp(umber_pipeline_text(again).data, text.data) == 0,
            "printed WGSL prints otherwise", text, (umber_diagnostics){0});
  umber_pipeline_destroy(again);
  umber_module_destroy(module);
}

// SPIRV-Tools takes longer than umber, and many inputs give a module that it has just accepted.
static void check_spirv(umber_spirv spirv, umber_vulkan_features device, umber_string source) {
  static uint64_t accepted[1 << 16];
  uint64_t hash = hash_bytes(device & UMBER_VK_UNIFORM_BUFFER_STANDARD_LAYOUT, spirv.words,
                             spirv.word_count * sizeof *spirv.words);
  uint64_t *slot = &accepted[hash >> 48];
  if (*slot == hash) return;
  const char *complaint = spirv_complaint(spirv, device);
  require(!complaint, complaint, source, (umber_diagnostics){0});
  *slot = hash;
}

static void check_output(const umber_pipeline *pipeline, const umber_pipeline_desc *desc,
                         umber_string source) {
  umber_diagnostics diagnostics = umber_pipeline_diagnostics(pipeline);
  if (desc->output == UMBER_OUTPUT_SPIRV) {
    check_spirv(umber_pipeline_spirv(pipeline), desc->device, source);
    return;
  }
  umber_string text = umber_pipeline_text(pipeline);
  if (desc->output == UMBER_OUTPUT_WGSL) check_printed(text, desc->minify);
  require(!text.length || strlen(text.data) == text.length, "the text holds a NUL", source,
          diagnostics);
}

bool check_pipeline(const umber_module *module, umber_string source, umber_pipeline_desc desc,
                    bool must_be_valid) {
  umber_pipeline *pipeline;
  desc.size = sizeof desc;
  umber_status status = umber_pipeline_create(module, &desc, &pipeline);
  umber_diagnostics diagnostics = umber_pipeline_diagnostics(pipeline);
  require(status == UMBER_OK || (status != UMBER_OUT_OF_MEMORY && diagnostics.count),
          "it fails with no message", source, diagnostics);
  require(status == UMBER_OK || !must_be_valid || hit_a_limit(diagnostics),
          "a valid pipeline is rejected", source, diagnostics);
  require(!has_internal_error(diagnostics), "an internal error", source, diagnostics);
  if (status == UMBER_OK) check_output(pipeline, &desc, source);
  umber_pipeline_destroy(pipeline);
  return status == UMBER_OK;
}
