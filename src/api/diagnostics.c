// Turns a call's messages into public diagnostics. A message knows only its span, and notes follow
// their diagnostic in one flat list.

#include "api/objects.h"

typedef struct {
  Context *context;
  Locator *locator;
  const umber_source_file **files; // For each source file: its public form, once a message has it.
} Publisher;

// Null for a file with no name, whose text the host has.
static const umber_source_file *publish_file(Publisher *p, uint32_t index) {
  const Sources *sources = &p->context->sources;
  if (sources->files.count == 0 || sources->files.items[index].name.length == 0) return NULL;
  if (p->files[index]) return p->files[index];

  Arena *kept = &p->context->kept;
  umber_source_file file = {sources->files.items[index].name, sources->files.items[index].text};
  if (sources->is_borrowed) {
    file.name = arena_string(kept, file.name);
    file.text = arena_string(kept, file.text);
  }
  return p->files[index] = arena_copy(kept, &file, sizeof file);
}

static const umber_note *publish_note(Publisher *p, const Message *message) {
  SourcePlace place = locate(p->locator, message->span);
  umber_note note = {.message = message->text,
                     .range = place.range,
                     .is_help = message->kind == MESSAGE_HELP,
                     .file = place.range.line ? publish_file(p, place.file) : NULL};
  return arena_copy(&p->context->kept, &note, sizeof note);
}

// `messages` starts at the diagnostic, and its notes come next.
static const umber_diagnostic *publish_one(Publisher *p, const Message *messages,
                                           uint32_t note_count) {
  Arena *kept = &p->context->kept;
  const umber_note **notes = NEW(kept, const umber_note *, note_count);
  for (uint32_t i = 0; i < note_count; i++) notes[i] = publish_note(p, &messages[1 + i]);
  SourcePlace place = locate(p->locator, messages[0].span);
  umber_diagnostic diagnostic = {.severity = (umber_severity)messages[0].kind,
                                 .message = messages[0].text,
                                 .range = place.range,
                                 .notes = notes,
                                 .note_count = note_count,
                                 .file = publish_file(p, place.file),
                                 .field = messages[0].field};
  return arena_copy(kept, &diagnostic, sizeof diagnostic);
}

umber_diagnostics publish_diagnostics(Context *context) {
  const Message *messages = context->diagnostics.messages.items;
  uint32_t count = context->diagnostics.messages.count;
  if (count == 0) return (umber_diagnostics){0};
  Publisher p = {.context = context, .locator = locator_create(context)};
  p.files = NEW(&context->scratch, const umber_source_file *, context->sources.files.count);

  const umber_diagnostic **items = NEW(&context->kept, const umber_diagnostic *, count);
  size_t item_count = 0;
  for (uint32_t first = 0; first < count;) {
    uint32_t end = first + 1;
    while (end < count && message_is_attached(messages[end].kind)) end++;
    items[item_count++] = publish_one(&p, messages + first, end - first - 1);
    first = end;
  }
  return (umber_diagnostics){items, item_count};
}
