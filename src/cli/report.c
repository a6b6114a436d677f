// Prints the library's diagnostics and the command's own, as text or as JSON.

#include "cli/report.h"

#include <jansson.h>
#include <stdlib.h>

#include "cli/system.h"
#include "json/any_text.h"

static const Source the_command = {.name = "umber"};

bool wants_color(ColorMode mode, FILE *stream) {
  if (mode != COLOR_AUTO) return mode == COLOR_ALWAYS;
  const char *no_color = getenv("NO_COLOR");
  const char *terminal = getenv("TERM");
  if ((no_color && *no_color) || (terminal && strcmp(terminal, "dumb") == 0)) return false;
  return system_is_terminal(stream);
}

// --- JSON ----------------------------------------------------------------------------------------

static json_t *range_to_json(umber_range range) {
  if (!range.line) return json_null();
  // clang-format off
  return json_pack("{sI sI sI sI sI sI sI}",
                   "line", (json_int_t)range.line,
                   "column", (json_int_t)range.column,
                   "offset", (json_int_t)range.offset,
                   "length", (json_int_t)range.length,
                   "utf16Column", (json_int_t)range.utf16_column,
                   "utf16Offset", (json_int_t)range.utf16_offset,
                   "utf16Length", (json_int_t)range.utf16_length);
  // clang-format on
}

static json_t *file_to_json(const Source *source, const umber_source_file *file) {
  if (file) return any_text_json(file->name);
  return source == &the_command ? json_null() : any_text_json(umber_str(source->name));
}

static json_t *diagnostic_to_json(const Source *source, const umber_diagnostic *diagnostic) {
  static const char *const severities[] = {[UMBER_SEVERITY_ERROR] = "error",
                                           [UMBER_SEVERITY_WARNING] = "warning",
                                           [UMBER_SEVERITY_INFO] = "info"};
  json_t *notes = json_array();
  for (size_t i = 0; i < diagnostic->note_count; i++) {
    const umber_note *note = diagnostic->notes[i];
    json_t *file = note->range.line ? file_to_json(source, note->file) : json_null();
    json_t *item =
        json_pack("{ss so so so}", "kind", note->is_help ? "help" : "note", "message",
                  any_text_json(note->message), "file", file, "range", range_to_json(note->range));
    json_array_append_new(notes, or_exit(item));
  }
  json_t *file = file_to_json(source, diagnostic->file);
  return or_exit(json_pack("{ss so so so so}", "severity", severities[diagnostic->severity],
                           "message", any_text_json(diagnostic->message), "file", file, "range",
                           range_to_json(diagnostic->range), "notes", notes));
}

void report_finish(Reporter *reporter) {
  if (!reporter->is_json) return;
  if (!reporter->held) reporter->held = or_exit(json_array());
  // In ASCII, so that no control character reaches a terminal raw.
  char *text = or_exit(json_dumps(reporter->held, JSON_INDENT(2) | JSON_ENSURE_ASCII));
  fprintf(stderr, "%s\n", text);
  free(text);
  json_decref(reporter->held);
  reporter->held = NULL;
}

// --- Messages ------------------------------------------------------------------------------------

static void print_plain(ColorMode color, const Source *source, umber_diagnostics diagnostics) {
  umber_render_desc desc = {.size = sizeof desc,
                            .source = source->text,
                            .file_name = umber_str(source->name),
                            .color = wants_color(color, stderr)};
  size_t size = umber_diagnostics_render(diagnostics, &desc, NULL, 0) + 1;
  char *text = new_array(size, 1);
  umber_diagnostics_render(diagnostics, &desc, text, size);
  fputs(text, stderr);
  free(text);
}

void report_diagnostics(Reporter *reporter, const Source *source, umber_diagnostics diagnostics) {
  if (!diagnostics.count) return;
  if (!reporter->is_json) {
    print_plain(reporter->color, source, diagnostics);
    return;
  }
  if (!reporter->held) reporter->held = or_exit(json_array());
  for (size_t i = 0; i < diagnostics.count; i++) {
    json_array_append_new(reporter->held, diagnostic_to_json(source, diagnostics.items[i]));
  }
}

void report_diagnostic(Reporter *reporter, const Source *source,
                       const umber_diagnostic *diagnostic) {
  report_diagnostics(reporter, source, (umber_diagnostics){&diagnostic, 1});
}

void report_error_at(Reporter *reporter, const Source *source, umber_range range,
                     const char *message, const char *help) {
  const umber_note *note = &(umber_note){.message = umber_str(help), .is_help = true};
  report_diagnostic(
      reporter, source,
      &(umber_diagnostic){UMBER_SEVERITY_ERROR, umber_str(message), range, &note, !!help});
}

// Frees `message`.
static void report_on_run(Reporter *reporter, umber_severity severity, char *message) {
  report_diagnostic(reporter, &the_command,
                    &(umber_diagnostic){.severity = severity, .message = umber_str(message)});
  free(message);
}

bool report_error(Reporter *reporter, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report_on_run(reporter, UMBER_SEVERITY_ERROR, new_text_v(format, arguments));
  va_end(arguments);
  return false;
}

void report_note(Reporter *reporter, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report_on_run(reporter, UMBER_SEVERITY_INFO, new_text_v(format, arguments));
  va_end(arguments);
}
