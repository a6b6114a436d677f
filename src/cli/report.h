// All that the command says on standard error, for people or as JSON.

#pragma once

#include <stdio.h>

#include "cli/memory.h"
#include "umber/umber.h"

typedef enum { EXIT_ACCEPTED = 0, EXIT_REJECTED = 1, EXIT_TROUBLE = 2 } ExitStatus;

static inline ExitStatus worse_status(ExitStatus a, ExitStatus b) { return a > b ? a : b; }

typedef enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorMode;

// A file that diagnostics point into.
typedef struct {
  const char *name;
  umber_string text;
} Source;

typedef struct {
  ColorMode color;
  bool is_json;
  struct json_t *held; // JSON is one array, so it waits for report_finish.
} Reporter;

bool wants_color(ColorMode mode, FILE *stream);

// `source` stands for the `file` of those that have none.
void report_diagnostic(Reporter *reporter, const Source *source,
                       const umber_diagnostic *diagnostic);
void report_diagnostics(Reporter *reporter, const Source *source, umber_diagnostics diagnostics);

// One error in a file. `help` may be null, and the range zero.
void report_error_at(Reporter *reporter, const Source *source, umber_range range,
                     const char *message, const char *help);

// Messages about the run itself. report_error returns false.
bool report_error(Reporter *reporter, const char *format, ...) PRINTF_LIKE(2, 3);
void report_note(Reporter *reporter, const char *format, ...) PRINTF_LIKE(2, 3);

void report_finish(Reporter *reporter);
