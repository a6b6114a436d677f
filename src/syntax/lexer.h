// Splits source text into tokens, a batch at a time, and finds the template lists among them.

#ifndef UMBER_SYNTAX_LEXER_H
#define UMBER_SYNTAX_LEXER_H

#include "syntax/ast.h"

typedef enum {
  TOKEN_END,
  TOKEN_INVALID, // A character that WGSL has no use for, or a comment that never ends.
  TOKEN_IDENT,   // Reserved words too.
  TOKEN_KEYWORD,
  TOKEN_NUMBER,
  TOKEN_OPERATOR,       // `op` is the binary operator or, if there is none, the unary one.
  TOKEN_ASSIGN,         // `op` is set if it is compound.
  TOKEN_STEP,           // `++` or `--`. `op` is OP_ADD or OP_SUBTRACT.
  TOKEN_PATH_SEPARATOR, // `::`, which only WESL has.
  TOKEN_TEMPLATE_START,
  TOKEN_TEMPLATE_END,
  TOKEN_OPEN_PAREN,
  TOKEN_CLOSE_PAREN,
  TOKEN_OPEN_BRACKET,
  TOKEN_CLOSE_BRACKET,
  TOKEN_OPEN_BRACE,
  TOKEN_CLOSE_BRACE,
  TOKEN_COMMA,
  TOKEN_DOT,
  TOKEN_COLON,
  TOKEN_SEMICOLON,
  TOKEN_AT,
  TOKEN_ARROW,
  TOKEN_UNDERSCORE,
} TokenKind;

typedef struct {
  uint8_t kind; // TokenKind
  uint8_t op;   // Operator
  NameId name;  // Of an identifier or a keyword.
  Span span;
} Token;

// A `<` that may turn out to start a template list.
typedef struct {
  uint32_t token, depth;
} TemplateCandidate;

// Most words are short, and have been seen a few lines before. This finds them with two compares.
typedef struct {
  uint64_t bytes[2]; // Padded with zeros.
  NameId name;
  uint8_t kind; // TokenKind
} RecentWord;

enum { RECENT_WORD_BITS = 8 };

typedef struct {
  Context *context;
  umber_string source;
  const char *at;
  uint32_t start; // What a span calls the source's first byte.
  ARRAY(Token) batch;
  ARRAY(TemplateCandidate) candidates;
  uint32_t depth;                           // Of parentheses and brackets.
  RecentWord recent[1 << RECENT_WORD_BITS]; // By a hash of their bytes.
} Lexer;

// No template list can span one of these.
static inline bool can_end_batch(TokenKind kind) {
  return kind == TOKEN_SEMICOLON || kind == TOKEN_OPEN_BRACE || kind == TOKEN_END;
}

// Replaces the batch. Its last token can_end_batch, so the parser may look past any that cannot.
void lex_batch(Lexer *lexer);

// The source from an offset of a span.
static inline const char *lexer_text(const Lexer *lexer, uint32_t offset) {
  return lexer->source.data + (offset - lexer->start);
}

// --- encoding.c ----------------------------------------------------------------------------------

// Reports text that is not UTF-8, or holds a NUL or a byte order mark. The lexer relies on it.
bool check_encoding(Context *context, umber_string source, uint32_t start);

// Explains a TOKEN_INVALID.
void report_invalid_token(Context *context, const char *text, Span span);

// --- literal.c -----------------------------------------------------------------------------------

// Returns the end of the longest number that starts here, with a digit or with a point and a digit.
const char *scan_number(const char *at);

typedef struct {
  ScalarKind kind;
  Scalar value;
} Number;

// The value of a TOKEN_NUMBER. After an error, it is 0.
Number read_number(Context *context, const char *text, Span span);

// --- Eight bytes at a time -----------------------------------------------------------------------

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

// 0 if all eight bytes are ASCII, and at least `least`.
static inline uint64_t unusual_bytes(const char *at, uint8_t least) {
  uint64_t bytes;
  memcpy(&bytes, at, sizeof bytes);
  return (bytes | (bytes - EACH_BYTE(least))) & EACH_BYTE(0x80);
}

static inline bool all_ascii_from(const char *at, uint8_t least) {
  return !unusual_bytes(at, least);
}

#endif
