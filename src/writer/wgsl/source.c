// Runs the lexer over each file again, and reads the comments and line breaks between its tokens.

#include "writer/wgsl/source.h"

#include "base/unicode.h"

enum { CHUNK_SIZE = 16 };

typedef struct {
  Arena *arena;
  SourceIndex *source;
  ARRAY(uint32_t) open_segments; // Those whose `{` is not closed yet.
  uint32_t paragraph;

  uint32_t file;
  umber_string text;
  uint32_t offset; // The end of the last token, in the file.
  uint32_t depth;  // Of parentheses and template lists.
  bool is_in_struct, has_ended_segment;
} Scanner;

// --- Between two tokens --------------------------------------------------------------------------

// Moves past one character, and returns whether it ended a line.
static bool skip_character(const char **at, const char *end) {
  uint32_t c = 0;
  size_t size = utf8_decode(*at, end, &c);
  *at += MAX(size, 1);
  if (c == '\r' && *at < end && **at == '\n') ++*at;
  return is_line_break(c);
}

// "Comments". The lexer has seen that it ends by `end`.
static const char *comment_end(const char *at, const char *end) {
  if (at[1] == '/') {
    for (const char *next = at; at < end && !skip_character(&next, end);) at = next;
    return at;
  }
  uint32_t depth = 0;
  do {
    bool opens = at[0] == '/' && at[1] == '*', closes = at[0] == '*' && at[1] == '/';
    depth += opens;
    depth -= closes;
    at += opens || closes ? 2 : 1;
  } while (depth);
  return at;
}

static uint8_t skip_to_comment(const char **at, const char *end) {
  uint8_t breaks = 0;
  while (*at < end && **at != '/')
    if (skip_character(at, end) && breaks < BLANK_LINE) breaks++;
  return breaks;
}

// Where the comments stop that belong to the token before them: those on its line, if they end the
// line or follow a statement.
static uint32_t end_of_trailing(const Scanner *s, Range range) {
  const Comment *comments = s->source->comments.items;
  uint32_t end = range.first;
  while (end < range.end && !comments[end].breaks_before) end++;
  if (end == range.first) return end;
  bool follows_statement =
      s->has_ended_segment && ARRAY_LAST(&s->source->tokens).kind == TOKEN_SEMICOLON;
  return follows_statement || comments[end - 1].breaks_after ? end : range.first;
}

typedef struct {
  Range comments;
  uint32_t trailing_end;
  uint8_t last_breaks; // Just before the token.
  bool has_break;
} Gap;

static Gap scan_gap(Scanner *s, Token next) {
  SourceIndex *source = s->source;
  const char *at = s->text.data + s->offset, *end = s->text.data + next.span.start;
  uint8_t breaks = skip_to_comment(&at, end);
  if (s->offset == 0) breaks = 1;
  Gap gap = {.comments.first = source->comments.count, .has_break = breaks > 0};
  while (at < end) {
    const char *start = at;
    at = comment_end(at, end);
    Comment comment = {{start, (size_t)(at - start)}, source->tokens.count, breaks};
    breaks = skip_to_comment(&at, end);
    if (at == end && next.kind == TOKEN_END) breaks = BLANK_LINE;
    comment.breaks_after = breaks;
    gap.has_break |= breaks > 0;
    ARRAY_PUSH(s->arena, &source->comments, comment);
  }
  gap.comments.end = source->comments.count;
  gap.last_breaks = breaks;
  gap.trailing_end = end_of_trailing(s, gap.comments);
  for (uint32_t i = gap.comments.first; i < gap.trailing_end; i++)
    source->comments.items[i].is_trailing = true;
  return gap;
}

// --- Segments ------------------------------------------------------------------------------------

// Shares out the comments of the gap before it.
static void start_segment(Scanner *s, Gap gap) {
  SourceIndex *source = s->source;
  const Comment *comments = source->comments.items;
  uint32_t first = gap.trailing_end, attached = first;
  ARRAY_LAST(&source->segments).comments.end = first;
  if (s->open_segments.count == 0)
    for (uint32_t i = first; i < gap.comments.end; i++)
      if (comments[i].breaks_after == BLANK_LINE) attached = i + 1;

  uint8_t breaks = first < gap.comments.end ? comments[first].breaks_before : gap.last_breaks;
  if (breaks == BLANK_LINE || attached > first || s->offset == 0) s->paragraph++;
  Segment segment = {.tokens.first = source->tokens.count,
                     .comments = {attached, attached},
                     .free_comments = {first, attached},
                     .file = s->file,
                     .paragraph = s->paragraph,
                     .follows_blank_line = breaks == BLANK_LINE};
  ARRAY_PUSH(s->arena, &source->segments, segment);
}

// Returns whether the token ends its segment.
static bool track_nesting(Scanner *s, Token token) {
  SourceIndex *source = s->source;
  uint32_t segment = source->segments.count - 1;
  switch (token.kind) {
  case TOKEN_KEYWORD: s->is_in_struct |= token.name.index == WORD_struct; return false;
  case TOKEN_OPEN_PAREN:
  case TOKEN_TEMPLATE_START: s->depth++; return false;
  case TOKEN_CLOSE_PAREN:
  case TOKEN_TEMPLATE_END: s->depth -= s->depth > 0; return false;
  case TOKEN_COMMA: return s->is_in_struct && s->depth == 0;
  case TOKEN_SEMICOLON: return s->depth == 0;
  case TOKEN_OPEN_BRACE: ARRAY_PUSH(s->arena, &s->open_segments, segment); return true;
  case TOKEN_CLOSE_BRACE:
    if (s->open_segments.count)
      source->segments.items[ARRAY_POP(&s->open_segments)].closer = segment;
    s->is_in_struct = false;
    return true;
  default: return false;
  }
}

static void add_token(Scanner *s, Token token) {
  SourceIndex *source = s->source;
  if (token.kind == TOKEN_SEMICOLON && s->has_ended_segment) return;
  Gap gap = scan_gap(s, token);
  if (s->has_ended_segment || token.kind == TOKEN_CLOSE_BRACE || token.kind == TOKEN_END)
    start_segment(s, gap);
  s->has_ended_segment = track_nesting(s, token);
  s->offset = token.span.end;

  uint32_t start = source->sources->files.items[s->file].start;
  Span span = {start + token.span.start, start + token.span.end};
  while ((uint64_t)source->chunk_tokens.count * CHUNK_SIZE < span.end)
    ARRAY_PUSH(s->arena, &source->chunk_tokens, source->tokens.count);
  SourceToken added = {span, source->segments.count - 1, token.kind, gap.has_break};
  ARRAY_PUSH(s->arena, &source->tokens, added);
  ARRAY_LAST(&source->segments).tokens.end = source->tokens.count;
}

static void scan_file(Context *context, SourceIndex *source, uint32_t file) {
  Scanner s = {.arena = &context->scratch,
               .source = source,
               .paragraph = ARRAY_LAST(&source->segments).paragraph,
               .file = file,
               .text = source->sources->files.items[file].text,
               .has_ended_segment = true};
  Lexer lexer = {context, s.text, s.text.data};
  do {
    lex_batch(&lexer);
    FOR_EACH(const Token, token, &lexer.batch) add_token(&s, *token);
  } while (ARRAY_LAST(&lexer.batch).kind != TOKEN_END);
  ARRAY_RELEASE(s.arena, &lexer.batch);
}

SourceIndex index_source(Context *context, bool is_wanted) {
  SourceIndex source = {.sources = &context->sources};
  ARRAY_PUSH(&context->scratch, &source.tokens, (SourceToken){0});
  ARRAY_PUSH(&context->scratch, &source.segments, (Segment){0});
  for (uint32_t file = 0; is_wanted && file < source.sources->files.count; file++)
    scan_file(context, &source, file);
  return source;
}

void release_source(Arena *arena, SourceIndex *source) {
  ARRAY_RELEASE(arena, &source->tokens);
  ARRAY_RELEASE(arena, &source->comments);
  ARRAY_RELEASE(arena, &source->segments);
  ARRAY_RELEASE(arena, &source->chunk_tokens);
}

// --- Queries -------------------------------------------------------------------------------------

// The token that holds this byte, or 0.
static uint32_t token_at(const SourceIndex *source, uint32_t offset) {
  if (offset / CHUNK_SIZE >= source->chunk_tokens.count) return 0;
  uint32_t token = source->chunk_tokens.items[offset / CHUNK_SIZE];
  while (token < source->tokens.count && source->tokens.items[token].span.end <= offset) token++;
  if (token == source->tokens.count) return 0;
  return source->tokens.items[token].span.start <= offset ? token : 0;
}

uint32_t first_token(const SourceIndex *source, Span span) {
  return span.end > span.start ? token_at(source, span.start) : 0;
}

uint32_t last_token(const SourceIndex *source, Span span) {
  return span.end > span.start ? token_at(source, span.end - 1) : 0;
}

umber_string source_token_text(const SourceIndex *source, uint32_t token) {
  if (!token) return umber_str("");
  const SourceToken *found = &source->tokens.items[token];
  const Segment *segment = &source->segments.items[found->segment];
  const SourceFile *file = &source->sources->files.items[segment->file];
  return (umber_string){file->text.data + (found->span.start - file->start),
                        found->span.end - found->span.start};
}

uint32_t find_separator(const SourceIndex *source, uint32_t token) {
  for (uint32_t depth = 0;; token++) {
    TokenKind kind = token_kind(source, token);
    bool closes = kind == TOKEN_CLOSE_PAREN || kind == TOKEN_TEMPLATE_END;
    if (kind == TOKEN_END || (depth == 0 && (closes || kind == TOKEN_COMMA))) return token;
    depth += kind == TOKEN_OPEN_PAREN || kind == TOKEN_TEMPLATE_START;
    depth -= closes;
  }
}

uint32_t count_parentheses(const SourceIndex *source, Span span) {
  uint32_t first = first_token(source, span), last = last_token(source, span), count = 0;
  if (!first || !last) return 0;
  while (token_kind(source, first - count - 1) == TOKEN_OPEN_PAREN &&
         token_kind(source, last + count + 1) == TOKEN_CLOSE_PAREN) {
    TokenKind before = token_kind(source, first - count - 2);
    bool holds_arguments = before == TOKEN_IDENT || before == TOKEN_TEMPLATE_END;
    if (holds_arguments) break;
    count++;
  }
  return count;
}
