// Reads a .shader_test file into its tests. test/gpu/README.md gives the format.

#pragma once

#include <stddef.h>

// One command, with its continuation lines joined and its comment removed.
typedef struct {
  const char *text;
  size_t number;
} ScriptLine;

// One test, for one row of its `[each]`. It holds the sections above it too.
typedef struct {
  const char *name;
  size_t line_number;
  const char *wgsl;
  const char *pipeline, *vertex_pipeline, *fragment_pipeline; // JSON, or null.
  ScriptLine *lines;
  size_t line_count;
} ScriptTest;

typedef struct {
  ScriptTest *tests;
  size_t count;
} Script;

// The result lives until the process ends. A malformed file fails the Criterion test.
Script script_read(const char *path);
