// The end of a call: its messages become public diagnostics, and its memory an object's.

#include "api/objects.h"
#include "base/sort.h"
#include "base/unicode.h"

// A place in the source, in each of the units that a range has.
typedef struct {
  uint32_t offset, line, column, utf16_column, utf16_offset;
} Cursor;

static void advance_to(Cursor *cursor, umber_string source, uint32_t offset) {
  while (cursor->offset < MIN(offset, source.length)) {
    const char *at = source.data + cursor->offset;
    uint32_t c;
    size_t size = utf8_decode(at, source.data + source.length, &c);
    uint32_t units = size == 4 ? 2 : 1;
    cursor->offset += size ? (uint32_t)size : 1;
    cursor->utf16_offset += units;
    cursor->utf16_column += units;
    cursor->column++;
    if (!size || !is_line_break(c) || (c == '\r' && at[1] == '\n')) continue;
    cursor->line++;
    cursor->column = cursor->utf16_column = 1;
  }
}

// One pass over the source serves all the messages.
static umber_range *find_ranges(Context *context, umber_string source) {
  const Message *messages = context->diagnostics.messages.items;
  uint32_t count = context->diagnostics.messages.count;
  SortItem *ends = NEW(&context->scratch, SortItem, 2 * (size_t)count);
  for (uint32_t i = 0; i < 2 * count; i++)
    ends[i] = (SortItem){i % 2 ? MAX(messages[i / 2].span.end, messages[i / 2].span.start)
                               : messages[i / 2].span.start,
                         i};
  sort_items(&context->scratch, ends, 2 * count);

  umber_range *ranges = NEW(&context->scratch, umber_range, count);
  Cursor cursor = {0, 1, 1, 1, 0};
  for (const SortItem *end = ends; end != ends + 2 * (size_t)count; end++) {
    umber_range *range = &ranges[end->value / 2];
    if (messages[end->value / 2].span.end == 0) continue;
    advance_to(&cursor, source, (uint32_t)end->key);
    if (end->value % 2 == 0)
      *range = (umber_range){cursor.line,
                             cursor.column,
                             cursor.offset,
                             0,
                             cursor.utf16_column,
                             cursor.utf16_offset,
                             0};
    range->length = cursor.offset - range->offset;
    range->utf16_length = cursor.utf16_offset - range->utf16_offset;
  }
  return ranges;
}

static umber_diagnostics publish_diagnostics(Context *context, umber_string source) {
  Arena *kept = &context->kept;
  uint32_t count = context->diagnostics.messages.count, published = 0;
  if (count == 0) return (umber_diagnostics){0};
  const umber_range *ranges = find_ranges(context, source);
  const umber_diagnostic **items = NEW(kept, const umber_diagnostic *, count);
  const umber_note **notes = NEW(kept, const umber_note *, count);
  for (uint32_t i = 0; i < count;) {
    const Message *message = &context->diagnostics.messages.items[i];
    umber_diagnostic diagnostic = {(umber_severity)message->kind, message->text, ranges[i],
                                   notes + i + 1, 0};
    for (i++, message++; i < count && message->kind >= MESSAGE_NOTE;
         i++, message++, diagnostic.note_count++)
      notes[i] =
          arena_copy(kept, &(umber_note){message->text, ranges[i], message->kind == MESSAGE_HELP},
                     sizeof(umber_note));
    items[published++] = arena_copy(kept, &diagnostic, sizeof diagnostic);
  }
  return (umber_diagnostics){items, published};
}

typedef struct {
  umber_string source;
  const void *object;
  size_t size;
  Owner *copy;
} Handover;

static void hand_over(Context *context, void *data) {
  Handover *handover = data;
  context->limits[UMBER_LIMIT_MEMORY] = UINT64_MAX;
  handover->copy = arena_copy(&context->kept, handover->object, handover->size);
  handover->copy->diagnostics = publish_diagnostics(context, handover->source);
}

void *finish_call(Context *context, umber_status *status, umber_string source, const void *object,
                  size_t size) {
  Handover handover = {source, object, size};
  if (*status != UMBER_OUT_OF_MEMORY &&
      context_run(context, hand_over, &handover) == UMBER_OUT_OF_MEMORY)
    *status = UMBER_OUT_OF_MEMORY;
  arena_destroy(&context->scratch, &context->allocator);
  if (*status == UMBER_OUT_OF_MEMORY) {
    arena_destroy(&context->kept, &context->allocator);
    return NULL;
  }
  handover.copy->allocator = context->allocator;
  handover.copy->arena = context->kept;
  return handover.copy;
}

void destroy_object(Owner *owner) {
  if (!owner) return;
  Owner copy = *owner;
  arena_destroy(&copy.arena, &copy.allocator);
}
