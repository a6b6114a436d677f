// Follows the source's tokens as the tree is printed, so that each comment and each of the author's
// line breaks comes back before the token that it stood before. Where a transform has changed the
// tokens, a comment waits for the next one that is found, or for the end of its segment.

#include "writer/wgsl/printer.h"

static const Segment *segment_at(const Printer *p, uint32_t index) {
  return &p->source.segments.items[index];
}

// Passes the comments that belong to the tokens before this one.
static void pass_comments_before(Printer *p, uint32_t token, bool prints_them) {
  for (Range *left = &p->place.comments; range_count(*left); left->first++) {
    Comment comment = p->source.comments.items[left->first];
    if (comment.next_token - comment.is_trailing >= token) return;
    if (prints_them) layout_comment(&p->layout, comment);
  }
}

// Prints what is between a token and the one before, unless the printing is past that.
static void reach_token(Printer *p, uint32_t token) {
  Place *place = &p->place;
  if (token < place->tokens.first || token >= place->tokens.end) return;
  const Comment *comments = p->source.comments.items;
  while (range_count(place->comments) && comments[place->comments.first].next_token <= token)
    layout_comment(&p->layout, comments[place->comments.first++]);
  if (p->source.tokens.items[token].starts_line) layout_keep_break(&p->layout);
  place->tokens.first = token + 1;
}

// --- Segments ------------------------------------------------------------------------------------

static void enter_segment(Printer *p, const Segment *segment, bool is_owner) {
  p->place = (Place){.tokens = segment->tokens, .token = segment->tokens.first};
  if (is_owner) p->place.closer = segment->closer;
  if (is_owner && p->keeps_comments) p->place.comments = segment->comments;
  reach_token(p, segment->tokens.first);
}

void begin_segment(Printer *p, const void *node, Span span) {
  uint32_t index = segment_of(&p->source, span);
  enter_segment(p, segment_at(p, index), p->owners[index].node == node);
}

uint32_t end_segment(Printer *p) {
  for (uint32_t i = p->place.comments.first; i < p->place.comments.end; i++) {
    Comment comment = p->source.comments.items[i];
    // It must not end up in front of the next statement.
    if (i + 1 == p->place.comments.end) comment.breaks_after = 1;
    layout_comment(&p->layout, comment);
  }
  uint32_t closer = p->place.closer;
  p->place = (Place){0};
  return closer;
}

void put_closing_brace(Printer *p, uint32_t closer, bool is_empty) {
  const Segment *segment = segment_at(p, closer);
  if (!is_empty) layout_line(&p->layout, p->indent, segment->follows_blank_line);
  layout_closer(&p->layout);
  enter_segment(p, segment, true);
  put(p, "}");
  end_segment(p);
}

// --- Parameters ----------------------------------------------------------------------------------

static bool ends_parameters(const Printer *p, uint32_t token) {
  TokenKind kind = token_kind(&p->source, token);
  return kind == TOKEN_CLOSE_PAREN || kind == TOKEN_END;
}

uint32_t pass_parameters(Printer *p, uint32_t next, uint32_t name) {
  pass_comments_before(p, next, true);
  if (name >= p->place.tokens.end) return next; // It is from a transform's own text.
  while (next <= name && !ends_parameters(p, next)) {
    uint32_t separator = find_separator(&p->source, next);
    next = separator + !ends_parameters(p, separator);
    if (name < separator) break;
    pass_comments_before(p, next, false);
  }
  return next;
}

// --- Comments that belong to no declaration ------------------------------------------------------

void start_files(Printer *p) {
  p->unread = NEW(p->arena, Range, p->source.sources->files.count + 1);
  for (uint32_t i = 1; i < p->source.segments.count; i++) {
    Range *unread = &p->unread[segment_at(p, i)->file];
    if (!unread->first) unread->first = i;
    unread->end = i + 1;
  }
}

void put_free_comments(Printer *p, uint32_t last_segment) {
  Range *unread = &p->unread[segment_at(p, last_segment)->file];
  for (; p->keeps_comments && unread->first <= last_segment; unread->first++) {
    Range comments = segment_at(p, unread->first)->free_comments;
    for (uint32_t i = comments.first; i < comments.end; i++)
      layout_comment(&p->layout, p->source.comments.items[i]);
  }
}

void put_last_comments(Printer *p, uint32_t previous) {
  if (!p->keeps_comments) return;
  // Only the main file's. The others may have given just a few of their declarations.
  uint32_t end = p->unread[0].end - 1;
  bool is_next = MAX(previous, segment_at(p, previous)->closer) + 1 == end;
  layout_line(&p->layout, 0, !is_next || segment_at(p, end)->follows_blank_line);
  put_free_comments(p, end);
}

// --- Tokens --------------------------------------------------------------------------------------

void put_token(Printer *p, umber_string text, uint32_t token) {
  reach_token(p, token);
  if (token) p->place.token = token + 1;
  layout_token(&p->layout, text);
}

bool is_next_token(const Printer *p, umber_string text) {
  return string_equal(source_token_text(&p->source, p->place.token), text);
}

void put_string(Printer *p, umber_string text) {
  put_token(p, text, is_next_token(p, text) ? p->place.token : 0);
}

void put(Printer *p, const char *text) {
  while (*text) {
    size_t length = strcspn(text, " ");
    if (length)
      put_string(p, (umber_string){text, length});
    else
      layout_space(&p->layout);
    text += MAX(length, 1);
  }
}

void skip_token(Printer *p, const char *text) {
  if (is_next_token(p, umber_str(text))) p->place.token++;
}
