// Compiles shaders through the public API. Results live until the test ends.

#pragma once

#include "support/files.h"
#include "umber/umber.h"

typedef struct {
  umber_status status; // The module's if it failed, else the pipeline's.
  umber_module *module;
  umber_pipeline *pipeline; // Null if the module failed.
  const char *diagnostics;  // Of both, rendered for the file "test.wgsl". Empty if there are none.
  umber_spirv spirv;        // The test fails unless SPIRV-Tools accepts it.
  const char *text;         // The WGSL or the AST. Never null.
} TestResult;

// The `size` of a description may be left 0.
TestResult test_module(umber_module_desc desc);
TestResult test_compile(const char *source, umber_pipeline_desc desc);

// The test fails if the JSON is wrong. Null gives the defaults.
umber_pipeline_desc test_pipeline_json(const char *json);

// The rendered diagnostics of the module alone.
const char *test_check(const char *source);

// The output under a pipeline in JSON. The test fails if the shader or the pipeline is rejected.
// With null for the JSON, test_wgsl prints the module as written.
const char *test_assembly(const char *source, const char *json);
const char *test_wgsl(const char *source, const char *json);

const char *test_render(umber_diagnostics diagnostics, umber_string source);
const char *test_disassemble(umber_spirv spirv);

// The validator's complaint, or null for a valid module.
const char *test_spirv_complaint(umber_spirv spirv, umber_vulkan_features device);

// How many times `part` is in `text`.
size_t test_count(const char *text, const char *part);
