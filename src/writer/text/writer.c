// The buffer that the text is written to, its lines, and the declarations that move out of it.

#include "writer/text/writer.h"

#include "writer/text/names.h"
#include "writer/text/plan.h"
#include "writer/text/types.h"

enum {
  INDENT_WIDTH = 2,
  DEEPEST_INDENT = 64, // Deeper lines are not indented further, so that the text stays linear.
  BYTES_PER_INSTRUCTION = 12,
};

void text_writer_init(TextWriter *w, Context *context, const Ir *ir, const TextLanguage *language,
                      void *state) {
  Arena *scratch = &context->scratch;
  *w = (TextWriter){
      .context = context,
      .ir = ir,
      .language = language,
      .state = state,
      .entry_point = &ir->entry_points.items[0],
      .variable_names = NEW(scratch, umber_string, ir->variables.count),
      .functions = NEW(scratch, TextFunction, ir->functions.count),
      .plans = NEW(scratch, ValuePlan, ir->instructions.count),
      .types = NEW(scratch, TextType, ir_own_type_count(ir)),
      .out = {.arena = scratch},
      .declarations = {.arena = scratch},
  };
  ARRAY_RESERVE(scratch, &w->out.chars, (size_t)ir->instructions.count * BYTES_PER_INSTRUCTION);
  names_init(w);
}

size_t check_output_size(TextWriter *w) {
  size_t size = (size_t)w->out.chars.count + w->declarations.chars.count + w->code.chars.count;
  if (size > w->context->limits[UMBER_LIMIT_OUTPUT_SIZE])
    context_exceed(w->context, UMBER_LIMIT_OUTPUT_SIZE, NO_SPAN);
  return size;
}

static bool ends_paragraph(const Text *text) {
  return text->chars.count < 2 || text->chars.items[text->chars.count - 2] == '\n';
}

static void end_paragraph(Text *text) {
  if (!ends_paragraph(text)) text_add_char(text, '\n');
}

TextOutput text_writer_finish(TextWriter *w, uint32_t least_version) {
  end_paragraph(&w->out);
  end_paragraph(&w->declarations);

  ir_release(w->context, w->ir);
  size_t size = check_output_size(w);
  char *chars = arena_alloc(&w->context->kept, size + 1);
  char *end = chars;
  const Text *parts[] = {&w->out, &w->declarations, &w->code};
  for (size_t i = 0; i < COUNT_OF(parts); i++) {
    if (parts[i]->chars.count) memcpy(end, parts[i]->chars.items, parts[i]->chars.count);
    end += parts[i]->chars.count;
  }
  *end = '\0';
  return (TextOutput){{chars, size}, arena_string(&w->context->kept, w->entry_name), least_version};
}

void report_missing_feature(TextWriter *w, Span span, const char *feature) {
  diag_error(w->context, span, "%s has no %s", w->language->name, feature);
}

// --- Characters and lines ------------------------------------------------------------------------

const char *put_until_placeholder(TextWriter *w, const char *chars) {
  enum { AT_ONCE = 64 };
  for (;; chars += AT_ONCE) {
    ARRAY_RESERVE(w->out.arena, &w->out.chars, AT_ONCE);
    char *end = w->out.chars.items + w->out.chars.count;
    size_t count = 0;
    for (char c; count < AT_ONCE && (c = chars[count]) && c != '$' && c != '@';) end[count++] = c;
    w->out.chars.count += (uint32_t)count;
    if (count < AT_ONCE) return chars + count;
  }
}

void put_number(TextWriter *w, uint32_t number) {
  uint32_t count = 1;
  for (uint64_t limit = 10; number >= limit; limit *= 10) count++;
  ARRAY_RESERVE(w->out.arena, &w->out.chars, count);
  w->out.chars.count += count;
  char *end = w->out.chars.items + w->out.chars.count;
  do *--end = (char)('0' + number % 10);
  while (number /= 10);
}

void put_indent(TextWriter *w) {
  static const char spaces[] = "                ";
  enum { AT_ONCE = sizeof spaces - 1 };
  check_output_size(w);
  uint32_t width = MIN(w->indent, DEEPEST_INDENT) * INDENT_WIDTH;
  ARRAY_RESERVE(w->out.arena, &w->out.chars, width + AT_ONCE);
  char *end = w->out.chars.items + w->out.chars.count;
  w->out.chars.count += width;
  for (uint32_t at = 0; at < width; at += AT_ONCE) memcpy(end + at, spaces, AT_ONCE);
}

void put_line(TextWriter *w, const char *line) {
  put_indent(w);
  put(w, line);
  put_char(w, '\n');
}

void put_open_block(TextWriter *w) {
  put(w, " {\n");
  w->indent++;
}

void put_close_block(TextWriter *w, const char *after) {
  w->indent--;
  put_indent(w);
  put_char(w, '}');
  put(w, after);
  put_char(w, '\n');
}

// --- Declarations at module scope ----------------------------------------------------------------

TextMark begin_declaration(TextWriter *w) {
  TextMark mark = {w->out.chars.count, w->indent};
  w->indent = 0;
  return mark;
}

void end_declaration(TextWriter *w, TextMark mark) {
  check_output_size(w);
  umber_string lines = {w->out.chars.items + mark.start, w->out.chars.count - mark.start};
  bool has_several_lines = lines.length && memchr(lines.data, '\n', lines.length - 1);
  if (has_several_lines) end_paragraph(&w->declarations);
  text_add_string(&w->declarations, lines);
  if (has_several_lines) end_paragraph(&w->declarations);
  w->out.chars.count = mark.start;
  w->indent = mark.indent;
}

// A language has a few dozen helpers at most.
static uint32_t helper_number(TextWriter *w, const TextHelper *helper) {
  for (uint32_t i = 0; i < w->helpers.count; i++)
    if (w->helpers.items[i] == helper) return i;
  ARRAY_PUSH(&w->context->scratch, &w->helpers, helper);
  return w->helpers.count - 1;
}

static umber_string layout_hint(TextWriter *w, IrTypeId type) {
  Text hint = {.arena = &w->context->scratch};
  text_add_string(&hint, ir_type(w->ir, type)->name);
  text_add(&hint, "_layout");
  return text_string(&hint);
}

umber_string helper_name(TextWriter *w, const TextHelper *helper, IrTypeId type) {
  uint64_t key = key_pair(helper_number(w, helper), type.index);
  MaybeIndex found = map_get_index(&w->helper_indices, key);
  if (has_index(found)) return w->helper_names.items[index_of(found)];

  Arena *scratch = &w->context->scratch;
  umber_string name =
      new_type_name(w, helper->name ? umber_str(helper->name) : layout_hint(w, type));
  map_set_index(scratch, &w->helper_indices, key, w->helper_names.count);
  ARRAY_PUSH(scratch, &w->helper_names, name);

  TextMark mark = begin_declaration(w);
  if (helper->declare)
    helper->declare(w, name, type);
  else
    put_type_pattern(w, helper->pattern, type, name);
  end_declaration(w, mark);
  return name;
}

TextPrecedence put_helper_call(TextWriter *w, const TextHelper *helper, IrTypeId type,
                               IrValue value) {
  put_string(w, helper_name(w, helper, type));
  return put_pattern(w, "($*)", value);
}
