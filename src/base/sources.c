// Keeps a module's texts, and turns their offsets into lines and columns.

#include "base/sources.h"

#include "base/context.h"
#include "base/unicode.h"

SourceFile sources_add(Context *context, umber_string name, umber_string text, Span cause) {
  Sources *sources = &context->sources;
  uint64_t limit = context->limits[UMBER_LIMIT_SOURCE_SIZE];
  if (text.length > limit || sources->size + text.length > limit)
    context_exceed(context, UMBER_LIMIT_SOURCE_SIZE, cause);

  char *copy = arena_alloc(&context->kept, text.length + SOURCE_PADDING);
  if (text.length) memcpy(copy, text.data, text.length);
  memset(copy + text.length, 0, SOURCE_PADDING);
  SourceFile file = {.name = name.length ? arena_string(&context->kept, name) : umber_str(""),
                     .text = {copy, text.length},
                     .start = (uint32_t)sources->size + sources->files.count};
  ARRAY_PUSH(&context->kept, &sources->files, file);
  sources->size += text.length;
  return file;
}

void sources_borrow(Context *context, const Sources *sources) {
  context->sources = *sources;
  context->sources.is_borrowed = true;
}

void sources_copy(Context *context, const Sources *sources) {
  context->sources = (Sources){.is_wesl = sources->is_wesl};
  FOR_EACH(const SourceFile, file, &sources->files)
    sources_add(context, file->name, file->text, NO_SPAN);
}

uint32_t sources_find(const Sources *sources, uint32_t offset) {
  uint32_t first = 0, end = sources->files.count;
  while (end - first > 1) {
    uint32_t middle = first + (end - first) / 2;
    if (sources->files.items[middle].start <= offset)
      first = middle;
    else
      end = middle;
  }
  return first;
}

umber_string sources_text(const Sources *sources, Span span) {
  if (sources->files.count == 0 || span.end <= span.start) return umber_str("");
  const SourceFile *file = &sources->files.items[sources_find(sources, span.start)];
  size_t start = MIN(span.start - file->start, file->text.length);
  size_t end = MIN(span.end - file->start, file->text.length);
  return (umber_string){file->text.data + start, end - start};
}

// --- Lines and columns ---------------------------------------------------------------------------

// A place in a file, in each of the units that a range has.
typedef struct {
  uint32_t offset, line, column, utf16_column, utf16_offset;
} Position;

// Item i is the position of the first character that starts at or after i * MILESTONE_BYTES.
typedef ARRAY(Position) Milestones;
enum { MILESTONE_BYTES = 64 };

struct Locator {
  Context *context;
  Milestones *milestones; // For each file.
};

Locator *locator_create(Context *context) {
  Locator *locator = NEW(&context->scratch, Locator, 1);
  locator->context = context;
  locator->milestones = NEW(&context->scratch, Milestones, context->sources.files.count);
  return locator;
}

static void step_over_character(Position *position, umber_string text) {
  const char *at = text.data + position->offset;
  uint32_t c = (uint8_t)*at;
  size_t size = c < 0x80 ? 1 : utf8_decode(at, text.data + text.length, &c);
  bool is_utf8 = size > 0; // A byte that is not counts as one character.
  uint32_t utf16_units = size == 4 ? 2 : 1;
  position->offset += is_utf8 ? (uint32_t)size : 1;
  position->utf16_offset += utf16_units;
  position->utf16_column += utf16_units;
  position->column++;

  // The text is padded, so there is a byte after its last.
  bool is_start_of_crlf = c == '\r' && at[1] == '\n';
  if (is_utf8 && is_line_break(c) && !is_start_of_crlf) {
    position->line++;
    position->column = position->utf16_column = 1;
  }
}

static Position walk_to(Position position, umber_string text, uint32_t offset) {
  while (position.offset < offset) step_over_character(&position, text);
  return position;
}

static Position find_position(Locator *locator, uint32_t file_index, uint32_t shared_offset) {
  Context *context = locator->context;
  const SourceFile *file = &context->sources.files.items[file_index];
  uint32_t offset = (uint32_t)MIN(shared_offset - file->start, file->text.length);
  Milestones *milestones = &locator->milestones[file_index];
  while (milestones->count <= offset / MILESTONE_BYTES) {
    Position next = {.line = 1, .column = 1, .utf16_column = 1};
    if (milestones->count)
      next = walk_to(ARRAY_LAST(milestones), file->text, milestones->count * MILESTONE_BYTES);
    ARRAY_PUSH(&context->scratch, milestones, next);
  }
  return walk_to(milestones->items[offset / MILESTONE_BYTES], file->text, offset);
}

SourcePlace locate(Locator *locator, Span span) {
  const Sources *sources = &locator->context->sources;
  if (span.end == 0 || sources->files.count == 0) return (SourcePlace){0};
  uint32_t file = sources_find(sources, span.start);
  Position start = find_position(locator, file, span.start);
  Position end = find_position(locator, file, MAX(span.start, span.end));
  umber_range range = {.line = start.line,
                       .column = start.column,
                       .offset = start.offset,
                       .length = end.offset - start.offset,
                       .utf16_column = start.utf16_column,
                       .utf16_offset = start.utf16_offset,
                       .utf16_length = end.utf16_offset - start.utf16_offset};
  return (SourcePlace){file, range};
}
