// The rules of "Textual Structure". The source is valid UTF-8 and is followed by NULs, so no loop
// needs to test for its end. Names are interned here, and nothing later compares text.

#include "syntax/lexer.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "base/unicode.h"
#include "syntax/xid_table.h"

enum { BATCH_SIZE = 128 };

// What a byte can start.
typedef enum {
  CLASS_LETTER,
  CLASS_DIGIT,
  CLASS_PUNCTUATION, // A token by itself, whatever follows.
  CLASS_SYMBOL,
  CLASS_BLANK,
  CLASS_SLASH,
  CLASS_NON_ASCII,
} CharClass;
_Static_assert(CLASS_NON_ASCII == CLASS_BLANK + 2, "the last three may start blankspace");
_Static_assert(CLASS_LETTER == 0 && CLASS_DIGIT == 1, "is_letter_or_digit is one comparison");

#define L CLASS_LETTER
#define D CLASS_DIGIT
#define P CLASS_PUNCTUATION
#define S CLASS_SYMBOL
#define B CLASS_BLANK
#define C CLASS_SLASH
#define U4 CLASS_NON_ASCII, CLASS_NON_ASCII, CLASS_NON_ASCII, CLASS_NON_ASCII
#define U32 U4, U4, U4, U4, U4, U4, U4, U4

// clang-format off
static const uint8_t char_classes[256] = {
    S, S, S, S, S, S, S, S, S, B, B, B, B, B, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S, S,
    B, S, S, S, S, S, S, S, P, P, S, S, P, S, S, C, D, D, D, D, D, D, D, D, D, D, S, P, S, S, S, S,
    P, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, P, S, P, S, L,
    S, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, P, S, P, S, S,
    U32, U32, U32, U32,
};

static const uint8_t punctuation_kinds[128] = {
    ['('] = TOKEN_OPEN_PAREN,   [')'] = TOKEN_CLOSE_PAREN,
    ['['] = TOKEN_OPEN_BRACKET, [']'] = TOKEN_CLOSE_BRACKET,
    ['{'] = TOKEN_OPEN_BRACE,   ['}'] = TOKEN_CLOSE_BRACE,
    [','] = TOKEN_COMMA,        [';'] = TOKEN_SEMICOLON,      ['@'] = TOKEN_AT,
};
// clang-format on

static CharClass class_at(const char *at) { return char_classes[(uint8_t)*at]; }

static bool is_letter_or_digit(const char *at) { return class_at(at) <= CLASS_DIGIT; }

// The source is valid UTF-8, and padded.
static size_t decode(const char *at, uint32_t *c) { return utf8_decode(at, at + 4, c); }

// --- Comments ------------------------------------------------------------------------------------

// "Comments".
static const char *skip_line_comment(const char *at) {
  for (;;) {
    while (all_ascii_from(at, '\r' + 1)) at += 8;
    while ((uint8_t)*at > '\r' && (uint8_t)*at < 0x80) at++;
    uint32_t c;
    size_t size = decode(at, &c);
    if (c == 0 || is_line_break(c)) return at;
    at += size;
  }
}

// Block comments nest. Returns null if it never ends.
static const char *skip_block_comment(const char *at) {
  uint32_t depth = 1;
  for (const char *unread = at; (at = strchr(at, '/'));) {
    if (at > unread && at[-1] == '*') {
      unread = ++at;
      if (--depth == 0) return at;
    } else if (at[1] == '*') {
      unread = at += 2;
      depth++;
    } else {
      at++;
    }
  }
  return NULL;
}

// --- Words ---------------------------------------------------------------------------------------

// "Identifiers".
static const char *skip_identifier(const char *at) {
  for (;;) {
    while (is_letter_or_digit(at)) at++;
    if (class_at(at) != CLASS_NON_ASCII) return at;
    uint32_t c;
    size_t size = decode(at, &c);
    if (!IN_RANGES(xid_continue_ranges, c)) return at;
    at += size;
  }
}

static IN_LINE void intern_word(Lexer *lexer, umber_string word, Token *token) {
  if (word.length == 1 && *word.data == '_') {
    token->kind = TOKEN_UNDERSCORE;
    return;
  }
  token->name = names_intern(lexer->context->names, word);
  token->kind = name_is_keyword(token->name) ? TOKEN_KEYWORD : TOKEN_IDENT;
}

// Gives the word's end. `rest` is past its first character.
static const char *lex_any_word(Lexer *lexer, const char *start, const char *rest, Token *token) {
  const char *end = skip_identifier(rest);
  intern_word(lexer, (umber_string){start, (size_t)(end - start)}, token);
  return end;
}

enum { SHORT_WORD = sizeof((RecentWord *)NULL)->bytes };
_Static_assert((int)SHORT_WORD <= (int)SOURCE_PADDING, "that many bytes are read at once");

// How many letters, digits, underscores and bytes that are not ASCII start here, up to SHORT_WORD.
static size_t count_word_bytes(const char *at) {
#ifdef __SSE2__
  // SSE2 compares signed bytes, so each range is first moved to start at the lowest of them.
  __m128i bytes = _mm_loadu_si128((const __m128i *)at);
  __m128i lower_case = _mm_or_si128(bytes, _mm_set1_epi8(0x20));
  __m128i letters = _mm_cmplt_epi8(_mm_add_epi8(lower_case, _mm_set1_epi8(128 - 'a')),
                                   _mm_set1_epi8(INT8_MIN + 26));
  __m128i digits =
      _mm_cmplt_epi8(_mm_add_epi8(bytes, _mm_set1_epi8(128 - '0')), _mm_set1_epi8(INT8_MIN + 10));
  __m128i underscores = _mm_cmpeq_epi8(bytes, _mm_set1_epi8('_'));
  __m128i in_word = _mm_or_si128(_mm_or_si128(letters, digits), _mm_or_si128(underscores, bytes));
  return (unsigned)__builtin_ctz(~(unsigned)_mm_movemask_epi8(in_word));
#else
  size_t count = 0;
  while (count < SHORT_WORD && (is_letter_or_digit(at + count) || at[count] & 0x80)) count++;
  return count;
#endif
}

// The eight bytes from `offset` of a word, with zeros past its end.
static uint64_t word_bytes(const char *word, size_t length, size_t offset) {
  static const int8_t window[2 * SHORT_WORD] = {-1, -1, -1, -1, -1, -1, -1, -1,
                                                -1, -1, -1, -1, -1, -1, -1, -1};
  uint64_t bytes, mask;
  memcpy(&bytes, word + offset, sizeof bytes);
  memcpy(&mask, window + SHORT_WORD - length + offset, sizeof mask);
  return bytes & mask;
}

// It takes the place of `recent` if it is short and ASCII, so that its bytes are the whole of it.
OUT_OF_LINE static const char *lex_new_word(Lexer *lexer, const char *start, size_t length,
                                            Token *token, RecentWord *recent) {
  uint64_t first = word_bytes(start, length, 0), second = word_bytes(start, length, 8);
  if ((first | second) & EACH_BYTE(0x80)) return lex_any_word(lexer, start, start + 1, token);
  if (length == SHORT_WORD) return lex_any_word(lexer, start, start + length, token);
  intern_word(lexer, (umber_string){start, length}, token);
  *recent = (RecentWord){{first, second}, token->name, token->kind};
  return start + length;
}

// A word that starts with an ASCII character.
static const char *lex_word(Lexer *lexer, const char *start, Token *token) {
  size_t length = count_word_bytes(start);
  uint64_t first = word_bytes(start, length, 0), second = word_bytes(start, length, 8);
  RecentWord *recent =
      &lexer->recent[(first ^ second) * HASH_MULTIPLIER >> (64 - RECENT_WORD_BITS)];
  if (recent->bytes[0] != first || recent->bytes[1] != second)
    return lex_new_word(lexer, start, length, token, recent);
  token->kind = recent->kind;
  token->name = recent->name;
  return start + length;
}

// --- Template lists ------------------------------------------------------------------------------

// "Template Lists": a `<` after a name is a candidate, and starts a list if a `>` at the same depth
// comes before anything that ends the expression. Only candidates' depths are compared, so brackets
// need no counting while there is none.

static void drop_candidates(Lexer *lexer) {
  while (lexer->candidates.count && ARRAY_LAST(&lexer->candidates).depth >= lexer->depth)
    lexer->candidates.count--;
}

static void end_expression(Lexer *lexer) { lexer->candidates.count = 0; }

static void track_punctuation(Lexer *lexer, TokenKind kind) {
  if (kind == TOKEN_OPEN_PAREN || kind == TOKEN_OPEN_BRACKET) {
    lexer->depth++;
  } else if (kind == TOKEN_CLOSE_PAREN || kind == TOKEN_CLOSE_BRACKET) {
    drop_candidates(lexer);
    lexer->depth -= lexer->depth > 0;
  } else if (kind == TOKEN_SEMICOLON || kind == TOKEN_OPEN_BRACE) {
    end_expression(lexer);
  }
}

static void add_candidate(Lexer *lexer, const Token *token) {
  if (token == lexer->batch.items) return;
  uint32_t word = token[-1].name.index;
  if (word == WORD_NONE || word == WORD_true || word == WORD_false) return;
  TemplateCandidate candidate = {(uint32_t)(token - lexer->batch.items), lexer->depth};
  ARRAY_PUSH(&lexer->context->scratch, &lexer->candidates, candidate);
}

static bool close_candidate(Lexer *lexer) {
  if (!lexer->candidates.count || ARRAY_LAST(&lexer->candidates).depth != lexer->depth)
    return false;
  Token *start = &lexer->batch.items[ARRAY_POP(&lexer->candidates).token];
  start->kind = TOKEN_TEMPLATE_START;
  start->op = OP_NONE;
  return true;
}

// --- Symbols. Each function fills in the token, and returns its length. --------------------------

static size_t symbol(Token *token, TokenKind kind, Operator op, size_t length) {
  token->kind = (uint8_t)kind;
  token->op = (uint8_t)op;
  return length;
}

// An operator of this length, or the compound assignment that it starts.
static size_t assignable(Lexer *lexer, const char *at, Token *token, Operator op, size_t length) {
  if (at[length] != '=') return symbol(token, TOKEN_OPERATOR, op, length);
  end_expression(lexer);
  return symbol(token, TOKEN_ASSIGN, op, length + 1);
}

static size_t lex_less(Lexer *lexer, const char *at, Token *token) {
  if (at[1] == '<') return assignable(lexer, at, token, OP_SHIFT_LEFT, 2);
  if (at[1] == '=') return symbol(token, TOKEN_OPERATOR, OP_LESS_EQUAL, 2);
  add_candidate(lexer, token);
  return symbol(token, TOKEN_OPERATOR, OP_LESS, 1);
}

static size_t lex_greater(Lexer *lexer, const char *at, Token *token) {
  if (close_candidate(lexer)) return symbol(token, TOKEN_TEMPLATE_END, OP_NONE, 1);
  if (at[1] == '>') return assignable(lexer, at, token, OP_SHIFT_RIGHT, 2);
  if (at[1] == '=') return symbol(token, TOKEN_OPERATOR, OP_GREATER_EQUAL, 2);
  return symbol(token, TOKEN_OPERATOR, OP_GREATER, 1);
}

static size_t lex_logic(Lexer *lexer, const char *at, Token *token, Operator once, Operator twice) {
  if (at[1] != at[0]) return assignable(lexer, at, token, once, 1);
  drop_candidates(lexer);
  return symbol(token, TOKEN_OPERATOR, twice, 2);
}

static size_t lex_sign(Lexer *lexer, const char *at, Token *token, Operator op) {
  if (at[1] == at[0]) return symbol(token, TOKEN_STEP, op, 2);
  if (at[1] == '>' && op == OP_SUBTRACT) return symbol(token, TOKEN_ARROW, OP_NONE, 2);
  return assignable(lexer, at, token, op, 1);
}

// A comment gets here only if it never ends.
static size_t lex_slash(Lexer *lexer, const char *at, Token *token) {
  if (at[1] != '*') return assignable(lexer, at, token, OP_DIVIDE, 1);
  const char *end = lexer->source.data + lexer->source.length;
  return symbol(token, TOKEN_INVALID, OP_NONE, (size_t)(end - at));
}

static size_t separator(Lexer *lexer, Token *token, TokenKind kind) {
  end_expression(lexer);
  return symbol(token, kind, OP_NONE, 1);
}

static size_t lex_symbol(Lexer *lexer, const char *at, Token *token) {
  switch (*at) {
  case '\0': return symbol(token, TOKEN_END, OP_NONE, 0);
  case ':':
    if (at[1] == ':') return symbol(token, TOKEN_PATH_SEPARATOR, OP_NONE, 2);
    return separator(lexer, token, TOKEN_COLON);
  case '~': return symbol(token, TOKEN_OPERATOR, OP_COMPLEMENT, 1);
  case '<': return lex_less(lexer, at, token);
  case '>': return lex_greater(lexer, at, token);
  case '&': return lex_logic(lexer, at, token, OP_AND, OP_LOGICAL_AND);
  case '|': return lex_logic(lexer, at, token, OP_OR, OP_LOGICAL_OR);
  case '+': return lex_sign(lexer, at, token, OP_ADD);
  case '-': return lex_sign(lexer, at, token, OP_SUBTRACT);
  case '*': return assignable(lexer, at, token, OP_MULTIPLY, 1);
  case '/': return lex_slash(lexer, at, token);
  case '%': return assignable(lexer, at, token, OP_REMAINDER, 1);
  case '^': return assignable(lexer, at, token, OP_XOR, 1);
  case '.':
    if (class_at(at + 1) != CLASS_DIGIT) return symbol(token, TOKEN_DOT, OP_NONE, 1);
    return symbol(token, TOKEN_NUMBER, OP_NONE, (size_t)(scan_number(at) - at));
  case '!':
    if (at[1] == '=') return symbol(token, TOKEN_OPERATOR, OP_NOT_EQUAL, 2);
    return symbol(token, TOKEN_OPERATOR, OP_NOT, 1);
  case '=':
    if (at[1] == '=') return symbol(token, TOKEN_OPERATOR, OP_EQUAL, 2);
    return separator(lexer, token, TOKEN_ASSIGN);
  default: return symbol(token, TOKEN_INVALID, OP_NONE, 1);
  }
}

// --- Tokens --------------------------------------------------------------------------------------

// "Blankspace and Line Breaks". Stops at a comment that never ends.
OUT_OF_LINE static const char *skip_any_blankspace(const char *at) {
  for (;;) {
    while (class_at(at) == CLASS_BLANK) at++;
    const char *next = NULL;
    if (at[0] == '/') {
      if (at[1] == '/') next = skip_line_comment(at + 2);
      if (at[1] == '*') next = skip_block_comment(at + 2);
    } else if (class_at(at) == CLASS_NON_ASCII) {
      uint32_t c;
      size_t size = decode(at, &c);
      bool is_direction_mark = c == 0x200E || c == 0x200F;
      if (is_line_break(c) || is_direction_mark) next = at + size;
    }
    if (!next) return at;
    at = next;
  }
}

// Indentation is skipped four bytes at a time.
static const char *skip_blankspace(const char *at) {
  while (class_at(at) == CLASS_BLANK) {
    if (*at++ != '\n') continue;
    while (memcmp(at, "    ", 4) == 0) at += 4;
  }
  return class_at(at) > CLASS_BLANK ? skip_any_blankspace(at) : at;
}

OUT_OF_LINE static const char *lex_non_ascii(Lexer *lexer, const char *at, Token *token) {
  uint32_t c;
  const char *rest = at + decode(at, &c);
  if (IN_RANGES(xid_start_ranges, c)) return lex_any_word(lexer, at, rest, token);
  token->kind = TOKEN_INVALID;
  return rest;
}

static const char *lex_punctuation(Lexer *lexer, const char *at, Token *token) {
  TokenKind kind = punctuation_kinds[(uint8_t)*at];
  if (lexer->candidates.count) track_punctuation(lexer, kind);
  token->kind = (uint8_t)kind;
  return at + 1;
}

// Returns the token's end.
static const char *lex_token(Lexer *lexer, const char *at, CharClass class, Token *token) {
  if (class == CLASS_LETTER) return lex_word(lexer, at, token);
  if (class == CLASS_PUNCTUATION) return lex_punctuation(lexer, at, token);
  if (class == CLASS_NON_ASCII) return lex_non_ascii(lexer, at, token);
  if (class != CLASS_DIGIT) return at + lex_symbol(lexer, at, token);
  token->kind = TOKEN_NUMBER;
  return scan_number(at);
}

// Adds this many tokens, or fewer if the source ends. Gives the kind of the last.
static TokenKind lex_tokens(Lexer *lexer, uint32_t count) {
  ARRAY_RESERVE(&lexer->context->scratch, &lexer->batch, count);
  const char *source = lexer->source.data, *at = lexer->at;
  Token *token = lexer->batch.items + lexer->batch.count, *end = token + count;
  do {
    CharClass class = class_at(at);
    if (class >= CLASS_BLANK) {
      at = skip_blankspace(at);
      class = class_at(at);
    }
    *token = (Token){.span.start = (uint32_t)(at - source)};
    at = lex_token(lexer, at, class, token);
    token->span.end = (uint32_t)(at - source);
    if (class == CLASS_SYMBOL && token->kind == TOKEN_END) end = token + 1;
  } while (++token != end);
  lexer->batch.count = (uint32_t)(end - lexer->batch.items);
  lexer->at = at;
  return end[-1].kind;
}

void lex_batch(Lexer *lexer) {
  lexer->batch.count = 0;
  ARRAY_RESERVE(&lexer->context->scratch, &lexer->batch, 2 * BATCH_SIZE);
  for (uint32_t count = BATCH_SIZE; !can_end_batch(lex_tokens(lexer, count));) count = 1;
  if (lexer->start == 0) return;
  FOR_EACH(Token, token, &lexer->batch) {
    token->span.start += lexer->start;
    token->span.end += lexer->start;
  }
}
