// What the tree leaves out of the source: its tokens, comments and line breaks. They are found by
// reading the text again, so only a call that prints WGSL pays for them.

#ifndef UMBER_WRITER_WGSL_SOURCE_H
#define UMBER_WRITER_WGSL_SOURCE_H

#include "syntax/lexer.h"

typedef struct {
  umber_string text;
  uint32_t next_token;
  // How many line breaks part it from the nearest token or comment. 2 stands for any more.
  uint8_t breaks_before, breaks_after;
  bool is_trailing; // It belongs to the token before it.
} Comment;

enum { BLANK_LINE = 2 }; // As a count of line breaks.

typedef struct {
  Span span;
  uint32_t segment;
  uint8_t kind;     // TokenKind
  bool starts_line; // There is a line break between the token before and this one.
} SourceToken;

// The tokens that would be printed on one line if lines had no limit: a directive, a member, a
// statement or declaration as far as its `;` or `{`, a `}`, or the end of a file.
typedef struct {
  Range tokens;
  Range comments;      // Those just above it, those inside it, and those that end its last line.
  Range free_comments; // At module scope: those above it that a blank line parts from it.
  uint32_t closer;     // If it ends with `{`, the segment of the `}`.
  uint32_t file;
  uint32_t paragraph; // The same for all segments that no blank line parts.
  bool follows_blank_line;
} Segment;

// Index 0 of the tokens and of the segments is "none".
typedef struct {
  const Sources *sources;
  ARRAY(SourceToken) tokens; // Of all files, without the semicolons that stand alone.
  ARRAY(Comment) comments;
  ARRAY(Segment) segments;
  ARRAY(uint32_t) chunk_tokens; // For each few bytes, the first token that ends after their start.
} SourceIndex;

// With `is_wanted` false it reads nothing, and no span has tokens.
SourceIndex index_source(Context *context, bool is_wanted);
void release_source(Arena *arena, SourceIndex *source);

// The first and the last token of a span, or 0.
uint32_t first_token(const SourceIndex *source, Span span);
uint32_t last_token(const SourceIndex *source, Span span);

umber_string source_token_text(const SourceIndex *source, uint32_t token);

static inline TokenKind token_kind(const SourceIndex *source, uint32_t token) {
  return source->tokens.items[token].kind;
}

// The segment in which a span starts, or 0.
static inline uint32_t segment_of(const SourceIndex *source, Span span) {
  return source->tokens.items[first_token(source, span)].segment;
}

// The comma or the closing bracket after the item of a list that starts with this token.
uint32_t find_separator(const SourceIndex *source, uint32_t token);

// How many pairs of parentheses the author put around the expression that has this span.
uint32_t count_parentheses(const SourceIndex *source, Span span);

static inline bool same_span(Span a, Span b) { return a.start == b.start && a.end == b.end; }

#endif
