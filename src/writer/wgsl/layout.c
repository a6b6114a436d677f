// Collects the tokens of one statement, measures them in a pass from the end, and writes them in a
// pass from the start.

#include "writer/wgsl/layout.h"

#include "base/unicode.h"

enum {
  LINE_WIDTH = 100,
  INDENT = 2,
  CONTINUATION_INDENT = 4,
  DEEPEST_CONTINUATION = 60, // Groups are not indented past this, so that some room is left.
};

static void check_size(Layout *layout, size_t size) {
  if (size > layout->context->limits[UMBER_LIMIT_OUTPUT_SIZE])
    context_exceed(layout->context, UMBER_LIMIT_OUTPUT_SIZE, NO_SPAN);
}

static umber_string atom_text(const Layout *layout, const Atom *atom) {
  return (umber_string){layout->chars.chars.items + atom->text.first, range_count(atom->text)};
}

static uint32_t width_of(umber_string text) {
  uint32_t width = 0;
  for (size_t i = 0; i < text.length; i++) width += !utf8_is_continuation(text.data[i]);
  return width;
}

// --- Output --------------------------------------------------------------------------------------

static void write_text(Layout *layout, umber_string text) {
  check_size(layout, layout->out.chars.count + text.length);
  text_add_string(&layout->out, text);
  layout->column += width_of(text);
}

static void write_line_break(Layout *layout) {
  write_text(layout, umber_str("\n"));
  layout->column = 0;
}

static void start_line(Layout *layout, uint32_t indent, bool has_blank_line) {
  if (layout->out.chars.count) write_line_break(layout);
  if (layout->out.chars.count && has_blank_line) write_line_break(layout);
  while (layout->column < indent) write_text(layout, umber_str(" "));
  layout->line_indent = indent;
}

// Byte for byte, but that a carriage return, alone or with a line feed, becomes a line feed.
static void write_comment(Layout *layout, umber_string text) {
  size_t start = 0;
  for (size_t i = 0; i < text.length; i++) {
    if (text.data[i] != '\r' && text.data[i] != '\n') continue;
    write_text(layout, (umber_string){text.data + start, i - start});
    write_line_break(layout);
    if (text.data[i] == '\r' && text.data[i + 1] == '\n') i++; // The comment's `*/` is yet to come.
    start = i + 1;
  }
  write_text(layout, (umber_string){text.data + start, text.length - start});
}

// --- Comments ------------------------------------------------------------------------------------

// Between a comment and the one before it, which need not have been neighbours in the source.
static uint8_t breaks_between(const Comment *later) {
  return MAX(later[-1].breaks_after, later->breaks_before);
}

static uint32_t find_first_inline(const Layout *layout, Range comments) {
  for (uint32_t i = comments.end; i > comments.first; i--) {
    const Comment *comment = &layout->comments.items[i - 1];
    if (i < comments.end ? breaks_between(comment + 1) : comment->breaks_after) return i;
  }
  return comments.first;
}

static bool is_one_of(char c, const char *chars) { return c && strchr(chars, c); }

// Whether a space parts the token, or its inline comments, from the token before.
static bool starts_with_space(const Layout *layout, const Atom *atom) {
  if (atom->first_inline == atom->comments.end || atom->text.first == 0) return atom->has_space;
  return !is_one_of(layout->chars.chars.items[atom->text.first - 1], "([");
}

static bool has_space_after_comment(const Layout *layout, const Atom *atom) {
  return !is_one_of(atom_text(layout, atom).data[0], ",;)]");
}

static void write_inline_comments(Layout *layout, const Atom *atom) {
  for (uint32_t i = atom->first_inline; i < atom->comments.end; i++) {
    write_comment(layout, layout->comments.items[i].text);
    if (i + 1 < atom->comments.end || has_space_after_comment(layout, atom))
      write_text(layout, umber_str(" "));
  }
}

// Writes the comments that end the line or have lines of their own. Returns whether a blank line
// should follow them.
static bool write_comment_lines(Layout *layout, const Atom *atom, uint32_t end, uint32_t indent) {
  bool has_own_lines = false;
  for (uint32_t i = atom->comments.first; i < end; i++) {
    const Comment *comment = &layout->comments.items[i];
    uint8_t breaks = i > atom->comments.first ? breaks_between(comment) : comment->breaks_before;
    if (breaks)
      start_line(layout, indent, has_own_lines ? breaks == BLANK_LINE : atom->has_blank_line);
    else
      write_text(layout, umber_str(" "));
    has_own_lines |= breaks > 0;
    write_comment(layout, comment->text);
  }
  if (!has_own_lines) return atom->has_blank_line;
  return layout->comments.items[end - 1].breaks_after == BLANK_LINE;
}

// --- Measuring -----------------------------------------------------------------------------------

static uint32_t flat_width(const Layout *layout, const Atom *atom) {
  uint32_t width = starts_with_space(layout, atom) + width_of(atom_text(layout, atom));
  for (uint32_t i = atom->first_inline; i < atom->comments.end; i++)
    width += width_of(layout->comments.items[i].text) +
             (i + 1 < atom->comments.end || has_space_after_comment(layout, atom));
  return width;
}

// The last atom only marks the end.
static void measure(Layout *layout) {
  Atom *atoms = layout->atoms.items;
  uint32_t end = layout->atoms.count - 1;
  for (uint32_t i = 0; i < end; i++)
    atoms[i + 1].position = atoms[i].position + flat_width(layout, &atoms[i]);

  layout->groups.items[0].atoms.end = end;
  uint32_t chance = end, stop = end, forced = end;
  for (uint32_t i = end; i-- > 0;) {
    Atom *atom = &atoms[i];
    Group *group = &layout->groups.items[atom->group];
    atom->next_chance = chance;
    atom->next_stop = stop;
    atom->next_forced = forced;
    bool looks_at_all = atom->kind == BREAK_VALUE || atom->kind == BREAK_OPENER;
    atom->chunk_end = group->next_break && !looks_at_all ? group->next_break
                                                         : atoms[group->atoms.end - 1].next_stop;
    if (atom->kind > BREAK_RARELY) group->next_break = stop = i;
    if (atom->kind >= BREAK_RARELY) chance = i;
    if (atom->is_forced) chance = stop = forced = i;
    if (atom->is_forced && atom->kind == BREAK_ITEM) group->is_in_rows = true;
  }
}

static bool has_comma(const Layout *layout, const Atom *atom) {
  return atom->kind == BREAK_CLOSER && layout->groups.items[atom->group].kind != GROUP_INDEX;
}

// Whether the atoms from one up to another fit on the line, if they start at a column.
static bool fits(const Layout *layout, uint32_t column, const Atom *from, uint32_t until) {
  const Atom *end = &layout->atoms.items[until];
  return column + (end->position - from->position) + has_comma(layout, end) <= LINE_WIDTH;
}

// The same on a new line, where the first atom loses its space.
static bool fits_alone(const Layout *layout, uint32_t indent, const Atom *from, uint32_t until) {
  bool is_one_line = from->next_forced >= until;
  return is_one_line && fits(layout, indent - starts_with_space(layout, from), from, until);
}

// --- Picking the breaks --------------------------------------------------------------------------

static uint32_t inner_indent(const Layout *layout, const Group *group) {
  if (group == layout->groups.items) return layout->indent;
  uint32_t step = group->kind == GROUP_CONTINUED ? CONTINUATION_INDENT : INDENT;
  return MIN(group->outer_indent + step, MAX(group->outer_indent, DEEPEST_CONTINUATION));
}

static bool break_list(const Layout *layout, const Atom *opener, Group *list) {
  list->is_broken = opener->is_forced || opener->next_forced < list->atoms.end ||
                    !fits(layout, layout->column, opener, opener->chunk_end);
  list->is_in_rows |= list->kind == GROUP_NUMBERS ||
                      fits_alone(layout, inner_indent(layout, list), opener, list->atoms.end - 1);
  return list->is_broken;
}

static bool takes_break(Layout *layout, const Atom *atom) {
  Group *group = &layout->groups.items[atom->group];
  if (atom->kind == BREAK_OPENER) return break_list(layout, atom, group);
  if (atom->is_forced) return true;
  uint32_t column = layout->column, indent = inner_indent(layout, group);
  bool chunk_fits = fits(layout, column, atom, MIN(atom->chunk_end, atom->next_forced));
  bool must_break = column > indent && !fits(layout, column, atom, atom->next_chance);
  switch ((Break)atom->kind) {
  case BREAK_RARELY: return must_break;
  case BREAK_FILL: return !chunk_fits;
  case BREAK_VALUE:
    return must_break || (!chunk_fits && fits_alone(layout, indent, atom, atom->chunk_end));
  case BREAK_ITEM: return group->is_broken && !(group->is_in_rows && chunk_fits);
  case BREAK_CLOSER: return group->is_broken;
  default: return false;
  }
}

static void write_gap(Layout *layout, const Atom *atom) {
  const Group *group = &layout->groups.items[atom->group];
  if (!takes_break(layout, atom)) {
    if (starts_with_space(layout, atom)) write_text(layout, umber_str(" "));
    write_inline_comments(layout, atom);
  } else if (atom->is_closer) {
    if (has_comma(layout, atom)) write_text(layout, umber_str(","));
    write_comment_lines(layout, atom, atom->comments.end, group->outer_indent + INDENT);
    start_line(layout, group->outer_indent, false);
  } else {
    uint32_t indent = inner_indent(layout, group);
    start_line(layout, indent, write_comment_lines(layout, atom, atom->first_inline, indent));
    write_inline_comments(layout, atom);
  }
}

static void write_statement(Layout *layout) {
  ARRAY_PUSH(layout->out.arena, &layout->atoms, (Atom){0});
  measure(layout);
  Group *groups = layout->groups.items;
  groups[0].outer_indent = layout->indent;
  for (uint32_t i = 0, group = 1; i + 1 < layout->atoms.count; i++) {
    const Atom *atom = &layout->atoms.items[i];
    write_gap(layout, atom);
    for (; group < layout->groups.count && groups[group].atoms.first == i; group++)
      groups[group].outer_indent = layout->line_indent;
    write_text(layout, atom_text(layout, atom));
  }
  layout->atoms.count = 0;
  layout->chars.chars.count = 0;
  layout->groups.count = 1;
  groups[0] = (Group){0};
}

// --- Collecting ----------------------------------------------------------------------------------

Layout layout_create(Context *context, bool is_minified) {
  Arena *arena = &context->scratch;
  Layout layout = {context, is_minified, .out.arena = arena, .chars.arena = arena};
  ARRAY_PUSH(arena, &layout.groups, (Group){0});
  return layout;
}

static bool is_word_char(char c) {
  bool is_letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  bool is_non_ascii = c & 0x80;
  return is_letter || is_non_ascii || c == '_' || (c >= '0' && c <= '9');
}

// Whether the end of one token and the start of the next would read as something else.
static bool would_join(const Text *before, char next) {
  if (before->chars.count == 0) return false;
  char last = ARRAY_LAST(&before->chars);
  if (is_word_char(last)) return is_word_char(next);
  return (last == next && (last == '-' || last == '&')) || (last == '/' && next == '*');
}

void layout_token(Layout *layout, umber_string text) {
  if (layout->is_minified) {
    if (would_join(&layout->out, text.data[0])) write_text(layout, umber_str(" "));
    write_text(layout, text);
    return;
  }
  Atom atom = layout->next;
  atom.has_space |= would_join(&layout->chars, text.data[0]);
  atom.comments.end = layout->comments.count;
  atom.first_inline = find_first_inline(layout, atom.comments);
  atom.is_forced |= atom.first_inline > atom.comments.first;
  atom.text.first = layout->chars.chars.count;
  check_size(layout, atom.text.first + text.length);
  text_add_string(&layout->chars, text);
  atom.text.end = layout->chars.chars.count;
  ARRAY_PUSH(layout->out.arena, &layout->atoms, atom);
  layout->next = (Atom){.comments.first = atom.comments.end, .group = layout->open_group};
}

void layout_break(Layout *layout, Break kind) {
  layout->next.kind = (uint8_t)kind;
  layout->next.is_closer = kind == BREAK_CLOSER;
}

void layout_line(Layout *layout, uint32_t depth, bool has_blank_line) {
  if (layout->atoms.count) write_statement(layout);
  layout->indent = depth * INDENT;
  layout->next.kind = BREAK_LINE;
  layout->next.is_forced = true;
  layout->next.has_blank_line = has_blank_line;
}

void layout_keep_break(Layout *layout) {
  Atom *next = &layout->next;
  next->is_forced |= next->kind != BREAK_NEVER && next->kind != BREAK_CLOSER;
}

void layout_comment(Layout *layout, Comment comment) {
  ARRAY_PUSH(layout->out.arena, &layout->comments, comment);
}

void layout_open(Layout *layout, GroupKind kind) {
  if (layout->is_minified) return;
  Group group = {kind, layout->open_group, .atoms.first = layout->atoms.count};
  layout->open_group = layout->groups.count;
  ARRAY_PUSH(layout->out.arena, &layout->groups, group);
}

void layout_close(Layout *layout) {
  Group *group = &layout->groups.items[layout->open_group];
  group->atoms.end = layout->atoms.count;
  layout->next.group = layout->open_group = group->parent;
}

umber_string layout_finish(Layout *layout) {
  if (layout->atoms.count) write_statement(layout);
  write_comment_lines(layout, &layout->next, layout->comments.count, 0);
  if (layout->out.chars.count && !layout->is_minified) write_line_break(layout);
  return arena_string(&layout->context->kept, text_string(&layout->out));
}

void layout_release(Layout *layout) {
  Arena *arena = layout->out.arena;
  ARRAY_RELEASE(arena, &layout->out.chars);
  ARRAY_RELEASE(arena, &layout->chars.chars);
  ARRAY_RELEASE(arena, &layout->atoms);
  ARRAY_RELEASE(arena, &layout->groups);
  ARRAY_RELEASE(arena, &layout->comments);
}
