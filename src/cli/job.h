// The work on one input: its module, and the pipelines that its outputs need.

#pragma once

#include "cli/inspect.h"
#include "cli/loader.h"

typedef struct {
  Format format;
  const char *path;
  umber_string bytes;
} Output;

typedef struct {
  Options *options;
  const char *input;
  Output outputs[FORMAT_COUNT];
  size_t output_count;

  Pool pool;        // Owns the outputs' bytes, and the library's objects.
  Paths files_read; // The input, then what it imports.
  Source source;
  umber_module *module;
  Stopwatch stopwatch;
  struct json_t *reported; // Several pipelines may have the same warning. These are the keys.
} Job;

bool job_is_wesl(const Job *job);

// Reads the input into `source`.
bool job_read(Job *job);

// Parses `source`, with all that it imports, into `module`.
ExitStatus job_create_module(Job *job);

// Returns the status, and sets `*pipeline` as the library does. It reports nothing.
umber_status job_create_pipeline(Job *job, umber_pipeline_desc desc, umber_pipeline **pipeline);

// Reports the result of a call to the library, and returns whether it succeeded.
bool job_report(Job *job, umber_status status, umber_diagnostics diagnostics);

// For `--validate`. It reports the complaint.
bool job_validate_spirv(Job *job, const umber_pipeline *pipeline);

// Null after a reported fault.
const char *job_disassemble(Job *job, const umber_pipeline *pipeline, bool color);
