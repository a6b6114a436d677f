// Turns a call's messages into public diagnostics. A message knows only its bytes of the source,
// and notes follow their diagnostic in one flat list.

#include "api/objects.h"
#include "base/sort.h"
#include "base/unicode.h"

// --- Lines and columns ---------------------------------------------------------------------------

// A place in the source, in each of the units that a range has.
typedef struct {
  uint32_t offset, line, column, utf16_column, utf16_offset;
} Position;

static void step_over_character(Position *position, umber_string source) {
  const char *at = source.data + position->offset;
  uint32_t c = 0;
  size_t size = utf8_decode(at, source.data + source.length, &c);
  bool is_utf8 = size > 0; // A byte that is not counts as one character.
  uint32_t utf16_units = size == 4 ? 2 : 1;
  position->offset += is_utf8 ? (uint32_t)size : 1;
  position->utf16_offset += utf16_units;
  position->utf16_column += utf16_units;
  position->column++;

  // The source is padded, so there is a byte after its last.
  bool is_start_of_crlf = c == '\r' && at[1] == '\n';
  if (is_utf8 && is_line_break(c) && !is_start_of_crlf) {
    position->line++;
    position->column = position->utf16_column = 1;
  }
}

// The position of each offset. They are visited in order, so one pass over the source serves all.
static Position *find_positions(Arena *arena, umber_string source, const uint32_t *offsets,
                                uint32_t count) {
  SortItem *order = NEW(arena, SortItem, count);
  for (uint32_t i = 0; i < count; i++) order[i] = (SortItem){.key = offsets[i], .value = i};
  sort_items(arena, order, count);

  Position *positions = NEW(arena, Position, count);
  Position position = {.line = 1, .column = 1, .utf16_column = 1};
  for (uint32_t i = 0; i < count; i++) {
    while (position.offset < MIN(order[i].key, source.length))
      step_over_character(&position, source);
    positions[order[i].value] = position;
  }
  return positions;
}

static umber_range range_between(Position start, Position end) {
  return (umber_range){.line = start.line,
                       .column = start.column,
                       .offset = start.offset,
                       .length = end.offset - start.offset,
                       .utf16_column = start.utf16_column,
                       .utf16_offset = start.utf16_offset,
                       .utf16_length = end.utf16_offset - start.utf16_offset};
}

// One for each message. That of a message with no place is zero.
static const umber_range *find_ranges(Arena *arena, umber_string source, const Message *messages,
                                      uint32_t count) {
  uint32_t *starts = NEW(arena, uint32_t, 2 * (size_t)count), *ends = starts + count;
  for (uint32_t i = 0; i < count; i++) {
    starts[i] = messages[i].span.start;
    ends[i] = MAX(messages[i].span.start, messages[i].span.end);
  }
  const Position *positions = find_positions(arena, source, starts, 2 * count);

  umber_range *ranges = NEW(arena, umber_range, count);
  for (uint32_t i = 0; i < count; i++)
    if (messages[i].span.end) ranges[i] = range_between(positions[i], positions[count + i]);
  return ranges;
}

// --- Diagnostics and their notes -----------------------------------------------------------------

static bool is_note(const Message *message) {
  return message->kind == MESSAGE_NOTE || message->kind == MESSAGE_HELP;
}

// `messages` and `ranges` start at the diagnostic, and its notes come next.
static const umber_diagnostic *publish_one(Arena *kept, const Message *messages,
                                           const umber_range *ranges, uint32_t note_count) {
  const umber_note **notes = NEW(kept, const umber_note *, note_count);
  for (uint32_t i = 0; i < note_count; i++) {
    const Message *message = &messages[1 + i];
    umber_note note = {message->text, ranges[1 + i], .is_help = message->kind == MESSAGE_HELP};
    notes[i] = arena_copy(kept, &note, sizeof note);
  }
  umber_diagnostic diagnostic = {.severity = (umber_severity)messages[0].kind,
                                 .message = messages[0].text,
                                 .range = ranges[0],
                                 .notes = notes,
                                 .note_count = note_count};
  return arena_copy(kept, &diagnostic, sizeof diagnostic);
}

umber_diagnostics publish_diagnostics(Context *context, umber_string source) {
  const Message *messages = context->diagnostics.messages.items;
  uint32_t count = context->diagnostics.messages.count;
  if (count == 0) return (umber_diagnostics){0};
  const umber_range *ranges = find_ranges(&context->scratch, source, messages, count);

  const umber_diagnostic **items = NEW(&context->kept, const umber_diagnostic *, count);
  size_t item_count = 0;
  for (uint32_t first = 0; first < count;) {
    uint32_t end = first + 1;
    while (end < count && is_note(&messages[end])) end++;
    uint32_t note_count = end - first - 1;
    items[item_count++] = publish_one(&context->kept, messages + first, ranges + first, note_count);
    first = end;
  }
  return (umber_diagnostics){items, item_count};
}
