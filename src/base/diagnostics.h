// Collects a call's errors and warnings. Reporting one does not stop the caller.

#ifndef UMBER_BASE_DIAGNOSTICS_H
#define UMBER_BASE_DIAGNOSTICS_H

#include "base/text.h"

// Bytes of the user's sources (base/sources.h). Lines and columns are worked out only on demand.
typedef struct {
  uint32_t start, end;
} Span;

#define NO_SPAN ((Span){0, 0})

typedef enum {
  MESSAGE_ERROR = UMBER_SEVERITY_ERROR,
  MESSAGE_WARNING = UMBER_SEVERITY_WARNING,
  MESSAGE_INFO = UMBER_SEVERITY_INFO,
  MESSAGE_NOTE,
  MESSAGE_HELP,
} MessageKind;
_Static_assert(MESSAGE_NOTE > MESSAGE_ERROR && MESSAGE_NOTE > MESSAGE_WARNING,
               "the kinds are distinct");

// Whether it belongs to the diagnostic before it.
static inline bool message_is_attached(MessageKind kind) {
  return kind == MESSAGE_NOTE || kind == MESSAGE_HELP;
}

typedef struct {
  MessageKind kind;
  Span span;
  umber_string text;
  umber_string field; // See diag_field.
} Message;

typedef struct {
  ARRAY(Message) messages;
  uint32_t error_count, warning_count;
  bool dropped_last; // So its notes are dropped too.
} Diagnostics;

// An error past the diagnostics limit unwinds. A warning past it is dropped.
PRINTF_LIKE(3, 4) FOR_ERRORS void diag_error(Context *context, Span span, const char *format, ...);
PRINTF_LIKE(4, 5)
void diag_report(Context *context, MessageKind kind, Span span, const char *format, ...);

// Add to the last diagnostic: another place or a fact (with NO_SPAN), and how to mend it.
PRINTF_LIKE(3, 4) FOR_ERRORS void diag_note(Context *context, Span span, const char *format, ...);
PRINTF_LIKE(2, 3) FOR_ERRORS void diag_help(Context *context, const char *format, ...);

// Says which value of the description the last diagnostic is about, as in "bindings.moves[2].to".
PRINTF_LIKE(2, 3) FOR_ERRORS void diag_field(Context *context, const char *format, ...);

// Whether any further warning is dropped, so that the work of explaining one can be saved.
bool diag_has_enough_warnings(const Context *context);

// For a printf argument, as in `"%u argument%s", count, plural(count)`.
static inline const char *plural(uint64_t count) { return count == 1 ? "" : "s"; }

#endif
