// Stores messages in the order in which they are reported. A note or a help shares the fate of the
// diagnostic before it.

#include "base/diagnostics.h"

#include "base/context.h"

// Counts a message, and returns whether to keep it.
static bool admit(Context *context, MessageKind kind, Span span) {
  Diagnostics *diagnostics = &context->diagnostics;
  if (message_is_attached(kind))
    return diagnostics->messages.count > 0 && !diagnostics->dropped_last;

  uint32_t *count = kind == MESSAGE_ERROR ? &diagnostics->error_count : &diagnostics->warning_count;
  bool is_full = *count >= context->limits[UMBER_LIMIT_DIAGNOSTICS];
  if (is_full && kind == MESSAGE_ERROR) context_exceed(context, UMBER_LIMIT_DIAGNOSTICS, span);
  diagnostics->dropped_last = is_full;
  (*count)++;
  return !is_full;
}

PRINTF_LIKE(4, 0)
static void add(Context *context, MessageKind kind, Span span, const char *format, va_list args) {
  if (!admit(context, kind, span)) return;
  Text text = {.arena = &context->kept};
  text_vformat(&text, format, args);
  Message message = {kind, span, text_string(&text), STRING("")};
  ARRAY_PUSH(&context->scratch, &context->diagnostics.messages, message);
}

#define ADD_FORMATTED(context, kind, span, format)                                                 \
  va_list args;                                                                                    \
  va_start(args, format);                                                                          \
  add(context, kind, span, format, args);                                                          \
  va_end(args)

void diag_error(Context *context, Span span, const char *format, ...) {
  ADD_FORMATTED(context, MESSAGE_ERROR, span, format);
}

void diag_report(Context *context, MessageKind kind, Span span, const char *format, ...) {
  ADD_FORMATTED(context, kind, span, format);
}

void diag_note(Context *context, Span span, const char *format, ...) {
  ADD_FORMATTED(context, MESSAGE_NOTE, span, format);
}

void diag_help(Context *context, const char *format, ...) {
  ADD_FORMATTED(context, MESSAGE_HELP, NO_SPAN, format);
}

void diag_field(Context *context, const char *format, ...) {
  if (!admit(context, MESSAGE_NOTE, NO_SPAN)) return;
  Text text = {.arena = &context->kept};
  va_list args;
  va_start(args, format);
  text_vformat(&text, format, args);
  va_end(args);
  Message *diagnostic = &ARRAY_LAST(&context->diagnostics.messages);
  while (message_is_attached(diagnostic->kind)) diagnostic--;
  diagnostic->field = text_string(&text);
}

bool diag_has_enough_warnings(const Context *context) {
  return context->diagnostics.warning_count >= context->limits[UMBER_LIMIT_DIAGNOSTICS];
}
